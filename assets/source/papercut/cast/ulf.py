"""Ulf, a northerner who fights for whoever has paid."""

from papercut.faces import Features, Mood, mouth, turned_face
from papercut.hands import palm
from papercut.palette import CHALK, FAIR, GOLD, IRON, MADDER, RAVEN, SOOT, WOOD
from papercut.shapes import cut, disc, moved, oblong, ribbon
from papercut.sheet import Sheet
from papercut.strands import braid, fur, lock, tress
from papercut.textiles import band, beads, scales

FACE = Features("-84,-60 -20,-110 58,-96 78,-40 81,-16 77,2 84,34! 76,92 54,138 12,148 -52,122 "
                "-86,50", FAIR, IRON[1], "36,-20 28,0 38,30 48,54 38,65 22,65", 5 + 55j, GOLD, 13,
                17, 0, 0.3, blush=0.3)


def ulf(sheet: Sheet, mood: Mood) -> None:
    hair = (0xA88A4A, 0xE2CC8C, 0xFBF0C8)
    scales(sheet, cut("-70,100! -210,160 -290,420! 290,420! 220,190 80,112!"), 12,
           (SOOT, IRON[0], IRON[1]))
    fur(sheet, "-240,230 -150,130 -60,110", 90, WOOD)
    fur(sheet, "70,120 160,146 230,230", 84, WOOD)
    tress(sheet, "-92,-60 -118,30 -122,130", "-66,-50 -86,40 -86,140", 3, 26, hair)
    turned_face(sheet, mood, FACE)
    sheet.lay(ribbon("-88,-44 -20,-22 50,0 82,16", 6), SOOT)
    sheet.nest(cut("30,-10! 74,-10! 72,18 52,28 34,18"), (SOOT, RAVEN[2]), 4)
    sheet.lay(cut("-88,20! -64,44 -30,84 56,84! 83,56! 84,140 24,186 -66,140"), hair[1], 2, hair[0])
    for path in ("-16,140 -22,220 -18,300", "54,140 60,220 56,290"):
        braid(sheet, path, 36, hair)
    band(sheet, "-38,284 0,284", 17, GOLD[1], MADDER[0], CHALK)
    band(sheet, "38,274 76,274", 17, GOLD[1], MADDER[0], CHALK)
    tress(sheet, "-78,40 -70,110 -34,176", "78,70 76,130 60,178", 8, 21, hair)
    sheet.lay(cut("-16,84! 62,84! 54,112 24,124 -8,112"), FAIR[1], 0.4)
    mouth(sheet, mood, 25, 99, 30, 8, 0xBC6A5A, FAIR, 0, 0.85)
    lock(sheet, "34,79 -8,82 -34,104 -44,146", 20, hair)
    lock(sheet, "24,79 56,82 74,104 80,140", 16, hair)
    helm = cut("-100,-52! -84,-140 -4,-196! 70,-142 90,-58!")
    sheet.lay(helm, IRON[2], 3, IRON[1])
    sheet.ink(helm.difference(moved(helm, 46, 0)), IRON[0], 0.45)
    for strap in ("-4,-194 16,-130 22,-60", "-4,-194 -50,-136 -62,-60", "-102,-54 0,-68 92,-60"):
        sheet.lay(ribbon(strap, 16, 22, 22), IRON[0], 1.5)
        beads(sheet, strap, 3, GOLD[2], gap=5.5)
    with sheet.at(-160, 300):
        sheet.nest(disc(0, 0, 112), (IRON[1], MADDER[1]), 8, 3)
        for x in (-60, 0, 60):
            sheet.ink(oblong(x - 15, -110, x + 15, 110).intersection(disc(0, 0, 104)), CHALK)
        sheet.nest(disc(0, 0, 30), IRON, 6, 2)
    with sheet.at(160, 256, size=0.9):
        sheet.nest(cut("0,-92! -26,-120! 26,-122! 6,-92! 46,-40 30,4 -30,4 -44,-40"), WOOD[1:], 6,
                   2)
        beads(sheet, "-20,-92 24,-92", 5, GOLD[1])
        palm(sheet, 0, 0, 0, -1, FAIR, IRON[0])
