"""The scale, and the instruments that every sound is played on."""

import math
import random
from dataclasses import dataclass
from typing import Callable

from signals import Signal, ease

TONIC = 349.228  # F4: low enough to be warm, high enough for a phone's loudspeaker.
PENTATONIC = (0, 2, 4, 7, 9)

# A partial is (multiple of the pitch, gain, share of the note's ring time).
Partials = tuple[tuple[float, float, float], ...]
MARIMBA: Partials = ((1, 1, 1), (2, 0.10, 0.6), (4, 0.26, 0.26), (9.9, 0.05, 0.09))
KALIMBA: Partials = ((1, 1, 1), (2, 0.22, 0.5), (3, 0.07, 0.3), (5.9, 0.05, 0.07))
BELL: Partials = ((1, 1, 1), (1.003, 0.3, 1), (2, 0.24, 0.6), (3, 0.09, 0.4), (4.2, 0.05, 0.2))
GLASS: Partials = ((1, 1, 1), (1.006, 0.5, 0.9), (2.76, 0.16, 0.35))
FELT: Partials = ((1, 1, 1), (2, 0.25, 0.6), (3, 0.06, 0.4))


def semitone(count: int) -> float:
    """The pitch in hertz so many semitones above the tonic."""
    return TONIC * 2 ** (count / 12)


def degree(step: int) -> float:
    """The pitch of a step of F major pentatonic, whose notes all sound well together."""
    octave, within = divmod(step, len(PENTATONIC))
    return semitone(12 * octave + PENTATONIC[within])


@dataclass(frozen=True)
class Band:
    """The instruments, playing at one sample rate."""

    rate: int

    def strike(
        self,
        partials: Partials,
        hertz: float,
        ring: float,
        attack: float = 0.004,
        bend: Callable[[float], float] = lambda seconds: 1.0,
    ) -> Signal:
        """A struck note that falls to 1/e in `ring` seconds. `bend` scales its pitch over time."""
        out = [0.0] * round(8 * ring * self.rate)
        for multiple, gain, share in partials:
            # The top of the spectrum is shrill, and would alias when the mixer resamples it.
            if hertz * multiple > 0.3 * self.rate:
                continue
            phase = 0.0
            for i in range(round(len(out) * share)):
                t = i / self.rate
                out[i] += gain * ease(t / attack) * math.exp(-t / (ring * share)) * math.sin(phase)
                phase += math.tau * hertz * multiple * bend(t) / self.rate
        return out

    def bubble(self, start: float, end: float, ring: float) -> Signal:
        """A drop of water, sliding quickly from one pitch to another."""
        return self.strike(
            FELT, end, ring, bend=lambda t: 1 + (start / end - 1) * math.exp(-t / 0.014)
        )

    def pad(self, hertz: float, seconds: float) -> Signal:
        """A tone that swells and fades, with slightly detuned voices to keep it moving."""
        voices = ((1, 1), (0.9975, 0.3), (1.003, 0.3), (2.001, 0.16), (2.998, 0.04))
        out = []
        for i in range(round(seconds * self.rate)):
            t = i / self.rate
            swell = ease(3 * t / seconds) * ease(3 * (1 - t / seconds))
            out.append(swell * sum(g * math.sin(math.tau * hertz * m * t) for m, g in voices))
        return out

    def breath(self, start: float, end: float, seconds: float, attack: float) -> Signal:
        """Noise through a resonance that sweeps between two pitches: a swish, or a crack."""
        noise = random.Random(round(start))
        count = round(seconds * self.rate)
        low = band = 0.0
        out = []
        for i in range(count):
            along = i / count
            tuning = 2 * math.sin(math.pi * start * (end / start) ** along / self.rate)
            low += tuning * band
            band += tuning * (2 * noise.random() - 1 - low - 0.5 * band)
            out.append(band * ease(i / self.rate / attack) * (1 - along) ** 3)
        return out
