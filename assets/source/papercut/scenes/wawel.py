"""Krak rides at the dragon."""

from random import Random

import numpy as np

from papercut.animals import cow
from papercut.cast.dragon import HIDE, coil, dragon_head
from papercut.cast.krak import krak_head
from papercut.faces import MOODS, lines
from papercut.palette import (CHALK, FAIR, FIRE, GOLD, IRON, LINEN, MADDER, OAK, PLUM, RIVER, SOOT,
                              WOAD, WOOD, mix, toward)
from papercut.plants import OAK_LEAF, flower, leaf
from papercut.scenes.scenery import corner_flowers, gord, hill, ringed_sky, stars, swallows, water
from papercut.scenes.staging import STAGE, Piece
from papercut.shapes import (along, cord, curve, cut, disc, folded, limb, moved, oblong, polygon,
                             ribbon, rim, scalloped, union)
from papercut.sheet import Sheet
from papercut.strands import lock, tress
from papercut.textiles import LOZENGE, band, beads, cloth, scales


def _sky(sheet: Sheet) -> None:
    ringed_sky(sheet, 830, 400, 210, 0x0C1628, 0x10243A, 0x143848, 0x1A5258, 0x2C7468, 0x649C74,
               0xBCC47C, 0xF7E8A8)
    stars(sheet, 830, 400, 600, 4)
    with sheet.inside(STAGE):
        hill(sheet, "0,500 150,480 420,540 700,570 1000,520 1600,520", 0x346C60, 0x649C74, 44)
        hill(sheet, "0,550 120,560 420,610 700,620 1000,590 1600,600", 0x1A4448, 0x346C60, 66)
        _crag(sheet)
        hill(sheet, "0,690 330,684 560,706 820,672 1040,690 1600,730", 0x56742F, OAK[0])


def _cattle(sheet: Sheet) -> None:
    for x, y, size, hide in ((828, 680, 0.52, GOLD[1]), (722, 698, 0.62, LINEN[1]),
                             (598, 712, 0.68, MADDER[2])):
        cow(sheet, x, y, size, hide)


def _crag(sheet: Sheet) -> None:
    """Wawel: a timber gord on limestone, with the cave at its foot."""
    gord(sheet, 1430, 250, 1)
    stone, rng = (0x2C4450, 0x6C8C8C, 0xC8D4B4), Random(7)
    sheet.lay(cut("1230,256! 1699,250! 1699,800! 1090,800!"), stone[0], 3)
    for row, y in enumerate(range(250, 720, 96)):
        for x in range(1690, 1230 - row * 34, -54):
            with sheet.at(x + rng.uniform(-14, 14), y + (rng.uniform(-50, 40) if row else 0),
                          rng.uniform(-2, 7)):
                shade = toward(stone, RIVER[0], min(0.9, row * 0.15 + (x - 1150) / 1500))
                sheet.lay(cut("-34,44! -16,0! 8,8! 30,50! 40,210! -46,210!"), shade[1], 2, shade[0])
                sheet.lay(cut("-34,44! -16,0! -4,40! -14,96! -8,210! -46,210!"), shade[2], 0,
                          shade[0])
    for y, colour in ((266, OAK[0]), (254, OAK[1])):
        sheet.lay(scalloped(cut(f"1212,{y + 16}! 1260,{y - 4} 1420,{y - 4} 1699,{y}! "
                                f"1699,{y + 12}! 1400,{y + 8}"), 9), colour, 2)
    for r, colour in ((0, stone[0]), (12, RIVER[0]), (30, SOOT)):
        sheet.lay(scalloped(cut("1330,800! 1350,620 1420,540 1490,520 1570,570 1620,660 "
                                "1640,800!").buffer(-r), 11), colour, 0.6)


def _claw(sheet: Sheet, *joints: tuple[float, float, float]) -> None:
    x, y, _ = joints[-1]
    for turn in (-40, 0, 40):
        with sheet.at(x, y, turn):
            sheet.lay(ribbon("-30,-2 -54,2 -66,22", 15, 10, 0), CHALK)
            sheet.nest(cord("0,0 -20,-5 -38,-2", 18), HIDE[1:], 5)
    sheet.nest(limb(*joints), (HIDE[0], HIDE[1]), 3, 3)
    beads(sheet, " ".join(f"{a},{b}" for a, b, _ in joints).replace(" ", "! "), 5, HIDE[2], gap=3.4)
    flower(sheet, *joints[0][:2], joints[0][2] * 0.74, HIDE[2], GOLD[1], MADDER[1], GOLD[2],
           petals=12)


