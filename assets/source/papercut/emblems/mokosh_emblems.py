"""Mokosh's emblems."""

from papercut.animals import bee
from papercut.faces import lines
from papercut.palette import CHALK, FIRE, GOLD, IRON, MADDER, OAK, WOAD, WOOD
from papercut.plants import ear_of_rye, flower, sprig
from papercut.shapes import cord, cut, disc, folded, ribbon, scalloped
from papercut.sheet import Sheet
from papercut.textiles import band


def gift_mokosh(sheet: Sheet) -> None:
    for _ in sheet.mirror():
        sprig(sheet, "0,78 48,54 68,10", 30, OAK)
    sheet.nest(scalloped(folded("0,-30! 30,-54 56,-22 34,28 0,58!"), 4), (GOLD[1], MADDER[1]), 5, 2)
    sheet.ink(ribbon("0,-28 -7,-6! 6,10! -4,30! 0,50", 5), MADDER[0])
    for y in (-14, 4, 22, 38):
        sheet.lay(cord(f"-13,{y + 3} 13,{y - 3}", 5.5), CHALK, 0.7)
    sheet.lay(ribbon("13,-17 -10,-50 18,-72 52,-58", 4), CHALK)
    sheet.nest(ribbon("58,-64 14,-6", 11, 8, 0).difference(disc(52, -56, 2.4)), IRON[1:], 1.6, 2)


def pulled_thread(sheet: Sheet) -> None:
    sheet.nest(ribbon("-20,50 30,56 66,10 46,-46 -16,-52", 9), MADDER[1:], 3, 1.5)
    sheet.nest(cut("-46,-50! -8,-74! -12,-52! -6,-28!"), (GOLD[1], GOLD[2]), 3.5, 1.5)
    ball = disc(-16, 20, 44)
    sheet.lay(ball, MADDER[0], 2)
    with sheet.inside(ball):
        for turn, rows in ((30, range(-40, 41, 10)), (-50, range(-12, 41, 10)),
                           (76, range(-36, -9, 10))):
            with sheet.at(-16, 20, turn):
                for y in rows:
                    sheet.nest(cord(f"-48,{y * .7} 0,{y * 1.1} 48,{y * .7}", 8.5),
                               (MADDER[1], FIRE[1]), 3, 0.7)


def plenty(sheet: Sheet) -> None:
    for _ in sheet.mirror():
        for k in range(4, -1, -1):
            sheet.lay(ribbon(f"{k * 8},80 {k * 2.5},34 {k * 8},-6", 8, 5, 5), GOLD[k % 2 + 1], 0.6)
        for x, y, turn in ((30, 2, 58), (24, -8, 36), (12, -14, 17)):
            ear_of_rye(sheet, x, y, turn, 62)
        bee(sheet, 56, 40, -30, 0.66)
    ear_of_rye(sheet, 0, -14, 0, 68)
    band(sheet, "-22,34 22,34", 17, MADDER[1], GOLD[2], CHALK)


def takeover(sheet: Sheet) -> None:
    sheet.lay(ribbon("10,-40 60,-30 56,10 10,24", 5), MADDER[2])
    sheet.lay(ribbon("0,-20 -56,-16 -62,22 -20,40", 5), MADDER[2])
    with sheet.at(0, 0, 20):
        sheet.nest(ribbon("0,-86 0,84", 2, 11, 12, 4), WOOD[1:], 2, 2)
        cop = folded("0,-64! 16,-34 31,8 22,34 0,42!")
        sheet.lay(cop, MADDER[1], 2)
        with sheet.inside(cop):
            for i, y in enumerate(range(-56, 56, 10)):
                lines(sheet, (GOLD[2], MADDER[2], MADDER[2])[i % 3], 5,
                      f"-40,{y + 10} 0,{y + 4} 40,{y - 12}")
        sheet.nest(disc(0, 50, 30, 0.36), GOLD[1:], 3.5)
    for x, y in ((-48, -46), (50, 44)):
        flower(sheet, x, y, 17, CHALK, WOAD[2], GOLD[1], petals=5)
