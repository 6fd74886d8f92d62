"""Keepsakes from the workshop and the yard."""

from papercut.elements import flame, snowflake, star
from papercut.palette import (CHALK, FAIR, FIRE, GOLD, IRON, LINEN, MADDER, OAK, RAVEN, SAPWOOD,
                              SNOW, SOOT, WOAD, WOOD)
from papercut.plants import ear_of_rye, flower, sprig, tulip
from papercut.shapes import cord, cut, disc, folded, oblong, rhombus, ribbon, rim, scalloped
from papercut.sheet import Sheet
from papercut.strands import lock, tress
from papercut.textiles import BERRIES, BUD, band, beads, cloth, streamer

BONE = (LINEN[0], CHALK)


def tongs(sheet: Sheet) -> None:
    with sheet.at(0, 0, 24):
        for x, turn, size, side in ((-14, -26, 42, 1), (14, 26, 42, -1), (0, 0, 50, 1)):
            flame(sheet, x, -52, turn, size, side=side)
        sheet.nest(oblong(-12, -58, 12, -32).buffer(4), (FIRE[1], GOLD[2], CHALK), 4, 2)
        for _ in sheet.mirror():
            sheet.nest(ribbon("15,-52 32,-34 22,-8 0,8 -20,38 -30,84", 7, 14, 14, 12, 10), IRON,
                       2, 2.4)
            band(sheet, "-24,48 -28,66 -30,86", 14, MADDER[1], GOLD[2], CHALK)
        sheet.nest(disc(0, 8, 10), GOLD, 2.4, 1.5)
    for x, y, r in ((-44, -40, 11), (-62, -8, 7), (62, 6, 10), (52, 40, 7)):
        star(sheet, x, y, r)


def key(sheet: Sheet) -> None:
    with sheet.at(0, 0, -38):
        streamer(sheet, "-14,-62 -42,-54 -50,-26 -68,-10", 12, MADDER[1], GOLD[2])
        bit = oblong(0, 42, 42, 82) - oblong(22, 56, 44, 67) - rhombus(42, 42, 8, 8)
        loops = disc(0, -68, 21) | disc(-21, -44, 21) | disc(21, -44, 21) | disc(0, -40, 20)
        eyes = disc(0, -71, 8) | disc(-24, -43, 8) | disc(24, -43, 8)
        sheet.nest((loops | cord("0,-30 0,84", 19) | bit) - eyes, GOLD, 2.6, 2.4)
        flower(sheet, 0, -46, 14, MADDER[1], CHALK, WOAD[1])
        band(sheet, "0,-6 0,34", 11, WOAD[1], CHALK, GOLD[2])
        for y in (-14, 40):
            sheet.nest(cord(f"-11,{y} 11,{y}", 9), GOLD[:2], 1.8)
    sprig(sheet, "-6,76 -36,58 -52,30", 24, OAK)


def skates(sheet: Sheet) -> None:
    for x, y, r in ((52, -42, 20), (20, -66, 11), (68, -8, 11)):
        snowflake(sheet, x, y, r)
    for path in ("10,74 -20,76 -46,70", "-40,4 -58,6 -72,0", "-38,-22 -54,-22 -66,-30"):
        lock(sheet, path, 8, (WOAD[1], WOAD[2], CHALK), 7)
    with sheet.at(-2, 2, -10):
        sheet.nest(cut("-40,-52! 4,-52! 6,-14 32,6 58,14 60,34! -44,34! -42,-4"), MADDER, 2.6, 2.4)
        flower(sheet, -18, -4, 15, CHALK, WOAD[1], GOLD[2])
        sheet.nest(scalloped(cord("-38,-54 2,-54", 16), 4), BONE, 2, 1.5)
        band(sheet, "-40,-34 4,-34", 11, WOAD[0], GOLD[2], CHALK)
        blade = (ribbon("-56,44 0,46 50,44 72,28", 17, 15, 15, 13) | disc(-60, 37, 9)
                 | disc(-60, 51, 9) | disc(68, 22, 8) | disc(78, 29, 8))
        sheet.nest(blade.buffer(2).buffer(-2), BONE, 2.2, 2.4)
        for thong in ("-30,44 -36,18", "-30,44 -14,20", "30,44 18,-2", "30,44 38,10"):
            sheet.lay(cord(thong, 4.6), GOLD[2], 0.8)
        for x in (-30, 30):
            sheet.ink(disc(x, 45, 3.4), WOOD[0])


