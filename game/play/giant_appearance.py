"""Tracks which picture (its "skin" or "look") each giant piece has, so that it keeps it when moving between kingdoms.

This is only for display, since the rules do not tell giants apart.
"""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Cover, Kingdom, Move, Phase, Position, Send, Square

LOOKS = 3

Looks = tuple[int, ...]  # A skin number for each giant, in the order of `Kingdom.giants`.


def usual_looks(kingdom: Kingdom) -> Looks:
    """Returns a default picture number for each giant piece in a kingdom, for when the game's moves are not known."""
    return tuple(index % LOOKS for index in range(len(kingdom.giants)))


def looks_on(kingdom: Kingdom, looks: Looks, square: Square) -> Looks:
    return tuple(look for own, look in zip(kingdom.giants, looks, strict=True) if own == square)


class GiantSkins(NamedTuple):
    """Records which of the alternative pictures each giant piece in the game is drawn with."""

    seated: tuple[Looks, ...]  # By seat.
    waiting: int = 0  # The skin of the giant that is waiting for a crown, or that last did.
    arrivals: int = 0

    @classmethod
    def of(cls, position: Position) -> "GiantSkins":
        return cls(tuple(map(usual_looks, position.kingdoms)))

    @classmethod
    def after(cls, positions: Sequence[Position], moves: Sequence[Move]) -> "GiantSkins":
        """Returns which picture each giant piece has after `moves`, by following the giants through the game.

        `positions` holds the game state before each move, and then the final one.
        """
        skins = cls.of(positions[0])
        for before, move, after in zip(positions, moves, positions[1:], strict=False):
            skins = skins.following(before, move, after)
        return skins

    def following(self, before: Position, move: Move, after: Position) -> "GiantSkins":
        if not isinstance(move, Cover | Send):
            arrives = after.phase is Phase.GIANT
            return GiantSkins(self.seated, self.arrivals % LOOKS, self.arrivals + 1) if arrives else self
        seat, waiting = before.mover, self.waiting
        looks, end = list(self.seated[seat]), bisect_right(before.kingdoms[seat].giants, move.square)
        if isinstance(move, Cover):
            looks.insert(end, waiting)
        else:
            waiting = looks.pop(end - 1)
        return GiantSkins((*self.seated[:seat], tuple(looks), *self.seated[seat + 1 :]), waiting, self.arrivals)
