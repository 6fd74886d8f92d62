"""Keepsakes from the field."""

from papercut.elements import flame
from papercut.palette import (CHALK, FAIR, FIRE, GOLD, IRON, LINEN, MADDER, OAK, RAVEN, SAPWOOD,
                              SNOW, SOOT, WOAD, WOOD)
from papercut.plants import OAK_LEAF, acorn, flower, leaf, sprig
from papercut.shapes import (along, cord, curled, cut, disc, fan, folded, rhombus, ribbon, rim,
                             scalloped)
from papercut.sheet import Sheet
from papercut.strands import fur, lock, tress
from papercut.textiles import band, beads, streamer


def tally_stick(sheet: Sheet) -> None:
    for x, y in ((-52, -22), (-34, -46), (46, 34), (26, 56), (56, 8)):
        sheet.nest(disc(x, y, 16), GOLD, 2.6, 1.5)
        sheet.ink(rhombus(x, y, 5, 6), GOLD[0])
    with sheet.at(0, 0, 40):
        stick = cord("0,-80 0,80", 30)
        for i, y in enumerate(range(-44, 72, 13)):
            stick -= rhombus(17 if i % 4 < 3 else -17, y, 11, 4.6)
        sheet.nest(stick, (WOOD[1], SAPWOOD), 2, 2.4)
        for y in range(-44, 72, 13):
            sheet.ink(ribbon(f"-7,{y} 6,{y}", 1, 3, 1), WOOD[1])
        band(sheet, "-15,-58 15,-58", 11, MADDER[1], GOLD[2], CHALK)
        sheet.ink(disc(0, -78, 5), SOOT)
        streamer(sheet, "0,-78 -22,-84 -40,-70 -56,-74", 10, MADDER[1], GOLD[2])


def wolf_hat(sheet: Sheet) -> None:
    for _ in sheet.mirror():
        tress(sheet, "30,-20 62,10 70,54", "10,0 26,40 22,84", 5, 22, IRON)
        sheet.nest(cut("14,-48! 34,-72 56,-88! 60,-54 48,-24!"), (RAVEN[2], IRON[1], FAIR[0]), 5, 2)
        tress(sheet, "30,-44 56,-28 78,-8", "24,-8 44,12 56,34", 4, 20, SNOW)
    sheet.nest(folded("0,-58 38,-46 50,-14 28,20 0,44"), (RAVEN[2], IRON[1]), 3, 2.4)
    fur(sheet, "-20,-52 0,-56 20,-52", 30, (RAVEN[1], RAVEN[2], IRON[1]))
    for _ in sheet.mirror():
        sheet.nest(cut("11,-10! 22,-24 41,-26! 32,-10"), (SOOT, GOLD[2]), 2.4, 0.6)
        sheet.ink(disc(25, -17, 3.2, 1.5), SOOT)
        sheet.lay(cut("10,38! 22,32! 17,62!"), CHALK)
        sheet.lay(cut("1,42! 10,40! 5,53!"), CHALK)
    sheet.nest(folded("0,-14 12,-2 25,26 12,42 0,39!"), (SNOW[0], CHALK), 2, 2)
    sheet.lay(folded("0,10 12,14 0,29"), SOOT)
    sheet.ink(cord("0,26 0,39", 2), SOOT)


def arrows(sheet: Sheet) -> None:
    with sheet.at(0, 4, 22):
        sheet.nest(ribbon("-20,-8 -62,6 -56,52 -16,64", 9), (WOOD[1], GOLD[1]), 2, 1.5)
        for number, turn in ((1, -19), (3, 19), (2, 0)):
            with sheet.at(0, 40, turn):
                sheet.nest(cord("0,-124 0,-20", 6), (WOOD[1], SAPWOOD), 1.2, 1.5)
                for _ in sheet.mirror():
                    sheet.nest(cut("2,-92! 14,-106! 14,-134! 2,-122!"), (MADDER[1], CHALK), 2.4)
                for y in range(-86, -86 + 8 * number, 8):
                    sheet.lay(cord(f"-4,{y} 4,{y}", 4.4), MADDER[2], 0.6)
        sheet.nest(folded("0,-18! 33,-22! 23,62 0,82"), (WOOD[0], WOOD[2]), 2.6, 2.4)
        band(sheet, "-33,-13 0,-9 33,-13", 15, MADDER[1], GOLD[2], CHALK)
        band(sheet, "-24,54 0,57 24,54", 11, WOAD[1], CHALK, GOLD[2])
        flower(sheet, 0, 24, 19, CHALK, MADDER[1], GOLD[2])


