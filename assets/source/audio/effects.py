"""A recipe for each effect.

Tunes heard over the music keep to A, C, E and G, the notes that all four pieces share. The game
lowers the music under the omen, victory and defeat, which do not.
"""

from collections.abc import Callable
from dataclasses import dataclass

import legends
import patrons
from band import FLUTE, GUSLI, HORN, VOICES
from dsp import Random, Signal, band, damp, layer, reverberate, seeded, trim
from foley import burst, debris, drum, footsteps, rumble, rustle, steel, wood
from phrases import TAIL_FLOOR, phrase, pluck

REVERB_LEVEL = -13


@dataclass(frozen=True)
class Effect:
    recipe: Callable[[Random, int], Signal]  # takes the variant's number, from 0
    loudness: float  # LUFS of the loudest 400 ms, played on both speakers
    reverb_seconds: float
    variants: int = 1


def click(random: Random, variant: int) -> Signal:
    return layer((0, 0, wood(random, 660 + 35 * variant)), (0, -8, wood(random, 262, 0.025)))


def hover(random: Random, variant: int) -> Signal:
    return wood(random, 1050 + 50 * variant, 0.009)


def page(random: Random, _: int) -> Signal:
    return layer((0, 0, rustle(random, 700, 3800, 0.09, 0.03)),
                 (0.13, -3, rustle(random, 250, 1500, 0.015, 0.03)))


def select(random: Random, variant: int) -> Signal:
    return layer((0, 0, pluck(("A4", "C5", "E5")[variant], 0.1, 0.35)),
                 (0, -9, wood(random, 440)))


def send(random: Random, variant: int) -> Signal:
    return layer((0, -3, drum(random, 131 + 6 * variant, 0.05)),
                 (0.085, 0, drum(random, 165 + 6 * variant, 0.07)),
                 (0, -11, rustle(random, 600, 3000, 0.09, 0.05)),
                 (0.17, -7, footsteps(random, 3, 0.11)))


def supply(random: Random, _: int) -> Signal:
    return layer((0, 0, pluck("E4 A4 E5", 0.08, 0.7)), (0, -8, wood(random, 330)),
                 (0.16, -10, wood(random, 440)))


def refuse(random: Random, _: int) -> Signal:
    return layer((0, -1, wood(random, 233, 0.03)), (0.11, 0, wood(random, 165, 0.045)))


def reinforce(random: Random, variant: int) -> Signal:
    return layer((0, -3, footsteps(random, 2, 0.08)),
                 (0.07, 0, pluck(("A3+E4", "C4+G4", "E4+A4")[variant], 0.1, 0.4)))


def clash(random: Random, variant: int) -> Signal:
    return layer((0, 0, steel(random, 930 + 115 * variant)),
                 (0, -3, wood(random, random.uniform(190, 270), 0.03)),
                 (random.uniform(0.08, 0.15), -7, steel(random, random.uniform(1000, 1500), 0.05)))


def siege(random: Random, variant: int) -> Signal:
    return layer((0, 0, wood(random, 125 + 14 * variant, 0.06)), (0, -5, drum(random, 78, 0.08)),
                 (0.02, -9, debris(random, 9, 0.25, 400, 1500)),
                 (random.uniform(0.07, 0.16), -11, steel(random, random.uniform(800, 1200), 0.05)))


def onslaught(random: Random, variant: int) -> Signal:
    """A host charges: drums, a shout from many throats, and a hail of blows."""
    drums = ((0.19 * beat, -1 - beat % 2 * 4, drum(random, 62 + 5 * variant, 0.14))
             for beat in range(6))
    cries = ((random.uniform(0, 0.25), -11, legends.roar(random, 1.3, pitch, 1.25 * pitch, pitch))
             for pitch in random.uniform(260, 440, 7))
    blows = ((start, random.uniform(-13, -6), steel(random, random.uniform(750, 1600), 0.05))
             for start in random.uniform(0.15, 1.35, 16))
    return layer(*drums, *cries, *blows, (0, -7, rumble(random, 220, 0.2, 1.6)),
                 (0.2, -8, debris(random, 26, 1.2, 150, 600)))


