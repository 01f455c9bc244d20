"""What a move does to the points on the plates. The rules do the sums."""

from game.rules import Cover, Kingdom, Move, Place, Position, Send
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


def rivals_stake(position: Position, seat: int) -> int:
    """What a giant would do to a rival who gave it the crown that they miss least."""
    kingdom = position.kingdoms[seat]
    return max(_change(position, kingdom, kingdom.with_giant(square)) for square in kingdom.free_crowns)


def signed(points: int) -> str:
    return f"−{-points}" if points < 0 else f"+{points}"
