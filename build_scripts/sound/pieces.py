"""The music, as scores. The keys are D major and its neighbours, so that the effects agree with them.

`|` ends a bar. A bar is its chords, which share it evenly, and then its notes. A note lasts one beat unless it says
otherwise, as `F#5:1.5` does, and `-` is a rest.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

Lead = Literal["pipe", "harp"]


class Tune(NamedTuple):
    beats: int  # in a bar
    tempo: int  # beats a minute
    figure: tuple[int, ...]  # what the harp plays in each bar: 0 is the root, 1 the fifth, 2 the octave, 3 the tenth
    phrases: tuple[tuple[Lead, str], ...]


class Note(NamedTuple):
    name: str
    beat: float  # in its bar
    beats: float


class Bar(NamedTuple):
    lead: Lead
    chords: list[str]
    notes: list[Note]


def bars(piece: Tune) -> Iterator[Bar]:
    for lead, phrase in piece.phrases:
        for text in phrase.split("|"):
            chords, *words = text.split()
            notes, beat = [], 0.0
            for name, _, length in (word.partition(":") for word in words):
                beats = float(length or 1)
                if name != "-":
                    notes.append(Note(name, beat, beats))
                beat += beats
            if words and beat != piece.beats:
                raise ValueError(f"{beat} beats in the bar {text.strip()!r}")
            yield Bar(lead, chords.split(","), notes)


_FIELDS = "D F#5:1.5 E5:.5 A5 | Bm F#5 D5:2 | G G5:1.5 F#5:.5 B5 | A A5 E5:1.5 -:.5"
MORNING_FIELDS = Tune(
    beats=3,
    tempo=100,
    figure=(0, 1, 2, 3, 2, 1),
    phrases=(
        ("harp", "D | G,G,A"),
        ("pipe", _FIELDS),
        ("pipe", "Bm F#5 B5 A5:.5 F#5:.5 | G G5 D5 B4 | Em E5:1.5 F#5:.5 G5:.5 F#5:.5 | A E5:2 -"),
        ("harp", "G B5:2 A5:.5 G5:.5 | D A5 D5 F#5 | Em G5:2 F#5:.5 E5:.5 | Bm F#5 B4 D5"),
        ("pipe", "G B4:.5 D5:.5 G5 A5 | Em B5:1.5 G5:.5 E5 | A C#5 E5 G5 | A E5:2 -"),
        ("pipe", _FIELDS),
        ("pipe", "Bm F#5 B5 A5:.5 F#5:.5 | G G5 B5 D5 | A E5:1.5 F#5:.5 C#5 | D D5:3 | D"),
    ),
)

_POND = "Bm F#5:2 B5 F#5 E5 D5 | A E5:2 A5 E5:3 | G D5:2 G5 D5 C#5 B4 | F#m C#5:2 F#5 C#5:2 -"
MILL_POND = Tune(
    beats=6,
    tempo=156,
    figure=(0, 1, 2, 3, 1, 2),
    phrases=(
        ("harp", "Bm"),
        ("harp", _POND),
        ("harp", "G B4 D5 G5 B5:2 A5 | D F#5:2 D5 A5:2 F#5 | Em,F#m G5 F#5 E5 C#5:2 A4 | Bm B4:5 -"),
        ("pipe", "D A5:3 F#5 G5 A5 | G B5:2 G5 D5:3 | Em G5:3 E5 F#5 G5 | A A5:2 E5 C#5:2 -"),
        ("pipe", _POND),
        ("pipe", "G B4 D5 G5 B5:2 A5 | D F#5:2 D5 A5:2 F#5 | Em,A G5 B4 G5 E5:2 C#5 | D D5:6 | D"),
    ),
)

_ROAD = "G D5 G5:.5 A5:.5 B5:.5 G5:.5 D5"
_HOME = f"{_ROAD} | Em E5:1.5 B5:.5 G5 E5 | C,D G5 E5:.5 C5:.5 A4 F#5 | G G5:3 -"
CASTLE_ROAD = Tune(
    beats=4,
    tempo=96,
    figure=(0, 2, 1, 3, 0, 2, 1, 2),
    phrases=(
        ("harp", "G"),
        ("pipe", f"{_ROAD} | C E5:1.5 G5:.5 E5 C5 | Am C5 E5:.5 G5:.5 A5:.5 E5:.5 C5 | D D5:1.5 E5:.5 F#5 -"),
        ("pipe", _HOME),
        ("harp", "Em B5:1.5 A5:.5 G5:.5 A5:.5 E5 | Bm F#5 D5:.5 F#5:.5 B4:2"),
        ("harp", "C E5:1.5 D5:.5 C5:.5 E5:.5 G5 | D A5 F#5:.5 E5:.5 D5:2"),
        ("pipe", f"{_HOME} | G"),
    ),
)

PIECES = {"morning-fields": MORNING_FIELDS, "mill-pond": MILL_POND, "castle-road": CASTLE_ROAD}