def capture(random: Random, variant: int) -> Signal:
    call = ("G3 C4 G4:4", "C4 E4 G4:4")[variant]
    return layer((0, 0, phrase(HORN, call, 0.11)), (0, -5, drum(random, 98)),
                 (0.22, -4, pluck("C4 G4 C5 E5 G5", 0.025, 1.0)),
                 (0.2, -15, rustle(random, 300, 2000, 0.06, 0.07)))


def loss(random: Random, _: int) -> Signal:
    return layer((0, 0, phrase(HORN, "C4 A3 E3:3", 0.18)), (0, -3, drum(random, 73, 0.18)),
                 (0.03, -11, debris(random, 12, 0.5, 200, 800)))


def upgrade(random: Random, _: int) -> Signal:
    return layer((0, -2, wood(random, 330, 0.028)), (0.13, -2, wood(random, 392, 0.028)),
                 (0.26, -1, wood(random, 440, 0.028)),
                 (0.36, 0, pluck("C4 G4 C5 E5 G5 C6", 0.05, 1.1)))


def aim(random: Random, _: int) -> Signal:
    return layer((0, 0, damp(phrase(GUSLI, "A4 E5 A5 E6", 0.06), 0.8)),
                 (0, -8, burst(random, 900, 3500, 0.25, 0.1)))


def thunderbolt(random: Random, _: int) -> Signal:
    return layer((0, -2, rustle(random, 900, 7000, 0.002, 0.05)),
                 (0.04, 0, rustle(random, 200, 2800, 0.004, 0.16)), (0.04, -5, drum(random, 58)),
                 (0.08, -2, rumble(random, 330, 0.1, 2.6)))


def earthquake(random: Random, _: int) -> Signal:
    return layer((0, 0, rumble(random, 170, 0.35, 2.8)), (0, -5, drum(random, 52, 0.25)),
                 (0.55, -7, drum(random, 46, 0.3)), (0.1, -10, rumble(random, 700, 0.4, 2.2)),
                 (0.25, -9, debris(random, 60, 1.9, 140, 900)))


def takeover(random: Random, _: int) -> Signal:
    return layer((0, 0, phrase(VOICES, "A3+E4+C5:2 C4+G4+E5:4", 0.22)),
                 (0, -3, pluck("A3 E4 G4 A4 C5 E5 G5 A5 C6 E6", 0.05, 1.6)),
                 (0.44, -6, drum(random, 65, 0.2)), (0, -15, burst(random, 1500, 5000, 0.45, 0.15)))


def alarm(random: Random, _: int) -> Signal:
    """The watchman's board and horn."""
    return layer((0, 0, phrase(HORN, "E4 A4:2 E4 A4:3", 0.1)),
                 *((0.1 * knock, -5, wood(random, 880, 0.03)) for knock in (0, 1, 3, 4)))


def tribe_out(random: Random, _: int) -> Signal:
    return layer((0, -1, drum(random, 65, 0.22)), (0.9, -2, drum(random, 55, 0.3)),
                 (0.05, 0, phrase(HORN, "A3+E4:2 G3+C4 A2+E3+A3:4", 0.28)))


def omen(random: Random, _: int) -> Signal:
    return layer((0, 0, phrase(HORN, "A2+E3:3 Bb2+F3:2 A2+E3:4", 0.3)),
                 (0.3, -7, phrase(VOICES, "A3+E4:8", 0.3)), (0, -8, steel(random, 220, 0.6)),
                 (0, -6, rumble(random, 140, 0.8, 3.0)), (1.5, -4, drum(random, 55, 0.25)))


def pause(random: Random, _: int) -> Signal:
    return layer((0, 0, pluck("E5 A4", 0.09, 0.5)), (0.09, -10, wood(random, 220)))


def resume(random: Random, _: int) -> Signal:
    return layer((0, 0, pluck("A4 E5", 0.09, 0.5)), (0, -10, wood(random, 330)))


def victory(random: Random, _: int) -> Signal:
    quaver = 0.19
    return layer(
        (0, 0, phrase(HORN, "D4 A3+D4:2 E4 D4+F#4:2 D4+A4:2 C4+G4 C4+E4:2 G4 D4+F#4+A4:8", quaver)),
        (0, -7, phrase(FLUTE, "D5 D5:2 E5 F#5:2 A5:2 G5 E5:2 C6 D6:8", quaver)),
        (12 * quaver, -4, pluck("D3 A3 D4 F#4 A4 D5 F#5 A5 D6", 0.045, 2.2)),
        (12 * quaver, -9, phrase(VOICES, "D3+A3+F#4:8", quaver)),
        *((beat * quaver, -7, drum(random, 73)) for beat in (0, 4, 8, 10, 11, 12)))


