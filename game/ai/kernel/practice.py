"""Self-play, and the two sparse sums that training needs. Only `build_scripts/train_value.py` uses these."""

from typing import Any, Final

import cython
from cython.cimports.intrinsics import Bits, lowest

from game.ai.kernel.bits import below, roll, shuffle
from game.ai.kernel.board import SPOTS, Board, clear_board, lay, list_spots
from game.ai.kernel.dominoes import DECK, ROW, SEATS, TERRAINS, read_options, show_row
from game.ai.kernel.draft import BEYOND, Draft, is_over, next_draft, play_draft, standings, taken
from game.ai.kernel.features import FEATURES, MOST_FACTS, Facts, gather_facts
from game.ai.kernel.survey import Holding, Survey, take_survey
from game.ai.kernel.tree import (
    Beam,
    Tree,
    add_root,
    appraise,
    board_of,
    fell,
    forget,
    is_finished,
    plant,
)
from game.ai.kernel.value import (
    MOST_TURNS,
    POINT,
    SCENE,
    UNITS,
    describe_scene,
    tally_board,
    tally_dominoes,
)
from game.rules import Rules

TRACE: Final = 150  # The lambda of TD(lambda), in 256ths.
WHIM: Final = 3 * POINT
STRAY_ONE_IN: Final = 12  # So often, a placement is not the best, so that poor kingdoms are learnt too.

# A lesson is one row of 16-bit numbers. Points count in 32nds there.
LESSON_FACTS: Final = 0  # Ended by FEATURES.
LESSON_SCENE: Final = LESSON_FACTS + MOST_FACTS + 1
LESSON_SLOTS: Final = LESSON_SCENE + SCENE
LESSON_TARGET: Final = LESSON_SLOTS + ROW
LESSON: Final = LESSON_TARGET + 1
LESSON_LAYOUT = {"scene": LESSON_SCENE, "slots": LESSON_SLOTS, "target": LESSON_TARGET, "length": LESSON}

Step: Any = cython.struct(
    lesson=cython.p_short,
    points=cython.int,
    best=cython.int,  # The value that best play would have reached at this step.
    strayed=cython.bint,
)

Diary: Any = cython.struct(steps=Step[MOST_TURNS + 1], length=cython.int)


@cython.cfunc
@cython.nogil
def write_lesson(
    tree: cython.pointer[Tree],
    seat: cython.int,
    board: cython.pointer[Board],
    slots: cython.int,
    lesson: cython.p_short,
) -> cython.int:
    """Writes all but the target, and returns the points on the board."""
    survey = cython.declare(Survey)
    facts = cython.declare(Facts)
    holdings = cython.declare(cython.pointer[Holding][TERRAINS])
    options = cython.address(tree.options)
    take_survey(board, cython.address(survey))
    for terrain in range(TERRAINS):
        holdings[terrain] = survey.holdings + terrain
    gather_facts(board, holdings, options, cython.address(facts))
    for index in range(MOST_FACTS + 1):
        lesson[LESSON_FACTS + index] = facts.rows[index] if index < facts.length else FEATURES
    left: cython.int = options.turns - board.turns
    describe_scene(options, cython.address(tree.unseen), tree.held, seat, left, lesson + LESSON_SCENE)
    for slot in range(ROW):
        lesson[LESSON_SLOTS + slot] = slots >> slot & 1
    return survey.points


@cython.cfunc
@cython.nogil
def stray(
    tree: cython.pointer[Tree],
    seat: cython.int,
    board: cython.pointer[Board],
    number: cython.int,
    dice: cython.pointer[Bits],
) -> cython.void:
    """Lays a domino with clouded judgement."""
    spots = cython.declare(cython.int[SPOTS])
    survey = cython.declare(Survey)
    take_survey(board, cython.address(survey))
    cloud: cython.int = 3 * POINT << below(dice, 4)
    best: cython.int = -BEYOND
    chosen: cython.int = 0
    for index in range(list_spots(board, number, spots)):
        value = appraise(tree, seat, board, cython.address(survey), number, spots[index]) + below(dice, cloud)
        if value > best:
            best, chosen = value, spots[index]
    lay(board, number, chosen)


@cython.cfunc
@cython.nogil
def close_diary(diary: cython.pointer[Diary], final: cython.int) -> cython.void:
    """Works the targets out from the end. What follows a stray move says nothing of the steps before it."""
    target: cython.int = final
    for index in range(diary.length - 1, -1, -1):
        step = diary.steps + index
        step.lesson[LESSON_TARGET] = (target - POINT * step.points) >> 3
        target = step.best if step.strayed else step.best + (TRACE * (target - step.best) >> 8)


