"""The summary of a saved game that lists and statistics use, and its encoding in the index."""

import json
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from datetime import UTC, datetime
from functools import cache, lru_cache

from game.rules import Dynasty, Player, Record, Rules, scoring
from game.rules.game_kind import ChallengeGame, DailyGame, FollowedGame, GameKind, Owner, parse_kind
from game.rules.notation import kingdom_rows
from game.storage.games.kingdom_pieces import pieces_of
from game.storage.games.seat_statistics import NO_FACTS, SeatFacts, facts_of, parse_facts


@dataclass(frozen=True, slots=True)
class GameSummary:
    """The players, scores and other facts of a saved game, which lists and statistics use instead of replaying it."""

    id: str
    started: datetime  # With a time zone; `astimezone()` gives the player's own.
    players: tuple[Player, ...]
    rules: Rules
    totals: tuple[int, ...]  # As the table shows them.
    ranks: tuple[int, ...]
    finished: bool
    round: int
    assisted: bool
    kind: GameKind
    dynasty: Dynasty | None
    deal: str | None
    kingdoms: tuple[str, ...]  # Each in notation rows, with "/" between them.
    owner: Owner = Owner.HOUSEHOLD
    facts: tuple[SeatFacts, ...] = ()  # By seat. NO_FACTS unless the game is over and the seat is a local person's.
    rated: bool | None = None  # None in a game from before version 3.0.
    helped: frozenset[int] = frozenset()
    resigned: frozenset[int] = frozenset()
    is_saved: bool = True  # False for the result of a rated game that has been deleted. It has no kingdoms.
    pieces: tuple[str, ...] = ()  # What each kingdom is made of, for `with_pieces`.
    outright_winner: int | None = None  # The seat that won with five gems, whatever its points.

    @classmethod
    def of(cls, record: Record, modified: float | None = None) -> "GameSummary":
        """Summarises a record. `modified` is its file's timestamp, used if the record has no start time."""
        position, finished = record.game.position, record.is_over
        return cls(
            id=record.id or "",
            started=started_at(record.started, modified),
            players=tuple(replace(p, extra={}) for p in record.players),
            rules=position.rules,
            totals=tuple(score.total for score in position.scores)
            if record.game.is_over
            else tuple(map(position.points_so_far, range(len(record.players)))),
            ranks=record.ranks,
            finished=finished,
            round=position.round,
            assisted=record.assisted,
            kind=record.kind,
            dynasty=record.dynasty and Dynasty(record.dynasty.id, record.dynasty.game),
            deal=record.deal,
            kingdoms=tuple("/".join(kingdom_rows(kingdom)) for kingdom in position.kingdoms),
            owner=record.owner,
            facts=tuple(
                facts_of(record, seat)
                if record.game.is_over and player.is_here and seat in record.playing_people
                else NO_FACTS
                for seat, player in enumerate(record.players)
            ),
            rated=record.rated,
            helped=record.helped,
            resigned=record.resigned_seats,
            pieces=pieces_of(record.game),
            outright_winner=position.outright_winner,
        )

    @property
    def credited_totals(self) -> tuple[int, ...]:
        """The totals for margins, in which a winner by five gems leads by at least a point."""
        return scoring.credited_totals(self.totals, self.outright_winner)

    def had_help(self, seat: int) -> bool:
        return self.assisted or seat in self.helped

    def is_complete_for(self, seat: int) -> bool:
        """Whether this seat's player built their kingdom to the end, so that its score and its feats mean something."""
        return self.facts[seat] != NO_FACTS


def is_rated(game: GameSummary | Record) -> bool:
    """Whether a game was chosen to be rated. Before version 3.0, every game without help was, except a challenge."""
    return not (game.assisted or isinstance(game.kind, ChallengeGame)) if game.rated is None else game.rated


def summary_text(s: GameSummary) -> str:
    players = [
        (p.name, p.level, p.colour, p.head_start, p.character, p.profile, p.rating, p.is_elsewhere) for p in s.players
    ]
    dynasty = s.dynasty and (s.dynasty.id, s.dynasty.game)
    plain: dict[str, object] = {"finished": s.finished, "round": s.round, "deal": s.deal, "rated": s.rated}
    plain |= {"helped": sorted(s.helped), "resigned": sorted(s.resigned), "pieces": s.pieces}
    plain |= {"outright_winner": s.outright_winner}
    start, kind = s.started.isoformat(), _kind_keys(s.kind)
    facts = [None if each == NO_FACTS else each for each in s.facts]
    return json.dumps(
        [s.id, start, kind, players, _options(s.rules), s.totals, s.ranks, dynasty, s.kingdoms, facts, plain]
    )


def parse_summary(text: str, *, assisted: bool, own: bool) -> GameSummary:
    """Parses the JSON summary of a saved game that the index of games stores.

    `assisted` (played with help) and `own` (played at this computer) are passed in, because they can also depend on
    other copies of the game.
    """
    name, started, kind, players, rules, totals, ranks, dynasty, kingdoms, facts, plain = json.loads(text)
    return GameSummary(
        id=name,
        started=datetime.fromisoformat(started),
        players=tuple(_player(*player) for player in players),
        rules=_rules(*(tuple(each) if isinstance(each, list) else each for each in rules)),
        totals=tuple(totals),
        ranks=tuple(ranks),
        dynasty=dynasty and Dynasty(*dynasty),
        kingdoms=tuple(kingdoms),
        facts=tuple([parse_facts(each) if each else NO_FACTS for each in facts]),
        assisted=assisted,
        owner=Owner.HOUSEHOLD if own else Owner.FRIEND,
        kind=parse_kind(name, *kind[:2], dealt_by_hand=kind[2]),
        helped=frozenset(plain.pop("helped")),
        resigned=frozenset(plain.pop("resigned")),
        pieces=tuple(plain.pop("pieces")),
        **plain,
    )


def _kind_keys(kind: GameKind) -> tuple[str | None, str | None, bool]:
    """Encodes a game's kind as (daily game's date, challenge's key, whether physical dominoes were used)."""
    date = kind.date.isoformat() if isinstance(kind, DailyGame) else None
    return date, kind.key if isinstance(kind, ChallengeGame) else None, isinstance(kind, FollowedGame)


@lru_cache(256)
def _player(
    name: str,
    level: str,
    colour: str | None,
    head_start: int,
    character: str | None,
    profile: str | None,
    rating: int | None,
    elsewhere: bool,
) -> Player:
    return Player(name, level, colour, head_start, {}, character, profile, rating, elsewhere)


_rules = cache(Rules)
_options = cache(astuple)


def parse_moment(text: str) -> datetime | None:
    with suppress(ValueError, OverflowError, OSError):
        moment = datetime.fromisoformat(text.strip().upper())
        if 1971 <= moment.year < 3000:  # Windows can show no others in local time.
            return moment if moment.tzinfo else moment.astimezone()
    return None


def started_at(text: str | None, modified: float | None) -> datetime:
    if started := parse_moment(text or ""):
        return started
    return datetime.now(UTC) if modified is None else datetime.fromtimestamp(max(modified, 86_400 * 365), UTC)
