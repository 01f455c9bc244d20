"""Games to test with."""

import random
from dataclasses import replace

from hypothesis import strategies

from game.play.game_night.painted_kingdom import PaintedKingdom, Piece
from game.rules import CASTLE, GIANT_SETUPS, SETUPS, Bounds, Deal, Game, Player, Record, Rules
from game.rules.deal import with_drawn_quests

EVERY_SETUP = [Rules(*setup) for setup in SETUPS]
EVERY_GIANT_SETUP = [Rules(*setup, giants=True) for setup in GIANT_SETUPS]

any_rules = strategies.builds(
    lambda setup, options: Rules(*setup, *options),
    strategies.sampled_from(SETUPS),
    strategies.tuples(strategies.booleans(), strategies.booleans(), strategies.booleans()),
)
seeds = strategies.integers(0, 2**29 - 1)
any_expansion = strategies.builds(
    lambda rules, sudden_end, draw: replace(
        rules if draw is None else with_drawn_quests(rules, draw), sudden_end=sudden_end
    ),
    strategies.sampled_from([*EVERY_GIANT_SETUP, *EVERY_SETUP]),
    strategies.booleans(),
    seeds | strategies.none(),
).filter(lambda rules: rules.has_expansion)


def setup_name(rules):
    return f"{rules.players}p-{rules.size}x{rules.size}-row{rules.row}"


def random_game(rules, seed, moves=None):
    """A game of random moves, to its end or until it has this many."""
    chance = random.Random(seed)
    game = Game.start(rules, Deal.shuffled(rules.players, seed, rules.dominoes))
    while not game.is_over and len(game.moves) != moves:
        game = game.play(chance.choice(game.position.legal_moves))
    return game


def record_of(game, levels=None):
    levels = levels or ["human"] * game.rules.players
    names = ["Ana", "Bran", "Ilinca", "Radu", "Oana"]
    return Record(game, tuple(Player(name, level) for name, level in zip(names, levels, strict=False)))


def copying_keys(kingdom):
    """What somebody presses in the scorer to copy a kingdom: a square at a time, each followed by its giants."""
    left, top = kingdom.bounds[:2]
    keys = []
    for square in Bounds(left, top, left + kingdom.size - 1, top + kingdom.size - 1).squares():
        keys.append(Piece.CASTLE if square == CASTLE else kingdom.faces.get(square, Piece.GAP))
        keys += ["giant"] * kingdom.giants.count(square)
    return keys


def copied(kingdom):
    painted = PaintedKingdom(kingdom.size)
    for key in copying_keys(kingdom):
        painted = painted.with_giant() if key == "giant" else painted.stamped(key)
    return painted