def shield(sheet: Sheet) -> None:
    sheet.nest(disc(0, 0, 76), (IRON[0], IRON[2], MADDER[0], MADDER[1]), 3.4, 2.4)
    beads(sheet, rim(disc(0, 0, 71)), 2.2, IRON[0], gap=7)
    for _ in sheet.mirror():
        leaf(sheet, 22, -6, 34, 46, GOLD, OAK_LEAF)
        acorn(sheet, 20, 42, 40, 0.5)
    leaf(sheet, 0, -8, 0, 54, GOLD, OAK_LEAF)
    band(sheet, "-40,0 0,6 40,0", 20, WOAD[0], GOLD[2], CHALK)
    sheet.nest(rhombus(0, 6, 13, 17), (GOLD[1], MADDER[2]), 3.4, 1.5)
    flower(sheet, 0, 46, 13, CHALK, WOAD[1], GOLD[2])


def ram(sheet: Sheet) -> None:
    for x, turn, size in ((-38, -26, 56), (22, 14, 52), (-10, -4, 72)):
        flame(sheet, x, -16, turn, size, (GOLD[0], 0xE4D23C, CHALK))
    for x in (-44, -26, 14, 32):
        sheet.nest(cord(f"{x},30 {x * 1.15},70", 9), WOOD[1:], 2, 1.5)
    sheet.nest(scalloped(disc(-8, 12, 56, 0.62), 9), (LINEN[0], CHALK), 2.4, 2.4)
    for x, y in ((-48, 6), (-30, -6), (-8, -8), (-38, 26), (14, 30)):
        sheet.ink(ribbon(curled(f"{x - 6},{y + 5} {x},{y - 4}", 7), 1, 3, 1), LINEN[0])
    sheet.ink(ribbon("-26,12 -4,21 18,13", 0, 4, 0), WOOD[0])
    for a, b, _ in along("-24,13 -4,21 16,14", 9):
        sheet.lay(cord(f"{a - 1},{b - 5} {a + 1},{b + 5}", 2.8), MADDER[1], 0.5)
    sheet.nest(cut("32,-26 54,-34 72,-14 82,8 68,16 42,4"), (SOOT, RAVEN[2]), 2.2, 2)
    sheet.nest(ribbon(curled("54,-28 44,-44 24,-42", -21, 1.1), 14, 16, 11, 3), GOLD, 2.2, 2)
    sheet.nest(disc(63, -12, 4.6), (CHALK, SOOT), 2.2, 0)


def garland(sheet: Sheet) -> None:
    for x, colour in ((-10, WOAD[2]), (10, GOLD[1]), (0, MADDER[1])):
        streamer(sheet, f"{x},48 {x * 2.4 + 4},62 {x * 3 - 3},78 {x * 4.4},92", 11, colour, CHALK)
    for _ in sheet.mirror():
        sprig(sheet, "0,48 46,22 50,-30 12,-60", 30, OAK)
    sheet.nest(cord("0,-6 0,34", 15), (LINEN[1], CHALK), 2, 1.5)
    flame(sheet, 0, -14, 0, 32)
    blooms = ((MADDER[1], MADDER[2], GOLD[2]), (CHALK, CHALK, GOLD[1]), (WOAD[2], WOAD[1], CHALK))
    for _ in sheet.mirror():
        for turn, r, kind in ((36, 13, 1), (72, 17, 2), (108, 13, 1), (142, 16, 2)):
            flower(sheet, *fan(turn, 56, -8)[:2], r, *blooms[kind])
    for turn in (0, 180):
        flower(sheet, *fan(turn, 56, -8)[:2], 21, *blooms[0])


