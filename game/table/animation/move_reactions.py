"""Chooses the visual effects that follow a move, and the expressions on the players' portraits."""

from collections.abc import Iterable, Iterator

from game.play.move_points import stake_of
from game.rules import CASTLE, Cover, Discard, Keep, Kingdom, Move, Pick, Place, Position, Send, SetGem, Square
from game.rules.bonuses import Bonus, BonusState, is_complete
from game.rules.regions import region_at
from game.table.animation.effects import Celebration, Effect, PointsPopup, QuestMet, Ripple
from game.table.player_views import Mood
from game.table.treasures.gem_effects import gem_effects

_GLAD_GAIN, _SAD_LOSS = 6, 3
_AFTER_POINTS = PointsPopup.seconds  # Other rewards wait this long, so that none is drawn over the points.


def effects_of(
    before: Position, move: Move, after: Position, bonuses: Iterable[Bonus], *, points: bool
) -> Iterator[Effect]:
    seat = before.mover
    yield from _ripples(move, seat, after.kingdoms[seat])
    if points and (gained := stake_of(before, move)):
        yield PointsPopup(seat, _changed_squares(move), gained)
    yield from (quests := list(_quests_met(before, after)))
    wait = max([_AFTER_POINTS, *(quest.seconds - quest.age for quest in quests)])
    if isinstance(move, SetGem):
        yield from gem_effects(before, after, wait)
    if isinstance(move, Place):
        won: list[Bonus | None] = [*_became(BonusState.WON, before, after, bonuses)]
        if is_complete(after.kingdoms[seat]):
            won.insert(0, None)
            yield Ripple(seat, frozenset((CASTLE, *after.kingdoms[seat].faces)), CASTLE, age=-0.5)
        for turn, bonus in enumerate(won):
            yield Celebration(seat, bonus, age=-wait - turn * Celebration.seconds * 0.8)


def _changed_squares(move: Move) -> frozenset[Square]:
    match move:
        case Place(a, b):
            return frozenset((a, b))
        case SetGem():
            return frozenset(move.corners)
        case Cover(square) | Send(square):
            return frozenset((square,))
        case Pick() | Discard() | Keep():
            return frozenset()


def _ripples(move: Move, seat: int, kingdom: Kingdom) -> Iterator[Effect]:
    """Yields a wave of light for each region that a move has added squares or crowns to."""
    origins: Iterable[Square] = ()
    if isinstance(move, Place):
        origins = move.b, move.a
    elif isinstance(move, Send):
        origins = (move.square,)
    elif isinstance(move, SetGem):
        origins = (square for square, corner in move.corners.items() if corner.crowns)
    for region, square in {region_at(kingdom, square): square for square in origins}.items():
        if region and not region.has_skull and not (isinstance(move, Place) and region.squares <= {move.a, move.b}):
            yield Ripple(seat, region.squares, square)


def _quests_met(before: Position, after: Position) -> Iterator[Effect]:
    seat, wait = before.mover, _AFTER_POINTS
    for quest in before.rules.quests_in_play:
        had, has = quest.feats(before.kingdoms[seat]), quest.feats(after.kingdoms[seat])
        if len(has) > len(had):
            yield QuestMet(seat, quest, tuple(feat for feat in has if feat not in had), age=-wait)
            wait += QuestMet.seconds


def moods_after(before: Position, after: Position, bonuses: Iterable[Bonus]) -> dict[int, Mood]:
    if after.outright_winner is not None:
        return {seat: Mood.GLAD if seat == before.mover else Mood.SAD for seat in range(after.rules.players)}
    if after.receiver is not None:
        return {before.mover: Mood.GLAD, after.receiver: Mood.SAD}
    return {before.mover: _mood_after(before, after, tuple(bonuses))}


def _mood_after(before: Position, after: Position, bonuses: tuple[Bonus, ...]) -> Mood:
    had, has = before.scores[before.mover], after.scores[before.mover]
    gained = has.regions + has.quests - had.regions - had.quests
    if after.discards != before.discards or gained <= -_SAD_LOSS or _became(BonusState.LOST, before, after, bonuses):
        return Mood.SAD
    return Mood.GLAD if gained >= _GLAD_GAIN or _became(BonusState.WON, before, after, bonuses) else Mood.CALM


def _became(state: BonusState, before: Position, after: Position, bonuses: Iterable[Bonus]) -> list[Bonus]:
    seat = before.mover
    return [each for each in bonuses if before.bonus_state(each, seat) is not state is after.bonus_state(each, seat)]
