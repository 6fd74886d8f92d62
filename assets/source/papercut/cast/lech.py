"""Lech, Krak's younger son, who smiles and keeps a knife."""

from papercut.faces import Features, Mood, lines, mouth, neck, turned_face
from papercut.hands import grip
from papercut.palette import (CHALK, CHESTNUT, FAIR, GOLD, IRON, MADDER, OAK, RAVEN, SOOT, WOAD,
                              WOOD, toward)
from papercut.plants import OAK_LEAF, flower, leaf
from papercut.shapes import cord, cut, oblong
from papercut.sheet import Sheet
from papercut.strands import fur, tress
from papercut.textiles import BUD, LOZENGE, band, cloth

FACE = Features("-78,-56 -20,-108 54,-94 73,-42 76,-16 71,2 77,30 66,84 48,128 22,138 -26,122 "
                "-66,76 -80,20", FAIR, WOAD[1], "35,-19 26,0 34,28 45,50 37,61 22,62", 8 + 53j,
                WOOD, 10, 18, 7, 0.24, blush=0.16)


def lech(sheet: Sheet, mood: Mood) -> None:
    hair = CHESTNUT
    cloth(sheet, cut("-60,130! -180,176 -270,420! 250,420! 190,210 60,136!"),
          toward(OAK, SOOT, 0.3), GOLD[1], BUD, 34)
    tress(sheet, "-88,-60 -116,10 -110,80", "-60,-50 -80,30 -74,106", 4, 28, hair, -13)
    tress(sheet, "76,-56 96,10 92,76", "56,-50 76,30 70,96", 2, 24, hair, 11)
    neck(sheet, "-50,60! 36,90! 38,140 52,164! 6,196 -64,160! -50,126", cut(FACE.outline), FAIR)
    band(sheet, "-74,154 4,198 64,158", 25, GOLD[1], SOOT, MADDER[1])
    cloth(sheet, cut("-72,136! -190,176 -280,420! 30,420! -20,290 -60,210"), RAVEN, RAVEN[2],
          LOZENGE, 36)
    fur(sheet, "-220,230 -160,160 -70,140", 66, (SOOT, IRON[0], IRON[1]))
    flower(sheet, -56, 226, 28, IRON[1], IRON[2], MADDER[1], SOOT, petals=12)
    turned_face(sheet, mood, FACE)
    lines(sheet, FAIR[0], 2.2, "-12,70 -19,80 -17,92", "18,120 26,124 34,120")
    mouth(sheet, mood, 23, 90, 30, 8, 0xC06A56, FAIR, 9, 0.82)
    sheet.lay(cut("-96,-50! -76,-122 0,-146 68,-116 86,-54! 0,-76"), hair[1], 2)
    tress(sheet, "-10,-146 -70,-112 -96,-30", "-10,-140 -10,-100 -24,-48", 5, 24, hair)
    tress(sheet, "-4,-146 60,-116 86,-40", "-8,-142 14,-100 10,-50", 4, 24, hair)
    band(sheet, "-98,-66 0,-92 86,-74", 17, IRON[2], SOOT, MADDER[1])
    leaf(sheet, 22, -86, 4, 56, IRON, OAK_LEAF)
    with sheet.at(160, 262, 8, 0.9):
        blade = cut("-14,-50! 17,-50! 16,-170 -14,-250!")
        sheet.lay(blade, CHALK, 3, IRON[2])
        sheet.ink(blade.intersection(oblong(-20, -260, 0, 0)), IRON[1])
        sheet.lay(cord("0,-44 0,60", 20), WOOD[0])
        band(sheet, "-26,-54 28,-54", 15, GOLD[1], SOOT, MADDER[1])
        grip(sheet, 0, 10, 0, -1, FAIR, OAK[0])
