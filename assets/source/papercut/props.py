"""Made things and small figures, which emblems and scenes share."""

import numpy as np

from papercut.faces import lines
from papercut.palette import CHALK, FAIR, FIRE, GOLD, IRON, SOOT, WOOD, Ramp
from papercut.shapes import along, cord, curled, cut, disc, folded, moved, ribbon, rim, union
from papercut.sheet import Sheet
from papercut.textiles import band, beads, scales


def bolt(sheet: Sheet, x: float, y: float, turn: float, size: float) -> None:
    """It strikes (x, y) from above. Draw one alone, never a pair."""
    with sheet.at(x, y, turn, size / 100):
        sheet.nest(cut("-6,-100! -26,-50! -6,-53! -16,-22! -4,-24! 0,0! 22,-40! 9,-38! 28,-72! "
                       "9,-70! 26,-100!"), (FIRE[1], GOLD[2], CHALK), 2.6, 2)


def cloud(sheet: Sheet, x: float, y: float, size: float, ramp: Ramp) -> None:
    with sheet.at(x, y, size=size / 100):
        puffs = ((-72, 6, 22), (-42, -12, 30), (0, -24, 36), (42, -10, 30), (74, 6, 21), (0, 4, 26),
                 (-36, 10, 20), (36, 10, 20))
        sheet.nest(union(disc(*puff) for puff in puffs), (ramp[2], ramp[1]), 3.5, 2)
        for side in (1, -1):
            with sheet.at(0, 0, side=side):
                sheet.lay(ribbon(curled("2,16 26,18 50,8", -15), 1, 6, 5, 2), ramp[2], 0.5)
        sheet.lay(ribbon(curled("-22,-8 -16,-34 8,-40", 15), 1, 6, 5, 2), ramp[2], 0.5)


def shield(sheet: Sheet, x: float, y: float, r: float, ramp: Ramp) -> None:
    with sheet.at(x, y, size=r / 50):
        sheet.nest(disc(0, 0, 50), (GOLD[1], ramp[0], ramp[1]), 4.5, 2)
        beads(sheet, rim(disc(0, 0, 32)), 3.2, CHALK, gap=4.4)
        sheet.nest(disc(0, 0, 15), GOLD, 3.6)


def warrior(sheet: Sheet, x: float, y: float, size: float, ramp: Ramp, side: int = 1) -> None:
    """A spearman strides to the right, and stands on (x, y)."""
    with sheet.at(x, y, size=size / 100, side=side):
        for leg in ("-4,-30 -14,-14 -18,-3! -9,-3", "4,-30 13,-17 13,-3! 22,-3"):
            sheet.lay(cord(leg, 8), WOOD[0], 0.6)
        sheet.lay(cord("24,-8 31,-108", 2.8), WOOD[2], 0.6)
        sheet.lay(moved(folded("0,0! 5,-7! 0,-24!"), 31, -104, 4), IRON[2], 0.6)
        sheet.lay(cut("-12,-66! 12,-66! 19,-26! -19,-26!"), ramp[1], 0.8)
        band(sheet, "-19,-28 19,-28", 7, GOLD[1], ramp[0], CHALK)
        sheet.lay(cord("6,-60 16,-50 26,-56", 7), ramp[2], 0.6)
        sheet.lay(disc(28, -57, 4).union(disc(2, -74, 11)), FAIR[2], 0.6)
        sheet.lay(cut("-9,-76! -2,-70 12,-70! 8,-57! -6,-63"), WOOD[2], 0.4)
        sheet.ink(disc(7, -75, 1.6), SOOT)
        sheet.lay(moved(folded("0,-23! 8,-12 13,0! 0,0!"), 2, -79), IRON[2], 0.7, IRON[1])
        shield(sheet, -6, -47, 16, ramp)


def stakes(sheet: Sheet, left: int, right: int, y: float, h: float) -> None:
    """A palisade, which stands on the line at Y."""
    w = h / 9
    for i, x in enumerate(np.arange(left, right, w * 1.9)):
        top = -h * (1 - i % 3 * 0.04)
        sheet.lay(moved(folded(f"0,{top}! {w},{top + w * 2}! {w},0! 0,0!"), x, y), WOOD[1 + i % 2],
                  0.7, WOOD[0])


def hut(sheet: Sheet, x: float, y: float, size: float, thatch: Ramp = GOLD) -> None:
    with sheet.at(x, y, size=size / 100):
        for k in range(6):
            sheet.lay(cord(f"{-38 - k % 2 * 4},{-4 - k * 8} {38 + k % 2 * 4},{-4 - k * 8}", 8.5),
                      WOOD[2 - k % 2], 0.6)
        sheet.nest(folded("0,-36 9,-30 10,0! 0,0!"), (WOOD[0], GOLD[2]), 2.4)
        for _ in sheet.mirror():
            sheet.lay(cord("-8,-88 12,-110 19,-106", 4.5), WOOD[2], 0.6)
        scales(sheet, folded("0,-98! 58,-40! 0,-42!"), 6.5, thatch)


def skep(sheet: Sheet, x: float, y: float, size: float) -> None:
    with sheet.at(x, y, size=size):
        for k, w in enumerate((98, 98, 94, 87, 76, 60, 36)):
            row = f"{-w},{-k * 25 - 12} 0,{-k * 25} {w},{-k * 25 - 12}"
            sheet.lay(cord(row, 29), GOLD[1], 1.5, GOLD[0])
            for a, b, _ in along(row, 11):
                lines(sheet, GOLD[2], 3.5, f"{a + 5},{b - 12} {a + 1},{b - 3} {a - 4},{b + 6}")
        sheet.nest(folded("0,-56 20,-36 22,-6! 0,-6!"), (GOLD[2], SOOT), 4)
