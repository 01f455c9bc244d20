"""The two briefing screens for a campaign challenge: one opened from the map, and one opened during the game."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.progress import campaign
from game.progress.campaign import Challenge
from game.rules import Record
from game.rules.plural_phrases import points
from game.scenes.campaign.parts.challenge_briefing import Briefing
from game.scenes.campaign.parts.goal_list import STAR_ORDER_NOTE, GoalLine, lines_at
from game.scenes.framework.context import Context
from game.services.campaign_session import CampaignPlayer
from game.table.player_views import cast_of_game
from game.ui import theme
from game.ui.geometry import across, centred, inset
from game.ui.widgets import Button, Label, Panel, Sprite, Widget

_LARGE = theme.PRIMARY._replace(label=theme.PRIMARY.label.sized(30))


class CardScene(Briefing):
    """The overlay that describes a campaign challenge chosen on the map.

    It has a Play or Continue button, or says why the challenge is locked.
    """

    def __init__(self, context: Context, challenge: Challenge, campaign_player: CampaignPlayer) -> None:
        if unfinished := campaign_player.standing.unfinished(challenge):
            challenge = campaign.challenge_of(unfinished) or challenge  # It may have begun on an earlier version.
        stars = campaign_player.standing.stars(challenge)
        lines = [GoalLine(goal, index < stars) for index, goal in enumerate(challenge.goals)]
        super().__init__(
            context,
            challenge,
            cast_of_game(campaign.start(challenge, campaign_player.profile.player()), context.data.castle_of),
            lines,
        )
        self._campaign_player = campaign_player

    def footer(self, room: FRect) -> Iterator[Widget]:
        challenge, (profile, standing), go = self.challenge, self._campaign_player, self.go.campaign
        if reason := standing.why_closed(challenge):
            lock, words = across(inset(room, 12, 4), 44, 0)
            yield Panel(room, theme.WELL)
            yield Sprite(centred(lock.center, lock.width), "campaign/lock")
            yield Label(words, reason, theme.STRONG.sized(19), wrap=True)
            return
        note, again, play = across(room, 0, 236, 260, gap=12)
        if (best := standing.best(challenge)) is not None:
            yield Label(note, _("Your best: {points}").format(points=points(best)), theme.STRONG.sized(18), wrap=True)
        elif not standing.unfinished(challenge):
            yield Label(note.union(again), _(STAR_ORDER_NOTE), theme.BODY.sized(18), wrap=True)
        if (record := standing.unfinished(challenge)) and record.id:
            resume = partial(self.go.open_saved, record.id, self.go.play)
            yield Button(inset(again, 0, 5), "again", _("Start again"), partial(go.start_again, record), icon="rotate")
            yield Button(play, "play", _("Continue"), resume, _LARGE, "play", default=True)
        else:
            start = partial(go.start, challenge, profile.player())
            yield Button(play, "play", _("Play"), start, _LARGE, "play", default=True)


class StoryScene(Briefing):
    """A challenge's briefing as opened during its game, with the progress on each goal and a Resume button."""

    def __init__(self, context: Context, challenge: Challenge, record: Record) -> None:
        lines = lines_at(challenge, record.game.position, assisted=record.assisted)
        super().__init__(context, challenge, cast_of_game(record, context.data.castle_of), lines)
        self._note = (
            _("You had help, so you can earn only two stars this time.") if record.assisted else _(STAR_ORDER_NOTE)
        )

    def footer(self, room: FRect) -> Iterator[Widget]:
        note, resume = across(room, 0, 260, gap=12)
        yield Label(note, self._note, theme.BODY.sized(18), wrap=True)
        yield Button(resume, "resume", _("Resume"), self.back, _LARGE, "play", default=True)
