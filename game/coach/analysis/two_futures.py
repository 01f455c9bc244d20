"""Plays on from a mistake and from the better move, on one typical deal, until the scores show the difference."""

import random
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game import ai
from game.ai.move_evaluation import margins_of
from game.coach.grades import Grade
from game.rules import Cover, Deal, Discard, Domino, Keep, Move, Phase, Pick, Place, Position, Send, SetGem, Square
from game.rules.deal import SplitMix64
from game.rules.game import dealt
from game.rules.moves import block_squares

DEALS = 8
_MOVE_MS, _OUTLOOK_MS = 4, 20
_LUCK_WEIGHT = 0.2
_LONGER_TRIES = 4  # The number of deals that may be played further.
_SHOWN = 0.6  # The share of a loss that the scores must show.
_AS_GOOD = 2.0  # Points. So short a search cannot tell apart moves that are this close.


class LineOfPlay(NamedTuple):
    """One line of play from a decision: its moves, and the position before each move and after the last."""

    moves: tuple[Move, ...]
    positions: tuple[Position, ...]

    def squares_unlike(self, other: "LineOfPlay", step: int, seat: int) -> frozenset[Square]:
        """Returns the squares of a kingdom, after `step` moves, that the other line does not end with."""
        own, theirs = self.positions[step].kingdoms[seat], other.positions[-1].kingdoms[seat]
        giants = Counter(own.giants) - Counter(theirs.giants)
        if step == len(self.moves):  # Only then is a crown without a giant a difference, since one may yet come.
            giants += Counter(theirs.giants) - Counter(own.giants)
        marked = {*giants, *(square for gem in own.gems if gem not in theirs.gems for square in gem.corners)}
        return frozenset(square for square, face in own.land if theirs.faces.get(square) != face or square in marked)

    def first_squares(self, step: int) -> tuple[Square, ...]:
        """Returns the mover's squares that show the first move after `step` moves: for a pick, where it has gone."""
        match self.moves[0]:
            case Place(a, b):
                return a, b
            case Pick(number):
                laid = self.positions[step].kingdoms[self.positions[0].mover].laid
                return next(((place.a, place.b) for domino, place in laid if domino.number == number), ())
            case Cover(square) | Send(square):
                return (square,)
            case SetGem(block=block):
                return block_squares(block)
            case Discard() | Keep():
                return ()

    def dominoes_of(self, seat: int) -> set[Domino]:
        """Returns every domino that a player holds at some time in this line."""
        return {domino for position in self.positions for domino in held_by(position, seat)}


class ComparedLines(NamedTuple):
    """Where the move played and the better move lead, when both lines are dealt the same dominoes."""

    played: LineOfPlay
    better: LineOfPlay
    difference: float  # How much further ahead the mover can expect to finish after the better line.
    lead: float  # The lead with which the mover can expect to finish after the played line.

    @property
    def gain(self) -> int:
        """How much further ahead the scores show the mover at the end of the better line than of the played one."""
        seat = self.played.positions[0].mover
        played, better = (margins_of(_points_credited(line.positions[-1]))[seat] for line in (self.played, self.better))
        return round(better - played)

    @property
    def is_over(self) -> bool:
        return all(line.positions[-1].phase is Phase.OVER for line in (self.played, self.better))


def points_shown(position: Position) -> list[int]:
    """Returns each player's score as the table shows it."""
    if position.phase is Phase.OVER:
        return [score.total for score in position.scores]
    return [position.points_so_far(seat) for seat in range(position.rules.players)]


def _points_credited(position: Position) -> Sequence[int]:
    return points_shown(position) if position.outright_winner is None else position.credited_totals


def held_by(position: Position, seat: int) -> list[Domino]:
    """Returns the dominoes that a player has picked, and has yet to place."""
    waiting = () if position.phase is Phase.OVER else position.this_row[position.turn + (not position.in_hand) :]
    return [slot.domino for slot in (*waiting, *position.next_row) if slot.seat == seat]


