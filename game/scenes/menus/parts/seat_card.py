"""One player's card on the set-up screen."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game import ai
from game.display_text import character_level_name, level_line, level_name
from game.i18n import _
from game.play.characters import MINSTREL, characters_of, kind_of
from game.play.player_names import COLOURS, MAX_NAME, NAMELESS
from game.play.setup.editable_setup import Seating
from game.play.setup.minstrel import KINDS
from game.progress.profiles.seat_assignment import SeatAssignment
from game.scenes.widgets.player_face import draw_figure, paint_colour
from game.scenes.widgets.profile_picker import face_row, played_before_switch
from game.table.player_views import cast_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset
from game.ui.widgets import Button, ControlState, Hotspot, Label, Painting, Panel, TextField, Widget

MakeField = Callable[[FRect, str, str, str, Callable[[str], object], int], TextField]

_ROOMY = 290  # A narrower card, one of five, has thinner margins.


def seat_card(
    card: FRect,
    roster: SeatAssignment,
    seat: int,
    make_field: MakeField,
    remove: Callable[[], None] | None,
    show_everyone: Callable[[], None],
) -> Iterator[Widget]:
    """Yields the widgets of one player's card on the set-up screen.

    They set who plays, their name or computer level, their colour and their head start in points.
    """
    seating, players = roster.seating, roster.seating.players
    player, seat_view = players[seat], cast_of(players)[seat]
    is_narrow = card.width < _ROOMY
    inside = inset(card, 11 if is_narrow else 14, 14)
    kind, face, title, detail, line, swatches, handicap = down(inside, 50, 0, 38, 42, 46, 46, 38, gap=4)
    yield Panel(card, theme.PANEL._replace(border=seat_view.colours.main, border_width=4))
    if remove:
        cross = FRect(face.right - 32, face.y + 2, 32, 34)
        yield Button(cross, f"remove-{seat}", "", remove, theme.SLIM, "cross", tip=_("Remove this player"))
    yield from _kind(kind, roster, seat)
    yield Painting(face, partial(draw_figure, seat_view))
    back, title, forward = across(title, 44, 0, 44, gap=4)
    yield from _arrows(back, forward, seating, seat)
    character = characters_of(players)[seat]
    yield Label(title, _(character.name) if player.is_human else character.name, theme.TITLE.sized(26), "centre")
    if player.is_elsewhere:
        yield Panel(detail, theme.WELL)
        yield Label(inset(detail, 8, 3), _("On another computer"), theme.STRONG, "centre")
    elif player.is_human:
        typed = "" if player.name == NAMELESS else player.name[:MAX_NAME]
        if seat in roster.doubled_seats:
            yield Panel(inset(detail, -4), theme.Skin(theme.RED, radius=12))
        yield make_field(detail, f"name-{seat}", _("Name"), typed, partial(roster.type_name, seat), MAX_NAME)
    else:
        yield from _level(detail, seating, seat)
    yield from _about(line, roster, seat, show_everyone)
    yield from colour_swatches(swatches, seating, seat)
    yield from _head_start(handicap, seating, seat)


def colour_swatches(row: FRect, seating: Seating, seat: int) -> Iterator[Widget]:
    own = seating.players[seat].colour
    for rect, colour in zip(columns(row, len(COLOURS)), COLOURS, strict=True):
        paint = partial(paint_colour, colour, colour == own)
        yield Hotspot(rect, f"{colour}-{seat}", partial(seating.set_colour, seat, colour), paint)


def _about(row: FRect, roster: SeatAssignment, seat: int, show_everyone: Callable[[], None]) -> Iterator[Widget]:
    """Yields the row of a player's set-up card that offers saved profiles, or else a line describing the player.

    Profiles are offered only once one has a name. The first player to give a name instead gets a switch to claim the
    earlier games that were played without one.
    """
    player, household = roster.seating.players[seat], roster.household
    if seat == roster.heir:
        yield played_before_switch(row, roster)
    elif player.is_here and not all(profile.is_nameless for profile in household.everyone):
        choose = partial(roster.seat, seat)
        yield from face_row(row, household, roster.whose(seat), choose, show_everyone, f"face-{seat}")
    else:
        about = _("A friend who chooses “Join a game”.") if player.is_elsewhere else level_line(kind_of(player))
        yield Label(row, about, theme.NOTE, "centre", wrap=True)


def _kind(row: FRect, roster: SeatAssignment, seat: int) -> Iterator[Widget]:
    seating, player = roster.seating, roster.seating.players[seat]
    kinds = (
        ("person", _("Person"), player.is_here, partial(roster.make_person, seat)),
        ("friend", _("Friend"), player.is_elsewhere, partial(seating.set_human, seat, True, elsewhere=True)),
        ("computer", _("Computer"), not player.is_human, partial(seating.set_human, seat, False)),
    )
    for rect, (key, label, chosen, choose) in zip(columns(row, len(kinds), 3), kinds, strict=True):
        yield Hotspot(rect, f"{key}-{seat}", choose, partial(_paint_kind, key, label, chosen))


def _paint_kind(icon: str, label: str, chosen: bool, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    look = theme.CHOSEN if chosen else theme.SLIM
    picture, words = down(inset(rect, 3, 4), 22, 0, gap=0)
    canvas.box(rect, look.lit if state.lit else look.rest)
    canvas.icon(icon, centred(picture.center, picture.height))
    canvas.text(label, words, look.label.sized(15), "centre")


def _arrows(back: FRect, forward: FRect, seating: Seating, seat: int) -> Iterator[Widget]:
    """Yields the left and right buttons that change a person's character or a computer opponent's level."""
    player = seating.players[seat]
    for rect, step, icon in ((back, -1, "left"), (forward, 1, "right")):
        if player.is_human:
            change = partial(seating.step_character, seat, step)
        else:
            kinds = seating.kinds(seat)
            at = kinds.index(kind_of(player)) if kind_of(player) in kinds else -1
            change = partial(seating.set_level, seat, kinds[(at + step) % len(kinds)])
        yield Button(rect, f"{icon}-{seat}", "", change, theme.SLIM, icon, repeats=True)


def _stars(level: str) -> int:
    return ai.LADDER.index(level) + 1 if level in ai.LADDER else 0


def _level(row: FRect, seating: Seating, seat: int) -> Iterator[Widget]:
    own, kinds = kind_of(seating.players[seat]), seating.kinds(seat)
    name, marks = across(inset(row, 6, 3), 0, min(32, row.width / 9.6) * len(KINDS), gap=2)
    yield Panel(row, theme.WELL)
    yield Label(
        inset(name, 2, 0), character_level_name(characters_of(seating.players)[seat].key), theme.STRONG.sized(20)
    )
    for rect, kind in zip(columns(marks, len(KINDS), 1), kinds, strict=False):
        paint = partial(_paint_star, _stars(kind) <= _stars(own))
        if kind == MINSTREL:
            paint = partial(_paint_minstrel, own == MINSTREL)
        yield Hotspot(rect, f"{kind}-{seat}", partial(seating.set_level, seat, kind), paint, tip=level_name(kind))


def _head_start(row: FRect, seating: Seating, seat: int) -> Iterator[Widget]:
    words, less, figure, more = across(row, 0, 40, 50, 40, gap=4)
    points = seating.players[seat].head_start
    yield Label(inset(words, 4, 0), _("Head start"), theme.BODY)
    yield Label(figure, f"+{points}" if points else "0", theme.FIGURE.sized(20), "centre")
    tip = _("Extra points, so that a child and a parent have a close game")
    for rect, step, icon in ((less, -1, "minus"), (more, 1, "plus")):
        change = partial(seating.step_head_start, seat, step)
        yield Button(rect, f"{icon}-{seat}", "", change, theme.SLIM, icon, tip=tip, repeats=True)


def _paint_star(earned: bool, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    side = min(28, rect.width) + 4 * state.lit
    if earned:
        canvas.icon("star", centred(rect.center, side + 3), theme.INK)
    canvas.icon("star", centred(rect.center, side - 4), theme.GOLD if earned else "#B9A273")


def _paint_minstrel(chosen: bool, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    look = theme.CHOSEN if chosen else theme.SLIM
    canvas.box(inset(rect, 0, 2), look.lit if state.lit else look.rest)
    canvas.icon("music", centred((rect.centerx, rect.centery - 1), min(21, rect.width - 5)))
