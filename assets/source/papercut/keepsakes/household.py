"""Keepsakes from the table and the larder."""

from papercut.animals import bee, mouse as field_mouse
from papercut.elements import flame
from papercut.palette import (CHALK, FIRE, GOLD, IRON, LINEN, MADDER, OAK, RAVEN, RIVER, SNOW, SOOT,
                              WOAD, WOOD)
from papercut.plants import ear_of_rye, flower, sprig, tulip
from papercut.props import skep
from papercut.shapes import cord, curled, cut, disc, folded, rhombus, ribbon, rim, scalloped, union
from papercut.sheet import Sheet
from papercut.strands import lock
from papercut.textiles import BUD, LOZENGE, band, beads, cloth, scales, streamer


def spoon(sheet: Sheet) -> None:
    for _ in sheet.mirror():
        sprig(sheet, "8,74 44,50 58,6", 30, OAK)
    with sheet.at(0, 0, 24):
        streamer(sheet, "0,40 -26,44 -40,66 -34,84", 11, MADDER[1], GOLD[2])
        handle = folded("0,-24! 7,-14 7,30 14,72 0,94!")
        sheet.nest(union([handle, folded("0,-96 33,-58 20,-20 0,-8")]).buffer(5).buffer(-5),
                   (WOOD[1], 0xD9A35C), 2.6, 2.4)
        sheet.nest(folded("0,-87 25,-57 15,-27 0,-19"), (WOOD[2], GOLD[2]), 2.6, 0.6)
        tulip(sheet, 0, -36, 0, 36, MADDER[1], MADDER[2])
        band(sheet, "0,-4 0,34", 10, MADDER[1], GOLD[2], CHALK)
        flower(sheet, 0, 66, 10, WOAD[1], CHALK, petals=6)
        sheet.lay(cord("-8,41 8,41", 7), MADDER[1])


def cup(sheet: Sheet) -> None:
    for _ in sheet.mirror():
        sheet.nest(ribbon(curled("40,-4 68,-14 74,-40", -12), 6, 10, 8, 4), GOLD[:2], 1.8, 2)
    sheet.nest(folded("0,10! 9,16 9,44 22,60 40,72! 40,80! 0,80!"), GOLD[:2], 2.4, 2)
    sheet.nest(disc(0, 38, 16, 0.6), GOLD, 2.4)
    band(sheet, "-38,74 38,74", 11, MADDER[1], GOLD[2], CHALK)
    sheet.nest(folded("0,-48! 54,-48! 46,-6 22,20 0,24"), GOLD, 3.4, 2.4)
    band(sheet, "-51,-30 0,-26 51,-30", 16, MADDER[1], GOLD[2], CHALK)
    flower(sheet, 0, 0, 15, WOAD[1], CHALK, MADDER[1])
    for side in (1, -1):
        sheet.nest(rhombus(28 * side, -4, 7, 9), (OAK[1], OAK[2]), 2.4)
    froth = union(disc(*puff) for puff in ((-44, -51, 11), (-25, -57, 15), (0, -60, 17),
                                           (25, -57, 15), (44, -51, 11), (-34, -40, 6)))
    sheet.nest(froth, (LINEN[1], CHALK), 2.4, 1.5)
    bee(sheet, 34, -76, -50, 0.62)


def coal(sheet: Sheet) -> None:
    for x, turn, size, side in ((-34, -22, 76, 1), (34, 22, 76, -1), (0, 0, 112, 1)):
        flame(sheet, x, 12, turn, size, side=side)
    lump = cut("-40,26! -42,0! -22,-22! 6,-28! 34,-14! 44,10! 38,28!")
    sheet.nest(lump, (SOOT, RAVEN[1]), 3, 2)
    for crack in ("-22,-20! -10,-2! -18,24!", "-10,-2! 14,0! 30,-14!", "14,0! 20,24!",
                  "-40,4! -12,6!"):
        sheet.ink(cord(crack, 5.5).intersection(lump), FIRE[1])
        sheet.ink(cord(crack, 2).intersection(lump), GOLD[2])
    sheet.nest(folded("0,20! 66,20! 52,52 24,64! 32,78! 0,78!"), (WOOD[0], MADDER[2]), 2.4, 2.4)
    band(sheet, "-62,30 62,30", 14, SOOT, GOLD[1], CHALK)
    beads(sheet, "-42,46 0,54 42,46", 3, CHALK, gap=3.6)


def dinner_pot(sheet: Sheet) -> None:
    for x, side in ((-38, -1), (38, 1)):
        with sheet.at(x, -22, side=side):
            lock(sheet, "0,0 8,-16 2,-34 10,-48", 11, SNOW, 8)
    sheet.nest(ribbon(rim(disc(0, -40, 17, 1.4)), 10), (WOOD[0], MADDER[2]), 2, 2)
    for _ in sheet.mirror():
        with sheet.at(39, 20):
            sheet.nest(folded("0,-38! 29,-38! 25,-24! 41,8 24,46! 0,46!"), (WOOD[0], MADDER[2]),
                       2.2, 2.4)
            sheet.nest(cord("-28,-38 28,-38", 10), (WOOD[1], GOLD[2]), 2)
            band(sheet, "-30,-16 0,-13 30,-16", 10, WOAD[0], CHALK, GOLD[2])
            flower(sheet, 0, 15, 19, CHALK, GOLD[1], WOAD[1])
            beads(sheet, "-22,39 22,39", 2.2, GOLD[2], gap=3.4)


