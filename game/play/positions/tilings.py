"""Finds the ways to divide painted kingdoms into dominoes from one box."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from operator import and_
from random import Random
from typing import NamedTuple

from game.rules import CASTLE, Domino, Face, Kingdom, Square

Halves = frozenset[Face]  # The same for dominoes that look alike.


class Tiling(NamedTuple):
    """One way to divide a kingdom into dominoes: the two squares of each, and how many of each look it takes."""

    pairs: tuple[tuple[Square, Square], ...]
    needs: Counter[Halves]


def halves_of(domino: Domino) -> Halves:
    return frozenset((domino.a, domino.b))


def tilings(kingdom: Kingdom, dominoes: Iterable[Domino], check_stop: Callable[[], object]) -> Iterator[Tiling]:
    """Yields every way to cover a kingdom's squares with some of these dominoes, whatever the rules of placing."""
    faces, stock = kingdom.faces, Counter(map(halves_of, dominoes))
    left, pairs = stock.copy(), list[tuple[Square, Square]]()
    partners = {
        square: [(other, frozenset((face, faces[other]))) for other in square.neighbours() if other in faces]
        for square, face in faces.items()
    }

    def cover(bare: frozenset[Square]) -> Iterator[Tiling]:
        check_stop()
        if not bare:
            yield Tiling(tuple(pairs), stock - left)
            return
        square = min(bare)
        for other, halves in partners[square]:
            if other in bare and left[halves]:
                left[halves] -= 1
                pairs.append((square, other))
                yield from cover(bare - {square, other})
                pairs.pop()
                left[halves] += 1

    return cover(frozenset(faces))


def can_be_built(kingdom: Kingdom, tiling: Tiling) -> bool:
    """Whether there is an order in which each domino touches the castle, or its own terrain on an earlier domino."""
    return not unreachable_squares(kingdom, tiling)


def unreachable_squares(kingdom: Kingdom, tiling: Tiling) -> frozenset[Square]:
    """Returns the squares of the dominoes that cannot be laid, whatever the order."""
    faces, partner = kingdom.faces, {one: other for pair in tiling.pairs for one, other in (pair, pair[::-1])}
    reached = [square for square in CASTLE.neighbours() if square in faces]
    known = set(reached)
    for square in reached:
        alike = (each for each in square.neighbours() if each in faces and faces[each].terrain is faces[square].terrain)
        reached.extend(new := {partner[square], *alike} - known)
        known |= new
    return frozenset(faces.keys() - known)


def certain_needs(choices: Iterable[Sequence[Tiling]]) -> Counter[Halves]:
    """Returns the dominoes that the kingdoms take, whichever of its `choices` each one is divided by."""
    return sum((reduce(and_, (tiling.needs for tiling in own)) for own in choices if own), Counter())


def tilings_from_one_box(
    choices: Sequence[Sequence[Tiling]], stock: Counter[Halves], chance: Random, check_stop: Callable[[], object]
) -> list[Tiling] | None:
    """Returns a random one of its `choices` for each kingdom, such that `stock` is enough for all, or else None."""
    if not choices:
        return []
    tried: set[frozenset[tuple[Halves, int]]] = set()
    for tiling in chance.sample(choices[0], len(choices[0])):
        check_stop()
        if all(count <= stock[halves] for halves, count in tiling.needs.items()):
            if (needs := frozenset(tiling.needs.items())) in tried:
                continue
            tried.add(needs)
            if (others := tilings_from_one_box(choices[1:], stock - tiling.needs, chance, check_stop)) is not None:
                return [tiling, *others]
    return None
