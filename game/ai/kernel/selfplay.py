"""Generates the neural network's training samples by playing the AI against itself, and has two helpers for training.

Only `build_scripts/train_value.py` uses these. Samples come in *families*: kingdoms that differ by one move, each
played on with the same dominoes. A family shares the luck of the draw, so its differences teach far more than as many
unrelated kingdoms would.
"""

from typing import Any, Final

import cython
from cython.cimports.intrinsics import Bits, count, lowest

from game.ai.kernel.bitboards import below, next_random, shuffle
from game.ai.kernel.board import Board, clear_board, random_spot
from game.ai.kernel.dominoes import DECK, ROW, SEATS, fill_deck, read_options, show_row
from game.ai.kernel.giants.search import settle_board, would_send
from game.ai.kernel.learned_value import CONTEXT, POINT, UNITS, TerrainCounts, describe_context, tally_board
from game.ai.kernel.pick_policy import (
    INFINITE,
    Draft,
    appraise,
    is_over,
    next_draft,
    open_chests,
    pick_and_place,
    taken,
    tally_draft,
)
from game.ai.kernel.placement_cache import (
    Beam,
    Tree,
    Way,
    add_root,
    alloc_tree,
    board_of,
    clear_tree,
    describe_board,
    free_tree,
    is_finished,
    lay_marked,
    rank_ways,
    set_supply,
)
from game.ai.kernel.treasures.moves import set_gem
from game.ai.kernel.treasures.pool import GemPool, read_pool, refill, stack_pile, take_from_offer
from game.ai.kernel.value_features import FEATURES, MOST_ACTIVE, ActiveFeatures
from game.rules import Position, Rules

FAMILY: Final = 4
PLAUSIBLE: Final = 12  # A family is drawn from this many of the best placements.
PICK_NOISE: Final = 2 * POINT
EXPLORE_ONE_IN: Final = 12  # One time in this many, play goes on from a worse kingdom, so those are learnt too.
GIFTS_ONE_IN: Final = 3

# A sample is one row of 16-bit numbers. Points count in 32nds there.
SAMPLE_FEATURES: Final = 0  # Ended by FEATURES.
SAMPLE_CONTEXT: Final = SAMPLE_FEATURES + MOST_ACTIVE + 1
SAMPLE_SLOTS: Final = SAMPLE_CONTEXT + CONTEXT
SAMPLE_TARGET: Final = SAMPLE_SLOTS + ROW
SAMPLE: Final = SAMPLE_TARGET + 1
SAMPLE_LAYOUT = {
    "context": SAMPLE_CONTEXT,
    "slots": SAMPLE_SLOTS,
    "target": SAMPLE_TARGET,
    "length": SAMPLE,
    "family": FAMILY,
}


Outlook: Any = cython.struct(score=cython.int, rival=cython.int)  # The rival's score counts with two players.


