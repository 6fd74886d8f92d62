"""Krak, crowned with oak leaves."""

from papercut.faces import Mood, brow, eye, head, lines, mouth, turned_nose
from papercut.hands import grip
from papercut.palette import (CHALK, CHESTNUT, FAIR, GOLD, IRON, MADDER, OAK, SOOT, TANNED, WOAD,
                              WOOD, toward)
from papercut.plants import OAK_LEAF, flower, leaf
from papercut.shapes import along, cord, cut, disc, folded, rhombus, ribbon
from papercut.sheet import Sheet
from papercut.strands import lock, tress
from papercut.textiles import LOZENGE, band, beads, cloth, scales, streamer


def krak_head(sheet: Sheet, mood: Mood) -> None:
    hair, skin = CHESTNUT, toward(TANNED, FAIR[2], 0.25)
    tress(sheet, "70,-50 104,30 100,90 116,128", "50,-50 80,30 80,90 90,140", 2, 28, hair, -13)
    tress(sheet, "-92,-60 -126,20 -126,80 -150,118", "-60,-50 -84,30 -80,90 -92,146", 4, 32, hair,
          15)
    head(sheet,
         cut("-86,-60 -20,-110 60,-96 80,-40 82,-16 78,2 84,34 74,90 48,135 10,148 -50,120 -86,50"),
         skin,
         "-100,-80! 100,-80! 100,-36! 0,-44 -62,-26! -64,20 -36,56 -10,70! -10,160! -100,160!",
         "6,-4! -20,-22 -60,-12! -48,18 -14,18", "28,-6! 50,-22 84,-16! 80,16! 44,18")
    sheet.glow(-32, 42, 30, MADDER[2], 0.25)
    eye(sheet, mood, -28, 1, -1, 44, 18, skin, WOAD[1], -2, 0.14, 3)
    eye(sheet, mood, 53, 1, 1, 33, 17, skin, WOAD[1], -2, 0.14, 0)
    turned_nose(sheet, "36,-20 27,0 36,30 47,52 38,64 22,65", 5 + 54j, 12, skin)
    lines(sheet, skin[0], 2.2, "-52,8 -60,12 -68,20", "-12,20 -30,24 -48,18", "-4,46 -18,58 -26,74")
    with brow(sheet, mood, -28, -22, -1):
        lock(sheet, "10,-14 -28,-26 -64,-16", 14, (SOOT, hair[0], hair[1]), root=0.9)
    with brow(sheet, mood, 56, -22):
        lock(sheet, "28,-14 58,-26 88,-18", 12, (SOOT, hair[0], hair[1]), root=0.9)
    sheet.lay(cut("-90,-50! -70,-50! -62,40 -30,84 0,112! 52,108! 82,56! 80,130 30,190! -60,140"),
              hair[1], 2, hair[0])
    tress(sheet, "80,66 84,120 62,170", "40,108 46,160 36,204", 3, 22, hair)
    tress(sheet, "-72,20 -74,90 -46,160", "22,108 20,160 26,214", 6, 25, hair)
    tress(sheet, "-96,-60 -108,10 -100,70 -112,110", "-64,-66 -76,-10 -76,40 -84,90", 3, 22, hair)
    sheet.lay(cut("-30,84! 70,84! 60,124 24,136 -20,124"), hair[1], 0, hair[1])
    tress(sheet, "-4,96 0,140 14,180", "50,96 50,140 38,184", 5, 18, hair)
    sheet.lay(cut("-14,84! 58,84! 50,108 24,119 -6,108"), skin[1], 0.4)
    mouth(sheet, mood, 24, 99, 31, 9, 0xBC6A50, skin, 7, 0.85)
    tress(sheet, "32,79 -10,84 -36,108 -44,150", "32,75 -12,76 -46,94 -78,98", 2, 19,
          toward(hair, GOLD[1], 0.36))
    tress(sheet, "22,79 56,83 76,108 80,146", "22,75 58,76 86,92 110,94", 2, 16,
          toward(hair, GOLD[1], 0.36))
    cap = cut("-100,-70! -94,-160 -50,-214 -6,-246! 36,-212 82,-156 92,-70!")
    sheet.lay(cap, WOAD[1], 3, WOAD[0])
    beads(sheet, "-70,-178 -6,-232! 58,-176", 2.6, GOLD[2], gap=4)
    for x, y, heading in along("-112,-80 0,-96 104,-80", 43):
        leaf(sheet, x, y + 8, heading * 1.5 + x * 0.04, 122 - abs(x) * 0.36, GOLD, OAK_LEAF)
    sheet.nest(disc(-6, -250, 13), GOLD[1:], 5)
    band(sheet, "-104,-52 0,-72 96,-58", 34, GOLD[1], WOAD[0], CHALK)
    sheet.nest(rhombus(22, -72, 21, 30), (GOLD[2], GOLD[0], MADDER[1]), 4, 2)


def krak(sheet: Sheet, mood: Mood) -> None:
    scales(sheet, cut("-70,100! -200,160 -290,420! 290,420! 210,190 80,112!"), 16, OAK)
    band(sheet, "-90,130 10,216 112,136", 30, MADDER[0], GOLD[2], CHALK)
    cloth(sheet, cut("-70,96! -206,160 -300,420! 0,420! -20,290 -60,200!"), WOAD, WOAD[2], LOZENGE,
          38)
    for fold in ("-70,216 -150,250 -240,240", "-66,224 -120,300 -200,350"):
        sheet.ink(ribbon(fold, 2, 16, 0), WOAD[0], 0.7)
    band(sheet, "-84,110 -62,200 -20,300 -2,424", 28, GOLD[1], MADDER[0], CHALK)
    krak_head(sheet, mood)
    flower(sheet, -58, 222, 36, GOLD[1], GOLD[2], MADDER[1], CHALK, petals=12)
    sheet.nest(cord("184,-130 172,420", 16), WOOD[1:], 5, 3)
    with sheet.at(184, -130, 1, 0.85):
        streamer(sheet, "0,30 36,70 40,130 62,190", 24, WOAD[1], CHALK)
        blade = folded("0,20! 11,20! 10,-16! 34,-14! 10,-32! 27,-80 0,-190!")
        sheet.lay(blade, IRON[2], 3)
        sheet.ink(blade.intersection(cut("0,30! 0,-200! 50,-200! 50,30!")), IRON[1])
        band(sheet, "0,-10 0,44", 24, GOLD[1], MADDER[0], CHALK)
    grip(sheet, 176, 250, 2, -1, TANNED, MADDER[1], 0.95)
