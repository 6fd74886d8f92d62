"""Recipes for the effects of strongholds, rivers, creatures, weather spells and the story."""

import numpy as np

from band import FLUTE, GUSLI, HORN, VOICES, WILLOW_PIPE
from dsp import Random, Signal, band, clock, damp, envelope, glide, layer, noise
from foley import burst, debris, drum, flutter, footsteps, rumble, rustle, steel, wood
from phrases import phrase, pluck

# The resonances of a throat as big as a barrel: (hertz, decibels).
DRAGON_FORMANTS = ((260, 0), (620, -2), (1250, -8), (2400, -17))


def curve(seconds: float, *values: float) -> Signal:
    """Passes through the values at even times."""
    return np.asarray(np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values))


def roar(random: Random, seconds: float, *hertz: float) -> Signal:
    """A rough voice that follows the pitches, with a growl an octave under it."""
    pitch = curve(seconds, *hertz) * flutter(random, seconds, 35, 0.06)
    folds = np.sum([glide(pitch * partial / 2) / partial**0.6 for partial in range(1, 48)], axis=0)
    voice = np.tanh(folds * flutter(random, seconds, 45, 0.5) + noise(random, seconds, 200, 3000))
    throat = layer(*((0, level, band(voice, centre * 0.8, centre * 1.25))
                     for centre, level in DRAGON_FORMANTS))
    return throat * envelope(seconds, seconds / 5, seconds / 1.5)


def creak(random: Random, seconds: float, hertz: float, *rates: float) -> Signal:
    """Timber that sticks and slips, so many times a second."""
    times = clock(seconds)
    slips = times[1:][np.diff(np.floor(np.cumsum(curve(seconds, *rates)) * times[1])) > 0]
    return layer(*((slip, random.uniform(-4, 0) - 14 * abs(slip / seconds - 0.5),
                    wood(random, hertz * (1 + 0.3 * slip / seconds), 0.008)) for slip in slips))


def bubble(hertz: float) -> Signal:
    seconds = 0.09
    return glide(curve(seconds, hertz, hertz * 1.7)) * envelope(seconds, 0.002, 0.018)


def splash(random: Random, attack: float, decay: float) -> Signal:
    seconds = attack + 3 * decay
    return layer((0, 0, rustle(random, 350, 3200, attack, decay)),
                 *((start, random.uniform(-12, -3) - 8 * start / seconds,
                    bubble(random.uniform(350, 1400)))
                   for start in random.uniform(0, seconds, round(seconds * 35))))


def gust(random: Random, seconds: float, *hertz: float) -> Signal:
    """Air that whistles along the pitches."""
    whistle = glide(curve(seconds, *hertz)) * noise(random, seconds, 5, 70)
    return layer((0, 0, whistle), (0, -2, noise(random, seconds, 250, 1600))) * envelope(
        seconds, seconds * 0.4, seconds / 3)


def gord(random: Random, variant: int) -> Signal:
    """A ram on the great gate."""
    return layer((0, 0, wood(random, 82 + 9 * variant, 0.11)), (0, -2, drum(random, 55, 0.14)),
                 (0.05, -11, creak(random, 0.35, 210, 45, 25)),
                 (0.03, -12, debris(random, 12, 0.45, 200, 700)))


def volley(random: Random, variant: int) -> Signal:
    return layer((0, -2, drum(random, 196 + 22 * variant, 0.025)),
                 (0.01, -3, gust(random, 0.22, 3200, 2400, 1500)),
                 (0.24, 0, wood(random, 380 + 30 * variant, 0.014)),
                 (0.29, -5, wood(random, 470, 0.012)))


def forge(random: Random, _: int) -> Signal:
    return layer((0, 0, steel(random, 880, 0.2)), (0.22, -9, steel(random, 1319, 0.08)),
                 (0.36, 0, steel(random, 880, 0.3)), (0, -7, wood(random, 165, 0.03)),
                 (0.36, -7, wood(random, 165, 0.03)),
                 (0.6, -15, rustle(random, 2500, 8000, 0.04, 0.2)))


def flood(random: Random, _: int) -> Signal:
    return layer((0, 0, splash(random, 0.7, 0.4)), (0, -3, rumble(random, 260, 0.6, 2.2)))


def ebb(random: Random, _: int) -> Signal:
    return layer((0, 0, splash(random, 0.1, 0.3)),
                 *((0.3 + 0.16 * drop, -2 - drop, bubble(900 - 90 * drop)) for drop in range(6)))


