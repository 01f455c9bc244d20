"""The overlay that reveals the stars earned in a finished challenge, and offers what to do next."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.progress import campaign
from game.progress.campaign import MOST_STARS, SEAT
from game.rules.plural_phrases import points
from game.scenes.campaign.parts.challenge_briefing import PROVINCE_SKINS
from game.scenes.campaign.parts.goal_list import draw_star, goal_list, lines_at
from game.scenes.campaign.parts.reveal_overlay import RevealOverlay
from game.scenes.framework.context import Context
from game.scenes.score.focus_hint import focus_hint
from game.scenes.score.trophy_announcer import TrophyAnnouncer
from game.scenes.widgets.player_face import draw_face
from game.services.campaign_session import ChallengeOutcome
from game.table.player_views import COACH, Mood, cast_of_game
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, down, inset
from game.ui.tween import arc, overshoot, part
from game.ui.widgets import Button, Label, Painting, Panel, Sprite, Widget

STAR_SECONDS = 0.8
_PLACES = ((-132, 14, 116), (0, -4, 144), (132, 14, 116))  # Each star's offset from the centre, and its size.


class StarsScene(RevealOverlay):
    """Reveals the stars earned in a challenge one by one, then shows the coach's remark and the buttons."""

    seconds = MOST_STARS * STAR_SECONDS

    def __init__(self, context: Context, outcome: ChallengeOutcome, *, one_by_one: bool) -> None:
        super().__init__(context, is_revealed=not one_by_one)
        self.form.withholds_focus = one_by_one
        record = outcome.record
        self.outcome, self._cast, self._stars = outcome, cast_of_game(record), outcome.stars
        self._lines = lines_at(outcome.challenge, record.game.position, assisted=record.assisted)
        self._trophies = TrophyAnnouncer(self, record)

    def shown(self) -> None:
        self._trophies.look_up()

    def update(self, seconds: float) -> bool:
        return super().update(seconds) or self._trophies.update(seconds)

    @property
    def _goals_revealed(self) -> int:
        """The number of the challenge's goals whose result the star animation has shown so far."""
        return min(MOST_STARS, int(self.progress * MOST_STARS + 0.5))

    def advance(self, progress: float) -> None:
        before = self._goals_revealed
        super().advance(progress)
        if min(self._goals_revealed, self._stars) > before:
            self.devices.play_sound("fanfare" if min(self._goals_revealed, self._stars) == MOST_STARS else "bonus")

    def widgets(self) -> Iterator[Widget]:
        sheet = self.devices.viewport.centred(940, 680)
        top, verdict, ending, goals, note, bar = down(inset(sheet, 22).move(0, -2), 0, 42, 48, 174, 68, 58, gap=8)
        yield Panel(sheet)
        yield Panel(top, PROVINCE_SKINS[self.outcome.challenge.province.key])
        title, stage = down(inset(top, 10), 32, 0, gap=0)
        yield Label(inset(title, 50, 0), self.outcome.challenge.title, theme.HEADING.sized(26), "centre")
        yield Painting(stage, self._draw_stage)
        lines = [
            line if index < self._goals_revealed else line._replace(has_star=False, progress=None, is_forfeit=False)
            for index, line in enumerate(self._lines)
        ]
        yield from goal_list(goals, lines, self._cast)
        if self.is_revealed:
            yield Label(verdict, self._verdict(), theme.TITLE, "centre")
            yield Label(ending, self.outcome.challenge.ending(self._stars), theme.BODY.sized(20), "centre", wrap=True)
            note, medals = across(note, 0, 270 if self._trophies.has_any else 1)
            yield from self._note(note)
            yield from self._buttons(bar)
            yield from focus_hint(self, FRect(sheet.x, sheet.bottom + 8, sheet.width, 28))
            close = FRect(top.right - 54, top.y + 8, 46, 46)
            yield Button(close, "close", "", self.back, theme.SLIM, "cross", tip=_("See the kingdoms"))
            yield from self._trophies.widgets(medals)

    def _draw_stage(self, canvas: Canvas, room: FRect) -> None:
        own, rivals = self._moods()
        draw_face(self._cast[SEAT], canvas, centred((room.x + 100, room.centery), 132), own)
        draw_face(self._cast[SEAT + 1], canvas, centred((room.right - 100, room.centery), 132), rivals)
        for index, (dx, dy, side) in enumerate(_PLACES):
            place = centred((room.centerx + dx, room.centery + dy), side)
            draw_star(canvas, place, earned=False)
            if index < self._stars and (t := part(self.progress * MOST_STARS, index + 0.2, index + 1)):
                canvas.sprite("campaign/glow", inset(place, -20), arc(t))
                star = shapes.sprite("campaign/star", *canvas.pixels(place).size)
                canvas.stamp(star, place.center, zoom=max(0.05, overshoot(t)), angle=-70 * (1 - t) ** 2)

    def _moods(self) -> tuple[Mood, Mood]:
        """Returns the facial expressions of the player and the first rival.

        The rival looks glad only after winning, and never when the player has earned no star.
        """
        if not self.is_revealed:
            return Mood.THINKING, Mood.THINKING
        if not self._stars:
            return Mood.CALM, Mood.CALM
        return Mood.GLAD, Mood.GLAD if self.outcome.record.game.position.ranks[SEAT + 1] == 1 else Mood.SAD

    def _verdict(self) -> str:
        return (_("No star this time"), _("One star!"), _("Two stars!"), _("Three stars!"))[self._stars]

    def _note(self, room: FRect) -> Iterator[Widget]:
        owl, words = across(room, room.height, 0, gap=12)
        yield Sprite(owl, COACH)
        yield Label(words, self._remark(), theme.BODY.sized(19), wrap=True)

    def _remark(self) -> str:
        """Returns the coach's comment on the result: the most important of the messages that apply."""
        outcome, challenge = self.outcome, self.outcome.challenge
        position, best = outcome.record.game.position, outcome.before.best(challenge)
        advice = outcome.advice.text() if outcome.advice else ""
        if not campaign.is_attempt(outcome.record):
            return _("You did not start this game from your map, so its stars do not count.")
        if self._stars < challenge.stars_at(position):
            return _("You met every goal! Do it again with no hint, and the third star is yours.")
        if outcome.finishes_campaign:
            return _("You have a star in every challenge on the island!")
        if outcome.finishes_province:
            return _("You have a star in every challenge in this part of the island!")
        if province := outcome.opened:
            return _("A new part of the island is open: {province}!").format(province=province.name)
        if any(line.progress and line.progress.met for line in self._lines[self._stars :]):
            return " ".join((_("Earn the stars in order."), advice))
        if self._stars and best is not None and (score := position.scores[SEAT].total) > best:
            return " ".join((_("Your best yet: {points}!").format(points=points(score)), advice)).strip()
        return advice or challenge.lesson

    def _buttons(self, bar: FRect) -> Iterator[Widget]:
        """Yields the buttons for what to do next. The default one moves on, or tries again if no star was earned."""
        outcome, go = self.outcome, self.go.campaign
        record, to_map = outcome.record, partial(go.leave, outcome.record)
        ways = [
            (130, "map", _("Map"), to_map, "map"),
            (170, "review", _("Review"), partial(self.go.learn.study, record), "chart"),
            (
                0,
                "again",
                _("Try again"),
                partial(go.start, outcome.challenge, outcome.campaign_player.profile.player()),
                "rotate",
            ),
        ]
        if outcome.offers_next_challenge:
            ways.append((324, "next", _("Next challenge"), partial(to_map, goes_on=True), "play"))
        elif outcome.finishes_campaign:
            ways = [*ways[1:], (324, "map", _("Take your crown"), to_map, "flag")]
        else:
            ways = [*ways[1:], (324, "map", _("Map"), to_map, "map")]
        main = ways[-1][1] if self._stars else "again"
        rects = across(bar, *(width for width, *_rest in ways), gap=10)
        for rect, (_width, key, label, action, icon) in zip(rects, ways, strict=True):
            yield Button(
                rect, key, label, action, theme.PRIMARY if key == main else theme.PLAIN, icon, default=key == main
            )
