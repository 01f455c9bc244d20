"""The set-up of a game (its players and rules), and the creation of a new game from it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from game.play.characters import with_characters
from game.play.player_names import NAMELESS
from game.play.rated_play import can_be_rated
from game.rules import DealCode, Dynasty, Game, Player, Record, Rules
from game.rules.bonuses import BONUSES
from game.rules.deal import SEED_BITS, with_drawn_quests
from game.rules.record import HUMAN

GENTLEST = "peasant"

_chance = random.SystemRandom()


@dataclass(frozen=True, slots=True)
class Setup:
    """The players, rules and options that were chosen for a new game."""

    players: tuple[Player, ...]
    rules: Rules
    dynasty: bool = False
    first: int | None = None  # The seat that picks first; None leaves it to chance.
    draws_quests: bool = False  # Each game draws its own, in place of the quests and bonuses of `rules`.
    rated: bool = False


DEFAULT_SETUP = Setup(
    with_characters((Player(NAMELESS, HUMAN, "red"), Player("", GENTLEST, "blue"), Player("", GENTLEST, "pink"))),
    Rules(players=3, row=3),
)


def new_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{_chance.getrandbits(32):08x}"


def new_record(setup: Setup, code: DealCode | None = None) -> Record:
    """Creates a new game from the chosen players and rules, shuffled at random unless `code` is given.

    A `code` fixes the shuffle, the rules and the first player, and seats are added or removed to suit it.
    """
    drawn = has_drawn_quests(code) if code else setup.draws_quests
    rated = setup.rated and code is None and can_be_rated(setup.players)  # A code could have been rehearsed.
    code = code or _drawn_code(setup)
    players = with_characters(_seated(setup.players, code.rules.players))
    return Record(
        game=Game.start(code.rules, code.deal, tuple(player.head_start for player in players)),
        players=players,
        id=new_id(),
        started=now(),
        deal=str(code),
        ai_seed=code.seed,  # Friends who share a code meet the same opponents.
        dynasty=Dynasty(new_id(), 1) if setup.dynasty else None,
        quests_drawn=drawn,
        rated=rated,
    )


def setup_of(record: Record) -> Setup:
    drawn = record.quests_drawn
    # Drawn quests were not the player's choice, so the set-up goes back to the usual bonuses.
    rules = record.game.rules.with_quests([bonus.key for bonus in BONUSES]) if drawn else record.game.rules
    return Setup(record.players, rules, record.dynasty is not None, draws_quests=drawn, rated=bool(record.rated))


def person_of(setup: Setup) -> Player:
    return next((player for player in setup.players if player.is_here), Player(NAMELESS))


def has_drawn_quests(code: DealCode) -> bool:
    """Whether the quests (optional scoring goals) in a shared game code were drawn at random, not chosen by hand.

    It is False if the only goals are the base game's two bonuses, although those can be drawn by chance.
    """
    return bool(code.rules.quests) and code.rules == with_drawn_quests(code.rules, code.seed)


def _drawn_code(setup: Setup) -> DealCode:
    """Returns a random deal code (rules and a shuffle seed) in which the set-up's first player, if any, picks first.

    It tries seeds until one fits, because changing the picking order afterwards would no longer match the code.
    """
    while True:
        seed = _chance.getrandbits(SEED_BITS)
        code = DealCode(with_drawn_quests(setup.rules, seed) if setup.draws_quests else setup.rules, seed)
        if setup.first not in range(setup.rules.players) or first_seat(code) == setup.first:
            return code


def first_seat(code: DealCode) -> int:
    return code.deal.opening[0]


def newcomer(players: Sequence[Player]) -> Player:
    """Returns a computer opponent for an added seat, as strong as the last computer in `players`, and still unnamed."""
    last = next((player for player in reversed(players) if not player.is_human), Player("", GENTLEST))
    return Player("", last.level, rating=last.rating)


def seats_to_keep(players: Sequence[Player], seats: int) -> list[int]:
    """Returns the indices of the players to keep when there are only `seats` seats. Computers are dropped first."""
    return sorted(sorted(range(len(players)), key=lambda seat: not players[seat].is_human)[:seats])


def _seated(players: Sequence[Player], seats: int) -> list[Player]:
    everyone = [*players, *[newcomer(players)] * (seats - len(players))]
    return [everyone[seat] for seat in seats_to_keep(everyone, seats)]


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="milliseconds")
