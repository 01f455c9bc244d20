"""Builds the screens, and is the only module that knows them. Each is loaded on first use, so the menu opens soon."""

from collections.abc import Callable, Mapping
from pathlib import Path

from game.devices import Devices
from game.i18n import _
from game.play.names import clean_name
from game.play.setup import Setup
from game.player_data import PlayerData
from game.rules import Position, Record, Unreadable
from game.scenes.context import Context
from game.scenes.menus.main_menu import MenuScene
from game.scenes.overlays.dialog import Dialog
from game.scenes.routes import Answer
from game.scenes.stack import SceneStack
from game.scenes.toasts import Toasts
from game.storage import sharing
from game.storage.settings import Settings
from game.table.cast import Cast


class Navigator:
    def __init__(
        self, stack: SceneStack, devices: Devices, settings: Settings, data: PlayerData, toasts: Toasts
    ) -> None:
        self.context = Context(self, devices, settings, data, toasts)
        self.quitting = False
        self._stack, self._data = stack, data
        stack.push(MenuScene(self.context))

    def back(self) -> None:
        self._stack.pop()

    def home(self) -> None:
        self._stack.reset()

    def quit(self) -> None:
        self.quitting = True

    def setup(self, setup: Setup | None = None) -> None:
        from game.scenes.menus.setup import SetupScene

        self._stack.reset(SetupScene(self.context, setup))

    def daily(self) -> None:
        from game.scenes.menus.daily import DailyScene

        self._stack.push(DailyScene(self.context))

    def games(self) -> None:
        from game.scenes.menus.games import GamesScene

        self._stack.push(GamesScene(self.context))

    def records(self) -> None:
        from game.scenes.menus.records import RecordsScene

        self._stack.push(RecordsScene(self.context))

    def play(self, record: Record) -> None:
        """The table, or for a finished game its count."""
        from game.scenes.playing.play import PlayScene
        from game.scenes.playing.scoring import ScoringScene

        if record.game.is_over:
            self._stack.reset(ScoringScene(self.context, record))
        else:
            self._stack.reset(PlayScene(self.context, self._data.host(record)))

    def branch(self, original: Record, branch: Record) -> None:
        """Plays on from a moment of another game, which shows that game's deck."""
        self._data.note_looking_ahead(original)
        self.play(branch)

    def open_file(self, path: Path) -> None:
        try:
            record = sharing.import_file(self._data.library, path)
        except (OSError, Unreadable) as error:
            self.complain(_("{file} cannot be opened").format(file=clean_name(path.name)[-32:]), error)
        else:
            self.play(record)

    def replay(self, record: Record) -> None:
        from game.scenes.playing.replay import ReplayScene

        self._stack.push(ReplayScene(self.context, record))

    def tutorial(self) -> None:
        from game.scenes.learning.tutorial import TutorialScene

        self._stack.push(TutorialScene(self.context))

    def review(self, record: Record) -> None:
        from game.scenes.learning.review import ReviewScene

        self._stack.push(ReviewScene(self.context, record))

    def puzzle(self, record: Record, index: int) -> None:
        from game.scenes.learning.puzzle import PuzzleScene

        self._stack.push(PuzzleScene(self.context, record, index))

    def settings(self) -> None:
        from game.scenes.overlays.settings import SettingsScene

        self._stack.push(SettingsScene(self.context))

    def help(self) -> None:
        from game.scenes.overlays.help import HelpScene

        self._stack.push(HelpScene(self.context))

    def pause(self, record: Record, actions: Mapping[str, Callable[[], None]]) -> None:
        from game.scenes.overlays.pause import PauseScene

        self._stack.push(PauseScene(self.context, record, actions))

    def unseen(self, position: Position) -> None:
        from game.scenes.overlays.unseen import UnseenScene

        self._stack.push(UnseenScene(self.context, position))

    def kingdoms(self, cast: Cast, position: Position, seat: int) -> None:
        from game.scenes.overlays.kingdoms import KingdomsScene

        self._stack.push(KingdomsScene(self.context, cast, position, seat))

    def keyboard(self, title: str, value: str, longest: int, done: Callable[[str], object]) -> None:
        from game.scenes.overlays.onscreen_keyboard import OnscreenKeyboardScene

        self._stack.push(OnscreenKeyboardScene(self.context, title, value, longest, done))

    def ask(self, title: str, words: str, answer: Answer) -> None:
        self._stack.push(Dialog(self.context, title, words, answer))

    def complain(self, title: str, error: Exception) -> None:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
        self._stack.push(
            Dialog(self.context, title, cause if getattr(error, "field", "") else cause[:1].upper() + cause[1:])
        )
