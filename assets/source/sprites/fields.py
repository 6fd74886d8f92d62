"""A ploughed field through the year."""
from itertools import pairwise
from math import tau

from mathutils import Vector

from .mesh import Model, around, polar, spread, up
from .palette import THATCH, rising
from .trees import Leaves

HALF_LENGTH, HALF_WIDTH, ROWS = 1.6, .98, 8
ROW_WIDTH = 2 * HALF_WIDTH / (ROWS - 1)


def _ridge(m: Model, spine: list[Vector], soil: Leaves) -> None:
    """One furrow's ridge, which narrows to nothing at both ends."""
    sections = []
    for point in spine:
        size = .35 if point in (spine[0], spine[-1]) else m.between(.95, 1.15)
        side = Vector((0, ROW_WIDTH * .55 * size, 0))
        sections.append((point - side, point + up(.07 * size), point + side))
    for near, far in pairwise(sections):
        paint = rising(soil.dark, m.vary(soil.light, .08), 0, .07)
        for i in (0, 1):
            m.face([near[i], near[i + 1], far[i + 1], far[i]], paint)


def _tuft(m: Model, foot: Vector, crop: Leaves, height: float) -> None:
    for _ in range(5):
        root = foot + polar(m.between(0, .06), m.between(0, tau), .04)
        tip = root + polar(.05, m.between(0, tau), height * m.between(.75, 1.15))
        m.tube(root, tip, .024, rising(crop.dark, crop.light, 0, height), tip=.012, sides=3)
        if crop.dots:
            m.tube(tip, tip + up(.08), .028, m.vary(crop.dots), tip=.012, sides=4)


def _stook(m: Model) -> None:
    for angle in around(9):
        m.limb([polar(.16, angle), polar(.03, angle, .3), polar(.1, angle, .46)], .055, .035,
               m.vary(THATCH, .2))


def field(m: Model, soil: Leaves, crop: Leaves, height: float, stooks: int = 0) -> None:
    with m.at(turn=m.dice.choice((-1, 1)) * m.between(5, 10)):
        for y in spread(-HALF_WIDTH, HALF_WIDTH, ROWS):
            left, right = (side * (HALF_LENGTH + m.between(-.22, .1)) for side in (-1, 1))
            spine = [Vector((x, y + .035 * x * x + m.between(-.012, .012), .005))
                     for x in spread(left, right, 24)]
            _ridge(m, spine, soil)
            for foot in spine[1:-1]:
                if m.between(0, 1) < .55 + height * 3:
                    _tuft(m, foot, crop, height)
        for i in range(stooks):
            m.place(_stook, ((i - stooks / 2 + .5) * .55, (-1) ** i * m.between(.2, .65), 0, 1))