def typical_futures(position: Position, grade: Grade, stop: ai.Stop) -> ComparedLines:
    """Plays both moves out on several deals of the unseen dominoes, and returns the most typical pair of lines.

    That is the pair whose difference is nearest to the grade's loss, which is the mean over far more deals than can be
    played here. Of pairs that are about as near, it prefers one in which the mover had ordinary luck. The pair
    is then played further until its scores show the loss, and gives way to the next if they never do. Raises
    ai.Stopped and ai.WeightsError.
    """
    unseen = [domino.number for domino in position.unseen]
    decks = [random.Random(seed).sample(unseen, len(unseen)) for seed in range(DEALS if position.rows_to_come else 2)]
    sampled = [(futures_on(position, grade, deck, stop), deck) for deck in decks]
    lead, tried = grade.margins[grade.seat], []
    sampled.sort(key=lambda each: abs(each[0].difference - grade.lost) + _LUCK_WEIGHT * abs(each[0].lead - lead))
    for lines, deck in sampled[:_LONGER_TRIES]:
        tried.append(longer := _until_it_shows(lines, grade.lost, deck, stop))
        if _SHOWN <= longer.gain / grade.lost <= 1 / _SHOWN:
            break
    return min(tried, key=lambda each: (each.gain <= 0, abs(each.gain - grade.lost)))


def futures_on(position: Position, grade: Grade, deck: Sequence[int], stop: ai.Stop) -> ComparedLines:
    """Plays on from both moves until each player has placed two more dominoes, dealing in the order of `deck`."""
    played, better = (_with_move(LineOfPlay((), (position,)), move, deck) for move in (grade.played, grade.best))
    played, better = _both_played_on(played, better, position.round + 2 // position.rules.kings_each, deck, stop)
    leads = [_outlook(line.positions[-1], grade.seat, stop) for line in (better, played)]
    return ComparedLines(played, better, leads[0] - leads[1], leads[1])


def _until_it_shows(lines: ComparedLines, lost: float, deck: Sequence[int], stop: ai.Stop) -> ComparedLines:
    """Plays a round at a time, until the scores show most of the points `lost` or the game ends."""
    while lines.gain < _SHOWN * lost and not lines.is_over:
        last_round = max(line.positions[-1].round for line in (lines.played, lines.better))
        played, better = _both_played_on(lines.played, lines.better, last_round, deck, stop)
        lines = lines._replace(played=played, better=better)
    return lines


def _both_played_on(
    played: LineOfPlay, better: LineOfPlay, last_round: int, deck: Sequence[int], stop: ai.Stop
) -> tuple[LineOfPlay, LineOfPlay]:
    if last_round == played.positions[0].last_round - 1:  # So near the end, the final score says more.
        last_round += 1
    better = _played_on(better, last_round, deck, {}, stop)
    alike = {_occasion(before): move for before, move in zip(better.positions, better.moves, strict=False)}
    return _played_on(played, last_round, deck, alike, stop), better


def _played_on(
    line: LineOfPlay, last_round: int, deck: Sequence[int], alike: Mapping[Hashable, Move], stop: ai.Stop
) -> LineOfPlay:
    """Plays good moves for everyone, to the end of `last_round`.

    It repeats the moves in `alike` where they are still good, so that the lines differ only because of the first move.
    """
    while (position := line.positions[-1]).phase is not Phase.OVER and position.round <= last_round:
        line = _with_move(line, _good_move(position, alike.get(_occasion(position)), stop), deck)
    return line


def _with_move(line: LineOfPlay, move: Move, deck: Sequence[int]) -> LineOfPlay:
    start = line.positions[0]
    deal = replace(Deal.guessed(start, SplitMix64(hash(tuple(deck)))), deck=(*start.seen, *deck))
    return LineOfPlay((*line.moves, move), (*line.positions, dealt(line.positions[-1].play(move), deal)))


def _occasion(position: Position) -> Hashable:
    """Returns a value that identifies the same decision in both lines, though the order of play may differ."""
    seat = position.mover
    picks = sum(slot.seat == seat for slot in position.next_row)
    return position.round, position.phase, seat, position.in_hand or picks, position.treasures_found


def _good_move(position: Position, wanted: Move | None, stop: ai.Stop) -> Move:
    if not position.offers_a_choice:
        return position.legal_moves[0]
    values = ai.analyse(position, 0, ms=_MOVE_MS, stop=stop, threads=1)
    good = (each.move for each in values if each.margin >= values[0].margin - _AS_GOOD)
    return wanted if wanted and wanted in good else values[0].move


def _outlook(position: Position, seat: int, stop: ai.Stop) -> float:
    """Returns the lead over the best rival with which a player can expect to finish."""
    if position.phase is Phase.OVER:
        return margins_of(position.credited_totals)[seat]
    return ai.analyse(position, 0, ms=_OUTLOOK_MS, stop=stop, threads=1)[0].margins[seat]
