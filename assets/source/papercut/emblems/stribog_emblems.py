"""Stribog's emblems."""

from math import sin

from papercut.animals import swallow
from papercut.faces import lines
from papercut.palette import (CHALK, FAIR, GOLD, MADDER, OAK, RIVER, SNOW, SOOT, WOAD, WOOD, mix,
                              toward)
from papercut.plants import OAK_LEAF, flower, leaf
from papercut.props import shield
from papercut.shapes import cord, cut, disc, ribbon
from papercut.sheet import Sheet
from papercut.strands import lock, tress
from papercut.textiles import band

GUST = toward(RIVER, CHALK, 0.62)


def gift_stribog(sheet: Sheet) -> None:
    for y in (-30, 30, 58):
        lock(sheet, f"10,{y} -20,{y + 4} -54,{y - 4}", 11, GUST, 11, 0.1)
    sheet.nest(cut("-10,-44! 30,-44! 28,14 66,34 64,54! -14,54! -8,14"), (GOLD[1], MADDER[1]), 3, 2)
    sheet.lay(cord("-12,54 64,54", 8), WOOD[0])
    band(sheet, "-14,-42 34,-42", 17, GOLD[1], MADDER[0], CHALK)
    tress(sheet, "12,16 -24,24 -58,8", "12,4 -24,-18 -52,-60", 5, 18, SNOW)
    flower(sheet, 12, 12, 13, GOLD[1], GOLD[2], MADDER[1])


def wind(sheet: Sheet) -> None:
    lock(sheet, "-84,34 -30,54 10,40 44,40", 19, GUST, 20, 0.1)
    lock(sheet, "-70,-22 -40,-46 0,-44 34,-52", 14, GUST, -15, 0.1)
    lock(sheet, "-84,12 -60,14 -40,26", 9, GUST, 8, 0.1)
    swallow(sheet, 12, -1, -14, 1.26, CHALK)
    swallow(sheet, 11, -2, -14, 1.16, SOOT)


def gale(sheet: Sheet) -> None:
    sheet.nest(ribbon("26,90 26,50 56,20", 20, 12, 6), WOOD[1:], 3)
    for x, y, turn in ((44, 30, 104), (40, 26, 66), (32, 42, 124), (44, -30, 70), (14, 50, -230)):
        leaf(sheet, x, y, turn, 40, GOLD if y < 0 else OAK, OAK_LEAF)
    for path, curl in (("0,4 26,-14 44,-48", -13), ("0,6 34,0 62,-8", -11)):
        lock(sheet, path, 14, GUST, curl, 0.1)
    tress(sheet, "-30,-40 -56,-62 -76,-46", "-30,30 -40,60 -64,62", 6, 22, SNOW, 9)
    sheet.lay(cut("-60,-10 -42,-46 -12,-42 -6,-22! 6,-8! -4,-2! 4,2! 0,7! 4,12! -8,22 -24,38 "
                  "-52,24"), FAIR[2], 2, FAIR[1])
    sheet.lay(disc(-26, 8, 17), mix(FAIR[2], MADDER[2], 0.35), 0.7)
    lines(sheet, SOOT, 4, "-32,-20 -22,-16 -12,-20")
    lock(sheet, "-6,-27 -22,-32 -42,-36", 9, SNOW)


def whirlwind(sheet: Sheet) -> None:
    for k in range(7, -1, -1):
        y, w, x = -54 + k * 17, 62 - k * 7.6, sin(k * 0.8) * 9
        sheet.lay(disc(x, y, w, 14 / w), RIVER[1], 1)
        lock(sheet, f"{x - w - 3},{y - 5} {x},{y + 10} {x + w + 4},{y - 6}", 15, GUST, root=0.2)
    for x, y, r, ramp in ((-44, -14, 20, MADDER), (42, 14, 17, WOAD), (16, -58, 15, MADDER)):
        shield(sheet, x, y, r, ramp)
    leaf(sheet, -30, 54, -50, 30, GOLD, OAK_LEAF)
