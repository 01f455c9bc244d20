"""The reason for a hint: a few facts, and the sentence that tells them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.i18n import N_, _, ngettext
from game.play.names import addressed
from game.rules import Terrain


class Why(Enum):
    """A gain is in region points, in the kingdom as it stands."""

    # Placements. Where there are `points`, they are the whole placement's gain.
    FITS_NOWHERE = auto()
    ONLY_PLACE = auto()
    COMPLETES = auto()  # The grid is then full, and `points` is Harmony's.
    JOINS = auto()  # `count` regions of `terrain` become one.
    GROWS = auto()  # A region of `terrain` scores more than it did.
    FOUNDS = auto()  # A new region of `terrain` has a crown.
    AWAITS_CROWN = auto()  # A region of `terrain` grows to `count` squares, and has no crown.
    KEEPS_MIDDLE = auto()  # The bonus is still possible, and some other placement would lose it.
    KEEPS_HARMONY = auto()
    MAKES_ROOM = auto()  # `domino`, free or the player's own in the open row, could then gain `points`.
    NO_HOLES = auto()  # Every square can still be covered, and some other placement would leave one that cannot.
    BEST_FINISH = auto()  # In the last round, no placement leads to a higher total.
    PROMISING_PLACE = auto()  # The engine's judgement, where no plainer fact stands out.

    # Picks.
    ONLY_PICK = auto()
    SCORES = auto()  # The domino can gain `points`.
    DENIES = auto()  # The seat `rival`, who picks later in this row, could gain `points` from it.
    PICKS_FIRST = auto()
    PICKS_EARLY = auto()  # It is the lowest free domino, and there is another row to pick from.
    MOST_CROWNS = auto()  # It has `count` crowns, and no free domino has more.
    FITS = auto()  # It can be placed, and some other free domino cannot.
    PROMISING_PICK = auto()


@dataclass(frozen=True, slots=True)
class Reason:
    why: Why
    points: int = 0
    count: int = 0
    terrain: Terrain | None = None
    rival: int | None = None
    domino: int | None = None

    def text(self, names: Sequence[str]) -> str:
        """One short sentence, in the present language. `names` is by seat."""
        name = "" if self.rival is None else names[self.rival]
        return self._sentence(name).format(points=self.points, count=self.count, domino=self.domino, name=name)

    def _sentence(self, rival: str) -> str:
        match self.why, self.terrain:
            case Why.JOINS, Terrain() as terrain:
                return _joins(terrain, self.count)
            case Why.AWAITS_CROWN, Terrain() as terrain:
                return _awaits_crown(terrain, self.count)
            case Why.GROWS, Terrain() as terrain:
                return _(_GROWS[terrain])
            case Why.FOUNDS, Terrain() as terrain:
                return _(_FOUNDS[terrain])
            case Why.DENIES, None:
                about = ngettext(
                    "{name} could gain {points} point from it", "{name} could gain {points} points from it", self.points
                )
                yours = ngettext(
                    "You could gain {points} point from it", "You could gain {points} points from it", self.points
                )
                return addressed(rival, about, yours)
            case Why.MOST_CROWNS, None:
                return ngettext(
                    "It has {count} crown, and no free domino has more",
                    "It has {count} crowns, and no free domino has more",
                    self.count,
                )
        return _(_PLAIN[self.why])


_PLAIN = {
    Why.FITS_NOWHERE: N_("It fits nowhere, so it must be discarded"),
    Why.ONLY_PLACE: N_("This is the only place where it fits"),
    Why.COMPLETES: N_("Completes your kingdom: +{points} for Harmony"),
    Why.KEEPS_MIDDLE: N_("Keeps your castle in the middle"),
    Why.KEEPS_HARMONY: N_("Keeps Harmony possible"),
    Why.MAKES_ROOM: N_("Leaves a place for domino {domino}, worth +{points}"),
    Why.NO_HOLES: N_("Leaves no hole in your kingdom"),
    Why.BEST_FINISH: N_("No other place ends with a higher score"),
    Why.PROMISING_PLACE: N_("Leaves the best chances for the dominoes to come"),
    Why.ONLY_PICK: N_("It is the only domino left"),
    Why.SCORES: N_("Worth +{points} in your kingdom as it stands"),
    Why.PICKS_FIRST: N_("You pick first next round"),
    Why.PICKS_EARLY: N_("It gives you the earliest turn that is still free"),
    Why.FITS: N_("It fits your kingdom, and not every free domino does"),
    Why.PROMISING_PICK: N_("It gives you the best chances in the long run"),
}

_GROWS = {
    Terrain.WHEAT: N_("Adds to your wheat field: +{points}"),
    Terrain.FOREST: N_("Adds to your forest: +{points}"),
    Terrain.LAKE: N_("Adds to your lake: +{points}"),
    Terrain.GRASS: N_("Adds to your grassland: +{points}"),
    Terrain.SWAMP: N_("Adds to your swamp: +{points}"),
    Terrain.MINE: N_("Adds to your mine: +{points}"),
}

_FOUNDS = {
    Terrain.WHEAT: N_("Starts a crowned wheat field: +{points}"),
    Terrain.FOREST: N_("Starts a crowned forest: +{points}"),
    Terrain.LAKE: N_("Starts a crowned lake: +{points}"),
    Terrain.GRASS: N_("Starts a crowned grassland: +{points}"),
    Terrain.SWAMP: N_("Starts a crowned swamp: +{points}"),
    Terrain.MINE: N_("Starts a crowned mine: +{points}"),
}


def _joins(terrain: Terrain, count: int) -> str:
    return {
        Terrain.WHEAT: ngettext("Joins {count} wheat field: +{points}", "Joins {count} wheat fields: +{points}", count),
        Terrain.FOREST: ngettext("Joins {count} forest: +{points}", "Joins {count} forests: +{points}", count),
        Terrain.LAKE: ngettext("Joins {count} lake: +{points}", "Joins {count} lakes: +{points}", count),
        Terrain.GRASS: ngettext("Joins {count} grassland: +{points}", "Joins {count} grasslands: +{points}", count),
        Terrain.SWAMP: ngettext("Joins {count} swamp: +{points}", "Joins {count} swamps: +{points}", count),
        Terrain.MINE: ngettext("Joins {count} mine: +{points}", "Joins {count} mines: +{points}", count),
    }[terrain]


def _awaits_crown(terrain: Terrain, count: int) -> str:
    return {
        Terrain.WHEAT: ngettext(
            "Readies {count} square of wheat for a crown", "Readies {count} squares of wheat for a crown", count
        ),
        Terrain.FOREST: ngettext(
            "Readies {count} square of forest for a crown", "Readies {count} squares of forest for a crown", count
        ),
        Terrain.LAKE: ngettext(
            "Readies {count} square of lake for a crown", "Readies {count} squares of lake for a crown", count
        ),
        Terrain.GRASS: ngettext(
            "Readies {count} square of grass for a crown", "Readies {count} squares of grass for a crown", count
        ),
        Terrain.SWAMP: ngettext(
            "Readies {count} square of swamp for a crown", "Readies {count} squares of swamp for a crown", count
        ),
        Terrain.MINE: ngettext(
            "Readies {count} square of mine for a crown", "Readies {count} squares of mine for a crown", count
        ),
    }[terrain]
