"""Fire, water and the sky."""

import numpy as np

from papercut.palette import CHALK, FIRE, GOLD, SOOT, Ramp, mix
from papercut.shapes import cut, polygon, ribbon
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
