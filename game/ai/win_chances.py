"""Measures each seat's chance to win, by simulating games until the figures are precise enough to be shown.

The search for the best move cannot give them. It stops once the *gaps* between the moves are known, which takes far
fewer games, because luck is the same for every move and cancels out.
"""

from collections.abc import Sequence

from game.ai.candidate_race import Play, RaceLine

Chances = tuple[float, ...]  # By seat. They add up to 1.

_ERRORS_IN_A_WHOLE = 80  # The standard error that is aimed for is one part in this many.
_STAGE, _MOST_BLOCKS = 16, 160
_FIRST_BLOCK = 1 << 20  # Far beyond the decks on which the line was chosen, since those flatter it.


def measured_chances(line: RaceLine, play: Play) -> Chances:
    """Returns each seat's chance to win after the candidate move `line`. `play` simulates batches of games."""
    blocks: list[Sequence[int]] = []
    while len(blocks) < _MOST_BLOCKS and not (blocks and _is_precise(blocks)):
        first = _FIRST_BLOCK + len(blocks)
        played = play([line], range(first, first + _STAGE))
        blocks += [result.figures[len(result.figures) // 2 :] for [result] in played]
    totals = [sum(own) for own in zip(*blocks, strict=True)]
    return tuple(total / sum(totals) for total in totals)


def _is_precise(blocks: Sequence[Sequence[int]]) -> bool:
    """Whether every seat's standard error is small enough. It uses only integers, so that every system agrees."""
    count, whole = len(blocks), sum(map(sum, blocks))
    scatter = max(count * sum(win * win for win in own) - sum(own) ** 2 for own in zip(*blocks, strict=True))
    return scatter * _ERRORS_IN_A_WHOLE**2 <= whole * whole * (count - 1)
