"""The overlay for choosing which profile another one is merged into."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.i18n import _
from game.progress.profiles.household import Profile
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Sheet
from game.scenes.profiles.parts.profile_cards import Pages, profile_card, sheet_size
from game.scenes.widgets.profile_picker import view_of
from game.ui import theme
from game.ui.geometry import across, down
from game.ui.widgets import Label, Widget


class MergeScene(Sheet):
    """Lists the profiles that `profile` could be merged into, and passes the chosen one to `then`."""

    def __init__(self, context: Context, profile: Profile, then: Callable[[Profile], object]) -> None:
        super().__init__(context)
        self._profile, self._then, self._pages = profile, then, Pages()
        self._others = [each for each in self.data.profiles.known.profiles if each.id != profile.id]
        self.size = sheet_size(len(self._others))

    def title(self) -> str:
        return _("Who gets the games of {name}?").format(name=view_of(self._profile).name)

    def content(self, body: FRect) -> Iterator[Widget]:
        cards, foot = down(body, 0, 46)
        for card, profile in self._pages.lay_out(cards, self._others):
            yield profile_card(card, profile, self._choose)
        note, pages = across(foot, 0, 190, gap=16)
        yield Label(note, _("The one that you choose keeps their name and face."), theme.NOTE, wrap=True)
        yield from self._pages.buttons(pages)

    def _choose(self, profile: Profile) -> None:
        self.go.back()
        self._then(profile)