def amber(sheet: Sheet) -> None:
    for _ in sheet.mirror():
        beads(sheet, "8,-38 44,-44 62,-62 46,-82", 7.5, FIRE[1], GOLD[2], MADDER[2])
        lock(sheet, "30,78 56,58 70,30", 13, (WOAD[1], WOAD[2], CHALK), -10)
    drop = folded("0,-40! 22,-16 47,32 30,68 0,77")
    sheet.nest(drop, (0x9A4410, FIRE[1], 0xF29C30, 0xF8BE4C, GOLD[2]), 6, 2.4)
    sprig(sheet, "0,60 0,14", 20, (0x7A3410, 0x9A4410, 0xB85C18))
    sheet.ink(ribbon("-14,-10 -30,16 -34,40", 0, 6, 0), CHALK, 0.85)
    sheet.nest(scalloped(folded("0,-48! 11,-44! 17,-24! 0,-22!"), 3), IRON[1:], 2.4, 1.5)


def mirror(sheet: Sheet) -> None:
    for _ in sheet.mirror():
        sprig(sheet, "12,76 48,54 62,14", 27, OAK)
    with sheet.at(0, 0, -18):
        sheet.nest(folded("0,20! 9,28 7,56 14,80 0,94!"), GOLD, 2.6, 2.4)
        band(sheet, "0,44 0,78", 9, MADDER[1], GOLD[2], CHALK)
        sheet.nest(scalloped(disc(0, -26, 52), 7), GOLD[:2], 2.4, 2.4)
        beads(sheet, rim(disc(0, -26, 48)), 3.2, MADDER[1], CHALK, gap=3.2)
        glass = disc(0, -26, 41)
        sheet.lay(glass, IRON[2], 0, WOAD[2])
        for path, width in (("-44,-14 8,-72", 14), ("-38,4 28,-68", 5), ("4,18 44,-26", 8)):
            sheet.ink(ribbon(path, width).intersection(glass), CHALK, 0.75)
        flower(sheet, 0, 32, 13, MADDER[1], CHALK, GOLD[1])


def brand(sheet: Sheet) -> None:
    for _ in sheet.mirror():
        sheet.lay(cut("0,90! 26,62 58,40! 76,52! 54,78!"), OAK[1], 1.5, OAK[0])
        flame(sheet, 58, 42, 0, 36)
    sheet.nest(folded("0,0! 11,0! 6,88! 0,90!"), WOOD[1:], 2.6, 2.4)
    band(sheet, "0,32 0,64", 12, MADDER[1], GOLD[2], CHALK)
    for x, turn, size, side in ((-18, -28, 66, 1), (18, 28, 66, -1), (0, 0, 92, 1)):
        flame(sheet, x, -4, turn, size, (MADDER[1], FIRE[1], GOLD[2]), side)
    sheet.nest(folded("0,-12! 27,-14! 15,20! 0,22!"), (SOOT, IRON[0]), 2.2, 2)
    beads(sheet, "-21,-6 21,-6", 2.6, GOLD[2], gap=3.2)
    sheet.lay(cord("-15,16 15,16", 6), GOLD[1])


