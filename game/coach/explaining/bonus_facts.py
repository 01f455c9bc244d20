"""Finds facts that explain why one move earns more from bonuses and quests than another, the most relevant first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.coach.explaining.best_fits import best_for_quest
from game.coach.explaining.discard_facts import discard_facts
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import (
    Goal,
    Outlook,
    goals_lost,
    is_free,
    pockets,
    room_beside,
    squares_of,
    terrains_beside,
)
from game.coach.explaining.move_pair import Comparison, is_significant, numbers_of
from game.coach.explaining.sensible_play import best_outcome
from game.rules import Bounds, Domino, Kingdom, Pick, Place, Quest, Square, Terrain
from game.rules.bonuses import HARMONY, MIDDLE_KINGDOM, Bonus, BonusState
from game.rules.quests import BLEAK_KING, BLEAK_SIZE, BLEAK_TERRAINS, FOUR_CORNERS, GRANDEUR, LOST_CORNER, lasting
from game.rules.regions import regions

_OFTEN = 0.3  # The least share of the sample games in which a bonus must be earned, for losing it to be named.


def goal_facts(pair: Comparison) -> Iterator[MoveFact]:
    gains = {goal: gain for goal, gain in pair.goal_gains.items() if gain > 0}
    for goal in (goal for goal, gain in gains.items() if gain >= max(gains.values()) / 2):
        if isinstance(goal, Bonus):
            yield from _all_or_nothing_facts(pair, goal, [each for each in gains if isinstance(each, Bonus)])
        elif goal is LOST_CORNER:
            yield from _all_or_nothing_facts(pair, goal, [goal])
        elif isinstance(pair.better, Pick):
            yield from _quest_picks(pair, goal)
        else:
            yield from _quest_facts(pair, goal, gains[goal])


def bonuses_given_up(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a fact if the worse placement gives up a bonus that the better one often earns."""
    yield from _given_up(
        pair, [each for each in pair.stakes.bonuses if pair.goal_gains.get(each, 0) >= _OFTEN * each.points]
    )


def _all_or_nothing_facts(pair: Comparison, goal: Goal, together: Sequence[Goal]) -> Iterator[MoveFact]:
    """Yields reasons why the worse of two moves loses or risks `goal`. One reason may name several of `together`."""
    if isinstance(pair.better, Pick):
        yield from _forced_by_the_pick(pair, together)
    elif isinstance(pair.better, Place):
        yield from _given_up(pair, together)
        yield from _forced(pair, together)
        if goal is MIDDLE_KINGDOM and pair.both(MIDDLE_KINGDOM.is_secure) == (True, False):
            yield MoveFact(FactKind.CENTRES, goals=(goal.key,))
    if goal is HARMONY:
        yield from discard_facts(pair)


def _given_up(pair: Comparison, goals: Sequence[Goal]) -> Iterator[MoveFact]:
    good, bad = map(pair.position.play, (pair.better, pair.worse))

    def is_lost(goal: Goal) -> bool:
        if isinstance(goal, Quest):
            return goal.points_in(pair.good) > goal.points_in(pair.bad)
        return bad.bonus_state(goal, pair.seat) is BonusState.LOST is not good.bonus_state(goal, pair.seat)

    if (lost := list(filter(is_lost, goals))) and isinstance(pair.worse, Place):
        odd = [patch for patch in pockets(pair.bad) if len(patch) % 2] if lost == [HARMONY] else []
        sealed = (patch for patch in odd if room_beside(pair.bad, patch) <= patch)
        gap = min(sealed, key=lambda patch: (len(patch), min(patch)), default=set())
        lit = pair.lit(gap or (pair.worse.a, pair.worse.b))
        yield MoveFact(FactKind.GIVES_UP, size=len(gap), goals=tuple(goal.key for goal in lost), squares=lit)


