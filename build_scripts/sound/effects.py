"""The sounds of the table and the menus. Every note is in D major, so that sounds which overlap still agree."""

from build_scripts.sound.synth import (
    THUD,
    Signal,
    bar,
    bell,
    felt,
    glide,
    harp,
    high_pass,
    in_a_room,
    knock,
    mix,
    pitch,
    ring,
)


def deal() -> Signal:
    """A domino slides off the deck and stops."""
    return mix((0, 0.8, felt(0.12, 2000, crest=0.4)), (0.085, 0.65, knock(620, 0.014)))


def flip() -> Signal:
    """A domino tips over one edge and lands on its back."""
    return mix((0, 0.3, knock(980, 0.007)), (0.005, 0.5, felt(0.08, 2600)), (0.07, 1, knock(740, 0.014)))


def pick() -> Signal:
    """A king is set on a domino: wood on wood."""
    return mix((0, 1, knock(pitch("A5"), 0.016)), (0.04, 0.6, bar("D6", 0.03)))


def turn() -> Signal:
    """A domino turns in the hand."""
    return mix((0, 0.5, felt(0.055, 2300)), (0.025, 1, knock(990, 0.009)))


def lay() -> Signal:
    """A domino drops on the mat, and nudges its neighbour."""
    return mix((0, 1, knock(pitch("D5"), 0.021)), (0, 0.35, bar("D4", 0.028)), (0.05, 0.35, knock(880, 0.011)))


def refuse() -> Signal:
    """Two short notes, falling: a shake of the head, not a buzzer."""
    return mix((0, 1, bar("E5", 0.035)), (0.11, 1, bar("B4", 0.05)))


def discard() -> Signal:
    """A domino is swept aside and tumbles into the box."""
    bounces = ((0.15, 0.8, 620), (0.235, 0.5, 540), (0.295, 0.28, 470))
    return mix((0, 0.7, felt(0.19, 1500, crest=0.3)), *((at, level, knock(hz, 0.016)) for at, level, hz in bounces))


def score() -> Signal:
    """One bell with a grace note, short enough to repeat for each region."""
    return in_a_room(mix((0, 0.45, bell("A5", 0.05)), (0.045, 1, bell("D6", 0.1))))


def bonus() -> Signal:
    """Bells climb over a plucked string."""
    notes = (("A5", 0.6, 0.1), ("E6", 0.55, 0.1), ("D6", 0.65, 0.12), ("F#6", 0.9, 0.22))
    bells = ((0.08 * i, level, bell(note, life)) for i, (note, level, life) in enumerate(notes))
    return in_a_room(mix(*bells, (0.24, 0.7, harp("D5", 0.24))))


def win() -> Signal:
    """The harp runs up through G, leans on A, and comes home to D under two bells."""
    run = ("G4", "B4", "D5", "G5", "B5", "D6")
    chord = ("D4", "A4", "F#5", "A5", "D6")
    tune = ((0.45, "F#6"), (0.69, "E6"), (0.81, "F#6"), (0.93, "A6"))
    return in_a_room(
        mix(
            *((0.07 * i, 0.55 + 0.05 * i, harp(note, 0.24)) for i, note in enumerate(run)),
            *((start, 0.8, harp(note, 0.22)) for start, note in tune),
            (0.69, 0.5, harp("A4", 0.24)),
            (0.71, 0.4, harp("E5", 0.24)),
            *((1.14 + 0.028 * i, 0.6, harp(note, 0.46)) for i, note in enumerate(chord)),
            (1.28, 0.35, bell("D6", 0.36)),
            (1.5, 0.16, bell("A6", 0.26)),
        )
    )


def fanfare() -> Signal:
    """A herald's dotted call on harp and bells, and a rolled chord."""
    call = ((0, "D5"), (0.18, "F#5"), (0.27, "A5"), (0.45, "G5"), (0.54, "B5"), (0.63, "E6"))
    chord = ("D4", "A4", "F#5", "A5")
    return in_a_room(
        mix(
            *((start, 0.9, harp(note, 0.13)) for start, note in call),
            *((start, 0.25, bell(note, 0.1)) for start, note in call),
            (0.45, 0.45, harp("G4", 0.16)),
            *((0.8 + 0.02 * i, 0.55, harp(note, 0.32)) for i, note in enumerate(chord)),
            (0.86, 0.7, bell("D6", 0.3)),
            (1.04, 0.2, bell("F#6", 0.22)),
        )
    )


def click() -> Signal:
    """A fingertip on a wooden button."""
    return knock(1170, 0.007)


def pencil() -> Signal:
    """Two strokes on paper: a tick."""
    return mix((0, 0.25, knock(1500, 0.004)), (0, 0.8, felt(0.06, 2800, 0.3)), (0.07, 1, felt(0.1, 4200, 0.35)))


def your_turn() -> Signal:
    """Two harp notes, rising like a question."""
    return in_a_room(mix((0, 0.8, harp("D5", 0.12)), (0.13, 1, harp("A5", 0.16)), (0.13, 0.2, bell("A5", 0.15))))


def handover() -> Signal:
    """Two soft notes a third apart, falling, as one calls a name."""
    return in_a_room(mix((0, 1, bell("B5", 0.09)), (0.19, 0.9, bell("G5", 0.14)), (0.19, 0.3, harp("G4", 0.14))))


def speech() -> Signal:
    """A bubble rises and pops."""
    return mix((0, 0.7, glide(pitch("A5"), pitch("E6"), 0.08, crest=0.6)), (0.07, 1, bar("F#6", 0.03)))


def _footfall(hertz: float) -> Signal:
    """A bare foot on turf. Its weight is in the overtones of a low note, which a laptop can play."""
    body = high_pass(high_pass(ring(THUD, hertz, 0.04, 0.005), 300), 300)
    return mix((0, 1, body), (0, 0.9, felt(0.11, 900, crest=0.12)))


def stomp() -> Signal:
    """A giant plods nearer: left, right, left, right."""
    steps = (("D3", 0.65), ("A2", 0.85), ("D3", 0.85), ("A2", 1.1))
    return mix(*((0.21 * i, level, _footfall(pitch(note))) for i, (note, level) in enumerate(steps)))


def sit() -> Signal:
    """A whistle falls, a giant lands, and the crown squeaks under the weight."""
    return mix(
        (0, 0.3, glide(pitch("D6"), pitch("D5"), 0.17, crest=0.6)),
        (0.15, 1.3, _footfall(pitch("A2"))),
        (0.27, 0.4, _footfall(pitch("D3"))),
        (0.3, 0.22, glide(pitch("A5"), pitch("F#6"), 0.09)),
    )


def chest() -> Signal:
    """A latch clicks, a lid swings up, and bells spill out."""
    bells = ((0.16 + 0.05 * i, 0.5 + 0.1 * i, bell(note, 0.07)) for i, note in enumerate(("D6", "F#6", "A6")))
    return mix((0, 0.9, knock(700, 0.012)), (0.03, 0.3, glide(pitch("D5"), pitch("A5"), 0.13)), *bells)


def gem() -> Signal:
    """A stone clicks into its setting, and rings."""
    return mix((0, 0.6, knock(1760, 0.005)), (0.01, 1, bell("A6", 0.07)), (0.06, 0.5, bell("E6", 0.07)))
