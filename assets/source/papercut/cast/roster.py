"""Everyone who has a portrait, by the names of src/level/cast.h."""

from papercut.cast.beekeeper import beekeeper
from papercut.cast.bogna import bogna
from papercut.cast.dobrava import dobrava
from papercut.cast.dragon import dragon
from papercut.cast.gniewosz import gniewosz
from papercut.cast.krak import krak
from papercut.cast.lech import lech
from papercut.cast.lubomir import lubomir
from papercut.cast.marzanna import marzanna
from papercut.cast.maslaw import maslaw
from papercut.cast.mokosh import mokosh
from papercut.cast.perun import perun
from papercut.cast.popiel import popiel
from papercut.cast.rytygier import rytygier
from papercut.cast.skarbek import skarbek
from papercut.cast.sroka import sroka
from papercut.cast.stribog import stribog
from papercut.cast.svarog import svarog
from papercut.cast.svatopluk import svatopluk
from papercut.cast.ulf import ulf
from papercut.cast.veles import veles
from papercut.cast.wanda import wanda
from papercut.frames import Character
from papercut.palette import GOLD, MADDER, OAK, PLUM, RIVER, SOOT, WOAD

CAST = {
    "perun": Character(perun, WOAD[0], WOAD[1], 1, 1.25),
    "veles": Character(veles, 0x16281E, 0x7C8A3C, 1, 1.15),
    "mokosh": Character(mokosh, PLUM[0], PLUM[2], 1, 1.2),
    "stribog": Character(stribog, RIVER[0], RIVER[1], 1, 1.25),
    "marzanna": Character(marzanna, 0x1C2040, 0x4C5688, 1, 1.25),
    "svarog": Character(svarog, SOOT, 0x54201C, 1, 1.25),
    "beekeeper": Character(beekeeper, 0x6B3C14, GOLD[1], 1.24, 1.5),
    "krak": Character(krak, 0x4A1517, MADDER[1], 1.16, 1.3),
    "wanda": Character(wanda, WOAD[0], 0x2F76A6, 1.24),
    "svatopluk": Character(svatopluk, 0x1C2228, 0x6C8288, close=1.3),
    "dobrava": Character(dobrava, OAK[0], 0x6E9440, 1.24),
    "gniewosz": Character(gniewosz, 0x2A1014, 0x9A2A20, 1.12, 1.28),
    "lubomir": Character(lubomir, 0x5A3410, 0xD89A34, 1.16, 1.3),
    "bogna": Character(bogna, 0x141A30, 0x4A5C8C),
    "skarbek": Character(skarbek, RIVER[0], 0x4A9490, close=1.35),
    "popiel": Character(popiel, 0x141E24, 0x3C6468, close=1.3),
    "sroka": Character(sroka, 0x3C3414, 0xB8A040, 1.2),
    "lech": Character(lech, 0x30141C, 0x8C3040, 1.3),
    "maslaw": Character(maslaw, WOAD[0], WOAD[2], 1.14, 1.28),
    "ulf": Character(ulf, 0x122838, 0x3A7C9C, 1.14, 1.3),
    "rytygier": Character(rytygier, PLUM[0], PLUM[2], 1.16, 1.32),
    "dragon": Character(dragon, 0x0E2024, 0x2C7060, 1.05, 1),
}
