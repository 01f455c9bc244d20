"""The tree of variations, its file, and what the engine finds in it."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from game import ai, coach
from game.coach.analysis.position_analysis import Analysis, Depth
from game.coach.analysis.study_session import Study
from game.coach.analysis.variation_tree import DealtRow, VariationTree
from game.rules import Game, Phase, Rules
from game.services.saved_games import delete_game
from game.storage import writer_thread
from tests.games import keep, listed
from tests.support import EVERY_GIANT_SETUP, EVERY_SETUP, random_game, record_of, setup_name

GAME = random_game(Rules(2), 1)
SAMPLE = Path(__file__).parents[1] / "samples" / "variations-1.lines"


def study_of(game, notices, index=0):
    file = VariationsFile(game, notices)
    return Study(file.tree, coach.Review(game), index, file.save)


def outline(tree):
    return [(str(node.step), depth, node.is_played) for node, depth in tree.listed()]


def another_move(node):
    return next(move for move in node.position.legal_moves if all(child.step != move for child in node.children))


def lay_down(raw):
    path = variations_file.path_of(GAME)
    path.parent.mkdir(parents=True)
    path.write_bytes(raw)
    return path


@pytest.mark.parametrize("rules", [EVERY_SETUP[0], EVERY_SETUP[2], EVERY_GIANT_SETUP[-1]], ids=setup_name)
def test_any_wandering_leaves_legal_games_and_a_tree_that_comes_back_whole(rules, notices, told):
    game, chance = random_game(rules, 2), random.Random(2)
    study = study_of(game, notices)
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
    assert (outline(VariationsFile(game, notices).tree), told()) == (outline(study.tree), [])


def test_the_games_own_moves_make_no_variation_and_no_file(notices):
    study = study_of(GAME, notices)
    study.play(GAME.moves)
    writer_thread.wait()
    assert (study.node, variations_file.path_of(GAME).exists()) == (study.tree.moments[-1], False)


def test_a_variation_is_dealt_the_games_rows_unless_one_is_chosen(notices):
    study = study_of(GAME, notices)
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


def test_the_sample_of_version_1_opens_whole_and_keeps_what_it_does_not_know(notices, told):
    path = lay_down(json.dumps(json.loads(SAMPLE.read_bytes()) | {"later": 1}).encode("utf-16"))
    study = study_of(GAME, notices, 20)
    lines = [{"after": shared, "steps": list(map(str, steps))} for shared, steps in study.tree.variations()]
    assert (lines, told()) == (json.loads(SAMPLE.read_bytes())["variations"], [])
    study.play([another_move(study.node)])
    writer_thread.wait()
    assert json.loads(path.read_bytes())["later"] == 1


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
def test_a_damaged_file_is_kept_aside_and_the_player_is_told_why(line, notices, told, home):
    lay_down(raw := json.dumps({"variations": [line]}).encode())
    assert outline(study_of(GAME, notices).tree) == outline(VariationTree(GAME))
    writer_thread.wait()
    assert "variations[0]" in told()[0]
    assert [path.read_bytes() for path in (home / "damaged").iterdir()] == [raw]


def test_a_newer_file_is_never_written_over(notices, told):
    path = lay_down(raw := b'{"version": 2}')
    study = study_of(GAME, notices)
    study.play([another_move(study.node)])
    writer_thread.wait()
    assert (path.read_bytes(), "newer" in told()[0]) == (raw, True)


def test_variations_add_nothing_to_the_games_and_go_with_their_game(data, notices):
    keep(data.game_store, replace(record_of(GAME), id="one"))
    study = study_of(GAME, notices)
    study.play([another_move(study.node)])
    writer_thread.wait()
    assert (len(listed(data.game_queries)), variations_file.path_of(GAME).exists()) == (1, True)
    delete_game(data, "one")
    assert not variations_file.path_of(GAME).exists()


def test_every_move_is_valued_the_best_is_the_coachs_and_no_line_sees_the_deck():
    position = next(p for p in GAME.positions[12:] if p.phase is Phase.PLACE and p.turn == 2 and p.offers_a_choice)
    analysis = Analysis(position)
    analysis.look(ai.Stop())
    analysis.deepen(ai.Stop())
    assert (analysis.depth, set(analysis.losses)) == (Depth.EVERY_MOVE, set(position.legal_moves))
    assert analysis.candidates[0].move == coach.evaluate(position)[0].move
    for candidate in analysis.candidates:
        now = position.play(candidate.move)
        for foreseen in analysis.lines[candidate.move]:
            assert foreseen.position == now
            now = now.play(foreseen.move)
        assert (now.phase, now.seen) == (Phase.DEAL, position.seen)