def defeat(random: Random, _: int) -> Signal:
    quaver = 0.3
    return layer((0, 0, phrase(FLUTE, "A5:2 G5 F5 E5:2 F5 Eb5 D5:5", quaver)),
                 (0, -3, phrase(HORN, "D3+A3:4 C3+G3:4 D3+A3:5", quaver)),
                 (8 * quaver, -5, pluck("D4 A3 F3 D3", 0.14, 2.0)),
                 *((beat * quaver, -6, drum(random, 55, 0.25)) for beat in (0, 8)))


EFFECTS = (
    Effect(click, -27, 0.2, variants=2),
    Effect(hover, -39, 0.15, variants=2),
    Effect(page, -28, 0.2),
    Effect(select, -25, 0.4, variants=3),
    Effect(send, -23, 0.4, variants=3),
    Effect(supply, -22, 0.6),
    Effect(refuse, -22, 0.25),
    Effect(reinforce, -27, 0.4, variants=3),
    Effect(clash, -23, 0.6, variants=4),
    Effect(siege, -23, 0.6, variants=4),
    Effect(onslaught, -18, 0.9, variants=2),
    Effect(capture, -16, 1.2, variants=2),
    Effect(loss, -16, 1.2),
    Effect(upgrade, -18, 0.9),
    Effect(aim, -22, 1.2),
    Effect(thunderbolt, -15, 1.8),
    Effect(earthquake, -15, 1.2),
    Effect(takeover, -15, 1.8),
    Effect(alarm, -17, 0.9),
    Effect(tribe_out, -15, 1.8),
    Effect(omen, -15, 2.2),
    Effect(pause, -24, 0.5),
    Effect(resume, -24, 0.5),
    Effect(victory, -14, 2.0),
    Effect(defeat, -16, 2.2),
    Effect(legends.gord, -21, 0.8, variants=2),
    Effect(legends.volley, -27, 0.3, variants=3),
    Effect(legends.forge, -20, 0.8),
    Effect(legends.flood, -20, 0.8),
    Effect(legends.ebb, -23, 0.8),
    Effect(legends.boat, -24, 0.4, variants=2),
    Effect(legends.leshy, -20, 1.4),
    Effect(legends.rusalka, -21, 1.6, variants=2),
    Effect(legends.dragon_roar, -15, 1.6),
    Effect(legends.dragon_raid, -15, 1.2),
    Effect(legends.dragon_death, -15, 1.6),
    Effect(legends.wind, -17, 1.0),
    Effect(legends.frost, -17, 1.6),
    Effect(legends.message, -22, 0.8),
    Effect(legends.horn, -16, 1.6),
    Effect(legends.road_open, -20, 0.8),
    Effect(legends.road_shut, -20, 0.8),
    Effect(legends.objective, -17, 1.2),
    Effect(legends.star, -19, 1.2),
    Effect(patrons.invocation, -15, 2.0),
    Effect(patrons.war_cry, -17, 1.2),
    Effect(patrons.tempest, -18, 1.2, variants=2),
    Effect(patrons.briars, -18, 0.8),
    Effect(patrons.under_road, -17, 0.8),
    Effect(patrons.pulled_thread, -18, 1.0),
    Effect(patrons.plenty, -18, 1.4),
    Effect(patrons.gale, -17, 0.8),
    Effect(patrons.whirlwind, -15, 1.2),
    Effect(patrons.ice_grip, -18, 1.4),
    Effect(patrons.long_winter, -15, 2.0),
    Effect(patrons.hearth_wall, -18, 0.8),
    Effect(patrons.sun_hammer, -16, 1.6),
    Effect(patrons.wildfire, -16, 1.0, variants=2),
)


def render(effect: Effect, variant: int) -> Signal:
    dry = effect.recipe(seeded(f"{effect.recipe.__name__} {variant}"), variant)
    return trim(band(reverberate(dry, effect.reverb_seconds, REVERB_LEVEL), 35, 11000), TAIL_FLOOR)
