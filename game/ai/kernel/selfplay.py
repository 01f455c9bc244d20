"""Self-play, and the two sparse sums that training needs. Only `build_scripts/train_value.py` uses these."""

from typing import Any, Final

import cython
from cython.cimports.intrinsics import Bits, lowest

from game.ai.kernel.bits import below, next_random, shuffle
from game.ai.kernel.board import SPOTS, Board, clear_board, lay, list_spots
from game.ai.kernel.dominoes import DECK, ROW, SEATS, TERRAINS, read_options, show_row
from game.ai.kernel.draft import INFINITE, Draft, is_over, next_draft, play_draft, standings, taken
from game.ai.kernel.features import FEATURES, MOST_ACTIVE, ActiveFeatures, find_features
from game.ai.kernel.survey import OpenRegions, Survey, take_survey
from game.ai.kernel.tree import (
    Beam,
    Tree,
    add_root,
    alloc_tree,
    board_of,
    clear_tree,
    evaluate_placement,
    free_tree,
    is_finished,
)
from game.ai.kernel.value import (
    CONTEXT,
    MOST_TURNS,
    POINT,
    UNITS,
    describe_context,
    tally_board,
    tally_dominoes,
)
from game.rules import Rules

TD_LAMBDA: Final = 150  # The lambda of TD(lambda), in 256ths.
PICK_NOISE: Final = 3 * POINT
EXPLORE_ONE_IN: Final = 12  # So often, a placement is not the best, so that poor kingdoms are learnt too.

# A sample is one row of 16-bit numbers. Points count in 32nds there.
SAMPLE_FEATURES: Final = 0  # Ended by FEATURES.
SAMPLE_CONTEXT: Final = SAMPLE_FEATURES + MOST_ACTIVE + 1
SAMPLE_SLOTS: Final = SAMPLE_CONTEXT + CONTEXT
SAMPLE_TARGET: Final = SAMPLE_SLOTS + ROW
SAMPLE: Final = SAMPLE_TARGET + 1
SAMPLE_LAYOUT = {"context": SAMPLE_CONTEXT, "slots": SAMPLE_SLOTS, "target": SAMPLE_TARGET, "length": SAMPLE}

Step: Any = cython.struct(
    sample=cython.p_short,
    points=cython.int,
    best=cython.int,  # The value that best play would have reached at this step.
    explored=cython.bint,
)

Trajectory: Any = cython.struct(steps=Step[MOST_TURNS + 1], length=cython.int)


@cython.cfunc
@cython.nogil
def write_sample(
    tree: cython.pointer[Tree],
    seat: cython.int,
    board: cython.pointer[Board],
    slots: cython.int,
    sample: cython.p_short,
) -> cython.int:
    """Writes all but the target, and returns the points on the board."""
    survey = cython.declare(Survey)
    features = cython.declare(ActiveFeatures)
    by_terrain = cython.declare(cython.pointer[OpenRegions][TERRAINS])
    options = cython.address(tree.options)
    take_survey(board, cython.address(survey))
    for terrain in range(TERRAINS):
        by_terrain[terrain] = survey.by_terrain + terrain
    find_features(board, by_terrain, options, cython.address(features))
    for index in range(MOST_ACTIVE + 1):
        sample[SAMPLE_FEATURES + index] = features.rows[index] if index < features.length else FEATURES
    left: cython.int = options.turns - board.turns
    describe_context(options, cython.address(tree.unseen), tree.held, seat, left, sample + SAMPLE_CONTEXT)
    for slot in range(ROW):
        sample[SAMPLE_SLOTS + slot] = slots >> slot & 1
    return survey.points


@cython.cfunc
@cython.nogil
def explore(
    tree: cython.pointer[Tree],
    seat: cython.int,
    board: cython.pointer[Board],
    number: cython.int,
    rng: cython.pointer[Bits],
) -> cython.void:
    """Lays a domino by a noisy value."""
    spots = cython.declare(cython.int[SPOTS])
    survey = cython.declare(Survey)
    take_survey(board, cython.address(survey))
    noise: cython.int = 3 * POINT << below(rng, 4)
    best: cython.int = -INFINITE
    chosen: cython.int = 0
    for index in range(list_spots(board, number, spots)):
        value = evaluate_placement(tree, seat, board, cython.address(survey), number, spots[index]) + below(rng, noise)
        if value > best:
            best, chosen = value, spots[index]
    lay(board, number, chosen)


@cython.cfunc
@cython.nogil
def set_targets(trajectory: cython.pointer[Trajectory], final: cython.int) -> cython.void:
    """Works the targets out from the end. What follows an exploring move says nothing of the steps before it."""
    target: cython.int = final
    for index in range(trajectory.length - 1, -1, -1):
        step = trajectory.steps + index
        step.sample[SAMPLE_TARGET] = (target - POINT * step.points) >> 3
        target = step.best if step.explored else step.best + (TD_LAMBDA * (target - step.best) >> 8)


