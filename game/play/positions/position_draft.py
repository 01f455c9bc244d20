"""A position while it is being set up: its players, rules, kingdoms, rows, kings and gems on offer."""

from collections.abc import Callable, Collection

from game.i18n import _
from game.play.characters import with_characters
from game.play.game_night.painted_table import PaintedTable
from game.play.player_names import NAMELESS
from game.play.positions.history_search import game_leading_to
from game.play.positions.painted_position import ImpossiblePosition, PaintedPosition
from game.play.positions.position_checks import check_position
from game.play.setup.game_copies import with_full_deck
from game.play.setup.new_game import Setup, new_id, now
from game.rules import Gem, Kingdom, Player, Record, Rules, Slot
from game.rules.game_kind import position_id
from game.rules.record import HUMAN

_FIRST_SETUP = Setup(with_characters((Player(NAMELESS, HUMAN, "red"), Player("", "duke", "blue"))), Rules(players=2))

Kings = dict[int, int | None]  # The seat of the king on each domino of a row, by the domino's number.


class PositionDraft(PaintedTable):
    """The state of the position editor. No seat ever has more kings on the rows than it owns."""

    def __init__(self) -> None:
        super().__init__(_FIRST_SETUP)
        self._to_place: Kings = {}
        self._next_row: Kings = {}
        self._least_round = self._opener = 0
        self._offer: tuple[Gem, ...] = ()
        self._rows_are_for = self._row_shape
        self.kept: PaintedPosition | None = None  # The position that was last saved, exported or played on from.

    @property
    def _row_shape(self) -> tuple[int, int, bool]:
        rules = self.seating.rules
        return rules.players, rules.row, rules.giants

    def begin(self) -> None:
        """Drops the rows if they were chosen for other rules, or for another number of players."""
        if self._rows_are_for != self._row_shape:
            self._to_place, self._next_row, self._rows_are_for = {}, {}, self._row_shape

    def clear(self) -> None:
        super().clear()
        self._to_place, self._next_row, self._least_round, self._offer = {}, {}, 0, ()

    @property
    def is_unsaved(self) -> bool:
        is_current = self._rows_are_for == self._row_shape
        return any(kingdom.faces for kingdom in self.kingdoms) and not (is_current and self.position == self.kept)

    @property
    def position(self) -> PaintedPosition:
        """The position as it stands. A kingdom with no castle counts as empty, and `check` refuses one with land."""
        rules = self.seating.rules

        def row(kings: Kings) -> tuple[Slot, ...]:
            return tuple(Slot(rules.dominoes[number], kings[number]) for number in sorted(kings))

        kingdoms = tuple(each.kingdom or Kingdom(rules.size) for each in self.counted_kingdoms)
        rows = row(self._to_place), row(self._next_row)
        return PaintedPosition(
            rules, kingdoms, *rows, self._least_round, self._opener, self._offer if rules.treasures else ()
        )

    def check(self) -> None:
        """Raises ImpossiblePosition for a fault that can be seen without a search."""
        for seat, kingdom in enumerate(self.kingdoms):
            if kingdom.faces and kingdom.castle is None:
                raise ImpossiblePosition(_("This kingdom has no castle. Click its square, and then the castle."), seat)
        check_position(self.position)

    def set_round(self, number: int) -> None:
        self._least_round = number

    def choose_offer(self, gems: tuple[Gem, ...]) -> None:
        self._offer = gems

    def choose_to_place(self, numbers: Collection[int]) -> None:
        """Sets the dominoes that are waiting to be placed. A new one gets the king whose kingdom is furthest behind."""
        self._to_place = {number: seat for number, seat in self._to_place.items() if number in numbers}
        for number in sorted(set(numbers) - self._to_place.keys()):
            if not self.position.free_kings:
                self._next_row[max(each for each, seat in self._next_row.items() if seat is not None)] = None
            position, waiting = self.position, list(self._to_place.values())
            held = {seat: len(position.kingdoms[seat].land) // 2 + waiting.count(seat) for seat in position.free_kings}
            self._to_place[number] = min(held, key=held.__getitem__)

    def choose_next_row(self, numbers: Collection[int]) -> None:
        self._next_row = {number: self._next_row.get(number) for number in numbers}

    def put_king(self, number: int, seat: int) -> None:
        """Puts a seat's king on a domino, or takes it off a domino of the next row on which it stands already.

        If the seat has no free king, one of them changes places with whoever was on that domino.
        """
        row = self._to_place if number in self._to_place else self._next_row
        if (before := row[number]) == seat:
            row[number] = seat if row is self._to_place else None
            return
        if seat not in self.position.free_kings:
            source, other = self._king_to_move(seat, row)
            if before is None and source is self._to_place:
                self._swap_with_free_king(other, number, seat)
                return
            source[other] = before
        row[number] = seat

    def _king_to_move(self, seat: int, preferred: Kings) -> tuple[Kings, int]:
        row = next(row for row in (preferred, self._next_row, self._to_place) if seat in row.values())
        return row, max(number for number in row if row[number] == seat)

    def _swap_with_free_king(self, waiting: int, number: int, seat: int) -> None:
        """Moves a king from a domino to place to the next row, if another can take over the one that it leaves."""
        if free := self.position.free_kings:
            self._to_place[waiting], self._next_row[number] = free[0], seat

    def give_turn(self, seat: int) -> None:
        """Makes it this seat's turn, by swapping one of its kings with the king whose turn it is."""
        position, self._opener = self.position, seat
        if position.picker is None and self._to_place:
            self.put_king(min(self._to_place), seat)
        elif position.picker is not None and seat not in position.free_kings:
            row, number = self._king_to_move(seat, self._next_row)
            row[number] = position.picker


def record_at(
    position: PaintedPosition, players: tuple[Player, ...], check_stop: Callable[[], object] = lambda: None
) -> Record:
    """Returns a position as a friendly game in which everybody had help. Raises ImpossiblePosition, and is slow."""
    game = game_leading_to(position, check_stop)
    record = Record(game, players, position_id(new_id()), now(), assisted=True, prelude=len(game.moves), rated=False)
    return with_full_deck(record)
