"""The tutorial's lessons.

The tutorial is a real game in which each of the learner's turns teaches one thing, and any legal move is accepted.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.i18n import N_
from game.play.characters import with_characters
from game.rules import (
    Deal,
    Discard,
    Game,
    IllegalMove,
    Move,
    Phase,
    Pick,
    Place,
    Player,
    Position,
    Record,
    Rules,
    Unreadable,
)
from game.rules.bonuses import BONUSES, HARMONY, MIDDLE_KINGDOM, Bonus
from game.rules.notation import parse_move
from game.rules.scoring import gain

LEARNER = 0
RULES = Rules(players=3, row=3)
_SEED = 21  # Its first rows are bright and varied, and hold crowns.


class LessonTarget(Enum):
    """The part of the screen that the tutorial's pointing hand indicates during a lesson."""

    NOTHING = auto()
    A_GOOD_MOVE = auto()
    TOP_OF_THE_ROW = auto()
    OWN_DOMINO = auto()
    BEST_REGION = auto()
    TURN_BUTTON = auto()
    FRAME = auto()
    DECK = auto()
    BONUSES = auto()


class TutorialLesson(NamedTuple):
    """One step of the tutorial: a sentence, what to point at, and the bonus that it introduces, if any."""

    words: str  # One sentence.
    target: LessonTarget = LessonTarget.NOTHING
    bonus: Bonus | None = None


_PICKING = (
    TutorialLesson(N_("Pick any glowing domino, and your king will stand on it."), LessonTarget.A_GOOD_MOVE),
    TutorialLesson(N_("Now pick a domino for the next round."), LessonTarget.A_GOOD_MOVE),
    TutorialLesson(N_("The higher your king stands, the sooner you play next round."), LessonTarget.TOP_OF_THE_ROW),
    TutorialLesson(
        N_("Crowns bring points, but the best dominoes are at the bottom of the row."), LessonTarget.A_GOOD_MOVE
    ),
    TutorialLesson(
        N_("Matching squares join into a region, and its points are squares × crowns."), LessonTarget.BEST_REGION
    ),
    TutorialLesson(N_("The deck shows how many rounds are left, and what may still come."), LessonTarget.DECK),
)
_ORDER = TutorialLesson("", LessonTarget.OWN_DOMINO)
_PLACING = (
    TutorialLesson(N_("Place your domino next to your castle."), LessonTarget.A_GOOD_MOVE),
    TutorialLesson(
        N_("One half must touch your castle or the same terrain, like lake to lake."), LessonTarget.A_GOOD_MOVE
    ),
    _ORDER,
    TutorialLesson(N_("You can turn a domino before you place it."), LessonTarget.TURN_BUTTON),
    TutorialLesson(N_("Your whole kingdom must fit in 5×5 squares, inside the dashed frame."), LessonTarget.FRAME),
    TutorialLesson(
        N_("A castle that ends in the very middle earns 10 more points."), LessonTarget.BONUSES, MIDDLE_KINGDOM
    ),
    TutorialLesson(N_("A kingdom with no empty square earns 5 more points."), LessonTarget.BONUSES, HARMONY),
)
_TURNS = (
    N_("Your king stood highest, so you place your domino first."),
    N_("Your king stood in the middle, so you place your domino second."),
    N_("Your king stood lowest, so you place your domino last."),
)
_DISCARD = TutorialLesson(N_("This domino fits nowhere, so you must discard it."), LessonTarget.A_GOOD_MOVE)
_LEFT_OVER = TutorialLesson(
    N_("You are the last to pick, so you get the domino that is left."), LessonTarget.A_GOOD_MOVE
)
_PLACE_ON = TutorialLesson(N_("The gold number shows how many points you would get there."))
_PICK_ON = TutorialLesson(N_("Look for a domino that makes a region with crowns bigger."))
_LAST = TutorialLesson(N_("This is the last round: place your domino, and your kingdom is finished."))


class TutorialProgress(NamedTuple):
    """What the tutorial shows in a position: the current lesson, and which parts of the screen are still hidden."""

    lesson: TutorialLesson | None  # None unless it is the learner's turn.
    shows_deck: bool
    hidden_bonuses: tuple[Bonus, ...]


def tutorial(name: str, moves: str = "", character: str | None = None) -> Record:
    """Returns the tutorial's game for a learner called `name`, whose face is `character`.

    `moves` holds the moves of an unfinished tutorial to resume, separated by semicolons. If those moves are invalid or
    end the game, the tutorial starts from the beginning.
    """
    players = with_characters(
        (Player(name, colour="red", character=character), Player("", "peasant", "blue"), Player("", "peasant", "pink"))
    )
    start = Game.start(RULES, Deal(Deal.shuffled(RULES.players, _SEED).deck, (LEARNER, 1, 2)))
    try:
        game = start.play_all(map(parse_move, filter(None, moves.split(";"))))
    except (Unreadable, IllegalMove):
        game = start
    return Record(start if game.is_over else game, players, ai_seed=_SEED)


def progress_at(position: Position) -> TutorialProgress:
    placing = position.seat == LEARNER and position.phase is Phase.PLACE and Discard() not in position.legal_moves
    taught = _PLACING[: len(position.kingdoms[LEARNER].laid) + placing]
    known = BONUSES if position.round == RULES.rounds else [lesson.bonus for lesson in taught]
    picks = position.round + any(slot.seat == LEARNER for slot in position.next_row)
    shows_deck = picks + (position.seat == LEARNER and position.phase is Phase.PICK) >= len(_PICKING)
    return TutorialProgress(_lesson(position), shows_deck, tuple(bonus for bonus in BONUSES if bonus not in known))


def _lesson(position: Position) -> TutorialLesson | None:
    if position.seat != LEARNER:
        return None
    if position.phase is Phase.PICK:
        lesson = _nth(_PICKING, position.round, _PICK_ON)
        needs_a_choice = lesson.target in (LessonTarget.A_GOOD_MOVE, LessonTarget.NOTHING)
        return _LEFT_OVER if needs_a_choice and not position.offers_a_choice else lesson
    if Discard() in position.legal_moves:
        return _DISCARD
    lesson = _nth(_PLACING, len(position.kingdoms[LEARNER].laid), _PLACE_ON if position.next_row else _LAST)
    return lesson._replace(words=_TURNS[position.turn]) if lesson is _ORDER else lesson


def _nth(lessons: Sequence[TutorialLesson], index: int, afterwards: TutorialLesson) -> TutorialLesson:
    return lessons[index] if index < len(lessons) else afterwards


def good_move(position: Position) -> Move:
    """Returns a sensible move for the tutorial to point at, without using the engine.

    That is the pick with the most crowns, or the highest-scoring placement that keeps the bonuses possible.
    """

    def worth(move: Move) -> tuple[int, ...]:
        if isinstance(move, Pick):
            return RULES.dominoes[move.number].crowns, -move.number
        if not (isinstance(move, Place) and position.in_hand):
            return ()
        kept = sum(position.play(move).may_earn(bonus, LEARNER) for bonus in BONUSES)
        return kept, gain(position.kingdoms[LEARNER], position.in_hand, move), -sum(map(abs, (*move.a, *move.b)))

    return max(position.legal_moves, key=worth)
