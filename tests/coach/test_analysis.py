"""The tree of variations, how it is stored, and what the engine finds in it."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from game import ai, coach
from game.coach.analysis.position_analysis import Analysis, Depth
from game.coach.analysis.study_session import Study
from game.coach.analysis.variation_store import VARIATION, VariationStore, variation_key
from game.coach.analysis.variation_tree import DealtRow, VariationTree
from game.coach.evaluate_moves import win_chances
from game.rules import Game, Phase, Rules
from game.services.import_games import import_game
from game.services.saved_games import delete_game
from game.storage import files, writer_thread
from game.storage.games.review_key import digest_of
from tests.games import keep, listed
from tests.progress.data_folders import files_with, kept_aside
from tests.support import EVERY_GIANT_SETUP, EVERY_SETUP, random_game, record_of, setup_name

GAME = random_game(Rules(2), 1)
SAMPLE = Path(__file__).parents[1] / "samples" / "variations-1.lines"
SAMPLE_LINES = json.loads(SAMPLE.read_bytes())["variations"]


def study_of(game, data, index=0):
    store = VariationStore(game, data.facts, data.notices)
    return Study(store.tree, coach.Review(game), index, store.save)


def lines_of(tree):
    return [{"after": shared, "steps": list(map(str, steps))} for shared, steps in tree.variations()]


@pytest.fixture
def reopened(start_copy):
    """Returns a game's tree as the next run will find it."""

    def reopen(game=GAME):
        writer_thread.wait()
        return study_of(game, start_copy()).tree

    return reopen


def outline(tree):
    return [(str(node.step), depth, node.is_played) for node, depth in tree.listed()]


def another_move(node):
    return next(move for move in node.position.legal_moves if all(child.step != move for child in node.children))


def leave_old_file(home, raw):
    files.write_atomically(path := home / "variations" / f"{digest_of(GAME)}.lines", raw)
    return path


@pytest.mark.parametrize("rules", [EVERY_SETUP[0], EVERY_SETUP[2], EVERY_GIANT_SETUP[-1]], ids=setup_name)
def test_any_wandering_leaves_legal_games_and_a_tree_that_comes_back_whole(rules, data, reopened, told):
    game, chance = random_game(rules, 2), random.Random(2)
    study = study_of(game, data)
    for _ in range(60):
        node, luck = study.node, chance.random()
        if luck < 0.15 or not node.position.legal_moves:
            study.node = chance.choice([each for each, _depth in study.tree.listed()]).at_rest
        elif luck < 0.25 and node.position.next_row:
            study.deal_again(domino.number for domino in chance.sample(node.last_row.before.unseen, rules.row))
        elif luck < 0.3 and not node.is_played:
            study.delete_variation()
        else:
            study.play([chance.choice(node.position.legal_moves)])
        here = study.tree.game_at(study.node)
        assert Game.start(rules, here.deal).play_all(here.moves) == here
        assert sorted(here.deal.deck) == sorted(game.deal.deck)
    assert [node.position for node in study.tree.moments] == list(game.positions)
    assert len(list(study.tree.variations())) > 2
    assert (outline(reopened(game)), told()) == (outline(study.tree), [])


def test_the_games_own_moves_make_no_variation_and_no_fact(home, data):
    study = study_of(GAME, data)
    study.play(GAME.moves)
    writer_thread.wait()
    assert (study.node, files_with(home, VARIATION)) == (study.tree.moments[-1], [])


def test_a_variation_is_dealt_the_games_rows_unless_one_is_chosen(data, reopened):
    study = study_of(GAME, data)
    study.play([another_move(study.node)])
    while study.node.position.round == 0:
        study.play(study.node.position.legal_moves[:1])
    assert study.node.position.seen == GAME.positions[4].seen
    dealt, chosen = study.node, GAME.deal.deck[8:12]
    study.play(study.node.position.legal_moves[:1])
    study.deal_again(chosen)
    assert (study.node.parent, study.node.step) == (dealt.parent, DealtRow(frozenset(chosen)))
    study.delete_variation()
    assert study.node is dealt
    study.delete_variation()
    assert (study.node, outline(study.tree)) == (study.tree.moments[0], outline(VariationTree(GAME)))
    assert lines_of(reopened()) == []


def test_the_sample_of_version_1_opens_whole_and_is_added_to(home, data, reopened, told):
    path = leave_old_file(home, json.dumps(json.loads(SAMPLE.read_bytes()) | {"later": 1}).encode("utf-16"))
    study = study_of(GAME, data, 20)
    assert (lines_of(study.tree), told(), path.exists()) == (SAMPLE_LINES, [], False)
    study.play([another_move(study.node)])
    assert lines_of(reopened()) == lines_of(study.tree)
    assert lines_of(study.tree)[1:] == SAMPLE_LINES


def test_two_windows_keep_each_others_variations(start_copy, reopened):
    one, other = study_of(GAME, start_copy(), 20), study_of(GAME, start_copy(), 0)
    for _ in range(2):
        for study in (one, other):
            study.play([another_move(study.node)])
    assert [len(lines_of(study.tree)) for study in (one, other)] == [1, 1]
    assert lines_of(reopened()) == lines_of(one.tree) + lines_of(other.tree)
    one.delete_variation()
    other.play([another_move(other.node)])
    assert lines_of(reopened()) == lines_of(other.tree)


