"""The bare land: sea, rivers, meadows and mountains, in the colours of the game's summer."""
from typing import NamedTuple

import numpy as np

from .chosen import MAP
from .fields import (BEYOND_HEARTLAND, PIXELS_PER_POINT, SHAPE, X, Y, Field, blur, curve,
                     distance_to_patches, distance_to_polygon, distance_to_rivers, field, noise,
                     ramp)

GRASS, DRY_GRASS, LUSH_GRASS, FOREST_FLOOR = 0x98AC5A, 0xC6C36C, 0x6E9A53, 0x4B6A42
FADED_GRASS = 0xC4A850
SUNLIT, SHADED, SAND, BANK = 0xE0DA8A, 0x44704E, 0xE4D29C, 0x6E5A3A
SHALLOWS, WATER, DEPTHS, FOAM = 0x84CABA, 0x3F9AAE, 0x24607F, 0xE9F6E6
LIT_ROCK, DARK_ROCK, LIT_SNOW, DARK_SNOW = 0xD2C4A4, 0x56626E, 0xFFFBF0, 0xA4B8D4


class Terrain(NamedTuple):
    water: Field  # The distance to it, in points.
    height: Field
    woods: Field  # From 0 to 1.


def colour(rgb: int) -> Field:
    return field([rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF])


def wash(picture: Field, paint: int | Field, opacity: Field) -> None:
    picture += ((colour(paint) if isinstance(paint, int) else paint) - picture) * opacity[..., None]


def _water() -> Field:
    shore = np.vstack([curve(MAP.coast), MAP.offshore])
    sea = distance_to_polygon(field(shore)) + 3.5 * noise(1, 24, 3)
    sea = np.maximum(sea, -distance_to_rivers(MAP.spits))
    lakes = distance_to_patches(MAP.lakes) + 2.4 * noise(2, 10, 2)
    rivers = distance_to_rivers(MAP.rivers)
    return field(np.minimum(np.minimum(sea, lakes), rivers))


def _raise_peak(height: Field, x: float, y: float, rise: float,
                random: np.random.Generator) -> None:
    """A cone with ridges that run down from its top."""
    radius = 1.05 * rise + 9
    columns = np.abs(X[0] - x) < 1.5 * radius
    rows = np.abs(Y[:, 0] - y) < 1.5 * radius
    dx, dy = X[:, columns] - x, (Y[rows] - y) / 0.7
    away = np.hypot(dx, dy) / radius
    angle = np.arctan2(dy, dx) + 0.3 * np.sin(7 * away + random.uniform(0, 6))
    gullies = (0.3 * np.abs(np.sin(2.5 * angle + random.uniform(0, 6)))
               + 0.12 * np.abs(np.sin(5.5 * angle + random.uniform(0, 6))))
    cone = rise * np.clip(1 - away * (0.8 + gullies), 0, 1) ** 1.25
    height[np.ix_(rows, columns)] = np.maximum(height[np.ix_(rows, columns)], cone)


def _heights(water: Field) -> Field:
    random = np.random.default_rng(3)
    height = np.zeros(SHAPE, np.float32)
    for rise, spread, crest in MAP.ranges:
        for x, y in curve(crest)[::int(rise * 0.5) + 12]:
            aside = random.normal(0, 0.7)
            _raise_peak(height, x + random.normal(0, spread / 3), y + aside * spread,
                        rise * random.uniform(0.7, 1.1) / (1 + 0.2 * aside ** 2), random)
    crags = 1 - 0.16 * np.abs(noise(4, 11, 2))
    return field(height * crags * ramp(-1, 16, water))


def survey() -> Terrain:
    water = _water()
    height = _heights(water)
    ragged = noise(5, 34, 3)
    wild = ramp(330, 620, field(np.hypot(BEYOND_HEARTLAND, (Y - 400) * 1.2)))
    woods = np.maximum(ramp(10, -6, distance_to_patches(MAP.forests) + 13 * ragged),
                       ramp(0.42, 0.7, noise(6, 70, 3) + 0.55 * wild + 0.6 * ramp(0, 4, height)))
    woods *= ramp(-8, 10, distance_to_patches(MAP.meadows) + 12 * ragged)
    return Terrain(water, height, field(woods * ramp(3, 11, water) * ramp(12, 5, height)))


def _sunlight(height: Field) -> Field:
    """Positive on slopes that face the sun, which stands to the left as it does in the game."""
    down, across = np.gradient(height, 1 / PIXELS_PER_POINT)
    return field((0.95 * across + 0.1 * down) / np.sqrt(1 + across ** 2 + down ** 2))


