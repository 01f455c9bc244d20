from collections import Counter

from game.play.giant_appearance import GiantSkins, looks_on
from game.rules import Phase, Rules, Send
from tests.support import random_game


def test_a_giant_keeps_its_look_wherever_it_goes():
    sent = 0
    for seed in range(4):
        game = random_game(Rules(5, 5, 5, giants=True), seed)
        skins = GiantSkins.of(game.positions[0])
        for before, move, after in zip(game.positions, game.moves, game.positions[1:], strict=False):
            earlier, skins = skins, skins.following(before, move, after)
            if isinstance(move, Send):
                sent += 1
                left = looks_on(before.kingdoms[before.mover], earlier.seated[before.mover], move.square)
                assert skins.waiting == left[-1]
            looks = [*sum(skins.seated, ()), *[skins.waiting] * (after.phase is Phase.GIANT)]
            assert Counter(looks) == Counter(arrival % 3 for arrival in range(skins.arrivals))
        assert skins == GiantSkins.after(game.positions, game.moves)
    assert sent
