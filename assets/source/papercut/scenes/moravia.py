"""Svatopluk looks over the mountains, and his host comes down on Stradów."""

from functools import partial

from papercut.cast.svatopluk import svatopluk
from papercut.elements import flame
from papercut.faces import MOODS, Features, mouth, turned_face
from papercut.hands import palm
from papercut.palette import CHALK, FAIR, GOLD, MADDER, OAK, RAVEN, SOOT, WOAD, WOOD, Ramp, toward
from papercut.plants import flower
from papercut.props import cloud, skep, warrior
from papercut.scenes.puppets import bees, bust
from papercut.scenes.scenery import (corner_flowers, gord, hill, meadow_flowers, mountain,
                                     ringed_sky, swallows)
from papercut.scenes.staging import STAGE, Piece
from papercut.shapes import along, cord, cut, folded, scalloped
from papercut.sheet import Sheet
from papercut.strands import tress
from papercut.textiles import BERRIES, BUD, band, cloth, streamer

STONE: Ramp = (0x1E1620, 0x463444, 0x8C6468)


def _sky(sheet: Sheet) -> None:
    ringed_sky(sheet, 1120, 290, 210, 0x120C18, 0x1E1020, 0x341424, 0x541A24, 0x7C2222, 0xA83424,
               0xD05A28, 0xEE9440)


def _mountains(sheet: Sheet) -> None:
    with sheet.inside(STAGE):
        for x, y, h in ((440, 380, 200), (1560, 320, 270), (740, 360, 240), (1370, 450, 200),
                        (920, 470, 190), (1140, 500, 170)):
            mountain(sheet, x, y, h, STONE)
        hill(sheet, "0,520 300,540 700,600 1100,620 1600,570", 0x2A1A28, 0x541A24, 56)


def _rank(sheet: Sheet, left: int, y: float, size: float) -> None:
    for i, x in enumerate(range(1680, left, -round(size * 0.5))):
        if i % 4 == 1:
            top = y - size * 1.7
            sheet.lay(cord(f"{x - 20},{y - 30} {x - 20},{top}", 4), WOOD[2])
            streamer(sheet, f"{x - 20},{top + 12} {x + 10},{top + 6} {x + 40},{top + 18} "
                     f"{x + 74},{top + 10}", 24, MADDER[1], GOLD[2])
        warrior(sheet, x, y, size, MADDER, -1)


def _stradow(sheet: Sheet) -> None:
    with sheet.inside(STAGE):
        gord(sheet, 250, 480, 1.1)
        rampart = scalloped(cut("-40,484! 250,478 470,490 600,620 760,720! 760,940! -40,940!"), 9)
        cloth(sheet, rampart, toward(OAK, SOOT, 0.3), OAK[1], BUD, 36)
        hill(sheet, "0,730 500,720 900,750 1600,744", OAK[0], SOOT)
        meadow_flowers(sheet, "0,860 800,880 1600,860", 110, 40)


def _defenders(sheet: Sheet) -> None:
    for x, y in ((330, 640), (410, 660), (490, 690), (580, 720)):
        warrior(sheet, x, y, 150, WOAD)


def _child(sheet: Sheet) -> None:
    """The beekeeper at seven, in the kerchief that she still wears."""
    face = Features("-80,-40 -20,-96 54,-84 76,-30 78,4 86,46 66,96 20,116 -40,104 -84,40", FAIR,
                    WOOD[1], "30,4 28,18 32,30 40,42 34,51 22,52", 11 + 44j, WOOD, 7, 28, 0, 0.05,
                    5.5, 0.55)
    with sheet.at(150, 560, size=0.4):
        cloth(sheet, folded("0,100! 90,130 170,440! 0,460"), OAK, GOLD[2], BERRIES, 40)
        band(sheet, "-170,430 0,450 170,430", 40, CHALK, MADDER[1], SOOT)
        sheet.lay(cut("-130,10 -106,-100 -6,-156! 84,-110 112,-10 92,90 20,150! -84,110"),
                  MADDER[1], 3, MADDER[0])
        for x, y, _ in along("-70,110 -110,10 -84,-90 -6,-130 78,-92 100,10", 50):
            flower(sheet, x, y, 16, CHALK, GOLD[1], MADDER[0])
        turned_face(sheet, MOODS["calm"], face)
        mouth(sheet, MOODS["calm"], 22, 78, 19, 9, 0xC65E50, FAIR, 0, 0.8)
        tress(sheet, "20,-96 -44,-82 -82,-20", "16,-96 54,-78 78,-24", 7, 22, GOLD)
        skep(sheet, 60, 350, 0.95)
        palm(sheet, 30, 340, -20, 1, FAIR, OAK[1], 0.9)


def _beacon(sheet: Sheet, side: int) -> None:
    for x, turn, size in ((-20, -16, 70), (20, 16, 76), (0, 0, 116)):
        flame(sheet, 740 + x * side, 374, turn * side, size, side=side)


MORAVIA = [
    Piece(_sky),
    Piece(lambda sheet: cloud(sheet, 800, 200, 110, RAVEN), sway=(40, 0), period=24,
          copies=((0, 0), (700, -90))),
    Piece(lambda sheet: bust(sheet, svatopluk, "sly", 1120, 262, 1, -1), 1, 0, (0, 300), (0, 3),
          period=8),
    Piece(_mountains),
    Piece(partial(_beacon, side=1), 2, blinks=True, period=0.5),
    Piece(partial(_beacon, side=-1), 2, blinks=True, period=0.5, phase=0.5),
    Piece(partial(_rank, left=860, y=672, size=104), 1, 0.5, (380, 0), (0, 2), period=1.2),
    Piece(partial(_rank, left=940, y=750, size=144), 1, 0.9, (380, 0), (0, 3), period=1.2,
          phase=0.5),
    Piece(_stradow),
    Piece(_defenders, 2, 0, (-200, -60), (0, 2), period=2.4),
    Piece(_child, 2, 0.6, (-160, 0)),
    bees(2, (240, 560)),
    Piece(lambda sheet: swallows(sheet, 500, 260, MADDER[2]), sway=(30, 8), period=9),
    Piece(corner_flowers),
]
