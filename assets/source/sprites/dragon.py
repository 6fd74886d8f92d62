"""The dragon of Wawel, its cave, and the bait that kills it. It faces +X before turning."""
from functools import partial
from itertools import pairwise
from math import cos, pi, sin
from typing import Sequence

from mathutils import Vector

from .flesh import Joint, body, glowing_eye, sections
from .mesh import Model, around, polar, spread, up
from .palette import BEAM, CUT, DARK, LINEN, LOG, PLANK, mix
from .rocks import bones, cave_mouth, crag, talus

HIDE, BACK, BELLY, HORN = '#a5281f', '#4a1a20', '#f2c060', '#f4ead0'
WEB, WEB_EDGE, EYE, TONGUE = '#f08a30', '#b83a22', '#ffe23c', '#e86a7a'
SULPHUR, FLEECE = '#f6e020', '#f6eedc'


def _trunk(m: Model, spine: Sequence[Joint]) -> None:
    """From the tail's tip to the neck, with a crest all along."""
    body(m, spine, HIDE, BELLY, sides=14, jitter=.16)
    cuts = sections(spine)
    for (centre, _, back, radius), (ahead, *_) in zip(cuts[::2], cuts[1::2]):
        root = centre + back * radius * .85
        m.tube(root, root + back * (.2 + radius * .42) - (ahead - centre) * .6, .07 + radius * .16,
               BACK, tip=0, sides=4)
    tip, side, _, _ = cuts[0]
    out = (tip - cuts[1][0]).normalized()
    m.solid([[tip - out * .15 + side * .3, tip + up(.08), tip - out * .15 - side * .3,
              tip - up(.08)], [tip + out * .6] * 4], WEB)


def _head(m: Model, gape: float, alive: bool = True) -> None:
    """With the back of the skull at the origin. The jaw drops by `gape` degrees."""
    body(m, [(-.25, 0, 0, .2), (.1, 0, .05, .4), (.55, 0, 0, .27), (.95, 0, .02, .24),
             (1.14, 0, 0, .1)], HIDE)
    with m.at(0, 0, -.17, pitch=gape):
        body(m, [(0, 0, 0, .26), (.5, 0, -.06, .19), (1, 0, -.04, .12)], HIDE, BELLY)
        body(m, [(.2, 0, .12, .1), (.7, 0, .1, .1), (1, 0, .12, .06)]
             + ([] if alive else [(1.25, -.2, .25, .11), (1.35, -.5, .4, .07)]), TONGUE)
    for side in (-1, 1):
        eye = Vector((.36, side * .26, .2))
        if alive:
            glowing_eye(m, eye, .095, EYE, (.4, side, .45))
            m.ball(eye + Vector((.055, side * .125, .06)), (.028, .035, .07), DARK)
        else:
            for slant in (-1, 1):
                stroke = Vector((.13, 0, .12 * slant))
                lid = Vector((.3, side * .39, .08))
                m.tube(lid - stroke, lid + stroke, .035, DARK)
        m.tube((.58, side * .15, .25), (.1, side * .33, .44), .05, BACK, tip=.08)
        body(m, [(.05, side * .2, .3, .12), (-.3, side * .34, .55, .09),
                 (-.55, side * .36, .95, .01)], HORN, sides=6)
        for z in (-.15, .08):
            m.tube((0, side * .3, z), (-.45, side * .62, z * 1.6), .11, WEB, tip=0, sides=4)
        m.ball((1, side * .12, .2), .065, BACK)
        for x in spread(.45, 1, 4):
            m.tube((x, side * .2, -.1), (x + .02, side * .2, -.34), .05, HORN, tip=0, sides=4)


def _leg(m: Model, joints: Sequence[Joint]) -> None:
    body(m, joints, HIDE)
    foot = Vector(joints[-1][:3])
    m.ball(foot, joints[-1][3] * 1.35, HIDE)
    for angle in (-.6, 0, .6):
        m.tube(foot + polar(.1, angle), foot + polar(.45, angle, -.06), .075, HORN, tip=0, sides=5)


