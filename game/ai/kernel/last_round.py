"""Searches a last round in which treasures can still be found, over every gem that may be turned up.

The other solver cannot, because it needs kingdoms that do not affect each other, and nothing hidden. Here each player
makes the move with the best mean result for themselves (expectimax).
"""

from typing import Any, Final

import cython
from cython.cimports.cpython.time import perf_counter
from cython.cimports.intrinsics import count
from cython.cimports.libc.string import memset

from game.ai.kernel.best_finish import TIE_BREAKS
from game.ai.kernel.board import SPOTS, Board, lay, list_spots, read_board, region_points, tie_break
from game.ai.kernel.bonuses import bonus_points
from game.ai.kernel.dominoes import GEM_KINDS, NOBODY, PACKED, ROW, SEATS, Options, read_options
from game.ai.kernel.extra_steps import MOST_STEP_MOVES, read_chests
from game.ai.kernel.treasures.blocks import mark_chests
from game.ai.kernel.treasures.moves import list_gem_moves, set_gem
from game.ai.kernel.treasures.pool import OFFER, GemPool, read_pool, take_from_offer, turn_up
from game.ai.remaining_moves import is_last_round_of_gems, still_to_place
from game.rules import Position

WHOLE: Final = 720_720 * 64  # A point of margin, or a sure win. Any number of gems or of winners divides it.
STEPS_BETWEEN_LOOKS: Final = 1024

Result: Any = cython.struct(margins=cython.longlong[SEATS], wins=cython.longlong[SEATS])


