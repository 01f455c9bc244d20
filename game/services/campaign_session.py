"""Remembers, between screens, who is playing the single-player campaign and what their latest game has earned."""

from typing import NamedTuple

from game.player_data import PlayerData
from game.progress import campaign
from game.progress.campaign import PROVINCES, CampaignProgress, Challenge, Province
from game.progress.campaign.coaching.advice import advice_on
from game.progress.campaign.coaching.remark import Remark
from game.progress.profiles.household import Profile
from game.rules import Player, Record
from game.storage.settings import Settings


class CampaignPlayer(NamedTuple):
    """A person's profile together with their progress in the single-player campaign."""

    profile: Profile
    standing: CampaignProgress

    @classmethod
    def find(cls, data: PlayerData, player: Player) -> "CampaignPlayer":
        """Loads a player's profile and campaign progress. This waits for the disk."""
        return cls(data.profiles.stored().profile_of(player), data.campaign.standing(player))

    def suggested_challenge(self, after: Challenge | None = None) -> Challenge | None:
        """Returns the campaign challenge to suggest playing next, or None. `after` is the one just played, if any.

        Without `after`, a challenge with an unfinished game is preferred.
        """
        left = (each for each in self.standing.campaign.challenges if self.standing.unfinished(each))
        return (None if after else next(left, None)) or self.standing.next(after)

    @property
    def has_finished_campaign(self) -> bool:
        """Whether the player has finished the campaign, with a star in every challenge that is not optional."""
        return all(each.is_optional or self.standing.stars(each) for each in self.standing.campaign.challenges)


def has_finished(standing: CampaignProgress, province: Province) -> bool:
    challenges = standing.campaign.required_in(province)
    return bool(challenges) and all(map(standing.stars, challenges))


class ChallengeOutcome(NamedTuple):
    """A finished attempt at a campaign challenge, with the player's campaign progress before and after it.

    The earlier progress is known only if the game has just ended. Otherwise `before` is the current progress.
    """

    record: Record
    challenge: Challenge  # The version that was played, which may since have been replaced.
    campaign_player: CampaignPlayer
    before: CampaignProgress
    advice: Remark | None = None  # What went wrong with the first goal that was missed.

    @property
    def stars(self) -> int:
        return campaign.stars(self.record)

    @property
    def finishes_province(self) -> bool:
        province = self.challenge.province
        return has_finished(self.campaign_player.standing, province) and not has_finished(self.before, province)

    @property
    def finishes_campaign(self) -> bool:
        return self.finishes_province and self.campaign_player.has_finished_campaign

    @property
    def offers_next_challenge(self) -> bool:
        """Whether to offer the player another campaign challenge after this one.

        It is False if the campaign has just been completed, or the suggestion is an earlier challenge already passed.
        """
        standing = self.campaign_player.standing
        in_order, played = standing.campaign.challenges, standing.campaign.current(self.challenge)
        following = standing.next(played)
        if following is None or self.finishes_campaign:
            return False
        return not standing.stars(following) or in_order.index(following) > in_order.index(played)

    @property
    def opened(self) -> Province | None:
        """The province (a group of campaign challenges) that this game has unlocked, if any."""
        now = self.campaign_player.standing
        return next((each for each in PROVINCES if now.has_reached(each) and not self.before.has_reached(each)), None)


class CampaignSession:
    """Remembers a player's campaign progress from before a challenge, so that later screens can show what it earned."""

    def __init__(self, data: PlayerData, settings: Settings) -> None:
        self._data, self._settings = data, settings
        self._before_game: dict[str | None, CampaignProgress] = {}  # By the game's id.
        self._to_celebrate: dict[str, ChallengeOutcome] = {}  # By profile.

    def player_of(self, record: Record) -> Player:
        """Returns the player whose campaign progress to show after a game.

        That is the game's own player for a challenge started here, and otherwise whoever last used this computer.
        """
        return record.players[campaign.SEAT] if campaign.is_attempt(record) else self._settings.player

    def other_likely_player(self) -> str | None:
        """Returns the id of whoever last played the campaign, if someone else has played here since. Reads the disk."""
        last, household = self._data.campaign.last_player(), self._data.profiles.stored()
        listed = [profile.id for profile in household.profiles]
        return last if len(listed) > 1 and last in listed and last != household.owner(self._settings.player) else None

    def note_start(self, record: Record) -> None:
        """Remembers the player's campaign progress when a challenge starts, to compare later. Reads the disk."""
        if campaign.is_attempt(record):
            self._before_game = {record.id: self._data.campaign.standing(record.players[campaign.SEAT])}

    def outcome_of(self, record: Record) -> ChallengeOutcome | None:
        """Returns the campaign progress that a finished game earned, or None if it is not a known challenge.

        This waits for the disk.
        """
        if (challenge := campaign.challenge_of(record)) is None:
            return None
        campaign_player = CampaignPlayer.find(self._data, self.player_of(record))
        missed = challenge.goals[challenge.stars_at(record.game.position) :] if record.game.is_over else ()
        advice = advice_on(missed[0], record.game, record.prelude) if missed else None
        before = self._before_game.get(record.id, campaign_player.standing)
        return ChallengeOutcome(record, challenge, campaign_player, before, advice)

    def note_shown(self, outcome: ChallengeOutcome) -> None:
        """Notes that the score screen has shown this outcome, so that its rewards are not announced a second time."""
        self._before_game = {}
        if outcome.finishes_province:
            self._to_celebrate[outcome.campaign_player.profile.id] = outcome

    def take_celebration(self, profile: str) -> ChallengeOutcome | None:
        """Returns, only once, the result with which a player has just completed a province (a group of challenges).

        Returns None if there is none. `profile` is the id of the player's profile.
        """
        return self._to_celebrate.pop(profile, None)
