"""A scene is a list of pieces. This writes their pictures, and the list that the game reads."""

import json
import shutil
from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from papercut.files import FOLDER, save
from papercut.shapes import oblong
from papercut.sheet import Sheet

WIDTH, HEIGHT = 1600, 900
STAGE = oblong(0, 0, WIDTH, HEIGHT)
OVERRUN = 200  # A piece may reach this far beyond each side, to have room to move.
ZOOM = 1.2  # The pictures are then sharp at 1080 lines.
PREVIEW = 400, 225

Pair = tuple[float, float]


class Piece(NamedTuple):
    draw: Callable[[Sheet], None]
    cue: int = 0  # It comes on with this line of the tale.
    delay: float = 0
    enter: Pair = (0, 0)  # It slides in from this far away.
    sway: Pair = (0, 0)  # It goes round an ellipse with these radii once a period.
    drift: float = 0  # It slides this far once a period, and starts again.
    blinks: bool = False  # It shows for the first half of each period.
    period: float = 6
    phase: float = 0
    copies: tuple[Pair, ...] = ((0, 0),)  # It is shown at each of these offsets.


def _entries(piece: Piece, picture: str, centre: Pair, width: float) -> list[dict[str, object]]:
    """Copies move out of step with one another."""
    entries = []
    for i, (x, y) in enumerate(piece.copies):
        moves = piece._replace(phase=round((piece.phase + i * 0.382) % 1, 2))._asdict()
        entries.append({"picture": picture, "width": round(width, 1),
                        "centre": [round(centre[0] + x, 1), round(centre[1] + y, 1)],
                        **{key: value for key, value in moves.items()
                           if key not in ("draw", "copies") and value not in (0, (0, 0))}})
    return entries


def build_scene(name: str, pieces: list[Piece]) -> None:
    """Its preview is the whole scene at rest."""
    folder = f"scenes/{name}"
    shutil.rmtree(FOLDER / folder, ignore_errors=True)
    whole, entries = Image.new("RGBA", (round(WIDTH * ZOOM), round(HEIGHT * ZOOM))), []
    for index, piece in enumerate(pieces):
        sheet = Sheet(WIDTH + 2 * OVERRUN, HEIGHT, ZOOM)
        with sheet.at(OVERRUN, 0):
            piece.draw(sheet)
        image = sheet.image()
        left, top, right, bottom = image.getchannel("A").getbbox() or (0, 0, 1, 1)
        image = image.crop((left, top, right, bottom))
        save(f"{folder}/{index}", image, 128)
        centre = (left + right) / 2 / ZOOM - OVERRUN, (top + bottom) / 2 / ZOOM
        entries += _entries(piece, str(index), centre, image.width / ZOOM)
        for x, y in piece.copies if piece.phase < 0.5 or not piece.blinks else ():
            layer = Image.new("RGBA", whole.size)
            layer.paste(image, (round(left + (x - OVERRUN) * ZOOM), round(top + y * ZOOM)))
            whole.alpha_composite(layer)
    rows = ",\n ".join(json.dumps(entry) for entry in entries)
    (FOLDER / folder / "scene.json").write_text(f"[{rows}]\n", encoding="utf-8")
    save(f"{folder}/preview", whole.resize(PREVIEW, Image.Resampling.LANCZOS), 128)
