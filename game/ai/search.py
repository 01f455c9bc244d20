"""The full engine: the compiled kernel proposes lines of play, and a race among them decides."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from math import prod
from typing import NamedTuple

from game.ai import compiled, weights
from game.ai.evaluation import POINT, Evaluation, Impression, Rating
from game.ai.levels import Effort
from game.ai.race import Care, Line, Outcome, race
from game.ai.thought import Thought
from game.rules import Move, Pick, Place, Position

NOBODY = -1
BLOCK, CERTAIN = compiled.MEASURES["block"], compiled.MEASURES["certain"]
WEIGHT_BYTES = 2 * sum(map(prod, compiled.SHAPES.values()))

_MOST_LINES = 12
_HOPELESS = {5: 4 * POINT, 7: 6 * POINT}  # By size: a line that looks so far behind is not raced.
_ROW_COST = {5: 1, 7: 2}
_DEEPER_FROM = (10, 40, 300)  # Milliseconds.
_BRISK = Care(first_stage=4, trifle=POINT // 20)
_THOROUGH = Care(first_stage=16, trifle=POINT // 40)
_VALUE_ERROR = 0.25  # Points; what the learned value adds to the rollouts' own noise.
_GLANCE_ERROR = 1.5  # The same, for a move that got no rollouts.
_RIVALS_ERROR = 0.5  # Once the last row is shown, only the rivals' picks are in doubt.


class Look(NamedTuple):
    """The kernel's first look at a move."""

    move: Move
    code: int  # Its spot, or its slot.
    points: int
    outlook: int


