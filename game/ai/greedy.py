"""The `greedy` opponent, a simple baseline that plays for the most points once its next domino is placed.

It is the Full Greedy player from the paper by Gedda, Lagerkvist and Butler (2018).
"""

from collections.abc import Sequence
from itertools import accumulate

from game.ai.giants import sends_to_the_leader
from game.ai.move_evaluation import Rating
from game.ai.remaining_moves import kingdoms_after
from game.ai.search_limits import SearchLimits
from game.rules import Bounds, Kingdom, Move, Pick, Place, Position, Rules, Send, scoring
from game.rules.deal import SplitMix64

TIDY = 1000  # The reward for a centred kingdom with no lone gaps. It is more than any kingdom scores.
_WIN = 1000


def choose(ratings: Sequence[Rating], rng: SplitMix64) -> Move:
    """Returns the move with the highest rating.

    A tie is broken at random, with each move weighted by how many placements of the next domino achieve its rating.
    """
    top = max(each.rating for each in ratings)
    best = [each for each in ratings if each.rating == top]
    drawn = rng.below(sum(each.ties for each in best))
    return next(each.move for each, limit in zip(best, accumulate(e.ties for e in best), strict=True) if drawn < limit)


def extra_step_ratings(position: Position) -> list[Rating] | None:
    """Rates the moves of an expansion's step by the mover's points after them. Returns None in any other step.

    So `greedy` takes the richest gem unless one wins, covers its cheapest crown, and sends its most costly giant to the
    leading rival.
    """
    if not position.is_extra_step:
        return None
    scores = {move: position.play(move).scores[position.mover] for move in sends_to_the_leader(position)}
    return [
        Rating(move, 2 * (own.total + _WIN * own.wins_at_once) + isinstance(move, Send), 1)
        for move, own in scores.items()
    ]


def opening_ratings(position: Position) -> list[Rating] | None:
    """Rates the legal moves at the start of a game for the simple `greedy` opponent. Returns None later in the game.

    All placements of the first domino rate the same. Until two dominoes are placed, a pick is rated by crowns alone.
    """
    seat, ratings = position.mover, []
    turns = len(position.kingdoms[seat].laid) + len(position.discards[seat])
    if turns >= (1 if position.in_hand else 2):
        return None
    for move in position.legal_moves:
        faces = position.rules.dominoes[move.number][1:] if isinstance(move, Pick) else ()
        ratings.append(Rating(move, max((face.crowns for face in faces), default=0), 1))
    return ratings


def ratings(position: Position, limits: SearchLimits) -> list[Rating]:
    """Rates each legal move by the best kingdom that it can lead to once the next picked domino is placed.

    This is the pure-Python version. The compiled kernel gives the same ratings much faster.
    """
    kingdom, in_hand = position.kingdoms[position.mover], position.in_hand
    free = [slot.domino for slot in position.next_row if slot.seat is None]
    found = []
    for move in limits.while_there_is_time(position.legal_moves):
        if isinstance(move, Pick):
            ends = kingdoms_after(kingdom, position.rules.dominoes[move.number])
        else:
            placed = kingdom.with_domino(in_hand, move) if in_hand and isinstance(move, Place) else kingdom
            ends = [end for domino in free for end in kingdoms_after(placed, domino)] or [placed]
        end_ratings = [_rating(end, position.rules, limits) for end in ends]
        found.append(Rating(move, max(end_ratings), end_ratings.count(max(end_ratings))))
    return found


def _rating(kingdom: Kingdom, rules: Rules, limits: SearchLimits) -> int:
    limits.yield_to_window()
    # Where quests have taken the place of Middle Kingdom, only the lone gaps still matter.
    is_tidy = not kingdom.holes if rules.quests and not rules.middle_kingdom else _is_tidy(kingdom)
    return scoring.points_now(kingdom, rules.quests_in_play) + TIDY * is_tidy


def _is_tidy(kingdom: Kingdom) -> bool:
    """Whether the kingdom can still end with its castle in the centre, and has no isolated empty square to fill."""
    half = kingdom.size // 2
    if max(map(abs, kingdom.bounds)) > half:
        return False
    gaps = set(filter(kingdom.is_empty, Bounds(-half, -half, half, half).squares()))
    return all(not gaps.isdisjoint(gap.neighbours()) for gap in gaps)
