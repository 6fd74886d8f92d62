"""The ornaments of the main menu and of a match's result."""

from collections.abc import Callable

from PIL import Image

from papercut.animals import bee, crow, rooster
from papercut.elements import star, waves
from papercut.palette import CHALK, FIRE, GOLD, MADDER, OAK, RIVER, WOAD
from papercut.plants import OAK_LEAF, ear_of_rye, flower, leaf, sprig, tulip
from papercut.shapes import disc, scalloped
from papercut.sheet import Sheet


def crest(sheet: Sheet) -> None:
    """Two roosters and a flowering tree, the oldest of all paper-cut designs."""
    with sheet.at(400, 290):
        for _ in sheet.mirror():
            ear_of_rye(sheet, 40, -150, 38, 96)
            sprig(sheet, "0,0 26,-60 84,-96", 58, OAK, OAK_LEAF, 0.6)
            tulip(sheet, 6, -6, 66, 74, MADDER[1], FIRE[1], GOLD[2])
            rooster(sheet, 208, -2, 0.98, -1)
            bee(sheet, 112, -262, -50, 0.62)
        sprig(sheet, "0,0 0,-80 0,-150", 54, OAK, OAK_LEAF, 0.7)
        flower(sheet, 0, -196, 74, MADDER[1], FIRE[1], GOLD[2], WOAD[1], CHALK, petals=10)


def cockerel(sheet: Sheet) -> None:
    rooster(sheet, 200, 292, 1, 1)


def raven(sheet: Sheet) -> None:
    crow(sheet, 150, 268, 1.8, 1)


def rosette(sheet: Sheet) -> None:
    """It is empty, as a star lands on it."""
    with sheet.at(110, 110):
        flower(sheet, 0, 0, 102, OAK[1], OAK[1], petals=10)
        with sheet.at(0, 0, 18):
            flower(sheet, 0, 0, 98, WOAD[2], WOAD[2], petals=10)
        sheet.lay(scalloped(disc(0, 0, 66), 8), WOAD[1], 1, WOAD[0])


def gold_star(sheet: Sheet) -> None:
    star(sheet, 110, 110, 96)


def oak_sprig(sheet: Sheet) -> None:
    sprig(sheet, "6,50 76,50 136,50", 52, GOLD, OAK_LEAF, 0.8)


def oak_leaf(sheet: Sheet) -> None:
    leaf(sheet, 14, 54, 42, 56, GOLD, OAK_LEAF)


def river(sheet: Sheet) -> None:
    """It repeats from side to side."""
    waves(sheet, -168, 504, 56, 84, RIVER)
    waves(sheet, -224, 610, 118, 112, WOAD)


# Each has the width and height of its sheet, and the pixels to a unit.
HONOURS: dict[Callable[[Sheet], None], tuple[int, int, float]] = {
    crest: (800, 300, 0.8),
    cockerel: (320, 300, 1.2),
    raven: (320, 300, 1),
    rosette: (220, 220, 1.5),
    gold_star: (220, 220, 1.2),
    oak_sprig: (190, 100, 1.4),
    oak_leaf: (64, 64, 1.2),
    river: (336, 170, 1.5),
}


def honour(draw: Callable[[Sheet], None]) -> Image.Image:
    sheet = Sheet(*HONOURS[draw])
    draw(sheet)
    return sheet.image()
