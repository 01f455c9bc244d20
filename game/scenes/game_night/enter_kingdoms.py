"""The screen on which players copy the finished kingdoms of a real game, to have them scored."""

from collections.abc import Iterator, Mapping
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.game_night.game_night_state import GameNight
from game.play.game_night.painted_kingdom import PaintedKingdom, box_of, excess_faces, final_position, giants_in_box
from game.rules import Face, Square
from game.scenes.framework.context import Context
from game.scenes.framework.dialog_answer import DialogAnswer
from game.scenes.framework.scene import Page
from game.scenes.game_night.parts import kingdom_editor
from game.scenes.game_night.parts.terrain_palette import face_name, palette
from game.scenes.widgets.player_face import draw_face
from game.system.input_intents import Action, Intent, Point, Press, Release, Signal
from game.system.key_bindings import shortcut_name
from game.table.drawing import kingdom_mat
from game.table.layout.kingdom_grid import Grid
from game.table.player_views import cast_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, down, inset, rows
from game.ui.widgets import Button, ControlState, Hotspot, Label, Painting, Panel, Widget


class ScorerScene(Page):
    """An editor for entering each player's kingdom square by square, with warnings about likely mistakes."""

    def __init__(self, context: Context, night: GameNight) -> None:
        super().__init__(context)
        self._night, self._players, self._rules = night, night.seating.setup.players, night.seating.rules
        self._cast, self.seat = cast_of(self._players, castle_of=self.data.castle_of), 0
        self._grid = Grid((0, 0), 1)
        self._stroke_from: Square | None = None
        self._has_spread = False
        self._beyond_box: Mapping[Face, int] = {}
        self.form.focus = "W0"

    def refresh(self) -> None:
        self._beyond_box = excess_faces(self._night.kingdoms, self._rules)
        super().refresh()

    def title(self) -> str:
        return _("Count the points")

    @property
    def backspace_edits_text(self) -> bool:
        return True

    @property
    def kingdom(self) -> PaintedKingdom:
        return self._night.counted_kingdoms[self.seat]

    def _change(self, kingdom: PaintedKingdom) -> None:
        if kingdom == self.kingdom:
            self.devices.play_sound("refuse")
        self._night.paint(self.seat, kingdom)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Action.ERASE | Action.TURN:
                self._change(self.kingdom.erased())
                return
            case Press(at):
                self._stroke_from, self._has_spread = self._grid.square(at), False
            case Point(at) if self._stroke_from is not None:
                self._spread(self._stroke_from, self._grid.square(at))
            case Release() | Signal.UNFOCUSED:
                self._stroke_from = None
                intent = Signal.UNFOCUSED if self._has_spread else intent  # Ending a drag must not click a square.
            case _:
                pass
        super().handle(intent)

    def _spread(self, source: Square, square: Square) -> None:
        if (spread := self.kingdom.spread(source, square)) != self.kingdom:
            self._night.paint(self.seat, spread, joins=self._has_spread)
            self._has_spread = True
            self.devices.play_sound("lay")
            self.refresh()

    def content(self, body: FRect, corner: FRect) -> Iterator[Widget]:
        upper, foot = down(body, 0, 62, gap=12)
        seats, mat, keys = across(upper, 0, upper.height, 400, gap=14)
        yield from self._tools(corner)
        for seat, card in enumerate(rows(seats, max(4, len(self._players)))[: len(self._players)]):
            yield Hotspot(card, f"seat-{seat}", partial(self._select_seat, seat), partial(self._paint_seat, seat))
        self._grid = Grid.showing(self.kingdom.bounds, inset(mat, 14), self.devices.viewport.scale)
        yield Painting(mat, self._paint_mat)
        for square in self.kingdom.bounds.squares():
            choose = partial(self._choose, square)
            yield Hotspot(inset(self._grid.rect(square), 0.5), f"square-{square.x},{square.y}", choose, _paint_hover)
        yield Panel(keys)
        yield from palette(inset(keys, 12), self._rules, self.kingdom, self._cast[self.seat].colours, self._change)
        yield from self._foot(foot)

    def _tools(self, corner: FRect) -> Iterator[Widget]:
        _gap, undo, clear = across(corner, 0, 56, 200)
        take_back, can_undo = partial(self._night.undo, self.seat), self._night.can_undo(self.seat)
        tip = _("Undo ({keys})").format(keys=shortcut_name(Action.UNDO))
        yield Button(
            undo,
            "undo",
            "",
            take_back,
            theme.QUIET,
            "undo",
            shortcut=Action.UNDO,
            tip=tip,
            enabled=can_undo,
            repeats=True,
        )
        yield Button(
            clear, "clear", _("Start again"), self._ask_clear, theme.QUIET, "trash", enabled=self._night.has_paint
        )

    def _foot(self, foot: FRect) -> Iterator[Widget]:
        note, button = across(foot, 0, 400, gap=14)
        warning = self._warning()
        yield Panel(note, theme.ALERT if warning else theme.HOLLOW._replace(opacity=0.9))
        yield Label(inset(note, 16, 2), warning or self._advice(), theme.STRONG.coloured(theme.PARCHMENT), wrap=True)
        waiting = [seat for seat, kingdom in enumerate(self._night.kingdoms) if not _can_be_counted(kingdom)]
        if not waiting:
            yield Button(button, "on", _("Count!"), self._ask_count, theme.PRIMARY, "trophy", shortcut=Action.MENU)
        else:
            others = sorted((seat for seat in waiting if seat != self.seat), key=lambda seat: seat < self.seat)
            look = theme.PRIMARY if self.kingdom.cursor is None else theme.PLAIN
            label, go_on = (
                _("Next kingdom") if others else _("Count!"),
                partial(self._select_seat, (others or waiting)[0]),
            )
            yield Button(button, "on", label, go_on, look, "right", shortcut=Action.MENU, enabled=bool(others))

    def _advice(self) -> str:
        if self.kingdom.cursor is None:
            return _("This kingdom is complete. To correct a square, click it, and then what belongs there.")
        if self.kingdom.faces:
            return _("Go on from left to right. You can also drag a square to copy its terrain.")
        return _("Start at the top left of the kingdom. On the right, click what belongs on the glowing square.")

    def _warning(self) -> str:
        kingdoms, kingdom = self._night.counted_kingdoms, self.kingdom
        for face, extra in self._beyond_box.items():
            held = box_of(self._rules)[face]
            words = _("{square}: the game has only {held}, but you entered {count}. Look at the marked squares.")
            return words.format(square=face_name(face), held=held, count=held + extra)
        if (giants := sum(len(each.giants) for each in kingdoms)) > (held := giants_in_box(self._rules)):
            return _("Giants: the game has only {held}, but you entered {count}.").format(held=held, count=giants)
        if kingdom.cursor is None and kingdom.castle is None:
            return _("This kingdom has no castle. Click its square, and then the castle.")
        if kingdom.cursor is None and len(kingdom.faces) % 2:
            return _("Each domino has two squares, so this kingdom has one square too few or too many.")
        return ""

    def _select_seat(self, seat: int) -> None:
        self.seat = seat
        if self.form.focus == "on":
            self.form.focus = "W0"

    def _choose(self, square: Square) -> None:
        self._night.paint(self.seat, self.kingdom.at(square))

    def _ask_clear(self) -> None:
        def clear() -> None:
            self._night.clear()
            self.seat, self.form.focus = 0, "W0"

        answer = DialogAnswer(_("Yes, clear them"), clear, safe=False)
        self.go.ask(_("Start again?"), _("Every kingdom will be cleared, ready for the next game."), answer)

    def _ask_count(self) -> None:
        kingdoms = self._night.counted_kingdoms
        if names := [self._cast[seat].name for seat, kingdom in enumerate(kingdoms) if not self._is_valid(kingdom)]:
            words = _("These kingdoms are unfinished, or have a mistake: {names}.").format(names=", ".join(names))
            self.go.ask(_("Count anyway?"), words, DialogAnswer(_("Yes, count"), self._count, safe=False))
        else:
            self._count()

    def _is_valid(self, kingdom: PaintedKingdom) -> bool:
        return kingdom.is_whole and self._beyond_box.keys().isdisjoint(kingdom.faces.values())

    def _count(self) -> None:
        kingdoms = [kingdom for each in self._night.counted_kingdoms if (kingdom := each.kingdom)]
        self.go.game_night.count(final_position(kingdoms, self._players, self._rules), self._cast)

    def _draw_kingdom(self, canvas: Canvas, grid: Grid, seat: int) -> None:
        kingdoms = self._night.counted_kingdoms
        kingdom_editor.draw_painted(canvas, grid, kingdoms[seat], self._cast[seat].colours, self._beyond_box)

    def _paint_mat(self, canvas: Canvas, rect: FRect) -> None:
        kingdom_mat.draw_mat(canvas, rect, self._cast[self.seat].colours)
        self._draw_kingdom(canvas, self._grid, self.seat)
        kingdom_editor.draw_cursor(canvas, self._grid, self.kingdom)

    def _paint_seat(self, seat: int, canvas: Canvas, rect: FRect, state: ControlState) -> None:
        """Draws a player's card: their portrait, their name and a thumbnail of their kingdom.

        It shows no points, which would give away the result before the score screen.
        """
        player, kingdom = self._cast[seat], self._night.kingdoms[seat]
        look = theme.CHOSEN if seat == self.seat else theme.SLIM
        canvas.box(rect, look.lit if state.lit else look.rest)
        inside = inset(rect, 10, 8)
        words, mat = across(inside, 0, inside.height)
        face, name = down(words, 0, 26, gap=0)
        draw_face(player, canvas, FRect(face.topleft, (face.height, face.height)))
        canvas.text(player.name, name, theme.STRONG)
        if self._is_valid(kingdom):
            canvas.disc(tick := centred((face.right - 22, face.centery), 30), theme.GREEN)
            canvas.icon("check", inset(tick, 4), theme.PARCHMENT_LIGHT)
        kingdom_mat.draw_mat(canvas, mat, player.colours)
        self._draw_kingdom(canvas, Grid.showing(kingdom.bounds, inset(mat, 5), canvas.scale), seat)


def _can_be_counted(kingdom: PaintedKingdom) -> bool:
    """Whether a kingdom can be scored: it needs a castle and some land. Blank squares count as empty."""
    return kingdom.castle is not None and bool(kingdom.faces)


def _paint_hover(canvas: Canvas, rect: FRect, state: ControlState) -> None:
    if state.lit:
        canvas.ring(rect, theme.PARCHMENT_LIGHT, 2, 6)
