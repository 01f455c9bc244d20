"""What the score screen and a challenge's goals say about equal points."""

from game.progress.campaign.goals import parse_goal
from game.rules import Rules
from tests.support import random_game, record_of


def test_a_tie_belowfirst_place_gives_its_reason(driver):
    def is_wanted(game):
        first, second, third = sorted((score.merit for score in game.position.scores), reverse=True)
        return first[0] > second[0] == third[0] and second[1] > third[1]

    game = next(filter(is_wanted, (random_game(Rules(3), seed) for seed in range(999))))
    driver.go.play(record_of(game))
    driver.frame(100)
    total = min(score.total for score in game.position.scores)
    assert f"In the tie at {total} points, the largest region decides." in driver.text()


def test_the_goal_to_win_says_how_equal_points_ended():
    rules, said = Rules(2), {}
    for seed in range(9999):
        end = random_game(rules, seed).position
        if end.scores[0].total == end.scores[1].total:
            progress = parse_goal("win", rules).progress(end)
            said[end.ranks] = progress.met, progress.text
        if len(said) == 3:
            break
    assert said == {(1, 1): (True, "shared win"), (1, 2): (True, ""), (2, 1): (False, "tie lost")}
