"""Birds, bees and beasts."""

from papercut.faces import lines
from papercut.palette import (CHALK, FAIR, FIRE, GOLD, IRON, LINEN, MADDER, OAK, SOOT, WOAD, WOOD,
                              Ramp)
from papercut.plants import flower
from papercut.shapes import cord, curled, cut, disc, folded, limb, ribbon, scalloped, union
from papercut.sheet import Sheet
from papercut.strands import tress
from papercut.textiles import scales


def bee(sheet: Sheet, x: float, y: float, turn: float, size: float = 1) -> None:
    body = folded("0,-8 10,4 8,18 0,29!")
    with sheet.at(x, y, turn, size):
        sheet.lay(body, GOLD[1])
        for h in (3, 11, 19):
            sheet.ink(ribbon(f"-12,{h - 2} 0,{h} 12,{h - 2}", 4).intersection(body), SOOT)
        for _ in sheet.mirror():
            sheet.nest(cut("3,-8! 20,-6 32,14! 14,8"), (WOOD[0], CHALK, LINEN[1]), 1.7)
            sheet.ink(ribbon("2,-20 5,-27 10,-29", 1.6), SOOT)
        sheet.lay(disc(0, -8, 7).union(disc(0, -17, 5)), WOOD[0])


def swallow(sheet: Sheet, x: float, y: float, turn: float, size: float, colour: int,
            side: int = 1) -> None:
    with sheet.at(x, y, turn, size, side):
        sheet.lay(cut("44,-2! 32,-9 16,-7! 6,-34 -34,-58! -14,-32 -8,-5! -30,-2 -66,-12! -36,4! "
                      "-64,20! -26,9 -4,10! -12,28 -28,46! 4,32 18,9! 33,4"), colour)
        sheet.ink(cut("40,-1! 30,4 20,6! 28,-1"), MADDER[2])


def crow(sheet: Sheet, x: float, y: float, size: float, side: int) -> None:
    with sheet.at(x, y, size=size, side=side):
        sheet.lay(cord("-4,-24 0,0! 12,0", 4), GOLD[0])
        sheet.lay(cut("36,-106! 56,-102 72,-90! 36,-86!"), 0x9AA3B8)
        sheet.nest(cut("42,-96 22,-114 0,-96 -22,-62 -70,16! -40,0 -12,-20! 26,-38 36,-74!"),
                   (0x77809F, SOOT), 1.8, 2)
        tress(sheet, "-2,-82 -26,-48 -52,-8", "18,-66 4,-38 -30,-14", 3, 13,
              (SOOT, 0x2B2C44, 0x5E6890))
        sheet.nest(disc(27, -98, 4.2), (CHALK, SOOT), 2, 0)


def rooster(sheet: Sheet, x: float, y: float, size: float, side: int) -> None:
    """The bird of every Łowicz paper-cut. It stands on (x, y) and faces right."""
    with sheet.at(x, y, size=size, side=side):
        plumes = ("-30,-100 -84,-108 -122,-76 -124,-34", "-30,-104 -92,-140 -150,-122 -168,-66",
                  "-30,-106 -84,-172 -152,-178 -190,-126", "-26,-108 -62,-196 -126,-228 -184,-196",
                  "-22,-110 -32,-204 -78,-258 -136,-256")
        for plume, colours in zip(plumes,
                                  ((OAK[1], OAK[2]), FIRE[:2], WOAD[1:], GOLD[1:], MADDER[1:])):
            sheet.nest(ribbon(plume, 14, 32, 40, 28, 0), (SOOT, *colours), 4.6)
        for foot in (-4, 26):
            sheet.lay(cord(f"{foot * .6},-60 {foot},-4! {foot + 20},-2! {foot},-4! {foot - 12},0",
                           7), SOOT)
        sheet.nest(scalloped(cut("40,-216! 46,-238 66,-242 78,-220!"), 7), MADDER[1:], 5)
        sheet.lay(cut("76,-216! 104,-212! 82,-203! 100,-196! 74,-194!"), MADDER[0])
        sheet.nest(cut("76,-196! 90,-176 76,-166 68,-180"), MADDER[1:], 4)
        sheet.lay(cut("-56,-130! -6,-128 26,-170 48,-222 78,-214 72,-172 84,-116 54,-58 6,-44 "
                      "-40,-74"), SOOT, 2)
        tress(sheet, "46,-196 30,-160 2,-128", "68,-190 68,-160 76,-112", 5, 15, GOLD)
        sheet.nest(scalloped(cut("-46,-108! 10,-116 50,-104 40,-72 -6,-70"), 5),
                   (MADDER[1], FIRE[1], GOLD[2], OAK[1]), 6)
        sheet.nest(disc(64, -208, 5.5), (CHALK, SOOT), 2.4, 0)