def _forced(pair: Comparison, goals: Sequence[Goal]) -> Iterator[MoveFact]:
    coming = pair.coming
    if HARMONY in goals and len(coming) == pair.turns_left and (gaps := list(_unfilled_gaps(pair.bad, coming))):
        ways = Outlook(pair.good, coming), Outlook(pair.bad, coming)
        if lost := goals_lost([HARMONY], pair.discards, *ways, is_last=True):
            fact = MoveFact(FactKind.UNFILLED_GAP, goals=lost, dominoes=numbers_of(coming))
            yield from (replace(fact, terrains=terrains, squares=pair.lit(gap)) for gap, terrains in gaps)
    for hand in (coming[: count + 1] for count in range(len(coming))):
        better, worse = Outlook(pair.good, hand), Outlook(pair.bad, hand)
        if lost := goals_lost(goals, pair.discards, better, worse, is_last=len(hand) == pair.turns_left):
            fact = MoveFact(FactKind.FORCES, goals=lost, dominoes=numbers_of(hand))
            if lost == (HARMONY.key,) and len(hand) == 1 and not pair.bad.placements(hand[0]):
                [place] = best_outcome(pair.good, hand, pair.stakes).places
                yield replace(fact, why=FactKind.FORCES_A_DISCARD, squares=pair.lit((place.a, place.b)))
            yield replace(fact, is_certain=set(hand) <= set(pair.held))


def _unfilled_gaps(kingdom: Kingdom, hand: Sequence[Domino]) -> Iterator[tuple[set[Square], tuple[Terrain, ...]]]:
    """Yields each sealed gap of two squares that no domino of `hand` matches, with the terrains that it touches."""
    for gap in sorted(pockets(kingdom), key=min) if kingdom.bounds == kingdom.reach else ():
        terrains = terrains_beside(kingdom, gap)
        if len(gap) == 2 and not any(squares_of(hand, each) for each in terrains):
            yield gap, terrains


def _forced_by_the_pick(pair: Comparison, goals: Sequence[Goal]) -> Iterator[MoveFact]:
    """Checks first with only the dominoes that the player is sure of, and then with their likely second pick too."""
    good, bad = pair.choices
    for picked in (([good], [bad]), (pair.picked(0), pair.picked(1))):
        kept, spoilt = map(pair.hand_with, picked)
        better, worse = Outlook(pair.kingdom, kept), Outlook(pair.kingdom, spoilt)
        if lost := goals_lost(goals, pair.discards, better, worse, is_last=len(kept) > pair.turns_left):
            fact = MoveFact(FactKind.PICK_FORCES, goals=lost, dominoes=numbers_of(kept), others=numbers_of(spoilt))
            gaps = (
                _unfilled_gaps(pair.kingdom, spoilt) if lost == (HARMONY.key,) and len(kept) > pair.turns_left else ()
            )
            for gap, terrains in gaps:
                if any({each.a, each.b} == gap for each in pair.kingdom.placements(good)):
                    yield replace(fact, why=FactKind.FILLS_THE_GAP, terrains=terrains, squares=pair.lit(gap))
            yield fact


def useful_halves(quest: Quest, dominoes: Sequence[Domino]) -> int:
    """Returns how many halves of these dominoes could count towards a quest."""
    faces = [face for domino in dominoes for face in (domino.a, domino.b)]
    if quest is BLEAK_KING:
        return sum(face.terrain in BLEAK_TERRAINS and not face.crowns for face in faces)
    return squares_of(dominoes, quest.terrain) if quest.terrain else sum(face.crowns > 0 for face in faces)


def _quest_picks(pair: Comparison, quest: Quest) -> Iterator[MoveFact]:
    (good, bad), goals = pair.choices, (quest.key,)
    if good not in pair.picked(1):
        (better, squares), (worse, _) = (best_for_quest(pair.kingdom, [each], quest) for each in (good, bad))
        if better > worse >= 0:
            yield MoveFact(FactKind.PICK_QUEST, worse=worse, goals=goals, squares=pair.lit(squares))
        if useful_halves(quest, [good]) > useful_halves(quest, [bad]) and pair.kingdom.placements(good):
            yield MoveFact(FactKind.SERVES, quest.terrain, worse=useful_halves(quest, [bad]), goals=goals)


