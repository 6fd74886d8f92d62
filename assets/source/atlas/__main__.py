"""Writes the campaign's map into assets/ui."""
from pathlib import Path

import numpy as np
from PIL import Image

from .fields import HIGH, LEFT, TOP, WIDE, X, Y, field, noise, ramp
from .props import stand_on
from .terrain import colour, paint, survey, wash

OUTPUT = Path(__file__).resolve().parents[2] / 'ui'
BAND_ROWS = 416  # A multiple of JPEG's 16, so that the bands join without a seam.
GLOOM, INK = 0x587A94, 0x1F1A19


def lit(image: Image.Image) -> Image.Image:
    """Evening falls on the far lands, and the rim is the colour of the window behind it."""
    picture = field(image)
    remoteness = field(np.hypot((X - 430) / 1.25, Y - 390) + 50 * noise(30, 150, 3))
    picture *= 1 + 0.07 * ramp(300, 0, remoteness)[..., None]
    wash(picture, field(picture * colour(GLOOM) / 255), 0.85 * ramp(270, 680, remoteness))
    rim = np.minimum(np.minimum(X - LEFT, LEFT + WIDE - X), np.minimum(Y - TOP, TOP + HIGH - Y))
    wash(picture, INK, ramp(60, 2, field(rim)))
    return Image.fromarray(picture.clip(0, 255).astype(np.uint8))


terrain = survey()
ground = Image.fromarray(paint(terrain).clip(0, 255).astype(np.uint8))
stand_on(ground, terrain)
painting = lit(ground)
for number, top in enumerate(range(0, painting.height, BAND_ROWS), 1):
    band = painting.crop((0, top, painting.width, min(top + BAND_ROWS, painting.height)))
    band.save(OUTPUT / f'campaign-{number}.jpg', quality=84, optimize=True)
