"""The tab of the Records screen that compares the players on this computer with each other."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.i18n import N_, _
from game.progress.profiles.household import Profile
from game.progress.stats.player_stats import Rivalry
from game.scenes.framework.scene import Scene
from game.scenes.records.parts import picture_frames
from game.scenes.records.parts.pager import Pager
from game.scenes.records.parts.percentage_meters import TRACK, draw_bar
from game.scenes.records.parts.shared_texts import rating_words
from game.scenes.records.parts.short_names import draw_name
from game.scenes.records.tabs.base_tab import PlainTab
from game.scenes.widgets.player_face import draw_face
from game.scenes.widgets.profile_picker import view_of
from game.table.drawing.dominoes_and_kings import draw_pawn
from game.table.player_views import Mood, SeatView
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset, rows
from game.ui.theme import Skin
from game.ui.widgets import Button, Label, Painting, Panel, Sprite, Widget

_STANDS = 6
_PAWN = 104
_WINDOW_PITCH = 174
_LOWEST, _RISE = 76, 84  # The height of an unrated player's stand, and how much higher the leader's is.


class HeadToHeadTab(PlainTab):
    """Shows a podium of the profiles by rating, and the selected player's wins and losses against each other one."""

    key, icon, name = "house", "home", N_("The house")
    by_category = True

    def __init__(self, screen: Scene) -> None:
        super().__init__(screen)
        self._stands, self._rivals = Pager("house-stands", _STANDS), Pager("house-rivals", 4)

    def entered(self) -> None:
        ranking = self._ranking
        self._stands.page, self._rivals.page = ranking.index(self.selection.profile) // _STANDS, 0

    @property
    def _ranking(self) -> list[Profile]:
        stats, own = self.selection.stats, self.selection.profile
        ranking = [stats.household.profile(id) for id in stats.ranking(self.selection.category.league)]
        return ranking if own in ranking else [*ranking, own]

    def widgets(self, body: FRect, profile: Profile) -> Iterator[Widget]:
        stage, duels = down(body, 340, 0, gap=12)
        yield from self._podium(stage)
        yield from self._duels(duels)

    def _podium(self, stage: FRect) -> Iterator[Widget]:
        stats, league, ranking = self.selection.stats, self.selection.category.league, self._ranking
        steps = {each.id: step for each in ranking if (step := stats.standing(each.id, league))}
        ratings = [step.rating for step in steps.values()]
        shown = self._stands.shown(ranking)
        floor = centred(stage.center, 170 * len(shown), stage.height - 6)
        yield Painting(stage, picture_frames.draw_wall)
        for x in range(_WINDOW_PITCH * 2 // 3, int(floor.x - stage.x) - _WINDOW_PITCH // 3, _WINDOW_PITCH):
            for middle in (stage.x + x, stage.right - x):
                yield Sprite(centred((middle, stage.centery - 10), 132, 224), "hall-window")
        for place, profile in zip(columns(floor, len(shown), 10), shown, strict=True):
            step, player = steps.get(profile.id), view_of(profile)
            height = _LOWEST + (
                _RISE * (step.rating - min(ratings) + 100) / (max(ratings) - min(ratings) + 100) if step else 0
            )
            stand = FRect(place.x, place.bottom - height, place.width, height)
            yield Painting(stand, partial(_draw_stand, player, rating_words(step) if step else ""))
            if step and step.rating == max(ratings) and len(ratings) > 1:
                yield Sprite(centred((stand.centerx, stand.y - _PAWN - 22), 62, 46), "crown-grand")
        if len(ranking) > _STANDS:
            yield Panel(corner := FRect(stage.right - 146, stage.y + 12, 134, 44), theme.CARD)
            yield from self._stands.controls(inset(corner, 5).move(0, -1), ranking)

    def _duels(self, panel: FRect) -> Iterator[Widget]:
        own, met = self.selection.profile, self.selection.tally.rivals
        others = [each for each in self._ranking if each != own]
        others.sort(key=lambda each: sum(met.get(each.id, ())), reverse=True)
        head, lines = down(inset(panel, 20, 12), 36, 0, gap=6)
        title, pages = across(head, 0, 128)
        yield Panel(panel)
        yield Label(title, _("Face to face"), theme.HEADING.sized(25))
        yield from self._rivals.controls(pages, others)
        for row, rival in zip(rows(lines, self._rivals.per_page, 5), self._rivals.shown(others), strict=False):
            yield from self._duel(row, rival, met.get(rival.id))
        if not others:
            words, button = down(centred(lines.center, 620, 150), 0, 52, gap=14)
            invitation = _("Who else lives here? Play each other, and this page keeps the score between you.")
            yield Label(words, invitation, theme.HEADING, "centre", wrap=True)
            add = partial(self.screen.go.profiles.create, lambda _profile: None)
            yield Button(centred(button.center, 320, 52), "house-add", _("Add a player"), add, theme.PRIMARY, "plus")

    def _duel(self, row: FRect, rival: Profile, rivalry: Rivalry | None) -> Iterator[Widget]:
        own = self.selection.profile
        one, other = view_of(own), view_of(rival)
        face, wins, bar, losses, rival_face, name, play = across(inset(row, 10, 3), 56, 64, 0, 64, 56, 190, 124, gap=10)
        lead = rivalry.ahead - rivalry.behind if rivalry else 0
        yield Panel(row, theme.WELL)
        yield Painting(face, partial(draw_face, one, mood=_mood(lead)))
        yield Painting(rival_face, partial(draw_face, other, mood=_mood(-lead)))
        yield Painting(name, partial(draw_name, other.name, theme.HEADING, "left"))
        if rivalry:
            colour = other.colours.main if other.colours != one.colours else theme.INK_SOFT
            parts = list(zip(rivalry, (one.colours.main, TRACK, colour), strict=True))
            yield Label(wins, str(rivalry.ahead), theme.FIGURE.sized(26).coloured(one.colours.ink), "centre")
            yield Painting(centred(bar.center, bar.width, 18), partial(draw_bar, parts))
            yield Label(losses, str(rivalry.behind), theme.FIGURE.sized(26).coloured(other.colours.ink), "centre")
        else:
            yield Label(bar, _("Not met yet"), theme.BODY, "centre")
        go = partial(self.screen.go.records.play_against, rival, own, self.selection.category.league)
        yield Button(centred(play.center, play.width, 38), f"house-{rival.id}", _("Play"), go, theme.SLIM, "play")


def _mood(lead: int) -> Mood:
    return Mood.GLAD if lead > 0 else Mood.THINKING if lead < 0 else Mood.CALM


def _draw_stand(player: SeatView, rating: str, canvas: Canvas, rect: FRect) -> None:
    colours, pale = player.colours, theme.PARCHMENT_LIGHT
    canvas.box(inset(rect, 4, 0), Skin(colours.ink, radius=3, border=theme.INK))
    canvas.box(FRect(rect.x, rect.y - 2, rect.width, 13), theme.CARD._replace(radius=4, border=theme.INK))
    draw_pawn(canvas, player, (rect.centerx, rect.y + 5), _PAWN)
    name, figure = down(FRect(rect.x + 9, rect.y + 13, rect.width - 18, 61), 34, 0, gap=0)
    draw_name(player.name, theme.HEADING.coloured(pale), "centre", canvas, name)
    style = theme.FIGURE.sized(24).coloured(theme.GOLD_LIGHT) if rating else theme.NOTE.coloured(pale)
    if rect.height > 124:
        canvas.sprite(colours.shield, centred((rect.centerx, (figure.bottom + rect.bottom) / 2), 40))
    canvas.text(rating or _("Not rated yet"), figure, style, "centre")
