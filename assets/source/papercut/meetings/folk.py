"""The river's people."""

from papercut.animals import bee, rooster, swallow
from papercut.cast.beekeeper import beekeeper_alone
from papercut.cast.lubomir import cup, lubomir
from papercut.cast.maslaw import maslaw
from papercut.cast.skarbek import skarbek
from papercut.cast.sroka import sroka
from papercut.cast.ulf import ulf
from papercut.cast.wanda import wanda
from papercut.elements import flame
from papercut.faces import Features, Mood, mouth, turned_face
from papercut.hands import palm
from papercut.meetings.staging import islet, logs, reeds
from papercut.palette import (CHALK, FAIR, FIRE, GINGER, GOLD, IRON, LINEN, MADDER, OAK, PLUM,
                              RAVEN, RIVER, SOOT, WOAD, WOOD, Ramp)
from papercut.plants import flower, sprig
from papercut.props import hut, shield, skep, stakes, warrior
from papercut.scenes.puppets import bust
from papercut.scenes.scenery import meadow_flowers, tower
from papercut.shapes import along, cord, cut, disc, folded, moved, oblong, rhombus, scalloped
from papercut.sheet import Sheet
from papercut.strands import braid, fur, tress
from papercut.textiles import BERRIES, LOZENGE, band, beads, cloth

TRADER = Features("-80,-56 -20,-106 54,-94 74,-42 76,-16 74,2 82,40 70,88 46,124 18,134 -30,122 "
                  "-80,50", FAIR, OAK[2], "34,-18 25,2 29,26 40,46 33,57 21,58", 8 + 50j, FIRE, 9,
                  21, 3, 0.1, 6, 0.45)


def _boat(sheet: Sheet, strake: Ramp) -> None:
    hull = cut("24,540! 70,640 170,680 610,680 710,640 756,540! 770,660 680,800! 100,800! 10,660")
    sheet.nest(hull, WOOD, 4, 3)
    band(sheet, "34,600 84,672 180,698 600,698 696,672 746,600", 26, strake[1], GOLD[2], CHALK)


def _table(sheet: Sheet, ramp: Ramp) -> None:
    cloth(sheet, cut("90,660! 690,660! 720,800! 60,800!"), ramp, GOLD[2], LOZENGE, 40)
    band(sheet, "84,672 696,672", 28, CHALK, MADDER[1], WOAD[1])


def raftsmen(sheet: Sheet) -> None:
    hut(sheet, 140, 670, 210)
    bust(sheet, maslaw, "glad", 430, 310, 0.92)
    sheet.nest(cord("740,250 690,790", 13), WOOD[1:], 4, 2)
    logs(sheet, 40, 730, 680)
    rooster(sheet, 140, 462, 0.4, 1)


def _amber_trader(sheet: Sheet, mood: Mood) -> None:
    hair = GINGER
    cloth(sheet, cut("-70,100! -200,160 -280,420! 280,420! 216,190 80,112!"), PLUM, GOLD[2],
          LOZENGE, 40)
    fur(sheet, "-186,170 -96,118 10,150 106,122 182,170", 70, LINEN)
    for strand, r in (("-110,170 10,270 116,170", 13), ("-136,190 10,330 140,190", 16)):
        beads(sheet, strand, r, FIRE[1], GOLD[1], GOLD[0])
    turned_face(sheet, mood, TRADER)
    mouth(sheet, mood, 20, 86, 27, 11, MADDER[1], FAIR, 6, 0.8)
    braid(sheet, "-84,-50 -104,80 -150,300", 40, hair)
    tress(sheet, "10,-100 -70,-70 -100,30", "16,-84 -44,-50 -78,10", 3, 24, hair)
    tress(sheet, "20,-100 72,-76 94,10", "20,-84 58,-60 78,-6", 2, 20, hair)
    beads(sheet, "-92,10 -88,84", 9, GOLD[1], FIRE[1])
    cloth(sheet, cut("-92,-76! -86,-136 -4,-170 70,-140 82,-80!"), RIVER, GOLD[2], BERRIES, 28)
    band(sheet, "-94,-66 -4,-88 84,-72", 36, GOLD[1], MADDER[0], CHALK)
    lump = cut("130,244 112,190 150,136 204,160 212,226")
    sheet.nest(lump, (GOLD[0], FIRE[1], GOLD[1], GOLD[2]), 7, 2)
    bee(sheet, 162, 192, 20, 0.8)
    palm(sheet, 160, 240, 0, -1, FAIR, PLUM[1])


