"""Suggests which computer opponent a person should play next, from their wins and losses."""

from collections.abc import Iterable, Mapping
from itertools import takewhile

from game import ai
from game.progress.profiles.household import Household
from game.progress.stats.player_stats import Share
from game.progress.which_games_count import Counted, counts_towards
from game.rules import Record
from game.rules.record import first_person
from game.storage.games.game_summary import GameSummary

RUN = 3  # Wins or losses in a row.
LOOK_BACK = 200  # The latest games, of everyone's, in which to look for a run.


def suggested_level(summaries: Iterable[GameSummary], record: Record, household: Household) -> str | None:
    """Returns the computer level to suggest after the game in `record`, or None.

    That is one level up if the game completes a run of wins, and one level down if it completes a run of losses.
    """
    latest = GameSummary.of(record)
    if not (level := _strongest(latest)):
        return None
    owner = household.owner(latest.players[first_person(latest.players)])
    earlier = filter(_strongest, takewhile(lambda game: game.id != latest.id, summaries))
    own = [game for game in earlier if owner in household.owners(game.players)]
    run = [*own, latest][-RUN:]
    if len(run) < RUN or any(_strongest(game) != level for game in run):
        return None
    step = all(map(_is_won, run)) - all(_is_behind_all(game, level) for game in run)
    rung = ai.LADDER.index(level) + step
    return ai.LADDER[rung] if step and 0 <= rung < len(ai.LADDER) else None


def level_to_beat(against: Mapping[str, Share]) -> str:
    """Returns the level above the strongest that a person has beaten, given their results against each opponent."""
    beaten = (rung for rung, level in enumerate(ai.LADDER) if against.get(level, Share()).wins)
    return ai.LADDER[min(max(beaten, default=-1) + 1, len(ai.LADDER) - 1)]


def _strongest(game: GameSummary) -> str | None:
    """Returns the level of a game's strongest computer opponent, or None if the game does not count.

    A game counts towards suggesting a level if its only human player is at this computer, chose the opponents and
    finished without help, and no opponent adapts to the player's rating.
    """
    people = [player for player in game.players if player.is_human]
    if Counted.LEVEL_SUGGESTION not in counts_towards(game) or any(player.is_matched for player in game.players):
        return None
    if len(people) != 1 or not people[0].is_here:
        return None
    return next((level for level in reversed(ai.LADDER) if any(p.level == level for p in game.players)), None)


def _is_won(game: GameSummary) -> bool:
    return game.ranks[first_person(game.players)] == 1


def _is_behind_all(game: GameSummary, level: str) -> bool:
    own = game.ranks[first_person(game.players)]
    return all(rank < own for player, rank in zip(game.players, game.ranks, strict=True) if player.level == level)
