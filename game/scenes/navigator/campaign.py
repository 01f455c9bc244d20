"""The ways to the campaign's screens."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game import ai
from game.i18n import _
from game.rules import Player, Record
from game.scenes.dialog_answer import DialogAnswer
from game.scenes.navigator.journeys import Journeys
from game.scenes.scene import Scene
from game.services.saved_games import abandon_challenge

if TYPE_CHECKING:
    from game.progress.campaign import Challenge
    from game.services.campaign_session import Outcome, Traveller


class CampaignNavigator:
    def __init__(self, journeys: Journeys) -> None:
        self._journeys, self._context, self._stack = journeys, journeys.context, journeys.stack
        self._sessions = journeys.sessions

    def map(self) -> None:
        self._open_map(self._context.settings.player)

    def leave(self, record: Record, *, goes_on: bool = False) -> None:
        """From a challenge's game to the map of whoever played it."""
        from game.progress import campaign

        player = self._sessions.campaign.player_of(record)
        self._open_map(player, campaign.challenge_of(record) if record.game.is_over else None, goes_on=goes_on)

    def _open_map(self, player: Player, left: "Challenge | None" = None, *, goes_on: bool = False) -> None:
        context, viewport = self._context, self._context.devices.viewport

        def prepare(_stop: ai.Stop) -> Callable[[], None]:
            from game.scenes.campaign.cheer import CheerScene
            from game.scenes.campaign.map import MapScene
            from game.scenes.campaign.parts.scenery import kept_scenery
            from game.services.campaign_session import Traveller

            traveller, scenery = Traveller.find(context.data, player), kept_scenery(viewport)

            def show() -> None:
                feat = self._sessions.campaign.take_celebration(traveller.profile.id)
                cheer = [CheerScene(context, feat)] if feat else []
                self._stack.reset(MapScene(context, scenery, traveller, left, goes_on=goes_on), *cheer)
                for problem in traveller.standing.campaign.problems:
                    context.toasts.tell(problem)

            return show

        self._journeys.wait(prepare, lambda show: show(), _("The campaign cannot be opened"))

    def card(self, challenge: "Challenge", traveller: "Traveller") -> None:
        from game.scenes.campaign.card import CardScene

        self._stack.push(CardScene(self._context, challenge, traveller))

    def start(self, challenge: "Challenge", player: Player) -> None:
        from game.progress import campaign

        self._context.settings.remember(player)
        self._context.settings.tutorial_offered = True
        self._context.go.play(campaign.start(challenge, player))

    def story(self, record: Record) -> None:
        from game.progress import campaign
        from game.scenes.campaign.card import StoryScene

        if challenge := campaign.challenge_of(record):
            self._stack.push(StoryScene(self._context, challenge, record))

    def start_again(self, record: Record) -> None:
        """Deletes this try and starts the challenge again, after asking if any moves would be lost."""
        from game.progress import campaign

        if not (challenge := campaign.challenge_of(record)):
            return
        go_on = partial(
            self._journeys.wait,
            lambda _stop: abandon_challenge(self._context.data, record),
            lambda _nothing: self.start(challenge, record.players[campaign.SEAT]),
        )
        if len(record.game.moves) > record.prelude:
            words = _("The moves of this try will be lost. The stars that you have earned are kept.")
            self._context.go.ask(_("Start again?"), words, DialogAnswer(_("Start again"), go_on, safe=False))
        else:
            go_on()

    def stars(self, outcome: "Outcome", *, one_by_one: bool) -> None:
        from game.scenes.campaign.stars import StarsScene

        self._stack.push(StarsScene(self._context, outcome, one_by_one=one_by_one))

    def score_screen(self, record: Record) -> Callable[[], Scene] | None:
        """Returns a function that builds a finished challenge's score screen, or None. It waits for the disk."""
        from game.scenes.campaign.count import ChallengeCountScene

        if (outcome := self._sessions.campaign.outcome_of(record)) is None:
            return None

        def build() -> Scene:
            self._sessions.campaign.note_shown(outcome)
            return ChallengeCountScene(self._context, outcome)

        return build
