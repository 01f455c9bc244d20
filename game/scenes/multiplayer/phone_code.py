"""The sheet that shows a table's QR code large enough to scan from across a room."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.net.protocol.table_state import SeatStatus
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Sheet
from game.scenes.multiplayer.parts.network_session import NetworkSession
from game.scenes.multiplayer.parts.phone_link import PhoneLink, how_to_type, no_network_texts, phone_links
from game.scenes.multiplayer.parts.vote_and_connection_notices import knock_notice, notice_card
from game.ui import theme
from game.ui.geometry import across, centred, columns, down, inset
from game.ui.qr_code import draw_qr_code
from game.ui.widgets import Button, Label, Painting, Panel, Widget


class PhoneCodeScene(Sheet):
    """Shows how a phone joins this table, or returns to it. Whoever asks to join meanwhile can be let in from here."""

    size = (1180, 660)

    def __init__(self, context: Context, session: NetworkSession) -> None:
        super().__init__(context)
        self._session, self._client = session, session.client
        self._has_waited = self._is_somebody_missing

    def title(self) -> str:
        return _("Scan with a phone")

    def update(self, seconds: float) -> bool:
        """Closes the sheet once everyone for whom it was needed has arrived, since nobody may be near the computer."""
        if self._is_somebody_missing:
            self._has_waited = True
        elif self._has_waited and self.is_on_top:
            self.back()
        return super().update(seconds)

    @property
    def _is_somebody_missing(self) -> bool:
        seats = self._client.table.seats if self._client.table else ()
        return any(seat.presence in (SeatStatus.FREE, SeatStatus.AWAY) for seat in seats)

    def content(self, body: FRect) -> Iterator[Widget]:
        if not (link := self._session.phone_link):
            heading, remedy = no_network_texts()
            first, second = down(centred(body.center, 800, 180), 56, 0)
            yield Label(first, heading, theme.TITLE, "centre")
            yield Label(second, remedy, theme.BODY.sized(22), "centre", wrap=True, top=True)
            return
        code, side = across(body, body.height, 0, gap=30)
        how, address, advice, buttons = down(side, 62, 76, 0, 50, gap=14)
        yield Painting(code, partial(draw_qr_code, link.url))
        yield Label(how, how_to_type(link), theme.STRONG.sized(20), wrap=True)
        yield Panel(address, theme.WELL)
        yield Label(inset(address, 14, 4), link.typed, theme.FIGURE.sized(42), "centre")
        yield from self._advice(advice)
        yield from self._buttons(buttons, link)

    def _advice(self, room: FRect) -> Iterator[Widget]:
        if notice := knock_notice(self._session):
            yield from notice_card(centred(room.center, room.width, 110), notice, focusable=True)
            return
        paragraphs = [
            _(
                "If the page does not open, turn off the phone's VPN, avoid a Wi-Fi network for guests, and allow "
                "Kingdomino in this computer's firewall."
            )
        ]
        if self._client.game and self._client.saved_seat and self._client.saved_seat.is_hosted_here:
            returning = _(
                "Whoever has dropped out scans the code again. If their phone has forgotten its seat, or they take "
                "another phone, you are asked here to let them in."
            )
            paragraphs.insert(0, returning)
        for rect, words in zip(down(inset(room, 0, 10), 0, 0), paragraphs, strict=False):
            yield Label(rect, words, theme.BODY.sized(19), wrap=True, top=True)

    def _buttons(self, row: FRect, link: PhoneLink) -> Iterator[Widget]:
        copy, other = columns(row, 2, 12)
        yield Button(copy, "copy", _("Copy the link"), partial(self.copy, link.url), theme.SLIM, "copy")
        if len(phone_links(self._client)) > 1:
            tip = _("This computer is on several networks")
            yield Button(
                other, "other", _("Another address"), self._session.next_phone_link, theme.SLIM, "rotate", tip=tip
            )
