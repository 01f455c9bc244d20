"""The analysis board's side panel: each player's chance to win, the best moves and the expected continuation."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game import ai
from game.coach.analysis.position_analysis import CANDIDATES, LINE_LENGTH, Analysis, Depth, ExpectedMove
from game.i18n import _
from game.rules import Move, Phase, Position
from game.scenes.learning.parts.analysis_markers import letters_of
from game.scenes.learning.parts.move_thumbnails import draw_as_tile, draw_in_line
from game.table.coaching.move_value_labels import figure
from game.table.describe_move import describe_move
from game.table.player_views import Cast
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset, rows
from game.ui.theme import Skin
from game.ui.widgets import ControlState, Hotspot, Label, Painting, Widget

Play = Callable[[Sequence[Move]], object]

_CAPTION = theme.SMALL.coloured(theme.INK_SOFT)
_MARGIN_WIDTH, _WIN_WIDTH = 48, 50


def key_of(rank: int) -> str:
    """Returns the identifier of the widget that shows the move at place `rank` in the list of best moves."""
    return f"candidate-{rank}"


def chances(room: FRect, analysis: Analysis, cast: Cast) -> Iterator[Widget]:
    """Yields a bar and percentages that show each player's chance to win."""
    head, bar, figures = down(room, 18, 12, 0, gap=3)
    title, depth = across(head, 0, 130, gap=2)
    yield Label(title, _("Chance to win"), _CAPTION)
    yield Label(depth, _depth_words(analysis), _CAPTION, "right")
    wins = analysis.chances or ()
    yield Painting(bar, partial(_draw_bar, wins, cast))
    for cell, player, win in zip(columns(figures, len(cast), 1), cast, wins, strict=False):
        yield Painting(cell, partial(_draw_chance, player.colours.shield, _percent(win, analysis)))


def _percent(win: float, analysis: Analysis) -> str:
    """Formats a chance to win as a percentage, kept within 1% to 99% unless the result is known exactly."""
    is_certain = analysis.is_exact or analysis.position.phase is Phase.OVER
    return f"{win if is_certain else min(0.99, max(0.01, win)):.0%}"


def _depth_words(analysis: Analysis) -> str:
    if analysis.position.phase is Phase.OVER:
        return ""
    if analysis.is_exact:
        return _("Solved exactly")
    return _("Estimated") if analysis.depth is Depth.EVERY_MOVE else _("Looking deeper…")


def _draw_bar(wins: Sequence[float], cast: Cast, canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.WELL._replace(radius=6))
    x = rect.x
    for win, player in zip(wins, cast, strict=False):
        with canvas.clipped(FRect(x, rect.y - 1, rect.width * win, rect.height + 2)):
            canvas.box(rect, Skin(player.colours.main, radius=6, border=player.colours.dark, border_width=1))
        x += rect.width * win


def _draw_chance(shield: str, percent: str, canvas: Canvas, rect: FRect) -> None:
    room = FRect(rect.x + 18, rect.y, rect.width - 18, rect.height)
    used = canvas.text(percent, room, theme.FIGURE.sized(20 if rect.width > 80 else 16), "centre")
    canvas.sprite(shield, centred((used.x - 10, rect.centery), 16, 18))


def candidates(room: FRect, analysis: Analysis, cast: Cast, chosen: int, play: Play) -> Iterator[Widget]:
    """Yields the list of the best moves, each with its expected lead and chance to win. A click plays the move."""
    head, lines = down(room, 18, 0, gap=2)
    title, margin, win = across(head, 0, 70, _WIN_WIDTH + 4, gap=2)
    yield Label(title, _("Best moves"), _CAPTION)
    # Translators: over a column of the points by which a move is expected to win or lose.
    yield Label(margin, _("Lead"), _CAPTION, "right")
    # Translators: over a column of chances to win.
    yield Label(win.move(-6, 0), _("Chance"), _CAPTION, "right")
    for rank, (line, value) in enumerate(zip(rows(lines, CANDIDATES, 3), analysis.candidates, strict=False)):
        paint = partial(_draw_candidate, analysis, cast, value, rank == chosen)
        yield Hotspot(line, key_of(rank), partial(play, [value.move]), paint, sound="")


def _draw_candidate(
    analysis: Analysis,
    cast: Cast,
    value: ai.Evaluation,
    is_chosen: bool,
    canvas: Canvas,
    rect: FRect,
    state: ControlState,
) -> None:
    skin = theme.SLIM.lit if state.lit else theme.SLIM.rest
    canvas.box(rect, skin._replace(border="#3E7C9A", border_width=2, lip="#3E7C9A") if is_chosen else skin)
    move, margin, win = across(inset(rect, 6, 4).move(0, -1), 0, _MARGIN_WIDTH, _WIN_WIDTH, gap=2)
    draw_in_line(canvas, move, cast, analysis.position, value.move, letters_of(analysis).get(value.move, ""))
    canvas.text(figure(value.margin, 100), margin, theme.FIGURE.sized(17), "right")
    if (chance := analysis.chance_after(value.move)) is not None:
        canvas.text(_percent(chance, analysis), win, theme.STRONG.sized(16), "right")


def line_after(room: FRect, analysis: Analysis, cast: Cast, chosen: int, play: Play) -> Iterator[Widget]:
    """Yields widgets for the moves that the computer expects to follow `chosen`, one of its recommended moves.

    Clicking one plays every move up to and including it.
    """
    if chosen >= len(analysis.candidates):
        return
    title, strip = down(room, 18, 0, gap=2)
    first = analysis.candidates[chosen].move
    yield Label(title, _("Then the engine expects"), _CAPTION)
    line = analysis.lines.get(first)
    if not line:
        yield Label(strip, "…" if line is None else _why_it_ends(analysis.position.play(first)), theme.NOTE, wrap=True)
        return
    for count, (cell, foreseen) in enumerate(zip(columns(strip, LINE_LENGTH, 2), line, strict=False), 1):
        moves = [first, *(each.move for each in line[:count])]
        tip, paint = describe_move(cast, *foreseen), partial(_draw_foreseen, cast, foreseen)
        yield Hotspot(cell, f"line-{count}", partial(play, moves), paint, tip=tip, sound="")


def _why_it_ends(position: Position) -> str:
    return _("The game ends.") if position.phase is Phase.OVER else _("A new row, which nobody can foresee.")


def _draw_foreseen(cast: Cast, foreseen: ExpectedMove, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    canvas.box(rect, theme.SLIM.lit if state.lit else theme.SLIM.rest)
    draw_as_tile(canvas, inset(rect, 3, 4), cast, *foreseen)


def result(room: FRect, position: Position, cast: Cast) -> Iterator[Widget]:
    """Yields the players' names and final scores, the winner first."""
    order = sorted(range(len(cast)), key=lambda seat: position.ranks[seat])
    for line, seat in zip(rows(centred(room.center, room.width, 38 * len(cast)), len(cast), 2), order, strict=True):
        name, total = across(line, 0, 50, gap=2)
        yield Label(name, cast[seat].name, theme.HEADING.coloured(cast[seat].colours.ink))
        yield Label(total, str(position.scores[seat].total), theme.FIGURE.sized(24), "right")
