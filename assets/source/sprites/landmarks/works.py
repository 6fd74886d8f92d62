"""Apiaries, forges and watchtowers with a look of their own. Each keeps its kind's sign."""
from functools import partial
from itertools import pairwise

from mathutils import Vector

from ..apiaries import garden
from ..dragon import SULPHUR, sulphur
from ..forges import anvil, furnace, sooty_ground
from ..hives import honeycomb, log_hive, stool
from ..houses import stake
from ..mesh import Model, around, polar, spread, up
from ..palette import (BARK, BEAM, CUT, DARK, EARTH, IRON, LINEN, PLANK, STONE, THATCH,
                       TRIBE, shade)
from ..parts import banner, flag_pole, ladder, ring_angles, shield, yard
from ..people import HAIR, SKIN, archer
from ..rocks import GLOOM, crag, plateau
from ..trees import Leaves
from ..watchtowers import butt, gallery, trestle
from .props import YARD, barrel, great_tree, tent

ORE = '#a8583c'


def great_lime(m: Model) -> None:
    garden(m, YARD)
    with m.at(0, 1):
        great_tree(m, Leaves('#4c8030', '#c4d858', '#fff0a0'), 2.5, 4.2)
    m.place(partial(honeycomb, height=1.25, cells=3), (0, .05, 0, 1.25))
    m.place(stool, (-2.1, -.6, 0, 1.25), (-.85, -1.8, 0, 1.25), (.85, -1.8, 0, 1.25),
            (2.1, -.6, 0, 1.25))
    m.place(log_hive, (-1.4, .5, 0, 1.2), (1.4, .5, 0, 1.2))
    flag_pole(m, 2.95, .3, 2.9)


def _captive(m: Model) -> None:
    """In a shift, with raised and fettered hands."""
    m.lathe([(.24, 0), (.17, .62), (0, .7)], m.vary(LINEN), 8)
    m.ball(up(.82), .17, SKIN)
    m.ball((0, .05, .89), (.18, .17, .14), HAIR)
    for side in (-1, 1):
        m.limb([(side * .15, 0, .58), (side * .33, -.05, .75), (side * .26, -.05, 1.08)], .06, .05,
               SKIN)
    m.tube((-.32, -.05, 1.03), (.32, -.05, 1.03), .04, DARK)


def _bars(m: Model, angles: list[float]) -> None:
    for angle in angles:
        m.tube(polar(2.65, angle), polar(2.65, angle, 1.5), .07, '#2c2c34')
        m.tube(polar(2.65, angle, 1.5), polar(2.65, angle, 1.8), .1, IRON, tip=.005)
    for z in (.25, 1.3):
        for start, end in pairwise(angles):
            m.tube(polar(2.68, start, z), polar(2.68, end, z), .08, TRIBE)


def prison_pen(m: Model, opened: bool = False) -> None:
    """Captives behind bars, beside the hives that they are made to tend."""
    yard(m, 3.75, EARTH)
    with m.at(-.55, .2):
        with m.at(z=.01):
            yard(m, 2.6, '#5c4838')
        for angle in spread(-.2, 3.34, 36):
            stake(m, polar(2.65, angle), 1.9, .13)
        bars = spread(3.45, 5.98, 13)
        if opened:
            _bars(m, bars[:4])
            _bars(m, bars[-4:])
            m.place(banner, (0, .3, 0, 1.3))
        else:
            _bars(m, bars)
            m.box((0, -2.78, .8), (.5, .15, .5), '#d8a838')
            m.box((0, -2.86, .8), (.1, .03, .24), DARK)
            with m.swept():
                m.place(_captive, (-1.2, 0, 10, 1.6), (0, .7, 0, 1.65), (1.2, .1, -10, 1.6),
                        (0, -.9, 0, 1.4))
    m.place(partial(honeycomb, height=1.6, cells=3), (2.9, .5, 0, 1.15))
    m.place(stool, (2.85, -.7, 0, 1.1), (2.1, -2.1, 0, 1.1))
    flag_pole(m, 1.2, 2.6, 3.8)