def needle(sheet: Sheet) -> None:
    with sheet.at(0, 8, -8):
        cloth(sheet, scalloped(oblong(-50, -30, 50, 52), 5), (WOAD[1], WOAD[2], CHALK), CHALK,
              BERRIES, 26)
        band(sheet, "-52,44 52,44", 13, MADDER[1], GOLD[2], CHALK)
        sheet.ink(ribbon("-44,6 -10,12 44,6", 0, 6, 0), SOOT)
        for x in range(-36, 40, 12):
            sheet.lay(cord(f"{x + 2},1 {x - 2},18", 4), MADDER[2], 0.6)
    with sheet.at(0, 0, 36):
        sheet.nest(folded("0,-96 14,-76 9,-30 7,40 0,96!") - disc(0, -72, 4.6, 2.6), BONE, 2, 2.4)
        beads(sheet, "0,-50 0,-14", 2, WOOD[2], gap=4)
    sheet.nest(cord("42,-58 18,-72 -8,-52 -30,-46 -42,-54", 5.6), MADDER[1:], 1.4, 1.5)
    ball = disc(-48, -42, 22)
    sheet.nest(ball, MADDER[:2], 2, 2)
    for r in (16, 24, 32, 40):
        sheet.ink(ribbon(rim(disc(-66, -60, r)), 3).intersection(ball.buffer(-2)), MADDER[2])


def goose(sheet: Sheet) -> None:
    for x in (-18, 8):
        sheet.nest(cord(f"{x},46 {x},74", 7) | cut(f"{x - 4},70! {x + 22},80! {x - 6},82!"),
                   FIRE[1:], 1.8, 1.5)
    tress(sheet, "-6,10 -22,-30 -26,-72", "-14,20 -50,0 -80,-28", 5, 22, SNOW)
    body = cut("-72,10! -40,16 4,10 16,-16 10,-52 30,-72 48,-58! 46,-42! 36,-34 46,14 28,50 "
               "-20,56 -54,38")
    sheet.nest(body, (SNOW[0], CHALK), 2.2, 2.4)
    for bill in ("44,-66! 60,-70 78,-72! 64,-58 46,-52!", "46,-52! 72,-46! 58,-41 43,-43!"):
        sheet.nest(cut(bill), FIRE[1:], 2.2)
    sheet.ink(disc(33, -57, 3.6) | ribbon("25,-65 40,-60", 1, 3.4), SOOT)
    sheet.nest(scalloped(cut("-44,24! -6,20 20,28 6,44 -22,42"), 3.4), (SNOW[0], SNOW[1], CHALK), 3)
    band(sheet, "14,-14 40,-18", 11, MADDER[1], GOLD[2], CHALK)
    for cry in ("62,-30 78,-22", "56,-20 66,-4"):
        sheet.lay(ribbon(cry, 1, 6), GOLD[2])


def cradle(sheet: Sheet) -> None:
    for x, y, r in ((6, -66, 12), (38, -56, 8), (-26, -70, 7)):
        star(sheet, x, y, r)
    with sheet.at(0, 4, -7):
        for _ in sheet.mirror():
            sheet.nest(cord("32,34 38,62", 11), WOOD[1:], 2, 1.5)
        sheet.nest(ribbon("-74,44 0,72 74,44", 7, 14, 7), (WOOD[1], SAPWOOD), 2, 2)
        sheet.nest(scalloped(disc(-30, -18, 24), 4), BONE, 2, 1.5)
        sheet.lay(disc(-27, -21, 17), FAIR[2])
        for x in (-34, -21):
            sheet.ink(ribbon(f"{x - 4},-25 {x},-22 {x + 4},-25", 1, 2.4, 1), WOOD[0])
        sheet.ink(disc(-27, -14, 2.6), MADDER[1])
        cloth(sheet, cut("-14,0! -4,-24 26,-28 56,0!"), MADDER, CHALK, BUD, 22)
        sheet.nest(folded("0,-4! 58,-6! 48,42! 0,42!"), (WOOD[1], SAPWOOD), 2.6, 2.4)
        for _ in sheet.mirror():
            sheet.nest(cord("60,-22 49,42", 10) | disc(61, -27, 8), WOOD[1:], 2, 1.5)
            tulip(sheet, 14, 22, 82, 26, MADDER[1], MADDER[2])
        flower(sheet, 0, 19, 15, WOAD[1], CHALK, GOLD[1])


