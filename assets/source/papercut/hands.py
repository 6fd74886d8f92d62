"""Hands, each with its cuff and a forearm that drops to the left."""

from papercut.faces import lines
from papercut.palette import CHALK, GOLD, MADDER, SOOT, Ramp, mix
from papercut.shapes import along, cord, cut, disc, even, length, ribbon, union
from papercut.sheet import Sheet
from papercut.textiles import band


def _finger(sheet: Sheet, path: str, w: float, skin: Ramp) -> None:
    """It tapers to a rounded tip with a nail, and has a crease at its middle joint."""
    spine = even(path)
    tip, joint = spine[-1], list(along(path, length(path) / 3))[1]
    sheet.lay(union([ribbon(spine, w, w * 1.04, w * 0.8), disc(tip.real, tip.imag, w * 0.4),
                     disc(spine[0].real, spine[0].imag, w / 2)]), skin[2], 0.8,
              mix(skin[2], skin[1], 0.5))
    sheet.ink(cord(even(path, 6, 0.9), w * 0.44), mix(skin[2], CHALK, 0.5))
    with sheet.at(*joint, size=w / 16):
        lines(sheet, skin[1], 1.8, "-1,-5 -3,0 -1,5", "3,-4 2,0 3,4")


def _forearm(sheet: Sheet, sleeve: int) -> None:
    sheet.lay(cut("-72,56! -18,78! -16,140 -40,240! -150,200! -112,120"), sleeve, 2.5,
              mix(sleeve, SOOT, 0.3))
    lines(sheet, mix(sleeve, SOOT, 0.35), 5, "-66,84 -84,120 -96,170", "-36,94 -42,130 -58,176")
    band(sheet, "-78,56 -48,73 -14,82", 22, GOLD[1], MADDER[0], CHALK)


def grip(sheet: Sheet, x: float, y: float, turn: float, side: int, skin: Ramp, sleeve: int,
         size: float = 1) -> None:
    """A hand closed on an upright haft, with the thumb laid along it."""
    with sheet.at(x, y, turn, size, side):
        sheet.lay(cut("-10,-30 -36,-26 -52,4 -56,32 -66,56! -24,74! -14,48 2,34 4,-10"),
                  mix(skin[1], skin[2], 0.5), 1.5, skin[1])
        lines(sheet, skin[0], 2, "-46,20 -42,38 -32,50")
        _forearm(sheet, sleeve)
        for path, w in (("-20,32 -2,31 12,37", 13), ("-25,17 0,14 20,22", 15),
                        ("-28,1 2,-4 25,5", 16), ("-28,-16 0,-24 24,-15", 16)):
            _finger(sheet, path, w, skin)
        _finger(sheet, "-42,-4 -33,-34 -8,-52", 19, skin)


def palm(sheet: Sheet, x: float, y: float, turn: float, side: int, skin: Ramp, sleeve: int,
         size: float = 1) -> None:
    """A cupped hand, which holds whatever stands on (x, y)."""
    with sheet.at(x, y, turn, size, side):
        for path in ("4,18 40,6 56,-22", "0,26 42,18 66,-6", "-4,34 36,30 64,14"):
            _finger(sheet, path, 15, skin)
        sheet.lay(cut("-44,4 -10,8 22,14 20,38 -12,50 -24,74! -66,56! -54,30"),
                  mix(skin[1], skin[2], 0.7), 0.8, skin[1])
        lines(sheet, skin[0], 2, "-26,18 -22,34 -32,48", "-12,22 2,26 14,24")
        _forearm(sheet, sleeve)
        _finger(sheet, "-42,24 -50,-4 -42,-30", 18, skin)


def raised_finger(sheet: Sheet, x: float, y: float, turn: float, side: int, skin: Ramp, sleeve: int,
                  size: float = 1) -> None:
    """The hand of someone who is about to explain."""
    with sheet.at(x, y, turn, size, side):
        _finger(sheet, "-42,-8 -42,-48 -36,-84", 17, skin)
        sheet.lay(cut("-54,-10 -20,-18 10,-4 6,34 -14,52 -24,74! -66,56! -60,24"),
                  mix(skin[1], skin[2], 0.5), 1, skin[1])
        _forearm(sheet, sleeve)
        for path, w in (("6,-8 5,8 -2,22", 13), ("-8,-18 -8,2 -15,22", 15),
                        ("-24,-22 -23,0 -29,18", 16)):
            _finger(sheet, path, w, skin)
        _finger(sheet, "-54,34 -50,8 -26,-2", 18, skin)
