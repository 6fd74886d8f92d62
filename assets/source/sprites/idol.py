"""The carved god at the heart of a shrine. Its head is oversized so that the face reads."""
from dataclasses import dataclass
from itertools import pairwise

from mathutils import Vector

from .mesh import Model, Point, around, polar, spread, up
from .palette import BEAM, CUT, DARK, GOLD, LINEN, LOG, TRIBE, TRIBE_DARK
from .parts import FRONT, rhombus

WOOD, PALE_WOOD, MANA = '#b07c48', '#cc9c60', '#4fd6d0'
SHOULDER = 1.72
# The trunk has eight sides, and its front one is this far from the axis.
GIRTH, FRONT_Y = .48, -.445


@dataclass(frozen=True)
class Regalia:
    """What sets a greater idol apart."""

    raised_arms: bool = False
    cloak: bool = False
    antlers: bool = False
    gilded: bool = False

    @property
    def trim(self) -> str:
        return GOLD if self.gilded else LOG


def carved_face(m: Model, regalia: Regalia) -> None:
    """Cut with an axe: a straight brow, a wedge of a nose and a beard in strands."""
    m.box((0, FRONT_Y, .24), (.8, .16, .1), PALE_WOOD)
    m.solid([[(-width, FRONT_Y, z), (0, FRONT_Y - depth, z), (width, FRONT_Y, z)]
             for width, depth, z in ((.06, .1, .24), (.12, .2, -.16))], CUT)
    m.box((0, FRONT_Y - .04, -.38), (.22, .1, .07), DARK)
    for x in spread(-.3, .3, 5):
        m.tube((x, -.36, -.4), (x * .4, -.44, -1.02 + abs(x) * .8), .115, m.vary(WOOD, .25),
               tip=.035, sides=4)
    for side in (-1, 1):
        with m.at(side * .23, FRONT_Y + .02, .07, turn=side * 14):
            m.box(up(0), (.27, .1, .22), DARK)
            m.face([(x, -.06, z) for x, z in ((-.1, -.02), (0, -.08), (.1, -.02), (0, .04))],
                   MANA, glow=1)
        m.limb([(0, -.54, -.24), (side * .27, -.5, -.27), (side * .42, -.42, -.56)],
               .075, .035, GOLD if regalia.gilded else BEAM)


def _antler(m: Model, side: int, colour: str) -> None:
    beam = [Vector((side * x, 0, z)) for x, z in ((.38, .45), (.7, .55), (.98, .74), (1.1, 1.08))]
    m.limb(beam, .085, .03, colour)
    for root, reach in zip((beam[1], beam[2], beam[2]), ((-.02, .42), (-.14, .36), (.32, .04))):
        m.tube(root, root + Vector((side * reach[0], 0, reach[1])), .06, colour, tip=.02)


def _head(m: Model, regalia: Regalia) -> None:
    m.lathe([(.3, -.6), (GIRTH, -.45), (GIRTH, .36)], PALE_WOOD, 8, .12)
    carved_face(m, regalia)
    m.lathe([(.46, .33), (.56, .34), (.56, .47), (.46, .48)], regalia.trim, 8, .1)
    m.lathe([(.49, .47), (.38, .72), (0, 1.02)], TRIBE, 8)
    for side in (-1, 1) if regalia.antlers else ():
        _antler(m, side, GOLD if regalia.gilded else LINEN)


def _bowl(m: Model, centre: Point, colour: str) -> None:
    """An offering bowl, brim-full of mana."""
    with m.upon(centre, scale=.28):
        m.lathe([(.4, 0), (.85, .3), (1, .7), (.8, .7)], colour, 12)
        m.face([polar(.82, angle, .66) for angle in around(12)], MANA, glow=.2)


def _arms(m: Model, regalia: Regalia) -> None:
    for side in (-1, 1):
        shoulder = Vector((side * .4, 0, SHOULDER - .2))
        if regalia.raised_arms:
            elbow, hand = Vector((side * 1, -.1, 1.35)), Vector((side * 1.08, -.2, 1.85))
            _bowl(m, hand, regalia.trim)
        else:
            elbow, hand = Vector((side * .74, -.1, 1)), Vector((side * .2, -.6, .85))
        for start, end in pairwise((shoulder, elbow, hand)):
            m.tube(start, end + (end - start) * .12, .17, m.vary(WOOD), tip=.14, cap=CUT, sides=4)
    if not regalia.raised_arms:
        _bowl(m, (0, -.68, .88), regalia.trim)


def pillar(m: Model, regalia: Regalia) -> None:
    """A trunk ringed with notches and a painted band."""
    m.lathe([(.58, 0), (GIRTH, .14), (GIRTH, SHOULDER - .1), (.25, SHOULDER)], WOOD, 8, .2)
    m.lathe([(GIRTH + .01, .24), (GIRTH + .01, .74)], TRIBE, 8)
    for z in (.16, .74):
        m.lathe([(.53, z), (.53, z + .08), (GIRTH, z + .09)], regalia.trim, 8)
    for turn in (-45, 0, 45):
        with m.at(turn=turn):
            rhombus(m, (0, FRONT_Y - .02, .47), .26, .36, LINEN)


def idol(m: Model, regalia: Regalia = Regalia()) -> None:
    pillar(m, regalia)
    if regalia.cloak:
        for i, (start, end) in enumerate(pairwise(spread(FRONT + 1.45, FRONT + 4.83, 12))):
            m.face([polar(.52, start, SHOULDER), polar(.92, start, .1), polar(.92, end, .1),
                    polar(.52, end, SHOULDER)], TRIBE_DARK if i % 2 else TRIBE)
    _arms(m, regalia)
    # The head leans back to meet the camera's eye.
    with m.at(0, 0, SHOULDER + .5, roll=-13, scale=1.06):
        _head(m, regalia)
