"""Opens the Game night screens, which score or follow a game played with a real box."""

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING

from game.i18n import _
from game.play.game_night.followed_game import followed_game
from game.rules import Gem, Player, Position, Rules
from game.rules.gems import OFFER_SIZE
from game.scenes.navigator.background_loading import SceneLoader

if TYPE_CHECKING:
    from game.play.game_night.game_night_state import GameNight
    from game.scenes.game_night.parts.row_question import RowQuestion
    from game.table.player_views import Cast


class GameNightNavigator:
    """Opens the screens that score or follow a game played with a real box."""

    def __init__(self, loader: SceneLoader) -> None:
        self._context, self._stack = loader.context, loader.stack
        self._sessions = loader.sessions

    def menu(self) -> None:
        from game.scenes.game_night.setup import GameNightScene

        self._stack.push(GameNightScene(self._context, self._sessions.game_night))

    def scorer(self, night: "GameNight") -> None:
        from game.scenes.game_night.enter_kingdoms import ScorerScene

        self._stack.push(ScorerScene(self._context, night))

    def count(self, position: Position, cast: "Cast") -> None:
        """Opens the score screen for kingdoms that were entered by hand."""
        from game.scenes.game_night.final_scores import GameNightScoreScene

        self._stack.push(GameNightScoreScene(self._context, position, cast))

    def follow(self, players: tuple[Player, ...], rules: Rules, opening: tuple[int, ...] = ()) -> None:
        """Starts recording a game played with physical dominoes, by asking for the picking order and the first row.

        `opening` holds the start of that order, as player indices, as far as it is already known.
        """
        from game.table.player_views import cast_of  # The menu opens sooner without the table.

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
            start = Position.start(rules, opening)

            def begin(row: tuple[int, ...]) -> None:
                self.choose_offer(
                    start.supply.unseen, lambda offer: go.play(followed_game(players, rules, opening, row, offer))
                )

            self.choose_row(start, begin)

    def choose_offer(self, supply: Sequence[Gem], chosen: Callable[[tuple[Gem, ...]], object]) -> None:
        """Asks which of the gems in `supply` are on offer. If it is empty, there is nothing to ask."""
        if supply:
            self.choose_gems(_("Which gems are on offer?"), supply, min(OFFER_SIZE, len(supply)), chosen)
        else:
            chosen(())

    def choose_gems(
        self, title: str, supply: Sequence[Gem], count: int, chosen: Callable[[tuple[Gem, ...]], object]
    ) -> None:
        from game.scenes.game_night.enter_gems import GemChoiceScene

        self._stack.push(GemChoiceScene(self._context, title, supply, count, chosen))

    def choose_row(
        self,
        due: Position,
        chosen: Callable[[tuple[int, ...]], object],
        row: Collection[int] = (),
        question: "RowQuestion | None" = None,
    ) -> None:
        from game.scenes.game_night.enter_row import RowChoiceScene

        self._stack.push(RowChoiceScene(self._context, due, chosen, row, question))