def trader(sheet: Sheet) -> None:
    sheet.nest(cord("120,690 120,250! 30,250! 210,250", 11), WOOD[1:], 4, 2)
    for x, drop in ((44, 150), (84, 210), (160, 190), (198, 130)):
        beads(sheet, f"{x},256 {x},{256 + drop}", 11, GOLD[1], FIRE[1], GOLD[2])
    bust(sheet, _amber_trader, "glad", 420, 300, 1.04)
    _boat(sheet, RIVER)


def bees(sheet: Sheet) -> None:
    bust(sheet, beekeeper_alone, "glad", 380, 330, 1)
    islet(sheet, top=680)
    skep(sheet, 130, 730, 0.8)
    skep(sheet, 640, 726, 0.95)
    meadow_flowers(sheet, "240,750 380,746 520,750", 66, 34)
    for x, y, turn in ((90, 480, 30), (150, 360, 50), (640, 460, -30), (700, 350, -10),
                       (610, 250, -50)):
        bee(sheet, x, y, turn, 1.2)


def toll(sheet: Sheet) -> None:
    with sheet.at(120, 740, size=2.2):
        tower(sheet, 0, 0, 24, 130)
    bust(sheet, skarbek, "sly", 440, 300, 0.94)
    stakes(sheet, 60, 740, 800, 150)
    for i, (x, y, heading) in enumerate(along("40,660 390,722 740,660", 36)):
        link = cord("-14,0 14,0", 30) - cord("-14,0 14,0", 13) if i % 2 else cord("-20,0 20,0", 11)
        sheet.nest(moved(link, x, y, heading), IRON[1:], 3, 2)


def _die(sheet: Sheet, x: float, y: float, turn: float, pips: tuple[complex, ...]) -> None:
    with sheet.at(x, y, turn):
        sheet.nest(oblong(-30, -30, 30, 30).buffer(10), (LINEN[0], CHALK), 4, 3)
        for pip in pips:
            sheet.ink(disc(pip.real * 19, pip.imag * 19, 7.5), MADDER[1])


def dice(sheet: Sheet) -> None:
    reeds(sheet, 70, 400)
    reeds(sheet, 710, 330)
    bust(sheet, sroka, "sly", 380, 300, 0.98)
    _table(sheet, OAK)
    _die(sheet, 180, 622, -10, (0, 1 + 1j, -1 - 1j))
    _die(sheet, 280, 640, 16, (0, 1 + 1j, -1 - 1j, 1 - 1j, -1 + 1j))
    beads(sheet, "520,664 570,648 630,662", 14, GOLD[1], IRON[2], gap=1.5)


def spears(sheet: Sheet) -> None:
    for x, side in ((100, 1), (690, -1)):
        warrior(sheet, x, 720, 270, MADDER, side)
    bust(sheet, ulf, "calm", 390, 310, 0.96)
    _boat(sheet, RAVEN)
    for i, x in enumerate(range(170, 620, 110)):
        shield(sheet, x, 700, 50, (MADDER, WOAD)[i % 2])


def feast(sheet: Sheet) -> None:
    bust(sheet, lubomir, "glad", 380, 310, 0.98)
    _table(sheet, MADDER)
    cup(sheet, 130, 664, 0.85)
    cup(sheet, 660, 664, 0.7)
    sheet.nest(scalloped(cut("210,666! 230,616 300,600 370,616 390,666!"), 6), GOLD[:2], 5, 2)
    braid(sheet, "220,646 300,628 380,646", 24, GOLD)
    for x, y, turn in ((90, 300, 10), (660, 200, -10)):
        swallow(sheet, x, y, turn, 0.7, SOOT, 1 if x < 400 else -1)


def midsummer(sheet: Sheet) -> None:
    for frond in ("660,740 600,620 590,500", "660,740 720,640 740,520", "660,740 664,560 680,420"):
        sprig(sheet, frond, 44, OAK, step=0.35)
    flower(sheet, 680, 400, 52, GOLD[2], FIRE[1], CHALK, MADDER[1], petals=12)
    bust(sheet, wanda, "glad", 370, 320, 0.96)
    islet(sheet, top=680)
    for turn, size in ((-24, 150), (22, 160), (0, 240)):
        flame(sheet, 130, 716, turn, size)
    for turn in (-76, 76):
        sheet.nest(moved(folded("0,-70! 11,-70! 11,70! 0,70!"), 130, 720, turn), WOOD[1:], 4, 2)
    for x, y in ((70, 440), (150, 410), (104, 360)):
        sheet.lay(rhombus(x, y, 6, 11), GOLD[2])
    meadow_flowers(sheet, "280,750 440,744 600,752", 66, 30)
