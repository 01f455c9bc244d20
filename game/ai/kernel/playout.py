"""Whole games of random moves, under every rule."""

from collections.abc import Sequence
from typing import Any

import cython
from cython.cimports.intrinsics import Bits

from game.ai.kernel.bits import below, shuffle
from game.ai.kernel.board import (
    DISCARD,
    SPOTS,
    Board,
    bonus_points,
    clear_board,
    lay,
    list_spots,
    move_of,
    random_spot,
    region_points,
    tie_break,
)
from game.ai.kernel.dominoes import DECK, NOBODY, ROW, SEATS, Options, read_options, show_row
from game.rules import Move, Pick, Rules

GameState: Any = cython.struct(
    options=Options,
    boards=Board[SEATS],
    deck=cython.int[DECK],
    drawn=cython.int,
    owners=cython.int[ROW],  # This round's kings, in order.
    held=cython.int[ROW],  # The domino under each; 0 in the opening, and once it is laid.
    turn=cython.int,
    open_row=cython.int[ROW],
    claims=cython.int[ROW],
    picking=cython.bint,  # There is an open row.
    over=cython.bint,
)


@cython.cfunc
@cython.nogil
def deal(game: cython.pointer[GameState], rng: cython.pointer[Bits]) -> cython.void:
    players = game.options.players
    for index in range(DECK):
        game.deck[index] = index + 1
    shuffle(rng, game.deck, DECK)
    for king in range(game.options.kings):
        game.owners[king] = king if king < players else game.options.kings - 1 - king
        game.held[king] = 0
    for seat in range(players):
        clear_board(cython.address(game.boards[seat]), game.options.size)
    game.drawn = game.turn = 0
    game.over = False
    draw(game)


@cython.cfunc
@cython.nogil
def draw(game: cython.pointer[GameState]) -> cython.void:
    options = cython.address(game.options)
    game.picking = game.drawn * options.kings < options.turns * options.players * options.row
    if game.picking:
        show_row(game.deck + game.drawn, options.row, game.open_row)
        game.drawn += options.row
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
@cython.inline
@cython.nogil
def random_move(game: cython.pointer[GameState], rng: cython.pointer[Bits]) -> cython.int:
    """Makes one move, and returns its spot or its slot."""
    seat, number = game.owners[game.turn], game.held[game.turn]
    if not number:
        slots = cython.declare(cython.int[ROW])
        slot = slots[below(rng, free_slots(game, slots))]
        game.claims[slot] = seat
        next_king(game)
        return slot
    board = cython.address(game.boards[seat])
    spot = random_spot(board, number, rng)
    lay(board, number, spot)
    game.held[game.turn] = 0
    if spot == DISCARD and game.options.sudden_end:
        game.picking = False
    if not game.picking:
        next_king(game)
    return spot


@cython.cfunc
@cython.nogil
def final_score(game: cython.pointer[GameState], seat: cython.int) -> cython.int:
    board = cython.address(game.boards[seat])
    return region_points(board) + bonus_points(board, cython.address(game.options))


def random_games(rules: Rules, games: cython.longlong, seed: Bits) -> int:
    """Plays so many games, and returns the sum of every seat's score."""
    game = cython.declare(GameState)
    read_options(rules, cython.address(game.options))
    total: cython.longlong = 0
    with cython.nogil:
        for _ in range(games):
            deal(cython.address(game), cython.address(seed))
            while not game.over:
                random_move(cython.address(game), cython.address(seed))
            for seat in range(game.options.players):
                total += final_score(cython.address(game), seat)
    return total


def traced_game(rules: Rules, seed: Bits) -> dict[str, Sequence[Any]]:
    """The first game of `random_games`, with all that the rules core needs to check it."""
    game = cython.declare(GameState)
    read_options(rules, cython.address(game.options))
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
        else:
            for index in range(free_slots(cython.address(game), options)):
                moves[options[index]] = Pick(game.open_row[options[index]])
        legal.append(set(moves.values()))
        played.append(moves[random_move(cython.address(game), cython.address(seed))])
    merits = []
    for seat in range(game.options.players):
        largest, crowns = divmod(tie_break(cython.address(game.boards[seat])), 64)
        merits.append((final_score(cython.address(game), seat), largest, crowns))
    return {"deck": list(game.deck), "opening": opening, "legal": legal, "moves": played, "merits": merits}
