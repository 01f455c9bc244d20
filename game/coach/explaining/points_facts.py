"""Finds the plainest facts about two moves: the points that they score and the halves that match."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.ai.remaining_moves import kingdoms_after
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import regions_of, touched
from game.coach.explaining.move_pair import Comparison, is_significant, numbers_of
from game.rules import Domino, Kingdom, Place, Region
from game.rules.scoring import gain, points_gained, richest_placement


def matched(kingdom: Kingdom, domino: Domino, place: Place) -> list[list[Region]]:
    """Returns the regions that each half of a placed domino connects to, leaving out a half that connects to none."""
    halves = ((place.a, domino.a), (place.b, domino.b))
    return [found for square, face in halves if (found := touched(regions_of(kingdom, face.terrain), [square]))]


def worth(pair: Comparison, kingdom: Kingdom, domino: Domino) -> int:
    """Returns the most points that a domino can score in a kingdom as it stands."""
    best = richest_placement(kingdom, domino, tuple(pair.position.rules.quests_in_play))
    return best[0] if best else 0


def both_matched(kingdom: Kingdom, domino: Domino) -> list[Region]:
    """Returns the regions that a domino of two terrains adds to, at its best place where both halves match, if any."""
    places = [each for each in kingdom.placements(domino) if len(matched(kingdom, domino, each)) == 2]
    if not places or domino.a.terrain is domino.b.terrain:
        return []
    return [each for half in matched(kingdom, domino, max(places, key=partial(gain, kingdom, domino))) for each in half]


def points_now(pair: Comparison) -> tuple[int, int]:
    """Returns the points that the better and the worse move score at once. For a pick, it is the domino's worth."""
    if isinstance(pair.better, Place):
        return pair.both(lambda after: points_gained(pair.kingdom, after, pair.position.rules.quests_in_play))
    good, bad = (worth(pair, pair.kingdom, each) for each in pair.choices)
    return good, bad


def both_halves(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a fact if only the better placement matches both of the domino's terrains, and it scores no less."""
    domino, (better, worse) = pair.position.in_hand, points_now(pair)
    if domino and domino.a.terrain is not domino.b.terrain and better >= worse >= 0:
        good, bad = (matched(pair.kingdom, domino, e) for e in (pair.better, pair.worse) if isinstance(e, Place))
        if len(good) == 2 > len(bad):
            lit = pair.lit(*(each.squares for half in good for each in half))
            missed = [face for face in (domino.a, domino.b) if all(e[0].terrain is not face.terrain for e in bad)]
            terrain = max(missed, key=lambda face: face.crowns).terrain
            yield MoveFact(FactKind.BOTH_HALVES, terrain, better=better, worse=worse, squares=lit)


def points_at_once(pair: Comparison, lost: float) -> Iterator[MoveFact]:
    """Yields the points that each placement scores at once, if their difference is a good part of the loss."""
    better, worse = points_now(pair)
    if worse >= 0 and is_significant(better - worse, lost):
        yield from both_halves(pair)
        yield MoveFact(FactKind.SCORES, better=better, worse=worse)


def points_next(pair: Comparison, lost: float) -> Iterator[MoveFact]:
    """Yields a fact if the better placement keeps a richer spot for a domino that the mover has or is about to pick."""
    now, quests = points_now(pair), tuple(pair.position.rules.quests_in_play)
    gap = 1 if lost < 1.5 else 2  # A single point is worth naming only for the smallest losses.
    coming = pair.hand_with(pair.picked(0))
    for domino in dict.fromkeys([*pair.held, *coming]):
        good, bad = pair.both(partial(richest_placement, domino=domino, quests=quests))
        least = bad[0] if bad else 0
        if good and least >= 0 and good[0] - least >= gap and is_significant(now[0] + good[0] - now[1] - least, lost):
            lit = pair.lit((good[1].a, good[1].b))
            yield MoveFact(FactKind.KEEPS_A_SPOT, better=good[0], worse=least, dominoes=(domino.number,), squares=lit)
    if len(hand := coming[:2]) == 2:
        most, least = pair.both(partial(_most_from, pair, hand))
        if least >= 0 and most - least >= gap and is_significant(now[0] + most - now[1] - least, lost):
            yield MoveFact(FactKind.KEEPS_SPOTS, better=most, worse=least, dominoes=numbers_of(hand))


def _most_from(pair: Comparison, hand: Sequence[Domino], kingdom: Kingdom) -> int:
    """Returns the most points that two dominoes can score between them, placed in order."""
    quests, (first, second) = pair.position.rules.quests_in_play, hand
    return max(points_gained(kingdom, end, quests) + worth(pair, end, second) for end in kingdoms_after(kingdom, first))


def pick_points(pair: Comparison, lost: float) -> Iterator[MoveFact]:
    """Yields what each of two picks can score, if the better one is ahead by a good part of the loss."""
    (good, _), (better, worse) = pair.choices, points_now(pair)
    if good not in pair.picked(1) and worse >= 0 and is_significant(better - worse, lost):
        best = richest_placement(pair.kingdom, good, tuple(pair.position.rules.quests_in_play))
        lit = pair.lit((best[1].a, best[1].b) if best else ())
        yield MoveFact(FactKind.PICK_SCORES, better=better, worse=worse, squares=lit)


def pick_matches(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a fact if only the better of two picks can match on both halves, and it scores no less."""
    (good, bad), (better, worse) = pair.choices, points_now(pair)
    can_match = any(len(matched(pair.kingdom, bad, each)) == 2 for each in pair.kingdom.placements(bad))
    if (fed := both_matched(pair.kingdom, good)) and not can_match and better >= worse and good not in pair.picked(1):
        yield MoveFact(
            FactKind.PICK_MATCHES,
            terrains=(good.a.terrain, good.b.terrain),
            squares=pair.lit(*(each.squares for each in fed)),
        )
