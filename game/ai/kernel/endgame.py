"""Searches an endgame in which no domino is hidden, all the way to the last move.

With two players the result is exact, by alpha-beta search. With more, each player is assumed to maximise their own
lead. A placement never affects another kingdom, so it needs to be searched only if a rival picks between it and its
owner's last pick. Any other is put off to the end, where each kingdom's best score is found separately and cached.

A *merit* is a final score times TIE_BREAKS, plus a smaller number that ranks equal scores.
"""

from typing import Any, Final

import cython
from cython.cimports.cpython.time import perf_counter
from cython.cimports.intrinsics import Bits
from cython.cimports.libc.stdlib import calloc, free

from game.ai.kernel.best_finish import TIE_BREAKS, best_finish, with_domino
from game.ai.kernel.board import DISCARD, SPOTS, lay, list_spots, read_board
from game.ai.kernel.dominoes import DECK, NOBODY, PACKED, ROW, SEATS, read_options
from game.ai.kernel.learned_value import MOST_TURNS, tally_board
from game.ai.kernel.memo_table import Entry, Memo, entry_for, key_of
from game.ai.kernel.pick_policy import INFINITE, TWO_PAIRS
from game.ai.kernel.placement_cache import WIDEST, Beam, Node, Tree, Way, alloc_tree, free_tree, rank_ways, set_supply
from game.ai.remaining_moves import is_solvable, known_rows
from game.rules import Position

SLOTS: Final = 3 * ROW  # This round's row, the open one, and the last.
LEAD_POINT: Final = 4  # A lead is the margin times this, with one more for a win and one less for a loss.
MOST_BOARDS: Final = 1 << 18
TURN_WORK: Final = 3  # Work is counted in placements tried.
RANKING_WORK: Final = 12
WORK_BETWEEN_LOOKS: Final = 8192  # The clock and the stop flag are checked once for this much work.
PLACEMENTS_TAG: Final = 1 << 28

ENDGAME_MEASURES = {"lead_point": LEAD_POINT, "tie_breaks": TIE_BREAKS}

# Each seat's kingdom, the dominoes that it has put off, and who holds each slot.
Table: Any = cython.struct(boards=cython.int[SEATS], hands=Bits[SEATS], owners=cython.schar[SLOTS])
Merits: Any = cython.struct(by_seat=cython.int[SEATS])


