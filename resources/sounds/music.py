"""The score of the loop: four slow chords, with no drums and no hook to wear thin."""

import random

from instruments import BELL, FELT, KALIMBA, Band, degree, semitone
from signals import Signal, at_loudness, mix, reverberate, wrap

RATE = 16_000
BAND = Band(RATE)
BEAT = 60 / 80
BEATS_PER_CHORD = 8
DECIBELS = -22

# Each chord is its bass and its pad, in semitones, and the steps of the scale that ripple over it.
CHORDS = (
    (-12, (-5, 2, 4), (-2, 0, 2, 3, 1, 2, 0)),  # F add 9
    (-15, (-5, 0, 4), (-1, 0, 2, 4, 3, 2, 0)),  # D minor 7
    (-19, (-7, -3, 4), (-1, 0, 3, 4, 2, 0, -1)),  # B flat major 9
    (-17, (-5, -3, 2), (-2, 1, 3, 4, 3, 1, -1)),  # C suspended
)
RIPPLE_BEATS = (0, 1, 1.5, 3, 4.5, 5.5, 7)

# (beat, step): sparse, so that the players' own chains are the tune.
MELODY = ((2, 7), (4, 6), (6, 5), (12, 5), (14, 4), (18, 5), (20, 7), (22.5, 8), (26, 6), (30, 3))


def render() -> Signal:
    touch = random.Random(1)
    span = BEATS_PER_CHORD * BEAT
    loop = len(CHORDS) * span
    parts = [(b * BEAT, 0.17, BAND.strike(BELL, degree(step), 0.7, 0.012)) for b, step in MELODY]
    for index, (bass, pad, ripple) in enumerate(CHORDS):
        start = index * span
        # A pad starts early, so that it has swollen by the time its chord is due.
        swell = (start - span / 4) % loop
        parts += [(swell, 0.075, BAND.pad(semitone(note), 1.5 * span)) for note in pad]
        low = BAND.strike(FELT, semitone(bass), 1.1, 0.03)
        parts += [(start, 0.32, low), (start + span / 2, 0.2, low)]
        for beat, step in zip(RIPPLE_BEATS, ripple):
            # Notes that are all alike and exactly on time sound like a machine.
            when = start + beat * BEAT + 0.014 * touch.random()
            gain = 0.22 + 0.09 * touch.random()
            parts.append((when, gain, BAND.strike(KALIMBA, degree(step), 0.42, 0.008)))
    signal = reverberate(RATE, mix(RATE, parts), 2.4, 0.5)
    return at_loudness(RATE, wrap(RATE, signal, loop), DECIBELS)
