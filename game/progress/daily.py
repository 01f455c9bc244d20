"""The daily deal: the date alone decides it, and a ledger remembers each person's first try at it."""

import datetime
import hashlib
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game import __version__, ai
from game.i18n import N_, _, ngettext
from game.play.characters import in_character
from game.play.dynasty import totals_of
from game.play.names import COLOURS
from game.play.setup import Setup, new_record
from game.rules import DealCode, Game, IllegalMove, Move, Player, Record, Rules, Unreadable
from game.rules.deal import SEED_BITS
from game.rules.errors import TooNew
from game.rules.fields import expect, optional, respelt
from game.rules.notation import parse_move
from game.storage.files import damaged_folder, keep_aside, read_versioned, write_json
from game.storage.home import home
from game.storage.notices import Notices
from game.storage.summary import GameSummary

FORMAT = "kingdomino-daily"
VERSION = 1
SEAT = 0

DAMAGED = N_("The result of a daily deal was damaged. It has been kept in {folder}.")

# Monday first. Every version must give a date the same game, so change nothing here.
_WEEK = (
    ("squire",),
    ("squire", "knight"),
    ("squire", "knight", "knight"),
    ("knight",),
    ("knight", "duke"),
    ("squire", "knight", "duke"),
    ("duke",),
)
_TRY = "daily-"  # Starts the id of a try made here; a friend's daily game gets an ordinary id as it comes in.
_TRY_KINDS: dict[str, type] = {"game": str, "total": int, "rank": int, "assisted": bool, "profile": str}
_KINDS = _TRY_KINDS | {"par": int, "par_version": str, "others": list}

_ledger_lock = threading.Lock()


@dataclass(frozen=True, slots=True)
class DailyStatus:
    date: datetime.date
    game_id: str | None = None  # The first try, once begun. Its game may have been deleted since.
    total: int | None = None  # Once it is finished.
    rank: int | None = None
    assisted: bool = False
    par: int | None = None  # What Monarch scores from the same seat, once `find_par` has run.
    profile: str | None = field(default=None, compare=False)  # Before any merge. Version 1.0 noted none.

    @property
    def players(self) -> int:
        return len(_WEEK[self.date.weekday()]) + 1


def daily_record(date: datetime.date, person: Player) -> Record:
    """A new try at the day's deal."""
    own = person.colour if person.colour in COLOURS else COLOURS[0]
    colours = (colour for colour in COLOURS if colour != own)
    opponents = (Player("", level, colour) for level, colour in zip(_WEEK[date.weekday()], colours, strict=False))
    players = (Player(person.name, colour=own, character=person.character, profile=person.profile), *opponents)
    rules = Rules(len(players), row=Rules.usual_row(len(players)))
    digest = hashlib.sha256(f"kingdomino daily {date.isoformat()}".encode()).digest()
    record = new_record(Setup(players, rules), DealCode(rules, int.from_bytes(digest[:4]) >> 32 - SEED_BITS))
    return replace(record, id=f"{_TRY}{record.id}", daily=date.isoformat())


def date_of(record: Record | GameSummary) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(record.daily or "")
    except ValueError:
        return None


def daily_status(date: datetime.date) -> DailyStatus:
    """The first try in the house, as far as it has reached the disk; `Library.flush` waits for that."""
    return first_tries(date)[0]


def first_tries(date: datetime.date) -> list[DailyStatus]:
    """Each person's, in the order of their beginning. On a day with none there is one, with no game."""
    try:
        page = _read(date)
    except (OSError, Unreadable):
        page = {}
    par = page.get("par") if page.get("par_version") == __version__ else None
    return [
        DailyStatus(
            date,
            each.get("game"),
            each.get("total"),
            each.get("rank"),
            bool(each.get("assisted")),
            par,
            each.get("profile"),
        )
        for each in (page, *page.get("others", ()))
    ]


def days_entered() -> list[datetime.date]:
    found = []
    with suppress(OSError):
        for path in (home() / "daily").glob("*.day"):
            with suppress(ValueError):
                found.append(datetime.date.fromisoformat(path.stem))
    return sorted(found)


def status_of(record: Record) -> DailyStatus | None:
    """This very try, whether or not it is the first; None if it is no daily game."""
    from game.progress.profiles import id_in  # The menu opens sooner without it.

    if (date := date_of(record)) is None:
        return None
    status = DailyStatus(date, record.id, assisted=record.assisted, profile=id_in(record.players[SEAT]))
    if not record.game.is_over:
        return status
    return replace(status, total=totals_of(record)[SEAT], rank=record.game.position.ranks[SEAT])


def is_later_try(record: Record) -> bool:
    date = date_of(record)
    return date is not None and is_try(record) and daily_status(date).game_id not in (None, record.id)


