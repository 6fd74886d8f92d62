"""A builder of flat-shaded meshes. X runs right, Y away from the camera and Z up."""
import random
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from itertools import pairwise
from math import cos, radians, sin, tau
from typing import Callable, Iterator, Sequence, Union

import bmesh
from mathutils import Matrix, Vector, geometry

from .palette import SNOW, Colour, Dyed, Paint, linear, mix, shade

Point = Union[Vector, tuple[float, float, float]]
# Where a part stands: x, y, turn in degrees and scale.
Spot = tuple[float, float, float, float]

UNITS_PER_MAP_UNIT = 2.5
STEEPEST_SNOW, SNOW_FADE, DEEPEST_SNOW, GROUND = .52, .15, .9, .03


def polar(radius: float, angle: float, z: float = 0) -> Vector:
    return Vector((radius * cos(angle), radius * sin(angle), z))


def up(height: float) -> Vector:
    return Vector((0, 0, height))


def spread(first: float, last: float, count: int) -> list[float]:
    """Evenly spaced values, both ends included."""
    return [first + (last - first) * i / (count - 1) for i in range(count)]


def around(count: int, start: float = 0) -> list[float]:
    """Evenly spaced angles of a full turn."""
    return [start + tau * i / count for i in range(count)]


@lru_cache
def _icosphere(detail: int) -> tuple[list[Vector], list[list[int]]]:
    sphere = bmesh.new()
    bmesh.ops.create_icosphere(sphere, subdivisions=detail, radius=1)
    return ([vertex.co.copy() for vertex in sphere.verts],
            [[vertex.index for vertex in face.verts] for face in sphere.faces])


