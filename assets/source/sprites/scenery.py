"""Small things of the meadow and the waterside."""
from math import cos, pi, sin, tau

from mathutils import Vector

from .mesh import Model, around, polar, spread, up
from .palette import BARK, CUT, LINEN, LOG, PLANK, SNOW, THATCH, mix, rising
from .trees import Leaves


def rock(m: Model, snowy: bool = False) -> None:
    for i, size in enumerate((m.between(.42, .55), .28, .17, .11)):
        centre = polar(.52 if i else 0, m.between(pi, tau), size * .3)
        height = size * m.between(.8, 1.1)
        m.blob(centre, (size, size * .85, height), rising('#6b7569', '#b0aea4', 0, .42), .2)
        if snowy:
            m.blob(centre + up(height * .58), (size * .8, size * .7, height * .5), SNOW, .08, 2)


def mushrooms(m: Model, cap: str, spotted: bool) -> None:
    for scale, angle in zip((1.1, .75, .6), around(3, m.between(0, tau))):
        with m.upon(polar(.17, angle), scale=scale):
            m.tube(up(0), up(.2), .045, LINEN)
            m.lathe([(.16, .17), (.12, .26), (0, .3)], cap, 8)
            for spot in around(4) if spotted else ():
                m.blob(polar(.09, spot, .27), .024, '#ffffff')


def reeds(m: Model, leaves: Leaves) -> None:
    for i in range(24):
        foot = polar(m.between(0, .28), m.between(0, tau))
        tip = foot * 1.7 + Vector((m.between(0, .1), 0, m.between(.35, .75)))
        m.tube(foot, tip, .036, mix(leaves.dark, leaves.light, m.between(0, 1)), tip=.01, sides=3)
        if leaves.dots and i % 5 == 0:
            m.tube(tip, tip + up(.13), .032, leaves.dots)


def lilies(m: Model, petals: str) -> None:
    for i in range(7):
        with m.upon(polar(.21 * i ** .55, i * 2.4, .01 + i * .002), turn=m.between(0, 360)):
            size = m.between(.11, .17)
            m.face([up(0)] + [polar(size, angle) for angle in spread(.35, tau - .35, 11)],
                   mix('#4c8442', '#8db457', m.between(0, 1)))
            if i in (1, 5):
                for angle in around(7):
                    m.tube(up(.02), polar(.11, angle, .08), .04, petals, tip=.008, sides=4)
                m.blob(up(.07), .032, '#f5c93c')


def haystack(m: Model, snowy: bool = False) -> None:
    with m.at(scale=m.between(.88, 1.08)):
        for profile in ([(.4, 0), (.36, .2), (.3, .36)], [(.37, .28), (.3, .46), (.2, .6)],
                        [(.26, .53), (.15, .72), (0, .86)]):
            m.lathe(profile, THATCH, 22, .2)
        m.tube(up(0), up(1.05), .025, LOG)
        if snowy:
            m.skin([[polar(radius, angle, z + m.between(-.05, .05)) for angle in around(12)]
                    for radius, z in ((.37, .42), (.29, .6), (.16, .8), (0, .9))], SNOW)


def stump(m: Model, snowy: bool = False) -> None:
    height = m.between(.2, .32)
    m.tube(up(0), up(height), .22, BARK, tip=.18, cap=CUT, sides=9)
    m.tube(up(height), up(height + .005), .09, PLANK, sides=9)
    for angle in around(5, m.between(0, tau)):
        m.tube(up(.12), polar(m.between(.3, .4), angle), .1, m.vary(BARK), tip=.03)
    if snowy:
        m.ball(up(height + .02), (.2, .2, .09), SNOW)


def boat(m: Model, turn: float) -> None:
    """A dugout with its paddle."""
    def hull(length: float, width: float, z: float) -> list[Vector]:
        return [Vector((length * cos(a), width * sin(a), z + .07 * cos(a) ** 4))
                for a in around(16)]

    with m.at(turn=turn):
        m.skin([hull(.68, .16, -.07), hull(.85, .23, .16), hull(.76, .18, .16)], PLANK, .1)
        m.skin([hull(.76, .18, .16), hull(.6, .12, .02), hull(0, 0, .02)], BARK)
        for x in (-.3, .25):
            m.box((x, 0, .16), (.1, .38, .03), CUT)
        m.tube((-.2, .1, .2), (.35, -.28, .18), .02, CUT)
        m.tube((.35, -.28, .18), (.58, -.44, .1), .055, CUT, sides=4)
