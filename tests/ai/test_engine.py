import hashlib
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import ai
from game.ai import search_limits
from game.play.local_host import Host
from game.rules import Deal, Game, IllegalMove, Pick, Player, Record, Rules
from tests.ai.engines import best_margins, both_engines, last_round, needs_kernel, played_game, use_engine
from tests.games import answer
from tests.support import EVERY_SETUP, any_expansion, any_rules, random_game, seeds, setup_name

# Changes with the weights, the search or a level. When it does, measure the levels again.
SIGNATURE = "14807b71e30ef5e8"


@both_engines
@pytest.mark.usefixtures("brisk_monarch")
@pytest.mark.parametrize("level", ai.OPPONENTS)
def test_no_move_depends_on_the_order_of_the_face_down_dominoes(level, compiled, monkeypatch):
    use_engine(monkeypatch, compiled)
    for rules, cuts in [(Rules(2), (2, 4)), (Rules(3, row=3), (10,))] if compiled else [(Rules(2), (1,))]:
        deal = Deal.shuffled(rules.players, 7)
        whole = hosted_game(rules, deal, level, max(cuts))
        for rows in cuts:
            shown = rows * rules.row
            other = hosted_game(rules, Deal(deal.deck[:shown] + deal.deck[: shown - 1 : -1], deal.opening), level, rows)
            count = next(index for index, position in enumerate(other.positions) if len(position.seen) > shown)
            assert other.moves[:count] == whole.moves[:count]
            assert other.positions[count] != whole.positions[count]


def hosted_game(rules, deal, level, rows):
    """Opponents play as they do at the table, from the start until more than so many rows are face up."""
    host = Host(Record(Game.start(rules, deal), (Player("Bran", level),) * rules.players, ai_seed=3))
    while len(host.record.game.position.seen) <= rows * rules.row:
        answer(host)
    return host.record.game


@needs_kernel
@settings(max_examples=60)
@given(any_rules | any_expansion, seeds, st.integers(1, 96), st.sampled_from([0, 1, 12]))
def test_every_level_moves_legally_anywhere_and_analysis_lists_every_move(rules, seed, moves, ms):
    position = random_game(rules, seed, moves).positions[-2]
    for level in ai.OPPONENTS:
        assert ai.choose(position, level, seed, ms=ms) in position.legal_moves
    check_analysis(position, ai.analyse(position, seed, ms=ms))


@pytest.mark.parametrize("rules", [*EVERY_SETUP, Rules(2, sudden_end=True), Rules(harmony=False)], ids=setup_name)
def test_the_fallback_plays_and_analyses_every_setup(rules, monkeypatch):
    use_engine(monkeypatch, False)
    game = random_game(rules, 2)
    for position in game.positions[1:-1:11]:
        for level in ai.OPPONENTS:
            assert ai.choose(position, level, 1, ms=5) in position.legal_moves
        check_analysis(position, ai.analyse(position, 1, ms=20))


def check_analysis(position, found):
    assert sorted(str(each.move) for each in found) == sorted(map(str, position.legal_moves))
    assert [each.margin for each in found] == sorted((each.margin for each in found), reverse=True)
    for each in found:
        assert sum(each.wins) == pytest.approx(1)
        assert min(each.wins) >= 0
        assert each.noise >= 0


@needs_kernel
@pytest.mark.usefixtures("brisk_monarch")
@pytest.mark.parametrize("rules", [Rules(), Rules(2, 7)], ids=setup_name)
def test_the_number_of_threads_changes_nothing(rules):
    for position in played_game(rules, 4, moves=24).positions[22:24]:
        assert ai.analyse(position, 9, threads=1) == ai.analyse(position, 9, threads=3)
        assert ai.choose(position, "monarch", 9, threads=1) == ai.choose(position, "monarch", 9, threads=2)


@pytest.mark.parametrize(("cores", "threads"), [(1, 1), (2, 1), (4, 3), (16, 4)])
def test_a_core_is_left_for_the_window(cores, threads, monkeypatch):
    monkeypatch.setattr(search_limits, "cores", lambda: cores)
    assert search_limits.spare_threads() == threads


@needs_kernel
def test_play_is_the_same_on_every_system():
    seen = []
    for rules in EVERY_SETUP:
        game = played_game(rules, 1, ("duke", "knight", "greedy", "squire"))
        position = game.positions[-26]
        seen += [*game.moves, ai.choose(position, "monarch", 1), ai.choose(position, "peasant", 1)]
        seen += [f"{each.move} {each.margin}" for each in ai.analyse(position, 1)]
    assert hashlib.sha256(" ".join(map(str, seen)).encode()).hexdigest()[:16] == SIGNATURE


