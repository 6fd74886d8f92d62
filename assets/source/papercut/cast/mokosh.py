"""Mokosh, with her distaff and spindle."""

from papercut.faces import Mood, brow, eye, head, lines, mouth, neck, nose
from papercut.hands import grip
from papercut.palette import (CHALK, FAIR, GOLD, IRON, LINEN, MADDER, OAK, PLUM, SOOT, WOAD, WOOD,
                              toward)
from papercut.plants import flower, sprig, tulip
from papercut.shapes import cord, disc, folded, ribbon, scalloped
from papercut.sheet import Sheet
from papercut.strands import tress
from papercut.textiles import BUD, band, beads, cloth


def mokosh(sheet: Sheet, mood: Mood) -> None:
    veil = folded("0,-120! 110,-90 142,30 176,170 236,290! 0,300!")
    sheet.lay(scalloped(veil, 10), LINEN[1], 2)
    cloth(sheet, folded("0,140! 110,160 215,225 280,420! 0,420!"), OAK, OAK[2], BUD)
    for _ in sheet.mirror():
        lines(sheet, LINEN[0], 6, "122,-20 134,80 160,170")
        band(sheet, "126,166 146,300 158,420", 34, LINEN[2], MADDER[1], SOOT)
    for i, x in enumerate(range(0, 140, 20)):
        for _ in sheet.mirror():
            colour = (MADDER[1], GOLD[1], OAK[1], MADDER[2], PLUM[1], GOLD[1], MADDER[0])[i]
            sheet.lay(ribbon(f"{x * .85},180 {x * 1.15},420", 20, 25), colour, 0.6)
    face = folded("0,-105 66,-86 90,-20 88,46 58,108 0,136")
    neck(sheet, "-50,80! 50,80! 54,150 86,180! 0,240 -86,180! -54,150", face, FAIR)
    for i, (r,
            colour) in enumerate(((10, GOLD[1]), (10, MADDER[1]), (9, MADDER[2]), (8, MADDER[1]))):
        k = 3 - i
        beads(sheet, f"{-62 - k * 15},{158 + k * 4} 0,{198 + k * 23} {62 + k * 15},{158 + k * 4}",
              r, colour)
    crown = folded("0,-250 70,-262 156,-312! 172,-210 140,-100 98,-20! 0,-20!")
    sheet.lay(scalloped(crown, 9), GOLD[1], 3)
    sheet.nest(crown.buffer(-3), (MADDER[1], SOOT), 13)
    for _ in sheet.mirror():
        beads(sheet, "0,-240 72,-252 149,-296! 162,-210 131,-102 98,-40", 3.6, CHALK, gap=3)
        sprig(sheet, "0,-110 60,-130 112,-116", 36, OAK)
        sprig(sheet, "20,-120 50,-170 56,-212", 34, OAK)
        tulip(sheet, 108, -208, 24, 62, WOAD[1], WOAD[2], CHALK)
        flower(sheet, 98, -174, 37, MADDER[1], MADDER[2], GOLD[2], OAK[1])
    tulip(sheet, 0, -128, 0, 92, MADDER[1], MADDER[2], GOLD[1], CHALK)
    head(sheet, face, FAIR, "100,-90! 72,-30 76,40 50,104 0,132! 0,150! 110,150!")
    nose(sheet, 18, 54, FAIR, 7)
    for _ in sheet.mirror():
        sheet.ink(disc(54, 54, 22), MADDER[2], 0.3)
        eye(sheet, mood, 42, 6, 1, 46, 23, FAIR, OAK[1], 2, 1, lash=5.5)
        with brow(sheet, mood, 44, -28):
            sheet.lay(ribbon("14,-18 42,-32 76,-18", 4, 7, 0), WOOD[1], 0.4)
        lines(sheet, FAIR[1], 3, "26,62 36,76 37,90")
        tress(sheet, "0,-96 60,-80 94,-20 94,30", "0,-76 48,-56 82,-22 90,20", 3, 17, WOOD)
    mouth(sheet, mood, 0, 88, 26, 12, 0xC4483A, FAIR, 5)
    band(sheet, "-104,-38 -62,-82 0,-98 62,-82 104,-38", 28, GOLD[1], MADDER[0], CHALK)
    for _ in sheet.mirror():
        sheet.lay(ribbon("104,-36 110,130", 15), MADDER[1])
        for y in (10, 52, 94):
            sheet.nest(disc(108, y, 19).difference(disc(108, y - 1, 12)), IRON[1:], 1.6)
    sheet.nest(cord("-212,-130 -200,420", 15), WOOD[1:], 5, 2)
    with sheet.at(-210, -10, -1):
        sheet.nest(scalloped(folded("0,-190! 36,-130 34,-60 20,20! 0,20!"), 6),
                   (WOOD[2], MADDER[0]), 8, 2)
        tulip(sheet, 0, -112, 0, 46, GOLD[1], GOLD[2])
        for _ in sheet.mirror():
            tress(sheet, "14,-96 46,-30 26,40 34,110", "0,-100 8,-30 2,50 8,150", 4, 22,
                  toward(GOLD, CHALK, 0.55))
        band(sheet, "-44,0 0,8 44,0", 20, MADDER[1], GOLD[2], CHALK)
    sheet.lay(ribbon("-206,110 -150,270 0,330 150,250 204,110", 5), MADDER[2], 1.5)
    with sheet.at(212, 90, 5):
        sheet.lay(ribbon("0,-190 0,210", 2, 12, 13, 9), WOOD[2], 2)
        cop = folded("0,-150! 22,-90 38,-20 26,20 0,34!")
        sheet.lay(cop, MADDER[1], 2)
        with sheet.inside(cop):
            for y in range(-140, 50, 13):
                lines(sheet, GOLD[1] if y % 3 == 0
                      else MADDER[2], 4, f"-46,{y + 12} 0,{y + 5} 46,{y - 16}")
        sheet.nest(disc(0, 44, 34, 0.36), GOLD[1:], 4)
        grip(sheet, 0, 170, 0, -1, FAIR, LINEN[2], 0.92)
