"""The Amber Road: a march in E Aeolian and 4/4, with the krakowiak's short-long-short."""

from band import (BASS, DRONE, DRUM, FIDDLE, GUSLI, HAND_DRUM, HORN, LYRE, PIPE, RATTLE, REED,
                  SOLO_LYRE, VOICES, WILLOW_PIPE)
from score import Part, Piece, section

MARCH = """E5 B5:2 A5 B5:2' G5 E5 | A5 G5:2 F#5 E5:2 B4:2 | D5 F#5:2 G5 A5:2~ F#5 D5 |
           E5:2 G5 A5 B5:3_ r | E5 B5:2 A5 B5:2' D6 B5 | C6 B5:2 A5 E5:2 A5:2 |
           G5 F#5:2 E5 F#5:2~ D5:2 | E5:2 B4:2 E5:3 r"""
MARCH_CHORDS = "Em Em D Em Em Am D Em"
VARIED_MARCH = """E5:.5 G5:.5 B5:2 A5 B5 A5:.5 G5:.5 F#5 E5 | A5 G5:2' F#5 E5 D5 B4 r |
                  D5:.5 E5:.5 F#5:2 G5 A5 B5:.5 A5:.5 F#5 D5 | E5 F#5 G5 A5 B5:3~ r |
                  E5:.5 G5:.5 B5:2 A5 B5 D6 E6 B5 | C6 B5:.5 C6:.5 B5 A5 E5:2 A5:2_ |
                  A5:.5 G5:.5 F#5:2 E5 F#5 A5 F#5 D5 | E5:2~ B4 D5 E5:3 r"""
UNDER_MARCH = """G4:4 E4:2 G4:2 | B3:4 E4 F#4 G4:2 | F#4:2 D4:2 F#4:2 A4:2 | G4:4 F#4 E4 D4:2 |
                 E4:4 G4:4 | A4:3 G4 E4:2 C4:2 | D4:4 A4:2 F#4:2 | G4:3 F#4 E4:3 r"""

MARKET = """G5* G5 D5:2 G5 A5 B5:2' | A5* A5 F#5:2 D5 E5 F#5:2 | E5 G5:2 A5 G5 E5 C5 E5 |
            D5:2~ B4:2 D5:3 r | G5* G5 D5:2 G5 B5 D6:2' | C6 A5:2 B5 C6 B5 A5:2 |
            B5 F#5:2 A5 F#5:2~ D5:2 | E5:6 r:2"""
MARKET_CHORDS = "G D C G G Am Bm Em"
UNDER_MARKET = """B4:4 G4:4 | F#4:2 A4:4 D4:2 | G4:3 F#4 E4:4 | G4:4 B4 A4 G4 F#4 |
                  G4:4 B4:4 | A4:2 E4:4 C4:2 | D4:4 B3:2 F#4:2 | G4:2 F#4 G4 E4:3 r"""

CAMPFIRE = """E5:6_ G5:2 | D5:6 r:2 | C5:3 D5 E5:2 A5:2 | G5:3' F#5 E5:3 r |
              G5:4 E5:2 G5:2 | A5:3~ G5 E5:3 r | F#5:3 E5 D5:2 A4:2 | B4:7 r"""
CAMPFIRE_CHORDS = "C G Am Em C Am D Bm"
ECHOES = """r:8 | r:4 G5 B5 A5 G5 | E5:8 | r:5 B4 E5 G5 |
            C6:8 | r:5 C6 B5 A5 | D5:8 | r:3 F#5 B5 A5 F#5 D5"""

SIGNAL = "E3 B3:2 A3 B3:4 | r:8 | D4 B3:2 A3 E3:4 | r:8"

STRIDE = "1 5 8 5 10 8 5 8 | 1 8:2 5 10:2 8 5"
OFFBEATS = Part(GUSLI, "r 5+8+10:2 5+8? r:2 5+8+10:2 | r:2 5+8+10:2 r 5+8? 5+8+10:2")
OPEN_STRINGS = Part(DRONE, "E2+B2:8 | E2+E3:8")
STEPS = Part(BASS, "1:3 1? 5:4 | 1:4 5:2 8:2?")
TREAD = Part(DRUM, """dum:4 da:3? da? | dum:3 dum? da:4? | dum:4 da:3? da? |
                      dum da:2? da? dum:2 da? da?""")
PATTER = Part(HAND_DRUM, "dum da:2 tk? dum tk? da tk? | dum da:2 tk? dum tk:.5? tk:.5? da da?")
SHAKE = Part(RATTLE, "ch? ch ch? ch ch? ch jing:2")

PIECE = Piece("amber_road", "E F# G A B C D", (2, 2, 2, 2), 200, 0.12, 2.2, (
    section("Em Em Em Em", 0.76, OPEN_STRINGS, TREAD, Part(LYRE, STRIDE), Part(HORN, SIGNAL)),
    section(MARCH_CHORDS, 0.78, Part(REED, MARCH, -1), Part(LYRE, STRIDE), OPEN_STRINGS, TREAD),
    section(MARCH_CHORDS, 0.82, Part(PIPE, MARCH), Part(FIDDLE, UNDER_MARCH), Part(LYRE, STRIDE),
            STEPS, TREAD, PATTER),
    section(MARKET_CHORDS, 0.84, Part(PIPE, MARKET), OFFBEATS, Part(DRONE, "1+5:8"), STEPS, PATTER,
            SHAKE),
    section(CAMPFIRE_CHORDS, 0.74, Part(WILLOW_PIPE, CAMPFIRE), Part(VOICES, "5+8+10:8"),
            Part(LYRE, "1:2 5:2 8 10 12:2"), Part(DRUM, "dum:8?")),
    section(MARCH_CHORDS, 0.76, Part(SOLO_LYRE, VARIED_MARCH), Part(LYRE, "1+5:4 8:2 5:2"),
            OPEN_STRINGS, PATTER),
    section(MARKET_CHORDS, 0.82, Part(FIDDLE, MARKET, -1, 1.15), Part(HORN, UNDER_MARKET, -1, 0.85),
            Part(LYRE, STRIDE), STEPS, TREAD),
    section(MARCH_CHORDS, 0.88, Part(PIPE, VARIED_MARCH), Part(REED, UNDER_MARCH), OFFBEATS,
            OPEN_STRINGS, STEPS, TREAD, PATTER, SHAKE),
    section(CAMPFIRE_CHORDS, 0.76, Part(HORN, CAMPFIRE, -1), Part(SOLO_LYRE, ECHOES),
            Part(LYRE, "1:2 5:2 8:4"), Part(DRONE, "1+5:8"), Part(DRUM, "dum:7? da?")),
))
