"""The scissors: smooth curves and the outlines cut from them.

A point is a complex number, y down. A curve is written "x,y x,y! x,y": it passes smoothly through
every point except those marked "!", which are corners.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from math import cos, radians, sin
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import PchipInterpolator
from shapely import affinity
from shapely.geometry import LineString, Point, Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import unary_union

Shape: TypeAlias = BaseGeometry
Curve = NDArray[np.complex128]
Path = str | Curve


def _hobby(knots: list[complex]) -> Curve:
    """Hobby's spline, which bends as evenly as a blade does."""
    z = np.array(knots)
    chord = np.diff(z)
    n, d = len(chord), abs(chord)
    if n == 1:
        return np.asarray(np.linspace(z[0], z[1], 8))
    psi = np.r_[0, np.angle(chord[1:] / chord[:-1]), 0]
    matrix, rhs = np.zeros((n + 1, n + 1)), np.zeros(n + 1)
    matrix[0, :2], matrix[n, -2:], rhs[0] = 1, 1, -psi[1]
    for i in range(1, n):
        a, b = 1 / d[i - 1], 1 / d[i]
        matrix[i, i - 1:i + 2] = a, 2 * (a + b), b
        rhs[i] = -2 * a * psi[i] - b * psi[i + 1]
    theta = np.linalg.solve(matrix, rhs)
    t, parts = np.linspace(0, 1, 16, endpoint=False), []
    for i in range(n):
        out, into = theta[i], -psi[i + 1] - theta[i + 1]
        p = z[i] + chord[i] * np.exp(1j * out) * 2 / (3 * (1 + max(np.cos(out), 0)))
        q = z[i + 1] - chord[i] * np.exp(-1j * into) * 2 / (3 * (1 + max(np.cos(into), 0)))
        u = 1 - t
        parts.append(u**3 * z[i] + 3 * u * u * t * p + 3 * u * t * t * q + t**3 * z[i + 1])
    return np.append(np.concatenate(parts), z[-1])


@cache
def _spline(spec: str) -> Curve:
    return _open(_knots(spec))


def _knots(spec: str) -> list[tuple[complex, bool]]:
    return [(complex(*map(float, w.rstrip("!").split(","))), w[-1] == "!") for w in spec.split()]


def _open(knots: list[tuple[complex, bool]]) -> Curve:
    ends = [0, *(i for i in range(1, len(knots) - 1) if knots[i][1]), len(knots) - 1]
    runs = [_hobby([z for z, _ in knots[a:b + 1]]) for a, b in zip(ends, ends[1:])]
    return np.concatenate([runs[0], *(run[1:] for run in runs[1:])])


def _closed(knots: list[tuple[complex, bool]]) -> Shape:
    for i, (_, corner) in enumerate(knots):
        if corner:
            return polygon(_open(knots[i:] + knots[:i + 1]))
    return polygon(_open(knots * 3)[16 * len(knots):32 * len(knots)])


def curve(path: Path) -> Curve:
    return _spline(path) if isinstance(path, str) else path


def polygon(points: Iterable[complex]) -> Shape:
    return Polygon([(z.real, z.imag) for z in points]).buffer(0)


@cache
def cut(spec: str) -> Shape:
    return _closed(_knots(spec))


@cache
def folded(spec: str) -> Shape:
    """Cut through folded paper: give the right half, from the fold back to the fold."""
    half = _knots(spec)
    return _closed(half + [(-z.conjugate(), corner) for z, corner in half[-2:0:-1]])


def disc(x: float, y: float, r: float, squash: float = 1) -> Shape:
    return affinity.scale(Point(x, y).buffer(r, 24 if r > 12 else 6), 1, squash)


def rhombus(x: float, y: float, w: float, h: float) -> Shape:
    return Polygon([(x - w, y), (x, y - h), (x + w, y), (x, y + h)])


