"""Checks the figures in an explanation's English text against the deal, against each other and against the grade."""

import re
from collections.abc import Iterator

from build_scripts.claims.recount import beside, land_of, patches
from game.coach import Grade, Verdict
from game.rules import Position

_LEAST_SHARE = 0.2  # Of the loss, for the points scored at once to be given as the reason.
_LEAST_LOSS = {Verdict.BLUNDER: 6, Verdict.MISTAKE: 3, Verdict.INACCURACY: 1}


def wording_faults(position: Position, grade: Grade, text: str) -> list[str]:
    counts = [*_counts_to_come(position, text), *_open_sides(position, grade, text)]
    return [*counts, *_estimates(grade.lost, text), *_verdict(grade), *_plain_words(text)]


def _counts_to_come(position: Position, text: str) -> Iterator[str]:
    """Only a share of the unseen dominoes is ever offered, where a set-up leaves some in the box or sets some aside."""
    offered = position.rows_to_come * position.rules.slots / max(1, len(position.unseen))
    shown = [slot.domino for slot in (*position.this_row[position.turn + 1 :], *position.next_row)]
    for claimed, terrain, unit in re.findall(r"(\d+) (\w+) (square|crown)s? to come", text):
        certain, unseen = (
            sum(
                face.crowns if unit == "crown" else 1
                for domino in dominoes
                for face in (domino.a, domino.b)
                if face.terrain.name.lower() == terrain
            )
            for dominoes in (shown, position.unseen)
        )
        if int(claimed) > (expected := certain + offered * unseen) + 0.5:
            yield f"counts {claimed} {terrain} {unit}s to come, where about {expected:.0f} will"


def _open_sides(position: Position, grade: Grade, text: str) -> Iterator[str]:
    """A region that is said to have more room must have more empty squares beside it, since those are what one sees."""
    for terrain in re.findall(r"turns the (?:crowned )?(\w+)", text):
        before = land_of(position, position.mover)
        good, bad = (land_of(position.play(move), position.mover) for move in (grade.best, grade.played))
        sides = []
        for land in (good, bad):
            own = patches(spot for spot in land if land[spot][0] == terrain[0].upper())
            meant = (each for each in own if each - before.keys())
            sides.append(len(beside(set().union(*meant)) - land.keys()))
        if sides[0] <= sides[1]:
            yield f"gives the {terrain} more room with {sides[0]} open sides against {sides[1]}"


def _estimates(lost: float, text: str) -> Iterator[str]:
    estimates = [int(figure) for figure in re.findall(r"about (\d+) point", text)]
    for better, worse in re.findall(r"scores (\d+) points? at once, \D*(\d*)", text):
        if (lead := int(better) - int(worse or 0)) < _LEAST_SHARE * lost:
            yield f"gives a lead of {lead} points for a loss of {lost:.1f}"
    for estimate in estimates:
        if abs(estimate - lost) > 0.5:
            yield f"gives {estimate} points for a loss of {lost:.1f}"
        for forgone in re.findall(r"outweighs (\d+) point", text):
            if estimate <= int(forgone):
                yield f"says that {estimate} points outweigh {forgone}"


def _plain_words(text: str) -> Iterator[str]:
    if found := re.search(r"\b([Dd]omino(es)? [\dA-F]+|lay|laid|in mine(?! region))\b", text):
        yield f"says {found[0]!r}"


def _verdict(grade: Grade) -> Iterator[str]:
    due = next((verdict for verdict, least in _LEAST_LOSS.items() if round(grade.lost, 1) >= least), None)
    if grade.verdict is not due and (due or grade.verdict.is_fault):
        yield f"calls a loss of {grade.lost:.1f} {grade.verdict.value}"
