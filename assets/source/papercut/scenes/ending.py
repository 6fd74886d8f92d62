"""Sunrise over Wawel, with the gods above and old friends on the bank."""

from papercut.cast.bogna import bogna
from papercut.cast.dobrava import dobrava
from papercut.cast.krak import krak
from papercut.cast.lubomir import lubomir
from papercut.cast.sroka import sroka
from papercut.cast.wanda import wanda
from papercut.palette import CHALK, GOLD, MADDER, OAK, PLUM, RIVER, WOAD, Ramp, toward
from papercut.props import hut
from papercut.scenes.puppets import Figure, bees, gods_in_an_arc, standing
from papercut.scenes.scenery import (corner_flowers, gord, hill, mountain, ringed_sky, swallows,
                                     water)
from papercut.scenes.staging import STAGE, Piece
from papercut.shapes import cut, scalloped
from papercut.sheet import Sheet
from papercut.textiles import BUD, cloth


def _sky(sheet: Sheet) -> None:
    ringed_sky(sheet, 800, 470, 210, 0x24386C, 0x3C4C84, 0x74588C, 0xB46880, 0xE08868, 0xF2B060,
               0xF8D478, 0xFEF2C0)
    with sheet.inside(STAGE):
        for x, y, h in ((120, 380, 170), (1480, 370, 180)):
            mountain(sheet, x, y, h, (0x5C4474, 0x80588C, 0xD8A0A0))
        hill(sheet, "0,540 300,560 800,590 1300,560 1600,530", 0x5C7C54, 0xB0A858, 54)


def _town(sheet: Sheet) -> None:
    with sheet.inside(STAGE):
        gord(sheet, 800, 560, 1.05)
        mound = scalloped(cut("440,760! 540,610 620,566 800,560 980,566 1060,610 1160,760!"), 9)
        cloth(sheet, mound, toward(OAK, GOLD[2], 0.18), OAK[2], BUD, 34)
        for x, y, size in ((640, 650, 62), (960, 650, 62), (730, 690, 74), (870, 690, 74)):
            hut(sheet, x, y, size)
        hill(sheet, "0,680 300,690 560,716 800,728 1040,716 1300,690 1600,680", 0x6C9440, OAK[0])


def _friend(who: Figure, x: float, skirt: Ramp, order: int) -> Piece:
    side, striped = 1 if x < 800 else -1, who not in (krak, lubomir)
    return Piece(lambda sheet: standing(sheet, who, "glad", x, 732, 0.3, skirt, side, striped), 0,
                 order * 0.25, (-160 * side, 0), (0, 3), period=2.4, phase=order / 6)


ENDING = [
    Piece(_sky),
    *gods_in_an_arc(800, 1630, 1400, 6.2, 1, "glad"),
    Piece(lambda sheet: swallows(sheet, 1180, 110, CHALK), sway=(30, 8), period=9),
    Piece(_town, enter=(0, 120)),
    _friend(bogna, 110, PLUM, 4),
    _friend(krak, 290, WOAD, 2),
    _friend(dobrava, 470, WOAD, 0),
    _friend(sroka, 1490, OAK, 5),
    _friend(lubomir, 1310, RIVER, 3),
    _friend(wanda, 1130, MADDER, 1),
    water(758, 84, RIVER, 7),
    water(812, 112, WOAD, 5),
    Piece(corner_flowers),
    bees(3, (560, 420), (640, 500), (1000, 400), (960, 500), (1060, 470), (700, 380), (900, 360)),
]
