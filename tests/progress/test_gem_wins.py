"""A win by five gems in Records."""

from dataclasses import replace

from game.rules import Rules
from game.services.player_records import player_records
from tests.games import fresh, keep
from tests.support import random_game

DUEL = Rules(2, 7, treasures=True)


def test_a_win_from_behind_counts_as_a_win_and_earns_its_trophies(data):
    game = random_game(DUEL, 42)
    record = keep(data.game_store, replace(fresh(DUEL, 42), game=game))
    found = {each.name: each for each in player_records(data)}
    winner, loser = (found[record.players[game.position.ranks.index(rank)].name] for rank in (1, 2))
    assert [(each.games, each.wins, each.gem_wins) for each in (winner, loser)] == [(1, 1, 1), (1, 0, 0)]
    assert {"magpie", "crown_jewels", "whisker"} & set(winner.trophies) == {"magpie", "crown_jewels"}
    assert "crown_jewels" not in loser.trophies
