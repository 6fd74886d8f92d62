"""Faceted limestone: crags, cliffs and the caves in them."""
from math import pi, sin, tau

from mathutils import Vector

from .mesh import Model, around, polar, spread, up
from .palette import CUT, SNOW, TURF, Colour, mix, rising

LIMESTONE, ROCK_FOOT, GLOOM, BONE = '#e4dcc8', '#7c8088', '#140e10', '#f4ead0'


def crag(m: Model, radius: float, height: float, stone: Colour = LIMESTONE,
         cap: Colour = TURF, taper: float = 0) -> None:
    """A leaning prism with a ledge, under a slanting top. A `taper` near 1 makes it a peak."""
    angles = [angle + m.between(-.25, .25) for angle in around(6, m.between(0, tau))]
    lean, slant = polar(.06, m.between(0, tau)), polar(.3, m.between(0, tau))
    ledge = m.between(.35, .65)
    rings = [[(point := polar(radius * girth * (1 - taper * z) * m.between(.92, 1.08), angle))
              + lean * z * height + up(z * height + point.dot(slant) * z) for angle in angles]
             for girth, z in ((1.08, 0), (.98, ledge), (.86, ledge + .04), (.8, .94), (.58, 1))]
    for low, high in zip(rings, rings[1:]):
        for i in range(6):
            m.face([low[i - 1], low[i], high[i], high[i - 1]],
                   rising(mix(ROCK_FOOT, stone, .15), m.vary(stone, .2), 0, height * .8))
    m.face(rings[-1], m.vary(cap if m.between(0, 1) < .6 else stone))


def scree(m: Model, radius: float, count: int, stone: Colour = LIMESTONE) -> None:
    """Fallen stones round the foot of a rock, which tie it to the ground."""
    for angle in around(count):
        size = m.between(.1, .28)
        m.blob(polar(radius * m.between(.9, 1.02), angle, size * .3), size,
               mix(ROCK_FOOT, stone, m.between(.1, .8)), .25)


def plateau(m: Model, radius: float, height: float, stone: Colour = LIMESTONE,
            top: Colour = TURF) -> None:
    """A table of rock with a foot of that radius, level for .8 of it."""
    m.lathe([(radius * .84, 0), (radius * .8, height)], ROCK_FOOT, 20)
    m.face([polar(radius * .82, angle, height) for angle in around(20)], SNOW if m.snowy else top)
    girth = .3 + radius * .085
    for out, tall in ((.8, (.85, 1.1)), (.91, (.25, .6))):
        for angle in around(round(radius * 4.6 / girth), out):
            with m.upon(polar(radius * out * m.between(.97, 1.02), angle)):
                crag(m, girth * m.between(.75, 1.15) * (1.8 - out), height * m.between(*tall),
                     stone, top)
    scree(m, radius, round(radius * 9), stone)


def talus(m: Model, count: int, length: float, depth: float) -> None:
    """Stones that are strewn from the origin, smaller the farther they have rolled."""
    for _ in range(count):
        rolled = m.between(.3, 1)
        way, size = polar(rolled, m.between(0, tau)), .5 * (1.15 - rolled)
        m.blob((way.x * length, way.y * depth, size * .2), size,
               mix(ROCK_FOOT, LIMESTONE, m.between(.2, .9)), .25)


def stairs(m: Model, foot: float, crest: float, height: float, width: float = .9) -> None:
    """They climb the front of a plateau, between those distances from its middle."""
    for share in spread(0, 1, round(height * 5) + 1):
        z = .1 + height * share
        with m.swept():
            m.box((0, -foot + (foot - crest) * share, z / 2), (width, .34, z), m.vary(CUT, .12))


def cave_mouth(m: Model, width: float, height: float, ember: Colour | None = None) -> None:
    """A black arch that faces the front, framed by boulders and toothed with stone."""
    def arch(size: float, y: float) -> list[Vector]:
        return [Vector((p.x * width / 2, y + p.y * height * .12, p.y * height))
                for p in (polar(size, angle) for angle in spread(0, pi, 11))]

    m.solid([arch(1.05, .05), arch(1.05, 1)], ROCK_FOOT)
    m.face(arch(1, 0), GLOOM)
    if ember:
        for step, size in enumerate(spread(.7, .2, 6), 1):
            m.face(arch(size, -.01 * step), mix(GLOOM, ember, (step / 6) ** 2.5), glow=1)
    for point, angle in zip(arch(1.14, .12), spread(0, pi, 11)):
        m.blob(point, width * m.between(.15, .2), m.vary(LIMESTONE, .2), .2)
        if sin(angle) > .7:
            root = point * .9 - Vector((0, .2, 0))
            m.tube(root, root - up(height * m.between(.18, .3)), width * .05, LIMESTONE, tip=.005)


def bones(m: Model) -> None:
    """An ox's skull and ribs."""
    m.tube((-.5, 0, .3), (.5, 0, .34), .05, BONE)
    for x in spread(-.35, .3, 4):
        m.limb([(x, -.3, 0), (x, -.24, .24), (x, 0, .33), (x, .28, 0)], .04, .035, BONE)
    m.blob((.72, -.1, .16), (.22, .17, .15), BONE)
    for side in (-1, 1):
        m.tube((.68, -.1, .24), (.68 + side * .3, -.1, .52), .06, BONE, tip=.01)
