"""The sheet of rules that most games leave alone: the variants, who picks first, and a deal code."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.setup.deal_code_entry import LONGEST_TEXT, DealCodeEntry, MakeChange
from game.play.setup.editable_setup import Seating
from game.play.setup.new_game import first_seat
from game.rules import Unreadable
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Sheet
from game.scenes.menus.parts.deal_code_paste import paste_code
from game.scenes.menus.parts.rule_switches import rule_switches
from game.scenes.widgets.player_face import draw_face
from game.system.input_intents import Action, Device, Intent
from game.table.player_views import SeatView, cast_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset
from game.ui.widgets import Button, ControlState, Hotspot, Label, TextField, Widget


class MoreRulesScene(Sheet):
    size = (1340, 520)

    def __init__(self, context: Context, seating: Seating, deal: DealCodeEntry, change: MakeChange) -> None:
        super().__init__(context)
        self._seating, self._deal, self._change = seating, deal, change

    def title(self) -> str:
        return _("More rules")

    def handle(self, intent: Intent) -> None:
        if intent is Action.PASTE and not (self.form.is_typing or self._seating.has_friends):
            paste_code(self._deal)
        else:
            super().handle(intent)

    def content(self, body: FRect) -> Iterator[Widget]:
        switches, rest, foot = down(body, 164, 0, 56, gap=16)
        first, code = columns(rest, 2, 40)
        yield from rule_switches(switches, self._seating, self._switch, self._pick_quests)
        yield from self._who_starts(first)
        yield from self._code(code)
        yield Button(across(foot, 0, 220)[1], "done", _("Done"), self.back, theme.PRIMARY, "check", default=True)

    def _who_starts(self, room: FRect) -> Iterator[Widget]:
        cast, code = cast_of(self._seating.players), self._deal.code
        first = first_seat(code) if code else self._seating.first
        title, row = down(room, 30, 104)
        yield Label(title, _("Who picks first?"), theme.HEADING)
        for rect, seat in zip(columns(row, 6, 4), (None, *range(len(cast))), strict=False):
            paint = partial(_paint_starter, None if seat is None else cast[seat], seat == first, code is None)
            key, choose = "first-chance" if seat is None else f"first-{seat}", partial(self._seating.set_first, seat)
            yield Hotspot(rect, key, choose, paint, enabled=code is None)

    def _code(self, room: FRect) -> Iterator[Widget]:
        title, row, note = down(room, 30, 46, 0)
        field, paste = across(row, 0, 150)
        yield Label(title, _("Deal code"), theme.HEADING)
        if self._seating.has_friends:
            words = _("With friends there is no deal code, so that nobody can know the dominoes.")
            yield Label(row, words, theme.NOTE, wrap=True, top=True)
            return
        prompt = _("Deal code (optional)")
        yield TextField(field, "code", self._deal.text, self._deal.set_text, LONGEST_TEXT, prompt, self._code_entered)
        yield Button(paste, "paste", _("Paste"), partial(paste_code, self._deal), theme.SLIM, "paste")
        yield Label(note, self._code_note(), theme.NOTE, wrap=True, top=True)

    def _code_note(self) -> str:
        try:
            if self._deal.parse():
                return _("This code sets the deal, the rules, the number of players and who starts.")
        except Unreadable as error:
            return str(error)
        return _("A code from a friend gives you the same dominoes that they had.")

    def _code_entered(self) -> None:
        if self.devices.in_use is Device.GAMEPAD:
            self.go.keyboard(_("Deal code"), self._deal.text, LONGEST_TEXT, self._deal.set_text)
        else:
            self.form.focus = "done"

    def _switch(self, option: str, on: bool) -> None:
        self._change(partial(self._seating.switch, option, on))

    def _pick_quests(self) -> None:
        self._switch("chosen_quests", True)
        self.go.choose_quests(
            self._seating.choices.tiles, lambda tiles: self._change(partial(self._seating.choose_quests, tiles))
        )


def _paint_starter(
    player: SeatView | None, chosen: bool, enabled: bool, canvas: Canvas, rect: FRect, state: ControlState
) -> None:
    face, name = down(inset(rect, 4), 0, 38, gap=0)
    if chosen or state.lit:
        canvas.box(rect, theme.CHOSEN.rest if chosen else theme.WELL)
    if player:
        draw_face(player, canvas, face)
    else:
        canvas.icon("dice", centred(face.center, 42))
    canvas.text(player.name if player else _("By chance"), name, theme.SMALL, "centre", wrap=True)
    if not (enabled or chosen):
        canvas.box(rect, theme.Skin(theme.PARCHMENT, opacity=0.7))
