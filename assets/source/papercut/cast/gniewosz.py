"""Gniewosz of the Golensizi, in a wolf's pelt."""

from papercut.elements import flame
from papercut.faces import Features, Mood, lines, mouth, turned_face
from papercut.hands import grip
from papercut.palette import CHALK, FIRE, GOLD, MADDER, RAVEN, SOOT, TANNED, WOOD, Ramp
from papercut.shapes import along, cut, disc, folded, ribbon
from papercut.sheet import Sheet
from papercut.strands import braid, fur, lock, tress
from papercut.textiles import LOZENGE, band, beads, cloth

FACE = Features("-86,-60 -20,-110 60,-96 80,-40 84,-16 78,2 88,34! 78,90 62,136 14,148 -56,124 "
                "-90,50", TANNED, GOLD[0], "36,-20 28,-2 42,18! 42,32 54,52 42,66 24,66", 6 + 56j,
                RAVEN, 17, 17, 9, 0.2)


def _wolf(sheet: Sheet, pelt: Ramp) -> None:
    for _ in sheet.mirror():
        sheet.nest(cut("44,-96! 78,-150 108,-178! 122,-110 104,-50!"),
                   (pelt[1], pelt[2], MADDER[0]), 7, 2)
        tress(sheet, "70,-70 112,-30 140,20", "60,-20 96,16 108,70", 4, 30, pelt)
    sheet.lay(folded("0,-120 70,-100 104,-40 84,6! 40,10! 0,10!"), pelt[1], 3, pelt[0])
    for _ in sheet.mirror():
        tress(sheet, "4,-40 10,-90 6,-134", "30,-50 70,-74 104,-84", 4, 22, pelt)
        for x, h in ((30, 38), (52, 20), (70, 18), (12, 20)):
            sheet.lay(ribbon(f"{x},4 {x},{10 + h * .5} {x - 3},{10 + h}", 13, 9, 0), CHALK)
        sheet.nest(cut("24,-34! 42,-56 72,-60! 54,-36"), (SOOT, GOLD[2]), 3)
        sheet.ink(disc(46, -47, 3.4, 2), SOOT)
    sheet.lay(folded("0,-66! 16,-44 42,-6 34,18 0,16!"), pelt[2], 2, CHALK)
    sheet.lay(folded("0,-16 18,-12 12,4 0,10!"), SOOT)


def gniewosz(sheet: Sheet, mood: Mood) -> None:
    pelt = (0x2E323C, 0x666C78, 0xAEB2B4)
    cloth(sheet, cut("-70,100! -210,160 -290,420! 290,420! 220,190 80,112!"), MADDER, SOOT, LOZENGE,
          38)
    sheet.lay(cut("-110,-100! 100,-100! 130,160! -150,160!"), pelt[0])
    for row in (170, 120):
        fur(sheet, f"-250,{row + 90} -150,{row} -60,{row - 10}", 96, pelt)
        fur(sheet, f"80,{row} 160,{row + 14} 240,{row + 100}", 96, pelt)
    tress(sheet, "-100,-60 -134,30 -136,130", "-70,-50 -92,40 -84,150", 3, 34, pelt)
    tress(sheet, "100,-60 122,30 120,130", "80,-50 96,40 96,140", 2, 28, pelt)
    for x, y, heading in along("-76,170 14,262 100,176", 27):
        with sheet.at(x, y, heading * 0.5):
            sheet.lay(ribbon("0,0 3,22 -3,44", 15, 12, 0), CHALK)
    beads(sheet, "-76,170 14,262 100,176", 6, SOOT, GOLD[1])
    turned_face(sheet, mood, FACE)
    lines(sheet, MADDER[1], 7, "-62,26 -38,32 -12,28", "-58,40 -40,45 -20,42", "56,28 68,30 80,26")
    sheet.lay(cut("-90,20! -66,40 -36,84 0,122! 52,118! 84,62! 82,140 30,180! -64,140"), RAVEN[1],
              2, SOOT)
    tress(sheet, "-78,40 -78,110 -60,168", "76,90 78,140 76,184", 8, 22, RAVEN)
    braid(sheet, "22,150 24,200 26,244", 26, RAVEN)
    sheet.lay(cut("-18,84! 62,84! 54,112 24,124 -10,112"), TANNED[1], 0.4)
    mouth(sheet, mood, 25, 99, 33, 8, 0xA85A44, TANNED, -4, 0.85)
    lock(sheet, "34,80 -8,82 -30,110 -34,170", 19, RAVEN)
    lock(sheet, "24,80 58,82 72,110 74,160", 15, RAVEN)
    with sheet.at(2, -86, 3, 0.98):
        _wolf(sheet, pelt)
    with sheet.at(-182, 250, -4, 0.95):
        sheet.nest(ribbon("0,150 0,-100 0,-250", 18, 22, 26), WOOD[1:], 6, 3)
        for x, turn, size in ((-14, -16, 100), (16, 14, 110), (0, 0, 160)):
            flame(sheet, x, -230, turn, size)
        band(sheet, "-24,-224 24,-224", 26, SOOT, GOLD[1], FIRE[1])
        grip(sheet, 0, 0, 0, 1, TANNED, MADDER[0])
