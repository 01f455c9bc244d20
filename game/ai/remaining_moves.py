"""Queries about what is left to play in a position: the dominoes still to place, and the picks still to make."""

from game.rules import Domino, Kingdom, Phase, Position, Slot
from game.rules.treasures.blocks import may_find_treasure


def still_to_place(position: Position) -> tuple[Slot, ...]:
    """Returns this round's dominoes that are still to be placed, each with its owner, in the order of play."""
    waiting = position.this_row[position.turn + (position.phase is not Phase.PLACE) :]
    return tuple(slot for slot in waiting if slot.seat is not None)


def owed(position: Position, seat: int) -> tuple[Domino, ...]:
    """Returns the dominoes that a seat has claimed and not yet placed, in the order in which it will place them."""
    if position.phase is Phase.DEAL:
        return tuple(slot.domino for slot in position.this_row if slot.seat == seat)
    return tuple(slot.domino for slot in (*still_to_place(position), *position.next_row) if slot.seat == seat)


def still_to_pick(position: Position) -> tuple[int, ...]:
    """Returns the seats that have yet to pick a domino from the row on offer, in turn order."""
    if not position.next_row:
        return ()
    if position.round == 0:
        return position.opening[position.turn :]
    return tuple(slot.seat for slot in position.this_row[position.turn :] if slot.seat is not None)


def known_rows(position: Position) -> tuple[tuple[Slot, ...], ...]:
    """Returns every row of dominoes from this round's to the game's last, or an empty tuple if any is unknown.

    The last row is known before it is shown if its dominoes are the only unseen ones.
    """
    if not position.rows_to_come:
        return (position.this_row, position.next_row) if position.next_row else (position.this_row,)
    if position.rows_to_come == 1 and len(position.unseen) == position.rules.row:
        last = (Slot(domino) for index, domino in enumerate(position.unseen) if index not in position.rules.set_aside)
        return position.this_row, position.next_row, tuple(last)
    return ()


def is_solvable(position: Position) -> bool:
    """Whether the game can be searched to its end: every domino is known, and no giant or gem can move any more.

    Giants can be sent to rivals, and gems come from a shared and hidden pile. The search cannot allow for either,
    because it assumes that nothing in one kingdom changes another.
    """
    rows = known_rows(position)
    to_place = (*still_to_place(position), *(slot for row in rows[1:] for slot in row))
    if not rows or position.phase not in (Phase.PICK, Phase.PLACE) or any(slot.domino.mark for slot in to_place):
        return False
    return not (position.supply.left and any(map(may_find_treasure, position.kingdoms)))


def is_last_round_of_gems(position: Position) -> bool:
    """Whether nothing is left but to lay the last dominoes and to set their gems."""
    if position.next_row or position.phase not in (Phase.PLACE, Phase.GEM) or not position.supply.left:
        return False
    return not any(slot.domino.mark for slot in position.this_row[position.turn :] if slot.seat is not None)


def kingdoms_after(kingdom: Kingdom, domino: Domino) -> list[Kingdom]:
    """Returns the kingdom after each distinct placement of `domino`, or just `kingdom` if the domino fits nowhere."""
    places = [place for place in kingdom.placements(domino) if domino.a != domino.b or place.a < place.b]
    return [kingdom.with_domino(domino, place) for place in places] or [kingdom]
