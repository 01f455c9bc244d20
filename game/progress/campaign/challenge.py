"""Defines a campaign challenge, and the provinces into which the challenges are grouped."""

from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from game.i18n import N_, _
from game.progress.campaign.goals import Goal
from game.rules import Game, Move, Player, Position, Rules

MOST_STARS = 3


@dataclass(frozen=True)
class Province:
    """An area of the campaign's map, which holds a group of challenges."""

    key: str
    _name: str

    @property
    def name(self) -> str:
        return _(self._name)


PROVINCES = (
    Province("meadows", N_("The Honey Meadows")),
    Province("lakes", N_("The Mirror Lakes")),
    Province("woods", N_("The Whispering Woods")),
    Province("peaks", N_("The Crown Peaks")),
)


class Texts(NamedTuple):
    """A challenge's title, story and other texts, in untranslated English."""

    title: str
    story: tuple[str, ...]
    twist: str
    lesson: str
    success: str | None = None  # How the story ends after a star,
    consolation: str | None = None  # and after none.


@dataclass(frozen=True, eq=False)
class Challenge:
    """One level of the campaign: a fixed game against given rivals, with a goal for each star."""

    key: str
    province: Province
    texts: Texts
    rivals: tuple[Player, ...]  # In the seats after the player's.
    goals: tuple[Goal, ...]  # In order. Each star needs its own goal, and those before it.
    game: Game  # The game as it stands when an attempt begins.
    seed: int  # The rivals' random seed, so that the same moves always get the same replies.
    proof: tuple[Move, ...]  # The player's moves in a game that earns every star.
    is_optional: bool = False  # No prize and no other challenge waits for it, so adding one takes nothing from anybody.

    @property
    def title(self) -> str:
        return _(self.texts.title)

    @property
    def story(self) -> tuple[str, ...]:
        return tuple(map(_, self.texts.story))

    @property
    def twist(self) -> str:
        return _(self.texts.twist)

    @property
    def lesson(self) -> str:
        return _(self.texts.lesson)

    def ending(self, stars: int) -> str:
        words = self.texts.success if stars else self.texts.consolation
        return _(words) if words else ""

    @property
    def rules(self) -> Rules:
        return self.game.rules

    def stars_at(self, position: Position) -> int:
        """Returns the number of stars that the player would earn if the game ended in this position."""
        return len(list(takewhile(lambda goal: goal.progress(position).met, self.goals)))
