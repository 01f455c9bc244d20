"""Tracks who is playing the campaign and what their latest game has won, between its screens."""

from typing import NamedTuple

from game.player_data import PlayerData
from game.progress import campaign
from game.progress.campaign import PROVINCES, Challenge, Province, Standing
from game.progress.profiles import Profile
from game.rules import Player, Record
from game.storage.settings import Settings


class Traveller(NamedTuple):
    profile: Profile
    standing: Standing

    @classmethod
    def find(cls, data: PlayerData, player: Player) -> "Traveller":
        """Waits for the disk."""
        return cls(data.profiles.stored().profile_of(player), data.campaign.standing(player))

    def next_stop(self, after: Challenge | None = None) -> Challenge | None:
        """On coming to the map afresh, a game that was left unfinished is first."""
        left = (each for each in self.standing.campaign.challenges if self.standing.unfinished(each))
        return (None if after else next(left, None)) or self.standing.next(after)

    @property
    def is_crowned(self) -> bool:
        return all(map(self.standing.stars, self.standing.campaign.challenges))


def has_finished(standing: Standing, province: Province) -> bool:
    challenges = standing.campaign.of(province)
    return bool(challenges) and all(map(standing.stars, challenges))


class Outcome(NamedTuple):
    """A finished try. `before` is the same as the traveller's standing, unless the game has only now ended."""

    record: Record
    challenge: Challenge
    traveller: Traveller
    before: Standing

    @property
    def stars(self) -> int:
        return campaign.stars(self.record)

    @property
    def finishes_province(self) -> bool:
        province = self.challenge.province
        return has_finished(self.traveller.standing, province) and not has_finished(self.before, province)

    @property
    def finishes_campaign(self) -> bool:
        return self.finishes_province and self.traveller.is_crowned

    @property
    def leads_on(self) -> bool:
        """Whether there is a next challenge. Going back for more stars is the player's own choice, on the map."""
        standing = self.traveller.standing
        road, following = standing.campaign.challenges, standing.next(self.challenge)
        if following is None or self.finishes_campaign:
            return False
        return not standing.stars(following) or road.index(following) > road.index(self.challenge)

    @property
    def opened(self) -> Province | None:
        now = self.traveller.standing
        return next((each for each in PROVINCES if now.has_reached(each) and not self.before.has_reached(each)), None)


class CampaignSession:
    """Remembers a player's stars from before a challenge, so that the screens after it can show what is new."""

    def __init__(self, data: PlayerData, settings: Settings) -> None:
        self._data, self._settings = data, settings
        self._before_game: dict[str | None, Standing] = {}  # By the game's id.
        self._to_celebrate: dict[str, Outcome] = {}  # By profile.

    def player_of(self, record: Record) -> Player:
        """Returns whose map a game leads back to. For a friend's game, that is the usual player's."""
        return record.players[campaign.SEAT] if campaign.is_try(record) else self._settings.player

    def note_start(self, record: Record) -> None:
        """Notes the player's stars as a game opens. It waits for the disk."""
        if campaign.is_try(record):
            self._before_game = {record.id: self._data.campaign.standing(record.players[campaign.SEAT])}

    def outcome_of(self, record: Record) -> Outcome | None:
        """Returns what a finished game has won, or None if it is not a known challenge. It waits for the disk."""
        if (challenge := campaign.challenge_of(record)) is None:
            return None
        traveller = Traveller.find(self._data, self.player_of(record))
        return Outcome(record, challenge, traveller, self._before_game.get(record.id, traveller.standing))

    def note_shown(self, outcome: Outcome) -> None:
        """Call it when the score screen opens, so that a second look at the same game announces nothing."""
        self._before_game = {}
        if outcome.finishes_province:
            self._to_celebrate[outcome.traveller.profile.id] = outcome

    def take_celebration(self, profile: str) -> Outcome | None:
        """Returns, only once, the game with which this profile has just finished a province."""
        return self._to_celebrate.pop(profile, None)
