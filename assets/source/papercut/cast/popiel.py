"""Popiel of the Goplans, who has not yet noticed the mice."""

from papercut.animals import mouse
from papercut.faces import Features, Mood, lines, mouth, turned_face
from papercut.palette import CHALK, GOLD, LINEN, MADDER, OAK, OCHRE, PLUM, RAVEN, RIVER, SOOT
from papercut.shapes import along, cut, disc, folded, moved, scalloped
from papercut.sheet import Sheet
from papercut.strands import lock, tress
from papercut.textiles import BUD, band, beads, cloth

FACE = Features("-80,-60 -20,-110 56,-96 74,-40 76,-14 74,6 "
                "86,56 74,102 40,130 0,134 -60,114 -90,50", (0x94805C, 0xCDBC92, 0xECE0BC), OAK[2],
                "34,-16 27,2 32,24 46,40 40,54 24,56", 9 + 48j, RAVEN, 7, 25, -8, 0.06, blush=0.1)


def popiel(sheet: Sheet, mood: Mood) -> None:
    robe = OCHRE
    cloth(sheet, cut("-70,100! -200,170 -280,420! 270,420! 210,200 80,112!"), robe, GOLD[2], BUD,
          36)
    collar = scalloped(cut("-90,80! -196,170 -120,250 10,276 130,250 196,190 90,96!"), 10)
    sheet.lay(collar, CHALK, 3, LINEN[1])
    for x, y, _ in [*along("-170,176 10,244 170,190", 52), *along("-110,150 10,196 120,156", 56)]:
        sheet.ink(moved(folded("0,-10! 5,6 0,16!"), x, y), SOOT)
    tress(sheet, "-90,-60 -108,30 -104,120", "-60,-60 -80,30 -76,124", 4, 18, RAVEN)
    tress(sheet, "80,-60 94,20 92,110", "64,-60 80,20 78,110", 2, 16, RAVEN)
    sheet.lay(cut("-56,100 -30,146 16,158 56,136 66,96"), FACE.skin[1], 1.5)
    turned_face(sheet, mood, FACE)
    lines(sheet, PLUM[2], 4, "-6,22 -26,31 -48,22", "38,22 52,28 68,21")
    lines(sheet, FACE.skin[0], 2.3, "0,54 -16,74 -18,102", "6,116 22,112 38,116")
    mouth(sheet, mood, 23, 86, 22, 11, 0xA8605C, FACE.skin, -5, 0.85)
    lock(sheet, "26,69 0,70 -20,88 -26,120", 7, RAVEN)
    lock(sheet, "28,69 48,70 60,86 62,114", 6, RAVEN)
    with sheet.at(-4, -66, -9):
        crown = cut("-96,8! -112,-104! -68,-52! -50,-126! -20,-56! 10,-136! 34,-56! 66,-120! "
                    "72,-50! 104,-96! 90,8! 0,-4")
        sheet.nest(crown.difference(scalloped(disc(74, -104, 22), 6)), (GOLD[0], GOLD[2], GOLD[1]),
                   3.4, 3)
        band(sheet, "-96,0 0,-12 92,0", 26, OAK[0], GOLD[2], MADDER[2])
        beads(sheet, "-76,-32 0,-42 74,-32", 7, MADDER[1], RIVER[1], gap=4.4)
        mouse(sheet, 112, -44, -104, 1.05, 1)
    mouse(sheet, -150, 146, -32, 1.25)
    mouse(sheet, 150, 158, 34, 1.1, -1)
    mouse(sheet, -40, 314, 0, 1.2)
    mouse(sheet, 90, 318, 0, 0.9, -1)
