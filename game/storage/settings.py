"""The player's settings, and how they are loaded and saved."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import partial
from typing import Any

from game.i18n import N_
from game.play.setup.new_game import DEFAULT_SETUP, Setup, person_of
from game.rules import Player
from game.rules.errors import TooNew, Unreadable
from game.rules.json_fields import between, expect, normalise_keys, one_of, optional, required
from game.rules.notation import parse_rules, rules_json
from game.rules.record import parse_player, player_json
from game.storage import writer_thread
from game.storage.data_folder import home
from game.storage.json_file import FileFormat, Json, JsonFile, PartlyReadable
from game.storage.user_notices import Notices

MOTIONS = ("normal", "fast", "none")
MAX_WINDOW = 16384
LONGEST_CLOCK = 24 * 3600
AIDS = (  # The names of the settings that switch help at the table on and off.
    *("auto_moves", "pencil", "confirm_placement", "auto_turn", "region_tips", "fit_preview", "bonus_warnings"),
    *("mark_holes", "unseen_panel", "mark_last_move", "enlarge_rivals", "live_scores", "legal_spots"),
)

DAMAGED = N_("The settings file was damaged ({cause}), so some settings were reset. It has been kept in {folder}.")


@dataclass
class Settings:
    """The player's preferences, and other small things that are remembered between runs, such as the last set-up."""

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
    earlier_setup: Setup | None = None  # The latest set-up that had other people than `last_setup`.
    last_player: Player | None = None
    tutorial_offered: bool = False  # The welcome screen has been answered or skipped.
    welcome_postponed: bool = False  # A game's file was opened in its place, so it is still due.
    told_of_weaker_opponents: bool = False  # The player knows that the kernel is not compiled.
    server: str = ""  # The URL that `kingdomino serve` gave. It holds a key, so it is stored in a private file.
    hosts_on_server: bool = False
    forwards_port: bool = False  # A table on this computer asks the router to let in friends from other homes.
    turn_clock: int = 0  # Seconds for a move at a table with friends; 0 for no clock.
    checks_tables: bool = True  # Hosted tables are served in the background, and the others asked whose turn it is.
    # What an older version kept here and now belongs to a profile. None once its progress has been imported.
    to_import: dict[str, object] | None = None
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
    custom_aids: tuple[str, ...] | None = None  # The aids of the player's own mix, kept while a preset is in use.

    def __post_init__(self) -> None:
        self._file: JsonFile[Settings] | None = None  # Only settings that were loaded are saved.
        self._secret_file: JsonFile[str] | None = None
        self._saved: dict[str, Any] = {}

    @property
    def player(self) -> Player:
        """The person who is probably at this computer: whoever last played or was last selected."""
        return self.last_player or person_of(self.last_setup)

    def remember(self, player: Player) -> None:
        self.last_player = player
        self.save()

    @classmethod
    def load(cls, notices: Notices) -> "Settings":
        """Reads the settings file. A setting that cannot be read takes its default, and the player is told."""
        file = JsonFile(home() / "settings.conf", FORMAT, notices)
        settings = replace(file.read())
        secret_file = JsonFile(home() / "secrets.conf", SECRETS_FORMAT, notices)
        if settings.server:  # Version 2.0 kept it among the settings.
            writer_thread.later(partial(move_server_key, notices))
        settings.server = settings.server or secret_file.read()
        settings._file, settings._secret_file, settings._saved = file, secret_file, _values(settings)
        return settings

    def save(self) -> None:
        """Saves the settings that have changed. This returns at once, and never fails."""
        before, self._saved = self._saved, _values(self)
        changed = {name: value for name, value in self._saved.items() if value != before.get(name)}
        if self._secret_file and (server := changed.pop("server", None)) is not None:
            self._secret_file.update_later(lambda _stored: server)
        if self._file and changed:
            self._file.update_later(lambda stored: replace(stored, **changed))


def move_server_key(notices: Notices) -> None:
    """Moves a server's URL out of the settings file, which anyone can read, into the private file."""
    file = JsonFile(home() / "settings.conf", FORMAT, notices)
    secret_file = JsonFile(home() / "secrets.conf", SECRETS_FORMAT, notices)
    if server := file.read().server:
        with suppress(OSError):  # It then stays where it is until the next start.
            secret_file.write(server)
            file.update(lambda stored: replace(stored, server=""))


