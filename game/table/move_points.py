"""What a move does to the points on the plates. The rules do the sums."""

from game.rules import Cover, Discard, Keep, Kingdom, Move, Pick, Place, Position, Quest, Send, Square
from game.rules.giants.costs import giant_costs
from game.rules.scoring import gain, points_gained


def stake_of(position: Position, move: Move) -> int:
    """What a legal move gains its maker at once. It may be less than nothing."""
    kingdom, quests = position.kingdoms[position.mover], position.rules.quests_in_play
    match move:
        case Place():
            return gain(kingdom, position.this_row[position.turn].domino, move, quests)
        case Cover(square):
            return points_gained(kingdom, kingdom.with_giant(square), quests)
        case Send(square):
            return points_gained(kingdom, kingdom.without_giant(square), quests)
        case Pick() | Discard() | Keep():
            return 0


def quest_stakes(position: Position, before: Kingdom, after: Kingdom) -> dict[Quest, int]:
    """The quests whose points would change, and by how much."""
    changes = {quest: quest.points_in(after) - quest.points_in(before) for quest in position.rules.quests_in_play}
    return {quest: change for quest, change in changes.items() if change}


def rivals_stake(position: Position, seat: int) -> tuple[int, Square]:
    """What a giant would do to a rival who gave it the crown that they miss least, and where that is."""
    costs = giant_costs(position.kingdoms[seat], position.rules.quests_in_play)
    return max((-cost, square) for square, cost in costs.items())


def signed(points: int) -> str:
    return f"−{-points}" if points < 0 else f"+{points}"
