"""What kind of game a record holds, and whose game it is.

A file spreads these facts over its id, its name and several keys. Only this module knows how to put them together.
"""

import datetime
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum

_DAILY_PREFIX = "daily-"
_CHALLENGE_PREFIX = "challenge-"
_FRIEND_PREFIX = "shared-"
_CLAIMED_PREFIX = "claimed-"
_POSITION_PREFIX = "position-"


@dataclass(frozen=True, slots=True)
class OrdinaryGame:
    """A game that the players set up themselves, at one computer or over a network."""


@dataclass(frozen=True, slots=True)
class DailyGame:
    """An attempt at the daily deal, a game whose shuffle is the same for everyone on a given date."""

    date: datetime.date
    started_here: bool  # False for a game that was imported from a file, which never enters the calendar.


@dataclass(frozen=True, slots=True)
class ChallengeGame:
    """An attempt at a challenge, which is one of the prepared games of the single-player campaign."""

    key: str
    started_here: bool  # False for a game that was imported from a file, which earns no stars.


@dataclass(frozen=True, slots=True)
class FollowedGame:
    """A game that is played with physical dominoes and entered into the program move by move.

    The order of its undealt dominoes is unknown, so the stored deck lists them in an arbitrary order.
    """


GameKind = OrdinaryGame | DailyGame | ChallengeGame | FollowedGame


class Owner(Enum):
    """Whether a game was played by the people at this computer, or is a friend's game that is only kept here."""

    HOUSEHOLD = "household"
    FRIEND = "friend"


def parse_kind(id: str | None, daily: str | None, challenge: str | None, *, dealt_by_hand: bool) -> GameKind:
    """Returns a saved game's kind: a campaign challenge, a daily game, one played with physical dominoes, or ordinary.

    `challenge` is the challenge's key, and `daily` is the daily game's date, which is ignored if it is invalid.
    """
    if challenge:
        return ChallengeGame(challenge, is_challenge_id(id or ""))
    if daily:
        with suppress(ValueError):
            return DailyGame(datetime.date.fromisoformat(daily), (id or "").startswith(_DAILY_PREFIX))
    return FollowedGame() if dealt_by_hand else OrdinaryGame()


def owner_of_id(id: str | None) -> Owner:
    """Returns whether a game was played at this computer or imported from a friend, judged by its id's prefix.

    For a file, use `owner_of_file`, which also checks the file's name.
    """
    return Owner.FRIEND if (id or "").startswith(_FRIEND_PREFIX) else Owner.HOUSEHOLD


def owner_of_file(file_id: str, id_inside: str | None) -> Owner:
    """Returns whether a saved game was played at this computer or came from a friend.

    `file_id` is the file's name and `id_inside` is the id stored in it. The program names files by their ids, so a file
    with another name was copied in.
    """
    return owner_of_id(file_id) if is_copy_of(file_id, id_inside) else Owner.FRIEND


def is_copy_of(file_id: str | None, game_id: str | None) -> bool:
    """Whether a file's name contains a game's id, as do its own file and copies made by a cloud drive or the user."""
    return bool(game_id and game_id in (file_id or ""))


def is_challenge_id(id: str) -> bool:
    """Whether a game's id marks a campaign challenge started on this computer, which avoids opening its file."""
    return id.startswith(_CHALLENGE_PREFIX)


def daily_id(id: str | None) -> str:
    """Returns a new game's id with the prefix that marks the shared game of the day, started on this computer."""
    return f"{_DAILY_PREFIX}{id}"


def challenge_id(id: str | None) -> str:
    """Returns a new game's id with the prefix that marks a challenge started on this computer."""
    return f"{_CHALLENGE_PREFIX}{id}"


def claimed_id(id: str | None) -> str:
    """Returns a game's id with the prefix that marks a finished game from a file, which now counts for someone here."""
    return f"{_CLAIMED_PREFIX}{id}"


def is_claimed_id(id: str | None) -> bool:
    return (id or "").startswith(_CLAIMED_PREFIX)


def position_id(id: str | None) -> str:
    """Returns a new game's id with the prefix that marks a saved position, which is only ever played on as a copy."""
    return f"{_POSITION_PREFIX}{id}"


def is_position_id(id: str | None) -> bool:
    return (id or "").startswith(_POSITION_PREFIX)


def friend_id(id: str | None) -> str:
    """Returns a game's id with the prefix that marks a friend's finished game."""
    return f"{_FRIEND_PREFIX}{id}"
