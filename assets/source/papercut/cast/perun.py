"""Perun, in a crown of oak leaves, with his axe."""

from papercut.faces import Mood, brow, eye, head, lines, mouth, nose
from papercut.hands import grip
from papercut.palette import CHALK, GOLD, IRON, MADDER, OAK, SNOW, SOOT, TANNED, WOAD, WOOD, toward
from papercut.plants import OAK_LEAF, acorn, leaf
from papercut.shapes import cord, cut, fan, folded, moved, rhombus, ribbon
from papercut.sheet import Sheet
from papercut.strands import lock, tress
from papercut.textiles import LOZENGE, band, beads, cloth, scales


def perun(sheet: Sheet, mood: Mood) -> None:
    """A silver head and a golden moustache, as the chronicle has it."""
    for _ in sheet.mirror():
        for a in range(12, 125, 22):
            leaf(sheet, *fan(a, 125, -30), 140, OAK, OAK_LEAF)
        for a in range(23, 115, 22):
            if a < 60:
                acorn(sheet, *fan(a, 228, -30), 0.95)
            leaf(sheet, *fan(a, 92, -30), 112, GOLD, OAK_LEAF)
    scales(sheet, folded("0,110! 120,130 225,200 280,420! 0,420!"), 17, (SOOT, IRON[0], IRON[1]))
    for _ in sheet.mirror():
        cloth(sheet, cut("90,110! 200,150 272,240 300,420! 168,420! 150,260"), MADDER, GOLD[1],
              LOZENGE)
        band(sheet, "104,116 158,260 176,420", 30, GOLD[1], MADDER[0], CHALK)
        tress(sheet, "92,-60 128,20 140,80 168,112", "80,-50 98,30 104,100 122,150", 4, 30, SNOW,
              -19)
    head(sheet, folded("0,-110 70,-95 93,-40 95,25 80,95 45,140 0,155"),
         TANNED, "100,-70! 80,-30 82,14 62,44 30,66! 30,160! 110,160!",
         "-100,20! -70,48 -30,66! -30,160! -110,160!",
         "-100,-70! 100,-70! 100,-12! 20,-4! 0,-24! -20,-4! -100,-12!")
    nose(sheet, 25, 58, TANNED, 10)
    sheet.lay(folded("0,84! 50,72 94,30! 122,150 84,260 0,320!"), SNOW[0], 3, IRON[0])
    for _ in sheet.mirror():
        eye(sheet, mood, 45, 3, 1, 47, 21, TANNED, WOAD[2], 7, 0.12)
        lines(sheet, TANNED[0], 2.4, "28,22 48,25 70,16", "5,-36 6,-24 9,-12")
        tress(sheet, "88,130 92,200 96,246", "10,170 14,260 22,318", 4, 31,
              toward(SNOW, WOAD[2], 0.4), -19)
        tress(sheet, "90,36 100,110 118,172", "12,120 16,190 26,246", 5, 29, SNOW, -18)
        with brow(sheet, mood, 52, -26):
            tress(sheet, "30,-20 62,-40 104,-56", "12,-10 50,-23 100,-28", 3, 15, SNOW)
        lock(sheet, "14,96 20,140 10,200", 26, SNOW)
    lock(sheet, "0,100 0,200 0,310", 32, SNOW, root=0.9)
    sheet.lay(folded("0,76! 40,84! 28,106 0,113"), TANNED[1], 0.5)
    mouth(sheet, mood, 0, 97, 28, 10, 0xBC7050, TANNED, -5)
    for _ in sheet.mirror():
        tress(sheet, "-3,80 34,92 56,130 64,186", "-3,78 42,86 76,116 96,160", 2, 22, GOLD)
        lock(sheet, "-3,77 44,80 86,104 122,100", 22, GOLD, -17, 0.6)
    helm = folded("0,-290! 14,-232 56,-172 96,-116 106,-56! 0,-56!")
    sheet.lay(helm, IRON[2], 3, IRON[1])
    sheet.ink(helm.intersection(cut("0,-300! 130,-300! 130,0! 0,0!")), IRON[0], 0.4)
    for _ in sheet.mirror():
        sheet.lay(ribbon("3,-240 40,-160 64,-70", 4, 13, 17), GOLD[1])
        beads(sheet, "20,-198 42,-154 62,-84", 2.6, WOOD[0], gap=6)
    sheet.nest(folded("0,-318! 11,-284 5,-262! 16,-232! 7,-226! 10,-70! 0,-70!"), GOLD[1:], 4)
    band(sheet, "-108,-58 0,-66 108,-58", 32, MADDER[1], GOLD[2], CHALK)
    sheet.nest(rhombus(0, -72, 26, 42), (GOLD[1], GOLD[2], MADDER[1], WOAD[1]), 4.5, 2)
    sheet.nest(cut("268,-250! 196,-112! 228,-116! 180,-6! 208,-10! 170,120! 254,-40! 224,-36! "
                   "278,-146! 244,-142!"), (GOLD[1], CHALK), 3.5, 3)
    with sheet.at(-186, 250, -1):
        sheet.nest(cord("0,-290 0,190", 24), WOOD[1:], 7, 3)
        for y in range(-160, -50, 22):
            sheet.lay(ribbon(f"-12,{y} 12,{y + 9}", 7), GOLD[1])
        blade = cut("24,-268! -20,-264 -66,-274 -100,-296! -114,-220 -88,-136! -58,-146! -52,-192 "
                    "-20,-216 24,-214!")
        sheet.lay(blade, CHALK, 3, IRON[2])
        sheet.nest(blade.intersection(moved(blade, 15, 0)), (IRON[1], GOLD[1], IRON[0]), 4, 0)
        leaf(sheet, 6, -241, -97, 84, GOLD, OAK_LEAF)
        grip(sheet, 0, 20, 0, 1, TANNED, MADDER[1], 1.1)
