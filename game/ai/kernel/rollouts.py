"""Rollouts: simulations of the next few rounds after a candidate move, over random samples of the unseen dominoes.

A *line* is an encoded move (a placement, or a move with a gem or a giant) and the position in the row of
the mover's next pick. Either is NOBODY if there is none. Rollouts come in numbered batches, called *blocks*. Every line
gets the same sampled rows in a block, and a block depends only on the seed and its number, so it does not matter which
thread plays it.
"""

from collections.abc import Sequence
from math import isqrt
from typing import Any, Final

import cython
from cython.cimports.cpython.time import perf_counter
from cython.cimports.intrinsics import Bits
from cython.cimports.libc.string import memset

from game.ai.kernel.bitboards import next_random, shuffle
from game.ai.kernel.board import (
    SPOTS,
    Board,
    list_spots,
    move_of,
    read_board,
    region_points,
    tie_break,
)
from game.ai.kernel.bonuses import quest_points
from game.ai.kernel.dominoes import (
    DECK,
    FOOTPRINTS,
    GEM,
    NOBODY,
    PACKED,
    ROW,
    SEATS,
    UNPACKED,
    read_options,
    show_row,
)
from game.ai.kernel.extra_steps import (
    MOST_STEP_MOVES,
    STEP_CODES,
    STEPS_BY_PHASE,
    list_step_moves,
    make_step_move,
    read_chests,
    step_move_of,
)
from game.ai.kernel.gem_search import deliver_gems
from game.ai.kernel.giants.search import deliver_giants, play_domino, settle, with_giant
from game.ai.kernel.growing_regions import Survey, take_survey
from game.ai.kernel.learned_value import MOST_TURNS, POINT, TerrainCounts, tally_board, tally_domino, tally_dominoes
from game.ai.kernel.pick_policy import INFINITE, Draft, appraise, expected_score, is_over, next_draft, play_draft, taken
from game.ai.kernel.placement_cache import (
    WIDEST,
    Beam,
    Tree,
    add_root,
    alloc_tree,
    board_of,
    clear_tree,
    evaluate_board,
    evaluate_placement,
    free_tree,
    lay_marked,
    set_supply,
)
from game.ai.kernel.treasures.pool import read_pool, refill, stack_pile, take_from_offer
from game.ai.kernel.treasures.worth import chest_points
from game.ai.remaining_moves import owed, still_to_pick, still_to_place
from game.rules import Move, Pick, Position

BLOCK: Final = 12  # The rollouts in one block.
CERTAIN: Final = 12 * 1024  # A sure win; it divides evenly among up to four who share first place.
HEADROOM: Final = 32_768  # More nodes and boards than one rollout adds.
RIVALS_NOISE: Final = 2 * POINT
MOST_LINES: Final = SPOTS + ROW

# The variance of a final lead, in points squared, fitted to games between equal players.
LEAST_VARIANCE: Final = 20
VARIANCE_A_TURN = {5: 5, 7: 6}
VARIANCE_A_TURN_WITH_TREASURES = {5: 55, 7: 90}

MEASURES = {"block": BLOCK, "certain": CERTAIN}

Sums: Any = cython.struct(margins=cython.int[SEATS], wins=cython.int[SEATS])
Plan: Any = cython.struct(spot=cython.int, slot=cython.int)


@cython.cfunc
@cython.nogil
def likely_best(first: cython.int, second: cython.int, spread: cython.int) -> cython.int:
    """Returns the expected maximum of two scores, when their difference may still move by about `spread`."""
    reach: cython.int = spread * 7 // 4
    overlap: cython.int = max(reach - abs(first - second), 0)
    return max(first, second) + overlap * overlap // (4 * reach)


