"""The full-strength AI: the compiled kernel lists candidate moves, and rollouts (simulated games) choose one.

A *line* is a move together with the pick that follows it. `candidate_race.py` compares the lines.
"""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import NamedTuple

from game.ai import compiled_kernel, weights
from game.ai.candidate_race import Play, RaceLine, RaceSettings, RolloutResults, race
from game.ai.compare_moves import sampled_games, solved_game
from game.ai.endgame_solver import EndgameSolver, TooDeep
from game.ai.last_round_solver import LastRoundSolver
from game.ai.levels import HeuristicLevel, SearchLevel
from game.ai.move_evaluation import POINT, Evaluation, QuickRating, Rating
from game.ai.remaining_moves import is_last_round_of_gems, is_solvable
from game.ai.rollout_scores import Contrast
from game.ai.search_limits import SearchLimits
from game.ai.win_chances import Chances, measured_chances
from game.rules import Cover, Move, Pick, Place, Position, Send
from game.rules.quests import GRANDEUR
from game.rules.regions import region_at

NOBODY = -1
BLOCK, CERTAIN = compiled_kernel.MEASURES["block"], compiled_kernel.MEASURES["certain"]

_MOST_LINES = 12
_DUEL_LINES = 2  # For each move.
_HOPELESS = {5: 4 * POINT, 7: 6 * POINT}  # By kingdom size: a line that starts this far behind gets no rollouts.
_DEEPER_FROM = (10, 40, 300)  # The time limits, in milliseconds, from which rollouts go deeper.
_BRISK = RaceSettings(first_stage=4, tolerance=POINT // 20)
_THOROUGH = RaceSettings(first_stage=8, tolerance=POINT // 30)
_FOR_CHANCES = RaceSettings(first_stage=8, tolerance=POINT)  # Half a point in a hundred of the chance to win.
_VALUE_ERROR = 0.25  # The neural network's error, in points, which is added to the rollouts' own noise.
_STATIC_ERROR = 1.5  # The same, for a move that got no rollouts.


class RolloutDepths(NamedTuple):
    """How many rows of dominoes a simulation looks ahead in one kind of game, and the relative cost of each row.

    Looking further ahead adds more random error than it gains in accuracy.
    """

    depths: tuple[int, ...]  # Unseen rows, for each step of `_DEEPER_FROM`.
    row_cost: int


_ONE_KING, _TWO_KINGS, _DUEL = (
    RolloutDepths((1, 1, 2, 4), 1),
    RolloutDepths((1, 1, 2, 2), 2),
    RolloutDepths((1, 1, 1, 2), 4),
)


class Candidate(NamedTuple):
    """A legal move with the neural network's quick estimate of the final score after it, made before any search."""

    move: Move
    code: int  # The kernel's code for the placement, the picked slot or an expansion's move.
    points: int
    expected_score: int


class KernelEvaluator:
    """Rates and searches the moves of one position, using the kernel (the AI's compiled Cython code)."""

    def __init__(self, position: Position, limits: SearchLimits) -> None:
        self._position = position
        self._limits = limits
        self._seat = position.mover
        self._workers: list[compiled_kernel.Rollouts] = []

    def greedy_ratings(self) -> list[Rating]:
        position = self._position
        in_hand = position.in_hand.number if position.in_hand else 0
        free = [slot.domino.number for slot in position.next_row if slot.seat is None]
        found = compiled_kernel.greedy_ratings(position.rules, position.kingdoms[self._seat], in_hand, free)
        return [Rating(move, *found.get(move) or found[_turned(move)]) for move in position.legal_moves]

    def quick_ratings(self, level: HeuristicLevel) -> list[QuickRating]:
        """Returns a quick estimate of each distinct move, for a difficulty level that does not search.

        The estimate is normally the mover's expected final score. If the level's settings look at the next pick or at
        the rivals, it is the mover's expected lead once the row on offer has been picked and placed.
        """
        expected_scores = {candidate.move: candidate.expected_score for candidate in self._candidates}
        if level.plans_ahead if self._position.in_hand else level.watches_rivals:
            expected_scores = {line.move: line.static.appeal for line in reversed(self._lines(self._candidates, 0))}
        return [
            QuickRating(candidate.move, candidate.points * POINT, expected_scores[candidate.move])
            for candidate in self._candidates
        ]

    def best(self, level: SearchLevel) -> Move:
        with suppress(TooDeep):
            return self._solver(self._candidates, level.win).best()
        lines = self._lines(self._candidates[: _MOST_LINES if self._position.rows_to_come else None], level.win)
        settings = _THOROUGH if self._depth_tier == len(_DEEPER_FROM) else _BRISK
        return self._race(self._shortlist(lines), level, settings, None).move

    def evaluations(self, level: SearchLevel, focus: Collection[Move]) -> list[Evaluation]:
        """Returns an evaluation of every legal move.

        Games are simulated for the moves in `focus` even if they look poor.
        """
        proxies = {self._symmetry_key(candidate.move): candidate.move for candidate in self._candidates}
        proxy = {move: proxies[self._symmetry_key(move)] for move in self._position.legal_moves}
        with suppress(TooDeep):
            solved = self._solver(self._candidates, level.win).evaluations()
            return [each.of(move) for each in solved for move in proxy if proxy[move] == each.move]
        watched = [
            candidate.move for candidate in self._candidates if any(proxy[move] == candidate.move for move in focus)
        ]
        lines = self._lines(self._candidates, level.win)
        runners = self._shortlist(lines)
        for move in watched:
            runners += [line for line in self._shortlist([e for e in lines if e.move == move]) if line not in runners]
        leader = self._race(runners, level, _BRISK, watched)
        found: dict[Move, Evaluation] = {}
        for line in [*runners, *lines]:
            if line.blocks or line.move not in found:
                rivals = (found.get(line.move), self._evaluation(line, leader, runners[0]))
                found[line.move] = max(filter(None, rivals), key=_margin)
        return [found[proxy[move]].of(move) for move in sorted(proxy, key=lambda move: proxy[move] != leader.move)]

    def duel(self, level: SearchLevel, first: Move, second: Move) -> list[Evaluation]:
        """Evaluates just the moves `first` and `second` by simulating games, and returns the results in that order."""
        lines = [self._shortlist(self._lines_of(move))[:_DUEL_LINES] for move in (first, second)]
        runners = sorted(lines[0] + lines[1], key=_static_appeal, reverse=True)
        leader = self._race(runners, level, _BRISK, [own[0].move for own in lines])
        found = (max((self._evaluation(line, leader, runners[0]) for line in own), key=_margin) for own in lines)
        return [each.of(move) for each, move in zip(found, (first, second), strict=True)]

    def chances(self, level: SearchLevel, move: Move | None) -> Chances | None:
        """Returns each seat's chance to win after `move`, or after the move that gives the mover the best chance.

        Returns None for an ending that cannot be solved, because there are no decks left to average over.
        """
        only = None if move is None else self._symmetry_key(move)
        candidates = [each for each in self._candidates if only in (None, self._symmetry_key(each.move))]
        with suppress(TooDeep):
            solved = self._solver(candidates, level.win).evaluations()
            return max(solved, key=lambda each: (each.win, each.margin)).wins
        if not self._depth:
            return None
        leader = self._race(self._shortlist(self._lines(candidates, level.win)), level, _FOR_CHANCES, None)
        with self._rollouts(level) as play:
            return measured_chances(leader, play)

    def contrast(self, better: Move, worse: Move, rows: int) -> Contrast:
        """Plays the game to its end after the moves `better` and `worse`, and returns the final score breakdowns.

        `rows` is roughly how many rows of picks to simulate for each move, over all the shuffled decks that are tried.
        """
        position, limits = self._position, self._limits
        if is_solvable(position):
            with suppress(TooDeep):
                ends = (
                    solved_game(position, move, lambda later: KernelEvaluator(later, limits)._solved_move())
                    for move in (better, worse)
                )
                return Contrast(*([end] for end in ends))
        return sampled_games(position, [self._lines_of(move)[0].plan for move in (better, worse)], rows, limits)

    def _lines_of(self, move: Move) -> list[RaceLine]:
        key = self._symmetry_key(move)
        return self._lines([each for each in self._candidates if self._symmetry_key(each.move) == key], 0)

    def _solver(self, candidates: Sequence[Candidate], win: int) -> EndgameSolver | LastRoundSolver:
        """Returns the search that can follow these moves to the end of the game. Raises TooDeep if there is none."""
        codes = {each.move: each.code for each in candidates}
        if is_solvable(self._position):
            return EndgameSolver(self._position, self._limits, codes)
        if is_last_round_of_gems(self._position):
            return LastRoundSolver(self._position, self._limits, codes, win)
        raise TooDeep

    def _solved_move(self) -> Move:
        return self._solver(self._candidates, 0).best()

    @cached_property
    def _candidates(self) -> list[Candidate]:
        """The legal moves, with only one from each set of equivalent moves, the most promising first."""
        distinct: dict[Hashable, Candidate] = {}
        for candidate in sorted(
            map(Candidate._make, self._worker(0).quick_ratings()), key=lambda candidate: -candidate.expected_score
        ):
            distinct.setdefault(self._symmetry_key(candidate.move), candidate)
        return list(distinct.values())

    def _symmetry_key(self, move: Move) -> Hashable:
        """Returns a key that is equal for equivalent moves.

        Moves are equivalent if they only swap a domino's identical halves, mirror or rotate a kingdom's first domino,
        or choose different squares of one region for a giant (a piece that cancels a crown).
        """
        if isinstance(move, Cover | Send) and GRANDEUR not in self._position.rules.quests_in_play:
            return region_at(self._position.kingdoms[self._seat], move.square), isinstance(move, Send) and move.seat
        domino = self._position.in_hand
        if not (domino and isinstance(move, Place)):
            return move
        halves: list[tuple[int, ...]] = [move.a, move.b]
        if not self._position.kingdoms[self._seat].land:
            halves = [tuple(sorted(map(abs, square))) for square in halves]
        return tuple(sorted(halves) if domino.a == domino.b else halves)

    def _lines(self, candidates: Sequence[Candidate], win: int) -> list[RaceLine]:
        """Pairs each candidate move with each pick that may follow it, and returns the pairs, the most promising first.

        A pair is ranked by the mover's estimated lead, plus `win` points times the mover's chance to win.
        """
        row = self._position.next_row if self._position.receiver is None else ()  # A giant's receiver does not pick.
        slots = [index for index, slot in enumerate(row) if slot.seat is None] or [NOBODY]
        lines: list[RaceLine] = []
        for move, code, _, expected_score in candidates:
            self._limits.check()
            if lines and self._position.next_row and self._limits.seconds_left <= 0:
                like = max((line for line in lines if line.move == candidates[0].move), key=_static_appeal)
                lines.append(self._guessed(move, like, candidates[0].expected_score - expected_score))
                continue
            for plan in [(NOBODY, code)] if isinstance(move, Pick) else [(code, slot) for slot in slots]:
                lines.append(RaceLine(move, plan, self._outcome(self._worker(0).static_result(*plan), 1, win)))
        return sorted(lines, key=_static_appeal, reverse=True)

    def _guessed(self, move: Move, like: RaceLine, shortfall: int) -> RaceLine:
        """Makes up a search candidate for a `move` that there was no time to evaluate.

        It copies the estimate of the evaluated candidate `like`, and lowers the mover's lead by `shortfall`.
        """
        figures = list(like.static.figures)
        figures[self._seat] -= shortfall
        return RaceLine(move, like.plan, RolloutResults(like.static.appeal - shortfall, figures))

    def _shortlist(self, lines: Sequence[RaceLine]) -> list[RaceLine]:
        least = lines[0].static.figures[self._seat] - _HOPELESS[self._position.rules.size]
        return [line for line in lines[:_MOST_LINES] if line.static.figures[self._seat] >= least]

    @property
    def _depth_tier(self) -> int:
        ms = self._limits.ms
        return sum(ms is None or ms >= enough for enough in _DEEPER_FROM)

    @property
    def _rollout_depths(self) -> RolloutDepths:
        rules = self._position.rules
        return _ONE_KING if rules.kings_each == 1 else _TWO_KINGS if rules.size == 5 else _DUEL

    @property
    def _depth(self) -> int:
        """The number of rows of unseen dominoes that each simulation plays.

        If time allows, a simulation that would stop one row short of the end plays that row too, for a real final
        score.
        """
        rows, to_come = self._rollout_depths.depths[self._depth_tier], self._position.rows_to_come
        return to_come if to_come <= rows + (self._depth_tier > 1) else rows

    def _race(
        self, lines: Sequence[RaceLine], level: SearchLevel, settings: RaceSettings, focus: Collection[Move] | None
    ) -> RaceLine:
        limits, depth = self._limits, self._depth
        if not depth or limits.seconds_left <= 0:
            return lines[0]
        cost = BLOCK * depth * self._rollout_depths.row_cost
        budget = level.rows // cost if limits.ms is None else float("inf")
        with self._rollouts(level) as play:
            return race(lines, play, budget, settings, focus)

    @contextmanager
    def _rollouts(self, level: SearchLevel) -> Iterator[Play]:
        """Provides a function that simulates batches of games after candidate moves, on all the allowed threads."""
        limits, depth = self._limits, self._depth
        workers = [self._worker(index) for index in range(limits.threads)]

        def play(running: Sequence[RaceLine], blocks: range) -> list[list[RolloutResults]]:
            plans = [line.plan for line in running]

            def share(index: int) -> list[list[dict[str, list[int]]]]:
                own = blocks[index :: len(workers)]
                return workers[index].play(plans, own, depth, limits.stop.flag, limits.seconds_left)

            others = [pool.submit(share, index) for index in range(1, len(workers))]
            played = share(0) + [block for other in others for block in other.result()]
            limits.check()
            return [[self._outcome(sums, BLOCK, level.win) for sums in block] for block in played]

        with ThreadPoolExecutor(len(workers), "rollouts") as pool:
            yield play

    def _outcome(self, sums: Mapping[str, list[int]], rollouts: int, win: int) -> RolloutResults:
        seats = self._position.rules.players
        margins, wins = sums["margins"][:seats], sums["wins"][:seats]
        appeal = margins[self._seat] + wins[self._seat] * win * POINT // CERTAIN
        return RolloutResults(appeal // rollouts, [total // rollouts for total in margins + wins])

    def _evaluation(self, line: RaceLine, leader: RaceLine, favourite: RaceLine) -> Evaluation:
        """Converts the results of the games simulated for the candidate move `line` to an Evaluation.

        `leader` is the best candidate, and `favourite` was the best before simulating.
        """
        seats = self._position.rules.players
        if not leader.blocks:
            figures = list(line.static.figures)
            noise = _STATIC_ERROR
        else:
            figures = self._figures(line, leader, favourite)
            noise = _VALUE_ERROR + line.behind(leader)[1] / POINT if line.blocks else _STATIC_ERROR
        chances = [max(chance, 0) for chance in figures[seats:]]
        wins = tuple(chance / sum(chances) if any(chances) else 1 / seats for chance in chances)
        return Evaluation(line.move, self._seat, tuple(margin / POINT for margin in figures[:seats]), wins, noise)

    def _figures(self, line: RaceLine, leader: RaceLine, favourite: RaceLine) -> list[int]:
        """Returns each seat's lead and chance to win after `line`, on the same scale as those after `leader`.

        The two are compared over the same shuffled decks, so that luck cancels out. A candidate that was never
        simulated is put as far behind `favourite` as its first estimate was.
        """
        raced, top = line if line.blocks else favourite, leader.figures(leader.blocks)
        terms = top, raced.figures(raced.blocks), leader.figures(raced.blocks), line.static[1], raced.static[1]
        figures = [a + b - c + d - e for a, b, c, d, e in zip(*terms, strict=True)]
        if line is not leader:
            # A few lucky games must not lift a line over the one that beat it, or tie it with the leader.
            ceiling = self._figures(line.dropped_for, leader, favourite) if line.dropped_for else top
            figures[self._seat] = min(figures[self._seat], ceiling[self._seat] - 1)
        return figures

    def _worker(self, index: int) -> compiled_kernel.Rollouts:
        if index == len(self._workers):
            numbers = weights.for_rules(self._position.rules, compiled_kernel.SHAPES)
            self._workers.append(compiled_kernel.Rollouts(self._position, numbers, self._limits.seed))
        return self._workers[index]


def _static_appeal(line: RaceLine) -> int:
    return line.static.appeal


def _margin(evaluation: Evaluation) -> float:
    return evaluation.margin


def _turned(move: Move) -> Move:
    return Place(move.b, move.a) if isinstance(move, Place) else move
