"""Writes the players' data to a zip file, and merges such a file back in. Every function waits for the disk."""

import errno
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from game import __version__
from game.coach.analysis.variation_store import VARIATION
from game.i18n import _
from game.play.player_names import NAMELESS, display_name
from game.player_data import PlayerData
from game.progress.profiles.household import Household
from game.progress.profiles.profile_store import DELETED, PROFILE
from game.rules import Record, Unreadable
from game.rules.json_fields import MAX_BYTES, expect, optional, parse_json, shown
from game.services.deleting_players import apply_deletions
from game.storage import fact_store, file_search, settings
from game.storage.data_folder import documents, home
from game.storage.fact_store import Fact
from game.storage.files import read_bytes, write_atomically, write_new
from game.storage.games.game_folder import is_file_name
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress
from game.storage.json_file import JsonFile

MANIFEST = "kingdomino-backup.json"
FORMAT, VERSION = "kingdomino-backup", 1
MOST_MEGABYTES = 500  # When unpacked. That is enough for about 20,000 reviewed games.
MOST_FILES = 100_000

_UNSAFE_PATH = re.compile(r"^/|\\|^\w:|(^|/)\.\.(/|$)|\x00")
_SYSTEM_FILE = re.compile(r"(^|/)(\.|__MACOSX/)")  # A Mac adds these to a folder that it packs.


@dataclass
class Backup:
    """The contents of a backup file, which have been checked."""

    facts: list[Fact] = field(default_factory=list)
    games: dict[str, bytes] = field(default_factory=dict)  # By id.
    others: dict[str, bytes] = field(default_factory=dict)  # By path: the reviews and the settings.


@dataclass(frozen=True)
class Restored:
    """What a restore has added."""

    games: int
    players: int
    has_progress: bool  # Whether there was any new fact, such as a star or a solved puzzle.


def backup_bytes(data: PlayerData, progress: ProgressCallback = ignore_progress) -> bytes:
    """Returns a zip file of the games, profiles, progress, reviews and settings. It holds no secret. Raises OSError."""
    data.game_store.flush()
    data.profiles.household(progress)
    apply_deletions(data, progress)
    if not data.game_store.folder.is_readable:
        raise OSError(errno.EIO, _("the saved games cannot be read"))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, raw in _files(data):
            progress(0, 1)
            archive.writestr(name, raw)
    return packed.getvalue()


def write_backup(data: PlayerData, progress: ProgressCallback = ignore_progress) -> Path:
    """Writes a new backup in the player's Documents folder, and returns its path. Raises OSError."""
    return write_new(documents(), f"{FORMAT}-{datetime.now():%Y-%m-%d-%H%M}", ".zip", backup_bytes(data, progress))


def find_backups(first: Path | None = None) -> list[tuple[Path, datetime]]:
    """Returns the backups in the usual folders, each with its time, newest first. `first` goes before them all."""
    backups = file_search.in_usual_folders(
        (".zip",), lambda path: "kingdomino" in path.name.lower() and _is_backup(path)
    )
    found = (*file_search.dated([first] if first else []), *(each for each in backups if each.path != first))
    return [(each.path, each.modified) for each in found]


def _is_backup(path: Path) -> bool:
    with suppress(OSError, zipfile.BadZipFile, ValueError), zipfile.ZipFile(path) as archive:
        return any(name.endswith(MANIFEST) for name in archive.namelist())
    return False


def _files(data: PlayerData) -> Iterator[tuple[str, bytes]]:
    yield MANIFEST, json.dumps({"format": FORMAT, "version": VERSION, "made_by": __version__}).encode()
    for name, facts in fact_store.in_files(data.facts.read_all()).items():
        yield f"facts/{name}", fact_store.FORMAT.encode(facts)
    unsaved = data.game_store.saves.unsaved()
    # A backup must not be a way to read a rated game's deck. If it is restored elsewhere, the rest is shuffled anew.
    unsaved = unsaved | {each.id or "": each.without_secrets() for each in data.game_store.rated_in_play()}
    yield from ((f"games/{id}.json", record.to_bytes()) for id, record in unsaved.items())
    for id, _stamp in list(data.game_store.folder.stamps()):
        if id not in unsaved:
            yield f"games/{id}.json", read_bytes(data.game_store.folder.path(id))
    for path in sorted((home() / "reviews").glob("*.review")):
        with suppress(OSError):  # A review can be worked out again.
            yield f"reviews/{path.name}", read_bytes(path)
    stored = JsonFile(home() / "settings.conf", settings.FORMAT, data.notices).read()
    yield "settings.conf", settings.FORMAT.encode(replace(stored, server="", hosts_on_server=False, to_import=None))


def read_backup(path: Path) -> Backup:
    """Reads and checks a whole backup, without changing anything. Raises OSError or Unreadable."""
    try:
        with zipfile.ZipFile(path) as archive:
            return _contents(archive)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, UnicodeError):
        raise Unreadable("", _("it is not a zip file, or it is damaged")) from None


