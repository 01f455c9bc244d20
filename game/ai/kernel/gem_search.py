"""How simulated players take gems.

The offer is shared, and kingdoms are cached one by one. So a placement only marks its chests, and the learned value
guesses their worth. Once a whole row has been placed, the chests get their gems in the real order of play.
"""

from typing import Final

import cython
from cython.cimports.intrinsics import Bits, count, lowest

from game.ai.kernel.board import Board
from game.ai.kernel.dominoes import GEM_KINDS, NOBODY, WINNING_KINDS
from game.ai.kernel.learned_value import POINT
from game.ai.kernel.placement_cache import Tree, add_node_like, add_ranked_way, add_way, board_of, evaluate_board
from game.ai.kernel.treasures.moves import set_gem
from game.ai.kernel.treasures.pool import GemPool, different_offers, refill, take_from_offer
from game.ai.kernel.treasures.worth import POINTS_A_TURN, winning_lead

NO_GEM: Final = GEM_KINDS
OPENED_WAYS: Final = 5


@cython.cfunc
@cython.nogil
def set_gem_well(
    tree: cython.pointer[Tree], seat: cython.int, board: cython.pointer[Board], gem: cython.int
) -> cython.int:
    """Sets `gem` on the best of the board's chests, turned the best way, and returns the expected final score."""
    before: Board = board[0]
    best: cython.int = -(1 << 28)
    chests: Bits = before.chests
    while chests:
        for turns in range(4):
            after: Board = before
            set_gem(cython.address(after), lowest(chests) + 64 * turns + 256 * gem)
            value = evaluate_board(tree, seat, cython.address(after))
            if value > best:
                best, board[0] = value, after
        chests &= chests - 1
    return best


@cython.cfunc
@cython.nogil
def with_gem(tree: cython.pointer[Tree], index: cython.int, gem: cython.int) -> cython.int:
    """Returns the node for those ways of node `index` that have a chest, once `gem` has been set on it.

    With NO_GEM the gems have run out, so the chests are just removed.
    """
    values = cython.declare(cython.int[OPENED_WAYS])
    node = tree.nodes + index
    if not node.with_gems[gem]:
        node.with_gems[gem] = add_node_like(tree, index)
        for way in range(node.ways):
            board: Board = tree.boards[node.first + way]
            if tree.nodes[node.with_gems[gem]].ways == OPENED_WAYS:
                break
            if gem == NO_GEM:
                board.chests = 0
                add_ranked_way(
                    tree, cython.address(board), evaluate_board(tree, node.seat, cython.address(board)), values
                )
            elif board.chests:
                value = set_gem_well(tree, node.seat, cython.address(board), gem)
                add_ranked_way(tree, cython.address(board), value, values)
    return node.with_gems[gem]


@cython.cfunc
@cython.nogil
def without_chests(tree: cython.pointer[Tree], index: cython.int) -> cython.int:
    """Returns the node for those ways of node `index` that have no chest, or NOBODY if all have one."""
    node = tree.nodes + index
    if not node.without_chests:
        plain: cython.int = 0
        for way in range(node.first, node.first + node.ways):
            plain += not tree.boards[way].chests
        if plain == node.ways or not plain:
            node.without_chests = index if plain else NOBODY
            return node.without_chests
        node.without_chests = add_node_like(tree, index)
        for way in range(node.first, node.first + node.ways):
            if not tree.boards[way].chests:
                add_way(tree, tree.boards + way)
        tree.nodes[node.without_chests].value = evaluate_board(tree, node.seat, board_of(tree, node.without_chests))
    return node.without_chests


@cython.cfunc
@cython.nogil
def rivals_need(tree: cython.pointer[Tree], nodes: cython.p_int, seat: cython.int, gem: cython.int) -> cython.int:
    """Returns roughly what it is worth to take `gem` away from the rivals who are close to five and lack it."""
    need: cython.int = 0
    for rival in range(tree.options.players):
        board = board_of(tree, nodes[rival])
        if rival != seat and not board.gem_kinds >> gem & 1 and (board.chests or board.turns < tree.options.turns):
            need = max(need, POINT * winning_lead(board.size) >> 2 * (WINNING_KINDS - count(board.gem_kinds)))
    return need


@cython.cfunc
@cython.nogil
def open_chest(
    tree: cython.pointer[Tree], nodes: cython.p_int, seat: cython.int, pool: cython.pointer[GemPool]
) -> cython.int:
    """Takes the best gem on offer for one of the seat's chests, and returns the seat's next node.

    Now that the offer is known, the seat may also prefer a placement that finds nothing.
    """
    if not pool.offered:
        return with_gem(tree, nodes[seat], NO_GEM)
    best = without_chests(tree, nodes[seat])
    top: cython.int = -(1 << 28) if best == NOBODY else tree.nodes[best].value
    chosen: cython.int = NO_GEM
    for index in range(different_offers(pool)):
        node = with_gem(tree, nodes[seat], pool.offer[index])
        value: cython.int = tree.nodes[node].value
        if different_offers(pool) > 1:
            need = rivals_need(tree, nodes, seat, pool.offer[index])
            value += (need - rivals_need(tree, nodes, seat, pool.offer[1 - index])) // 2
        if value > top:
            best, top, chosen = node, value, pool.offer[index]
    if chosen != NO_GEM:
        take_from_offer(pool, chosen)
        refill(pool)
    return best


@cython.cfunc
@cython.nogil
def outright_winner(tree: cython.pointer[Tree], nodes: cython.p_int) -> cython.int:
    for seat in range(tree.options.players):
        if board_of(tree, nodes[seat]).has_won:
            return seat
    return NOBODY


@cython.cfunc
@cython.nogil
def deliver_gems(
    tree: cython.pointer[Tree],
    nodes: cython.p_int,
    pool: cython.pointer[GemPool],
    order: cython.p_int,
    length: cython.int,
) -> cython.void:
    """Gives every chest its gem, until somebody has five. `order` lists the seats that laid a domino, as they did so.

    `nodes` holds each seat's kingdom as an index into the search tree. It is updated, and so is `pool`.
    """
    if outright_winner(tree, nodes) != NOBODY:
        return
    for turn in range(length):
        seat = order[turn]
        is_last: cython.bint = True
        for later in range(turn + 1, length):
            is_last &= order[later] != seat
        while board_of(tree, nodes[seat]).chests and (is_last or board_of(tree, nodes[seat]).earlier_chests):
            nodes[seat] = open_chest(tree, nodes, seat, pool)
            if board_of(tree, nodes[seat]).has_won:
                return
        if is_last:
            nodes[seat] = without_chests(tree, nodes[seat])


@cython.cfunc
@cython.nogil
def credit_winner(
    tree: cython.pointer[Tree], nodes: cython.p_int, winner: cython.int, totals: cython.p_int
) -> cython.void:
    """Turns the scores in `totals` into those that the search counts for a game that `winner` ended with five gems."""
    best_other: cython.int = -(1 << 28)
    for seat in range(tree.options.players):
        totals[seat] += POINT * POINTS_A_TURN * (tree.options.turns - board_of(tree, nodes[seat]).turns)
        if seat != winner:
            best_other = max(best_other, totals[seat] + tree.head_starts[seat])
    totals[winner] = max(
        totals[winner], best_other + POINT * winning_lead(tree.options.size) - tree.head_starts[winner]
    )
