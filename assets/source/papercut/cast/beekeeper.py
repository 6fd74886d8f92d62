"""The beekeeper, who tells the tale."""

from papercut.animals import bee
from papercut.faces import Mood, brow, eye, head, lines, mouth, turned_nose
from papercut.hands import raised_finger
from papercut.palette import CHALK, GOLD, IRON, LINEN, MADDER, OAK, SOOT, WOOD, toward
from papercut.plants import flower, leaf
from papercut.props import skep
from papercut.shapes import along, cut, disc, folded, moved, ribbon, scalloped
from papercut.sheet import Sheet
from papercut.strands import tress
from papercut.textiles import BERRIES, band, cloth


def beekeeper_alone(sheet: Sheet, mood: Mood) -> None:
    skin = (0x9C5C3A, 0xD49A6C, 0xEFC294)
    shawl = cut("-60,70! -190,130 -270,280 -286,420! 260,420! 220,220 90,120!")
    cloth(sheet, shawl, toward(OAK, SOOT, 0.35), GOLD[2], BERRIES, 34)
    with sheet.inside(shawl):
        band(sheet, "-170,80 -120,220 10,340", 30, LINEN[2], MADDER[1], SOOT)
    scarf = cut("-136,10 -112,-104 -10,-166! 80,-118 112,-20 100,80 30,164! -84,120")
    for path in ("26,156 -14,200 -50,270", "30,156 62,200 70,266"):
        sheet.nest(ribbon(path, 14, 52, 40, 0), (CHALK, MADDER[1]), 4, 2)
    sheet.lay(scarf, MADDER[1], 3, MADDER[0])
    with sheet.inside(scarf):
        for x, y, heading in along("-60,130 -116,20 -90,-92 -10,-142 76,-98 104,10", 46):
            leaf(sheet, x, y, heading + 90, 38, OAK)
            flower(sheet, x, y, 17, CHALK, GOLD[1], MADDER[0])
    sheet.nest(disc(28, 158, 19, 0.85), MADDER[1:2], 4, 2)
    face = cut("-76,-30 -40,-82 30,-88 70,-52 76,-14 75,4 88,42 78,80 60,106 48,124 22,131 -12,122 "
               "-58,96 -80,40")
    sheet.lay(scalloped(face.buffer(9).intersection(disc(0, -40, 150)), 6), CHALK, 1.5)
    head(sheet, face, skin, "-90,-90! -52,-30 -60,30 -44,78! -20,104 10,142! -90,150!",
         "4,0! -20,-24 -56,-6! -44,22 -12,22", "28,0! 50,-22 78,-8! 74,18! 44,20")
    sheet.ink(disc(-32, 48, 23).union(disc(70, 46, 16, 1.25).intersection(face)), MADDER[2], 0.34)
    eye(sheet, mood, -25, 7, -1, 39, 17, skin, WOOD[1], -5, 0.1, 0, 5)
    eye(sheet, mood, 50, 7, 1, 30, 16, skin, WOOD[1], -5, 0.1, -2, 5)
    lines(sheet, skin[0], 2.3, "-46,8 -56,6 -66,0", "-46,12 -56,16 -66,18", "-44,17 -52,26 -58,34",
          "-8,18 -24,21 -40,19", "40,19 54,20 68,18", "-20,-42 14,-47 50,-42",
          "10,114 28,110 44,113", "-40,76 -32,98 -16,114")
    lines(sheet, skin[0], 3.2, "0,46 -18,64 -22,88 -14,100", "54,52 66,68 64,92")
    turned_nose(sheet, "32,-14 25,4 33,26 46,44 40,59 24,60", 9 + 50j, 11, skin)
    with brow(sheet, mood, -28, -24, -1):
        lines(sheet, 0x7C6F68, 6.5, "2,-22 -24,-30 -52,-14")
    with brow(sheet, mood, 52, -22):
        lines(sheet, 0x7C6F68, 6.5, "32,-22 54,-28 73,-14")
    mouth(sheet, mood, 26, 89, 35, 8.5, 0xC65E50, skin, 12, 0.8)
    tress(sheet, "20,-92 -44,-82 -80,-30 -80,40", "20,-78 -26,-58 -60,-28 -74,14", 4, 15,
          toward(IRON, CHALK, 0.4))
    tress(sheet, "10,-92 54,-82 78,-46 82,4", "12,-78 46,-62 68,-38 78,-8", 3, 13,
          toward(IRON, CHALK, 0.4))
    skep(sheet, 148, 316, 0.82)
    raised_finger(sheet, -118, 246, 8, 1, skin, LINEN[2], 0.9)


def beekeeper(sheet: Sheet, mood: Mood) -> None:
    cell = folded("0,-19! 16.5,-9.5! 16.5,9.5! 0,19!")
    for j in range(-8, 6):
        for i in range(-228 + j % 2 * 19, 229, 38):
            if 120 < abs(complex(i, j * 33 + 16)) < 214:
                sheet.nest(moved(cell, i, j * 33), (GOLD[2], GOLD[1]) if (i + j) % 3
                           else (GOLD[1], 0xC98426), 2.4)
    beekeeper_alone(sheet, mood)
    for spot in ((162, 84, -20, 0.9), (140, -116, -40, 1.2), (-10, -236, 0, 1.2),
                 (-168, -66, 24, 1.1)):
        bee(sheet, *spot)
