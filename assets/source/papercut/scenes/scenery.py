"""Skies, hills, trees, water and strongholds, for any scene."""

from math import hypot, sin
from random import Random

import numpy as np

from papercut.animals import swallow
from papercut.elements import waves
from papercut.palette import (CHALK, FIRE, GOLD, LINEN, MADDER, OAK, SOOT, WOAD, WOOD, Ramp, mix,
                              toward)
from papercut.plants import OAK_LEAF, flower, leaf, sprig, spruce
from papercut.props import hut, stakes
from papercut.scenes.staging import STAGE, Piece
from papercut.shapes import (Shape, along, cord, curve, cut, disc, fan, folded, oblong, polygon,
                             rhombus, ribbon, scalloped)
from papercut.sheet import Sheet
from papercut.strands import lock
from papercut.textiles import band, scales

NIGHT_LEAF: Ramp = (SOOT, OAK[0], OAK[1])


def ringed_sky(sheet: Sheet, x: float, y: float, r: float, *colours: int) -> None:
    """The colours run from the darkest corner in to a sun or a moon of radius R."""
    with sheet.inside(STAGE):
        sheet.ink(STAGE, colours[0])
        for i, colour in enumerate(colours[1:-1]):
            ring = len(colours) - 2 - i
            sheet.lay(scalloped(disc(x, y, r + ring * 62 + ring * ring * 10), 22), colour, 1.5,
                      colour)
        sheet.nest(scalloped(disc(x, y, r), 12), (mix(colours[-2], colours[-1], 0.6), colours[-1]),
                   22, 1.5)


def stars(sheet: Sheet, x: float, y: float, clear: float, seed: int) -> None:
    """They keep this far from a point, and off the title."""
    rng = Random(seed)
    for _ in range(70):
        a, b, r = rng.uniform(0, 1600), rng.uniform(24, 400), rng.uniform(2.5, 6)
        if hypot(a - x, b - y) > clear and not (a < 760 and 40 < b < 160):
            sheet.ink(rhombus(a, b, r * 0.7, r * 1.2), GOLD[2], 0.85)


def hill(sheet: Sheet, ridge: str, colour: int, foot: int, spruces: float = 0) -> None:
    """Spruces of that height stand along the ridge, which runs from left to right."""
    rng, line = Random(ridge), curve(ridge)
    for x, y, _ in along(ridge, spruces * 0.34) if spruces else ():
        if sin(x / 90 + spruces) > -0.6:
            spruce(sheet, x, y + spruces * 0.26, spruces * rng.uniform(0.75, 1.25), colour,
                   mix(colour, GOLD[1], 0.14))
    sheet.lay(polygon([*line, line[-1].real + 900j, line[0].real + 900j]), colour, 0 if spruces
              else 2, foot)


def mountain(sheet: Sheet, x: float, y: float, h: float, ramp: Ramp) -> None:
    """Its peak is at (x, y)."""
    with sheet.at(x, y, size=h / 100):
        body = cut("0,0! 22,26! 30,24! 62,66! 72,64! 130,150! -130,150! -66,58! -56,60! -26,20! "
                   "-19,22!")
        sheet.lay(body, ramp[1], 0.5, ramp[0])
        sheet.ink(body.intersection(cut("0,0! -6,30! 8,56! -10,90! 6,150! -140,150! -140,0!")),
                  ramp[2], 0.55)
        cap = cut("-60,-5! 60,-5! 40,40! 26,33! 17,45! 7,31! -3,44! -13,30! -24,42! -30,30! "
                  "-60,40!")
        sheet.lay(body.intersection(cap), CHALK, 0.25, mix(CHALK, ramp[2], 0.5))


