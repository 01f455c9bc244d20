"""Deals (the order of the face-down piles and of the first picks), and the short codes that replay one.

A code must give the same deal in every version, so the shuffle and the encoding must never change.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

from game.i18n import _
from game.rules.dominoes import DOMINOES
from game.rules.errors import TooNew, Unreadable
from game.rules.expansions import EXPANSIONS
from game.rules.gems import ALL_GEMS, Gem, gems_without
from game.rules.options import GIANT_SETUPS, QUEST_TILES, QUESTS_DRAWN, SETUPS, Rules
from game.rules.position import Position
from game.rules.quests import QUESTS

T = TypeVar("T")

SEED_BITS = 29
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32.
_LOOKALIKES = str.maketrans("OIL", "011")
_DIGITS, _LONG_DIGITS, _LONGEST_DIGITS = 7, 11, 15
_LONG = 7  # A long code has this as its set-up index, so that its start is never a valid short code.
_GOES_ON = 1 << 19  # Set in a long code's last 20 bits if 20 more follow, one for each later expansion.
_LATER_EXPANSIONS = EXPANSIONS[1:]
_GEM_SHUFFLE = 1  # The deck's shuffle is number 0, and the next pile's will be 2.
_GROUP, _DASH = "[0-9A-Za-z]{4}", r"\s?[-\u2010-\u2015−]\s?"
_IN_TEXT = re.compile(rf"(?<![^\W_])(?=({_GROUP}({_DASH}|\s?){_GROUP})(?![^\W_]))")
_LONG_IN_TEXT = re.compile(rf"(?<![^\W_])(?=({_GROUP}({_DASH}|\s?){_GROUP}(?:\2){_GROUP})(?![^\W_]))")
_LONGEST_IN_TEXT = re.compile(rf"(?<![^\W_])(?=({_GROUP}({_DASH}|\s?){_GROUP}(?:\2{_GROUP}){{2}})(?![^\W_]))")
_WORD = (1 << 64) - 1


class Shuffler(Protocol):
    """A source of random orders."""

    def shuffled(self, items: list[T]) -> tuple[T, ...]: ...


class SplitMix64:
    """A seeded random number generator, used because Python's own may shuffle differently in another version."""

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
    """The random part of a game: the order of everything face down, and the order of the seats' opening picks.

    Only this class knows which face-down piles there are, so code that hides, checks or shuffles them goes through it.
    """

    deck: tuple[int, ...]
    opening: tuple[int, ...]
    gems: tuple[Gem, ...] = ()  # In the order in which they are turned up.

    @classmethod
    def shuffled(cls, players: int, seed: int, numbers: Iterable[int] = DOMINOES) -> "Deal":
        """Returns a deal of dominoes alone. `for_rules` also shuffles what the expansions need."""
        rng = SplitMix64(seed)
        deck, seats = rng.shuffled(list(numbers)), rng.shuffled(list(range(players)))
        return cls(deck, seats + seats[::-1] if players == 2 else seats)

    @classmethod
    def for_rules(cls, rules: Rules, seed: int) -> "Deal":
        """Returns the deal that a seed gives. Each pile has its own generator, so adding one changes no other."""
        gems = SplitMix64(seed + (_GEM_SHUFFLE << 32)).shuffled(list(ALL_GEMS)) if rules.treasures else ()
        return replace(cls.shuffled(rules.players, seed, rules.dominoes), gems=gems)

    @classmethod
    def guessed(cls, position: Position, rng: Shuffler) -> "Deal":
        """Returns a deal from which `position` can be played on, with everything face down in a random order."""
        return cls(tuple(sorted(position.seen)), position.opening, position.supply.shown).completed(position.rules, rng)

    def completed(self, rules: Rules, rng: Shuffler) -> "Deal":
        """Returns the deal with the pieces that it lacks shuffled, and put under their piles."""
        deck = rng.shuffled([number for number in rules.dominoes if number not in self.deck])
        gems = rng.shuffled(list(gems_without(self.gems))) if rules.treasures else ()
        return Deal(self.deck + deck, self.opening, self.gems + gems)

    def is_whole(self, rules: Rules) -> bool:
        return len(self.deck) >= len(rules.dominoes) and (not rules.treasures or len(self.gems) >= len(ALL_GEMS))

    def shown_in(self, position: Position) -> "Deal":
        """Returns the part of the deal that has been turned face up in a position of its game."""
        return Deal(self.deck[: len(position.seen)], self.opening, self.gems[: len(position.supply.shown)])

    def begins_with(self, part: "Deal") -> bool:
        """Whether each pile of `part` is the top of that pile in this deal, and the opening is the same."""
        return Deal(self.deck[: len(part.deck)], self.opening, self.gems[: len(part.gems)]) == part

    def merged(self, other: "Deal") -> "Deal | None":
        """Returns all that two parts of one deal know of it, or None if they contradict each other."""
        both = Deal(max(self.deck, other.deck, key=len), self.opening, max(self.gems, other.gems, key=len))
        return both if both.begins_with(self) and both.begins_with(other) else None


