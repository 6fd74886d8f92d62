"""The terms in which a map says what is where. Lengths are in points."""
from typing import NamedTuple

Point = tuple[float, float]

BLUE, RED, PURPLE, ORANGE, TEAL = 0x2878E0, 0xD83A28, 0x7A38A8, 0xE88A20, 0x20A098


class River(NamedTuple):
    widths: tuple[float, float]  # At its spring and at its mouth.
    course: list[Point]


class Patch(NamedTuple):
    """An ellipse."""
    x: float
    y: float
    across: float
    down: float


class Range(NamedTuple):
    height: float
    spread: float
    crest: list[Point]


class Landmark(NamedTuple):
    sheet: str
    x: float
    y: float
    scale: float  # Points to a map unit.
    colour: int = 0xB08850
    frame: int = 0


class Geography(NamedTuple):
    bounds: tuple[int, int, int, int]  # Left, top, width and height.
    piece: tuple[int, int]  # Each file holds this many pixels, across and down.
    heartland: tuple[float, float]  # Away from this stretch of x, the land grows dark and wild.
    fades_at_rim: bool
    rivers: list[River]
    coast: list[Point]
    offshore: list[Point]  # These close the sea's outline, outside the picture.
    spits: list[River]
    lakes: list[Patch]
    sands: list[Patch]
    ranges: list[Range]
    forests: list[Patch]
    meadows: list[Patch]
    landmarks: list[Landmark]
    hem: int = 0  # This much is cut off the bottom, where a mountain would have no foot.
    has_lone_trees: bool = True
    autumn: tuple[float, float] | None = None  # The leaves turn along this stretch of x.