def millstone(sheet: Sheet) -> None:
    """It is seen from the side, as its furrows would make a sun wheel."""
    for x, turn in ((-30, -30), (-12, -10)):
        ear_of_rye(sheet, x, -26, turn, 54)
    for y, r in ((22, 72), (-16, 64)):
        wall = (disc(0, y, r, 0.36) | disc(0, y + 28, r, 0.36)).convex_hull
        sheet.nest(wall, (RAVEN[1], IRON[1]), 2.4, 2.4)
        for x in range(12 - r, r - 10, 13):
            top = y + 5 + 0.36 * (r * r - x * x) ** 0.5
            sheet.ink(ribbon(f"{x},{top} {x},{top + 18}", 1, 3.4, 1), IRON[0])
        sheet.nest(disc(0, y, r, 0.36), (IRON[0], IRON[2]), 2.4, 0.6)
    beads(sheet, rim(disc(0, -16, 50, 0.32)), 1.8, IRON[1], gap=5)
    sheet.nest(disc(0, -16, 21, 0.42), (IRON[0], SOOT), 2, 0)
    beads(sheet, "-12,-15 0,-13 12,-15", 3.4, GOLD[1], GOLD[2])
    sheet.nest(cord("40,-18 44,-70", 12) | disc(44, -72, 9), (WOOD[1], SAPWOOD), 2, 2)
    band(sheet, "41,-28 43,-58", 9, MADDER[1], GOLD[2], CHALK)
    sheet.nest(scalloped(folded("0,30! 5,52 18,66 38,80! 0,86"), 2.6), BONE, 2, 2)


def sling(sheet: Sheet) -> None:
    for path in ("-62,-24 -36,-60 6,-72", "-44,-20 -26,-44 -2,-54", "70,14 54,48 22,68"):
        sheet.lay(ribbon(path, 0, 4, 7, 0), CHALK, 0.6)
    with sheet.at(0, 0, 42):
        for _ in sheet.mirror():
            sheet.nest(cord("27,-48 14,0 0,56", 7), (WOOD[1], GOLD[2]), 1.6, 2)
            streamer(sheet, "0,54 18,50 28,62 44,58", 10, MADDER[1], GOLD[2])
        sheet.nest(ribbon(rim(disc(0, 74, 11, 1.4)), 7), (WOOD[1], GOLD[2]), 1.6, 1.5)
        sheet.nest(disc(0, 54, 8), MADDER[1:], 2.4)
        stone = cut("-24,-48! -16,-72! 14,-74! 25,-50! 14,-26! -12,-25!").buffer(-5).buffer(7)
        sheet.nest(stone, IRON, 3.4, 2)
        pouch = ribbon("-29,-40 -24,-68 0,-80 24,-68 29,-40", 7, 22, 26, 22, 7)
        sheet.nest(pouch, (WOOD[0], WOOD[2]), 2.2, 2.4)
        band(sheet, "-27,-62 0,-80 27,-62", 12, MADDER[1], GOLD[2], CHALK)
    for x, y, r in ((6, 56, 12), (26, 38, 9)):
        sheet.nest(disc(x, y, r, 0.8), IRON, 2.2, 1.5)


def drum(sheet: Sheet) -> None:
    sheet.nest(folded("0,-20! 60,-20! 60,48! 0,72"), MADDER[:2], 2.6, 2.4)
    lacing = " ".join(f"{x},{(60 if i % 2 else 4) - x * x / 230:.0f}!"
                      for i, x in enumerate(range(-56, 57, 14)))
    sheet.lay(cord(lacing, 3.8), CHALK, 0.8)
    band(sheet, "-61,46 0,68 61,46", 14, WOAD[1], CHALK, GOLD[2])
    sheet.nest(disc(0, -16, 63, 0.44), (GOLD[0], GOLD[1], LINEN[2]), 3.6, 2)
    sheet.ink(scalloped(disc(0, -16, 22, 0.4), 3), MADDER[2], 0.8)
    for _ in sheet.mirror():
        for path, colour in (("60,-8 74,6 72,26 80,42", WOAD[2]), ("60,-8 76,-12 82,-28", GOLD[1])):
            streamer(sheet, path, 10, colour, CHALK)
        flower(sheet, 60, -8, 12, CHALK, MADDER[1], GOLD[2])
        sheet.nest(cord("54,-74 18,-38", 8), (WOOD[1], SAPWOOD), 1.8, 2)
        sheet.nest(disc(16, -36, 11), MADDER[1:], 2.8, 2)
