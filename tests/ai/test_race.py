import random

from game.ai.candidate_race import RaceLine, RaceSettings, RolloutResults, race
from game.ai.move_evaluation import POINT
from game.rules import Pick

CARE = RaceSettings(first_stage=4, tolerance=4)


def contest(worths, scatter=1.0):
    """Lines of known worth, in points, that all look alike at a glance and share most of their luck."""
    lines = [RaceLine(Pick(number), (0, number), RolloutResults(0, [])) for number in range(len(worths))]
    chance = random.Random(1)

    def play(running, blocks):
        def block(luck):
            draws = (worths[line.move.number] + luck + chance.gauss(0, scatter) for line in running)
            return [RolloutResults(round(draw * POINT), []) for draw in draws]

        return [block(chance.gauss(0, 10)) for _ in blocks]

    return lines, play


def test_the_best_line_wins_and_hopeless_ones_leave_early():
    lines, play = contest([0, 0.4, -6])
    assert race(lines, play, 10_000, CARE, None) is lines[1]
    assert lines[2].blocks == 4 < lines[0].blocks < 1000


def test_equal_lines_stop_at_the_budget():
    lines, play = contest([0, 0], scatter=3)
    race(lines, play, 40, CARE, None)
    assert 40 <= sum(line.blocks for line in lines) < 80


def test_a_move_in_focus_is_measured_closely():
    lines, play = contest([0, -3])
    leader = race(lines, play, 10_000, CARE, [Pick(1)])
    assert lines[1].behind(leader)[1] <= 0.3 * POINT


def test_with_no_time_the_first_line_stands():
    lines, _play = contest([0, 5])
    assert race(lines, lambda running, blocks: [], float("inf"), CARE, None) is lines[0]
