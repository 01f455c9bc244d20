"""The few combinations of rules that the set-up screen offers as pictures."""

from typing import NamedTuple

from game.i18n import N_
from game.play.setup.editable_setup import Seating

_OPTIONS = ("duel", "giants", "quests", "treasures")


class WayToPlay(NamedTuple):
    key: str
    name: str  # This and `about` are marked with `N_`.
    about: str
    options: frozenset[str] = frozenset()  # The switches that it turns on.


WAYS_TO_PLAY = (
    WayToPlay("classic", N_("Classic"), N_("The original game. Start here.")),
    WayToPlay("giants", N_("Giants"), N_("Giants sit on your crowns."), frozenset({"giants"})),
    WayToPlay("both", N_("Giants and quests"), N_("Giants, and two new goals."), frozenset({"giants", "quests"})),
    WayToPlay("treasures", N_("Treasures"), N_("Mix terrains, and find gems."), frozenset({"treasures"})),
    WayToPlay("duel", N_("Mighty Duel"), N_("Two players build huge kingdoms."), frozenset({"duel"})),
)


def ways_that_fit(seating: Seating) -> list[WayToPlay]:
    """Returns the ways for this many seats. Where a rule that is always on makes two the same, the later one stays."""
    fixed = {option for option in _OPTIONS if not seating.fits(option)}
    always = {option for option in fixed if seating.is_on(option)}
    return list({way.options | always: way for way in WAYS_TO_PLAY if way.options & fixed <= always}.values())


def chosen_way(seating: Seating) -> WayToPlay:
    """Returns the way that describes the set-up. Mighty Duel stays the chosen one if an expansion is added to it."""
    on = {option for option in _OPTIONS if seating.is_on(option)}
    return next(way for way in reversed(WAYS_TO_PLAY) if way.options <= on)


def choose_way(seating: Seating, way: WayToPlay) -> None:
    for option in _OPTIONS:
        if seating.fits(option):
            seating.switch(option, option in way.options)
