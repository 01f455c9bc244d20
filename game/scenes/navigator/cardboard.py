"""The ways to the screens that help at a table with the cardboard game."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from game.i18n import _
from game.play.by_hand import followed_game
from game.rules import Player, Position, Rules
from game.scenes.navigator.journeys import Journeys
from game.table.cast import Cast, cast_of

if TYPE_CHECKING:
    from game.play.game_night import GameNight


class CardboardNavigator:
    def __init__(self, journeys: Journeys) -> None:
        self._context, self._stack = journeys.context, journeys.stack
        self._sessions = journeys.sessions

    def menu(self) -> None:
        from game.scenes.cardboard.game_night import GameNightScene

        self._stack.push(GameNightScene(self._context, self._sessions.game_night))

    def scorer(self, night: "GameNight") -> None:
        from game.scenes.cardboard.scorer import ScorerScene

        self._stack.push(ScorerScene(self._context, night))

    def count(self, position: Position, cast: Cast) -> None:
        from game.scenes.cardboard.count import CardboardCountScene

        self._stack.push(CardboardCountScene(self._context, position, cast))

    def follow(self, players: tuple[Player, ...], rules: Rules, opening: tuple[int, ...] = ()) -> None:
        """Asks in what order the kings were drawn, and then for the first row."""
        go, cast = self._context.go, cast_of(players)
        waiting = [seat for seat in range(rules.players) if opening.count(seat) < rules.kings_each]
        if len(waiting) > 1:
            title = (
                _("Who picks after {name}?").format(name=cast[opening[-1]].name) if opening else _("Who picks first?")
            )
            offered = tuple(cast[seat] for seat in waiting)
            go.choose_seat(title, offered, lambda at: self.follow(players, rules, (*opening, waiting[at])))
        else:
            opening += (waiting[0],) * (rules.kings - len(opening))
            self.choose_row(
                Position.start(rules, opening), lambda row: go.play(followed_game(players, rules, opening, row))
            )

    def choose_row(self, due: Position, chosen: Callable[[tuple[int, ...]], object], row: Collection[int] = ()) -> None:
        from game.scenes.cardboard.row_choice import RowChoiceScene

        self._stack.push(RowChoiceScene(self._context, due, chosen, row))