def crown_of_leaves(sheet: Sheet, x: float, y: float, r: float, ramp: Ramp,
                    blade: Shape = OAK_LEAF) -> None:
    """Rings of leaves, which grow lighter towards the middle."""
    sheet.lay(disc(x, y, r * 0.8), ramp[0], 2)
    for reach, step, light in ((0.62, 20, 0), (0.36, 28, 0.14), (0.06, 45, 0.3)):
        for angle in range(step // 2, 360, step):
            a, b, turn = fan(angle, r * reach)
            leaf(sheet, x + a, y + b, turn, r * 0.46, toward(ramp, GOLD[2], light), blade)
    flower(sheet, x, y, r * 0.15, MADDER[1], GOLD[2], MADDER[0])


def oak(sheet: Sheet, x: float, y: float, h: float, ramp: Ramp) -> None:
    with sheet.at(x, y, size=h / 400):
        sheet.nest(folded("0,-260! 18,-240! 16,-80 44,0! 0,0!"), WOOD[:2], 5, 2)
        for _ in sheet.mirror():
            sheet.nest(ribbon("0,-110 50,-160 96,-210", 24, 14), WOOD[:2], 4)
            crown_of_leaves(sheet, 92, -232, 92, toward(ramp, SOOT, 0.15))
        crown_of_leaves(sheet, 0, -310, 110, ramp)


def meadow_flowers(sheet: Sheet, path: str, step: float, size: float) -> None:
    papers = ((MADDER[1], FIRE[1], GOLD[2]), (CHALK, LINEN[1], GOLD[1]), (WOAD[2], WOAD[1], CHALK))
    rng = Random(path)
    for i, (x, y, _) in enumerate(along(path, step)):
        h = size * rng.uniform(1.2, 2.2)
        for turn in (-40, 40, 0):
            leaf(sheet, x, y, turn, h * 0.9, toward(OAK, SOOT, 0.2))
        flower(sheet, x, y - h, size * 0.5, *papers[i % 3])


def corner_flowers(sheet: Sheet) -> None:
    for x, side in ((0, 1), (1600, -1)):
        with sheet.at(x, 900, side=side):
            for stem in ("50,0 20,-110 30,-200", "50,0 120,-70 190,-80", "50,0 90,-110 130,-160"):
                sprig(sheet, stem, 54, NIGHT_LEAF)
            flower(sheet, 70, -100, 46, MADDER[1], FIRE[1], GOLD[2], OAK[1])
            flower(sheet, 160, -52, 28, WOAD[2], WOAD[1], CHALK)


def water(y: float, size: float, ramp: Ramp, period: float) -> Piece:
    """A row of waves that runs for ever."""
    def draw(sheet: Sheet) -> None:
        with sheet.inside(oblong(-size - 4, 0, 1604, 900)):
            waves(sheet, -200, 1800, y, size, ramp)
    return Piece(draw, enter=(0, 120), drift=size, period=period)


def tower(sheet: Sheet, x: float, y: float, w: float, h: float) -> None:
    with sheet.at(x, y):
        for k, row in enumerate(np.arange(0, -h, -8)):
            out = w + (6 if row < -h + 34 else 0) + k % 2 * 3
            sheet.lay(cord(f"{-out},{row} {out},{row}", 8), WOOD[2 - k % 2], 0.6)
        sheet.ink(oblong(-w, -h + 8, w, -h + 24), GOLD[2])
        for dx in np.linspace(-w, w, 5):
            sheet.lay(cord(f"{dx},{-h} {dx},{-h + 26}", 6), WOOD[1], 0.5)
        with sheet.at(0, -h - w * 2.05):
            lock(sheet, "0,0 -16,-3 -30,2 -50,-2", 12, WOAD, root=1)
        sheet.lay(cord(f"0,{-h} 0,{-h - w * 2.3}", 3), GOLD[1])
        scales(sheet, folded(f"0,{-h - w * 1.8}! {w + 14},{-h + 4}! 0,{-h + 4}!"), 5, GOLD)


def gord(sheet: Sheet, x: float, y: float, size: float) -> None:
    """A timber stronghold, 380 wide, whose gate stands on (x, y)."""
    with sheet.at(x, y, size=size):
        for a in (-66, 66):
            hut(sheet, a, -26, 70)
        for a, w, h in ((-136, 21, 90), (136, 21, 90), (0, 30, 116)):
            tower(sheet, a, -6, w, h)
        stakes(sheet, -186, 190, 6, 54)
        band(sheet, "-190,-14 190,-14", 10, MADDER[1], GOLD[2], CHALK)
        sheet.nest(folded("0,-52 20,-34 22,8! 0,8!"), (WOOD[2], SOOT, FIRE[1]), 4)


def swallows(sheet: Sheet, x: float, y: float, colour: int) -> None:
    for a, b, size in ((0, 0, 0.42), (62, -38, 0.32), (92, 14, 0.27)):
        swallow(sheet, x + a, y + b, 14, size, colour, -1)
