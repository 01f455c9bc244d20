"""How a player at another computer stands, when they are not simply there."""

from enum import Enum

from game.i18n import N_, _


class AbsenceBadge(Enum):
    """Each has an icon, and a word for the plate."""

    AWAY = "away", N_("away")
    LATE = "clock", N_("late")
    MINDED = "computer", N_("computer")

    @property
    def icon(self) -> str:
        return self.value[0]

    @property
    def word(self) -> str:
        return _(self.value[1])
