"""Gords with a look of their own. Each keeps the flat oak walls and painted battlements."""
from functools import partial
from math import degrees

from ..flesh import body
from ..gords import barred_gate, brazier, keep, ring_wall, ringwork, spikes, turf_bank, wall_face
from ..mesh import Model, polar, spread
from ..palette import BEAM, CUT, DARK, EARTH, STONE
from ..parts import flag_pole, shield, yard
from ..rocks import plateau, scree, stairs
from .props import YARD, pavilion, pool, stall, tent
from .trades import AMBER, harbour

FUR, PINK = '#4c4248', '#f0a0a8'


def war_camp(m: Model) -> None:
    """Tents behind a low bank and breastwork."""
    turf_bank(m, YARD, 2.9, .55)
    spikes(m, 3, .2)
    with m.at(z=.55):
        ring_wall(m, 2.55, .38, 10)
        m.place(pavilion, (0, .9, 0, 1.3))
        m.place(tent, (-1.2, -.7, 30, .95), (1.2, -.7, -30, .95))
    flag_pole(m, 1.5, 1.5, 3.9)


def great_gate(m: Model) -> None:
    turf_bank(m, YARD, 2.9, .6)
    with m.at(0, -.7, .6):
        wall_face(m, 2, 2.3)
        m.box((0, -.14, .85), (1.7, .1, 1.7), DARK)
        for x in (-.65, -.39, -.13, .13, .39, .65):
            m.box((x, -.22, .85 - abs(x) * .15), (.22, .08, 1.7 - abs(x) * .3), m.vary(CUT, .2))
        for z in (.4, 1.1):
            m.box((0, -.28, z), (1.6, .06, .16), BEAM)
        for side in (-1, 1):
            with m.at(side * 1.55, 0):
                keep(m, .6, 2.8)
            with m.at(side * 2.4, .7, turn=side * 62):
                wall_face(m, 1.3, 1.3)
        brazier(m, -1.55, 0, 2.85)
    for turn in (140, 180, 220):
        with m.at(z=.6, turn=turn), m.at(y=-2.45):
            wall_face(m, 1.8, .7)
    flag_pole(m, 1.6, -.4, 5.1)


def crag_fort(m: Model) -> None:
    plateau(m, YARD, 1.6)
    stairs(m, YARD + .1, 2.3, 1.6)
    with m.at(z=1.6):
        yard(m, 2.1, EARTH)
        ring_wall(m, 2, .7, 8)
        barred_gate(m, 2, .6)
        with m.at(y=.4):
            keep(m, .68, 1.8)
        flag_pole(m, .4, .8, 3.2)


def guarded_landing(m: Model) -> None:
    yard(m, YARD, EARTH)
    with m.at(-.3, 1.15):
        ringwork(m, 2.1, .8, .7)
        with m.at(0, .2, .8):
            keep(m, .55, 1.6)
    harbour(m)
    flag_pole(m, 0, 1.6, 3.9)


def walled_market(m: Model) -> None:
    turf_bank(m, YARD, 2.95, .6)
    with m.at(z=.6):
        ring_wall(m, 2.6, .42, 10)
        with m.at(0, 1.5):
            keep(m, .7, 2.1)
        for side in (-1, 1):
            m.place(partial(stall, wares=AMBER), (side * 1.15, -.2, -side * 15, 1.15), z=.25)
    flag_pole(m, .4, 1.9, 4.2)


def _mouse(m: Model) -> None:
    body(m, [(-.35, 0, .18, .1), (-.15, 0, .22, .23), (.2, 0, .2, .16), (.52, 0, .14, .02)], FUR)
    body(m, [(-.35, 0, .15, .04), (-.65, .15, .1, .035), (-.9, -.1, .1, .02)], PINK, sides=5)
    m.ball((.52, 0, .14), .045, PINK)
    for side in (-1, 1):
        m.ball((.14, side * .16, .4), (.11, .07, .13), PINK)
        m.ball((.33, side * .08, .25), .035, DARK)


def mouse_tower(m: Model) -> None:
    """Popiel's tower in its water, with the mice swimming out to it and climbing."""
    pool(m, YARD + .1)
    turf_bank(m, 2.1, 1.75, .5)
    scree(m, 2.15, 30, STONE)
    with m.at(z=.5):
        ring_wall(m, 1.5, .5, 8)
        ring_wall(m, .8, 4.2, 8)
        m.box((0, -.92, 1.9), (.26, .06, .5), '#ffc850', glow=1)
        shield(m, (0, -.96, 2.9), (0, -1, .1), .36)
        with m.at(z=4.2):
            m.lathe([(.8, -.45), (1.2, 0), (0, .02)], BEAM, 8)
            ring_wall(m, 1.05, .3, 8)
            brazier(m, -.1, -.1, .3)
            flag_pole(m, .3, .3, 1.6)
    with m.swept():
        for angle in spread(2.6, 6.8, 5):
            with m.upon(polar(2.7, angle), turn=degrees(angle) + 115, scale=1.65):
                _mouse(m)
        for x, z in ((-.85, 2.5), (.85, 3.3)):
            with m.at(x, -.6, z, turn=-x * 50 + 90, pitch=-90, scale=1.3):
                _mouse(m)
