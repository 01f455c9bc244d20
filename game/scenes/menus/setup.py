"""Choosing the players and the rules of a new game."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from pygame import FRect

from game import ai
from game.i18n import _
from game.play.names import COLOURS, MAX_NAME, NAMELESS
from game.play.seating import Seating
from game.play.setup import Setup, new_record
from game.rules import DealCode, Player, Rules, Unreadable
from game.rules.bonuses import BONUSES
from game.rules.options import SEAT_COUNTS
from game.rules.record import HUMAN
from game.scenes.context import Context
from game.scenes.scene import Page
from game.shell.intents import Action, Device, Intent
from game.shell.window import pasted_text
from game.table.cast import PLAYER_COLOURS, cast_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset, rows
from game.ui.widgets import Button, ControlState, Hotspot, Label, Panel, Sprite, TextField, Toggle, Widget
from game.words import level_line, level_name

_LEVELS = (HUMAN, *ai.LADDER)
_LONGEST_CODE = 1000  # A whole message may be pasted.


class SetupScene(Page):
    def __init__(self, context: Context, setup: Setup | None = None) -> None:
        super().__init__(context)
        self.seating = Seating(setup or self.settings.last_setup)
        self._code_text = ""
        self._without_code: Rules | None = None  # The rules that were chosen before a code brought its own.

    def title(self) -> str:
        return _("New game")

    def handle(self, intent: Intent) -> None:
        if intent is Action.PASTE and not self.form.is_typing:
            self._paste_code()
        else:
            super().handle(intent)

    def content(self, body: FRect, corner: FRect) -> Iterator[Widget]:
        seats, options, foot = down(body, 0, 172, 62, gap=12)
        for seat, card in enumerate(columns(seats, max(SEAT_COUNTS), 14)):
            if seat < len(self.seating.players):
                yield from self._seat(card, seat, self.seating.players[seat])
            else:
                yield Panel(card, theme.HOLLOW._replace(radius=14))
                if seat == len(self.seating.players):
                    add = centred(card.center, 230, 54)
                    yield Button(add, "add", _("Add a player"), self._changing(self.seating.add), theme.QUIET, "plus")
        yield from self._options(options)
        yield from self._foot(foot)

    def _seat(self, card: FRect, seat: int, player: Player) -> Iterator[Widget]:
        seating, colours = self.seating, PLAYER_COLOURS[player.colour or COLOURS[seat]]
        yield Panel(card, theme.PANEL._replace(border=colours.main, border_width=4))
        face, level, rung, line, name, swatches, handicap = down(inset(card, 18, 14), 0, 30, 18, 46, 44, 50, 40, gap=5)
        yield Sprite(face, cast_of(seating.players)[seat].portrait)
        for step, icon in ((-1, "left"), (1, "right")):
            index = _LEVELS.index(player.level) if player.level in _LEVELS else 0
            change = partial(seating.set_level, seat, _LEVELS[(index + step) % len(_LEVELS)])
            yield Button(
                centred((face.centerx + step * 96, face.centery + 14), 44),
                f"{icon}-{seat}",
                "",
                change,
                theme.SLIM,
                icon,
                repeats=True,
            )
        if len(seating.players) > min(SEAT_COUNTS):
            leave = self._changing(partial(seating.remove, seat))
            corner = FRect(card.right - 44, card.y + 10, 34, 34)
            yield Button(corner, f"remove-{seat}", "", leave, theme.SLIM, "cross", tip=_("Remove this player"))
        yield Label(level, level_name(player.level), theme.TITLE.sized(26), "centre")
        if player.level in ai.LADDER:
            rank = _("Computer, level {level} of {levels}")
            yield Label(
                rung,
                rank.format(level=ai.LADDER.index(player.level) + 1, levels=len(ai.LADDER)),
                theme.SMALL,
                "centre",
            )
        yield Label(line, level_line(player.level), theme.NOTE, "centre", wrap=True, top=True)
        shown = "" if player.name == NAMELESS else player.name[:MAX_NAME]
        yield self._field(name, f"name-{seat}", _("Name"), shown, partial(seating.set_name, seat), MAX_NAME)
        for rect, colour in zip(columns(swatches, len(COLOURS)), COLOURS, strict=True):
            paint = partial(_paint_colour, colour, colour == player.colour)
            yield Hotspot(rect, f"{colour}-{seat}", partial(seating.set_colour, seat, colour), paint)
        words, less, points, more = across(handicap, 0, 40, 46, 40, gap=4)
        yield Label(words, _("Head start"), theme.BODY)
        yield Label(points, f"+{player.head_start}" if player.head_start else "0", theme.FIGURE.sized(20), "centre")
        tip = _("Extra points, so that a child and a parent have a close game")
        for rect, step, icon in ((less, -1, "minus"), (more, 1, "plus")):
            yield Button(
                rect,
                f"{icon}-{seat}",
                "",
                partial(seating.step_head_start, seat, step),
                theme.SLIM,
                icon,
                tip=tip,
                repeats=True,
            )

    def _options(self, panel: FRect) -> Iterator[Widget]:
        seating, rules = self.seating, self.seating.rules
        first, *others = ((bonus.key, _(bonus.name), _(bonus.rule), True) for bonus in BONUSES)
        options = (
            first,
            ("duel", _("Mighty Duel"), _("For two players: all 48 dominoes, and 7×7 kingdoms."), rules.players == 2),
            ("dynasty", _("Dynasty"), _("Three games in a row. The totals add up."), True),
            *others,
            (
                "rows_of_four",
                _("Rows of four"),
                _("For three players: one domino per row is left over."),
                rules.players == 3,
            ),
            ("sudden_end", _("Sudden end"), _("House rule: the first discard makes the round the last."), True),
        )
        yield Panel(panel)
        cells = [cell for row in rows(inset(panel, 14, 12), 2, 4) for cell in columns(row, math.ceil(len(options) / 2))]
        for cell, (key, name, note, applies) in zip(cells, options, strict=False):
            switch = partial(self._switch, key)
            yield Toggle(cell, key, name, note, applies and seating.options[key], switch)

    def _foot(self, foot: FRect) -> Iterator[Widget]:
        code, paste, note, start = across(foot, 230, 48, 0, 280, gap=10)
        field = centred(code.center, code.width, 46)
        yield self._field(field, "code", _("Deal code (optional)"), self._code_text, self._set_code, _LONGEST_CODE)
        yield Button(centred(paste.center, 48, 46), "paste", "", self._paste_code, theme.QUIET, "paste", tip=_("Paste"))
        yield Label(inset(note, 6, 0), self._note(), theme.NOTE.coloured(theme.PARCHMENT), wrap=True)
        look = theme.PRIMARY._replace(label=theme.PRIMARY.label.sized(30))
        yield Button(start, "start", _("Start"), self._start, look, "play", default=True)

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
        try:
            if self._code():
                return _("This code sets the deal, the number of players and the rules.")
        except Unreadable as error:
            return str(error)
        if ai.is_compiled():
            return ""
        return _(
            "The top levels are weakened: for full strength, get the ready-built game or install with a C compiler."
        )

    def _code(self) -> DealCode | None:
        return DealCode.find(self._code_text) if self._code_text.strip() else None

    def _set_code(self, text: str) -> None:
        self._code_text, code = text, None
        with suppress(Unreadable):  # It may still be being typed, and the note says what it lacks.
            code = self._code()
        if code and self._without_code is None:
            self._without_code = self.seating.rules
        if code:
            self._code_text = text if len(text) <= len(str(code)) else str(code)
            self.seating.take_rules(code.rules)
        elif not text and self._without_code:
            self.seating.take_rules(self._without_code)
            self._without_code = None

    def _paste_code(self) -> None:
        self._set_code(" ".join(pasted_text().split())[:_LONGEST_CODE])

    def _changing(self, change: Callable[[], None]) -> Callable[[], None]:
        """A change of rules after which a deal code no longer applies."""

        def act() -> None:
            before = self.seating.rules
            change()
            if self.seating.rules != before and self._code_text:
                self._code_text, self._without_code = "", None
                self.toasts.tell(_("The deal code was for other rules, so it has been cleared."))

        return act

    def _switch(self, option: str, on: bool) -> None:
        self._changing(partial(self.seating.switch, option, on))()

    def _start(self) -> None:
        try:
            code = self._code()
        except Unreadable as error:
            self.go.complain(_("Check the deal code"), error)
            return
        self.settings.last_setup, self.settings.tutorial_offered = self.seating.setup, True
        self.settings.save()
        record = new_record(self.seating.setup, code)
        self.go.play_chosen_deal(record) if code else self.go.play(record)


def _paint_colour(colour: str, chosen: bool, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    if chosen or state.lit:
        canvas.box(rect, theme.CHOSEN.rest if chosen else theme.WELL)
    canvas.sprite(PLAYER_COLOURS[colour].shield, inset(rect, 5 if chosen else 8))
