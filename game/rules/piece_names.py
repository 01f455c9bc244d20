"""Translated names of terrains, dominoes and quests, in the form that they take inside a sentence."""

from game.i18n import N_, _
from game.rules.bonuses import Bonus
from game.rules.dominoes import Domino, Terrain
from game.rules.quests import Quest

_TERRAINS = dict(
    zip(Terrain, (N_("wheat"), N_("forest"), N_("lake"), N_("grass"), N_("swamp"), N_("mine")), strict=True)
)


def terrain_word(terrain: Terrain) -> str:
    return _(_TERRAINS[terrain])


def domino_name(domino: Domino) -> str:
    """Names a domino by its terrains, such as "the forest and lake domino"."""
    first, second = terrain_word(domino.a.terrain), terrain_word(domino.b.terrain)
    if domino.a.terrain is domino.b.terrain:
        return _("the double {terrain} domino").format(terrain=first)
    return _("the {first} and {second} domino").format(first=first, second=second)


def quest_name(quest: Quest | Bonus) -> str:
    """Returns a label that no other quest or bonus has, such as "Four Corners (forest)"."""
    if isinstance(quest, Quest) and quest.terrain:
        return f"{_(quest.name)} ({terrain_word(quest.terrain)})"
    return _(quest.name)
