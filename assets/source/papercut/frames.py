"""The frames: an arch for a portrait, and rings for a head, an emblem or a keepsake."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from papercut.faces import Mood
from papercut.palette import CHALK, GOLD, LINEN, MADDER, SOOT, Ramp, mix
from papercut.shapes import disc, folded, moved, oblong, rim, scalloped, union
from papercut.sheet import Sheet
from papercut.textiles import band, beads

ARCH = folded("0,-386! 60,-346 170,-300 252,-210 276,-90! 276,400! 0,400!")


class Character(NamedTuple):
    draw: Callable[[Sheet, Mood], None]
    ground: int
    halo: int
    size: float = 1.18  # The figure is scaled by this in the arch.
    close: float = 1.4  # It is scaled by this in the medallion.


def _ground(sheet: Sheet, who: Character) -> None:
    for r, t in ((330, 0.18), (275, 0.42), (220, 0.7), (165, 1)):
        sheet.lay(scalloped(disc(0, -20, r), 15), mix(who.ground, who.halo, t), 1.2)


def portrait(who: Character, mood: Mood) -> Image.Image:
    """A bust in a keel arch, which horns and weapons may overstep."""
    sheet = Sheet(640, 840)
    with sheet.at(320, 408):
        sheet.lay(scalloped(ARCH.buffer(8, join_style=2), 7), GOLD[0], 2)
        sheet.nest(ARCH.buffer(8, join_style=2), (GOLD[1], MADDER[0]), 3, 0)
        beads(sheet, rim(ARCH.buffer(-3)), 2.8, GOLD[2], gap=5)
        sheet.nest(ARCH.buffer(-11), (GOLD[1], who.ground), 3)
        with sheet.inside(ARCH.buffer(-14)):
            _ground(sheet, who)
        with sheet.inside(ARCH.buffer(-14).union(oblong(-320, -408, 320,
                                                        170))), sheet.at(0, 0, size=who.size):
            who.draw(sheet, mood)
        band(sheet, "-290,402 290,402", 36, MADDER[1], GOLD[2], CHALK)
    return sheet.image()


def lay_medallion(sheet: Sheet, who: Character, mood: Mood) -> None:
    """The head in a round frame of radius 270."""
    sheet.lay(scalloped(disc(0, 0, 252), 18), GOLD[1], 2, GOLD[0])
    sheet.nest(disc(0, 0, 250), (MADDER[0], GOLD[2], who.ground), 6, 0)
    with sheet.inside(disc(0, 0, 238)), sheet.at(0, (1.4 - who.close) * 130, size=who.close):
        _ground(sheet, who)
        who.draw(sheet, mood)


def medallion(who: Character, mood: Mood) -> Image.Image:
    sheet = Sheet(560, 560, 256 / 560)
    with sheet.at(280, 276):
        lay_medallion(sheet, who, mood)
    return sheet.image()


def roundel(draw: Callable[[Sheet], None], ground: int, halo: int) -> Image.Image:
    """An emblem in a beaded ring. It is drawn about the origin, and shows to a radius of 84."""
    sheet = Sheet(208, 208, 256 / 208)
    with sheet.at(104, 102):
        sheet.lay(scalloped(disc(0, 0, 93), 6), GOLD[1], 1.2, GOLD[0])
        sheet.lay(disc(0, 0, 93), MADDER[0], 0)
        beads(sheet, rim(disc(0, 0, 89.5)), 1.7, GOLD[2], gap=5)
        sheet.nest(disc(0, 0, 86), (GOLD[2], ground), 2, 0)
        with sheet.inside(disc(0, 0, 84)):
            for r, t in ((70, 0.35), (54, 0.7), (38, 1)):
                sheet.lay(scalloped(disc(0, 0, r), 6), mix(ground, halo, t), 0.6)
            draw(sheet)
    return sheet.image()


def rosette(draw: Callable[[Sheet], None], paper: Ramp) -> Image.Image:
    """A keepsake on a doily. It is drawn about the origin, and may reach a radius of 100."""
    sheet = Sheet(240, 240, 2.4)
    with sheet.at(120, 118):
        petal = folded("0,-114! 15,-102 19,-84! 0,-60!")
        eyelets = folded("0,-108! 3.4,-101 0,-96") | disc(-9, -96, 2) | disc(9, -96, 2)
        lace = union(moved(petal - eyelets, 0, 0, 22.5 * k) for k in range(16))
        sheet.lay(lace, LINEN[2], 1.5, LINEN[1])
        sheet.lay(scalloped(disc(0, 0, 88), 4), paper[2])
        sheet.lay(disc(0, 0, 86), mix(paper[0], SOOT, 0.25), 0)
        for r, t in ((72, 0.2), (56, 0.5), (40, 0.8)):
            sheet.lay(scalloped(disc(0, 0, r), 6), mix(paper[0], paper[1], t), 0.6)
        draw(sheet)
    return sheet.image()
