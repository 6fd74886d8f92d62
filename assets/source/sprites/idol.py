"""The carved god at the heart of a shrine. Its head is oversized so that the face reads."""
from dataclasses import dataclass

from mathutils import Vector

from .mesh import Model, Point, polar, spread, up
from .palette import BEAM, DARK, GOLD, LINEN, LOG, TRIBE, TRIBE_DARK
from .parts import FRONT, rhombus

WOOD, PALE_WOOD, MANA = '#c08c52', '#ecc890', '#4fd6d0'
SHOULDER = 1.62


@dataclass(frozen=True)
class Regalia:
    """What sets a greater idol apart."""

    raised_arms: bool = False
    cloak: bool = False
    horns: bool = False
    gilded: bool = False


def _face(m: Model, hair: str) -> None:
    m.tube((0, -.43, .14), (0, -.53, -.13), .045, WOOD, tip=.105, sides=5)
    m.limb([(0, -.2, -.3), (0, -.36, -.55), (0, -.42, -.9)], .3, .03, hair)
    m.ball((0, -.49, -.33), (.1, .05, .045), DARK)
    for side in (-1, 1):
        m.ball((side * .21, -.41, .05), (.135, .07, .105), DARK)
        m.ball((side * .21, -.465, .05), (.06, .03, .06), MANA)
        m.tube((side * .04, -.48, .17), (side * .39, -.35, .25), .05, BEAM, tip=.035)
        m.limb([(0, -.52, -.21), (side * .24, -.48, -.25), (side * .44, -.38, -.46)],
               .085, .03, hair)
        m.ball((side * .5, 0, 0), (.08, .08, .14), WOOD)


def _head(m: Model, regalia: Regalia) -> None:
    m.lathe([(.2, -.5), (.42, -.36), (.49, -.1), (.49, .36)], PALE_WOOD, 14, .04)
    _face(m, GOLD if regalia.gilded else '#7a4a2a')
    m.lathe([(.48, .33), (.53, .34), (.53, .46), (.47, .47)], GOLD if regalia.gilded else LOG, 14)
    m.lathe([(.48, .46), (.42, .64), (.26, .78), (0, .84)], TRIBE, 14)
    for side in (-1, 1) if regalia.horns else ():
        m.limb([(side * x, 0, z) for x, z in ((.4, .48), (.7, .56), (.86, .8), (.76, 1.1))],
               .13, .02, GOLD if regalia.gilded else LINEN)


def bowl(m: Model, centre: Point, radius: float, colour: str) -> None:
    """An offering bowl, brim-full of mana."""
    with m.at(*centre, scale=radius):
        m.lathe([(.4, 0), (.85, .3), (1, .7), (.8, .7)], colour, 12)
        m.face([polar(.82, angle, .66) for angle in spread(0, 6, 13)], MANA, glow=.35)


def _arms(m: Model, regalia: Regalia) -> None:
    for side in (-1, 1):
        shoulder = Vector((side * .42, 0, SHOULDER - .08))
        if regalia.raised_arms:
            elbow, hand = Vector((side * .9, -.1, 1.32)), Vector((side * 1.14, -.25, 1.85))
            bowl(m, hand + up(.08), .27, GOLD if regalia.gilded else LOG)
        else:
            elbow, hand = Vector((side * .82, -.12, 1.1)), Vector((side * .3, -.52, .88))
        m.limb([shoulder, elbow, hand], .16, .11, WOOD)
        m.ball(shoulder, .2, TRIBE if regalia.cloak else WOOD)
        m.ball(elbow, .14, WOOD)
        m.ball(hand, .15, PALE_WOOD)
    if not regalia.raised_arms:
        bowl(m, (0, -.6, .82), .27, LOG)


def idol(m: Model, regalia: Regalia = Regalia()) -> None:
    m.lathe([(.5, 0), (.42, .16), (.36, .9), (.46, SHOULDER - .1), (.2, SHOULDER + .1)],
            WOOD, 10, .12)
    m.lathe([(.5, .2), (.4, .78), (.36, .8)], TRIBE, 10)
    m.lathe([(.41, .76), (.41, .88), (.36, .89)], GOLD if regalia.gilded else BEAM, 10)
    for turn in (-36, 0, 36):
        with m.at(turn=turn), m.at(0, -.445, .48, roll=-9.5):
            rhombus(m, up(0), .22, .36, LINEN)
    if regalia.cloak:
        folds = spread(FRONT + 1.45, FRONT + 4.83, 12)
        for i in range(len(folds) - 1):
            m.face([polar(radius, folds[i + step], z) for radius, z, step in
                    ((.5, SHOULDER, 0), (.88, .1, 0), (.88, .1, 1), (.5, SHOULDER, 1))],
                   TRIBE if i % 2 else TRIBE_DARK)
    _arms(m, regalia)
    # The head leans back to meet the camera's eye.
    with m.at(0, -.02, SHOULDER + .58, roll=-17, scale=1.08):
        _head(m, regalia)
