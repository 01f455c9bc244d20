"""The text and JSON notation: parses moves, domino halves, kingdoms and rules, and writes kingdoms and rules."""

import re
from typing import Any

from game.i18n import _
from game.rules.bonuses import BONUSES
from game.rules.dominoes import LETTERS, Face, Terrain
from game.rules.errors import TooNew, Unreadable
from game.rules.expansions import EXPANSIONS
from game.rules.gems import ALL_GEMS, Gem
from game.rules.json_fields import expect, one_of, plain_key, shown
from game.rules.kingdom import CASTLE, Kingdom
from game.rules.moves import Cover, Discard, Keep, Move, Pick, Place, Send, SetGem, Square
from game.rules.options import Rules
from game.rules.quests import QUESTS

_SQUARE = r"([-+]?[0-9]{1,3}) ?, ?([-+]?[0-9]{1,3})"
_PICK = re.compile(r"pick ([0-9]{1,3}|[a-f])")
_PLACE = re.compile(f"place {_SQUARE} {_SQUARE}")
_COVER = re.compile(f"giant {_SQUARE}")
_SEND = re.compile(f"send {_SQUARE} ([0-9]{{1,3}})")
_GEM = re.compile(f"gem ([a-z]+) {_SQUARE} ([-+]?[0-9]{{1,3}})")
_FACE = re.compile(r"[WFLGSM][0-9]\**")
_DASHES = str.maketrans("−–", "--")
_RULES: dict[str, type] = {
    "size": int,
    "row": int,
    **{bonus.key: bool for bonus in BONUSES},
    "sudden_end": bool,
    **{expansion.key: bool for expansion in EXPANSIONS},
    "quests": list,
}
# The published format leaves these keys out of a base game.
_WRITTEN_WHEN_ON = ("quests", *(expansion.key for expansion in EXPANSIONS))
RULE_KEYS = tuple(_RULES)
_RULE_KEYS = {plain_key(key): key for key in _RULES}
_QUEST_KEYS = {plain_key(key): key for key in QUESTS}


def parse_move(value: object, field: str = "move") -> Move:
    text = " ".join(expect(value, str, field).lower().translate(_DASHES).split())
    if text == "discard":
        return Discard()
    if pick := _PICK.fullmatch(text):
        return Pick(LETTERS.get(pick[1].upper()) or int(pick[1]))
    if text == "keep":
        return Keep()
    if cover := _COVER.fullmatch(text):
        return Cover(Square(int(cover[1]), int(cover[2])))
    if send := _SEND.fullmatch(text):
        return Send(Square(int(send[1]), int(send[2])), int(send[3]))
    if gem := _GEM.fullmatch(text):
        return SetGem(parse_gem(gem[1], field), Square(int(gem[2]), int(gem[3])), int(gem[4]))
    if place := _PLACE.fullmatch(text):
        ax, ay, bx, by = map(int, place.groups())
        return Place(Square(ax, ay), Square(bx, by))
    problem = _("{value} is not a move like {examples}")
    examples = '"gem blue 1,-2 3"' if text.startswith("gem") else '"pick 27", "place 1,0 2,0", "discard"'
    raise Unreadable(field, problem.format(value=shown(value), examples=examples))


def parse_gem(value: object, field: str = "gem") -> Gem:
    return Gem(one_of(expect(value, str, field), tuple(gem.value for gem in Gem), field))


def parse_pile(value: object, field: str = "gems") -> tuple[Gem, ...]:
    """Parses a list of gems. Raises Unreadable if the box could not hold them."""
    pile: list[Gem] = []
    for index, name in enumerate(expect(value, list, field)):
        gem = parse_gem(name, f"{field}[{index}]")
        if pile.count(gem) == (most := ALL_GEMS.count(gem)):
            problem = _("there are too many of {value}: the box holds only {most}")
            raise Unreadable(f"{field}[{index}]", problem.format(value=shown(gem.value), most=most))
        pile.append(gem)
    return tuple(pile)


