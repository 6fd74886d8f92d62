"""Faces and their moods. The origin lies between the eyes, and the chin about 135 below it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from papercut.palette import CHALK, MADDER, SOOT, Ramp, mix
from papercut.shapes import Shape, curve, cut, disc, even, folded, moved, polygon, ribbon
from papercut.sheet import Sheet
from papercut.strands import lock


class Mood(NamedTuple):
    """How an expression differs from a face at rest."""

    lid: float = 0  # The upper lids drop by this share of the eye.
    squint: float = 0  # The lower lids rise by this share.
    glance: float = 0
    frown: float = 0  # The brows' inner ends turn down by this many degrees.
    lift: float = 0  # Both brows rise this far.
    cock: float = 0  # One brow and one corner of the mouth rise this much more.
    smile: float = 0
    gape: float = 0


# These are the expressions of src/level/cast.h.
MOODS = {
    "calm": Mood(),
    "glad": Mood(squint=0.2, lift=6, smile=6, gape=9),
    "angry": Mood(lid=0.04, squint=0.1, frown=17, lift=-3, smile=-9, gape=13),
    "worried": Mood(lid=-0.2, frown=-19, lift=7, smile=-8, gape=6),
    "sly": Mood(lid=0.22, squint=0.12, glance=-7, frown=4, lift=-3, cock=13, smile=3),
}


def head(sheet: Sheet, outline: Shape, skin: Ramp, *shades: str) -> None:
    """A face is two papers: the light one, and planes of shade cut from a darker one."""
    sheet.lay(outline, skin[2], 2.5, mix(skin[2], skin[1], 0.3))
    for shade in shades:
        sheet.ink(cut(shade).intersection(outline), skin[1])


def lines(sheet: Sheet, colour: int, w: float, *paths: str) -> None:
    for path in paths:
        sheet.ink(ribbon(path, 0, w, w * 0.8, 0), colour)


def eye(sheet: Sheet, mood: Mood, x: float, y: float, side: int, w: float, h: float, skin: Ramp,
        iris: int, tilt: float = 0, lid: float = 0, gaze: float = 0, lash: float = 4.5) -> None:
    """LID runs from 0, wide open, to 1, shut until a frown opens it. TILT lifts the corner."""

    if lid < 1 or mood.frown:
        lid = min(lid % 1 + mood.lid, 0.42)
    gaze += mood.glance

    def arc(rise: float, inner: float = 0.8) -> str:
        return f"{-w / 2},2 {-w * .24},{rise * inner} {w * .1},{rise} {w / 2},0"

    top = arc(h * (lid - 0.64), 0.8 - mood.frown / 45)
    lower, upper = curve(arc(h * (0.36 - mood.squint * (lid < 1)))), curve(top)
    with sheet.at(x, y, -tilt * side, side=side):
        crease = f"{-w * .56},0 {-w * .22},{-h * .78} {w * .16},{-h * .92} {w * .6},{-h * .22}"
        sheet.ink(polygon([*curve(crease), *(lower[::-1] + 3j)]), mix(skin[1], skin[0], 0.28))
        lines(sheet, skin[0], 2, crease)
        if lid < 1:
            white = polygon([*upper, *lower[::-1]])
            sheet.ink(white, CHALK)
            with sheet.inside(white):
                cx, cy, r = gaze * side, -h * 0.16, h * 0.54
                for part, colour in ((1, mix(iris, SOOT, 0.7)), (0.84, iris), (0.48, SOOT)):
                    sheet.ink(disc(cx, cy, r * part), colour)
                sheet.ink(ribbon(upper + 2j, 7), SOOT, 0.2)
                sheet.ink(disc(cx - side * r * 0.35, cy - r * 0.15 + lid * 7, r * 0.18), CHALK)
            sheet.ink(ribbon(lower, 0.5, 1.4, 2), mix(skin[0], SOOT, 0.4))
        sheet.ink(ribbon(curve(top + f"! {w * .5 + lash * lash * .22},-1") - 1j, 1, lash, lash,
                         lash, 0), 0x24151A)


def nose(sheet: Sheet, w: float, h: float, skin: Ramp, bridge: float = 9) -> None:
    """From the front: one line runs down from the brow, with a plane of shade beside it."""
    sheet.ink(cut(f"{bridge + 14},-22! {bridge - 1},-2 {bridge},{h * .6} {w * .5},{h - 4}! "
                  f"{w + 5},{h - 2}! {w},{h * .62} {bridge + 11},{h * .2} {bridge + 30},-14!"),
              skin[1])
    sheet.ink(folded(f"0,{h}! {w * .85},{h}! {w * .5},{h + 10} 0,{h + 14}"), skin[1])
    sheet.lay(folded(f"0,{h * .55}! {bridge},{h * .55}! {w * .62},{h - 17}! {w},{h - 6} "
                     f"{w * .75},{h + 1} {w * .45},{h + 1}! 0,{h + 7}"), skin[2], 0, skin[2])
    lines(sheet, skin[0], 3, f"{bridge + 12},-21 {bridge},0 {bridge},{h * .5} {w * .6},{h - 9}")
    for _ in sheet.mirror():
        lines(sheet, skin[0], 2.8, f"{w * .66},{h - 18} {w},{h - 7} {w * .74},{h + 2}")
        sheet.ink(ribbon(f"{w * .8},{h + 1} {w * .48},{h} {w * .25},{h + 5} -1,{h + 7}", 0, 5, 3,
                         2), mix(skin[0], SOOT, 0.35))


def turned_nose(sheet: Sheet, ridge: str, wing: complex, r: float, skin: Ramp) -> None:
    """From three-quarters: RIDGE runs from the far brow round the tip, towards the near WING."""
    line = curve(ridge)
    flank = even(line, end=0.62)
    sheet.ink(polygon([*(flank - 13), wing + 12 + 8j, wing - 4 + 6j, wing - 6 - 4j, wing + 2 - 26j,
                       flank[0] - 30 + 8j]).buffer(-2).buffer(2), skin[1], 0.7)
    sheet.ink(ribbon(line + 2 + 4j, 0, 5, 6, 11, 9), skin[1])
    sheet.ink(ribbon(line, 0, 2, 2.8, 3.2, 1.5), skin[0])
    with sheet.at(wing.real, wing.imag, size=r / 10):
        lines(sheet, skin[0], 2.4, "2,-11 -7,-1 -1,8")
        lines(sheet, mix(skin[0], SOOT, 0.4), 4, "1,8 9,5 19,10")


def ear(sheet: Sheet, x: float, y: float, side: int, skin: Ramp) -> None:
    with sheet.at(x, y, side=side):
        sheet.lay(cut("-6,-14 10,-26 20,-8 12,18 0,30 -8,20"), skin[1])
        lines(sheet, skin[0], 3.5, "1,-8 9,-16 12,-4 4,14")


def neck(sheet: Sheet, outline: str, face: Shape, skin: Ramp) -> None:
    sheet.lay(cut(outline), mix(skin[1], skin[2], 0.55))
    sheet.ink(moved(face, -6, 24).intersection(cut(outline)), mix(skin[1], skin[0], 0.35))


@contextmanager
def brow(sheet: Sheet, mood: Mood, x: float, y: float, side: int = 1) -> Iterator[None]:
    """Moves the brow that is drawn within it about its middle, (x, y)."""
    cock = mood.cock if sheet.is_mirrored() != (side < 0) else 0
    with sheet.at(x, y - mood.lift - cock, -side * (mood.frown + cock * 0.4)), sheet.at(-x, -y):
        yield


def mouth(sheet: Sheet, mood: Mood, x: float, y: float, w: float, full: float, lip: int, skin: Ramp,
          smile: float = 0, far: float = 1) -> None:
    """FAR shortens the right half, for a turned head."""
    smile = min(smile + mood.smile, 14) if mood.smile >= 0 else min(smile, 2) + mood.smile
    left, right = f"{-w},{-smile - mood.cock * .7}", f"{w * far},{-smile + mood.cock * .2}"
    drop, part = mood.gape, f"{left} {-w * .4},0 0,1.5 {w * .4 * far},0 {right}"
    under = full * 0.85 + drop
    with sheet.at(x, y - drop * 0.15):
        sheet.ink(ribbon(f"{-w * .6},{under + 2} 0,{under + 7} {w * .55 * far},{under}", 0, 7, 0),
                  skin[0], 0.35)
        sheet.ink(cut(f"{left}! {-w * .45},{under} {w * .4 * far},{under} {right}! 0,-1"), lip)
        if drop:
            gap = cut(f"{left}! {-w * .45},{drop} {w * .4 * far},{drop} {right}! 0,-1")
            sheet.ink(gap, mix(MADDER[0], SOOT, 0.6))
            sheet.ink(ribbon(part, 2, drop, drop, drop, 2).intersection(gap), CHALK)
        bow = f"{-w * .26},{-full * .7}! 0,{-full * .42}! {w * .24 * far},{-full * .7}!"
        sheet.ink(cut(f"{left}! {bow} {right}! 0,1.5"), mix(lip, MADDER[0], 0.5))
        sheet.ink(ribbon(part, 1.6, 2.2, 2.6, 2.2, 1.6), mix(lip, SOOT, 0.72))
        shine = full * 0.48 + drop
        sheet.ink(ribbon(f"{-w * .4},{shine} {w * .15},{shine + 1}", 0, full * 0.22, 0), CHALK, 0.3)


class Features(NamedTuple):
    """What makes one three-quarter face unlike another. The face looks to the right."""

    outline: str
    skin: Ramp
    iris: int
    nose: str  # This is the ridge that turned_nose takes.
    nostril: complex
    brows: Ramp
    brow_width: float = 12
    eye_height: float = 19
    eye_tilt: float = 0
    lid: float = 0.14
    lash: float = 4.5
    blush: float = 0.25


def turned_face(sheet: Sheet, mood: Mood, who: Features) -> None:
    """Everything but the mouth, which often lies over a beard."""
    outline, skin, h = cut(who.outline), who.skin, who.eye_height
    head(sheet, outline, skin, "-130,-110! -30,-110! -62,-26 -62,36 -36,100 16,170! -130,170!",
         "6,-4! -20,-22 -58,-12! -46,18 -14,18", "28,-6! 50,-22 80,-16! 76,14! 44,16")
    with sheet.inside(outline):
        sheet.glow(-32, 48, 36, MADDER[2], who.blush)
        sheet.glow(72, 46, 26, MADDER[2], who.blush)
    eye(sheet, mood, -27, 3, -1, 44, h, skin, who.iris, who.eye_tilt, who.lid, 2, who.lash)
    eye(sheet, mood, 51, 3, 1, 32, h - 1, skin, who.iris, who.eye_tilt, who.lid, -1, who.lash)
    turned_nose(sheet, who.nose, who.nostril, 10, skin)
    with brow(sheet, mood, -28, -24, -1):
        lock(sheet, "6,-17 -28,-28 -62,-18", who.brow_width, who.brows, root=0.9)
    with brow(sheet, mood, 54, -23):
        lock(sheet, "30,-17 56,-27 82,-20", who.brow_width * 0.85, who.brows, root=0.9)
