"""Villages that are known by what they stand on or beside. Each keeps a thatched hut."""
from functools import partial
from math import sin

from mathutils import Vector

from ..houses import hut, palisade, stake, tower
from ..mesh import Model, around, polar, spread, up
from ..palette import (BARK, BEAM, CUT, DARK, EARTH, GOLD, IRON, LINEN, LOG, PLANK, SNOW, STONE,
                       TRIBE, TURF)
from ..parts import banner, flag_pole, rhombus, ring_angles, shield, wattle, yard
from ..rocks import cave_mouth, crag, plateau, scree, stairs
from ..scenery import reeds, stump
from ..shrines import hearth, menhir
from ..trees import Leaves, willow
from ..villages import barn, home, woodpile
from .props import YARD, barrel, great_tree, pavilion, tent

BLOSSOMS = ('#fff6dc', '#e8483c', '#ffd84a', '#6c8cf0')


def old_oak(m: Model) -> None:
    yard(m, YARD, EARTH)
    wattle(m, YARD, ring_angles(YARD, .45, 2))
    with m.at(0, 1):
        great_tree(m, Leaves('#2c5a2c', '#a0c048'), 2.7, 3.9)
    m.place(home, (-1.85, -.9, 35, 1.1))
    m.place(barn, (1.8, -1.1, -30, 1))
    flag_pole(m, 2.9, .2, 2.9)


def clearing(m: Model) -> None:
    """A new house among the stumps of the trees that it was made from."""
    yard(m, YARD, EARTH)
    m.place(partial(home, depth=1.6), (-.5, 1, 42, 1.6))
    m.place(woodpile, (2, .6, 30, 2))
    m.place(stump, (-2.4, -.8, 0, 1.9), (-1.4, -2.2, 0, 1.7), (2.3, -1.4, 0, 1.6),
            (.2, -1.2, 0, 2.2), (-2.5, 1.3, 0, 1.5))
    m.tube((.2, -1.2, .7), (.95, -1.3, 1.4), .06, CUT)
    m.box((.25, -1.2, .72), (.3, .08, .42), IRON)
    m.tube((-.3, -2.7, .2), (1.8, -2.1, .2), .26, BARK, tip=.2, cap=CUT, sides=9)
    flag_pole(m, 1.5, 2.1, 3.5)


def bonfire(m: Model) -> None:
    """A winter camp round a great stack of logs. The game sets it alight at its `blaze`."""
    yard(m, YARD, EARTH)
    m.place(home, (-1.9, 1.2, 35, 1.1))
    m.place(tent, (2.05, .9, -40, 1.1))
    m.place(woodpile, (-2.3, -1.2, 50, 1.4))
    with m.at(.2, -.9), m.swept():
        m.tube(up(0), up(.06), 1.45, DARK, sides=14)
        for angle in around(15):
            m.blob(polar(1.5, angle, .12), (.26, .26, .2), m.vary(STONE, .3))
        for angle in around(12):
            m.tube(polar(1.1, angle), polar(.15, angle + 1, 1.7), .14, m.vary(BARK, .4), cap=DARK)
        m.mark('blaze', (-.45, 0, .45))
        m.mark('blaze', (.45, 0, .45))
        m.mark('blaze', up(1.2))
        m.mark('smoke', up(3.4))
    flag_pole(m, 1, 2.5, 3.6)


def camp(m: Model) -> None:
    yard(m, YARD, EARTH)
    for angle in spread(-.1, 3.25, 26):
        stake(m, polar(YARD - .1, angle), .6)
    m.place(barn, (-1.55, 1.3, 35, 1.15))
    m.place(pavilion, (.9, 1.4, 0, 1.3))
    m.place(tent, (-1.85, -1.05, 40, 1.1), (1.9, -1, -40, 1.1))
    m.place(hearth, (0, -1.3, 0, 1.4))
    m.mark('smoke', (0, -1.3, .9))
    flag_pole(m, -.3, 2.6, 3.5)


def gate(m: Model) -> None:
    """Two towers and a barred door, in a fence that reaches from side to side."""
    yard(m, YARD, EARTH)
    m.place(home, (-2.25, 1, 35, 1))
    m.place(barn, (2.25, 1, -35, 1))
    with m.at(y=-1.3):
        for side in (-1, 1):
            m.place(partial(tower, width=.7, height=2.7), (side * 1.3, 0, 0, 1.05))
            for x in spread(1.9, 3.1, 7):
                stake(m, Vector((side * x, (x - 1.9) ** 2 * .7, 0)), 1.35, .11)
            shield(m, (side * 1.3, -.5, 1.1), (0, -1, .1), .3)
        for x in spread(-.75, .75, 7):
            m.box((x, -.1, 1.1), (.23, .1, 2.2), m.vary(BEAM, .3))
        for z in (.5, 1.5):
            m.box((0, -.18, z), (1.7, .08, .16), IRON)
        m.box((0, -.15, 2.4), (1.9, .2, .5), TRIBE)
        for x in (-.5, 0, .5):
            rhombus(m, (x, -.26, 2.4), .3, .4, LINEN)
    flag_pole(m, 0, 1.4, 3.9)


