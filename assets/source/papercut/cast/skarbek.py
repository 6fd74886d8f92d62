"""Skarbek of the Opolans, who wears his toll chain and keeps a tally stick."""

from papercut.faces import Features, Mood, ear, lines, mouth, neck, turned_face
from papercut.hands import grip
from papercut.palette import CHALK, FAIR, GOLD, IRON, MADDER, OAK, OCHRE, SOOT, WOOD, Ramp, toward
from papercut.shapes import Path, along, cord, cut, rhombus, union
from papercut.sheet import Sheet
from papercut.strands import lock, tress
from papercut.textiles import BERRIES, LOZENGE, band, cloth, streamer

FACE = Features("-76,-60 -20,-116 54,-100 72,-44 74,-16 68,4 74,30! "
                "58,80 44,128 22,142 -26,120 -66,66", FAIR, IRON[1],
                "34,-18 26,2 30,22 46,38 38,52 22,54", 9 + 46j, WOOD, 8, 16, -3, 0.26, blush=0.08)


def chain(sheet: Sheet, path: Path, size: float, ramp: Ramp) -> None:
    spots = list(along(path, size * 1.5))
    for at in spots[::2]:
        with sheet.at(*at, size=size / 10):
            sheet.nest(cord("-5,0 5,0", 15).difference(cord("-5,0 5,0", 5.5)), ramp[1:], 1.5, 0.6)
    for at in spots[1::2]:
        with sheet.at(*at, size=size / 10):
            sheet.nest(cord("-8,0 8,0", 5.5), ramp[1:], 1.5, 0.6)


def skarbek(sheet: Sheet, mood: Mood) -> None:
    hair, coat = (0x4A4038, 0x847462, 0xB8AA94), OCHRE
    cloth(sheet, cut("-60,100! -180,130 -270,420! 250,420! 190,170 70,116!"), coat, WOOD[0],
          LOZENGE, 32)
    neck(sheet, "-40,60! 26,90! 28,146 44,170! 2,206 -56,166! -42,136", cut(FACE.outline),
         FACE.skin)
    band(sheet, "-84,110 -50,180 2,220! 46,182 74,120", 28, WOOD[0], GOLD[1], CHALK)
    chain(sheet, "-150,130 -100,250 0,296 96,246 140,150", 19, IRON)
    tress(sheet, "-86,-60 -106,20 -100,110", "-60,-60 -76,20 -70,90", 4, 15, hair)
    turned_face(sheet, mood, FACE)
    ear(sheet, -74, 16, -1, FACE.skin)
    lines(sheet, FACE.skin[0], 2.3, "-8,18 -26,26 -46,18", "-12,28 -28,34 -42,29",
          "4,56 -12,76 -14,100", "-52,36 -36,58 -34,86")
    mouth(sheet, mood, 20, 92, 26, 5.5, 0xB0705A, FACE.skin, -2, 0.8)
    lock(sheet, "24,72 -6,76 -28,92", 13, hair)
    lock(sheet, "24,72 46,74 62,88", 11, hair)
    cloth(sheet, cut("-86,-70! -108,-170! -4,-190 96,-176! 78,-74!"), toward(OAK, SOOT, 0.2),
          GOLD[1], BERRIES, 28)
    band(sheet, "-110,-166 -4,-184 98,-172", 18, GOLD[1], OAK[0], CHALK)
    band(sheet, "-92,-64 0,-78 84,-70", 28, coat[1], WOOD[0], CHALK)
    with sheet.at(166, 240, 4, 0.92):
        tally = cut("-15,130! -19,-270! 0,-300! 19,-270! 15,130!")
        notches = union(rhombus(19, y, 15, 7) for y in range(-250, -70, 22))
        sheet.nest(tally.difference(notches), (WOOD[2], GOLD[2]), 3.5, 3)
        streamer(sheet, "-10,-262 -42,-230 -40,-170", 16, MADDER[1], CHALK)
        grip(sheet, 0, 0, 0, -1, FACE.skin, coat[1])
