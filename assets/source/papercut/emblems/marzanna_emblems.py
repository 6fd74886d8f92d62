"""Marzanna's emblems."""

from papercut.animals import crow
from papercut.elements import snowflake
from papercut.faces import lines
from papercut.palette import CHALK, MADDER, RIVER, SNOW, WOAD, WOOD
from papercut.props import shield, warrior
from papercut.shapes import along, cord, cut, disc, folded, ribbon, scalloped
from papercut.sheet import Sheet


def gift_marzanna(sheet: Sheet) -> None:
    shield(sheet, 0, 4, 58, MADDER)
    for i, (x, y, _) in enumerate(along("-58,-12 0,-34 58,-12", 15)):
        sheet.nest(ribbon(f"{x},{y} {x},{y + 52 - i % 3 * 13}", 17, 11, 0), (WOAD[2], CHALK), 2.4)
    sheet.lay(scalloped(cut("-58,-12! 0,-58 58,-12! 0,-30"), 6), CHALK, 1.5, SNOW[1])
    sheet.lay(scalloped(cut("-90,56! -30,50 30,60 90,52! 90,90! -90,90!"), 6), CHALK, 2, SNOW[0])
    for x, y in ((-66, 26), (66, 26), (-48, -54), (48, -54)):
        snowflake(sheet, x, y, 12)


def ice_grip(sheet: Sheet) -> None:
    for turn, size in ((-40, 0.66), (40, 0.66), (0, 1)):
        with sheet.at(0, 72, turn, size):
            sheet.nest(folded("0,-156! 44,-112! 46,-20! 0,8!"), (CHALK, WOAD[2], RIVER[2]), 3.4, 2)
    warrior(sheet, -4, 54, 104, MADDER)
    sheet.ink(cut("0,-80! -42,-40! -43,50! -20,64! -18,-40!"), CHALK, 0.4)
    lines(sheet, CHALK, 4, "36,20 24,40 8,60", "-34,-30 -20,-48 -6,-66")


def frost(sheet: Sheet) -> None:
    snowflake(sheet, 0, 0, 76)


def long_winter(sheet: Sheet) -> None:
    sheet.nest(disc(-8, -12, 52), (CHALK, SNOW[1]), 4)
    for _ in sheet.mirror():
        for bough, w in (("0,90 2,60 20,36 72,26", 17), ("30,32 56,6 62,-34", 8),
                         ("54,8 70,0 80,-14", 5)):
            sheet.nest(ribbon(bough, w, w * 0.7, 0), (CHALK, WOOD[0]), 1.4)
    crow(sheet, -2, 36, 0.9, 1)
    sheet.lay(scalloped(cord("-70,76 0,68 70,76", 14), 7), CHALK)
    for x, y in ((-62, -40), (36, -64), (-46, 50), (50, 50)):
        snowflake(sheet, x, y, 10)
