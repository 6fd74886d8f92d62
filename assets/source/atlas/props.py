"""Whatever stands on the map, taken from the game's sprite sheets."""
import json
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

from .chosen import MAP
from .fields import HIGH, LEFT, PIXELS_PER_POINT, TOP, WIDE, at, field, noise, pixel
from .geography import Landmark
from .terrain import Terrain, colour

SHEETS = Path(__file__).resolve().parents[2] / 'sprites'
INDEX = json.loads((SHEETS / 'index.json').read_text())
SHADOW, DEEPEST_SHADOW = (14, 40, 56), 0.5
TREE_SPACING = 7.5


@cache
def _sprite(sheet: str, frame: int, scale: float, tribe: int) -> Image.Image:
    """One frame with its shadow under it, `scale` points to a map unit."""
    frames = INDEX['sheets'][sheet]['frames']
    pixels = field(Image.open(SHEETS / f'{sheet}.png').convert('RGBA'))
    body, extras = np.split(np.split(pixels, frames, axis=1)[frame % frames], 2)
    body[..., :3] *= 1 + extras[..., 1:2] / 255 * (colour(tribe) / 255 * 1.08 + 0.06 - 1)
    shadow = np.empty_like(body)
    shadow[..., :3], shadow[..., 3] = SHADOW, extras[..., 0] * DEEPEST_SHADOW
    whole = Image.alpha_composite(
        *(Image.fromarray(layer.clip(0, 255).astype(np.uint8)) for layer in (shadow, body)))
    shrink = scale * PIXELS_PER_POINT / INDEX['pixels_per_unit']
    return whole.resize((round(whole.width * shrink), round(whole.height * shrink)), Image.LANCZOS)


def _is_free(x: float, y: float, others: list[Landmark]) -> bool:
    return all(np.hypot(x - other.x, y - other.y) > 1.5 * other.scale for other in others)


def _fields(terrain: Terrain) -> list[Landmark]:
    random = np.random.default_rng(20)
    fields: list[Landmark] = []
    for village in (mark for mark in MAP.landmarks if mark.sheet.startswith('village')):
        for x, y in random.normal((village.x, village.y + 6), (22, 13), (8, 2)):
            if (at(terrain.water, x, y) > 10 and at(terrain.height, x, y) < 0.5
                    and at(terrain.woods, x, y) < 0.1
                    and _is_free(x, y, MAP.landmarks + fields)):
                fields.append(Landmark('field-summer', x, y, 13, frame=len(fields)))
    return fields


def _trees(terrain: Terrain, others: list[Landmark]) -> list[Landmark]:
    random = np.random.default_rng(21)
    stands, groves = noise(22, 80, 2), noise(23, 26)
    trees = []
    for row in np.arange(TOP, TOP + HIGH, TREE_SPACING * 0.7):
        for column in np.arange(LEFT, LEFT + WIDE, TREE_SPACING):
            x, y = random.uniform(-0.5, 0.5, 2) * TREE_SPACING + (column, row)
            height = at(terrain.height, x, y)
            lone = MAP.has_lone_trees * (0.008 + 0.3 * (at(groves, x, y) > 0.75))
            if (random.random() > at(terrain.woods, x, y) * 0.9 + lone or height > 11
                    or min(at(terrain.water, x, y), at(terrain.water, x, y - 8)) < 3
                    or not _is_free(x, y, others)):
                continue
            stand = at(stands, x, y) + random.normal(0, 0.15) - height / 5
            species = 'pine' if stand < 0 else 'birch' if random.random() < 0.15 else 'oak'
            golden = at(groves, x, y) < -0.75 + random.normal(0, 0.15)
            season = 'autumn' if MAP.autumn and x > random.uniform(*MAP.autumn) else 'summer'
            trees.append(Landmark(f'{species}-{season}', x, y - height,
                                  12 + int(random.integers(5)),
                                  frame=3 if golden else int(random.integers(3))))
    return trees


def stand_on(picture: Image.Image, terrain: Terrain) -> None:
    fields = _fields(terrain)
    standing = _trees(terrain, MAP.landmarks + fields) + MAP.landmarks
    for thing in fields + sorted(standing, key=lambda thing: thing.y):
        sprite = _sprite(thing.sheet, thing.frame, thing.scale, thing.colour)
        shrink = thing.scale * PIXELS_PER_POINT / INDEX['pixels_per_unit']
        anchor = INDEX['sheets'][thing.sheet]['anchor']
        x, y = pixel(thing.x, thing.y)
        corner = round(x - anchor[0] * shrink), round(y - anchor[1] * shrink)
        picture.paste(sprite, corner, sprite)
