"""The folk band, as voices of the General MIDI bank."""

from dataclasses import dataclass, field


@dataclass(frozen=True, eq=False)
class Instrument:
    program: int  # General MIDI, from 0
    level: float  # loudness while it plays, in LU against the lead pipe
    pan: float
    brightness: float  # hertz above which it is softened
    ring: float = 0.0  # seconds that a string or skin sounds on; 0 if blown or bowed
    lag: float = 0.0  # seconds that it takes to speak, and so is played early
    tilt: float = 0.0  # force added for each octave up, to even out the bank's samples
    lowest_root: int = 43
    strokes: dict[str, int] = field(default_factory=dict)
    drum_kit: bool = False


PIPE = Instrument(74, 0, 0.12, 4500, lag=0.015, tilt=-0.14)
WILLOW_PIPE = Instrument(75, -1, -0.15, 5000, lag=0.025)
FLUTE = Instrument(73, -1.5, 0.25, 4500, lag=0.025, tilt=-0.1)
REED = Instrument(69, -2.5, -0.3, 3800, lag=0.03)
FIDDLE = Instrument(41, -4, 0.35, 3800, lag=0.045)
HORN = Instrument(60, -3, -0.2, 2600, lag=0.04)
LYRE = Instrument(46, -3.5, -0.3, 8000, ring=0.9)
SOLO_LYRE = Instrument(25, -1, 0.15, 4200, ring=0.25, tilt=0.1)
GUSLI = Instrument(15, -6, 0.4, 4500, ring=0.35, lowest_root=48)
DRONE = Instrument(42, -9, 0.0, 1500, lag=0.045, lowest_root=36)
VOICES = Instrument(53, -10, -0.1, 2400, lowest_root=45)
BASS = Instrument(32, -8, 0.0, 1500, ring=0.05, lowest_root=33)
DRUM = Instrument(116, -8, 0.05, 3500, ring=0.6, strokes={"dum": 48, "da": 60})
HAND_DRUM = Instrument(0, -12, -0.35, 6000, ring=0.3, drum_kit=True,
                       strokes={"dum": 64, "da": 63, "tk": 62})
RATTLE = Instrument(0, -19, 0.5, 8000, ring=0.3, drum_kit=True, strokes={"ch": 82, "jing": 54})
