"""Writes pictures as small PNG files."""

import io
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image

FOLDER = Path(__file__).resolve().parents[2] / "papercut"


def _quantised(image: Image.Image, colours: int) -> Image.Image:
    """The grain that the game adds hides the steps, so dithering would only add bytes."""
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    done = subprocess.run(["pngquant", "--nofs", "--speed", "3", str(colours), "-"],
                          input=file.getvalue(), stdout=subprocess.PIPE, check=True)
    return Image.open(io.BytesIO(done.stdout))


def _write(name: str, image: Image.Image) -> None:
    path = FOLDER / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)


def save(name: str, image: Image.Image, colours: int = 256) -> None:
    _write(name, _quantised(image, colours))


def save_with_variants(name: str, image: Image.Image, variants: dict[str, Image.Image]) -> None:
    """Each variant is clear but for what differs. All share a palette, so that no seam shows."""
    whole = np.asarray(image)
    changes = [pixels * (pixels != whole).any(axis=2, keepdims=True)
               for pixels in map(np.asarray, variants.values())]
    stack = _quantised(Image.fromarray(np.vstack([whole, *changes])), 256)
    for i, suffix in enumerate(["", *(f"-{variant}" for variant in variants)]):
        top = i * image.height
        _write(name + suffix, stack.crop((0, top, image.width, top + image.height)))
