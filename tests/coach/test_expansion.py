"""The coach with giants and quests. A reason must be true of whichever move it is given, so no search is needed."""

import random
import re
from dataclasses import replace

from game import ai, coach
from game.coach import Reason, Why, review_file
from game.coach.hints import reason_for, reasons_for
from game.coach.puzzles import Puzzle
from game.rules import ALL_DOMINOES, Cover, Keep, Mark, Phase, Pick, Place, Rules, Send, Slot
from game.rules.dominoes import LETTERS
from game.rules.notation import parse_move
from game.rules.scoring import score
from tests.coach.test_hints import EXPANSION
from tests.rules import brute_force
from tests.rules.test_giants import FOOTPRINTS, GIANT, LAY, THREE, about_to_lay, after
from tests.support import random_game, record_of

NAMES = ["Ana", "Bran", "Ilinca", "Radu", "Oana"]
PAIRS = [("grandeur", "bleak_king"), ("lost_corner", "four_corners:wheat"), ("local_business:forest", "bleak_king")]


def land_of(kingdom):
    return {(0, 0): "CC"} | {square: f"{face}{'*' * kingdom.giants.count(square)}" for square, face in kingdom.land}


def total(position, seat):
    return brute_force.merit(land_of(position.kingdoms[seat]), position.rules)[0]


def claim_holds(position, move, reason):
    seat, played = position.mover, position.play(move)
    kingdom, free = position.kingdoms[seat], [slot.domino for slot in position.next_row if slot.seat is None]

    def changes(moment, who):
        return [total(moment.play(each), who) - total(moment, who) for each in moment.legal_moves]

    def paid(moment):
        return brute_force.quest(land_of(moment.kingdoms[seat]), reason.quest.key if reason.quest else "lost_corner")

    match reason.why:
        case Why.MEETS_QUEST:
            return reason.quest.key in position.rules.quests and reason.points == paid(played) - paid(position) > 0
        case Why.KEEPS_QUEST | Why.KEEPS_CORNER:
            return paid(played) >= paid(position) > min(paid(position.play(each)) for each in position.legal_moves)
        case Why.GROWS_BLEAK:
            regions = brute_force.groups(land_of(played.kingdoms[seat]))
            bare = [faces for faces in regions if faces[0][0] in "WFLG" and not any(map(brute_force.crowns, faces))]
            return "bleak_king" in position.rules.quests and reason.count in map(len, bare) and reason.count < 5
        case Why.ONLY_CROWN:
            return position.legal_moves == (move,)
        case Why.COSTS_LEAST | Why.NONE_CHEAPER:
            return -reason.points == total(played, seat) - total(position, seat) == max(changes(position, seat)) < 0
        case Why.TO_THE_LEADER | Why.TO_THE_CHASER:
            level = {
                each for each in range(position.rules.players) if total(position, each) >= total(position, move.seat)
            }
            return (
                level == {reason.rival, move.seat, seat if reason.why is Why.TO_THE_CHASER else move.seat}
                and reason.rival == move.seat
            )
        case Why.HARMS:
            return reason.rival == move.seat and -reason.points == max(changes(played, move.seat)) < 0
        case Why.FREES:
            return reason.points == total(played, seat) - total(position, seat) > 0
        case Why.SCORES:
            domino = position.rules.dominoes[move.number]
            ends = (score(kingdom.with_domino(domino, place), position.rules) for place in kingdom.placements(domino))
            return reason.points == max(end.total for end in ends) - total(position, seat) > 0
        case Why.SHEDS_A_GIANT:
            return move.number > 48 and kingdom.giants
        case Why.HARMLESS_GIANT:
            return move.number in LETTERS.values() and not kingdom.crowns
        case Why.AVOIDS_A_GIANT:
            return move.number == next(each for each in free if each.mark is not Mark.GIANT).number != free[0].number
        case Why.KEEPS_MIDDLE | Why.KEEPS_HARMONY | Why.COMPLETES | Why.BEST_FINISH:
            return False  # Neither bonus is in play, and with giants no ending is certain.
    return True


