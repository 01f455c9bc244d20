"""The overlay that celebrates finishing the campaign, or one of its provinces (a group of challenges)."""

from collections.abc import Iterator

from pygame import FRect

from game.i18n import _
from game.play.characters import characters_of
from game.progress.campaign import PROVINCES
from game.progress.profiles.prize_castles import castle_name
from game.scenes.campaign.parts.challenge_briefing import PROVINCE_SKINS
from game.scenes.campaign.parts.map_stops import draw_tally, pennant_of
from game.scenes.campaign.parts.reveal_overlay import RevealOverlay
from game.scenes.framework.context import Context
from game.scenes.widgets.castle_picture import draw_castle
from game.scenes.widgets.profile_picker import view_of
from game.services.campaign_session import ChallengeOutcome
from game.table.drawing.dominoes_and_kings import draw_pawn
from game.table.player_views import Mood, portrait_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.confetti import draw_confetti
from game.ui.geometry import across, centred, columns, down, inset
from game.ui.tween import arc, overshoot, part
from game.ui.widgets import Button, Label, Painting, Panel, Widget


class CheerScene(RevealOverlay):
    """An animated overlay that celebrates finishing the campaign or one of its provinces (a group of challenges)."""

    seconds = 3.0

    def __init__(self, context: Context, outcome: ChallengeOutcome) -> None:
        super().__init__(context)
        self._campaign_player, self._is_whole_campaign = outcome.campaign_player, outcome.finishes_campaign
        self._province = outcome.challenge.province
        self._provinces = PROVINCES if self._is_whole_campaign else (self._province,)
        self._challenges = [
            each for own in map(outcome.campaign_player.standing.campaign.of, self._provinces) for each in own
        ]

    def shown(self) -> None:
        self.devices.play_sound("fanfare")

    def widgets(self) -> Iterator[Widget]:
        sheet = self.devices.viewport.centred(900, 630)
        stage, title, words, bar = down(inset(sheet, 22).move(0, -2), 0, 48, 66, 58, gap=8)
        yield Panel(sheet)
        yield Panel(stage, PROVINCE_SKINS[self._province.key])
        yield Painting(stage, self._draw_stage)
        heading = _("You have crossed the whole island!") if self._is_whole_campaign else self._province.name
        yield Label(title, heading, theme.TITLE.sized(40), "centre")
        yield Label(words, self._words(), theme.BODY.sized(20), "centre", wrap=True)
        stars = sum(map(self._campaign_player.standing.stars, self._challenges))
        tally, _gap, later, onward = across(bar, 180, 0, 190, 330, gap=12)
        yield Painting(tally, lambda canvas, rect: draw_tally(canvas, rect, stars, len(self._challenges)))
        if self.is_revealed:
            yield Button(inset(later, 0, 5), "onward", _("Not now"), self.back)
            yield Button(onward, "use", _("Use this castle"), self._use_castle, theme.PRIMARY, "home", default=True)
        else:
            yield Painting(sheet, lambda canvas, _rect: draw_confetti(canvas, self.progress))

    def _use_castle(self) -> None:
        profile, castle = self._campaign_player.profile, self._province.key
        self.work.wait_for(
            lambda _stop: self.data.profiles.choose_castle(profile, castle), lambda _household: self.back()
        )

    def _words(self) -> str:
        words = _("You have won your way through this land, and your flag flies over it.")
        if self._is_whole_campaign:
            words = _("From the meadows to the peaks, every rival bows to you. The crown is yours.")
        prize = _("You have earned a new castle for your kingdom: {castle}!")
        return f"{words}\n{prize.format(castle=castle_name(self._province.key))}"

    def _draw_stage(self, canvas: Canvas, room: FRect) -> None:
        scene, crowd = down(inset(room, 14, 10), 0, 92, gap=0)
        view, (x, y), rise = (
            view_of(self._campaign_player.profile),
            scene.midbottom,
            overshoot(part(self.progress, 0.05, 0.35)),
        )
        canvas.sprite("campaign/glow", centred((x, y - 116), 300))
        if self._is_whole_campaign:
            for province, dx in zip(PROVINCES, (-335, -185, 185, 335), strict=True):
                draw_castle(view.colours.with_castle(province.key), canvas, centred((x + dx, y - 84), 156))
        else:
            draw_castle(view.colours.with_castle(self._province.key), canvas, centred((x - 230, y - 132), 270))
            with canvas.clipped(scene):
                canvas.sprite(pennant_of(view.colours), centred((x + 240, y + 100 - 200 * rise), 150, 200))
        draw_pawn(canvas, view, (x, y - 14), 190, 14 * abs(arc(5 * self.progress)))
        if self._is_whole_campaign:
            canvas.sprite("crown-grand", centred((x, y - 262 + 30 * rise), 92, 68))
        self._draw_crowd(canvas, crowd)

    def _draw_crowd(self, canvas: Canvas, room: FRect) -> None:
        rivals = list(dict.fromkeys(characters_of(each.rivals)[0].key for each in self._challenges))
        row = centred(room.center, min(room.width - 50, 104 * len(rivals)), room.height)
        for index, (cell, rival) in enumerate(zip(columns(row, len(rivals), 0), rivals, strict=True)):
            hop = 10 * arc(part(self.progress * 3 % 1, index % 3 / 6, index % 3 / 6 + 0.5))
            side, dy = (88, 0) if cell.width > 90 else (62, 28 * (index % 2) - 14)
            canvas.sprite(portrait_of(rival, Mood.GLAD), centred((cell.centerx, cell.centery + dy - hop), side))
