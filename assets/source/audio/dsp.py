"""Signals and what can be done to them. Mono is (frames,), stereo is (frames, 2)."""

import zlib

import numpy as np
from numpy.typing import NDArray
from scipy import fft, signal

RATE = 44100

Signal = NDArray[np.float64]
Random = np.random.Generator


def seeded(name: str) -> Random:
    """A stream of its own for each name, so that changing one sound changes no other."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def decibels(ratio: float) -> float:
    return float(20 * np.log10(max(ratio, 1e-9)))


def rms(sound: Signal) -> float:
    return float(np.sqrt(np.mean(sound**2)))


def unit_peak(sound: Signal) -> Signal:
    return sound / float(np.max(np.abs(sound)))


def band(sound: Signal, low: float, high: float) -> Signal:
    sections = signal.butter(2, [low, high], "bandpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, sound, axis=0))


def noise(random: Random, seconds: float, low: float, high: float) -> Signal:
    """Noise of unit power between two frequencies. Made as a spectrum, so it loops exactly."""
    count = frames(seconds)
    hertz = np.maximum(fft.rfftfreq(count, 1 / RATE), 1e-3)
    shape = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))
    sound: Signal = fft.irfft(fft.rfft(random.standard_normal(count)) * shape, count)
    return sound / rms(sound)


def envelope(seconds: float, attack: float, decay: float) -> Signal:
    """Rises over the attack, falls with the decay as time constant, and ends at zero."""
    time = clock(seconds)
    rise = np.sin(np.minimum(time / attack, 1) * np.pi / 2) ** 2
    close = np.minimum((seconds - time) / (seconds / 4), 1)
    return np.asarray(rise * np.exp(-np.maximum(time - attack, 0) / decay) * close)


def glide(hertz: Signal) -> Signal:
    """A sine that follows a frequency curve."""
    return np.asarray(np.sin(2 * np.pi * np.cumsum(hertz) / RATE))


def layer(*parts: tuple[float, float, Signal]) -> Signal:
    """Mixes (start in seconds, level in dB, sound), each sound first brought to unit peak."""
    length = max(frames(start) + len(sound) for start, _, sound in parts)
    mix = np.zeros((length, *parts[0][2].shape[1:]))
    for start, level, sound in parts:
        mix[frames(start):frames(start) + len(sound)] += gain(level) * unit_peak(sound)
    return mix


def place(sound: Signal, pan: float) -> Signal:
    """Stereo at constant power, from -1 (left) to 1 (right)."""
    angle = (pan + 1) * np.pi / 4
    sides = np.sqrt(2) * np.array([np.cos(angle), np.sin(angle)])
    return np.asarray(sound.reshape(len(sound), -1) * sides)


def wrap(sound: Signal, seconds: float) -> Signal:
    """Makes a loop: whatever rings on past the end is added to the start."""
    length = frames(seconds)
    loop = np.zeros((length, *sound.shape[1:]))
    for start in range(0, len(sound), length):
        lap = sound[start:start + length]
        loop[:len(lap)] += lap
    return loop


def reverberate(sound: Signal, seconds: float, wet: float) -> Signal:
    """Adds a tail that takes the seconds to fall 60 dB, highs sooner, at wet dB below the sound."""
    random = seeded("reverb")
    columns = sound.reshape(len(sound), -1).T
    feed = columns.mean(axis=0)
    result = []
    for column in columns:
        response = np.zeros(frames(seconds))
        for low, high, share, level in ((140, 900, 1.0, 0), (900, 3000, 0.7, 0),
                                        (3000, 7000, 0.35, -3)):
            fall = envelope(seconds, 0.03, seconds * share / np.log(1000))
            response += gain(level) * noise(random, seconds, low, high) * fall
        tail = signal.oaconvolve(feed, response)
        tail *= gain(wet) * np.sqrt(np.sum(feed**2) / np.sum(tail**2))
        tail[:len(column)] += column
        result.append(tail)
    return np.asarray(np.stack(result, axis=1).reshape(-1, *sound.shape[1:]))


def trim(sound: Signal, floor: float) -> Signal:
    """Cuts a mono sound to where it is within floor dB of its peak, and fades the end."""
    audible = np.flatnonzero(np.abs(unit_peak(sound)) > gain(floor))
    cut = sound[max(audible[0] - frames(0.002), 0):audible[-1]]
    return np.asarray(cut * np.minimum(np.linspace(5, 0, len(cut)), 1))


def damp(sound: Signal, seconds: float) -> Signal:
    """Brings a mono sound smoothly to silence by the given time."""
    cut = sound[:frames(seconds)]
    return np.asarray(cut * np.cos(np.linspace(0, np.pi / 2, len(cut))))
