"""Simulates the picking of one row of dominoes (a *draft*), with every player choosing by a neural network.

A domino is placed as soon as it is picked, so a game becomes a series of drafts. A few alternative placements are kept,
and later rows choose the best. With two players, each maximises their lead over the other by minimax. With more, each
takes the domino that suits their own kingdom.
"""

from typing import Any, Final

import cython
from cython.cimports.intrinsics import Bits, count, lowest

from game.ai.kernel.bitboards import below
from game.ai.kernel.board import region_points
from game.ai.kernel.bonuses import bonus_points
from game.ai.kernel.dominoes import NOBODY, ROW, SEATS
from game.ai.kernel.gem_search import credit_winner, deliver_gems, outright_winner
from game.ai.kernel.giants.search import deliver_giants, play_domino
from game.ai.kernel.learned_value import (
    CONTEXT,
    POINT,
    Head,
    TerrainCounts,
    compute_head,
    describe_context,
    points_to_come,
    tally_board,
)
from game.ai.kernel.placement_cache import (
    WIDEST,
    Beam,
    Tree,
    board_of,
    describe_board,
    finished_value,
    head_for,
    is_finished,
)
from game.ai.kernel.treasures.pool import GemPool
from game.ai.kernel.value_features import ActiveFeatures

INFINITE: Final = 1 << 28
TWO_PAIRS: Final = 4  # The length of a row with two players, who pick two dominoes each.

Draft: Any = cython.struct(
    nodes=cython.int[SEATS],  # Each seat's kingdom, without the dominoes of this row.
    row=cython.int[ROW],
    slots=cython.int[SEATS],  # One bit for each slot that a seat holds.
    pickers=cython.int[ROW],
    turn=cython.int,  # The index in `pickers` of the next to pick.
    delivered=cython.int[SEATS],  # The giants from each seat that have reached a rival.
    pool=GemPool,
)


@cython.cfunc
@cython.nogil
def taken(
    tree: cython.pointer[Tree], draft: cython.pointer[Draft], seat: cython.int, slots: cython.int, beam: Beam
) -> cython.int:
    """Places some dominoes of the row being picked in the seat's kingdom, and returns the resulting search tree node.

    `slots` is a bit mask of their positions in `draft.row`. `beam` limits how many alternative placements are kept.
    """
    node = draft.nodes[seat]
    while slots:
        node = play_domino(tree, node, draft.row[lowest(slots)], beam)
        slots &= slots - 1
    return node


@cython.cfunc
@cython.nogil
def expected_score(tree: cython.pointer[Tree], node: cython.int, slots: cython.int) -> cython.int:
    """Returns the expected final score of the kingdom at `node` of the search tree, allowing for turn order.

    The next round's order follows from `slots`, a bit mask of the positions in the row that the kingdom's owner has
    picked.
    """
    value = tree.nodes[node].value
    board = board_of(tree, node)
    if not is_finished(tree, board):
        head = head_for(tree, tree.nodes[node].seat, tree.options.turns - board.turns)
        while slots:
            value += head.order[lowest(slots)]
            slots &= slots - 1
    return value


@cython.cfunc
@cython.nogil
def is_over(tree: cython.pointer[Tree], nodes: cython.p_int) -> cython.bint:
    over: cython.bint = False
    for seat in range(tree.options.players):
        over |= is_finished(tree, board_of(tree, nodes[seat]))
    return over


@cython.cfunc
@cython.nogil
def standings(
    tree: cython.pointer[Tree], nodes: cython.p_int, slots: cython.p_int, totals: cython.p_int
) -> cython.void:
    """Writes each seat's expected final score after a round to `totals`, or its real score if the game is over.

    For each seat, `nodes` gives its kingdom in the search tree, and `slots` the positions that it picked in the row.
    """
    over = is_over(tree, nodes)
    winner: cython.int = outright_winner(tree, nodes) if over else NOBODY
    for seat in range(tree.options.players):
        board = board_of(tree, nodes[seat])
        if winner != NOBODY:
            totals[seat] = POINT * (region_points(board) + bonus_points(board, cython.address(tree.options)))
        elif over:
            totals[seat] = finished_value(tree, board, region_points(board))
        else:
            totals[seat] = expected_score(tree, nodes[seat], slots[seat])
    if winner != NOBODY:
        credit_winner(tree, nodes, winner, totals)


