import json
import shutil
from pathlib import Path

import pytest

from game.coach import Grade, Review, Verdict
from game.coach.grades import verdict_on
from game.coach.review import review_file
from game.rules import Rules
from game.storage.games.review_key import Fingerprint
from tests.support import random_game

GAME = random_game(Rules(2, row=5, giants=True), 1)
PRINT = Fingerprint.of(GAME)


def grades(seat):
    return [
        Grade(
            n, seat, move, move, n % 3, verdict_on(n % 3) if before.offers_a_choice else Verdict.FORCED, (0, 0), (0, 1)
        )
        for n, (before, move) in enumerate(zip(GAME.positions, GAME.moves, strict=False))
        if before.seat == seat
    ]


def test_accuracy_without_a_replay_is_the_reviews_own_once_a_seat_is_all_graded():
    review_file.save(GAME, [*grades(0), *grades(1)[:-1]])
    assert review_file.accuracy(PRINT, 0) == pytest.approx(Review(GAME).summary(0).accuracy)
    assert review_file.accuracy(PRINT, 1) is None


def test_a_review_by_the_first_coach_counts():
    path = review_file.path_of(GAME)
    path.parent.mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "samples" / "review-1.review", path)
    assert review_file.accuracy(PRINT._replace(movers="10"), 0) == pytest.approx(0.337, abs=0.001)


@pytest.mark.parametrize("damage", [{"lost": -1}, {"lost": "x"}, {"lost": 1e999}, {"verdict": "?"}, {"index": []}])
def test_a_damaged_review_gives_no_accuracy(damage):
    review_file.save(GAME, grades(0))
    path = review_file.path_of(GAME)
    data = json.loads(path.read_bytes())
    data["decisions"][0] |= damage
    path.write_text(json.dumps(data))
    assert review_file.accuracy(PRINT, 0) is None
