"""Sets a sound's loudness, encodes it, and holds the encoded file to the limits."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from dsp import RATE, Signal, frames, gain, place
from meter import integrated_loudness, momentary_loudness, seam_click, seam_step, true_peak

LOUDNESS_TOLERANCE = 0.5  # LU either way, so that any two pieces are within 1
HIGHEST_TRUE_PEAK = -1.0
HIGHEST_SEAM_CLICK = 3.0
LARGEST_SEAM_STEP = 3.0
SEAMS_TO_TRY = 20
SEAM_SPACING = frames(0.003)


@dataclass(frozen=True)
class Target:
    loudness: float
    quality: int  # oggenc's scale
    loops: bool
    least_seconds: float = 0.0


def loudness(sound: Signal, target: Target) -> float:
    return integrated_loudness(sound) if target.loops else momentary_loudness(place(sound, 0))


def encode(sound: Signal, path: Path, target: Target) -> None:
    levelled = sound * gain(target.loudness - loudness(sound, target))
    if np.max(np.abs(levelled)) >= 1:
        raise ValueError(f"{path.name} would clip at {target.loudness} LUFS")
    path.parent.mkdir(exist_ok=True)
    # The stream's serial number is random unless given.
    subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-chan={sound.ndim}", f"--raw-rate={RATE}",
                    f"--quality={target.quality}", "--serial=1", f"--output={path}", "-"],
                   input=np.round(levelled * 32767).astype("<i2").tobytes(), check=True)


def decode(path: Path, channels: int) -> Signal:
    raw = subprocess.run(["oggdec", "--quiet", "--raw", "--output=-", path],
                         stdout=subprocess.PIPE, check=True).stdout
    return (np.frombuffer(raw, "<i2").reshape(-1, channels) / 32768).squeeze()


def encode_cleanly(sound: Signal, path: Path, target: Target) -> Signal:
    """Returns what the file decodes to.

    Vorbis codes a loop's two ends apart, and where their errors disagree the seam ticks. So the
    seam is moved a little at a time until they agree.
    """
    if target.loops and seam_click(sound) > HIGHEST_SEAM_CLICK:
        raise ValueError(f"{path.name} does not join even before it is encoded")
    for attempt in range(SEAMS_TO_TRY):
        encode(np.roll(sound, attempt * SEAM_SPACING, axis=0), path, target)
        decoded = decode(path, sound.ndim)
        if not target.loops or seam_click(decoded) <= HIGHEST_SEAM_CLICK:
            break
    return decoded


def inspect(sound: Signal, target: Target) -> list[tuple[str, bool]]:
    """Each figure in words, and whether it is within its limit."""
    seconds, level, peak = len(sound) / RATE, loudness(sound, target), true_peak(sound)
    figures = [(f"{seconds:6.2f} s", seconds >= target.least_seconds),
               (f"{level:5.1f} LUFS", abs(level - target.loudness) <= LOUDNESS_TOLERANCE),
               (f"{peak:5.1f} dBTP", peak < HIGHEST_TRUE_PEAK)]
    if target.loops:
        click, step = seam_click(sound), seam_step(sound)
        figures += [(f"seam click {click:+.1f} dB", click <= HIGHEST_SEAM_CLICK),
                    (f"seam step {step:+.1f} dB", abs(step) <= LARGEST_SEAM_STEP)]
    return figures


def publish(sound: Signal, path: Path, target: Target) -> list[str]:
    """Writes the file, prints its figures, and returns those that are out of limits."""
    figures = inspect(encode_cleanly(sound, path, target), target)
    print(f"{path.name:20}", *(text for text, _ in figures), sep="  ", flush=True)
    return [f"{path.name}: {text.strip()} is out of limits" for text, good in figures if not good]