@cython.cfunc
@cython.nogil
def tally_draft(
    tree: cython.pointer[Tree], draft: cython.pointer[Draft], held: cython.pointer[TerrainCounts]
) -> cython.void:
    for seat in range(tree.options.players):
        tally_board(held + seat, board_of(tree, draft.nodes[seat]))


@cython.cfunc
@cython.nogil
def appraise(
    tree: cython.pointer[Tree],
    draft: cython.pointer[Draft],
    unseen: cython.pointer[TerrainCounts],
    totals: cython.p_int,
) -> cython.void:
    """Writes each seat's expected final score in the simulated game `draft` to `totals`, by running the neural network.

    It uses no cached estimates, so it allows for what the rivals now hold and for the dominoes that are now `unseen`.
    """
    context = cython.declare(cython.short[CONTEXT])
    held = cython.declare(TerrainCounts[SEATS])
    features = cython.declare(ActiveFeatures)
    head = cython.declare(Head)
    options, pool = cython.address(tree.options), cython.address(draft.pool)
    if is_over(tree, draft.nodes):
        standings(tree, draft.nodes, draft.slots, totals)
        return
    tally_draft(tree, draft, held)
    for seat in range(options.players):
        board = board_of(tree, draft.nodes[seat])
        describe_context(options, unseen, held, pool, seat, options.turns - board.turns, context)
        compute_head(tree.weights, options, context, cython.address(head))
        totals[seat] = POINT * describe_board(options, pool, board, cython.address(features))
        totals[seat] += points_to_come(tree.weights, cython.address(head), cython.address(features))
        for slot in range(ROW):
            totals[seat] += head.order[slot] * (draft.slots[seat] >> slot & 1)


@cython.cfunc
@cython.nogil
def minimax(
    draft: cython.pointer[Draft], leads: cython.p_int, turn: cython.int, first: cython.int, second: cython.int
) -> cython.int:
    """Returns the two dominoes of a row that the first of two players gets, if both pick perfectly from `turn` on.

    Sets of dominoes are bit masks of positions in the row. `first` and `second` are each player's picks so far, and
    `leads` gives the first player's expected lead for each pair that they could end with.
    """
    if turn == TWO_PAIRS:
        return first
    seat = draft.pickers[turn]
    best: cython.int = NOBODY
    for slot in range(TWO_PAIRS):
        if not (first | second) >> slot & 1:
            end = minimax(draft, leads, turn + 1, first | (1 - seat) << slot, second | seat << slot)
            if best == NOBODY or (leads[end] < leads[best] if seat else leads[end] > leads[best]):
                best = end
    return best


@cython.cfunc
@cython.nogil
def pick_by_minimax(tree: cython.pointer[Tree], draft: cython.pointer[Draft], beam: Beam) -> cython.void:
    """Makes a two-player row's remaining picks, each maximising its player's lead, and stores them in `draft.slots`.

    Each pair of dominoes is evaluated by placing both, since the two may need the same empty squares. `beam` limits how
    many alternative placements are kept.
    """
    leads = cython.declare(cython.int[1 << TWO_PAIRS])
    slots = cython.declare(cython.int[2])
    nodes = cython.declare(cython.int[2])
    totals = cython.declare(cython.int[2])
    delivered = cython.declare(cython.int[SEATS])
    for first in range(1 << TWO_PAIRS):
        slots[0], slots[1] = first, first ^ 15
        if count(first) != 2 or slots[0] & draft.slots[1] or slots[1] & draft.slots[0]:
            continue
        for seat in range(2):
            nodes[seat] = taken(tree, draft, seat, slots[seat], beam)
        if tree.options.giants:
            delivered = draft.delivered
            deliver_giants(tree, nodes, delivered)
        standings(tree, nodes, slots, totals)
        leads[first] = totals[0] - totals[1]
    draft.slots[0] = minimax(draft, leads, draft.turn, draft.slots[0], draft.slots[1])
    draft.slots[1] = draft.slots[0] ^ 15


