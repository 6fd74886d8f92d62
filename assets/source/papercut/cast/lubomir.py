"""Lubomir of the Lendians, with the cup."""

from papercut.animals import bee
from papercut.faces import Features, Mood, lines, mouth, turned_face
from papercut.hands import palm
from papercut.palette import CHALK, FAIR, FIRE, GOLD, MADDER, RIVER, WOOD
from papercut.shapes import cord, cut, disc, folded, rhombus, scalloped
from papercut.sheet import Sheet
from papercut.strands import fur, lock, tress
from papercut.textiles import BERRIES, BUD, band, cloth

FACE = Features("-84,-60 -20,-110 58,-96 78,-40 80,-14 82,6 98,50 88,104 54,146 0,154 -64,126 "
                "-98,56", FAIR, RIVER[1], "34,-16 27,2 34,24 52,42 46,62 24,63", 6 + 53j, GOLD, 13,
                17, -6, 0.1, blush=0.6)


def cup(sheet: Sheet, x: float, y: float, size: float) -> None:
    """It stands on (x, y)."""
    with sheet.at(x, y, size=size):
        sheet.nest(folded("0,0! 34,0! 12,-14 9,-34! 0,-34!"), GOLD[1:], 4, 2)
        sheet.nest(folded("0,-28 40,-48 56,-112! 0,-112!"), (GOLD[0], GOLD[1]), 3, 2)
        lines(sheet, GOLD[2], 8, "-42,-84 -32,-56 -12,-40")
        band(sheet, "-54,-96 0,-90 54,-96", 19, RIVER[1], GOLD[2], CHALK)
        sheet.nest(disc(0, -113, 56, 0.2), (GOLD[2], FIRE[1]), 3)
        bee(sheet, 4, -62, 0, 0.62)


def lubomir(sheet: Sheet, mood: Mood) -> None:
    hair = (0x9A5E1E, 0xD99A44, 0xF5D690)
    cloth(sheet, cut("-70,100! -210,160 -290,420! 290,420! 226,190 80,112!"), RIVER, GOLD[2], BUD,
          38)
    band(sheet, "14,190 18,420", 38, GOLD[1], MADDER[0], CHALK)
    fur(sheet, "-190,170 -100,120 10,166 110,124 186,170", 74, WOOD)
    tress(sheet, "-92,-60 -120,0 -124,50", "-70,-50 -92,10 -98,76", 3, 26, hair, 13)
    tress(sheet, "80,-56 100,-10 104,30", "70,-50 86,0 92,50", 2, 20, hair, -11)
    sheet.lay(cut("-70,110 -40,166 20,180 70,150 80,100"), FAIR[1], 1.5)
    turned_face(sheet, mood, FACE)
    sheet.glow(42, 46, 20, MADDER[2], 0.55)
    lines(sheet, FAIR[0], 2.4, "-52,8 -62,8 -72,4", "-50,14 -60,20 -68,26", "2,138 26,142 48,134",
          "-10,20 -28,25 -44,21")
    mouth(sheet, mood, 26, 98, 34, 10, 0xC65E50, FAIR, 9, 0.85)
    for path, w, curl in (("32,76 -12,82 -56,98 -88,86", 26, 15),
                          ("24,76 58,80 90,92 114,82", 21, -13)):
        lock(sheet, path, w, hair, curl, 0.6)
    cap = cut("-92,-80! -88,-160 -30,-206 50,-196 84,-140 84,-80!")
    cloth(sheet, cap, MADDER, GOLD[2], BERRIES, 28)
    lock(sheet, "50,-110 84,-170 78,-230 110,-270", 30, (RIVER[0], RIVER[1], RIVER[2]), root=0.3)
    sheet.lay(scalloped(cord("-88,-72 0,-90 76,-78", 44), 8), WOOD[1], 3, WOOD[0])
    fur(sheet, "-104,-94 0,-112 94,-100", 44, WOOD)
    sheet.nest(rhombus(52, -92, 15, 21), (GOLD[1], GOLD[2], RIVER[1]), 4, 2)
    cup(sheet, 146, 246, 1)
    palm(sheet, 146, 240, 0, -1, FAIR, RIVER[1], 0.92)
