"""The overlay in which a person chooses their castle, and sees how to earn the others."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.progress.campaign import PROVINCES, CampaignProgress, Province
from game.progress.profiles.household import Profile
from game.progress.profiles.prize_castles import castle_name
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Sheet
from game.scenes.widgets.castle_picture import draw_castle
from game.scenes.widgets.profile_picker import view_of
from game.services.campaign_session import has_finished
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, columns, down, inset
from game.ui.widgets import ControlState, Hotspot, Label, Painting, Panel, Sprite, Widget


class CastlesScene(Sheet):
    """Shows every castle in a profile's colour. A click on an earned one closes it, and passes the key to `then`."""

    size = (1240, 500)

    def __init__(
        self, context: Context, profile: Profile, standing: CampaignProgress, then: Callable[[str | None], object]
    ) -> None:
        super().__init__(context)
        self._profile, self._standing, self._then = profile, standing, then

    def title(self) -> str:
        return _("Choose a castle")

    def content(self, body: FRect) -> Iterator[Widget]:
        first, *cards = columns(body, 1 + len(PROVINCES), 10)
        yield from self._earned(first, None, "")
        for card, province in zip(cards, PROVINCES, strict=True):
            if has_finished(self._standing, province):
                yield from self._earned(card, province.key, province.name)
            else:
                yield from self._still_to_earn(card, province)

    def _earned(self, card: FRect, castle: str | None, note: str) -> Iterator[Widget]:
        is_chosen = castle == self._profile.castle
        choose, paint = partial(self._choose, castle), partial(_paint_card, is_chosen)
        yield Hotspot(card, f"castle-{castle or 'first'}", choose, paint, default=is_chosen)
        yield from self._described(card, castle, note)

    def _still_to_earn(self, card: FRect, province: Province) -> Iterator[Widget]:
        note = _("Earn a star in every main challenge in {province}.").format(province=province.name)
        yield Panel(card, theme.WELL)
        yield from self._described(card, province.key, note, opacity=0.55)
        yield Sprite(centred((card.right - 32, card.y + 32), 44), "campaign/lock")

    def _described(self, card: FRect, castle: str | None, note: str, opacity: float = 1) -> Iterator[Widget]:
        picture, name, words = down(inset(card, 10, 14), 0, 40, 104, gap=4)
        colours = view_of(self._profile).colours.with_castle(castle)
        yield Painting(picture, partial(draw_castle, colours, opacity=opacity))
        yield Label(name, castle_name(castle), theme.HEADING, "centre")
        yield Label(words, note, theme.BODY, "centre", wrap=True, top=True)

    def _choose(self, castle: str | None) -> None:
        self.go.back()
        self._then(castle)


def _paint_card(is_chosen: bool, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    look = theme.CHOSEN if is_chosen else theme.PLAIN
    canvas.box(rect, look.lit if state.lit else look.rest)
    if is_chosen:
        canvas.icon("check", centred((rect.right - 28, rect.y + 28), 30))
