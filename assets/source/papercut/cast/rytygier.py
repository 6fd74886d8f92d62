"""Rytygier, prince of the Alemanni, who has brought a ring and an army."""

from papercut.faces import Features, Mood, lines, mouth, neck, turned_face
from papercut.hands import palm
from papercut.palette import FAIR, GOLD, IRON, MADDER, RAVEN, SOOT
from papercut.plants import flower
from papercut.shapes import cut, disc, rhombus, ribbon
from papercut.sheet import Sheet
from papercut.strands import lock, tress
from papercut.textiles import BUD, band, cloth, scales

FACE = Features("-78,-56 -20,-108 54,-94 74,-42 77,-16 72,2 79,30! 70,86 66,132 30,148 -30,128! "
                "-70,76 -80,20", FAIR, IRON[0], "35,-19 28,-2 42,24 52,50 42,61 24,61", 9 + 52j,
                RAVEN, 10, 19, -2, 0.34, blush=0.14)


def rytygier(sheet: Sheet, mood: Mood) -> None:
    hair = (0x9A7A2E, 0xD8B858, 0xF7E6A0)
    scales(sheet, cut("-60,120! -200,166 -286,420! 280,420! 210,196 70,126!"), 15, GOLD)
    for cloak in ("-70,116! -206,164 -296,420! -110,420! -110,240",
                  "70,122! 200,186 286,420! 150,420! 120,240"):
        cloth(sheet, cut(cloak), RAVEN, GOLD[1], BUD, 36)
    tress(sheet, "-92,-60 -118,20 -112,96", "-62,-50 -82,30 -76,116", 4, 27, hair, -14)
    tress(sheet, "80,-56 98,20 94,86", "60,-50 80,30 76,104", 2, 22, hair, 12)
    neck(sheet, "-50,60! 40,90! 42,146 54,168! 6,196 -64,162! -50,126", cut(FACE.outline), FAIR)
    band(sheet, "-78,156 4,200 70,162", 28, SOOT, GOLD[1], MADDER[2])
    for x in (-104, 110):
        flower(sheet, x, 214, 28, GOLD[1], MADDER[1], GOLD[2], petals=12)
    turned_face(sheet, mood, FACE)
    lines(sheet, FAIR[0], 2.6, "36,122 38,132 36,144", "-52,34 -36,56 -34,86")
    mouth(sheet, mood, 27, 94, 26, 9, 0xC06A5A, FAIR, -3, 0.85)
    lock(sheet, "32,75 0,78 -30,80 -48,66", 12, hair, 9, 0.8)
    lock(sheet, "28,75 54,77 78,77 92,64", 10, hair, -8, 0.8)
    tress(sheet, "0,-190 -50,-250 -130,-236 -176,-170", "-4,-180 -50,-200 -104,-170 -130,-110", 4,
          34, MADDER, -14)
    helm = cut("-96,-56! -76,-140 -2,-190! 66,-142 88,-60!")
    sheet.lay(helm, RAVEN[2], 3, RAVEN[1])
    for strap in ("-2,-188 18,-130 24,-64", "-2,-188 -46,-136 -58,-64", "-2,-188 56,-136 76,-66"):
        sheet.nest(ribbon(strap, 8, 17, 24), GOLD[1:], 4)
    sheet.nest(disc(-2, -192, 13), GOLD[1:], 4)
    band(sheet, "-100,-56 0,-70 90,-62", 26, GOLD[1], SOOT, MADDER[1])
    with sheet.at(160, 240):
        sheet.glow(0, -50, 90, GOLD[2], 0.4)
        sheet.nest(disc(0, -24, 32).difference(disc(0, -24, 22)), GOLD[1:], 2.6, 2)
        sheet.nest(rhombus(0, -68, 19, 22), (GOLD[2], MADDER[1], MADDER[2]), 4, 2)
        palm(sheet, 0, 2, 0, -1, FAIR, RAVEN[1], 0.9)
