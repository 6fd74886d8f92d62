"""Writes a map into assets/ui."""
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

from .chosen import MAP, NAME
from .fields import (BEYOND_HEARTLAND, HIGH, LEFT, PIXELS_PER_POINT, TOP, WIDE, X, Y, field, noise,
                     ramp)
from .props import stand_on
from .terrain import colour, paint, survey, wash

OUTPUT = Path(__file__).resolve().parents[2] / 'ui'
GLOOM, INK = 0x587A94, 0x1F1A19


def lit(image: Image.Image) -> Image.Image:
    """Evening falls on the far lands, and the rim is the colour of the window behind it."""
    picture = field(image)
    remoteness = field(np.hypot(BEYOND_HEARTLAND / 1.25, Y - 390) + 50 * noise(30, 150, 3))
    picture *= 1 + 0.07 * ramp(300, 0, remoteness)[..., None]
    wash(picture, field(picture * colour(GLOOM) / 255), 0.85 * ramp(270, 680, remoteness))
    if MAP.fades_at_rim:
        rim = np.minimum(np.minimum(X - LEFT, LEFT + WIDE - X), np.minimum(Y - TOP, TOP + HIGH - Y))
        wash(picture, INK, ramp(60, 2, field(rim)))
    return Image.fromarray(picture.clip(0, 255).astype(np.uint8))


terrain = survey()
ground = Image.fromarray(paint(terrain).clip(0, 255).astype(np.uint8))
stand_on(ground, terrain)
painting = lit(ground).crop((0, 0, ground.width, round((HIGH - MAP.hem) * PIXELS_PER_POINT)))
across, down = MAP.piece
corners = product(range(0, painting.width, across), range(0, painting.height, down))
for number, (left, top) in enumerate(corners, 1):
    piece = painting.crop((left, top, left + across, min(top + down, painting.height)))
    piece.save(OUTPUT / f'{NAME}-{number}.jpg', quality=84, optimize=True)