@both_engines
@pytest.mark.parametrize("rules", [*EVERY_SETUP, Rules(2, sudden_end=True), Rules(sudden_end=True)], ids=setup_name)
def test_the_last_round_is_worked_out_exactly(rules, compiled, monkeypatch):
    games = [
        played_game(rules, seed, head_starts=(3, 0, 0, 1)[: rules.players]) for seed in range(3 if compiled else 1)
    ]
    use_engine(monkeypatch, compiled)
    for game in games:
        for index in last_round(game):
            found = ai.analyse(game.positions[index], 0)
            assert {each.move: each.margin for each in found} == best_margins(game.positions[index])
            assert all(each.exact and each.noise == 0 for each in found)


@both_engines
def test_a_level_score_goes_to_the_tie_break(compiled, monkeypatch):
    game = played_game(Rules(2), 5)
    use_engine(monkeypatch, compiled)
    first, second = (score.total for score in game.position.scores)
    position = replace(game.positions[-2], head_starts=(second, first))
    found = next(each for each in ai.analyse(position, 0) if each.move == game.moves[-1])
    ranks = position.play(found.move).ranks
    assert found.margin == 0
    assert found.wins == tuple(float(rank == 1) for rank in ranks)


@both_engines
def test_a_head_start_counts(compiled, monkeypatch):
    use_engine(monkeypatch, compiled)
    level = random_game(Rules(2), 1, moves=5).position
    ahead = replace(level, head_starts=tuple(20 * (seat == level.mover) for seat in range(2)))
    before, after = ai.analyse(level, 1)[0], ai.analyse(ahead, 1)[0]
    assert after.margin == pytest.approx(before.margin + 20, abs=0.5)
    assert after.win > before.win + 0.1


@needs_kernel
def test_monarch_gives_up_points_to_deny_its_rival_more():
    denials = 0
    for seed in range(15):
        game = played_game(Rules(2), seed, ("duke",))
        picks = [p for p in game.positions[:-1] if not p.rows_to_come and len(p.legal_moves) == 3 and not p.in_hand]
        position = picks[0]
        seat = position.mover
        ends = {move: finish(position.play(move)) for move in position.legal_moves}
        leads = {move: totals[seat] - totals[1 - seat] for move, totals in ends.items()}
        chosen = ai.choose(position, "monarch", 0)
        assert isinstance(chosen, Pick)
        assert leads[chosen] == max(leads.values())
        denials += ends[chosen][seat] < max(totals[seat] for totals in ends.values())
    assert denials


def finish(position):
    while position.legal_moves:
        position = position.play(ai.choose(position, "monarch", 0))
    return [score.total for score in position.scores]


@both_engines
def test_a_stopped_thought_has_no_answer(compiled, monkeypatch):
    use_engine(monkeypatch, compiled)

    class StopsSoon(ai.Stop):
        asked = 0

        def is_set(self):
            self.asked += 1
            if self.asked == 3:
                self.set()
            return super().is_set()

    position = random_game(Rules(), 1, moves=12).position
    with pytest.raises(ai.Stopped):
        ai.choose(position, "monarch", 1, stop=StopsSoon())
    with pytest.raises(ai.Stopped):
        ai.analyse(position, 1, stop=StopsSoon())


def test_bad_requests_are_explained():
    game = random_game(Rules(2), 1)
    with pytest.raises(ValueError, match="'king'; the levels are peasant, squire, knight, duke, monarch, random"):
        ai.choose(game.positions[0], "king", 0)
    with pytest.raises(IllegalMove):
        ai.analyse(game.position, 0)


@pytest.mark.parametrize("seed", [-1, 2**64, 10**40])
def test_any_whole_number_is_a_seed(seed):
    position = random_game(Rules(2), 1, moves=3 * 8 + 5).position
    assert ai.choose(position, "monarch", seed, ms=5) in position.legal_moves


def test_the_game_plays_when_the_kernel_cannot_be_imported():
    script = """
import sys
sys.modules["game.ai._kernel"] = sys.modules["cython"] = None
from game.__main__ import main
main(["bench", "--games", "1", "--json"])
sys.exit(main(["arena", "minstrel:1400", "peasant", "--players", "2", "--games", "1", "--json"]))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True, check=True
    )
    assert b'"compiled": false' in done.stdout
    assert b'"win_share"' in done.stdout
