"""A random game, held to the brute-force referee at every move."""

import random

from game.rules import ALL_DOMINOES, SetGem
from tests.rules import brute_force
from tests.support import random_game, random_move

FACES = {domino.label: (str(domino.a), str(domino.b)) for domino in ALL_DOMINOES.values()}


def refereed_game(rules, seed, gems_gone=0):
    game, chance = random_game(rules, seed, 0, gems_gone), random.Random(seed)
    lands, deck = [{(0, 0): "CC"} for _ in range(rules.players)], [ALL_DOMINOES[n].label for n in game.deal.deck]
    referee = brute_force.turns(
        rules, deck, game.deal.opening, lands, FACES, [gem.value for gem in game.deal.gems[gems_gone:]]
    )
    seat, legal = next(referee)
    while True:
        assert (game.position.seat, sorted(map(str, game.position.legal_moves))) == (seat, sorted(legal))
        if game.is_over:
            return game
        move = random_move(game.position, chance)
        game = game.play(move)
        seat, legal = referee.send(str(move))
        if game.is_over or len(game.moves) % 16 == 0 or isinstance(move, SetGem):
            assert [score.merit for score in game.position.scores] == [brute_force.merit(land, rules) for land in lands]