def _contents(archive: zipfile.ZipFile) -> Backup:
    entries = archive.infolist()
    if len(entries) > MOST_FILES or sum(entry.file_size for entry in entries) > MOST_MEGABYTES << 20:
        problem = _("it is too large: a backup unpacks to at most {size} MB, in at most {files} files")
        raise Unreadable("", problem.format(size=MOST_MEGABYTES, files=MOST_FILES))
    if outside := next((entry for entry in entries if _UNSAFE_PATH.search(entry.orig_filename)), None):
        raise Unreadable("", _("it has a path outside the data folder, {value}").format(value=shown(outside.filename)))
    entries = [entry for entry in entries if not (entry.is_dir() or _SYSTEM_FILE.search(entry.filename))]
    # Someone who unpacks a backup and packs it again puts everything inside one more folder.
    roots = [each.filename.removesuffix(MANIFEST) for each in entries if each.filename.split("/")[-1] == MANIFEST]
    if not roots:
        raise Unreadable("", _("it is not a Kingdomino backup"))
    root, files = min(roots, key=len), {}
    for entry in entries:
        with archive.open(entry) as file:
            files[entry.filename.removeprefix(root)] = file.read(MAX_BYTES + 1)
    manifest = expect(parse_json(files[MANIFEST]), dict, MANIFEST)
    if manifest.get("format") != FORMAT:
        raise Unreadable("", _("it is not a Kingdomino backup"))
    if (optional(manifest, "version", int) or 1) > VERSION:
        raise Unreadable("", _("it comes from a newer version of the game"))
    backup = Backup()
    for name, raw in files.items():
        folder, _slash, file_name = name.partition("/")
        if folder == "facts":
            backup.facts += fact_store.FORMAT.decode(raw)
        elif folder == "games" and is_file_name(id := file_name.removesuffix(".json")):
            backup.games[id] = raw
        elif name == "settings.conf" or re.fullmatch(r"reviews/\w+\.review", name, re.ASCII):
            backup.others[name] = raw
    return backup


def deleted_players_in(data: PlayerData, backup: Backup) -> dict[str, str]:
    """Returns the name, by profile id, of each player in a backup who has since been deleted here."""
    household = data.profiles.stored()
    names = (
        fact for fact in sorted(backup.facts, key=lambda fact: fact.rank) if (fact.kind, fact.key) == (PROFILE, "name")
    )
    found = {household.aliases.get(fact.profile, fact.profile): display_name(str(fact.value)) for fact in names}
    return {id: name for id, name in found.items() if id in household.deleted}


def restore(
    data: PlayerData, backup: Backup, *, bring_back: bool, progress: ProgressCallback = ignore_progress
) -> Restored:
    """Merges a backup into the data folder, and removes nothing. Raises OSError if the disk refuses.

    Players who were deleted after the backup was made return only if `bring_back` is set.
    """
    data.game_store.flush()
    apply_deletions(data, progress)  # Otherwise a deletion that is still pending would seem to be the backup's doing.
    before = data.profiles.household(progress)
    deleted = deleted_players_in(data, backup)
    staying_deleted = before.deleted - (deleted.keys() if bring_back else set())
    known = {fact[:3]: fact for fact in data.facts.read_all()}

    def is_wanted(fact: Fact) -> bool:
        if fact.kind == DELETED and fact.value is True:  # It stops games from recreating a player who is not here.
            return fact.profile not in before and fact[:3] not in known
        is_removal = fact.kind == VARIATION and fact.value is not True
        return not is_removal and before.aliases.get(fact.profile, fact.profile) not in staying_deleted

    facts = list(filter(is_wanted, backup.facts))
    data.facts.add(facts)
    returning = [data.facts.new_fact(DELETED, id, "", False) for id in deleted if bring_back]
    if not data.facts.add(returning):
        raise OSError(errno.EIO, _("nothing can be saved for now"))
    has_progress = known != {fact[:3]: fact for fact in data.facts.read_all()}
    games, household = 0, data.profiles.stored()
    for done, (id, raw) in enumerate(backup.games.items()):
        progress(done, len(backup.games))
        games += _restore_game(data, household, id, raw)
    for name, raw in backup.others.items():
        if not (path := home() / name).exists():
            write_atomically(path, raw)
    after = data.profiles.household(progress)
    return Restored(games, sum(profile.id not in before for profile in (*after.profiles, *after.hidden)), has_progress)


def _restore_game(data: PlayerData, household: Household, id: str, raw: bytes) -> bool:
    """Adds one game, and returns whether it was new or had gone further."""
    store = data.game_store
    with suppress(Unreadable):
        if id in store.rated_results.by_id() and not Record.from_bytes(raw).is_over:
            return False  # The game has ended since the backup was made.
    with suppress(FileNotFoundError):
        if read_bytes(store.folder.path(id)) == raw:
            return False
    try:
        if household.deleted or store.folder.path(id).exists():
            record = Record.from_bytes(raw)
            players = store.claims().identified(id, record.players)
            if any(map(household.is_deleted, players)):
                if not any(player.is_here and household.owner(player) in household for player in players):
                    return False
                players = tuple(
                    replace(each, name=NAMELESS) if household.is_deleted(each) else each for each in players
                )
                raw = replace(record, players=players).to_bytes()
            return store.versions.merge(id, raw)
    except Unreadable:  # It may be a newer version's game, so it is kept as it is, unless that would replace one.
        if store.folder.path(id).exists():
            return False
    write_atomically(store.folder.path(id), raw)
    return True
