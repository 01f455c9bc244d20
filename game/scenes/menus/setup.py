"""The set-up screen, for choosing the players and the rules of a new game."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from pygame import FRect

from game import ai
from game.i18n import _
from game.play.player_names import is_nameless
from game.play.setup.editable_setup import Seating
from game.play.setup.new_game import Setup, first_seat, new_record, person_of
from game.play.setup.rule_choices import RuleChoices
from game.progress.profiles.seat_assignment import SeatAssignment
from game.rules import DealCode, Unreadable
from game.rules.options import SEAT_COUNTS
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Page
from game.scenes.menus.parts.rule_switches import rule_switches
from game.scenes.menus.parts.seat_card import seat_card
from game.scenes.widgets.player_face import draw_face
from game.scenes.widgets.profile_picker import face_button, load_household
from game.system.input_intents import Action, Device, Intent
from game.system.window import pasted_text
from game.table.player_views import SeatView, cast_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset
from game.ui.widgets import Button, ControlState, Hotspot, Label, Panel, Sprite, TextField, Widget

_LONGEST_CODE = 1000  # Long, because a whole message that contains the code may be pasted.


class SetupScene(Page):
    """The New game screen: a card for each player, the rule switches and the Start button.

    It also takes a deal code, which fixes the order of the dominoes.
    """

    def __init__(self, context: Context, setup: Setup | None = None) -> None:
        super().__init__(context)
        self.seating = Seating(setup or self.settings.last_setup)
        self.roster = SeatAssignment(self.seating)
        self.roster.meet(self.data.profiles.known)
        self._code_text = ""
        # The rules and the number of seats from before a deal code replaced them.
        self._without_code: tuple[RuleChoices, int] | None = None

    def title(self) -> str:
        return _("New game")

    def shown(self) -> None:
        self.roster.meet(self.data.profiles.known)
        load_household(self, self.roster.meet)

    def handle(self, intent: Intent) -> None:
        if intent is Action.PASTE and not (self.form.is_typing or self.seating.has_friends):
            self._paste_code()
        else:
            super().handle(intent)

    def content(self, body: FRect, corner: FRect) -> Iterator[Widget]:
        seats, options, foot = down(body, 0, 156, 62, gap=12)
        count = len(self.seating.players)
        for seat, card in enumerate(_places(seats, count)):
            if seat < count:
                remove = self._changing(partial(self.seating.remove, seat)) if count > min(SEAT_COUNTS) else None
                everyone = partial(self.go.profiles.choose, partial(self.roster.seat, seat))
                yield from seat_card(card, self.roster, seat, self._field, remove, everyone)
            else:
                yield Panel(card, theme.HOLLOW._replace(radius=14))
                if seat == count:
                    yield from self._add_button(card, seat)
        yield from rule_switches(options, self.seating, self._switch, self._pick_quests)
        yield from self._foot(foot)

    def _add_button(self, place: FRect, seat: int) -> Iterator[Widget]:
        add, label = self._changing(self.seating.add), _("Add a player")
        if seat + 1 < max(SEAT_COUNTS):
            yield Button(centred(place.center, 230, 54), "add", label, add, theme.QUIET, "plus")
            yield from self._waiting_people(centred((place.centerx, place.centery + 74), 230, 72))
            return
        tip = label if self.seating.rules.giants else _("Add a fifth player, who brings the giants")
        yield Sprite(centred((place.centerx, place.centery - 76), 60, 80), "giant-1-stride-1")
        yield Button(centred(place.center, 54), "add", "", add, theme.QUIET, "plus", tip=tip)

    def _waiting_people(self, row: FRect) -> Iterator[Widget]:
        if waiting := self.roster.unseated[:3]:
            places = columns(centred(row.center, 76 * len(waiting) - 4, row.height), len(waiting), 4)
            for place, profile in zip(places, waiting, strict=True):
                add = self._changing(partial(self.roster.add, profile))
                yield face_button(place, f"add-{profile.id}", profile, False, add)

    def _foot(self, foot: FRect) -> Iterator[Widget]:
        code, paste, note, first, start = across(
            foot, 210, 48, 0, max(410, _starters_width(len(self.seating.players))), 240, gap=10
        )
        look, on_wood = (
            theme.PRIMARY._replace(label=theme.PRIMARY.label.sized(30)),
            theme.NOTE.coloured(theme.PARCHMENT),
        )
        if self.seating.has_friends:
            words = _("With friends there is no deal code, so that nobody can know the dominoes.")
            if not self._has_host:
                words = _("One of the players must be a person at this computer.")
            yield Label(inset(code.union(note), 6, 0), words, on_wood.sized(17), wrap=True)
            yield from self._who_starts(first)
            yield Button(
                start, "start", _("Invite"), self._invite, look, "friend", default=True, enabled=self._has_host
            )
            return
        field = centred(code.center, code.width, 46)
        yield self._field(field, "code", _("Deal code (optional)"), self._code_text, self._set_code, _LONGEST_CODE)
        yield Button(centred(paste.center, 48, 46), "paste", "", self._paste_code, theme.QUIET, "paste", tip=_("Paste"))
        yield Label(inset(note, 6, 0), self._note(), on_wood, wrap=True)
        yield from self._who_starts(first)
        yield Button(start, "start", _("Start"), self._start, look, "play", default=True)

    @property
    def _has_host(self) -> bool:
        return any(player.is_here for player in self.seating.players)

    def _who_starts(self, room: FRect) -> Iterator[Widget]:
        cast, code = cast_of(self.seating.players), None
        with suppress(Unreadable):
            code = self._code()
        first = first_seat(code) if code else self.seating.first
        room = across(room, 0, _starters_width(len(cast)), gap=0)[1]
        words, *places = across(inset(room, 6, 5).move(0, -2), 0, *[52] * (len(cast) + 1), gap=4)
        yield Panel(room)
        yield Label(inset(words, 4, 0), _("Who starts?"), theme.STRONG, "centre", wrap=True)
        for rect, seat in zip(places, (None, *range(len(cast))), strict=True):
            player = None if seat is None else cast[seat]
            yield Hotspot(
                rect,
                "first-chance" if seat is None else f"first-{seat}",
                partial(self.seating.set_first, seat),
                partial(_paint_starter, player, seat == first, code is None),
                enabled=code is None,
                tip=player.name if player else _("Leave it to chance"),
            )

    def _field(
        self, rect: FRect, key: str, prompt: str, value: str, change: Callable[[str], object], longest: int
    ) -> TextField:
        def entered() -> None:
            if self.devices.in_use is Device.GAMEPAD:
                self.go.keyboard(prompt, value, longest, change)
            else:
                self.form.focus = "start"

        return TextField(rect, key, value, change, longest, prompt, entered)

    def _note(self) -> str:
        if doubled := self.roster.doubled_seats:
            name = self.seating.players[doubled[0]].name.strip()
            return _("{name} has two seats. Give each player a name of their own.").format(name=name)
        try:
            if self._code():
                return _("This code sets the deal, the rules, the number of players and who starts.")
        except Unreadable as error:
            return str(error)
        if ai.is_compiled():
            return ""
        return _(
            "The top levels are weakened: for full strength, get the ready-built game or install with a C compiler."
        )

    def _code(self) -> DealCode | None:
        return DealCode.find(self._code_text) if self._code_text.strip() and not self.seating.has_friends else None

    def _set_code(self, text: str) -> None:
        self._code_text, code = text, None
        with suppress(Unreadable):  # The code may be half typed. The note beside the field shows the error.
            code = self._code()
        if code and self._without_code is None:
            self._without_code = self.seating.choices, len(self.seating.players)
        if code:
            self._code_text = text if len(text) <= len(str(code)) else str(code)
            self.seating.take_rules(code.rules)
        elif not text and self._without_code:
            self.seating.take_choices(*self._without_code)
            self._without_code = None

    def _paste_code(self) -> None:
        self._set_code(" ".join(pasted_text().split())[:_LONGEST_CODE])

    def _changing(self, change: Callable[[], object]) -> Callable[[], None]:
        """Returns a callback that runs `change`, an edit to the new game's set-up.

        If the edit alters the rules, the callback clears any deal code (which fixes the order of the dominoes), since
        the code was for the old rules.
        """

        def act() -> None:
            before = self.seating.rules, self.seating.choices.draws_quests
            change()
            if (self.seating.rules, self.seating.choices.draws_quests) != before and self._code_text:
                self._code_text, self._without_code = "", None
                self.toasts.tell(_("The deal code was for other rules, so it has been cleared."))

        return act

    def _switch(self, option: str, on: bool) -> None:
        seats = len(self.seating.players)
        self._changing(partial(self.seating.switch, option, on))()
        if len(self.seating.players) < seats:
            self.toasts.tell(_("These rules have fewer seats. Switch back, and everyone returns."))

    def _pick_quests(self) -> None:
        self._switch("chosen_quests", True)
        self.go.choose_quests(self.seating.choices.tiles, self._choose_quests)

    def _choose_quests(self, tiles: tuple[str, ...]) -> None:
        self._changing(partial(self.seating.choose_quests, tiles))()

    def _start(self) -> None:
        try:
            code = self._code()
        except Unreadable as error:
            self.go.show_error(_("Check the deal code"), error)
            return
        record = new_record(self._remember(), code)
        self.go.play_chosen_deal(record) if code else self.go.play(record)

    def _invite(self) -> None:
        self.go.multiplayer.hosting(self._remember())

    def _remember(self) -> Setup:
        setup, change = self.roster.settled()
        self.work.cancel()  # A search of the saved games must not delay the new game.
        self.data.profiles.change_later(change)
        self.settings.last_setup, self.settings.tutorial_offered = setup, True
        person = person_of(setup)
        should_remember = self._has_host and not (self.seating.has_friends and is_nameless(person.name))
        self.settings.remember(person if should_remember else self.settings.player)
        return setup


def _places(room: FRect, players: int) -> list[FRect]:
    """Returns the rectangles of the seat cards.

    Most games have no fifth player, so the fifth seat gets a full-width card only while somebody is in it.
    """
    usual = max(SEAT_COUNTS) - 1
    if players == usual:
        return across(room, *[0] * usual, 78, gap=12)
    return columns(room, max(usual, players), 14 if players < usual else 10)


def _starters_width(players: int) -> int:
    return 130 + 56 * (players + 1)


def _paint_starter(
    player: SeatView | None, chosen: bool, enabled: bool, canvas: Canvas, rect: FRect, state: ControlState
) -> None:
    if chosen or state.lit:
        canvas.box(rect, theme.CHOSEN.rest if chosen else theme.WELL)
    if player:
        draw_face(player, canvas, inset(rect, 4))
    else:
        canvas.icon("dice", inset(rect, 9))
    if not (enabled or chosen):
        canvas.box(rect, theme.Skin(theme.PARCHMENT, opacity=0.7))
