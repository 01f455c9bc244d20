"""The screens that help at a table with the cardboard game."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Protocol

from game.rules import Player, Position, Rules
from game.table.cast import Cast

if TYPE_CHECKING:
    from game.play.game_night import GameNight


class CardboardRoutes(Protocol):
    def menu(self) -> None: ...
    def scorer(self, night: "GameNight") -> None: ...
    def count(self, position: Position, cast: Cast) -> None: ...
    def follow(self, players: tuple[Player, ...], rules: Rules) -> None: ...
    def choose_row(
        self, due: Position, chosen: Callable[[tuple[int, ...]], object], row: Collection[int] = ()
    ) -> None: ...