@cython.cclass
class SelfPlay:
    """Generates training data: plays the AI against itself, and writes a few samples for each domino placed."""

    tree: Tree
    weights: bytes
    rng: Bits
    beam: Beam
    box: GemPool
    kings_each: cython.int
    rows = cython.declare(cython.int[DECK])  # The deck, with each row in order.
    families = cython.declare(Board[SEATS * FAMILY])  # The first of each seat's is the one in play.
    samples: cython.p_short
    written: cython.int

    def __init__(self, rules: Rules, weights: bytes, seed: Bits) -> None:
        read_options(rules, cython.address(self.tree.options))
        alloc_tree(cython.address(self.tree), weights, 1 << 15)
        read_pool(Position.start(rules, ()).supply, cython.address(self.box))
        self.weights, self.rng, self.kings_each = weights, seed, rules.kings_each
        self.beam = Beam(2, 2, 2 * POINT) if self.kings_each == 2 else Beam(3, 3, 3 * POINT)

    def __dealloc__(self) -> None:
        free_tree(cython.address(self.tree))

    def fill(self, samples: cython.short[:, ::1]) -> int:
        """Plays games and writes their training samples to the array `samples`, and returns how many it wrote.

        It stops when another game's samples might not fit.
        """
        options = cython.address(self.tree.options)
        if samples.shape[1] != SAMPLE:
            raise ValueError(f"a sample has {SAMPLE} numbers")
        self.samples, self.written = cython.address(samples[0, 0]), 0
        with cython.nogil:
            while self.written + FAMILY * (options.players * options.turns + self.box.face_down) <= samples.shape[0]:
                self.play_game()
        return self.written

    @cython.cfunc
    @cython.nogil
    def deal(self) -> cython.void:
        tree = cython.address(self.tree)
        deck = cython.declare(cython.int[DECK])
        fill_deck(cython.address(tree.options), deck)
        shuffle(cython.address(self.rng), deck, tree.options.dominoes)
        for turn in range(tree.options.turns):
            first: cython.int = turn // self.kings_each * tree.options.drawn
            show_row(cython.address(tree.options), deck + first, self.rows + first)
            drawn: cython.int = first + tree.options.drawn
            set_supply(tree, tree.options.turns - 1 - turn, deck + drawn, tree.options.dominoes - drawn)

    @cython.cfunc
    @cython.nogil
    def play_game(self) -> cython.void:
        tree = cython.address(self.tree)
        draft = cython.declare(Draft)
        self.deal()
        for seat in range(tree.options.players):
            clear_board(self.families + FAMILY * seat, tree.options.size)
            self.families[FAMILY * seat].digs = tree.options.treasures
            draft.slots[seat] = 1 << seat | (8 >> seat if self.kings_each == 2 else 0)
        draft.pool = self.box
        if tree.options.treasures:
            self.deal_gems(cython.address(draft.pool))
        while self.play_round(cython.address(draft)):
            pass

    @cython.cfunc
    @cython.nogil
    def deal_gems(self, pool: cython.pointer[GemPool]) -> cython.void:
        """Shuffles the pile. Few games of 5 by 5 come near five gems, so in some the players begin with a few."""
        rng = cython.address(self.rng)
        stack_pile(pool, next_random(rng), 0)
        refill(pool)
        if self.tree.options.size == 5 and not below(rng, GIFTS_ONE_IN):
            for seat in range(self.tree.options.players):
                for _ in range(below(rng, 4 if self.tree.options.players < 4 else 3)):
                    self.families[FAMILY * seat].gem_kinds |= 1 << pool.offer[0]
                    take_from_offer(pool, pool.offer[0])
                    refill(pool)

    @cython.cfunc
    @cython.nogil
    def outlook(self, draft: cython.pointer[Draft], seat: cython.int) -> Outlook:
        tree = cython.address(self.tree)
        totals = cython.declare(cython.int[SEATS])
        open_chests(tree, draft)
        appraise(tree, draft, tree.supply + tree.options.turns - board_of(tree, draft.nodes[seat]).turns, totals)
        return Outlook(totals[seat], totals[1 - seat] if tree.options.players == 2 else 0)

    @cython.cfunc
    @cython.nogil
    def play_round(self, draft: cython.pointer[Draft]) -> cython.bint:
        """Plays one round, writes its training samples, and returns whether the game goes on."""
        tree, luck = cython.address(self.tree), next_random(cython.address(self.rng))
        clear_tree(tree)
        tree.pool = draft.pool
        for seat in range(tree.options.players):
            tally_board(tree.held + seat, self.families + FAMILY * seat)
            draft.nodes[seat], draft.delivered[seat] = add_root(tree, seat, self.families + FAMILY * seat), 0
        for seat in range(tree.options.players if self.families[0].turns else 0):
            self.judge_family(draft, seat, self.families + FAMILY * seat, luck)
        if tree.options.treasures and not self.set_gems(draft, luck):
            return False
        before: Draft = draft[0]
        self.play_row(draft, luck)
        for seat in range(tree.options.players if self.kings_each == 2 else 0):
            self.judge_first_of_two(cython.address(before), draft, seat)
        if is_over(tree, draft.nodes):
            return False
        for seat in range(tree.options.players):
            before.row = draft.row
            slots, family = draft.slots[seat], self.families + FAMILY * seat
            last: cython.int = slots & slots - 1 or slots
            node = taken(tree, cython.address(before), seat, slots ^ last, self.beam)
            self.breed(node, draft.row[lowest(last)], draft.row, family)
            family[0] = board_of(tree, draft.nodes[seat])[0]
            if not below(cython.address(self.rng), EXPLORE_ONE_IN):
                family[0], family[2] = family[2], family[0]
        return True

    @cython.cfunc
    @cython.nogil
    def set_gems(self, draft: cython.pointer[Draft], luck: Bits) -> cython.bint:
        """Opens the last row's chests, writes samples for each gem's four turns, and returns whether play goes on."""
        tree, shut = cython.address(self.tree), cython.declare(Draft)
        family = cython.declare(Board[FAMILY])
        shut = draft[0]
        open_chests(tree, draft)
        if is_over(tree, draft.nodes):
            return False
        for seat in range(tree.options.players):
            before = board_of(tree, shut.nodes[seat])
            new_kind: cython.int = board_of(tree, draft.nodes[seat]).gem_kinds & ~before.gem_kinds
            if new_kind and count(before.chests) == 1:
                for turns in range(FAMILY):
                    family[turns] = before[0]
                    set_gem(family + turns, lowest(before.chests) + 64 * turns + 256 * lowest(new_kind))
                self.judge_family(draft, seat, family, luck)
        return True

    @cython.cfunc
    @cython.nogil
    def play_row(self, draft: cython.pointer[Draft], luck: Bits) -> cython.void:
        """Plays the next row, and leaves its chests shut."""
        tree = cython.address(self.tree)
        rounds: cython.int = board_of(tree, draft.nodes[0]).turns // self.kings_each
        next_draft(tree, draft, self.rows + rounds * tree.options.drawn)
        pick_and_place(tree, draft, self.beam, PICK_NOISE, luck + rounds)

    @cython.cfunc
    @cython.nogil
    def breed(
        self, node: cython.int, number: cython.int, row: cython.p_int, family: cython.pointer[Board]
    ) -> cython.void:
        """Fills `family` with four variations of the kingdom at search tree `node`, to use as training samples.

        Each has one more domino: the best placement of domino `number`, a nearly best one, a plausible one, and either
        a random one or the best placement of a random domino from `row`.
        """
        tree, rng = cython.address(self.tree), cython.address(self.rng)
        ways = cython.declare(Way[PLAUSIBLE])
        length = rank_ways(tree, tree.nodes + node, number, Beam(1, PLAUSIBLE, INFINITE), ways)
        for member in range(FAMILY):
            family[member] = board_of(tree, node)[0]
            spot = ways[
                min(1 + below(rng, max(1, min(length - 1, 3 * member * member))), length - 1) if member else 0
            ].spot
            if member == FAMILY - 1 and below(rng, 4):
                number = row[below(rng, tree.options.row)]
                rank_ways(tree, tree.nodes + node, number, Beam(1, 1, 0), ways)
                spot = ways[0].spot
            elif member == FAMILY - 1:
                spot = random_spot(family + member, number, rng)
            lay_marked(family + member, number, spot)
            if family[member].due:
                seat = tree.nodes[node].seat
                settle_board(tree, seat, family + member, would_send(tree, seat, family + member))
            if member and is_finished(tree, family + member):
                family[member] = family[0]

    @cython.cfunc
    @cython.nogil
    def judge_family(
        self, draft: cython.pointer[Draft], seat: cython.int, family: cython.pointer[Board], luck: Bits
    ) -> cython.void:
        """Writes a training sample for each of four variations of the seat's kingdom, which differ in their last move.

        Each is valued by playing on from the game state `draft` for two more dominoes, with the same random seed
        `luck`. The search compares kingdoms both before and after their chests are opened, so half of the families are
        written each way.
        """
        tree = cython.address(self.tree)
        outlooks = cython.declare(Outlook[FAMILY])
        shut = cython.declare(Draft[FAMILY])
        opened = cython.declare(Draft[FAMILY])
        writes_opened: cython.bint = luck >> seat & 1
        for member in range(FAMILY):
            shut[member] = draft[0]
            shut[member].nodes[seat] = add_root(tree, seat, family + member)
            trial: Draft = shut[member]
            open_chests(tree, cython.address(trial))
            opened[member] = trial
            writes_opened &= not is_over(tree, trial.nodes)
            for _ in range(2 // self.kings_each):
                if not is_over(tree, trial.nodes):
                    self.play_row(cython.address(trial), luck)
                    open_chests(tree, cython.address(trial))
            outlooks[member] = self.outlook(cython.address(trial), seat)
        if writes_opened:
            self.write_family(opened, seat, outlooks)
        else:
            self.write_family(shut, seat, outlooks)

    @cython.cfunc
    @cython.nogil
    def judge_first_of_two(
        self, before: cython.pointer[Draft], after: cython.pointer[Draft], seat: cython.int
    ) -> cython.void:
        """Writes training samples for the first of the two dominoes that a seat picked from a row in a two-player game.

        Each variation of that placement is valued by the expected score once the second domino is placed. `before` and
        `after` are the game states on either side of that row's picks.
        """
        tree, slots = cython.address(self.tree), after.slots[seat]
        family = cython.declare(Board[FAMILY])
        self.breed(before.nodes[seat], after.row[lowest(slots)], after.row, family)
        if is_finished(tree, family):
            return
        outlooks = cython.declare(Outlook[FAMILY])
        drafts = cython.declare(Draft[FAMILY])
        for member in range(FAMILY):
            drafts[member] = after[0]
            drafts[member].nodes[seat] = add_root(tree, seat, family + member)
            trial: Draft = drafts[member]
            trial.nodes[seat] = taken(tree, cython.address(trial), seat, slots & slots - 1, Beam(1, 1, 0))
            outlooks[member] = self.outlook(cython.address(trial), seat)
        self.write_family(drafts, seat, outlooks)

    @cython.cfunc
    @cython.nogil
    def write_family(
        self,
        drafts: cython.pointer[Draft],
        seat: cython.int,
        outlooks: cython.pointer[Outlook],
    ) -> cython.void:
        """Writes a training sample for each variation of the seat's kingdom, from its game state in `drafts`.

        Its target is the points that the variation goes on to gain. `outlooks` holds each variation's expected final
        score, and the rival's. With two players, a variation is also credited with how far it holds the rival's score
        below the average for all the variations.
        """
        tree, options = cython.address(self.tree), cython.address(self.tree.options)
        features = cython.declare(ActiveFeatures)
        held = cython.declare(TerrainCounts[SEATS])
        left: cython.int = options.turns - board_of(tree, drafts.nodes[seat]).turns
        usual: cython.int = 0
        for member in range(FAMILY):
            usual += outlooks[member].rival // FAMILY
        for member in range(FAMILY):
            sample = self.samples + SAMPLE * self.written
            draft, pool = drafts + member, cython.address(drafts[member].pool)
            tally_draft(tree, draft, held)
            points = describe_board(options, pool, board_of(tree, draft.nodes[seat]), cython.address(features))
            for index in range(MOST_ACTIVE + 1):
                sample[SAMPLE_FEATURES + index] = features.rows[index] if index < features.length else FEATURES
            describe_context(options, tree.supply + left, held, pool, seat, left, sample + SAMPLE_CONTEXT)
            for slot in range(ROW):
                sample[SAMPLE_SLOTS + slot] = draft.slots[seat] >> slot & 1
            sample[SAMPLE_TARGET] = (outlooks[member].score + usual - outlooks[member].rival - POINT * points) >> 3
            self.written += 1


def sum_rows(samples: cython.short[:, ::1], rows: cython.float[:, ::1], sums: cython.float[:, ::1]) -> None:
    """Runs the neural network's first layer forwards, for a batch of training `samples`.

    `rows` has one row of weights for each input feature. Those of a sample's features are added to its row of `sums`.
    """
    for index in range(samples.shape[0]):
        feature: cython.p_short = cython.address(samples[index, SAMPLE_FEATURES])
        while feature[0] != FEATURES:
            add_floats(cython.address(rows[feature[0], 0]), cython.address(sums[index, 0]))
            feature += 1


def spread_errors(samples: cython.short[:, ::1], errors: cython.float[:, ::1], rows: cython.float[:, ::1]) -> None:
    """Computes the gradients of the neural network's first layer, for a batch of training `samples`.

    `rows` has one row of gradients for each input feature. A sample's `errors` are added to the rows of its features.
    """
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
