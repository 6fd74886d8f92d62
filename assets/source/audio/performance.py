"""Turns a score into notes as players would: with accents, ornaments and uneven time."""

from collections import defaultdict
from dataclasses import replace
from itertools import accumulate

import numpy as np

from band import Instrument
from dsp import Random, seeded
from notation import CHORD_DEGREES, Step, chord_tone, pitch, pitch_class, read_line
from score import Part, Piece, Section
from synthesiser import Note

LEAD_IN = 0.15  # seconds before the first beat, so that the seam cuts through no attack
PHRASE_BARS = 4
MIDDLE_KEY = 72
GRACE_SECONDS = 0.065
STRUM_SECONDS = 0.018
TIMING_SPREAD = 0.007
FORCE_SPREAD = 0.04
MARK_FORCES = {"!": 1.15, "?": 0.7}
ORNAMENTS = {"'": (1,), "_": (-1,), "~": (0, 1)}  # steps of the mode played before the note


def seconds_at(piece: Piece, quaver: float) -> float:
    """Each phrase presses on and then holds back, and so ends in time."""
    turn = 2 * np.pi * quaver / (PHRASE_BARS * sum(piece.beats))
    return float(quaver - piece.rubato * (1 - np.cos(turn)) / 2) * 60 / piece.quavers_a_minute


def duration(piece: Piece) -> float:
    bars = sum(len(section.chords.split()) for section in piece.sections)
    return seconds_at(piece, bars * sum(piece.beats))


def key_of(head: str, part: Part, chord: str) -> int:
    if part.instrument.strokes:
        return part.instrument.strokes[head]
    if head in CHORD_DEGREES:
        return chord_tone(chord, head, part.instrument.lowest_root) + 12 * part.octave
    return pitch(head) + 12 * part.octave


def stress(piece: Piece, bar: int, step: Step) -> float:
    """Beats stand out, and a phrase grows towards its middle."""
    on_beat = step.start in list(accumulate(piece.beats))
    metrical = 1.0 if step.start == 0 else 0.94 if on_beat else 0.86
    through_phrase = (bar % PHRASE_BARS + step.start / sum(piece.beats)) / PHRASE_BARS
    arch = 0.92 + 0.1 * float(np.sin(np.pi * through_phrase))
    return metrical * arch * MARK_FORCES.get(step.mark, 1.0)


def ornament(note: Note, mark: str, mode: str) -> list[Note]:
    classes = [pitch_class(name) for name in mode.split()]
    scale = [key for key in range(128) if key % 12 in classes]
    if note.key not in scale:
        raise ValueError(f"key {note.key} is outside the mode {mode}")
    graces = [Note(note.start + index * GRACE_SECONDS, GRACE_SECONDS,
                   scale[scale.index(note.key) + offset], note.force * 0.88)
              for index, offset in enumerate(ORNAMENTS.get(mark, ()))]
    taken = len(graces) * GRACE_SECONDS
    return [*graces, replace(note, start=note.start + taken, length=note.length - taken)]


def play_part(piece: Piece, section: Section, part: Part, first_bar: int,
              random: Random) -> list[Note]:
    metre = sum(piece.beats)
    bars, chords = read_line(part.line, metre), section.chords.split()
    if len(chords) % len(bars):
        raise ValueError(f"'{part.line}' does not fit the {len(chords)} bars of its section")
    notes = []
    for bar, chord in enumerate(chords):
        for step in bars[bar % len(bars)]:
            quaver = (first_bar + bar) * metre + step.start
            length = seconds_at(piece, quaver + step.length) - seconds_at(piece, quaver)
            length *= 0.55 if step.mark == "*" else 0.98
            start = LEAD_IN + seconds_at(piece, quaver)
            start += random.normal(-part.instrument.lag, TIMING_SPREAD)
            force = section.force * part.force * stress(piece, bar, step)
            for string, head in enumerate(step.heads):
                key = key_of(head, part, chord)
                touch = random.normal(1 + part.instrument.tilt * (key - MIDDLE_KEY) / 12,
                                      FORCE_SPREAD)
                note = Note(start + string * STRUM_SECONDS, length, key, force * touch)
                pitched = not part.instrument.strokes
                notes += ornament(note, step.mark, piece.mode) if pitched else [note]
    return notes


def perform(piece: Piece) -> dict[Instrument, list[Note]]:
    random = seeded(piece.name)
    players: dict[Instrument, list[Note]] = defaultdict(list)
    first_bar = 0
    for section in piece.sections:
        for part in section.parts:
            players[part.instrument] += play_part(piece, section, part, first_bar, random)
        first_bar += len(section.chords.split())
    return players
