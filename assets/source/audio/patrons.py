"""Recipes for the spells that only patrons give, and for the call that comes before a great one."""

from band import FLUTE, GUSLI, HORN, VOICES, WILLOW_PIPE
from dsp import Random, Signal, damp, layer
from foley import burst, debris, drum, rumble, rustle, steel, wood
from legends import creak, gust, roar
from phrases import phrase, pluck


def crackle(random: Random, seconds: float) -> Signal:
    """Dry wood as it burns."""
    return debris(random, round(40 * seconds), seconds, 1100, 3600)


def invocation(random: Random, _: int) -> Signal:
    """A drum counts the three seconds of warning under a rising choir."""
    return layer((0, 0, phrase(VOICES, "A2+E3+A3:2 C3+G3+C4:2 E3+A3+E4:2", 0.45)),
                 (0, -5, phrase(HORN, "A2:3 E3:3", 0.42)), (0, -9, steel(random, 220, 0.5)),
                 *((second, second - 4, drum(random, 52 + 6 * second, 0.22))
                   for second in range(3)))


def war_cry(random: Random, _: int) -> Signal:
    return layer((0, 0, phrase(HORN, "E4 A4+E4:4", 0.11)),
                 *((0.1 + 0.03 * man, -6, roar(random, 0.7, hertz, hertz * 1.3, hertz * 1.1))
                   for man, hertz in enumerate((220, 262, 330))),
                 *((beat, -3, wood(random, 147, 0.05)) for beat in (0, 0.11, 0.55)))


def tempest(random: Random, variant: int) -> Signal:
    """One stroke of the many, in the rain."""
    return layer((0, 0, rustle(random, 700 + 300 * variant, 6000, 0.002, 0.06)),
                 (0.03, -2, rumble(random, 300 + 60 * variant, 0.05, 1.3)),
                 (0, -14, burst(random, 2500, 9000, 0.2, 0.3)))


def briars(random: Random, _: int) -> Signal:
    return layer((0, 0, creak(random, 0.7, 330, 25, 110, 60)),
                 (0.1, -3, creak(random, 0.6, 520, 40, 140)),
                 (0, -5, rustle(random, 1200, 6000, 0.3, 0.12)),
                 (0.25, -4, debris(random, 18, 0.6, 900, 2200)),
                 (0.5, -7, phrase(WILLOW_PIPE, "C4 A3:3", 0.12)))


def under_road(random: Random, _: int) -> Signal:
    """Something digs for two seconds, and breaks out."""
    return layer((0, -4, rumble(random, 150, 1.5, 2.4)),
                 *((0.25 * stroke, stroke - 14, rustle(random, 120, 700, 0.03, 0.04))
                   for stroke in range(8)),
                 (2.0, 0, drum(random, 55, 0.2)), (2.0, -5, debris(random, 30, 0.8, 150, 800)))


def pulled_thread(random: Random, _: int) -> Signal:
    return layer((0, -5, creak(random, 0.3, 900, 60, 220)),
                 (0.28, 0, pluck("A5 E5 C5 A4 E4 A3", 0.045, 0.9)),
                 (0.28, -6, wood(random, 440, 0.03)))


def plenty(random: Random, _: int) -> Signal:
    return layer((0, 0, pluck("C4 E4 G4 C5 E5 G5", 0.07, 1.3)),
                 (0.3, -3, phrase(FLUTE, "E5 G5 C6:4", 0.12)),
                 (0.1, -11, debris(random, 90, 1.1, 2500, 5500)))


def gale(random: Random, _: int) -> Signal:
    return layer((0, 0, gust(random, 0.9, 1400, 900, 400)),
                 (0, -1, burst(random, 150, 1800, 0.04, 0.2)),
                 (0.02, -5, drum(random, 73, 0.1)), (0.15, -10, debris(random, 14, 0.7, 300, 900)))


def whirlwind(random: Random, _: int) -> Signal:
    return layer((0, 0, gust(random, 1.7, 500, 900, 560, 1000, 620, 1100, 500, 300)),
                 (0, -3, rumble(random, 400, 0.05, 1.8)), (0, -2, drum(random, 55, 0.22)),
                 (0.1, -8, debris(random, 35, 1.2, 200, 1100)))


def ice_grip(random: Random, _: int) -> Signal:
    return layer((0, -3, creak(random, 0.35, 1900, 50, 200)), (0.33, 0, steel(random, 2637, 0.12)),
                 (0.33, -4, wood(random, 330, 0.03)),
                 (0.33, -7, debris(random, 25, 0.5, 3000, 6000)),
                 (0.33, -6, damp(phrase(GUSLI, "E6+A6:3", 0.1), 0.8)))


def long_winter(random: Random, _: int) -> Signal:
    return layer((0, 0, gust(random, 2.8, 880, 660, 780, 440, 330)),
                 (0, -2, phrase(VOICES, "E5:2 C5:2 A4:5", 0.24)), (0, -4, steel(random, 440, 0.6)),
                 (0, -5, drum(random, 49, 0.3)), (0.2, -12, debris(random, 60, 2.0, 2500, 6000)))


def hearth_wall(random: Random, _: int) -> Signal:
    return layer((0, 0, burst(random, 90, 900, 0.12, 0.2)), (0.1, -7, crackle(random, 1.0)),
                 (0.1, -3, drum(random, 82, 0.12)), (0.1, -6, phrase(HORN, "A2+E3:4", 0.15)))


def sun_hammer(random: Random, _: int) -> Signal:
    return layer((0, -8, burst(random, 300, 2000, 0.2, 0.02)), (0.22, 0, steel(random, 440, 0.45)),
                 (0.22, -2, drum(random, 58, 0.2)), (0.22, -6, steel(random, 1319, 0.25)),
                 (0.45, -5, damp(phrase(GUSLI, "A4 C5 E5 A5:3", 0.08), 1.2)))


def wildfire(random: Random, variant: int) -> Signal:
    """One place catches."""
    return layer((0, 0, rumble(random, 1100 + 300 * variant, 0.12, 1.6)),
                 (0, -4, drum(random, 49, 0.18)), (0.1, -6, crackle(random, 1.5)),
                 (0.6, -8, creak(random, 0.5, 170, 50, 15)))
