"""A meeting is one picture, which the game stands between a far shore and the near waves."""

from collections.abc import Callable

from PIL import Image

from papercut.faces import MOODS, Mood
from papercut.frames import Character, medallion
from papercut.palette import OAK, RIVER, SOOT, WOAD, WOOD, Ramp, toward
from papercut.plants import leaf
from papercut.scenes.scenery import corner_flowers, hill, water
from papercut.scenes.staging import ZOOM, Piece
from papercut.shapes import along, cord, cut, oblong, ribbon, scalloped
from papercut.sheet import Sheet
from papercut.textiles import BUD, cloth

SIDE = 800  # The waves hide what is below 750.


def tableau(draw: Callable[[Sheet], None]) -> Image.Image:
    sheet = Sheet(SIDE, SIDE, ZOOM)
    draw(sheet)
    return sheet.image()


def seal(draw: Callable[[Sheet], None]) -> Image.Image:
    """The middle of the picture in a ring. All have one ground, to tell them from enemies."""
    def centred(sheet: Sheet, _mood: Mood) -> None:
        with sheet.at(-390, -400):
            draw(sheet)

    return medallion(Character(centred, RIVER[1], 0xCDEBDD, close=0.94), MOODS["calm"])


def islet(sheet: Sheet, ramp: Ramp = OAK, top: int = 650) -> None:
    mound = cut(f"14,800! 70,{top + 44} 380,{top} 700,{top + 44} 760,800!")
    cloth(sheet, scalloped(mound, 9), ramp, ramp[2], BUD, 34)


def reeds(sheet: Sheet, x: float, height: float) -> None:
    with sheet.at(x, 790):
        for lean, share in ((-26, 0.8), (22, 0.9), (0, 1)):
            top = -height * share
            sheet.lay(ribbon(f"0,0 {lean * .3},{top / 2} {lean},{top}", 7, 3), OAK[2])
            sheet.nest(cord(f"{lean * .78},{top + 62} {lean * .96},{top + 14}", 19), WOOD[1:], 5)
        for turn in (-24, 20, -8):
            leaf(sheet, 0, 0, turn, height * 0.55, toward(OAK, SOOT, 0.15))


def logs(sheet: Sheet, left: int, right: int, y: float) -> None:
    """A raft, seen from its end."""
    sheet.nest(cord(f"{left},{y} {right},{y}", 20), WOOD[1:], 5, 2)
    for x, _, _ in along(f"{left},0 {right},0", 52):
        sheet.nest(cord(f"{x},{y + 34} {x},{y + 35}", 54), (WOOD[0], 0xD9A868, WOOD[2], 0xD9A868,
                                                            WOOD[2]), 5, 2)


def _far_shore(sheet: Sheet) -> None:
    """It is dark, so as to suit every sky."""
    with sheet.inside(oblong(0, 0, 1600, 780)):
        hill(sheet, "0,540 260,560 600,610 1000,590 1300,550 1600,520", 0x24485A, 0x2C5C68, 64)
        hill(sheet, "0,620 400,660 900,670 1600,620", 0x14303C, 0x1A3C48, 80)


FAR_SHORE = [Piece(_far_shore), water(690, 70, WOAD, 9)._replace(enter=(0, 0))]
NEAR_WAVES = [water(752, 90, RIVER, 7), water(826, 112, WOAD, 5), Piece(corner_flowers)]
