"""Shrines with a look of their own. The game stands an idol on each."""
from functools import partial

from ..mesh import Model, around, polar, spread, up
from ..palette import BARK, CUT, MOSS, SNOW, TRIBE
from ..parts import banner, flag_pole
from ..rocks import crag, plateau, stairs
from ..scenery import mushrooms
from ..shrines import hearth, paving, stone_ring, trilithon
from .props import YARD

GRANITE = '#9ca0ac'


def summit(m: Model) -> None:
    """A ring of stones on bare rock, under the last snowy teeth of the mountain."""
    plateau(m, 4.25, 1.1, GRANITE, SNOW)
    stairs(m, 4.4, 3.1, 1.1, 1.2)
    for x, y, radius, height in ((-2.3, 2.3, 1.5, 4.4), (2.4, 2.3, 1.4, 3.9), (.2, 3, 1.6, 5.2)):
        with m.at(x, y):
            crag(m, radius, height, SNOW, SNOW, taper=.8)
    with m.at(z=1.11), m.swept():
        paving(m, 2.9)
        m.box((0, -1.5, .03), (.8, 3, .04), TRIBE)
        m.lathe([(1.3, 0), (1.25, .22), (0, .23)], GRANITE, 14, .14)
        m.mark('idol', up(.22))
        for side in (-1, 1):
            m.place(trilithon, (side * 2.5, .4, side * -35, 1.1))
            m.place(partial(hearth, pillar=.6), (side * 1.5, -2.1, 0, 1.2))
        flag_pole(m, 3.1, .9, 3.4)


def leshys_stump(m: Model) -> None:
    """What is left of the forest's oldest tree, among toadstools."""
    paving(m, YARD - .2)
    stone_ring(m, YARD - .2, .8, 3.6)
    with m.at(y=.3):
        m.lathe([(1.75, 0), (1.45, .5), (1.4, 1.1)], BARK, 18, .35)
        for i, radius in enumerate(spread(1.4, .5, 5)):
            m.tube(up(1), up(1.1 + i * .004), radius, '#b88c54' if i % 2 else CUT, sides=18)
        for angle in spread(.1, 3, 9):
            m.tube(polar(1.3, angle, .8), polar(1.45, angle, m.between(1.7, 2.7)), .32,
                   m.vary(BARK, .3), tip=.03, sides=5)
        for angle in around(9, .15):
            m.limb([polar(1.2, angle, .75), polar(1.9, angle + .1, .28), polar(2.7, angle - .1)],
                   .4, .08, m.vary(BARK, .3))
            m.blob(polar(1.65, angle, .7), (.36, .36, .16), m.vary(MOSS, .3), .2, 2)
        m.mark('idol', up(1.12))
    with m.swept():
        m.place(partial(mushrooms, cap='#d8382a', spotted=True), (-1.7, -1.9, 0, 3),
                (1.9, -1.7, 0, 2.6))
    m.place(hearth, (0, -2.4, 0, 1))
    m.place(banner, (-2.4, .7, 0, 1.1))
    flag_pole(m, 2.3, 1.4, 3.5)
