"""Variations, two futures and stored reviews of games with gems."""

from dataclasses import replace

from game.ai import Stop
from game.coach import Grade, Review, Verdict
from game.coach.analysis import two_futures
from game.coach.analysis.variation_store import VariationStore
from game.coach.puzzles.puzzle_progress import mistakes_in
from game.coach.review import review_file
from game.rules import Game, Phase, Rules
from game.storage import writer_thread
from tests.coach.test_analysis import study_of
from tests.support import random_game, record_of

GAME = random_game(Rules(2, 7, treasures=True), 42)
LAST_GEM = len(GAME.moves) - 1


def test_a_variation_keeps_its_refills_when_the_rest_of_the_pile_is_guessed_otherwise(data, start_copy):
    index = next(n for n, at in enumerate(GAME.positions) if at.phase is Phase.GEM)
    game, known = GAME.until(index), len(GAME.positions[index].supply.shown)
    study = study_of(game, data, index)
    study.play(game.position.legal_moves[-1:])
    tried = study.node.position
    assert tried.supply.shown == GAME.deal.gems[: known + 1]
    rest = sorted(GAME.deal.gems[known:], key=lambda gem: gem is GAME.deal.gems[known])
    other = game.on_deal(replace(game.deal, gems=(*GAME.deal.gems[:known], *rest)))
    writer_thread.wait()
    for copy in (other, game.on_deal(replace(game.deal, gems=GAME.deal.gems[:known]))):
        store = VariationStore(copy, start_copy().facts)
        [end] = store.tree.ends()
        line = store.tree.game_at(end)
        assert end.position == tried == Game.start(game.rules, line.deal).play_all(line.moves).position
        assert line.has_whole_deal
        assert store.as_json()[0]["steps"][-1] == f"refill {tried.supply.shown[-1].value}"


def test_two_futures_credit_a_win_by_five_gems_and_light_the_gem():
    at, win = GAME.positions[LAST_GEM], GAME.moves[LAST_GEM]
    miss = replace(win, gem=at.kingdoms[at.mover].gems[0].gem)
    at = replace(at, supply=replace(at.supply, offer=(win.gem, miss.gem)))
    played, better = (two_futures.LineOfPlay((move,), (at, at.play(move))) for move in (miss, win))
    points = two_futures.points_shown(played.positions[-1])
    assert two_futures.ComparedLines(played, better, 0, 0).gain == 1 - (points[at.mover] - points[1 - at.mover])
    assert better.squares_unlike(played, 1, at.mover) == set(win.corners)
    grade = Grade(LAST_GEM, at.mover, miss, win, 9, Verdict.BLUNDER, (0, 0), (0.5, 0.5))
    lines = two_futures.futures_on(at, grade, [domino.number for domino in at.unseen], Stop())
    assert lines.better.positions[-1].outright_winner == at.mover
    assert not any(each.awaits_reveal for each in lines.played.positions)


def test_a_graded_gem_is_stored_and_becomes_a_puzzle():
    index = next(n for n, at in enumerate(GAME.positions) if at.phase is Phase.GEM)
    at, played = GAME.positions[index], GAME.moves[index]
    best = next(move for move in at.legal_moves if move != played)
    grade = Grade(index, at.mover, played, best, 9, Verdict.BLUNDER, (0, 0), (0.5, 0.5))
    review_file.save(GAME, [grade])
    assert Review(GAME).grades == (grade,)
    [puzzle] = mistakes_in([replace(record_of(GAME), id="gems")], lambda player: player.is_here)
    assert puzzle.start().game.position == at
