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

Table: Any = cython.struct(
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
def deal(table: cython.pointer[Table], dice: cython.pointer[Bits]) -> cython.void:
    players = table.options.players
    for index in range(DECK):
        table.deck[index] = index + 1
    shuffle(dice, table.deck, DECK)
    for king in range(table.options.kings):
        table.owners[king] = king if king < players else table.options.kings - 1 - king
        table.held[king] = 0
    for seat in range(players):
        clear_board(cython.address(table.boards[seat]), table.options.size)
    table.drawn = table.turn = 0
    table.over = False
    draw(table)


@cython.cfunc
@cython.nogil
def draw(table: cython.pointer[Table]) -> cython.void:
    options = cython.address(table.options)
    table.picking = table.drawn * options.kings < options.turns * options.players * options.row
    if table.picking:
        show_row(table.deck + table.drawn, options.row, table.open_row)
        table.drawn += options.row
        for slot in range(ROW):
            table.claims[slot] = NOBODY


@cython.cfunc
@cython.inline
@cython.nogil
def next_king(table: cython.pointer[Table]) -> cython.void:
    table.turn += 1
    if table.turn < table.options.kings:
        return
    table.over = not table.picking
    if table.picking:
        king: cython.int = 0
        for slot in range(table.options.row):
            if table.claims[slot] != NOBODY:
                table.owners[king], table.held[king] = table.claims[slot], table.open_row[slot]
                king += 1
        table.turn = 0
        draw(table)


@cython.cfunc
@cython.inline
@cython.nogil
def free_slots(table: cython.pointer[Table], slots: cython.p_int) -> cython.int:
    length: cython.int = 0
    for slot in range(table.options.row):
        slots[length] = slot
        length += table.claims[slot] == NOBODY
    return length


@cython.cfunc
@cython.inline
@cython.nogil
def random_move(table: cython.pointer[Table], dice: cython.pointer[Bits]) -> cython.int:
    """Makes one move, and returns its spot or its slot."""
    seat, number = table.owners[table.turn], table.held[table.turn]
    if not number:
        slots = cython.declare(cython.int[ROW])
        slot = slots[below(dice, free_slots(table, slots))]
        table.claims[slot] = seat
        next_king(table)
        return slot
    board = cython.address(table.boards[seat])
    spot = random_spot(board, number, dice)
    lay(board, number, spot)
    table.held[table.turn] = 0
    if spot == DISCARD and table.options.sudden_end:
        table.picking = False
    if not table.picking:
        next_king(table)
    return spot


@cython.cfunc
@cython.nogil
def final_score(table: cython.pointer[Table], seat: cython.int) -> cython.int:
    board = cython.address(table.boards[seat])
    return region_points(board) + bonus_points(board, cython.address(table.options))


def random_games(rules: Rules, games: cython.longlong, seed: Bits) -> int:
    """Plays so many games, and returns the sum of every seat's score."""
    table = cython.declare(Table)
    read_options(rules, cython.address(table.options))
    total: cython.longlong = 0
    with cython.nogil:
        for _ in range(games):
            deal(cython.address(table), cython.address(seed))
            while not table.over:
                random_move(cython.address(table), cython.address(seed))
            for seat in range(table.options.players):
                total += final_score(cython.address(table), seat)
    return total


def traced_game(rules: Rules, seed: Bits) -> dict[str, Sequence[Any]]:
    """The first game of `random_games`, with all that the rules core needs to check it."""
    table = cython.declare(Table)
    read_options(rules, cython.address(table.options))
    deal(cython.address(table), cython.address(seed))
    opening = [table.owners[king] for king in range(table.options.kings)]
    options = cython.declare(cython.int[SPOTS])
    legal, played = [], []
    while not table.over:
        before: Board = table.boards[table.owners[table.turn]]
        moves: dict[int, Move] = {}
        if table.held[table.turn]:
            for index in range(list_spots(cython.address(before), table.held[table.turn], options)):
                moves[options[index]] = move_of(cython.address(before), options[index])
        else:
            for index in range(free_slots(cython.address(table), options)):
                moves[options[index]] = Pick(table.open_row[options[index]])
        legal.append(set(moves.values()))
        played.append(moves[random_move(cython.address(table), cython.address(seed))])
    merits = []
    for seat in range(table.options.players):
        largest, crowns = divmod(tie_break(cython.address(table.boards[seat])), 64)
        merits.append((final_score(cython.address(table), seat), largest, crowns))
    return {"deck": list(table.deck), "opening": opening, "legal": legal, "moves": played, "merits": merits}