def _wing(sheet: Sheet) -> None:
    wrist, tips = 1228 + 352j, (1452 + 346j, 1462 + 446j, 1384 + 520j, 1280 + 566j, 1160 + 560j)
    for a, b in zip(tips, tips[1:]):
        dip = (a + b) / 2 * 0.84 + wrist * 0.16
        web = polygon([wrist, *curve(" ".join(f"{z.real},{z.imag}" for z in (a, dip, b)))])
        sheet.nest(web, (SOOT, PLUM[1], MADDER[1], FIRE[1], GOLD[1]), 8, 3)
    for tip in tips[:4]:
        sheet.nest(ribbon(np.array([wrist, tip]), 17, 12, 2), HIDE[1:], 4)
    sheet.lay(ribbon("1230,356 1222,322 1198,308", 18, 12, 0), CHALK)
    sheet.nest(limb((1160, 560, 26), (1200, 450, 14), (1228, 354, 15)), HIDE, 4, 2)


def _body(sheet: Sheet) -> None:
    _claw(sheet, (1070, 520, 40), (1000, 584, 21), (946, 540, 14), (922, 538, 15))
    coil(sheet, "1560,740 1440,668 1330,680 1220,676 1100,610 1066,490 1112,370 1090,256 980,226",
         (50, 100, 144, 158, 130, 104, 96, 88))
    _claw(sheet, (1384, 676, 46), (1340, 722, 22), (1290, 708, 15))
    _claw(sheet, (1150, 630, 54), (1076, 700, 26), (980, 684, 18))


def _head(sheet: Sheet) -> None:
    with sheet.at(964, 248, -16, 1.06):
        dragon_head(sheet, MOODS["angry"], 26)


def _fire(sheet: Sheet) -> None:
    with sheet.at(890, 316):
        for path, curl in (("0,0 -110,26 -190,44 -240,16", 19),
                           ("0,0 -90,74 -130,150 -120,200", -21),
                           ("0,0 -100,56 -180,150 -250,190", 24)):
            lock(sheet, path, 34, FIRE, curl, 0.1)
        for reach, n, w, ramp in ((1, 6, 40, (MADDER[0], MADDER[2], FIRE[1])),
                                  (0.86, 5, 32, (MADDER[1], FIRE[1], GOLD[1])),
                                  (0.66, 3, 22, (GOLD[1], GOLD[2], CHALK))):
            tress(sheet, curve("0,0 -100,36 -170,72 -230,66 -282,74") * reach,
                  curve("0,0 -84,66 -124,140 -176,190 -206,256") * reach, n, w, ramp)


def _horse(sheet: Sheet) -> None:
    tress(sheet, "-146,-40 -214,-66 -262,-10 -316,-4", "-150,-30 -196,0 -206,70 -250,110", 5, 30,
          GOLD, 17)
    far = (((-116, 0, 44), (-128, 76, 24), (-184, 116, 13), (-190, 176, 9), (-188, 196, 12)),
           ((110, 0, 34), (170, -6, 19), (222, -16, 13), (246, 32, 8), (246, 50, 11)))
    near = (((-104, 0, 54), (-80, 72, 29), (-134, 134, 14), (-124, 196, 9), (-118, 214, 12)),
            ((110, 12, 38), (160, 36, 21), (208, 46, 14), (192, 98, 8), (178, 112, 11)))
    for leg, turn in zip(far + near, (10, 20, 10, 60)):
        sheet.lay(moved(cut("-11,4! 11,4! 20,28! -13,28!"), *leg[-1][:2], turn), WOOD[0])
    for leg in far:
        sheet.lay(limb(*leg), mix(LINEN[0], LINEN[1], 0.6), 2)
    body = cut("56,-58 96,-126 150,-166 200,-158! 220,-122 228,-70 232,-50 218,-36 202,-46 194,-72 "
               "172,-94! 160,-60 160,-6 130,46 40,64 -50,52 -120,52 -166,0 -132,-58 -40,-46")
    horse = union([body, *(limb(*leg) for leg in near),
                   cut("180,-160! 194,-186 214,-196! 206,-150!")])
    sheet.lay(horse, LINEN[1], 3)
    sheet.ink(horse.intersection(moved(horse, -5, -11)), CHALK)
    lines(sheet, LINEN[0], 3.5, "-70,-10 -54,30 -56,66", "90,-10 82,30 104,50",
          "178,-132 168,-112 176,-92")
    for x, y, heading in along("62,-70 96,-130 150,-168 190,-164", 17):
        with sheet.at(x, y, heading * 0.4):
            lock(sheet, "8,-6 -8,8 -10,30", 19, GOLD, 7)
    lock(sheet, "192,-168 216,-156 226,-128", 17, GOLD)
    sheet.ink(ribbon("196,-126 210,-111", 0, 9, 0).union(disc(223, -54, 3.2)), SOOT)
    for strap in ("190,-156 186,-110 202,-58", "198,-64 226,-76", "202,-58 120,-50 30,-84"):
        sheet.lay(cord(strap, 5), MADDER[1])
    band(sheet, "56,-50 104,-12 156,-14", 18, MADDER[1], GOLD[2], CHALK)
    flower(sheet, -114, -2, 28, MADDER[1], GOLD[1], WOAD[1], CHALK)
    sheet.nest(scalloped(cut("-70,-48! -10,-44 52,-58! 50,30 -6,48 -64,30"), 6),
               (GOLD[1], MADDER[1]), 8, 2)
    band(sheet, "-58,22 -6,36 44,22", 15, MADDER[0], GOLD[2], CHALK)