def cow(sheet: Sheet, x: float, y: float, size: float, hide: int) -> None:
    """Running to the left, tail up."""
    with sheet.at(x, y, size=size, side=-1):
        sheet.lay(ribbon("-52,-62 -72,-70 -84,-92 -100,-98", 5, 3, 4, 10, 0), hide)
        sheet.lay(ribbon("58,-74 50,-92 60,-108", 7, 5,
                         0).union(ribbon("62,-74 74,-88 72,-106", 7, 5, 0)), CHALK)
        legs = (((-40, -44, 13), (-60, -22, 5), (-80, -10, 4)),
                ((-34, -40, 12), (-36, -18, 5), (-48, 0, 4)),
                ((28, -40, 11), (56, -26, 5), (72, -10, 4)),
                ((24, -40, 11), (36, -18, 5), (28, 0, 4)))
        body = cut("-56,-66! -10,-64 26,-72 62,-78! 88,-54! 82,-44! 58,-48! 36,-28 -10,-24 -52,-36")
        sheet.lay(union([body, *(limb(*leg) for leg in legs)]), hide, 1.5)
        flower(sheet, -10, -46, 14, MADDER[0], GOLD[2])
        sheet.ink(disc(67, -64, 2.4), SOOT)


def mouse(sheet: Sheet, x: float, y: float, turn: float, size: float, side: int = 1) -> None:
    with sheet.at(x, y, turn, size, side):
        sheet.lay(ribbon(curled("-26,-6 -48,0 -62,-14", 9, 0.7), 5, 3, 1), FAIR[1])
        sheet.lay(cut("46,-12! 20,-28 -8,-34 -30,-14 -22,0! 18,0"), IRON[1], 1.5, IRON[0])
        sheet.nest(disc(14, -32, 11), (IRON[1], FAIR[1]), 3.4)
        sheet.ink(disc(29, -17, 2.6).union(disc(46, -12, 3)), SOOT)
        lines(sheet, CHALK, 1.2, "40,-11 36,0 28,8", "42,-10 46,0 46,10")


def spread_bird(sheet: Sheet, x: float, y: float, size: float, outer: Ramp, inner: Ramp) -> None:
    """An eagle or a firebird, seen from below with its head to the right."""
    with sheet.at(x, y, size=size / 100):
        for _ in sheet.mirror():
            tress(sheet, "8,4 44,22 78,14", "10,-10 44,-34 70,-76", 6, 19, outer)
            tress(sheet, "6,4 28,14 50,8", "8,-10 30,-24 48,-52", 5, 15, inner)
            tress(sheet, "4,20 18,48 38,70", "0,20 2,54 0,88", 3, 16, outer)
        scales(sheet, folded("0,-34! 12,-28 17,0 0,38!"), 5, inner)
        sheet.lay(cut("8,-48! 26,-46 32,-32! 22,-38! 8,-35!"), GOLD[1])
        sheet.lay(cut("-13,-22! -10,-40! -22,-50! -2,-53 15,-48! 10,-36 13,-22! 0,-14!"), inner[2])
        sheet.ink(disc(5, -43, 2.4).union(ribbon("-4,-49 14,-43", 0, 3.4, 0)), SOOT)
