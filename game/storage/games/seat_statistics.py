"""Statistics about one player's finished game that can only be found by replaying its moves.

They are stored in the index of saved games, so that each game is replayed only once.
"""

from functools import cache
from typing import Any, NamedTuple

from game.play.setup.dynasty import carried_totals, totals_of
from game.rules import Game, Pick, Position, Record, Send, Terrain
from game.rules.kingdom import CASTLE
from game.rules.options import DYNASTY_GAMES
from game.rules.regions import regions
from game.rules.scoring import dynasty_ranks

LATE_ROUNDS = 3

_TERRAINS = tuple(Terrain)
_NO_REGIONS = (0,) * len(_TERRAINS)


class SeatFacts(NamedTuple):
    """Statistics about one player's finished game, such as their largest regions and the bonuses that they won."""

    won: tuple[str, ...] = ()  # The keys of the quests and bonuses that scored any points.
    sizes: tuple[int, ...] = _NO_REGIONS  # The squares of each terrain's largest region.
    worths: tuple[int, ...] = _NO_REGIONS  # The points of each terrain's richest region.
    quest_points: int = 0
    squares: int = 0  # Including the castle.
    castle_in_corner: bool = False
    was_last: bool = False  # Behind every rival, with LATE_ROUNDS to go.
    first_picks: int = 0  # The rows, after the opening, from which it chose before anyone else.
    giants_kept: int = 0
    giants_sent: int = 0
    won_dynasty: bool = False
    gems: int = 0

    def largest(self, terrain: Terrain) -> int:
        return self.sizes[_TERRAINS.index(terrain)]

    def richest(self, terrain: Terrain) -> int:
        return self.worths[_TERRAINS.index(terrain)]


NO_FACTS = SeatFacts()


def facts_of(record: Record, seat: int) -> SeatFacts:
    game = record.game
    kingdom, score, rules = game.position.kingdoms[seat], game.position.scores[seat], game.rules
    by_terrain = [[region for region in regions(kingdom) if region.terrain is terrain] for terrain in _TERRAINS]
    own_moves = [
        (before, move) for before, move in zip(game.positions, game.moves, strict=False) if before.seat == seat
    ]
    return SeatFacts(
        won=(
            *(quest.key for quest in rules.quests_in_play if quest.feats(kingdom)),
            *(bonus.key for bonus in rules.bonuses if score.points_for(bonus)),
        ),
        sizes=tuple(max((len(region.squares) for region in alike), default=0) for alike in by_terrain),
        worths=tuple(max((region.points for region in alike), default=0) for alike in by_terrain),
        quest_points=score.quests,
        squares=len(kingdom.land) + 1,
        castle_in_corner=CASTLE in kingdom.bounds.corners,
        was_last=_was_last(game, seat),
        first_picks=sum(isinstance(move, Pick) and _has_first_choice(before) for before, move in own_moves),
        giants_kept=len(kingdom.giants),
        giants_sent=sum(isinstance(move, Send) for _before, move in own_moves),
        won_dynasty=_won_dynasty(record, seat),
        gems=len(kingdom.gems),
    )


def parse_facts(stored: list[Any]) -> SeatFacts:
    """Rebuilds one player's statistics for a game from the JSON list that the index of saved games stores."""
    won, sizes, worths, *plain = stored
    return SeatFacts(_tiles(*won), tuple(sizes), tuple(worths), *plain)


@cache
def _tiles(*keys: str) -> tuple[str, ...]:
    """Returns the given names of scoring goals as a cached tuple, so that thousands of games share one in memory."""
    return keys


def _was_last(game: Game, seat: int) -> bool:
    late_round = game.position.round - LATE_ROUNDS + 1
    late = next(position for position in game.positions if position.round >= late_round)
    points = [late.points_so_far(each) for each in range(game.rules.players)]
    return points.pop(seat) < min(points)


def _has_first_choice(position: Position) -> bool:
    return position.round > 0 and all(slot.seat is None for slot in position.next_row)


def _won_dynasty(record: Record, seat: int) -> bool:
    games = [*carried_totals(record), totals_of(record)]
    return len(games) == DYNASTY_GAMES and dynasty_ranks(games)[seat] == 1
