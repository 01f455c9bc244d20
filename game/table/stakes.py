"""What a move does to the points on the plates. The rules do the sums."""

from game.rules import Cover, Kingdom, Move, Place, Position, Quest, Send, Square
from game.rules.scoring import gain, points_now


def _change(position: Position, before: Kingdom, after: Kingdom) -> int:
    quests = position.rules.quests_in_play
    return points_now(after, quests) - points_now(before, quests)


def stake_of(position: Position, move: Move) -> int:
    """What a legal move gains its maker at once. It may be less than nothing."""
    kingdom = position.kingdoms[position.mover]
    match move:
        case Place() if position.in_hand:
            return gain(kingdom, position.in_hand, move, position.rules.quests_in_play)
        case Cover(square):
            return _change(position, kingdom, kingdom.with_giant(square))
        case Send(square):
            return _change(position, kingdom, kingdom.without_giant(square))
    return 0


def quest_stakes(position: Position, before: Kingdom, after: Kingdom) -> dict[Quest, int]:
    """The quests whose points would change, and by how much."""
    changes = {quest: quest.points_in(after) - quest.points_in(before) for quest in position.rules.quests_in_play}
    return {quest: change for quest, change in changes.items() if change}


def rivals_stake(position: Position, seat: int) -> tuple[int, Square]:
    """What a giant would do to a rival who gave it the crown that they miss least, and where that is."""
    kingdom = position.kingdoms[seat]
    return max((_change(position, kingdom, kingdom.with_giant(square)), square) for square in kingdom.free_crowns)


def signed(points: int) -> str:
    return f"−{-points}" if points < 0 else f"+{points}"
