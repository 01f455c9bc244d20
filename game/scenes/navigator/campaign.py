"""Opens the campaign's screens."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game import ai
from game.i18n import _
from game.rules import Player, Record
from game.scenes.framework.dialog_answer import DialogAnswer
from game.scenes.framework.scene import Scene
from game.scenes.navigator.background_loading import SceneLoader
from game.services.saved_games import abandon_challenge

if TYPE_CHECKING:
    from game.progress.campaign import Challenge
    from game.progress.profiles.household import Profile
    from game.services.campaign_session import CampaignPlayer, ChallengeOutcome


class CampaignNavigator:
    """Opens the campaign's map and other screens, and starts its challenges."""

    def __init__(self, loader: SceneLoader) -> None:
        self._loader, self._context, self._stack = loader, loader.context, loader.stack
        self._sessions = loader.sessions

    def map(self) -> None:
        """Opens the campaign's map. It first asks who is playing, if someone else was the last to play the campaign."""

        def open_or_ask(other: str | None) -> None:
            if other:
                self._context.go.profiles.choose_with_stars(self._open_map_of, other)
            else:
                self._open_map(self._context.settings.player)

        self._loader.wait(
            lambda _stop: self._sessions.campaign.other_likely_player(), open_or_ask, _("The campaign cannot be opened")
        )

    def _open_map_of(self, profile: "Profile") -> None:
        self._context.settings.remember(profile.player())
        self._open_map(profile.player())

    def leave(self, record: Record, *, goes_on: bool = False) -> None:
        """Leaves a campaign challenge's game for the campaign map. With `goes_on`, the next challenge opens too."""
        from game.progress import campaign

        player = self._sessions.campaign.player_of(record)
        played = campaign.challenge_of(record) if record.game.is_over else None
        self._open_map(player, played and campaign.load().current(played), goes_on=goes_on)

    def _open_map(self, player: Player, left: "Challenge | None" = None, *, goes_on: bool = False) -> None:
        context, viewport = self._context, self._context.devices.viewport

        def prepare(_stop: ai.Stop) -> Callable[[], None]:
            from game.scenes.campaign.celebration import CheerScene
            from game.scenes.campaign.map import MapScene
            from game.scenes.campaign.parts.map_scenery import cached_scenery
            from game.services.campaign_session import CampaignPlayer

            campaign_player, scenery = CampaignPlayer.find(context.data, player), cached_scenery(viewport)

            def show() -> None:
                celebration = self._sessions.campaign.take_celebration(campaign_player.profile.id)
                cheer = [CheerScene(context, celebration)] if celebration else []
                self._stack.reset(MapScene(context, scenery, campaign_player, left, goes_on=goes_on), *cheer)
                for problem in campaign_player.standing.campaign.problems:
                    context.toasts.tell(problem)

            return show

        self._loader.wait(prepare, lambda show: show(), _("The campaign cannot be opened"))

    def card(self, challenge: "Challenge", campaign_player: "CampaignPlayer") -> None:
        from game.scenes.campaign.challenge_card import CardScene

        self._stack.push(CardScene(self._context, challenge, campaign_player))

    def start(self, challenge: "Challenge", player: Player) -> None:
        from game.progress import campaign

        self._context.settings.remember(player)
        self._context.go.play(campaign.start(campaign.load().current(challenge), player))

    def story(self, record: Record) -> None:
        from game.progress import campaign
        from game.scenes.campaign.challenge_card import StoryScene

        if challenge := campaign.challenge_of(record):
            self._stack.push(StoryScene(self._context, challenge, record))

    def start_again(self, record: Record) -> None:
        """Deletes this attempt and restarts the challenge, after asking if any moves would be lost."""
        from game.progress import campaign

        if not (challenge := campaign.challenge_of(record)):
            return
        go_on = partial(
            self._loader.wait,
            lambda _stop: abandon_challenge(self._context.data, record),
            lambda _nothing: self.start(challenge, record.players[campaign.SEAT]),
        )
        if len(record.game.moves) > record.prelude:
            words = _("The challenge starts again from the beginning. You keep your stars.")
            self._context.go.ask(_("Start again?"), words, DialogAnswer(_("Start again"), go_on, safe=False))
        else:
            go_on()

    def stars(self, outcome: "ChallengeOutcome", *, one_by_one: bool) -> None:
        from game.scenes.campaign.stars_earned import StarsScene

        self._stack.push(StarsScene(self._context, outcome, one_by_one=one_by_one))

    def score_screen(self, record: Record) -> Callable[[], Scene] | None:
        """Returns a function that builds a finished challenge's score screen, or None if it has no campaign result.

        It reads the disk, so call it from a background thread.
        """
        from game.scenes.campaign.challenge_score import ChallengeScoreScene

        if (outcome := self._sessions.campaign.outcome_of(record)) is None:
            return None

        def build() -> Scene:
            self._sessions.campaign.note_shown(outcome)
            return ChallengeScoreScene(self._context, outcome)

        return build
