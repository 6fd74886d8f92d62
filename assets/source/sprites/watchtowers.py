"""The five watchtowers: tall open trestles of pale timber, with archers on top."""
from functools import partial
from itertools import pairwise
from math import pi

from mathutils import Vector

from .houses import stake
from .mesh import Model, around, polar, spread, up
from .palette import BEAM, CUT, GOLD, LINEN, LOG, PLANK, SNOW, THATCH, TRIBE, TRIBE_DARK
from .parts import ladder, rhombus, ring_angles, yard
from .people import archer

PALE, DARK_TURF, TRODDEN = '#d8b070', '#5f7e3c', '#6a5238'
TURN = 28
STOREY = 1.05
HEADROOM = 1.55


def trestle(m: Model, foot: float, top: float, height: float) -> None:
    """Four splayed legs, braced at every storey."""
    def leg(angle: float, share: float) -> Vector:
        return polar(foot + (top - foot) * share, angle, height * share)

    corners = around(4, pi / 4)
    for here, there in pairwise(corners + corners[:1]):
        m.tube(leg(here, 0), leg(here, 1), .15, m.vary(LOG), tip=.11)
        for low, high in pairwise(spread(.06, .97, round(height / STOREY) + 1)):
            m.tube(leg(here, low), leg(there, high), .055, m.vary(PALE))
            m.tube(leg(there, low), leg(here, high), .055, m.vary(PALE))
            m.tube(leg(here, high), leg(there, high), .07, m.vary(PLANK))
            m.blob(leg(here, high), .16, BEAM)


def gallery(m: Model, half: float) -> None:
    """A floor behind a breastwork that is hung with the tribe's cloth."""
    m.box(up(0), (half * 2 + .16, half * 2 + .16, .12), PLANK)
    for turn in range(0, 360, 90):
        with m.at(turn=turn):
            m.box((0, -half, .14), (half * 2, .07, .56), TRIBE)
            m.tube((-half - .12, -half, .44), (half + .12, -half, .44), .055, PALE, cap=CUT)
            for x in spread(-half * .6, half * .6, 3):
                rhombus(m, (x, -half - .045, .13), .24, .34, LINEN)


def _canopy(m: Model, half: float) -> None:
    """A steep cap, set high and back so that the archers show under it."""
    for angle in around(4, pi / 4):
        m.tube(polar(half * 1.35, angle), polar(half * .85, angle, HEADROOM), .05, PLANK)
    with m.at(z=HEADROOM):
        m.lathe([(half * 1.1, -.06), (half * 1.15, .04)], TRIBE_DARK, 4)
        m.lathe([(half * 1.15, .04), (half * .5, .36), (0, .95)], TRIBE, 4)
        m.ball(up(.97), .08, GOLD)


def butt(m: Model) -> None:
    """A straw target with arrows in it."""
    for x in (-.25, .25):
        m.tube((x * 1.4, -.1, 0), (x * .5, .15, .9), .04, BEAM)
    with m.at(0, -.05, .55, roll=65):
        for layer, (radius, colour) in enumerate(((.46, THATCH), (.35, TRIBE), (.23, LINEN),
                                                  (.11, TRIBE))):
            m.tube(up(0), up(.1 + layer * .01), radius, colour, sides=16)
        m.tube((.08, .05, .1), (.3, .12, .6), .018, BEAM)


def _tower(m: Model, level: int) -> None:
    radius, height, half = 1.45 + .3 * level, 1.9 + .36 * level, .62 + .07 * level
    foot = half * 1.75
    yard(m, radius, SNOW if m.snowy else DARK_TURF)
    with m.at(z=.005):
        yard(m, foot * 1.1, TRODDEN)
    if level >= 3:
        for angle in ring_angles(radius, .3 if level == 3 else .2, radius * 1.1):
            stake(m, polar(radius, angle), .1 + .08 * level, .08)
    with m.at(y=.1, turn=TURN):
        trestle(m, foot, half * 1.1, height)
        ladder(m, Vector((0, -foot - .3, 0)), Vector((0, -half, height - .1)))
        if level == 5:
            with m.at(z=height * .42):
                gallery(m, half * 1.25)
        with m.at(z=height):
            gallery(m, half)
            if level >= 2:
                _canopy(m, half)
    posts = ((0, -.1, -50),) if level < 3 else ((.42, -.25, -35), (-.45, -.1, -150))
    m.place(archer, *((x, y, turn, 1) for x, y, turn in posts), z=height + .05)
    m.place(butt, (-radius * .66, -radius * .36, 15, .9 + .06 * level))
    if level >= 4:
        m.place(butt, (radius * .7, -radius * .2, -15, 1.1))
    pole = Vector((half * .47, half * 1.5, height))
    m.tube(pole, pole + up(1.5 if level == 1 else 2), .045, BEAM)
    m.mark('flag', pole + up(1.5 if level == 1 else 2))


LEVELS = tuple(partial(_tower, level=level) for level in range(1, 6))
