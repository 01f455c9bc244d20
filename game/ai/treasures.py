"""What the opponents know about gems without any search: a win that is there for the taking, and which gem to take."""

from collections.abc import Sequence
from dataclasses import replace

from game.ai.move_evaluation import Evaluation
from game.rules import Move, Position, SetGem


def sure_wins(position: Position) -> list[Move]:
    """Returns the legal moves that are certain to bring the mover a fifth different gem in this turn.

    If some of them win at once, it returns only those.
    """
    if not position.supply.left:
        return []
    wins = [move for move in position.legal_moves if position.chance_to_win_at_once(move) == 1]
    return [move for move in wins if position.play(move).outright_winner is not None] or wins


def with_sure_wins_first(position: Position, found: Sequence[Evaluation]) -> list[Evaluation]:
    """Returns the evaluations with those of sure wins at the front, credited with as good a margin as any move has."""
    if not (wins := sure_wins(position)):
        return list(found)
    lead, seat = max(1.0, *(each.margin for each in found)), position.mover

    def won(each: Evaluation) -> Evaluation:
        margins = tuple(lead if other == seat else min(own, -lead) for other, own in enumerate(each.margins))
        return replace(each, margins=margins, wins=tuple(float(other == seat) for other in range(len(margins))))

    return [*(won(each) for each in found if each.move in wins), *(each for each in found if each.move not in wins)]


def plain_gem_choices(position: Position) -> list[Move]:
    """Returns the legal moves, less those that take the plainly worse gem, for a level that does not watch its rivals.

    It takes a gem that would be a rival's fifth, and otherwise one that it does not have yet.
    """
    seat, moves = position.mover, position.legal_moves
    needed = {gem for rival in range(position.rules.players) if rival != seat for gem in position.winning_gems(rival)}

    def appeal(move: Move) -> tuple[bool, bool]:
        if not isinstance(move, SetGem):
            return False, False
        return move.gem in needed, move.gem not in position.kingdoms[seat].gem_kinds

    best = max(map(appeal, moves))
    return [move for move in moves if appeal(move) == best]
