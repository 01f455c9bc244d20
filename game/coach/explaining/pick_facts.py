"""Finds facts that explain why picking one domino is better than picking another, the most relevant first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from game.ai.remaining_moves import kingdoms_after, still_to_pick
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import (
    Goal,
    Outlook,
    best_for_two,
    best_offer,
    crowns_of,
    goals_lost,
    halves_of,
    regions_of,
    room_beside,
    squares_of,
    touched,
)
from game.coach.explaining.move_pair import Comparison, is_significant
from game.rules import CASTLE, Domino, Mark, Pick, Quest, Square, Terrain
from game.rules.giants.costs import giant_costs
from game.rules.quests import BLEAK_KING, BLEAK_TERRAINS
from game.rules.scoring import points_gained


def _choices(pair: Comparison) -> tuple[Domino, Domino]:
    good, bad = (pair.position.rules.dominoes[e.number] for e in (pair.better, pair.worse) if isinstance(e, Pick))
    return good, bad


def hand_with(pair: Comparison, picked: Sequence[Domino]) -> list[Domino]:
    """Returns the dominoes that the mover has claimed plus those in `picked`, in the order of placing."""
    row = [slot.domino for slot in pair.position.next_row]
    return sorted([*pair.held, *picked], key=lambda domino: (domino in row, domino.number))


def _taker(pair: Comparison, domino: Domino) -> int | None:
    """Returns the rival expected to take `domino` before the player picks again, or None.

    It assumes that the player makes the worse of the two compared moves.
    """
    between = takewhile(pair.seat.__ne__, still_to_pick(pair.position)[1:])
    return next((seat for seat in between if domino.number in pair.shares[1][seat]), None)


def waits(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a reason to prefer one of two picks if a rival would take that domino, while the other could wait.

    This applies when the player has two kings, and so picks twice from the row.
    """
    good, bad = _choices(pair)
    if bad in pair.picked(0) and (rival := _taker(pair, good)) is not None:
        yield MoveFact(FactKind.WAITS, rival=rival)


def terrain_facts(pair: Comparison, terrain: Terrain, part: float) -> Iterator[MoveFact]:
    """Yields reasons why the better of two picks scores more in a terrain, the most relevant first.

    `part` is the difference in points that needs explaining.
    """
    good, bad = _choices(pair)
    if squares_of([good], terrain) and good not in pair.picked(1):
        yield from waits(pair)
        scores = list(_scores(pair, terrain))
        yield from (fact for fact in scores if is_significant(fact.better - fact.worse, part))
        yield from _crowns(pair, terrain)
        yield from _land(pair, terrain)
        yield from scores
    for second in pair.picked(0):
        worth, rival = best_offer(pair.kingdom, second, terrain), _taker(pair, second)
        if second != good and rival is not None and worth.points > best_offer(pair.kingdom, bad, terrain).points:
            fact = MoveFact(
                FactKind.SECOND_PICK, count=worth.points, terrain=terrain, rival=rival, dominoes=(second.number,)
            )
            yield replace(fact, squares=pair.lit(worth.squares))
    if any(region.crowns for region in regions_of(pair.kingdom, terrain)):
        yield from _giant_and_footprint_facts(pair)


