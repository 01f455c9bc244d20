"""The tutorial's lessons.

The tutorial is a real game in which each of the learner's turns teaches one thing, and any legal move is accepted.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.i18n import N_, _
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
from game.rules.regions import regions
from game.rules.scoring import gain

LEARNER = 0
RULES = Rules(players=3, row=3)
_SEED = 20388  # A learner who follows the hand meets every lesson, needs to turn a domino early, and wins.
_COUNTED_SQUARES = 3  # Scoring is explained on a region of at least this many squares.


class LessonTarget(Enum):
    """The part of the screen that the tutorial's pointing hand indicates during a lesson."""

    NOTHING = auto()
    A_GOOD_MOVE = auto()
    TOP_OF_THE_ROW = auto()
    OWN_DOMINO = auto()
    BEST_REGION = auto()
    TURNING = auto()
    MAP = auto()
    DECK = auto()
    BONUSES = auto()


class TutorialLesson(NamedTuple):
    """One step of the tutorial: a sentence, what to point at, and when it can be taught."""

    words: str  # One sentence. It may have fields for the squares, crowns and points of the best region.
    target: LessonTarget = LessonTarget.NOTHING
    applies: Callable[[Position], object] = lambda _position: True


def better_turned(position: Position) -> Place | None:
    """Returns the placement to point at if it scores more than any with the domino as it lies in the row, or None."""
    kingdom, domino = position.kingdoms[LEARNER], position.in_hand
    gains = {move: gain(kingdom, domino, move) for move in position.legal_moves if isinstance(move, Place) and domino}
    unturned = [points for place, points in gains.items() if place.b == (place.a.x + 1, place.a.y)]
    if not unturned or max(unturned) == max(gains.values()):
        return None
    turned = good_move(position)
    return turned if isinstance(turned, Place) and gains[turned] > max(unturned) else None


def _has_a_region_to_count(position: Position) -> bool:
    return any(
        best.crowns and len(best.squares) >= _COUNTED_SQUARES for best in regions(position.kingdoms[LEARNER])[:1]
    )


def _offers_a_choice(position: Position) -> bool:
    return position.offers_a_choice


# Each of these introduces a part of the table, which stays hidden until then.
DECK = TutorialLesson(N_("The deck shows how many rounds are left, and what may still come."), LessonTarget.DECK)
GOLD_NUMBER = TutorialLesson(N_("The gold number shows how many points you would get there."), LessonTarget.A_GOOD_MOVE)
LAST_MOVE = TutorialLesson(N_("A white line marks the domino that each player placed last."))
HOLES = TutorialLesson(
    N_("A small cross marks an empty square that no domino can fill any more."),
    applies=lambda position: any(kingdom.holes for kingdom in position.kingdoms),
)
BONUS_LESSONS = {
    MIDDLE_KINGDOM: TutorialLesson(
        N_("Middle Kingdom gives 10 points if you stay in the outlined green area, with your castle in the middle."),
        LessonTarget.BONUSES,
    ),
    HARMONY: TutorialLesson(
        N_("Harmony gives 5 points if your kingdom ends with no empty square."), LessonTarget.BONUSES
    ),
}

_LEFT_OVER = TutorialLesson(
    N_("You are the last to pick, so you get the domino that is left."),
    LessonTarget.A_GOOD_MOVE,
    lambda position: not position.offers_a_choice,
)