class Judge:
    def __init__(self, position: Position, thought: Thought) -> None:
        self._position = position
        self._thought = thought
        self._seat = position.mover
        self._workers: list[compiled.Rollouts] = []

    def greedy_ratings(self) -> list[Rating]:
        position = self._position
        in_hand = position.in_hand.number if position.in_hand else 0
        free = [slot.domino.number for slot in position.next_row if slot.seat is None]
        found = compiled.greedy_ratings(position.kingdoms[self._seat], in_hand, free)
        return [Rating(move, *found.get(move) or found[_turned(move)]) for move in position.legal_moves]

    def impressions(self, watch_rivals: bool) -> list[Impression]:
        """With `watch_rivals`, the outlook of a pick is the lead over the best rival, once the row is shared out."""
        outlooks = {look.move: look.outlook for look in self._looks}
        if watch_rivals and not self._position.in_hand:
            outlooks = {line.move: line.glance.appeal for line in self._lines(self._looks, 0)}
        return [Impression(look.move, look.points * POINT, outlooks[look.move]) for look in self._looks]

    def best(self, effort: Effort) -> Move:
        lines = self._lines(self._looks[: _MOST_LINES if self._position.rows_to_come else None], effort.win)
        care = _THOROUGH if self._leisure == len(_DEEPER_FROM) else _BRISK
        return self._race(self._shortlist(lines), effort, care, None).move

    def evaluations(self, effort: Effort, focus: Collection[Move]) -> list[Evaluation]:
        proxies = {self._likeness(look.move): look.move for look in self._looks}
        proxy = {move: proxies[self._likeness(move)] for move in self._position.legal_moves}
        watched = [look.move for look in self._looks if any(proxy[move] == look.move for move in focus)]
        lines = self._lines(self._looks, effort.win)
        runners = self._shortlist(lines)
        for move in watched:
            runners += [line for line in self._shortlist([e for e in lines if e.move == move]) if line not in runners]
        leader = self._race(runners, effort, _BRISK, watched)
        found: dict[Move, Evaluation] = {}
        for line in [*runners, *lines]:
            if line.blocks or line.move not in found:
                rivals = (found.get(line.move), self._evaluation(line, leader, runners[0]))
                found[line.move] = max(filter(None, rivals), key=lambda each: each.margin)
        return [found[proxy[move]].of(move) for move in sorted(proxy, key=lambda move: proxy[move] != leader.move)]

    @cached_property
    def _looks(self) -> list[Look]:
        """One of each set of like moves, the most promising first."""
        distinct: dict[Hashable, Look] = {}
        for look in sorted(map(Look._make, self._worker(0).impressions()), key=lambda look: -look.outlook):
            distinct.setdefault(self._likeness(look.move), look)
        return list(distinct.values())

    def _likeness(self, move: Move) -> Hashable:
        """Equal for moves that only turn a domino with like halves, or mirror the kingdom's first."""
        domino = self._position.in_hand
        if not (domino and isinstance(move, Place)):
            return move
        halves: list[tuple[int, ...]] = [move.a, move.b]
        if not self._position.kingdoms[self._seat].land:
            halves = [tuple(sorted(map(abs, square))) for square in halves]
        return tuple(sorted(halves) if domino.a == domino.b else halves)

    def _lines(self, looks: Sequence[Look], win: int) -> list[Line]:
        """Each move with each pick that may follow it, the best at a glance first."""
        slots = [index for index, slot in enumerate(self._position.next_row) if slot.seat is None] or [NOBODY]
        lines: list[Line] = []
        for move, code, _, outlook in looks:
            self._thought.check()
            if lines and self._position.next_row and self._thought.seconds_left <= 0:
                like = max((line for line in lines if line.move == looks[0].move), key=_at_a_glance)
                lines.append(self._guessed(move, like, looks[0].outlook - outlook))
                continue
            for plan in [(NOBODY, code)] if isinstance(move, Pick) else [(code, slot) for slot in slots]:
                lines.append(Line(move, plan, self._outcome(self._worker(0).glance(*plan), 1, win)))
        return sorted(lines, key=_at_a_glance, reverse=True)

    def _guessed(self, move: Move, like: Line, shortfall: int) -> Line:
        """For a move that there was no time to glance at, and so none to race."""
        figures = list(like.glance.figures)
        figures[self._seat] -= shortfall
        return Line(move, like.plan, Outcome(like.glance.appeal - shortfall, figures))

    def _shortlist(self, lines: Sequence[Line]) -> list[Line]:
        least = lines[0].glance.figures[self._seat] - _HOPELESS[self._position.rules.size]
        return [line for line in lines[:_MOST_LINES] if line.glance.figures[self._seat] >= least]

    @property
    def _leisure(self) -> int:
        ms = self._thought.ms
        return sum(ms is None or ms >= enough for enough in _DEEPER_FROM)

    @property
    def _depth(self) -> int:
        """The unseen rows in a rollout: more when there is time, and fewer when a row brings each player two."""
        rows = 1 + self._leisure
        return min(rows if self._position.rules.players == 2 else rows * 3 // 2, self._position.rows_to_come)

    def _race(self, lines: Sequence[Line], effort: Effort, care: Care, focus: Collection[Move] | None) -> Line:
        thought, depth = self._thought, self._depth
        if not depth or thought.seconds_left <= 0:
            return lines[0]
        cost = BLOCK * depth * _ROW_COST[self._position.rules.size]
        budget = effort.rows // cost if thought.ms is None else float("inf")
        workers = [self._worker(index) for index in range(thought.threads)]

        def play(running: Sequence[Line], blocks: range) -> list[list[Outcome]]:
            plans = [line.plan for line in running]

            def share(index: int) -> list[list[dict[str, list[int]]]]:
                own = blocks[index :: len(workers)]
                return workers[index].play(plans, own, depth, thought.stop.flag, thought.seconds_left)

            others = [pool.submit(share, index) for index in range(1, len(workers))]
            played = share(0) + [block for other in others for block in other.result()]
            thought.check()
            return [[self._outcome(sums, BLOCK, effort.win) for sums in block] for block in played]

        with ThreadPoolExecutor(len(workers), "rollouts") as pool:
            return race(lines, play, budget, care, focus)

    def _outcome(self, sums: Mapping[str, list[int]], rollouts: int, win: int) -> Outcome:
        seats = self._position.rules.players
        margins, wins = sums["margins"][:seats], sums["wins"][:seats]
        appeal = margins[self._seat] + wins[self._seat] * win * POINT // CERTAIN
        return Outcome(appeal // rollouts, [total // rollouts for total in margins + wins])

    def _evaluation(self, line: Line, leader: Line, favourite: Line) -> Evaluation:
        """A line is measured against the leader on the blocks that both played, so that luck cancels out.

        One that was not raced is as far from the favourite as it looked at a glance.
        """
        exact, seats = not self._position.next_row, self._position.rules.players
        if not leader.blocks:
            figures = list(line.glance.figures)
            noise = 0.0 if exact else _GLANCE_ERROR if self._position.rows_to_come else _RIVALS_ERROR
        else:
            raced, top = line if line.blocks else favourite, leader.figures(leader.blocks)
            terms = top, raced.figures(raced.blocks), leader.figures(raced.blocks), line.glance[1], raced.glance[1]
            figures = [a + b - c + d - e for a, b, c, d, e in zip(*terms, strict=True)]
            figures[self._seat] = min(figures[self._seat], top[self._seat])
            noise = _VALUE_ERROR + line.behind(leader)[1] / POINT if line.blocks else _GLANCE_ERROR
        chances = [max(chance, 0) for chance in figures[seats:]]
        wins = tuple(chance / sum(chances) if any(chances) else 1 / seats for chance in chances)
        return Evaluation(
            line.move, self._seat, tuple(margin / POINT for margin in figures[:seats]), wins, noise, exact
        )

    def _worker(self, index: int) -> compiled.Rollouts:
        if index == len(self._workers):
            numbers = weights.load(self._position.rules.size, WEIGHT_BYTES)
            self._workers.append(compiled.Rollouts(self._position, numbers, self._thought.seed))
        return self._workers[index]


def _at_a_glance(line: Line) -> int:
    return line.glance.appeal


def _turned(move: Move) -> Move:
    return Place(move.b, move.a) if isinstance(move, Place) else move
