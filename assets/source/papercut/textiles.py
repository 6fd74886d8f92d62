"""Cloth, embroidery, beads and mail."""

import numpy as np

from papercut.palette import CHALK, Ramp, mix
from papercut.shapes import Path, Shape, along, beside, disc, folded, moved, rhombus, ribbon, union
from papercut.sheet import Sheet

# These are the weaves that cloth() takes.
LOZENGE = rhombus(0, 0, 13, 13).difference(rhombus(0, 0, 9.5, 9.5)).union(rhombus(0, 0, 4, 4))
BUD = union(moved(folded("0,0! 2.8,-7 0,-14!"), 0, 6, turn) for turn in (-52, 0, 52))
BERRIES = union(disc(x, y, 2.7) for x, y in ((0, -4), (-4, 3), (4, 3)))
RIPPLE = ribbon("-22,-5 0,6 22,-5", 0, 3.6, 0)


def cloth(sheet: Sheet, shape: Shape, ramp: Ramp, thread: int, weave: Shape,
          step: int = 44) -> None:
    """No large piece is left plain."""
    sheet.lay(shape, ramp[1], 3, mix(ramp[1], ramp[0], 0.6))
    left, top, right, bottom = shape.bounds
    with sheet.inside(shape):
        for row, y in enumerate(np.arange(top, bottom + step, step * 0.5)):
            for x in np.arange((left // step + row % 2 / 2) * step, right + step, step):
                with sheet.at(x, y, size=step / 44):
                    sheet.ink(weave, thread, 0.6)


def band(sheet: Sheet, path: Path, w: float, ground: int, thread: int, heart: int) -> None:
    """Rhombus embroidery."""
    sheet.lay(ribbon(path, w), ground)
    for side in (1, -1):
        sheet.ink(ribbon(beside(path, side * w * 0.43), w * 0.06), thread)
    for i, (x, y, heading) in enumerate(along(path, w * 0.95)):
        with sheet.at(x, y, heading, w):
            for r, colour in ((0.34, thread), (0.22, ground), (0.13, heart)):
                sheet.ink(rhombus(0, 0, r * 1.2, r), colour)
            for side in (1, -1) if i else ():
                sheet.ink(rhombus(-0.475, side * 0.22, 0.08, 0.08), heart)


def streamer(sheet: Sheet, path: Path, w: float, ground: int, thread: int) -> None:
    """A woven ribbon with a forked end."""
    x, y, heading = list(along(path, 2))[-1]
    strip = ribbon(path, w * 0.6, w, w * 0.7,
                   w * 1.15).difference(moved(rhombus(2, 0, w, w * 0.6), x, y, heading))
    sheet.lay(strip, ground)
    sheet.ink(ribbon(path, w * 0.14).intersection(strip), thread)


def beads(sheet: Sheet, path: Path, r: float, *colours: int, gap: float = 2.1) -> None:
    for i, (x, y, _) in enumerate(along(path, r * gap)):
        sheet.lay(disc(x, y, r), colours[i % len(colours)], 0.6)
        if r > 5:
            sheet.ink(disc(x - r * 0.25, y - r * 0.3, r * 0.3), CHALK, 0.45)


def scales(sheet: Sheet, region: Shape, r: float, ramp: Ramp) -> None:
    sheet.lay(region, ramp[0], 2)
    left, top, right, bottom = region.bounds
    plate = folded(f"0,{-r}! {r * .95},{-r}! {r * .85},{r * .4} 0,{r * 1.3}!")
    heart = plate.buffer(-r * 0.3).intersection(disc(-r, 0, r * 1.15))
    with sheet.inside(region):
        for row, y in enumerate(np.arange(bottom, top - r, -r * 1.15)):
            for x in np.arange((left // (2 * r) + row % 2 / 2) * 2 * r, right + r, 2 * r):
                with sheet.at(x, y):
                    sheet.lay(plate, ramp[1], 0.8)
                    sheet.ink(heart, ramp[2], 0.8)