def moved(shape: Shape, x: float, y: float, turn: float = 0) -> Shape:
    return affinity.translate(affinity.rotate(shape, turn, origin=(0, 0)), x, y)


def union(shapes: Iterable[Shape]) -> Shape:
    return unary_union(list(shapes))


def length(path: Path) -> float:
    return float(abs(np.diff(curve(path))).sum())


def even(path: Path, n: int = 90, start: float = 0, end: float = 1) -> Curve:
    """N evenly spaced points on a stretch of the path."""
    z = curve(path)
    run = np.r_[0, np.cumsum(abs(np.diff(z)))]
    return np.asarray(np.interp(np.linspace(start, end, n) * run[-1], run, z), np.complex128)


def normals(z: Curve) -> Curve:
    return np.asarray(1j * np.exp(1j * np.angle(np.gradient(z))))


@cache
def profile(widths: tuple[float, ...], n: int) -> NDArray[np.float64]:
    widths = widths * 2 if len(widths) == 1 else widths
    smooth = PchipInterpolator(np.linspace(0, 1, len(widths)), widths)
    return np.asarray(smooth(np.linspace(0, 1, n)))


def beside(path: Path, *offsets: float) -> Curve:
    z = even(path, 140)
    return z + normals(z) * profile(offsets, len(z))


def ribbon(path: Path, *widths: float, point: float = 0) -> Shape:
    """A strip that swells and tapers through the widths. POINT sharpens that much of its root."""
    z = even(path, int(np.clip(length(path) / 2.5, 24, 320)))
    half = normals(z) * (profile(widths, len(z)) / 2 + 0.01)
    if point:
        half *= np.sin(np.minimum(np.linspace(0, length(z), len(z)) / point, 1) * np.pi / 2)
    return polygon(np.r_[z + half, (z - half)[::-1]])


def cord(path: Path, width: float) -> Shape:
    return LineString([(z.real, z.imag) for z in curve(path)]).buffer(width / 2, 6)


def along(path: Path, step: float) -> Iterator[tuple[float, float, float]]:
    """Evenly spaced (x, y, heading in degrees), the same from either end."""
    z = even(path, 2 * max(1, round(length(path) / step)) + 1)
    for point, heading in zip(z[1::2], z[2::2] - z[:-2:2]):
        yield point.real, point.imag, float(np.angle(heading, deg=True))


def curled(path: Path, radius: float, turns: float = 1.2) -> Curve:
    """End the path in a scroll; a positive radius turns clockwise."""
    z = curve(path)
    t = np.linspace(0, 1, 70)
    heading = np.angle(z[-1] - z[-2]) + np.sign(radius) * t * turns * 2 * np.pi
    steps = abs(radius) * (1 - 0.8 * t) * turns * 2 * np.pi / 70 * np.exp(1j * heading)
    return np.append(z, z[-1] + np.cumsum(steps))


def rim(shape: Shape) -> Curve:
    whole = max(getattr(shape, "geoms", [shape]), key=lambda part: part.area)
    return np.array([complex(*p) for p in whole.exterior.coords])


def scalloped(shape: Shape, r: float) -> Shape:
    return union([shape, *(disc(x, y, r) for x, y, _ in along(rim(shape), r * 1.8))])


def limb(*joints: tuple[float, float, float]) -> Shape:
    """A leg or an arm, through joints of (x, y, radius)."""
    discs = [disc(*joint) for joint in joints]
    return union(a.union(b).convex_hull for a, b in zip(discs, discs[1:])).buffer(9).buffer(-9)


def oblong(left: float, top: float, right: float, bottom: float) -> Shape:
    return Polygon([(left, top), (right, top), (right, bottom), (left, bottom)])


def fan(degrees: float, r: float, y: float = 0) -> tuple[float, float, float]:
    """A place and a turn on a circle about (0, Y), clockwise from its top."""
    return r * sin(radians(degrees)), y - r * cos(radians(degrees)), degrees
