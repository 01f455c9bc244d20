"""The ways in which a game begins: new, again, taken over, next in a Dynasty, or from outside."""

import random
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from game.rules import DOMINOES, Deal, DealCode, Dynasty, Game, Player, Record, Rules, Unreadable
from game.rules.deal import SEED_BITS
from game.rules.options import DYNASTY_GAMES
from game.rules.record import HUMAN
from game.session.names import NAMELESS

OPPONENT_NAMES = ("Bran", "Ilinca", "Radu", "Sanda")

_chance = random.SystemRandom()


@dataclass(frozen=True, slots=True)
class Setup:
    players: tuple[Player, ...]
    rules: Rules
    dynasty: bool = False


DEFAULT_SETUP = Setup(
    (Player(NAMELESS, HUMAN, "red"), Player("Bran", "peasant", "blue"), Player("Ilinca", "peasant", "pink")),
    Rules(players=3, row=3),
)


def new_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{_chance.getrandbits(32):08x}"


def new_record(setup: Setup, code: DealCode | None = None) -> Record:
    """A code brings its own rules; seats are added or taken away to suit them."""
    code = code or DealCode(setup.rules, _chance.getrandbits(SEED_BITS))
    players = seated(setup.players, code.rules.players)
    return Record(
        game=Game.start(code.rules, code.deal, tuple(player.head_start for player in players)),
        players=players,
        id=new_id(),
        started=_now(),
        deal=str(code),
        ai_seed=code.seed,  # Friends who share a code meet the same opponents.
        dynasty=Dynasty(new_id(), 1) if setup.dynasty else None,
    )


def setup_of(record: Record) -> Setup:
    return Setup(record.players, record.game.rules, record.dynasty is not None)


def same_deal_again(record: Record) -> Record:
    return taken_over(record, 0)


def taken_over(record: Record, move_count: int, seat: int | None = None) -> Record:
    """A new, assisted game that goes on from a moment of this one, with a person in `seat`."""
    players = tuple(replace(p, level=HUMAN) if index == seat else p for index, p in enumerate(record.players))
    branch = replace(record, game=record.game.until(move_count), players=players, extra={})
    return replace(adopted(branch), started=_now(), assisted=True, daily=None, dynasty=None)


def has_next_in_dynasty(record: Record) -> bool:
    return record.game.is_over and record.dynasty is not None and record.dynasty.game < DYNASTY_GAMES


def next_in_dynasty(record: Record) -> Record:
    """The next game carries the totals so far, so it needs no other file."""
    if record.dynasty is None or not has_next_in_dynasty(record):
        raise ValueError("only a finished game 1 or 2 of a Dynasty has a next game")
    earlier = [list(totals) for totals in carried_totals(record)] + [list(totals_of(record))]
    dynasty = Dynasty(record.dynasty.id, record.dynasty.game + 1, {**record.dynasty.extra, "earlier": earlier})
    return replace(new_record(setup_of(record)), dynasty=dynasty)


def totals_of(record: Record) -> tuple[int, ...]:
    return tuple(score.total for score in record.game.position.scores)


def carried_totals(record: Record) -> list[tuple[int, ...]]:
    """The totals of the games just before this one in its Dynasty, as far as the record holds them."""
    if record.dynasty is None:
        return []
    earlier = record.dynasty.extra.get("earlier")
    if not isinstance(earlier, list) or len(earlier) >= record.dynasty.game:
        return []
    shape = [int] * len(record.players)
    if not all(isinstance(totals, list) and list(map(type, totals)) == shape for totals in earlier):
        return []
    return [tuple(totals) for totals in earlier]


def adopted(record: Record) -> Record:
    """A record from outside, as a game of our own that can be played to its end."""
    return replace(playable(record), id=new_id(), started=record.started or _now())


def playable(record: Record) -> Record:
    """With all 48 dominoes, and with a deal code only if that is true."""
    game, code = record.game, code_of(record)
    if missing := [number for number in DOMINOES if number not in game.deal.deck]:
        _chance.shuffle(missing)
        game = replace(game, deal=code.deal if code else Deal((*game.deal.deck, *missing), game.deal.opening))
    return replace(record, game=game, deal=str(code) if code else None)


def code_of(record: Record) -> DealCode | None:
    """The record's deal code, if it really names this game's rules and deal."""
    with suppress(Unreadable):
        code, deal = DealCode.parse(record.deal or ""), record.game.deal
        named = code.deal
        if code.rules == record.game.rules and Deal(named.deck[: len(deal.deck)], named.opening) == deal:
            return code
    return None


def seated(players: tuple[Player, ...], seats: int) -> tuple[Player, ...]:
    """So many players: opponents join, or leave before any person does."""
    level = next((player.level for player in reversed(players) if not player.is_human), "peasant")
    taken = {player.name for player in players}
    everyone = (*players, *(Player(name, level) for name in OPPONENT_NAMES if name not in taken))
    staying = sorted(range(len(everyone)), key=lambda seat: not everyone[seat].is_human)[:seats]
    return tuple(everyone[seat] for seat in sorted(staying))


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="milliseconds")
