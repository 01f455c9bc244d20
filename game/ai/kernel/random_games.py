"""Plays whole games of random moves under any supported rules, for benchmarks and for testing the kernel."""

from collections.abc import Sequence
from typing import Any, Final

import cython
from cython.cimports.intrinsics import Bits, count

from game.ai.kernel.bitboards import below, next_random, shuffle
from game.ai.kernel.board import (
    DISCARD,
    LARGEST_REGION,
    SPOTS,
    Board,
    clear_board,
    free_squares,
    lay,
    list_spots,
    move_of,
    random_spot,
    region_points,
    tie_break,
)
from game.ai.kernel.bonuses import bonus_points
from game.ai.kernel.dominoes import (
    DECK,
    FOOTPRINTS,
    GEM,
    GEMS_IN_ORDER,
    GIANT,
    NOBODY,
    ROW,
    SEATS,
    TILES,
    UNPACKED,
    Options,
    fill_deck,
    read_options,
    show_row,
)
from game.ai.kernel.extra_steps import MOST_STEP_MOVES, list_step_moves, make_step_move, step_move_of
from game.ai.kernel.giants.moves import KEEP
from game.ai.kernel.treasures.blocks import find_open_blocks, mark_chests
from game.ai.kernel.treasures.pool import GemPool, read_pool, refill, stack_pile, take_from_offer
from game.rules import Move, Pick, Position, Rules
from game.rules.treasures.supply import GemSupply

PATCHWORK_TRIES: Final = 12

GameState: Any = cython.struct(
    options=Options,
    boards=Board[SEATS],
    deck=cython.int[DECK],
    drawn=cython.int,
    owners=cython.int[ROW],  # This round's kings, in order.
    held=cython.int[ROW],  # The domino under each; 0 in the opening, and once it is placed.
    turn=cython.int,
    open_row=cython.int[ROW],
    claims=cython.int[ROW],
    picking=cython.bint,  # There is an open row.
    over=cython.bint,
    due=cython.int,  # The step whose move is pending, or 0.
    decider=cython.int,  # The seat that makes that move.
    mark=cython.int,  # That of the last domino laid.
    box=GemPool,  # The gems that each game starts with.
    pool=GemPool,
)


@cython.cfunc
@cython.nogil
def deal(game: cython.pointer[GameState], rng: cython.pointer[Bits]) -> cython.void:
    players = game.options.players
    fill_deck(cython.address(game.options), game.deck)
    shuffle(rng, game.deck, game.options.dominoes)
    for king in range(game.options.kings):
        game.owners[king] = king if king < players else game.options.kings - 1 - king
        game.held[king] = 0
    for seat in range(players):
        clear_board(cython.address(game.boards[seat]), game.options.size)
    if game.options.treasures:
        stack_pile(cython.address(game.box), next_random(rng), 0)
    game.pool = game.box
    refill(cython.address(game.pool))
    game.drawn = game.turn = game.due = 0
    game.over = False
    draw(game)


@cython.cfunc
@cython.nogil
def draw(game: cython.pointer[GameState]) -> cython.void:
    options = cython.address(game.options)
    game.picking = game.drawn * options.kings < options.turns * options.players * options.drawn
    if game.picking:
        show_row(options, game.deck + game.drawn, game.open_row)
        game.drawn += options.drawn
        for slot in range(ROW):
            game.claims[slot] = NOBODY


@cython.cfunc
@cython.inline
@cython.nogil
def next_king(game: cython.pointer[GameState]) -> cython.void:
    game.turn += 1
    if game.turn < game.options.kings:
        return
    game.over = not game.picking
    if game.picking:
        king: cython.int = 0
        for slot in range(game.options.row):
            if game.claims[slot] != NOBODY:
                game.owners[king], game.held[king] = game.claims[slot], game.open_row[slot]
                king += 1
        game.turn = 0
        draw(game)


@cython.cfunc
@cython.inline
@cython.nogil
def free_slots(game: cython.pointer[GameState], slots: cython.p_int) -> cython.int:
    length: cython.int = 0
    for slot in range(game.options.row):
        slots[length] = slot
        length += game.claims[slot] == NOBODY
    return length


@cython.cfunc
@cython.nogil
def step_moves(game: cython.pointer[GameState], codes: cython.p_int) -> cython.int:
    pool = cython.address(game.pool)
    return list_step_moves(game.boards, pool, game.options.players, game.decider, game.due, codes)


@cython.cfunc
@cython.nogil
def next_step(game: cython.pointer[GameState]) -> cython.void:
    """Makes the next decision the first step that the last domino brings and that has a move: a gem, or its mark."""
    codes = cython.declare(cython.int[MOST_STEP_MOVES])
    game.due = GEM
    if not step_moves(game, codes):
        game.due = game.mark
        if game.due and not step_moves(game, codes):
            game.due = 0


