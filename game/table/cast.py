"""The players as the table shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.i18n import _
from game.play.names import colours_of, names_of
from game.rules import Player
from game.rules.record import HUMAN
from game.ui.fonts import face_for
from game.ui.letters import letters_of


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


def legible(name: str, number: int) -> str:
    """Letters that no font has would all be the same box, so a number stands in for them."""
    kept = "".join(letter for letter in letters_of(name) if face_for(letter))
    if kept == name:
        return name
    kept = " ".join(kept.removesuffix(f" {number}").split())
    return f"{kept} {number}" if any(map(str.isalpha, kept)) else _("Player {number}").format(number=number)


def cast_of(players: Sequence[Player]) -> Cast:
    names = (legible(name, number) for number, name in enumerate(names_of(players), 1))
    seats = zip(names, colours_of(players), players, strict=True)
    return tuple(SeatView(name, PLAYER_COLOURS[colour], player.level) for name, colour, player in seats)
