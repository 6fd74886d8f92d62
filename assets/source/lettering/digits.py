"""Lining, tabular figures, which SDL2_ttf cannot select from the font by itself."""
from math import ceil
from string import digits

from PIL import Image, ImageDraw, ImageFont

from .fonts import vollkorn

WEIGHTS = ('Medium', 'Bold')
FEATURES = ['lnum', 'tnum']
EM, CELL_HEIGHT, BASELINE = 128, 128, 104


def digit_strip() -> Image.Image:
    """White digits in ten equal cells across, with a row for each weight."""
    fonts = [ImageFont.truetype(vollkorn(weight), EM) for weight in WEIGHTS]
    width = ceil(max(font.getlength('0', features=FEATURES) for font in fonts))
    ink = Image.new('L', (width * len(digits), CELL_HEIGHT * len(fonts)))
    pen = ImageDraw.Draw(ink)
    for row, font in enumerate(fonts):
        for column, digit in enumerate(digits):
            pen.text(((column + .5) * width, row * CELL_HEIGHT + BASELINE), digit, 255, font,
                     anchor='ms', features=FEATURES)
    strip = Image.new('RGBA', ink.size, 'white')
    strip.putalpha(ink)
    return strip
