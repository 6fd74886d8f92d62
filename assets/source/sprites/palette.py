"""Colours, and the materials that more than one model is made of."""
from dataclasses import dataclass
from functools import lru_cache
from typing import Callable, Union

from mathutils import Vector


@dataclass(frozen=True)
class Dyed:
    """A surface that is rendered grey and takes its owner's colour in the game."""

    grey: float


# A hex string, a linear RGB vector or a dye.
Colour = Union[str, Vector, Dyed]
# A colour, or a function that gives one for each point of a surface.
Paint = Union[Colour, Callable[[Vector], Colour]]

TRIBE, TRIBE_DARK = Dyed(.72), Dyed(.36)
LOG, BEAM, PLANK, CUT, DARK = '#8a5a36', '#63402a', '#ab7f4e', '#e2c08a', '#33221c'
THATCH, OLD_THATCH, SHINGLE = '#dcae58', '#c2964e', '#8d6248'
STONE, MOSS, TURF, EARTH = '#a3a39c', '#66784a', '#7d9a45', '#b8996a'
LINEN, GOLD, IRON, SNOW, BARK = '#efe4c8', '#f2c14e', '#b9c4cc', '#e2ecfa', '#65452f'


@lru_cache
def _decode(code: str) -> tuple[float, ...]:
    return tuple(((int(code[i:i + 2], 16) / 255 + .055) / 1.055) ** 2.4 for i in (1, 3, 5))


def linear(colour: Colour) -> Vector:
    if isinstance(colour, Dyed):
        return Vector((colour.grey,) * 3)
    return Vector(_decode(colour) if isinstance(colour, str) else colour)


def shade(colour: Colour, factor: float) -> Colour:
    return Dyed(colour.grey * factor) if isinstance(colour, Dyed) else linear(colour) * factor


def mix(first: Colour, second: Colour, amount: float) -> Colour:
    return linear(first).lerp(linear(second), min(1, max(0, amount)))


def rising(low: Colour, high: Colour, bottom: float, top: float) -> Paint:
    """A gradient between two heights."""
    return lambda point: mix(low, high, (point.z - bottom) / (top - bottom))
