"""Works out how a move would change a player's points, using the scoring functions of `game.rules`."""

from game.rules import Cover, Discard, Keep, Kingdom, Move, Pick, Place, Position, Quest, Send, SetGem, Square
from game.rules.giants.costs import giant_costs
from game.rules.scoring import gain, points_gained


def stake_of(position: Position, move: Move) -> int:
    """Returns the points that a legal move gains at once for the player who makes it. A loss is negative."""
    kingdom, quests = position.kingdoms[position.mover], position.rules.quests_in_play
    match move:
        case Place():
            return gain(kingdom, position.this_row[position.turn].domino, move, quests)
        case SetGem():
            return points_gained(kingdom, kingdom.with_gem(move), quests)
        case Cover(square):
            return points_gained(kingdom, kingdom.with_giant(square), quests)
        case Send(square):
            return points_gained(kingdom, kingdom.without_giant(square), quests)
        case Pick() | Discard() | Keep():
            return 0


def quest_stakes(position: Position, before: Kingdom, after: Kingdom) -> dict[Quest, int]:
    """Returns the change in points for each quest (an extra-points goal) if kingdom `before` becomes `after`.

    Quests whose points do not change are left out.
    """
    changes = {quest: quest.points_in(after) - quest.points_in(before) for quest in position.rules.quests_in_play}
    return {quest: change for quest, change in changes.items() if change}


def rivals_stake(position: Position, seat: int) -> tuple[int, Square]:
    """Returns the change in player `seat`'s points if they are sent a giant, and the square where they would put it.

    A giant cancels one crown, and the player is assumed to choose the crown that costs them least.
    """
    costs = giant_costs(position.kingdoms[seat], position.rules.quests_in_play)
    return max((-cost, square) for square, cost in costs.items())


def signed(points: int) -> str:
    return f"−{-points}" if points < 0 else f"+{points}"
