"""The ways to a table that several computers share. There, the screen follows what the table is doing."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.job import until_stopped
from game.play.dynasty import carried_totals, totals_of
from game.play.setup import Setup
from game.rules import Player
from game.scenes.navigator.journeys import Journeys
from game.scenes.scene import Scene
from game.services.starting import with_minstrel_ratings

if TYPE_CHECKING:
    from game.net.client import Client
    from game.net.invitation import Invitation, ServerUrl
    from game.net.snapshot import NearbyTable
    from game.net.state import Visitor
    from game.net.tickets import Ticket
    from game.scenes.together.parts.visit import Visit


class TogetherNavigator:
    """A visit lasts as long as its screen is open, whatever lies over that. So no way out leaves a socket open."""

    def __init__(self, journeys: Journeys) -> None:
        self._journeys, self._context, self._stack = journeys, journeys.context, journeys.stack
        self.visit: Visit | None = None
        self._screen: Scene | None = None
        self._stage: Hashable = None
        self._try_again: Callable[[], None] | None = None
        self._stack.watchers.append(self._end_if_left)

    def menu(self) -> None:
        from game.scenes.overlays.doors import FriendsScene

        self._stack.push(FriendsScene(self._context))

    def hosting(self, setup: Setup) -> None:
        from game.scenes.together.hosting import HostingScene

        self._stack.push(HostingScene(self._context, setup))

    def joining(self) -> None:
        from game.scenes.together.joining import JoiningScene

        self._stack.push(JoiningScene(self._context))

    def create(self, setup: Setup, clock: int | None, server: "ServerUrl | None") -> None:
        def open_table(players: tuple[Player, ...]) -> None:
            self._begin(lambda client: client.create(replace(setup, players=players), clock=clock, server=server))

        rated = partial(with_minstrel_ratings, self._context.data, setup.players, setup.rules)
        self._journeys.wait(lambda stop: rated(until_stopped(stop)), open_table)

    def join(self, table: "Invitation | NearbyTable", visitors: "Sequence[Visitor]") -> None:
        self._begin(lambda client: client.join(table, visitors))

    def resume(self, ticket: "Ticket") -> None:
        self._begin(lambda client: client.resume(ticket))

    def table_menu(self) -> None:
        from game.scenes.together.table_menu import TableMenuScene

        if self.visit:
            self._stack.push(TableMenuScene(self._context, self.visit))

    def phrases(self) -> None:
        from game.scenes.together.phrases import PhrasesScene

        if self.visit:
            self._stack.push(PhrasesScene(self._context, self.visit.client.say))

    def scores(self) -> None:
        from game.scenes.playing.scoring import ScoringScene
        from game.scenes.together.parts.encore import encore

        if self.visit and (game := self.visit.client.game):
            record = game.record
            totals = [*carried_totals(record), totals_of(record)] if record.dynasty else []
            self._show(ScoringScene(self._context, record, totals, partial(encore, self.visit)))

    def leave(self) -> None:
        self._end(for_good=True)
        self._stack.reset()

    def update(self, seconds: float) -> bool:
        """Whether the picture must be drawn again."""
        if not (visit := self.visit):
            return False
        changed = visit.update(seconds)
        if visit.has_failed:
            self._explain(visit)
        elif visit.stage != self._stage:
            self._stage = visit.stage
            self._follow(visit)
        return changed

    def close(self) -> None:
        self._end()
        self._context.data.tickets.settle()

    def _begin(self, connect: "Callable[[type[Client]], Client]") -> None:
        def arrive(_nothing: None) -> None:
            from game.net.client import Client
            from game.scenes.together.parts.visit import Visit
            from game.scenes.together.waiting import WaitingScene

            self._end()
            self.visit = visit = Visit(self._context, connect(Client))
            self._stage, self._screen = visit.stage, WaitingScene(self._context, visit.client)
            self._stack.push(self._screen)

        self._try_again = partial(self._begin, connect)
        self._journeys.wait(lambda _stop: self._context.data.tickets.settle(), arrive)

    def _follow(self, visit: "Visit") -> None:
        from game.scenes.together.lobby import LobbyScene
        from game.scenes.together.shared_play import SharedPlayScene

        if not (game := visit.client.game):
            self._show(LobbyScene(self._context, visit))
        elif game.record.game.is_over:
            self.scores()
        else:
            self._show(SharedPlayScene(self._context, visit, game))

    def _show(self, screen: Scene) -> None:
        self._screen = screen
        self._stack.reset(screen)

    def _explain(self, visit: "Visit") -> None:
        from game.scenes.together.trouble import TroubleScene

        def leave() -> None:
            self._context.data.tickets.put_away(client, for_good=True)
            self._stack.reset()

        client, screen, was_seated = visit.client, self._screen, self._stage is not None
        self._end()
        if was_seated:
            self._stack.reset()
        while screen in self._stack.scenes:  # A question may lie over it.
            self._stack.pop()
        try_again = None if was_seated else self._try_again
        self._stack.push(TroubleScene(self._context, client.problem, try_again, client.held_ticket, leave))

    def _end_if_left(self) -> None:
        if self._screen not in self._stack.scenes:
            self._end()

    def _end(self, *, for_good: bool = False) -> None:
        visit, self.visit, self._screen = self.visit, None, None
        if visit:
            visit.end(for_good=for_good)
