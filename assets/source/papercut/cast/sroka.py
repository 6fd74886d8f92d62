"""Sroka, queen of the robbers, with her namesake the magpie."""

from papercut.animals import crow
from papercut.faces import Features, Mood, lines, mouth, neck, turned_face
from papercut.palette import CHALK, FAIR, GOLD, IRON, LINEN, MADDER, OAK, RAVEN, RIVER, SNOW, WOOD
from papercut.plants import flower
from papercut.shapes import cut, disc
from papercut.sheet import Sheet
from papercut.strands import lock, tress
from papercut.textiles import BUD, LOZENGE, band, beads, cloth

FACE = Features("-76,-50 -20,-104 50,-92 70,-44 72,-18 69,2 76,30 62,76 42,118 24,132! -18,116 "
                "-60,74 -78,20", FAIR, OAK[2], "34,-18 25,2 29,26 42,44 34,55 22,56", 10 + 48j,
                RAVEN, 9, 21, 11, 0.2, 6.5)


def sroka(sheet: Sheet, mood: Mood) -> None:
    tress(sheet, "-60,-100 -130,-20 -140,80 -176,140", "-50,-60 -84,30 -84,120 -104,190", 5, 32,
          WOOD, 16)
    tress(sheet, "60,-90 106,-10 108,70 130,120", "40,-60 76,30 76,110 88,170", 3, 28, WOOD, -14)
    cloth(sheet, cut("-50,140! -150,180 -226,290 -250,420! 230,420! 186,240 116,176 38,146!"),
          RAVEN, RAVEN[2], LOZENGE, 32)
    sheet.lay(cut("-64,156! 56,156! 60,420! -40,420!"), CHALK, 1, LINEN[1])
    neck(sheet, "-46,60! 32,90! 32,136 50,162! 6,224! -62,160! -46,126", cut(FACE.outline), FAIR)
    band(sheet, "-150,186 -10,300 110,430", 30, WOOD[1], GOLD[1], CHALK)
    for k, colours in enumerate(((MADDER[1],), (IRON[2], RIVER[1]), (GOLD[1], GOLD[2]))):
        beads(sheet, f"{-54 - k * 8},{156 + k * 6} 4,{190 + k * 28} {48 + k * 9},{160 + k * 6}",
              6 + k, *colours)
    turned_face(sheet, mood, FACE)
    lines(sheet, FAIR[0], 3, "-54,30 -42,46 -36,66", "-54,44 -46,42 -38,38",
          "-48,58 -40,55 -32,52")
    mouth(sheet, mood, 21, 82, 28, 11, 0xA8362E, FAIR, 5, 0.78)
    tress(sheet, "30,-100 -40,-80 -82,-20 -84,60", "40,-84 -10,-62 -56,-34 -74,10", 4, 19, WOOD)
    for path, ramp in (("-60,-110 -110,-180 -120,-250", SNOW),
                       ("-50,-110 -70,-200 -50,-276", RIVER)):
        lock(sheet, path, 30, ramp, root=0.2)
    cloth(sheet, cut("-102,-50! -92,-126 -30,-172! 40,-136 90,-70!"), OAK, OAK[2], BUD, 26)
    sheet.nest(cut("-122,-34! -108,-112! 0,-102 132,-76! 20,-66"), (GOLD[1], OAK[0]), 3, 2)
    flower(sheet, -70, -80, 21, IRON[2], MADDER[1], GOLD[2])
    with sheet.at(164, 196, size=1.25, side=-1):
        lock(sheet, "-20,-40 -50,10 -66,70", 20, RIVER, root=0.8)
        crow(sheet, 0, 0, 1, 1)
        sheet.lay(cut("30,-66! 22,-40 -6,-26! 6,-48"), CHALK)
        sheet.nest(disc(70, -78, 11).difference(disc(70, -78, 7)), GOLD[1:], 1.2)
