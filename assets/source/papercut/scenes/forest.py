"""Dobrava brings her people down the stream, and is watched."""

from papercut.animals import cow
from papercut.cast.dobrava import dobrava
from papercut.cast.gniewosz import gniewosz
from papercut.cast.perun import perun
from papercut.palette import CHALK, GOLD, LINEN, MADDER, OAK, RIVER, SNOW, SOOT, WOAD, WOOD, toward
from papercut.plants import flower, spruce
from papercut.props import warrior
from papercut.scenes.puppets import bust, in_cloud, standing
from papercut.scenes.scenery import (corner_flowers, crown_of_leaves, hill, meadow_flowers,
                                     mountain, oak, ringed_sky, swallows, water)
from papercut.scenes.staging import STAGE, Piece
from papercut.shapes import cut, disc, limb, ribbon, union
from papercut.sheet import Sheet
from papercut.strands import tress
from papercut.textiles import beads


def _sky(sheet: Sheet) -> None:
    ringed_sky(sheet, 800, 400, 130, 0x10303C, 0x16434B, 0x226468, 0x3C8880, 0x7CB08C, 0xC4D090,
               0xF0DC8C, 0xFDF2C4)
    with sheet.inside(STAGE):
        for x, y, h in ((560, 250, 260), (1060, 290, 240), (260, 200, 320), (1400, 260, 280)):
            mountain(sheet, x, y, h, (0x2E5868, 0x48788C, 0x9CC4C4))
        hill(sheet, "0,440 300,450 600,500 800,520 1100,470 1600,440", 0x3C7864, 0x6C9C64, 56)
        hill(sheet, "0,520 300,530 700,580 1100,560 1600,510", 0x225440, 0x3C6B3E, 92)


def _glade(sheet: Sheet) -> None:
    with sheet.inside(STAGE):
        oak(sheet, 1560, 700, 560, OAK)
        hill(sheet, "0,600 260,610 600,664 1000,690 1600,660", 0x7C9C44, OAK[0])
        meadow_flowers(sheet, "760,712 1000,722 1300,712", 62, 18)


def _stag(sheet: Sheet) -> None:
    with sheet.at(1010, 700, side=-1):
        for antler in ("64,-176 40,-220 44,-270", "50,-204 18,-218 4,-244",
                       "42,-234 68,-252 72,-276", "70,-176 92,-206 112,-214"):
            sheet.lay(ribbon(antler, 9, 7, 0), CHALK)
        legs = (((-52, -88, 20), (-66, -44, 7), (-60, 0, 4)),
                ((-36, -84, 15), (-40, -42, 6), (-28, 0, 4)),
                ((30, -84, 14), (32, -40, 6), (30, 0, 4)),
                ((42, -88, 13), (70, -62, 6), (60, -30, 4)))
        body = cut("-70,-112! 0,-116 40,-140 56,-178! 30,-192! 74,-184 112,-158! 104,-148 78,-148! "
                   "58,-84 0,-68 -66,-80")
        sheet.lay(union([body, *(limb(*leg) for leg in legs)]), 0xC8702C, 2, WOOD[1])
        tress(sheet, "72,-146 68,-116 54,-86", "56,-150 50,-120 40,-92", 3, 12, LINEN)
        flower(sheet, -42, -96, 16, CHALK, MADDER[1], GOLD[2])
        beads(sheet, "-18,-104 24,-106", 3, CHALK, gap=4)
        sheet.ink(disc(80, -169, 3), SOOT)


def _people(sheet: Sheet) -> None:
    for x, y in ((90, 640), (250, 644), (410, 664)):
        warrior(sheet, x, y, 150, WOAD)
    for x, y, hide in ((150, 700, MADDER[2]), (310, 708, CHALK), (470, 720, GOLD[1])):
        with sheet.at(x, y, side=-1):
            cow(sheet, 0, 0, 0.78, hide)


def _near_trees(sheet: Sheet) -> None:
    with sheet.inside(STAGE):
        hill(sheet, "1160,760 1300,670 1600,640", OAK[1], OAK[0])
        for x, y, r in ((1250, 700, 70), (1440, 710, 76), (1345, 716, 86)):
            crown_of_leaves(sheet, x, y, r, toward(OAK, SOOT, 0.3))
        spruce(sheet, 10, 780, 420, OAK[0], OAK[1])


FOREST = [
    Piece(_sky),
    Piece(lambda sheet: swallows(sheet, 800, 250, SOOT), sway=(30, 8), period=9),
    Piece(lambda sheet: in_cloud(sheet, perun, "sly", 1110, 216, 0.54, SNOW), 2, 0.5, (0, -140),
          (0, 6)),
    Piece(_glade),
    Piece(_stag, enter=(200, 0)),
    Piece(_people, 1, 0.2, (-420, -30), (0, 2), period=1.4),
    Piece(lambda sheet: standing(sheet, dobrava, "calm", 680, 736, 0.44, WOAD), 1, 0, (-520, -40),
          (0, 3), period=2.8),
    Piece(lambda sheet: bust(sheet, gniewosz, "angry", 1330, 530, 0.54, -1), 2, 0, (30, 90), (0, 4),
          period=4),
    Piece(_near_trees, enter=(0, 90)),
    water(758, 84, RIVER, 7),
    water(812, 112, WOAD, 5),
    Piece(corner_flowers),
]