@cython.cfunc
@cython.nogil
def random_step_move(game: cython.pointer[GameState], rng: cython.pointer[Bits]) -> cython.int:
    codes = cython.declare(cython.int[MOST_STEP_MOVES])
    code = codes[below(rng, step_moves(game, codes))]
    make_step_move(game.boards + game.decider, game.due, code)
    if game.due == GEM:
        take_from_offer(cython.address(game.pool), code >> 8)
        refill(cython.address(game.pool))
        game.over = game.boards[game.decider].has_won
        next_step(game)
    elif game.due == FOOTPRINTS and code != KEEP:
        game.due, game.decider = GIANT, code >> 6
    else:
        game.due = 0
    if not (game.picking or game.due or game.over):
        next_king(game)
    return code


@cython.cfunc
@cython.nogil
def patchwork_spot(board: cython.pointer[Board], number: cython.int, rng: cython.pointer[Bits]) -> cython.int:
    """Returns the most promising of a few random placements, because wholly random ones seldom find a treasure."""
    best: cython.int = 0
    for _ in range(PATCHWORK_TRIES):
        after: Board = board[0]
        spot = random_spot(board, number, rng)
        lay(cython.address(after), number, spot)
        mark_chests(cython.address(after), spot)
        blocks = find_open_blocks(cython.address(after), free_squares(cython.address(after), 1))
        best = max(best, (9 * count(after.chests) + 3 * count(blocks.triples) + count(blocks.pairs)) << 9 | spot)
    return best & 511


@cython.cfunc
@cython.inline
@cython.nogil
def random_move(game: cython.pointer[GameState], rng: cython.pointer[Bits]) -> cython.int:
    """Makes one random legal move in `game`, and returns the integer that encodes that move."""
    seat, number = game.owners[game.turn], game.held[game.turn]
    if not number:
        if game.due:
            return random_step_move(game, rng)
        slots = cython.declare(cython.int[ROW])
        slot = slots[below(rng, free_slots(game, slots))]
        game.claims[slot] = seat
        next_king(game)
        return slot
    board = cython.address(game.boards[seat])
    spot: cython.int = patchwork_spot(board, number, rng) if game.pool.offered else random_spot(board, number, rng)
    lay(board, number, spot)
    game.held[game.turn] = 0
    if spot == DISCARD and game.options.sudden_end:
        game.picking = False
    if game.options.has_expansion and spot != DISCARD:
        mark_chests(board, spot)
        game.decider, game.mark = seat, TILES[number].mark
        next_step(game)
    if not (game.picking or game.due):
        next_king(game)
    return spot


@cython.cfunc
@cython.nogil
def final_score(game: cython.pointer[GameState], seat: cython.int) -> cython.int:
    board = cython.address(game.boards[seat])
    return region_points(board) + bonus_points(board, cython.address(game.options))


def random_games(rules: Rules, games: cython.longlong, seed: Bits) -> int:
    """Plays `games` games of random moves, and returns the sum of every seat's score over all of them."""
    game = cython.declare(GameState)
    read_options(rules, cython.address(game.options))
    read_pool(Position.start(rules, ()).supply, cython.address(game.box))
    total: cython.longlong = 0
    with cython.nogil:
        for _ in range(games):
            deal(cython.address(game), cython.address(seed))
            while not game.over:
                random_move(cython.address(game), cython.address(seed))
            for seat in range(game.options.players):
                total += final_score(cython.address(game), seat)
    return total


def traced_game(rules: Rules, seed: Bits, supply: GemSupply | None = None) -> dict[str, Sequence[Any]]:
    """Plays one random game, and returns its deal, legal moves, played moves and scores, to check against `game.rules`.

    It is the first game that `random_games` plays with the same seed. A `supply` replaces the full box of gems.
    """
    game = cython.declare(GameState)
    read_options(rules, cython.address(game.options))
    read_pool(supply or Position.start(rules, ()).supply, cython.address(game.box))
    deal(cython.address(game), cython.address(seed))
    opening = [game.owners[king] for king in range(game.options.kings)]
    options = cython.declare(cython.int[SPOTS])
    legal, played = [], []
    while not game.over:
        before: Board = game.boards[game.owners[game.turn]]
        moves: dict[int, Move] = {}
        if game.held[game.turn]:
            for index in range(list_spots(cython.address(before), game.held[game.turn], options)):
                moves[options[index]] = move_of(cython.address(before), options[index])
        elif game.due:
            for index in range(step_moves(cython.address(game), options)):
                moves[options[index]] = step_move_of(game.boards + game.decider, game.due, options[index])
        else:
            for index in range(free_slots(cython.address(game), options)):
                moves[options[index]] = Pick(UNPACKED[game.open_row[options[index]]])
        legal.append(set(moves.values()))
        played.append(moves[random_move(cython.address(game), cython.address(seed))])
    merits = []
    for seat in range(game.options.players):
        largest, crowns = divmod(tie_break(cython.address(game.boards[seat])), LARGEST_REGION)
        merits.append((final_score(cython.address(game), seat), largest, crowns))
    deck = [UNPACKED[game.deck[index]] for index in range(game.options.dominoes)]
    gems = [GEMS_IN_ORDER[game.box.pile >> 4 * place & 15] for place in range(game.box.face_down)]
    return {"deck": deck, "gems": gems, "opening": opening, "legal": legal, "moves": played, "merits": merits}
