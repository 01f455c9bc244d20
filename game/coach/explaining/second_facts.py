"""Finds a second fact to follow the main one: another gain of the better move, or what the worse one has for it."""

from collections.abc import Iterator

from game.coach.explaining.advice import is_about_the_fifth_gem, takes_a_giant
from game.coach.explaining.bonus_facts import bonuses_given_up
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.move_pair import Comparison
from game.coach.explaining.pick_facts import passed_rival
from game.coach.explaining.points_facts import points_now
from game.rules import Mark, Pick, Place

_NOTICEABLE = 2  # The fewest points of difference that are worth a second sentence.
_CONNECTS = (FactKind.JOINS, FactKind.ATTACHES)
_GIVE_THE_POINTS = (
    FactKind.PICK_SCORES,
    FactKind.PICK_GROWS,
    FactKind.PICK_JOINS,
    FactKind.PICK_BUILDS,
    FactKind.PAIRS,
    FactKind.ORDER,
    FactKind.TWINS,
    FactKind.EARLY_DISCARD,
    FactKind.CATCHES_UP,
)
_OF_BOTH_KINGS = (FactKind.WAITS, FactKind.TAKES_BOTH)


def second_facts(pair: Comparison, main: MoveFact) -> Iterator[MoveFact]:
    if main.why in (FactKind.UNCLEAR, FactKind.WINS) or main.why in _OF_BOTH_KINGS or main.goals:
        return
    if is_about_the_fifth_gem(main) or takes_a_giant(pair.better, pair.worse):
        return  # The advice has more to say.
    if isinstance(pair.better, Place) and isinstance(pair.worse, Place):
        if pair.position.treasures_for(pair.worse) or (
            pair.position.treasures_for(pair.better) and main.why not in _CONNECTS
        ):
            return  # The points at once would leave out a gem's.
        better, worse = points_now(pair)
        yield from (MoveFact(FactKind.ALSO_GIVES_UP, goals=each.goals) for each in bonuses_given_up(pair))
        if (domino := pair.position.in_hand) and domino.mark is Mark.GIANT:
            return  # The points at once would leave out the giant's cost.
        if main.why in _CONNECTS and better - _NOTICEABLE >= worse >= 0:
            yield MoveFact(FactKind.POINTS_NOW, better=better, worse=worse)
        elif worse - better >= _NOTICEABLE and main.why not in _GIVE_THE_POINTS:
            yield MoveFact(FactKind.SCORES_SOONER, better=worse - better)
    elif isinstance(pair.better, Pick) and pair.choices[0] not in pair.picked(1):
        yield from _about_a_pick(pair, main)


def _about_a_pick(pair: Comparison, main: MoveFact) -> Iterator[MoveFact]:
    """A pick is judged by what it scores, what it leaves a rival, and the next round's order."""
    (good, bad), (better, worse) = pair.choices, points_now(pair)
    is_about_order = main.why in (FactKind.ORDER, FactKind.TWINS, FactKind.EARLIER, FactKind.EARLY_DISCARD)
    if main.why not in _GIVE_THE_POINTS and better - _NOTICEABLE >= worse >= 0 and not pair.offer(bad).spared:
        yield MoveFact(FactKind.ALSO_SCORES, better=better, worse=worse)
    for rival, (without, with_) in enumerate(zip(*pair.shares, strict=True)):
        if rival != pair.seat and good.number in with_ and (main.rival is None or is_about_order):
            instead = (pair.offer(pair.position.rules.dominoes[each], rival).points for each in without - with_)
            if (points := pair.offer(good, rival).points) >= max(instead, default=points) + _NOTICEABLE:
                yield MoveFact(FactKind.ALSO_DENIES, better=points, rival=rival, dominoes=(good.number,))
    if not is_about_order and (passed := passed_rival(pair)) is not None:
        yield MoveFact(FactKind.ALSO_EARLIER, rival=passed)
    if main.why not in _GIVE_THE_POINTS and worse - better >= _NOTICEABLE and not pair.offer(good).spared:
        yield MoveFact(FactKind.SCORES_SOONER, better=worse - better)
