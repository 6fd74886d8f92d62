"""The sheet on which cut pieces are laid one over another."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import hypot, radians

import cairo
import numpy as np
from PIL import Image

from papercut.palette import CHALK, mix
from papercut.shapes import Shape


def _rgb(colour: int) -> tuple[float, float, float]:
    return (colour >> 16) / 255, (colour >> 8 & 255) / 255, (colour & 255) / 255


class Sheet:
    """Light always falls from the upper left, however a piece is turned or mirrored."""

    def __init__(self, w: int, h: int, zoom: float = 1) -> None:
        self.surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, round(w * zoom), round(h * zoom))
        self.pen = cairo.Context(self.surface)
        self.pen.scale(zoom, zoom)
        self.pen.set_fill_rule(cairo.FILL_RULE_EVEN_ODD)
        self.pen.set_line_join(cairo.LINE_JOIN_ROUND)

    def _trace(self, shape: Shape) -> None:
        for part in getattr(shape, "geoms", [shape]):
            if part.geom_type == "Polygon" and not part.is_empty:
                for ring in (part.exterior, *part.interiors):
                    self.pen.new_sub_path()
                    for x, y in np.asarray(ring.coords).tolist():
                        self.pen.line_to(x, y)
                    self.pen.close_path()

    def ink(self, shape: Shape, colour: int, alpha: float = 1) -> None:
        """Flat colour, with no thickness."""
        self._trace(shape)
        self.pen.set_source_rgba(*_rgb(colour), alpha)
        self.pen.fill()

    def lay(self, shape: Shape, colour: int, lift: float = 1, fade: int | None = None) -> None:
        """Glue a piece down. It casts a shadow, shows a cut edge and may fade downwards."""
        if shape.is_empty:
            return
        pen = self.pen
        self._trace(shape)
        path, unit = pen.copy_path(), hypot(*pen.user_to_device_distance(1, 0))
        pen.new_path()

        def shifted(by: float) -> None:
            with self.at(*pen.device_to_user_distance(0.45 * by * unit, by * unit)):
                pen.append_path(path)

        if lift:
            for spread in (5, 3.6, 2.2, 1) if lift > 1 else (3.4, 1.3):
                shifted(lift * 1.7)
                pen.set_source_rgba(0.08, 0.03, 0.04, 0.065 if lift > 1 else 0.1)
                pen.set_line_width(spread * lift)
                pen.stroke()
            shifted(lift * 1.5)
            pen.set_source_rgba(0.08, 0.03, 0.04, 0.22)
            pen.fill()
            shifted(-0.7)
            pen.set_source_rgb(*_rgb(mix(colour, CHALK, 0.22)))
            pen.fill()
        _, top, _, bottom = shape.bounds
        dye = cairo.LinearGradient(0, top, 0, bottom)
        dye.add_color_stop_rgb(0, *_rgb(colour))
        dye.add_color_stop_rgb(1, *_rgb(mix(colour, 0x40181C, 0.08) if fade is None else fade))
        pen.append_path(path)
        pen.set_source(dye)
        pen.fill()

    def nest(self, shape: Shape, colours: tuple[int, ...], step: float, lift: float = 1) -> None:
        """The Łowicz way: each colour is the last one's outline, cut a little smaller."""
        for i, colour in enumerate(colours):
            self.lay(shape.buffer(-step * i) if i else shape, colour, 0.5 if i else lift)

    def glow(self, x: float, y: float, r: float, colour: int, alpha: float) -> None:
        """Tints what has been laid, and leaves the bare sheet clear."""
        light = cairo.RadialGradient(x, y, 0, x, y, r)
        for t in np.linspace(0, 1, 9):
            light.add_color_stop_rgba(t, *_rgb(colour), alpha * (1 - t * t) ** 2)
        with self.at(0, 0):
            self.pen.set_operator(cairo.OPERATOR_ATOP)
            self.pen.set_source(light)
            self.pen.paint()

    @contextmanager
    def at(self, x: float, y: float, turn: float = 0, size: float = 1,
           side: int = 1) -> Iterator[None]:
        self.pen.save()
        self.pen.translate(x, y)
        self.pen.rotate(radians(turn))
        self.pen.scale(size * side, size)
        yield
        self.pen.restore()

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        with self.at(0, 0):
            self._trace(shape)
            self.pen.clip()
            yield

    def mirror(self) -> Iterator[int]:
        """Run a loop's body once on each side of the fold."""
        for side in (1, -1):
            with self.at(0, 0, side=side):
                yield side

    def is_mirrored(self) -> bool:
        matrix = self.pen.get_matrix()
        return bool(matrix.xx * matrix.yy < matrix.xy * matrix.yx)

    def image(self) -> Image.Image:
        """The paper has no grain yet: that would treble the file, so the game adds it."""
        size = self.surface.get_width(), self.surface.get_height()
        return Image.frombytes("RGBA", size, bytes(self.surface.get_data()), "raw", "BGRa", 0, 1)
