"""The players as the table shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play.names import colours_of, names_of
from game.rules import Player
from game.rules.record import HUMAN


class PlayerColours(NamedTuple):
    """A colour and an emblem. `ink` is dark enough to write with on parchment, and to write on."""

    emblem: str
    main: str
    dark: str
    light: str
    ink: str

    @property
    def shield(self) -> str:
        return f"shield-{self.emblem}"

    @property
    def castle(self) -> str:
        return f"castle-{self.emblem}"

    @property
    def king(self) -> str:
        return f"king-{self.emblem}"


COACH = "portrait-coach"

PLAYER_COLOURS = {
    "red": PlayerColours("heart", "#D2453A", "#9E2F2C", "#EE7A62", "#992C29"),
    "blue": PlayerColours("moon", "#4468CC", "#2E4796", "#7F9CEA", "#2E4796"),
    "pink": PlayerColours("star", "#D983CB", "#A9589F", "#F2B4E6", "#82357A"),
    "green": PlayerColours("leaf", "#22A593", "#15766C", "#6CD2BE", "#0E5E56"),
}


class SeatView(NamedTuple):
    name: str
    colours: PlayerColours
    level: str

    @property
    def is_human(self) -> bool:
        return self.level == HUMAN

    @property
    def portrait(self) -> str:
        return f"portrait-{self.level}"

    @property
    def figure(self) -> str:
        """A person is shown as their king, and an opponent by its portrait."""
        return self.colours.king if self.is_human else self.portrait


Cast = tuple[SeatView, ...]


def cast_of(players: Sequence[Player]) -> Cast:
    seats = zip(names_of(players), colours_of(players), players, strict=True)
    return tuple(SeatView(name, PLAYER_COLOURS[colour], player.level) for name, colour, player in seats)
