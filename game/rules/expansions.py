"""The expansions that a game can be played with. Records, deal codes and the commands' flags follow from this list."""

from dataclasses import dataclass

from game.i18n import N_


@dataclass(frozen=True, eq=False)
class Expansion:
    """A set of extra pieces and rules that one switch turns on."""

    key: str  # Its switch in `Rules`, its name in a record, and its flag on the command line.
    name: str
    flag_help: str


GIANTS = Expansion("giants", N_("Giants"), "play with the giants, which five players need")
TREASURES = Expansion("treasures", N_("Treasures"), "play with the gems of The Lost Treasures")

# Deal codes store the index of each one after the giants, so only ever append.
EXPANSIONS = (GIANTS, TREASURES)
