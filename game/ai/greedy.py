"""The `greedy` baseline: the Full Greedy player of Gedda, Lagerkvist and Butler (2018)."""

from collections.abc import Sequence
from itertools import accumulate

from game.ai.evaluation import Rating
from game.ai.remaining_moves import kingdoms_after
from game.ai.search_limits import SearchLimits
from game.rules import Bounds, Kingdom, Move, Pick, Place, Position, Rules, scoring
from game.rules.deal import SplitMix64

TIDY = 1000  # More than any kingdom scores.


def choose(ratings: Sequence[Rating], rng: SplitMix64) -> Move:
    """A tie is broken at random among whole lines, so a move that ties in more ways is likelier."""
    top = max(each.rating for each in ratings)
    best = [each for each in ratings if each.rating == top]
    ticket = rng.below(sum(each.ties for each in best))
    return next(each.move for each, sold in zip(best, accumulate(e.ties for e in best), strict=True) if ticket < sold)


def opening_ratings(position: Position) -> list[Rating] | None:
    """The first placement is random, and the first picks go by crowns alone. None after those."""
    seat, ratings = position.mover, []
    turns = len(position.kingdoms[seat].laid) + len(position.discards[seat])
    if turns >= (1 if position.in_hand else 2):
        return None
    for move in position.legal_moves:
        faces = position.rules.dominoes[move.number][1:] if isinstance(move, Pick) else ()
        ratings.append(Rating(move, max((face.crowns for face in faces), default=0), 1))
    return ratings


def ratings(position: Position, limits: SearchLimits) -> list[Rating]:
    """On the rules core. The kernel gives the same ratings, far sooner."""
    kingdom, in_hand = position.kingdoms[position.mover], position.in_hand
    free = [slot.domino for slot in position.next_row if slot.seat is None]
    found = []
    for move in limits.while_there_is_time(position.legal_moves):
        if isinstance(move, Pick):
            ends = kingdoms_after(kingdom, position.rules.dominoes[move.number])
        else:
            laid = kingdom.with_domino(in_hand, move) if in_hand and isinstance(move, Place) else kingdom
            ends = [end for domino in free for end in kingdoms_after(laid, domino)] or [laid]
        marks = [_rating(end, position.rules, limits) for end in ends]
        found.append(Rating(move, max(marks), marks.count(max(marks))))
    return found


def _rating(kingdom: Kingdom, rules: Rules, limits: SearchLimits) -> int:
    limits.yield_to_window()
    # Where quests have taken the place of Middle Kingdom, only the lone gaps still matter.
    is_tidy = not kingdom.holes if rules.quests and not rules.middle_kingdom else _is_tidy(kingdom)
    return scoring.points_now(kingdom, rules.quests_in_play) + TIDY * is_tidy


def _is_tidy(kingdom: Kingdom) -> bool:
    """Inside the grid that is centred on the castle, with no lone empty square there."""
    half = kingdom.size // 2
    if max(map(abs, kingdom.bounds)) > half:
        return False
    gaps = set(filter(kingdom.is_empty, Bounds(-half, -half, half, half).squares()))
    return all(not gaps.isdisjoint(gap.neighbours()) for gap in gaps)