def _rider(sheet: Sheet) -> None:
    with sheet.at(346, 486, size=0.88):
        hem = "-322,-196 -284,-160 -276,-116 -232,-84"
        cloak = polygon([*curve("-40,-206 -130,-200 -220,-168 -322,-196"), *curve(hem),
                         *curve("-232,-84 -160,-104 -60,-100")])
        cloth(sheet, cloak, WOAD, WOAD[2], LOZENGE, 26)
        lines(sheet, WOAD[0], 7, "-60,-180 -160,-160 -272,-140", "-60,-140 -150,-126 -236,-104")
        band(sheet, hem, 16, GOLD[1], MADDER[0], CHALK)
        with sheet.at(0, 0, -20):
            _horse(sheet)
        sheet.lay(limb((-26, -50, 27), (34, -14, 19), (14, 50, 11)), WOOD[0], 2)
        sheet.nest(cut("10,6! 44,14! 28,56! 62,70! 30,78 0,74!"), (GOLD[1], MADDER[0]), 3)
        scales(sheet,
               cut("-76,-192! -30,-214 16,-198! 22,-150 6,-96! 34,-44! -20,-20 -72,-34! -60,-96!"),
               7, IRON)
        band(sheet, "-62,-92 8,-92", 15, GOLD[1], MADDER[0], CHALK)
        with sheet.at(-26, -250, -4, 0.36):
            krak_head(sheet, MOODS["angry"]._replace(glance=6))
        sheet.lay(limb((-116, -208, 14), (-112, -236, 13), (-104, -262, 9)), MADDER[1], 2)
        scales(sheet, limb((-60, -182, 22), (-112, -204, 16)), 6, IRON)
        band(sheet, "-117,-260 -93,-254", 11, GOLD[1], MADDER[0], CHALK)
        with sheet.at(-101, -274, -72):
            blade = folded("0,-16! 9,-16! 7,-130! 0,-152!")
            sheet.lay(blade, CHALK, 2)
            sheet.ink(blade.intersection(oblong(0, -160, 20, 0)), IRON[1])
            sheet.lay(cord("-22,-17 22,-17", 8).union(disc(0, 20, 8)), GOLD[1])
            for y in (8, 2, -4, -9):
                sheet.lay(cord(f"-9,{y} 7,{y}", 7), FAIR[1], 0.4)
        sheet.nest(disc(-4, -128, 56), (GOLD[1], WOAD[0], WOAD[1]), 3.5, 3)
        beads(sheet, rim(disc(-4, -128, 45)), 2.4, GOLD[2], gap=5)
        for turn, size in ((-42, 52), (42, 52), (0, 68)):
            leaf(sheet, -4, -98, turn, size, GOLD, OAK_LEAF)


WAWEL = [
    Piece(_sky),
    Piece(lambda sheet: swallows(sheet, 760, 120, SOOT), sway=(24, 8), period=9),
    Piece(_cattle, enter=(260, 0), sway=(5, 3), period=0.9),
    Piece(_wing, 1, enter=(240, 200), sway=(4, 12), period=2.4),
    Piece(_body, 1, enter=(240, 200)),
    Piece(_fire, 1, 1.1, (70, -40), (7, 5), period=0.8),
    Piece(_head, 1, enter=(240, 200), sway=(4, 5), period=2.4),
    Piece(_rider, 2, enter=(-420, 30), sway=(3, 6), period=2),
    water(758, 84, RIVER, 7),
    water(812, 112, WOAD, 5),
    Piece(corner_flowers),
]
