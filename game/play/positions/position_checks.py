"""Finds the faults of a position set up by hand that can be seen without a search."""

from collections import Counter

from game.i18n import _, ngettext
from game.play.game_night.painted_gems import gem_supply_fault, gems_left, has_won, missing_gem_fault
from game.play.game_night.painted_kingdom import box_of, giants_in_box
from game.play.positions.painted_position import ImpossiblePosition, PaintedPosition
from game.rules import CASTLE, Domino, Kingdom, Square
from game.rules.gems import OFFER_SIZE


def check_position(position: PaintedPosition) -> None:
    """Raises ImpossiblePosition for the first fault that it finds."""
    for seat, kingdom in enumerate(position.kingdoms):
        if reason := kingdom_fault(kingdom):
            raise ImpossiblePosition(reason, seat)
    if reason := _row_fault(position) or _box_fault(position):
        raise ImpossiblePosition(reason)
    _check_row_squares(position)
    for seat in range(position.rules.players):
        if reason := _size_fault(position, seat):
            raise ImpossiblePosition(reason, seat)
    if position.rules.treasures:
        _check_gems(position)


def _check_gems(position: PaintedPosition) -> None:
    kingdoms = position.kingdoms
    for seat, kingdom in enumerate(kingdoms):
        if reason := missing_gem_fault(kingdom, kingdoms):
            raise ImpossiblePosition(reason, seat)
    if reason := gem_supply_fault(kingdoms, position.offer):
        raise ImpossiblePosition(reason)
    if len(position.offer) != min(OFFER_SIZE, len(gems_left(kingdoms))):
        raise ImpossiblePosition(_("Choose the gems that are on offer."))


def kingdom_fault(kingdom: Kingdom) -> str:
    """Returns what is wrong with a kingdom, whatever the others are like, or ""."""
    if has_won(kingdom):
        return _("Five different gems have won already, so there is nothing left to play.")
    if len(kingdom.land) % 2:
        return _("Each domino has two squares, so this kingdom has one square too few or too many.")
    joined: list[Square] = [CASTLE]
    for square in joined:
        joined.extend(other for other in square.neighbours() if other in kingdom.faces and other not in joined)
    return _("Some squares of this kingdom are not joined to its castle.") if len(joined) <= len(kingdom.land) else ""


def _row_fault(position: PaintedPosition) -> str:
    rules, free = position.rules, len(position.free_kings)
    if not position.to_place and not position.next_row:
        return _("Choose the dominoes that are waiting to be placed, and those of the next row.")
    if position.next_row and position.round >= rules.rounds:
        return _("A kingdom this large means that it is the last round, which has no next row.")
    if position.earliest_round > rules.rounds:
        return _("A king stands on a domino, but its kingdom is full already.")
    if position.next_row and not position.to_place and not free:
        return _("Every king has picked, so these dominoes are the ones to place. Move them to that row.")
    if position.next_row and free > 1 and not position.is_opening:
        return _("Only the king who is about to pick can stand on no domino. Put the others on a row.")
    if not position.next_row and position.earliest_round < rules.rounds and _all_have_room(position):
        return _("Choose the next row. Only the last round has none.")
    return ""


def _all_have_room(position: PaintedPosition) -> bool:
    return all(map(_has_room_by_castle, position.kingdoms))


def _box_fault(position: PaintedPosition) -> str:
    rules = position.rules
    if sum(len(kingdom.giants) for kingdom in position.kingdoms) > giants_in_box(rules):
        return _("The kingdoms have more giants than the game has.")
    painted = Counter(face for kingdom in position.kingdoms for _square, face in kingdom.land)
    if painted - box_of(rules):
        return _("The kingdoms have more of some square than the game has. Go back to see which.")
    return ""


def _check_row_squares(position: PaintedPosition) -> None:
    used = Counter(face for kingdom in position.kingdoms for _square, face in kingdom.land)
    for domino, _seat in (*position.to_place, *position.next_row):
        used.update((domino.a, domino.b))
        if used - box_of(position.rules):
            raise already_used(domino)


def already_used(domino: Domino) -> ImpossiblePosition:
    words = _("Domino {number} cannot be in a row, because its squares are in the kingdoms already.")
    return ImpossiblePosition(words.format(number=domino.label), domino=domino)


def _size_fault(position: PaintedPosition, seat: int) -> str:
    if not (count := position.discards(seat)):
        return ""
    if position.rules.sudden_end:
        cause = _("With Sudden end, only a position before the first discard can be set up.")
    elif _has_room_by_castle(position.kingdoms[seat]):
        cause = _("Nothing can have been discarded, because any domino fits beside its castle.")
    else:
        return ""
    short = ngettext(
        "This kingdom is {count} domino short for round {round}.",
        "This kingdom is {count} dominoes short for round {round}.",
        count,
    )
    return f"{short.format(count=count, round=position.round)} {cause}"


def _has_room_by_castle(kingdom: Kingdom) -> bool:
    """Whether any domino fits beside the castle. Room only ever shrinks, so that was then true all game."""

    def free(around: Square) -> list[Square]:
        return [each for each in around.neighbours() if kingdom.is_empty(each) and kingdom.reach.holds(each)]

    return any(map(free, free(CASTLE)))
