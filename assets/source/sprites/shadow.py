"""Ground shadows. Projecting the polygons is quicker than tracing rays, and has no noise."""
import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from .mesh import Model
from .view import TO_SUN, Floats, Layer, Window, project

MARGIN = 16
OVERSAMPLE = 2
# Polygons below this height cast a crisp shadow, and also darken the ground around them.
LOW = .7
CRISP_BLUR, SOFT_BLUR, CONTACT_BLUR = 1.3, 2.6, 4.5
SUN_STRENGTH, CONTACT_STRENGTH = .88, .7


def _silhouette(pixels: Floats, faces: list[range], window: Window, blur: float) -> Floats:
    image = Image.new('L', (window.width * OVERSAMPLE, window.height * OVERSAMPLE))
    pen = ImageDraw.Draw(image)
    coordinates = ((pixels - (window.left, window.top)) * OVERSAMPLE).ravel().tolist()
    for face in faces:
        pen.polygon(coordinates[face.start * 2:face.stop * 2], fill=255)
    blurred = image.reduce(OVERSAMPLE).filter(ImageFilter.GaussianBlur(blur))
    return np.asarray(blurred, np.float32) / 255


def cast_shadow(model: Model, length: float) -> Layer:
    """The strength of the model's shadow, in one channel. Its true `length` is 1."""
    points = np.array(model.vertices, np.float32)
    heights = points[:, 2].clip(0)
    sunlit = project(points * (1, 1, 0)
                     - np.outer(heights * length / TO_SUN[2], (*TO_SUN[:2], 0)))
    footprint = project(points * (1, 1, 0))
    window = Window.enclosing(np.vstack([sunlit, footprint]), MARGIN)
    low = [face for face in model.faces if heights[face.start:face.stop].max() < LOW]
    sun = SUN_STRENGTH * np.maximum(_silhouette(sunlit, low, window, CRISP_BLUR),
                                    _silhouette(sunlit, model.faces, window, SOFT_BLUR))
    contact = CONTACT_STRENGTH * _silhouette(footprint, low, window, CONTACT_BLUR)
    return Layer(window, (sun + contact - sun * contact)[..., None])
