"""The cast as figures in a scene, made from their portraits."""

from collections.abc import Callable
from functools import partial

from papercut.animals import bee
from papercut.cast.roster import CAST
from papercut.faces import MOODS, Mood
from papercut.frames import lay_medallion
from papercut.palette import CHALK, GOLD, MADDER, Ramp
from papercut.props import cloud
from papercut.scenes.staging import Piece
from papercut.shapes import cut, fan, folded, moved, oblong, ribbon, scalloped
from papercut.sheet import Sheet
from papercut.textiles import BUD, band, cloth, streamer

Figure = Callable[[Sheet, Mood], None]


def bust(sheet: Sheet, who: Figure, mood: str, x: float, y: float, size: float,
         side: int = 1) -> None:
    """The eyes are at (x, y). Something must hide the cut, which is 410 below them."""
    with sheet.at(x, y, size=size, side=side), sheet.inside(oblong(-400, -500, 400, 410)):
        who(sheet, MOODS[mood])


def standing(sheet: Sheet, who: Figure, mood: str, x: float, y: float, size: float, skirt: Ramp,
             side: int = 1, striped: bool = True) -> None:
    """The bust is trimmed at the elbows and set on a skirt or a robe. It stands on (x, y)."""
    with sheet.at(x, y - 980 * size, size=size, side=side):
        for a in (-90, 60):
            sheet.nest(moved(cut("-34,860! 34,860! 36,936 110,980! -40,980!"), a, 0), MADDER[:2], 7,
                       2)
        bell = folded("0,380! 140,380! 208,600 262,880! 0,916")
        sheet.lay(scalloped(bell, 11), CHALK, 3)
        cloth(sheet, bell, skirt, GOLD[2], BUD, 54)
        band(sheet, "0,400 0,900", 50, GOLD[1], MADDER[0], CHALK)
        with sheet.inside(bell):
            for k in range(-5, 6) if striped else ():
                colour = (skirt[1], GOLD[1], skirt[1], MADDER[1], skirt[2])[abs(k) % 5]
                sheet.lay(ribbon(f"{k * 27},380 {k * 40},600 {k * 52},930", 29, 54), colour)
            band(sheet, "-270,846 0,882 270,846", 50, skirt[0], GOLD[2], CHALK)
        with sheet.inside(folded("0,-500! 400,-500! 330,200! 250,340 150,416! 0,420!")):
            who(sheet, MOODS[mood])
        band(sheet, "-152,412 0,426 152,412", 40, MADDER[1], GOLD[2], CHALK)
        for sash in ("30,430 70,540 60,670", "30,430 20,540 -6,640"):
            streamer(sheet, sash, 40, MADDER[1], CHALK)


def in_cloud(sheet: Sheet, who: Figure, mood: str, x: float, y: float, size: float, ramp: Ramp,
             side: int = 1) -> None:
    with sheet.inside(oblong(x - 999, y - 999, x + 999, y + 350 * size)):
        bust(sheet, who, mood, x, y, size, side)
    for a, b, w in ((-190, 320, 190), (190, 320, 190), (0, 380, 270)):
        cloud(sheet, x + a * size, y + b * size, w * size, ramp)


def head_in_ring(sheet: Sheet, name: str, mood: str, x: float, y: float, r: float) -> None:
    with sheet.at(x, y, size=r / 270):
        lay_medallion(sheet, CAST[name], MOODS[mood])


def gods_in_an_arc(x: float, y: float, reach: float, step: float, cue: int,
                   mood: str) -> list[Piece]:
    """The six come down one after another, STEP degrees apart on a circle about (x, y)."""
    pieces = []
    for i, name in enumerate(("veles", "marzanna", "perun", "mokosh", "stribog", "svarog")):
        a, b, _ = fan((i - 2.5) * step, reach, y)
        pieces.append(Piece(partial(head_in_ring, name=name, mood=mood, x=x + a, y=b, r=66), cue,
                            i * 0.2, (0, -90), (0, 5), phase=i / 6))
    return pieces


def bees(cue: int, *spots: tuple[float, float]) -> Piece:
    return Piece(lambda sheet: bee(sheet, 100, 100, 30, 0.8), cue, sway=(26, 14), period=4.5,
                 copies=tuple((x - 100, y - 100) for x, y in spots))
