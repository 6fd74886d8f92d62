"""Arrays with one value for each pixel of the picture."""
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import interpolate, ndimage

from .chosen import MAP
from .geography import Patch, Point, River

Field = NDArray[np.float32]

LEFT, TOP, WIDE, HIGH = MAP.bounds
PIXELS_PER_POINT = 1.5
SIZE = (round(WIDE * PIXELS_PER_POINT), round(HIGH * PIXELS_PER_POINT))
SHAPE = (SIZE[1], SIZE[0])

X = (np.arange(SIZE[0], dtype=np.float32) / PIXELS_PER_POINT + LEFT)[None, :]
Y = (np.arange(SIZE[1], dtype=np.float32) / PIXELS_PER_POINT + TOP)[:, None]
BEYOND_HEARTLAND = X - np.clip(X, *MAP.heartland)


def field(values: object) -> Field:
    return np.asarray(values, np.float32)


def pixel(x: float, y: float) -> Point:
    return (x - LEFT) * PIXELS_PER_POINT, (y - TOP) * PIXELS_PER_POINT


def at(values: Field, x: float, y: float) -> float:
    column, row = (min(max(int(place), 0), size - 1) for place, size in zip(pixel(x, y), SIZE))
    return float(values[row, column])


def ramp(start: float, end: float, values: Field) -> Field:
    """Rises smoothly from 0 at `start` to 1 at `end`."""
    t = np.clip((values - start) / (end - start), 0, 1)
    return field(t * t * (3 - 2 * t))


def noise(seed: int, size: float, octaves: int = 1, squash: float = 0.7) -> Field:
    """Mostly within -1 to 1, with bumps `size` points across."""
    knots = (int(HIGH / size / squash) + 2, int(WIDE / size) + 2)
    coarse = np.random.default_rng([seed, octaves]).normal(0, 0.5, knots).astype(np.float32)
    smooth = field(Image.fromarray(coarse).resize(SIZE, Image.BICUBIC))
    if octaves == 1:
        return smooth
    return field(0.85 * smooth + 0.5 * noise(seed, size / 2.1, octaves - 1, squash))


def blur(values: Field, points: float) -> Field:
    return field(ndimage.gaussian_filter(values, points * PIXELS_PER_POINT))


def curve(points: list[Point], sway: float = 0) -> Field:
    """Points about a pixel apart on a smooth line, which meanders by `sway` between its ends."""
    knots = np.array(points, float)
    lengths = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(knots, axis=0).T))])
    spline = interpolate.CubicSpline(lengths, knots, bc_type='natural')
    along = np.linspace(0, lengths[-1], int(lengths[-1] * PIXELS_PER_POINT) + 2)
    wave = np.sin(along / 6 + 2 * np.sin(along / 23)) * np.sin(along / 41 + 1)
    taper = np.clip(np.minimum(along, lengths[-1] - along) / 20, 0, 1)
    sideways = spline(along, 1)[:, ::-1] * (1, -1)
    return field(spline(along) + sideways * (sway * wave * taper)[:, None])


def distance_to(inside: NDArray[np.bool_]) -> Field:
    """In points, and negative inside."""
    pixels = ndimage.distance_transform_edt(~inside) - ndimage.distance_transform_edt(inside)
    return blur(field(pixels / PIXELS_PER_POINT), 0.7)


def distance_to_rivers(rivers: list[River]) -> Field:
    radii = np.zeros(SHAPE, np.float32)
    for river in rivers:
        line = curve(river.course, sway=2.6)
        widths = np.interp(np.linspace(0, 1, len(line)) ** 0.6, (0, 1), river.widths)
        widths *= np.clip(np.arange(len(line)) / 50, 0.02, 1)
        columns, rows = ((line - (LEFT, TOP)) * PIXELS_PER_POINT).round().astype(int).T
        seen = (columns >= 0) & (columns < SHAPE[1]) & (rows >= 0) & (rows < SHAPE[0])
        np.maximum.at(radii, (rows[seen], columns[seen]), widths[seen] / 2)
    pixels, nearest = ndimage.distance_transform_edt(radii == 0, return_indices=True)
    return blur(field(pixels / PIXELS_PER_POINT - radii[tuple(nearest)]), 0.5)


def distance_to_polygon(outline: Field) -> Field:
    mask = Image.new('1', SIZE)
    ImageDraw.Draw(mask).polygon([pixel(x, y) for x, y in outline], fill=1)
    return distance_to(np.asarray(mask))


def distance_to_patches(patches: list[Patch]) -> Field:
    """Near enough, for shapes that noise will roughen."""
    least = np.full(SHAPE, np.inf, np.float32)
    for x, y, across, down in patches:
        least = np.minimum(
            least, (np.hypot((X - x) / across, (Y - y) / down) - 1) * min(across, down))
    return least
