"""Chooses a complimentary award, such as "Largest forest", for every kingdom at the end of a game."""

from collections.abc import Sequence
from itertools import product
from typing import Literal, NamedTuple

from game.i18n import N_, _
from game.rules import Kingdom, Square, Terrain
from game.rules.regions import regions

Subject = Terrain | Literal["crowns", "points"]  # A terrain's largest region, all crowns, or the best region's points.


class _Kind(NamedTuple):
    leading: str  # Only for a kingdom that beats every other: a tie is no lead.
    plain: str
    good: int  # A count to be proud of, so that a mine of 3 squares can be weighed against a forest of 6.


_KINDS: dict[Subject, _Kind] = {
    Terrain.WHEAT: _Kind(N_("Largest wheat field"), N_("A golden wheat field"), 7),
    Terrain.FOREST: _Kind(N_("Largest forest"), N_("A shady forest"), 6),
    Terrain.LAKE: _Kind(N_("Largest lake"), N_("A sparkling lake"), 5),
    Terrain.GRASS: _Kind(N_("Largest grass field"), N_("A green grass field"), 5),
    Terrain.SWAMP: _Kind(N_("Largest swamp"), N_("A misty swamp"), 4),
    Terrain.MINE: _Kind(N_("Largest mine"), N_("A deep mine"), 3),
    "crowns": _Kind(N_("Most crowns"), N_("A royal treasure"), 14),
    "points": _Kind(N_("Richest region"), N_("A rich region"), 28),
}


class Award(NamedTuple):
    """A compliment for one kingdom at the end of a game, such as "Most crowns", with the amount that earned it."""

    subject: Subject
    amount: int
    squares: frozenset[Square] = frozenset()  # The region that earned it, if one did.
    leads: bool = False

    @property
    def title(self) -> str:
        kind = _KINDS[self.subject]
        return _(kind.leading if self.leads else kind.plain)


def awards_of(kingdoms: Sequence[Kingdom]) -> tuple[Award, ...]:
    """Returns one award for each kingdom, all different if possible. Every kingdom must have at least one domino."""
    facts = [_facts(kingdom) for kingdom in kingdoms]
    choices = []
    for own in facts:
        rivals = [fact for other in facts if other is not own for fact in other]
        earned = [fact._replace(leads=_leads(fact, rivals)) for fact in own]
        choices.append(sorted(earned, key=_merit, reverse=True)[: len(kingdoms)])  # Enough to avoid any duplicate.
    return max(product(*choices), key=_appeal)


def _facts(kingdom: Kingdom) -> list[Award]:
    by_size = sorted(regions(kingdom), key=lambda region: (len(region.squares), region.points))
    largest = {region.terrain: region.squares for region in by_size}
    facts = [Award(terrain, len(squares), squares) for terrain, squares in largest.items()]
    if kingdom.crowns:
        richest = regions(kingdom)[0]
        facts += [Award("crowns", kingdom.crowns), Award("points", richest.points, richest.squares)]
    return facts


def _leads(fact: Award, rivals: Sequence[Award]) -> bool:
    """Whether a kingdom beats all its rivals in what an award measures, such as crowns or the size of a forest.

    `fact` is the kingdom's award, and `rivals` holds the other kingdoms' awards. An amount of 1 is never enough.
    """
    return fact.amount > max([1, *(rival.amount for rival in rivals if rival.subject == fact.subject)])


def _merit(award: Award) -> float:
    return award.amount / _KINDS[award.subject].good + award.leads


def _appeal(awards: tuple[Award, ...]) -> tuple[int, float]:
    return len({(award.subject, award.leads) for award in awards}), sum(map(_merit, awards))
