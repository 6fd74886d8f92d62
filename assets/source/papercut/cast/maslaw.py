"""Masław of the Mazovians, in a hat of rushes, with a pike that he has just caught."""

from papercut.faces import Features, Mood, lines, mouth, turned_face
from papercut.hands import grip
from papercut.palette import (CHALK, FAIR, FIRE, GINGER, GOLD, MADDER, OAK, RIVER, SOOT, TANNED,
                              WOAD, toward)
from papercut.shapes import cut, disc, folded, ribbon
from papercut.sheet import Sheet
from papercut.strands import braid, lock, tress
from papercut.textiles import band, scales

FACE = Features("-86,-60 -20,-110 60,-96 80,-40 82,-16 80,2 90,40 "
                "80,94 52,136 10,148 -54,122 -90,50", toward(TANNED, FAIR[2], 0.3), WOAD[2],
                "36,-18 28,0 34,24 52,46 44,63 24,64", 5 + 54j, FIRE, 15, 17, -5, 0.1, blush=0.45)


def maslaw(sheet: Sheet, mood: Mood) -> None:
    hair = GINGER
    coat = cut("-70,100! -210,160 -290,420! 290,420! 220,190 80,112!")
    sheet.lay(coat, MADDER[1], 3)
    with sheet.inside(coat):
        for i, x in enumerate(range(-260, 261, 26)):
            sheet.lay(ribbon(f"{x * .8},100 {x * 1.1},420", 9 + i % 2 * 8),
                      (GOLD[1], MADDER[0], OAK[1], FIRE[1])[i % 4], 0.5)
    tress(sheet, "-92,-60 -122,10 -128,80", "-66,-50 -88,30 -92,110", 3, 28, hair, 13)
    turned_face(sheet, mood, FACE)
    lines(sheet, FACE.skin[0], 2.3, "-52,8 -62,8 -72,4", "-50,14 -60,20 -68,26",
          "-10,19 -28,24 -44,20")
    sheet.lay(cut("-92,10! -66,44 -30,84 56,84! 88,50! 96,150 20,220 -84,150"), hair[1], 2, hair[0])
    tress(sheet, "-84,30 -98,110 -92,170", "86,66 100,120 96,170", 2, 26, hair)
    tress(sheet, "-66,80 -76,150 -70,196", "74,100 84,150 80,200", 7, 27, hair, 12)
    sheet.lay(cut("-18,84! 64,84! 56,114 24,126 -10,114"), FACE.skin[1], 0.4)
    mouth(sheet, mood, 25, 98, 33, 9, 0xBC5A48, FACE.skin, 8, 0.85)
    lock(sheet, "34,78 -10,80 -44,96 -70,122", 22, toward(hair, GOLD[2], 0.25))
    lock(sheet, "24,78 58,80 84,94 100,118", 18, toward(hair, GOLD[2], 0.25))
    sheet.lay(cut("-158,-50 -60,-112 70,-116 148,-64 0,-62"), GOLD[1], 3, GOLD[0])
    braid(sheet, "-156,-52 -70,-58 40,-64 146,-62", 20, GOLD)
    sheet.lay(cut("-84,-92! -74,-160 -4,-182 62,-162 74,-96!"), GOLD[0], 2)
    for y, w in ((-170, 48), (-154, 68), (-136, 74), (-118, 78)):
        braid(sheet, f"{-w - 5},{y + 5} -5,{y} {w - 5},{y + 2}", 19, GOLD)
    band(sheet, "-86,-96 -4,-100 76,-98", 21, MADDER[1], GOLD[2], CHALK)
    for path in ("-70,-104 -96,-170 -104,-236", "-66,-104 -70,-180 -60,-250"):
        lock(sheet, path, 15, OAK)
    with sheet.at(172, 250, 4, 0.92):
        sheet.nest(cut("0,50! -34,116! 0,100! 34,116!"), (MADDER[1], FIRE[1]), 4)
        sheet.nest(cut("26,-90! 62,-70 56,-30! 18,-40!"), (MADDER[1], FIRE[1]), 4)
        scales(sheet, folded("0,-220! 36,-200! 34,-90 12,60! 0,60!"), 8,
               (OAK[0], RIVER[1], RIVER[2]))
        sheet.nest(cut("-37,-190! -28,-260 -16,-312! 0,-266! 12,-318! 30,-256 37,-190! 0,-176"),
                   (OAK[0], OAK[2]), 3)
        sheet.nest(disc(13, -226, 10), (GOLD[2], SOOT), 4.5)
        grip(sheet, 0, 10, 0, -1, FACE.skin, MADDER[1])
