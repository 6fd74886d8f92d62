"""The gods and the creatures."""

from papercut.animals import cow, crow
from papercut.cast.marzanna import marzanna
from papercut.cast.mokosh import mokosh
from papercut.cast.perun import perun
from papercut.cast.stribog import stribog
from papercut.cast.svarog import svarog
from papercut.cast.veles import veles
from papercut.elements import flame, snowflake
from papercut.faces import MOODS, brow, eye, head, lines, mouth, nose
from papercut.meetings.staging import islet, reeds
from papercut.palette import (CHALK, GOLD, IRON, LINEN, MADDER, OAK, RAVEN, RIVER, SNOW, SOOT, WOAD,
                              WOOD, toward)
from papercut.plants import OAK_LEAF, acorn, flower, leaf, spruce
from papercut.scenes.puppets import bust, in_cloud
from papercut.scenes.river import water_maiden
from papercut.scenes.scenery import meadow_flowers, oak as oak_tree
from papercut.shapes import along, cord, cut, disc, folded, ribbon, scalloped
from papercut.sheet import Sheet
from papercut.strands import fur, lock, tress
from papercut.textiles import LOZENGE, band, beads, cloth, streamer


def _lily(sheet: Sheet, x: float, y: float, r: float) -> None:
    sheet.nest(disc(x, y + r * 0.5, r * 1.7, 0.36), OAK, 4, 2)
    flower(sheet, x, y, r, CHALK, RIVER[2], GOLD[1], petals=12)


def rusalka(sheet: Sheet) -> None:
    reeds(sheet, 90, 430)
    reeds(sheet, 690, 360)
    with sheet.at(400, 370, size=2.5):
        water_maiden(sheet, 0, 0, 1)
    for x, y, r in ((170, 706, 44), (620, 700, 50)):
        _lily(sheet, x, y, r)


def _toadstool(sheet: Sheet, x: float, y: float, size: float) -> None:
    with sheet.at(x, y, size=size):
        sheet.lay(folded("0,-60! 12,-60! 18,0! 0,0!"), CHALK, 2, LINEN[1])
        sheet.nest(folded("0,-104 36,-88 54,-52! 0,-48"), MADDER[1:], 9, 2)
        beads(sheet, "-38,-62 0,-86 38,-62", 6, CHALK, gap=3.4)


def _forest_face(sheet: Sheet) -> None:
    bark, moss, mood = (WOOD[0], WOOD[2], 0xCF9C5C), (OAK[0], OAK[1], OAK[2]), MOODS["sly"]
    for _ in sheet.mirror():
        for bough, w in (("40,-90 110,-170 130,-270", 30), ("84,-140 160,-160 206,-214", 19),
                         ("118,-200 76,-240 70,-286", 16)):
            sheet.nest(ribbon(bough, w, w * 0.7, 4), WOOD[1:], 4, 2)
        for x, y, turn in ((130, -264, 14), (202, -208, 48), (160, -162, 104), (72, -276, -24)):
            leaf(sheet, x, y, turn, 62, OAK, OAK_LEAF)
        acorn(sheet, 112, -176, 160, 0.9)
    sheet.lay(folded("0,100! 120,125 220,200 270,420! 0,420!"), OAK[0])
    for y in (330, 270, 210, 150):
        arc = f"{-170 - y * .3},{y + 50} 0,{y - 40} {170 + y * .3},{y + 50}"
        for at, drop, heading in along(arc, 38):
            leaf(sheet, at, drop, 180 - heading, 96, toward(OAK, GOLD[1], y % 120 / 300), OAK_LEAF)
    for _ in sheet.mirror():
        tress(sheet, "60,-100 124,-10 130,130", "50,-90 86,0 92,150", 4, 32, moss, -14)
    head(sheet, folded("0,-118 70,-96 90,-20 78,70 0,140"), bark,
         "56,-120! 120,-120! 120,160! 40,160!")
    for side in sheet.mirror():
        lines(sheet, bark[0], 3, "10,-110 16,-76 6,-44", "40,-104 44,-76 34,-56",
              "66,24 56,46 60,70")
        eye(sheet, mood._replace(glance=7 * side), 42, 0, 1, 48, 26, bark, GOLD[1], 6)
        with brow(sheet, mood, 44, -30):
            tress(sheet, "8,-20 50,-44 104,-58", "8,-18 50,-32 102,-26", 3, 16, moss)
    nose(sheet, 27, 62, bark)
    lichen = (OAK[1], 0x9CB48C, 0xDCE6C4)
    tress(sheet, "-74,56 -92,150 -56,250", "74,56 92,150 56,250", 8, 34, lichen)
    tress(sheet, "-26,110 -30,220 -8,320", "26,110 30,220 8,320", 3, 34, lichen)
    mouth(sheet, mood, 0, 98, 30, 9, WOOD[1], bark, 6)
    for _ in sheet.mirror():
        lock(sheet, "0,76 48,84 92,122", 24, lichen, -13)
    fur(sheet, "-76,-100 0,-134 76,-100", 50, moss)
    _toadstool(sheet, 0, -116, 0.7)


