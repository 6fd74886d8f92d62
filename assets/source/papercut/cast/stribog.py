"""Stribog, the one god who looks where he is going."""

from papercut.animals import swallow
from papercut.faces import Mood, brow, ear, eye, head, lines
from papercut.palette import (CHALK, FAIR, GOLD, IRON, MADDER, RIVER, SNOW, SOOT, WOAD, WOOD, mix,
                              toward)
from papercut.shapes import cut, disc, ribbon
from papercut.sheet import Sheet
from papercut.strands import lock, tress
from papercut.textiles import RIPPLE, band, cloth


def stribog(sheet: Sheet, mood: Mood) -> None:
    gust = toward(RIVER, CHALK, 0.3)
    lock(sheet, "-250,-190 -130,-256 0,-240 90,-232", 26, gust, -36, 0)
    swallow(sheet, 170, -180, -16, 0.85, SOOT)
    cloak = cut("-60,100! -200,150 -290,200! -280,420! 250,420! 190,260 70,160")
    cloth(sheet, cloak, WOAD, WOAD[2], RIPPLE)
    band(sheet, "90,176 180,280 216,424", 32, GOLD[1], WOAD[0], CHALK)
    with sheet.at(-4, -10, size=1.08):
        sheet.lay(cut("0,-110! -110,-150 -200,-110 -200,60 -150,160! 0,100!"),
                  mix(SNOW[0], WOAD[1], 0.3), 2)
        tress(sheet, "0,-110 -100,-150 -170,-130 -216,-146", "-30,40 -100,106 -160,100 -210,130", 6,
              42, toward(SNOW, WOAD[2], 0.4), 25)
        head(sheet,
             cut("-70,-40 -40,-122 30,-134 80,-86 92,-32 97,-14 89,0! 112,28 130,56 120,66 "
                 "102,66! 108,78 124,84! 116,94! 122,106! 104,114 100,134 60,160 -20,130 -60,60"),
             FAIR, "-30,-140! -10,-70 12,-24 4,30 16,120! -90,140! -90,-140!",
             "94,-16! 50,-30 22,-4 50,20 80,14")
        sheet.lay(disc(52, 66, 37), FAIR[2], 0.8, FAIR[1])
        sheet.ink(disc(52, 64, 26), MADDER[2], 0.3)
        sheet.lay(ribbon("104,100 114,101 122,98", 10, 11, 5), mix(FAIR[0], MADDER[2], 0.3), 0.5)
        lines(sheet, FAIR[0], 2.8, "30,-92 54,-92 74,-80", "30,-76 58,-76 82,-64",
              "106,40 95,50 100,64", "34,4 20,4 10,0", "34,10 26,17 16,20", "44,19 60,21 74,16")
        lines(sheet, WOOD[0], 4.5, "102,63 110,59 120,62")
        eye(sheet, mood, 60, 2, -1, 36, 20, FAIR, RIVER[1], 2, 0.2, 7)
        tress(sheet, "20,-132 -50,-146 -120,-196 -170,-196", "-14,0 -70,30 -130,40 -180,64", 7, 36,
              SNOW, 19)
        tress(sheet, "30,-130 -20,-140 -70,-176 -130,-180", "0,-20 -40,-20 -90,0 -140,-4", 6, 28,
              SNOW)
        with brow(sheet, mood, 62, -30, -1):
            tress(sheet, "98,-20 54,-42 6,-70", "102,-14 58,-24 10,-34", 3, 17,
                  toward(SNOW, IRON[1], 0.3))
        sheet.lay(cut("-20,50! 20,84 60,112 106,110! 96,200 20,240 -50,140"), SNOW[0], 3)
        tress(sheet, "-6,-20 -60,30 -110,70 -170,84", "0,20 -46,80 -100,116 -160,136", 3, 34, SNOW,
              18)
        tress(sheet, "100,130 112,220 70,290 10,330", "-20,50 -50,130 -110,180 -170,200", 6, 40,
              toward(SNOW, WOAD[2], 0.4), 22)
        tress(sheet, "108,104 104,170 60,226 24,262", "2,6 -4,80 -50,130 -104,156", 6, 33, SNOW, 17)
        ear(sheet, -12, 10, -1, FAIR)
        tress(sheet, "122,84 92,100 60,150 10,190", "116,68 92,84 52,116 -14,128", 3, 19, SNOW)
        for path, w, curl in (("128,90 180,56 204,-10 214,-50", 24, 34),
                              ("128,98 180,130 208,180", 22, -30),
                              ("128,94 180,90 236,70", 26, -30), ("140,84 166,50 170,10", 12, -17)):
            lock(sheet, path, w, toward(RIVER, CHALK, 0.62), curl, 0.1)
