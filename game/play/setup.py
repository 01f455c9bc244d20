"""Who plays and by what rules, and the new game that this makes."""

import random
from dataclasses import dataclass
from datetime import datetime

from game.play.names import NAMELESS
from game.rules import DealCode, Dynasty, Game, Player, Record, Rules
from game.rules.deal import SEED_BITS
from game.rules.record import HUMAN

OPPONENT_NAMES = ("Bran", "Ilinca", "Radu", "Sanda")

_chance = random.SystemRandom()


@dataclass(frozen=True, slots=True)
class Setup:
    players: tuple[Player, ...]
    rules: Rules
    dynasty: bool = False
    first: int | None = None  # The seat that picks first; None leaves it to chance.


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
        started=now(),
        deal=str(code),
        ai_seed=code.seed,  # Friends who share a code meet the same opponents.
        dynasty=Dynasty(new_id(), 1) if setup.dynasty else None,
    )


def setup_of(record: Record) -> Setup:
    return Setup(record.players, record.game.rules, record.dynasty is not None)


def seated(players: tuple[Player, ...], seats: int) -> tuple[Player, ...]:
    """So many players: opponents join, or leave before any person does."""
    level = next((player.level for player in reversed(players) if not player.is_human), "peasant")
    taken = {player.name for player in players}
    everyone = (*players, *(Player(name, level) for name in OPPONENT_NAMES if name not in taken))
    staying = sorted(range(len(everyone)), key=lambda seat: not everyone[seat].is_human)[:seats]
    return tuple(everyone[seat] for seat in sorted(staying))


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="milliseconds")
