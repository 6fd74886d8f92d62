"""Wawel: a ring of oak on a white rock, with the dragon's den in its cliff."""
from functools import partial
from math import degrees

from ..gords import barred_gate, brazier, keep, ring_wall
from ..houses import tower
from ..mesh import Model, polar
from ..palette import EARTH
from ..parts import FRONT, banner, flag_pole, yard
from ..people import sentry
from ..rocks import bones, cave_mouth, plateau, stairs
from ..trees import Leaves
from ..villages import barn, home
from .props import great_tree

FOOT, CLIFF, WALL = 6.8, 3.1, 4.85
GATES = (-60, 60)


def _ward(m: Model) -> None:
    yard(m, WALL, EARTH)
    ring_wall(m, WALL, .95, 12)
    for turn in GATES:
        with m.at(turn=turn):
            barred_gate(m, WALL, .9)
    for angle in (-.5, .5, -1.57, 1.57, -2.55, 2.55):
        with m.upon(polar(WALL, FRONT + angle), turn=degrees(angle) % 90):
            tower(m, .85, 1.7)
    with m.at(1.4, 2):
        keep(m, 1, 3.2)
        with m.at(z=3.2):
            tower(m, 1.05, 1)
    m.place(partial(home, depth=2.1, height=.9), (-1, .3, 68, 1.7))
    with m.at(-2.3, 2.7, scale=.6):
        great_tree(m, Leaves('#2c5a2c', '#a0c048'), 2.3, 5.2)
    m.place(barn, (2.9, -.9, -35, 1.05), (-3.1, -1.7, 30, .9))
    m.place(banner, (-1.1, -2.4, 0, 1.05), (1.1, -2.4, 0, 1.05))
    m.place(sentry, (0, -4.65, -80, 1), z=1)
    brazier(m, 0, -2.2, .3)
    flag_pole(m, 2.7, 2.2, 5.6)


def wawel(m: Model) -> None:
    plateau(m, FOOT, CLIFF)
    for turn in GATES:
        with m.at(turn=turn):
            stairs(m, FOOT + .3, WALL + .5, CLIFF, 1.2)
    with m.at(-1.9, -FOOT + .45, turn=-14):
        cave_mouth(m, 2.3, 2.3, '#ff6a1c')
    m.place(bones, (2.4, -FOOT + .1, 20, 1.2))
    with m.at(z=CLIFF):
        _ward(m)
