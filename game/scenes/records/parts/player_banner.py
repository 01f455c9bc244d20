"""The banner on the Records screen that shows the selected player's face, name and results."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect, Surface

from game.i18n import _
from game.scenes.records.parts.selected_player import RecordsSelection
from game.scenes.widgets.profile_picker import draw_profile, view_of
from game.scenes.widgets.short_names import draw_name
from game.table.player_views import PlayerColours
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.geometry import down, inset
from game.ui.image_cache import cached
from game.ui.widgets import Button, Label, Painting, Widget


def banner(rect: FRect, selection: RecordsSelection, edit: Callable[[], object]) -> Iterator[Widget]:
    player, tally, pale = view_of(selection.profile), selection.tally, theme.PARCHMENT_LIGHT
    face, name, games, _point = down(inset(rect, 24, 0).move(0, 22), 120, 38, 24, 0, gap=2)
    yield Painting(rect, partial(_draw_cloth, player.colours))
    yield Painting(face, partial(draw_profile, selection.profile))
    yield Painting(
        name.inflate(12, 0), partial(draw_name, player.name, theme.HEADING.sized(26).coloured(pale), "centre")
    )
    words = _("Games: {games} · Wins: {wins}").format(games=tally.games, wins=tally.wins)
    yield Label(
        games.inflate(8, 0),
        words if selection.stats.person(selection.profile.id).games else _("Welcome!"),
        theme.SMALL.sized(17).coloured(pale),
        "centre",
    )
    pencil = FRect(rect.right - 56, rect.y + 20, 36, 36)
    yield Button(pencil, "edit", "", edit, theme.SLIM, "pencil", tip=_("Change the name, face or colour"))


def _draw_cloth(colours: PlayerColours, canvas: Canvas, rect: FRect) -> None:
    canvas.put(_cloth(*canvas.pixels(rect).size, colours), rect.topleft)


@cached
def _cloth(width: int, height: int, colours: PlayerColours) -> Surface:
    body = (
        f'<path d="M12 12H240V220L126 250L12 220Z" fill="{theme.SHADOW}" opacity=".35"/>'
        f'<path d="M9 8H237V216L123 246L9 216Z" fill="{colours.ink}" stroke="{theme.INK}" stroke-width="2"/>'
        f'<path d="M10 9H236V84L123 112L10 84Z" fill="{colours.main}"/>'
        f'<path d="M16 10V210.5L123 238.5L230 210.5V10" fill="none" stroke="{theme.GOLD}" stroke-width="2"/>'
        f'<g fill="{theme.GOLD}" stroke="{theme.INK}" stroke-width="1.6">'
        '<rect x="6" y="3" width="234" height="9" rx="4"/>'
        '<circle cx="7.5" cy="7.5" r="6.5"/><circle cx="238.5" cy="7.5" r="6.5"/></g>'
        f'<path d="M18 6H228" stroke="{theme.GOLD_LIGHT}" stroke-width="1.6"/>'
    )
    return shapes.drawn(width, height, body, (246, 250))
