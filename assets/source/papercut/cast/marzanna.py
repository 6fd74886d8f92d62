"""Marzanna, a straw effigy under a crown of frost."""

from papercut.animals import crow
from papercut.faces import Mood, brow, eye, head, mouth, neck, nose
from papercut.palette import CHALK, MADDER, PLUM, RAVEN, SNOW, SOOT, WOAD, WOOD
from papercut.plants import ear_of_rye
from papercut.shapes import along, cord, cut, folded, rhombus, ribbon
from papercut.sheet import Sheet
from papercut.strands import braid, tress
from papercut.textiles import band, beads, streamer


def marzanna(sheet: Sheet, mood: Mood) -> None:
    x: float
    y: float
    skin, straw = (0x6F81A3, 0xB9C8D8, 0xF1F3EE), (0x80632F, 0xC4A35A, 0xEAD596)
    for _ in sheet.mirror():
        for bough, w in (("60,-70 140,-104 176,-170 170,-250", 13),
                         ("130,-98 190,-104 236,-150", 8), ("166,-146 206,-176 218,-222", 6),
                         ("152,-120 118,-170 122,-226 100,-280", 8),
                         ("120,-200 92,-214 80,-240", 4), ("176,-196 150,-226 146,-284", 5),
                         ("186,-104 216,-88 244,-94", 5)):
            sheet.nest(ribbon(bough, w * 1.3, w, w * 0.7, 0), (WOAD[2], CHALK), 1.4)
        for x, y, h in ((150, -106, 46), (168, -100, 30), (188, -102, 56), (208, -90, 34),
                        (226, -88, 22)):
            sheet.lay(ribbon(f"{x},{y} {x},{y + h}", 8, 5, 0), WOAD[2], 0.6, CHALK)
        for x, y in ((70, -310), (196, -250), (236, -30), (150, 70), (240, 70), (190, -20),
                     (132, -180)):
            sheet.ink(rhombus(x, y, 3.5, 6), CHALK, 0.8)
        for k in range(7, -1, -1):
            sheet.lay(ribbon(f"{k * 10},-90 {k * 3},-184 {k * 7},{-258 + k * k * .5}", 12, 6, 7),
                      straw[k % 3], 0.7)
        for x, y, turn in ((42, -226, 44), (28, -240, 25), (10, -248, 8)):
            ear_of_rye(sheet, x, y, turn, 84, straw)
        sheet.lay(ribbon("0,200 250,200", 26), WOOD[1])
        for k in range(-7, 8):
            sheet.lay(ribbon(f"130,{206 + k * 2} 196,{204 + k * 2.4} "
                             f"{266 - k * k % 5 * 5},{206 + k * 9}", 8, 8, 4), straw[k % 3], 0.7)
        sheet.nest(cord("198,182 198,226", 12), MADDER[1:], 4)
        streamer(sheet, "198,220 212,270 198,320 214,376", 20, MADDER[1], CHALK)
        crow(sheet, 204, 186, 0.92, -1)
    band(sheet, "-30,-186 30,-186", 22, MADDER[1], CHALK, SOOT)
    for k in range(-20, 21):
        sheet.lay(ribbon(f"{k * 5},300 {k * 8},420", 9), straw[k % 3], 0.7)
    sheet.lay(folded("0,150! 70,166 170,176! 176,250 164,320! 146,290! 128,366! 106,326! 84,390! "
                     "60,344! 34,400! 0,370!"), SNOW[2], 3, SNOW[0])
    for _ in sheet.mirror():
        band(sheet, "160,178 164,240 156,300", 24, WOAD[0], SNOW[2], MADDER[2])
        sheet.lay(cut("0,-100! 80,-80! 90,170! 0,170!"), SOOT)
        tress(sheet, "50,-110 116,-10 116,120 146,250", "40,-90 68,20 68,160 82,320", 9, 19, straw)
    face = folded("0,-110 56,-92 76,-30 77,22 54,88 22,138 0,146")
    neck(sheet, "-30,90! 30,90! 34,160 62,190! 0,250! -62,190! -34,160", face, skin)
    band(sheet, "0,240 0,420", 34, WOAD[0], SNOW[2], MADDER[2])
    for x, y, heading in along("-74,182 0,232 74,182", 17):
        with sheet.at(x, y, heading * 0.3):
            sheet.nest(folded(f"0,-6! 8,4! 0,{84 - abs(x) * .6}!"), (WOAD[2], CHALK), 2.5)
    beads(sheet, "-66,176 0,222 66,176", 7.5, MADDER[1])
    head(sheet, face, skin, "90,-90! 62,-30 68,18 44,56 32,106 0,144! 90,150!",
         "-80,22! -50,54 -38,100! -80,100!", "10,-6! 40,-28 80,-26! 66,20 36,28",
         "-10,-6! -40,-28 -80,-26! -66,20 -36,28")
    nose(sheet, 13, 62, skin, 5)
    for _ in sheet.mirror():
        eye(sheet, mood, 38, 2, 1, 46, 23, skin, 0xA9DCEB, 11, 0.2, lash=6.5)
        with brow(sheet, mood, 42, -30):
            sheet.ink(ribbon("10,-16 42,-34 72,-36", 5, 5, 0), SOOT)
        tress(sheet, "0,-116 62,-84 90,10 84,120", "0,-100 44,-66 76,-10 76,90", 4, 15, straw)
    mouth(sheet, mood, 0, 99, 19, 11, PLUM[1], skin, -4)
    for _ in sheet.mirror():
        streamer(sheet, "96,-50 140,-22 172,16 226,30", 20, MADDER[1], CHALK)
        for x, y, heading in reversed(list(along("-8,-100 52,-88 100,-46", 24))):
            with sheet.at(x, y, heading * 0.25):
                sheet.nest(folded(f"0,6! 12,-24! 0,{-84 + x * .3}!"), (WOAD[1], WOAD[2], CHALK),
                           2.8)
        braid(sheet, "-2,-96 54,-84 98,-44", 24, RAVEN)
        for dx, dy in ((0, 0), (14, 6), (-4, 15), (11, 21), (23, -6), (3, 32), (8, -13)):
            beads(sheet, f"{86 + dx},{-52 + dy} {88 + dx},{-52 + dy}", 8, MADDER[1 + dx % 2])
    sheet.nest(rhombus(0, -96, 17, 27), (CHALK, WOAD[2], WOAD[0]), 4, 2)
