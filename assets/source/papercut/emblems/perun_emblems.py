"""Perun's emblems."""

from papercut.animals import spread_bird
from papercut.palette import CHALK, FIRE, GOLD, IRON, LINEN, MADDER, OAK, SNOW, SOOT, WOAD, WOOD
from papercut.plants import OAK_LEAF, leaf
from papercut.props import bolt, cloud, hut
from papercut.shapes import cut, disc, even, moved, ribbon
from papercut.sheet import Sheet
from papercut.strands import lock
from papercut.textiles import band


def gift_perun(sheet: Sheet) -> None:
    for x, y in ((-42, 60), (42, 60)):
        hut(sheet, x, y, 54)
    fork = cut("-14,-60! -26,-26! -14,-28! -44,12! -2,-18! -6,8! 2,6! 0,62! 20,-6! 10,-4! 14,-20! "
               "46,12! 26,-30! 16,-34! 24,-60!")
    sheet.nest(fork.buffer(2, join_style=2), (FIRE[1], GOLD[2], CHALK), 2.4, 2)
    cloud(sheet, 0, -62, 62, IRON)


def war_cry(sheet: Sheet) -> None:
    for path, curl in (("34,-18 14,-46 -20,-50", -17), ("40,-20 44,-50 30,-70", -9),
                       ("30,-14 0,-22 -34,-18", 12)):
        lock(sheet, path, 14, GOLD, curl, 0.2)
    spine = "-72,0 -40,46 14,46 42,-12"
    sheet.nest(ribbon(spine, 7, 24, 38, 56), (LINEN[0], CHALK), 3, 2)
    sheet.nest(ribbon(even(spine, end=0.16), 10, 17), GOLD[1:], 3)
    band(sheet, "10,10 52,34", 16, MADDER[1], GOLD[2], CHALK)
    band(sheet, "-20,36 -27,65", 13, MADDER[1], GOLD[2], CHALK)
    sheet.nest(moved(disc(0, 0, 31, 0.38), 42, -12, 8), (GOLD[1], WOOD[0]), 3.5)


def thunderbolt(sheet: Sheet) -> None:
    for _ in sheet.mirror():
        sheet.nest(cut("0,90! 0,56! 26,6! 42,12! 22,56 36,90!"), WOOD[1:], 4, 2)
        for turn in (118, 82, 46, 14):
            leaf(sheet, 34, 12, turn, 50, OAK, OAK_LEAF)
    sheet.glow(0, 40, 46, GOLD[2], 0.7)
    bolt(sheet, -4, 62, 0, 150)


def tempest(sheet: Sheet) -> None:
    for x in range(-60, 61, 20):
        sheet.lay(ribbon(f"{x + 6},44 {x - 8},84", 0, 5, 0), WOAD[2], 0.5)
    bolt(sheet, -2, 86, 0, 62)
    cloud(sheet, 0, 24, 86, (SOOT, IRON[0], IRON[2]))
    spread_bird(sheet, 0, -22, 82, GOLD, SNOW)
