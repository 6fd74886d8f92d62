"""Mixes a performed piece into a loop."""

import numpy as np

from dsp import Signal, frames, gain, place, reverberate, wrap
from meter import integrated_loudness
from performance import duration, perform
from score import Piece
from scores import amber_road, ember_dance, high_pastures, river_mist
from synthesiser import play

PIECES = (river_mist.PIECE, amber_road.PIECE, ember_dance.PIECE, high_pastures.PIECE)
REVERB_LEVEL = -8


def render(piece: Piece) -> Signal:
    """The bank's voices differ widely in level, so each player is balanced by measurement."""
    seconds = duration(piece)
    mix = np.zeros((frames(seconds), 2))
    for instrument, notes in perform(piece).items():
        stem = place(wrap(play(instrument, notes), seconds), instrument.pan)
        mix += stem * gain(instrument.level - integrated_loudness(stem))
    return wrap(reverberate(mix, piece.reverb_seconds, REVERB_LEVEL), seconds)
