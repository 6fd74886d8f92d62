"""High Pastures: herders' calls and a lilt in 6/8, in the Tatra highlanders' scale on C."""

from band import (BASS, DRONE, DRUM, FIDDLE, GUSLI, HAND_DRUM, HORN, LYRE, PIPE, RATTLE, REED,
                  SOLO_LYRE, VOICES, WILLOW_PIPE)
from score import Part, Piece, section

CALL = "C4:2 G4:4 | F#4 G4 E4 C4:3 | r:6 | r:6 | E4:2 G4 Bb4:3 | A4 G4 F#4 G4:3 | r:6 | r:6"
CALL_BACK = "r:6 | r:6 | C5:2 G5:4' | F#5 G5 E5 C5:3 | r:6 | r:6 | Bb5:2 A5 G5 F#5 D5 | C5:5 r"
CALL_CHORDS = "C C C C C C Gm C"

# Highland tunes begin at the top and tumble down.
LILT = """C6:2' G5 G5 F#5 G5 | A5:2 F#5 D5:2 F#5 | G5:2~ E5 C5 D5 E5 | D5:2 G5 G5:2 r |
          Bb5:2' A5 G5 A5 Bb5 | A5:2 F#5 D5 E5 F#5 | G5 E5 C5 E5:2~ D5 | C5:5 r"""
LILT_CHORDS = "C D C Gm Gm D C C"
TUMBLE = """C6 D6:.5 C6:.5 G5 G5' F#5 G5 | A5 Bb5:.5 A5:.5 F#5 D5 F#5 A5 |
            G5 A5:.5 G5:.5 E5 C5 E5 G5 | D5 G5 A5 Bb5:2~ r | D6 Bb5 A5 G5 A5 Bb5 |
            A5:.5 Bb5:.5 A5 F#5 D5 E5 F#5 | G5 E5 C5 F#5:.5 G5:.5 E5 D5 | C5:2 G4 C5:2 r"""
UNDER_LILT = """E4:3 G4:3 | F#4:3 A4:3 | G4:3 E4:3 | Bb4:3 A4 G4 F#4 |
                G4:3 D4:3 | F#4:3 A4:3 | E4:3 G4:2 F#4 | E4:5 r"""

VALLEY = """E5:3_ A5:3 | G5:2' E5 C5:3 | D5:2 E5 F#5:2 A5 | E5:5 r |
            E5:2 A5 C6:3 | Bb5:2' A5 G5:2 D5 | F#5:2~ E5 D5:2 F#5 | G5:5 r"""
VALLEY_CHORDS = "Am C D Am Am Gm D C"
UNDER_VALLEY = """C4:3 E4:3 | E4:3 G4:3 | F#4:3 D4:3 | C4:2 D4 E4:2 G4 |
                  A4:3 E4:3 | G4:3 Bb4:3 | A4:3 F#4:3 | E4:2 D4 C4:2 r"""

CLOUDS = "D5:6_ | G5:3 Bb5:2' A5 | G5:3 E5:3 | C5:5 r | D5:3 Bb4:3 | A4:3 D5:2 F#5 | E5:6~ | r:6"
CLOUDS_CHORDS = "Gm Gm C C Gm D C C"

SWAY = "1 5 8 10 8 5 | 1:2 8 10:2 5"
SLOW_SWAY = "1:2 5 8:3 | 5:2 8 10:3"
STRUM = Part(GUSLI, "1+5+8:2 5+8? 5+8+10:2 5+8?")
OPEN_STRINGS = Part(DRONE, "C2+G2:6 | C2+C3:6")
BOWED_ROOTS = Part(DRONE, "1+5:6")
STEPS = Part(BASS, "1:3 5:3 | 1:3 5:2 8?")
TROT = Part(HAND_DRUM, """dum:2 tk? da:2 tk? | dum tk? tk? da:2 tk? | dum:2 tk? da:2 tk? |
                          dum tk? da da? dum tk?""")
TREAD = Part(DRUM, "dum:5 da? | dum:3? da:3?")
SHAKE = Part(RATTLE, "ch:2 ch? jing:2 ch?")

PIECE = Piece("high_pastures", "C D E F# G A Bb", (3, 3), 192, 0.25, 2.8, (
    section(CALL_CHORDS, 0.76, Part(HORN, CALL), Part(WILLOW_PIPE, CALL_BACK), OPEN_STRINGS,
            Part(LYRE, SLOW_SWAY), Part(DRUM, "dum:6? | r:6")),
    section(LILT_CHORDS, 0.78, Part(PIPE, LILT), Part(LYRE, SWAY), OPEN_STRINGS, TREAD),
    section(LILT_CHORDS, 0.82, Part(PIPE, TUMBLE), Part(FIDDLE, UNDER_LILT), Part(LYRE, SWAY),
            STEPS, TROT),
    section(VALLEY_CHORDS, 0.8, Part(REED, VALLEY, -1), Part(LYRE, SWAY), STEPS, TROT),
    section(VALLEY_CHORDS, 0.84, Part(WILLOW_PIPE, VALLEY), Part(REED, UNDER_VALLEY, force=0.9),
            STRUM, BOWED_ROOTS, STEPS, TREAD, SHAKE),
    section(CLOUDS_CHORDS, 0.74, Part(SOLO_LYRE, CLOUDS), Part(LYRE, SLOW_SWAY),
            Part(VOICES, "5+8+10:6")),
    section(CLOUDS_CHORDS, 0.78, Part(HORN, CLOUDS, -1), Part(LYRE, SWAY), BOWED_ROOTS, TREAD),
    section(LILT_CHORDS, 0.8, Part(FIDDLE, LILT, -1, 1.2), STRUM, OPEN_STRINGS, STEPS, TROT),
    section(LILT_CHORDS, 0.88, Part(PIPE, TUMBLE), Part(REED, UNDER_LILT), STRUM, BOWED_ROOTS,
            STEPS, TROT, TREAD, SHAKE),
    section(VALLEY_CHORDS, 0.8, Part(SOLO_LYRE, VALLEY), Part(FIDDLE, UNDER_VALLEY),
            Part(LYRE, SLOW_SWAY), STEPS, TROT),
    section(LILT_CHORDS, 0.76, Part(WILLOW_PIPE, LILT), Part(LYRE, SLOW_SWAY), OPEN_STRINGS),
))