def mead_horn(sheet: Sheet) -> None:
    sheet.nest(cord("-40,-6 -8,-34 30,-46 60,-22", 4.6), GOLD[:2], 1.2)
    spine = "-38,-42 -34,14 8,54 56,34 64,-30"
    horn = ribbon(spine, 62, 50, 34, 18, 3)
    sheet.nest(horn, (WOOD[1], LINEN[1], CHALK), 2.8, 2.4)
    sheet.nest(horn.intersection(disc(74, -14, 52)), (SOOT, RAVEN[2]), 2.2, 0.6)
    sheet.nest(disc(64, -30, 8), GOLD, 2)
    for path in ("-52,34 -14,8", "26,66 22,38"):
        band(sheet, path, 13, MADDER[1], GOLD[2], CHALK)
    flower(sheet, -40, -8, 15, WOAD[1], CHALK, GOLD[1])
    flower(sheet, -6, 46, 10, MADDER[1], GOLD[2], petals=6)
    with sheet.at(-38, -42, 10):
        sheet.nest(scalloped(disc(0, -12, 27, 0.45), 7), (GOLD[1], GOLD[2], CHALK), 2.4, 1.5)
        band(sheet, "-35,2 0,5 35,2", 17, GOLD[1], MADDER[0], CHALK)


def tusk(sheet: Sheet) -> None:
    """The boar is shown still wearing it."""
    bristles = (SOOT, RAVEN[2], IRON[1])
    tress(sheet, "10,-34 -10,-62 -30,-80", "-20,40 -48,56 -66,54", 9, 26, bristles)
    tress(sheet, "0,-24 -40,-48 -62,-56", "-16,20 -56,20 -86,10", 5, 26, bristles)
    sheet.nest(cut("-46,-22 -8,-46 26,-26 50,-2 74,8! 68,40! 40,48 -4,58 -44,32"), WOOD, 2.8, 2.4)
    tress(sheet, "-8,0 -30,0 -54,-8", "0,30 -16,46 -36,58", 4, 18, WOOD)
    sheet.nest(cut("-24,-26! -26,-54 -10,-76! 4,-52 2,-30!"), (WOOD[0], WOOD[2], FAIR[0]), 3.4, 2)
    sheet.nest(disc(72, 23, 9, 2), FAIR[:2], 2, 1.5)
    sheet.ink(disc(73, 17, 2.4, 1.6) | disc(72, 30, 2.4, 1.6), WOOD[0])
    sheet.nest(cut("4,-16! 16,-16 25,-6! 12,-4"), (SOOT, GOLD[2]), 2, 0.6)
    sheet.ink(disc(15, -10, 2.8) | ribbon("0,-23 28,-8", 1, 5), SOOT)
    sheet.ink(ribbon("12,30 36,40 64,38", 1, 4, 2), SOOT)
    sheet.nest(ribbon("26,40 50,14 54,-22 40,-56", 24, 23, 15, 0), (LINEN[0], CHALK), 2, 2.4)
    band(sheet, "24,24 44,42", 11, MADDER[1], GOLD[2], CHALK)


def crown(sheet: Sheet) -> None:
    sheet.nest(disc(0, -6, 46, 0.8), MADDER, 3, 2)
    points = folded("0,-62! 10,-30 22,-12! 32,-26 38,-46! 44,-22 52,-10! 60,-20 72,-34! 56,36! "
                    "0,42")
    sheet.nest(points, GOLD, 3, 2.4)
    for _ in sheet.mirror():
        for x, y in ((38, -50), (72, -38)):
            sheet.nest(disc(x, y, 7), (LINEN[0], CHALK), 1.6)
        sheet.nest(disc(36, 6, 8), OAK[1:], 2.6)
    flower(sheet, 0, -58, 14, MADDER[1], CHALK, GOLD[1])
    sheet.nest(rhombus(0, 0, 13, 18), WOAD[1:], 3.4)
    band(sheet, "-58,30 0,36 58,30", 16, MADDER[1], GOLD[2], CHALK)
    for x, y in ((-44, 58), (-22, 68), (2, 70)):
        sheet.nest(disc(x, y, 13), IRON, 2.2, 1.5)
        sheet.ink(rhombus(x, y, 4, 5), IRON[0])
    with sheet.at(36, 38, -26):
        sheet.nest(folded("0,8! 13,18! 13,46! 0,46!"), (WOOD[2], LINEN[2]), 1.8, 2)
        sheet.lay(cord("0,-4 0,16", 3), SOOT)
        for y in (26, 32, 38):
            sheet.ink(cord(f"-6,{y} 6,{y}", 2), WOOD[1])
