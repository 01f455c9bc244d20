"""Looks up the picture, name and rule of any of the 17 quest tiles by its key."""

from game.i18n import _
from game.play.quest_status import Goal, picture_of
from game.rules import QUESTS
from game.rules.bonuses import BONUSES
from game.rules.piece_names import quest_name

_TILES: dict[str, Goal] = {**QUESTS, **{bonus.key: bonus for bonus in BONUSES}}


def tile_sprite(key: str) -> str:
    return picture_of(_TILES[key])


def tile_name(key: str) -> str:
    return quest_name(_TILES[key])


def tile_rule(key: str) -> str:
    return _(_TILES[key].rule)