def with_drawn_quests(rules: Rules, seed: int) -> Rules:
    return rules.with_quests(SplitMix64(~seed).shuffled(list(QUEST_TILES))[:QUESTS_DRAWN])


@dataclass(frozen=True, slots=True)
class DealCode:
    """A short code, such as `7K2M-Q9XD`, that players share to play the same rules with the same shuffled deck.

    It is seven base-32 digits and a check character. The Age of Giants expansion needs four more digits, which hold the
    quests (extra scoring goals), the giants option, and the player count and kingdom size. Later expansions need
    another four, in which each has one bit.
    """

    rules: Rules
    seed: int

    def __post_init__(self) -> None:
        if not 0 <= self.seed < 1 << SEED_BITS:
            raise ValueError(f"a deal's seed has {SEED_BITS} bits")

    @property
    def deal(self) -> Deal:
        return Deal.for_rules(self.rules, self.seed)

    def __str__(self) -> str:
        rules = self.rules
        setup = (GIANT_SETUPS if rules.giants else SETUPS).index((rules.players, rules.size, rules.row))
        number, length = self.seed << 6 | rules.middle_kingdom << 2 | rules.harmony << 1 | rules.sudden_end, _DIGITS
        if rules.has_expansion:
            quests = sum(1 << place for place, key in enumerate(QUESTS) if key in rules.quests)
            number, length = (number | _LONG << 3) << 20 | quests << 4 | rules.giants << 3 | setup, _LONG_DIGITS
        else:
            number |= setup << 3
        if later := sum(1 << place for place, each in enumerate(_LATER_EXPANSIONS) if each in rules.expansions):
            number, length = (number | _GOES_ON) << 20 | later, _LONGEST_DIGITS
        digits = [number >> 5 * place & 31 for place in reversed(range(length))]
        text = "".join(_ALPHABET[digit] for digit in (*digits, _check(digits)))
        return "-".join(text[start : start + 4] for start in range(0, len(text), 4))

    @classmethod
    def parse(cls, text: str) -> "DealCode":
        letters = _letters(text)
        if invalid := next((letter for letter in letters if letter not in _ALPHABET), None):
            raise Unreadable("", _("A deal code never has the character {character}.").format(character=invalid))
        if len(letters) - 1 not in (_DIGITS, _LONG_DIGITS, _LONGEST_DIGITS):
            raise Unreadable("", _("A deal code has eight letters and digits, or twelve or sixteen with an expansion."))
        *digits, check = map(_ALPHABET.index, letters)
        if check != _check(digits):
            raise Unreadable("", _("This deal code has a typing slip in it."))
        number = sum(digit << 5 * place for place, digit in enumerate(reversed(digits)))
        is_long, is_longest = len(digits) >= _LONG_DIGITS, len(digits) == _LONGEST_DIGITS
        number, later = divmod(number, 1 << 20) if is_longest else (number, 0)
        number, more = divmod(number, 1 << 20) if is_long else (number, number >> 3 & 7)
        more ^= _GOES_ON if later else 0  # If the bit was not as it should be, it now reads as an unknown quest.
        setup, giants, quests = more & 7, bool(more & 8), more >> 4
        setups = GIANT_SETUPS if giants else SETUPS
        is_unknown = setup >= len(setups) or quests >> len(QUESTS) or later >> len(_LATER_EXPANSIONS)
        is_needlessly_long = not later and (is_longest or more < 8)
        if is_unknown or (is_long and (number >> 3 & 7 != _LONG or is_needlessly_long)):
            raise TooNew("", _("This deal code comes from a newer version of the game."))
        keys = tuple(key for place, key in enumerate(QUESTS) if quests >> place & 1)
        rules = Rules(*setups[setup], bool(number & 4), bool(number & 2), bool(number & 1), giants, keys)
        expansions = (each for place, each in enumerate(_LATER_EXPANSIONS) if later >> place & 1)
        return cls(rules.with_expansions(expansions), number >> 6)

    @classmethod
    def find(cls, text: str) -> "DealCode":
        """Parses a deal code (a shareable shuffle, such as `7K2M-Q9XD`) among other words. Raises Unreadable."""
        # A part of a longer code could pass for a shorter one by chance.
        whole = [each for each in _likely_codes(_LONGEST_IN_TEXT, text) if cls._is_code(each) or _goes_on(each)]
        long = _outside(whole, _likely_codes(_LONG_IN_TEXT, text))
        whole += [each for each in long if cls._is_code(each) or _is_all_one_code(each)]
        likely = [*whole, *_outside(whole, _likely_codes(_IN_TEXT, text))]
        codes = {cls.parse(each) for each in likely if cls._is_code(each)}
        if len(codes) > 1:
            raise Unreadable("", _("There is more than one deal code here."))
        return codes.pop() if codes else cls.parse(likely[0] if likely else text)

    @classmethod
    def _is_code(cls, text: str) -> bool:
        with suppress(Unreadable):
            return bool(cls.parse(text))
        return False


