"""What several landmarks have in common."""
from itertools import pairwise
from math import pi

from mathutils import Vector

from ..mesh import Model, around, polar, spread, up
from ..palette import (BARK, BEAM, CUT, DARK, GOLD, LINEN, LOG, PLANK, TRIBE, TRIBE_DARK, Colour)
from ..parts import cutout
from ..trees import Leaves, bough, crown

# The usual landmark's yard has this radius.
YARD = 3.25
WATER, ICE = '#3f93b0', '#9cc8e4'


def tent(m: Model) -> None:
    """A ridge tent of striped cloth, open at the front, with crossed poles."""
    for i, (near, far) in enumerate(pairwise(spread(-.75, .75, 6))):
        for side in (-1, 1):
            m.face([(0, near, 1.15), (0, far, 1.15), (side * .75, far, 0), (side * .75, near, 0)],
                   LINEN if i % 2 else TRIBE)
    cutout(m, ((-.75, 0), (.75, 0), (0, 1.15)), -.73, LINEN)
    cutout(m, ((-.3, 0), (.3, 0), (0, .85)), -.75, DARK)
    for side in (-1, 1):
        for y in (-.78, .78):
            m.tube((side * .78, y, 0), (-side * .2, y, 1.45), .045, BEAM)


def pavilion(m: Model) -> None:
    """A chief's round tent."""
    for i, ends in enumerate(pairwise(around(14) + [0])):
        m.face([polar(1.1, a, .85) for a in ends] + [up(1.9)], LINEN if i % 2 else TRIBE)
    m.lathe([(1, 0), (1, .85)], LINEN, 14, .1)
    m.lathe([(1.1, .68), (1.1, .86)], TRIBE_DARK, 14)
    cutout(m, ((-.3, 0), (.3, 0), (0, .75)), -1.03, DARK)
    m.ball(up(1.95), .11, GOLD)


def barrel(m: Model, filling: Colour = PLANK) -> None:
    m.lathe([(.24, 0), (.3, .28), (.25, .56)], LOG, 10, .25)
    m.lathe([(.25, .54), (0, .66)], filling, 10)
    for z in (.12, .4):
        m.lathe([(.29, z), (.29, z + .05)], DARK, 10)


def stall(m: Model, wares: Colour) -> None:
    """A trestle heaped with goods, under a striped awning."""
    m.box((0, -.35, .22), (1.3, .7, .44), PLANK)
    with m.swept():
        for _ in range(16):
            m.blob((m.between(-.5, .5), m.between(-.6, -.2), .52), .14, m.vary(wares, .25))
    for x in (-.68, .68):
        m.tube((x, -.15, 0), (x, -.15, 1.25), .045, BEAM)
        m.tube((x, .55, 0), (x, .55, 1.6), .045, BEAM)
    for i, (left, right) in enumerate(pairwise(spread(-.78, .78, 6))):
        for (back, high), (front, low) in pairwise(((.6, 1.62), (-.22, 1.25), (-.24, 1.08))):
            m.face([(left, back, high), (right, back, high), (right, front, low),
                    (left, front, low)], LINEN if i % 2 else TRIBE)


def pool(m: Model, radius: float, first: float = 0, last: float = 2 * pi) -> None:
    """Water with a sandy edge, or the slice of it that is cut off between two angles."""
    for size, z, colour in ((1, .015, '#dcca98'), (.93, .025, ICE if m.snowy else WATER)):
        m.face([polar(radius * size, angle, z) for angle in spread(first, last, 24)], colour)


def jetty(m: Model, length: float) -> None:
    """It runs from the origin towards the front."""
    with m.swept():
        for y in spread(0, -length, round(length * 5)):
            m.box((0, y, .3), (.8, .18, .07), m.vary(CUT, .25))
    for y in spread(-.2, -length, 3):
        for x in (-.44, .44):
            m.tube((x, y, 0), (x, y, .62), .075, BEAM, cap=CUT)


def great_tree(m: Model, leaves: Leaves, width: float, height: float) -> None:
    """A vast trunk on spreading roots, under a crown that is bare in winter."""
    fork = up(height * .5)
    m.limb([up(0), Vector((.08, 0, height * .25)), fork], .7, .48, BARK)
    for angle in around(8, .3):
        m.limb([polar(.3, angle, .8), polar(.7, angle, .22), polar(1.25, angle + .2)], .28, .06,
               m.vary(BARK, .25))
    m.lathe([(.68, .8), (.65, 1.05)], TRIBE, 10)
    lobes = [(polar(width * .62, angle, height * m.between(.7, .8)), width * .4)
             for angle in around(7, .2)]
    lobes = [(Vector((centre.x, centre.y * .55, centre.z)), size) for centre, size in lobes]
    lobes += [(Vector((x * width, 0, height * .95)), width * .42) for x in (-.27, .27)]
    for centre, _ in lobes:
        if m.snowy:
            bough(m, fork, (centre - fork) * .75, .24, 3)
        else:
            m.tube(fork, centre, .24, BARK, tip=.1)
    if not m.snowy:
        crown(m, lobes, leaves, .24, 42)
