"""The rule switches on the set-up screen, and the rules that they give for a number of players."""

from dataclasses import dataclass, replace

from game.rules import Rules
from game.rules.bonuses import BONUSES
from game.rules.expansions import EXPANSIONS
from game.rules.options import DUEL_SIZE, SEAT_COUNTS
from game.rules.quests import GRANDEUR, LOST_CORNER

SEATS_NEEDED = {"duel": 2, "rows_of_four": 3}
_BONUS_KEYS = tuple(bonus.key for bonus in BONUSES)


@dataclass(frozen=True, slots=True)
class RuleChoices:
    """The rule switches and quests that the player has selected for a new game.

    A switch that does not suit the number of players is remembered, and applies again once it does.
    """

    switches: tuple[str, ...] = _BONUS_KEYS  # The switches that are on, in the order in which they were set.
    tiles: tuple[str, ...] = (GRANDEUR.key, LOST_CORNER.key)  # The quests to play if "chosen_quests" is on.

    def switched(self, option: str, on: bool) -> "RuleChoices":
        others = tuple(each for each in self.switches if each != option)
        return replace(self, switches=(*others, option) if on else others)

    def is_on(self, option: str, seats: int) -> bool:
        if option == "giants" and seats == max(SEAT_COUNTS):
            return True
        fitting = [each for each in self.switches if SEATS_NEEDED.get(each, seats) == seats]
        # Giants and rows of four do not combine, so the later choice holds.
        overruled = [each for each in fitting if each in ("giants", "rows_of_four")][:-1]
        return option in fitting and option not in overruled

    def fits(self, option: str, seats: int) -> bool:
        """Whether an option is a real choice for this many seats. Five always have giants, who exclude rows of four."""
        if option == "giants":
            return seats < max(SEAT_COUNTS)
        return SEATS_NEEDED.get(option, seats) == seats and not (
            option == "rows_of_four" and self.is_on("giants", seats)
        )

    @property
    def draws_quests(self) -> bool:
        return "quests" in self.switches and "chosen_quests" not in self.switches

    @property
    def chooses_quests(self) -> bool:
        return "quests" in self.switches and "chosen_quests" in self.switches

    def rules(self, seats: int) -> Rules:
        giants = self.is_on("giants", seats)
        size = DUEL_SIZE if self.is_on("duel", seats) else 5
        row = 4 if self.is_on("rows_of_four", seats) else Rules.usual_row(seats, giants)
        rules = Rules(seats, size, row, sudden_end=self.is_on("sudden_end", seats), giants=giants)
        rules = rules.with_expansions([each for each in EXPANSIONS if self.is_on(each.key, seats)])
        bonuses = [key for key in _BONUS_KEYS if key in self.switches]
        return rules.with_quests(self.tiles if self.chooses_quests else bonuses)

    def taking(self, rules: Rules) -> "RuleChoices":
        """Returns these choices with the switches changed so that they produce exactly the given rules."""
        choices = self
        wanted = {
            "duel": rules.size == DUEL_SIZE,
            "rows_of_four": rules.row != Rules.usual_row(rules.players, rules.giants),
            "sudden_end": rules.sudden_end,
            **{each.key: each in rules.expansions for each in EXPANSIONS},
            "quests": bool(rules.quests),
        }
        if rules.quests:
            choices, wanted["chosen_quests"] = replace(self, tiles=rules.tiles), True
        else:
            wanted |= {key: key in rules.tiles for key in _BONUS_KEYS}
        for option, on in wanted.items():
            choices = choices.switched(option, on)
        return choices
