"""Bogna, high priestess of the Ślężans, with the holy fire."""

from papercut.elements import flame
from papercut.faces import Features, Mood, lines, mouth, neck, turned_face
from papercut.hands import palm
from papercut.palette import CHALK, FIRE, GOLD, IRON, PLUM, SOOT, WOOD, toward
from papercut.shapes import along, cut, folded, rhombus
from papercut.sheet import Sheet
from papercut.strands import tress
from papercut.textiles import LOZENGE, band, beads, cloth

FACE = Features("-72,-50 -20,-104 48,-92 68,-44 72,-18 68,2 75,28! 60,80 46,130 24,144 -16,126 "
                "-56,78 -74,20", (0xA06C54, 0xD6A888, 0xF0D4B6), PLUM[2],
                "34,-18 26,0 38,26 50,54 42,64! 24,62", 11 + 54j, IRON, 8, 21, 8, 0.3, 6, 0.1)


def bogna(sheet: Sheet, mood: Mood) -> None:
    hair = toward(IRON, CHALK, 0.35)
    hood = cut("-10,-210! 74,-140 116,-20 124,120 190,200! -210,200! -146,110 -132,-20 -92,-140")
    cloth(sheet, cut("-60,110! -190,170 -276,420! 256,420! 196,200 70,130!"), PLUM, PLUM[2],
          LOZENGE, 36)
    sheet.nest(hood, (GOLD[1], PLUM[1]), 4, 3)
    sheet.lay(hood.buffer(-26), PLUM[0], 0)
    beads(sheet, "-176,184 -132,106 -118,-20 -82,-130 -10,-192! 64,-130 102,-20 110,116 156,184",
          3.4, GOLD[2], gap=4)
    neck(sheet, "-40,60! 28,90! 30,146 54,190! 4,230 -60,190! -42,136", cut(FACE.outline),
         FACE.skin)
    for k in range(3):
        beads(sheet, f"{-58 - k * 8},{170 + k * 10} 2,{212 + k * 26} {58 + k * 8},{174 + k * 10}",
              7.5, *((GOLD[1], FIRE[1]), (CHALK,), (SOOT, GOLD[1]))[k])
    tress(sheet, "70,-40 88,80 84,200 100,320", "56,-20 66,90 64,200 72,290", 3, 20, hair)
    turned_face(sheet, mood, FACE)
    lines(sheet, FACE.skin[0], 2.3, "-8,22 -26,27 -46,20", "2,56 -10,76 -12,102",
          "-54,30 -36,52 -32,84", "42,22 54,24 66,20")
    sheet.ink(rhombus(24, 124, 4, 9), PLUM[1])
    mouth(sheet, mood, 23, 90, 24, 8.5, 0x96445A, FACE.skin, -4, 0.76)
    tress(sheet, "16,-122 -70,-92 -98,60 -112,330", "20,-92 -48,-44 -70,80 -72,300", 5, 21, hair)
    tress(sheet, "16,-122 62,-92 80,-30 78,40", "20,-92 52,-66 70,-30 74,10", 3, 16, hair)
    for x, y, heading in along("-92,-62 -40,-98 20,-106 80,-80", 30):
        flame(sheet, x, y, heading * 0.5, 84 - abs(x - 8) * 0.4, GOLD)
    band(sheet, "-96,-50 -44,-84 18,-94 82,-68", 22, PLUM[0], GOLD[1], FIRE[1])
    sheet.glow(150, 150, 130, FIRE[1], 0.35)
    for x, turn, size in ((126, -14, 90), (176, 16, 96), (150, 0, 150)):
        flame(sheet, x, 206, turn, size)
    with sheet.at(150, 246):
        sheet.nest(folded("0,6 44,-8 62,-46! 0,-46!"), (WOOD[0], WOOD[2]), 3, 2)
        band(sheet, "-58,-34 0,-30 58,-34", 17, PLUM[0], GOLD[2], CHALK)
        palm(sheet, 0, 0, 0, -1, FACE.skin, PLUM[1], 0.85)
