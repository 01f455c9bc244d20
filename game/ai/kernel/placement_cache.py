"""A tree that caches the best placements of each domino in each kingdom, so that simulations do not repeat work.

A *node* is a seat's kingdom after some dominoes. It keeps a few of the best *ways* (alternative boards) to have placed
them, because a real player sees the next row before placing. A node depends only on those dominoes, and on the *supply*
(the unseen dominoes) that it was evaluated with, so clearing the tree changes no answer.
"""

from typing import Any, Final

import cython
from cython.cimports.libc.stdlib import free, malloc
from cython.cimports.libc.string import memset

from game.ai.kernel.board import (
    DISCARD,
    SPOTS,
    Board,
    lay,
    list_spots,
    region_points,
    square_of,
    tie_break,
)
from game.ai.kernel.bonuses import bonus_points
from game.ai.kernel.dominoes import GEM_KINDS, KINDS, SEATS, TERRAINS, TILES, Options
from game.ai.kernel.expansion_features import add_expansion_features
from game.ai.kernel.growing_regions import OpenRegions, Survey, add_square, drop_ruined, take_survey
from game.ai.kernel.learned_value import (
    CONTEXT,
    MOST_TURNS,
    POINT,
    Head,
    TerrainCounts,
    Weights,
    compute_head,
    describe_context,
    points_to_come,
    tally_dominoes,
)
from game.ai.kernel.treasures.blocks import mark_chests
from game.ai.kernel.treasures.pool import GemPool
from game.ai.kernel.treasures.worth import closing_points
from game.ai.kernel.value_features import ActiveFeatures, find_features

WIDEST: Final = SPOTS
BEFORE_A_STEP: Final = 12  # The ways kept for a kingdom's last domino, if a gem or a giant may yet change their order.

Node: Any = cython.struct(
    value=cython.int,  # The best way's expected final score.
    seat=cython.int,
    first=cython.int,  # The index in `Tree.boards` of its best way. The others follow in order.
    ways=cython.int,
    children=cython.int[KINDS],  # The node after each kind of domino; 0 until needed.
    stamp=cython.int,  # The version of the supply that its children were evaluated with.
    is_settled=cython.bint,  # Any giant's move that its domino calls for has been made.
    sent=cython.int,  # Giants sent away since the root.
    burdened=cython.int,  # The node for this kingdom with one more giant; 0 until needed.
    with_gems=cython.int[GEM_KINDS + 1],  # The node after each kind of gem, or none; 0 until needed.
    without_chests=cython.int,  # The node for its ways that have found no treasure; 0 until needed.
)

Beam: Any = cython.struct(
    follow=cython.int,  # How many of the parent's ways to try.
    keep=cython.int,
    slack=cython.int,  # How far behind the best a kept way may be.
)

Way: Any = cython.struct(value=cython.int, board=cython.int, spot=cython.int)

Tree: Any = cython.struct(
    options=Options,
    weights=cython.pointer[Weights],
    supply=TerrainCounts[MOST_TURNS],  # The dominoes still unseen, by the turns that a kingdom has left.
    stamps=cython.int[MOST_TURNS],
    held=TerrainCounts[SEATS],
    pool=GemPool,  # As it was at the root. Every cached value assumes it.
    head_starts=cython.int[SEATS],
    heads=Head[SEATS * MOST_TURNS],
    has_head=cython.bint[SEATS * MOST_TURNS],
    nodes=cython.pointer[Node],
    boards=cython.pointer[Board],
    capacity=cython.int,
    node_count=cython.int,
    board_count=cython.int,
)


@cython.cfunc
def alloc_tree(tree: cython.pointer[Tree], weights: bytes, capacity: cython.int) -> object:
    """Allocates memory for a search tree of up to `capacity` nodes and as many kingdom layouts.

    The tree points into `weights`, the neural network's weights, so the caller must keep them alive. The caller must
    also call `free_tree` in the end.
    """
    if len(weights) != cython.sizeof(Weights):
        raise ValueError("these weights are for another kernel")
    tree.weights = cython.cast(cython.pointer[Weights], cython.cast(cython.p_char, weights))
    tree.capacity = capacity
    tree.nodes = cython.cast(cython.pointer[Node], malloc(capacity * cython.sizeof(Node)))
    tree.boards = cython.cast(cython.pointer[Board], malloc(capacity * cython.sizeof(Board)))
    if not tree.nodes or not tree.boards:
        raise MemoryError
    clear_tree(tree)
    return None