def _names() -> list[str]:
    return [setting.name for setting in fields(Settings)]


def _values(settings: Settings) -> dict[str, Any]:
    return {name: getattr(settings, name) for name in _names()}


def _parse(data: Json) -> Settings:
    """Parses the settings. If any value is invalid, raises PartlyReadable with all the valid ones kept."""
    settings, faults = Settings(), []
    for name in _names():
        if data.get(name) is not None:
            try:
                setattr(settings, name, _READERS.get(name, _switch)(data[name], name))
            except Unreadable as fault:
                faults.append(fault)
    if faults:
        newer = (fault for fault in faults if isinstance(fault, TooNew))
        raise PartlyReadable(next(newer, faults[0]), settings)
    return settings


def _dump(settings: Settings) -> Json:
    return _values(settings) | {
        "window": settings.window and list(settings.window),
        "custom_aids": None if settings.custom_aids is None else list(settings.custom_aids),
        "last_setup": _setup_json(settings.last_setup),
        "earlier_setup": settings.earlier_setup and _setup_json(settings.earlier_setup),
        "last_player": settings.last_player and player_json(settings.last_player),
    }


def _to_version_2(data: Json) -> Json:
    rest = normalise_keys(data, moved := ("tutorial_moves", "lessons_seen"))
    to_import = {key: rest.pop(key) for key in moved if key in rest}
    return rest | {"to_import": to_import}


def _switch(value: object, name: str) -> bool:
    return expect(value, bool, name)


def _window(value: object, name: str) -> tuple[int, int] | None:
    """Parses the saved window size. An impossible size gives None instead of an error."""
    sides = [expect(side, int, name) for side in expect(value, list, name)]
    return (sides[0], sides[1]) if len(sides) == 2 and all(0 < side <= MAX_WINDOW for side in sides) else None


def _setup(value: object, name: str) -> Setup:
    data = normalise_keys(expect(value, dict, name), ("players", "rules", "dynasty", "draws_quests", "rated"))
    players = tuple(parse_player(entry, seat) for seat, entry in enumerate(required(data, "players", list)))
    first = optional(data, "first", int)
    rules, dynasty = parse_rules(data.get("rules"), len(players)), bool(optional(data, "dynasty", bool))
    draws_quests = bool(optional(data, "draws_quests", bool))
    first, rated = first if first in range(len(players)) else None, bool(optional(data, "rated", bool))
    return Setup(players, rules, dynasty, first, draws_quests, rated)


def _person(value: object, name: str) -> Player | None:
    player = parse_player(expect(value, dict, name), 0)
    return player if player.is_here else None


def _setup_json(setup: Setup) -> dict[str, Any]:
    players = [player_json(player) for player in setup.players]
    rules = rules_json(setup.rules)
    data = {"players": players, "rules": rules, "dynasty": setup.dynasty, "first": setup.first}
    return data | {key: True for key, on in (("draws_quests", setup.draws_quests), ("rated", setup.rated)) if on}


_READERS: dict[str, Callable[[object, str], object]] = {
    "language": lambda value, name: expect(value, str, name).strip().lower() or None,
    "volume": lambda value, name: between(expect(value, int, name), 0, 100, name),
    "music_volume": lambda value, name: between(expect(value, int, name), 0, 100, name),
    "server": lambda value, name: expect(value, str, name).strip(),
    "turn_clock": lambda value, name: between(expect(value, int, name), 0, LONGEST_CLOCK, name),
    "motion": lambda value, name: one_of(expect(value, str, name), MOTIONS, name),
    "window": _window,
    "to_import": lambda value, name: expect(value, dict, name),
    "custom_aids": lambda value, name: tuple(expect(aid, str, name) for aid in expect(value, list, name)),
    "last_setup": _setup,
    "earlier_setup": _setup,
    "last_player": _person,
}


FORMAT = FileFormat(
    "kingdomino-settings",
    _parse,
    _dump,
    keys=_names(),
    migrations=(_to_version_2,),
    damage_notice=DAMAGED,
)
SECRETS_FORMAT = FileFormat(
    "kingdomino-secrets",
    lambda data: (optional(data, "server", str) or "").strip(),
    lambda server: {"server": server},
    keys=("server",),
    private=True,
)
