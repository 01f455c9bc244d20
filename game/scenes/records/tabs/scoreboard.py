"""The Scoreboard tab of the Records screen."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.i18n import N_, _, ngettext
from game.progress.profiles.household import Profile
from game.progress.stats.scoreboard import Standing
from game.scenes.framework.scene import Scene
from game.scenes.records.parts import picture_frames
from game.scenes.records.parts.pager import Pager
from game.scenes.records.parts.shared_texts import games_words
from game.scenes.records.tabs.base_tab import PlainTab
from game.scenes.widgets.player_face import draw_face
from game.scenes.widgets.profile_picker import view_of
from game.scenes.widgets.short_names import draw_name
from game.table.player_views import Mood
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, columns, down, inset
from game.ui.theme import Skin
from game.ui.widgets import Button, ControlState, Hotspot, Label, Painting, Panel, Sprite, Widget

_STANDS = 6
_WIDEST_STAND = 220
_FACE = 136
_LOWEST, _RISE = 150, 220  # The height of a stand with no wins, and how much higher the leader's is.
_CROWN = 38  # The room for each of the small crowns that show a person's wins.
_WINDOWS = 5
_FLOOR = Skin("#8A5E38", "#5A3A20", 6, theme.INK)


class ScoreboardTab(PlainTab):
    """Shows everyone who plays here on a podium, ranked by wins. A click on a person selects them."""

    key, icon, name = "scoreboard", "people", N_("Scoreboard")
    has_filter = True

    def __init__(self, screen: Scene) -> None:
        super().__init__(screen)
        self._pager = Pager("scoreboard-page", _STANDS)

    def resume(self) -> None:
        self._pager.page = 0

    def widgets(self, body: FRect, profile: Profile) -> Iterator[Widget]:
        standings = self.selection.stats.scoreboard(self.selection.league, profile)
        shown, most = self._pager.shown(standings), max(1, standings[0].wins)
        head, stage, floor = down(inset(body, 14, 12), 64, 0, 22, gap=0)
        yield Painting(body, picture_frames.draw_wall)
        for bay in columns(stage, _WINDOWS):
            yield Sprite(centred((bay.centerx, bay.y + 190), 124, 210), "hall-window")
        yield Panel(floor, _FLOOR)
        row = centred(stage.center, min(stage.width - 24, _WIDEST_STAND * len(shown)), stage.height)
        for column, standing in zip(columns(row, len(shown), 12), shown, strict=True):
            height = _LOWEST + _RISE * standing.wins / most + _FACE
            rect, person = FRect(column.x, column.bottom - height, column.width, height), standing.profile
            choose, paint = partial(self.selection.choose, person), partial(_paint_stand, standing)
            yield Hotspot(rect, f"scoreboard-{person.id}", choose, paint, tip=self._rivalry(person))
        yield from self._heading(head, profile)
        if len(standings) > _STANDS:
            yield Panel(corner := FRect(head.right - 140, head.y + 8, 134, 44), theme.CARD)
            yield from self._pager.controls(inset(corner, 5).move(0, -1), standings)

    def _heading(self, head: FRect, profile: Profile) -> Iterator[Widget]:
        played = self.selection.stats.household_games(self.selection.league)
        plaque = centred(head.center, 720, 64)
        title, note = down(inset(plaque, 16, 5).move(0, -2), 0, 20, gap=0)
        yield Panel(plaque, theme.CARD)
        if played.games:
            words = [ngettext("{count} game played", "{count} games played", played.games).format(count=played.games)]
            if played.won_by_computer:
                words.append(_("The computer won {count}").format(count=played.won_by_computer))
            yield Label(title, " · ".join(words), theme.HEADING.sized(25), "centre")
        else:
            invitation = _("Each game that you win lifts you higher.")
            yield Label(title, invitation, theme.HEADING.sized(25), "centre")
            play = partial(self.screen.go.records.play_against, None, profile, self.selection.league)
            button = centred((head.centerx, head.bottom + 46), 260, 60)
            yield Button(button, "scoreboard-play", _("Play"), play, theme.PRIMARY, "play")
        yield Label(note, _("Campaign challenges earn stars, and are not counted here."), theme.NOTE, "centre")

    def _rivalry(self, rival: Profile) -> str:
        """Returns how often the selected person and `rival` finished ahead of each other, or "" if they never met."""
        if not (met := self.selection.tally.rivals.get(rival.id)):
            return ""
        return _("Who finished ahead of the other?\n{name}: {ahead} · {rival}: {behind}").format(
            name=view_of(self.selection.profile).name, ahead=met.ahead, rival=view_of(rival).name, behind=met.behind
        )


def _paint_stand(standing: Standing, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    player, pale = view_of(standing.profile), theme.PARCHMENT_LIGHT
    face, stand = down(rect, _FACE, 0, gap=0)
    if state.lit:
        canvas.glow(stand)
    canvas.box(inset(stand, 4, 0), Skin(player.colours.ink, radius=3, border=theme.INK))
    canvas.ring(inset(FRect(stand.x, stand.y + 10, stand.width, stand.height - 6), 10), theme.GOLD, 1.5, 3)
    canvas.box(FRect(stand.x, stand.y - 2, stand.width, 15), theme.CARD._replace(radius=4, border=theme.INK))
    draw_face(player, canvas, face, Mood.GLAD if standing.leads or state.lit else Mood.CALM)
    if standing.leads:
        canvas.sprite("crown-grand", centred((face.centerx, face.y - 26), 92, 68))
    name, wins, games, crowns = down(inset(stand, 16, 0).move(0, 26), 36, 44, 24, 0, gap=1)
    draw_name(player.name, theme.HEADING.sized(28).coloured(pale), "centre", canvas, name)
    if not standing.games:
        canvas.text(_("No games yet"), wins.union(games), theme.BODY.coloured(pale), "centre", wrap=True)
        return
    words = ngettext("{count} win", "{count} wins", standing.wins).format(count=standing.wins)
    canvas.text(words, wins, theme.FIGURE.sized(32).coloured(pale), "centre")
    canvas.text(games_words(standing.games), games, theme.BODY.sized(18).coloured(pale), "centre")
    _draw_crowns(standing.wins, canvas, FRect(crowns.x, crowns.y + 8, crowns.width, crowns.height - 44))


def _draw_crowns(count: int, canvas: Canvas, room: FRect) -> None:
    """Draws a crown for each win, or none if they do not all fit, since too few would be miscounted."""
    across = max(1, int(room.width // _CROWN))
    if count <= across * (room.height // _CROWN):
        for index in range(count):
            row, place = divmod(index, across)
            x = room.centerx + _CROWN * (place - (min(across, count - row * across) - 1) / 2)
            canvas.sprite("crown-grand", centred((x, room.y + _CROWN * (row + 0.5)), _CROWN - 2))