@cython.cfunc
@cython.nogil
def free_tree(tree: cython.pointer[Tree]) -> cython.void:
    free(tree.nodes)
    free(tree.boards)


@cython.cfunc
@cython.nogil
def clear_tree(tree: cython.pointer[Tree]) -> cython.void:
    tree.node_count = tree.board_count = 1
    memset(tree.has_head, 0, cython.sizeof(tree.has_head))


@cython.cfunc
@cython.nogil
def set_supply(tree: cython.pointer[Tree], left: cython.int, unseen: cython.p_int, length: cython.int) -> cython.void:
    """Sets which dominoes the search treats as undrawn when it evaluates a kingdom with `left` turns to go.

    They are the first `length` numbers in `unseen`. Cached results that assumed other dominoes are no longer used.
    """
    tally_dominoes(tree.supply + left, unseen, length)
    tree.stamps[left] += 1
    for seat in range(SEATS):
        tree.has_head[seat * MOST_TURNS + left] = False


@cython.cfunc
@cython.inline
@cython.nogil
def board_of(tree: cython.pointer[Tree], node: cython.int) -> cython.pointer[Board]:
    return tree.boards + tree.nodes[node].first


@cython.cfunc
@cython.nogil
def head_for(tree: cython.pointer[Tree], seat: cython.int, left: cython.int) -> cython.pointer[Head]:
    """Returns the neural network's biases and output weights for evaluating the seat's kingdom with `left` turns to go.

    They depend on the state of the game, and are computed once and cached.
    """
    index: cython.int = seat * MOST_TURNS + left
    if not tree.has_head[index]:
        context = cython.declare(cython.short[CONTEXT])
        describe_context(
            cython.address(tree.options), tree.supply + left, tree.held, cython.address(tree.pool), seat, left, context
        )
        compute_head(tree.weights, cython.address(tree.options), context, tree.heads + index)
        tree.has_head[index] = True
    return tree.heads + index


@cython.cfunc
@cython.inline
@cython.nogil
def is_finished(tree: cython.pointer[Tree], board: cython.pointer[Board]) -> cython.bint:
    return board.turns == tree.options.turns or (tree.options.sudden_end and board.discards > 0) or board.has_won


@cython.cfunc
@cython.inline
@cython.nogil
def finished_value(tree: cython.pointer[Tree], board: cython.pointer[Board], points: cython.int) -> cython.int:
    """Returns the worth, in 256ths of a point, of a kingdom that lays no more dominoes. Its regions score `points`."""
    if board.chests or board.has_won:
        points += closing_points(board, cython.address(tree.pool), tree.options.turns - board.turns)
    return POINT * (points + bonus_points(board, cython.address(tree.options)))


@cython.cfunc
@cython.inline
@cython.nogil
def find_all_features(
    options: cython.pointer[Options],
    pool: cython.pointer[GemPool],
    board: cython.pointer[Board],
    by_terrain: cython.pointer[cython.pointer[OpenRegions]],
    points: cython.int,
    features: cython.pointer[ActiveFeatures],
) -> cython.int:
    """Fills `features` for a kingdom whose regions score `points`, and returns all its points so far."""
    unruined = cython.declare(OpenRegions[TERRAINS])
    if board.skulls:
        drop_ruined(by_terrain, unruined)
    find_features(board, by_terrain, options, features)
    if options.has_expansion:
        return add_expansion_features(board, by_terrain, options, pool, points, features)
    return points