@cython.cclass
class Practice:
    """Plays games against itself, and writes a lesson for each kingdom that it passes through."""

    tree: Tree
    weights: bytes
    dice: Bits
    boards = cython.declare(Board[SEATS])
    diaries = cython.declare(Diary[SEATS])
    lessons: cython.p_short
    written: cython.int

    def __init__(self, rules: Rules, weights: bytes, seed: Bits) -> None:
        read_options(rules, cython.address(self.tree.options))
        plant(cython.address(self.tree), weights, 256)
        self.weights, self.dice = weights, seed

    def __dealloc__(self) -> None:
        fell(cython.address(self.tree))

    def fill(self, lessons: cython.short[:, ::1]) -> tuple[int, float]:
        """Plays as many games as surely fit. Returns the number of lessons, and the mean score."""
        options = cython.address(self.tree.options)
        if lessons.shape[1] != LESSON:
            raise ValueError(f"a lesson has {LESSON} numbers")
        self.lessons, self.written = cython.address(lessons[0, 0]), 0
        total: cython.longlong = 0
        kingdoms: cython.int = 0
        with cython.nogil:
            while self.written + options.players * options.turns <= lessons.shape[0]:
                total += self.play_game()
                kingdoms += options.players
        return self.written, float(total) / POINT / max(kingdoms, 1)

    @cython.cfunc
    @cython.nogil
    def play_game(self) -> cython.int:
        tree, dice = cython.address(self.tree), cython.address(self.dice)
        options = cython.address(tree.options)
        deck = cython.declare(cython.int[DECK])
        row = cython.declare(cython.int[ROW])
        totals = cython.declare(cython.int[SEATS])
        draft = cython.declare(Draft)
        for index in range(DECK):
            deck[index] = index + 1
        shuffle(dice, deck, DECK)
        for seat in range(options.players):
            clear_board(self.boards + seat, options.size)
            self.diaries[seat].length = 0
            draft.slots[seat] = 1 << seat | (8 >> seat if options.players == 2 else 0)
        drawn: cython.int = 0
        while not drawn or not is_over(tree, draft.nodes):
            show_row(deck + drawn, options.row, row)
            drawn += options.row
            forget(tree)
            tally_dominoes(cython.address(tree.unseen), deck + drawn, DECK - drawn)
            next_draft(tree, cython.address(draft), row)
            self.play_round(cython.address(draft))
        standings(tree, draft.nodes, draft.slots, totals)
        total: cython.int = 0
        for seat in range(options.players):
            close_diary(self.diaries + seat, totals[seat])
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
            tree, draft, beam, False, WHIM * (below(cython.address(self.dice), 2)), roll(cython.address(self.dice))
        )
        standings(tree, draft.nodes, draft.slots, totals)
        for seat in range(tree.options.players):
            slots = draft.slots[seat]
            last_but_one = taken(tree, cython.address(before), seat, slots & -slots if slots & slots - 1 else 0, beam)
            if slots & slots - 1 and not is_finished(tree, board_of(tree, last_but_one)):
                self.remember(seat, board_of(tree, last_but_one), slots, totals[seat], False)
            if is_over(tree, draft.nodes):
                continue
            self.boards[seat] = board_of(tree, draft.nodes[seat])[0]
            strayed: cython.bint = False
            if not below(cython.address(self.dice), STRAY_ONE_IN):
                other: Board = board_of(tree, last_but_one)[0]
                number = draft.row[lowest(slots & slots - 1 or slots)]
                stray(tree, seat, cython.address(other), number, cython.address(self.dice))
                strayed = not is_finished(tree, cython.address(other))
                if strayed:
                    self.boards[seat] = other
            self.remember(seat, self.boards + seat, slots, totals[seat], strayed)

    @cython.cfunc
    @cython.nogil
    def remember(
        self, seat: cython.int, board: cython.pointer[Board], slots: cython.int, best: cython.int, strayed: cython.bint
    ) -> cython.void:
        step = self.diaries[seat].steps + self.diaries[seat].length
        step.lesson, step.best, step.strayed = self.lessons + LESSON * self.written, best, strayed
        step.points = write_lesson(cython.address(self.tree), seat, board, slots, step.lesson)
        self.diaries[seat].length += 1
        self.written += 1


def sum_rows(lessons: cython.short[:, ::1], rows: cython.float[:, ::1], sums: cython.float[:, ::1]) -> None:
    """Adds to each lesson's sum the rows that its facts select."""
    for index in range(lessons.shape[0]):
        fact: cython.p_short = cython.address(lessons[index, LESSON_FACTS])
        while fact[0] != FEATURES:
            add_floats(cython.address(rows[fact[0], 0]), cython.address(sums[index, 0]))
            fact += 1


def spread_errors(lessons: cython.short[:, ::1], errors: cython.float[:, ::1], rows: cython.float[:, ::1]) -> None:
    """Adds each lesson's errors to the rows that its facts select."""
    for index in range(lessons.shape[0]):
        fact: cython.p_short = cython.address(lessons[index, LESSON_FACTS])
        while fact[0] != FEATURES:
            add_floats(cython.address(errors[index, 0]), cython.address(rows[fact[0], 0]))
            fact += 1


@cython.cfunc
@cython.inline
@cython.nogil
def add_floats(source: cython.p_float, total: cython.p_float) -> cython.void:
    for unit in range(UNITS):
        total[unit] += source[unit]
