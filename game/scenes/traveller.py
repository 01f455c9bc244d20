"""Whose journey the campaign shows, and what their last game did for it."""

from typing import NamedTuple

from game.player_data import PlayerData
from game.progress import campaign
from game.progress.campaign import PROVINCES, Challenge, Province, Standing
from game.progress.profiles import Profile
from game.rules import Player, Record
from game.table.cast import Cast, cast_of_game


class Traveller(NamedTuple):
    profile: Profile
    standing: Standing

    @classmethod
    def find(cls, data: PlayerData, player: Player) -> "Traveller":
        """Waits for the disk."""
        return cls(data.profiles.stored().profile_of(player), data.campaign.standing(player))

    def cast_in(self, challenge: Challenge) -> Cast:
        return cast_of_game(campaign.start(challenge, self.profile.player()))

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
