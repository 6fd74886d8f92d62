"""The five forges: red clay furnaces and a great anvil, on ground black with soot."""
from itertools import pairwise
from math import pi

from mathutils import Vector

from .mesh import Model, around, polar, spread, up
from .palette import BARK, BEAM, CUT, DARK, LINEN, LOG, PLANK, TRIBE, TRIBE_DARK, rising
from .parts import flag_pole, shield, yard

SOOT, COAL, CLAY, EMBER, STEEL = '#554a46', '#2a2628', '#c8683a', '#ff7a1c', '#66768a'


def sooty_ground(m: Model, radius: float) -> None:
    yard(m, radius, SOOT)
    for angle in around(round(radius * 15)):
        m.blob(polar(radius * m.between(.93, 1), angle, .03), m.between(.08, .16),
               m.vary('#6e5a50', .4))


def furnace(m: Model) -> None:
    """A bloomery: a clay chimney with a glowing mouth, and its bellows."""
    profile = [(.62, 0), (.64, .25), (.55, .65), (.38, 1.1), (.3, 1.5), (.36, 1.62), (.24, 1.62)]
    with m.swept():
        m.lathe(profile, rising(CLAY, '#7a3e2c', .5, 1.7), 14)
    m.lathe([(.43, 1), (.385, 1.2)], TRIBE, 14)
    m.face([polar(.25, angle, 1.58) for angle in around(10)], EMBER, 2)
    for size, y, colour, glow in ((.36, -.66, DARK, 0), (.27, -.68, EMBER, 1.6),
                                  (.15, -.7, '#ffe27a', 2)):
        m.face([(point.x, y + point.y * .12, .04 + point.y * 1.6)
                for point in (polar(size, angle) for angle in spread(0, pi, 9))], colour, glow)
    m.blob((0, -.8, .02), (.26, .22, .04), EMBER, glow=.8)
    m.blob((.85, -.1, .2), (.32, .2, .13), '#8a5a3a', 0, 2)
    m.tube((.55, -.1, .22), (1.25, -.1, .45), .035, PLANK)
    m.mark('fire', up(1.55))
    m.mark('smoke', up(2))


