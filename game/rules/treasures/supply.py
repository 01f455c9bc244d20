"""What everybody can see of the gems that nobody has taken: the offer, and which ones are still face down."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from game.rules.gems import ALL_GEMS, OFFER_SIZE, Gem, gems_without, kinds_missing


@dataclass(frozen=True, slots=True)
class GemSupply:
    """The gems that are face up, and the number that are face down. It never holds the pile's order."""

    face_down: int = 0
    offer: tuple[Gem, ...] = ()  # The oldest first.
    shown: tuple[Gem, ...] = ()  # Every gem that has been turned up, in order.

    @classmethod
    def full(cls) -> "GemSupply":
        return cls(len(ALL_GEMS))

    @property
    def left(self) -> int:
        """The number of gems that can still be found."""
        return self.face_down + len(self.offer)

    @property
    def unseen(self) -> tuple[Gem, ...]:
        """The gems that are face down, in the order of the box."""
        return gems_without(self.shown) if self.face_down else ()

    @property
    def due(self) -> int:
        """The number of gems that must be turned up to refill the offer."""
        return min(OFFER_SIZE - len(self.offer), self.face_down)

    def without(self, gem: Gem) -> "GemSupply":
        index = self.offer.index(gem)
        return GemSupply(self.face_down, self.offer[:index] + self.offer[index + 1 :], self.shown)

    def showing(self, gems: Sequence[Gem]) -> "GemSupply":
        """Returns the supply with `gems` turned up. Raises ValueError if they are not due, or not in the pile."""
        if len(gems) > self.due:
            raise ValueError(f"only {self.due} gems are due")
        gems_without((*self.shown, *gems))
        return GemSupply(self.face_down - len(gems), (*self.offer, *gems), (*self.shown, *gems))

    def chance_to_win(self, held: frozenset[Gem], treasures: int) -> Fraction:
        """Returns the chance that a player who holds these kinds, and now takes `treasures` gems, gets five kinds."""
        if not (missing := kinds_missing(held)):
            return Fraction(1)
        if missing > min(treasures, self.left):
            return Fraction(0)
        if self.due:
            unseen = self.unseen
            chances = (unseen.count(gem) * self.showing([gem]).chance_to_win(held, treasures) for gem in set(unseen))
            return sum(chances, Fraction(0)) / len(unseen)
        return max(self.without(gem).chance_to_win(held | {gem}, treasures - 1) for gem in set(self.offer))
