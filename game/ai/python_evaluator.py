"""The fallback AI for when the compiled Cython AI cannot be used: Python rules of thumb that look one pick ahead."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from math import isqrt

from game.ai import greedy
from game.ai.giants import sends_to_the_leader
from game.ai.levels import HeuristicLevel, SearchLevel
from game.ai.move_evaluation import POINT, Evaluation, QuickRating, Rating, margins_of
from game.ai.remaining_moves import is_solvable, kingdoms_after, owed, still_to_pick
from game.ai.rollout_scores import Contrast, FinalScores, Shares, final_scores_of, shares_of
from game.ai.search_limits import SearchLimits
from game.ai.win_chances import Chances
from game.rules import DOMINOES, Deal, Domino, Kingdom, Mark, Move, Phase, Pick, Place, Position, Terrain, scoring
from game.rules.bonuses import HARMONY, MIDDLE_KINGDOM, Bonus
from game.rules.deal import SplitMix64
from game.rules.gems import kinds_missing
from game.rules.quests import lasting
from game.rules.regions import regions
from game.rules.treasures.blocks import unopened_blocks
from game.rules.treasures.moves import legal_gem_moves

_SQUARES = {t: sum(face.terrain is t for d in DOMINOES.values() for face in (d.a, d.b)) for t in Terrain}
_CROWNS = {t: sum(face.crowns for d in DOMINOES.values() for face in (d.a, d.b) if face.terrain is t) for t in Terrain}
MOST_MS = 1000  # The time limit when none is given. Only Mighty Duel, or a slow computer, reaches it.
_NOISE = 2.0  # Rules of thumb are wrong by about this many points.
_PLACEMENTS_FOLLOWED = 5
_WIN = 100  # What five different gems are worth, in points.


class PythonEvaluator:
    """Rates the moves of one position by rules of thumb in Python, standing in for the compiled KernelEvaluator."""

    def __init__(self, position: Position, limits: SearchLimits) -> None:
        self._position = position
        self._limits = limits
        self._pile = Deal.guessed(position, SplitMix64(limits.seed)).gems
        self._place = cache(self._best_placement)
        self._best_score = cache(self._best_finish)

    def greedy_ratings(self) -> list[Rating]:
        return greedy.ratings(self._position, self._limits)

    def quick_ratings(self, level: HeuristicLevel) -> list[QuickRating]:
        return self._ratings(watch_rivals=level.watches_rivals)

    def _ratings(self, *, watch_rivals: bool) -> list[QuickRating]:
        position, found = self._position, []
        seat, sensible = position.mover, set(sends_to_the_leader(position))
        for move in position.legal_moves:
            if position.is_extra_step:
                kingdom, left = position.play(move).kingdoms[seat], _dominoes_left(position, seat) + 1
            elif isinstance(move, Pick):
                kingdom, left = self._with_claimed_placed(position, seat)
                kingdom = self._place(kingdom, position.rules.dominoes[move.number], left - 1)
            else:
                kingdom, left = position.play(move).kingdoms[seat], _dominoes_left(position, seat)
                kingdom = self._with_gems(kingdom, left - 1) if isinstance(move, Place) else kingdom
            expected_score = self._expected_score(kingdom, left - 1) - POINT * (move not in sensible)
            if watch_rivals and isinstance(move, Pick):
                expected_score = margins_of(self._totals(position.play(move)))[seat]
            found.append(
                QuickRating(move, scoring.points_now(kingdom, position.rules.quests_in_play) * POINT, expected_score)
            )
        return found

    def best(self, level: SearchLevel) -> Move:
        return max(self.evaluations(level, ()), key=lambda each: each.margin + level.win * each.win).move

    def evaluations(self, level: SearchLevel, focus: Collection[Move]) -> list[Evaluation]:
        """Returns an estimate of the game's result after every legal move.

        For the most promising moves, and those in `focus`, it simulates the remaining picks from the row on offer.
        Every other move gets the result of the last simulated move, lowered by how much worse it looks at first sight.
        """
        position, found = self._position, list[Evaluation]()
        last_round = not position.next_row
        anchor: tuple[Evaluation, int] | None = None
        for rank, (move, _, expected_score) in enumerate(
            sorted(self._ratings(watch_rivals=False), key=lambda each: -each.expected_score)
        ):
            wanted = last_round or rank < _PLACEMENTS_FOLLOWED or move in focus or isinstance(move, Pick)
            if anchor is None or (wanted and self._limits.seconds_left > 0):
                found.append(self._follow(move))
                anchor = found[-1], expected_score
                continue
            like, its_score = anchor
            margins = list(like.margins)
            margins[like.seat] -= (its_score - expected_score) / POINT
            found.append(replace(like, move=move, margins=tuple(margins), noise=2 * _NOISE, exact=False))
        return found

    def duel(self, level: SearchLevel, first: Move, second: Move) -> list[Evaluation]:
        return [self._follow(first), self._follow(second)]

    def chances(self, level: SearchLevel, move: Move | None) -> Chances | None:
        """Returns each seat's chance to win if the last round can be solved. Rules of thumb are too rough for it."""
        if self._position.next_row or not is_solvable(self._position):
            return None
        found = map(self._follow, [move] if move else self._position.legal_moves)
        return max(found, key=lambda each: (each.win, each.margin)).wins

    def contrast(self, better: Move, worse: Move, rows: int) -> Contrast:
        """Returns an estimated final score breakdown after the move `better`, and another after the move `worse`.

        It simulates the remaining picks from the row on offer, and adds the points expected later. `rows` is not used.
        """
        return Contrast([self._final_scores(better)], [self._final_scores(worse)])

    def _final_scores(self, move: Move) -> FinalScores:
        """Returns the estimated final score breakdown after `move`."""
        seat, rules, end = self._position.mover, self._position.rules, self._with_best_pick(move)
        states, shares = self._after_remaining_picks(end)
        kingdom, left = states[seat]
        scores = final_scores_of(replace(end, kingdoms=tuple(own for own, _ in states)), seat, shares)
        if left > 0:
            gains, bonuses = self._expected_gains(kingdom, left), self._expected_bonuses(kingdom, left)
            scores = scores._replace(
                terrains=[now + gains[terrain] / POINT for now, terrain in zip(scores.terrains, Terrain, strict=True)],
                goals=[*scores.goals[: len(rules.quests)], *(bonuses.get(bonus, 0) for bonus in rules.bonuses)],
            )
        return scores._replace(totals=[total / POINT for total in self._totals(end)])

    def _after(self, move: Move) -> Position:
        """Returns the position after `move` and any moves of gems and giants that it causes."""
        return self._after_extra_steps(self._position.play(move))

    def _after_extra_steps(self, position: Position) -> Position:
        while position.is_extra_step:
            position = self._after_extra_step(position.refilled_from(self._pile))
        return position

    def _with_best_pick(self, move: Move) -> Position:
        """Returns the position after `move`, and after the mover's best pick if a pick comes next."""
        seat, after = self._position.mover, self._after(move)
        if after.phase is not Phase.PICK or after.seat != seat or isinstance(move, Pick):
            return after
        return max(map(after.play, after.legal_moves), key=lambda end: margins_of(self._totals(end))[seat])

    def _follow(self, move: Move) -> Evaluation:
        """Evaluates `move` by simulating this round's remaining picks or, in the last round, the rest of the game."""
        seat, after = self._position.mover, self._after(move)
        if not self._position.next_row or after.phase is Phase.OVER:
            return self._played_out(move, after)
        margins = margins_of(self._totals(self._with_best_pick(move)))
        spread = isqrt(POINT * POINT * 4 * after.rules.size * (_dominoes_left(after, seat) + 1))
        chances = [max(1, min(2 * spread, spread + margin // 2)) ** 2 for margin in margins]
        wins = tuple(chance / sum(chances) for chance in chances)
        return Evaluation(move, seat, tuple(margin / POINT for margin in margins), wins, _NOISE)

    def _after_extra_step(self, position: Position) -> Position:
        seat, left = position.mover, _dominoes_left(position, position.mover)
        ends = (position.play(move) for move in sends_to_the_leader(position))
        return max(ends, key=lambda end: self._expected_score(end.kingdoms[seat], left))

    def _played_out(self, move: Move, after: Position) -> Evaluation:
        """Evaluates a move of the last round, by finding each seat's best placements for its remaining dominoes."""
        scores = [
            self._best_score(kingdom, () if after.phase is Phase.OVER else owed(after, seat), after.head_starts[seat])
            for seat, kingdom in enumerate(after.kingdoms)
        ]
        ranks = scoring.ranks(scores)
        wins = tuple((rank == 1) / ranks.count(1) for rank in ranks)
        margins = tuple(
            map(float, margins_of(scoring.credited_totals([score.total for score in scores], after.outright_winner)))
        )
        exact = is_solvable(self._position)
        return Evaluation(move, self._position.mover, margins, wins, 0.0 if exact else _NOISE, exact)

    def _best_finish(self, kingdom: Kingdom, dominoes: tuple[Domino, ...], head_start: int) -> scoring.Score:
        if not dominoes:
            self._limits.yield_to_window()
            return scoring.score(kingdom, self._position.rules, head_start)
        ends = (self._best_score(after, dominoes[1:], head_start) for after in kingdoms_after(kingdom, dominoes[0]))
        return max(ends, key=lambda score: score.merit)

    def _totals(self, position: Position) -> list[int]:
        """Returns each seat's expected final score, in 256ths of a point, after simulating this round's picks."""
        return [
            self._expected_score(*state) + start * POINT
            for state, start in zip(self._after_remaining_picks(position)[0], position.head_starts, strict=True)
        ]

    def _after_remaining_picks(self, position: Position) -> tuple[list[tuple[Kingdom, int]], Shares]:
        """Simulates the remaining picks from the row on offer, with each seat taking the domino that suits it best.

        Returns each seat's kingdom and number of dominoes still to come, and the dominoes of the row that each holds.
        """
        states = [self._with_claimed_placed(position, seat) for seat in range(position.rules.players)]
        shares = list(shares_of(position))
        free = [slot.domino for slot in position.next_row if slot.seat is None]
        for seat in still_to_pick(position):
            kingdom, left = states[seat]
            offers = {domino: self._place(kingdom, domino, left - 1) for domino in free}
            taken = max((self._expected_score(after, left - 1), -d.number, d) for d, after in offers.items())[-1]
            free.remove(taken)
            states[seat] = offers[taken], left - 1
            shares[seat] |= {taken.number}
        return states, tuple(shares)

    def _with_claimed_placed(self, position: Position, seat: int) -> tuple[Kingdom, int]:
        """Returns the seat's kingdom with its claimed dominoes placed, and how many dominoes it gets after those."""
        kingdom, left = position.kingdoms[seat], _dominoes_left(position, seat)
        for domino in owed(position, seat):
            left -= 1
            kingdom = self._place(kingdom, domino, left)
        return kingdom, left

    def _best_placement(self, kingdom: Kingdom, domino: Domino, left: int) -> Kingdom:
        ends = self._limits.while_there_is_time(kingdoms_after(kingdom, domino))
        options = (end if end is kingdom else self._with_gems(end, left) for end in ends)
        placed = max(options, key=lambda after: self._expected_score(after, left))
        if placed is kingdom or not domino.mark:
            return placed
        if domino.mark is Mark.GIANT:
            moved = [placed.with_giant(square) for square in placed.free_crowns] or [placed]
        else:
            moved = [placed, *map(placed.without_giant, placed.giants)]
        return max(moved, key=lambda after: self._expected_score(after, left))

    def _with_gems(self, kingdom: Kingdom, left: int) -> Kingdom:
        """Returns the kingdom with the gems now on offer set on the treasures that its last domino found."""
        offer, place = list(self._position.supply.offer), kingdom.laid[-1].place
        while offer and (moves := legal_gem_moves(offer, unopened_blocks(kingdom, (place.a, place.b)))):
            kingdom = max(map(kingdom.with_gem, moves), key=lambda after: self._expected_score(after, left))
            offer.remove(kingdom.gems[-1].gem)
        return kingdom

    def _expected_score(self, kingdom: Kingdom, left: int) -> int:
        """Estimates a kingdom's final score, in 256ths of a point, with `left` dominoes still to come."""
        self._limits.yield_to_window()
        rules = self._position.rules
        if not kinds_missing(kingdom.gem_kinds):
            return (scoring.score(kingdom, rules).total + _WIN) * POINT
        if left <= 0:
            return scoring.score(kingdom, rules).total * POINT
        points = scoring.points_now(kingdom, lasting(rules.quests_in_play, kingdom))
        points += sum(self._expected_bonuses(kingdom, left).values()) - 2 * len(kingdom.holes) + 2 * left
        return points * POINT + sum(self._expected_gains(kingdom, left).values())

    def _expected_gains(self, kingdom: Kingdom, left: int) -> dict[Terrain, int]:
        """Estimates the points that each terrain will still gain, in 256ths of a point."""
        gains = dict.fromkeys(Terrain, 0)
        for region in (each for each in regions(kingdom) if not each.has_skull):
            edge = {other for square in region.squares for other in square.neighbours()} - kingdom.holes
            openings = min(3, sum(kingdom.is_empty(square) and kingdom.reach.holds(square) for square in edge))
            growth = region.crowns * _SQUARES[region.terrain] + len(region.squares) * _CROWNS[region.terrain]
            gain = growth * min(left, 8) * (0, 3, 4, 5)[openings] * POINT // (5 * len(DOMINOES))
            gains[region.terrain] = max(gains[region.terrain], gain)
        return gains

    def _expected_bonuses(self, kingdom: Kingdom, left: int) -> dict[Bonus, int]:
        rules = self._position.rules
        centred = rules.middle_kingdom and max(map(abs, kingdom.bounds)) <= kingdom.size // 2
        whole = rules.harmony and not kingdom.holes and len(kingdom.faces) + 2 * left + 1 == kingdom.size**2
        return {MIDDLE_KINGDOM: 8 * centred, HARMONY: 3 * whole}


def _dominoes_left(position: Position, seat: int) -> int:
    """Returns the number of dominoes that a seat has yet to place or discard in the whole game."""
    to_pick = still_to_pick(position).count(seat) + position.rows_to_come * position.rules.kings_each
    return len(owed(position, seat)) + to_pick
