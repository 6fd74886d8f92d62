"""Villages that are known by their work. Each keeps a thatched hut."""
from functools import partial
from math import tau

from mathutils import Vector

from ..dragon import FLEECE, hides
from ..mesh import Model, around, polar, spread, up
from ..palette import BEAM, CUT, DARK, EARTH, LINEN, LOG, PLANK, STONE, TRIBE
from ..parts import flag_pole, ring_angles, wattle, yard
from ..scenery import boat
from ..vehicles import war_boat
from ..villages import barn, home
from .props import WATER, YARD, barrel, jetty, pool, stall

SALT, AMBER = '#fbfcff', '#f59a1c'


def _sheep(m: Model) -> None:
    for x in (-.22, .22):
        for y in (-.13, .13):
            m.tube((x, y, 0), (x, y, .3), .045, DARK)
    m.ball(up(.45), (.4, .27, .25), FLEECE)
    for _ in range(22):
        m.blob(up(.45) + m.direction(.3) * Vector((.33, .2, .18)), .13, m.vary(FLEECE, .06))
    m.ball((.5, 0, .58), (.18, .12, .13), DARK)
    m.tube((.42, -.2, .64), (.42, .2, .64), .04, DARK)


def sheepfold(m: Model) -> None:
    yard(m, YARD, EARTH if m.snowy else '#86a44c')
    for angle in ring_angles(YARD - .1, .33, 1.2):
        for z in (.12, .38):
            m.blob(polar(YARD - .1, angle + z * .2, z), (.24, .24, .18), m.vary(STONE, .3))
    m.place(home, (-1.1, 1.3, 42, 1.4))
    m.place(_sheep, (1.3, 1.3, 200, 1.35), (2, 0, -30, 1.4), (.4, -.4, 190, 1.45),
            (-1.8, -1, -20, 1.4), (-.5, -1.9, 215, 1.3), (1.2, -1.7, -10, 1.4))
    flag_pole(m, .6, 2.4, 3.2)


def _mill_wheel(m: Model) -> None:
    """It stands across the view, with its axle at the origin."""
    def on_rim(radius: float, angle: float, y: float) -> Vector:
        flat = polar(radius, angle)
        return Vector((flat.x, y, flat.y))

    for y in (-.25, .25):
        for angle, following in zip(around(16), around(16, tau / 16)):
            m.tube(on_rim(1.2, angle, y), on_rim(1.2, following, y), .09, CUT)
        for angle in around(8):
            m.tube((0, y, 0), on_rim(1.2, angle, y), .06, PLANK)
    for angle in around(16):
        m.solid([[on_rim(1, angle + turn, -.3), on_rim(1.48, angle + turn, -.3),
                  on_rim(1.48, angle + turn, .3), on_rim(1, angle + turn, .3)]
                 for turn in (-.035, .035)], PLANK)
    m.tube((0, -.4, 0), (0, 1.2, 0), .2, LOG, cap=TRIBE)


def mill(m: Model) -> None:
    """A house with a great wheel, which dips into its pond."""
    yard(m, YARD, EARTH)
    with m.at(.7, -1.1):
        pool(m, 1.75)
    m.place(partial(home, depth=1.6), (-.5, 1.1, 42, 1.7))
    m.place(_mill_wheel, (.95, -.95, 0, 1.05), z=1.25)
    for x, y in ((-2.3, -1), (-1.8, -1.6), (-2.55, -.35)):
        m.blob(Vector((x, y, .3)), (.34, .34, .42), m.vary(LINEN), .1, 2)
    flag_pole(m, 1.8, 2, 3.7)


def _salt_pan(m: Model) -> None:
    """A pan of brine over embers."""
    m.tube(up(0), up(.55), .66, '#a85a38', tip=.56, sides=12)
    m.box((0, -.62, .18), (.5, .1, .3), '#ff7a1c', glow=1.6)
    with m.swept():
        m.lathe([(.55, .55), (.72, .8), (.64, .8)], '#3c4048', 14)
        m.tube(up(.6), up(.78), .64, '#6cc0cc', sides=14)
        for angle in around(11):
            m.blob(polar(m.between(.42, .55), angle, .8), (.15, .15, .08), SALT)
    m.mark('smoke', up(.9))


