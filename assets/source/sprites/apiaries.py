"""The five apiaries, from three skeps to a bee garden."""
from functools import partial

from .hives import bench, canopy, flower_border, honey_tub, honeycomb, linden, log_hive, stool
from .mesh import Model
from .parts import flag_pole, ring_angles, yard

LAWN, STRAW_BEDDING = '#6f9640', '#d9a838'


def garden(m: Model, radius: float) -> None:
    yard(m, radius, STRAW_BEDDING if m.snowy else LAWN)
    flower_border(m, radius, ring_angles(radius, .4, 1.2))


def three_skeps(m: Model) -> None:
    garden(m, 1.95)
    m.place(stool, (-1, -.2, 0, 1.12), (1.05, -.1, 0, 1.05), (.05, -.9, 0, 1.1))
    m.place(partial(honeycomb, height=1.3, cells=3), (-.15, 1, 0, 1.2))
    flag_pole(m, 1.1, 1.1, 2.8)


def bee_bench(m: Model) -> None:
    garden(m, 2.32)
    m.place(partial(bench, skeps=3, height=.55), (0, .55, 8, 1.1))
    m.place(stool, (-1, -1.15, 0, 1.05), (1.05, -1.05, 0, 1.05))
    m.place(honey_tub, (.05, -1.45, 0, 1.1))
    m.place(partial(honeycomb, height=1.7, cells=3), (-.35, 1.5, 0, 1.3))
    flag_pole(m, 1.25, 1.5, 3.1)


def bee_tree(m: Model) -> None:
    garden(m, 2.7)
    m.place(linden, (-1.55, 1.2, 10, 1.15))
    m.place(partial(honeycomb, height=2.15, cells=7), (.55, 1.55, 0, 1.1))
    m.place(partial(bench, skeps=3, height=.5), (.65, .35, -8, 1.05))
    m.place(stool, (-1.7, -.6, 0, 1.05), (-.7, -1.45, 0, 1.08), (1.4, -1.3, 0, 1.05))
    m.place(honey_tub, (.35, -1.6, 0, 1.1))
    flag_pole(m, 1.9, 1.45, 3.4)


def bee_grove(m: Model) -> None:
    garden(m, 3.05)
    m.place(partial(honeycomb, height=2.35, cells=7), (0, 1.6, 0, 1.25))
    m.place(partial(bench, skeps=3, height=.65), (0, .6, 0, 1.1))
    for side in (-1, 1):
        m.place(linden, (side * 2.05, 1.25, side * -10, 1.15))
        m.place(partial(bench, skeps=2), (side * 1.5, -1.3, side * 26, 1.05))
        m.place(log_hive, (side * 2.5, -.1, 0, 1))
    m.place(honey_tub, (0, -1.1, 0, 1.2), (0, -2.05, 30, 1))
    flag_pole(m, 1.15, 2.2, 4.25)


def bee_garden(m: Model) -> None:
    garden(m, 3.45)
    m.place(partial(honeycomb, height=2.35, cells=7), (0, 1.9, 0, 1.3))
    m.place(stool, (0, .15, 0, 1.95))
    for side in (-1, 1):
        m.place(linden, (side * 2.1, 1.75, side * -10, 1.22))
        m.place(partial(bench, skeps=2, height=.45), (side * 2.2, -.1, side * 12, .95))
        m.place(partial(canopy, length=2.1, height=1.85), (side * 2.2, .1, side * 12, .95))
        m.place(partial(bench, skeps=2), (side * 1.6, -2, side * 26, 1))
    m.place(honey_tub, (0, -1.6, 0, 1.25), (0, -2.5, 30, 1.05))
    flag_pole(m, 1.25, 2.4, 4.15)


LEVELS = (three_skeps, bee_bench, bee_tree, bee_grove, bee_garden)
