"""The player's choices, remembered between runs."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from pathlib import Path
from typing import Any

from game.i18n import N_
from game.play.setup import DEFAULT_SETUP, Setup, person_of
from game.rules import Player
from game.rules.errors import TooNew, Unreadable, WrongEncoding
from game.rules.fields import between, expect, one_of, optional, required, respelt
from game.rules.notation import parse_rules, rules_json
from game.rules.record import parse_player, player_json
from game.storage import writer
from game.storage.files import damaged_folder, keep_aside, read_versioned, write_json
from game.storage.home import home
from game.storage.log import log_message
from game.storage.notices import Notices, cause_of

FORMAT = "kingdomino-settings"
VERSION = 1
MOTIONS = ("normal", "fast", "none")
MAX_WINDOW = 16384
LONGEST_CLOCK = 24 * 3600

DAMAGED = N_("The settings file was damaged ({cause}), so some settings were reset. It has been kept in {folder}.")
UNREADABLE = N_("The settings cannot be read ({cause}). The file is left as it is, and changes are not kept.")


@dataclass
class _File:
    """What saving needs to know of the file that was loaded."""

    notices: Notices = field(default_factory=Notices)
    data: dict[str, Any] = field(default_factory=dict)
    ours: bool = True  # False for a file that we must not overwrite.

    def write(self, path: Path, data: dict[str, Any]) -> None:
        try:
            write_json(path, data)
        except OSError as error:
            self.data = data | {"version": None}  # Unlike any settings, so the next save tries again.
            self.notices.cannot_save(error)


@dataclass
class Settings:
    language: str | None = None  # None follows the system.
    volume: int = 70
    music_volume: int = 40
    muted: bool = False
    motion: str = "normal"
    large_text: bool = False
    fullscreen: bool = False
    maximised: bool = False
    window: tuple[int, int] | None = None
    last_setup: Setup = DEFAULT_SETUP
    last_player: Player | None = None
    tutorial_offered: bool = False
    tutorial_moves: str = ""  # Those of a tutorial that was left, with ";" between them.
    lessons_seen: str = ""  # What the table has taught of giants and quests, with ";" between them.
    server: str = ""  # The URL that `kingdomino serve` gave.
    hosts_on_server: bool = False
    turn_clock: int = 0  # Seconds for a move at a table with friends; 0 for no clock.
    auto_moves: bool = True
    pencil: bool = True
    confirm_placement: bool = False
    auto_turn: bool = True
    region_tips: bool = True
    fit_preview: bool = True
    bonus_warnings: bool = True
    mark_holes: bool = True
    unseen_panel: bool = True
    mark_last_move: bool = True
    enlarge_rivals: bool = True
    live_scores: bool = True
    legal_spots: bool = True

    def __post_init__(self) -> None:
        self._file = _File()

    @property
    def player(self) -> Player:
        """Who is likely to be at the screen: whoever last played, or was chosen."""
        return self.last_player or person_of(self.last_setup)

    def remember(self, player: Player) -> None:
        self.last_player = player
        self.save()

    @classmethod
    def load(cls, notices: Notices) -> "Settings":
        """Never fails: whatever cannot be read takes its default, and the player is told."""
        settings = cls()
        file = settings._file = _File(notices)
        try:
            file.data = read_versioned(_path(), FORMAT, VERSION, _names())
            settings._take(file.data)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (TooNew, WrongEncoding, OSError) as error:
            file.ours = False
            notices.tell(UNREADABLE, cause=cause_of(error))
        except Unreadable as error:
            log_message(f"{_path()}: {error}")
            file.ours = keep_aside(_path()) is not None
            notices.tell(DAMAGED if file.ours else UNREADABLE, folder=damaged_folder(), cause=cause_of(error))
            settings.save()
        return settings

    def save(self) -> None:
        """Returns at once, and never fails."""
        file = self._file
        data = {"format": FORMAT, "version": VERSION} | file.data | {name: getattr(self, name) for name in _names()}
        data |= {"version": VERSION, "window": self.window and list(self.window)}
        data["last_setup"] = _setup_json(self.last_setup)
        data["last_player"] = self.last_player and player_json(self.last_player)
        if file.ours and data != file.data:
            file.data = data
            writer.later(partial(file.write, _path(), data))

    def _take(self, data: dict[str, Any]) -> None:
        """Takes every good value, and then raises the first fault, if there was one."""
        faults = []
        for name in _names():
            if data.get(name) is not None:
                try:
                    setattr(self, name, _READERS.get(name, _switch)(data[name], name))
                except Unreadable as fault:
                    faults.append(fault)
        if faults:
            raise faults[0]


def _path() -> Path:
    return home() / "settings.conf"


def _names() -> list[str]:
    return [setting.name for setting in fields(Settings)]


def _switch(value: object, name: str) -> bool:
    return expect(value, bool, name)


def _window(value: object, name: str) -> tuple[int, int] | None:
    """A size that no window can have is no loss, so it is simply forgotten."""
    sides = [expect(side, int, name) for side in expect(value, list, name)]
    return (sides[0], sides[1]) if len(sides) == 2 and all(0 < side <= MAX_WINDOW for side in sides) else None


def _setup(value: object, name: str) -> Setup:
    data = respelt(expect(value, dict, name), ("players", "rules", "dynasty", "draws_quests"))
    players = tuple(parse_player(entry, seat) for seat, entry in enumerate(required(data, "players", list)))
    first = optional(data, "first", int)
    rules, dynasty = parse_rules(data.get("rules"), len(players)), bool(optional(data, "dynasty", bool))
    draws_quests = bool(optional(data, "draws_quests", bool))
    return Setup(players, rules, dynasty, first if first in range(len(players)) else None, draws_quests)


def _person(value: object, name: str) -> Player | None:
    player = parse_player(expect(value, dict, name), 0)
    return player if player.is_here else None


def _setup_json(setup: Setup) -> dict[str, Any]:
    players = [player_json(player) for player in setup.players]
    rules = rules_json(setup.rules)
    data = {"players": players, "rules": rules, "dynasty": setup.dynasty, "first": setup.first}
    # With that key in the rules, version 1.0 leaves the file alone, and does not write it again without the quests.
    return data | {"rules": {"quests": []} | rules, "draws_quests": True} if setup.draws_quests else data


_READERS: dict[str, Callable[[object, str], object]] = {
    "language": lambda value, name: expect(value, str, name).strip().lower() or None,
    "volume": lambda value, name: between(expect(value, int, name), 0, 100, name),
    "music_volume": lambda value, name: between(expect(value, int, name), 0, 100, name),
    "tutorial_moves": lambda value, name: expect(value, str, name),
    "lessons_seen": lambda value, name: expect(value, str, name),
    "server": lambda value, name: expect(value, str, name).strip(),
    "turn_clock": lambda value, name: between(expect(value, int, name), 0, LONGEST_CLOCK, name),
    "motion": lambda value, name: one_of(expect(value, str, name), MOTIONS, name),
    "window": _window,
    "last_setup": _setup,
    "last_player": _person,
}
