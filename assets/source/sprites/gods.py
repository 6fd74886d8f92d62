"""The patrons' idols. Each has an outline and a colour of its own, taken from its portrait."""
from contextlib import AbstractContextManager
from functools import partial
from itertools import pairwise
from math import cos, sin
from typing import Callable

from .flesh import body
from .idol import FRONT_Y, GIRTH, PALE_WOOD, SHOULDER, Regalia, idol, pillar
from .mesh import Model, Point, around, polar, spread, up
from .palette import BEAM, DARK, GOLD, IRON, LINEN, THATCH, TRIBE, TRIBE_DARK, Colour
from .parts import cutout, rhombus

WHITE, FLESH, RED, OAK_LEAF = '#f6f8fa', '#eeb088', '#d0301e', '#4f9a34'
MOSS_GREEN, SERPENT, ROSE, WIND, ICE = '#2c7a38', '#22b0b0', '#c02c84', '#7fe0d8', '#a8c8ff'
RAVEN = '#1c1a2c'
FLAMES = ('#e0301a', '#ff7a14', '#ffd23c')


def _on_shoulders(m: Model) -> AbstractContextManager[None]:
    """The head's frame, which leans back to meet the camera's eye."""
    return m.at(0, 0, SHOULDER + .42, roll=-20, scale=1.12)


def _head(m: Model, skin: Colour, brows: Colour, frown: float = .04) -> None:
    m.lathe([(.25, -.58), (GIRTH, -.36), (GIRTH, .36), (0, .5)], skin, 8, .05)
    m.tube((0, FRONT_Y, .18), (0, FRONT_Y - .1, -.14), .04, skin, tip=.09, sides=4)
    for side in (-1, 1):
        m.box((side * .2, FRONT_Y, .05), (.19, .06, .12), DARK)
        m.tube((side * .06, FRONT_Y - .03, .21 - frown), (side * .38, FRONT_Y + .03, .21 + frown),
               .05, brows)


def _beard(m: Model, colour: Colour, moustache: Colour, length: float) -> None:
    for x in spread(-.4, .4, 7):
        m.tube((x, -.4, -.28), (x * .7, -.72, -.3 - length + abs(x) * .9), .16,
               m.vary(colour, .15), tip=.04, sides=5)
    for side in (-1, 1):
        m.limb([(0, -.62, -.2), (side * .3, -.62, -.3), (side * .58, -.5, -.16)], .09, .04,
               moustache)


def _arm(m: Model, hand: Point, sleeve: Colour) -> None:
    side = 1 if hand[0] > 0 else -1
    m.limb([(side * .35, 0, SHOULDER - .2), (side * .8, -.15, 1.1), hand], .21, .14, sleeve)
    m.ball(hand, .17, PALE_WOOD)


def _skirt(m: Model, stripes: tuple[Colour, ...]) -> None:
    for i, ends in enumerate(pairwise(around(18) + [0])):
        for (wide, low), (narrow, high), colour in (
                ((.9, 0), (.76, .42), TRIBE), ((.76, .42), (.42, 1.3), stripes[i % len(stripes)])):
            m.face([polar(wide, a, low) for a in ends]
                   + [polar(narrow, a, high) for a in reversed(ends)], colour)


def perun(m: Model) -> None:
    """Helmed and white-bearded before a crown of oak, with his axe and one bolt."""
    pillar(m, Regalia(gilded=True))
    with _on_shoulders(m):
        for i, pitch in enumerate(spread(-100, 100, 9)):
            with m.at(0, .3, .15, pitch=pitch):
                for z, width in ((.62, .17), (.82, .2), (1, .12)):
                    m.blob(up(z), (width, .06, .17), GOLD if i % 2 else OAK_LEAF, .05, 2)
        _head(m, FLESH, WHITE)
        _beard(m, WHITE, GOLD, .85)
        m.lathe([(.54, .3), (.54, .44), (.48, .45)], GOLD, 8)
        m.lathe([(.5, .44), (.4, .78), (.08, 1.15), (0, 1.5)], IRON, 8, .1)
    for side in (-1, 1):
        _arm(m, (side * 1.1, -.45, 1.35), TRIBE)
    with m.at(-1.1, -.5, 1.35, roll=-20):
        m.tube(up(-.8), up(1), .065, BEAM)
        cutout(m, ((.12, .85), (-.2, .85), (-.55, 1.1), (-.68, .7), (-.52, .2), (-.2, .58),
                   (.12, .58)), -.08, '#dfe8f0')
    with m.at(1.15, -.65, 1.25, roll=-20):
        cutout(m, ((-.15, -.4), (.42, .62), (.14, .6), (.52, 1.6), (-.24, .3), (.06, .33)), 0,
               '#ffe45c', glow=.7)


