"""Turns rendered frames into a sheet, in the format that docs/art.md describes."""
import io
import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from .view import Floats, Layer, Window

Bytes = NDArray[np.uint8]

ALPHA, MASK = 3, 4
OUTLINE = np.array((43, 28, 22), np.float32) / 255
OUTLINE_OPACITY = .85
TIMBER_LIFT = .14
FAINTEST = .02

# A sheet has one palette. Exact entries for the bottom row come first; the body has the rest.
# The tribe mask lies under the body, where a few steps of shadow are enough.
SHADOW_STEPS, MASK_STEPS, HIDDEN_SHADOW_STEPS = 32, 6, 3
BOTTOM_PALETTE = (
    [(round(255 * step / (SHADOW_STEPS - 1)), 0, 0, 255) for step in range(SHADOW_STEPS)]
    + [(round(255 * step / (HIDDEN_SHADOW_STEPS - 1)), round(255 * mask / MASK_STEPS), 0, 255)
       for mask in range(1, MASK_STEPS + 1) for step in range(HIDDEN_SHADOW_STEPS)])


def _to_image(pixels: Floats) -> Image.Image:
    return Image.fromarray((pixels.clip(0, 1) * 255 + .5).astype(np.uint8))


def outlined(body: Layer) -> Layer:
    """Lifts timber out of its own shade and draws a dark line around it."""
    alpha, mask = body.pixels[..., ALPHA, None], body.pixels[..., MASK, None]
    colour = body.pixels[..., :ALPHA] ** (1 - TIMBER_LIFT * (1 - mask))
    grown = _to_image(alpha[..., 0]).filter(ImageFilter.MaxFilter(3))
    soft = np.asarray(grown.filter(ImageFilter.GaussianBlur(.6)), np.float32)[..., None] / 255
    line = (soft * 1.5).clip(0, 1) * OUTLINE_OPACITY * (1 - alpha)
    share = alpha / np.maximum(alpha + line, 1e-4)
    return Layer(body.window, np.dstack([colour * share + OUTLINE * (1 - share), alpha + line,
                                         mask * share]))


def _extent(layer: Layer, channel: int) -> Floats:
    """The two corners of what can be seen of a layer."""
    rows, columns = np.nonzero(layer.pixels[..., channel] > FAINTEST)
    corners = ((columns.min(), rows.min()), (columns.max() + 1, rows.max() + 1))
    return np.array(np.add(corners, (layer.window.left, layer.window.top)), np.float32)


def _fit(layer: Layer, cell: Window) -> Floats:
    """Pads and crops a layer to a cell."""
    padded = np.pad(layer.pixels, ((cell.height,) * 2, (cell.width,) * 2, (0, 0)))
    top = cell.top - layer.window.top + cell.height
    left = cell.left - layer.window.left + cell.width
    return padded[top:top + cell.height, left:left + cell.width]


def _quantise(body: Floats) -> Image.Image:
    source = io.BytesIO()
    _to_image(body * (body[..., ALPHA, None] > FAINTEST)).save(source, 'PNG')
    command = ['pngquant', '--nofs', '--speed', '2', str(256 - len(BOTTOM_PALETTE)), '-']
    result = subprocess.run(command, input=source.getvalue(), stdout=subprocess.PIPE, check=True)
    return Image.open(io.BytesIO(result.stdout))


def _bottom_indices(shadow: Floats, mask: Floats) -> Bytes:
    dye = np.rint(mask * MASK_STEPS)
    hidden = (SHADOW_STEPS + (dye - 1) * HIDDEN_SHADOW_STEPS
              + np.rint(shadow * (HIDDEN_SHADOW_STEPS - 1)))
    return np.where(dye > 0, hidden, np.rint(shadow * (SHADOW_STEPS - 1))).astype(np.uint8)


def write_sheet(path: Path, bodies: list[Layer], shadows: list[Layer]) -> Window:
    """Saves the frames, with a shadow each or none at all, and returns their common cell."""
    cell = Window.enclosing(np.vstack([_extent(body, ALPHA) for body in bodies]
                                      + [_extent(shadow, 0) for shadow in shadows]), margin=1)
    row = np.hstack([_fit(body, cell) for body in bodies])
    mask = row[..., MASK] * (row[..., ALPHA] > FAINTEST)
    ground = (np.hstack([_fit(shadow, cell)[..., 0] for shadow in shadows]) if shadows
              else np.zeros_like(mask))
    top = _quantise(row[..., :MASK])
    top.apply_transparency()
    sheet = Image.fromarray(np.vstack([np.asarray(top) + np.uint8(len(BOTTOM_PALETTE)),
                                       _bottom_indices(ground, mask)]), 'P')
    sheet.putpalette([value for entry in BOTTOM_PALETTE for value in entry]
                     + top.getpalette('RGBA'), 'RGBA')
    sheet.save(path, optimize=True)
    return cell
