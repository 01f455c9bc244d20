"""The campaign map screen: a road with a stop for each challenge, and the player's pawn on it."""

import math
from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect, Surface

from game.i18n import _
from game.progress.campaign import PROVINCES, Challenge, start
from game.progress.profiles.household import Profile
from game.progress.profiles.prize_castles import castle_name
from game.rules import Record
from game.scenes.campaign.parts import map_stops
from game.scenes.campaign.parts.map_road import END, Island
from game.scenes.campaign.parts.map_scenery import paint_scenery
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Scene
from game.scenes.widgets.profile_picker import draw_profile, view_of
from game.services.campaign_session import CampaignPlayer
from game.system.input_intents import Action, Device, Intent, Press
from game.table.drawing.captions import shortened_name
from game.table.drawing.dominoes_and_kings import draw_pawn
from game.table.drawing.idle_animation import FRAMES_A_SECOND
from game.table.drawing.placement_preview import draw_hand
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, inset
from game.ui.tween import arc, mix, smooth
from game.ui.widgets import Button, ControlState, Hotspot, Painting, Panel, Widget

WALK_SECONDS = 1.1
_PAWN, _BESIDE = 72, (-62, 30)  # The pawn's height, and its offset from the middle of a stop.
_HOPS = 4


class MapScene(Scene):
    """The campaign map, on which the player sees their stars and chooses a challenge."""

    def __init__(
        self,
        context: Context,
        scenery: Surface,
        campaign_player: CampaignPlayer,
        left: Challenge | None,
        *,
        goes_on: bool = False,
    ) -> None:
        """Sets up the campaign map with `scenery` as its background picture.

        `left` is the challenge just played, if any: the player's pawn walks from it to the next challenge. With
        `goes_on`, the next challenge's description opens when the pawn arrives.
        """
        super().__init__(context)
        self.scenery, self._left, self._goes_on = scenery, left, goes_on
        self._stops = map_stops.stops_of(campaign_player.standing.campaign)
        self._walked = 0.0 if left else 1.0
        self._clock = 0.0
        self._may_have_changed = False
        self._show(campaign_player)

    def _show(self, campaign_player: CampaignPlayer) -> None:
        self.campaign_player, self.form.focus = campaign_player, None
        is_at_the_end = campaign_player.has_finished_campaign and self._left is next(reversed(self._stops), None)
        self.suggested_challenge = None if is_at_the_end else campaign_player.suggested_challenge(self._left)
        self._next_game = (
            start(self.suggested_challenge, campaign_player.profile.player()) if self.suggested_challenge else None
        )

    @property
    def likely_next_game(self) -> Record | None:
        return self._next_game

    def shown(self) -> None:
        profile = self.campaign_player.profile
        has_new_castle = self.data.castle_of(profile.player()) != profile.castle
        if self._may_have_changed or has_new_castle:  # The player may have been renamed or merged.
            self._may_have_changed = False
            self._load_player(profile)

    def _choose(self) -> None:
        self._may_have_changed = True
        self.go.profiles.choose_with_stars(self._change_to, self.campaign_player.profile.id)

    def _change_to(self, profile: Profile) -> None:
        self.settings.remember(profile.player())
        self._left, self._walked = None, 1
        self._load_player(profile)

    def _set_castle(self, castle: str | None) -> None:
        profile = self.campaign_player.profile
        self.work.wait_for(
            lambda _stop: self.data.profiles.choose_castle(profile, castle),
            lambda _household: self._load_player(profile),
        )

    def _load_player(self, profile: Profile) -> None:
        self.work.wait_for(lambda _stop: CampaignPlayer.find(self.data, profile.player()), self._show)

    @property
    def is_ready(self) -> bool:
        return not self.work.is_awaited or self.work.is_slow

    def handle(self, intent: Intent) -> None:
        if self._walked < 1 and (isinstance(intent, Press) or intent is Action.CONFIRM) and self._goes_on:
            self._walk(WALK_SECONDS)
        else:
            self._goes_on &= not isinstance(intent, Action)
            super().handle(intent)

    def update(self, seconds: float) -> bool:
        viewport, is_walking = self.devices.viewport, self._walked < 1
        if self.scenery.size != viewport.pixels and not self.work.is_busy:
            self.work.start(lambda _stop: paint_scenery(viewport), partial(setattr, self, "scenery"))
        if is_walking:
            self._walk(self.devices.paced(seconds))
        return is_walking

    def _walk(self, seconds: float) -> None:
        self._walked = min(1, self._walked + seconds / WALK_SECONDS)
        if self._walked == 1 and self._goes_on and (challenge := self.suggested_challenge):
            self.go.campaign.card(challenge, self.campaign_player)

    def idle(self, seconds: float) -> bool:
        frame = int(self._clock * FRAMES_A_SECOND)
        self._clock += seconds * (
            self.devices.animates and self.devices.is_attended and self.suggested_challenge is not None
        )
        return frame != int(self._clock * FRAMES_A_SECOND)

    def draw_backdrop(self, canvas: Canvas) -> None:
        island, standing = Island(canvas.viewport), self.campaign_player.standing
        shown = self.campaign_player.profile, tuple(standing.bests.items()), tuple(standing.tries)
        canvas.layer("scene", (self.scenery, shown), partial(self._paint, canvas, island))
        if challenge := self.suggested_challenge:
            pulse = round(4 * math.sin(self._clock * math.tau / 1.6))
            canvas.sprite("campaign/glow", self._stops[challenge].around(island, 150 + 3 * pulse))
            map_stops.draw_stop(canvas, island, self._stops[challenge], standing)

    def _paint(self, canvas: Canvas, island: Island) -> None:
        """Draws the still parts of the campaign map: the scenery, the route travelled, challenge markers and signs.

        After the window is resized, the old scenery is stretched until the new picture is ready.
        """
        size, standing = canvas.surface.size, self.campaign_player.standing
        canvas.cover(self.scenery if self.scenery.size == size else pygame.transform.scale(self.scenery, size))
        reached = max((stop.place for stop in self._stops.values() if standing.stars(stop.challenge)), default=0)
        map_stops.draw_trail(canvas, island, reached, view_of(self.campaign_player.profile).colours)
        for stop in self._stops.values():
            map_stops.draw_stop(canvas, island, stop, standing)
        for province in PROVINCES:
            map_stops.draw_sign(canvas, island, province, self.campaign_player)

    def widgets(self) -> Iterator[Widget]:
        island, campaign_player, suggested_challenge = (
            Island(self.devices.viewport),
            self.campaign_player,
            self.suggested_challenge,
        )
        for challenge, stop in self._stops.items():
            yield Hotspot(
                stop.rect(island),
                f"stop-{challenge.key}",
                partial(self.go.campaign.card, challenge, campaign_player),
                partial(self._draw_lit, island, stop),
                default=challenge is (suggested_challenge or self._left),
                tip=challenge.title,
            )
        for province in PROVINCES:
            yield Hotspot(
                map_stops.prize_of(island, province),
                f"prize-{province.key}",
                partial(self.go.profiles.choose_castle, campaign_player.profile, self._set_castle),
                tip=_("Prize: {castle}").format(castle=castle_name(province.key)),
            )
            if (way := campaign_player.standing.unlock_text(province)) and (
                own := campaign_player.standing.campaign.of(province)
            ):
                first_card = partial(self.go.campaign.card, own[0], campaign_player)
                yield Hotspot(
                    map_stops.sign_of(island, province), f"sign-{province.key}", first_card, focusable=False, tip=way
                )
        yield Painting(island.rect, lambda canvas, _rect: self._draw_pawn(canvas, island))
        back, who, total = across(FRect(theme.MARGIN, 14, 554, 48), 132, 0, 148)
        yield Button(back, "back", _("Back"), self.back, theme.QUIET, "left")
        yield Hotspot(who, "who", self._choose, self._draw_profile_button, tip=_("Who is playing?"))
        yield Panel(total, theme.CARD)
        tally = partial(map_stops.draw_tally, stars=campaign_player.standing.total, challenges=len(self._stops))
        yield Painting(inset(total, 10, 0).move(0, -1), tally)

    def _draw_lit(
        self, island: Island, stop: map_stops.MapStop, canvas: Canvas, _rect: FRect, state: ControlState
    ) -> None:
        if state.lit:
            map_stops.draw_stop(canvas, island, stop, self.campaign_player.standing, lit=True)

    def _draw_profile_button(self, canvas: Canvas, rect: FRect, state: ControlState) -> None:
        canvas.box(rect, theme.PLAIN.lit if state.lit else theme.PLAIN.rest)
        face, name, arrow = across(inset(rect, 6, 4).move(0, -2), 40, 0, 20, gap=4)
        draw_profile(self.campaign_player.profile, canvas, face)
        style = theme.PLAIN.label
        canvas.text(
            shortened_name(canvas, view_of(self.campaign_player.profile).name, style.sized(15), name.width),
            name,
            style,
            "centre",
        )
        canvas.icon("down", centred(arrow.center, 20))

    def _draw_pawn(self, canvas: Canvas, island: Island) -> None:
        """Draws the player's pawn beside the next challenge's marker on the map, or hopping along the road to it.

        A player with no results yet who uses a mouse also sees a hand that points at the marker.
        """
        challenge, t = self.suggested_challenge, self._walked
        end = self._stops[challenge].place if challenge else END
        x, y = island.on_road(mix(self._stops[self._left].place if self._left else end, end, smooth(t)))
        aside, lift = 1 - arc(t), 12 * abs(arc(_HOPS * t))
        draw_pawn(
            canvas, view_of(self.campaign_player.profile), (x + _BESIDE[0] * aside, y + _BESIDE[1] * aside), _PAWN, lift
        )
        is_looking = self.devices.in_use is Device.MOUSE and self.is_on_top and not self.form.hovered
        if is_looking and not self.campaign_player.standing.bests:
            draw_hand(canvas, (x + 6, y + 44), self._clock)