def salt_works(m: Model) -> None:
    yard(m, YARD, '#8c7458')
    m.place(barn, (-1.35, 1.35, 40, 1.35))
    for x, y, size in ((1.3, 1.3, 1.3), (2.3, .2, .8), (.45, .3, .65)):
        with m.at(x, y, scale=size):
            m.lathe([(1, 0), (.55, .9), (0, 1.7)], SALT, 11, .06)
    m.place(_salt_pan, (-1.55, -1.15, 14, 1.2), (.65, -1.75, -8, 1.2))
    m.place(partial(barrel, filling=SALT), (2.2, -1.3, 0, 1.3), (-2.6, .1, 0, 1.2))
    flag_pole(m, .1, 2.5, 3.4)


def _vat(m: Model, liquor: str) -> None:
    m.lathe([(.55, 0), (.62, .5), (.53, .5), (.5, .3)], PLANK, 14, .25)
    m.lathe([(.6, .2), (.62, .34)], TRIBE, 14)
    m.tube(up(0), up(.42), .53, liquor, sides=14)


def tannery(m: Model) -> None:
    yard(m, YARD, '#8c7458')
    m.place(home, (-1.4, 1.2, 40, 1.3))
    m.place(hides, (.8, 1.5, -5, 1.5), (2.1, -.2, -22, 1.2))
    for x, y, liquor in ((-2, -1.1, '#8a3418'), (-.6, -2.1, '#c8882c'), (.9, -1.7, '#5a3018')):
        m.place(partial(_vat, liquor=liquor), (x, y, 0, 1.1))
    flag_pole(m, -.3, 2.7, 3.5)


def sweep_well(m: Model) -> None:
    """A well with a long sweep, which is seen from far off."""
    yard(m, YARD, '#d4bc84')
    wattle(m, YARD, spread(.2, 3.4, 20))
    m.place(home, (-1.6, 1, 40, 1.3))
    with m.at(-.1, -1.5):
        m.lathe([(1.05, 0), (1.05, .35), (1.05, .7), (.78, .72), (.78, .3)], STONE, 12, .35)
        m.tube(up(0), up(.55), .79, WATER, sides=12)
    m.tube((1.7, -.4, 0), (1.7, -.4, 2.7), .19, LOG, tip=.14, cap=CUT)
    m.tube((2.9, .2, 1.1), (-.1, -1.2, 4.9), .17, BEAM, tip=.1)
    m.blob((2.85, .15, 1.1), .42, STONE)
    m.tube((-.1, -1.2, 4.85), (-.1, -1.5, 1.7), .04, BEAM)
    with m.at(-.1, -1.5, 1.25):
        m.tube(up(0), up(.5), .24, TRIBE, tip=.32, cap=WATER, sides=10)
    m.place(barrel, (1.7, -1.9, 0, 1.3))
    flag_pole(m, .2, 2.4, 3.2)


def harbour(m: Model) -> None:
    """The front of a yard, with water, a jetty and boats."""
    pool(m, YARD + .1, -3.1, -.05)
    with m.at(-.5, -.1, turn=-8):
        jetty(m, 2.7)
    with m.swept():
        m.place(partial(war_boat, turn=15), (1.4, -1.4, 0, .9))
        m.place(partial(boat, turn=-40), (-1.9, -1.3, 0, 1.2))


def landing(m: Model) -> None:
    yard(m, YARD, EARTH)
    harbour(m)
    m.place(home, (-1.2, 1.35, 42, 1.35))
    for x in (.7, 2.5):
        m.tube((x, 1.4, 0), (x, 1.4, 2), .06, BEAM)
    m.tube((.6, 1.4, 1.9), (2.6, 1.4, 1.9), .05, LOG)
    for x in spread(.95, 2.25, 5):
        m.ball((x, 1.38, 1.5), (.11, .05, .36), '#c8dce4')
    m.place(barrel, (-2.7, .4, 0, 1.1))
    flag_pole(m, .2, 2.6, 3.4)


def market(m: Model) -> None:
    yard(m, YARD, EARTH)
    m.place(partial(home, depth=1.6), (0, 1.6, 55, 1.35))
    for x, y, turn, wares in ((-2.05, -.2, 28, '#d8402c'), (2.05, -.2, -28, '#8cc044'),
                              (0, -1.75, 0, AMBER)):
        m.place(partial(stall, wares=wares), (x, y, turn, 1.2))
    m.place(partial(barrel, filling=LINEN), (-1.6, -2.1, 0, 1.2), (1.6, -2.1, 0, 1.2))
    for angle in around(3):
        m.blob(Vector((2.2, 1.5, .25)) + polar(.3, angle), (.3, .3, .36), m.vary(LINEN), .1, 2)
    flag_pole(m, 1.6, 2.2, 3.5)
