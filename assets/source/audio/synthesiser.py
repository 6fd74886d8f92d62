"""Plays notes on FluidSynth, by way of a MIDI file."""

import struct
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from band import Instrument
from dsp import RATE, Signal, band

SOUND_FONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
TICKS_A_SECOND = 1000  # at MIDI's default of two crotchets a second
RELEASE_SECONDS = 3.0
RUMBLE_HERTZ = 38
DRUM_CHANNEL = 9
NOTE_OFF, NOTE_ON, CONTROL, PROGRAM = 0x80, 0x90, 0xB0, 0xC0
EXPRESSION = 11
END_OF_TRACK = bytes([0xFF, 0x2F, 0])

# A long blown or bowed note swells and dies away: (share of its length, expression).
BREATH = ((0.0, 0.35, 1.0), (114, 127, 98))
SHORTEST_SWELL = 0.55
BREATH_STEPS_A_SECOND = 33

Event = tuple[float, bytes]


@dataclass(frozen=True)
class Note:
    start: float  # seconds
    length: float
    key: int
    force: float  # 0 to 1


def breath_events(note: Note, channel: int) -> list[Event]:
    count = round(note.length * BREATH_STEPS_A_SECOND) if note.length > SHORTEST_SWELL else 1
    shares = np.linspace(0, 1, count, endpoint=False)
    return [(note.start + share * note.length,
             bytes([CONTROL | channel, EXPRESSION, int(np.interp(share, *BREATH))]))
            for share in shares]


def note_events(instrument: Instrument, notes: list[Note]) -> list[Event]:
    channel = DRUM_CHANNEL if instrument.drum_kit else 0
    events = [(0.0, bytes([PROGRAM | channel, instrument.program]))]
    struck_again: dict[int, float] = {}
    for note in sorted(notes, key=lambda note: -note.start):
        # A key let go after it is struck again would silence the second note.
        end = min(note.start + note.length + instrument.ring,
                  struck_again.get(note.key, np.inf) - 0.004)
        struck_again[note.key] = note.start
        velocity = int(np.clip(note.force * 110, 1, 127))
        if not instrument.ring:
            events += breath_events(note, channel)
        events.append((note.start, bytes([NOTE_ON | channel, note.key, velocity])))
        events.append((max(end, note.start), bytes([NOTE_OFF | channel, note.key, 0])))
    return sorted(events, key=lambda event: event[0])


def variable_length(number: int) -> bytes:
    groups = [number & 0x7F]
    while number := number >> 7:
        groups.append(number & 0x7F | 0x80)
    return bytes(reversed(groups))


def midi_file(events: list[Event]) -> bytes:
    track = bytearray()
    previous = 0
    for seconds, message in [*events, (events[-1][0] + RELEASE_SECONDS, END_OF_TRACK)]:
        tick = round(seconds * TICKS_A_SECOND)
        track += variable_length(tick - previous) + message
        previous = tick
    header = struct.pack(">4sIHHH", b"MThd", 6, 0, 1, TICKS_A_SECOND // 2)
    return header + struct.pack(">4sI", b"MTrk", len(track)) + track


def play(instrument: Instrument, notes: list[Note]) -> Signal:
    """The notes in dry stereo."""
    if not SOUND_FONT.exists():
        raise FileNotFoundError(f"{SOUND_FONT} is missing: install fluid-soundfont-gm")
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "notes.mid"), Path(folder, "notes.raw")
        midi.write_bytes(midi_file(note_events(instrument, notes)))
        subprocess.run(["fluidsynth", "-niq", "--reverb=0", "--chorus=0", f"--sample-rate={RATE}",
                        "-o", "synth.dynamic-sample-loading=1", "-o", "synth.lock-memory=0",
                        "-O", "float", "-T", "raw", "-F", raw, SOUND_FONT, midi], check=True)
        sound = np.fromfile(raw, np.float32).reshape(-1, 2).astype(np.float64)
    return band(sound, RUMBLE_HERTZ, instrument.brightness)
