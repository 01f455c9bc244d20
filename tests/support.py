"""Games to test with."""

import random
from dataclasses import replace

from hypothesis import strategies

from game.play.game_night.painted_kingdom import PaintedKingdom, Piece
from game.rules import CASTLE, GIANT_SETUPS, SETUPS, Bounds, Deal, Game, Player, Record, Rules, Square
from game.rules.deal import with_drawn_quests
from game.rules.moves import block_squares
from game.rules.treasures.supply import GemSupply

EVERY_SETUP = [Rules(*setup) for setup in SETUPS]
EVERY_GIANT_SETUP = [Rules(*setup, giants=True) for setup in GIANT_SETUPS]
EVERY_TREASURE_SETUP = [replace(rules, treasures=True) for rules in (*EVERY_SETUP, *EVERY_GIANT_SETUP)]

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
any_treasures = (any_rules | any_expansion).map(lambda rules: replace(rules, treasures=True))


def setup_name(rules):
    return f"{rules.players}p-{rules.size}x{rules.size}-row{rules.row}"


def random_move(position, chance):
    """With treasures it mostly builds a patchwork, since wholly random games seldom find many gems."""
    moves = position.legal_moves
    if position.supply.left and position.in_hand and len(moves) > 1 and chance.random() < 0.9:
        kingdom = position.kingdoms[position.mover]
        worth = {move: _patchwork(kingdom.with_domino(position.in_hand, move)) for move in moves}
        moves = [move for move in moves if worth[move] == max(worth.values())]
    return chance.choice(moves)


def _patchwork(kingdom):
    place, faces = kingdom.laid[-1].place, kingdom.faces
    blocks = {Square(x - left, y - up) for x, y in (place.a, place.b) for left in (0, 1) for up in (0, 1)}
    found = ([faces[each].terrain for each in block_squares(block) if each in faces] for block in blocks)
    return sum((0, 0, 1, 3, 9)[len(own)] for own in found if len(set(own)) == len(own))


def random_game(rules, seed, moves=None, gems_gone=0):
    """A game of random moves, to its end or until it has this many. With `gems_gone`, its pile soon runs out."""
    chance = random.Random(seed)
    game = Game.start(rules, Deal.for_rules(rules, seed))
    if gems_gone:
        supply = GemSupply(len(game.deal.gems) - gems_gone, shown=game.deal.gems[:gems_gone])
        game = replace(game, positions=(replace(game.position, supply=supply).refilled_from(game.deal.gems),))
    while not game.is_over and len(game.moves) != moves:
        game = game.play(random_move(game.position, chance))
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
    for gem in kingdom.gems:
        block = Square(gem.block.x - kingdom.bounds.left, gem.block.y - kingdom.bounds.top)
        painted = painted.at_block(block).with_gem(gem.gem, gem.turns).at_block(None)
    return painted