@cython.cclass
class LastRound:
    """An exhaustive search of the last round. A *turn* is an index into the dominoes that are left, from 0 for now."""

    options: Options
    pool: GemPool
    boards = cython.declare(Board[SEATS])
    head_starts = cython.declare(cython.int[SEATS])
    owners = cython.declare(cython.int[ROW])
    dominoes = cython.declare(cython.int[ROW])  # 0 for turn 0 if its domino has been laid.
    last_turns = cython.declare(cython.int[SEATS])
    length: cython.int
    win_quarters: cython.int
    steps_left: cython.longlong
    deadline: cython.double
    stop: bytearray
    flag: cython.p_char

    def __init__(
        self, position: Position, win: cython.int, stop: bytearray, steps: cython.longlong, seconds: cython.double
    ) -> None:
        """Prepares a search in which a sure win is worth `win` points of margin, or a quarter point if that is 0."""
        if not is_last_round_of_gems(position):
            raise ValueError("a row is still to be picked, a giant may yet move, or the game is over")
        read_options(position.rules, cython.address(self.options))
        read_pool(position.supply, cython.address(self.pool))
        seat: cython.int
        for seat in range(self.options.players):
            read_board(position.kingdoms[seat], len(position.discards[seat]), self.boards + seat)
            self.head_starts[seat] = position.head_starts[seat]
        self.owners[0], self.length = position.mover, position.in_hand is None
        read_chests(position, self.boards + self.owners[0])
        for slot in still_to_place(position):
            self.owners[self.length], self.dominoes[self.length] = slot.seat, PACKED[slot.domino.number]
            self.last_turns[self.owners[self.length]] = self.length
            self.length += 1
        self.win_quarters, self.stop, self.flag = max(4 * win, 1), stop, stop
        self.steps_left, self.deadline = steps, perf_counter() + seconds

    def result(self, code: cython.int) -> tuple[list[float], list[float]] | None:
        """Returns each seat's mean margin and chance to win after the encoded placement or gem move.

        Returns None if the limit of work or time has been reached.
        """
        with cython.nogil:
            found = self.after_placement(0, code) if self.dominoes[0] else self.after_gem(0, code)
        if self.steps_left < 0:
            return None
        seats, whole = range(self.options.players), float(WHOLE)
        return [found.margins[seat] / whole for seat in seats], [found.wins[seat] / whole for seat in seats]

    @cython.cfunc
    @cython.nogil
    def after_placement(self, turn: cython.int, spot: cython.int) -> Result:
        board = self.boards + self.owners[turn]
        before: Board = board[0]
        lay(board, self.dominoes[turn], spot)
        mark_chests(board, spot)
        found = self.go_on(turn)
        board[0] = before
        return found

    @cython.cfunc
    @cython.nogil
    def after_gem(self, turn: cython.int, code: cython.int) -> Result:
        board = self.boards + self.owners[turn]
        before: Board = board[0]
        pool: GemPool = self.pool
        set_gem(board, code)
        take_from_offer(cython.address(self.pool), code >> 8)
        found = self.go_on(turn)
        board[0], self.pool = before, pool
        return found

    @cython.cfunc
    @cython.nogil
    def go_on(self, turn: cython.int) -> Result:
        """Returns the result of the best play from the moment after a move of this turn."""
        board = self.boards + self.owners[turn]
        self.steps_left -= 1
        if not self.steps_left % STEPS_BETWEEN_LOOKS and (self.flag[0] or perf_counter() > self.deadline):
            self.steps_left = -1
        if self.steps_left < 0 or board.has_won:
            return self.final_result()
        if self.pool.offered < OFFER and self.pool.face_down and (board.chests or turn + 1 < self.length):
            return self.over_refills(turn)
        if board.chests and self.pool.offered:
            return self.best_gem(turn)
        return self.best_placement(turn + 1) if turn + 1 < self.length else self.final_result()

    @cython.cfunc
    @cython.nogil
    def over_refills(self, turn: cython.int) -> Result:
        mean = cython.declare(Result)
        memset(cython.address(mean), 0, cython.sizeof(Result))
        pool: GemPool = self.pool
        for gem in range(GEM_KINDS):
            if pool.unseen[gem]:
                turn_up(cython.address(self.pool), gem)
                found = self.go_on(turn)
                self.pool = pool
                for seat in range(SEATS):
                    mean.margins[seat] += pool.unseen[gem] * found.margins[seat]
                    mean.wins[seat] += pool.unseen[gem] * found.wins[seat]
        for seat in range(SEATS):
            mean.margins[seat] //= pool.face_down
            mean.wins[seat] //= pool.face_down
        return mean

    @cython.cfunc
    @cython.nogil
    def best_placement(self, turn: cython.int) -> Result:
        """Tries this turn's placements. Of a kingdom's last ones that find nothing, only the richest matters."""
        spots = cython.declare(cython.int[SPOTS])
        best = cython.declare(Result)
        seat = self.owners[turn]
        kept: cython.int = 0
        richest: cython.int = NOBODY
        top: cython.int = 0
        for index in range(list_spots(self.boards + seat, self.dominoes[turn], spots)):
            after: Board = self.boards[seat]
            lay(cython.address(after), self.dominoes[turn], spots[index])
            mark_chests(cython.address(after), spots[index])
            if after.chests or turn < self.last_turns[seat]:
                spots[kept] = spots[index]
                kept += 1
            elif richest == NOBODY or self.merit(cython.address(after)) > top:
                richest, top = spots[index], self.merit(cython.address(after))
        if richest != NOBODY:
            spots[kept] = richest
            kept += 1
        for index in range(kept):
            found = self.after_placement(turn, spots[index])
            if not index or self.appeal(cython.address(found), seat) > self.appeal(cython.address(best), seat):
                best = found
        return best

    @cython.cfunc
    @cython.nogil
    def best_gem(self, turn: cython.int) -> Result:
        """Tries the ways to set a gem. For a kingdom's very last gem, only its richest turn matters."""
        codes = cython.declare(cython.int[MOST_STEP_MOVES])
        best = cython.declare(Result)
        seat = self.owners[turn]
        is_last: cython.bint = turn == self.last_turns[seat] and count(self.boards[seat].chests) == 1
        stride: cython.int = 4 if is_last else 1
        for index in range(list_gem_moves(self.boards + seat, cython.address(self.pool), codes) // stride):
            found = self.after_gem(turn, self.richest_turn(seat, codes[4 * index]) if is_last else codes[index])
            if not index or self.appeal(cython.address(found), seat) > self.appeal(cython.address(best), seat):
                best = found
        return best

    @cython.cfunc
    @cython.nogil
    def richest_turn(self, seat: cython.int, unturned: cython.int) -> cython.int:
        best: cython.int = 0
        for turns in range(4):
            after: Board = self.boards[seat]
            set_gem(cython.address(after), unturned + 64 * turns)
            best = max(best, 4 * self.merit(cython.address(after)) + turns)
        return unturned + 64 * (best & 3)

    @cython.cfunc
    @cython.nogil
    def appeal(self, result: cython.pointer[Result], seat: cython.int) -> cython.longlong:
        return 4 * result.margins[seat] + self.win_quarters * result.wins[seat]

    @cython.cfunc
    @cython.nogil
    def merit(self, board: cython.pointer[Board]) -> cython.int:
        return TIE_BREAKS * (region_points(board) + bonus_points(board, cython.address(self.options))) + tie_break(
            board
        )

    @cython.cfunc
    @cython.nogil
    def final_result(self) -> Result:
        found = cython.declare(Result)
        totals = cython.declare(cython.int[SEATS])
        merits = cython.declare(cython.int[SEATS])
        players = self.options.players
        memset(cython.address(found), 0, cython.sizeof(Result))
        for seat in range(players):
            merits[seat] = self.merit(self.boards + seat)
            totals[seat] = merits[seat] // TIE_BREAKS + self.head_starts[seat]
        for seat in range(players):
            for step in range(1, players if self.boards[seat].has_won else 0):
                totals[seat] = max(totals[seat], totals[(seat + step) % players] + 1)
        for seat in range(players):
            merits[seat] = TIE_BREAKS * totals[seat] + merits[seat] % TIE_BREAKS
        for seat in range(players):
            rival: cython.int = totals[(seat + 1) % players]
            sharers: cython.int = 1
            is_beaten: cython.bint = False
            for step in range(1, players):
                other: cython.int = (seat + step) % players
                rival = max(rival, totals[other])
                sharers += merits[other] == merits[seat]
                is_beaten |= merits[other] > merits[seat]
            found.margins[seat] = cython.cast(cython.longlong, totals[seat] - rival) * WHOLE
            found.wins[seat] = 0 if is_beaten else WHOLE // sharers
        return found
