"""The full engine: the compiled kernel proposes lines of play, and a race among them decides."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from math import isqrt, prod

from game.ai import compiled, weights
from game.ai.evaluation import POINT, Evaluation, Impression, Rating
from game.ai.levels import ANALYSIS, Effort
from game.ai.race import Line, Outcome, race
from game.ai.thought import Thought
from game.rules import Move, Pick, Place, Position

NOBODY = -1
BLOCK, CERTAIN = compiled.MEASURES["block"], compiled.MEASURES["certain"]
WEIGHT_BYTES = 2 * sum(map(prod, compiled.SHAPES.values()))

_SPREAD = {5: 4 * POINT, 7: 6 * POINT}  # How far a lead may still move, times the root of the dominoes to come.
_TRIFLE = POINT // 16
_VALUE_ERROR = 0.25  # Points; what the learned value adds to the rollouts' own noise.
_GLANCE_ERROR = 1.5  # The same, for a move that got no rollouts.


class Judge:
    def __init__(self, position: Position, thought: Thought) -> None:
        self._position = position
        self._thought = thought
        self._seat = position.mover
        self._effort = ANALYSIS
        self._win = 0
        self._workers: list[compiled.Rollouts] = []

    def greedy_ratings(self) -> list[Rating]:
        position = self._position
        in_hand = position.in_hand.number if position.in_hand else 0
        free = [slot.domino.number for slot in position.next_row if slot.seat is None]
        found = compiled.greedy_ratings(position.kingdoms[self._seat], in_hand, free)
        return [Rating(move, *found.get(move) or found[_turned(move)]) for move in position.legal_moves]

    def impressions(self) -> list[Impression]:
        return [Impression(move, points * POINT, outlook) for move, _, points, outlook in self._first_looks]

    def best(self, effort: Effort) -> Move:
        self._effort, self._win = effort, effort.win
        lines = self._lines(self._first_looks if self._is_exact else self._first_looks[: effort.lines])
        return self._race(self._shortlist(lines), None).move

    def evaluations(self, effort: Effort, focus: Collection[Move]) -> list[Evaluation]:
        self._effort = effort
        proxies = {self._likeness(move): move for move, *_ in self._first_looks}
        watched = {proxies[self._likeness(move)] for move in focus}
        lines = self._lines(self._first_looks)
        runners = self._shortlist(lines)
        for move in sorted(watched, key=str):
            runners += [line for line in self._shortlist([e for e in lines if e.move == move]) if line not in runners]
        leader = self._race(runners, watched)
        best: dict[Move, Evaluation] = {}
        for line in runners + [line for line in lines if all(line.move != each.move for each in runners)]:
            found = self._evaluation(line, leader, runners[0])
            if line.move not in best or found.margin > best[line.move].margin:
                best[line.move] = found
        ordered = sorted(self._position.legal_moves, key=lambda move: proxies[self._likeness(move)] != leader.move)
        return [best[proxies[self._likeness(move)]].of(move) for move in ordered]

    @property
    def _is_exact(self) -> bool:
        return not self._position.next_row

    @cached_property
    def _first_looks(self) -> list[tuple[Move, int, int, int]]:
        """One of each set of like moves, the most promising first."""
        looks = sorted(self._worker(0).impressions(), key=lambda look: -look[3])
        distinct: dict[Hashable, tuple[Move, int, int, int]] = {}
        for look in looks:
            distinct.setdefault(self._likeness(look[0]), look)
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

    def _lines(self, looks: Sequence[tuple[Move, int, int, int]]) -> list[Line]:
        """Each move with each pick that may follow it, the best at a glance first."""
        slots = [index for index, slot in enumerate(self._position.next_row) if slot.seat is None] or [NOBODY]
        lines: list[Line] = []
        for move, code, _, outlook in looks:
            self._thought.check()
            if lines and not self._is_exact and self._thought.seconds_left <= 0:
                lines.append(self._hurried(move, max(lines[: len(slots)], key=_glance), looks[0][3] - outlook))
                continue
            for plan in [(NOBODY, code)] if isinstance(move, Pick) else [(code, slot) for slot in slots]:
                lines.append(Line(move, plan, self._outcome(self._worker(0).glance(*plan), 1)))
        return sorted(lines, key=_glance, reverse=True)

    def _hurried(self, move: Move, like: Line, shortfall: int) -> Line:
        appeal, margins, wins = like.glance
        lowered = [margin - shortfall * (seat == self._seat) for seat, margin in enumerate(margins)]
        return Line(move, like.plan, Outcome(appeal - shortfall, lowered, wins))

    def _shortlist(self, lines: Sequence[Line]) -> list[Line]:
        gap = self._effort.gap * POINT * self._position.rules.size // 5 * (2 if self._win else 1)
        return [line for line in lines[: self._effort.lines] if line.glance.appeal >= lines[0].glance.appeal - gap]

    def _race(self, lines: Sequence[Line], focus: Collection[Move] | None) -> Line:
        thought, effort = self._thought, self._effort
        if not (self._position.rows_to_come and effort.rollouts) or thought.seconds_left <= 0:
            return lines[0]
        budget = effort.rollouts // BLOCK if thought.ms is None else float("inf")
        workers = [self._worker(index) for index in range(thought.threads)]

        with ThreadPoolExecutor(len(workers), "rollouts") as pool:

            def play(running: Sequence[Line], blocks: range) -> list[list[Outcome]]:
                plans = [line.plan for line in running]

                def share(index: int) -> list[list[dict[str, list[int]]]]:
                    own = blocks[index :: len(workers)]
                    return workers[index].play(plans, own, effort.depth, thought.stop.flag, thought.seconds_left)

                others = [pool.submit(share, index) for index in range(1, len(workers))]
                played = share(0) + [block for other in others for block in other.result()]
                thought.check()
                return [[self._outcome(sums, BLOCK) for sums in block] for block in played]

            return race(lines, play, budget, _TRIFLE, focus)

    def _outcome(self, sums: Mapping[str, list[int]], rollouts: int) -> Outcome:
        margins, wins = sums["margins"], sums["wins"]
        appeal = (margins[self._seat] + wins[self._seat] * self._win * POINT // CERTAIN) // rollouts
        seats = range(self._position.rules.players)
        return Outcome(appeal, [margins[s] // rollouts for s in seats], [wins[s] // rollouts for s in seats])

    def _evaluation(self, line: Line, leader: Line, favourite: Line) -> Evaluation:
        """A line is measured against the leader on the blocks that both played, so that luck cancels out."""
        if len(leader.blocks) < 2:
            figures, noise = _figures([line.glance]), _GLANCE_ERROR * (not self._is_exact)
        else:
            proxy = line if line.blocks else favourite
            terms = [_figures(leader.blocks), _figures(proxy.blocks), _figures(leader.blocks[: len(proxy.blocks)], -1)]
            if proxy is not line:
                terms += [_figures([line.glance]), _figures([favourite.glance], -1)]
            figures = [sum(column) for column in zip(*terms, strict=True)]
            figures[self._seat] = min(figures[self._seat], terms[0][self._seat])
            noise = _VALUE_ERROR + line.behind(leader)[1] / POINT if line.blocks else _GLANCE_ERROR
        seats = self._position.rules.players
        chances = [max(chance, 0) for chance in figures[seats:]]
        wins = tuple(chance / sum(chances) for chance in chances)
        margins = tuple(margin / POINT for margin in figures[:seats])
        return Evaluation(line.move, self._seat, margins, wins, noise, self._is_exact)

    def _worker(self, index: int) -> compiled.Rollouts:
        if index == len(self._workers):
            position, effort = self._position, self._effort
            size = position.rules.size
            known = effort.known if position.rows_to_come else 8 * effort.known
            slack = 2 * POINT
            tuning = {
                "capacity": 100_000,
                "known": {"follow": known, "keep": known, "slack": 2 * slack if position.rows_to_come else 20 * POINT},
                "near": {"follow": effort.near[0], "keep": effort.near[1], "slack": slack},
                "far": {"follow": effort.far, "keep": effort.far, "slack": slack},
                "whim": effort.whim,
                "spreads": [isqrt(_SPREAD[size] ** 2 * max(left, 1)) for left in range(size * size // 2 + 1)],
            }
            numbers = weights.load(size, WEIGHT_BYTES)
            self._workers.append(compiled.Rollouts(position, numbers, self._thought.seed, tuning))
        return self._workers[index]


def _glance(line: Line) -> int:
    return line.glance.appeal


def _figures(outcomes: Sequence[Outcome], sign: int = 1) -> list[int]:
    """The mean margins, and then the mean wins."""
    columns = zip(*([*outcome.margins, *outcome.wins] for outcome in outcomes), strict=True)
    return [sign * (sum(column) // len(outcomes)) for column in columns]


def _turned(move: Move) -> Move:
    return Place(move.b, move.a) if isinstance(move, Place) else move
