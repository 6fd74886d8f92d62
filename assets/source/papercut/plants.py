"""Plants, which stand on (x, y) and grow upwards."""

from papercut.palette import GOLD, OAK, WOOD, Ramp
from papercut.shapes import (Path, Shape, along, cord, cut, disc, folded, moved, polygon, ribbon,
                             scalloped, union)
from papercut.sheet import Sheet
from papercut.textiles import beads

PETAL = folded("0,0! 17,-42 13,-72 0,-100!")
_LOBES = [cord(f"0,{-y + w * 0.8} {side * w},{-y}", 14)
          for side in (1, -1) for y, w in ((28, 12), (50, 21), (70, 22), (86, 11))]
OAK_LEAF = union([folded("0,0! 12,-40 12,-70 0,-100"), *_LOBES]).buffer(1.5).buffer(-1.5)


def leaf(sheet: Sheet, x: float, y: float, turn: float, size: float, ramp: Ramp,
         blade: Shape = PETAL) -> None:
    with sheet.at(x, y, turn, size / 100):
        sheet.lay(blade, ramp[1])
        sheet.ink(blade.buffer(-2.5).intersection(polygon([0, -110j, -50 - 110j, -50])), ramp[2])
        sheet.ink(ribbon("0,4 0,-92", 3.4, 0.4), ramp[0])
        for side in (1, -1):
            for h in (18, 36, 55):
                sheet.ink(ribbon(f"0,{-h} {side * 13},{-h - 14}", 2.4, 0), ramp[0])


def sprig(sheet: Sheet, path: Path, size: float, ramp: Ramp, blade: Shape = PETAL,
          step: float = 0.5) -> None:
    sheet.lay(ribbon(path, size * 0.09, size * 0.03), ramp[1])
    spots = list(along(path, size * step))
    leaf(sheet, *spots[-1][:2], spots[-1][2] + 90, size * 0.85, ramp, blade)
    for i, (x, y, heading) in reversed(list(enumerate(spots))):
        for side in (1, -1):
            leaf(sheet, x, y, heading + 90 + side * 44, size * (1 - 0.35 * i / len(spots)), ramp,
                 blade)


def acorn(sheet: Sheet, x: float, y: float, turn: float, size: float = 1) -> None:
    with sheet.at(x, y, turn, size):
        sheet.lay(ribbon("0,0 0,34", 4), WOOD[2])
        sheet.nest(folded("0,-8! 11,-10! 10,-28 0,-40!"), GOLD[1:], 4)
        sheet.lay(folded("0,2 11,-4 14,-16! 0,-18"), WOOD[1])
        beads(sheet, "-11,-12 0,-13 11,-12", 1.6, GOLD[1], gap=3)


def flower(sheet: Sheet, x: float, y: float, r: float, *colours: int, petals: int = 8) -> None:
    petal = folded(f"0,0! {130 / petals},-32 {105 / petals},-45 0,-52")
    with sheet.at(x, y, size=r / 50):
        for i, colour in enumerate(colours[:-1]):
            with sheet.at(0, 0, i * 180 / petals, 0.72**i):
                sheet.lay(union(moved(petal, 0, 0, k * 360 / petals) for k in range(petals)),
                          colour, 1.5)
        sheet.lay(scalloped(disc(0, 0, 9), 3.5), colours[-1])


def tulip(sheet: Sheet, x: float, y: float, turn: float, size: float, *colours: int) -> None:
    with sheet.at(x, y, turn, size / 100):
        for _ in sheet.mirror():
            sheet.nest(cut("0,0! 36,-22 42,-60 58,-84! 22,-70 4,-36"), colours, 5)
        sheet.nest(folded("0,0! 22,-44 14,-78 0,-106!"), colours, 5)
        sheet.lay(folded("0,6 18,-8 22,-26! 9,-18! 0,-34!"), OAK[2])


def ear_of_rye(sheet: Sheet, x: float, y: float, turn: float, size: float,
               ramp: Ramp = GOLD) -> None:
    with sheet.at(x, y, turn, size / 100):
        for _ in sheet.mirror():
            for h in range(64, -1, -13):
                sheet.ink(ribbon(f"6,{-h - 14} 15,{-h - 50}", 1.4, 0), ramp[2])
                sheet.lay(ribbon(f"0,{-h} 8,{-h - 11} 10,{-h - 26}", 2, 11, 0), ramp[1 + h % 2],
                          0.7)


def spruce(sheet: Sheet, x: float, y: float, h: float, colour: int, light: int) -> None:
    with sheet.at(x, y, size=h / 100):
        for k in range(7):
            w, base = 25 - k * 3, -6 - k * 12
            teeth = " ".join(f"{w * (1 - t / 6):.1f},{base - (4 if t % 2 else 0)}!"
                             for t in range(7))
            bough = folded(f"0,{base - 25}! {w * .4},{base - 10} {teeth}")
            sheet.lay(bough, colour, 0.5)
            sheet.ink(bough.intersection(polygon([0, -110j, -40 - 110j, -40])), light)
