"""The variants of everything that grows, season by season."""
from functools import partial
from typing import Callable

from .fields import field
from .mesh import Model
from .palette import SNOW
from .scenery import reeds
from .trees import Leaves, birch, bush, oak, pine, willow

Variants = list[Callable[[Model], None]]

GREEN_OAK, GOLDEN_OAK = Leaves('#33602f', '#9ab84a'), Leaves('#77702c', '#e3b545')
GREEN_BIRCH, GOLDEN_BIRCH = Leaves('#6c9038', '#d0d968'), Leaves('#b08a2e', '#f5d465')
SOIL = Leaves('#6b5236', '#9a7a4e')
CATTAIL = '#6b4229'


def _each(plant: Callable[[Model, Leaves], None], *foliage: Leaves) -> Variants:
    def variant(leaves: Leaves) -> Callable[[Model], None]:
        return lambda m: plant(m, leaves)
    return [variant(leaves) for leaves in foliage]


def _spring() -> dict[str, Variants]:
    young_oak, young_birch = Leaves('#43763a', '#acd05c'), Leaves('#74a444', '#d2e87c')
    return {
        'pine': _each(pine, Leaves('#215044', '#68a05a')) * 4,
        'oak': _each(oak, young_oak, young_oak, Leaves('#3c6e3a', '#9cc65a'),
                     Leaves('#7f9a58', '#f0d0d0', '#fbe6ea')),
        'birch': _each(birch, young_birch) * 3 + _each(
            birch, Leaves('#7ca64c', '#d6e69c', '#fffaf0')),
        'willow': _each(willow, Leaves('#62984a', '#cce080')) * 3,
        'bush': _each(bush, *(Leaves('#4c8038', '#a4c858', dots)
                              for dots in (None, '#fff6ea', '#f2b4c8'))),
        'reeds': _each(reeds, *(Leaves('#5c9448', '#b4d470', dots) for dots in (None, '#f0d04c'))),
        'field': [partial(field, soil=SOIL, crop=Leaves('#5c9440', '#b0d468'), height=height)
                  for height in (.11, .17)],
    }


def _summer() -> dict[str, Variants]:
    return {
        'pine': _each(pine, Leaves('#1f4a42', '#5c8f55')) * 4,
        'oak': _each(oak, GREEN_OAK) * 3 + _each(oak, GOLDEN_OAK),
        'birch': _each(birch, GREEN_BIRCH) * 3 + _each(birch, GOLDEN_BIRCH),
        'willow': _each(willow, Leaves('#47784a', '#aec478')) * 3,
        'bush': _each(bush, *(Leaves('#44702f', '#93b24a', dots)
                              for dots in (None, None, '#fff3d6'))),
        'reeds': _each(reeds, Leaves('#6a8f45', '#c9c470', CATTAIL)) * 3,
        'field': [partial(field, soil=SOIL, crop=crop, height=.2)
                  for crop in (Leaves('#a88c3c', '#e0bc58', '#ecca6c'),
                               Leaves('#8c9440', '#d0c060', '#e0cc74'),
                               Leaves('#5c8840', '#94b458', '#b4c468'))],
    }


def _autumn() -> dict[str, Variants]:
    return {
        'pine': _each(pine, Leaves('#22463c', '#668850')) * 4,
        'oak': _each(oak, GOLDEN_OAK, Leaves('#745026', '#d89844'), Leaves('#5e4026', '#b4723c'),
                     Leaves('#55602c', '#c4a844')),
        'birch': _each(birch, GOLDEN_BIRCH, Leaves('#a87028', '#f0b84c'),
                       Leaves('#8c8c34', '#e8d468'), GOLDEN_BIRCH),
        'willow': _each(willow, Leaves('#7c7c38', '#dcc664')) * 3,
        'bush': _each(bush, Leaves('#6c5c2a', '#c8a040'), Leaves('#6c3824', '#c06c34'),
                      Leaves('#56602c', '#a0a044', '#c83c28')),
        'reeds': _each(reeds, Leaves('#9c8444', '#dcc078', CATTAIL)) * 3,
        'field': [partial(field, soil=Leaves('#7c6038', '#ac8c54'),
                          crop=Leaves('#b09048', '#e0c474'), height=.08, stooks=stooks)
                  for stooks in (5, 3)],
    }


def _winter() -> dict[str, Variants]:
    return {
        'pine': _each(partial(pine, snowy=True), Leaves('#1c403e', '#40705c')) * 4,
        'oak': [partial(oak, leaves=None)] * 4,
        'birch': [partial(birch, leaves=None)] * 4,
        'willow': _each(partial(willow, bare=True), Leaves('#8c6c44', '#cfc4b0')) * 3,
        'bush': _each(partial(bush, snowy=True), *(Leaves('#34483c', '#6c8068', dots)
                                                   for dots in (None, None, '#c83c28'))),
        'reeds': _each(reeds, Leaves('#94805c', '#d8c8a4', SNOW),
                       Leaves('#94805c', '#d8c8a4', CATTAIL)),
        'field': [partial(field, soil=Leaves('#a4b0c4', SNOW), crop=Leaves('#8c7850', '#c4ac78'),
                          height=.06)] * 2,
    }


def plants() -> dict[str, Variants]:
    """Variants by sheet name, such as `oak-autumn`."""
    year = {'spring': _spring(), 'summer': _summer(), 'autumn': _autumn(), 'winter': _winter()}
    return {f'{plant}-{season}': variants
            for season, growth in year.items() for plant, variants in growth.items()}
