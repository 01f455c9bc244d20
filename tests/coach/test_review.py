import json
from dataclasses import replace
from pathlib import Path

import pytest

from game import ai, coach, i18n
from game.ai import weights
from game.coach import Review, Verdict
from game.coach.review import game_review, review_file
from game.play.local_host import Host
from game.rules import Pick, Rules
from tests.ai.engines import needs_kernel
from tests.games import answer
from tests.support import random_game, record_of

GAME = random_game(Rules(2), 1, moves=4)
SAMPLE = Path(__file__).parents[1] / "samples" / "review-1.review"
EXPLAINED = SAMPLE.with_stem("review-1-reasons")
BY_VERSION_2 = SAMPLE.with_stem("review-1-explained")


def finished(game, **options):
    found = Review(game, **options)
    found.work_out(ai.Stop())
    return found


def keep(raw):
    path = review_file.path_of(GAME)
    path.parent.mkdir(parents=True)
    path.write_bytes(raw)
    return path


def test_a_review_fills_in_and_is_kept(home):
    assert Review(GAME).progress == 0
    done = finished(GAME)
    assert (done.progress, done.is_complete) == (1, True)
    assert done.grades == tuple(coach.grade(GAME, index) for index in range(4)) == Review(GAME).grades
    assert [path.suffix for path in (home / "reviews").iterdir()] == [".review"]
    assert Review(GAME.until(3)).grades == ()


def test_a_review_can_be_left_and_taken_up_again(monkeypatch):
    graded, seat = [], GAME.positions[1].seat

    def leave_after_two(game, index, stop):
        if len(graded) == 2 and not resumed:
            stop.set()
        found = coach.grade(game, index, stop=stop)
        graded.append(index)
        return found

    monkeypatch.setattr(game_review, "grade", leave_after_two)
    first, resumed = Review(GAME, first_seats=[seat]), False
    with pytest.raises(ai.Stopped):
        first.work_out(ai.Stop())
    assert (graded, first.progress, first.summary(seat).decisions) == ([1, 2], 0.5, 2)
    assert Review(GAME).grades == first.grades
    resumed = True
    first.work_out(ai.Stop())
    assert graded == [1, 2, 0, 3]
    assert Review(GAME).is_complete


def test_version_1_still_opens():
    assert keep(SAMPLE.read_bytes()).name == "26c6a62e8b88e769d67a7eddb1e5c15f.review"
    kept = Review(GAME).grade_at(1)
    assert (kept.best, kept.lost, kept.verdict, kept.wins) == (Pick(8), 2.5, Verdict.INACCURACY, (0.4, 0.6))


@pytest.mark.parametrize(
    "damage",
    [{"index": 9}, {"best": "discard"}, {"lost": "much"}, {"lost": -1}, {"wins": [1]}, {"verdict": "odd"}, None],
)
def test_a_damaged_review_is_worked_out_again(damage):
    data = json.loads(SAMPLE.read_bytes())
    data["decisions"][0] |= damage or {}
    keep(json.dumps(data).encode()[: None if damage else 40])
    assert Review(GAME).grades == ()
    assert finished(GAME).is_complete
    assert Review(GAME).is_complete


def test_a_kept_explanation_speaks_any_language():
    keep(EXPLAINED.read_bytes())
    explanation = Review(GAME).grade_at(1).explanation
    assert (explanation.parts, explanation.dominoes) == ({"rivals": 3.0, "swamp": -0.5}, (8, 44))
    assert explanation.text(["Ana", "Bran"]).startswith("After the move played, Bran can take the double lake domino")
    i18n.set_language("ro")
    try:
        assert explanation.text(["Ana", "Bran"]).startswith("După mutarea jucată, Bran poate lua piesa cu două")
    finally:
        i18n.set_language("en")


def test_version_2s_explanation_is_never_shown_and_is_worked_out_afresh():
    keep(BY_VERSION_2.read_bytes())
    review = Review(GAME)
    kept = review.grade_at(1)
    assert (kept.lost, kept.explanation, review.unexplained, review.is_outdated) == (2.5, None, 1, False)
    review.work_out(ai.Stop())
    again = Review(GAME)
    assert (replace(again.grade_at(1), explanation=None), again.unexplained) == (kept, 0)
    assert again.grade_at(1).explanation.better == kept.best


def test_a_kept_good_move_that_lost_much_is_graded_again():
    keep(BY_VERSION_2.read_bytes().replace(b'"inaccuracy"', b'"good"'))
    assert Review(GAME).grade_at(1) is None
    assert finished(GAME).grade_at(1) == coach.grade(GAME, 1)


def test_the_largest_part_comes_first_in_whatever_order_it_was_kept():
    data = json.loads(EXPLAINED.read_bytes())
    data["decisions"][0]["reason"]["parts"] = {"swamp": -0.5, "rivals": 3.0}
    keep(json.dumps(data).encode())
    assert list(Review(GAME).grade_at(1).explanation.parts) == ["rivals", "swamp"]


@pytest.mark.parametrize(
    "damage", [{"why": "luck"}, {"rival": 2}, {"dominoes": [99]}, {"goals": ["grandeur"]}, {"squares": [[0, 1]]}]
)
def test_a_damaged_explanation_is_worked_out_again(damage):
    data = json.loads(EXPLAINED.read_bytes())
    data["decisions"][0]["reason"]["fact"] |= damage
    keep(json.dumps(data).encode())
    assert Review(GAME).grades == ()


def test_an_earlier_coachs_review_stays_until_it_is_worked_out_again():
    keep(SAMPLE.read_bytes())
    kept, old = Review(GAME).grades, finished(GAME)
    assert set() < set(kept) <= set(Review(GAME).grades)
    assert Review(GAME).is_outdated
    fresh = old.afresh()
    assert (fresh.grades, old.is_complete) == ((), True)
    fresh.work_out(ai.Stop())
    assert (Review(GAME).is_outdated, Review(GAME).grades) == (False, fresh.grades)


def test_a_newer_versions_review_is_left_alone():
    raw = SAMPLE.read_bytes().replace(b'"version": 1', b'"version": 2')
    path = keep(raw)
    assert finished(GAME).is_complete
    assert path.read_bytes() == raw


def test_a_folder_that_cannot_be_written_costs_nothing(home):
    home.write_bytes(b"")
    assert finished(GAME).is_complete


@needs_kernel
def test_the_full_engine_does_not_trust_the_fallbacks_review():
    keep(SAMPLE.read_bytes().replace(b'"compiled": true', b'"compiled": false'))
    assert Review(GAME).grades == ()


@needs_kernel
def test_missing_weights_are_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(weights, "FOLDER", tmp_path)
    with pytest.raises(ai.WeightsError):
        finished(GAME)


@needs_kernel
@pytest.mark.usefixtures("brisk_monarch")
def test_par_is_what_monarch_scores_at_the_table():
    record = replace(record_of(GAME, ["peasant", "human"]), ai_seed=77)
    host = Host(replace(record_of(GAME.until(0), ["peasant", "monarch"]), ai_seed=77))
    while not host.record.game.is_over:
        answer(host)
    assert coach.par(record, 1) == host.record.game.position.scores[1].total
