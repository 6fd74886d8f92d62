"""The beekeeper at dusk, among her hives, with the figures that she has cut."""

from papercut.cast.beekeeper import beekeeper_alone
from papercut.faces import lines
from papercut.palette import CHALK, GOLD, MADDER, OAK, SOOT, WOOD, toward
from papercut.props import skep
from papercut.scenes.puppets import bees, bust, gods_in_an_arc, head_in_ring
from papercut.scenes.scenery import (corner_flowers, crown_of_leaves, hill, meadow_flowers,
                                     ringed_sky, stars)
from papercut.scenes.staging import STAGE, Piece
from papercut.shapes import along, cord, even, folded, ribbon
from papercut.sheet import Sheet
from papercut.textiles import band

LIME_LEAF = folded("0,-12! 22,-4 38,-34 22,-72 0,-100!")


def _sky(sheet: Sheet) -> None:
    ringed_sky(sheet, 800, 560, 170, 0x1A1838, 0x2A2048, 0x46284E, 0x74324C, 0xA8483C, 0xD87A34,
               0xF0B04C, 0xFBE29A)
    stars(sheet, 800, 560, 560, 1)
    with sheet.inside(STAGE):
        hill(sheet, "0,560 260,540 560,610 860,620 1200,560 1600,570", 0x9A4A40, 0xC8703A, 52)
        hill(sheet, "0,620 300,630 700,680 1100,650 1600,630", 0x52294A, 0x8A3E40, 76)


def _lime_tree(sheet: Sheet) -> None:
    """Bees were kept in hollowed living trees."""
    with sheet.at(1500, 800):
        sheet.nest(folded("0,-640! 60,-620! 62,-200 130,0! 0,0!"), WOOD[:2], 8, 3)
        for _ in sheet.mirror():
            lines(sheet, WOOD[0], 6, "44,-560 40,-260 84,-30", "20,-220 26,-120 40,-10")
            sheet.nest(ribbon("0,-480 -100,-560 -190,-640", 56, 26), WOOD[:2], 6, 2)
        sheet.nest(folded("0,-450 30,-410 30,-270! 0,-270!"),
                   (GOLD[1], MADDER[0], GOLD[2], GOLD[1]), 5)
        band(sheet, "-40,-266 40,-266", 18, MADDER[1], GOLD[2], CHALK)
        for x, y, r in ((-170, -650, 140), (90, -610, 130), (-30, -740, 160)):
            crown_of_leaves(sheet, x, y, r, toward(OAK, SOOT, 0.15), LIME_LEAF)


def _hives(sheet: Sheet) -> None:
    with sheet.inside(STAGE):
        hill(sheet, "0,700 300,690 760,730 1100,760 1600,740", 0x2C5034, SOOT)
        for x, y, size in ((330, 716, 0.5), (450, 722, 0.42), (130, 730, 0.74)):
            skep(sheet, x, y, size)
        meadow_flowers(sheet, "520,760 760,770 980,790 1300,800 1600,780", 70, 38)
        meadow_flowers(sheet, "0,850 800,880 1600,860", 84, 48)
        corner_flowers(sheet)


def _bunting(sheet: Sheet) -> None:
    """A string of the little figures, hung out to be shown."""
    string = "-20,400 300,486 700,496 1090,430"
    sheet.lay(cord(string, 4), CHALK)
    for i, (x, y, _) in enumerate(along(even(string, start=0.03, end=0.9), 110)):
        sheet.lay(cord(f"{x},{y} {x},{y + 22}", 3), CHALK)
        name = ("dobrava", "gniewosz", "lubomir", "bogna", "krak", "dragon", "wanda", "sroka",
                "svatopluk")[i]
        head_in_ring(sheet, name, "calm", x, y + 62, 50)


def _teller(sheet: Sheet) -> None:
    bust(sheet, beekeeper_alone, "glad", 1170, 390, 1.06, -1)


OPENING = [
    Piece(_sky),
    Piece(_lime_tree, enter=(160, 0)),
    *gods_in_an_arc(560, 1500, 1240, 7.2, 2, "sly"),
    Piece(_bunting, 1, enter=(-120, -70), sway=(0, 4), period=5),
    Piece(_teller, enter=(0, 240), sway=(0, 3), period=7),
    Piece(_hives),
    bees(0, (210, 610), (400, 640), (1420, 420), (1380, 300), (880, 640), (1540, 560)),
]
