"""Finds the plainest facts about two moves: the points that they score and the halves that match."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.coach.explaining.best_fits import best_fit, fit_between
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import regions_of, room_beside, squares_of, touched
from game.coach.explaining.move_pair import Comparison, is_significant, numbers_of
from game.coach.explaining.sensible_play import BonusesInPlay, best_outcome, best_outcomes
from game.rules import Domino, Kingdom, Mark, Pick, Place, Region, Terrain
from game.rules.expansions import GIANTS, TREASURES
from game.rules.scoring import points_gained

_SLIGHT = 1.5  # Only for a smaller loss than this is a single point next turn worth naming.
_NEARLY = 2  # The most points that a domino may score over another, for their matching halves to decide.


def matched(kingdom: Kingdom, domino: Domino, place: Place) -> list[list[Region]]:
    """Returns the regions that each half of a placed domino connects to, leaving out a half that connects to none."""
    halves = ((place.a, domino.a), (place.b, domino.b))
    return [found for square, face in halves if (found := touched(regions_of(kingdom, face.terrain), [square]))]


def _can_score(halves: Sequence[Sequence[Region]]) -> bool:
    return not any(region.has_skull for half in halves for region in half)


def both_matched(kingdom: Kingdom, domino: Domino, stakes: BonusesInPlay) -> list[Region]:
    """Returns the regions that a domino of two terrains adds to, if both halves match at one of its best places."""
    for outcome in best_outcomes(kingdom, (domino,), stakes) if domino.a.terrain is not domino.b.terrain else ():
        if outcome.places and len(halves := matched(kingdom, domino, *outcome.places)) == 2 and _can_score(halves):
            return [each for half in halves for each in half]
    return []


def can_match_both(kingdom: Kingdom, domino: Domino) -> bool:
    return any(len(matched(kingdom, domino, each)) == 2 for each in kingdom.placements(domino))


def points_now(pair: Comparison) -> tuple[int, int]:
    """Returns the points that the better and the worse move score at once. For a pick, it is the domino's worth."""
    if not isinstance(pair.better, Pick):
        return pair.both(lambda after: points_gained(pair.kingdom, after, pair.stakes.quests))
    good, bad = (pair.offer(each).points for each in pair.choices)
    return good, bad


def with_points(pair: Comparison, fact: MoveFact) -> MoveFact:
    """Returns a fact with the points that each move scores at once as its two figures."""
    better, worse = points_now(pair)
    if isinstance(pair.worse, Place):
        spared: tuple[str, ...] = (TREASURES.key,) if pair.position.treasures_for(pair.worse) else ()
        if (domino := pair.position.in_hand) and domino.mark is Mark.GIANT:
            spared += (GIANTS.key,)
    else:
        spared = pair.offer(pair.choices[1]).spared
    return replace(fact, better=better, worse=worse, spared=spared)


