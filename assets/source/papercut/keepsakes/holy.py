"""Keepsakes from the shrine and the graveside."""

from papercut.animals import bee
from papercut.elements import flame, snowflake, star
from papercut.palette import (CHALK, FAIR, FIRE, GOLD, IRON, LINEN, MADDER, OAK, RAVEN, SAPWOOD,
                              SNOW, SOOT, WOAD, WOOD)
from papercut.plants import OAK_LEAF, acorn, flower, leaf, sprig, tulip
from papercut.props import bolt, cloud
from papercut.shapes import (cord, curled, cut, disc, fan, folded, moved, oblong, ribbon, rim,
                             scalloped, union)
from papercut.sheet import Sheet
from papercut.strands import lock, tress
from papercut.textiles import BUD, band, beads, cloth, streamer


def candle(sheet: Sheet) -> None:
    for r, alpha in ((40, 0.18), (30, 0.25)):
        sheet.ink(scalloped(disc(0, -54, r), 4), GOLD[2], alpha)
    for _ in sheet.mirror():
        sprig(sheet, "10,50 42,34 58,0", 27, OAK)
    sheet.nest(oblong(-19, -30, 19, 60), GOLD, 2.6, 2.4)
    drips = union([cord("-17,-30 17,-30", 10), cord("-15,-30 -15,-8", 9), cord("0,-30 0,-18", 9),
                   cord("14,-30 14,-1", 9)])
    sheet.nest(drips.buffer(2).buffer(-2), (LINEN[1], CHALK), 1.8)
    sheet.lay(cord("0,-34 0,-44", 3), SOOT)
    flame(sheet, 0, -39, 0, 56)
    for _ in sheet.mirror():
        streamer(sheet, "0,24 14,32 22,46 34,54", 10, MADDER[1], GOLD[2])
    band(sheet, "-20,22 20,22", 13, MADDER[1], CHALK, GOLD[2])
    sheet.nest(folded("0,56! 50,54! 36,70 18,74! 24,82! 0,82!"), WOAD[1:], 2.4, 2)
    beads(sheet, "-34,63 34,63", 2.6, CHALK, gap=3.4)
    bee(sheet, 56, -42, -60, 0.62)


def bell(sheet: Sheet) -> None:
    for _ in sheet.mirror():
        for ring in ("56,-34 66,-16 68,4", "68,-42 80,-20 82,2"):
            sheet.lay(ribbon(ring, 0, 5, 0), CHALK)
        streamer(sheet, "0,-66 20,-78 36,-68 54,-70", 11, MADDER[1], GOLD[2])
    with sheet.at(0, -4, -10):
        sheet.nest(ribbon(rim(disc(0, -62, 13)), 9), GOLD[:2], 2, 2)
        sheet.nest(disc(0, 50, 55, 0.24), (GOLD[0], WOOD[0]), 3)
        sheet.nest(cord("4,30 9,60", 7) | disc(10, 66, 13), IRON, 2.6, 2)
        sheet.nest(folded("0,-56 27,-44 36,-6 44,26 59,48! 0,44"), GOLD, 3.2, 2.4)
        band(sheet, "-48,31 0,27 48,31", 14, MADDER[1], GOLD[2], CHALK)
        beads(sheet, "-25,-34 0,-37 25,-34", 2.8, MADDER[1], gap=3.2)
        flower(sheet, 0, -6, 19, WOAD[1], CHALK, MADDER[1])


def thunderstone(sheet: Sheet) -> None:
    for _ in sheet.mirror():
        leaf(sheet, 20, 68, 62, 56, OAK, OAK_LEAF)
    stone = cut("-54,44! -46,8! -20,-12! 22,-10! 48,12! 56,46! 30,72! -28,72!")
    sheet.nest(stone, (RAVEN[1], IRON[1]), 3, 2.4)
    for facet, colour in (("-43,10! -19,-8! 0,12! -22,38! -50,43!", IRON[2]),
                          ("24,40! 52,45! 28,69! -4,69!", IRON[0])):
        sheet.lay(cut(facet), colour, 0.5)
    for crack in ("0,10! -6,32! 4,46! -4,70!", "-6,32! -24,40! -34,60!", "0,16! 22,28! 46,22!"):
        sheet.ink(ribbon(crack, 9, 6, 2).intersection(stone), FIRE[1])
        sheet.ink(ribbon(crack, 4.6, 3, 0).intersection(stone), GOLD[2])
    bolt(sheet, 0, 18, -6, 92)
    cloud(sheet, 0, -64, 62, (IRON[0], IRON[1], CHALK))
    for x, y, r in ((-52, -18, 9), (56, -16, 8)):
        star(sheet, x, y, r)


