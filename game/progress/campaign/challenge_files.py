"""Reads the campaign's challenges from assets/campaign, which has one TOML file for each, ordered by file name."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from game.asset_paths import ASSETS
from game.i18n import _
from game.play.characters import CHARACTERS
from game.progress.campaign.challenge import MOST_STARS, PROVINCES, Challenge, Province, Texts
from game.progress.campaign.goals import parse_goal
from game.rules import ALL_GEMS, Game, Move, Player, Record, Unreadable
from game.rules.json_fields import MAX_BYTES, expect, one_of, optional, required, shown
from game.rules.notation import parse_move
from game.rules.record import FORMAT, HUMAN, VERSION, player_json
from game.storage.files import read_bytes
from game.storage.user_notices import cause_of

FOLDER = ASSETS / "campaign"
EARLIER = "earlier"  # The folder, inside the campaign's, of the versions that were released and then replaced.

_WORDS = ("title", "story", "twist", "lesson")
_ENDINGS = ("success", "consolation")
_TABLE = ("rivals", "head_starts", "rules", "seed", "opening", "deck", "gems", "prelude")
_KEYS = (*_WORDS, *_ENDINGS, "province", "optional", "goals", *_TABLE, "proof")
_RIVALS_BY_KEY = {each.key: (level, each) for level, cast in CHARACTERS.items() if level != HUMAN for each in cast}


@dataclass(frozen=True)
class Campaign:
    """All the challenges that could be loaded, in order, with a message for each file that could not."""

    challenges: tuple[Challenge, ...]
    problems: tuple[str, ...] = ()  # One for each file that had to be left out.
    earlier: tuple[Challenge, ...] = ()  # Replaced versions, kept so that saved attempts at them still count.

    def of(self, province: Province) -> tuple[Challenge, ...]:
        return tuple(each for each in self.challenges if each.province == province)

    def required_in(self, province: Province) -> tuple[Challenge, ...]:
        """Returns the challenges of a province that its prize, and the way to the next province, depend on."""
        return tuple(each for each in self.of(province) if not each.is_optional)

    def get(self, key: str | None) -> Challenge | None:
        return next((each for each in self.challenges if each.key == key), None)

    def versions(self, key: str) -> list[Challenge]:
        """Returns the challenge with this key and then its earlier versions, or nothing if it is gone."""
        return [each for each in (*self.challenges, *self.earlier) if each.key == key] if self.get(key) else []

    def current(self, challenge: Challenge) -> Challenge:
        """Returns the version of a challenge that is on the map."""
        return self.get(challenge.key) or challenge


@cache
def load(folder: Path = FOLDER) -> Campaign:
    found: dict[str, Challenge] = {}
    earlier, problems = [], []
    for path in (*paths(folder), *paths(folder / EARLIER)):
        try:
            if path.parent != folder:
                earlier.append(read(path))
            elif (key := key_of(path)) in found:
                raise Unreadable("", _("{value} is there twice").format(value=shown(key)))
            else:
                found[key] = read(path)
        except (OSError, Unreadable) as error:
            problem = _("The challenge {file} is left out ({cause}).")
            problems.append(problem.format(file=path.name, cause=cause_of(error)))
    in_order = sorted(found.values(), key=lambda each: PROVINCES.index(each.province))
    return Campaign(tuple(in_order), tuple(problems), tuple(earlier))


def paths(folder: Path = FOLDER) -> list[Path]:
    return sorted(folder.glob("[!.]*.toml"))


def key_of(path: Path) -> str:
    """Returns a challenge's key: its file's name without the extension or the leading number.

    Leaving the number out lets a challenge be reordered without players losing its stars.
    """
    return re.sub(r"^\d+[a-z]?-", "", path.stem.lower())


def read(path: Path) -> Challenge:
    """Reads a challenge from its TOML file. Raises OSError or Unreadable."""
    return parse(key_of(path), read_toml(path))


def read_toml(path: Path) -> dict[str, Any]:
    if len(raw := read_bytes(path)) > MAX_BYTES:
        raise Unreadable("", _("it is larger than 1 MB"))
    try:
        return tomllib.loads(raw.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Unreadable("", _("it must be saved as UTF-8")) from None
    except (ValueError, RecursionError) as error:
        raise Unreadable("", _("it is not valid TOML: {cause}").format(cause=error)) from None


def parse(key: str, data: dict[str, Any]) -> Challenge:
    if unknown := next((name for name in data if name not in _KEYS), None):
        raise Unreadable(
            "", _("{value} is not one of: {choices}").format(value=shown(unknown), choices=", ".join(_KEYS))
        )
    texts, provinces = parse_texts(data), {province.key: province for province in PROVINCES}
    rivals = tuple(_rivals(data))
    game = _game(data, rivals)
    goals = tuple(parse_goal(text, game.rules, where) for where, text in _items(data, "goals"))
    if len(goals) != MOST_STARS:
        raise Unreadable("goals", _("must hold exactly {count}").format(count=MOST_STARS))
    return Challenge(
        key=key,
        province=provinces[one_of(required(data, "province", str), tuple(provinces), "province")],
        texts=texts,
        rivals=rivals,
        goals=goals,
        game=game,
        seed=optional(data, "seed", int) or 0,
        proof=_moves(data, "proof"),
        is_optional=bool(optional(data, "optional", bool)),
    )


def parse_texts(data: dict[str, Any]) -> Texts:
    def words(value: object, where: str) -> str:
        if not (text := " ".join(expect(value, str, where).split())):
            raise Unreadable(where, _("is missing"))
        return text

    title, twist, lesson = (words(required(data, key, str), key) for key in ("title", "twist", "lesson"))
    story = tuple(words(line, where) for where, line in _items(data, "story"))
    return Texts(title, story, twist, lesson, *(words(data[key], key) if key in data else None for key in _ENDINGS))


def _items(data: dict[str, Any], key: str) -> Iterator[tuple[str, Any]]:
    return ((f"{key}[{index}]", item) for index, item in enumerate(required(data, key, list)))


def _rivals(data: dict[str, Any]) -> Iterator[Player]:
    seen = set()
    for where, name in _items(data, "rivals"):
        level, character = _RIVALS_BY_KEY[one_of(expect(name, str, where), tuple(_RIVALS_BY_KEY), where)]
        if character in seen:
            raise Unreadable(where, _("{value} is there twice").format(value=shown(name)))
        seen.add(character)
        yield Player(character.name, level, character=character.key)


def _game(data: dict[str, Any], rivals: tuple[Player, ...]) -> Game:
    """Builds a campaign challenge's starting game from its TOML data. Raises Unreadable.

    It reuses the parser for saved games, which validates the data and names the faulty field in any error.
    """
    players = [player_json(player) for player in (Player(""), *rivals)]
    head_starts = optional(data, "head_starts", list) or [0] * len(players)
    if len(head_starts) != len(players):
        raise Unreadable("head_starts", _("must hold exactly {count}").format(count=len(players)))
    record = {key: data[key] for key in ("rules", "opening", "deck", "gems") if key in data} | {
        "format": FORMAT,
        "version": VERSION,
        "players": [player | {"head_start": points} for player, points in zip(players, head_starts, strict=True)],
        "moves": list(map(str, _moves(data, "prelude"))),
    }
    try:
        game = Record.from_json(record).game
    except Unreadable as error:
        raise Unreadable(error.field.replace("moves", "prelude"), error.problem) from None
    if len(game.deal.deck) < (needed := game.rules.rounds * game.rules.row):
        raise Unreadable("deck", _("must hold at least {count}").format(count=needed))
    if game.rules.treasures and len(game.deal.gems) < len(ALL_GEMS):
        raise Unreadable("gems", _("must hold exactly {count}").format(count=len(ALL_GEMS)))
    if game.is_over:
        raise Unreadable("prelude", _("leaves nothing to play"))
    return game


def _moves(data: dict[str, Any], key: str) -> tuple[Move, ...]:
    written = filter(str.strip, re.split("[;\n]", optional(data, key, str) or ""))
    return tuple(parse_move(text, f"{key}[{index}]") for index, text in enumerate(written))