def mine(m: Model) -> None:
    sooty_ground(m, YARD)
    for x, y, radius, height in ((1, 1.8, 1.3, 3.2), (-.5, 2.1, 1, 2.6), (2.3, 1, .8, 2)):
        m.place(partial(crag, radius=radius, height=height, stone=ORE, cap=ORE), (x, y, 0, 1))
    with m.at(1, .35):
        m.box((0, .35, .8), (1.3, .8, 1.6), GLOOM)
        for side in (-1, 1):
            m.tube((side * .75, -.1, 0), (side * .68, -.1, 1.7), .13, CUT)
        m.box((0, .25, 1.72), (1.9, .95, .26), TRIBE)
    m.place(furnace, (-1.85, .3, 12, 1.55))
    m.place(anvil, (-.1, -1.7, -8, 1.4))
    m.place(partial(barrel, filling=ORE), (1.8, -1.5, 0, 1.4), (2.4, -.7, 0, 1.3))
    flag_pole(m, -1, 1.6, 4)


def sulphur_pit(m: Model) -> None:
    sooty_ground(m, YARD)
    with m.at(.9, .7), m.swept():
        m.lathe([(2.1, 0), (1.6, .65), (1.35, .6), (1.1, .25)], '#8c7428', 14, .3)
        m.face([polar(1.2, angle, .3) for angle in around(14)], '#b0c020', glow=.1)
        for angle in around(16):
            m.tube(polar(1.55, angle, .4), polar(1.7, angle + .1, m.between(.9, 1.4)), .2,
                   m.vary(shade(SULPHUR, .7), .3), tip=.02, sides=4)
        for x in (-.4, .5):
            m.mark('smoke', (x, 0, .5))
    m.place(furnace, (-2, .6, 12, 1.5))
    m.place(anvil, (-.7, -1.9, -8, 1.25))
    m.place(sulphur, (1.6, -1.9, 0, 1))
    m.place(banner, (2.5, 1.6, 0, 1.2))
    flag_pole(m, -.6, 2.6, 3.5)


def _platform(m: Model, height: float) -> None:
    with m.at(turn=28):
        trestle(m, 1.6, 1.05, height)
        ladder(m, Vector((0, -1.8, 0)), Vector((0, -.95, height)))
        with m.at(z=height):
            gallery(m, .95)


def beacon(m: Model) -> None:
    """A pyre on a trestle. The game sets it alight at its `blaze`."""
    plateau(m, YARD - .2, .6, STONE)
    with m.at(z=.6):
        _platform(m, 2.6)
        with m.at(z=2.9, turn=28, scale=1.4):
            for layer in range(6):
                half = .72 - layer * .07
                with m.at(z=layer * .2, turn=90 * layer):
                    for y in (-half * .7, 0, half * .7):
                        m.tube((-half - .12, y, 0), (half + .12, y, 0), .11,
                               m.vary(BARK, .4), cap=LINEN)
            for angle in around(14):
                m.tube(polar(.55, angle, .8), polar(.12, angle + 2, 1.65), .1, m.vary(THATCH, .3),
                       tip=.03)
            m.mark('blaze', up(.75))
        m.place(archer, (1.75, -1.1, -40, 1.05))
        m.place(butt, (-1.8, -.9, 15, 1.1))
        flag_pole(m, 2, .9, 2.6)


def lookout_camp(m: Model) -> None:
    yard(m, YARD, EARTH)
    for angle in ring_angles(YARD - .1, .3, 5):
        stake(m, polar(YARD - .1, angle), .5)
    with m.at(0, 1):
        _platform(m, 3)
        m.place(archer, (0, -.1, -50, 1.1), z=3.05)
    m.place(tent, (-1.8, -1, 40, 1.1), (1.8, -1, -40, 1.1))
    m.tube((0, -2.2, 0), (0, -2.2, .9), .06, BEAM, cap=PLANK)
    shield(m, (0, -2.3, .6), (0, -1, .3), .36)
    flag_pole(m, .7, 1.8, 4.7)
