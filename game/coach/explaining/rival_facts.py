"""Finds reasons why the worse of two moves helps a rival, by leaving them a good domino or more rounds to play."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

from game.ai.remaining_moves import owed, still_to_pick, still_to_place
from game.ai.rollout_scores import Shares
from game.coach.explaining.best_fits import best_fit, best_for_quest
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import can_force_discard, can_keep, crowns_of, squares_of
from game.coach.explaining.move_pair import Comparison, is_significant, numbers_of
from game.coach.explaining.points_facts import both_matched, can_match_both, points_now
from game.coach.explaining.sensible_play import best_outcome, stakes_of
from game.rules import Domino, Mark, Pick, Place, Terrain
from game.rules.bonuses import Bonus
from game.rules.quests import lasting

_HAND = 2  # How many dominoes to search for a forced discard. More have too many possible placements.
_WORTH_KEEPING = 3  # The fewest points that a domino must score for a rival, to plan a second pick around it.
_THREAT = 0.2  # A rival matters only if they are the best rival in at least this share of the sample games.


def early_end(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a reason to prefer the better of two moves if only it lets the player end the game early by discarding.

    This applies only under the optional rule that ends the game in the round of the first discard.
    """
    if not (pair.position.rules.sudden_end and pair.position.rows_to_come) or pair.position.is_extra_step:
        return
    good, bad = (pair.hand_with(pair.picked(side)) for side in range(2))
    if can_force_discard(pair.good, good[:_HAND]) and not can_force_discard(pair.bad, bad):
        yield MoveFact(FactKind.ENDS_EARLY, dominoes=numbers_of(good), others=numbers_of(bad))


def left_to_rivals(pair: Comparison, part: float) -> Iterator[MoveFact]:
    """Yields facts about dominoes that the worse move lets a rival take, starting with the most dangerous rival.

    `part` is the difference in points that needs explaining.
    """
    rivals = [seat for seat in range(pair.position.rules.players) if seat != pair.seat]

    def gain(rival: int) -> float:
        return -pair.gained(lambda game: game.totals[rival])

    def threat(rival: int) -> float:
        return fmean(game.totals[rival] == max(game.totals[each] for each in rivals) for game in pair.games.worse)

    for rival in sorted(rivals, key=lambda each: -gain(each) * threat(each)):
        if pair.shares[0][rival] != pair.shares[1][rival] and gain(rival) >= 1 and threat(rival) >= _THREAT:
            is_certain = isinstance(pair.worse, Pick) and set(still_to_pick(pair.position)[1:]) == {rival}
            for fact in _RivalsGain(pair, rival, part):
                yield from _tied_to_the_pick(pair, replace(fact, rival=rival, is_certain=is_certain))


def _tied_to_the_pick(pair: Comparison, fact: MoveFact) -> Iterator[MoveFact]:
    """Yields a fact about a rival's gain in a form that names the better domino, since that is the one marked."""
    is_forced_on_them = fact.why in (FactKind.FOISTS, FactKind.FOISTS_A_GIANT)
    if not isinstance(pair.better, Pick) or pair.better.number in fact.dominoes or is_forced_on_them:
        yield fact
    elif second := next((each for each in pair.picked(0) if each.number in fact.dominoes), None):
        free = [slot.domino for slot in pair.position.next_row if slot.seat is None]
        both = {second, pair.choices[0]}
        shared = [each for each in Terrain if {e for e in free if squares_of([e], each)} == both]
        terrain = fact.terrain if fact.terrain in shared else next(iter(shared), None)
        kept = MoveFact(FactKind.TAKES_BOTH, rival=fact.rival, dominoes=(second.number,), squares=fact.squares)
        is_next = still_to_pick(pair.position)[1] == pair.seat
        if is_next and terrain:
            yield replace(kept, terrain=terrain, squares=fact.squares if terrain is fact.terrain else ())
        elif is_next and (points := pair.offer(second, fact.rival).points) >= _WORTH_KEEPING:
            yield replace(kept, better=points)


