"""The facts that the page needs about the game's pieces, and its texts in one language."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from game import i18n
from game.net.protocol import limits
from game.net.protocol.encoding import PROTOCOL, Json
from game.play.characters import CHARACTERS
from game.play.player_names import COLOURS, MAX_NAME
from game.play.quest_status import Goal, picture_of
from game.rules import ALL_DOMINOES, GIANT_SETUPS, QUESTS, SETUPS, Domino
from game.rules.bonuses import BONUSES
from game.rules.record import HUMAN

COUNTS = 200  # Every language's plural for a larger count is that of 100 plus its last two digits.

_STRING = r'\s*"([^"\\]*)",?\s*'
_MARKED = re.compile(rf"\b(_|ngettext|pgettext)\({_STRING}(?:{_STRING})?")


@cache
def pieces_json() -> Json:
    """Returns the dominoes, goals, characters and set-ups. Their texts are in English, and the page translates them."""
    quests = {
        quest.key: {"terrain": quest.terrain and quest.terrain.name.lower(), "warning": None}
        for quest in QUESTS.values()
    }
    bonuses = {bonus.key: {"terrain": None, "warning": bonus.warning} for bonus in BONUSES}
    goals: tuple[Goal, ...] = (*QUESTS.values(), *BONUSES)
    return {
        "protocol": PROTOCOL,
        "longestName": min(MAX_NAME, limits.NAME_LENGTH),
        "colours": COLOURS,
        "dominoes": {number: _domino(domino) for number, domino in ALL_DOMINOES.items()},
        "goals": {
            goal.key: {"name": goal.name, "rule": goal.rule, "points": goal.points, "picture": picture_of(goal)}
            | (quests | bonuses)[goal.key]
            for goal in goals
        },
        "bonuses": list(bonuses),
        "faces": [{"key": each.key, "name": each.name} for each in CHARACTERS[HUMAN]],
        "opponents": {kind: characters[0].key for kind, characters in CHARACTERS.items() if kind != HUMAN},
        "women": [each.key for characters in CHARACTERS.values() for each in characters if each.is_female],
        "setups": [
            {"players": players, "size": size, "row": row, "giants": (players, size, row) in GIANT_SETUPS}
            for players, size, row in (*SETUPS, *GIANT_SETUPS)
        ],
    }


def _domino(domino: Domino) -> Json:
    halves = [{"terrain": face.terrain.name.lower(), "crowns": face.crowns} for face in (domino.a, domino.b)]
    return {"label": domino.label, "halves": halves, "mark": domino.mark and domino.mark.value}


def marked_texts(scripts: Iterable[str]) -> Iterator[tuple[str, str, str]]:
    """Yields the name and the one or two strings of each call to `_`, `ngettext` or `pgettext` in JavaScript."""
    for script in scripts:
        yield from _MARKED.findall(script)


def texts_json(language: str, scripts: Iterable[str]) -> Json:
    """Returns the translations of the texts in the page's scripts and in `pieces_json`, and no others.

    The page may not run a translation's formula for plurals, so `formOf` lists the form that each count takes.
    """
    translation, marked, pieces = i18n.translations(language), sorted(set(marked_texts(scripts))), pieces_json()
    plain = [text for call, text, _ in marked if call == "_"] + [face["name"] for face in pieces["faces"]]
    plain += [goal[key] for goal in pieces["goals"].values() for key in ("name", "rule", "warning") if goal[key]]
    texts = {text: translation.gettext(text) for text in plain}
    texts |= {f"{kind}|{text}": translation.pgettext(kind, text) for call, kind, text in marked if call == "pgettext"}
    counted = [(one, many) for call, one, many in marked if call == "ngettext"]
    by_count = [tuple(translation.ngettext(one, many, count) for one, many in counted) for count in range(COUNTS)]
    forms = list(dict.fromkeys(by_count))
    return {
        "texts": {key: text for key, text in texts.items() if text != key},
        "plurals": {one: [form[index] for form in forms] for index, (one, _) in enumerate(counted)},
        "formOf": list(map(forms.index, by_count)),
    }
