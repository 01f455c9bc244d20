"""Deals, and the short codes that name them. A code means the same for ever: change nothing here."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from game.i18n import _
from game.rules.dominoes import DOMINOES
from game.rules.errors import TooNew, Unreadable
from game.rules.options import SETUPS, Rules

T = TypeVar("T")

SEED_BITS = 29
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32.
_LOOKALIKES = str.maketrans("OIL", "011")
_DIGITS = 7
_IN_TEXT = re.compile(r"(?<![^\W_])(?=([0-9A-Za-z]{4}(\s?[-\u2010-\u2015−]\s?|\s?)[0-9A-Za-z]{4})(?![^\W_]))")
_WORD = (1 << 64) - 1


class SplitMix64:
    """Python's own generator does not promise the same shuffle in every version."""

    def __init__(self, seed: int) -> None:
        self._state = seed & _WORD

    def below(self, limit: int) -> int:
        self._state = word = (self._state + 0x9E3779B97F4A7C15) & _WORD
        word = ((word ^ word >> 30) * 0xBF58476D1CE4E5B9) & _WORD
        word = ((word ^ word >> 27) * 0x94D049BB133111EB) & _WORD
        return (word ^ word >> 31) * limit >> 64

    def shuffled(self, items: list[T]) -> tuple[T, ...]:
        items = list(items)
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
        return tuple(items)


@dataclass(frozen=True, slots=True)
class Deal:
    """All the luck of a game: the draw order, and the seats in the order of the opening picks."""

    deck: tuple[int, ...]
    opening: tuple[int, ...]

    @classmethod
    def shuffled(cls, players: int, seed: int, numbers: Iterable[int] = DOMINOES) -> "Deal":
        rng = SplitMix64(seed)
        deck, seats = rng.shuffled(list(numbers)), rng.shuffled(list(range(players)))
        return cls(deck, seats + seats[::-1] if players == 2 else seats)


@dataclass(frozen=True, slots=True)
class DealCode:
    """Rules and a seed, written as seven digits and a check character, such as `7K2M-Q9XD`."""

    rules: Rules
    seed: int

    def __post_init__(self) -> None:
        if not 0 <= self.seed < 1 << SEED_BITS:
            raise ValueError(f"a deal's seed has {SEED_BITS} bits")

    @property
    def deal(self) -> Deal:
        return Deal.shuffled(self.rules.players, self.seed, self.rules.dominoes)

    def __str__(self) -> str:
        rules = self.rules
        setup = SETUPS.index((rules.players, rules.size, rules.row))
        number = self.seed << 6 | setup << 3 | rules.middle_kingdom << 2 | rules.harmony << 1 | rules.sudden_end
        digits = [number >> 5 * place & 31 for place in reversed(range(_DIGITS))]
        text = "".join(_ALPHABET[digit] for digit in (*digits, _check(digits)))
        return f"{text[:4]}-{text[4:]}"

    @classmethod
    def parse(cls, text: str) -> "DealCode":
        # Dashes of every kind, spaces and quotation marks all fall away.
        letters = "".join(filter(str.isalnum, text)).upper().translate(_LOOKALIKES)
        if stranger := next((letter for letter in letters if letter not in _ALPHABET), None):
            raise Unreadable("", _("A deal code never has the character {character}.").format(character=stranger))
        if len(letters) != _DIGITS + 1:
            raise Unreadable("", _("A deal code has eight letters and digits."))
        *digits, check = map(_ALPHABET.index, letters)
        if check != _check(digits):
            raise Unreadable("", _("This deal code has a typing slip in it."))
        number = sum(digit << 5 * place for place, digit in enumerate(reversed(digits)))
        if (setup := number >> 3 & 7) >= len(SETUPS):
            raise TooNew("", _("This deal code comes from a newer version of the game."))
        return cls(Rules(*SETUPS[setup], bool(number & 4), bool(number & 2), bool(number & 1)), number >> 6)

    @classmethod
    def find(cls, text: str) -> "DealCode":
        """The code in a message that may hold other words too. Raises Unreadable."""
        # One pair of words in fifty would pass the check, so a code must also look like one.
        likely = [found[1] for found in _IN_TEXT.finditer(text) if found[2].strip()] or [
            found[1] for found in _IN_TEXT.finditer(text) if re.search("[0-9]", found[1]) or found[1].isupper()
        ]
        codes = set()
        for candidate in likely:
            with suppress(Unreadable):
                codes.add(cls.parse(candidate))
        if len(codes) > 1:
            raise Unreadable("", _("There is more than one deal code here."))
        return codes.pop() if codes else cls.parse(likely[0] if likely else text)


def _check(digits: list[int]) -> int:
    """A polynomial over GF(32), which catches any one wrong character and any two swapped."""
    check = 1
    for digit in digits:
        check = (check ^ digit) << 1
        if check & 32:
            check ^= 0b100101
    return check
