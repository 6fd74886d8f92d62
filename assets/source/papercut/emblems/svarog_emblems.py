"""Svarog's emblems."""

from papercut.animals import spread_bird
from papercut.elements import flame
from papercut.palette import CHALK, FIRE, GOLD, IRON, MADDER, SOOT, WOOD
from papercut.props import hut, stakes
from papercut.shapes import cord, cut, disc, folded, rhombus, ribbon
from papercut.sheet import Sheet
from papercut.textiles import band


def _hammer(sheet: Sheet, x: float, y: float, turn: float, size: float) -> None:
    with sheet.at(x, y, turn, size):
        sheet.nest(cord("0,-20 0,96", 13), WOOD[1:], 4, 2)
        sheet.nest(cut("-38,-20! 14,-20! 42,-8! 42,8! 14,20! -38,20!"), (IRON[2], IRON[1]), 3, 2)
        band(sheet, "-28,0 26,0", 17, IRON[0], GOLD[1], FIRE[1])


def gift_svarog(sheet: Sheet) -> None:
    for x, turn, size in ((-34, -24, 76), (34, 24, 76), (0, 0, 110)):
        flame(sheet, x, 22, turn, size)
    for _ in sheet.mirror():
        sheet.nest(ribbon("-42,78 0,30 30,0 16,-30", 9, 12, 12, 7), IRON[1:], 2.6, 2)
    sheet.nest(disc(0, 30, 8), GOLD[1:], 3)
    sheet.nest(rhombus(0, -24, 19, 25), (SOOT, GOLD[2], CHALK), 3.4, 2)


def hearth_wall(sheet: Sheet) -> None:
    hut(sheet, 0, 14, 84)
    for x, size in ((-62, 84), (62, 84), (-34, 66), (34, 66), (0, 58)):
        flame(sheet, x, 52, x * 0.16, size, side=1 if x < 0 else -1)
    stakes(sheet, -70, 76, 88, 52)
    band(sheet, "-80,62 0,66 80,62", 11, MADDER[1], GOLD[2], CHALK)


def sun_hammer(sheet: Sheet) -> None:
    for turn in range(-84, 85, 24):
        with sheet.at(-12, 22, turn):
            sheet.nest(folded(f"0,-10! 8,-44 0,{-88 + abs(turn) * .24}!"), (FIRE[1], GOLD[2]), 2.6)
    sheet.nest(cut("-66,20! 52,20! 48,38! 24,44 22,56 42,72! -34,72! -14,56 -20,44 -46,36"),
               (CHALK, IRON[0]), 2.6, 2)
    sheet.nest(cord("-34,17 14,17", 9), (FIRE[1], CHALK), 2.6)
    _hammer(sheet, -10, -26, -102, 0.92)


def wildfire(sheet: Sheet) -> None:
    for x, size in ((-52, 56), (52, 56), (-26, 50), (26, 50)):
        flame(sheet, x, 84, x * 0.3, size)
    for turn in (-30, 0, 30):
        flame(sheet, 0, -40, turn, 38)
    spread_bird(sheet, 0, 2, 98, FIRE, GOLD)
