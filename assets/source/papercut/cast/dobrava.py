"""Dobrava, who led the people down from the mountains, with an axe and the seed corn."""

from papercut.faces import Features, Mood, lines, mouth, neck, turned_face
from papercut.hands import grip
from papercut.palette import (CHALK, FAIR, GOLD, IRON, LINEN, MADDER, OAK, SOOT, TANNED, WOAD, WOOD,
                              toward)
from papercut.plants import ear_of_rye
from papercut.shapes import cord, cut, disc, moved, ribbon, scalloped
from papercut.sheet import Sheet
from papercut.strands import braid, tress
from papercut.textiles import BERRIES, BUD, band, beads, cloth

FACE = Features("-80,-50 -20,-104 52,-92 74,-44 75,-16 72,2 80,36 "
                "72,84 52,120 24,131 -26,120 -68,80 -84,20", toward(TANNED, FAIR[2], 0.45), OAK[1],
                "34,-18 25,2 32,28 42,47 35,58 22,59", 8 + 51j, WOOD, 10, 20, 3, 0.18, 5.5, 0.36)


def dobrava(sheet: Sheet, mood: Mood) -> None:
    hair = (0x4A1C10, 0x8E3A1A, 0xC8662C)
    veil = cut("-118,-20 -92,-118 0,-156 82,-116 104,-20 112,130! 0,150 -110,230 -190,210! "
               "-140,100")
    sheet.lay(scalloped(veil, 7), LINEN[2], 2, LINEN[0])
    lines(sheet, LINEN[0], 7, "-112,0 -124,110 -160,200", "-96,60 -100,150 -120,214")
    cloth(sheet, cut("-50,140! -160,180 -236,290 -260,420! 240,420! 196,240 124,172 38,146!"),
          LINEN, MADDER[1], BERRIES, 34)
    neck(sheet, "-50,60! 36,90! 38,136 54,162! 6,206 -66,160! -50,126", cut(FACE.outline),
         FACE.skin)
    band(sheet, "-76,154 4,208 66,158", 24, MADDER[1], CHALK, SOOT)
    band(sheet, "6,220 8,420", 30, MADDER[1], CHALK, SOOT)
    for vest in ("-84,160! -170,184 -200,420! -40,420! -54,270",
                 "72,158! 130,176 170,420! 54,420! 62,270"):
        cloth(sheet, cut(vest), WOAD, WOAD[2], BUD, 34)
    beads(sheet, "-66,190 4,252 70,190", 8, MADDER[1], MADDER[2], GOLD[1])
    braid(sheet, "-84,40 -104,140 -100,260 -116,400", 40, hair)
    turned_face(sheet, mood, FACE)
    for x, y in ((-40, 36), (-28, 42), (-18, 34), (-34, 50), (56, 36), (64, 43)):
        sheet.ink(disc(x, y, 1.8), FACE.skin[0])
    lines(sheet, FACE.skin[0], 2.2, "-2,56 -14,70 -17,84", "-52,10 -60,14 -66,20")
    mouth(sheet, mood, 23, 86, 29, 10.5, 0xBC5240, FACE.skin, 1, 0.8)
    tress(sheet, "20,-106 -56,-92 -92,-30 -88,50", "22,-80 -26,-60 -64,-24 -78,40", 4, 20, hair)
    tress(sheet, "18,-106 66,-86 86,-36 82,24", "22,-80 52,-64 72,-34 78,6", 3, 16, hair)
    sheet.lay(cut("-106,-54! -84,-122 0,-156 76,-120 94,-66! 10,-96"), CHALK, 2, LINEN[1])
    band(sheet, "-108,-48 -56,-88 14,-100 94,-66", 27, MADDER[1], GOLD[2], CHALK)
    for x, top, rings in ((-98, -42, 3), (90, -56, 2)):
        sheet.lay(ribbon(f"{x},{top} {x - 2},{top + rings * 34}", 11), MADDER[1])
        for y in range(top + 32, top + rings * 34 + 1, 32):
            sheet.nest(disc(x - 1, y, 16).difference(disc(x - 1, y - 1, 10)), IRON[1:], 1.5)
    for k in (-2, 2, -1, 1, 0):
        sheet.lay(ribbon(f"{-176 + k * 2},350 {-182 + k * 15},210", 4), GOLD[0])
        ear_of_rye(sheet, -182 + k * 15, 214, k * 9 - 3, 84)
    with sheet.at(156, 250, 3, 0.95):
        sheet.nest(cord("0,-290 0,150", 19), WOOD[1:], 6, 3)
        blade = cut("-18,-272! 16,-270 60,-292! 74,-236 62,-176! 40,-184! 32,-222 -18,-230!")
        sheet.lay(blade, CHALK, 3, IRON[2])
        sheet.nest(blade.intersection(moved(blade, -12, 0)), (IRON[1], IRON[0]), 4, 0)
        grip(sheet, 0, 0, 0, -1, FACE.skin, LINEN[2], 0.92)
