"""Ember Dance: a ring dance in 7/8 (2+2+3), in A Dorian with a raised fourth."""

from band import (BASS, DRONE, DRUM, FIDDLE, FLUTE, GUSLI, HAND_DRUM, LYRE, RATTLE, REED,
                  SOLO_LYRE, VOICES, WILLOW_PIPE)
from score import Part, Piece, section

RING = """A4:2 E5:2 E5' D#5 E5 | C5 D#5 E5:2 C5:2~ A4 | B4:2 D#5:2 F#5 E5 D#5 | E5:2' C5 B4 A4:2 r |
          A4:2 E5:2 A5' G5 F#5 | G5 F#5 E5:2 B4:2 E5 | D#5:2~ C5 B4 D#5 C5 B4 | A4:6 r"""
RING_CHORDS = "Am Am B Am Am Em B Am"
WHIRL = """A4 C5 E5 A5 E5' D#5 E5 | C5 D#5 E5 C5 B4:.5 C5:.5 B4 A4 | B4 D#5 F#5 A5 F#5' E5 D#5 |
           E5:.5 D#5:.5 E5 C5 B4 A4:2 r | A4 C5 E5 A5 B5 A5 F#5 | G5:.5 A5:.5 G5 E5 G5 B5:2' G5 |
           F#5 E5 D#5 B4 D#5~ C5 B4 | A4:2 E5:2 A4:2 r"""
UNDER_RING = """A3:4 C4:3 | E4:4 A3:3 | F#4:4 D#4:3 | C4:4 E4 D#4 E4 |
                C4:4 E4:3 | E4:2 G4:2 G4:3 | F#4:4 B3:3 | C4:2 E4:2 A3:2 r"""

SPARKS = """G5:2 G5 E5 G5:2' A5 | B5:4 G5 F#5 E5 | A5:2 A5 E5 A5:2' C6 | B5:4~ A5 G5 F#5 |
            G5:2 E5:2 C5 E5 G5 | E5:2' B4:2 E5 F#5 G5 | F#5:2 D#5:2 B4 C5 D#5 | E5:6_ r"""
SPARKS_CHORDS = "C Em Am B C Em B Em"
UNDER_SPARKS = """E4:4 C4:3 | G4:4 B4:3 | C5:4 A4:3 | F#4:4 D#4:3 |
                  E4:4 G4:3 | G4:4 B3:3 | D#4:2 F#4:2 F#4:3 | G4:2 F#4:2 E4:2 r"""

ASHES = """E5:7_ | A5:4 G5:2' F#5 | E5:4 G5:3 | B4:6 r |
           C5:4 E5:3 | G5:4' E5:2 C5 | B4:4 D#5:2~ B4 | A4:6 r"""
ASHES_CHORDS = "Am Am Em Em C C B Am"

FLICKER = "A4:2 r:2 E5 D#5 E5 | r:7 | C5:2 r:2 B4 C5 B4 | A4:4 r:3"

LIMP = "1 5 8 5 10 8 5 | 1:2 8 5 10 12 8"
SLOW_LIMP = "1:2 5:2 8+10:3"
STRUM = Part(GUSLI, "1+5+8:2 5+8:2? 5+8+10:2 5+8?")
OPEN_STRINGS = Part(DRONE, "A2:7 | A2+E3:7")
STEPS = Part(BASS, "1:4 5:3 | 1:4 8:2? 5")
PATTER = Part(HAND_DRUM, """dum:2 tk tk? da tk? tk? | dum tk? da:2 dum tk? da |
                            dum:2 tk tk? da tk? tk? | dum tk? da tk? da:.5 da:.5? da dum""")
STAMP = Part(DRUM, "dum:4 da:3? | dum:4? da:2? da?")
SHAKE = Part(RATTLE, "ch ch? ch ch? jing ch? ch?")

PIECE = Piece("ember_dance", "A B C D# E F# G", (2, 2, 3), 228, 0.1, 2.0, (
    section("Am Am Am Am", 0.76, OPEN_STRINGS, PATTER, Part(LYRE, SLOW_LIMP),
            Part(SOLO_LYRE, FLICKER)),
    section(RING_CHORDS, 0.78, Part(SOLO_LYRE, RING), Part(LYRE, SLOW_LIMP), OPEN_STRINGS, PATTER),
    section(RING_CHORDS, 0.82, Part(REED, RING, -1), Part(LYRE, LIMP), STEPS, PATTER, STAMP),
    section(SPARKS_CHORDS, 0.84, Part(FLUTE, SPARKS), STRUM, Part(DRONE, "1+5:7"), STEPS, PATTER,
            SHAKE),
    section(RING_CHORDS, 0.86, Part(FLUTE, WHIRL), Part(FIDDLE, UNDER_RING), STRUM, STEPS, PATTER,
            STAMP),
    section(ASHES_CHORDS, 0.74, Part(WILLOW_PIPE, ASHES), Part(LYRE, SLOW_LIMP),
            Part(VOICES, "5+8+10:7")),
    section(ASHES_CHORDS, 0.78, Part(FIDDLE, ASHES, -1, 1.15), Part(LYRE, LIMP),
            Part(DRONE, "1+5:7"), STAMP),
    section(SPARKS_CHORDS, 0.8, Part(SOLO_LYRE, SPARKS), Part(REED, UNDER_SPARKS, force=0.85),
            STEPS, PATTER),
    section(SPARKS_CHORDS, 0.86, Part(WILLOW_PIPE, SPARKS), Part(FIDDLE, UNDER_SPARKS),
            Part(LYRE, LIMP), STEPS, STAMP, SHAKE),
    section(RING_CHORDS, 0.88, Part(FLUTE, WHIRL), Part(REED, UNDER_RING), STRUM, OPEN_STRINGS,
            STEPS, PATTER, STAMP, SHAKE),
    section("Am Em B Am Am Em B Am", 0.74, Part(LYRE, LIMP), Part(VOICES, "5+8:7"), OPEN_STRINGS,
            STAMP),
))
