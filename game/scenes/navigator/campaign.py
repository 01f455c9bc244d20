"""The ways to the campaign's screens. What a game has won is remembered here, until the map has celebrated it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game import ai
from game.i18n import _
from game.rules import Player, Record, Unreadable
from game.scenes.navigator.journeys import Journeys
from game.scenes.routes import Answer
from game.scenes.scene import Scene

if TYPE_CHECKING:
    from game.progress.campaign import Challenge, Standing
    from game.scenes.traveller import Outcome, Traveller


class CampaignNavigator:
    def __init__(self, journeys: Journeys) -> None:
        self._journeys, self._context, self._stack = journeys, journeys.context, journeys.stack
        self._at_sitting_down: dict[str | None, Standing] = {}  # By the game's id.
        self._to_celebrate: dict[str, Outcome] = {}  # By profile.

    def map(self) -> None:
        self._open_map(self._context.settings.player)

    def leave(self, record: Record, *, goes_on: bool = False) -> None:
        """From a challenge's game to the map of whoever played it."""
        from game.progress import campaign

        player = record.players[campaign.SEAT] if campaign.is_try(record) else self._context.settings.player
        self._open_map(player, campaign.challenge_of(record) if record.game.is_over else None, goes_on=goes_on)

    def _open_map(self, player: Player, left: "Challenge | None" = None, *, goes_on: bool = False) -> None:
        context, viewport = self._context, self._context.devices.viewport

        def prepare(_stop: ai.Stop) -> Callable[[], None]:
            from game.scenes.campaign.cheer import CheerScene
            from game.scenes.campaign.map import MapScene
            from game.scenes.campaign.parts.scenery import kept_scenery
            from game.scenes.traveller import Traveller

            traveller, scenery = Traveller.find(context.data, player), kept_scenery(viewport)

            def show() -> None:
                feat = self._to_celebrate.pop(traveller.profile.id, None)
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
        """The try that is given up is deleted, or Continue would offer it for ever."""
        from game.progress import campaign

        def give_up(_stop: ai.Stop) -> None:
            data = self._context.data
            with suppress(OSError, Unreadable):  # Another copy may have finished it, or deleted it.
                if record.id and campaign.is_try(record) and not data.library.open(record.id).game.is_over:
                    data.delete(record.id)

        if challenge := campaign.challenge_of(record):
            player = record.players[campaign.SEAT]
            go_on = partial(self._journeys.wait, give_up, lambda _nothing: self.start(challenge, player))
            if len(record.game.moves) > record.prelude:
                words = _("The moves of this try will be lost. The stars that you have earned are kept.")
                self._context.go.ask(_("Start again?"), words, Answer(_("Start again"), go_on, safe=False))
            else:
                go_on()

    def stars(self, outcome: "Outcome", *, one_by_one: bool) -> None:
        from game.scenes.campaign.stars import StarsScene

        self._stack.push(StarsScene(self._context, outcome, one_by_one=one_by_one))

    def sit_down(self, record: Record) -> None:
        """Waits for the disk. It notes how the player stands, so that the end can tell what is new."""
        from game.progress import campaign

        if campaign.is_try(record):
            self._at_sitting_down = {record.id: self._context.data.campaign.standing(record.players[campaign.SEAT])}

    def ending(self, record: Record) -> Callable[[], Scene] | None:
        """Waits for the disk, and gives what builds the count. None if this is no challenge that we know."""
        from game.progress import campaign
        from game.scenes.campaign.count import ChallengeCountScene
        from game.scenes.traveller import Outcome, Traveller

        if (challenge := campaign.challenge_of(record)) is None:
            return None
        player = record.players[campaign.SEAT] if campaign.is_try(record) else self._context.settings.player
        traveller = Traveller.find(self._context.data, player)
        outcome = Outcome(record, challenge, traveller, self._at_sitting_down.get(record.id, traveller.standing))

        def build() -> Scene:
            self._at_sitting_down = {}
            if outcome.finishes_province:
                self._to_celebrate[traveller.profile.id] = outcome
            return ChallengeCountScene(self._context, outcome)

        return build
