"""Finds reasons why the worse of two moves helps a rival, by leaving them a good domino or more rounds to play."""

from collections.abc import Collection, Iterator
from statistics import fmean

from game.ai.giants import is_giants_step
from game.ai.remaining_moves import still_to_place
from game.ai.rollout_scores import Shares
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import can_force_discard, can_keep
from game.coach.explaining.move_pair import Comparison
from game.coach.explaining.pick_facts import hand_with
from game.rules import Pick, Place
from game.rules.bonuses import Bonus
from game.rules.scoring import richest_placement

_HAND = 2  # How many dominoes to search for a forced discard. More have too many possible placements.
_THREAT = 0.2  # A rival matters only if they are the best rival in at least this share of the sample games.


def early_end(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a reason to prefer the better of two moves if only it lets the player end the game early by discarding.

    This applies only under the optional rule that ends the game in the round of the first discard.
    """
    if not (pair.position.rules.sudden_end and pair.position.rows_to_come) or is_giants_step(pair.position):
        return
    good, bad = (hand_with(pair, pair.picked(side)) for side in range(2))
    if can_force_discard(pair.good, good[:_HAND]) and not can_force_discard(pair.bad, bad):
        yield MoveFact(FactKind.ENDS_EARLY, dominoes=tuple(e.number for e in good), others=tuple(e.number for e in bad))


def left_to_rivals(pair: Comparison) -> Iterator[MoveFact]:
    """Yields facts about dominoes that the worse move lets a rival take, starting with the most dangerous rival."""
    rivals = [seat for seat in range(pair.position.rules.players) if seat != pair.seat]

    def gain(rival: int) -> float:
        return -pair.gained(lambda game: game.totals[rival])

    def threat(rival: int) -> float:
        return fmean(game.totals[rival] == max(game.totals[each] for each in rivals) for game in pair.games.worse)

    for rival in sorted(rivals, key=lambda each: -gain(each) * threat(each)):
        without, with_ = (shares[rival] for shares in pair.shares)
        taken, instead = sorted(with_ - without), sorted(without - with_)
        if taken and instead and gain(rival) >= 1 and threat(rival) >= _THREAT:
            if saved := _bonuses_saved(pair, rival):
                yield MoveFact(
                    FactKind.LEAVES_A_BONUS, goals=saved, rival=rival, dominoes=tuple(taken), others=tuple(instead)
                )
            (more, places), (less, spots) = _worth(pair, rival, taken), _worth(pair, rival, instead)
            why = FactKind.FOISTS if places and not spots and len(instead) == 1 else FactKind.LEAVES
            if why is FactKind.LEAVES and more <= less and pair.turns_gained(rival) < 0:
                why = FactKind.LEAVES_THE_TURN
            is_needed = not isinstance(pair.worse, Pick) and pair.shares[1][pair.seat].issuperset(instead)
            yield MoveFact(
                FactKind.TIES_THE_PICK if is_needed else why,
                *((less, more) if more > less >= 0 else (0, 0)),
                count=round(gain(rival)),
                rival=rival,
                dominoes=tuple(taken),
                others=tuple(instead),
                squares=pair.lit(*((each.a, each.b) for each in places if more > less), seat=rival),
            )


def _bonuses_saved(pair: Comparison, rival: int) -> tuple[str, ...]:
    """Returns the keys of the bonuses that a rival can still earn after the worse of two moves, but not the better.

    It assumes that the rival picks the dominoes that they most often get in simulated games.
    """
    position = pair.position
    waiting = [slot.domino for slot in still_to_place(position) if slot.seat == rival]

    def keeps(bonus: Bonus, shares: Shares) -> bool:
        hand = [*waiting, *(position.rules.dominoes[number] for number in sorted(shares[rival]))]
        kingdom, discards = position.kingdoms[rival], len(position.discards[rival])
        return can_keep(bonus, kingdom, discards, hand, is_last=not position.rows_to_come)

    good, bad = pair.shares
    return tuple(bonus.key for bonus in position.rules.bonuses if not keeps(bonus, good) and keeps(bonus, bad))


def _worth(pair: Comparison, rival: int, numbers: Collection[int]) -> tuple[int, list[Place]]:
    """Returns the total points that these dominoes could gain for a rival, and the best placement of each.

    Each domino is tried alone, in the rival's kingdom as it is now.
    """
    kingdom, rules = pair.position.kingdoms[rival], pair.position.rules
    bests = [
        best for each in numbers if (best := richest_placement(kingdom, rules.dominoes[each], rules.quests_in_play))
    ]
    return sum(points for points, _ in bests), [place for _, place in bests]
