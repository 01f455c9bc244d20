"""The overlay that asks who played in each seat of a game that came from a file."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from pygame import FRect

from game.i18n import _
from game.progress.profiles.household import Profile
from game.rules import Record
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Sheet
from game.scenes.widgets.player_face import draw_face
from game.scenes.widgets.profile_picker import view_of
from game.table.player_views import cast_of
from game.ui import theme
from game.ui.geometry import across, centred, down, inset, rows
from game.ui.widgets import Button, Label, Painting, Panel, Widget


class SeatOwnersScene(Sheet):
    """Lets a profile be chosen for each person in a game, and passes their ids by seat to `chosen`.

    Every seat begins as nobody's, whatever its name.
    """

    def __init__(self, context: Context, record: Record, chosen: Callable[[Mapping[int, str]], object]) -> None:
        super().__init__(context)
        self._seats = [seat for seat, player in enumerate(record.players) if player.is_here]
        self.size = (860, 240 + 76 * len(self._seats))
        self._cast, self._is_over, self._chosen = cast_of(record.players, own=False), record.is_over, chosen
        self._owners: dict[int, Profile] = {}

    def title(self) -> str:
        return _("Who is who?")

    def content(self, body: FRect) -> Iterator[Widget]:
        about, listed, foot = down(body, 56, 0, 54, gap=14)
        words = _("This game came from a file. It counts only for the people whom you choose here.")
        yield Label(about, words, wrap=True)
        for row, seat in zip(rows(listed, len(self._seats)), self._seats, strict=True):
            face, name, choose, clear = across(inset(row, 10, 8), 52, 0, 380, 52)
            owner = self._owners.get(seat)
            yield Panel(row, theme.WELL)
            yield Painting(face, partial(draw_face, self._cast[seat]))
            yield Label(name, self._cast[seat].name, theme.HEADING)
            label = _("Counts for {name}").format(name=view_of(owner).name) if owner else _("Counts for nobody")
            ask = partial(self.go.profiles.choose, partial(self._assign, seat))
            yield Button(choose, f"seat-{seat}", label, ask, theme.CHOSEN if owner else theme.SLIM, "pencil")
            if owner:
                undo = partial(self._owners.pop, seat, None)
                yield Button(clear, f"nobody-{seat}", "", undo, theme.SLIM, "cross", tip=_("Counts for nobody"))
        label, is_ready = (_("Count it"), bool(self._owners)) if self._is_over else (_("Play on"), True)
        button = centred(foot.center, 300, foot.height)
        yield Button(button, "agree", label, self._agree, theme.PRIMARY, enabled=is_ready, default=not self._is_over)

    def _assign(self, seat: int, profile: Profile) -> None:
        self._owners = {other: each for other, each in self._owners.items() if each.id != profile.id} | {seat: profile}

    def _agree(self) -> None:
        self.go.back()
        self._chosen({seat: profile.id for seat, profile in self._owners.items()})