def hall(m: Model) -> None:
    """A chief's long house, with a porch and gilded horns on its gables."""
    yard(m, YARD, EARTH)
    palisade(m, YARD - .05, .5, 2.6)
    with m.at(0, .7, turn=90, scale=1.85):
        hut(m, depth=2.5, height=.8, hearth=True)
        for side in (-1, 1):
            m.limb([(0, side * y, z) for y, z in ((1.3, 1.5), (1.55, 1.7), (1.55, 1.95),
                                                  (1.38, 2.05))], .09, .03, GOLD)
    m.place(hut, (0, -.6, 0, 1.45))
    for side in (-1, 1):
        m.place(banner, (side * 1.45, -2, 0, .95))
        shield(m, (side * 1.7, -.4, .6), (0, -1, .1), .3)
    flag_pole(m, .9, 2.3, 4.1)


def crag_village(m: Model) -> None:
    plateau(m, YARD, 1.5)
    stairs(m, YARD + .1, 2.3, 1.5)
    with m.at(z=1.5):
        yard(m, 2.2, EARTH)
        palisade(m, 2.25, .45, 1.1)
        m.place(home, (-.5, .6, 42, 1.3))
        m.place(barn, (1.1, -.5, -28, .85))
        flag_pole(m, 1.2, 1.1, 2.8)


def robbers_cave(m: Model) -> None:
    yard(m, YARD, EARTH)
    for x, y, radius, height in ((0, 1.7, 1.5, 3.7), (-1.5, 1.3, 1.2, 2.9), (1.5, 1.4, 1.2, 3.1),
                                 (-2.5, .5, .7, 1.6), (2.5, .6, .7, 1.9)):
        m.place(partial(crag, radius=radius, height=height), (x, y, 0, 1))
    with m.at(.3, -.1):
        cave_mouth(m, 2, 1.9)
    m.place(barn, (-1.8, -1.2, 35, 1.1))
    m.place(hearth, (.4, -1.6, 0, 1.2))
    m.place(partial(barrel, filling=GOLD), (1.7, -1.5, 0, 1.3), (2.3, -.9, 0, 1.3))
    m.place(banner, (2, -.3, 0, 1.05))
    flag_pole(m, -1.4, .2, 4.2)


def mound(m: Model) -> None:
    """A green barrow with a kerb and a standing stone."""
    yard(m, YARD, EARTH)
    with m.at(0, .8):
        m.lathe([(2.35, 0), (2, .8), (1.4, 1.8), (.75, 2.5), (0, 2.65)],
                SNOW if m.snowy else TURF, 22, .14)
        scree(m, 2.45, 34, STONE)
        stairs(m, 2.6, .75, 2.5, .55)
        m.place(partial(menhir, height=1.1, painted=True), (0, 0, 0, 1), z=2.6)
    m.place(home, (-1.85, -1.5, 35, 1))
    m.place(barn, (1.8, -1.55, -30, .95))
    flag_pole(m, 2.3, 1, 3.4)


def _wreath(m: Model, radius: float) -> None:
    for i, angle in enumerate(around(round(radius * 26))):
        m.blob(polar(radius, angle), .19, m.vary('#4c8c38', .3))
        if i % 2:
            m.blob(polar(radius + .1, angle, .12), .13, BLOSSOMS[i // 2 % len(BLOSSOMS)])


def garlands(m: Model) -> None:
    """A midsummer pole, hung with wreaths and ribbons, and its bonfire."""
    yard(m, YARD, EARTH)
    _wreath(m, YARD - .15)
    m.place(home, (-1.6, 1, 38, 1.25))
    m.place(barn, (-1.6, -1.3, 25, .85))
    with m.at(1.1, .3):
        m.tube(up(0), up(4.6), .1, LINEN)
        for radius, z in ((1.1, 3), (.6, 4.1)):
            with m.at(z=z):
                _wreath(m, radius)
        for i, angle in enumerate(around(10)):
            m.limb([up(3.9), polar(1.1, angle, 3), polar(1.15 + .1 * sin(i), angle, 1.5)], .03,
                   .09, LINEN if i % 2 else TRIBE)
    m.place(hearth, (.4, -1.9, 0, 1.5))
    flag_pole(m, -.8, 2.4, 3.4)


def willows(m: Model) -> None:
    """A hut on piles, in wet ground."""
    yard(m, YARD, EARTH)
    leaves = Leaves('#8c6c44', '#cfc4b0') if m.snowy else Leaves('#4c8848', '#cce080')
    m.place(partial(willow, leaves=leaves, bare=m.snowy), (-1.55, 1.2, 0, 1.85), (1.7, 1.3, 0, 1.6))
    with m.at(.1, -1, turn=35, scale=1.25):
        for x in (-.6, .6):
            for y in (-.9, 0, .7):
                m.tube((x, y, 0), (x, y, .35), .07, LOG)
        m.box((0, -.12, .35), (1.4, 1.8, .07), PLANK)
        m.place(home, (0, 0, 0, 1), z=.38)
    m.place(partial(reeds, leaves=Leaves('#6a8f45', '#c9c470', BEAM)), (-2.3, -1.2, 0, 1.7),
            (-1.5, -2.2, 0, 1.4), (2.3, -1.2, 0, 1.7))
    flag_pole(m, .2, 1.2, 4.3)
