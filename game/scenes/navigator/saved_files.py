"""Exports a game, and tells the player where a file has been saved."""

from collections.abc import Callable
from pathlib import Path

from game.i18n import _
from game.rules import Record
from game.scenes.framework.dialog_answer import DialogAnswer
from game.scenes.navigator.background_loading import SceneLoader
from game.system import sdl_ctypes


class SavedFileNavigator:
    """Opens the dialog that names a saved file and offers to show its folder."""

    def __init__(self, loader: SceneLoader) -> None:
        self._loader, self._context = loader, loader.context

    def export(self, record: Record, then: Callable[[], object] = lambda: None) -> None:
        """Writes a game's file, with its variations, and calls `then` if that worked."""
        from game.services.shared_variations import KEY, with_variations
        from game.storage.games import import_export

        def write(_stop: object) -> tuple[Path, bool]:
            whole = with_variations(self._context.data, record)
            return import_export.export(whole), KEY in whole.extra

        def tell(written: tuple[Path, bool]) -> None:
            path, has_variations = written
            then()
            self.tell_saved(path, _("Your variations are in the file too.") if has_variations else "")

        self._loader.wait(write, tell, _("This game cannot be exported"))

    def tell_saved(self, path: Path, note: str = "") -> None:
        def check(is_shown: bool | None) -> None:
            if not is_shown:
                self._context.go.tell(_("The folder cannot be shown"), str(path.parent))

        def show_folder() -> None:
            self._loader.wait(lambda _stop: sdl_ctypes.open_url(path.parent.absolute().as_uri()), check)

        words = "\n".join(filter(None, (_("Saved as {path}").format(path=path), note)))
        answer = DialogAnswer(_("Show the folder"), show_folder, safe=False, refusal=_("Close"))
        self._context.go.ask(_("The file is saved"), words, answer)
