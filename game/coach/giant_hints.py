"""The reasons that giants bring: for seating one, sending one away, keeping it, and picking with them in mind."""

from collections.abc import Collection, Iterator

from game.ai.lookahead import owed
from game.coach.quest_hints import quests_met, quests_spared
from game.coach.reasons import Reason, Why
from game.rules import Domino, Kingdom, Mark, Position, Send, Square
from game.rules.bonuses import BonusState
from game.rules.regions import region_at
from game.rules.scoring import giant_costs, points_gained


def _harms(position: Position) -> dict[int, int]:
    """The least that a giant would cost each rival who can be sent one."""
    seats = {move.seat for move in position.legal_moves if isinstance(move, Send)}
    return {seat: min(giant_costs(position.kingdoms[seat], position.rules.quests_in_play).values()) for seat in seats}


def _can_grow(kingdom: Kingdom, square: Square) -> bool:
    region = region_at(kingdom, square)
    beside = {other for own in (region.squares if region else ()) for other in own.neighbours()}
    return any(kingdom.is_empty(other) and kingdom.reach.holds(other) for other in beside - kingdom.holes)


def _leader(position: Position, among: Collection[int]) -> int | None:
    """Which of these seats is alone in front on the plates, which count a bonus only once it is won."""

    def shown(seat: int) -> int:
        won = (bonus for bonus in position.rules.bonuses if position.bonus_state(bonus, seat) is BonusState.WON)
        score = position.scores[seat]
        return score.regions + score.quests + score.head_start + sum(bonus.points for bonus in won)

    first, second, *_rest = sorted(among, key=shown, reverse=True)
    return first if shown(first) > shown(second) else None


def reasons_to_cover(position: Position, square: Square) -> Iterator[Reason]:
    kingdom, quests = position.kingdoms[position.mover], position.rules.quests_in_play
    costs, after = giant_costs(kingdom, quests), kingdom.with_giant(square)
    cost, least = costs[square], min(costs.values())
    if len(costs) == 1:
        yield Reason(Why.ONLY_CROWN)
    yield from quests_met(quests, kingdom, after)
    if 0 < cost == least < max(costs.values()):
        yield Reason(Why.COSTS_LEAST, cost)
    yield from quests_spared(quests, kingdom, after, [kingdom.with_giant(other) for other in costs])
    as_cheap = [other for other in costs if other != square and costs[other] <= cost]
    has_more_to_lay = position.rows_to_come or position.next_row or owed(position, position.mover)
    if has_more_to_lay and not _can_grow(kingdom, square) and any(_can_grow(kingdom, each) for each in as_cheap):
        yield Reason(Why.CLOSED_REGION)
    if 0 < cost == least:
        yield Reason(Why.NONE_CHEAPER, cost)
    yield Reason(Why.PROMISING)


def reasons_to_send(position: Position, send: Send) -> Iterator[Reason]:
    kingdom, quests = position.kingdoms[position.mover], position.rules.quests_in_play
    after, seats = kingdom.without_giant(send.square), set(range(position.rules.players))
    harms, freed = _harms(position), points_gained(kingdom, after, quests)
    if len(harms) > 1 and send.seat == _leader(position, seats - {position.mover}):
        yield Reason(Why.TO_THE_LEADER if send.seat == _leader(position, seats) else Why.TO_THE_CHASER, rival=send.seat)
    yield from quests_met(quests, kingdom, after)
    if (harm := harms[send.seat]) > max(0, min(harms.values()) if len(harms) > 1 else freed):
        yield Reason(Why.HARMS, harm, rival=send.seat)
    if freed > 0:
        yield Reason(Why.FREES, freed)
    yield Reason(Why.PROMISING)


def reasons_to_keep(position: Position) -> Iterator[Reason]:
    kingdom = position.kingdoms[position.mover]
    freed = [kingdom.without_giant(square) for square in kingdom.giants]
    yield from quests_spared(position.rules.quests_in_play, kingdom, kingdom, freed)
    if any(harm < 0 for harm in _harms(position).values()):
        yield Reason(Why.HELPS_A_RIVAL)
    yield Reason(Why.PROMISING)


def giant_reasons_to_pick(position: Position, domino: Domino, free: list[Domino]) -> Iterator[Reason]:
    seat, kingdom = position.mover, position.kingdoms[position.mover]
    has_crowns = kingdom.crowns or any(each.crowns for each in owed(position, seat))
    can_receive = any(rival.crowns for other, rival in enumerate(position.kingdoms) if other != seat)
    if domino.mark is Mark.FOOTPRINTS and kingdom.giants and can_receive and kingdom.placements(domino):
        yield Reason(Why.SHEDS_A_GIANT)
    if domino.mark is Mark.GIANT and not has_crowns:
        yield Reason(Why.HARMLESS_GIANT)
    earlier = free[: free.index(domino)]
    if has_crowns and earlier and domino.mark is not Mark.GIANT and all(each.mark is Mark.GIANT for each in earlier):
        yield Reason(Why.AVOIDS_A_GIANT)
