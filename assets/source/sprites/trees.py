"""Trees and bushes, in leaf and in winter."""
from dataclasses import dataclass
from itertools import pairwise
from math import tau

from mathutils import Vector

from .mesh import Model, around, polar, spread, up
from .palette import BARK, SNOW, Paint, mix, rising

# The centre and radius of a mass of leaves.
Lobe = tuple[Vector, float]


@dataclass(frozen=True)
class Leaves:
    """Foliage from its shaded foot to its sunlit top, and the blossom or berries on it."""

    dark: str
    light: str
    dots: str | None = None


def crown(m: Model, lobes: list[Lobe], leaves: Leaves, clump: float, clumps: int) -> None:
    """Big lobes carry the form; small clumps on them break up the outline."""
    bottom = min(centre.z - radius for centre, radius in lobes)
    top = max(centre.z + radius for centre, radius in lobes)

    def tone(offset: float) -> Paint:
        return lambda p: mix(leaves.dark, leaves.light,
                             (max(0, p.z - bottom) / (top - bottom)) ** 2 + offset)

    for centre, radius in lobes:
        m.blob(centre, radius * .93, tone(0), .06, 2)
        for _ in range(clumps):
            size = clump * m.between(.75, 1.25)
            m.blob(centre + m.direction(.3) * (radius - size / 2), (size, size, size * .7),
                   tone(m.between(-.02, .12)))
        if leaves.dots:
            for _ in range(clumps):
                m.blob(centre + m.direction(.6) * (radius + clump * .3), .02 + clump * .22,
                       m.vary(leaves.dots, .1))


def bough(m: Model, start: Vector, reach: Vector, radius: float, forks: int) -> None:
    """A bare branch that forks again and again, with snow lying along it."""
    end = start + reach
    m.tube(start, end, radius, BARK, tip=radius * .68, sides=5)
    lying = Vector((0, -.3, .8)) * radius
    m.tube(start.lerp(end, .2) + lying, end + lying * .8, radius * .55, SNOW, sides=4)
    if not forks:
        if m.between(0, 1) < .35:
            m.blob(end, (.075, .075, .045), SNOW)
        return
    for _ in range(3):
        heading = (reach.normalized() + m.direction(.4) * .85).normalized()
        bough(m, start.lerp(end, m.between(.65, 1)), heading * reach.length * .68, radius * .7,
              forks - 1)


def pine(m: Model, leaves: Leaves, snowy: bool = False) -> None:
    height, tiers = m.between(2.5, 3), m.dice.choice((5, 6))
    m.tube((0, 0, 0), (0, 0, 1), .09, '#5d3f2c', tip=.06)
    for tier in range(tiers):
        t = tier / tiers
        radius, z = .68 * (1 - t * .86), .42 + (height - .6) * t
        rim = [polar(radius * m.between(.9, 1.1) * (1 if i % 2 else .74), angle,
                     z + (-.06 if i % 2 else .07))
               for i, angle in enumerate(around(16, m.between(0, tau)))]
        tip = up(z + .85 - .25 * t)
        m.skin([rim, [tip] * len(rim)], lambda p: mix(
            leaves.dark, leaves.light, t * .6 + .45 * p.xy.length / radius - .08))
        if snowy:
            edge = [point.lerp(tip, m.between(.08, .3)) for point in rim]
            m.skin([edge, [p + up(.07) for p in edge], [tip + up(.07)] * len(rim)], SNOW)


def oak(m: Model, leaves: Leaves | None) -> None:
    m.tube((0, 0, 0), (.04, 0, 1.1), .19, BARK, tip=.1)
    lobes = [(polar(m.between(.45, .62), angle, m.between(1.15, 1.5)), m.between(.42, .54))
             for angle in around(5, m.between(0, tau))]
    lobes.append((Vector((m.between(-.1, .1), 0, 1.82)), .58))
    for centre, _ in lobes:
        if leaves:
            m.tube(up(.55), centre, .07, BARK)
        else:
            fork = up(centre.z * .55)
            bough(m, fork, (centre - fork) * .78, .09, 2)
    if leaves:
        crown(m, lobes, leaves, .18, 26)


def birch(m: Model, leaves: Leaves | None) -> None:
    axis = Vector((m.between(-.08, .08), 0, 1))
    for i, (low, high) in enumerate(pairwise(spread(0, 1.95, 22))):
        m.tube(axis * low, axis * high, .07 - low * .015,
               '#4a423c' if i in (0, 4, 8, 13) else '#f6f1e2')
    start = m.between(0, tau)
    if leaves:
        lobes = [(polar(.26 * (1 - i / 6), start + i * 2.4, i * .19 - .35) + axis * 1.6,
                  .36 - i * .018) for i in range(6)]
        crown(m, lobes, leaves, .115, 22)
        return
    for i, height in enumerate(spread(.85, 1.9, 10)):
        bough(m, axis * height, polar(.3 - i * .022, start + i * 2.4, .26), .034, 2)


def willow(m: Model, leaves: Leaves, bare: bool = False) -> None:
    """A leaning trunk under domes, from which the withies hang like curtains."""
    head = Vector((m.between(-.2, .2), 0, 1))
    m.limb([up(0), head * .5 - Vector((.08, 0, 0)), head], .2, .13, BARK)
    lobes = [(head + polar(m.between(.45, .6), angle, m.between(.3, .55)), .36)
             for angle in around(5, m.between(0, tau))] + [(head + up(.9), .44)]
    paint = rising(leaves.dark, leaves.light, .2, 2.1)
    for centre, radius in lobes:
        m.tube(head, centre + up(radius * .7), .07, BARK, tip=.035)
        if bare:
            m.blob(centre + up(radius * .85), (.2, .2, .08), SNOW)
        else:
            m.blob(centre, (radius * .9, radius * .9, radius * .8), paint, .06, 2)
        for angle in around(12 if bare else 26, m.between(0, tau)):
            reach, drop = radius * m.between(.9, 1.25), m.between(.45, 1)
            path = [centre + polar(reach * out, angle, z) for out, z in
                    ((.1, radius * .9), (.65, radius * .68), (1, .02), (1.1, -drop))]
            m.limb(path, .026 if bare else .075, .012 if bare else .025,
                   rising(m.vary(leaves.dark, .25), m.vary(leaves.light, .2), .2, 2.1))


def bush(m: Model, leaves: Leaves, snowy: bool = False) -> None:
    lobes = [(polar(.22, i * 2.2 + m.between(0, 1), m.between(.12, .24)), m.between(.2, .3))
             for i in range(3)]
    crown(m, lobes, leaves, .1, 14)
    if snowy:
        for centre, radius in lobes:
            m.blob(centre + up(radius * .6), (radius, radius, radius * .62), SNOW, .1, 2)