def _wing(m: Model, shoulder: Vector, wrist: Vector, tips: Sequence[Vector]) -> None:
    """Fingers from the wrist, with a scalloped web between them. The last tip is on the flank."""
    m.limb([shoulder, shoulder.lerp(wrist, .5) + Vector((-.15, 0, .08)), wrist], .17, .1, HIDE)
    m.tube(wrist, wrist + Vector((.35, 0, .15)), .08, HORN, tip=0)
    for tip in tips[:-1]:
        m.tube(wrist, tip, .075, BACK, tip=.025, sides=5)
    m.face([wrist, tips[-1], shoulder], WEB)
    for first, second in pairwise(tips):
        hem = [first.lerp(second, t).lerp(wrist, .2 * sin(pi * t)) for t in spread(0, 1, 7)]
        for near, far in pairwise(hem):
            for inner, outer in pairwise(spread(0, 1, 5)):
                m.face([wrist.lerp(near, inner), wrist.lerp(near, outer), wrist.lerp(far, outer),
                        wrist.lerp(far, inner)], mix(WEB, WEB_EDGE, inner ** 2 * 1.5))


def flying(m: Model, turn: float, phase: float) -> None:
    beat, lag, sway = cos(phase), cos(phase - .9), sin(phase)
    with m.at(z=1.7 - .12 * beat, turn=turn):
        _trunk(m, [(-3.3, .3 * sway, .2, .04), (-2.5, -.2 * sway, -.05, .15), (-1.5, 0, -.1, .3),
                   (-.6, 0, 0, .56), (.3, 0, .05, .6), (1.05, 0, .25, .34), (1.6, 0, .6, .27)])
        with m.at(1.65, 0, .65, scale=1.2, pitch=8):
            _head(m, 26)
        for side in (-1, 1):
            wrist = Vector((.75, side * 1.75, .55 + .85 * beat))
            _wing(m, Vector((.35, side * .4, .35)), wrist,
                  [Vector((x, side * y, .45 + lift * (lag + beat) / 2)) for x, y, lift in
                   ((.3, 3.6, 1.9), (-.9, 3, 1.4), (-1.35, 1.8, .7), (-1, .35, 0))])
            _leg(m, [(-.7, side * .4, -.1, .32), (-.7, side * .6, -.55, .2),
                     (-1.25, side * .55, -.8, .12)])
            _leg(m, [(.5, side * .4, -.2, .2), (.45, side * .5, -.65, .14),
                     (.85, side * .45, -.75, .1)])


def resting(m: Model, turn: float, phase: float) -> None:
    """On its haunches, with its head up and its wings half spread."""
    breath, flick = sin(phase), cos(phase)
    near = -1 if cos(turn * pi / 180) > 0 else 1
    with m.at(turn=turn):
        _trunk(m, [(-.3, near * 1.75, .25 + .12 * flick, .04), (-1.3, near * 1.6, .17, .15),
                   (-1.9, near * .7, .28, .28), (-1.2, 0, .55, .56),
                   (-.3, 0, .85, .74 + .025 * breath), (.45, 0, 1.35, .54), (.45, 0, 2.1, .34),
                   (.7, 0, 2.65 + .05 * breath, .28)])
        with m.at(.7, 0, 2.7 + .05 * breath, turn=near * 8, scale=1.3, pitch=6):
            _head(m, 16 + 6 * breath)
        for side in (-1, 1):
            _wing(m, Vector((0, side * .45, 1.45)),
                  Vector((-.5, side * 1.05, 2.95 + .08 * breath)),
                  [Vector((x, side * (y + .05 * breath), z)) for x, y, z in
                   ((-2.3, 1.7, 3), (-2.3, 1.45, 2), (-1.7, 1, 1.35), (-.9, .4, 1.1))])
            _leg(m, [(-.9, side * .45, .6, .42), (-.35, side * .85, .55, .36),
                     (-.65, side * .95, .2, .18), (-.15, side * 1.05, .14, .15)])
            _leg(m, [(.45, side * .42, 1.2, .27), (.65, side * .6, .65, .19),
                     (1.05, side * .55, .14, .15)])


