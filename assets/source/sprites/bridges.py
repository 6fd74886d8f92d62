"""Plank bridges. The game lifts marching warriors along the same parabola as the deck."""
from itertools import pairwise
from math import atan, degrees

from .mesh import UNITS_PER_MAP_UNIT, Model, spread
from .palette import CUT, LOG

WIDTH = .5 * UNITS_PER_MAP_UNIT
END_HEIGHT, MIDDLE_HEIGHT = .02 * UNITS_PER_MAP_UNIT, .13 * UNITS_PER_MAP_UNIT
PLANK_PITCH, PLANK_THICKNESS, RAIL_HEIGHT = .2, .06, .24


def bridge(m: Model, map_length: float, turn: float) -> None:
    half, rise = map_length * UNITS_PER_MAP_UNIT / 2, MIDDLE_HEIGHT - END_HEIGHT

    def deck(x: float) -> float:
        return MIDDLE_HEIGHT - rise * (x / half) ** 2

    with m.at(turn=turn):
        last = half - PLANK_PITCH / 2
        for x in spread(-last, last, round(2 * half / PLANK_PITCH)):
            with m.at(x, m.between(-.03, .03), deck(x),
                      pitch=degrees(atan(2 * rise * x / half ** 2))):
                m.box((0, 0, -PLANK_THICKNESS / 2), (PLANK_PITCH * .9, WIDTH, PLANK_THICKNESS),
                      m.vary('#b98d58', .22))
        posts = spread(-last, last, round(half * 2.2) + 1)
        for y in (-WIDTH / 2 + .04, WIDTH / 2 - .04):
            for x in posts:
                m.tube((x, y, 0), (x, y, deck(x) + RAIL_HEIGHT + .1), .065, '#74492c', cap=CUT)
            for a, b in pairwise(posts):
                for lift in (-.1, RAIL_HEIGHT):
                    m.tube((a, y, deck(a) + lift), (b, y, deck(b) + lift), .045, m.vary(LOG))
