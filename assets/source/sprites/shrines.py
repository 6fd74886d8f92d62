"""The five shrines: an idol among standing stones and hearths."""
from functools import partial
from itertools import pairwise
from math import pi, sin

from .idol import Regalia, idol
from .mesh import Model, around, polar, spread, up
from .palette import BEAM, DARK, LINEN, MOSS, STONE, TRIBE, rising
from .parts import banner, flag_pole, rhombus, ring_angles, yard

PALE_STONE, PAVING = '#aeb0ac', '#777f80'
STEP_HEIGHT = .17


def menhir(m: Model, height: float, painted: bool = False) -> None:
    girth = .2 + height * .09
    rings = [[polar(girth * width * m.between(.88, 1.12), angle, height * z * m.between(.95, 1.05))
              for angle in around(6)]
             for width, z in ((.9, 0), (1, .35), (.72, .92), (.05, 1.04))]
    m.skin(rings[:2], rising(MOSS, STONE, 0, .25))
    m.skin(rings[1:], PALE_STONE, .12)
    if painted:
        with m.at(0, -girth * .98, height * .55, roll=-7):
            rhombus(m, up(0), girth * 1.15, height * .6, TRIBE)


def stone_ring(m: Model, radius: float, height: float, gap: float) -> None:
    """Stones that grow taller towards the back, where they hide nothing."""
    angles = ring_angles(radius, .92, gap)
    for i, angle in enumerate(angles):
        with m.upon(polar(radius, angle)):
            menhir(m, height * m.between(.9, 1.1) * (1 + .35 * sin(angle)),
                   painted=min(i, len(angles) - 1 - i) % 2 == 1)


def paving(m: Model, radius: float) -> None:
    yard(m, radius, '#4e5c40')
    for inner, outer in pairwise(spread(.5, radius - .05, round(radius * 1.8))):
        start = m.between(0, 1)
        for a, b in pairwise(spread(start, start + 2 * pi, int(outer * 8))):
            joint = .025 / outer
            m.face([polar(r, angle, .02) for r, angle in
                    ((inner + .04, a + joint), (outer, a + joint), (outer, b - joint),
                     (inner + .04, b - joint))], m.vary(PAVING, .2))


def hearth(m: Model, pillar: float = 0) -> None:
    if pillar:
        m.lathe([(.33, 0), (.22, .12), (.22, pillar - .15), (.38, pillar)], PALE_STONE, 8, .1)
    with m.at(z=pillar):
        m.tube(up(0), up(.05), .32, DARK)
        m.face([polar(.24, angle, .06) for angle in around(8)], '#f0601a', glow=2.5)
        for angle in around(9):
            m.blob(polar(.36, angle, .06), .115, m.vary('#85817a'))
        for angle in around(4, .5):
            m.tube(polar(.3, angle, .07), up(.16), .045, BEAM)
        m.mark('fire', up(.1))


def _enthroned(m: Model, steps: int, scale: float, regalia: Regalia, vacant: bool) -> None:
    """A stepped dais with a runner, under the old idol or left vacant for a patron's."""
    with m.at(0, .45), m.swept():
        for step in range(steps):
            radius, top = .75 * scale + .27 * (steps - 1 - step), STEP_HEIGHT * (step + 1)
            m.lathe([(radius + .03, 0), (radius, top), (0, top + .01)], PALE_STONE, 14, .14)
            m.box((0, -radius / 2, top / 2 + .015), (.5 * scale, radius + .04, top + .02), TRIBE)
        with m.at(z=STEP_HEIGHT * steps, turn=-8, scale=scale):
            if vacant:
                m.mark('idol', up(0))
            else:
                idol(m, regalia)


def trilithon(m: Model) -> None:
    m.place(partial(menhir, height=2), (-.5, 0, 0, .78), (.5, 0, 0, .78))
    m.solid([[(x, .24 * y * m.between(.8, 1.1), 1.62 + .17 * z * m.between(.8, 1.2))
              for y, z in ((-1, -1), (1, -1), (.8, 1), (-.8, 1))] for x in (-.8, -.2, .3, .8)],
            m.vary(STONE))
    m.face([(x, -.27, z) for x, z in ((-.22, 1.75), (-.22, .8), (0, .6), (.22, .8), (.22, 1.75))],
           TRIBE)
    rhombus(m, (0, -.28, 1.2), .22, .36, LINEN)


def wayside_idol(m: Model, vacant: bool = False) -> None:
    paving(m, 1.8)
    stone_ring(m, 1.88, .62, 2.6)
    _enthroned(m, 1, .98, Regalia(), vacant)
    m.place(hearth, (.85, -1, 0, 1))
    flag_pole(m, 1.25, 1, 2.9)


def stone_circle(m: Model, vacant: bool = False) -> None:
    paving(m, 2.2)
    stone_ring(m, 2.25, .85, 2.6)
    _enthroned(m, 2, 1.1, Regalia(cloak=True), vacant)
    m.place(hearth, (-1, -1.15, 0, 1), (1, -1.15, 0, 1))
    flag_pole(m, 1.5, 1.2, 3.2)


def sanctuary(m: Model, vacant: bool = False) -> None:
    paving(m, 2.6)
    stone_ring(m, 2.62, 1.02, 2.9)
    _enthroned(m, 2, 1.26, Regalia(raised_arms=True, cloak=True), vacant)
    m.place(partial(hearth, pillar=.45), (-1.15, -1.4, 0, 1.05), (1.15, -1.4, 0, 1.05))
    m.place(banner, (-2, .45, 0, 1), (2, .45, 0, 1))
    flag_pole(m, 1.4, 1.9, 3.9)


def great_sanctuary(m: Model, vacant: bool = False) -> None:
    paving(m, 2.95)
    stone_ring(m, 2.98, 1.15, 3.4)
    _enthroned(m, 3, 1.34, Regalia(raised_arms=True, cloak=True, antlers=True), vacant)
    for side in (-1, 1):
        m.place(idol, (side * 2, -.35, side * -14, .6))
        m.place(partial(hearth, pillar=.55), (side * 1.15, -1.9, 0, 1.1))
        m.place(banner, (side * 2.3, 1.3, 0, 1.25))
    flag_pole(m, 2.05, 1.9, 4.3)


def high_temple(m: Model, vacant: bool = False) -> None:
    paving(m, 3.55)
    _enthroned(m, 3, 1.46, Regalia(raised_arms=True, cloak=True, antlers=True, gilded=True),
               vacant)
    for side in (-1, 1):
        m.place(trilithon, (side * 2.55, 1.3, side * -32, 1.25))
        m.place(partial(menhir, height=1.7), (side * 1.1, 3, 0, 1))
        m.place(partial(menhir, height=1.2), (side * 3.3, -.15, 0, 1))
        m.place(partial(idol, regalia=Regalia(cloak=True, gilded=True)),
                (side * 2.25, -.3, side * -14, .68))
        m.place(partial(hearth, pillar=.65), (side * 1.1, -2.35, 0, 1.1),
                (side * 2.55, -1.85, 0, 1.1))
        m.place(partial(menhir, height=.7, painted=True), (side * 3.2, -1.2, 0, 1),
                (side * 1.9, -2.8, 0, 1))
    flag_pole(m, 2.25, 2.2, 4.2)


LEVELS = (wayside_idol, stone_circle, sanctuary, great_sanctuary, high_temple)
