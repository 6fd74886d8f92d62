"""Wanda, in a garland and mail."""

from papercut.faces import Mood, brow, eye, head, mouth, neck, turned_nose
from papercut.hands import grip
from papercut.palette import CHALK, FAIR, FIRE, GOLD, IRON, LINEN, MADDER, OAK, SOOT, WOAD, WOOD
from papercut.plants import ear_of_rye, flower, leaf
from papercut.shapes import along, cord, cut, disc, folded, ribbon
from papercut.sheet import Sheet
from papercut.strands import braid, tress
from papercut.textiles import BERRIES, band, beads, cloth, scales, streamer


def wanda(sheet: Sheet, mood: Mood) -> None:
    hair = (0x9A5E1E, 0xDDA13C, 0xF7D884)
    for k, colour in enumerate((MADDER[1], CHALK, MADDER[1])):
        streamer(sheet, f"-70,-60 {-134 + k * 4},{-50 + k * 30} {-166 + k * 8},{k * 42 - 14} "
                 f"{-212 + k * 8},{k * 54}", 19, colour, GOLD[1])
    sheet.lay(cut("-100,-30 -70,-120 10,-140 80,-96 96,0 84,150! -80,150!"), WOOD[1], 2, WOOD[0])
    scales(sheet, cut("-50,140! -150,180 -226,290 -250,420! 220,420! 180,240 116,176 38,146!"), 11,
           IRON)
    face = cut("-78,-50 -20,-104 50,-92 70,-44 72,-18 69,2 74,32 62,78 40,118 20,130 -20,118 "
               "-62,76 -80,20")
    neck(sheet, "-48,60! 32,90! 32,136 50,162! 4,196 -64,160! -48,126", face, FAIR)
    band(sheet, "-74,154 2,198 62,158", 25, MADDER[1], GOLD[2], CHALK)
    cloth(sheet, cut("56,150! 120,176 180,240 220,420! 90,420! 80,260"), MADDER, GOLD[2], BERRIES,
          32)
    beads(sheet, "-70,190 4,250 76,190", 7, GOLD[1], FIRE[1])
    sheet.nest(disc(4, 278, 24).difference(disc(4, 290, 17)), GOLD[1:], 2.5, 2)
    cloth(sheet, cut("-70,142! -164,176 -240,280 -270,420! -90,420! -90,260"), MADDER, GOLD[2],
          BERRIES, 32)
    braid(sheet, "74,30 80,130 92,250 86,430", 34, hair)
    head(sheet, face, FAIR, "-90,-100! 0,-100! -58,-20 -58,40 -30,98 16,132! -90,140!")
    with sheet.inside(face):
        sheet.glow(-30, 48, 36, MADDER[2], 0.34)
        sheet.glow(68, 46, 26, MADDER[2], 0.34)
    eye(sheet, mood, -27, 4, -1, 46, 23, FAIR, 0x4A86B8, 7, 0.15, 1, 6)
    eye(sheet, mood, 48, 4, 1, 32, 22, FAIR, 0x4A86B8, 7, 0.15, -2, 5.5)
    turned_nose(sheet, "34,-18 24,2 29,28 38,48 32,57 21,58", 9 + 50j, 8, FAIR)
    with brow(sheet, mood, -28, -24, -1):
        sheet.ink(ribbon("4,-14 -34,-27 -60,-21", 7, 7, 0, point=8), WOOD[1])
    with brow(sheet, mood, 52, -22):
        sheet.ink(ribbon("30,-14 54,-25 72,-22", 6, 6, 0, point=8), WOOD[1])
    mouth(sheet, mood, 20, 83, 27, 12, 0xC4523F, FAIR, 2.5, 0.76)
    tress(sheet, "20,-124 72,-96 92,-30 82,50", "22,-92 54,-68 74,-30 78,20", 3, 19, hair)
    braid(sheet, "-80,30 -92,130 -84,260 -98,430", 44, hair)
    tress(sheet, "16,-130 -66,-112 -104,-30 -92,60", "24,-90 -24,-60 -66,-16 -76,70", 5, 23, hair)
    wreath = "-108,-48 -66,-110 10,-134 88,-92"
    for x, y, heading in along(wreath, 46):
        ear_of_rye(sheet, x, y - 14, heading, 78)
    for x, y, heading in along(wreath, 23):
        leaf(sheet, x, y, heading * 1.5, 58, OAK)
    for i, (x, y, _) in enumerate(along(wreath, 37)):
        if i % 2:
            flower(sheet, x, y - 2, 35, MADDER[1], MADDER[2], SOOT, GOLD[1], petals=6)
    for i, (x, y, _) in enumerate(along(wreath, 37)):
        if not i % 2:
            flower(sheet, x, y + 8, 25, *((CHALK, LINEN[1], GOLD[1]) if i % 4
                                          else (WOAD[2], WOAD[1], CHALK)), petals=12)
    with sheet.at(164, 244, 1, 0.92):
        blade = folded("0,-50! 21,-50! 17,-470! 0,-530!")
        sheet.lay(blade, CHALK, 3, IRON[2])
        sheet.ink(blade.intersection(cut("0,0! 0,-540! 50,-540! 50,0!")), IRON[1], 0.7)
        sheet.ink(ribbon("0,-50 0,-450", 11, 9, 3), IRON[0], 0.7)
        sheet.lay(cord("0,-40 0,50", 18), WOOD[1])
        band(sheet, "-56,-50 0,-54 56,-50", 20, GOLD[1], MADDER[0], CHALK)
        grip(sheet, 0, -4, 0, -1, FAIR, LINEN[2], 0.88)
        sheet.nest(folded("0,36! 26,36! 26,50 13,55! 0,68"), GOLD[1:], 4)