def both_halves(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a fact if only the better placement matches both of the domino's terrains, and it scores no less."""
    domino, (better, worse) = pair.position.in_hand, points_now(pair)
    if domino and domino.a.terrain is not domino.b.terrain and better >= worse >= 0:
        good, bad = (matched(pair.kingdom, domino, e) for e in (pair.better, pair.worse) if isinstance(e, Place))
        if len(good) == 2 > len(bad) and _can_score(good):
            lit = pair.lit(*(each.squares for half in good for each in half))
            missed = [face for face in (domino.a, domino.b) if all(e[0].terrain is not face.terrain for e in bad)]
            terrain = max(missed, key=lambda face: face.crowns).terrain
            yield with_points(pair, MoveFact(FactKind.BOTH_HALVES, terrain, squares=lit))


def points_at_once(pair: Comparison, lost: float) -> Iterator[MoveFact]:
    """Yields the region that makes the better placement score more at once, if that is a good part of the loss."""
    better, worse = points_now(pair)
    if worse < 0 or not is_significant(better - worse, lost):
        return
    fits = {each: pair.both(partial(fit_between, pair.kingdom, terrain=each)) for each in Terrain}
    terrain, (good, bad) = max(fits.items(), key=lambda each: each[1][0].points - each[1][1].points)
    if not (good.joined and good.points > bad.points):
        return
    fact = MoveFact(FactKind.SCORES, terrain, good.size, good.crowns, squares=pair.lit(good.region))
    if bad.region and len(good.joined) > max(1, len(bad.joined)):
        yield replace(fact, why=FactKind.JOINS)
    yield from (each for each in both_halves(pair) if each.terrain is terrain)
    yield replace(fact, why=FactKind.ATTACHES) if bad.region and not bad.joined else with_points(pair, fact)


def points_next(pair: Comparison, lost: float, terrain: Terrain | None = None) -> Iterator[MoveFact]:
    """Yields facts if the dominoes that the mover has, or is about to pick, score more after the better placement.

    With a `terrain`, only the facts about its regions are yielded.
    """
    coming = pair.coming
    if terrain:
        coming = [each for each in coming if squares_of([each], terrain)]
    for hand in [*([each] for each in coming), *([coming[:2]] if len(coming) > 1 else [])]:
        yield from keeps_a_spot(pair, hand, lost, terrain)


def keeps_a_spot(pair: Comparison, hand: Sequence[Domino], lost: float, terrain: Terrain | None) -> Iterator[MoveFact]:
    (better, worse), (good, bad) = points_now(pair), pair.both(partial(best_outcome, hand=hand, stakes=pair.stakes))
    lead = good.points - bad.points
    if bad.points < 0 or lead < (1 if lost < _SLIGHT else 2) or not is_significant(better - worse + lead, lost):
        return
    fact = MoveFact(
        FactKind.KEEPS_A_SPOT if len(hand) == 1 else FactKind.KEEPS_SPOTS,
        better=good.points,
        worse=bad.points,
        is_certain=set(hand) <= set(pair.held),
        dominoes=numbers_of(hand),
        squares=pair.lit(*((each.a, each.b) for each in good.places)),
        spared=bad.spared,
    )
    for each in [terrain] if terrain else Terrain:
        most, least = pair.both(partial(best_fit, hand=hand, terrain=each, stakes=pair.stakes))
        is_the_cause = most.points - least.points >= lead and 2 * most.points >= good.points
        if most.joined and most.size * most.crowns > least.size * least.crowns and is_the_cause:
            is_taken = len(hand) == 1 and most.covered & pair.bad.faces.keys()
            why = FactKind.TAKES_THE_PLACE if is_taken else FactKind.PLACE_FOR
            lit = pair.lit(most.covered if is_taken else most.region)
            yield replace(fact, why=why, terrain=each, size=most.size, crowns=most.crowns, squares=lit)
    if terrain is None:
        yield fact


def catches_up(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a fact if the better placement connects a half instead of scoring, and the next domino makes up for it."""
    (better, worse), domino = points_now(pair), pair.position.in_hand
    if not (domino and better < worse):
        return
    for hand in ([each] for each in pair.coming):
        good, bad = pair.both(partial(best_outcome, hand=hand, stakes=pair.stakes))
        for face in (domino.a, domino.b) if better + good.points >= worse + bad.points and not bad.spared else ():
            fit, missed = pair.both(partial(fit_between, pair.kingdom, terrain=face.terrain))
            if fit.joined and missed.region and not missed.joined:
                lit = pair.lit(*((each.a, each.b) for each in good.places))
                yield MoveFact(FactKind.CATCHES_UP, face.terrain, dominoes=numbers_of(hand), squares=lit)


def pick_points(pair: Comparison, lost: float) -> Iterator[MoveFact]:
    """Yields what each of two picks can score, if the better one is ahead by a good part of the loss."""
    (good, _), (better, worse) = pair.choices, points_now(pair)
    if good in pair.picked(1) or worse < 0 or not is_significant(better - worse, lost):
        return
    fits = {face.terrain: best_fit(pair.kingdom, [good], face.terrain, pair.stakes) for face in (good.a, good.b)}
    terrain, fit = max(fits.items(), key=lambda each: each[1].merit)
    if fit.joined and fit.points > 0:
        why = FactKind.PICK_JOINS if len(fit.joined) > 1 else FactKind.PICK_GROWS
        yield with_points(pair, MoveFact(why, terrain, fit.size, fit.crowns, squares=pair.lit(fit.region)))
    yield with_points(pair, MoveFact(FactKind.PICK_SCORES))


def pick_matches(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a fact if the better of two picks suits the kingdom's land better, and it scores nearly as much."""
    (good, bad), (better, worse), kingdom = pair.choices, points_now(pair), pair.kingdom
    if worse - better > _NEARLY or good in pair.picked(1):
        return
    terrains = (good.a.terrain, good.b.terrain)
    if (fed := both_matched(kingdom, good, pair.stakes)) and not can_match_both(kingdom, bad):
        yield MoveFact(FactKind.PICK_MATCHES, terrains=terrains, squares=pair.lit(*(each.squares for each in fed)))
    is_open = all(
        any(room_beside(kingdom, e.squares) and not e.has_skull for e in regions_of(kingdom, each)) for each in terrains
    )
    for face in (bad.a, bad.b) if is_open else ():
        if not (regions_of(kingdom, face.terrain) or squares_of(pair.held, face.terrain)):
            yield MoveFact(FactKind.NOTHING_TO_MATCH, face.terrain, terrains=tuple(dict.fromkeys(terrains)))