@cython.cfunc
@cython.nogil
def evaluate_placement(
    tree: cython.pointer[Tree],
    seat: cython.int,
    board: cython.pointer[Board],
    survey: cython.pointer[Survey],
    number: cython.int,
    spot: cython.int,
) -> cython.int:
    """Returns the expected final score of `board`, in 256ths of a point, if domino `number` is placed at `spot`.

    `spot` is an encoded placement. `survey` holds the board's points and its regions that can still grow.
    """
    by_terrain = cython.declare(cython.pointer[OpenRegions][TERRAINS])
    changed = cython.declare(OpenRegions[2])
    features = cython.declare(ActiveFeatures)
    after: Board = board[0]
    lay(cython.address(after), number, spot)
    if after.digs:
        mark_chests(cython.address(after), spot)
    points: cython.int = survey.points
    for terrain in range(TERRAINS):
        by_terrain[terrain] = survey.by_terrain + terrain
    if spot != DISCARD:
        for half in range(2):
            terrain = TILES[number].terrain[half]
            points += add_square(by_terrain[terrain], square_of(spot, half), TILES[number].crowns[half], changed + half)
            by_terrain[terrain] = changed + half
    if is_finished(tree, cython.address(after)):
        return finished_value(tree, cython.address(after), points)
    options, pool = cython.address(tree.options), cython.address(tree.pool)
    points = find_all_features(options, pool, cython.address(after), by_terrain, points, cython.address(features))
    head = head_for(tree, seat, tree.options.turns - after.turns)
    return POINT * points + points_to_come(tree.weights, head, cython.address(features))


@cython.cfunc
@cython.nogil
def describe_board(
    options: cython.pointer[Options],
    pool: cython.pointer[GemPool],
    board: cython.pointer[Board],
    features: cython.pointer[ActiveFeatures],
) -> cython.int:
    """Fills `features` with the neural network's inputs for a kingdom, and returns the kingdom's points so far."""
    survey = cython.declare(Survey)
    by_terrain = cython.declare(cython.pointer[OpenRegions][TERRAINS])
    take_survey(board, cython.address(survey))
    for terrain in range(TERRAINS):
        by_terrain[terrain] = survey.by_terrain + terrain
    return find_all_features(options, pool, board, by_terrain, survey.points, features)


@cython.cfunc
@cython.nogil
def evaluate_board(tree: cython.pointer[Tree], seat: cython.int, board: cython.pointer[Board]) -> cython.int:
    """Returns the expected final score, in 256ths of a point, of a kingdom that has had at least one turn."""
    features = cython.declare(ActiveFeatures)
    options = cython.address(tree.options)
    if is_finished(tree, board):
        return finished_value(tree, board, region_points(board))
    points = describe_board(options, cython.address(tree.pool), board, cython.address(features))
    head = head_for(tree, seat, options.turns - board.turns)
    return POINT * points + points_to_come(tree.weights, head, cython.address(features))


@cython.cfunc
@cython.nogil
def add_node(tree: cython.pointer[Tree], seat: cython.int, value: cython.int) -> cython.int:
    node = tree.nodes + tree.node_count
    memset(node, 0, cython.sizeof(Node))
    node.seat, node.value, node.first = seat, value, tree.board_count
    tree.node_count += 1
    return tree.node_count - 1


@cython.cfunc
@cython.nogil
def add_node_like(tree: cython.pointer[Tree], index: cython.int) -> cython.int:
    """Adds a node with no ways yet, for the kingdom at node `index` after something other than a domino."""
    node = add_node(tree, tree.nodes[index].seat, 0)
    tree.nodes[node].sent = tree.nodes[index].sent
    return node


@cython.cfunc
@cython.nogil
def add_ranked_way(
    tree: cython.pointer[Tree], board: cython.pointer[Board], value: cython.int, values: cython.p_int
) -> cython.void:
    """Adds a copy of `board` to the newest node, keeping its ways best first. `values` holds those of its ways."""
    node = tree.nodes + tree.node_count - 1
    boards, rank = tree.boards + node.first, node.ways
    add_way(tree, board)
    while rank and values[rank - 1] < value:
        values[rank], boards[rank] = values[rank - 1], boards[rank - 1]
        rank -= 1
    values[rank], boards[rank] = value, board[0]
    node.value = values[0]


@cython.cfunc
@cython.nogil
def add_way(tree: cython.pointer[Tree], board: cython.pointer[Board]) -> cython.pointer[Board]:
    """Adds a copy of `board` to the search tree's newest node, and returns the copy.

    A node holds several alternative layouts of one player's kingdom.
    """
    tree.boards[tree.board_count] = board[0]
    tree.nodes[tree.node_count - 1].ways += 1
    tree.board_count += 1
    return tree.boards + tree.board_count - 1