@cython.cclass
class SelfPlay:
    """Plays games against itself, and writes a sample for each kingdom that it passes through."""

    tree: Tree
    weights: bytes
    rng: Bits
    boards = cython.declare(Board[SEATS])
    trajectories = cython.declare(Trajectory[SEATS])
    samples: cython.p_short
    written: cython.int

    def __init__(self, rules: Rules, weights: bytes, seed: Bits) -> None:
        read_options(rules, cython.address(self.tree.options))
        alloc_tree(cython.address(self.tree), weights, 256)
        self.weights, self.rng = weights, seed

    def __dealloc__(self) -> None:
        free_tree(cython.address(self.tree))

    def fill(self, samples: cython.short[:, ::1]) -> tuple[int, float]:
        """Plays as many games as surely fit. Returns the number of samples, and the mean score."""
        options = cython.address(self.tree.options)
        if samples.shape[1] != SAMPLE:
            raise ValueError(f"a sample has {SAMPLE} numbers")
        self.samples, self.written = cython.address(samples[0, 0]), 0
        total: cython.longlong = 0
        kingdoms: cython.int = 0
        with cython.nogil:
            while self.written + options.players * options.turns <= samples.shape[0]:
                total += self.play_game()
                kingdoms += options.players
        return self.written, float(total) / POINT / max(kingdoms, 1)

    @cython.cfunc
    @cython.nogil
    def play_game(self) -> cython.int:
        tree, rng = cython.address(self.tree), cython.address(self.rng)
        options = cython.address(tree.options)
        deck = cython.declare(cython.int[DECK])
        row = cython.declare(cython.int[ROW])
        totals = cython.declare(cython.int[SEATS])
        draft = cython.declare(Draft)
        for index in range(DECK):
            deck[index] = index + 1
        shuffle(rng, deck, DECK)
        for seat in range(options.players):
            clear_board(self.boards + seat, options.size)
            self.trajectories[seat].length = 0
            draft.slots[seat] = 1 << seat | (8 >> seat if options.players == 2 else 0)
        drawn: cython.int = 0
        while not drawn or not is_over(tree, draft.nodes):
            show_row(deck + drawn, options.row, row)
            drawn += options.row
            clear_tree(tree)
            tally_dominoes(cython.address(tree.unseen), deck + drawn, DECK - drawn)
            next_draft(tree, cython.address(draft), row)
            self.play_round(cython.address(draft))
        standings(tree, draft.nodes, draft.slots, totals)
        total: cython.int = 0
        for seat in range(options.players):
            set_targets(self.trajectories + seat, totals[seat])
            total += totals[seat]
        return total

    @cython.cfunc
    @cython.nogil
    def play_round(self, draft: cython.pointer[Draft]) -> cython.void:
        tree = cython.address(self.tree)
        beam = Beam(2, 2 if tree.options.players == 2 else 1, POINT)
        totals = cython.declare(cython.int[SEATS])
        for seat in range(tree.options.players):
            tally_board(tree.held + seat, self.boards + seat)
            draft.nodes[seat] = add_root(tree, seat, self.boards + seat)
        before: Draft = draft[0]
        play_draft(
            tree,
            draft,
            beam,
            False,
            PICK_NOISE * (below(cython.address(self.rng), 2)),
            next_random(cython.address(self.rng)),
        )
        standings(tree, draft.nodes, draft.slots, totals)
        for seat in range(tree.options.players):
            slots = draft.slots[seat]
            last_but_one = taken(tree, cython.address(before), seat, slots & -slots if slots & slots - 1 else 0, beam)
            if slots & slots - 1 and not is_finished(tree, board_of(tree, last_but_one)):
                self.add_step(seat, board_of(tree, last_but_one), slots, totals[seat], False)
            if is_over(tree, draft.nodes):
                continue
            self.boards[seat] = board_of(tree, draft.nodes[seat])[0]
            explored: cython.bint = False
            if not below(cython.address(self.rng), EXPLORE_ONE_IN):
                other: Board = board_of(tree, last_but_one)[0]
                number = draft.row[lowest(slots & slots - 1 or slots)]
                explore(tree, seat, cython.address(other), number, cython.address(self.rng))
                explored = not is_finished(tree, cython.address(other))
                if explored:
                    self.boards[seat] = other
            self.add_step(seat, self.boards + seat, slots, totals[seat], explored)

    @cython.cfunc
    @cython.nogil
    def add_step(
        self, seat: cython.int, board: cython.pointer[Board], slots: cython.int, best: cython.int, explored: cython.bint
    ) -> cython.void:
        step = self.trajectories[seat].steps + self.trajectories[seat].length
        step.sample, step.best, step.explored = self.samples + SAMPLE * self.written, best, explored
        step.points = write_sample(cython.address(self.tree), seat, board, slots, step.sample)
        self.trajectories[seat].length += 1
        self.written += 1


def sum_rows(samples: cython.short[:, ::1], rows: cython.float[:, ::1], sums: cython.float[:, ::1]) -> None:
    """Adds to each sample's sum the rows that its features select."""
    for index in range(samples.shape[0]):
        feature: cython.p_short = cython.address(samples[index, SAMPLE_FEATURES])
        while feature[0] != FEATURES:
            add_floats(cython.address(rows[feature[0], 0]), cython.address(sums[index, 0]))
            feature += 1


def spread_errors(samples: cython.short[:, ::1], errors: cython.float[:, ::1], rows: cython.float[:, ::1]) -> None:
    """Adds each sample's errors to the rows that its features select."""
    for index in range(samples.shape[0]):
        feature: cython.p_short = cython.address(samples[index, SAMPLE_FEATURES])
        while feature[0] != FEATURES:
            add_floats(cython.address(errors[index, 0]), cython.address(rows[feature[0], 0]))
            feature += 1


@cython.cfunc
@cython.inline
@cython.nogil
def add_floats(source: cython.p_float, total: cython.p_float) -> cython.void:
    for unit in range(UNITS):
        total[unit] += source[unit]
