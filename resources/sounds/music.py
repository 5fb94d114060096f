"""The scores of the loops, one for each world: a few slow chords, with no hook to wear thin."""

import random
from dataclasses import dataclass

from instruments import BELL, FELT, GLASS, KALIMBA, MARIMBA, Band, Partials, degree, semitone
from signals import Signal, at_loudness, mix, reverberate, wrap

RATE = 16_000
BAND = Band(RATE)
BEATS_PER_CHORD = 8
DECIBELS = -22

# A chord is its bass and its pad, in semitones, and the steps of the scale that ripple over it.
Chord = tuple[int, tuple[int, ...], tuple[int, ...]]
F_ADD_9: Chord = (-12, (-5, 2, 4), (-2, 0, 2, 3, 1, 2, 0))
D_MINOR_7: Chord = (-15, (-5, 0, 4), (-1, 0, 2, 4, 3, 2, 0))
B_FLAT_MAJOR_9: Chord = (-19, (-7, -3, 4), (-1, 0, 3, 4, 2, 0, -1))
C_SUSPENDED: Chord = (-17, (-5, -3, 2), (-2, 1, 3, 4, 3, 1, -1))
G_MINOR_7: Chord = (-22, (-7, -3, 0), (1, -1, 0, 1, 3, 1, 0))
A_MINOR_7: Chord = (-20, (-5, -1, 2), (2, 1, -1, 2, 3, 2, 1))


@dataclass(frozen=True)
class Score:
    tempo: int
    chords: tuple[Chord, ...]
    # The ripple's instrument, how long it rings, and the beats of a chord on which it plays.
    voice: Partials
    ring: float
    ripple_beats: tuple[float, ...]
    # (beat, step): sparse, so that the players' own moves are the tune.
    melody: tuple[tuple[float, int], ...]
    pad: float = 0.075
    # The beats of a chord on which its bass is struck again.
    bass_beats: tuple[float, ...] = (4,)
    # The beats of a chord that get a brush of noise.
    brushes: tuple[float, ...] = ()


SCORES = {
    "music": Score(
        80, (F_ADD_9, D_MINOR_7, B_FLAT_MAJOR_9, C_SUSPENDED), KALIMBA, 0.42,
        (0, 1, 1.5, 3, 4.5, 5.5, 7),
        ((2, 7), (4, 6), (6, 5), (12, 5), (14, 4), (18, 5), (20, 7), (22.5, 8), (26, 6), (30, 3))),
    "music-sea": Score(
        70, (B_FLAT_MAJOR_9, A_MINOR_7, F_ADD_9), GLASS, 0.6, (0, 1.33, 2, 3.33, 4, 5.33, 6.67),
        ((3, 8), (7, 7), (11, 6), (15, 7), (20, 5)), pad=0.11),
    "music-meadow": Score(
        116, (F_ADD_9, C_SUSPENDED, D_MINOR_7, B_FLAT_MAJOR_9, C_SUSPENDED), MARIMBA, 0.2,
        (0, 1.5, 2.5, 3.5, 4.5, 6, 7.5),
        ((0, 5), (3, 7), (8, 6), (16, 7), (19, 9), (24, 8), (32, 6), (35, 8)),
        pad=0.04, bass_beats=(2, 3.5, 4, 6), brushes=(1, 3, 5, 7)),
    "music-desert": Score(
        72, (D_MINOR_7, G_MINOR_7, D_MINOR_7), KALIMBA, 0.3, (0, 0.75, 1.5, 4, 4.75, 5.5, 7.5),
        ((2, 4), (3, 3), (6, 4), (10, 6), (11, 5), (14, 4), (18, 2), (22, 4)),
        pad=0.06, bass_beats=(1.5, 4, 5.5), brushes=(2, 3.5, 6)),
    "music-chalkboard": Score(
        94, (F_ADD_9, G_MINOR_7, A_MINOR_7, C_SUSPENDED), FELT, 0.22,
        (0, 1, 2.67, 3, 5, 6.67, 7.67),
        ((4, 5), (12, 6), (20, 7), (27, 6), (28, 8)), pad=0.035, bass_beats=(2, 4, 6)),
}


def render(score: Score) -> Signal:
    touch = random.Random(1)
    beat = 60 / score.tempo
    span = BEATS_PER_CHORD * beat
    loop = len(score.chords) * span
    parts = [(b * beat, 0.17, BAND.strike(BELL, degree(step), 0.7, 0.012)) for b, step in score.melody]
    brush = BAND.breath(1800, 1200, 0.12, 0.01)
    for index, (bass, pad, ripple) in enumerate(score.chords):
        start = index * span
        # A pad starts early, so that it has swollen by the time its chord is due.
        swell = (start - span / 4) % loop
        parts += [(swell, score.pad, BAND.pad(semitone(note), 1.5 * span)) for note in pad]
        low = BAND.strike(FELT, semitone(bass), 1.1 / len(score.bass_beats), 0.03)
        parts += [(start, 0.32, low)] + [(start + b * beat, 0.2, low) for b in score.bass_beats]
        parts += [(start + b * beat, 0.08, brush) for b in score.brushes]
        for b, step in zip(score.ripple_beats, ripple):
            # Notes that are all alike and exactly on time sound like a machine.
            when = start + b * beat + 0.014 * touch.random()
            gain = 0.22 + 0.09 * touch.random()
            parts.append((when, gain, BAND.strike(score.voice, degree(step), score.ring, 0.008)))
    signal = reverberate(RATE, mix(RATE, parts), 2.4, 0.5)
    return at_loudness(RATE, wrap(RATE, signal, loop), DECIBELS)