def _paint_meadows(terrain: Terrain) -> Field:
    picture = field(np.broadcast_to(colour(GRASS), (*SHAPE, 3)).copy())
    dryness = noise(7, 90, 4) + 0.5 * ramp(20, -30, distance_to_patches(MAP.meadows))
    wash(picture, DRY_GRASS, ramp(-0.1, 1, dryness))
    wash(picture, LUSH_GRASS, np.maximum(ramp(0, -0.9, dryness), 0.7 * ramp(22, 2, terrain.water)))
    if MAP.autumn:
        wash(picture, FADED_GRASS, 0.5 * ramp(*MAP.autumn, field(X + 160 * dryness)))
    knolls = _sunlight(field(10 * noise(8, 40, 2) * blur(ramp(0, 24, terrain.water), 4)))
    wash(picture, SUNLIT, 0.55 * ramp(0, 0.5, knolls))
    wash(picture, SHADED, 0.42 * ramp(0, -0.5, knolls))
    patches = noise(9, 22, 3)
    picture *= (1 + 0.035 * (ramp(0.3, 0.36, patches) - ramp(-0.3, -0.36, patches)))[..., None]
    picture *= (1 + 0.022 * noise(14, 1.6))[..., None]
    wash(picture, FOREST_FLOOR, 0.8 * blur(terrain.woods, 3))
    dunes = distance_to_patches(MAP.sands) + 8 * patches
    wash(picture, field(colour(SAND) * (1 + 0.06 * noise(13, 16, squash=0.2)[..., None])),
         ramp(1.5, -1.5, dunes))
    return picture


def _paint_mountains(picture: Field, height: Field) -> None:
    sun = _sunlight(height)
    lit = ramp(-0.3, 0.4, sun)[..., None]
    rough = height + 4 * noise(10, 7, 2)
    wash(picture, SUNLIT, 0.6 * ramp(0, 0.6, sun))
    wash(picture, SHADED, 0.8 * ramp(0, -0.5, sun))
    wash(picture, field(colour(DARK_ROCK) * (1 - lit) + colour(LIT_ROCK) * lit), ramp(4, 13, rough))
    wash(picture, field(colour(DARK_SNOW) * (1 - lit) + colour(LIT_SNOW) * lit),
         ramp(33, 36, rough))


def _paint_water(picture: Field, water: Field) -> None:
    mottle = noise(11, 26, 2)
    open_sea = ramp(0.1, 0.4, blur(ramp(-4, -12, water), 8))
    breadth = ramp(0, 0.25, blur(ramp(0, -3, water), 5))
    wash(picture, SAND, ramp(1, -1, water - 1.4 - 3 * mottle - 6 * open_sea) * breadth * 0.9)
    wash(picture, BANK, (0.35 + 0.35 * breadth) * ramp(1.4, 0.3, water))
    surface = field(np.broadcast_to(colour(SHALLOWS), (*SHAPE, 3)).copy())
    wash(surface, WATER, ramp(1.2, -2.4, water / (1 + 4 * open_sea)))
    wash(surface, DEPTHS, ramp(-3, -70, water + 8 * mottle * open_sea))
    for depth, strength in (1.6, 0.7), (8, 0.4), (16, 0.25), (27, 0.14):
        line = ramp(1, 0.2, field(np.abs(water + depth + 0.1 * depth * mottle)))
        wash(surface, FOAM, strength * line * open_sea * ramp(-0.6, 0.2, noise(int(depth), 30)))
    wash(surface, FOAM, 0.25 * ramp(1, 1.25, noise(12, 12, squash=0.12)) * ramp(-20, -40, water))
    wash(picture, surface, ramp(0.4, -0.4, water))


def _seen_aslant(picture: Field, height: Field) -> Field:
    """Lifts each pixel by its height. Nearer ground hides what lies behind it."""
    rows = np.arange(SHAPE[0], dtype=np.float32)
    lifted = rows[:, None] - height * PIXELS_PER_POINT
    skyline = np.minimum.accumulate(lifted[::-1])[::-1]
    source = np.stack([np.interp(rows, skyline[:, x], rows) for x in range(SHAPE[1])], axis=1)
    seen = picture[np.ceil(source - 0.01).astype(int), np.arange(SHAPE[1])]
    # A ridge is outlined where it hides much.
    hidden = field(np.diff(source, axis=0, prepend=source[:1]))
    wash(seen, DARK_ROCK, 0.7 * blur(ramp(3, 9, hidden), 0.4))
    return field(seen)


def paint(terrain: Terrain) -> Field:
    picture = _paint_meadows(terrain)
    _paint_mountains(picture, terrain.height)
    _paint_water(picture, terrain.water)
    return _seen_aslant(picture, terrain.height)
