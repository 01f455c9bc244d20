"""Finds a deal and legal moves that lead to a position which was set up by hand."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain, permutations
from operator import itemgetter
from random import Random

from game.i18n import _
from game.play.positions.painted_position import ImpossiblePosition, PaintedPosition
from game.play.positions.position_checks import already_used, check_position
from game.play.positions.schedule import DominoRole, Schedule, in_order
from game.play.positions.tilings import (
    Halves,
    Tiling,
    can_be_built,
    certain_needs,
    halves_of,
    tilings,
    tilings_from_one_box,
)
from game.rules import Cover, Deal, Discard, Game, Gem, Keep, Mark, Move, Phase, Pick, Place, Send
from game.rules.piece_names import domino_name

SWAPS = 150_000  # The whole search's limit. It is not a time, so that every computer gives the same answer.
_PATIENCE = 60  # For each domino dealt, the swaps without progress after which the kingdoms are divided afresh.


def game_leading_to(position: PaintedPosition, check_stop: Callable[[], object] = lambda: None) -> Game:
    """Returns a game whose last position is the painted one. Raises ImpossiblePosition.

    Its deal holds only the pieces shown so far. It can take seconds, and `check_stop` may raise to cancel it.
    """
    check_position(position)
    in_rows = {slot.domino for slot in (*position.to_place, *position.next_row)}
    stock = Counter(halves_of(domino) for domino in position.rules.dominoes.values() if domino not in in_rows)
    choices = [_tilings_of(position, seat, check_stop) for seat in range(position.rules.players)]
    chance, swaps, nearest = Random(0), 0, None
    while True:
        if (chosen := tilings_from_one_box(choices, stock, chance, check_stop)) is None:
            raise _shortage(position, choices, stock, check_stop)
        schedule = Schedule(position, chosen, chance)
        patience = left = _PATIENCE * schedule.row_count * position.rules.row
        fewest = schedule.faults
        while schedule.faults and left:
            check_stop()
            schedule.try_a_swap()
            swaps, left = swaps + 1, left - 1
            if schedule.faults < fewest:
                fewest, left = schedule.faults, patience
        if not schedule.faults:
            if game := _played(position, schedule):
                return game
            swaps += patience  # Playing a game through takes as long as many swaps.
        nearest = min(nearest or schedule, schedule, key=lambda each: each.faults)
        if swaps >= SWAPS * schedule.row_count // position.rules.rounds:
            raise _refusal(position, nearest)


def used_dominoes(position: PaintedPosition, check_stop: Callable[[], object]) -> frozenset[int]:
    """Returns the numbers of the dominoes that are certainly in the kingdoms, and so cannot be in a row."""
    box = position.rules.dominoes.values()
    choices = (
        [tiling for tiling in tilings(kingdom, box, check_stop) if can_be_built(kingdom, tiling)]
        for kingdom in position.kingdoms
    )
    left = Counter(map(halves_of, box)) - certain_needs(choices)
    return frozenset(domino.number for domino in box if not left[halves_of(domino)])


def _shortage(
    position: PaintedPosition,
    choices: Sequence[Sequence[Tiling]],
    stock: Counter[Halves],
    check_stop: Callable[[], object],
) -> ImpossiblePosition:
    """Names the domino of which `stock`, the box without the rows, has too few for the kingdoms."""
    stock = stock.copy()
    for domino, _seat in (*position.to_place, *position.next_row):
        stock[halves_of(domino)] += 1
        if tilings_from_one_box(choices, stock, Random(0), check_stop) is not None:
            return already_used(domino)
    short = certain_needs(choices) - stock
    for domino in (each for each in position.rules.dominoes.values() if short[halves_of(each)]):
        words = _("The kingdoms need {domino} (number {number}) more often than the game has it.")
        return ImpossiblePosition(words.format(domino=domino_name(domino), number=domino.label))
    return ImpossiblePosition(_("Each of these kingdoms is possible, but the game has too few dominoes for them all."))


def _tilings_of(position: PaintedPosition, seat: int, check_stop: Callable[[], object]) -> list[Tiling]:
    kingdom = position.kingdoms[seat]
    if not (found := list(tilings(kingdom, position.rules.dominoes.values(), check_stop))):
        raise ImpossiblePosition(_("This kingdom cannot be divided into dominoes that the game has."), seat)
    if not (found := [tiling for tiling in found if can_be_built(kingdom, tiling)]):
        reason = _("This kingdom cannot have been built. One of its dominoes touches no castle or matching terrain.")
        raise ImpossiblePosition(reason, seat)
    return found


def _refusal(position: PaintedPosition, nearest: Schedule) -> ImpossiblePosition:
    """Explains a failed search by the rule that its best guess still broke."""
    faulty = [seat for seat, faults in enumerate(nearest.seat_faults) if faults]
    for seat in filter(position.discards, faulty):
        reason = _("This kingdom is too small for this round, and no dominoes were found that it could have discarded.")
        return ImpossiblePosition(reason, seat)
    if not nearest.faults:
        reason = _("No order was found in which the gems ran out before the blocks without one were completed.")
    elif nearest.giant_faults:
        reason = _("No way was found for the giants to get there. Each lettered domino brings one, if a crown is free.")
    elif nearest.turn_faults:
        reason = _("No order of turns was found. Those who have played this round need lower dominoes than the others.")
    elif nearest.lacks_set_aside:
        reason = _("No domino was found that could have been set aside between those of a row.")
    else:
        reason = _("No order was found in which these dominoes could have been dealt and placed.")
    return ImpossiblePosition(reason)


def _played(painted: PaintedPosition, schedule: Schedule) -> Game | None:
    """Plays a schedule that breaks no rule, so that the rules themselves check every move.

    Returns None if it completes a block that was painted without a gem while there are still gems to take.
    """
    entries = schedule.picked
    owners = {entry.number: entry.seat for entry in entries}
    owners |= {slot.domino.number: slot.seat for slot in (*painted.to_place, *painted.next_row)}
    plots = {entry.number: entry.plot for entry in entries}
    receivers, receiver = iter(schedule.sends()[1]), None
    pile = (*_gems_in_order(painted, entries), *painted.offer)  # Each is then on offer when it is wanted.
    game = Game.start(painted.rules, Deal(schedule.deck(), _opening(painted), pile))
    while True:
        now = game.position
        move: Move = Keep()
        kingdom, wanted = now.kingdoms[now.mover], painted.kingdoms[now.mover]
        if domino := now.in_hand:
            if domino.number not in plots:
                return game
            if plot := plots[domino.number]:
                a, b = plot.squares
                move = Place(a, b) if wanted.faces[a] == domino.a else Place(b, a)
                receiver = next(receivers) if domino.mark is Mark.FOOTPRINTS else None
            else:
                move = Discard()
        elif now.phase is Phase.PICK:
            own = (slot.domino.number for slot in now.next_row if slot.seat is None)
            if (number := next((each for each in own if owners.get(each) == now.mover), None)) is None:
                return game
            move = Pick(number)
        elif now.phase is Phase.GEM:
            if not (due := [each for each in wanted.gems if each.block in now.treasures_found]):
                return None
            move = due[0]
        elif now.phase is Phase.GIANT:
            move = Cover(max(kingdom.free_crowns, key=lambda at: wanted.giants.count(at) > kingdom.giants.count(at)))
        elif receiver is not None:
            move = Send(
                max(kingdom.giants, key=lambda at: kingdom.giants.count(at) > wanted.giants.count(at)), receiver
            )
        game = game.play(move)


def _gems_in_order(painted: PaintedPosition, entries: Sequence[DominoRole]) -> list[Gem]:
    """Returns the painted gems in the order in which a schedule completes their blocks."""
    turns = enumerate(in_order(entries))
    laid_at = {(each.seat, square): turn for turn, each in turns if each.plot for square in each.plot.squares}
    found = (
        (max(laid_at[seat, square] for square in move.corners), move.gem)
        for seat, kingdom in enumerate(painted.kingdoms)
        for move in kingdom.gems
    )
    return [gem for _turn, gem in sorted(found, key=itemgetter(0))]


def _opening(position: PaintedPosition) -> tuple[int, ...]:
    """Returns an order for the first picks. During the opening, it suits the kings that have picked."""
    seats = tuple(range(position.rules.players))
    usual = (seats + seats[::-1], seats[::-1] + seats) if position.rules.kings_each > 1 else (seats,)
    if not position.is_opening:
        return usual[0]
    picked = sorted(slot.seat for slot in position.next_row if slot.seat is not None)
    orders = chain(usual, permutations(usual[0]))
    return next(
        each for each in orders if sorted(each[: len(picked)]) == picked and each[len(picked)] == position.picker
    )
