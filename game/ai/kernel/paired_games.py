"""Plays the game out after each of two moves, over the same deck, to see where the final scores differ.

Two independent games soon have little in common, and chance hides a small difference. So one game may *lead*, and the
other copies its picks. The two moves take turns to lead, which favours neither.
"""

from typing import Any, Final

import cython
from cython.cimports.intrinsics import Bits, count

from game.ai.kernel.bitboards import first_patch, next_random, shuffle
from game.ai.kernel.board import Board, region_points, scoring_crowns
from game.ai.kernel.bonuses import bonus_points
from game.ai.kernel.dominoes import DECK, NOBODY, SEATS, TERRAINS, Options, read_options, show_row
from game.ai.kernel.gem_search import outright_winner
from game.ai.kernel.learned_value import MOST_TURNS, POINT
from game.ai.kernel.pick_policy import Draft, is_over, next_draft, play_draft
from game.ai.kernel.placement_cache import Beam, board_of
from game.ai.kernel.rollouts import RIVALS_NOISE, Plan, Rollouts, known_beam
from game.rules import Position

MOST_GOALS: Final = 4  # Two bonuses and two quests.

# The mover's points by terrain and by goal, and its discards; each seat's total, and its slots of the open row.
Tally: Any = cython.struct(
    terrains=cython.int[TERRAINS],
    goals=cython.int[MOST_GOALS],
    discards=cython.int,
    totals=cython.int[SEATS],
    slots=cython.int[SEATS],
)
Picks: Any = cython.struct(rows=cython.int, slots=cython.int[(MOST_TURNS + 1) * SEATS])  # From the open row on.


@cython.cfunc
@cython.nogil
def terrain_points(board: cython.pointer[Board], terrain: cython.int) -> cython.int:
    points: cython.int = 0
    rest: Bits = board.land[terrain]
    while rest:
        region = first_patch(rest, rest)
        points += count(region) * scoring_crowns(board, region)
        rest &= ~region
    return points


@cython.cclass
class PairedGames(Rollouts):
    """Plays pairs of games from one position to the end, each pair with two different first moves and one deck."""

    goal_count: cython.int
    goals = cython.declare(Options[MOST_GOALS])  # For each bonus or quest, the rules in which it alone scores.

    def __init__(self, position: Position, weights: bytes, seed: Bits) -> None:
        Rollouts.__init__(self, position, weights, seed)
        self.goal_count = len(position.rules.tiles)
        for index in range(self.goal_count):
            read_options(position.rules.with_quests([position.rules.tiles[index]]), self.goals + index)

    def play_pair(self, lines: list[tuple[int, int]], number: Bits, is_free: cython.bint) -> list[dict[str, Any]]:
        """Plays the game to its end after each of two alternatives, and returns the two score breakdowns.

        Each of `lines` is an encoded placement and the pick after it. `number` selects the shuffled deck that both
        games use. One game copies the other's picks, so that chance matters less, unless `is_free` is set.
        """
        plans = cython.declare(Plan[2])
        tallies = cython.declare(Tally[2])
        deck = cython.declare(cython.int[DECK])
        picks = cython.declare(Picks)
        for index in range(2):
            plans[index].spot, plans[index].slot = lines[index]
        leader: cython.int = number & 1
        rng: Bits = self.seed ^ next_random(cython.address(number))
        with cython.nogil:
            for index in range(self.unseen_count):
                deck[index] = self.unseen[index]
            if self.rows_to_come:
                shuffle(cython.address(rng), deck, self.unseen_count)
            for index in range(1, self.rows_to_come):
                self.foresee(deck, 0, index)
            self.guess_pile(~rng, 0)
            picks.rows = 0
            self.play_out(plans[leader], deck, rng, cython.address(picks), tallies + leader)
            if is_free:
                picks.rows = 0
            self.play_out(plans[1 - leader], deck, rng, cython.address(picks), tallies + 1 - leader)
        return [tallies[0], tallies[1]]

    @cython.cfunc
    @cython.nogil
    def play_out(
        self,
        line: Plan,
        deck: cython.p_int,
        luck: Bits,
        picks: cython.pointer[Picks],
        tally: cython.pointer[Tally],
    ) -> cython.void:
        """Simulates one game to the end with `deck`, and writes its score breakdown to `tally`.

        It starts with `line`, a placement and a pick, and `luck` seeds its random choices. It repeats any picks that an
        earlier game left in `picks`, and records its own there.
        """
        tree, row = cython.address(self.tree), cython.declare(cython.int[SEATS])
        draft: Draft = self.after_line(line)
        led: cython.int = picks.rows
        tally.slots = draft.slots
        for index in range(self.has_row + self.rows_to_come):
            if is_over(tree, draft.nodes):
                break
            if index:
                show_row(cython.address(tree.options), deck + (index - 1) * tree.options.drawn, row)
                next_draft(tree, cython.address(draft), row)
            if index < led:
                draft.turn = tree.options.kings
                for seat in range(SEATS):
                    draft.slots[seat] = picks.slots[index * SEATS + seat]
            beam = Beam(2, 2, 3 * POINT) if index else known_beam()
            play_draft(tree, cython.address(draft), beam, RIVALS_NOISE if index else 0, luck + index)
            for seat in range(SEATS):
                picks.slots[index * SEATS + seat] = draft.slots[seat]
            picks.rows = index + 1
            if not index:
                tally.slots = draft.slots
        self.count_up(cython.address(draft), tally)

    @cython.cfunc
    @cython.nogil
    def count_up(self, draft: cython.pointer[Draft], tally: cython.pointer[Tally]) -> cython.void:
        tree = cython.address(self.tree)
        own = board_of(tree, draft.nodes[self.mover])
        tally.discards = own.discards
        for terrain in range(TERRAINS):
            tally.terrains[terrain] = terrain_points(own, terrain)
        for goal in range(MOST_GOALS):
            tally.goals[goal] = bonus_points(own, self.goals + goal) if goal < self.goal_count else 0
        for seat in range(SEATS):
            tally.totals[seat] = 0
        for seat in range(tree.options.players):
            board = board_of(tree, draft.nodes[seat])
            points: cython.int = region_points(board) + bonus_points(board, cython.address(tree.options))
            tally.totals[seat] = points + tree.head_starts[seat] // POINT
        winner = outright_winner(tree, draft.nodes)
        for seat in range(tree.options.players):
            if winner != NOBODY and seat != winner:
                tally.totals[winner] = max(tally.totals[winner], tally.totals[seat] + 1)
