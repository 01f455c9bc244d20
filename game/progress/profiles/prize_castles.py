"""The castles that the campaign's provinces give as prizes. They change only how a kingdom looks."""

from game.i18n import N_, _

PRIZE_CASTLES = {  # Each has the key of the province that gives it, and a picture in `assets/sprites/castles/`.
    "meadows": N_("Honey Castle"),
    "lakes": N_("Pearl Castle"),
    "woods": N_("Oak Castle"),
    "peaks": N_("Crystal Castle"),
}


def castle_name(castle: str | None) -> str:
    """Returns the translated name of a prize castle, or for None that of the castle that everyone starts with."""
    return _(PRIZE_CASTLES[castle]) if castle else _("First Castle")
