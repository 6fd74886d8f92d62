"""River Mist, for the menu: a slow air in D Dorian and 3/4."""

from band import DRONE, DRUM, FIDDLE, FLUTE, LYRE, REED, SOLO_LYRE, VOICES, WILLOW_PIPE
from score import Part, Piece, section

CALL = "r:6 | r:2 A4 D5 E5:2 | G5:2' E5 D5 E5:2 | A4:5 r"
FAREWELL = "A5:3' G5 E5:2 | G5:2 D5:3 r | E5:2~ D5 C5 A4:2 | D5:5 r"

AIR = """D5:3 E5 F5 G5 | A5:4' G5 A5 | B5:2 C6 B5 G5:2 | A5:5_ r |
         A5:2 G5 F5 C5:2 | F5:3' E5 D5:2 | E5 G5 E5:2~ D5 C5 | A4:5 r"""
AIR_CHORDS = "Dm Dm G Dm F Dm C Am"

ANSWER = """D5:3_ E5 F5 G5 | A5:3 C6 A5 G5 | B5:2 D6 B5 G5:2' | A5:5 r |
            C6:2 A5 G5 F5:2~ | G5:3 F5 E5:2 | D5 E5 G5:2' E5 C5 | D5:5 r"""
ANSWER_CHORDS = "Dm F G Dm F C C Dm"
UNDER_ANSWER = """F4:4 D4:2 | C4:2 F4:4 | G4:3 F4 D4:2 | F4:2 E4 D4 E4 F4 |
                  A4:4 C5:2 | C5:2 G4:4 | G4:2 E4:3 G4 | F4:2 E4 D4:2 r"""

FAR_BANK = """C5:2 F5:2 A5:2 | G5:3' A5 G5 E5 | D5:2 G5:2 B5:2 | A5:3~ G5 E5 r |
              F5 G5 A5:2 C6:2 | B5:3' A5 G5:2 | A5 G5 E5:2 G5:2 | D5:5_ r"""
FAR_BANK_CHORDS = "F C G Am F G C Dm"
UNDER_FAR_BANK = """A4:4 F4:2 | E4:4 G4:2 | B4:3 A4 G4:2 | C5:3 B4 A4 G4 |
                    A4:2 F4:2 A4:2 | G4:3 A4 B4:2 | C5:4 B4 G4 | A4:2 G4 F4:2 r"""

PLUCKED_AIR = """D4+D5:2 A4 E5 F5 G5 | F4+A5:2 D5 F5 G5 A5 | G4+B5 G5 C6 B5 D5+G5:2 |
                 F5+A5:3 D5 F5 G5 | C5+A5:2 G5 F5 C5 A4 | A4+F5:2~ G5:.5 F5:.5 E5 D5:2 |
                 G4+E5 G5 E5:2~ D5 C5 | E4+A4:4 B4 C5"""

RIPPLE = "1 5 8 10 12 10 | 1 5 8 12 10:2"
SLOW_RIPPLE = "1:2 5 8 10:2 | 1:2 8:2 5:2"
OPEN_STRINGS = Part(DRONE, "D2+A2:6 | D2+D3:6", force=0.9)
BOWED_ROOTS = Part(DRONE, "1+8:6")
HUM = Part(VOICES, "5+8+10:6")
HEARTBEAT = Part(DRUM, "dum:5 da? | dum:6?", force=0.7)

PIECE = Piece("menu", "D E F G A B C", (2, 2, 2), 140, 0.7, 3.4, (
    section("Dm Dm C Am", 0.72, Part(LYRE, SLOW_RIPPLE), OPEN_STRINGS, Part(WILLOW_PIPE, CALL)),
    section(AIR_CHORDS, 0.78, Part(FLUTE, AIR), Part(LYRE, SLOW_RIPPLE), OPEN_STRINGS),
    section(ANSWER_CHORDS, 0.8, Part(FLUTE, ANSWER), Part(FIDDLE, UNDER_ANSWER, force=0.9),
            Part(LYRE, RIPPLE), BOWED_ROOTS),
    section(FAR_BANK_CHORDS, 0.82, Part(REED, FAR_BANK, -1), Part(LYRE, RIPPLE), BOWED_ROOTS,
            HEARTBEAT),
    section(AIR_CHORDS, 0.74, Part(SOLO_LYRE, PLUCKED_AIR), Part(LYRE, "1+5:6"), HUM),
    section(FAR_BANK_CHORDS, 0.88, Part(FLUTE, FAR_BANK), Part(FIDDLE, UNDER_FAR_BANK),
            Part(LYRE, RIPPLE), BOWED_ROOTS, HUM, HEARTBEAT),
    section(ANSWER_CHORDS, 0.82, Part(WILLOW_PIPE, ANSWER), Part(REED, UNDER_ANSWER, force=0.85),
            Part(LYRE, RIPPLE), BOWED_ROOTS, HEARTBEAT),
    section("Am G Am Dm", 0.72, Part(FLUTE, FAREWELL), Part(LYRE, SLOW_RIPPLE), BOWED_ROOTS),
))
