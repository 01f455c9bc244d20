import random
import re
from collections import Counter

import pytest

from game import ai, coach, i18n
from game.coach import Reason, Why
from game.coach.hints import reasons_for
from game.rules import DOMINOES, Discard, Phase, Pick, Rules, Terrain, scoring
from game.rules.bonuses import HARMONY, MIDDLE_KINGDOM
from game.rules.quests import GRANDEUR
from game.rules.regions import region_points, regions
from tests.ai.engines import best_margins, needs_kernel, played_game
from tests.support import EVERY_SETUP, random_game

NAMES = ["Ana", "{Bran}", "Ilinca", "Radu"]
EXPANSION = {why for why in Why if why.value > Why.PROMISING_PICK.value}
RULES = [*EVERY_SETUP, Rules(2, harmony=False, middle_kingdom=False), Rules(sudden_end=True)]


def gains(kingdom, domino):
    before = region_points(kingdom)
    return [region_points(kingdom.with_domino(domino, place)) - before for place in kingdom.placements(domino)]


def round_played_out(position):
    """The seats that pick in the rest of this round, and the position that it ends in."""
    pickers, this_round = [], position.round
    while position.legal_moves and position.round == this_round:
        pickers += [position.mover] * (position.phase is Phase.PICK)
        position = position.play(position.legal_moves[-1])
    return pickers, position


def pick_claim_holds(position, move, reason):
    domino, kingdom = DOMINOES[move.number], position.kingdoms[position.mover]
    free = [DOMINOES[each.number] for each in position.legal_moves]
    later, next_round = round_played_out(position.play(move))
    match reason.why:
        case Why.ONLY_PICK:
            return free == [domino]
        case Why.SCORES:
            return reason.points == max(gains(kingdom, domino)) > 0
        case Why.DENIES:
            could_pick = reason.rival in later or next_round.ended_suddenly
            is_rival = reason.rival != position.mover and could_pick
            return is_rival and reason.points == max(gains(position.kingdoms[reason.rival], domino))
        case Why.PICKS_FIRST:
            return position.rows_to_come and domino.number == min(slot.domino.number for slot in position.next_row)
        case Why.PICKS_EARLY:
            return position.rows_to_come and domino.number == min(each.number for each in free)
        case Why.MOST_CROWNS:
            return reason.count == domino.crowns == max(each.crowns for each in free) > 0
        case Why.FITS:
            return gains(kingdom, domino) and any(not gains(kingdom, each) for each in free)
    return reason == Reason(Why.PROMISING_PICK)


def placement_claim_holds(position, move, reason):
    seat, rules = position.mover, position.rules
    ends = {each: position.play(each).kingdoms[seat] for each in position.legal_moves}
    before, after = position.kingdoms[seat], ends[move]
    gain = region_points(after) - region_points(before)
    touched = [
        (region, [part for part in regions(before) if part.squares & region.squares])
        for region in regions(after)
        if region.terrain is reason.terrain and region.squares & {move.a, move.b}
    ]
    match reason.why:
        case Why.ONLY_PLACE:
            return len({frozenset(end.land) for end in ends.values()}) == 1
        case Why.COMPLETES:
            return reason.points == scoring.score(after, rules).harmony == 5
        case Why.JOINS:
            return reason.points == gain > 0 and len(touched[0][1]) == reason.count > 1
        case Why.GROWS:
            return reason.points == gain and any(parts and now.points > parts[0].points for now, parts in touched)
        case Why.FOUNDS:
            return reason.points == gain and any(now.crowns and not parts for now, parts in touched)
        case Why.AWAITS_CROWN:
            return len(touched[0][0].squares) == reason.count and not touched[0][0].crowns
        case Why.KEEPS_MIDDLE | Why.KEEPS_HARMONY:
            bonus = MIDDLE_KINGDOM if reason.why is Why.KEEPS_MIDDLE else HARMONY
            possible = {each: bonus.is_possible(end, len(position.discards[seat])) for each, end in ends.items()}
            return bonus in rules.bonuses and possible[move] and not all(possible.values())
        case Why.MAKES_ROOM:
            owners = {slot.domino.number: slot.seat for slot in position.next_row}
            return owners[reason.domino] in (None, seat) and reason.points == max(gains(after, DOMINOES[reason.domino]))
        case Why.NO_HOLES:
            return not after.holes and any(end.holes for end in ends.values())
        case Why.BEST_FINISH:
            margins = best_margins(position)
            return margins[move] == max(margins.values())
    return reason == Reason(Why.PROMISING_PLACE) and position.next_row


def claim_holds(position, move, reason):
    if move == Discard():
        return reason.why is Why.FITS_NOWHERE and not gains(position.kingdoms[position.mover], position.in_hand)
    return (pick_claim_holds if isinstance(move, Pick) else placement_claim_holds)(position, move, reason)


@needs_kernel
def test_every_number_and_claim_in_a_hint_is_true():
    chance, seen, given = random.Random(1), set(), Counter()
    for game in (played_game(rules, seed, ("duke", "squire")) for seed in range(3) for rules in RULES):
        for position in [*chance.sample(game.positions[:-1], 10), *game.positions[-4:-1]]:
            found = coach.hint(position, 1)
            given[found.reason.why] += 1
            for reason in {found.reason, *reasons_for(position, found.move)}:
                assert claim_holds(position, found.move, reason), (found.move, reason)
                stated = {str(number) for number in (reason.points, reason.count, reason.domino) if number}
                assert set(re.findall(r"\d+", reason.text(NAMES))) == stated
                seen.add(reason.why)
    assert given.total() >= 200
    assert seen == set(Why) - EXPANSION
    assert given[Why.PROMISING_PICK] + given[Why.PROMISING_PLACE] < given.total() / 8


def test_a_hint_is_the_analysis_first_choice():
    position = random_game(Rules(), 1, moves=20).position
    assert coach.hint(position, 4).move == ai.analyse(position, 4)[0].move


@pytest.mark.parametrize("language", i18n.languages())
def test_every_reason_has_a_sentence_of_its_own(language):
    i18n.set_language(language)
    by_terrain = (Why.JOINS, Why.GROWS, Why.FOUNDS, Why.AWAITS_CROWN)
    reasons = [
        Reason(why, 12, 3, t, 1, 41, GRANDEUR) for why in Why for t in (Terrain if why in by_terrain else [None])
    ]
    assert len({reason.text(NAMES) for reason in reasons}) == len(reasons)
    assert "{Bran}" in Reason(Why.DENIES, 14, rival=1).text(NAMES)
