"""Finds facts that explain why one move earns more from bonuses and quests than another, the most relevant first."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from game.coach.explaining import pick_facts, placement_facts
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import (
    Goal,
    Outlook,
    goals_lost,
    is_free,
    pockets,
    room_beside,
    squares_of,
)
from game.coach.explaining.move_pair import Comparison, is_significant
from game.rules import (
    CASTLE,
    Bounds,
    Cover,
    Discard,
    Domino,
    Face,
    Keep,
    Kingdom,
    Pick,
    Place,
    Quest,
    Send,
    Square,
    Terrain,
)
from game.rules.bonuses import HARMONY, Bonus, BonusState
from game.rules.quests import BLEAK_KING, BLEAK_SIZE, BLEAK_TERRAINS, FOUR_CORNERS, GRANDEUR, LOST_CORNER
from game.rules.regions import regions


def goal_facts(pair: Comparison) -> Iterator[MoveFact]:
    gains = {goal: gain for goal, gain in pair.goal_gains.items() if gain > 0}
    if not gains:
        return
    top = max(gains.values())
    for goal in (goal for goal, gain in gains.items() if gain >= top / 3):
        if isinstance(goal, Bonus) or goal is LOST_CORNER:
            yield from _all_or_nothing_facts(pair, goal, list(gains))
        else:
            yield from _quest_facts(pair, goal, gains[goal])
    yield from _given_up(pair, [goal for goal in gains if isinstance(goal, Bonus)])


def _all_or_nothing_facts(pair: Comparison, goal: Goal, gaining: Sequence[Goal]) -> Iterator[MoveFact]:
    """Yields reasons why the worse of two moves loses or risks `goal`, an all-or-nothing bonus or quest.

    `gaining` lists the bonuses and quests in which the better move does better. One reason may name several bonuses.
    """
    together = [each for each in gaining if isinstance(each, Bonus)] if isinstance(goal, Bonus) else [goal]
    match pair.better:
        case Pick():
            yield from pick_facts.forced_losses(pair, together)
            yield from pick_facts.by_the_castle(pair, goal) if goal is HARMONY else ()
        case Place():
            yield from _given_up(pair, together)
            yield from _forced(
                pair, together, [pair.held[:1], pair.held, pick_facts.hand_with(pair, pair.picked(0)[:1])]
            )
            yield from placement_facts.room_to_place(pair, goal)
            yield from _forced(pair, together, [pick_facts.hand_with(pair, pair.picked(0))])  # The slowest to work out.
        case Discard() | Cover() | Send() | Keep():
            pass


def _given_up(pair: Comparison, goals: Sequence[Goal]) -> Iterator[MoveFact]:
    good, bad = map(pair.position.play, (pair.better, pair.worse))

    def is_lost(goal: Goal) -> bool:
        if isinstance(goal, Quest):
            return goal.points_in(pair.good) > goal.points_in(pair.bad)
        return bad.bonus_state(goal, pair.seat) is BonusState.LOST is not good.bonus_state(goal, pair.seat)

    if (lost := list(filter(is_lost, goals))) and isinstance(pair.worse, Place):
        odd = [patch for patch in pockets(pair.bad) if len(patch) % 2] if lost == [HARMONY] else []
        lit = min(odd, key=lambda patch: (len(patch), min(patch)), default={pair.worse.a, pair.worse.b})
        yield MoveFact(FactKind.GIVES_UP, goals=tuple(goal.key for goal in lost), squares=pair.lit(lit))


def _forced(pair: Comparison, goals: Sequence[Goal], hands: Sequence[Sequence[Domino]]) -> Iterator[MoveFact]:
    for hand in filter(None, hands):
        better, worse = Outlook(pair.good, hand), Outlook(pair.bad, hand)
        if lost := goals_lost(goals, pair.discards, better, worse, is_last=len(hand) == pair.turns_left):
            yield MoveFact(FactKind.FORCES, goals=lost, dominoes=tuple(domino.number for domino in hand))


def _quest_facts(pair: Comparison, quest: Quest, gain: float) -> Iterator[MoveFact]:
    if isinstance(pair.better, Pick):
        yield from pick_facts.quest_facts(pair, quest)
        return
    better, worse = pair.both(lambda after: quest.points_in(after) - quest.points_in(pair.kingdom))
    feats = set(quest.feats(pair.good)) - set(quest.feats(pair.bad))
    if is_significant(better - worse, gain) and (worse >= 0 or better >= 0):
        why = FactKind.LOSES if worse < 0 else FactKind.SCORES
        yield MoveFact(why, better, worse, goals=(quest.key,), squares=pair.lit(*feats))
    yield from placement_facts.places_for(pair, quest)
    if quest is BLEAK_KING:
        yield from _bare_facts(pair)
    elif any(pick_facts.useful_halves(quest, domino) for domino in pair.to_come):
        good, bad = pair.both(lambda after: _openings(quest, after))
        if len(good) > len(bad):
            yield MoveFact(FactKind.QUEST_ROOM, len(good), len(bad), goals=(quest.key,), squares=pair.lit(good - bad))
        better, worse = _ways_in(pair.good, good), _ways_in(pair.bad, bad)
        if better > worse:
            yield MoveFact(FactKind.QUEST_WAYS, better, worse, goals=(quest.key,), squares=pair.lit(good))
    yield from placement_facts.chances(pair, quest)
    yield from placement_facts.places_in_case(pair, quest)


def _ways_in(kingdom: Kingdom, openings: frozenset[Square]) -> int:
    return len({frozenset((square, other)) for square in openings for other in room_beside(kingdom, [square])})


def _bare_facts(pair: Comparison) -> Iterator[MoveFact]:
    """Yields reasons why one move beats another for Bleak King, the quest that rewards large crownless regions.

    It compares the size of the regions that could still qualify, and their room to grow.
    """

    def hopeful(after: Kingdom) -> list[frozenset[Square]]:
        bare = (each for each in regions(after) if each.terrain in BLEAK_TERRAINS and not each.crowns)
        short = (each for each in bare if 0 < BLEAK_SIZE - len(each.squares) <= squares_of(pair.to_come, each.terrain))
        return [each.squares for each in short if room_beside(after, each.squares)]

    def largest(after: Kingdom) -> frozenset[Square]:
        return max(hopeful(after), key=len, default=frozenset())

    def room(after: Kingdom) -> frozenset[Square]:
        return room_beside(after, (square for region in hopeful(after) for square in region))

    for why, (good, bad) in ((FactKind.BARE_REGION, pair.both(largest)), (FactKind.BARE_ROOM, pair.both(room))):
        if len(good) > len(bad):
            yield MoveFact(why, len(good), len(bad), goals=(BLEAK_KING.key,), squares=pair.lit(good))


def _openings(quest: Quest, kingdom: Kingdom) -> frozenset[Square]:
    """Returns the free squares on which a suitable half of a domino would score for a quest."""
    if quest in FOUR_CORNERS.values():
        return frozenset(square for square in kingdom.frame.corners if is_free(kingdom, square))
    if quest is not GRANDEUR:
        return frozenset(square for square in Bounds(-1, -1, 1, 1).squares() if is_free(kingdom, square))

    def meets(square: Square) -> bool:
        crowned = Kingdom(kingdom.size, (*kingdom.land, (square, Face(Terrain.WHEAT, 1))), giants=kingdom.giants)
        return quest.points_in(crowned) > quest.points_in(kingdom)

    return frozenset(filter(meets, room_beside(kingdom, [CASTLE, *kingdom.faces])))


def goal_forecast(pair: Comparison) -> MoveFact:
    """Returns a forecast for the bonus or quest in which the better of two moves gains most in simulated games.

    It gives the odds of earning that bonus or quest after each move, or else the expected gain in points.
    """
    goal, gain = next(iter(pair.goal_gains.items()))
    index = pair.position.rules.tiles.index(goal.key)
    better, worse = (round(10 * fmean(game.goals[index] > 0 for game in games)) for games in pair.games)
    if better > worse + 1 and len(pair.games.better) > 1:
        return MoveFact(FactKind.ODDS, better, worse, goals=(goal.key,))
    return MoveFact(FactKind.ESTIMATE, count=round(gain), goals=(goal.key,))
