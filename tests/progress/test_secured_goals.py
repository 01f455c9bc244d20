"""A star lights only when it can no longer be lost."""

from dataclasses import replace

from game.progress import campaign
from game.progress.campaign import GoalKind
from game.progress.campaign.goals import parse_goal
from game.progress.campaign.secured_goals import is_secured, secured_stars
from game.rules import Position, Rules
from game.rules.notation import parse_kingdom
from tests.progress.challenge_games import goals_at_the_edge, random_games


def test_a_goal_that_is_missed_in_the_end_was_never_secured():
    met_for_a_while = set()
    for game, _prelude in random_games():
        for goal in goals_at_the_edge(game.position, harder=True):
            for position in game.positions:
                assert not is_secured(goal, position), (goal, game.moves)
                if goal.kind not in met_for_a_while and goal.progress(position).met:
                    met_for_a_while.add(goal.kind)
    assert met_for_a_while == set(GoalKind) - {GoalKind.SIZE, GoalKind.BONUS, GoalKind.GEMS, GoalKind.RIVAL_DISCARDS}


def test_a_secured_goal_stays_secured_and_every_kind_can_be_secured_before_the_end():
    early = set()
    for game, _prelude in random_games():
        for goal in goals_at_the_edge(game.position, harder=False):
            secured = [is_secured(goal, position) for position in game.positions[-16:]]
            assert secured == sorted(secured), (goal, game.moves)
            assert secured[-1]
            if secured[-2]:
                early.add(goal.kind)
    assert early == set(GoalKind)


def test_no_star_is_lit_before_the_first_move():
    assert {secured_stars(each.goals, each.game.position) for each in campaign.load().challenges} == {0}


def test_two_regions_that_may_still_be_joined_count_as_one():
    rules = Rules(2)
    for row, secured in (("L1 CC L1", False), ("L1 CC W1", True)):
        position = replace(Position.start(rules, (0, 1, 1, 0)), kingdoms=(parse_kingdom([row], 5),) * 2)
        goal = parse_goal("regions 2 1", rules)
        assert (goal.progress(position).met, is_secured(goal, position)) == (True, secured)