# On each turn, the first lesson that has not been taught yet and that applies is shown.
_PICKING = (
    TutorialLesson(N_("Pick any glowing domino, and your king will stand on it."), LessonTarget.A_GOOD_MOVE),
    TutorialLesson(N_("Now pick a domino for the next round."), LessonTarget.A_GOOD_MOVE),
    TutorialLesson(
        N_("The outlined region scores its squares times its crowns: {squares} × {crowns} = {points}."),
        LessonTarget.BEST_REGION,
        _has_a_region_to_count,
    ),
    TutorialLesson(
        N_("Pick a domino near the top, and your turn comes sooner in the next round."),
        LessonTarget.TOP_OF_THE_ROW,
        _offers_a_choice,
    ),
    TutorialLesson(
        N_("Crowns bring points, but the best dominoes are at the bottom of the row."),
        LessonTarget.A_GOOD_MOVE,
        _offers_a_choice,
    ),
    _LEFT_OVER,
    DECK,
    LAST_MOVE,
    HOLES,
)
_ORDER = TutorialLesson("", LessonTarget.OWN_DOMINO)
_PLACING = (
    TutorialLesson(
        N_("Place your domino on the outlined squares, with one half on a sparkle beside your castle."),
        LessonTarget.A_GOOD_MOVE,
    ),
    TutorialLesson(
        N_("One half must touch your castle or the same terrain (kind of land), and the sparkles show where."),
        LessonTarget.A_GOOD_MOVE,
    ),
    GOLD_NUMBER,
    TutorialLesson(
        N_("Turn your domino until it matches the blue outline, where it scores more."),
        LessonTarget.TURNING,
        better_turned,
    ),
    TutorialLesson(
        N_("You may build on the map's green and beige squares, until your kingdom is 5 wide and 5 high."),
        LessonTarget.MAP,
    ),
    *BONUS_LESSONS.values(),
    _ORDER,
    TutorialLesson(N_("You must place a domino that fits, and discard (throw away) one that fits nowhere.")),
    TutorialLesson(N_("If you move your domino to where it cannot go, a red cross appears on it.")),
)
_TURNS = (
    N_("Your king is on the top domino, so you play first."),
    N_("Your king is on the middle domino, so you play second."),
    N_("Your king is on the bottom domino, so you play last."),
)
_DISCARD = TutorialLesson(
    N_("This domino fits nowhere, so you must discard it (throw it away)."), LessonTarget.A_GOOD_MOVE
)
_PLACE_ON = TutorialLesson(N_("Turn and move your domino to find the most points."))
_PICK_ON = TutorialLesson(N_("Look for a domino that makes a region with crowns bigger."))
_LAST = TutorialLesson(N_("This is the last round: place your domino, and your kingdom is finished."))


class TutorialProgress(NamedTuple):
    """What the tutorial shows in a position: the current lesson, and all the lessons up to and including it."""

    lesson: TutorialLesson | None  # None unless it is the learner's turn.
    taught: frozenset[TutorialLesson]
    hidden_bonuses: tuple[Bonus, ...]
    is_new: bool  # No earlier turn had the current lesson.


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


def progress_at(positions: Sequence[Position]) -> TutorialProgress:
    """Returns the tutorial's progress in the last of `positions`, which are those of its game so far."""
    taught: set[TutorialLesson] = set()
    lesson, is_new = None, False
    for position in positions:
        lesson = _lesson(position, taught)
        is_new = lesson is not None and lesson not in taught
        if lesson:
            taught.add(lesson)
    if lesson is _ORDER:
        lesson = _ORDER._replace(words=_TURNS[positions[-1].turn])
    hidden = (
        () if positions[-1].round == RULES.rounds else [each for each in BONUSES if BONUS_LESSONS[each] not in taught]
    )
    return TutorialProgress(lesson, frozenset(taught), tuple(hidden), is_new)


def _lesson(position: Position, taught: set[TutorialLesson]) -> TutorialLesson | None:
    if position.seat != LEARNER:
        return None
    lessons: Sequence[TutorialLesson]
    if position.phase is Phase.PICK:
        lessons, otherwise = _PICKING, _PICK_ON if position.offers_a_choice else _LEFT_OVER
    elif Discard() in position.legal_moves:
        return _DISCARD
    else:
        lessons, otherwise = _PLACING, _PLACE_ON if position.next_row else _LAST
    return next((lesson for lesson in lessons if lesson not in taught and lesson.applies(position)), otherwise)


def words_of(lesson: TutorialLesson, position: Position) -> str:
    """Returns a lesson's sentence, translated and with its numbers filled in."""
    if lesson.target is not LessonTarget.BEST_REGION:
        return _(lesson.words)
    best = regions(position.kingdoms[LEARNER])[0]
    return _(lesson.words).format(squares=len(best.squares), crowns=best.crowns, points=best.points)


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
