"""Svatopluk of Great Moravia."""

from papercut.faces import Mood, brow, eye, head, lines, mouth, turned_nose
from papercut.hands import grip
from papercut.palette import CHALK, GOLD, IRON, MADDER, OAK, PLUM, RAVEN, RIVER, SOOT, WOOD
from papercut.plants import sprig
from papercut.shapes import along, cut, disc, even, folded, rhombus, ribbon
from papercut.sheet import Sheet
from papercut.strands import lock, tress
from papercut.textiles import BUD, band, beads, cloth


def svatopluk(sheet: Sheet, mood: Mood) -> None:
    """He holds the three twigs that he showed his sons: loose and in leaf, never bound."""
    skin = (0x96623F, 0xCFA073, 0xEBC89A)
    cloth(sheet, cut("-60,110! -210,170 -296,420! 286,420! 220,200 70,130!"), PLUM, GOLD[1],
          BUD)
    band(sheet, "24,200 30,420", 40, GOLD[1], PLUM[0], MADDER[1])
    sheet.nest(cut("-84,70! 60,84! 84,134! 160,166! 30,256 -176,160! -100,124!"),
               (GOLD[2], GOLD[1]), 4, 3)
    sheet.lay(cut("-84,70! 60,84! 84,134! 100,142! 24,196 -116,134! -100,124!"), MADDER[0])
    beads(sheet, "-120,140 22,200 104,146", 4.5, CHALK)
    beads(sheet, "-166,162 30,246 150,168", 4.5, CHALK)
    for i, at in enumerate(along("-144,150 26,224 128,156", 34)):
        with sheet.at(*at):
            sheet.nest(rhombus(0, 0, 14, 14), (GOLD[0], RIVER[1] if i % 2 else MADDER[1]), 2.5)
    tress(sheet, "-84,-70 -112,10 -104,80 -76,130", "-50,-60 -70,20 -64,80 -40,130", 4, 30,
          RAVEN)
    head(sheet, cut("-76,-60 -20,-110 54,-96 "
                    "70,-44 75,-16 68,4 76,30! 60,80 50,130 24,156 -34,120 -72,50"),
         skin, "-90,-90! 90,-90! 90,-46! -54,-44! -58,16 -20,44! -22,84 0,160! -90,160!",
         "10,0! -20,-26 -60,-20! -46,20 -12,22", "28,-6! 50,-26 80,-20! 74,16! 44,20")
    eye(sheet, mood, -24, 2, -1, 44, 20, skin, WOOD[1], 8, 0.3, -6)
    eye(sheet, mood, 50, 2, 1, 29, 19, skin, WOOD[1], 8, 0.3, -5)
    lines(sheet, skin[0], 2.4, "-8,20 -26,25 -44,18", "4,54 -12,72 -18,96",
          "-54,26 -36,44 -32,70", "14,-34 17,-22 16,-10")
    turned_nose(sheet, "34,-18 28,-2 46,22 58,54 52,74! 30,68", 15 + 58j, 10, skin)
    with brow(sheet, mood, -28, -24, -1):
        sheet.lay(ribbon("10,-10 -34,-36! -62,-22", 8, 11, 0), SOOT, 0.5)
    with brow(sheet, mood, 52, -22):
        sheet.lay(ribbon("32,-10 58,-22 78,-20", 7, 9, 0), SOOT, 0.5)
    sheet.lay(cut("-80,-40! -62,-40! -54,60 -24,108 6,118! 28,112! 58,108! 62,160 50,214! "
                  "-4,170 -66,110"), RAVEN[1], 1.5, SOOT)
    tress(sheet, "-64,40 -50,120 10,172", "50,112 56,166 54,226", 7, 16, RAVEN)
    lock(sheet, "28,120 34,166 50,226", 10, IRON)
    sheet.ink(cut("-8,86! 56,86! 54,108! 28,114 -10,108!"), skin[1])
    mouth(sheet, mood, 28, 99, 28, 8, 0xA8604C, skin, -3, 0.8)
    lock(sheet, "38,84 4,86 -14,110 -20,156", 19, RAVEN)
    lock(sheet, "28,84 52,86 62,108 66,146", 14, RAVEN)
    sheet.lay(cut("-86,-80! -64,-176 0,-204 60,-176 78,-80!"), MADDER[0], 2)
    for x, w, h, turn in ((-88, 16, 104, -11), (76, 14, 104, 10), (-46, 28, 122, -5),
                          (20, 38, 150, 1)):
        with sheet.at(x, -52 - (90 - abs(x)) * 0.1, turn):
            sheet.nest(folded(f"0,0! {w},0! {w + 3},{-h * .7} 0,{-h}!"),
                       (GOLD[1], GOLD[2], GOLD[0], GOLD[1]), 3.2, 2)
            sheet.nest(disc(0, -h * 0.55, w * 0.42, 1.5), (CHALK, MADDER[1] if w > 30
                                                           else RIVER[1]), 2.5)
            beads(sheet, f"{-w * .62},-8 {-w * .7},{-h * .66} 0,{-h * .87}! "
                  f"{w * .7},{-h * .66} {w * .62},-8", 2, MADDER[0], gap=3.6)
            sheet.nest(rhombus(0, -h * 0.24, w * 0.3, w * 0.4), (GOLD[0], CHALK), 1.6)
            beads(sheet, f"0,{-h} 0,{-h - 14}", 8, CHALK)
    band(sheet, "-104,-50 0,-62 90,-52", 24, MADDER[0], GOLD[2], CHALK)
    for x in (-98, -82):
        beads(sheet, f"{x},-38 {x - 3},60", 5, CHALK, CHALK, GOLD[1])
        sheet.nest(rhombus(x - 3, 72, 8, 15), (GOLD[1], MADDER[1]), 2.5)
    with sheet.at(172, 262, 0, 0.92):
        for k in (-1, 1, 0):
            twig = f"{-k * 8},120 {k * 8},-120 {k * 42},{-400 + abs(k) * 90}"
            sheet.nest(ribbon(twig, 13, 11, 5), WOOD[1:], 3, 2)
            sprig(sheet, even(twig, start=0.8), 42, OAK, step=0.8)
        grip(sheet, 0, 0, 0, -1, skin, PLUM[1])