class _RivalsGain:
    """Finds why a rival is better off with the dominoes that they get after the worse move than after the better."""

    def __init__(self, pair: Comparison, rival: int, part: float) -> None:
        without, with_ = (shares[rival] for shares in pair.shares)
        dominoes = pair.position.rules.dominoes
        self._pair, self._rival, self._part, self._kingdom = pair, rival, part, pair.position.kingdoms[rival]
        self._stakes = stakes_of(pair.position, rival)
        self._taken, self._instead = (
            [dominoes[e] for e in sorted(each)] for each in (with_ - without, without - with_)
        )

    def __iter__(self) -> Iterator[MoveFact]:
        if not (self._taken and self._instead):
            return
        if not isinstance(self._pair.better, Pick):
            yield from self._spoilt_pick() if isinstance(self._pair.better, Place) else ()
            return
        yield from self._goals()
        yield from self._both_crowned()
        yield from (fact for fact in self._points(self._part) if len(fact.squares) > 1)
        yield from self._burdens()
        yield from self._points(self._part / 2)
        for domino in self._taken:
            is_no_poorer = self._worth(domino) >= max(map(self._worth, self._instead))
            can_match = any(can_match_both(self._kingdom, each) for each in self._instead)
            if is_no_poorer and not can_match and (fed := both_matched(self._kingdom, domino, self._stakes)):
                lit = self._pair.lit(*(each.squares for each in fed), seat=self._rival)
                terrains = domino.a.terrain, domino.b.terrain
                yield replace(self._fact(FactKind.LEAVES_A_MATCH, [domino]), terrains=terrains, squares=lit)

    def _worth(self, domino: Domino) -> int:
        return self._pair.offer(domino, self._rival).points

    def _points(self, part: float) -> Iterator[MoveFact]:
        instead = max(self._instead, key=self._worth)
        least, (better, worse) = self._pair.offer(instead, self._rival), points_now(self._pair)
        for domino in self._taken:
            lead = self._worth(domino) - least.points
            is_worth_it = lead > worse - better or not part  # Denying must gain more than it costs.
            if least.points >= 0 and (lead > 1 or not part) and is_significant(lead, part) and is_worth_it:
                fits = (best_fit(self._kingdom, [domino], face.terrain, self._stakes) for face in (domino.a, domino.b))
                lit = self._pair.lit(max(fits, key=lambda each: each.merit).region, seat=self._rival)
                fact = replace(self._fact(FactKind.LEAVES_POINTS, [domino]), others=(instead.number,), squares=lit)
                yield replace(fact, better=least.points + lead, worse=least.points, spared=least.spared)

    def _fact(self, why: FactKind, dominoes: Sequence[Domino]) -> MoveFact:
        return MoveFact(why, dominoes=numbers_of(dominoes), others=numbers_of(self._instead))

    def _spoilt_pick(self) -> Iterator[MoveFact]:
        pair = self._pair
        for domino in (each for each in self._taken if each in pair.picked(0)):
            good, bad = pair.both(partial(best_outcome, hand=[domino], stakes=pair.stakes))
            if good.places and (not bad.places or good.points > bad.points + 1) and not bad.spared:
                lit = pair.lit(*((each.a, each.b) for each in good.places))
                yield replace(self._fact(FactKind.SPOILS_A_PICK, [domino]), squares=lit)

    def _goals(self) -> Iterator[MoveFact]:
        position, rival = self._pair.position, self._rival
        waiting = [slot.domino for slot in still_to_place(position) if slot.seat == rival]

        def keeps(bonus: Bonus, shares: Shares) -> bool:
            hand = [*waiting, *(position.rules.dominoes[number] for number in sorted(shares[rival]))]
            discards = len(position.discards[rival])
            return can_keep(bonus, self._kingdom, discards, hand, is_last=not position.rows_to_come)

        good, bad = self._pair.shares
        saved = [bonus for bonus in position.rules.bonuses if not keeps(bonus, good) and keeps(bonus, bad)]
        if is_significant(sum(bonus.points for bonus in saved), self._part):
            yield replace(self._fact(FactKind.LEAVES_A_GOAL, self._taken), goals=tuple(bonus.key for bonus in saved))
        for quest in lasting(position.rules.quests_in_play, self._kingdom):
            least = max(best_for_quest(self._kingdom, [each], quest)[0] for each in self._instead)
            for domino in self._taken if least == 0 else ():
                most, squares = best_for_quest(self._kingdom, [domino], quest)
                if is_significant(most, self._part):
                    fact = self._fact(FactKind.LEAVES_A_GOAL, [domino])
                    yield replace(fact, goals=(quest.key,), squares=self._pair.lit(squares, seat=rival))

    def _both_crowned(self) -> Iterator[MoveFact]:
        pair = self._pair
        for terrain in Terrain:
            crowned = [slot.domino for slot in pair.position.next_row if crowns_of([slot.domino], terrain)]
            without, with_ = (shares[self._rival].issuperset(numbers_of(crowned)) for shares in pair.shares)
            if len(crowned) == 2 and with_ and not without:
                fits = [best_fit(self._kingdom, [each], terrain, self._stakes) for each in crowned]
                if all(fit.region for fit in fits) and sum(e.points for e in fits) >= max(
                    map(self._worth, self._taken)
                ):
                    lit = pair.lit(*(each.squares for fit in fits for each in fit.joined), seat=self._rival)
                    yield replace(self._fact(FactKind.LEAVES_BOTH, crowned), terrain=terrain, squares=lit)

    def _burdens(self) -> Iterator[MoveFact]:
        """Yields what the better move would have forced on the rival, or the giant that they can now be rid of."""
        kingdom, marks = self._kingdom, [each.mark for each in self._taken]
        held = [each for each in owed(self._pair.position, self._rival) if each.mark is Mark.GIANT]
        for domino in self._instead:
            fact = replace(self._fact(FactKind.FOISTS, self._taken), others=(domino.number,))
            if not kingdom.placements(domino) and all(map(kingdom.placements, self._taken)):
                yield fact
            elif domino.mark is Mark.GIANT and Mark.GIANT not in marks and kingdom.free_crowns:
                yield replace(fact, why=FactKind.FOISTS_A_GIANT)
        if (kingdom.giants or held) and all(each.mark is not Mark.FOOTPRINTS for each in self._instead):
            footprints = (each for each in self._taken if each.mark is Mark.FOOTPRINTS)
            yield from (self._fact(FactKind.LEAVES_FOOTPRINTS, [each]) for each in footprints)
