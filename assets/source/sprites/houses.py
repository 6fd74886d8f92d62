"""Log building: huts, towers and palisades."""
from itertools import pairwise
from math import sin

import numpy as np
from mathutils import Vector

from .mesh import Model, Point, polar, spread, up
from .palette import (BEAM, CUT, DARK, GOLD, LOG, PLANK, SHINGLE, THATCH, TRIBE, TRIBE_DARK,
                      shade)
from .parts import ring_angles, shield

LOG_RADIUS, LOG_OVERHANG = .075, .13
ROOF_PITCH = .66


def log_walls(m: Model, width: float, depth: float, height: float) -> None:
    m.box(up(height / 2), (width, depth, height), DARK)
    for z in np.arange(LOG_RADIUS, height, LOG_RADIUS * 2):
        for side in (-1, 1):
            x, y = width / 2, depth / 2
            m.tube((-x - LOG_OVERHANG, side * y, z), (x + LOG_OVERHANG, side * y, z),
                   LOG_RADIUS, m.vary(LOG, .3), cap=CUT)
            m.tube((side * x, -y - LOG_OVERHANG, z + LOG_RADIUS),
                   (side * x, y + LOG_OVERHANG, z + LOG_RADIUS),
                   LOG_RADIUS, m.vary(LOG, .3), cap=CUT)


def _gable(m: Model, width: float, y: float) -> None:
    for edges in pairwise(spread(-width / 2, width / 2, 9)):
        tops = [(x, y, ROOF_PITCH * .85 * (width - 2 * abs(x))) for x in reversed(edges)]
        m.face([(x, y, 0) for x in edges] + tops, m.vary(PLANK, .25))


def _roof_slope(m: Model, width: float, depth: float, roof: str) -> None:
    """The slope towards +X, laid in ragged courses. Those at the ridge are the tribe's."""
    rise, span, reach = width * ROOF_PITCH, width / 2 + .2, depth / 2 + .14

    def slope(down: float, y: float, lift: float) -> Point:
        return span * down + lift * .7, y, rise - (rise + .08) * down + lift * .7

    m.face([slope(0, -reach, 0), slope(0, reach, 0), slope(1, reach, 0), slope(1, -reach, 0)], LOG)
    rows, strands, ragged = (7, 8, .02) if roof == SHINGLE else (4, 22, .06)
    for row in range(rows):
        for ends in pairwise(spread(-reach, reach, int(depth * strands))):
            top, foot = row / rows - .03, (row + 1) / rows + m.between(0, ragged)
            lift = m.between(.11, .125)
            colour = (m.vary(TRIBE, .08) if row / rows < .2
                      else shade(m.vary(roof, .17), 1.1 - .3 * row / rows))
            # The hearth thaws the lower courses, so that a roof keeps its colour in winter.
            with m.swept(row / rows > .46 + .1 * sin(ends[0] * 9)):
                m.solid([[slope(top, y, .05), slope(foot, y, lift), slope(foot, y, 0),
                          slope(top, y, 0)] for y in ends], colour)
    for y in (-reach - .03, reach + .03):
        m.tube(slope(1, y, .05), slope(-.28, y, .05), .05, m.vary(BEAM), sides=4)


def doorway(m: Model, y: float, width: float, height: float) -> None:
    m.box((0, y - .05, height / 2 + .04), (width + .14, .09, height + .08), CUT)
    m.box((0, y - .07, height / 2), (width, .1, height), DARK)


def hut(m: Model, depth: float = 1.3, height: float = .7, roof: str = THATCH,
        hearth: bool = False) -> None:
    """A log hut one unit wide, with its door in the front gable."""
    log_walls(m, 1, depth, height)
    doorway(m, -depth / 2, .29, .46)
    shield(m, (0, -depth / 2 - .1, height + .12), (0, -1, .1), .15)
    for turn in (0, 180):
        with m.at(z=height, turn=turn):
            _gable(m, 1, depth / 2)
            _roof_slope(m, 1, depth, roof)
    ridge = height + ROOF_PITCH + .05
    m.tube((0, -depth / 2 - .14, ridge), (0, depth / 2 + .14, ridge), .05, BEAM)
    if hearth:
        m.box((0, depth * .2, ridge + .03), (.2, .2, .16), PLANK)
        m.box((0, depth * .2, ridge + .04), (.13, .13, .16), DARK)
        m.mark('smoke', (0, depth * .2, ridge + .12))


def tower(m: Model, width: float, height: float) -> None:
    """A log tower with a gallery under a roof in the tribe's colour."""
    log_walls(m, width, width, height)
    edge = width / 2 + .14
    m.box(up(height + .04), (edge * 2, edge * 2, .08), PLANK)
    for turn in range(0, 360, 90):
        with m.at(z=height, turn=turn):
            m.tube((edge, edge, 0), (edge, edge, .8), .05, LOG)
            for x in spread(-edge + .07, edge - .07, 7):
                m.box((x, -edge, .15), (edge * .27, .05, .32), m.vary(PLANK, .25))
    with m.at(z=height + .8):
        for tier in range(3):
            corner, z = (edge + .1) * 1.414 * (1 - tier / 3.3), tier * .24
            m.lathe([(corner * .7, z - .07), (corner, z - .07), (corner, z)], TRIBE_DARK, 4)
            m.lathe([(corner, z), (0, z + .42) if tier == 2 else (corner / 2, z + .26)], TRIBE, 4)
        m.ball(up(.93), .075, GOLD)


def stake(m: Model, foot: Vector, height: float, radius: float = .095) -> None:
    top = foot + Vector((m.between(-.03, .03), m.between(-.03, .03), height * m.between(.88, 1.1)))
    m.tube(foot, top, radius, m.vary('#93653c', .3), sides=6)
    m.tube(top, top + up(.19), radius, m.vary(CUT), tip=.005, sides=6)


def palisade(m: Model, radius: float, height: float, gap: float) -> None:
    """A ring of stakes, hung with shields, that is lower at the front to show the yard."""
    angles = ring_angles(radius, .185, gap)
    for i, angle in enumerate(angles):
        stake(m, polar(radius, angle), height + .14 * sin(angle))
        if min(i, len(angles) - 1 - i) % 5 == 3 and sin(angle) < -.25:
            shield(m, polar(radius + .13, angle, height * .48), polar(1, angle, .25), .22)