def parse_face(value: object, field: str = "face") -> Face:
    text = expect(value, str, field).strip().upper()
    if not _FACE.fullmatch(text):
        problem = _("{value} is not a terrain letter (W, F, L, G, S, M) and its crowns, like F1")
        raise Unreadable(field, problem.format(value=shown(value)))
    if text.count("*") > int(text[1]):
        raise Unreadable(field, _("{value} has more giants than crowns").format(value=shown(value)))
    return Face(Terrain(text[0]), int(text[1]))


def parse_kingdom(value: object, size: int, field: str = "kingdom") -> Kingdom:
    rows = [expect(row, str, f"{field}[{y}]").upper().split() for y, row in enumerate(expect(value, list, field))]
    if len({len(row) for row in rows}) > 1:
        raise Unreadable(field, _("its rows must all have the same number of squares"))
    words = {(x, y): word for y, row in enumerate(rows) for x, word in enumerate(row) if word != ".."}
    castles = [spot for spot, word in words.items() if word == "CC"]
    if len(castles) != 1:
        raise Unreadable(field, _("must have exactly one castle, CC"))
    left, top = castles[0]
    land = tuple(
        (Square(x - left, y - top), parse_face(word, f"{field}[{y}]")) for (x, y), word in words.items() if word != "CC"
    )
    giants = (Square(x - left, y - top) for (x, y), word in words.items() for _giant in range(word.count("*")))
    kingdom = Kingdom(size, land, giants=tuple(sorted(giants)))
    if max(kingdom.bounds.width, kingdom.bounds.height) > size:
        raise Unreadable(field, _("does not fit in {size} by {size} squares").format(size=size))
    return kingdom


def kingdom_rows(kingdom: Kingdom) -> list[str]:
    def word(square: Square) -> str:
        return "CC" if square == CASTLE else str(kingdom.faces.get(square, "..")) + "*" * kingdom.giants.count(square)

    left, top, right, bottom = kingdom.bounds
    return [" ".join(word(Square(x, y)) for x in range(left, right + 1)) for y in range(top, bottom + 1)]


def parse_rules(value: object, players: int | None) -> Rules:
    """Parses a JSON "rules" object.

    If `players` is None, a player count that suits the options is assumed. Raises Unreadable.
    """
    given = {} if value is None else expect(value, dict, "rules")
    options: dict[str, Any] = {}
    for written, option in given.items():
        if (key := _RULE_KEYS.get(plain_key(written))) is None:
            # It may be a later version's variant, and a save that holds one is not damaged.
            problem = _(
                "{value} is not a rule. It may be a slip, or come from a newer version. The rules are: {choices}"
            )
            raise TooNew("rules", problem.format(value=shown(written), choices=", ".join(_RULES)))
        if key in options and options[key] != option:
            raise Unreadable(
                "rules", _("the key {value} is written twice, with different values").format(value=shown(key))
            )
        options[key] = expect(option, _RULES[key], f"rules.{key}")
    if players is None:
        players = 3 if options.get("row") == 3 else 2
    options.setdefault("row", Rules.usual_row(players, options.get("giants", False)))
    options["quests"] = tuple(_quest(key, f"rules.quests[{n}]") for n, key in enumerate(options.get("quests", ())))
    return Rules(players, **options)


def _quest(value: object, field: str) -> str:
    key = plain_key(expect(value, str, field))
    if key in _QUEST_KEYS:
        return _QUEST_KEYS[key]
    if key in (plain_key(bonus.key) for bonus in BONUSES):
        raise Unreadable(field, _("{value} is not listed here: it has a rule of its own").format(value=shown(value)))
    problem = _("{value} is not a quest. It may be a slip, or come from a newer version. The quests are: {choices}")
    raise TooNew(field, problem.format(value=shown(value), choices=", ".join(QUESTS)))


def rules_json(rules: Rules) -> dict[str, object]:
    options = {key: getattr(rules, key) for key in _RULES} | {"quests": list(rules.quests)}
    return {key: options[key] for key in _RULES if options[key] or key not in _WRITTEN_WHEN_ON}