def dead(m: Model, turn: float) -> None:
    """On its back, swollen with the river, in a puddle."""
    m.face([polar(m.between(1.9, 2.2), angle, .01) for angle in around(20)], '#5aa4b8')
    with m.at(turn=turn):
        with m.at(z=1, roll=180):
            _trunk(m, [(-2.7, .9, .85, .04), (-2.2, .2, .82, .17), (-1.4, 0, .6, .45),
                       (-.5, 0, .1, 1.05), (.4, 0, .2, .92), (1.15, 0, .62, .38),
                       (1.6, 0, .68, .28)])
        with m.at(1.6, 0, .45, scale=1.2, roll=-35 if cos(turn * pi / 180) > 0 else 35):
            _head(m, 24, alive=False)
        for side in (-1, 1):
            _wing(m, Vector((.4, side * .7, .2)), Vector((.8, side * 1.6, .14)),
                  [Vector((x, side * y, .06)) for x, y in
                   ((-.1, 2.7), (-1, 2.3), (-1.4, 1.5), (-1, .6))])
            for x in (-1, .55):
                _leg(m, [(x, side * .65, 1, .3), (x - .15, side * .95, 1.55, .18),
                         (x + .15, side * .85, 2, .12)])


def cave(m: Model) -> None:
    """A cliff of white limestone on its own scree, scorched before a mouth that still glows."""
    m.face([polar(m.between(1.25, 1.6), angle, .01) - Vector((0, .5, 0)) for angle in around(18)],
           '#40342e')
    for x, y, radius, height in ((0, 1.7, 1.5, 4.3), (-1.4, 1.5, 1.2, 3.5), (1.4, 1.6, 1.2, 3.8),
                                 (-2.2, .7, .85, 2.4), (2.25, .8, .85, 2.7), (-1.6, .1, .55, 1.5),
                                 (1.65, .1, .55, 1.7), (-2.6, -.3, .5, .9), (2.6, -.2, .5, 1.1)):
        with m.at(x, y):
            crag(m, radius, height, taper=.15)
    cave_mouth(m, 2.3, 2.3, '#ff6a1c')
    m.place(partial(talus, count=40, length=1.3, depth=1.5), (-2.3, -.2, 0, 1), (2.3, -.1, 0, 1))
    m.place(bones, (-.6, -1.3, -15, .9))


def hides(m: Model) -> None:
    """A sheepskin stretched on a frame, and a bale of fleeces."""
    with m.at(roll=-18):
        for side in (-1, 1):
            m.tube((side * .7, 0, 0), (side * .7, 0, 1.85), .06, LOG, cap=CUT)
            m.tube((-.85, 0, 1 + side * .7), (.85, 0, 1 + side * .7), .05, LOG, cap=CUT)
        half = ((.12, .72), (.22, .45), (.66, .62), (.42, .2), (.42, -.2), (.66, -.62), (.2, -.48))
        outline = [*half, (0, -.7), *((-x, z) for x, z in reversed(half))]
        for size, y, colour in ((1, -.06, '#b9905c'), (.72, -.08, FLEECE)):
            m.face([(x * size, y, 1 + z * size) for x, z in outline], colour)
    for _ in range(30):
        m.blob(Vector((.55, -.5, .2)) + m.direction(.5) * .25, .16, m.vary(FLEECE, .08))


def sulphur(m: Model) -> None:
    """A tub of it, and crystals."""
    with m.at(-.35, .15):
        m.lathe([(.42, 0), (.55, .7), (.48, .7), (.45, .5)], PLANK, 12, .25)
        m.lathe([(.53, .45), (.55, .55)], BEAM, 12)
        m.blob(up(.7), (.48, .48, .35), SULPHUR, .15, 2, glow=.15)
    for _ in range(9):
        foot = Vector((.45, -.25, 0)) + polar(m.between(0, .3), m.between(0, 2 * pi))
        tip = foot + m.direction(2.5) * m.between(.5, 1.1)
        m.tube(foot, tip, .17, mix(SULPHUR, LINEN, m.between(0, .3)), tip=.05, sides=4)


def stuffed_ram(m: Model) -> None:
    """The one sewn up in the other, propped on four pegs."""
    with m.at(turn=-25):
        for x in (-.35, .35):
            for y in (-.2, .2):
                m.tube((x * 1.2, y * 1.3, 0), (x, y, .5), .06, BEAM)
        for _ in range(60):
            m.blob(up(.75) + m.direction() * Vector((.52, .3, .28)), .17, m.vary(FLEECE, .08))
        m.ball((.75, 0, 1), (.26, .17, .18), '#4a3a34')
        for side in (-1, 1):
            m.limb([(.62 + .18 * cos(a), side * (.12 + a * .03), 1 + .18 * sin(a))
                    for a in spread(.8, 6, 8)], .07, .03, CUT)
        for x in spread(-.35, .25, 4):
            m.blob((x, -.4, .85 + m.between(-.06, .06)), .1, SULPHUR, glow=.3)
