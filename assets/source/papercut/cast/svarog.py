"""Svarog, with hair of fire and a hammer."""

from papercut.elements import flame
from papercut.faces import Mood, brow, ear, eye, head, lines, mouth, nose
from papercut.hands import grip
from papercut.palette import FIRE, GOLD, IRON, MADDER, RAVEN, SOOT, WOOD, toward
from papercut.shapes import cord, cut, disc, fan, folded, ribbon
from papercut.sheet import Sheet
from papercut.strands import tress
from papercut.textiles import BERRIES, band, beads, cloth


def svarog(sheet: Sheet, mood: Mood) -> None:
    skin, ember = (0x6A2E1C, 0xB8683C, 0xE49C60), (MADDER[0], 0xD5521F, 0xF6A93B)
    for _ in sheet.mirror():
        for a, size in ((96, 170), (72, 200), (48, 220), (22, 240)):
            flame(sheet, *fan(a, 84, -10)[:2], a * 0.55, size, (MADDER[0], MADDER[1], FIRE[1]))
        for a, size in ((62, 150), (32, 170)):
            flame(sheet, *fan(a, 88, -10)[:2], a * 0.6, size)
    flame(sheet, 0, -90, 0, 235)
    cloth(sheet, folded("0,70! 110,100 180,140 258,180 298,290 300,420! 0,420!"),
          toward(IRON, SOOT, 0.5), FIRE[1], BERRIES, 36)
    for _ in sheet.mirror():
        band(sheet, "150,136 226,176 276,260", 30, MADDER[1], GOLD[2], SOOT)
    sheet.lay(folded("0,220! 150,226! 184,420! 0,420!"), WOOD[1], 2, WOOD[0])
    sheet.nest(folded("0,318! 84,318! 66,342 30,350! 26,364 54,386! 0,386!"), (GOLD[1], SOOT), 3.5)
    for _ in sheet.mirror():
        sheet.nest(ribbon("128,108 140,170 134,250", 36), WOOD[:2], 4)
        beads(sheet, "0,238 140,242! 170,420", 4, GOLD[1], gap=5)
        sheet.nest(disc(134, 246, 19), (GOLD[0], GOLD[2], MADDER[1]), 5)
        ear(sheet, 104, 14, 1, skin)
    head(sheet, folded("0,-136 66,-118 98,-56 104,20 104,90 60,140 0,150"), skin,
         "50,-140! 80,-70 88,10 70,50! 120,90! 120,-140!", "10,-4! 40,-26 96,-20! 80,18 40,22",
         "-10,-4! -40,-26 -96,-20! -80,18 -40,22")
    for _ in sheet.mirror():
        tress(sheet, "100,-50 118,-100 108,-140 128,-186", "8,-70 16,-120 4,-170 12,-224", 5, 34,
              ember)
    nose(sheet, 31, 52, skin, 12)
    band(sheet, "-100,-58 0,-72 100,-58", 25, SOOT, GOLD[1], FIRE[1])
    sheet.lay(folded("0,80! 60,66 102,30! 126,130 80,230 0,290!"), MADDER[0], 3)
    for _ in sheet.mirror():
        eye(sheet, mood, 48, 2, 1, 42, 18, skin, GOLD[1], -3, 0.12)
        lines(sheet, skin[0], 2.6, "30,18 50,17 72,22", "76,4 86,8 94,16", "78,-2 88,-2 97,0",
              "34,36 56,44 70,60")
        with brow(sheet, mood, 54, -28):
            tress(sheet, "22,-24 56,-40 94,-34", "14,-16 54,-27 92,-12", 3, 16, RAVEN)
        tress(sheet, "100,26 122,90 118,140 146,186", "10,130 28,190 10,240 18,300", 6, 36, ember)
        tress(sheet, "88,62 96,110 84,150 100,196", "6,120 18,160 6,196 10,236", 5, 25, FIRE)
    sheet.ink(folded("0,70! 40,76! 38,108! 0,116"), skin[1])
    mouth(sheet, mood, 0, 98, 32, 11, 0xB05A38, skin, 4)
    for _ in sheet.mirror():
        tress(sheet, "-4,78 34,86 56,114 58,164", "-4,74 42,76 76,98 92,136", 3, 21, RAVEN)
    with sheet.at(186, 280, 7):
        sheet.nest(cord("0,-230 0,170", 24), WOOD[1:], 7, 3)
        block = cut("-62,-226! 26,-226! 84,-198! 84,-170! 26,-142! -62,-142! -72,-152! -72,-216!")
        sheet.nest(block, (IRON[1], IRON[0]), 6, 3)
        sheet.lay(block.intersection(cut("-80,-240! -50,-240! -50,-130! -80,-130!")), GOLD[2], 0.5,
                  FIRE[1])
        band(sheet, "-44,-184 56,-184", 34, IRON[0], GOLD[1], FIRE[1])
        grip(sheet, 0, 0, 0, -1, skin, skin[1], 1.2)
