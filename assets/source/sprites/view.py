"""The camera's projection and the sun's direction, which bodies and shadows share."""
from dataclasses import dataclass
from math import cos, radians, sin

import numpy as np
from numpy.typing import NDArray

from .mesh import UNITS_PER_MAP_UNIT

Floats = NDArray[np.float32]

PIXELS_PER_MAP_UNIT = 128
PIXELS_PER_UNIT = PIXELS_PER_MAP_UNIT / UNITS_PER_MAP_UNIT
TILT = radians(50)
SCREEN_UP = (0, cos(TILT), sin(TILT))
TO_SUN = (-1, .2, 1.12)


def project(points: Floats) -> Floats:
    """Pixel offsets from the anchor, y down, of points in model space."""
    return np.array([points[:, 0], -(points @ SCREEN_UP)], np.float32).T * PIXELS_PER_UNIT


@dataclass(frozen=True)
class Window:
    """A rectangle of whole pixels, measured from the anchor."""

    left: int
    top: int
    width: int
    height: int

    @staticmethod
    def enclosing(pixels: Floats, margin: int) -> 'Window':
        low = np.floor(pixels.min(axis=0)) - margin
        size = np.ceil(pixels.max(axis=0)) + margin - low
        return Window(int(low[0]), int(low[1]), int(size[0]), int(size[1]))


@dataclass(frozen=True)
class Layer:
    """Rows of pixels with channels from 0 to 1, and where they lie."""

    window: Window
    pixels: Floats
