"""Decides which pictured lessons the people in a game have still to be shown."""

from collections.abc import Sequence

from game.coach.rule_lessons import RuleLesson, lessons_for
from game.player_data import PlayerData
from game.rules import Player, Rules
from game.storage.games.game_summary import GameSummary
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress

_LATEST_GAMES = 60  # While the index is being rebuilt, only this many games are searched, so that play starts soon.


def due_lessons(
    data: PlayerData,
    players: Sequence[Player],
    rules: Rules,
    progress: ProgressCallback = ignore_progress,
    *,
    is_challenge: bool = False,
) -> list[RuleLesson]:
    """Returns the lessons for a game that one of its people at this computer needs. It waits for the disk.

    A person needs a lesson until they have been shown it, or have finished a game that it would have come before.
    """
    household, lessons = data.profiles.stored(), lessons_for(rules, players, is_challenge=is_challenge)
    people = [player for player in players if player.is_here]
    unseen = [(each, person) for each in lessons for person in people if not data.lessons.has_seen(person, each)]
    if not unseen:
        return []
    games, due = data.game_queries.results(progress, -1 if data.game_queries.is_indexed() else _LATEST_GAMES), set()
    for lesson, person in unseen:
        owner = household.owner(person)
        if any(lesson in _learned_in(game) and owner in household.owners(game.players) for game in games):
            data.lessons.note_seen(person, [lesson])  # The next game then starts without this search.
        else:
            due.add(lesson)
    return [lesson for lesson in lessons if lesson in due]


def _learned_in(game: GameSummary) -> list[RuleLesson]:
    # Only a challenge opens with the basic lessons, but any finished game has taught them.
    return lessons_for(game.rules, game.players, is_challenge=True)
