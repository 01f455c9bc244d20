"""Lists every trophy, in the order that the Records screen shows them.

Each trophy's key is saved in players' progress files, so never change one.
"""

from functools import partial

from game.i18n import N_
from game.progress.trophies import conditions
from game.progress.trophies.trophy import Metal, Trophy
from game.rules import Terrain
from game.rules.game_kind import DailyGame
from game.rules.options import DUEL_SIZE

TROPHIES = (
    Trophy("first_kingdom", Metal.BRONZE, N_("Home at Last"), N_("Finish a game."), lambda part: True),
    Trophy("first_win", Metal.BRONZE, N_("First Crown"), N_("Win a game."), lambda part: part.won),
    Trophy(
        "patchwork",
        Metal.BRONZE,
        N_("Patchwork"),
        N_("Earn both Middle Kingdom and Harmony in one game."),
        conditions.has_both_bonuses,
    ),
    Trophy(
        "good_company",
        Metal.BRONZE,
        N_("Good Company"),
        N_("Finish a game with another person, here or far away."),
        conditions.has_company,
    ),
    Trophy(
        "daily_bread",
        Metal.BRONZE,
        N_("Daily Bread"),
        N_("Finish a daily deal."),
        lambda part: isinstance(part.game.kind, DailyGame),
    ),
    Trophy(
        "off_you_go",
        Metal.BRONZE,
        N_("Off You Go!"),
        N_("Send a giant to a rival."),
        lambda part: part.facts.giants_sent,
    ),
    Trophy(
        "royal_errand",
        Metal.BRONZE,
        N_("Royal Errand"),
        N_("Score 20 points from quests in one game."),
        lambda part: part.facts.quest_points,
        20,
    ),
    Trophy("magpie", Metal.BRONZE, N_("Magpie"), N_("Find 3 treasures in one game."), lambda part: part.facts.gems, 3),
    Trophy("wayfarer", Metal.BRONZE, N_("Wayfarer"), N_("Earn 10 stars in the campaign."), None, 10),
    Trophy(
        "great_lake",
        Metal.SILVER,
        N_("Great Lake"),
        N_("Make a lake of 10 squares."),
        lambda part: part.facts.largest(Terrain.LAKE),
        10,
    ),
    Trophy(
        "frog_prince",
        Metal.SILVER,
        N_("Frog Prince"),
        N_("Make a swamp worth 30 points in a 5×5 kingdom."),
        partial(conditions.richest, Terrain.SWAMP),
        30,
    ),
    Trophy(
        "rainbow",
        Metal.SILVER,
        N_("Rainbow Realm"),
        N_("Get points from all 6 terrains in a 5×5 kingdom."),
        conditions.scoring_terrains,
        len(Terrain),
    ),
    Trophy(
        "cornerstone",
        Metal.SILVER,
        N_("Cornerstone"),
        N_("Win with your castle in a corner of your kingdom."),
        lambda part: part.won and part.facts.castle_in_corner,
    ),
    Trophy(
        "tortoise",
        Metal.SILVER,
        N_("Slow and Steady"),
        N_("Against two or more rivals, be last with three rounds to go, and win."),
        conditions.came_from_last,
    ),
    Trophy(
        "whisker", Metal.SILVER, N_("By a Whisker"), N_("Win by just one point, or win a tie."), conditions.won_narrowly
    ),
    Trophy(
        "unhorsed",
        Metal.SILVER,
        N_("Unhorsed"),
        N_("Beat a Knight, a Duke or a Monarch, with no head start."),
        partial(conditions.beat, "knight"),
    ),
    Trophy(
        "crown_jewels", Metal.SILVER, N_("Crown Jewels"), N_("Win with five different gems."), conditions.won_with_gems
    ),
    Trophy("dynasty", Metal.SILVER, N_("Family Tree"), N_("Win a Dynasty."), lambda part: part.facts.won_dynasty),
    Trophy(
        "gold_rush",
        Metal.GOLD,
        N_("Gold Rush"),
        N_("Make a mine worth 40 points in a 5×5 kingdom."),
        partial(conditions.richest, Terrain.MINE),
        40,
    ),
    Trophy(
        "early_bird",
        Metal.GOLD,
        N_("Early Bird"),
        N_("Against two or more rivals, pick first in 8 rounds, and win."),
        conditions.winning_first_picks,
        8,
    ),
    Trophy(
        "wildwood",
        Metal.GOLD,
        N_("Wildwood"),
        N_("Make a forest worth 60 points in a 5×5 kingdom."),
        partial(conditions.richest, Terrain.FOREST),
        60,
    ),
    Trophy(
        "sleepover",
        Metal.GOLD,
        N_("Sleepover"),
        N_("Win with 4 giants in your kingdom."),
        lambda part: part.won * part.facts.giants_kept,
        4,
    ),
    Trophy(
        "hundred",
        Metal.GOLD,
        N_("Treasure Chest"),
        N_("Score 100 points in a 5×5 kingdom, with no giants, quests or treasures."),
        partial(conditions.plain_score, 5),
        100,
    ),
    Trophy(
        "mighty",
        Metal.GOLD,
        N_("Mighty Indeed"),
        N_("Score 200 points in a Mighty Duel, with no giants, quests or treasures."),
        partial(conditions.plain_score, DUEL_SIZE),
        200,
    ),
    Trophy(
        "throne",
        Metal.GOLD,
        N_("The Throne"),
        N_("Beat a Monarch, with no head start."),
        partial(conditions.beat, "monarch"),
    ),
    Trophy("stargazer", Metal.GOLD, N_("Star Catcher"), N_("Earn 60 stars in the campaign."), None, 60),
)
