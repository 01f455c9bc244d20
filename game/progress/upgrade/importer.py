"""Turns the progress files of versions 1.0 and 2.0 into facts.

The old files are removed only once all the facts are on the disk. An import that is interrupted is simply run again.
"""

import datetime
from collections.abc import Iterator
from contextlib import suppress

from game.coach.analysis.variation_store import VARIATION, variation_key
from game.progress.campaign.star_store import ChallengeResult
from game.progress.daily.daily_store import StoredAttempt, StoredPar
from game.progress.lesson_store import TIP, TUTORIAL
from game.progress.profiles.profile_store import IMPORTED, ProfileStore, profile_facts
from game.progress.puzzle_store import ENDING, PRACTICE
from game.progress.trophies.trophy_store import trophy_fact
from game.progress.upgrade.identify import OldIdentities
from game.progress.upgrade.old_files import OldFiles, OldProgress
from game.rules import Player, Unreadable
from game.rules.game_kind import Owner, owner_of_file
from game.rules.json_fields import optional, parse_json, required
from game.rules.record import parse_player, with_our_keys
from game.storage.data_folder import home
from game.storage.fact_store import Fact, FactStore
from game.storage.files import read_bytes
from game.storage.games.game_store import GameStore


def import_old_progress(files: OldFiles, facts: FactStore, game_store: GameStore, profiles: ProfileStore) -> None:
    """Adds everything in the old files to the facts, and then removes those files."""
    old, known = files.read(), profiles.stored()
    games = _games(game_store)
    if not game_store.folder.is_readable:  # Without the games, it cannot tell whose the progress is.
        return
    identities = OldIdentities(old, games, known, game_store.claims())
    household = identities.household
    usual = (old.usual and identities.owner_of(old.usual)) or identities.first_person
    if not usual and (old.endings or old.tutorial_moves or old.tips or old.daily):
        household = household.with_profile(profile := household.profile_of(old.usual or Player("")))
        usual = profile.id
    found = [*profile_facts(known, household, IMPORTED), *identities.claims, *_progress(old, identities, usual or "")]
    if facts.add(found):
        files.remove()


def _progress(old: OldProgress, identities: OldIdentities, usual: str) -> Iterator[Fact]:
    for profile, game, values in old.stars:
        yield ChallengeResult(game=game, **values).as_fact(identities.owner(profile, game) or usual, 0)
    for profile, game, values in old.trophies:
        yield trophy_fact(identities.owner(profile, game) or usual, game=game, **values)
    yield from _daily_facts(old, identities, usual)
    yield from (StoredPar(total, moves).as_fact(date, version) for date, version, total, moves in old.pars)
    yield from (Fact(ENDING, usual, key, True) for key in old.endings)
    for key, streak, due in old.practice:
        yield Fact(PRACTICE, "", key, {"streak": streak, "due": str(due)})
    for rank, variation in enumerate(old.variations):
        yield Fact(VARIATION, "", variation_key(*variation), True, rank)
    yield from (Fact(TIP, usual, tip, True) for tip in old.tips)
    if old.tutorial_moves:
        yield Fact(TUTORIAL, usual, "", old.tutorial_moves)


def _daily_facts(old: OldProgress, identities: OldIdentities, usual: str) -> Iterator[Fact]:
    """A result from version 1.0 whose game is gone names nobody. It goes to whoever played the nearest other day."""
    attempts = [
        (identities.owner(profile, game), StoredAttempt(game=game or "", **values))
        for profile, game, values in old.daily
    ]
    owned: list[tuple[datetime.date, str]] = [(attempt.date, owner) for owner, attempt in attempts if owner]
    for owner, attempt in attempts:
        others = ((abs(date - attempt.date), other) for date, other in owned if date != attempt.date)
        yield attempt.as_fact(owner or min(others, default=(None, usual))[1], is_imported=True)


def _games(game_store: GameStore) -> list[tuple[str, list[Player]]]:
    """Returns the id and players of each of the household's games, latest first, and of its network games in progress.

    It reads the files directly, which is far quicker than building the index.
    """
    found = []
    for id, _stamp in game_store.folder.stamps():
        with suppress(OSError, Unreadable):
            data = with_our_keys(parse_json(read_bytes(game_store.folder.path(id))))
            if owner_of_file(id, optional(data, "id", str)) is Owner.HOUSEHOLD:
                # Daily games come last, because version 1.0 made everyone play those in red.
                found.append((not data.get("daily"), optional(data, "started", str) or "", id, _players(data)))
    for path in (home() / "tickets").glob("*.ticket"):
        with suppress(OSError, Unreadable):
            data = required(with_our_keys(parse_json(read_bytes(path))), "game", dict)
            found.append((True, optional(data, "started", str) or "", required(data, "id", str), _players(data)))
    return [(id, players) for *_order, id, players in sorted(found, key=lambda game: game[:3], reverse=True)]


def _players(data: dict[str, object]) -> list[Player]:
    return [
        parse_player(entry, seat, may_be_matched=False) for seat, entry in enumerate(required(data, "players", list))
    ]