def boat(random: Random, variant: int) -> Signal:
    return layer((0, -3, wood(random, 147 + 18 * variant, 0.04)),
                 (0.05, 0, splash(random, 0.04, 0.08)),
                 (0.3, -10, creak(random, 0.18, 420, 60, 90)),
                 (0.48, -4, splash(random, 0.04, 0.08)))


def leshy(random: Random, _: int) -> Signal:
    return layer((0, 0, creak(random, 1.1, 150, 18, 60, 35, 14)),
                 (0.2, -8, rustle(random, 900, 5000, 0.35, 0.2)),
                 (0.5, -5, phrase(WILLOW_PIPE, "E4 C4:3", 0.2)), (1.0, -4, drum(random, 62, 0.15)))


def rusalka(random: Random, variant: int) -> Signal:
    song = ("E5 G5 A5:3", "A5 G5 E5:3")[variant]
    return layer((0, 0, phrase(VOICES, song, 0.2)), (0, -10, phrase(FLUTE, song, 0.2)),
                 (0.35, -5, splash(random, 0.02, 0.16)))


def dragon_roar(random: Random, _: int) -> Signal:
    return layer((0, 0, roar(random, 1.9, 70, 125, 135, 110, 62)),
                 *((beat, -7, burst(random, 50, 320, 0.1, 0.06)) for beat in (1.2, 1.7, 2.2)))


def dragon_raid(random: Random, _: int) -> Signal:
    return layer((0, -2, roar(random, 0.8, 130, 175, 105)),
                 (0.1, 0, rumble(random, 1500, 0.15, 1.7)),
                 (0.1, -4, drum(random, 52, 0.2)), (0.3, -10, debris(random, 45, 1.4, 900, 3200)))


def dragon_death(random: Random, _: int) -> Signal:
    """It gulps the river, swells and bursts."""
    return layer(*((0.16 * gulp, -6, bubble(130 + 25 * gulp)) for gulp in range(4)),
                 (0.2, -4, roar(random, 1.0, 80, 110, 170, 290)), (1.0, 0, drum(random, 46, 0.3)),
                 (1.0, -1, rumble(random, 600, 0.01, 1.8)), (1.05, -7, splash(random, 0.03, 0.35)))


def wind(random: Random, _: int) -> Signal:
    return layer((0, 0, gust(random, 1.9, 330, 660, 880, 520)),
                 (0.3, -7, gust(random, 1.4, 780, 1320, 990)),
                 (0.35, -7, phrase(WILLOW_PIPE, "A4 C5 E5 A5:4", 0.08)))


def frost(random: Random, _: int) -> Signal:
    return layer((0, 0, damp(phrase(GUSLI, "E6 C6 A5 E5 C5 A4:3", 0.09), 1.6)),
                 (0, -7, debris(random, 55, 1.2, 2200, 5200)),
                 (0, -8, gust(random, 1.5, 1760, 880)),
                 (0.55, -5, steel(random, 1760, 0.25)), (0.55, -6, drum(random, 65, 0.15)))


def message(random: Random, _: int) -> Signal:
    return layer((0, 0, pluck("E4 G4 C5", 0.11, 0.9)),
                 (0, -12, rustle(random, 700, 3800, 0.06, 0.03)))


def horn(random: Random, _: int) -> Signal:
    return layer((0, 0, phrase(HORN, "A3:2 E4:3 C4 E4 A4:5", 0.12)),
                 *((0.36 * step, -8, footsteps(random, 3, 0.12)) for step in range(4)),
                 (0.84, -5, drum(random, 82)))


def road_open(random: Random, _: int) -> Signal:
    return layer((0, -2, wood(random, 196, 0.04)), (0.08, -3, creak(random, 0.5, 300, 30, 80)),
                 (0.5, 0, pluck("C4 G4 C5", 0.07, 0.8)))


def road_shut(random: Random, _: int) -> Signal:
    return layer((0, -5, creak(random, 0.45, 240, 70, 25)), (0.45, 0, wood(random, 110, 0.08)),
                 (0.45, -3, drum(random, 65)), (0.47, -10, debris(random, 10, 0.4, 250, 900)))


def objective(random: Random, _: int) -> Signal:
    return layer((0, 0, pluck("G4 C5 E5 G5", 0.09, 1.2)),
                 (0.27, -3, phrase(FLUTE, "G5 C6:4", 0.12)),
                 (0.27, -8, drum(random, 98)))


def star(random: Random, _: int) -> Signal:
    return layer((0, 0, damp(phrase(GUSLI, "C5 G5 C6+E6:4", 0.07), 1.2)),
                 (0.14, -11, steel(random, 2093, 0.2)), (0.14, -9, drum(random, 131, 0.06)))
