"""Positions of real games, as somebody would set them up by hand."""

from game.play.positions.painted_position import PaintedPosition
from game.rules import Kingdom, Phase


def painted_from(position):
    """Only what can be seen: no domino's edges, no discards, and nothing that was set aside."""
    kingdoms = tuple(
        Kingdom(each.size, tuple(sorted(each.land)), giants=each.giants, gems=tuple(sorted(each.gems, key=str)))
        for each in position.kingdoms
    )
    waiting = position.this_row[position.turn + (position.phase is Phase.PICK) :]
    to_place = tuple(slot for slot in waiting if slot.seat is not None)
    opener = 0 if position.round else position.mover
    return PaintedPosition(
        position.rules, kingdoms, to_place, position.next_row, position.round, opener, position.supply.offer
    )


def decisions(game):
    return [position for position in game.positions if position.phase in (Phase.PLACE, Phase.PICK)]
