"""The five gords: steep banks of turf, crowned with boxes of oak logs and painted stakes.

Nothing here has a pointed roof or thatch, which belong to the villages.
"""
from itertools import pairwise
from math import degrees, pi, tan

from mathutils import Vector

from .houses import doorway
from .mesh import Model, around, polar, spread, up
from .palette import BEAM, CUT, DARK, EARTH, GOLD, PLANK, SNOW, TRIBE, TRIBE_DARK, shade
from .parts import FRONT, flag_pole, shield
from .people import sentry

OAK, CLAY, BANK_FOOT, BANK_TOP = '#6e4a30', '#c98f52', '#4f7d36', '#8fb84a'
COURSE = .19
MERLON = .5


def turf_bank(m: Model, foot: float, crest: float, height: float) -> None:
    """A turfed slope that rises out of raw clay, with steps up its front."""
    def level(share: float) -> tuple[float, float]:
        return foot + (crest - foot) * share, height * share

    m.lathe([(foot + .06, 0), level(.2)], CLAY, 44, .12)
    for low, high, colour in ((.2, .5, BANK_FOOT), (.5, .8, '#6d9c3e'), (.8, 1, BANK_TOP)):
        m.lathe([level(low), level(high)], shade(SNOW, high ** .6) if m.snowy else colour, 44, .1)
    with m.swept():
        m.lathe([level(1), (0, height)], EARTH, 44)
    for angle in around(round(foot * 22)):
        radius, z = level(m.between(.2, .9))
        m.blob(polar(radius, angle, z), (.11, .11, .06), m.vary('#7aa842', .3))
    for share in spread(0, .92, round(height * 6)):
        radius, z = level(share)
        m.box((0, -radius - .02, z + .04), (.8, .26, .13), m.vary(CUT, .12))


def spikes(m: Model, radius: float, z: float) -> None:
    """Sharpened stakes that lean out of the bank."""
    for angle in spread(FRONT + .3, FRONT + 2 * pi - .3, round(radius * 11)):
        middle = polar(radius + .22, angle, z + .25)
        m.tube(polar(radius - .1, angle, z - .1), middle, .06, m.vary(PLANK), sides=5)
        m.tube(middle, polar(radius + .4, angle, z + .46), .06, CUT, tip=.005, sides=5)


def wall_face(m: Model, length: float, height: float) -> None:
    """Along X and facing the front: crossed logs, a walk and the tribe's battlements."""
    half = length / 2
    m.box((0, .22, height / 2 - .02), (length, .4, height), OAK)
    for z in spread(COURSE / 2, height - COURSE / 2, round(height / COURSE)):
        m.tube((-half, 0, z), (half, 0, z), COURSE * .54, m.vary(OAK, .3))
        m.tube((half - .08, -.2, z), (half - .08, .2, z), COURSE * .42, OAK, cap=CUT)
    with m.swept():
        for left, right in pairwise(spread(-half, half, round(length * 5))):
            m.box(((left + right) / 2, .18, height), (right - left, .6, .05), m.vary(PLANK, .2))
    m.box((0, -.13, height + .06), (length + .14, .12, .22), TRIBE_DARK)
    for left, right in pairwise(spread(-half, half, max(2, round(length / MERLON)) + 1)):
        for share in (.3, .5, .7):
            foot = Vector((left + (right - left) * share, -.13, height))
            top = foot + up(m.between(.4, .46))
            m.tube(foot, top, .07, m.vary(TRIBE, .15), sides=6)
            m.tube(top, top + up(.13), .07, CUT, tip=.01, sides=6)


def ring_wall(m: Model, reach: float, height: float, sides: int) -> None:
    """A ring of straight faces, each `reach` from the middle."""
    for angle in around(sides):
        with m.at(turn=degrees(angle)), m.at(y=-reach):
            wall_face(m, 2 * reach * tan(pi / sides), height)


def barred_gate(m: Model, reach: float, height: float) -> None:
    doorway(m, -reach - .12, .62, height)
    for x in (-.2, 0, .2):
        m.box((x, -reach - .25, height / 2), (.17, .03, height), m.vary(BEAM))


def keep(m: Model, reach: float, height: float, turn: float = 0) -> None:
    """A flat-topped block that bears a great shield."""
    with m.at(turn=turn):
        ring_wall(m, reach, height, 4)
        m.box(up(height), (reach * 2, reach * 2, .08), shade(PLANK, .9))
        shield(m, (0, -reach - .16, height - reach * .85), (0, -1, .12), reach * .66)


def ringwork(m: Model, foot: float, bank: float, wall: float) -> float:
    """A bank and its wall. Returns the reach of the wall."""
    crest = foot - bank * .55
    turf_bank(m, foot, crest, bank)
    reach = crest * .86
    with m.at(z=bank):
        ring_wall(m, reach, wall, 8)
        barred_gate(m, reach, wall * .85)
    return reach


def brazier(m: Model, x: float, y: float, z: float) -> None:
    with m.at(x, y, z):
        m.lathe([(.08, 0), (.06, .25), (.24, .42), (0, .38)], DARK, 8)
        m.lathe([(.25, .4), (.25, .45)], GOLD, 8)
        m.mark('fire', up(.4))


def refuge(m: Model) -> None:
    ringwork(m, 2.15, .95, .6)
    m.place(sentry, (.1, .1, -70, 1), z=1.1)
    flag_pole(m, -.6, .7, 3.6)


def hillfort(m: Model) -> None:
    ringwork(m, 2.5, 1.05, .7)
    with m.at(0, .3, 1.05):
        keep(m, .55, 1.65)
    flag_pole(m, .3, .6, 4.1)


def bulwark(m: Model) -> None:
    ringwork(m, 2.85, 1.15, .8)
    spikes(m, 2.6, .45)
    with m.at(0, .35, 1.15):
        keep(m, .72, 2)
    m.place(sentry, (-.15, .25, -70, .9), z=3.2)
    flag_pole(m, .45, .8, 4.6)


def _bastions(m: Model, radius: float, z: float, height: float, angles: tuple[float, ...]) -> None:
    for angle in angles:
        with m.upon(polar(radius, FRONT + angle, z)):
            keep(m, .44, height, degrees(angle) * .4 if abs(angle) < 2 else 0)


def fastness(m: Model) -> None:
    reach = ringwork(m, 3.25, 1.2, .85)
    spikes(m, 3, .45)
    _bastions(m, reach + .1, .9, 1.6, (-.8, .8))
    with m.at(0, .5, 1.2):
        keep(m, .85, 2.25)
    m.place(sentry, (-.2, .4, -70, .9), z=3.5)
    flag_pole(m, .55, 1, 4.9)


def citadel(m: Model) -> None:
    reach = ringwork(m, 3.65, 1.2, .85)
    spikes(m, 3.4, .45)
    _bastions(m, reach + .1, .9, 1.7, (-.8, .8, -2.1, 2.1))
    with m.at(0, .5, 1.2):
        ring_wall(m, 1.35, 1.35, 8)
        keep(m, .85, 2.85)
    brazier(m, -.15, .4, 4.1)
    flag_pole(m, .6, 1, 5.3)


LEVELS = (refuge, hillfort, bulwark, fastness, citadel)
