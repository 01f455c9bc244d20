"""The dialog for hosting a network game: the host's name, whether to use a server, and the time limit for a move."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.i18n import _
from game.net.protocol.errors import Refused
from game.net.protocol.invitation import ServerUrl
from game.net.protocol.limits import DAY, MINUTE
from game.play.player_names import NAMELESS, is_nameless
from game.play.setup.editable_setup import Seating
from game.play.setup.new_game import Setup
from game.progress.profiles.seat_assignment import SeatAssignment
from game.rules.record import first_person
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Sheet, choices
from game.scenes.multiplayer.parts.shared_texts import duration
from game.scenes.multiplayer.parts.text_fields import line_field, name_field, pasted_line
from game.scenes.widgets.profile_picker import face_row, load_household
from game.system.input_intents import Action, Intent
from game.ui import theme
from game.ui.geometry import across, centred, down
from game.ui.widgets import Button, Label, Widget

CLOCKS = (30, MINUTE, 3 * MINUTE, DAY)


class HostingScene(Sheet):
    """Asks for the last options before a network game is opened to friends, on this computer or on a server."""

    size = (900, 510)

    def __init__(self, context: Context, setup: Setup) -> None:
        super().__init__(context)
        self._roster, self._seat = SeatAssignment(Seating(setup)), first_person(setup.players)
        self._setup, self._line, usual = setup, self.settings.server, self.settings.player
        if is_nameless(setup.players[self._seat].name):
            self._roster.seating.set_name(self._seat, usual.name, usual.profile)

    def shown(self) -> None:
        load_household(self, self._roster.meet)

    def title(self) -> str:
        return _("Open a table for friends")

    def hidden(self) -> None:
        self.settings.save()

    def handle(self, intent: Intent) -> None:
        if intent is Action.PASTE and not self.form.is_typing:
            self._set_place("server")
            self._set_line(pasted_line())
        else:
            super().handle(intent)

    def content(self, body: FRect) -> Iterator[Widget]:
        name, place, clock, foot = down(body, 46, 0, 98, 60, gap=16)
        for row, heading in ((name, _("Your name")), (place, _("The table is")), (clock, _("Time for a move"))):
            yield Label(FRect(row.topleft, (200, 46)), heading, theme.HEADING)
        name, place, clock = (across(row, 200, 0, gap=12)[1] for row in (name, place, clock))
        yield from self._host(name)
        yield from self._place(place)
        yield from self._clock(clock)
        yield Button(
            centred(foot.center, 320, foot.height),
            "open",
            _("Open the table"),
            self._open,
            theme.PRIMARY,
            "play",
            default=True,
            enabled=self._is_ready,
        )

    def _host(self, row: FRect) -> Iterator[Widget]:
        roster, seat = self._roster, self._seat
        field, faces = across(row, 0, 300, gap=12)
        name, choose = roster.seating.players[seat].name, partial(roster.seat, seat)
        yield name_field(self, field, "name", "" if name == NAMELESS else name, partial(roster.type_name, seat))
        everyone = partial(self.go.profiles.choose, choose)
        yield from face_row(faces, roster.household, roster.whose(seat), choose, everyone)

    def _place(self, room: FRect) -> Iterator[Widget]:
        options, rest = down(room, 46, 0)
        places = {"here": _("On this computer"), "server": _("On a server")}
        yield from choices(
            options, "place", places, "server" if self.settings.hosts_on_server else "here", self._set_place
        )
        if not self.settings.hosts_on_server:
            words = _(
                "Friends on your network find it by your name. If this computer asks whether the game may use the "
                "network, allow it."
            )
            words += "\n" + _("For friends in other homes, use a VPN or a server.")
        else:
            field, rest = down(rest, 46, 0)
            yield from line_field(field, _("The server's address"), self._line, self._set_line, self._open)
            words = _("Friends can join from anywhere with an invitation, and the game can last for days.")
            if not self._server:
                words = _("Paste the whole address that “kingdomino serve” gives. It will be remembered.")
        yield Label(rest, words, theme.NOTE, wrap=True, top=True)

    def _clock(self, room: FRect) -> Iterator[Widget]:
        options, note = down(room, 46, 0)
        clocks = {"0": _("No limit")} | {str(seconds): duration(seconds) for seconds in CLOCKS}
        yield from choices(options, "clock", clocks, str(self.settings.turn_clock), self._set_clock)
        words = _("When time runs out, the others may wait, or let the computer play for whoever is late.")
        if not self.settings.turn_clock:
            words = _("Everyone takes as long as they like.")
        yield Label(note, words, theme.NOTE, wrap=True, top=True)

    @property
    def _server(self) -> ServerUrl | None:
        with suppress(Refused):
            return ServerUrl.find(self._line) if self.settings.hosts_on_server else None
        return None

    @property
    def _is_ready(self) -> bool:
        return self._server is not None or not self.settings.hosts_on_server

    def _set_place(self, place: str) -> None:
        self.settings.hosts_on_server = place == "server"

    def _set_clock(self, seconds: str) -> None:
        self.settings.turn_clock = int(seconds)

    def _set_line(self, line: str) -> None:
        self._line = line
        if server := self._server:
            self._line = self.settings.server = str(server)
        elif not line:
            self.settings.server = ""

    def _open(self) -> None:
        if self._is_ready:
            seated, change = self._roster.settled()
            setup = replace(self._setup, players=seated.players)
            self.data.profiles.change_later(change)
            self.settings.last_setup, self.settings.last_player = setup, setup.players[self._seat]
            self.go.multiplayer.create(setup, self.settings.turn_clock or None, self._server)
