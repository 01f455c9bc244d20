"""A random game, held to the brute-force referee at every move."""

import random

from game.rules import ALL_DOMINOES, Deal, Game
from tests.rules import brute_force

FACES = {domino.label: (str(domino.a), str(domino.b)) for domino in ALL_DOMINOES.values()}


def refereed_game(rules, seed):
    game, chance = Game.start(rules, Deal.shuffled(rules.players, seed, rules.dominoes)), random.Random(seed)
    lands, deck = [{(0, 0): "CC"} for _ in range(rules.players)], [ALL_DOMINOES[n].label for n in game.deal.deck]
    referee = brute_force.turns(rules, deck, game.deal.opening, lands, FACES)
    seat, legal = next(referee)
    while True:
        assert (game.position.seat, sorted(map(str, game.position.legal_moves))) == (seat, sorted(legal))
        if game.is_over:
            return game
        move = chance.choice(game.position.legal_moves)
        game = game.play(move)
        seat, legal = referee.send(str(move))
        if game.is_over or len(game.moves) % 16 == 0:
            assert [score.merit for score in game.position.scores] == [brute_force.merit(land, rules) for land in lands]
