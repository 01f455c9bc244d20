"""The overlay that lists the languages."""

from collections.abc import Iterator

from pygame import FRect

from game.i18n import _
from game.scenes.framework.scene import Sheet
from game.scenes.widgets.language_list import language_buttons, language_rows
from game.ui.widgets import Widget

_PER_ROW = 2


class LanguageScene(Sheet):
    """Shows every language, named in itself. A choice takes effect at once."""

    def title(self) -> str:
        return _("Language")

    def widgets(self) -> Iterator[Widget]:
        self.size = 540, 102 + 64 * language_rows(_PER_ROW)
        return super().widgets()

    def content(self, body: FRect) -> Iterator[Widget]:
        return language_buttons(body, _PER_ROW, self.settings)