def anvil(m: Model) -> None:
    """Far larger than life, as it is the forge's sign."""
    m.tube(up(0), up(.38), .52, BARK, tip=.46, cap=CUT, sides=10)
    m.solid([[(x * long, y * wide, z) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
             for long, wide, z in ((.4, .25, .38), (.36, .22, .48), (.17, .12, .6), (.2, .13, .72),
                                   (.5, .21, .86), (.52, .21, 1.02))], STEEL, cap='#a0aebc')
    m.tube((-.48, 0, .9), (-1.02, 0, .98), .14, STEEL, tip=.015)
    m.box((0, -.02, 1.05), (.62, .11, .05), EMBER, glow=1.5)
    m.tube((.5, -.5, 0), (.62, -.2, .75), .04, CUT)
    m.box((.48, -.54, .11), (.36, .2, .2), STEEL)


def _shed(m: Model, width: float) -> None:
    """An open lean-to under a striped awning, with shields on its back wall."""
    half = width / 2
    for left, right in pairwise(spread(-half, half, round(width * 5))):
        m.box(((left + right) / 2, .5, .9), (right - left, .08, 1.8), m.vary(BEAM, .3))
    for x in spread(-half + .4, half - .4, round(width * 1.3)):
        shield(m, (x, .42, .45), (0, -1, .2), .27)
    for x in (-half, half):
        m.tube((x, -.5, 0), (x, -.5, 1.5), .08, LOG)
    stripes = spread(-half - .15, half + .15, 2 * round(width * 1.6) + 2)
    for i, (left, right) in enumerate(pairwise(stripes)):
        edge = [(.6, 2), (0, 1.68), (-.62, 1.5), (-.66, 1.3)]
        for (back, high), (front, low) in pairwise(edge):
            m.face([(left, back, high), (right, back, high), (right, front, low),
                    (left, front, low)], TRIBE_DARK if i % 2 else TRIBE)
    m.tube((-half - .25, .6, 2), (half + .25, .6, 2), .07, LOG, cap=CUT)


def charcoal(m: Model) -> None:
    for _ in range(45):
        distance = m.between(0, .5)
        m.blob(polar(distance, m.between(0, 2 * pi), .45 - distance * .85), .13, m.vary(COAL, .5))


def _rack(m: Model) -> None:
    """New swords, points up."""
    for x in (-.55, .55):
        m.tube((x, 0, 0), (x, 0, .85), .05, LOG)
    m.tube((-.65, 0, .75), (.65, 0, .75), .045, PLANK, cap=CUT)
    for x in spread(-.38, .38, 4):
        hilt, point = Vector((x, -.22, .3)), Vector((x, -.02, 1.35))
        m.tube(hilt, point, .075, '#f2f6f8', tip=.025, sides=4)
        m.tube((x, -.27, 0), hilt, .035, LINEN)
        m.box(hilt, (.22, .07, .06), '#f2c14e')


def _trough(m: Model) -> None:
    m.lathe([(.3, 0), (.36, .42), (.3, .42), (.28, .3)], PLANK, 10, .2)
    m.tube(up(0), up(.34), .29, '#3f86a0', sides=10)


def bloomery(m: Model) -> None:
    sooty_ground(m, 2)
    m.place(furnace, (-.75, .6, 0, 1.3))
    m.place(anvil, (.65, -.6, -8, 1.2))
    m.place(charcoal, (-1.1, -.9, 0, .9))
    flag_pole(m, .9, 1.2, 3)


def smithy(m: Model) -> None:
    sooty_ground(m, 2.4)
    with m.at(.8, 1.15, turn=-15):
        _shed(m, 1.7)
    m.place(furnace, (-1.2, .5, 10, 1.4))
    m.place(anvil, (.5, -.85, -8, 1.3))
    m.place(charcoal, (-1.2, -1.2, 0, .9))
    flag_pole(m, 1.2, 1.8, 3.3)


def ironworks(m: Model) -> None:
    sooty_ground(m, 2.75)
    with m.at(1, 1.35, turn=-18):
        _shed(m, 2.1)
    m.place(furnace, (-1, 1.2, 5, 1.6), (-1.75, -.55, 15, 1))
    m.place(anvil, (.35, -1, -8, 1.4))
    m.place(_rack, (1.95, -.5, -25, 1))
    flag_pole(m, 1.4, 2, 3.5)


def armoury(m: Model) -> None:
    sooty_ground(m, 3.1)
    with m.at(0, 1.9, scale=1.15):
        _shed(m, 2.6)
    m.place(furnace, (-1.95, .45, 15, 1.6), (1.85, .5, -15, 1.6))
    m.place(anvil, (.15, -1.1, -8, 1.55))
    m.place(_rack, (1.9, -1.5, -20, 1))
    m.place(charcoal, (-1.8, -1.5, 0, 1.1))
    flag_pole(m, .6, 2.6, 3.9)


def great_forge(m: Model) -> None:
    sooty_ground(m, 3.5)
    for side in (-1, 1):
        with m.at(side * 1.85, 1.75, turn=-side * 32, scale=1.15):
            _shed(m, 1.7)
    m.place(furnace, (0, 1.6, 0, 2.15), (-2.4, -.35, 15, 1.35), (2.25, -.35, -15, 1.35))
    m.place(anvil, (.2, -1.5, -8, 1.65))
    m.place(_rack, (2, -2, -20, 1))
    m.place(_trough, (-1.4, -2.4, 0, 1.1))
    m.place(charcoal, (-2.2, -1.8, 0, 1))
    flag_pole(m, 1.6, 2.7, 4.1)


LEVELS = (bloomery, smithy, ironworks, armoury, great_forge)
