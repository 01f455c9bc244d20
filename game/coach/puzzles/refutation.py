"""Finds the move with which a player let an ending's goal slip, and what best play does to punish it."""

from dataclasses import dataclass
from enum import Enum, auto

from game import ai
from game.ai.search_limits import spare_threads
from game.coach.puzzles.endgame_puzzles import BEST_PLAY, EndgamePuzzle
from game.rules import Game, Move, Pick, Place


class RefutationKind(Enum):
    """The main reason why a wrong move ends worse than the best one, if both are followed by best play."""

    RIVAL_GETS = auto()  # The rival gets a domino that they would not have had, and scores more.
    NO_ROOM = auto()  # One of the player's dominoes fits nowhere.
    FEWER_POINTS = auto()  # The player's own kingdom scores less.


@dataclass(frozen=True)
class Refutation:
    """A wrong move in an ending, and what follows from it with best play."""

    line: Game  # Played to its end, with best play after the wrong move.
    index: int  # Of the wrong move.
    best: Move
    lead: int  # The player's, at the end of the line.
    punishment: RefutationKind
    points: int  # What the punishment gives the rival, or costs the player.
    domino: int | None = None  # The number of the domino that the punishment is about.

    @property
    def wrong(self) -> Move:
        return self.line.moves[self.index]

    @property
    def owner(self) -> int | None:
        """The seat that gets the domino."""
        return _owners(self.line).get(self.domino or 0)

    def holds_in(self, game: Game) -> bool:
        """Whether the punishment has come, or may still come, in the game as it has really been played since."""
        if self.domino is None:
            return True
        has_found_room = self.punishment is RefutationKind.NO_ROOM and placement_of(self.domino, game) is not None
        return _owners(game).get(self.domino, self.owner) == self.owner and not has_found_room


def refute(puzzle: EndgamePuzzle, game: Game, stop: ai.Stop) -> Refutation | None:
    """Returns the refutation of the first move in a try, `game`, that put the goal out of reach, if one has."""
    for index in range(puzzle.index, len(game.moves)):
        position, move = game.positions[index], game.moves[index]
        if position.mover != puzzle.seat or not position.offers_a_choice:
            continue
        if index == puzzle.index:
            if not puzzle.is_right(move):
                return _refutation(game.until(index), move, puzzle.best, puzzle.margins[move], stop)
            continue
        values = ai.analyse(position, 0, stop=stop, threads=spare_threads())
        played = next(value for value in values if value.move == move)
        if played.exact and not puzzle.is_enough(played.margin, wins=played.win == 1):
            return _refutation(game.until(index), move, values[0].move, round(played.margin), stop)
    return None


def placement_of(domino: int, game: Game) -> Place | None:
    """Returns the move that placed the domino with this number, or None if none has."""
    for position, move in zip(game.positions, game.moves, strict=False):
        if isinstance(move, Place) and position.in_hand and position.in_hand.number == domino:
            return move
    return None


def _refutation(before: Game, wrong: Move, best: Move, lead: int, stop: ai.Stop) -> Refutation:
    seat, index = before.position.mover, len(before.moves)
    line, better = (_played_out(before.play(move), stop) for move in (wrong, best))
    gains = [one.total - other.total for one, other in zip(line.position.scores, better.position.scores, strict=True)]
    loss, otherwise = -gains[seat], _owners(better)
    gifts = [(number, owner) for number, owner in _owners(line).items() if seat != owner != otherwise.get(number)]
    if gifts and (gain := gains[gifts[0][1]]) > max(loss, 0):
        # Of two new dominoes, the one with the higher number has the more crowns.
        return Refutation(line, index, best, lead, RefutationKind.RIVAL_GETS, gain, max(gifts)[0])
    discarded, anyway = line.position.discards[seat], better.position.discards[seat]
    if len(discarded) > len(anyway):
        domino = next(number for number in discarded if number not in anyway)
        return Refutation(line, index, best, lead, RefutationKind.NO_ROOM, loss, domino)
    return Refutation(line, index, best, lead, RefutationKind.FEWER_POINTS, loss)


def _played_out(game: Game, stop: ai.Stop) -> Game:
    while not game.is_over:
        game = game.play(ai.choose(game.position, BEST_PLAY, 0, stop=stop, threads=spare_threads()))
    return game


def _owners(game: Game) -> dict[int, int]:
    """Returns the seat that has picked each domino so far, by the domino's number."""
    turns = zip(game.positions, game.moves, strict=False)
    return {move.number: position.mover for position, move in turns if isinstance(move, Pick)}
