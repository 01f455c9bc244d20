"""Stores the result of each rated game as a fact, so that deleting or replacing the game's file cannot undo it."""

from dataclasses import replace
from datetime import datetime

from msgspec import Struct, to_builtins

from game.rules import Player, Unreadable
from game.rules.game_kind import OrdinaryGame
from game.rules.notation import parse_rules, rules_json
from game.rules.record import HUMAN
from game.storage.fact_store import FactStore
from game.storage.games.game_summary import GameSummary, is_rated
from game.storage.games.seat_statistics import NO_FACTS

RATED = "rated"


class StoredSeat(Struct, frozen=True, omit_defaults=True):
    """One player's part in a rated result. It has no name, so that deleting a player need not rewrite it."""

    total: int
    rank: int
    level: str = HUMAN
    profile: str | None = None
    rating: int | None = None
    head_start: int = 0
    elsewhere: bool = False
    resigned: bool = False
    won_outright: bool = False


class StoredResult(Struct, frozen=True):
    started: datetime
    rules: dict[str, object]
    seats: list[StoredSeat]


class RatedResults:
    """The stored results of rated games, by game id. Every method waits for the disk."""

    def __init__(self, facts: FactStore) -> None:
        self._facts = facts
        self._parsed: tuple[int, dict[str, GameSummary]] = 0, {}

    def note(self, game: GameSummary) -> None:
        """Stores a finished rated game's result, unless it has one already."""
        if game.finished and is_rated(game) and game.id not in self.by_id():
            seats = [
                StoredSeat(
                    total,
                    rank,
                    each.level,
                    each.profile,
                    each.rating,
                    each.head_start,
                    each.elsewhere,
                    seat in game.resigned,
                    seat == game.outright_winner,
                )
                for seat, (each, total, rank) in enumerate(zip(game.players, game.totals, game.ranks, strict=True))
            ]
            value = to_builtins(StoredResult(game.started, rules_json(game.rules), seats))
            fact = self._facts.new_fact(RATED, "", game.id, value)
            self._facts.add([fact._replace(rank=-fact.rank)])  # If two computers end one game, the first ending holds.

    def by_id(self) -> dict[str, GameSummary]:
        if (generation := self._facts.generation(RATED)) != self._parsed[0]:
            found = (
                (fact.key, _summary(fact.key, stored)) for fact, stored in self._facts.read_as(RATED, StoredResult)
            )
            self._parsed = generation, {id: game for id, game in found if game}
        return self._parsed[1]

    def applied_to(self, saved: list[GameSummary]) -> list[GameSummary]:
        """Returns the finished games, with each stored result in place of a game that is missing or ended otherwise."""
        results, games = self.by_id(), []
        for game in saved:
            result = results.get(game.id, game)
            is_same = (result.totals, result.ranks) == (game.totals, game.ranks)
            games.append(result if not is_same else game if result is game or game.rated else replace(game, rated=True))
        ids = {game.id for game in saved}
        deleted = [result for id, result in results.items() if id not in ids]
        return sorted([*games, *deleted], key=lambda game: game.started) if deleted else games


def _summary(id: str, stored: StoredResult) -> GameSummary | None:
    seats = stored.seats
    try:
        rules = parse_rules(stored.rules, len(seats))
    except Unreadable:  # A newer version's rules. The fact is kept for that version.
        return None
    return GameSummary(
        id=id,
        started=stored.started.astimezone(),
        players=tuple(
            Player(
                "",
                each.level,
                None,
                each.head_start,
                profile=each.profile,
                rating=each.rating,
                elsewhere=each.elsewhere,
            )
            for each in seats
        ),
        rules=rules,
        totals=tuple(each.total for each in seats),
        ranks=tuple(each.rank for each in seats),
        finished=True,
        round=rules.rounds,
        assisted=False,
        kind=OrdinaryGame(),
        dynasty=None,
        deal=None,
        kingdoms=(),
        facts=(NO_FACTS,) * len(seats),
        rated=True,
        resigned=frozenset(seat for seat, each in enumerate(seats) if each.resigned),
        is_saved=False,
        outright_winner=next((seat for seat, each in enumerate(seats) if each.won_outright), None),
    )