@cython.cfunc
@cython.nogil
def lead_of(merits: cython.pointer[Merits], seat: cython.int, players: cython.int) -> cython.int:
    """Returns the seat's final lead in points over its best rival, times LEAD_POINT, plus 1 for a win or -1 for a loss.

    `merits` holds each seat's final score and tie-break as one number.
    """
    own, rival = merits.by_seat[seat], merits.by_seat[(seat + 1) % players]
    for step in range(2, players):
        rival = max(rival, merits.by_seat[(seat + step) % players])
    return LEAD_POINT * (own // TIE_BREAKS - rival // TIE_BREAKS) + (own > rival) - (own < rival)


@cython.cclass
class Endgame:
    """An exhaustive search from one position in which every remaining domino is known.

    The dominoes of the remaining rows are numbered in order of play, and a *turn* is the number of the one whose owner
    acts. A move's *code* is an integer that gives a placement, or the picked domino's index in the row on offer.
    """

    tree: Tree  # Only to hold the boards, and to put placements in order.
    weights: bytes
    memo: Memo
    start: Table
    start_turn: cython.int
    in_hand: cython.int
    last_row: cython.int  # The index of the last row's first slot.
    dominoes = cython.declare(cython.int[SLOTS])
    head_starts = cython.declare(cython.int[SEATS])
    good_picks = cython.declare(cython.int[SLOTS])  # For each turn, the pick that last caused a cut-off.
    work: cython.longlong
    most_work: cython.longlong
    next_look: cython.longlong
    deadline: cython.double
    stop: bytearray
    flag: cython.p_char
    is_finished_for_good: cython.bint

    def __init__(
        self, position: Position, weights: bytes, stop: bytearray, work: cython.longlong, seconds: cython.double
    ) -> None:
        rows, tree = known_rows(position), cython.address(self.tree)
        if not is_solvable(position):
            raise ValueError("something is hidden, a giant may yet move, or the game is over")
        read_options(position.rules, cython.address(tree.options))
        alloc_tree(tree, weights, MOST_BOARDS)
        self.memo.mask = (1 << 3 + 5 * len(rows)) - 1
        self.memo.entries = cython.cast(cython.pointer[Entry], calloc(self.memo.mask + 1, cython.sizeof(Entry)))
        if not self.memo.entries:
            raise MemoryError
        self.weights, self.stop, self.flag = weights, stop, stop
        self.most_work, self.deadline = work, perf_counter() + seconds
        self.last_row, self.start_turn = ROW * (len(rows) - 1), position.turn
        self.in_hand = PACKED[position.in_hand.number] if position.in_hand else 0
        for index in range(SLOTS):
            self.start.owners[index] = NOBODY
        for number, row in enumerate(rows):
            for place, slot in enumerate(row, ROW * number):
                self.dominoes[place] = PACKED[slot.domino.number]
                self.start.owners[place] = NOBODY if slot.seat is None else slot.seat
        self.read_seats(position)

    def __dealloc__(self) -> None:
        free_tree(cython.address(self.tree))
        free(self.memo.entries)

    def read_seats(self, position: Position) -> None:
        tree = cython.address(self.tree)
        seat: cython.int
        for seat in range(tree.options.players):
            read_board(position.kingdoms[seat], len(position.discards[seat]), tree.boards + seat)
            tally_board(tree.held + seat, tree.boards + seat)
            self.start.boards[seat], self.head_starts[seat] = seat, position.head_starts[seat]
        tree.board_count = SEATS
        coming = cython.declare(cython.int[DECK])
        numbers = [number for number in list(self.dominoes)[ROW:] if number]
        for index, number in enumerate(numbers):
            coming[index] = number
        for left in range(MOST_TURNS):
            set_supply(tree, left, coming, len(numbers))

    def reaches(self, code: cython.int, lead: cython.int) -> int | None:
        """Tests whether the encoded move `code` lets the mover finish at least `lead` ahead, in a two-player game.

        If so, it returns a number from `lead` up to the true lead. If not, it returns a number that is less than `lead`
        and no less than the true lead. Returns None if the limit of work or time has been reached.
        """
        table: Table = self.start
        sign: cython.int = -1 if table.owners[self.start_turn] else 1
        bound: cython.int = lead if sign > 0 else 1 - lead
        with cython.nogil:
            if not self.make_first_move(cython.address(table), code):
                found = self.lead_from(cython.address(table), self.start_turn + 1, bound)
            elif self.ends_suddenly(cython.address(table), self.start_turn):
                found = self.final_lead(cython.address(table), self.start_turn + 1, ROW)
            else:
                found = self.lead_by_pick(cython.address(table), self.start_turn, bound)
        return None if self.is_finished_for_good else sign * found

    def merits(self, code: cython.int) -> list[int] | None:
        """Searches to the end after the encoded move `code`, and returns each seat's score and tie-break as one number.

        It is for three or more players. Returns None if the limit of work or time has been reached.
        """
        table: Table = self.start
        with cython.nogil:
            if not self.make_first_move(cython.address(table), code):
                found = self.merits_from(cython.address(table), self.start_turn + 1)
            elif self.ends_suddenly(cython.address(table), self.start_turn):
                found = self.final_merits(cython.address(table), self.start_turn + 1, ROW)
            else:
                found = self.merits_by_pick(cython.address(table), self.start_turn, NOBODY)
        return None if self.is_finished_for_good else list(found.by_seat)[: self.tree.options.players]

    @cython.cfunc
    @cython.nogil
    def make_first_move(self, table: cython.pointer[Table], code: cython.int) -> cython.bint:
        """Plays the encoded placement or pick `code` in the game state `table`. Returns whether a pick follows."""
        seat = table.owners[self.start_turn]
        if not self.in_hand:
            table.owners[ROW + code] = seat
            return False
        key = key_of(code, PLACEMENTS_TAG)
        entry = entry_for(cython.address(self.memo), key)
        if entry.key != key and self.has_room():
            entry.key, entry.low = key, self.add_board(seat, self.in_hand, code)
        table.boards[seat] = entry.low if entry.key == key else seat
        return self.last_row > 0

    @cython.cfunc
    @cython.nogil
    def has_room(self) -> cython.bint:
        self.is_finished_for_good |= self.tree.board_count + SPOTS > MOST_BOARDS
        return not self.is_finished_for_good

    @cython.cfunc
    @cython.nogil
    def add_board(self, parent: cython.int, number: cython.int, spot: cython.int) -> cython.int:
        board = self.tree.boards + self.tree.board_count
        board[0] = self.tree.boards[parent]
        lay(board, number, spot)
        self.tree.board_count += 1
        return self.tree.board_count - 1

    @cython.cfunc
    @cython.nogil
    def may_go_on(self) -> cython.bint:
        self.work += TURN_WORK
        if self.work > self.next_look:
            self.next_look = self.work + WORK_BETWEEN_LOOKS
            if self.work > self.most_work or self.flag[0] or perf_counter() > self.deadline:
                self.is_finished_for_good = True
        return not self.is_finished_for_good

    @cython.cfunc
    @cython.nogil
    def next_turn(self, table: cython.pointer[Table], turn: cython.int) -> cython.int:
        while turn < self.last_row and table.owners[turn] == NOBODY:
            turn += 1
        return turn

    @cython.cfunc
    @cython.nogil
    def ends_suddenly(self, table: cython.pointer[Table], turn: cython.int) -> cython.bint:
        return self.tree.options.sudden_end and self.tree.boards[table.boards[table.owners[turn]]].discards > 0

    @cython.cfunc
    @cython.nogil
    def may_put_off(self, table: cython.pointer[Table], turn: cython.int) -> cython.bint:
        """Whether the search can postpone this turn's placement to the end of the game without changing the result.

        Under the optional rule that ends the game in the round of the first discard, the domino must also be sure to
        fit.
        """
        spots = cython.declare(cython.int[SPOTS])
        seat, sudden_end = table.owners[turn], self.tree.options.sudden_end
        if turn < self.last_row - ROW:
            return False
        must_choose: cython.bint = sudden_end
        for later in range(turn + 1, self.last_row):
            if table.owners[later] == seat and must_choose:
                return False
            must_choose |= table.owners[later] != seat
        if sudden_end:
            list_spots(self.tree.boards + table.boards[seat], self.dominoes[turn], spots)
            return spots[0] != DISCARD
        return True

    @cython.cfunc
    @cython.nogil
    def placements(self, table: cython.pointer[Table], turn: cython.int) -> Entry:
        """Builds the kingdom after each placement of this turn's domino, and returns a cached record of where they are.

        They are in `tree.boards`, the most promising first, from the record's index `low` to just before its index
        `high`. The record's `best` is the index to try first, because that kingdom last let the search skip the others.
        """
        ways = cython.declare(Way[WIDEST])
        parent = cython.declare(Node)
        parent.seat, parent.first, parent.ways = table.owners[turn], table.boards[table.owners[turn]], 1
        key = key_of(parent.first, PLACEMENTS_TAG + self.dominoes[turn])
        entry = entry_for(cython.address(self.memo), key)
        if entry.key != key:
            if not self.has_room():
                return Entry(0, 0, 0, 0)
            beam = Beam(1, WIDEST, INFINITE)
            length = rank_ways(cython.address(self.tree), cython.address(parent), self.dominoes[turn], beam, ways)
            entry[0] = Entry(key, self.tree.board_count, self.tree.board_count + length, self.tree.board_count)
            self.work += RANKING_WORK * length
            for index in range(length):
                self.add_board(parent.first, self.dominoes[turn], ways[index].spot)
        return entry[0]

    @cython.cfunc
    @cython.nogil
    def finish(self, board: cython.int, hand: Bits, breaks_ties: cython.bint) -> cython.int:
        """Returns the best final score, times TIE_BREAKS, that a kingdom can reach by placing the dominoes in `hand`.

        `board` is the kingdom's index in `tree.boards`. If `breaks_ties` is set, a smaller number that ranks equal
        scores is added. The result is cached.
        """
        key = key_of(hand, 2 * board + breaks_ties + 2 * PLACEMENTS_TAG)
        entry = entry_for(cython.address(self.memo), key)
        if entry.key != key:
            options, work = cython.address(self.tree.options), cython.address(self.work)
            entry.key, entry.low = key, best_finish(self.tree.boards + board, hand, options, breaks_ties, work)
        return entry.low

    @cython.cfunc
    @cython.nogil
    def final_merits(self, table: cython.pointer[Table], turn: cython.int, end: cython.int) -> Merits:
        """Returns each seat's best final score and tie-break, as one number, once the game `table` has no picks left.

        Each seat places the dominoes whose placement the search postponed, and those due on its turns from `turn` to
        just before `end`.
        """
        merits = cython.declare(Merits)
        hands = cython.declare(Bits[SEATS])
        players = self.tree.options.players
        hands = table.hands
        for slot in range(turn, end):
            if table.owners[slot] != NOBODY:
                hands[table.owners[slot]] = with_domino(hands[table.owners[slot]], self.dominoes[slot])
        for breaks_ties in range(2):
            top: cython.int = 0
            leaders: cython.int = 0
            for seat in range(players):
                merit = self.finish(table.boards[seat], hands[seat], breaks_ties) + TIE_BREAKS * self.head_starts[seat]
                leaders = 1 if merit > top else leaders + (merit == top)
                merits.by_seat[seat], top = merit, max(top, merit)
            if leaders == 1:
                break
        return merits

    @cython.cfunc
    @cython.nogil
    def final_lead(self, table: cython.pointer[Table], turn: cython.int, end: cython.int) -> cython.int:
        merits = self.final_merits(table, turn, end)
        return lead_of(cython.address(merits), 0, 2)

    @cython.cfunc
    @cython.nogil
    def lead_from(self, table: cython.pointer[Table], turn: cython.int, bound: cython.int) -> cython.int:
        """Searches a two-player game from `turn` on, to find whether the first seat can finish at least `bound` ahead.

        The result is at least `bound` if it can, and less if it cannot. The true lead may be further from `bound`,
        because the search stops as soon as it knows the answer. `table` is the game state to start from.
        """
        turn = self.next_turn(table, turn)
        if not self.may_go_on():
            return 0
        if turn >= self.last_row:
            return self.final_lead(table, turn, self.last_row + ROW)
        seat = table.owners[turn]
        after: Table = table[0]
        if self.may_put_off(table, turn):
            after.hands[seat] = with_domino(after.hands[seat], self.dominoes[turn])
            return self.lead_by_pick(cython.address(after), turn, bound)
        choices = self.placements(table, turn)
        best: cython.int = INFINITE if seat else -INFINITE
        for board in range(choices.low - 1, choices.high if choices.key else 0):
            if board == choices.best:
                continue
            after.boards[seat] = choices.best if board < choices.low else board
            if self.ends_suddenly(cython.address(after), turn):
                lead = self.final_lead(cython.address(after), turn + 1, turn - turn % ROW + ROW)
            else:
                lead = self.lead_by_pick(cython.address(after), turn, bound)
            best = min(best, lead) if seat else max(best, lead)
            if self.is_finished_for_good or (best >= bound) != seat:
                choices.best = after.boards[seat]
                entry_for(cython.address(self.memo), choices.key)[0] = choices
                break
        return best

    @cython.cfunc
    @cython.nogil
    def lead_by_pick(self, table: cython.pointer[Table], turn: cython.int, bound: cython.int) -> cython.int:
        """Tries this turn's picks in a two-player game, to see whether the first seat can finish `bound` or more ahead.

        The result is at least `bound` if it can, and less if it cannot. `table` is the game state just before the pick.
        """
        seat, row = table.owners[turn], turn - turn % ROW + ROW
        after: Table = table[0]
        best: cython.int = INFINITE if seat else -INFINITE
        first = self.good_picks[turn]
        for index in range(TWO_PAIRS):
            pick: cython.int = (first + index) % TWO_PAIRS
            if table.owners[row + pick] == NOBODY:
                after.owners[row + pick] = seat
                lead = self.lead_from(cython.address(after), turn + 1, bound)
                after.owners[row + pick] = NOBODY
                best = min(best, lead) if seat else max(best, lead)
                if (best >= bound) != seat:
                    self.good_picks[turn] = pick
                    break
        return best

    @cython.cfunc
    @cython.nogil
    def merits_from(self, table: cython.pointer[Table], turn: cython.int) -> Merits:
        """Searches to the end from `turn`, and returns each seat's final score and tie-break as one number.

        It is for three or more players, each of whom maximises their own lead. `table` is the game state to start from.
        """
        turn = self.next_turn(table, turn)
        if turn >= self.last_row or not self.may_go_on():
            return self.final_merits(table, turn, self.last_row + ROW if turn >= self.last_row else turn)
        seat = table.owners[turn]
        after: Table = table[0]
        if self.may_put_off(table, turn):
            after.hands[seat] = with_domino(after.hands[seat], self.dominoes[turn])
            return self.merits_by_pick(cython.address(after), turn, NOBODY)
        choices = self.placements(table, turn)
        after.boards[seat] = choices.low
        if self.is_finished_for_good or self.ends_suddenly(cython.address(after), turn):
            return self.final_merits(cython.address(after), turn + 1, turn - turn % ROW + ROW)
        return self.merits_by_pick(cython.address(after), turn, choices.high)

    @cython.cfunc
    @cython.nogil
    def merits_by_pick(self, table: cython.pointer[Table], turn: cython.int, end: cython.int) -> Merits:
        """Tries each pick for this turn, and returns every seat's final score and tie-break after the mover's best one.

        Each pick is tried with each placement that the mover could have just made. The kingdoms after those placements
        have the indexes from the mover's in the game state `table` to just before `end`, or only the first if `end` is
        NOBODY.
        """
        best = Merits([0, 0, 0, 0, 0])
        seat, row, players = table.owners[turn], turn - turn % ROW + ROW, self.tree.options.players
        first, top = table.boards[seat], -INFINITE
        after: Table = table[0]
        for slot in range(row, row + self.tree.options.row):
            if table.owners[slot] != NOBODY:
                continue
            after.owners[slot] = seat
            for board in range(first, max(end, first + 1)):
                if end == NOBODY or not self.is_outdone(board, first, end, self.dominoes[slot]):
                    after.boards[seat] = board
                    merits = self.merits_from(cython.address(after), turn + 1)
                    lead = lead_of(cython.address(merits), seat, players)
                    if lead > top:
                        best, top = merits, lead
            after.owners[slot] = NOBODY
        return best

    @cython.cfunc
    @cython.nogil
    def is_outdone(self, board: cython.int, first: cython.int, end: cython.int, number: cython.int) -> cython.bint:
        """Whether the search can skip the candidate kingdom `board`, because another candidate always scores as well.

        The candidates have the indexes from `first` to just before `end`. They are compared by their best scores after
        placing domino `number` and then one domino of the game's last row, for each domino of that row.
        """
        for other in range(first, end):
            is_better: cython.bint = other < board
            is_worse: cython.bint = False
            for slot in range(self.last_row, self.last_row + self.tree.options.row):
                hand = with_domino(number, self.dominoes[slot])
                gain = self.finish(other, hand, False) - self.finish(board, hand, False)
                is_better, is_worse = is_better or gain > 0, gain < 0
                if is_worse:
                    break
            if is_better and not is_worse:
                return True
        return False