@cython.cfunc
@cython.nogil
def chance_ahead(margin: cython.int, spread: cython.int) -> cython.int:
    """Returns the chance of winning from a lead of `margin`, if the lead may still change by about `spread`.

    The chance is an integer from 0 to the constant CERTAIN. It uses a triangular distribution, which is near enough to
    the normal one and needs no lookup table.
    """
    reach: cython.int = spread * 5 // 2
    tail: cython.int = max(reach - abs(margin), 0) * 1024 // reach
    tail = tail * tail * (CERTAIN // 1024) >> 11
    return CERTAIN - tail if margin > 0 else tail


@cython.cfunc
@cython.inline
@cython.nogil
def known_beam() -> Beam:
    """Returns the limits on how many alternative placements the search keeps for a domino that is already face up."""
    return Beam(8, 8, 4 * POINT)


@cython.cclass
class Rollouts:
    """Simulates how the game may go on after candidate moves from one position. Each thread needs its own."""

    tree: Tree
    weights: bytes
    seed: Bits
    mover: cython.int
    in_hand: cython.int
    due: cython.int  # GEM, GIANT or FOOTPRINTS if the move to make is of that step, and otherwise 0.
    has_row: cython.bint
    rows_to_come: cython.int
    opening: Draft  # The open row as it stands.
    boards = cython.declare(Board[SEATS])
    waiting = cython.declare(cython.int[2 * SEATS])  # Each seat's dominoes of this round, except the one in hand.
    order = cython.declare(cython.int[ROW])  # The seats that may yet take gems in this round, in the order of play.
    order_length: cython.int
    unseen_count: cython.int
    all_unseen: TerrainCounts
    unseen = cython.declare(cython.int[DECK])
    spreads = cython.declare(cython.int[MOST_TURNS + 1])  # How far a lead may move, by dominoes to come.
    # The cache for `base`, indexed by seat, then by seat with a giant just received, and then by the mover's move.
    bases = cython.declare(cython.int[2 * SEATS + STEP_CODES])

    def __init__(self, position: Position, weights: bytes, seed: Bits, capacity: cython.int = 100_000) -> None:
        tree = cython.address(self.tree)
        read_options(position.rules, cython.address(tree.options))
        alloc_tree(tree, weights, capacity + HEADROOM)
        self.weights, self.seed, self.mover = weights, seed, position.mover
        self.has_row, self.rows_to_come = bool(position.next_row), position.rows_to_come
        if not position.next_row:
            tree.options.turns = position.round * position.rules.kings_each  # Fewer, after a sudden end.
        variance = LEAST_VARIANCE
        for left in range(MOST_TURNS + 1):
            self.spreads[left] = isqrt(POINT * POINT * variance)
            variance += (VARIANCE_A_TURN_WITH_TREASURES if position.supply.left else VARIANCE_A_TURN)[
                position.rules.size
            ]
        for index, domino in enumerate(position.unseen):
            self.unseen[index] = PACKED[domino.number]
        self.unseen_count = len(position.unseen)
        tally_dominoes(cython.address(self.all_unseen), self.unseen, self.unseen_count)
        for left in range(MOST_TURNS):
            set_supply(tree, left, self.unseen, self.unseen_count)
        read_pool(position.supply, cython.address(tree.pool))
        self.read_seats(position)
        self.read_row(position)

    def __dealloc__(self) -> None:
        free_tree(cython.address(self.tree))

    def read_seats(self, position: Position) -> None:
        self.in_hand = PACKED[position.in_hand.number] if position.in_hand else 0
        self.due = STEPS_BY_PHASE.get(position.phase, 0)
        seat: cython.int
        for seat in range(self.tree.options.players):
            read_board(position.kingdoms[seat], len(position.discards[seat]), self.boards + seat)
            self.boards[seat].digs = position.supply.left > 0
            self.tree.head_starts[seat] = POINT * position.head_starts[seat]
            tally_board(self.tree.held + seat, self.boards + seat)
            for domino in owed(position, seat):
                tally_domino(self.tree.held + seat, PACKED[domino.number], 1)
        read_chests(position, self.boards + self.mover)
        self.order[0], self.order_length = self.mover, 1
        for slot in still_to_place(position)[bool(self.in_hand) :]:
            seat = self.order[self.order_length] = slot.seat or 0
            self.order_length += 1
            self.waiting[2 * seat + (self.waiting[2 * seat] != 0)] = PACKED[slot.domino.number]

    def read_row(self, position: Position) -> None:
        for index, slot in enumerate(position.next_row):
            self.opening.row[index] = PACKED[slot.domino.number]
            if slot.seat is not None:
                self.opening.slots[slot.seat] |= 1 << index
        pickers = still_to_pick(position)
        self.opening.turn = position.rules.kings - len(pickers)
        for turn, seat in enumerate(pickers, self.opening.turn):
            self.opening.pickers[turn] = seat

    def quick_ratings(self) -> list[tuple[Move, int, int, int]]:
        """Estimates the worth of each legal move with the neural network, without simulating later rounds.

        Each tuple holds the move, its integer code, the mover's points after it, and the mover's expected final score.
        For a pick, the points are those once the picked domino is placed. They include a guess for each chest.
        """
        tree, board = cython.address(self.tree), self.boards + self.mover
        found = []
        if self.due:
            codes, pool = cython.declare(cython.int[MOST_STEP_MOVES]), cython.address(tree.pool)
            for index in range(list_step_moves(self.boards, pool, tree.options.players, self.mover, self.due, codes)):
                after: Board = board[0]
                make_step_move(cython.address(after), self.due, codes[index])
                move, value = (
                    step_move_of(board, self.due, codes[index]),
                    evaluate_board(tree, self.mover, cython.address(after)),
                )
                found.append((move, codes[index], self.points_now(cython.address(after)), value))
            return found
        if self.in_hand:
            spots = cython.declare(cython.int[SPOTS])
            survey = cython.declare(Survey)
            take_survey(board, cython.address(survey))
            for index in range(list_spots(board, self.in_hand, spots)):
                after = board[0]
                lay_marked(cython.address(after), self.in_hand, spots[index])
                value = evaluate_placement(tree, self.mover, board, cython.address(survey), self.in_hand, spots[index])
                found.append(
                    (move_of(board, spots[index]), spots[index], self.points_now(cython.address(after)), value)
                )
            return found
        draft: Draft = self.opening
        claimed: cython.int = 0
        for seat in range(SEATS):
            claimed |= draft.slots[seat]
        for slot in range(tree.options.row):
            if not claimed >> slot & 1:
                self.make_room()
                draft.nodes[self.mover] = self.base(self.mover, NOBODY, False)
                slots: cython.int = draft.slots[self.mover] | 1 << slot
                node = taken(tree, cython.address(draft), self.mover, slots, known_beam())
                points = self.points_now(board_of(tree, node))
                found.append((Pick(UNPACKED[draft.row[slot]]), slot, points, expected_score(tree, node, slots)))
        return found

    @cython.cfunc
    def points_now(self, board: cython.pointer[Board]) -> object:
        points: cython.int = region_points(board) + quest_points(board, cython.address(self.tree.options))
        return points + chest_points(board, cython.address(self.tree.pool))

    def static_result(self, spot: cython.int, slot: cython.int) -> dict[str, list[int]]:
        """Estimates each seat's final lead and chance to win after the encoded placement `spot` and the pick `slot`.

        No unseen dominoes are sampled: the neural network evaluates the kingdoms once the face-up dominoes are placed.
        If a gem is turned up on the way, the result is the mean over piles with each face-down gem on top once.
        """
        piles: cython.int = 0
        result = cython.declare(Sums)
        memset(cython.address(result), 0, cython.sizeof(Sums))
        with cython.nogil:
            while True:
                self.guess_pile(self.seed, piles)
                piles += 1
                face_down = self.roll_out(Plan(spot, slot), self.unseen, 0, 0, 0, cython.address(result))
                if face_down == self.tree.pool.face_down or piles == self.tree.pool.face_down:
                    break
            for seat in range(SEATS):
                result.margins[seat] //= piles
                result.wins[seat] //= piles
        return result

    def play(
        self,
        lines: Sequence[tuple[int, int]],
        blocks: Sequence[int],
        depth: cython.int,
        stop: bytearray,
        seconds: cython.double,
    ) -> list[list[dict[str, list[int]]]]:
        """Simulates `depth` rows of unseen dominoes after each candidate in `lines`, which is a placement and a pick.

        `blocks` numbers the batches of simulations to run. Returns, for each batch and candidate, the sums of each
        seat's leads and chances to win. There are fewer batches if `stop` is set or the `seconds` run out.
        """
        chosen = cython.declare(Plan[MOST_LINES])
        results = cython.declare(Sums[MOST_LINES])
        if len(lines) > MOST_LINES or not self.rows_to_come:
            raise ValueError("too many lines, or nothing to sample")
        length: cython.int = len(lines)
        for index in range(length):
            chosen[index].spot, chosen[index].slot = lines[index]
        flag: cython.p_char = stop
        deadline: cython.double = perf_counter() + seconds
        found = []
        block: Bits
        for block in blocks:
            with cython.nogil:
                whole = self.play_block(chosen, length, block, min(depth, self.rows_to_come), flag, deadline, results)
            if not whole:
                break
            found.append([results[line] for line in range(length)])
        return found

    @cython.cfunc
    @cython.nogil
    def play_block(
        self,
        lines: cython.pointer[Plan],
        length: cython.int,
        block: Bits,
        depth: cython.int,
        stop: cython.p_char,
        deadline: cython.double,
        results: cython.pointer[Sums],
    ) -> cython.bint:
        """Runs batch number `block` of simulations for each candidate move in `lines`, and sums them in `results`.

        Each simulation draws `depth` rows, starting one row further into a shuffled deck than the last did, so that all
        dominoes come up about equally often. Returns False if stopped or out of time.
        """
        deck = cython.declare(cython.int[DECK])
        drawn = cython.declare(cython.int[DECK])
        rows = cython.declare(cython.int[DECK])
        size, row = self.unseen_count, self.tree.options.drawn
        rng: Bits = self.seed ^ next_random(cython.address(block))
        for index in range(size):
            deck[index] = self.unseen[index]
        pile_seed: Bits = ~rng
        memset(results, 0, length * cython.sizeof(Sums))
        for rollout in range(BLOCK):
            cut: cython.int = rollout * row % size
            if not cut:
                shuffle(cython.address(rng), deck, size)
            for index in range(depth * row):
                drawn[index] = deck[(cut + index) % size]
            for index in range(depth):
                show_row(cython.address(self.tree.options), drawn + index * row, rows + index * row)
            for index in range(1, depth):
                self.foresee(deck, cut, index)
            self.guess_pile(pile_seed, rollout)
            luck = next_random(cython.address(rng))
            if stop[0] or perf_counter() > deadline:
                return False
            for index in range(length):
                self.roll_out(lines[index], rows, depth, RIVALS_NOISE, luck, results + index)
        return True

    @cython.cfunc
    @cython.nogil
    def guess_pile(self, seed: Bits, cut: cython.int) -> cython.void:
        """Chooses the order of the face-down gems for the next simulations."""
        if self.tree.options.treasures:
            self.opening.pool = self.tree.pool
            stack_pile(cython.address(self.opening.pool), seed, cut)

    @cython.cfunc
    @cython.nogil
    def foresee(self, deck: cython.p_int, cut: cython.int, index: cython.int) -> cython.void:
        """Records which dominoes remain undrawn after row `index` of a simulation, for evaluating that row.

        The simulation draws from `deck`, starting at position `cut`. This is not called for row 0, which reuses the
        evaluations that were cached for the starting position.
        """
        rest = cython.declare(cython.int[DECK])
        tree = cython.address(self.tree)
        drawn: cython.int = (index + 1) * tree.options.drawn
        kings_each: cython.int = tree.options.kings // tree.options.players
        for place in range(drawn, self.unseen_count):
            rest[place - drawn] = deck[(cut + place) % self.unseen_count]
        for king in range(kings_each):
            set_supply(tree, (self.rows_to_come - 1 - index) * kings_each + king, rest, self.unseen_count - drawn)

    @cython.cfunc
    @cython.nogil
    def unseen_beam(self, index: cython.int) -> Beam:
        """Returns the limits on how many alternative placements to keep for row `index` of a simulation.

        Several are kept because a player sees the next row before placing, and can choose the placement that suits it.
        """
        options = cython.address(self.tree.options)
        if index == self.rows_to_come - 2 and self.unseen_count == self.rows_to_come * options.drawn:
            return Beam(6, 6, 8 * POINT)  # Once this row is seen, the last row is known too.
        if options.size == 7:
            return Beam(2 if index else 3, 2, 4 * POINT)
        return Beam(3 if index else 5, 3, 4 * POINT)

    @cython.cfunc
    @cython.nogil
    def make_room(self) -> cython.void:
        if self.tree.board_count + HEADROOM > self.tree.capacity:
            clear_tree(cython.address(self.tree))
            memset(self.bases, 0, cython.sizeof(self.bases))

    @cython.cfunc
    @cython.nogil
    def base(self, seat: cython.int, spot: cython.int, receives: cython.bint) -> cython.int:
        """Returns the search tree's cached node for the seat's kingdom once it has placed this round's dominoes.

        The seat first makes the encoded move `spot`, unless that is NOBODY. If `receives` is set, it first takes a
        giant (a piece that cancels a crown) from a rival instead.
        """
        tree = cython.address(self.tree)
        key: cython.int = seat + SEATS * receives if spot == NOBODY else 2 * SEATS + spot
        if not self.bases[key]:
            node = add_root(tree, seat, self.boards + seat)
            if receives:
                node = with_giant(tree, node)
            elif spot != NOBODY and self.due:
                make_step_move(board_of(tree, node), self.due, spot)
            elif spot != NOBODY:
                lay_marked(board_of(tree, node), self.in_hand, spot)
            if board_of(tree, node).due:
                settle(tree, node)
            beam = known_beam() if self.has_row else Beam(WIDEST, WIDEST, INFINITE)
            for index in range(2 * seat, 2 * seat + 2):
                if self.waiting[index]:
                    node = play_domino(tree, node, self.waiting[index], beam)
            self.bases[key] = node
        return self.bases[key]

    @cython.cfunc
    @cython.nogil
    def after_line(self, line: Plan) -> Draft:
        """Returns the state from which a simulation starts after `line`, a candidate move and the pick that follows it.

        In that state every seat has placed this round's dominoes, and the rest of the row on offer has yet to be
        picked.
        """
        tree = cython.address(self.tree)
        self.make_room()
        draft: Draft = self.opening
        receiver: cython.int = line.spot >> 6 if self.due == FOOTPRINTS else NOBODY
        for seat in range(tree.options.players):
            draft.nodes[seat] = self.base(seat, line.spot if seat == self.mover else NOBODY, seat == receiver)
        if tree.options.giants:
            deliver_giants(tree, draft.nodes, draft.delivered)
        if tree.options.treasures:
            pool = cython.address(draft.pool)
            if self.due == GEM:
                take_from_offer(pool, line.spot >> 8)
            refill(pool)
            deliver_gems(tree, draft.nodes, pool, self.order, self.order_length)
        if line.slot != NOBODY:
            draft.slots[self.mover] |= 1 << line.slot
            draft.turn += 1
        return draft

    @cython.cfunc
    @cython.nogil
    def roll_out(
        self,
        line: Plan,
        rows: cython.p_int,
        depth: cython.int,
        noise: cython.int,
        luck: Bits,
        result: cython.pointer[Sums],
    ) -> cython.int:
        """Simulates play after the move and pick `line`, and adds each seat's lead and chance to win to `result`.

        It plays the rest of the row on offer, and then `depth` rows of dominoes from `rows`. Simulated players misjudge
        a pick by up to `noise`, and `luck` seeds those errors. Returns the number of gems that stay face down.
        """
        tree = cython.address(self.tree)
        draft: Draft = self.after_line(line)
        if self.has_row and not is_over(tree, draft.nodes):
            play_draft(tree, cython.address(draft), known_beam(), noise, luck)
        for index in range(depth):
            if is_over(tree, draft.nodes):
                break
            next_draft(tree, cython.address(draft), rows + index * tree.options.drawn)
            play_draft(tree, cython.address(draft), self.unseen_beam(index), noise, luck + index + 1)
        unseen: TerrainCounts = self.all_unseen
        for index in range(depth * tree.options.drawn):
            tally_domino(cython.address(unseen), rows[index], -1)
        self.add_result(cython.address(draft), cython.address(unseen), result)
        return draft.pool.face_down

    @cython.cfunc
    @cython.nogil
    def add_result(
        self, draft: cython.pointer[Draft], unseen: cython.pointer[TerrainCounts], result: cython.pointer[Sums]
    ) -> cython.void:
        tree, players = cython.address(self.tree), self.tree.options.players
        totals = cython.declare(cython.int[SEATS])
        appraise(tree, draft, unseen, totals)
        for seat in range(players):
            totals[seat] += self.tree.head_starts[seat]
        over = is_over(tree, draft.nodes)
        spread = self.spreads[tree.options.turns - board_of(tree, draft.nodes[0]).turns]
        for seat in range(players):
            rival: cython.int = totals[(seat + 1) % players]
            for step in range(2, players):
                other = totals[(seat + step) % players]
                rival = max(rival, other) if over else likely_best(rival, other, spread)
            result.margins[seat] += totals[seat] - rival
            if not over:
                result.wins[seat] += chance_ahead(totals[seat] - rival, spread)
            elif totals[seat] > rival:
                result.wins[seat] += CERTAIN
            elif totals[seat] == rival:
                result.wins[seat] += self.share_of_tie(draft, totals, seat)

    @cython.cfunc
    @cython.nogil
    def share_of_tie(self, draft: cython.pointer[Draft], totals: cython.p_int, seat: cython.int) -> cython.int:
        tree = cython.address(self.tree)
        own = tie_break(board_of(tree, draft.nodes[seat]))
        sharers: cython.int = 0
        for other in range(tree.options.players):
            if totals[other] == totals[seat]:
                theirs = tie_break(board_of(tree, draft.nodes[other]))
                if theirs > own:
                    return 0
                sharers += theirs == own
        return CERTAIN // sharers
