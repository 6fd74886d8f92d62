"""The forest and the river. Their lengths differ, so the pair takes minutes to repeat."""

import numpy as np

from dsp import (Random, Signal, clock, envelope, gain, glide, layer, noise, place, reverberate,
                 rms, seeded, wrap)
from foley import flutter, wood

FOREST_SECONDS = 17.0
RIVER_SECONDS = 13.0
BUBBLES = 2600


def bed(random: Random, seconds: float, low: float, high: float) -> Signal:
    return np.stack([noise(random, seconds, low, high) for _ in range(2)], axis=1)


def whistle(seconds: float, *hertz: float) -> Signal:
    """One syllable of birdsong, through the given pitches."""
    share = clock(seconds) / seconds
    curve = np.interp(share, np.linspace(0, 1, len(hertz)), hertz)
    return np.asarray((glide(curve) + 0.06 * glide(2 * curve)) * np.sin(np.pi * share) ** 1.5)


def finch(random: Random) -> Signal:
    """A falling trill with a flourish at the end."""
    top = random.uniform(4600, 5200)
    trill = [(0.085 * note, min(note - 6, 0), whistle(0.05, top - 110 * note, top * 0.6))
             for note in range(12)]
    return layer(*trill, (1.05, 0, whistle(0.2, 2700, 4600, 3900, 2500)))


def thrush(random: Random) -> Signal:
    """A few fluted slurs."""
    return layer(*((0.24 * note + random.uniform(0, 0.04), random.uniform(-6, 0),
                    whistle(random.uniform(0.1, 0.2), *random.uniform(1700, 3000, 4)))
                   for note in range(5)))


def tit(random: Random) -> Signal:
    """Two notes, high and low, three times over."""
    high = random.uniform(4200, 4700)
    call = layer((0, -3, whistle(0.07, high, high * 1.04)),
                 (0.12, 0, whistle(0.12, high * 0.76, high * 0.73)))
    return layer(*((0.34 * repeat, 0, call) for repeat in range(3)))


def woodpecker(random: Random) -> Signal:
    return layer(*((0.055 * tap, -0.9 * tap, wood(random, 720, 0.008)) for tap in range(13)))


def forest() -> Signal:
    random = seeded("forest")
    gusts = flutter(random, FOREST_SECONDS, 0.25, 0.3)[:, None]
    leaves = flutter(random, FOREST_SECONDS, 14, 0.2)[:, None] * gusts**2
    wind = (bed(random, FOREST_SECONDS, 110, 520) * gusts
            + bed(random, FOREST_SECONDS, 1200, 4200) * leaves * gain(-14))
    # Start in seconds, level in dB, pan and singer.
    songs = ((0.8, -2, -0.6, thrush), (3.6, -7, 0.7, finch), (6.4, -13, -0.2, tit),
             (8.3, -9, 0.4, woodpecker), (10.1, -4, -0.5, thrush), (12.4, -14, -0.8, finch),
             (14.6, -10, 0.6, tit))
    birds = layer(*((start, level, place(bird(random), pan)) for start, level, pan, bird in songs))
    return np.asarray(wind + wrap(reverberate(birds, 1.6, -4), FOREST_SECONDS) * gain(12))


def bubble(random: Random) -> Signal:
    """A bubble rings as it forms and rises in pitch; small ones are higher and briefer."""
    hertz = 330 * 2 ** random.uniform(0, 3.2)
    seconds = 45 / hertz
    rise = 1 + random.uniform(0.1, 0.7) * clock(seconds) / seconds
    return glide(hertz * rise) * envelope(seconds, 0.0015, seconds / 4)


def river() -> Signal:
    random = seeded("river")
    flow = (bed(random, RIVER_SECONDS, 140, 900) * flutter(random, RIVER_SECONDS, 2, 0.12)[:, None]
            + bed(random, RIVER_SECONDS, 1000, 4500) * gain(-7)
            * flutter(random, RIVER_SECONDS, 18, 0.25)[:, None])
    bubbles = layer(*((start, -24 * random.random() ** 0.5,
                       place(bubble(random), random.uniform(-0.9, 0.9)))
                      for start in random.uniform(0, RIVER_SECONDS, BUBBLES)))
    babble = wrap(reverberate(bubbles, 0.5, -8), RIVER_SECONDS)
    return flow + babble / rms(babble) * gain(1)
