"""The Opponents tab of the Records screen."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.ai.level_ratings import LEVEL_RATINGS, nearest_level
from game.display_text import character_level_name, level_line, level_name
from game.i18n import N_, _
from game.play.characters import CHARACTERS, MINSTREL
from game.progress.profiles.household import Profile
from game.progress.rating.ratings import RatingStep
from game.progress.stats.level_suggestion import level_to_beat
from game.progress.stats.player_stats import Share
from game.scenes.records.parts import ladder_background
from game.scenes.records.parts.share_bar import draw_share
from game.scenes.records.parts.shared_texts import rating_explanation, rating_title, won_of
from game.scenes.records.tabs.base_tab import PlainTab
from game.scenes.widgets.profile_picker import view_of
from game.table.drawing.dominoes_and_kings import draw_pawn
from game.table.player_views import Mood, portrait_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset
from game.ui.widgets import Button, ControlState, Hotspot, Label, Painting, Panel, Widget
from game.ui.wood_ribbon_tooltips import draw_badge

_LOWEST, _RISE = 290, 56  # The height of the first terrace, and how much higher each next one is.
_CARD = 256
_PAWN = 108

Paint = Callable[[Canvas, FRect, ControlState], object]


class LadderTab(PlainTab):
    """Shows the computer's difficulty levels as rising steps, with the player's results against each.

    Ratings are shown only to a player who has one. Clicking an opponent sets up a game against it.
    """

    key, icon, name = "ladder", "flag", N_("Opponents")
    has_filter = True

    @property
    def _rating(self) -> RatingStep | None:
        return steps[-1] if (steps := self.selection.rating_steps) else None

    def widgets(self, body: FRect, profile: Profile) -> Iterator[Widget]:
        body, terraces = inset(body, 3), {}
        yield Painting(body, ladder_background.draw_sky)
        for index, (level, column) in enumerate(zip(LEVEL_RATINGS, columns(body, len(LEVEL_RATINGS), 0), strict=True)):
            height = _LOWEST + index * _RISE
            terraces[level] = FRect(column.x, column.bottom - height, column.width, height)
            yield Painting(terraces[level], partial(ladder_background.draw_terrace, index))
        yield Painting(body, ladder_background.draw_edge)
        step = self._rating
        reached = nearest_level(step.rating) if step else level_to_beat(self.selection.tally.against)
        for level, terrace in terraces.items():
            card = FRect(terrace.x + 20, terrace.y + 22, terrace.width - 40, _CARD - 6)
            yield self._opponent(card, level, partial(self._paint_level, level, level == reached))
        yield Painting(terraces[reached], partial(self._draw_player, reached))
        corner = FRect(body.x + 20, body.y + 20, 400, 124)
        yield self._opponent(corner, MINSTREL, self._paint_minstrel)
        yield from self._baselines(FRect(corner.right + 10, corner.y, 270, 28))
        yield from self._explanation(FRect(body.right - 420, body.bottom - 168, 404, 152))

    def _explanation(self, card: FRect) -> Iterator[Widget]:
        if step := self._rating:
            title, words = rating_title(step), rating_explanation(step)
        else:
            title = _("How high can you climb?")
            words = _("Beat an opponent, and your king climbs to the next step.")
            card = down(card, 0, 104)[1]
        heading, text = down(inset(card, 16, 10), 32, 0, gap=2)
        yield Panel(card, theme.CARD)
        yield Label(heading, title, theme.HEADING)
        yield Label(text, words, theme.BODY, wrap=True, top=True)

    def _opponent(self, rect: FRect, kind: str, paint: Paint) -> Hotspot:
        play = partial(self.screen.go.records.play_against, kind, self.selection.profile, self.selection.league)
        return Hotspot(rect, f"ladder-{kind}", play, paint, tip="" if kind == MINSTREL else level_line(kind))

    def _paint_level(self, level: str, is_nearest: bool, canvas: Canvas, rect: FRect, state: ControlState) -> None:
        if is_nearest or state.lit:
            canvas.glow(rect)
        else:
            canvas.shadow(rect)
        canvas.box(rect, theme.GOLD_CARD if state.lit else theme.CARD)
        face, name, mark, results, play = down(inset(rect, 10), 98, 28, 18, 36, 0, gap=3)
        self._draw_portrait(level, canvas, face, state)
        canvas.text(character_level_name(CHARACTERS[level][0].key), name, theme.HEADING.sized(25), "centre")
        if self._rating:
            words = _("Rating {rating}").format(rating=LEVEL_RATINGS[level])
            canvas.text(words, mark, theme.SMALL.sized(15), "centre")
        else:
            results.y -= mark.height / 2
        self._draw_results(level, canvas, results)
        _draw_play(canvas, play.move(0, -1), glows=is_nearest or state.lit)

    def _paint_minstrel(self, canvas: Canvas, rect: FRect, state: ControlState) -> None:
        canvas.glow(rect) if state.lit else canvas.shadow(rect)
        canvas.box(rect, theme.GOLD_CARD if state.lit else theme.CARD)
        face, words = across(inset(rect, 12, 8).move(0, -1), 98, 0, gap=12)
        name, line, foot = down(words, 28, 0, 36, gap=2)
        results, play = across(foot, 0, 110, gap=10)
        self._draw_portrait(MINSTREL, canvas, face, state)
        canvas.text(level_name(MINSTREL), name, theme.HEADING.sized(25))
        canvas.text(level_line(MINSTREL), line, theme.BODY.sized(15), wrap=True, top=True)
        self._draw_results(MINSTREL, canvas, results)
        _draw_play(canvas, play, glows=state.lit)

    def _draw_portrait(self, kind: str, canvas: Canvas, rect: FRect, state: ControlState) -> None:
        face = centred(rect.center, min(rect.size))
        canvas.sprite(portrait_of(CHARACTERS[kind][0].key, Mood.GLAD if state.lit else Mood.CALM), face)
        if self.selection.tally.against.get(kind, Share()).wins:
            canvas.sprite("award", rosette := centred((face.right - 6, face.bottom - 18), 46))
            canvas.icon("check", centred((rosette.centerx, rosette.centery - 5), 15), theme.GREEN)

    def _draw_results(self, kind: str, canvas: Canvas, rect: FRect) -> None:
        if share := self.selection.tally.against.get(kind):
            bar, words = down(inset(rect, 2, 1).move(0, 2), 9, 0, gap=2)
            draw_share(share.rate, canvas, bar)
            canvas.text(won_of(share), words, theme.BODY.sized(15), "centre")
        else:
            canvas.text(_("Not met yet"), rect, theme.BODY.sized(15), "centre")

    def _draw_player(self, level: str, canvas: Canvas, terrace: FRect) -> None:
        """Draws the player's pawn on `terrace`, the step for the computer `level` that they have reached.

        The higher a rated player's rating, the further to the right the pawn stands.
        """
        step = self._rating
        along = max(-56, min(56, (step.rating - LEVEL_RATINGS[level]) / 2)) if step else 0
        feet = terrace.centerx + along, terrace.y + 5
        draw_pawn(canvas, view_of(self.selection.profile), feet, _PAWN)
        words = str(step.rating) if step else _("You are here")
        draw_badge(canvas, words, (feet[0], feet[1] - _PAWN - 20), 21 if step else 18)

    def _baselines(self, row: FRect) -> Iterator[Widget]:
        """Yields any results against the "random" and "greedy" computer players, which are not ranked levels."""
        met = {
            kind: share
            for kind, share in self.selection.tally.against.items()
            if kind not in (*LEVEL_RATINGS, MINSTREL)
        }
        for index, (kind, share) in enumerate(sorted(met.items())):
            rect = row.move(0, index * (row.height + 4))
            yield Panel(rect, theme.WELL)
            yield Label(inset(rect, 10, 2), level_name(kind), theme.STRONG)
            yield Label(inset(rect, 10, 2), won_of(share), theme.BODY.sized(15), "right")


def _draw_play(canvas: Canvas, rect: FRect, *, glows: bool) -> None:
    """Draws a Play button on an opponent's card. It is only a picture, since the whole card is clickable."""
    Button(rect, "", _("Play"), lambda: None, theme.CHOSEN if glows else theme.SLIM, "play").draw(
        canvas, ControlState()
    )
