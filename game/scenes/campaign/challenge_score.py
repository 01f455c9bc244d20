"""The score screen at the end of a campaign challenge."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.display_text import game_note
from game.i18n import _
from game.progress.campaign import SEAT
from game.scenes.framework.context import Context
from game.scenes.score.focus_hint import focus_hint
from game.scenes.score.podium import Podium
from game.scenes.score.score_count_scene import BaseScoreScene
from game.services.campaign_session import ChallengeOutcome
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across
from game.ui.widgets import Button, Widget

STARS_AFTER = 2.2  # Seconds between the final scores and the stars, to see who has won.


class ChallengeScoreScene(BaseScoreScene):
    """Adds up the final scores of a challenge, and then opens the overlay that shows the stars earned."""

    def __init__(self, context: Context, outcome: ChallengeOutcome) -> None:
        super().__init__(context, Podium.of(outcome.record, castle_of=context.data.castle_of))
        self.outcome = outcome
        self._until_stars: float | None = STARS_AFTER  # None once the stars have been shown.

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.is_counted and self._until_stars is not None:
            self._until_stars -= seconds
            if self._until_stars <= 0:
                self.back()
        return changed

    def back(self) -> None:
        """Opens the stars overlay instead of going back, so that the player cannot leave without seeing it."""
        is_first, self._until_stars = self._until_stars is not None, None
        self.go.campaign.stars(self.outcome, one_by_one=is_first)

    def draw_backdrop(self, canvas: Canvas) -> None:
        """Draws the background. While another screen is on top, it is drawn without confetti, which would freeze."""
        super().draw_backdrop(canvas) if self.is_on_top else self.paint(canvas, 1)

    @property
    def _stars_differ_from_result(self) -> bool:
        """Whether the player has a star without winning, or has won without a star."""
        return self.is_counted and bool(self.outcome.stars) != (SEAT in self.podium.winners)

    @property
    def ribbon_seat(self) -> int | None:
        return None if self._stars_differ_from_result else super().ribbon_seat

    def verdict(self) -> str:
        if not self._stars_differ_from_result:
            return super().verdict()
        return _("You reached your goal!") if self.outcome.stars else _("The game is over")

    def notes(self) -> list[str]:
        notes = [game_note(self.outcome.record)]
        if self._stars_differ_from_result:
            notes.append(
                _("You did not win the game, but your star does not need a win.")
                if self.outcome.stars
                else _("You won the game, but a star needs the first goal.")
            )
        return notes

    def buttons(self, top: FRect, bar: FRect) -> Iterator[Widget]:
        to_map, gap, stars = across(bar, 170, 0, 280)
        yield from focus_hint(self, gap)
        if self._until_stars is None:
            yield Button(
                to_map, "map", _("Map"), partial(self.go.campaign.leave, self.outcome.record), theme.QUIET, "map"
            )
        yield Button(stars, "stars", _("Your stars"), self.back, theme.PRIMARY, "star", default=True)
