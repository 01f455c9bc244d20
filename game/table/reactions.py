"""What a move calls for beside its motion: flourishes, and a look on its maker's face."""

from collections.abc import Iterable, Iterator

from game.rules import CASTLE, Laid, Position
from game.rules.bonuses import Bonus, BonusState, is_complete
from game.rules.regions import region_at
from game.rules.scoring import gain
from game.table.cast import Mood
from game.table.effects import Celebration, Earned, Effect, Ripple

_GLAD_GAIN = 6


def effects_of(
    before: Position, after: Position, laid: Laid, bonuses: Iterable[Bonus], *, points: bool
) -> Iterator[Effect]:
    seat, (domino, place) = before.mover, laid
    kingdom = after.kingdoms[seat]
    for region, square in {region_at(kingdom, square): square for square in (place.b, place.a)}.items():
        if region and not region.squares <= {place.a, place.b}:
            yield Ripple(seat, region.squares, square)
    if points and (gained := gain(before.kingdoms[seat], domino, place)):
        yield Earned(seat, frozenset((place.a, place.b)), gained)
    won: list[Bonus | None] = [*_now(BonusState.WON, before, after, bonuses)]
    if is_complete(kingdom):
        won.insert(0, None)
        yield Ripple(seat, frozenset((CASTLE, *kingdom.faces)), CASTLE, age=-0.5)
    for turn, bonus in enumerate(won):
        yield Celebration(seat, bonus, age=-0.5 - turn * Celebration.seconds * 0.8)


def mood_after(before: Position, after: Position, bonuses: Iterable[Bonus]) -> Mood:
    seat, bonuses = before.mover, tuple(bonuses)
    if after.discards != before.discards or _now(BonusState.LOST, before, after, bonuses):
        return Mood.SAD
    gained = after.scores[seat].regions - before.scores[seat].regions
    return Mood.GLAD if gained >= _GLAD_GAIN or _now(BonusState.WON, before, after, bonuses) else Mood.CALM


def _now(state: BonusState, before: Position, after: Position, bonuses: Iterable[Bonus]) -> list[Bonus]:
    seat = before.mover
    return [each for each in bonuses if before.bonus_state(each, seat) is not state is after.bonus_state(each, seat)]