def enter(record: Record, notices: Notices) -> None:
    """Writes a person's first try into the ledger, where it outlasts its game. Raises OSError."""
    if is_try(record) and (status := status_of(record)):
        enter_status(status, notices)


def enter_status(status: DailyStatus, notices: Notices) -> None:
    """The first try in the house stands on the page itself, where version 1.0 looks for it. Raises OSError."""
    entry = dict(
        zip(_TRY_KINDS, (status.game_id, status.total, status.rank, status.assisted, status.profile), strict=True)
    )
    with _ledger_lock:
        if (page := _page_to_write(status.date, notices)) is None:
            return
        others = page.get("others", [])
        if page.get("game") in (None, status.game_id):
            _write(status.date, page, entry)
        elif any(each.get("game") == status.game_id for each in others):
            renewed = [each | entry if each.get("game") == status.game_id else each for each in others]
            _write(status.date, page, {"others": renewed})
        elif all(each.get("profile") != status.profile for each in (page, *others)):
            _write(status.date, page, {"others": [*others, entry]})


def find_par(date: datetime.date, stop: ai.Stop | None = None) -> int:
    """Monarch plays the day's game, which takes seconds: call this off the window's thread. Raises ai.Stopped."""
    if (par := daily_status(date).par) is not None:
        return par
    return monarchs_record(date, stop).game.position.scores[SEAT].total


def monarchs_record(date: datetime.date, stop: ai.Stop | None = None) -> Record:
    """The game behind the par, which is played now unless it was kept. It has no id, so it is never saved."""
    from game.coach.par import BEST, monarchs_game  # The menu opens sooner without the coach.

    start = daily_record(date, Player(""))
    if (game := _kept_game(date, start.game)) is None:
        game = monarchs_game(start, SEAT, stop)
        keep_par(date, game.position.scores[SEAT].total, game.moves)
    players = in_character((Player("", BEST, COLOURS[SEAT]), *start.players[1:]))
    return replace(start, game=game, players=players, id=None, daily=None)


def _kept_game(date: datetime.date, start: Game) -> Game | None:
    with suppress(OSError, Unreadable, IllegalMove):
        page = _read(date)
        game = start.play_all(map(parse_move, optional(page, "par_moves", list) or ()))
        if game.is_over and page.get("par_version") == __version__:
            return game
    return None


def keep_par(date: datetime.date, par: int, moves: Iterable[Move] = ()) -> None:
    with _ledger_lock, suppress(OSError, Unreadable):  # It can be worked out again.
        _write(date, _read(date), {"par": par, "par_version": __version__, "par_moves": list(map(str, moves))})


def share_text(status: DailyStatus) -> str:
    """A few lines for a chat. They give away nothing of the deal."""
    lines = [_("Kingdomino daily deal, {date}").format(date=status.date.isoformat())]
    if status.total is not None:
        result = ngettext(
            "{points} point, place {place} of {players}", "{points} points, place {place} of {players}", status.total
        )
        lines.append(result.format(points=status.total, place=status.rank, players=status.players))
    if status.par is not None:
        lines.append(_("Monarch scores {points} from the same seat").format(points=status.par))
    if status.assisted:
        lines.append(_("Played with help"))
    return "\n".join([*lines, _("Version {version}").format(version=__version__)])


def is_try(record: Record | GameSummary) -> bool:
    return (record.id or "").startswith(_TRY)


def _path(date: datetime.date) -> Path:
    return home() / "daily" / f"{date.isoformat()}.day"


def _read(date: datetime.date) -> dict[str, Any]:
    try:
        page = read_versioned(_path(date), FORMAT, VERSION, _KINDS)
    except FileNotFoundError:
        return {}
    page = _checked(page, _KINDS)
    others = [
        _checked(respelt(expect(each, dict, "others"), _TRY_KINDS), _TRY_KINDS) for each in page.get("others") or ()
    ]
    return page | {"others": others} if "others" in page else page


def _checked(data: dict[str, Any], kinds: dict[str, type]) -> dict[str, Any]:
    return data | {key: optional(data, key, kind) for key, kind in kinds.items() if key in data}


def _page_to_write(date: datetime.date, notices: Notices) -> dict[str, Any] | None:
    """None for a page that must be left alone."""
    try:
        return _read(date)
    except TooNew:
        return None
    except Unreadable:
        if keep_aside(_path(date)) is None:
            return None
        notices.tell(DAMAGED, folder=damaged_folder())
        return {}


def _write(date: datetime.date, page: dict[str, Any], changes: dict[str, Any]) -> None:
    if (changed := {"format": FORMAT, "version": VERSION} | page | changes) != page:
        write_json(_path(date), changed)
