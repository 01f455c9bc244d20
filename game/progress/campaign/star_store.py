"""Stores each profile's stars in the campaign, so that they outlast the games that earned them."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct, to_builtins

from game.progress.campaign.campaign_progress import Best, CampaignProgress
from game.progress.campaign.challenge import MOST_STARS
from game.progress.campaign.challenge_files import load
from game.progress.campaign.goals import SEAT
from game.progress.campaign.start_and_grade_attempts import is_attempt, stars
from game.progress.profiles.household import Household
from game.progress.profiles.profile_store import ProfileStore
from game.progress.which_games_count import Counted, counts_towards
from game.rules import Player, Record, Unreadable
from game.rules.game_kind import ChallengeGame, is_challenge_id
from game.rules.json_fields import parse_json
from game.storage.fact_store import Fact, FactStore
from game.storage.files import read_bytes
from game.storage.games.game_store import GameStore
from game.storage.games.quick_record_header import RecordHeader

STARS = "stars"


class ChallengeResult(Struct, frozen=True):
    """The result of one finished attempt at a challenge, as it is stored."""

    challenge: str
    stars: Annotated[int, Meta(ge=0, le=MOST_STARS)]
    score: int
    game: str | None = None
    started: str | None = None

    def as_fact(self, profile: str, rank: int) -> Fact:
        return Fact(STARS, profile, f"{self.challenge} {self.game} {self.stars} {self.score}", to_builtins(self), rank)


class StarStore:
    """Reads and stores stars. Every method waits for the disk, and first stores the stars of newly finished games."""

    def __init__(self, facts: FactStore, game_store: GameStore, profiles: ProfileStore) -> None:
        self._facts, self._game_store, self._profiles = facts, game_store, profiles

    def standing(self, player: Player) -> CampaignProgress:
        """Returns one player's progress in the campaign."""
        unfinished, household = self.settle(), self._profiles.stored()
        return self._progress(unfinished, household).get(household.owner(player)) or CampaignProgress(load())

    def standings(self, household: Household) -> dict[str, CampaignProgress]:
        """Returns the progress of everyone who has attempted a challenge, by profile id."""
        return self._progress(self.settle(), household)

    def last_player(self) -> str | None:
        """Returns the id of the profile that started the latest attempt at any challenge, or None if nobody has."""
        unfinished, household = self.settle(), self._profiles.stored()
        attempts = [
            (result.started or "", household.current(fact.profile))
            for fact, result in self._facts.read_as(STARS, ChallengeResult)
        ]
        attempts += [(record.started or "", household.owner(record.players[SEAT])) for record in unfinished]
        return max(attempts)[1] if attempts else None

    def settle(self) -> list[Record]:
        """Stores the stars of newly finished attempts, and returns the unfinished ones, oldest first."""
        stored = {result.game for _fact, result in self._facts.read_as(STARS, ChallengeResult)}
        records, order = list(self._attempts(stored)), self._game_store.finishing_order()
        finished = [record for record in records if Counted.STARS in counts_towards(record)]
        self._facts.add(
            [
                _result_of(each).as_fact(self._profiles.owner_in(each, SEAT), order.get(each.id or "", 1))
                for each in finished
            ]
        )
        return [record for record in records if not record.game.is_over]

    def _progress(self, unfinished: list[Record], household: Household) -> dict[str, CampaignProgress]:
        bests: dict[str, dict[str, Best]] = {}
        for fact, result in self._facts.read_as(STARS, ChallengeResult):
            own, key = bests.setdefault(household.current(fact.profile), {}), result.challenge
            best = Best(result.stars, result.score, result.game, result.started)
            own[key] = own[key].bettered_by(best) if key in own else best
        attempts: dict[str, dict[str, Record]] = {}
        for record in unfinished:
            attempts.setdefault(household.owner(record.players[SEAT]), {})[_key_of(record)] = record
        return {id: CampaignProgress(load(), bests.get(id, {}), attempts.get(id, {})) for id in (*bests, *attempts)}

    def _attempts(self, stored: set[str | None]) -> Iterator[Record]:
        """Yields the attempts whose results are not stored yet. Their ids mark them, so no other game is opened."""
        self._game_store.recovery.result()
        unsaved = self._game_store.saves.unsaved()
        for id in sorted({*unsaved, *(id for id, _stamp in self._game_store.folder.stamps())}):
            if is_challenge_id(id) and id not in stored:
                with suppress(OSError, Unreadable):  # The list of games tells the player of a damaged one.
                    if (id in unsaved or self._is_own_file(id)) and is_attempt(record := self._game_store.open(id)):
                        yield record

    def _is_own_file(self, id: str) -> bool:
        return RecordHeader.read(parse_json(read_bytes(self._game_store.folder.path(id))), id, None).own


def _key_of(record: Record) -> str:
    return record.kind.key if isinstance(record.kind, ChallengeGame) else ""


def _result_of(record: Record) -> ChallengeResult:
    total = record.game.position.scores[SEAT].total
    return ChallengeResult(_key_of(record), stars(record), total, record.id, record.started)
