"""The tutorial's lessons. Each is a moment of one scripted game, reached through the real rules."""

from collections.abc import Callable
from dataclasses import dataclass

from game.i18n import N_
from game.play.setup import Setup
from game.rules import Deal, Discard, Game, Move, Phase, Pick, Place, Player, Position, Record, Rules
from game.rules.bonuses import MIDDLE_KINGDOM
from game.rules.notation import parse_move
from game.rules.scoring import gain

LEARNER = 0
RULES = Rules(players=2)

# The learner's dominoes and where the script lays them, two a round, and then the rival's.
_SCRIPT = {
    3: "0,-1 1,-1",
    24: "1,0 2,0",
    7: "-1,0 -1,-1",
    14: "0,1 -1,1",
    18: "1,-2 0,-2",
    19: "2,1 1,1",
    15: "-2,-2 -1,-2",
    32: "-2,0 -2,-1",
    8: "-2,1 -2,2",
    30: "-1,2 0,2",
    2: "1,2 2,2",
    25: "2,-2 2,-1",
}
_RIVAL = (10, 21, 22, 36, 9, 33, 17, 41, 11, 48, 5, 43)

Task = Callable[[Position, Move], bool]


def _anything(position: Position, move: Move) -> bool:
    return True


def _both_halves_match(position: Position, move: Move) -> bool:
    kingdom, domino = position.kingdoms[LEARNER], position.this_row[position.turn].domino
    return isinstance(move, Place) and kingdom.welcomes(move.a, domino.a) and kingdom.welcomes(move.b, domino.b)


def _scores_most(position: Position, move: Move) -> bool:
    return _gain(position, move) == _gain(position, _richest(position))


def _takes_the_last(position: Position, move: Move) -> bool:
    return move == position.legal_moves[-1]


def _keeps_the_middle(position: Position, move: Move) -> bool:
    return MIDDLE_KINGDOM.is_possible(position.play(move).kingdoms[LEARNER], 0)


@dataclass(frozen=True)
class Lesson:
    title: str
    task: str
    praise: str
    laid: int  # How many dominoes the learner has laid.
    phase: Phase = Phase.PLACE
    hand: int | None = None  # Takes the place of the script's next domino.
    ghost: str | None = None  # Where the ghost starts, when that is part of the lesson.
    accepts: Task = _anything
    nudge: str = ""
    plays_on: bool = False  # The rival finishes the round afterwards.

    def game(self) -> Game:
        own = list(_SCRIPT)
        own[self.laid] = self.hand or own[self.laid]
        dealt = [number for at in range(0, len(own), 2) for number in (*own[at : at + 2], *_RIVAL[at : at + 2])]
        game = Game.start(RULES, Deal((*dealt, *(n for n in RULES.dominoes if n not in dealt)), (0, 1, 1, 0)))
        while not self._is_reached(position := game.position):
            game = game.play(_scripted(position, own))
        return game

    def _is_reached(self, position: Position) -> bool:
        laid = len(position.kingdoms[LEARNER].laid)
        return (position.seat, position.phase, laid) == (LEARNER, self.phase, self.laid)

    def solution(self, position: Position) -> Move:
        """Of the moves that do the task, one that gives up no bonus and scores well."""

        def worth(move: Move) -> tuple[int, int]:
            return sum(position.play(move).may_earn(bonus, LEARNER) for bonus in RULES.bonuses), _gain(position, move)

        return max((move for move in position.legal_moves if self.accepts(position, move)), key=worth)

    def first_ghost(self) -> Move | None:
        return parse_move(f"place {self.ghost}") if self.ghost else None


def _gain(position: Position, move: Move) -> int:
    domino = position.in_hand
    return gain(position.kingdoms[position.mover], domino, move) if domino and isinstance(move, Place) else 0


def _richest(position: Position) -> Move:
    return max(position.legal_moves, key=lambda move: _gain(position, move))


def _modest(position: Position) -> Move:
    """The rival builds close to its castle, with no eye for points, so that the learner is ahead."""
    places = [move for move in position.legal_moves if isinstance(move, Place)]
    return min(
        places, key=lambda place: (max(map(abs, (*place.a, *place.b))), _gain(position, place)), default=Discard()
    )