def veles(m: Model) -> None:
    """Green as moss, with an ox's horns and a serpent wound about him."""
    pillar(m, Regalia())
    m.lathe([(.72, .95), (.7, 1.45), (.3, SHOULDER + .1)], '#6a3820', 12, .35)
    with _on_shoulders(m):
        _head(m, '#9aa850', MOSS_GREEN)
        _beard(m, MOSS_GREEN, '#1c5228', .95)
        m.blob((0, .05, .42), (.52, .5, .26), MOSS_GREEN, .1, 2)
        for side in (-1, 1):
            body(m, [(side * .35, 0, .35, .22), (side * .9, 0, .5, .2), (side * 1.2, 0, .95, .14),
                     (side * .95, 0, 1.55, .02)], LINEN)
            m.tube((side * .6, 0, .39), (side * .74, 0, .44), .25, TRIBE, sides=10)
            m.ball((side * .66, -.1, .08), (.24, .07, .12), '#8a3020')
    coil = [(.72 * cos(a), .72 * sin(a), .12 + .1 * (a + 1), .15) for a in spread(-1, 5.6, 9)]
    body(m, coil + [(1.15, -.4, 1.1, .15), (1, -.4, 1.6, .14), (1.2, -.45, 1.95, .13)], SERPENT,
         jitter=.35)
    m.ball((1.3, -.5, 2), (.27, .18, .16), SERPENT)
    m.ball((1.3, -.66, 2.07), .05, GOLD)


def mokosh(m: Model) -> None:
    """In a striped skirt and a flowered headdress, with distaff and spindle."""
    _skirt(m, (ROSE, GOLD, '#7a2c90'))
    m.lathe([(.42, 1.3), (.5, 1.6), (.2, SHOULDER + .1)], ROSE, 10)
    for angle in around(12):
        m.blob(polar(.5, angle, 1.55 + .14 * sin(angle)), .09, RED)
    with _on_shoulders(m):
        _head(m, '#fac8a8', BEAM, frown=-.025)
        m.lathe([(.2, .3), (.53, .28), (.53, .42)], GOLD, 8)
        m.box((0, FRONT_Y, -.3), (.18, .06, .08), RED)
        crest = ((-.48, .36), (.48, .36), (.98, 1.5), (.4, 1.22), (-.4, 1.22), (-.98, 1.5))
        cutout(m, crest, -.46, ROSE, glow=.15)
        m.limb([(x, -.46, z) for x, z in crest + crest[:1]], .06, .06, GOLD)
        rhombus(m, (0, -.48, .8), .3, .6, GOLD)
        for side in (-1, 1):
            m.ball((side * .44, -.48, .96), (.17, .04, .17), WHITE)
            m.ball((side * .28, FRONT_Y + .04, -.16), (.1, .04, .08), '#f07870')
            m.tube((side * .48, 0, .3), (side * .6, 0, -.7), .12, LINEN, tip=.2)
    for side in (-1, 1):
        _arm(m, (side * 1.1, -.45, 1.15), LINEN)
    m.tube((-1.1, -.45, .2), (-1.2, -.4, 2.5), .05, BEAM)
    m.ball((-1.18, -.42, 2), (.25, .25, .42), LINEN)
    with m.at(1.12, -.5, 1.2):
        m.lathe([(.03, -.5), (.04, .1), (.24, .4), (0, 1.1)], RED, 8)


def stribog(m: Model) -> None:
    """His mane and cloak stream to one side as he blows his horn to the other."""
    pillar(m, Regalia())
    for i, z in enumerate(spread(1.55, .85, 3)):
        body(m, [(.2, 0, z, .36), (-.55, 0, z - .1, .27), (-1, 0, z - .02, .16),
                 (-1.45 + .15 * i, 0, z - .2, .02)], TRIBE_DARK if i % 2 else TRIBE)
    with _on_shoulders(m):
        with m.at(turn=28):
            _head(m, FLESH, WHITE)
        for i, (x, y, z) in enumerate(((.25, 0, .52), (0, -.15, .45), (-.3, -.2, .22),
                                       (-.35, -.25, -.1), (0, -.45, -.45), (.3, -.5, -.5))):
            rise = .75 - .27 * i
            body(m, [(x, y, z, .2), (x - .5, y, z + rise * .5, .23),
                     (x - 1, y, z + rise * .45, .17), (x - 1.4, y, z + rise + .1, .11),
                     (x - 1.2, y, z + rise + .36, .03)],
                 WIND if i % 2 else WHITE, jitter=.05, glow=.12)
        body(m, [(.25, -.5, -.22, .06), (.7, -.55, -.22, .1), (1.05, -.55, .05, .17),
                 (1.2, -.55, .5, .3)], '#26a89c')
        m.tube((1.2, -.55, .48), (1.22, -.55, .56), .33, GOLD, cap=DARK, sides=10)
    _arm(m, (.9, -.6, 1.85), TRIBE)