def _letters(text: str) -> str:
    """Returns a code's characters, without dashes of any kind, spaces or quotation marks."""
    return "".join(filter(str.isalnum, text)).upper().translate(_LOOKALIKES)


def _outside(codes: list[str], parts: list[str]) -> list[str]:
    return [each for each in parts if not any(each in code for code in codes)]


def _goes_on(groups: str) -> bool:
    """Whether four groups of four characters begin as a code of that length does, so are one even if mistyped."""
    setup_high, setup_low, more = (max(0, _ALPHABET.find(letter)) for letter in _letters(groups)[5:8])
    is_marked = (setup_high << 5 | setup_low) >> 3 & 7 == _LONG and more << 15 & _GOES_ON
    return bool(is_marked and re.search(_DASH, groups))


def _likely_codes(pattern: re.Pattern[str], text: str) -> list[str]:
    """Returns the matches of `pattern` in `text` that look like a code for a shuffled deck, such as `7K2M-Q9XD`.

    Those are the matches with a dash, or else with digits or capitals. Testing the code's check character is not
    enough, because one pair of ordinary words in fifty would pass.
    """
    found = list(pattern.finditer(text))
    return [each[1] for each in found if each[2].strip()] or [
        each[1] for each in found if re.search("[0-9]", each[1]) or each[1].isupper()
    ]


def _is_all_one_code(groups: str) -> bool:
    """Whether three groups of four characters look like one long deal code, such as `7K2M-Q9XD-41AB`, even if mistyped.

    The alternative is an ordinary four-letter word followed by a two-group code.
    """
    if groups not in (groups.upper(), groups.lower()):
        return False
    return bool(re.search(_DASH, groups) or re.search("[0-9A-Z]", groups[:4]))


def _check(digits: list[int]) -> int:
    """Returns the check digit for a code's base-32 digits, which detects one wrong character or two swapped ones.

    It is a polynomial evaluated in the finite field of 32 elements.
    """
    check = 1
    for digit in digits:
        check = (check ^ digit) << 1
        if check & 32:
            check ^= 0b100101
    return check
