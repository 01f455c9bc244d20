"""The one rule for what a game counts towards: statistics, trophies, a rating and so on."""

from enum import Enum, auto
from typing import assert_never

from game.rules import Record
from game.rules.game_kind import ChallengeGame, DailyGame, FollowedGame, OrdinaryGame, Owner, is_claimed_id
from game.storage.games.game_summary import GameSummary, is_rated


class Counted(Enum):
    """Something that a game can count towards."""

    STATISTICS = auto()
    TROPHIES = auto()
    RATING = auto()
    MINSTREL = auto()  # The estimate of a person's strength that the adaptive opponent plays at. It is never shown.
    LEVEL_SUGGESTION = auto()
    STARS = auto()
    DAILY_RESULTS = auto()


_FRIENDLY = (Counted.STATISTICS, Counted.TROPHIES, Counted.MINSTREL)


def counts_towards(game: GameSummary | Record) -> tuple[Counted, ...]:
    """Returns the things that a game counts towards, such as statistics, trophies and ratings.

    This is decided for the game as a whole, so an individual player may still be left out, for example from ratings.
    """
    if game.owner is Owner.FRIEND:
        return ()
    if is_claimed_id(game.id):  # The claim can be undone, and a trophy cannot.
        return Counted.STATISTICS, Counted.MINSTREL
    finished = game.finished if isinstance(game, GameSummary) else game.is_over
    results = () if not finished else (*_FRIENDLY, Counted.RATING) if is_rated(game) else _FRIENDLY
    match game.kind:
        case OrdinaryGame() | FollowedGame():
            return (
                (*results, Counted.LEVEL_SUGGESTION) if finished and not (game.assisted or game.resigned) else results
            )
        case DailyGame(started_here=started_here):  # It counts from its first move, so quitting gives no retry.
            return (*results, Counted.DAILY_RESULTS) if started_here else results
        case ChallengeGame(started_here=started_here):
            return (Counted.STARS,) if finished and started_here else ()
        case _:
            assert_never(game.kind)