def _quest_facts(pair: Comparison, quest: Quest, gain: float) -> Iterator[MoveFact]:
    goals = (quest.key,)
    better, worse = pair.both(lambda after: quest.points_in(after) - quest.points_in(pair.kingdom))
    if is_significant(better - worse, gain) and (worse >= 0 or better >= 0):
        why = FactKind.QUEST_SPOILT if worse < 0 else FactKind.QUEST_SCORES
        feats = set(quest.feats(pair.good)) - set(quest.feats(pair.bad))
        yield MoveFact(why, worse=max(0, worse), goals=goals, squares=pair.lit(*feats))
    if not (isinstance(pair.better, Place) and pair.turns_left):
        return
    useful = [each for each in pair.coming if useful_halves(quest, [each])]
    for hand in (*([each] for each in useful), useful[:2]) if lasting([quest], pair.good) else ():
        (most, squares), (least, _) = pair.both(partial(best_for_quest, hand=hand, quest=quest))
        if most > least >= 0 and better + most > worse + least:
            yield MoveFact(
                FactKind.QUEST_PLACE_FOR, worse=least, goals=goals, dominoes=numbers_of(hand), squares=pair.lit(squares)
            )
    if pair.supply(partial(useful_halves, quest)) >= 1:
        if quest is BLEAK_KING:
            yield from _bare_region(pair)
        elif quest is GRANDEUR:
            yield from _crown_lines(pair)
        else:
            yield from _wasted_square(pair, quest)


def _wasted_square(pair: Comparison, quest: Quest) -> Iterator[MoveFact]:
    def wasted(after: Kingdom) -> set[Square]:
        scoring = after.frame.corners if quest in FOUR_CORNERS.values() else Bounds(-1, -1, 1, 1).squares()
        new = (after.faces.keys() - pair.kingdom.faces.keys()).intersection(scoring)
        return {square for square in new if after.faces[square].terrain is not quest.terrain}

    good, bad = pair.both(wasted)
    if len(bad) > len(good):
        yield MoveFact(FactKind.QUEST_SQUARE, quest.terrain, goals=(quest.key,), squares=pair.lit(bad - good))


def _open_lines(kingdom: Kingdom, crowns: int) -> set[frozenset[Square]]:
    """Returns the lines of three squares of which `crowns` have a crown and the rest are free."""
    crowned = kingdom.crowns_by_square
    lines = {
        frozenset(Square(x + dx * step, y + dy * step) for step in range(start, start + 3))
        for x, y in crowned
        for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1))
        for start in (-2, -1, 0)
    }
    free = {line: [square for square in line if is_free(kingdom, square)] for line in lines}
    return {line for line in lines if len(line.intersection(crowned)) == crowns == 3 - len(free[line])}


def _crown_lines(pair: Comparison) -> Iterator[MoveFact]:
    good, bad = pair.both(partial(_open_lines, crowns=2))
    if len(good) > len(bad):
        yield MoveFact(FactKind.CROWN_PAIR, worse=len(bad), goals=(GRANDEUR.key,), squares=pair.lit(*good - bad))
    good, bad = pair.both(lambda after: _open_lines(after, 1) | _open_lines(after, 2))
    if len(good) > len(bad):
        yield MoveFact(FactKind.CROWN_LINE, goals=(GRANDEUR.key,), squares=pair.lit(min(good - bad, key=sorted)))


def _bare_region(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a reason if the better move leaves the larger crownless region that can still grow to meet Bleak King."""

    def largest(after: Kingdom) -> frozenset[Square]:
        bare = (each for each in regions(after) if each.terrain in BLEAK_TERRAINS and not each.crowns)
        short = (each.squares for each in bare if len(each.squares) < BLEAK_SIZE and room_beside(after, each.squares))
        return max(short, key=len, default=frozenset())

    good, bad = pair.both(largest)
    if len(good) > len(bad):
        terrain = pair.good.faces[min(good)].terrain
        yield MoveFact(FactKind.BARE_REGION, terrain, len(good), goals=(BLEAK_KING.key,), squares=pair.lit(good))
