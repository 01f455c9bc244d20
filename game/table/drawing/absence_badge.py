"""The badge on a name plate that shows that a network player is away, late or replaced by the computer."""

from enum import Enum

from game.i18n import N_, _


class AbsenceBadge(Enum):
    """Why a network player is not playing: away, late, or replaced by the computer. Each has an icon and a label."""

    AWAY = "away", N_("away")
    LATE = "clock", N_("late")
    COMPUTER = "computer", N_("computer")

    @property
    def icon(self) -> str:
        return self.value[0]

    @property
    def word(self) -> str:
        return _(self.value[1])