@cython.cfunc
@cython.nogil
def pick_selfishly(
    tree: cython.pointer[Tree], draft: cython.pointer[Draft], beam: Beam, noise: cython.int, rng: Bits
) -> cython.void:
    """Makes the row's remaining picks, with each player taking the domino that is best for their own kingdom.

    Each pick is misjudged by up to `noise`, since nobody can be sure what a rival will take.
    """
    claimed: cython.int = 0
    for seat in range(tree.options.players):
        claimed |= draft.slots[seat]
    for turn in range(draft.turn, tree.options.kings):
        seat = draft.pickers[turn]
        best: cython.int = -INFINITE
        for slot in range(tree.options.row):
            value = below(cython.address(rng), noise + 1)  # Drawn for claimed slots too, so all lines get equal noise.
            if not claimed >> slot & 1:
                value += expected_score(tree, taken(tree, draft, seat, 1 << slot, beam), 1 << slot)
                if value > best:
                    best, draft.slots[seat] = value, 1 << slot
        claimed |= draft.slots[seat]


@cython.cfunc
@cython.nogil
def pick_and_place(
    tree: cython.pointer[Tree], draft: cython.pointer[Draft], beam: Beam, noise: cython.int, rng: Bits
) -> cython.void:
    """Simulates the remaining picks from the row of dominoes in `draft`, and places each picked domino in its kingdom.

    `beam` limits how many alternative placements are kept, and `noise` is the most by which a pick may be misjudged. In
    the game's last row, every placement is tried and nothing is misjudged. The chests that are found stay shut.
    """
    if board_of(tree, draft.nodes[0]).turns + tree.options.kings // tree.options.players == tree.options.turns:
        beam, noise = Beam(WIDEST, WIDEST, INFINITE), 0
    if tree.options.players == 2:
        pick_by_minimax(tree, draft, beam)
    else:
        pick_selfishly(tree, draft, beam, noise, rng)
    for seat in range(tree.options.players):
        draft.nodes[seat] = taken(tree, draft, seat, draft.slots[seat], beam)
    if tree.options.giants:
        deliver_giants(tree, draft.nodes, draft.delivered)


@cython.cfunc
@cython.nogil
def order_of_play(tree: cython.pointer[Tree], draft: cython.pointer[Draft], seats: cython.p_int) -> cython.void:
    """Writes to `seats` the owner of each picked domino of the row, in the order in which they are laid."""
    king: cython.int = 0
    for slot in range(tree.options.row):
        for seat in range(tree.options.players):
            if draft.slots[seat] >> slot & 1:
                seats[king] = seat
                king += 1


@cython.cfunc
@cython.nogil
def open_chests(tree: cython.pointer[Tree], draft: cython.pointer[Draft]) -> cython.void:
    """Hands out the gems for the treasures that the row's dominoes found."""
    seats = cython.declare(cython.int[ROW])
    if tree.options.treasures:
        order_of_play(tree, draft, seats)
        deliver_gems(tree, draft.nodes, cython.address(draft.pool), seats, tree.options.kings)


@cython.cfunc
@cython.nogil
def play_draft(
    tree: cython.pointer[Tree], draft: cython.pointer[Draft], beam: Beam, noise: cython.int, rng: Bits
) -> cython.void:
    """Simulates the rest of a row: its picks, its placements and its gems."""
    pick_and_place(tree, draft, beam, noise, rng)
    open_chests(tree, draft)


@cython.cfunc
@cython.nogil
def next_draft(tree: cython.pointer[Tree], draft: cython.pointer[Draft], row: cython.p_int) -> cython.void:
    """Resets `draft`, the state of a simulated round, for picking from the new `row` of dominoes.

    The previous row's picks set the turn order.
    """
    order_of_play(tree, draft, draft.pickers)
    for slot in range(tree.options.row):
        draft.row[slot] = row[slot]
    for seat in range(tree.options.players):
        draft.slots[seat] = 0
    draft.turn = 0
