"""Opens the Records screen, and the screens that it links to."""

from typing import TYPE_CHECKING

from game.play.setup.minstrel import as_kind
from game.play.setup.new_game import GENTLEST, Setup
from game.rules import Player, Record, Rules
from game.scenes.framework.scene import Scene
from game.scenes.navigator.background_loading import SceneLoader

if TYPE_CHECKING:
    from game.progress.profiles.household import Profile
    from game.progress.rating.scale_by_rules import League


class RecordsNavigator:
    """Opens the Records screen, and the replays and new games that are started from it."""

    def __init__(self, loader: SceneLoader) -> None:
        self._context, self._stack = loader.context, loader.stack

    def open(self, key: str = "ladder", profile: str | None = None) -> None:
        from game.scenes.records.records_screen import RecordsScene

        self._stack.push(RecordsScene(self._context, key, profile))

    def for_prerendering(self) -> Scene:
        from game.scenes.records.records_screen import RecordsScene

        return RecordsScene.for_prerendering(self._context)

    def game(self, id: str) -> None:
        """Opens a saved game's replay at its last move, on top of the Records screen so that Back returns there."""
        from game.scenes.playing.replay import ReplayScene

        def show(record: Record) -> None:
            self._stack.push(ReplayScene(self._context, record, len(record.game.moves)))

        self._context.go.open_saved(id, show)

    def todays_deal(self, profile: "Profile") -> None:
        self._context.settings.remember(profile.player())
        self._context.go.daily()

    def play_against(self, rival: "Profile | str | None", profile: "Profile", league: "League") -> None:
        """Opens the set-up screen for a two-player game between `profile` and `rival`.

        `rival` is another profile, the name of a computer level, or None for the easiest level. `league` gives the
        kingdom size, and whether giants and quests are used.
        """
        from game.scenes.menus.setup import SetupScene

        other = as_kind(Player(""), rival or GENTLEST) if isinstance(rival, str | None) else rival.player()
        rules = Rules(2, league.size, Rules.usual_row(2, league.giants), giants=league.giants)
        setup = Setup((profile.player(), other), rules, draws_quests=league.quests)
        self._stack.push(SetupScene(self._context, setup))
