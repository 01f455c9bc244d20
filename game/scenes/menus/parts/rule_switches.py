"""The panel of switches for optional rules on the set-up screen."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.setup.editable_setup import Seating
from game.rules.bonuses import BONUSES
from game.rules.options import QUESTS_DRAWN
from game.scenes.framework.scene import choices
from game.scenes.widgets.quest_tile import tile_name, tile_rule, tile_sprite
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset, rows
from game.ui.widgets import ControlState, Hotspot, Label, Painting, Panel, Toggle, Widget

Switch = Callable[[str, bool], object]


def rule_switches(
    panel: FRect, seating: Seating, switch: Switch, pick_quests: Callable[[], object], *, by_hand: bool = False
) -> Iterator[Widget]:
    """Yields the set-up screen's panel of switches for the optional rules.

    With quests on, the controls for choosing them replace the switches for scoring bonuses. `by_hand` is for a game
    with physical dominoes: it offers neither random quests nor a Dynasty (a series of three games).
    """
    expansion, scoring, endings, sizes = columns(inset(panel, 14, 10), 4)

    def toggles(column: FRect, *options: tuple[str, str, str]) -> Iterator[Widget]:
        fitting = (option for option in options if seating.fits(option[0]))
        for cell, (key, name, note) in zip(rows(column, 2, 4), fitting, strict=False):
            yield Toggle(cell, key, name, note, seating.is_on(key), partial(switch, key))

    yield Panel(panel, theme.PANEL if by_hand else theme.WELL)
    yield from toggles(
        expansion,
        ("quests", _("Quests"), _("Two quests give extra points, instead of the two bonuses.")),
        ("giants", _("Giants"), _("Giants sit on crowns, and you can send them to a rival.")),
    )
    if seating.is_on("quests"):
        yield from _tiles(scoring, seating, pick_quests) if by_hand else _quests(scoring, seating, switch, pick_quests)
    else:
        yield from toggles(scoring, *((bonus.key, _(bonus.name), _(bonus.rule)) for bonus in BONUSES))
    yield from toggles(
        sizes,
        ("treasures", _("Treasures"), _("Four different terrains in a 2×2 block find a gem.")),
        ("duel", _("Mighty Duel"), _("Play with all the dominoes, and build 7×7 kingdoms.")),
        ("rows_of_four", _("Rows of four"), _("Each row has four dominoes, and one is left over.")),
    )
    dynasty = ("dynasty", _("Dynasty"), _("Three games in a row. The totals add up."))
    yield from toggles(
        endings,
        *(() if by_hand else (dynasty,)),
        ("sudden_end", _("Sudden end"), _("The game ends in the round of the first discard.")),
    )


def _quests(room: FRect, seating: Seating, switch: Switch, pick: Callable[[], object]) -> Iterator[Widget]:
    def set_way(way: str) -> None:
        pick() if way == "chosen" else switch("chosen_quests", False)

    ways, shown = down(inset(room, 4, 0).move(-4, -1), 36, 0, gap=5)
    is_drawn = seating.choices.draws_quests
    names = {"drawn": _("At random"), "chosen": _("I choose")}
    yield from choices(ways, "quests", names, "drawn" if is_drawn else "chosen", set_way)
    if is_drawn:
        backs, words = across(shown, 128, 0)
        yield Painting(backs, _paint_face_down)
        yield Label(words, _("Each game gets two new ones."), theme.NOTE, wrap=True)
    else:
        yield from _tiles(shown, seating, pick)


def _tiles(shown: FRect, seating: Seating, pick: Callable[[], object]) -> Iterator[Widget]:
    tiles = seating.choices.tiles
    if len(tiles) > QUESTS_DRAWN:  # Only a deal code or another program's game has more.
        yield Hotspot(shown, "tiles", pick, partial(_paint_many, tiles), tip=", ".join(map(tile_name, tiles[:4])))
    else:
        for index, (cell, key) in enumerate(zip(columns(shown, QUESTS_DRAWN), tiles, strict=False)):
            yield Hotspot(cell, f"tile-{index}", pick, partial(_paint_tile, key), tip=tile_rule(key))


def _paint_face_down(canvas: Canvas, rect: FRect) -> None:
    for cell in columns(rect, QUESTS_DRAWN, 4):
        back = centred(cell.center, cell.width)
        canvas.box(back, theme.QUIET.rest)
        canvas.text("?", back, theme.TITLE.sized(36).coloured(theme.GOLD_LIGHT), "centre")


def _paint_tile(key: str, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    if state.lit:
        canvas.box(rect, theme.WELL)
    picture, name = down(inset(rect, 2, 1), 0, 34, gap=0)
    canvas.sprite(tile_sprite(key), centred(picture.center, picture.height))
    canvas.text(tile_name(key), name, theme.SMALL, "centre", wrap=True, top=True)


def _paint_many(tiles: tuple[str, ...], canvas: Canvas, rect: FRect, state: ControlState) -> None:
    if state.lit:
        canvas.box(rect, theme.WELL)
    for cell, key in zip(columns(rect, len(tiles), 2), tiles, strict=True):
        canvas.sprite(tile_sprite(key), centred(cell.center, min(cell.size)))