class Model:
    """Polygons with a colour at each corner, named points, and the dice that roughen them."""

    def __init__(self, seed: str, snowy: bool = False) -> None:
        """On a snowy model, snow lies on whatever faces up and is neither dyed nor hot."""
        self.snowy = snowy
        self.dice = random.Random(seed)
        self.vertices: list[Vector] = []
        self.faces: list[range] = []
        self.colours: list[float] = []
        self.finishes: list[float] = []
        self.points: dict[str, list[Vector]] = {}
        self._matrix = Matrix.Identity(4)

    def between(self, low: float, high: float) -> float:
        return self.dice.uniform(low, high)

    def vary(self, colour: Colour, amount: float = .15) -> Colour:
        return shade(colour, self.between(1 - amount, 1 + amount))

    def direction(self, lift: float = 0) -> Vector:
        """A random unit vector; `lift` favours those that point up."""
        return Vector([self.dice.gauss(mean, 1) for mean in (0, 0, lift)]).normalized()

    @contextmanager
    def at(self, x: float = 0, y: float = 0, z: float = 0, turn: float = 0, scale: float = 1,
           pitch: float = 0, roll: float = 0) -> Iterator[None]:
        """Moves what is built inside. In degrees, `turn` is about Z, `pitch` Y and `roll` X."""
        outer = self._matrix
        self._matrix = outer @ Matrix.Translation((x, y, z)) @ Matrix.Scale(scale, 4)
        for angle, axis in ((turn, 'Z'), (pitch, 'Y'), (roll, 'X')):
            self._matrix = self._matrix @ Matrix.Rotation(radians(angle), 4, axis)
        yield
        self._matrix = outer

    @contextmanager
    def swept(self, clear: bool = True) -> Iterator[None]:
        """Keeps the snow off what is built inside, if it is to be `clear`."""
        snowy, self.snowy = self.snowy, self.snowy and not clear
        yield
        self.snowy = snowy

    def upon(self, point: Point, turn: float = 0, scale: float = 1,
             pitch: float = 0) -> AbstractContextManager[None]:
        """Like `at`, for a whole point."""
        return self.at(point[0], point[1], point[2], turn, scale, pitch)

    def place(self, part: Callable[['Model'], None], *spots: Spot, z: float = 0) -> None:
        for x, y, turn, scale in spots:
            with self.at(x, y, z, turn, scale):
                part(self)

    def mark(self, name: str, point: Point) -> None:
        """Names a point at which the game draws something of its own."""
        self.points.setdefault(name, []).append(self._matrix @ Vector(point))

    def _snow_on(self, corners: Sequence[Point]) -> float:
        """How much of a face is white: the flatter, the more. Yards are kept clear."""
        placed = [self._matrix @ Vector(corner) for corner in corners]
        flatness = abs(float(geometry.normal(placed).z))
        cover = min(1, max(0, (flatness - STEEPEST_SNOW) / SNOW_FADE))
        return cover * DEEPEST_SNOW if placed[0].z > GROUND else 0

    def face(self, corners: Sequence[Point], paint: Paint, glow: float = 0) -> None:
        self.faces.append(range(len(self.vertices), len(self.vertices) + len(corners)))
        snow = self._snow_on(corners) if self.snowy and not glow else 0
        for corner in map(Vector, corners):
            colour = paint(corner) if callable(paint) else paint
            if snow and not isinstance(colour, Dyed):
                colour = mix(colour, SNOW, snow)
            self.vertices.append(self._matrix @ corner)
            self.colours += [*linear(colour), 1]
            self.finishes += [float(isinstance(colour, Dyed)), glow, 0, 1]

    def skin(self, rings: Sequence[Sequence[Point]], paint: Paint, jitter: float = 0) -> None:
        """Joins closed rings of equally many points; `jitter` varies a plain colour by face."""
        for near, far in pairwise(rings):
            for i in range(len(near)):
                self.face([near[i - 1], near[i], far[i], far[i - 1]],
                          self.vary(paint, jitter) if jitter else paint)

    def solid(self, rings: Sequence[Sequence[Point]], paint: Paint,
              cap: Paint | None = None, glow: float = 0) -> None:
        """A skin with both ends closed. The ends may glow."""
        self.skin(rings, paint)
        for ring in (rings[0], rings[-1]):
            self.face(ring, cap or paint, glow)

    def tube(self, start: Point, end: Point, radius: float, paint: Paint,
             tip: float | None = None, cap: Paint | None = None, sides: int = 7) -> None:
        """A rod, which tapers to the radius `tip` if one is given. Snow slides off it."""
        start, end = Vector(start), Vector(end)
        aim = (end - start).to_track_quat('Z', 'Y')
        ends = ((start, radius), (end, radius if tip is None else tip))
        with self.swept():
            self.solid([[centre + aim @ polar(size, angle) for angle in around(sides)]
                        for centre, size in ends], paint, cap)

    def limb(self, path: Sequence[Point], radius: float, tip: float, paint: Paint) -> None:
        """A tapering rod that bends through the points of a path."""
        for (start, thick), (end, thin) in pairwise(zip(path, spread(radius, tip, len(path)))):
            self.tube(start, end, thick, paint, tip=thin)

    def lathe(self, profile: Sequence[tuple[float, float]], paint: Paint, sides: int = 12,
              jitter: float = 0) -> None:
        """Turns a profile of (radius, height) about Z."""
        self.skin([[polar(radius, angle, z) for angle in around(sides, tau / sides / 2)]
                   for radius, z in profile], paint, jitter)

    def box(self, centre: Point, size: tuple[float, float, float], paint: Paint,
            glow: float = 0) -> None:
        half = Vector(size) / 2
        self.solid([[Vector(centre) + half * Vector((x, y, z))
                     for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))] for z in (-1, 1)],
                   paint, glow=glow)

    def blob(self, centre: Point, size: float | tuple[float, float, float], paint: Paint,
             rough: float = .12, detail: int = 1, glow: float = 0) -> None:
        """A lumpy ball with the given radius or radii."""
        radii = Vector(size if isinstance(size, tuple) else (size,) * 3)
        spin = Matrix.Rotation(self.between(0, tau), 3, self.direction())
        vertices, faces = _icosphere(detail)
        points = [Vector(centre) + (spin @ vertex) * radii * self.between(1 - rough, 1 + rough)
                  for vertex in vertices]
        for face in faces:
            self.face([points[i] for i in face], paint, glow)

    def ball(self, centre: Point, size: float | tuple[float, float, float], paint: Paint) -> None:
        self.blob(centre, size, paint, rough=0, detail=2)