def test_two_windows_that_continue_one_variation_keep_both_endings(data, start_copy, reopened):
    first = study_of(GAME, data)
    first.play([opening := another_move(first.node)])
    writer_thread.wait()
    replies = first.node.position.legal_moves[:2]
    for study, reply in zip((first, study_of(GAME, start_copy())), replies, strict=True):
        study.node = study.tree.moments[0]
        study.play([opening, reply])
    assert {tuple(steps) for _shared, steps in reopened().variations()} == {(opening, reply) for reply in replies}


@pytest.mark.parametrize(
    "line",
    [
        {"after": 1, "steps": ["pick 99"]},
        {"after": -1, "steps": []},
        {"after": 0, "steps": ["row 1 1 2 3"]},
        {"after": 0, "steps": ["row 1 2 3 x"]},
        {"after": 1, "steps": ["row 1 2 3 4"]},
        {"after": 0, "steps": ["row 1 2 3 4", "pick 1", "pick 2", "pick 3", "pick 4"]},
    ],
)
def test_a_variation_that_cannot_be_played_is_kept_and_reported_and_costs_no_other(line, home, data, start_copy, told):
    leave_old_file(home, json.dumps({"variations": [line, *SAMPLE_LINES]}).encode())
    study = study_of(GAME, data)
    assert lines_of(study.tree) == SAMPLE_LINES
    assert ["“variation” cannot be read" in words for words in told()] == [True]
    study.play([another_move(study.node)])
    writer_thread.wait()
    key = variation_key(digest_of(GAME), line["after"], line["steps"])
    assert [fact.value for fact in start_copy().facts.read(VARIATION) if fact.key == key] == [True]


@pytest.mark.parametrize("line", [3, {"after": "soon", "steps": []}, {"after": 1, "steps": [4]}])
def test_a_damaged_old_file_is_kept_aside_and_the_player_is_told_why(line, home, data, told):
    leave_old_file(home, raw := json.dumps({"variations": [line, *SAMPLE_LINES]}).encode())
    assert lines_of(study_of(GAME, data).tree) == SAMPLE_LINES
    assert "variations[0]" in told()[0]
    assert kept_aside(home) == [raw]


def test_a_newer_file_is_never_written_over(home, data, reopened, told):
    path = leave_old_file(home, raw := b'{"version": 2}')
    study = study_of(GAME, data)
    study.play([another_move(study.node)])
    assert lines_of(reopened()) == lines_of(study.tree)
    assert (path.read_bytes(), "newer" in told()[0]) == (raw, True)


def test_variations_add_nothing_to_the_games_and_go_with_their_game(data, reopened):
    keep(data.game_store, replace(record_of(GAME), id="one"))
    study = study_of(GAME, data)
    study.play([another_move(study.node)])
    assert (len(lines_of(reopened())), len(listed(data.game_queries))) == (1, 1)
    delete_game(data, "one")
    assert lines_of(reopened()) == []


def test_every_move_is_valued_the_best_is_the_coachs_and_no_line_sees_the_deck():
    position = next(p for p in GAME.positions[12:] if p.phase is Phase.PLACE and p.turn == 2 and p.offers_a_choice)
    analysis = Analysis(position)
    analysis.look(ai.Stop())
    analysis.deepen(ai.Stop())
    assert (analysis.depth, set(analysis.losses)) == (Depth.EVERY_MOVE, set(position.legal_moves))
    assert analysis.candidates[0].move == coach.evaluate(position)[0].move


@pytest.mark.skipif(not ai.is_compiled(), reason="only the kernel measures chances")
def test_a_listed_move_keeps_its_chance_once_it_is_played():
    before, stop = Analysis(GAME.positions[12]), ai.Stop()
    before.look(stop)
    assert before.chance_after(before.candidates[0].move, before.position.mover) is None
    before.deepen(stop)
    after = win_chances(before.position.play(move := before.candidates[-1].move))
    assert before.chance_after(move, before.position.mover) == after[before.position.mover]


def test_an_imported_games_variations_are_kept_and_bad_ones_cost_nothing_else(data, reopened):
    cut_short = {"after": 1, "steps": [str(another_move(VariationTree(GAME).moments[0])), "pick 99"]}
    bad = [None, {"after": "1", "steps": []}, {"after": -1, "steps": []}, {"after": 1, "steps": [7]}, cut_short]
    bad += [{"after": 0, "steps": ["row x"]}, {"after": 0, "steps": ["row 1"]}, {"after": 999, "steps": []}]
    record = import_game(data, replace(record_of(GAME), extra={"variations": [*bad, *SAMPLE_LINES], "note": 1}))
    assert (record.game, record.extra, lines_of(reopened())) == (GAME, {"note": 1}, SAMPLE_LINES)


def test_a_variation_of_an_unfinished_game_is_still_there_at_its_end(data, reopened):
    study = study_of(GAME.until(10), data)
    study.play([another_move(study.node)])
    assert lines_of(reopened()) == lines_of(study.tree) != []
    later = study_of(GAME, data)
    later.node = next(later.tree.ends())
    later.delete_variation()
    assert lines_of(reopened()) == []


def test_the_charts_chances_are_those_of_the_list(data):
    study = study_of(game := GAME.until(3), data)
    study.measure_chances(ai.Stop())
    assert study.chances == {index: win_chances(game.positions[index], game.moves[index]) for index in range(3)}