@cython.cfunc
@cython.nogil
def add_root(tree: cython.pointer[Tree], seat: cython.int, board: cython.pointer[Board]) -> cython.int:
    """Adds a starting node for the seat's kingdom `board` to the search tree, and returns the node's index.

    Its expected score is left at 0, because a kingdom is evaluated only after a domino is placed in it.
    """
    node = add_node(tree, seat, 0)
    add_way(tree, board)
    return node


@cython.cfunc
@cython.nogil
def tie_break_of(tree: cython.pointer[Tree], way: cython.pointer[Way], number: cython.int) -> cython.int:
    after: Board = tree.boards[way.board]
    lay(cython.address(after), number, way.spot)
    return tie_break(cython.address(after))


@cython.cfunc
@cython.nogil
def rank_ways(
    tree: cython.pointer[Tree],
    parent: cython.pointer[Node],
    number: cython.int,
    beam: Beam,
    ways: cython.pointer[Way],
) -> cython.int:
    """Fills `ways` with the best placements of domino `number`, best first, and returns how many there are.

    They are tried in the alternative kingdom layouts that the search tree's node `parent` holds. `beam` limits how many
    layouts are tried, and how many placements are kept.
    """
    spots = cython.declare(cython.int[SPOTS])
    survey = cython.declare(Survey)
    way = cython.declare(Way)
    last: cython.bint = tree.boards[parent.first].turns + 1 == tree.options.turns
    may_change: cython.bint = TILES[number].mark or tree.boards[parent.first].digs
    keep: cython.int = min(beam.keep, BEFORE_A_STEP if may_change else 1) if last else beam.keep
    length: cython.int = 0
    for source in range(parent.first, parent.first + min(parent.ways, beam.follow)):
        board = tree.boards + source
        take_survey(board, cython.address(survey))
        for index in range(list_spots(board, number, spots)):
            way.board, way.spot = source, spots[index]
            way.value = evaluate_placement(tree, parent.seat, board, cython.address(survey), number, way.spot)
            rank: cython.int = length
            while rank and ways[rank - 1].value < way.value:
                rank -= 1
            if rank and ways[rank - 1].value == way.value:
                if (
                    last
                    and keep == 1
                    and tie_break_of(tree, cython.address(way), number) > tie_break_of(tree, ways, number)
                ):
                    ways[0] = way
                if keep < WIDEST:
                    continue  # Nearly always a mirror image.
            if rank < keep:
                length = min(length + 1, keep)
                for lower in range(length - 1, rank, -1):
                    ways[lower] = ways[lower - 1]
                ways[rank] = way
    while ways[length - 1].value < ways[0].value - beam.slack:
        length -= 1
    return length


@cython.cfunc
@cython.nogil
def lay_marked(board: cython.pointer[Board], number: cython.int, spot: cython.int) -> cython.void:
    lay(board, number, spot)
    board.due = 0 if spot == DISCARD else TILES[number].mark
    if board.digs:
        mark_chests(board, spot)


@cython.cfunc
@cython.nogil
def grow(tree: cython.pointer[Tree], node: cython.int, number: cython.int, beam: Beam) -> cython.int:
    """Returns the search tree's node for the kingdom at `node` after domino `number` is placed, creating it if need be.

    `beam` limits how many alternative placements are kept. The caller must make sure that the tree has room.
    """
    parent = tree.nodes + node
    kind = TILES[number].kind
    stamp = tree.stamps[tree.options.turns - tree.boards[parent.first].turns - 1]
    if parent.stamp != stamp:
        memset(parent.children, 0, cython.sizeof(parent.children))
        parent.stamp = stamp
    if not parent.children[kind]:
        ways = cython.declare(Way[WIDEST])
        length = rank_ways(tree, parent, number, beam, ways)
        parent.children[kind] = add_node(tree, parent.seat, ways[0].value)
        for index in range(length):
            lay_marked(add_way(tree, tree.boards + ways[index].board), number, ways[index].spot)
    return parent.children[kind]
