"""Things struck, scraped and shaken, modelled as ringing modes and shaped noise."""

import numpy as np

from dsp import Random, Signal, clock, envelope, glide, layer, noise

WOOD_MODES = (1.0, 1.58, 2.57, 3.9, 5.3)
BLADE_MODES = (1.0, 1.47, 2.09, 2.76, 3.41, 4.18, 5.4, 6.3)
SKIN_MODES = (1.0, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.15)


def burst(random: Random, low: float, high: float, attack: float, decay: float) -> Signal:
    seconds = attack + 6 * decay
    return noise(random, seconds, low, high) * envelope(seconds, attack, decay)


def ring(random: Random, hertz: float, modes: tuple[float, ...], decay: float,
         sag: float = 0.0) -> Signal:
    """Higher modes are weaker and die sooner. A struck skin starts sharp by the sag."""
    seconds = 6 * decay
    bend = 1 + sag * np.exp(-clock(seconds) / 0.03)
    sound = np.zeros(len(bend))
    for mode in modes:
        strength, tuning = random.uniform(0.6, 1) / mode, random.normal(1, 0.004)
        fall = envelope(seconds, 0.0008, decay / mode**0.7)
        sound += strength * fall * glide(hertz * mode * tuning * bend)
    return sound


def wood(random: Random, hertz: float, decay: float = 0.02) -> Signal:
    return layer((0, 0, ring(random, hertz, WOOD_MODES, decay)),
                 (0, -8, burst(random, hertz, hertz * 5, 0.0005, decay / 4)))


def steel(random: Random, hertz: float, decay: float = 0.08) -> Signal:
    """Two blades, never in tune, and the scrape of one along the other."""
    return layer((0, 0, ring(random, hertz, BLADE_MODES, decay)),
                 (0.002, -3, ring(random, hertz * random.uniform(1.2, 1.4), BLADE_MODES, decay)),
                 (0, -2, burst(random, 1500, 6000, 0.001, decay / 4)))


def drum(random: Random, hertz: float, decay: float = 0.12) -> Signal:
    return layer((0, 0, ring(random, hertz, SKIN_MODES, decay, sag=0.35)),
                 (0, -9, burst(random, 200, 1600, 0.001, 0.018)))


def flutter(random: Random, seconds: float, hertz: float, depth: float) -> Signal:
    """A level that wanders around 1 at about the given rate, and loops."""
    return np.asarray(np.exp(depth * noise(random, seconds, hertz / 4, hertz)))


def rustle(random: Random, low: float, high: float, attack: float, decay: float) -> Signal:
    seconds = attack + 6 * decay
    return burst(random, low, high, attack, decay) * flutter(random, seconds, 60, 0.5)


def rumble(random: Random, high: float, attack: float, seconds: float) -> Signal:
    rolling = noise(random, seconds, 45, high) * flutter(random, seconds, 7, 0.4)
    return rolling * envelope(seconds, attack, seconds / 3.5)


def debris(random: Random, count: int, seconds: float, low: float, high: float) -> Signal:
    """Stones or splinters falling, ever more faintly."""
    return layer(*((start, random.uniform(-8, 0) - 14 * start / seconds,
                    wood(random, random.uniform(low, high), random.uniform(0.006, 0.02)))
                   for start in random.uniform(0, seconds, count)))


def footsteps(random: Random, count: int, gap: float) -> Signal:
    return layer(*((step * gap + random.uniform(0, 0.02), -2.5 * step,
                    rustle(random, 150, 1300, 0.006, 0.018)) for step in range(count)))
