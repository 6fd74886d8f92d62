"""Loudness and true peak after ITU-R BS.1770, and how cleanly a loop joins."""

import numpy as np
from scipy import signal

from dsp import Signal, decibels, frames, rms

# The standard's K weighting (a high shelf, then a high pass), worked out for 44.1 kHz.
K_WEIGHTING = (
    (1.53084123, -2.65097999, 1.16907908, 1.0, -1.66365511, 0.71259543),
    (1.0, -2.0, 1.0, 1.0, -1.98916967, 0.98919904),
)
BLOCK = frames(0.4)
HOP = frames(0.1)
ABSOLUTE_GATE = 10 ** ((-70 + 0.691) / 10)
RELATIVE_GATE = 0.1


def block_powers(sound: Signal) -> Signal:
    columns = np.pad(sound.reshape(len(sound), -1), ((0, BLOCK), (0, 0)))
    power = np.sum(signal.sosfilt(K_WEIGHTING, columns, axis=0) ** 2, axis=1)
    return np.array([power[start:start + BLOCK].mean() for start in range(0, len(sound), HOP)])


def lufs(power: float) -> float:
    return float(-0.691 + 10 * np.log10(power))


def integrated_loudness(sound: Signal) -> float:
    """LUFS over the whole sound, leaving out its silences."""
    powers = block_powers(sound)
    powers = powers[powers > ABSOLUTE_GATE]
    return lufs(float(powers[powers > RELATIVE_GATE * powers.mean()].mean()))


def momentary_loudness(sound: Signal) -> float:
    """LUFS of the loudest 400 ms: the measure for a sound too short to integrate."""
    return lufs(float(block_powers(sound).max()))


def true_peak(sound: Signal) -> float:
    oversampled = signal.resample_poly(sound.astype(np.float32), 4, 1, axis=0)
    return decibels(float(np.max(np.abs(oversampled))))


def seam_click(loop: Signal) -> float:
    """The kink where the end meets the start, in dB over the sharpest within 50 ms of it."""
    reach = frames(0.05)
    kinks = np.abs(np.diff(np.concatenate([loop[-reach:], loop[:reach]]), 2, axis=0))
    at_seam = [reach - 2, reach - 1]
    return decibels(float(kinks[at_seam].max() / np.delete(kinks, at_seam, axis=0).max()))


def seam_step(loop: Signal) -> float:
    """The change of level across the seam, in dB: large if a tail was cut off."""
    reach = frames(0.05)
    return decibels(rms(loop[:reach])) - decibels(rms(loop[-reach:]))