def leshy(sheet: Sheet) -> None:
    for x, h in ((110, 420), (670, 460)):
        spruce(sheet, x, 740, h, OAK[0], OAK[1])
    with sheet.at(390, 380, size=1.02):
        _forest_face(sheet)
    islet(sheet, toward(OAK, SOOT, 0.3), 706)
    for x, size in ((190, 0.9), (580, 1.1), (646, 0.7)):
        _toadstool(sheet, x, 744, size)


def oak(sheet: Sheet) -> None:
    in_cloud(sheet, perun, "calm", 450, 300, 0.82, IRON)
    oak_tree(sheet, 170, 700, 320, OAK)
    islet(sheet, top=670)
    meadow_flowers(sheet, "300,716 440,712 560,724", 64, 22)


def herd(sheet: Sheet) -> None:
    bust(sheet, veles, "sly", 390, 380, 0.96)
    islet(sheet, WOOD, 680)
    for x, y, hide, side in ((170, 738, CHALK, -1), (390, 726, GOLD[1], -1),
                             (610, 738, MADDER[2], 1)):
        with sheet.at(x, y, side=side):
            cow(sheet, 0, 0, 1.05, hide)


def spinner(sheet: Sheet) -> None:
    bust(sheet, mokosh, "calm", 390, 350, 0.98)
    islet(sheet, top=690)
    for x, y, r, yarn in ((150, 690, 48, MADDER), (246, 716, 36, GOLD), (620, 696, 46, WOAD)):
        lock(sheet, f"{x},{y} {(x + 400) / 2},740 400,716", 8, yarn, 14, 1)
        sheet.lay(disc(x, y, r), yarn[1], 2, yarn[0])
        with sheet.inside(disc(x, y, r)), sheet.at(x, y, r * 3, r / 50):
            for k in range(-44, 45, 11):
                lines(sheet, yarn[2], 4, f"-56,{k} 0,{k - 14} 56,{k}")


def smithy(sheet: Sheet) -> None:
    for x, y, turn, size in ((120, 700, -12, 230), (670, 700, 12, 250)):
        flame(sheet, x, y, turn, size)
    bust(sheet, svarog, "glad", 390, 356, 0.96)
    islet(sheet, RAVEN, 690)
    sheet.nest(cut("230,650! 520,650! 520,684! 450,700! 450,730! 490,760! 300,760! 340,730! "
                   "340,700! 280,684"), IRON, 5, 3)
    sheet.nest(cut("330,646! 440,630! 490,640! 440,650!"), (MADDER[2], GOLD[2]), 3)


def effigy(sheet: Sheet) -> None:
    for x, y, r in ((90, 250, 40), (700, 200, 46), (720, 430, 30), (60, 470, 28)):
        snowflake(sheet, x, y, r)
    bust(sheet, marzanna, "calm", 390, 350, 0.98)
    sheet.nest(cut("30,790! 70,716! 200,700! 300,720! 470,704! 600,716! 700,700! 760,790!"),
               (WOAD[2], SNOW[1], CHALK), 7, 3)
    crow(sheet, 110, 716, 0.9, 1)
    for path in ("560,730 620,690 680,700 740,660", "260,740 320,716 380,736 440,716"):
        streamer(sheet, path, 22, MADDER[1], CHALK)


def calm(sheet: Sheet) -> None:
    in_cloud(sheet, stribog, "sly", 340, 280, 0.86, SNOW)
    reeds(sheet, 80, 240)
    with sheet.at(620, 770, 8):
        for gust in ("0,-220 20,-290 76,-320", "-6,-220 -16,-300 16,-370"):
            lock(sheet, gust, 17, SNOW, 16)
        cloth(sheet, folded("0,-224! 50,-236! 22,-184! 94,-110 96,-20 0,14"), WOOD, GOLD[2],
              LOZENGE, 36)
        band(sheet, "-98,-84 0,-66 98,-84", 26, MADDER[1], GOLD[2], CHALK)
        sheet.nest(scalloped(cord("-26,-184 26,-184", 14), 4), GOLD[1:], 4, 2)
