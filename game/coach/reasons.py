"""The reason for a hint: a few facts, and the sentence that tells them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.i18n import N_, _, ngettext
from game.play.names import addressed
from game.rules import Quest, Terrain
from game.rules.dominoes import label_of


class Why(Enum):
    """Points are counted in the kingdom as it stands, and a domino's gain includes the quests."""

    # Placements. Where there are `points`, they are what the whole placement adds to the regions.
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
    SHEDS_A_GIANT = auto()  # It has footprints and fits, the player has a giant, and a rival a free crown.
    HARMLESS_GIANT = auto()  # It has a giant, and the player has no free crown, laid or claimed.
    AVOIDS_A_GIANT = auto()  # Every free domino above it has a giant, and it has none.

    # Quests, for any move.
    MEETS_QUEST = auto()  # `quest` pays `points` more.
    KEEPS_QUEST = auto()  # `quest` pays no less, and would after some other move.
    KEEPS_CORNER = auto()  # The same, for Lost Corner.
    GROWS_BLEAK = auto()  # A region with no crown grows to `count` squares, too few as yet for Bleak King.

    # A giant's moves.
    ONLY_CROWN = auto()
    COSTS_LEAST = auto()  # The crown costs `points`; none costs less, and some cost more.
    NONE_CHEAPER = auto()  # The crown costs `points`, and none costs less.
    CLOSED_REGION = auto()  # Its region has no room to grow, and that of a crown which costs no more has.
    TO_THE_LEADER = auto()  # The seat `rival` has the most points on the plates.
    TO_THE_CHASER = auto()  # Only the player has as many as the seat `rival`.
    HARMS = auto()  # The seat `rival` loses `points` on their cheapest crown.
    FREES = auto()  # The crown that the giant leaves is worth `points`.
    HELPS_A_RIVAL = auto()  # Some rival would gain by being sent a giant.
    PROMISING = auto()


@dataclass(frozen=True, slots=True)
class Reason:
    why: Why
    points: int = 0
    count: int = 0
    terrain: Terrain | None = None
    rival: int | None = None
    domino: int | None = None
    quest: Quest | None = None

    def text(self, names: Sequence[str]) -> str:
        """One short sentence, in the present language. `names` is by seat."""
        name = "" if self.rival is None else names[self.rival]
        domino, quest = self.domino and label_of(self.domino), self.quest and _(self.quest.name)
        return self._sentence(name).format(points=self.points, count=self.count, domino=domino, name=name, quest=quest)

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
            case Why.TO_THE_LEADER, None:
                return addressed(
                    rival, _("Sends it to {name}, who is in the lead"), _("Sends it to you, as you are in the lead")
                )
            case Why.TO_THE_CHASER, None:
                return addressed(
                    rival, _("Sends it to {name}, your closest rival"), _("Sends it to you, the closest rival")
                )
            case Why.HARMS, None:
                about = ngettext(
                    "It costs {name} at least {points} point", "It costs {name} at least {points} points", self.points
                )
                yours = ngettext(
                    "It costs you at least {points} point", "It costs you at least {points} points", self.points
                )
                return addressed(rival, about, yours)
        return _(_PLAIN[self.why]) if self.why in _PLAIN else self._counted()

    def _counted(self) -> str:
        points = self.points
        return {
            Why.GROWS_BLEAK: ngettext(
                "Makes {count} square with no crown, on the way to Bleak King",
                "Makes {count} squares with no crown, on the way to Bleak King",
                self.count,
            ),
            Why.COSTS_LEAST: ngettext("Costs only {points} point", "Costs only {points} points", points),
            Why.NONE_CHEAPER: ngettext(
                "Costs {points} point, and no crown costs less",
                "Costs {points} points, and no crown costs less",
                points,
            ),
            Why.FREES: ngettext(
                "Frees a crown that is worth {points} point", "Frees a crown that is worth {points} points", points
            ),
        }[self.why]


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
    Why.SHEDS_A_GIANT: N_("Its footprints can send a giant of yours away"),
    Why.HARMLESS_GIANT: N_("You have no free crown for its giant to cover"),
    Why.AVOIDS_A_GIANT: N_("It is the earliest free domino with no giant"),
    Why.MEETS_QUEST: N_("Meets {quest}: +{points}"),
    Why.KEEPS_QUEST: N_("Keeps your points for {quest}"),
    Why.KEEPS_CORNER: N_("Keeps your castle in a corner"),
    Why.ONLY_CROWN: N_("It is your only square with a free crown"),
    Why.CLOSED_REGION: N_("This region has no room to grow, so it can best spare a crown"),
    Why.HELPS_A_RIVAL: N_("A giant could win a rival points"),
    Why.PROMISING: N_("It leaves you the best chances"),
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
