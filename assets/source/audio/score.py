"""What a piece is made of."""

from dataclasses import dataclass

from band import Instrument


@dataclass(frozen=True)
class Part:
    """One player's line, repeated to fill its section."""

    instrument: Instrument
    line: str
    octave: int = 0
    force: float = 1.0


@dataclass(frozen=True)
class Section:
    chords: str  # one a bar, which sets the section's length
    force: float
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Piece:
    name: str
    mode: str  # its notes, from which ornaments are taken
    beats: tuple[int, ...]  # the quavers in each beat of a bar
    quavers_a_minute: float
    rubato: float  # how far, in quavers, the band leans ahead within four bars
    reverb_seconds: float
    sections: tuple[Section, ...]


def section(chords: str, force: float, *parts: Part) -> Section:
    return Section(chords, force, parts)
