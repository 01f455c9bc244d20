"""The public state of a game at one moment. Nothing face down is in it, so code that is given one cannot cheat."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, TypeVar, assert_never

from game.rules import scoring
from game.rules.bonuses import Bonus, BonusState
from game.rules.dominoes import Domino, Mark
from game.rules.errors import IllegalMove, Refusal
from game.rules.gems import Gem, kinds_missing
from game.rules.giants.moves import can_send, cover_refusal, legal_covers, legal_sends, send_refusal
from game.rules.kingdom import Kingdom
from game.rules.moves import Cover, Discard, Keep, Move, Pick, Place, Send, SetGem, Square
from game.rules.options import Rules
from game.rules.treasures.blocks import blocks_completed, unopened_blocks
from game.rules.treasures.moves import gem_refusal, legal_gem_moves
from game.rules.treasures.supply import GemSupply

T = TypeVar("T")


class Phase(Enum):
    """What must happen next in a game: a kind of move, the dealing of a row, or nothing because it is over."""

    PICK = "pick"
    PLACE = "place"
    GEM = "gem"
    GIANT = "giant"
    SEND = "send"
    OVER = "over"
    DEAL = "deal"  # The next row is due; a Game deals it at once, so is never in this phase.


def phase_of(move: Move) -> Phase:
    """Returns the phase in which this kind of move is made."""
    match move:
        case Pick():
            return Phase.PICK
        case Place() | Discard():
            return Phase.PLACE
        case SetGem():
            return Phase.GEM
        case Cover():
            return Phase.GIANT
        case Send() | Keep():
            return Phase.SEND


# For each step that only some dominoes bring: why its move is refused at other times, and why others are during it.
_EXTRA_STEPS = {
    Phase.GEM: (Refusal.NO_GEM_DUE, Refusal.GEM_FIRST),
    Phase.GIANT: (Refusal.NO_GIANT_DUE, Refusal.COVER_FIRST),
    Phase.SEND: (Refusal.NO_FOOTPRINTS, Refusal.SEND_FIRST),
}


class Slot(NamedTuple):
    """A domino in a row, and the seat whose king claimed it."""

    domino: Domino
    seat: int | None = None


@dataclass(frozen=True)
class Position:
    """Everything that the players can see at one moment.

    That is the kingdoms, the row of dominoes being placed, the row being picked from, and whose turn it is.
    """

    rules: Rules
    opening: tuple[int, ...]
    head_starts: tuple[int, ...]
    kingdoms: tuple[Kingdom, ...]
    discards: tuple[tuple[int, ...], ...]  # The numbers that each seat had to discard.
    phase: Phase = Phase.DEAL
    round: int = 0  # 0 is the opening; round n places row n.
    turn: int = 0  # The acting king: an index into `opening` in round 0, and into `this_row` after it.
    this_row: tuple[Slot, ...] = ()  # Keeps the dominoes already placed, and an unclaimed one.
    next_row: tuple[Slot, ...] = ()  # The open row; empty in the last round.
    seen: frozenset[int] = frozenset()
    set_aside: tuple[Domino, ...] = ()  # Drawn with the open row, and out of the game.
    receiver: int | None = None  # A rival who has been sent a giant, and chooses its crown out of turn.
    supply: GemSupply = field(default_factory=GemSupply)  # Empty in a game without treasures.

    @classmethod
    def start(cls, rules: Rules, opening: tuple[int, ...], head_starts: tuple[int, ...] = ()) -> "Position":
        """Returns the position before the first row of dominoes is dealt."""
        seats, supply = rules.players, GemSupply.full() if rules.treasures else GemSupply()
        kingdoms = (Kingdom(rules.size),) * seats
        return cls(rules, opening, head_starts or (0,) * seats, kingdoms, ((),) * seats, supply=supply)

    @property
    def seat(self) -> int | None:
        """The seat that makes the next move, or None if the game is over or a row must be dealt."""
        return self.acting_seat if self.receiver is None else self.receiver

    @property
    def acting_seat(self) -> int | None:
        """The index of the player whose turn it is, or None if the game is over or a row must be dealt.

        A player who sends a giant (a piece that cancels a crown) to a rival keeps the turn while the rival places it.
        """
        if self.phase in (Phase.OVER, Phase.DEAL):
            return None
        return self.this_row[self.turn].seat if self.round else self.opening[self.turn]

    @property
    def mover(self) -> int:
        """The index of the player who makes the next move. Raises IllegalMove if nobody is to move."""
        if self.seat is None:
            raise IllegalMove(Refusal.GAME_OVER)
        return self.seat

    @property
    def in_hand(self) -> Domino | None:
        return self.this_row[self.turn].domino if self.phase is Phase.PLACE else None

    @property
    def is_extra_step(self) -> bool:
        """Whether the next move is one of those that an expansion puts between laying a domino and picking the next."""
        return self.phase in _EXTRA_STEPS

    @property
    def revealed(self) -> tuple[frozenset[int], tuple[Gem, ...]]:
        """Everything that has been turned face up. Two moments of a game differ in it if one knows more."""
        return self.seen, self.supply.shown

    @property
    def awaits_reveal(self) -> bool:
        """Whether a row or a gem must now be turned up, which takes the deal."""
        return self.phase is Phase.DEAL or self.gems_due > 0

    @property
    def gems_due(self) -> int:
        """The number of gems that must be turned up to refill the offer."""
        return self.supply.due if self.outright_winner is None else 0

    @property
    def unseen(self) -> tuple[Domino, ...]:
        return tuple(domino for number, domino in self.rules.dominoes.items() if number not in self.seen)

    @property
    def ended_suddenly(self) -> bool:
        return self.rules.sudden_end and any(self.discards)

    @property
    def outright_winner(self) -> int | None:
        """The seat that has ended the game and won it whatever the points, with five different gems."""
        if self.phase is not Phase.OVER:
            return None
        return next((seat for seat, score in enumerate(self.scores) if score.wins_at_once), None)

    @property
    def _is_cut_short(self) -> bool:
        return self.ended_suddenly or self.outright_winner is not None

    @property
    def last_round(self) -> int:
        return self.round if self._is_cut_short else self.rules.rounds

    @property
    def rows_to_come(self) -> int:
        return 0 if self._is_cut_short else self.rules.rounds - len(self.seen) // self.rules.row

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        match self.phase:
            case Phase.PICK:
                return tuple(Pick(slot.domino.number) for slot in self.next_row if slot.seat is None)
            case Phase.PLACE:
                return self.kingdoms[self.mover].placements(self.this_row[self.turn].domino) or (Discard(),)
            case Phase.GEM:
                return legal_gem_moves(self.supply.offer, self.treasures_found)
            case Phase.GIANT:
                return legal_covers(self.kingdoms[self.mover])
            case Phase.SEND:
                return legal_sends(self.kingdoms, self.mover)
            case Phase.OVER | Phase.DEAL:
                return ()

    @property
    def offers_a_choice(self) -> bool:
        """Whether the player has more than one legal move. Flipping a domino with identical halves does not count."""
        domino = self.in_hand
        return len(self.legal_moves) > (2 if domino and domino.a == domino.b else 1)

    @cached_property
    def scores(self) -> tuple[scoring.Score, ...]:
        pairs = zip(self.kingdoms, self.head_starts, strict=True)
        return tuple(scoring.score(kingdom, self.rules, head_start) for kingdom, head_start in pairs)

    @property
    def ranks(self) -> tuple[int, ...]:
        return scoring.ranks(self.scores)

    @property
    def credited_totals(self) -> tuple[int, ...]:
        """The totals for margins and for a Dynasty, in which an outright winner leads by at least a point."""
        return scoring.credited_totals([score.total for score in self.scores], self.outright_winner)

    @cached_property
    def treasures_found(self) -> tuple[Square, ...]:
        """The blocks that the domino just laid has completed, and that still wait for a gem."""
        return self._blocks_without_gems() if self.phase is Phase.GEM else ()

    def _blocks_without_gems(self) -> tuple[Square, ...]:
        kingdom = self.kingdoms[self.mover]
        place = kingdom.laid[-1].place
        return unopened_blocks(kingdom, (place.a, place.b))

    def treasures_for(self, place: Place) -> tuple[Square, ...]:
        """Returns the blocks in which the domino in hand would find a treasure, if it were laid at `place`.

        If the gems are about to run out, only `supply.left` of them will get one.
        """
        domino = self.in_hand
        return blocks_completed(self.kingdoms[self.mover], domino, place) if domino and self.supply.left else ()

    def winning_gems(self, seat: int) -> tuple[Gem, ...]:
        """Returns the kinds of gem, on offer or face down, any one of which would win the game for a seat."""
        held = self.kingdoms[seat].gem_kinds
        if self.phase is Phase.OVER or kinds_missing(held) != 1:
            return ()
        left = (*self.supply.offer, *self.supply.unseen)
        return tuple(gem for gem in Gem if gem in left and gem not in held)

    def chance_to_win_at_once(self, move: Move) -> Fraction:
        """Returns the chance that a legal move, and the best gem moves after it, win the game in this turn.

        It is between 0 and 1 only when a further block would need luck with the offer's refill.
        """
        held = self.kingdoms[self.mover].gem_kinds
        if isinstance(move, SetGem):
            return self.supply.without(move.gem).chance_to_win(held | {move.gem}, len(self.treasures_found) - 1)
        return self.supply.chance_to_win(held, len(self.treasures_for(move)) if isinstance(move, Place) else 0)

    def may_earn(self, bonus: Bonus, seat: int) -> bool:
        """Whether the player in `seat` can still earn an end-of-game bonus.

        A bonus that needs a full kingdom is lost if the optional rule that ends the game after a discard cuts it short.
        """
        if bonus.needs_every_round and self.last_round < self.rules.rounds:
            return False
        return bonus.is_possible(self.kingdoms[seat], len(self.discards[seat]))

    def bonus_state(self, bonus: Bonus, seat: int) -> BonusState:
        if (state := self._bonus_states.get((bonus.key, seat))) is None:
            state = self._bonus_states[bonus.key, seat] = self._find_bonus_state(bonus, seat)
        return state

    @cached_property
    def _bonus_states(self) -> dict[tuple[str, int], BonusState]:
        """The answers that `bonus_state` has given, because the table asks again in every frame."""
        return {}

    def _find_bonus_state(self, bonus: Bonus, seat: int) -> BonusState:
        kingdom = self.kingdoms[seat]
        turns = len(kingdom.land) // 2 + len(self.discards[seat])
        if turns >= self.last_round * self.rules.kings_each or self.outright_winner is not None:
            return BonusState.WON if bonus.is_earned(kingdom) else BonusState.LOST
        if bonus.is_secure(kingdom):
            return BonusState.WON
        return BonusState.POSSIBLE if self.may_earn(bonus, seat) else BonusState.LOST

    def points_so_far(self, seat: int, bonuses: Iterable[Bonus] | None = None) -> int:
        """Returns a player's running score: regions, optional goals, handicap points and bonuses that cannot be lost.

        If `bonuses` is given, only those end-of-game bonuses are considered.
        """
        counted, score = self.rules.bonuses if bonuses is None else bonuses, self.scores[seat]
        won = sum(bonus.points for bonus in counted if self.bonus_state(bonus, seat) is BonusState.WON)
        return score.regions + score.quests + score.head_start + won

    def refusal(self, move: Move) -> Refusal | None:
        """Returns why a move is illegal, or None if it is legal."""
        if (seat := self.seat) is None:
            return Refusal.GAME_OVER
        if self.phase is not phase_of(move):
            return self._refusal_in_wrong_phase(move)
        match move:
            case Pick(number):
                return self._refusal_to_pick(number)
            case Place():
                return self.kingdoms[seat].refusal(self.this_row[self.turn].domino, move)
            case Discard():
                return None if move in self.legal_moves else Refusal.MUST_PLACE
            case SetGem():
                return gem_refusal(self.kingdoms[seat], self.supply.offer, self.treasures_found, move)
            case Cover():
                return cover_refusal(self.kingdoms[seat], move)
            case Send():
                return send_refusal(self.kingdoms, seat, move)
            case Keep():
                return None

    def _refusal_in_wrong_phase(self, move: Move) -> Refusal:
        if self.phase in _EXTRA_STEPS:
            return _EXTRA_STEPS[self.phase][1]
        if phase_of(move) in _EXTRA_STEPS:
            return _EXTRA_STEPS[phase_of(move)][0]
        return Refusal.PICK_FIRST if self.phase is Phase.PICK else Refusal.PLACE_FIRST

    def _refusal_to_pick(self, number: int) -> Refusal | None:
        slot = next((slot for slot in self.next_row if slot.domino.number == number), None)
        if slot is None:
            return Refusal.NOT_IN_ROW
        return None if slot.seat is None else Refusal.ALREADY_CLAIMED

    def play(self, move: Move) -> "Position":
        """Returns the position after a move. Raises IllegalMove.

        If a new row of dominoes is then due, the result waits in the phase DEAL until `show_row` is called. After a
        gem, the offer stays short until `show_gems` is called.
        """
        if refusal := self.refusal(move):
            raise IllegalMove(refusal)
        seat = self.mover
        match move:
            case Pick(number):
                row = tuple(Slot(slot.domino, seat) if slot.domino.number == number else slot for slot in self.next_row)
                return replace(self, next_row=row)._next_king()
            case Place():
                domino = self.this_row[self.turn].domino
                return self._with_kingdom(self.kingdoms[seat].with_domino(domino, move))._next_step()
            case SetGem(gem):
                after = replace(self._with_kingdom(self.kingdoms[seat].with_gem(move)), supply=self.supply.without(gem))
                has_won = not kinds_missing(after.kingdoms[seat].gem_kinds)
                return replace(after, phase=Phase.OVER) if has_won else after._next_step()
            case Cover(square):
                after = replace(self._with_kingdom(self.kingdoms[seat].with_giant(square)), receiver=None)
            case Send(square, rival):
                after = self._with_kingdom(self.kingdoms[seat].without_giant(square))
                return replace(after, phase=Phase.GIANT, receiver=rival)
            case Keep():
                after = self
            case Discard():
                discards = _with(self.discards, seat, (*self.discards[seat], self.this_row[self.turn].domino.number))
                after = replace(self, discards=discards, next_row=() if self.rules.sudden_end else self.next_row)
            case _:
                assert_never(move)
        return after._pick_or_next_king()

    def _next_step(self) -> "Position":
        """Returns the position in the next step that the domino just laid brings: gems, and then its giant's move."""
        seat, mark = self.mover, self.this_row[self.turn].domino.mark
        if self.supply.left and self._blocks_without_gems():
            return replace(self, phase=Phase.GEM)
        if mark is Mark.GIANT and self.kingdoms[seat].free_crowns:
            return replace(self, phase=Phase.GIANT)
        if mark is Mark.FOOTPRINTS and can_send(self.kingdoms, seat):
            return replace(self, phase=Phase.SEND)
        return self._pick_or_next_king()

    def _pick_or_next_king(self) -> "Position":
        return replace(self, phase=Phase.PICK) if self.next_row else self._next_king()

    def _with_kingdom(self, kingdom: Kingdom) -> "Position":
        return replace(self, kingdoms=_with(self.kingdoms, self.mover, kingdom))

    def show_row(self, numbers: Iterable[int]) -> "Position":
        """Returns the position with these dominoes revealed as the next row.

        Raises ValueError if no such row is due.
        """
        drawn = sorted(numbers)
        if self.phase is not Phase.DEAL or len(drawn) != self.rules.row:
            raise ValueError(f"no row of {len(drawn)} is due")
        dominoes = [self.rules.dominoes[number] for number in drawn]
        set_aside = tuple(dominoes[index] for index in self.rules.set_aside)
        return replace(
            self,
            next_row=tuple(Slot(domino) for domino in dominoes if domino not in set_aside),
            set_aside=set_aside,
            seen=self.seen.union(drawn),
            phase=Phase.PLACE if self.round else Phase.PICK,
        )

    def show_gems(self, gems: Sequence[Gem]) -> "Position":
        """Returns the position with `gems` added to the offer. Raises ValueError if the pile cannot give them now."""
        return replace(self, supply=self.supply.showing(gems)) if gems else self

    def refilled_from(self, pile: Sequence[Gem]) -> "Position":
        """Returns the position with its offer refilled from a game's whole `pile`, as far as that pile is known."""
        return self.show_gems(pile[len(self.supply.shown) :][: self.gems_due])

    def _next_king(self) -> "Position":
        if self.round == 0 and self.turn + 1 < len(self.opening):
            return replace(self, turn=self.turn + 1)
        if (turn := _claimed(self.this_row, self.turn + 1)) is not None:
            return replace(self, turn=turn, phase=Phase.PLACE)
        if (turn := _claimed(self.next_row, 0)) is None:
            return replace(self, turn=len(self.this_row), phase=Phase.OVER)
        phase = Phase.DEAL if self.rows_to_come else Phase.PLACE
        return replace(
            self, round=self.round + 1, turn=turn, this_row=self.next_row, next_row=(), set_aside=(), phase=phase
        )


def _claimed(row: tuple[Slot, ...], start: int) -> int | None:
    return next((index for index in range(start, len(row)) if row[index].seat is not None), None)


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
