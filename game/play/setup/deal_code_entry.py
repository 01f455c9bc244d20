"""A deal code that is being typed on the set-up screen, and the rules that it puts in place of the chosen ones."""

from collections.abc import Callable
from contextlib import suppress

from game.play.setup.editable_setup import Seating
from game.play.setup.rule_choices import RuleChoices
from game.rules import DealCode, Unreadable

MakeChange = Callable[[Callable[[], object]], None]  # Makes a change to a set-up through `DealCodeEntry.make_change`.
LONGEST_TEXT = 1000  # Long, because a whole message that contains the code may be pasted.


class DealCodeEntry:
    """Applies a typed code's rules and seats to a set-up, and restores the earlier ones when the text is cleared."""

    def __init__(self, seating: Seating) -> None:
        self.text = ""
        self._seating = seating
        self._before: tuple[RuleChoices, int] | None = None

    def parse(self) -> DealCode | None:
        """Returns the code, or None if there is no text or the game is with friends elsewhere. Raises Unreadable."""
        return DealCode.find(self.text) if self.text.strip() and not self._seating.has_friends else None

    @property
    def code(self) -> DealCode | None:
        """The code, or None while it is half typed."""
        with suppress(Unreadable):
            return self.parse()
        return None

    def set_text(self, text: str) -> None:
        self.text, seating = text, self._seating
        if code := self.code:
            self._before = self._before or (seating.choices, len(seating.players))
            self.text = text if len(text) <= len(str(code)) else str(code)
            seating.take_rules(code.rules)
        elif not text and self._before:
            seating.take_choices(*self._before)
            self._before = None

    def make_change(self, change: Callable[[], object]) -> bool:
        """Makes a change to the set-up. If that changes the rules, it clears the code and returns True."""
        before = self._seating.rules, self._seating.choices.draws_quests
        change()
        if not self.text or before == (self._seating.rules, self._seating.choices.draws_quests):
            return False
        self.text, self._before = "", None
        return True
