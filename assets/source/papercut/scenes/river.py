"""Wanda sails down the Vistula on midsummer night."""

from papercut.cast.stribog import stribog
from papercut.cast.wanda import wanda
from papercut.elements import flame
from papercut.faces import MOODS, Features, lines, mouth, neck, turned_face
from papercut.palette import (CHALK, FIRE, GOLD, LINEN, MADDER, OAK, PLUM, RIVER, SNOW, SOOT, WOAD,
                              WOOD)
from papercut.plants import flower, leaf, sprig, tulip
from papercut.props import warrior
from papercut.scenes.puppets import bust, head_in_ring, in_cloud
from papercut.scenes.scenery import corner_flowers, hill, ringed_sky, stars, water
from papercut.scenes.staging import STAGE, Piece
from papercut.shapes import along, cord, cut, disc, scalloped
from papercut.sheet import Sheet
from papercut.strands import lock, tress
from papercut.textiles import band, scales, streamer


def _sky(sheet: Sheet) -> None:
    ringed_sky(sheet, 900, 330, 190, 0x0C1028, 0x141A3C, 0x1E2854, 0x2C3C74, 0x445C98, 0x7088BC,
               0xB4C4DC, 0xF8F4E0)
    stars(sheet, 900, 330, 440, 7)
    with sheet.inside(STAGE):
        hill(sheet, "0,500 260,520 600,580 1000,590 1300,540 1600,490", 0x2C3C74, 0x445C98, 60)
        hill(sheet, "0,580 400,620 900,640 1600,590", 0x141E44, 0x1E2854, 70)


def _boat(sheet: Sheet) -> None:
    sheet.nest(cord("600,196 600,640", 15), WOOD[1:], 5, 2)
    streamer(sheet, "600,200 650,186 700,204 750,190", 22, WOAD[2], CHALK)
    sail = cut("470,236! 730,236! 774,380 730,520! 470,520! 504,380")
    sheet.lay(scalloped(sail, 6), CHALK, 3, LINEN[1])
    with sheet.inside(sail):
        for x in (486, 714):
            band(sheet, f"{x},230 {x + 38},380 {x},526", 26, MADDER[1], GOLD[2], CHALK)
    for side in (1, -1):
        with sheet.at(636, 470, side=side):
            sprig(sheet, "0,0 40,-40 52,-100", 36, OAK)
    tulip(sheet, 636, 470, 0, 70, WOAD[1], WOAD[2], CHALK)
    flower(sheet, 636, 330, 50, MADDER[1], FIRE[1], GOLD[2], WOAD[1], petals=12)
    sheet.nest(cord("456,234 744,234", 12), WOOD[1:], 4)
    for x in (470, 560, 650):
        warrior(sheet, x, 668, 132, WOAD)
    bust(sheet, wanda, "calm", 900, 392, 0.66)
    hull = cut("350,490! 400,580 500,618 1060,618 1150,570 1170,480! 1214,490! 1196,620 1090,730! "
               "470,730! 372,630")
    sheet.nest(hull, WOOD, 4, 3)
    with sheet.inside(hull):
        lines(sheet, WOOD[0], 4, "370,590 500,684 1070,684 1200,570")
    band(sheet, "376,560 430,612 520,632 1050,632 1140,596 1184,510", 22, MADDER[1], GOLD[2], CHALK)
    with sheet.at(1190, 470):
        tress(sheet, "0,-50 -40,-36 -62,-4", "-16,30 -44,50 -54,84", 5, 20, GOLD)
        sheet.nest(cut("-22,34! -20,-24 -10,-52! -6,-80! 10,-54! 44,-34 78,6 62,22 26,4! 26,34!"),
                   (WOOD[0], WOOD[2]), 3, 2)
        sheet.nest(disc(26, -26, 7), (CHALK, SOOT), 3)
        lines(sheet, MADDER[1], 6, "4,-48 12,-16 30,4", "60,-16 54,2 50,18")
    lock(sheet, "362,520 346,470 350,430", 24, WOOD, 22, 1)


def water_maiden(sheet: Sheet, x: float, y: float, side: int) -> None:
    skin, hair = (0x4C8C88, 0x94C4B4, 0xDCEEDC), (OAK[0], RIVER[1], OAK[2])
    face = Features("-76,-50 -20,-104 50,-92 70,-44 72,-18 69,2 73,32 60,80 40,118 20,130 -20,118 "
                    "-60,74 -78,20", skin, GOLD[1], "34,-18 24,2 29,28 38,48 32,57 21,58", 9 + 50j,
                    hair, 7, 24, 10, 0.1, 6.5, 0.1)
    with sheet.at(x, y, -6 * side, 0.5, side):
        tress(sheet, "-40,-110 -130,0 -140,170 -210,290", "70,-90 116,30 110,170 170,290", 8, 44,
              hair, 20)
        neck(sheet, "-44,60! 32,90! 32,136 130,190 150,330! -160,330! -140,190 -44,130",
             cut(face.outline), skin)
        scales(sheet, cut("-150,220! 0,236 140,220! 150,340! -160,340!"), 16, RIVER)
        turned_face(sheet, MOODS["sly"], face)
        mouth(sheet, MOODS["sly"], 20, 83, 25, 12, PLUM[2], skin, 4, 0.76)
        tress(sheet, "16,-130 -76,-100 -104,60 -110,280", "24,-90 -44,-44 -70,80 -56,260", 5, 25,
              hair)
        tress(sheet, "20,-124 72,-96 92,-30 86,90", "22,-92 54,-68 74,-30 78,40", 3, 19, hair)
        for a, b, _ in along("-104,-50 -60,-110 10,-130 84,-92", 52):
            flower(sheet, a, b, 32, CHALK, RIVER[2], GOLD[1], petals=10)


def _garland(sheet: Sheet) -> None:
    sheet.lay(cord("100,60 100,100", 13), CHALK)
    flame(sheet, 100, 56, 0, 36)
    for x, y, heading in along("56,98 100,112 144,98", 11):
        leaf(sheet, x, y + 4, heading * 3, 28, OAK)
    for x, y, colour in ((68, 102, MADDER[1]), (132, 102, WOAD[2]), (100, 110, CHALK)):
        flower(sheet, x, y, 15, colour, GOLD[1])


RIVER_JOURNEY = [
    Piece(_sky),
    Piece(lambda sheet: in_cloud(sheet, stribog, "calm", 200, 300, 0.5, SNOW), 2, 0, (-240, 0),
          (8, 5)),
    Piece(lambda sheet: head_in_ring(sheet, "marzanna", "calm", 1250, 150, 92), 2, 0.4, (0, -120),
          (0, 5), phase=0.3),
    Piece(lambda sheet: head_in_ring(sheet, "mokosh", "glad", 1460, 250, 92), 2, 0.8, (0, -120),
          (0, 5), phase=0.6),
    water(664, 70, WOAD, 9),
    Piece(_boat, enter=(-420, 0), sway=(6, 7), period=5),
    Piece(lambda sheet: water_maiden(sheet, 1400, 580, -1), 1, 0, (0, 130), (0, 8), period=4),
    Piece(lambda sheet: water_maiden(sheet, 190, 610, 1), 1, 0.5, (0, 130), (0, 8), period=4,
          phase=0.4),
    water(728, 90, RIVER, 7),
    Piece(_garland, sway=(14, 5), period=6,
          copies=((230, 640), (1180, 630), (1380, 690), (30, 700))),
    water(822, 112, WOAD, 5),
    Piece(corner_flowers),
]
