"""Hair, fur, fire and wind, which are all made of one tapered lock."""

from random import Random

import numpy as np

from papercut.palette import Ramp
from papercut.shapes import Path, along, beside, curled, even, ribbon
from papercut.sheet import Sheet


def lock(sheet: Sheet, path: Path, w: float, ramp: Ramp, curl: float = 0,
         root: float = 0.5) -> None:
    """One lock of hair, tongue of flame or gust of wind."""
    spine = curled(path, curl) if curl else even(path)
    widths = np.array((root, 1, 0.75, 0.5, 0.2) if curl else (root, 1, 0.72, 0)) * w
    sheet.lay(ribbon(spine, *widths, point=w * 0.9), ramp[1])
    sheet.ink(ribbon(beside(spine, *widths * 0.2), 0, *widths[1:-1] * 0.36, 0), ramp[2])
    sheet.ink(ribbon(beside(spine, *widths * -0.2), 0, w * 0.075, w * 0.06, 0, 0), ramp[0])


def tress(sheet: Sheet, a: Path, b: Path, n: int, w: float, ramp: Ramp, curl: float = 0) -> None:
    """N locks, fanned from the first guide to the second."""
    for i, t in enumerate(np.linspace(0, 1, n)):
        spine = even(even(a) * (1 - t) + even(b) * t, end=0.88 if i % 2 else 1)
        lock(sheet, spine, w, ramp, curl)


def braid(sheet: Sheet, path: Path, w: float, ramp: Ramp) -> None:
    for x, y, heading in reversed(list(along(path, w * 0.55))):
        with sheet.at(x, y, heading - 90, w / 40):
            lock(sheet, "15,-24 14,-4 -8,18", 23, ramp, root=0.3)
            lock(sheet, "-15,-35 -14,-15 8,7", 23, ramp, root=0.3)


def fur(sheet: Sheet, path: Path, size: float, ramp: Ramp) -> None:
    """A row of tufts that hang from a path drawn left to right."""
    rng = Random(int(size))
    for x, y, heading in along(path, size * 0.2):
        with sheet.at(x, y + rng.uniform(-4, 4), heading * 0.45 + rng.uniform(-9, 9), size / 100):
            lock(sheet, "0,-10 5,40 -3,95", 34, ramp, root=0.3)
