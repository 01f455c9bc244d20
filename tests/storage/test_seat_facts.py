import pytest

from game.rules import Rules
from game.storage.games.game_summary import GameSummary, parse_summary, summary_text
from game.storage.games.seat_statistics import NO_FACTS
from tests.support import random_game, record_of

EVERYTHING = Rules(4, row=5, giants=True, quests=("lost_corner", "local_business:wheat"))


@pytest.mark.parametrize("rules", [Rules(2), Rules(3, row=3, sudden_end=True), EVERYTHING])
def test_facts_come_back_from_the_index_as_they_went_in(rules):
    summary = GameSummary.of(record_of(random_game(rules, 3), ["human"] * rules.players))
    assert NO_FACTS not in summary.facts
    assert parse_summary(summary_text(summary), assisted=False, own=True) == summary


def test_only_a_person_in_a_finished_game_has_facts():
    assert GameSummary.of(record_of(random_game(Rules(2), 1, 20), ["human", "human"])).facts == (NO_FACTS, NO_FACTS)
    assert GameSummary.of(record_of(random_game(Rules(2), 1), ["human", "knight"])).facts[1] is NO_FACTS


@pytest.mark.parametrize("seed", range(3))
def test_facts_agree_with_the_game(seed):
    game = random_game(EVERYTHING, seed)
    facts = GameSummary.of(record_of(game, ["human"] * 4)).facts
    assert sum(each.first_picks for each in facts) == EVERYTHING.rounds - 1
    assert sum(each.giants_sent for each in facts) == sum(str(move).startswith("send") for move in game.moves)
    assert sum(each.was_last for each in facts) <= 1
    for each, score in zip(facts, game.position.scores, strict=True):
        assert max(each.sizes) == score.largest_region
        assert each.castle_in_corner == ("lost_corner" in each.won)
        assert ("middle_kingdom" in each.won) == bool(score.middle_kingdom)
