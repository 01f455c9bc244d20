"""The kingdom editor's palette: a button for each kind of square in the box, the castle, a gap, giants and gems."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.display_text import terrain_name
from game.i18n import N_, _
from game.play.game_night.painted_kingdom import Paint, PaintedKingdom, Piece, box_of
from game.play.game_night.typed_squares import GIANT_KEY, INSERT_KEY, KEYS, REMOVE_KEY
from game.rules import Face, Rules, Terrain
from game.rules.plural_phrases import crowns
from game.scenes.game_night.parts.kingdom_editor import draw_paint
from game.system.input_intents import Action
from game.table.drawing.tile_images import seated_giant
from game.table.player_views import PlayerColours
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, columns, down, inset, rows
from game.ui.widgets import Button, ControlState, Hotspot, Widget

_KEYS_A_LINE = 4  # From no crown to three.
_LETTERS = {paint: key for key, paint in KEYS.items()}
_SQUARES = {
    Terrain.WHEAT: (N_("Wheat fields with no crown"), N_("Wheat fields with {crowns}")),
    Terrain.FOREST: (N_("Forests with no crown"), N_("Forests with {crowns}")),
    Terrain.LAKE: (N_("Lakes with no crown"), N_("Lakes with {crowns}")),
    Terrain.GRASS: (N_("Grass squares with no crown"), N_("Grass squares with {crowns}")),
    Terrain.SWAMP: (N_("Swamps with no crown"), N_("Swamps with {crowns}")),
    Terrain.MINE: (N_("Mines with no crown"), N_("Mines with {crowns}")),
}


def squares_name(face: Face) -> str:
    """Returns the name of all the squares of one kind, such as "Mines with no crown"."""
    return _(_SQUARES[face.terrain][face.crowns > 0]).format(crowns=crowns(face.crowns))


def face_name(face: Face) -> str:
    return f"{terrain_name(face.terrain)}, {crowns(face.crowns)}" if face.crowns else terrain_name(face.terrain)


def palette(
    room: FRect,
    rules: Rules,
    kingdom: PaintedKingdom,
    colours: PlayerColours,
    change: Callable[[PaintedKingdom], object],
) -> Iterator[Widget]:
    """Yields the palette's buttons, each of which calls `change` with the edited kingdom.

    There is a row for each terrain and a column for each number of crowns. The castle, gap, giant and gem buttons use
    the spare cells in the last column. Under them are the buttons that insert and remove a square.
    """
    room, foot = down(room, 0, 44, gap=6)
    lines = [columns(line, _KEYS_A_LINE, 4) for line in rows(room, len(Terrain), 4)]

    def key(rect: FRect, paint: Paint, name: str, tip: str) -> Widget:
        def stamp() -> None:
            change(kingdom.stamped(paint))

        picture = partial(draw_paint, paint=paint, colours=colours)
        draw = partial(paint_key, picture, _LETTERS.get(paint, ""), kingdom.cursor is not None)
        return Hotspot(rect, name, stamp, draw, tip=tip, repeats=True, sound="lay")

    for line, terrain in zip(lines, Terrain, strict=True):
        for face in sorted((face for face in box_of(rules) if face.terrain is terrain), key=lambda face: face.crowns):
            yield key(line[face.crowns], face, str(face), face_name(face))
    yield key(lines[0][-1], Piece.CASTLE, "castle", _("Castle"))
    yield key(lines[1][-1], Piece.GAP, "gap", _("An empty square"))
    if rules.giants:
        draw = partial(paint_key, _draw_giant, GIANT_KEY, kingdom.may_seat_giant)
        tip = _("Put a giant on the last crown that you added or chose")
        yield Hotspot(lines[2][-1], "giant", lambda: change(kingdom.with_giant()), draw, tip=tip, repeats=True)
    if rules.treasures:
        block = next(iter((*kingdom.blocks_without_gems, *kingdom.treasure_blocks)), None)
        draw, tip = partial(paint_key, _draw_chest, "", block is not None), _("Enter the gems")
        yield Hotspot(lines[3][-1], "gems", lambda: change(kingdom.at_block(block)), draw, tip=tip)
    insert, remove = columns(foot, 2)
    yield Button(
        insert,
        "insert",
        _("Insert"),
        lambda: change(kingdom.with_blank_inserted()),
        theme.SLIM,
        "plus",
        enabled=kingdom.is_on_paint,
        shortcut=Action.HINT,
        tip=_("Make room here for a square that you skipped ({keys})").format(keys=INSERT_KEY),
    )
    yield Button(
        remove,
        "remove",
        _("Remove"),
        lambda: change(kingdom.with_square_removed()),
        theme.SLIM,
        "minus",
        enabled=kingdom.is_on_paint,
        shortcut=Action.DECK,
        tip=_("Remove this square, and move the later ones back ({keys})").format(keys=REMOVE_KEY),
    )


def _draw_giant(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.WELL)
    canvas.sprite(seated_giant(0), inset(rect, 4))


def _draw_chest(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.WELL)
    canvas.sprite("chest-open", inset(rect, 4))


def paint_key(
    draw: Callable[[Canvas, FRect], object], letter: str, usable: bool, canvas: Canvas, rect: FRect, state: ControlState
) -> None:
    picture = centred(rect.center, int(min(rect.size)) - 10).move(0, 2 * state.pressed)
    if state.lit and usable:
        canvas.box(inset(picture, -5), theme.CHOSEN.lit)
    draw(canvas, picture)
    if not usable:
        canvas.box(picture, theme.Skin(theme.PARCHMENT, radius=0, opacity=0.55))
    if letter:
        badge = FRect(picture.x - 12, picture.bottom - 24, 26, 26)
        canvas.box(badge, theme.CARD._replace(radius=6))
        canvas.text(letter, badge, theme.STRONG.sized(15), "centre")