def urn(sheet: Sheet) -> None:
    """It has a face and a hat, as those of Pomerania do."""
    clay = (WOOD[0], WOOD[2], 0xCD8E52)
    for _ in sheet.mirror():
        lock(sheet, "46,60 70,30 62,-4 66,-30", 13, SNOW, 9)
        sheet.nest(ribbon(rim(disc(36, -12, 8)), 4.6), GOLD[1:], 1.4)
        sheet.lay(disc(32, -24, 7, 1.3), clay[1])
    sheet.nest(folded("0,-52! 29,-52! 30,-14 56,30 28,78! 0,78!"), clay, 2.8, 2.4)
    band(sheet, "-54,34 0,42 54,34", 17, MADDER[0], GOLD[2], CHALK)
    beads(sheet, "-32,60 0,65 32,60", 2.8, CHALK, gap=3.4)
    for _ in sheet.mirror():
        sheet.lay(ribbon("4,-36 14,-41 25,-34", 3, 6, 0), CHALK, 0.6)
        sheet.ink(ribbon("7,-28 14,-24 21,-28", 1, 3.4, 1), SOOT)
        lock(sheet, "0,-6 14,-2 26,8 34,20", 13, SNOW)
    sheet.lay(folded("0,-34! 3,-22 7,-11 0,-7"), clay[1])
    sheet.nest(folded("0,-82 20,-72 28,-58! 42,-54! 40,-47! 0,-47!"), (WOOD[0], MADDER[1]), 2.4, 2)
    beads(sheet, "-22,-60 22,-60", 2.4, GOLD[2], gap=3.4)


def idol(sheet: Sheet) -> None:
    wood = (WOOD[1], SAPWOOD)
    for _ in sheet.mirror():
        sprig(sheet, "34,66 58,40 68,6", 24, OAK)
        sheet.nest(cut("10,-50! 38,-50! 40,-36! 51,-22! 41,-18! 42,-6 30,8! 10,8!"),
                   (WOOD[0], WOOD[2]), 2.2, 2)
        sheet.ink(disc(33, -34, 2.8) | cord("34,-11 41,-11", 2.2), SOOT)
    sheet.nest(folded("0,0! 36,4! 33,80! 0,80!"), wood, 2.4, 2.4)
    for _ in sheet.mirror():
        sheet.lay(cord("28,14 26,34! 7,30", 7), WOOD[2], 0.6)
    band(sheet, "-34,48 34,48", 13, MADDER[1], GOLD[2], CHALK)
    flower(sheet, 0, 67, 9, WOAD[1], CHALK, petals=6)
    sheet.nest(folded("0,-52! 23,-52! 22,-10 0,12"), wood, 2.4, 2.4)
    for _ in sheet.mirror():
        sheet.nest(disc(10, -32, 6), (CHALK, SOOT), 2.8, 0.5)
        sheet.ink(disc(13, -16, 4.4), MADDER[2], 0.7)
    sheet.lay(folded("0,-32! 4,-17! 0,-15!"), WOOD[2], 0.6)
    sheet.ink(ribbon("-8,-7 0,-3 8,-7", 1, 3, 1), WOOD[0])
    sheet.nest(folded("0,-94! 16,-72 42,-54! 0,-54!"), WOAD[1:], 2.4, 2)
    band(sheet, "-50,-52 50,-52", 13, MADDER[1], GOLD[2], CHALK)


def axe(sheet: Sheet) -> None:
    leaf(sheet, 22, 54, 44, 64, OAK, OAK_LEAF)
    acorn(sheet, 26, 66, 84, 0.6)
    with sheet.at(4, 0, 20):
        streamer(sheet, "-18,62 -38,56 -46,36 -62,30", 11, WOAD[2], CHALK)
        sheet.nest(cord("-20,-72 -20,82", 17), (WOOD[1], 0xD9A35C), 2.4, 2.4)
        band(sheet, "-20,14 -20,62", 12, MADDER[1], GOLD[2], CHALK)
        head = cut("-42,-58! -8,-58 20,-64 46,-78! 60,-32 44,14! 24,8! 18,-20 -8,-30 -42,-30!")
        sheet.nest(head, IRON[:2], 2.6, 2.4)
        sheet.lay(head.buffer(-2) - disc(-22, -32, 69), CHALK, 0.5, IRON[2])
        bolt(sheet, 28, -8, 0, 50)
        beads(sheet, "-36,-44 10,-44", 3.4, GOLD[2], gap=3)


