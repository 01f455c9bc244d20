"""The picture, name and rule of one of the 17 quest tiles, two of which are the bonuses."""

from game.i18n import _
from game.rules import QUESTS
from game.rules.bonuses import BONUSES
from game.words import quest_name

_BONUSES = {bonus.key: bonus for bonus in BONUSES}


def tile_sprite(key: str) -> str:
    return f"quest-{key.replace(':', '-')}"


def tile_name(key: str) -> str:
    return quest_name(QUESTS[key]) if key in QUESTS else _(_BONUSES[key].name)


def tile_rule(key: str) -> str:
    return _(QUESTS[key].rule if key in QUESTS else _BONUSES[key].rule)
