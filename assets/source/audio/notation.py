"""Reads the text that the scores are written in.

A line is bars between `|`, and a bar is steps between spaces. A step is `HEAD:LENGTH` and a mark.
The length counts quavers and is 1 if left out. The head is `r` for a rest, or several of these
joined by `+`: a pitch (`F#4`), a degree of the bar's chord (`1 3 5 8 10 12 15`), a drum stroke.
Marks: `'` a grace note from above, `_` one from below, `~` a mordent, `!` an accent, `?` softly,
`*` short.
"""

import re
from dataclasses import dataclass

STEP = re.compile(r"([\w#+]+?)(?::(\d*\.?\d+))?(['_~!?*]?)")
PITCH_CLASSES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
CHORD_DEGREES = {"1": 0, "3": 4, "5": 7, "8": 12, "10": 16, "12": 19, "15": 24}
THIRDS = ("3", "10")


@dataclass(frozen=True)
class Step:
    start: float  # quavers from the start of its bar
    length: float
    heads: tuple[str, ...]
    mark: str


def read_bar(text: str) -> list[Step]:
    steps = []
    start = 0.0
    for word in text.split():
        match = STEP.fullmatch(word)
        if not match:
            raise ValueError(f"cannot read '{word}' in '{text.strip()}'")
        head, length, mark = match.groups()
        heads = () if head == "r" else tuple(head.split("+"))
        steps.append(Step(start, float(length or 1), heads, mark))
        start += steps[-1].length
    return steps


def read_line(text: str, metre: int) -> list[list[Step]]:
    """The bars of a line, each of which must fill the metre."""
    bars = []
    for bar_text in text.split("|"):
        bars.append(read_bar(bar_text))
        if sum(step.length for step in bars[-1]) != metre:
            raise ValueError(f"'{bar_text.strip()}' is not {metre} quavers long")
    return bars


def pitch_class(name: str) -> int:
    return (PITCH_CLASSES[name[0]] + name[1:].count("#") - name[1:].count("b")) % 12


def pitch(name: str) -> int:
    """The MIDI key of a name such as Bb4."""
    return pitch_class(name) + 12 * (int(name[-1]) + 1)


def chord_tone(chord: str, degree: str, lowest: int) -> int:
    """The key for a degree of a chord such as Am, whose root is in the octave from lowest up."""
    root = lowest + (pitch_class(chord) - lowest) % 12
    return root + CHORD_DEGREES[degree] - (chord.endswith("m") and degree in THIRDS)