def _raven(m: Model) -> None:
    m.ball(up(.22), (.22, .15, .22), RAVEN)
    m.ball((.1, 0, .5), .13, RAVEN)
    m.tube((.18, 0, .5), (.42, 0, .47), .05, GOLD, tip=.005)
    m.tube(up(.2), (-.42, 0, -.02), .12, RAVEN, tip=.03)


def marzanna(m: Model) -> None:
    """A straw effigy in white with outstretched arms, crowned with ice, and two ravens."""
    _skirt(m, (WHITE, ICE))
    m.lathe([(.42, 1.3), (.45, 1.6), (.2, SHOULDER + .1)], '#4c48a8', 10)
    for side in (-1, 1):
        m.tube(up(1.5), (side * 1.15, 0, 1.5), .19, WHITE, tip=.22)
        m.tube((side * 1.05, 0, 1.5), (side * 1.18, 0, 1.5), .25, TRIBE)
        for angle in around(7):
            m.tube((side * 1.1, 0, 1.5), (side * 1.6, .27 * cos(angle), 1.5 + .27 * sin(angle)),
                   .07, m.vary(THATCH), tip=.02)
        for x in (.62, .8, .98):
            m.tube((side * x, -.1, 1.4), (side * x, -.1, .35 + x * .6), .09, ICE, tip=.005)
        m.place(_raven, (side * 1.1, 0, 90 - side * 90, 1.15), z=1.7)
    with _on_shoulders(m):
        _head(m, '#e4eeff', '#303068')
        m.box((0, FRONT_Y, -.3), (.18, .06, .08), '#702060')
        m.lathe([(.53, .28), (.53, .42), (0, .55)], '#4c48a8', 8)
        for side in (-1, 1):
            m.tube((side * .45, -.15, .3), (side * .5, -.45, -.75), .13, THATCH, tip=.08)
        for x in spread(-.42, .42, 5):
            m.tube((x, -.3, .4), (x * 1.9, -.3, 1.55 - abs(x)), .14, ICE, tip=.005, sides=4)


def _tongues(m: Model, y: float, reach: float, width: float) -> None:
    """Flames that fan upwards from the origin, red behind and yellow in front."""
    for layer, colour in enumerate(FLAMES):
        for pitch in spread(-width, width, 7 - layer):
            tall = reach * (1 - .24 * layer) * (1 - abs(pitch) / 190)
            with m.at(0, y - .03 * layer - pitch / 9000, pitch=pitch):
                cutout(m, ((-.12, 0), (.12, 0), (.2, tall * .5), (-pitch / 400, tall),
                           (-.2, tall * .55)), 0, colour, glow=.6)


def svarog(m: Model) -> None:
    """The smith, black with soot, whose hair and beard are fire."""
    pillar(m, Regalia())
    m.lathe([(.52, .85), (.7, 1.5), (.3, SHOULDER + .1)], '#38343c', 8, .2)
    with _on_shoulders(m):
        _head(m, '#c87848', DARK)
        with m.at(z=.3):
            _tongues(m, -.3, 1.6, 62)
        m.lathe([(.55, .27), (.55, .42), (.4, .43)], '#38343c', 8)
        with m.at(0, -.62, -.2, pitch=180, roll=32):
            _tongues(m, 0, .9, 40)
        for side in (-1, 1):
            m.tube((0, -.7, -.18), (side * .42, -.66, -.32), .09, DARK, tip=.04)
    _arm(m, (-.55, -.5, .85), TRIBE)
    _arm(m, (1.15, -.45, 1.2), TRIBE)
    m.tube((1.12, -.45, .6), (1.25, -.45, 2.1), .07, BEAM)
    m.box((1.25, -.45, 2.1), (.85, .42, .48), '#66768a')
    m.box((1.25, -.45, 2.1), (.2, .45, .51), GOLD)


# The old idol stands in those landmarks whose holder has no patron.
IDOLS: dict[str, Callable[[Model], None]] = {
    'none': partial(idol, regalia=Regalia(raised_arms=True, cloak=True, antlers=True)),
    'perun': perun, 'veles': veles, 'mokosh': mokosh, 'stribog': stribog, 'marzanna': marzanna,
    'svarog': svarog}