def _scripted(position: Position, own: list[int]) -> Move:
    learner = position.seat == LEARNER
    if domino := position.in_hand:
        return parse_move(f"place {_SCRIPT[domino.number]}") if learner else _modest(position)
    return next(move for move in position.legal_moves if isinstance(move, Pick) and (move.number in own) == learner)


def gentle_setup(name: str) -> Setup:
    return Setup((Player(name, colour="red"), Player("Bran", "peasant", "blue")), RULES)


def record_of(lesson: Lesson, name: str) -> Record:
    return Record(lesson.game(), gentle_setup(name).players, ai_seed=1)


LESSONS = (
    Lesson(
        N_("Pick a domino"),
        N_("Welcome! You will build a kingdom out of dominoes. First your king claims one: choose any glowing domino."),
        N_("It is yours. You will lay it next round. With two players, each has two kings, and claims two a round."),
        laid=0,
        phase=Phase.PICK,
    ),
    Lesson(
        N_("Start at the castle"),
        N_("Every kingdom grows from its castle, and any terrain may touch it. Lay your domino next to the castle."),
        N_("Your first forest! Once it is laid, a domino never moves."),
        laid=0,
    ),
    Lesson(
        N_("Match a side"),
        N_(
            "Here is a kingdom two rounds on, with its castle surrounded. One half must now share a side with its own "
            "terrain. Lay this forest beside your forest."
        ),
        N_("Just so. One matching half is enough: the other may touch anything."),
        laid=4,
    ),
    Lesson(
        N_("Turn it"),
        N_("A domino can lie four ways round. Turn this one so that wheat meets wheat and forest meets forest."),
        N_("Both halves match, so two regions grow at once."),
        laid=5,
        ghost="1,1 2,1",
        accepts=_both_halves_match,
        nudge=N_("That is allowed, but turn it so that both halves match."),
    ),
    Lesson(
        N_("Five by five"),
        N_(
            "A kingdom must fit in 5×5 squares. Yours is five wide already, so it can grow only up or down. The dashed "
            "frame shows the room that is left. Lay the domino inside it."
        ),
        N_("Good. The frame closes in as you build, so leave room for whole dominoes."),
        laid=7,
        hand=26,
    ),
    Lesson(
        N_("Squares × crowns"),
        N_(
            "Joined squares of one terrain are a region. It scores its squares × its crowns. Your lake has three "
            "squares and no crown, so it is worth nothing yet. Bring it this crown."
        ),
        N_("Four squares × one crown make 4 points. A second crown would double that."),
        laid=7,
        ghost="2,-2 2,-1",
        accepts=_scores_most,
        nudge=N_("The crown scores more when it joins your lake."),
    ),
    Lesson(
        N_("Keep to the middle"),
        N_(
            "If your castle ends in the very middle, you earn Middle Kingdom: 10 points. Building any higher would "
            "lose it. Find a spot with no such warning."
        ),
        N_("The castle can still end in the middle. Your name plate shows how each bonus stands."),
        laid=7,
        hand=29,
        ghost="1,-3 0,-3",
        accepts=_keeps_the_middle,
        nudge=N_("That would push your castle off the middle."),
    ),
    Lesson(
        N_("The price of a crown"),
        N_(
            "A row is sorted, with the richest domino at the bottom. But next round the kings play from the top down. "
            "Take the mine with three crowns, and watch."
        ),
        N_("You have the mine, but that king now plays last, and must take what is left. Every pick is such a trade."),
        laid=8,
        phase=Phase.PICK,
        accepts=_takes_the_last,
        nudge=N_("This time, take the domino at the bottom."),
        plays_on=True,
    ),
    Lesson(
        N_("When nothing fits"),
        N_("The last round. No swamp touches your last gap, and a domino that fits nowhere is lost. Discard it."),
        N_("It happens to everyone. You may never discard a domino that fits."),
        laid=11,
        hand=12,
    ),
    Lesson(
        N_("Fill every square"),
        N_(
            "Suppose that you had picked this domino instead. A kingdom with no gap earns Harmony: 5 points. Finish it!"
        ),
        N_("A perfect kingdom! Both bonuses are added when the game ends: 15 more points. Now you know every rule."),
        laid=11,
    ),
)
