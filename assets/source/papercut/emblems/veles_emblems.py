"""Veles's emblems."""

from papercut.faces import lines
from papercut.palette import CHALK, FIRE, GOLD, LINEN, MADDER, OAK, RIVER, SOOT, WOOD, Ramp
from papercut.plants import flower, sprig, spruce
from papercut.props import warrior
from papercut.shapes import (along, cord, cut, disc, even, folded, moved, oblong, rhombus, ribbon,
                             scalloped, union)
from papercut.sheet import Sheet
from papercut.strands import tress


def _horned_head(sheet: Sheet, hide: Ramp) -> None:
    for _ in sheet.mirror():
        sheet.nest(ribbon("14,-24 46,-34 58,-58 42,-82", 20, 17, 11, 0), (LINEN[0], CHALK), 2, 2)
        sheet.nest(cut("20,-18! 38,-22 54,-10! 36,-4"), (hide[1], MADDER[0]), 3.5)
    sheet.nest(folded("0,-36 26,-28 26,2 16,30 0,40"), hide[:2], 2.5, 2)
    sheet.lay(folded("0,18 16,22 16,36 0,42"), hide[2])
    for _ in sheet.mirror():
        sheet.nest(cut("7,-2! 14,-10 24,-11! 17,-1"), (SOOT, GOLD[2]), 1.3)
        sheet.ink(disc(7, 30, 3), SOOT)
        tress(sheet, "0,-40 14,-34 20,-20", "0,-40 3,-28 1,-12", 3, 11, GOLD)


def gift_veles(sheet: Sheet) -> None:
    for _ in sheet.mirror():
        sprig(sheet, "0,78 48,56 70,8", 32, OAK)
    for x, side, ramp in ((-32, 1, LINEN), (32, -1, OAK)):
        warrior(sheet, x, 62, 112, ramp, side)
    sheet.nest(disc(0, -58, 20).difference(disc(0, -67, 18)), (GOLD[2],), 2)


def briars(sheet: Sheet) -> None:
    for _ in sheet.mirror():
        for stem in ("-84,50 -30,44 30,0 34,-50 -6,-58 -18,-24 20,40 70,56",
                     "-84,-14 -50,-2 0,58 10,88"):
            thorns = [moved(folded("0,-19! 5,-4! 0,0!"), x, y, heading + i % 2 * 180)
                      for i, (x, y, heading) in enumerate(along(stem, 19))]
            sheet.lay(union(thorns), CHALK, 0.7)
            sheet.nest(ribbon(stem, 12, 13, 10), (OAK[0], OAK[2]), 2.2, 1.5)
    flower(sheet, 0, 14, 26, MADDER[1], MADDER[2], GOLD[2], petals=5)


def under_road(sheet: Sheet) -> None:
    sheet.lay(cut("-90,-22! 0,-30 90,-22! 90,90! -90,90!"), WOOD[0], 2, SOOT)
    for _ in sheet.mirror():
        for root in ("0,-30 10,-6 4,16", "0,-30 26,-14 38,8"):
            sheet.lay(ribbon(root, 10, 6, 0), WOOD[2])
    sheet.lay(scalloped(cord("-90,-22 0,-30 90,-22", 7), 4), OAK[2])
    spruce(sheet, 0, -26, 56, OAK[1], OAK[2])
    spine = "-64,-44 -58,0 -34,46 4,40 34,50 60,10 54,-30"
    sheet.nest(ribbon(spine, 2, 20, 26, 26, 19), (GOLD[1], RIVER[1]), 2.6, 2)
    for at in along(even(spine, start=0.14), 16):
        with sheet.at(*at):
            sheet.nest(rhombus(0, 0, 7, 7), (CHALK, MADDER[1]), 2, 0)
    with sheet.at(52, -38, 30):
        lines(sheet, MADDER[2], 3, "-26,2 -34,3 -42,-2", "-26,2 -34,3 -41,9")
        sheet.nest(cut("-30,1 -18,-10 4,-14 14,0 4,14 -18,9"), (GOLD[1], RIVER[2]), 2.4)
        sheet.ink(disc(-9, -3, 3.2), SOOT)


def earthquake(sheet: Sheet) -> None:
    sheet.ink(oblong(-60, 30, 60, 90), FIRE[1])
    sheet.glow(0, 60, 40, GOLD[2], 1)
    for _ in sheet.mirror():
        slab = cut("26,22! 90,40! 90,90! 6,90! 14,68! 5,56! 22,44! 14,34!")
        sheet.nest(slab, (WOOD[2], WOOD[0]), 3.5, 2)
        sheet.lay(scalloped(cord("26,23 90,41", 6), 3.5), OAK[2])
        sheet.nest(moved(rhombus(0, 0, 9, 7), 64, 14, 20), WOOD[1:], 2.5)
    with sheet.at(0, 0, size=0.95):
        _horned_head(sheet, WOOD)