def straw_doll(sheet: Sheet) -> None:
    for _ in sheet.mirror():
        tress(sheet, "30,-12 54,-20 78,-30", "30,-8 54,0 76,10", 5, 11, GOLD)
        tress(sheet, "20,40 34,62 46,80", "0,40 2,66 3,92", 5, 13, GOLD)
        tress(sheet, "6,-64 28,-54 36,-22", "4,-58 20,-44 22,-20", 3, 12, GOLD)
        sheet.nest(cut("0,-22! 50,-20! 50,2! 0,-2!"), (LINEN[1], CHALK), 2, 1.5)
        sheet.lay(cord("50,-18 50,0", 6), MADDER[1])
        snowflake(sheet, 60, 38, 17)
    cloth(sheet, folded("0,-24! 16,-22! 15,10! 42,58! 0,64"), (SNOW[0], CHALK, CHALK), WOAD[1], BUD,
          24)
    band(sheet, "-40,55 0,61 40,55", 11, WOAD[1], CHALK, CHALK)
    sheet.lay(cord("-15,10 15,10", 8), MADDER[1])
    beads(sheet, "-16,-20 0,-8 16,-20", 3.4, MADDER[1])
    sheet.nest(disc(0, -44, 22), (LINEN[0], LINEN[2]), 2, 2)
    for _ in sheet.mirror():
        sheet.ink(disc(8, -45, 2.8) | ribbon("3,-49 14,-53", 2.6, 1), SOOT)
        sheet.ink(disc(13, -37, 4), FAIR[0], 0.6)
    sheet.ink(ribbon("-6,-31 0,-33 6,-31", 1, 3, 1), MADDER[1])
    for turn in (-52, 52, -26, 26, 0):
        flower(sheet, *fan(turn, 27, -42)[:2], 9, CHALK if turn % 52 else WOAD[2], GOLD[1])


def fern(sheet: Sheet) -> None:
    green = (OAK[1], OAK[2], 0xC3D47A)
    for _ in sheet.mirror():
        lock(sheet, "2,80 26,74 50,66", 8, green, 11)
        for frond in ("0,80 44,46 82,14", "0,80 38,22 68,-44"):
            sprig(sheet, frond, 22, OAK, step=0.36)
    sheet.lay(ribbon("0,84 0,-10", 7, 5), OAK[2])
    for r, alpha in ((60, 0.16), (50, 0.22)):
        sheet.ink(scalloped(disc(0, -26, r), 5), GOLD[2], alpha)
    petal = folded("0,0! 12,-26 0,-54!")
    for size, shift, colours in ((1, 0, FIRE[:2]), (0.72, 22.5, (GOLD[1], GOLD[2]))):
        with sheet.at(0, -26, shift, size):
            sheet.nest(union(moved(petal, 0, 0, 45 * k) for k in range(8)), colours, 2.6, 2)
    flower(sheet, 0, -26, 19, CHALK, CHALK, MADDER[1])
    for x in (-40, 40):
        star(sheet, x, -70, 7)


def gusli(sheet: Sheet) -> None:
    with sheet.at(0, 0, 18):
        streamer(sheet, "-26,-70 -48,-60 -52,-36 -68,-22", 11, MADDER[1], GOLD[2])
        for x in (-13, 0, 13):
            sheet.nest(cord(f"{x},-76 {x * 1.2},-88", 5) | disc(x * 1.2, -89, 5), GOLD[1:], 1.6)
        body = folded("0,-78 33,-76! 31,-20 45,44 30,76 0,82")
        sheet.nest(body - folded("0,-58! 19,-58! 18,-22 0,-10"), (WOOD[0], WOOD[2], SAPWOOD), 2.8,
                   2.4)
        band(sheet, "-31,-68 31,-68", 11, MADDER[1], GOLD[2], CHALK)
        for _ in sheet.mirror():
            tulip(sheet, 24, 50, 8, 30, MADDER[1], MADDER[2])
        flower(sheet, 0, 16, 19, WOAD[1], WOAD[0], SOOT)
        for x in (-1, 0, 1):
            sheet.lay(cord(f"{x * 11},-62 {x * 8},62", 2.4), CHALK, 0.8)
        sheet.nest(cord("-15,62 15,62", 9), WOOD[:2], 1.8)
    for path, curl in (("48,30 64,14 66,-10", 9), ("-52,12 -66,28 -62,46", -8)):
        sheet.lay(ribbon(curled(path, curl), 0, 6, 5, 2), GOLD[2])
