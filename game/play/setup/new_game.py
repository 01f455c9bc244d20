"""Who plays and by what rules, and the new game that this makes."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from game.play.characters import in_character
from game.play.player_names import NAMELESS
from game.rules import DealCode, Dynasty, Game, Player, Record, Rules
from game.rules.bonuses import BONUSES
from game.rules.deal import SEED_BITS, with_drawn_quests
from game.rules.record import HUMAN

GENTLEST = "peasant"

_chance = random.SystemRandom()


@dataclass(frozen=True, slots=True)
class Setup:
    players: tuple[Player, ...]
    rules: Rules
    dynasty: bool = False
    first: int | None = None  # The seat that picks first; None leaves it to chance.
    draws_quests: bool = False  # Each game draws its own, in place of the quests and bonuses of `rules`.


DEFAULT_SETUP = Setup(
    in_character((Player(NAMELESS, HUMAN, "red"), Player("", GENTLEST, "blue"), Player("", GENTLEST, "pink"))),
    Rules(players=3, row=3),
)


def new_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{_chance.getrandbits(32):08x}"


def new_record(setup: Setup, code: DealCode | None = None) -> Record:
    """A code brings its own rules and its own first player; seats are added or taken away to suit it."""
    drawn = has_drawn_quests(code) if code else setup.draws_quests
    code = code or _drawn_code(setup)
    players = in_character(_seated(setup.players, code.rules.players))
    return Record(
        game=Game.start(code.rules, code.deal, tuple(player.head_start for player in players)),
        players=players,
        id=new_id(),
        started=now(),
        deal=str(code),
        ai_seed=code.seed,  # Friends who share a code meet the same opponents.
        dynasty=Dynasty(new_id(), 1) if setup.dynasty else None,
        quests_drawn=drawn,
    )


def setup_of(record: Record) -> Setup:
    drawn = record.quests_drawn
    # The quests of one draw are nobody's choice, so the usual bonuses stand behind the next.
    rules = record.game.rules.with_quests([bonus.key for bonus in BONUSES]) if drawn else record.game.rules
    return Setup(record.players, rules, record.dynasty is not None, draws_quests=drawn)


def person_of(setup: Setup) -> Player:
    return next((player for player in setup.players if player.is_here), Player(NAMELESS))


def has_drawn_quests(code: DealCode) -> bool:
    """Whether its quests are the ones that its seed draws. A base game's two bonuses are that only by chance."""
    return bool(code.rules.quests) and code.rules == with_drawn_quests(code.rules, code.seed)


def _drawn_code(setup: Setup) -> DealCode:
    """A deal is drawn until it begins with the chosen seat. To change its opening would make its code untrue."""
    while True:
        seed = _chance.getrandbits(SEED_BITS)
        code = DealCode(with_drawn_quests(setup.rules, seed) if setup.draws_quests else setup.rules, seed)
        if setup.first not in range(setup.rules.players) or first_seat(code) == setup.first:
            return code


def first_seat(code: DealCode) -> int:
    return code.deal.opening[0]


def newcomer(players: Sequence[Player]) -> Player:
    """An opponent like the last one, who is yet to be put in character."""
    last = next((player for player in reversed(players) if not player.is_human), Player("", GENTLEST))
    return Player("", last.level, rating=last.rating)


def staying(players: Sequence[Player], seats: int) -> list[int]:
    """The seats that are kept when there is room for only so many: opponents leave before any person does."""
    return sorted(sorted(range(len(players)), key=lambda seat: not players[seat].is_human)[:seats])


def _seated(players: Sequence[Player], seats: int) -> list[Player]:
    everyone = [*players, *[newcomer(players)] * (seats - len(players))]
    return [everyone[seat] for seat in staying(everyone, seats)]


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="milliseconds")
