"""Pieces that buildings of every kind, and warriors, have in common."""
from itertools import pairwise
from math import pi, sin, tau
from typing import Sequence

from mathutils import Vector

from .mesh import Model, Point, around, polar, spread, up
from .palette import BEAM, CUT, GOLD, IRON, LINEN, LOG, TRIBE, TRIBE_DARK, Colour
from .view import SCREEN_UP

FRONT = -pi / 2


def ring_angles(radius: float, step: float, gap: float) -> list[float]:
    """Angles about `step` apart on a ring that has an opening `gap` wide at the front."""
    half_gap = gap / 2 / radius
    return spread(FRONT + half_gap, FRONT + tau - half_gap, int((radius * tau - gap) / step))


def rhombus(m: Model, centre: Point, width: float, height: float, colour: Colour) -> None:
    """An embroidered lozenge that faces the front."""
    m.face([Vector(centre) + Vector((x * width / 2, 0, z * height / 2))
            for x, z in ((-1, 0), (0, -1), (1, 0), (0, 1))], colour)


def cutout(m: Model, outline: Sequence[tuple[float, float]], y: float, colour: Colour,
           glow: float = 0) -> None:
    """A flat shape of (x, z) corners that faces the front."""
    m.face([(x, y, z) for x, z in outline], colour, glow)


def flag_pole(m: Model, x: float, y: float, height: float) -> None:
    m.tube((x, y, 0), (x, y, height), .055, BEAM, tip=.04)
    m.ball((x, y, height + .07), .085, GOLD)
    m.mark('flag', (x, y, height))


def pennant(m: Model, phase: float, wind: int = 1) -> None:
    """A swallow-tailed cloth with a top corner at the origin. `wind` is 1 to fly right, or -1."""
    length, height = 1.2, .62

    def cloth(along: float, down: float) -> Vector:
        wave = sin(along * 7 - phase + down * .9) * along ** .7
        notch = 1 - .26 * (1 - abs(2 * down - 1))
        drop = height * (.5 + (down - .5) * (1 - .3 * along)) + .07 * wave
        return (Vector((wind * along * length * notch, -wind * .22 * along + .06 * wave, 0))
                - Vector(SCREEN_UP).lerp(up(1), .5) * drop)

    for row, (top, bottom) in enumerate(pairwise((0, .1, .3, .5, .7, .9, 1))):
        for column, (near, far) in enumerate(pairwise(spread(0, 1, 15))):
            colour = LINEN if column == 1 else TRIBE_DARK if row in (0, 5) else TRIBE
            m.face([cloth(near, top), cloth(near, bottom), cloth(far, bottom), cloth(far, top)],
                   colour)


def shield(m: Model, centre: Point, facing: Point, radius: float) -> None:
    back, normal = Vector(centre), Vector(facing).normalized()
    m.tube(back, back + normal * .03, radius, LINEN, sides=14)
    m.tube(back - normal * .01, back + normal * .045, radius * .82, TRIBE, sides=14)
    m.blob(back + normal * .045, radius * .26, IRON, 0)


def banner(m: Model) -> None:
    """An embroidered cloth that hangs from a cross-bar."""
    m.tube(up(0), up(2.15), .045, LOG)
    m.ball(up(2.18), .07, GOLD)
    m.tube((-.36, -.05, 1.98), (.36, -.05, 1.98), .035, LOG)
    m.face([(x, -.09, z) for x, z in ((-.29, 1.97), (-.29, .8), (0, 1.02), (.29, .8), (.29, 1.97))],
           TRIBE)
    for z in (1.68, 1.32):
        rhombus(m, (0, -.1, z), .26, .34, LINEN)


def yard(m: Model, radius: float, colour: Colour) -> None:
    """A ragged patch of trodden ground."""
    m.face([polar(radius * m.between(.96, 1.02), angle, .01) for angle in around(40)], colour)


def wattle(m: Model, radius: float, angles: list[float]) -> None:
    """A woven fence with a post at each angle."""
    for angle in angles:
        m.tube(polar(radius, angle), polar(radius, angle, m.between(.52, .62)), .045, BEAM)
    for i, (start, end) in enumerate(pairwise(angles)):
        for row, z in enumerate(spread(.08, .42, 5)):
            weave = .04 * (-1) ** (i + row)
            m.tube(polar(radius + weave, start, z), polar(radius - weave, end, z), .04,
                   m.vary('#a98452', .3), sides=5)


def ladder(m: Model, foot: Vector, top: Vector) -> None:
    across = (top - foot).cross(up(1)).normalized() * .17
    for side in (-1, 1):
        m.tube(foot + across * side, top + across * side, .04, CUT)
    for t in spread(.12, .9, round(top.z * 3.5)):
        m.tube(foot.lerp(top, t) - across, foot.lerp(top, t) + across, .032, CUT)
