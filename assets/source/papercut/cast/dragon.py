"""The dragon of Wawel."""

from papercut.faces import Mood, brow
from papercut.palette import CHALK, GOLD, IRON, LINEN, RAVEN, SOOT, Ramp, mix
from papercut.shapes import along, cord, curled, cut, disc, moved, profile, ribbon
from papercut.sheet import Sheet
from papercut.strands import lock, tress
from papercut.textiles import beads

HIDE: Ramp = (0x4A0F14, 0xB0261E, 0xE8622E)


def coil(sheet: Sheet, spine: str, widths: tuple[float, ...]) -> None:
    """A length of its body, with the crest on the right of the spine and the belly on the left."""
    spots = list(along(spine, 19))
    sizes = profile(widths, len(spots)) / 100
    for at, size in list(zip(spots, sizes))[::2]:
        with sheet.at(*at, size=size**0.7):
            root = 40 * size**0.3
            sheet.nest(cut(f"24,{root}! 6,76 -30,96! -22,66 -28,{root}!"), (SOOT, GOLD[1], GOLD[2]),
                       4.5)
    body = ribbon(spine, *widths)
    sheet.lay(body, HIDE[0], 4)
    with sheet.inside(body):
        for i, (at, size) in enumerate(zip(spots, sizes)):
            with sheet.at(*at, size=size):
                for y in range(50 - i % 2 * 9, -30, -18):
                    plate = cut(f"14,{y - 9}! -6,{y - 8} -20,{y}! -6,{y + 8} 14,{y + 9}!")
                    sheet.nest(plate, (HIDE[1], mix(HIDE[1], HIDE[2], 1 - (y + 25) / 80)), 3, 0.7)
        for at, size in zip(spots, sizes):
            with sheet.at(*at):
                sheet.lay(cord(f"0,{-26 * size} -4,{-40 * size} 0,{-56 * size}", 27), GOLD[2], 0.9,
                          GOLD[1])


def dragon_head(sheet: Sheet, mood: Mood, gape: float) -> None:
    """It faces left. GAPE is how many degrees the jaw has dropped."""
    tress(sheet, "20,-40 80,-76 120,-70 160,-104", "10,60 50,100 60,130 100,150", 7, 34, GOLD)
    for horn in ("-14,-50 20,-104 70,-130 92,-166", "16,-44 70,-84 126,-98 156,-140"):
        sheet.nest(ribbon(horn, 30, 24, 15, 0), (LINEN[0], CHALK), 4, 2)
    with sheet.at(20, 30, 26 - gape), sheet.at(-20, -30):
        sheet.lay(cut("10,0! -60,10! -90,40 -126,92! 0,70!"), SOOT)
        tress(sheet, "0,60 10,110 44,140", "-110,90 -100,130 -66,156", 6, 26, RAVEN)
        for x, y, h in ((-130, 94, 32), (-106, 86, 20), (-82, 76, 22), (-58, 62, 16)):
            sheet.lay(ribbon(f"{x},{y} {x},{y - h * .6} {x + 4},{y - h * 1.15}", 15, 9, 0), CHALK)
        sheet.nest(cut("30,20! -20,36 -80,70 -142,90! -140,112 -80,110 -10,92 50,56"),
                   (GOLD[1], HIDE[0], HIDE[1]), 3, 2)
        beads(sheet, "-128,101 -76,90 -10,62", 3.4, GOLD[2], gap=3.2)
    for x, y, h in ((-166, 0, 34), (-140, 4, 20), (-116, 4, 22), (-92, 6, 30), (-68, 10, 18),
                    (-46, 14, 16)):
        sheet.lay(ribbon(f"{x},{y} {x},{y + h * .6} {x + 4},{y + h * 1.15}", 15, 9, 0), CHALK)
    skull = cut("60,-24 14,-62 -40,-58 -74,-36 -128,-32 -158,-52 -186,-42 -192,-12 -176,6! -110,8 "
                "-50,18 -10,36! 48,46")
    sheet.nest(skull, (GOLD[1], HIDE[0], HIDE[1]), 3.4, 2)
    sheet.ink(skull.buffer(-9).difference(moved(skull, 4, 22)), HIDE[2])
    beads(sheet, "-168,-8 -110,-6 -50,3 -14,18", 3.4, GOLD[2], gap=3.2)
    sheet.lay(ribbon(curled("-136,-22 -152,-30 -166,-38", -10), 1, 7, 6, 3), SOOT, 0)
    tress(sheet, "-4,-14 30,-28 70,-24", "-4,26 26,48 66,56", 4, 20, HIDE)
    top = -44 + mood.lid * 36
    sheet.nest(cut(f"-72,-20! -44,{top} -8,-40! -30,{-12 - mood.squint * 20}"), (SOOT, GOLD[2]),
               2.6)
    sheet.ink(disc(-42 - mood.glance, top / 2 - 7, 3.2, 2.8), SOOT)
    with brow(sheet, mood, -40, -44):
        lock(sheet, "-84,-30 -48,-49 -10,-54 24,-70", 15, RAVEN)


def dragon(sheet: Sheet, mood: Mood) -> None:
    with sheet.at(0, 0, side=-1):
        coil(sheet, "60,520 70,330 140,180 150,50 70,-10", (200, 170, 140, 116, 100))
        with sheet.at(56, 0, -6, 1.3):
            dragon_head(sheet, mood, 4 + mood.gape * 1.3)
        lock(sheet, "-160,-50 -176,-110 -140,-160 -130,-200", 22, IRON, 22, 0.1)
