"""Whether what an explanation claims is true, of the better move alone, and can still happen."""

from collections.abc import Sequence

from build_scripts.claims.figures import Figures
from build_scripts.claims.recount import Spot, beside, land_of
from game.coach.explaining.fact_kinds import FactKind
from game.rules import Move, Pick
from game.rules.bonuses import BONUSES

_OF_RIVALS_PICKS = {
    FactKind.WAITS,
    FactKind.SECOND_PICK,
    FactKind.LEAVES,
    FactKind.FOISTS,
    FactKind.LEAVES_THE_TURN,
    FactKind.TIES_THE_PICK,
}
_OF_RIVALS_PICKS |= {FactKind.LEAVES_A_BONUS}
FORECASTS = {*_OF_RIVALS_PICKS, FactKind.ODDS, FactKind.ESTIMATE}  # Only what they rest on can be checked.
_OF_LATER_TURNS = {
    FactKind.HOLES,
    FactKind.CASTLE_SIDES,
    FactKind.POCKETS,
    FactKind.TIGHT_GAP,
    FactKind.QUEST_ROOM,
    FactKind.QUEST_WAYS,
}
_OF_LATER_TURNS |= {FactKind.BARE_REGION}
_FEWER_IS_BETTER = {
    FactKind.HOLES,
    FactKind.POCKETS,
    FactKind.ORDER,
    FactKind.COSTS,
    FactKind.PIECES,
    FactKind.ROWS,
    FactKind.COLUMNS,
    FactKind.NOOK,
}


class Claims(Figures):
    def faults(self) -> list[str]:
        fact, figures = self.fact, [self.figure(move) for move in self.moves]
        checks = {"names what is not at hand": self.names_are_right(), "names no lost bonus": self.names_lost_bonus()}
        if figures[0] is not None and figures[1] is not None:
            ahead = figures[0] < figures[1] if fact.why in _FEWER_IS_BETTER else figures[0] > figures[1]
            checks[f"is as true of the worse move: {figures}"] = ahead
            checks[f"miscounts: {figures}"] = isinstance(figures[0], bool) or figures == [fact.better, fact.worse]
        checks["speaks of what cannot happen"] = self.can_happen()
        return [fault for fault, holds in checks.items() if not holds]

    def can_happen(self) -> bool:
        fact, why = self.fact, self.fact.why
        coming = [face for number in self.to_come for face in self.faces(number) if face[0] == self.letter]
        if why is FactKind.ORDER:
            coming = [f for each in self.position.unseen for f in self.faces(each.number) if f[0] == self.letter]
        if fact.crowns and fact.crowns != sum(int(face[1]) for face in coming):
            return False
        if why in (FactKind.ROOM, FactKind.SPACE, FactKind.PIECES, FactKind.CROWNS, FactKind.GROWING_CROWN) and not (
            fact.crowns or fact.count == len(coming) > 0
        ):
            return False
        if why in (FactKind.ONE_PIECE, FactKind.LAND) and not fact.crowns:
            return False
        if (
            self.letter
            and why in (FactKind.LINK, FactKind.CASTLE_SIDES, FactKind.CASTLE_ROOM, FactKind.NOOK)
            and not coming
        ):
            return False
        if why in (FactKind.ROWS, FactKind.COLUMNS) and not (coming and self.shuts_out_the_lit()):
            return False
        if why in (FactKind.TIGHT_GAP, FactKind.FITS) and fact.count != len(self.to_come):
            return False
        letter = self.letter or "".join(fact.goals).partition(":")[2][:1].upper()
        suitable = [number for number in self.to_come if letter in (face[0] for face in self.faces(number))]
        if why is FactKind.CHANCES and fact.count != len(suitable):
            return False
        if why in (FactKind.LEAVES_THE_TURN, FactKind.ENDS_EARLY) and not self.position.rows_to_come:
            return False
        if why is FactKind.ENDS_EARLY and not self.position.rules.sudden_end:
            return False
        if (why is FactKind.ORDER or self.explanation.is_sooner) and not self.may_pick_sooner():
            return False
        if why in _OF_LATER_TURNS and not self.turns:
            return False
        if why is FactKind.LEAVES_A_BONUS:
            return all(self.position.may_earn(e, fact.rival or 0) for e in BONUSES if e.key in fact.goals)
        land = land_of(self.position.play(self.moves[0]), self.seat)
        whole = {"harmony", "middle_kingdom", "lost_corner"}.intersection(fact.goals)
        return all(self.keeps(goal, land, [], self.turns + self.is_pick) for goal in whole)

    def shuts_out_the_lit(self) -> bool:
        """They are within three steps of the terrain after the better move, and in no grid after the worse."""
        good, bad = (land_of(self.position.play(move), self.seat) for move in self.moves)
        lit, free, reached = {(x, y) for _, (x, y) in self.fact.squares}, self.open_spots(good), set[Spot]()
        for _ in range(3):
            reached = beside(reached.union(*self.regions(good))) & free
        return set() < lit <= reached and all(grid.isdisjoint(lit) for grid in self.grids(bad))

    def later_kings(self) -> Sequence[int | None]:
        position = self.position
        kings = [slot.seat for slot in position.this_row] if position.round else position.opening
        return kings[position.turn + 1 :]

    def later_pickers(self) -> set[int | None]:
        return set(self.later_kings()) - {self.seat, None}

    def may_pick_sooner(self) -> bool:
        """A rival's king must be able to stand between the two picks, or on the first."""
        first, second = (move.number for move in self.moves if isinstance(move, Pick))
        between = [slot.seat for slot in self.position.next_row if first <= slot.domino.number < second]
        rivals = (self.later_pickers() if seat is None else seat != self.seat for seat in between)
        return self.position.rows_to_come > 0 and any(rivals)

    def names_are_right(self) -> bool:
        fact, position = self.fact, self.position
        if fact.why in _OF_RIVALS_PICKS:
            left = set(self.free) - {move.number for move in self.moves[1:] if isinstance(move, Pick)}
            takes = fact.rival in self.later_pickers() and left >= set(fact.dominoes)
            if fact.why in (FactKind.WAITS, FactKind.SECOND_PICK):  # The rival must pick before the mover's other king.
                takes &= next(each for each in self.later_kings() if each in (self.seat, fact.rival)) == fact.rival
            if fact.why is FactKind.FOISTS and self.ways(land_of(position, fact.rival or 0), fact.others[0]):
                return False
            return takes and not {*fact.dominoes} & {*fact.others} and (bool(fact.others) or self.picks_again)
        at_hand = {*self.to_come, *(self.free if self.is_pick else ())}
        return at_hand >= {*fact.dominoes, *fact.others} and set(fact.goals) <= set(position.rules.tiles)

    def names_lost_bonus(self) -> bool:
        """Where the bonuses are the largest cause. A quest may outweigh the bonus."""
        if max(parts := self.explanation.parts, key=parts.__getitem__, default="") != "bonuses":
            return True

        def keeps(goal: str, move: Move) -> bool:
            if not isinstance(move, Pick):
                return self.keeps(goal, land_of(self.position.play(move), self.seat), [], self.turns)
            row = [slot.domino.number for slot in self.position.next_row]
            hand = sorted([*self.held, move.number], key=lambda each: (each in row, each))
            return self.keeps(goal, self.land, hand, self.turns + 1)

        rules, named = self.position.rules, set(self.fact.goals)
        lost = {e.key for e in rules.bonuses if keeps(e.key, self.moves[0]) and not keeps(e.key, self.moves[1])}
        return not lost or bool(named & {*lost, *rules.quests})
