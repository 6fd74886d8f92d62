"""Fire, water and the sky."""

import numpy as np

from papercut.palette import CHALK, FIRE, GOLD, SOOT, WOAD, Ramp, mix
from papercut.plants import flower
from papercut.shapes import cut, moved, polygon, rhombus, ribbon, union
from papercut.sheet import Sheet
from papercut.strands import lock


def flame(sheet: Sheet, x: float, y: float, turn: float, size: float, ramp: Ramp = FIRE,
          side: int = 1) -> None:
    tongue = cut("0,0 -22,-22 -20,-50! -11,-38! -8,-62 6,-82 4,-108! 20,-80 15,-50! 26,-62! 25,-24")
    with sheet.at(x, y, turn, size / 100, side):
        for i, colour in enumerate(ramp):
            with sheet.at(0, -3 * i, size=1 - 0.29 * i):
                sheet.lay(tongue, colour, 0.7)


def waves(sheet: Sheet, left: float, right: float, y: float, size: float, ramp: Ramp) -> None:
    sheet.lay(polygon([left + y * 1j, right + y * 1j, right + (y + 300) * 1j,
                       left + (y + 300) * 1j]), ramp[0], 2)
    for x in np.arange(right, left - size, -size):
        with sheet.at(x, y, size=size / 100):
            sheet.lay(cut("-50,24! 10,4 56,-26! 70,6 130,24! 130,50! -50,50!"), ramp[0], 0, ramp[0])
            lock(sheet, "-56,24 0,8 38,-24 66,-32", 17, ramp, 19, 0.1)
            sheet.ink(ribbon("-20,34 24,22 60,30", 0, 4, 0), ramp[1])


def star(sheet: Sheet, x: float, y: float, r: float, turn: float = 0) -> None:
    """Nested, not faceted: alternating facets would make a pinwheel."""
    with sheet.at(x, y, turn, r):
        z = [(0.5 if k % 2 else 1) * -1j * np.exp(1j * np.pi * k / 5) for k in range(11)]
        sheet.ink(polygon(z).buffer(0.09), mix(GOLD[0], SOOT, 0.55))
        sheet.ink(polygon(z).buffer(0.035), GOLD[0])
        for part, colour in ((1, GOLD[1]), (0.7, GOLD[2]), (0.34, CHALK)):
            sheet.ink(polygon(np.array(z) * part), colour)


def snowflake(sheet: Sheet, x: float, y: float, r: float) -> None:
    twigs = [ribbon(f"0,{-h} {side * w},{-h - w * .8}", 9, 7, 0) for side in (1, -1)
             for h, w in ((38, 27), (64, 20))]
    arm = union([ribbon("0,0 0,-100", 11, 10, 0), rhombus(0, -88, 9, 16), *twigs])
    with sheet.at(x, y, size=r / 100):
        sheet.nest(union(moved(arm, 0, 0, turn) for turn in range(0, 360, 60)).buffer(2.5),
                   (WOAD[2], CHALK), 2.5, 2)
        flower(sheet, 0, 0, 27, CHALK, WOAD[2], WOAD[1], petals=6)
