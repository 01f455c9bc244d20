from collections import Counter

from game.rules import Phase, Rules, Send
from game.table.troupe import Troupe, looks_on
from tests.support import random_game


def test_a_giant_keeps_its_look_wherever_it_goes():
    sent = 0
    for seed in range(4):
        game = random_game(Rules(5, 5, 5, giants=True), seed)
        troupe = Troupe.of(game.positions[0])
        for before, move, after in zip(game.positions, game.moves, game.positions[1:], strict=False):
            earlier, troupe = troupe, troupe.following(before, move, after)
            if isinstance(move, Send):
                sent += 1
                left = looks_on(before.kingdoms[before.mover], earlier.seated[before.mover], move.square)
                assert troupe.waiting == left[-1]
            looks = [*sum(troupe.seated, ()), *[troupe.waiting] * (after.phase is Phase.GIANT)]
            assert Counter(looks) == Counter(arrival % 3 for arrival in range(troupe.arrivals))
        assert troupe == Troupe.after(game.positions, game.moves)
    assert sent
