"""How simulated players handle giants, the expansion's pieces that each cancel one crown.

They cover their least valuable crown, and send giants to the leading rival. Sending is the only way in which one
kingdom affects another, so each simulated kingdom just counts the giants that it has sent. They are delivered when the
whole row of dominoes has been placed.
"""

from typing import Final

import cython
from cython.cimports.intrinsics import Bits, lowest

from game.ai.kernel.bitboards import first_patch
from game.ai.kernel.board import Board, coverable_squares, giant_squares
from game.ai.kernel.dominoes import FOOTPRINTS, GIANT, NOBODY, TERRAINS, TILES
from game.ai.kernel.giants.moves import move_giant
from game.ai.kernel.learned_value import POINT
from game.ai.kernel.placement_cache import WIDEST, Beam, Tree, add_node_like, add_way, board_of, evaluate_board, grow

# Roughly what a giant costs a lone rival. It decides only whether a giant that helps its holder is kept.
HARM: Final = 3 * POINT
BURDENED_WAYS: Final = 4


@cython.cfunc
@cython.nogil
def best_giant_move(
    tree: cython.pointer[Tree], seat: cython.int, board: cython.pointer[Board], due: cython.int
) -> cython.int:
    """Adds or removes a giant (a piece that cancels a crown) where it is best, and returns the expected final score.

    It adds one to `board` if `due` is GIANT, and otherwise removes one. Only one square of each region is tried, unless
    the Grandeur quest, which rewards lines of crowns, makes the choice of square matter.
    """
    before: Board = board[0]
    squares: Bits = coverable_squares(board) if due == GIANT else giant_squares(board)
    if not squares:
        return evaluate_board(tree, seat, board)
    best: cython.int = -(1 << 28)
    for terrain in range(TERRAINS):
        rest: Bits = squares & before.land[terrain]
        while rest:
            after: Board = before
            move_giant(cython.address(after), due, lowest(rest))
            rest &= rest - 1 if tree.options.grandeur else ~first_patch(rest, before.land[terrain])
            value = evaluate_board(tree, seat, cython.address(after))
            if value > best:
                best, board[0] = value, after
    return best


@cython.cfunc
@cython.nogil
def would_send(tree: cython.pointer[Tree], seat: cython.int, board: cython.pointer[Board]) -> cython.bint:
    if board.due != FOOTPRINTS or not giant_squares(board):
        return False
    after: Board = board[0]
    relieved = best_giant_move(tree, seat, cython.address(after), FOOTPRINTS)
    return relieved + HARM // (tree.options.players - 1) >= evaluate_board(tree, seat, board)


@cython.cfunc
@cython.nogil
def settle_board(
    tree: cython.pointer[Tree], seat: cython.int, board: cython.pointer[Board], sends: cython.bint
) -> cython.int:
    """Adds or removes a giant if the last domino placed on `board` calls for it, and returns the expected final score.

    A giant is a piece that cancels a crown. One that may be sent away is removed only if `sends` is set.
    """
    due: cython.int = board.due
    board.due = 0
    if due == GIANT or (due == FOOTPRINTS and sends):
        return best_giant_move(tree, seat, board, due)
    return evaluate_board(tree, seat, board)


@cython.cfunc
@cython.nogil
def settle(tree: cython.pointer[Tree], index: cython.int) -> cython.void:
    """Adds or sends away a giant (a piece that cancels a crown), as the last domino placed in node `index` calls for.

    A node of the search tree holds several alternative layouts of one kingdom. Each is updated, and they are then
    sorted best first again.
    """
    values = cython.declare(cython.int[WIDEST])
    node, boards = tree.nodes + index, board_of(tree, index)
    sends = would_send(tree, node.seat, boards)
    for way in range(node.ways):
        board: Board = boards[way]
        value = settle_board(tree, node.seat, cython.address(board), sends)
        rank: cython.int = way
        while rank and values[rank - 1] < value:
            values[rank], boards[rank] = values[rank - 1], boards[rank - 1]
            rank -= 1
        values[rank], boards[rank] = value, board
    node.value = values[0]
    node.sent += sends


@cython.cfunc
@cython.nogil
def play_domino(tree: cython.pointer[Tree], node: cython.int, number: cython.int, beam: Beam) -> cython.int:
    """Places domino `number` in the kingdom at `node` of the search tree, and returns the resulting node's index.

    It also adds or sends away a giant (a piece that cancels a crown) if the domino calls for that. `beam` limits how
    many alternative placements are kept.
    """
    child = grow(tree, node, number, beam)
    if tree.options.giants and not tree.nodes[child].is_settled:
        tree.nodes[child].is_settled, tree.nodes[child].sent = True, tree.nodes[node].sent
        if TILES[number].mark:
            settle(tree, child)
    return child


@cython.cfunc
@cython.nogil
def with_giant(tree: cython.pointer[Tree], index: cython.int) -> cython.int:
    """Returns the search tree's node for the kingdom at node `index` after it receives a giant.

    A giant is a piece that covers and cancels one crown, so the kingdom must have an uncovered crown.
    """
    node = tree.nodes + index
    if not node.burdened:
        node.burdened = add_node_like(tree, index)
        for way in range(min(node.ways, BURDENED_WAYS)):
            add_way(tree, tree.boards + node.first + way).due = GIANT
        settle(tree, node.burdened)
    return node.burdened


@cython.cfunc
@cython.nogil
def deliver_giants(tree: cython.pointer[Tree], nodes: cython.p_int, delivered: cython.p_int) -> cython.void:
    """Gives each giant (a piece that cancels a crown) that a simulated player has sent to that player's leading rival.

    `nodes` holds each seat's kingdom as an index into the search tree, and `delivered` counts each seat's sent giants
    that have already arrived. Both are updated.
    """
    for seat in range(tree.options.players):
        while delivered[seat] < tree.nodes[nodes[seat]].sent:
            delivered[seat] += 1
            leader: cython.int = NOBODY
            top: cython.int = 0
            for rival in range(tree.options.players):
                board = board_of(tree, nodes[rival])
                if rival != seat and coverable_squares(board):
                    value: cython.int = tree.nodes[nodes[rival]].value or evaluate_board(tree, rival, board)
                    value += tree.head_starts[rival]
                    if leader == NOBODY or value > top:
                        leader, top = rival, value
            if leader != NOBODY:
                nodes[leader] = with_giant(tree, nodes[leader])
