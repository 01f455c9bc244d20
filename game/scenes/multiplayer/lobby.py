"""The lobby of a network game, where the players gather before it starts."""

from collections.abc import Iterator

from pygame import FRect

from game.i18n import _
from game.net.client.saved_seat_file import SavedSeat
from game.net.client.thread_messages import Forwarding
from game.net.protocol.invitation import Reach
from game.net.protocol.table_state import ConnectionStatus, SeatStatus, TableState
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Page
from game.scenes.multiplayer.parts.confirm_leave import ask_to_leave
from game.scenes.multiplayer.parts.error_texts import ROUTER_TEXTS
from game.scenes.multiplayer.parts.lobby_seat_card import free_card, join_request_card, taken_card
from game.scenes.multiplayer.parts.network_session import NetworkSession
from game.scenes.multiplayer.parts.shared_texts import rules_line
from game.ui import theme
from game.ui.geometry import across, centred, columns, down, inset
from game.ui.widgets import Button, Label, Panel, Widget

_WIDEST_CARD = 324
_ON_WOOD = theme.STRONG.sized(18).coloured(theme.PARCHMENT)


class LobbyScene(Page):
    """The waiting room of a network game, which shows who has joined, who is asking to join, and the invitation.

    The person who created the game starts it here.
    """

    def __init__(self, context: Context, session: NetworkSession) -> None:
        super().__init__(context)
        self._session, self._client = session, session.client
        self._next_step = ""

    def title(self) -> str:
        table = self._client.table
        if self._client.is_creator or not table:
            return _("Your table")
        return _("{name}'s table").format(name=self._session.cast[table.creator].name)

    def back(self) -> None:
        """Leaves the waiting room of a network game that has not begun.

        A game on a server stays open, since it can wait for days. A game on the local network is closed or left for
        good, since nobody would return to it.
        """
        if not (saved_seat := self._client.saved_seat) or _is_on_server(saved_seat):
            self.toasts.tell(_("The table stays open. Choose “Continue” to come back."))
            self.go.home()
        elif saved_seat.is_hosted_here and not _has_guests(saved_seat):
            self.go.multiplayer.leave()
            self.go.setup()
        else:
            ask_to_leave(self.go, saved_seat, self.go.multiplayer.leave)

    def refresh(self) -> None:
        """Rebuilds the widgets, and gives the keyboard focus to the button that the game's creator needs next.

        That button invites friends, lets somebody in, or starts the game. The focus moves only when this changes.
        """
        table, step = self._client.table, ""
        if table and self._client.is_creator:
            inviting = "" if self._client.forwarding is Forwarding.ASKING else "invitation"
            step = "start" if table.is_full else f"admit-{table.knocks[0].id}" if table.knocks else inviting
        if step != self._next_step:
            self._next_step = self.form.focus = step
        super().refresh()

    def content(self, body: FRect, corner: FRect) -> Iterator[Widget]:
        if not (saved_seat := self._client.saved_seat):
            return
        seats, invitation, foot = down(body, 0, 128, 62, gap=12)
        yield from self._invitation(invitation, saved_seat)
        yield from self._seats(seats, saved_seat.table)
        yield from self._foot(foot, saved_seat.table)
        if _is_on_server(saved_seat):
            leave = across(corner, 0, 240)[1]
            yield Button(
                leave,
                "leave",
                _("Leave the table"),
                lambda: ask_to_leave(self.go, saved_seat, self.go.multiplayer.leave),
                theme.QUIET,
                "away",
            )

    def _seats(self, room: FRect, table: TableState) -> Iterator[Widget]:
        count, knocks = len(table.seats), list(table.knocks)
        room = centred(room.center, min(room.width, count * (_WIDEST_CARD + 12)), room.height)
        for number, (card, seat, player) in enumerate(
            zip(columns(room, count, 12), table.seats, self._session.cast, strict=True)
        ):
            if seat.presence is not SeatStatus.FREE:
                yield from taken_card(card, self._client, number, seat, player)
            elif knocks:
                yield from join_request_card(card, self._client, table, knocks.pop(0))
            else:
                yield from free_card(card, self._client, number, player)

    def _invitation(self, panel: FRect, saved_seat: SavedSeat) -> Iterator[Widget]:
        yield Panel(panel)
        # The invitation also leads somebody who is away back to their seat, if the table's address has changed.
        if all(seat.presence is SeatStatus.PRESENT for seat in saved_seat.table.seats):
            yield Label(inset(panel, 20, 12), _("Every seat is taken."), theme.TITLE.sized(28), "centre")
            return
        if self._client.forwarding is Forwarding.ASKING:  # The invitation does not have its outside address yet.
            yield Label(
                inset(panel, 20, 12), _("Asking your router to let friends in…"), theme.TITLE.sized(28), "centre"
            )
            return
        words, button = across(inset(panel, 20, 12).move(0, -2), 0, 320, gap=20)
        how, line = down(words, 0, 44, gap=4)
        invitation = str(saved_seat.invitation)
        yield Label(how, _how_to_invite(saved_seat, self._client.forwarding), theme.STRONG.sized(18), wrap=True)
        yield Panel(line, theme.WELL)
        wrappable = invitation.replace(",", ", ")  # Spaces do no harm to an invitation that is typed from the screen.
        yield Label(inset(line, 12, 3), wrappable, theme.BODY.sized(16), wrap=True)
        button = centred(button.center, button.width, 56)
        yield Button(button, "invitation", _("Copy the invitation"), lambda: self.copy(invitation), icon="copy")

    def _foot(self, foot: FRect, table: TableState) -> Iterator[Widget]:
        rules, start = across(foot, 0, 400, gap=16)
        yield Label(inset(rules, 6, 0), rules_line(table), _ON_WOOD, wrap=True)
        if self._client.status is not ConnectionStatus.SEATED:
            yield Label(start, _("Reconnecting…"), _ON_WOOD, "right")
        elif self._client.is_creator:
            look = theme.PRIMARY._replace(label=theme.PRIMARY.label.sized(30))
            start = across(start, 0, 240)[1]
            yield Button(start, "start", _("Start"), self._client.start, look, "play", enabled=table.is_full)
        else:
            words = _("Waiting for {name} to start…").format(name=self._session.cast[table.creator].name)
            yield Label(start, words, _ON_WOOD, "right", wrap=True)


def _how_to_invite(saved_seat: SavedSeat, forwarding: Forwarding) -> str:
    place = saved_seat.invitation.place
    if forwarding in ROUTER_TEXTS:
        return _("Friends in other homes cannot get through your router. The invitation works on your network or VPN.")
    if place.reach is Reach.SAME_COMPUTER:
        return _("This invitation works only on this computer.")
    if not place.is_secure:
        return _("Friends choose “Join a game”, and paste this invitation. This table is not encrypted.")
    if place.reach is Reach.ANYWHERE:
        return _("Send this invitation to friends anywhere. They choose “Join a game”, and paste it.")
    return _(
        "Friends choose “Join a game”, and click this table or paste the invitation. "
        "It works only on the same network or VPN."
    )


def _is_on_server(saved_seat: SavedSeat) -> bool:
    return not (saved_seat.is_hosted_here or saved_seat.is_nearby)


def _has_guests(saved_seat: SavedSeat) -> bool:
    others = (seat for number, seat in enumerate(saved_seat.table.seats) if number not in saved_seat.seats)
    return any(seat.player.is_human and seat.presence is not SeatStatus.FREE for seat in others)
