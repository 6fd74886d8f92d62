"""The neighbours look over the hills at Wawel, and Veles stirs beneath it."""

from papercut.cast.bogna import bogna
from papercut.cast.lubomir import lubomir
from papercut.cast.skarbek import skarbek
from papercut.cast.ulf import ulf
from papercut.cast.veles import veles
from papercut.palette import CHALK, FIRE, GOLD, MADDER, OAK, SNOW, SOOT, WOOD, toward
from papercut.props import cloud, hut
from papercut.scenes.puppets import Figure, bust
from papercut.scenes.scenery import corner_flowers, gord, hill, ringed_sky, swallows
from papercut.scenes.staging import STAGE, Piece
from papercut.shapes import cut, rhombus, scalloped
from papercut.sheet import Sheet
from papercut.strands import lock
from papercut.textiles import BUD, band, cloth


def _sky(sheet: Sheet) -> None:
    ringed_sky(sheet, 800, 330, 170, 0x16305C, 0x1E4478, 0x2C6098, 0x4884B4, 0x80B0C8, 0xC4D4BC,
               0xF4DC8C, 0xFDF0BC)


def _fields(sheet: Sheet) -> None:
    with sheet.inside(STAGE):
        hill(sheet, "0,500 200,520 480,500 800,520 1120,500 1400,520 1600,496", 0x3C6B3E, OAK[0],
             44)
        for i, x in enumerate(range(-400, 2000, 96)):
            strip = cut(f"{800 + (x - 800) * .8},544! {800 + (x - 704) * .8},544! {x + 96},640! "
                        f"{x},640!")
            cloth(sheet, strip, (GOLD, OAK, toward(MADDER, GOLD[1], 0.3),
                                 toward(OAK, GOLD[2], 0.4))[i % 4], CHALK, BUD, 22)
        band(sheet, "0,544 1600,544", 12, MADDER[1], GOLD[2], CHALK)


def _wawel(sheet: Sheet) -> None:
    gord(sheet, 800, 416, 1.12)
    mound = cut("470,600! 540,470 620,424 800,416 980,424 1060,470 1130,600!")
    cloth(sheet, scalloped(mound, 9), toward(OAK, GOLD[2], 0.18), OAK[2], BUD, 34)
    for x in (600, 1000):
        hut(sheet, x, 520, 62)


def _underworld(sheet: Sheet) -> None:
    with sheet.inside(STAGE):
        for depth, colour in ((0, OAK[0]), (16, WOOD[1]), (56, WOOD[0]), (130, 0x241412)):
            top = 604 + depth
            arch = (f"-40,{top}! 460,{top} 800,{444 + depth * .3} 1140,{top} 1640,{top}! 1640,940! "
                    f"-40,940!")
            sheet.lay(scalloped(cut(arch), 10), colour, 2)
        for x in (90, 260, 420, 1180, 1340, 1510):
            for reach in (-50, 0, 50):
                lock(sheet, f"{x},630 {x + reach * .4},670 {x + reach},{720 - abs(reach) * .5}", 11,
                     WOOD, reach * -0.2, 1)
            sheet.nest(rhombus(x + 80, 770, 12, 18), (GOLD[0], FIRE[1], GOLD[2]), 3.5)
        sheet.glow(800, 660, 260, OAK[2], 0.4)


def _visitor(who: Figure, mood: str, x: float, y: float, order: int) -> Piece:
    size, side = 0.54, 1 if x < 800 else -1
    return Piece(lambda sheet: bust(sheet, who, mood, x, y, size, side), 1, order * 0.4, (0, 170),
                 (0, 5), period=4, phase=order / 4)


NEIGHBOURS = [
    Piece(_sky),
    Piece(lambda sheet: cloud(sheet, 1020, 110, 90, SNOW), sway=(40, 0), period=26,
          copies=((0, 0), (380, -30))),
    _visitor(skarbek, "sly", 160, 350, 0),
    _visitor(bogna, "angry", 430, 336, 1),
    _visitor(lubomir, "glad", 1170, 336, 2),
    _visitor(ulf, "calm", 1440, 350, 3),
    Piece(_fields),
    Piece(_wawel, enter=(0, 150)),
    Piece(_underworld),
    Piece(lambda sheet: bust(sheet, veles, "sly", 800, 640, 0.56), 2, 0, (0, 160), (0, 4),
          period=5),
    Piece(lambda sheet: swallows(sheet, 940, 230, SOOT), sway=(30, 8), period=9),
    Piece(corner_flowers),
]