def _scores(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    """Yields reasons to prefer the better of two picks if it can score more in a terrain.

    The domino may score alone, or together with one that the player has already picked.
    """
    (good, bad), kingdom = _choices(pair), pair.kingdom
    better, worse = best_offer(kingdom, good, terrain), best_offer(kingdom, bad, terrain)
    beside = touched(regions_of(kingdom, terrain), better.squares)
    lit = pair.lit(better.squares, *(region.squares for region in beside))
    if better.points > worse.points:
        yield MoveFact(FactKind.PICK_SCORES, better.points, worse.points, terrain=terrain, squares=lit)
    for partner in (each for each in pair.held if squares_of([each], terrain)):
        most, least = (best_for_two(kingdom, hand_with(pair, [each]), terrain) for each in (good, bad))
        if most - least > max(0, better.points - worse.points):
            lit = pair.lit(*(region.squares for region in beside))
            yield MoveFact(FactKind.PAIRS, most, least, terrain=terrain, dominoes=(partner.number,), squares=lit)


def _crowns(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    good, bad = _choices(pair)
    better, worse, coming = crowns_of([good], terrain), crowns_of([bad], terrain), squares_of(pair.to_come, terrain)
    if better > worse and coming and (offer := best_offer(pair.kingdom, good, terrain)).squares:
        beside = touched(regions_of(pair.kingdom, terrain), offer.squares)
        yield MoveFact(
            FactKind.CROWNS, better, worse, coming, terrain=terrain, squares=pair.lit(*(e.squares for e in beside))
        )


def _land(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    own = regions_of(pair.kingdom, terrain)

    def largest(domino: Domino) -> frozenset[Square]:
        ways = (halves_of(domino, place, terrain) for place in pair.kingdom.placements(domino))
        ends = (frozenset(halves).union(*(each.squares for each in touched(own, halves))) for halves in ways)
        return max(ends, key=len, default=frozenset())

    better, worse = map(largest, _choices(pair))
    if len(better) > max(1, len(worse)) and (crowns := crowns_of(pair.to_come, terrain)):
        lit = pair.lit(better.intersection(pair.kingdom.faces))
        yield MoveFact(FactKind.LAND, len(better), len(worse), crowns=crowns, terrain=terrain, squares=lit)


def _giant_and_footprint_facts(pair: Comparison) -> Iterator[MoveFact]:
    (good, bad), kingdom, quests = _choices(pair), pair.kingdom, pair.position.rules.quests_in_play
    if bad.mark is Mark.GIANT is not good.mark and kingdom.crowns and kingdom.placements(bad):
        costs = giant_costs(kingdom, quests)
        if (least := min(costs.values())) > 0:
            yield MoveFact(
                FactKind.BRINGS_A_GIANT, count=least, squares=pair.lit(s for s in costs if costs[s] == least)
            )
    can_receive = any(other.crowns for seat, other in enumerate(pair.position.kingdoms) if seat != pair.seat)
    if good.mark is Mark.FOOTPRINTS is not bad.mark and kingdom.giants and can_receive and kingdom.placements(good):
        most, square = max((points_gained(kingdom, kingdom.without_giant(s), quests), s) for s in kingdom.giants)
        if most > 0:
            yield MoveFact(FactKind.FOOTPRINTS, count=most, squares=pair.lit([square]))


def is_sooner(pair: Comparison) -> bool:
    """Whether the better move is a pick that gives an earlier turn in the next round of picking."""
    if not isinstance(pair.better, Pick):
        return False
    good, bad = _choices(pair)
    return good < bad and pair.turns_gained(pair.seat) > 0


def general_facts(pair: Comparison, terrain: Terrain | None) -> Iterator[MoveFact]:
    """Yields general reasons why one pick beats another: avoiding a discard, the expansion's giants, and picking order.

    `terrain` is the terrain in which the picks differ most in points, or None if bonuses or rivals matter more.
    """
    (good, bad), position = _choices(pair), pair.position

    def can_lay(domino: Domino) -> bool:
        hand = hand_with(pair, [domino])
        ends = kingdoms_after(pair.kingdom, hand[0]) if hand[0] != domino else [pair.kingdom]
        return any(end.placements(domino) for end in ends)

    if not pair.picks_left and not can_lay(bad) and can_lay(good):
        yield MoveFact(FactKind.DISCARDED)
    yield from _giant_and_footprint_facts(pair)
    yield from waits(pair)
    if is_sooner(pair):
        crowns = crowns_of(position.unseen, terrain) if terrain else 0
        yield replace(_order(pair), crowns=crowns, terrain=terrain if crowns else None)


def _order(pair: Comparison) -> MoveFact:
    row, (good, bad) = [slot.domino for slot in pair.position.next_row], _choices(pair)
    return MoveFact(FactKind.ORDER, row.index(good) + 1, row.index(bad) + 1)


def forced_losses(pair: Comparison, goals: Sequence[Goal]) -> Iterator[MoveFact]:
    """Yields a reason to prefer the better of two picks if only the worse must lose a bonus or quest in `goals`.

    It checks first with only the dominoes that the player is sure of, and then with their likely second pick too.
    """
    good, bad = _choices(pair)
    for picked in (([good], [bad]), (pair.picked(0), pair.picked(1))):
        kept, spoilt = (hand_with(pair, each) for each in picked)
        better, worse = Outlook(pair.kingdom, kept), Outlook(pair.kingdom, spoilt)
        if lost := goals_lost(goals, pair.discards, better, worse, is_last=len(kept) > pair.turns_left):
            hands = (tuple(domino.number for domino in hand) for hand in (kept, spoilt))
            yield MoveFact(FactKind.PICK_FORCES, goals=lost, dominoes=next(hands), others=next(hands))


def by_the_castle(pair: Comparison, goal: Goal) -> Iterator[MoveFact]:
    """Yields a reason against the worse of two picks if it alone fits nowhere but beside the castle.

    `goal` is the bonus that this puts at risk.
    """
    sides, (good, bad) = room_beside(pair.kingdom, [CASTLE]), _choices(pair)

    def needs_a_side(domino: Domino) -> bool:
        return all(sides & {place.a, place.b} for place in pair.kingdom.placements(domino))

    if pair.kingdom.placements(bad) and needs_a_side(bad) and not needs_a_side(good):
        yield MoveFact(FactKind.BY_THE_CASTLE, goals=(goal.key,), squares=pair.lit(sides))


def useful_halves(quest: Quest, domino: Domino) -> int:
    """Returns how many of a domino's two halves could count towards a quest."""
    faces = domino.a, domino.b
    if quest is BLEAK_KING:
        return sum(face.terrain in BLEAK_TERRAINS and not face.crowns for face in faces)
    return squares_of([domino], quest.terrain) if quest.terrain else sum(face.crowns > 0 for face in faces)


def quest_facts(pair: Comparison, quest: Quest) -> Iterator[MoveFact]:
    good, bad = _choices(pair)
    better, worse = best_offer(pair.kingdom, good, quest), best_offer(pair.kingdom, bad, quest)
    if better.points > worse.points >= 0:
        yield MoveFact(
            FactKind.PICK_SCORES, better.points, worse.points, goals=(quest.key,), squares=pair.lit(better.squares)
        )
    if useful_halves(quest, good) > useful_halves(quest, bad) and better.squares:
        yield MoveFact(FactKind.SERVES, useful_halves(quest, good), useful_halves(quest, bad), goals=(quest.key,))
    if is_sooner(pair) and (coming := sum(useful_halves(quest, domino) for domino in pair.position.unseen)):
        yield replace(_order(pair), count=coming, goals=(quest.key,))
