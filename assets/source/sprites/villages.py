"""The five villages, from a farmstead to a ringfort."""
from functools import partial
from itertools import pairwise

from .houses import doorway, hut, palisade, stake, tower
from .mesh import Model, polar, spread, up
from .palette import BEAM, CUT, EARTH, LOG, OLD_THATCH, PLANK, SHINGLE, STONE, TRIBE
from .parts import FRONT, flag_pole, ring_angles, wattle, yard
from .scenery import haystack

home = partial(hut, hearth=True)
barn = partial(hut, roof=OLD_THATCH)
great_hall = partial(hut, depth=1.75, height=.8, roof=SHINGLE, hearth=True)


def woodpile(m: Model) -> None:
    for row in range(3):
        for i in range(4 - row):
            x, z = (i + row / 2 - 1.5) * .15, .07 + row * .125
            m.tube((x, -.25, z), (x, .25, z), .075, m.vary(LOG), cap=CUT)


def well(m: Model) -> None:
    m.lathe([(.3, 0), (.3, .26), (.2, .27), (.2, .1)], STONE, 9, .25)
    m.tube(up(0), up(.17), .21, '#3f86a0')
    for x in (-.27, .27):
        m.tube((x, 0, 0), (x, 0, .66), .04, BEAM)
    m.tube((-.36, 0, .58), (.36, 0, .58), .05, PLANK, cap=CUT)


def gatehouse(m: Model) -> None:
    tower(m, .92, 1.1)
    doorway(m, -.5, .54, .72)


def _rampart(m: Model, radius: float, height: float) -> None:
    """An earth bank under a palisade of that radius, with a foot of stones."""
    angles = ring_angles(radius, .24, 1.1)
    profile = [(radius + .5, 0), (radius + .3, height * .55), (radius + .1, height),
               (radius - .35, height), (radius - .5, 0)]
    for (low, high), colour in zip(pairwise(profile), ('#6f8f43', '#8aa64c', EARTH, '#8a6c48')):
        for start, end in pairwise(angles):
            m.face([polar(low[0], start, low[1]), polar(low[0], end, low[1]),
                    polar(high[0], end, high[1]), polar(high[0], start, high[1])],
                   m.vary(colour, .09))
    for angle in (angles[0], angles[-1]):
        m.face([polar(r, angle, z) for r, z in profile], '#8a6c48')
    for angle in angles:
        m.blob(polar(radius + .46, angle, .06), m.between(.12, .18), m.vary(STONE, .25))


def farmstead(m: Model) -> None:
    yard(m, 1.9, EARTH)
    wattle(m, 2.05, spread(-.15, 3.3, 17))
    m.place(home, (.55, .3, 40, 1.35))
    m.place(barn, (-1.2, -.15, 20, .72))
    m.place(woodpile, (-.2, -1.3, 25, 1.15))
    flag_pole(m, -.85, 1.4, 3.2)


def hamlet(m: Model) -> None:
    yard(m, 2.4, EARTH)
    wattle(m, 2.45, ring_angles(2.45, .42, 1.5))
    m.place(home, (.15, .95, 42, 1.35))
    m.place(barn, (-1.35, -.3, 28, .92))
    m.place(hut, (1.4, -.55, -28, .85))
    m.place(well, (-.05, -1.3, 15, 1.1))
    m.place(haystack, (-1.35, 1.3, 0, 1.2))
    flag_pole(m, 1.3, 1.5, 3.1)


def stockade(m: Model) -> None:
    yard(m, 2.8, EARTH)
    palisade(m, 2.75, .78, 1.2)
    for side in (-1, 1):
        stake(m, polar(2.75, FRONT + side * .21), 1.3, .13)
    m.tube((-.85, -2.8, 1.15), (.85, -2.8, 1.15), .08, PLANK, cap=CUT)
    m.box((0, -2.86, .98), (.95, .03, .32), TRIBE)
    m.place(partial(home, depth=1.65), (0, 1.05, 50, 1.42))
    m.place(barn, (-1.5, -.5, 32, .95))
    m.place(home, (1.5, -.55, -24, .92))
    m.place(well, (0, -1, 15, 1))
    flag_pole(m, 1.5, 1.5, 3.5)


def stronghold(m: Model) -> None:
    yard(m, 3.1, EARTH)
    palisade(m, 3.08, .98, 1.2)
    m.place(gatehouse, (0, -2.7, 0, 1))
    m.place(partial(tower, width=.7, height=2), (-2.2, 1.6, 30, 1.05))
    m.place(great_hall, (.25, 1.2, 50, 1.5))
    m.place(home, (-1.7, -.55, 35, 1))
    m.place(barn, (1.75, -.65, -24, .98))
    flag_pole(m, 1.8, 1.75, 3.9)


def ringfort(m: Model) -> None:
    yard(m, 2.9, EARTH)
    _rampart(m, 3.18, .6)
    with m.at(z=.55):
        palisade(m, 3.18, .78, 1.25)
    m.place(gatehouse, (0, -2.95, 0, 1.1))
    for side in (-1, 1):
        m.place(partial(tower, width=.66, height=2.25), (side * 2.05, 2.15, 30, 1.05))
        m.place(partial(tower, width=.62, height=1.55), (side * 2.95, -.75, 20, 1))
    m.place(partial(great_hall, height=1.1), (0, 1.05, 50, 1.55))
    m.place(home, (-1.45, -.95, 35, .92))
    m.place(home, (1.45, -.95, -24, .9))
    flag_pole(m, 0, 2.2, 4.3)


LEVELS = (farmstead, hamlet, stockade, stronghold, ringfort)
