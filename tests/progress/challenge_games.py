"""Random games, and goals of every kind that sit right at the edge of what happened in them."""

import random
from dataclasses import replace
from functools import cache

from game.progress import campaign
from game.progress.campaign import Goal, GoalKind
from game.rules import Rules, Terrain
from tests.support import random_game

RULES = (
    Rules(2),
    Rules(3, row=3, sudden_end=True),
    Rules(2, sudden_end=True, quests=("four_corners:wheat", "lost_corner")),
    Rules(2, row=5, giants=True, quests=("grandeur", "bleak_king")),
    Rules(4, row=5, giants=True, quests=("local_business:forest", "four_corners:lake")),
    Rules(2, quests=("grandeur", "bleak_king")),
    Rules(2, treasures=True),
)


@cache
def random_games():
    """Each finished game with the length of its prelude: ordinary games in many set-ups, and every challenge."""
    games = [(random_game(rules, seed), 0) for rules in RULES for seed in range(6)]
    for seed, challenge in enumerate(campaign.load().challenges * 2):
        game, chance = challenge.game, random.Random(seed)
        while not game.is_over:
            game = game.play(chance.choice(game.position.legal_moves))
        games.append((game, len(challenge.game.moves)))
    lost_to_five_gems = random_game(Rules(2, 7, treasures=True), 16)
    return [*games, (lost_to_five_gems, 0)]


def every_goal(rules):
    for kind in GoalKind:
        if "TERRAIN" in kind.value:
            yield from (Goal(kind, terrain=terrain) for terrain in Terrain)
        elif kind is GoalKind.REGIONS:
            yield from (Goal(kind, points=points) for points in (1, 2, 4))
        elif kind is GoalKind.BONUS:
            yield from (Goal(kind, bonus=bonus) for bonus in rules.bonuses)
        elif kind is GoalKind.QUEST:
            yield from (Goal(kind, quest=quest) for quest in rules.quests_in_play)
        elif kind.suits(rules):
            yield Goal(kind)


def goals_at_the_edge(end, harder):
    """Goals that the final position only just meets, or with `harder` only just misses."""
    for goal in every_goal(end.rules):
        if goal.kind not in (GoalKind.WIN, GoalKind.BONUS):
            need = goal.measure(end) + (-harder if goal.kind.is_limit else harder)
            goal = replace(goal, number=-need if goal.kind is GoalKind.WITHIN else need)
        if goal.number >= (goal.kind is GoalKind.PLACE) and goal.progress(end).met != harder:
            yield goal
