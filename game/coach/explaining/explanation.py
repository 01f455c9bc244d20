"""Builds the explanation of why one move beats another, by choosing the most relevant difference between them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from game.coach.explaining import giant_facts, pick_facts, placement_facts
from game.coach.explaining.bonus_facts import goal_facts, goal_forecast
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.move_pair import Comparison
from game.coach.explaining.points_by_cause import BONUSES, RIVALS, TERRAINS, split
from game.coach.explaining.rival_facts import early_end, left_to_rivals
from game.coach.explaining.sentences import REVIEW, Voice, extra_sentences, sentence
from game.rules import Cover, Discard, Keep, Move, Pick, Place, Position, Quest, Send, Square
from game.rules.quests import lasting
from game.rules.scoring import points_gained, richest_placement

_CLOSE, _MINOR = 0.55, 0.3  # Shares of the largest cause.
_TEMPTING = 2  # Points.
_PRAISE = (FactKind.PICK_SCORES, FactKind.PAIRS, FactKind.CROWNS, FactKind.LAND, FactKind.SERVES)


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why one move is better than another: where its extra points come from, and one reason to tell the player."""

    better: Move
    worse: Move
    parts: Mapping[str, float] = field(hash=False)  # The points between the two moves, by cause, the largest first.
    cause: str  # The cause that `fact` accounts for.
    fact: MoveFact
    forgone: int = 0  # How many more points the worse move scores immediately.
    is_sooner: bool = False  # Whether the better pick also gives an earlier turn next round.

    def text(self, names: Sequence[str], voice: Voice = REVIEW) -> str:
        """Returns the explanation in the current language. `names` holds the players' names by seat."""
        words = sentence(self.fact, self.better, self.worse, names, voice)
        return words if voice.is_brief else " ".join([words, *extra_sentences(self.forgone, is_sooner=self.is_sooner)])

    @property
    def squares(self) -> tuple[tuple[int, Square], ...]:
        """The squares that the explanation refers to, as (seat, square) pairs. Some may still be empty."""
        return self.fact.squares

    @property
    def dominoes(self) -> tuple[int, ...]:
        picked = (move.number for move in (self.better, self.worse) if isinstance(move, Pick))
        return tuple(dict.fromkeys((*picked, *self.fact.dominoes, *self.fact.others)))


def explanation_of(pair: Comparison, lost: float) -> Explanation:
    """Returns the explanation of why the worse of two compared moves loses `lost` points."""
    parts = split(pair.games, pair.seat, lost)
    cause, fact = next(_candidates(pair, parts))
    is_about_later = fact.why not in (
        FactKind.SCORES,
        FactKind.JOINS,
        FactKind.ATTACHES,
        FactKind.PICK_SCORES,
        FactKind.PAIRS,
    )
    quests = tuple(lasting(pair.position.rules.quests_in_play, pair.bad))
    forgone = _points(pair.position, pair.worse, quests) - _points(pair.position, pair.better, quests)
    forgone *= is_about_later and forgone >= _TEMPTING
    is_sooner = fact.why in _PRAISE and pick_facts.is_sooner(pair)
    return Explanation(pair.better, pair.worse, parts, cause, fact, forgone, is_sooner)


def points_now(position: Position, move: Move) -> int:
    """Returns the points that a move gains immediately. For a pick, that is the most that the domino could gain."""
    return _points(position, move, position.rules.quests_in_play)


def _points(position: Position, move: Move, quests: tuple[Quest, ...]) -> int:
    rules, kingdom = position.rules, position.kingdoms[position.mover]
    if isinstance(move, Pick):
        best = richest_placement(kingdom, rules.dominoes[move.number], quests)
        return best[0] if best else 0
    return points_gained(kingdom, position.play(move).kingdoms[position.mover], quests)


def _candidates(pair: Comparison, parts: Mapping[str, float]) -> Iterator[tuple[str, MoveFact]]:
    """Yields (cause, fact) pairs that could explain why one move beats another, the most suitable first.

    A cause is a source of points, such as a terrain, and `parts` gives the points due to each. A fact is a concrete
    reason. Larger causes are tried first, and the last pair always just estimates the points.
    """
    largest, top = next(iter(parts.items()), (RIVALS, 0))

    def behind_causes(least: float, most: float) -> Iterator[tuple[str, MoveFact]]:
        for cause, part in parts.items():
            if part > 0 and least * top <= part <= most * top:
                yield from ((cause, fact) for fact in _facts_behind(pair, cause, part))

    yield from behind_causes(_CLOSE, 1)
    match pair.better:
        case Pick():
            yield from ((largest, fact) for fact in pick_facts.general_facts(pair, TERRAINS.get(largest)))
        case Place():
            yield from ((largest, fact) for fact in placement_facts.shape_facts(pair))
        case Discard() | Cover() | Send() | Keep():
            pass
    yield from behind_causes(_MINOR, _CLOSE)
    for cause, part in parts.items() if isinstance(pair.better, Place) else ():
        if cause in TERRAINS and part >= _MINOR * top > 0:
            yield from ((cause, fact) for fact in placement_facts.minor_facts(pair, TERRAINS[cause]))
    if largest == BONUSES and pair.goal_gains:
        yield largest, goal_forecast(pair)
    yield largest, MoveFact(FactKind.ESTIMATE, count=round(top), terrain=TERRAINS.get(largest))


def _facts_behind(pair: Comparison, cause: str, part: float) -> Iterator[MoveFact]:
    if cause == BONUSES:
        yield from goal_facts(pair)
    elif cause == RIVALS:
        yield from giant_facts.rival_facts(pair)
        yield from early_end(pair)
        yield from left_to_rivals(pair)
    else:
        match pair.better:
            case Pick():
                yield from pick_facts.terrain_facts(pair, TERRAINS[cause], part)
            case Place():
                yield from placement_facts.terrain_facts(pair, TERRAINS[cause], part)
            case Cover() | Send() | Keep():
                yield from giant_facts.terrain_facts(pair, TERRAINS[cause])
            case Discard():  # It is never a choice, so there is nothing to explain.
                pass
