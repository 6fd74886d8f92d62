"""Veles, horned like his cattle, with a serpent."""

from papercut.faces import Mood, brow, eye, head, lines, mouth, nose
from papercut.palette import CHALK, GOLD, LINEN, MADDER, RIVER, SOOT, WOOD, mix, toward
from papercut.plants import sprig
from papercut.shapes import along, beside, cut, disc, even, folded, profile, rhombus, ribbon
from papercut.sheet import Sheet
from papercut.strands import fur, lock, tress
from papercut.textiles import band


def veles(sheet: Sheet, mood: Mood) -> None:
    skin, hair = (0x74502C, 0xB08A50, 0xDDBE82), (0x10201A, 0x2A4631, 0x62824A)
    sheet.lay(disc(0, -236, 64).difference(disc(0, -262, 60)), LINEN[2], 2)
    for _ in sheet.mirror():
        sprig(sheet, "130,190 205,70 232,-60", 62, toward(GOLD, MADDER[0], 0.35), step=0.3)
    sheet.lay(folded("0,100! 120,125 230,200 290,420! 0,420!"), WOOD[0])
    for y in (330, 280, 230, 180, 130):
        fur(sheet, f"{-190 - y * .4},{y + 80} -130,{y} 130,{y} {190 + y * .4},{y + 80}", 92,
            (0x2A140E, 0x5A2A1A, 0x8A4826))
    for _ in sheet.mirror():
        tress(sheet, "60,-100 116,-10 126,90 156,170", "50,-90 82,0 84,100 104,220", 5, 30, hair)
        spine = "44,-92 130,-112 196,-176 200,-262 158,-336"
        horn = ribbon(spine, 66, 58, 44, 26, 0)
        sheet.lay(horn, CHALK, 3, LINEN[1])
        with sheet.inside(horn):
            sheet.ink(ribbon(beside(spine, 26, 22, 16, 9, 0), 26, 24, 18, 10, 0), WOOD[1], 0.35)
            sheet.ink(disc(158, -346, 70), GOLD[1])
            for i, at in enumerate(along(even(spine, end=0.66), 17)):
                with sheet.at(*at):
                    if i in (6, 11):
                        band(sheet, "0,-36 4,0 0,36", 20, GOLD[1], MADDER[0], MADDER[1])
                    elif i not in (7, 12):
                        lines(sheet, WOOD[2], 2, "0,-26 5,0 0,36")
        sheet.nest(cut("70,-36! 120,-62 184,-36! 128,-6"), (WOOD[1], WOOD[2], MADDER[0]), 6, 2)
    head(sheet, folded("0,-120 56,-104 76,-50 82,20 60,100 34,150 0,165"), skin,
         "90,-110! 62,-50 72,14 46,50 40,110! 90,160!", "-90,16! -52,46 -40,110! -90,160!",
         "10,0! 30,-32 84,-34! 70,22 36,28", "-10,0! -30,-32 -84,-34! -70,22 -36,28")
    nose(sheet, 19, 72, skin, 7)
    sheet.lay(folded("0,100! 40,92 78,44! 84,170 52,310! 0,230!"), SOOT, 3)
    for _ in sheet.mirror():
        eye(sheet, mood, 40, 2, 1, 46, 23, skin, GOLD[1], 13, 0.3, lash=5.5)
        with brow(sheet, mood, 48, -34):
            tress(sheet, "30,-22 56,-46 92,-50", "11,-12 48,-38 88,-32", 2, 12, hair)
        lines(sheet, skin[0], 2.4, "24,24 46,27 68,12", "70,30 54,54 48,84", "4,-48 20,-52 40,-64")
        tress(sheet, "76,46 78,150 60,240 76,320", "8,130 14,190 36,260 50,350", 5, 24, hair)
    mouth(sheet, mood, 0, 108, 24, 8, 0x96603A, skin, 4)
    for _ in sheet.mirror():
        tress(sheet, "3,90 32,102 44,150 34,214", "2,86 36,92 60,132 66,190", 2, 17, hair)
        tress(sheet, "4,-140 62,-118 92,-40", "0,-104 44,-86 78,-30", 3, 26, hair)
    for y, n in ((-112, 3), (-134, 2)):
        for _ in sheet.mirror():
            for k in range(n - 1, -1, -1):
                lock(sheet, f"{k * 14},{y - 14} {k * 20 + 2},{y + 4} {k * 22 + 10},{y + 18}", 19,
                     WOOD, -11)
    sheet.nest(rhombus(0, -70, 14, 22), (GOLD[1], GOLD[2], MADDER[1]), 3.5, 2)
    for coil, widths in (("-60,440 -190,350 -196,236 -140,196 -112,240 -146,262",
                          (60, 54, 42, 26, 3)),
                         ("-110,440 -10,372 130,372 222,290 170,170 206,50", (62, 66, 62, 50, 36))):
        body = ribbon(coil, *widths)
        sheet.lay(body, mix(RIVER[1], RIVER[2], 0.3), 3, RIVER[1])
        with sheet.inside(body):
            sheet.ink(ribbon(beside(coil, *(w * 0.44 for w in widths)), *(w * 0.4 for w in widths)),
                      GOLD[1])
            for i, at in enumerate(spots := list(along(coil, 27))):
                with sheet.at(*at, size=profile(widths, len(spots))[i] / 60):
                    sheet.nest(rhombus(0, -8, 17, 19), (SOOT, RIVER[2], MADDER[1]), 4, 0.5)
                    lines(sheet, GOLD[0], 3, "0,14 1,24 0,34", "14,14 15,24 14,34")
    with sheet.at(202, 44, -10, 1.1):
        lines(sheet, MADDER[2], 4, "-62,6 -80,8 -98,-2", "-62,6 -80,8 -96,18")
        sheet.nest(cut("-70,2 -52,-14 -16,-27! 6,-22 23,2 14,26 -16,22 -50,14"),
                   (GOLD[1], RIVER[1]), 3, 2)
        sheet.ink(cut("-68,5! -30,4 2,0! -14,20 -50,13"), GOLD[2])
        lines(sheet, SOOT, 3, "-70,4 -30,4 4,-1")
        sheet.lay(ribbon("-42,-7 -16,-14", 0, 11, 0), GOLD[2])
        sheet.ink(disc(-29, -11, 1.8, 3), SOOT)
        lines(sheet, SOOT, 5, "-48,-8 -30,-16 -8,-19")
