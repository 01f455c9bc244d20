"""The ways into the hall of records, and out of it."""

from typing import TYPE_CHECKING

from game.play.minstrel import as_kind
from game.play.setup import GENTLEST, Setup
from game.progress.rating_scale import League
from game.rules import Player, Record, Rules
from game.scenes.navigator.journeys import Journeys
from game.scenes.scene import Scene

if TYPE_CHECKING:
    from game.progress.profiles import Profile


class HallNavigator:
    def __init__(self, journeys: Journeys) -> None:
        self._context, self._stack = journeys.context, journeys.stack

    def room(self, key: str, profile: str | None = None) -> None:
        from game.scenes.hall.hall import HallScene

        self._stack.push(HallScene(self._context, key, profile))

    def for_rehearsal(self) -> Scene:
        from game.scenes.hall.hall import HallScene

        return HallScene.for_rehearsal(self._context)

    def game(self, id: str) -> None:
        """At its end, and over the hall, so that Back returns there."""
        from game.scenes.playing.replay import ReplayScene

        def show(record: Record) -> None:
            self._stack.push(ReplayScene(self._context, record, len(record.game.moves)))

        self._context.go.open_saved(id, show)

    def todays_deal(self, profile: "Profile") -> None:
        self._context.settings.remember(profile.player())
        self._context.go.daily()

    def play_against(self, rival: "Profile | str | None", profile: "Profile", league: "League") -> None:
        """The set-up screen, with two seated. `rival` may be a kind of opponent; None is the gentlest."""
        from game.scenes.menus.setup import SetupScene

        other = as_kind(Player(""), rival or GENTLEST) if isinstance(rival, str | None) else rival.player()
        rules = Rules(2, league.size, Rules.usual_row(2, league.giants), giants=league.giants)
        setup = Setup((profile.player(), other), rules, draws_quests=league.quests)
        self._stack.push(SetupScene(self._context, setup))
