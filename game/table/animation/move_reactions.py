"""Chooses the visual effects that follow a move, and the expressions on the players' portraits."""

from collections.abc import Iterable, Iterator

from game.play.move_points import stake_of
from game.rules import CASTLE, Cover, Laid, Position, Send
from game.rules.bonuses import Bonus, BonusState, is_complete
from game.rules.regions import region_at
from game.table.animation.effects import Celebration, Effect, PointsPopup, QuestMet, Ripple
from game.table.player_views import Mood

_GLAD_GAIN, _SAD_LOSS = 6, 3
_AFTER_POINTS = PointsPopup.seconds  # Other rewards wait this long, so that none is drawn over the points.


def effects_of(
    before: Position, after: Position, laid: Laid, bonuses: Iterable[Bonus], *, points: bool
) -> Iterator[Effect]:
    seat, place = before.mover, laid.place
    kingdom = after.kingdoms[seat]
    for region, square in {region_at(kingdom, square): square for square in (place.b, place.a)}.items():
        if region and not region.squares <= {place.a, place.b}:
            yield Ripple(seat, region.squares, square)
    if points and (gained := stake_of(before, place)):
        yield PointsPopup(seat, frozenset((place.a, place.b)), gained)
    yield from (quests := list(_quests_met(before, after)))
    wait = max([_AFTER_POINTS, *(quest.seconds - quest.age for quest in quests)])
    won: list[Bonus | None] = [*_became(BonusState.WON, before, after, bonuses)]
    if is_complete(kingdom):
        won.insert(0, None)
        yield Ripple(seat, frozenset((CASTLE, *kingdom.faces)), CASTLE, age=-0.5)
    for turn, bonus in enumerate(won):
        yield Celebration(seat, bonus, age=-wait - turn * Celebration.seconds * 0.8)


def giants_effects(before: Position, after: Position, move: Cover | Send, *, points: bool) -> Iterator[Effect]:
    seat = before.mover
    if isinstance(move, Send) and (region := region_at(after.kingdoms[seat], move.square)):
        yield Ripple(seat, region.squares, move.square)
    if points and (gained := stake_of(before, move)):
        yield PointsPopup(seat, frozenset((move.square,)), gained)
    yield from _quests_met(before, after)


def _quests_met(before: Position, after: Position) -> Iterator[Effect]:
    seat, wait = before.mover, _AFTER_POINTS
    for quest in before.rules.quests_in_play:
        had, has = quest.feats(before.kingdoms[seat]), quest.feats(after.kingdoms[seat])
        if len(has) > len(had):
            yield QuestMet(seat, quest, tuple(feat for feat in has if feat not in had), age=-wait)
            wait += QuestMet.seconds


def moods_after(before: Position, after: Position, bonuses: Iterable[Bonus]) -> dict[int, Mood]:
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
