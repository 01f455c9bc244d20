"""A set-up while it is being chosen. Whatever is changed, it stays one that can be played."""

from dataclasses import replace

from game.play.names import NAMELESS, clean_name, colours_of
from game.play.setup import Setup, seated
from game.rules import Player, Rules
from game.rules.bonuses import BONUSES
from game.rules.options import DUEL_SIZE, SEAT_COUNTS

HEAD_START_STEP, LARGEST_HEAD_START = 5, 60


class Seating:
    def __init__(self, setup: Setup) -> None:
        self.players = list(setup.players)
        self._waiting: list[tuple[int, Player]] = []  # Each with the seat that it had; the next to return last.
        self.options = {"dynasty": setup.dynasty, "duel": False, "rows_of_four": False}
        self.take_rules(setup.rules)

    @property
    def rules(self) -> Rules:
        seats, on = len(self.players), self.options
        size = DUEL_SIZE if seats == 2 and on["duel"] else 5
        row = 4 if on["rows_of_four"] else Rules.usual_row(seats)
        return Rules(seats, size, row, sudden_end=on["sudden_end"], **{bonus.key: on[bonus.key] for bonus in BONUSES})

    @property
    def setup(self) -> Setup:
        players = tuple(replace(player, name=player.name.strip() or NAMELESS) for player in self.players)
        return Setup(players, self.rules, self.options["dynasty"])

    def take_rules(self, rules: Rules) -> None:
        self._seat(rules.players)
        self.options |= {
            **{bonus.key: bonus in rules.bonuses for bonus in BONUSES},
            "sudden_end": rules.sudden_end,
            "duel": rules.size == DUEL_SIZE,
            "rows_of_four": rules.row != Rules.usual_row(rules.players),
        }

    def _seat(self, seats: int) -> None:
        """Whoever has to leave waits, and has their place again when there is room."""
        players = list(self.players)
        while self._waiting and len(players) < seats:
            players.insert(*self._waiting.pop())
        staying = seated(tuple(players), seats)
        left = [(seat, player) for seat, player in enumerate(players) if not any(player is each for each in staying)]
        self._waiting += reversed(left)
        self.players = [
            Player(clean_name(player.name), player.level, colour, max(0, player.head_start))
            for player, colour in zip(staying, colours_of(staying), strict=True)
        ]

    def switch(self, option: str, on: bool) -> None:
        """An option that needs a certain number of players brings that number, until it is switched off."""
        self.options[option] = on
        if seats := {"duel": 2, "rows_of_four": 3}.get(option):
            self._seat(seats if on else min(max(SEAT_COUNTS), len(self.players) + len(self._waiting)))

    def add(self) -> None:
        self._seat(len(self.players) + 1)

    def remove(self, seat: int) -> None:
        del self.players[seat]

    def set_name(self, seat: int, name: str) -> None:
        self.players[seat] = replace(self.players[seat], name=name)

    def set_level(self, seat: int, level: str) -> None:
        self.players[seat] = replace(self.players[seat], level=level)

    def set_colour(self, seat: int, colour: str) -> None:
        """Whoever had the colour takes this seat's old one."""
        old = self.players[seat].colour
        self.players = [replace(p, colour=old) if p.colour == colour else p for p in self.players]
        self.players[seat] = replace(self.players[seat], colour=colour)

    def step_head_start(self, seat: int, steps: int) -> None:
        points = self.players[seat].head_start + steps * HEAD_START_STEP
        self.players[seat] = replace(self.players[seat], head_start=min(LARGEST_HEAD_START, max(0, points)))


def persons_name(setup: Setup) -> str:
    """The name that the player goes by, for a game that has no set-up screen."""
    return next((player.name for player in setup.players if player.is_human), NAMELESS)