def test_every_claim_about_giants_and_quests_is_true():
    chance, seen = random.Random(1), set()
    for seed, tiles in enumerate(PAIRS):
        for position in random_game(Rules(5 - seed, row=5, giants=True).with_quests(tiles), seed).positions[:-1]:
            moves = position.legal_moves
            often = isinstance(moves[0], Pick | Place)
            for move in chance.sample(moves, chance.random() < 0.5) if often else moves:
                for reason in reasons_for(position, move):
                    assert claim_holds(position, move, reason), (move, reason)
                    assert not re.search(r"[{}]|-\d", reason.text(NAMES))
                    seen.add(reason.why)
    assert seen >= EXPANSION - {
        Why.HELPS_A_RIVAL,
        Why.TO_THE_CHASER,
        Why.SHEDS_A_GIANT,
        Why.KEEPS_CORNER,
    }  # Rare, so below.


def said(position, move):
    return reason_for(position, parse_move(move)).text(NAMES)


def test_the_telling_reason_comes_first():
    bleak, forest = THREE.with_quests(["bleak_king", "grandeur"]), "CC F0 F0 F1{}/.. F0 F0 M2"
    covering = after(about_to_lay(GIANT, "CC L1 L0 M2", "CC", "CC"), LAY)
    assert said(covering, "giant 3,0") == "Costs only 1 point"
    covering = after(about_to_lay(GIANT, forest.format(""), "CC", "CC", rules=bleak), LAY)
    assert said(covering, "giant 3,0") == "Meets Bleak King: +10"
    sending = after(about_to_lay(FOOTPRINTS, forest.format("*"), "CC W1", "CC M3 M2 M2", rules=bleak), LAY)
    assert said(sending, "send 3,0 2") == "Sends it to Ilinca, who is in the lead"
    assert said(sending, "keep") == "Keeps your points for Bleak King"
    sending = after(about_to_lay(FOOTPRINTS, "CC M3* M3", "CC W1", "CC W2"), LAY)
    assert said(sending, "send 1,0 2") == "Sends it to Ilinca, your closest rival"
    sending = after(about_to_lay(FOOTPRINTS, "CC L1*", forest.format(""), "CC", rules=bleak), LAY)
    assert said(sending, "keep") == "A giant could win a rival points"
    corner = about_to_lay(17, "CC F0/L0 ..", "CC", "CC", rules=THREE.with_quests(["lost_corner"]))
    assert said(corner, "place 2,0 2,1") == "Keeps your castle in a corner"
    picking = replace(after(sending, "keep"), next_row=(Slot(ALL_DOMINOES[3]), Slot(ALL_DOMINOES[54])))
    assert Reason(Why.SHEDS_A_GIANT) in reasons_for(picking, Pick(54))
    assert "domino C," in Reason(Why.MAKES_ROOM, 4, domino=LETTERS["C"]).text(NAMES)


def test_a_giants_moves_are_graded_kept_and_made_into_puzzles():
    whole = random_game(Rules(2, row=5, giants=True).with_quests(PAIRS[0]), 56)
    sent = next(index for index, move in enumerate(whole.moves) if isinstance(move, Send))
    game = whole.until(sent + 2)
    sending, receiving = grades = coach.grade(game, sent), coach.grade(game, sent + 1)
    review_file.save(game, grades)
    review = coach.Review(game)
    assert review.grades == grades
    assert (type(receiving.best), receiving.seat) == (Cover, 1 - sending.seat)
    summary = review.summary(sending.seat)
    assert (summary.lost_with_giants, summary.lost_in_placements) == (sending.lost, 0)
    puzzle = Puzzle(record_of(game, ["duke", "duke"]), sent)
    assert puzzle.start().game.position.phase is Phase.SEND
    assert puzzle.grade(Keep(), ai.Stop()).lost > 0