def mouse(sheet: Sheet) -> None:
    for turn in (-38, -14, 30):
        ear_of_rye(sheet, turn * 0.8, 10, turn, 78)
    sheet.nest(folded("0,18! 13,42! 27,24! 38,44! 56,22! 48,72! 0,76!"), GOLD, 3, 2.4)
    band(sheet, "-49,64 0,68 49,64", 14, MADDER[1], GOLD[2], CHALK)
    field_mouse(sheet, 4, 26, -6, 1.45)


def loaf(sheet: Sheet) -> None:
    cloth(sheet, folded("0,10! 80,18! 66,60! 0,86!"), (LINEN[1], CHALK, CHALK), MADDER[1], BUD, 30)
    for _ in sheet.mirror():
        band(sheet, "0,80 64,55", 12, MADDER[1], CHALK, GOLD[2])
        ear_of_rye(sheet, 36, -14, 34, 62)
    sheet.nest(folded("0,-36 52,-18 68,18 44,40 0,44"), (WOOD[1], WOOD[2], GOLD[1]), 4, 2.4)
    for x, y, turn in ((-46, 14, -60), (-28, 22, -70), (28, 22, 70), (46, 14, 60)):
        with sheet.at(x, y, turn * 2):
            sheet.lay(folded("0,-13! 5,0 0,13!"), GOLD[2], 0.6)
    flower(sheet, 0, 18, 17, GOLD[2], WOOD[2], MADDER[1])
    sheet.lay(folded("0,-72! 12,-58 22,-46! 0,-46!"), CHALK, 1.5, SNOW[1])
    sheet.nest(folded("0,-48! 27,-48! 18,-28 12,-18! 0,-18!"), WOAD[:2], 2, 2)
    beads(sheet, "-20,-40 20,-40", 2.2, CHALK, gap=3.4)


def salt(sheet: Sheet) -> None:
    for x, y, r in ((-20, -56, 15), (20, -58, 16), (0, -68, 20)):
        sheet.nest(rhombus(x, y, r * 0.8, r * 1.2), (SNOW[0], CHALK), 2, 1.5)
    sheet.nest(scalloped(folded("0,-48! 38,-52! 22,-24! 0,-24!"), 4), LINEN[:2], 2.4, 2)
    cloth(sheet, folded("0,-30! 22,-30! 54,14 58,58 34,76 0,77"), LINEN, WOOD[2], LOZENGE, 26)
    band(sheet, "-56,24 0,32 56,24", 20, MADDER[1], CHALK, GOLD[2])
    sheet.nest(cord("-24,-27 0,-24 24,-27", 8), MADDER[:2], 1.6)
    streamer(sheet, "18,-25 40,-26 56,-12 72,-16", 9, MADDER[1], GOLD[2])
    for x, y, r in ((-62, 58, 13), (-46, 70, 10), (56, 66, 12)):
        sheet.nest(rhombus(x, y, r * 0.85, r * 1.15), (SNOW[0], CHALK), 2, 1.5)


def fish(sheet: Sheet) -> None:
    for x, y in ((-22, -26), (8, -34), (36, -38)):
        lock(sheet, f"{x},{y} {x + 6},{y - 12} {x - 2},{y - 26} {x + 4},{y - 38}", 9,
             (OAK[1], OAK[2], GOLD[2]), 6)
    with sheet.at(0, 16, -12):
        for fin in ("-52,0! -74,-18 -92,-34! -82,0! -92,34! -74,18", "-30,-22! -22,-48! 24,-30!",
                    "-26,22! -28,46! 2,28!", "10,26! 12,48! 34,24!"):
            sheet.nest(cut(fin), (MADDER[1], FIRE[1], GOLD[2]), 3.4, 1.5)
        body = cut("86,2! 50,-27 -6,-30 -62,-6! -62,6! -6,32 50,28")
        scales(sheet, body, 7, (RIVER[0], RIVER[2], CHALK))
        sheet.nest(body.intersection(disc(78, 0, 42)), (RIVER[1], IRON[2]), 2.6, 1.5)
        sheet.nest(disc(58, -6, 9), (GOLD[1], CHALK, SOOT), 2.6, 0.6)
        sheet.ink(ribbon("85,3 74,8 62,14", 3, 2.4, 0), SOOT)
        sheet.nest(cut("36,6! 8,2! 12,22!"), (MADDER[1], GOLD[2]), 2.6)


def hive(sheet: Sheet) -> None:
    for _ in sheet.mirror():
        sprig(sheet, "20,76 58,60 72,26", 26, OAK)
    sheet.nest(cord("-58,66 58,66", 12), WOOD[1:], 2.6, 2)
    skep(sheet, 0, 56, 0.56)
    flower(sheet, 0, -42, 13, MADDER[1], CHALK, GOLD[1])
    for x, y, turn in ((-58, -36, 40), (60, -30, -40), (-22, -74, 80), (30, -72, -70)):
        bee(sheet, x, y, turn, 0.62)
