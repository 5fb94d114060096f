"""Arithmetic on sampled sound: mixing, filtering, reverberation and loudness."""

import math
from itertools import accumulate

Signal = list[float]


def mix(rate: int, parts: list[tuple[float, float, Signal]]) -> Signal:
    """Adds up parts, each given as (start in seconds, gain, signal)."""
    out: Signal = []
    for start, gain, signal in parts:
        first = round(start * rate)
        out.extend([0.0] * (first + len(signal) - len(out)))
        for i, sample in enumerate(signal, first):
            out[i] += gain * sample
    return out


def ease(x: float) -> float:
    """Rises from 0 to 1 with no corner at either end, since a corner is heard as a click."""
    return 0.5 - 0.5 * math.cos(math.pi * min(max(x, 0.0), 1.0))


def low_pass(rate: int, signal: Signal, hertz: float) -> Signal:
    step = 1 - math.exp(-math.tau * hertz / rate)
    return list(accumulate(signal, lambda y, x: y + step * (x - y), initial=0.0))[1:]


def high_pass(rate: int, signal: Signal, hertz: float) -> Signal:
    return [x - low for x, low in zip(signal, low_pass(rate, signal, hertz))]


def _echo(signal: Signal, delay: int, feedback: float) -> Signal:
    """Repeats a signal, duller each time, as a wall does."""
    out = [0.0] * len(signal)
    dulled = 0.0
    for i in range(delay, len(signal)):
        dulled += 0.6 * (out[i - delay] - dulled)
        out[i] = signal[i - delay] + feedback * dulled
    return out


def _scatter(signal: Signal, delay: int) -> Signal:
    """An all-pass filter, which smears separate echoes into a wash."""
    out = [-0.6 * sample for sample in signal]
    for i in range(delay, len(signal)):
        out[i] += signal[i - delay] + 0.6 * out[i - delay]
    return out


def reverberate(rate: int, signal: Signal, seconds: float, wet: float) -> Signal:
    """Puts a signal in a room whose echo dies away in the given time."""
    dry = signal + [0.0] * round(seconds * rate)
    # No delay is a multiple of another, so that the room has no pitch of its own.
    delays = (0.0293, 0.0347, 0.0389, 0.0431, 0.0479, 0.0533)
    echoes = [_echo(dry, round(d * rate), 0.001 ** (d / seconds)) for d in delays]
    room = [sum(samples) / len(delays) for samples in zip(*echoes)]
    for delay in (0.0089, 0.0051, 0.0017):
        room = _scatter(room, round(delay * rate))
    return mix(rate, [(0, 1, dry), (0, wet, room)])


def trim(rate: int, signal: Signal, seconds: float) -> Signal:
    """Cuts a signal to length, fading its last third to nothing."""
    count = round(seconds * rate)
    return [x * ease(3 * (count - 1 - i) / count) for i, x in enumerate(signal[:count])]


def wrap(rate: int, signal: Signal, seconds: float) -> Signal:
    """Makes a seamless loop: whatever rings on past the end is heard over the start."""
    count = round(seconds * rate)
    return [sum(signal[i::count]) for i in range(count)]


def at_loudness(rate: int, signal: Signal, decibels: float) -> Signal:
    """Scales a signal so that its loudest tenth of a second has the given RMS level."""
    window = rate // 10
    energy = list(accumulate((x * x for x in signal + [0.0] * window), initial=0.0))
    loudest = max(after - before for before, after in zip(energy, energy[window:]))
    gain = 10 ** (decibels / 20) / math.sqrt(loudest / window)
    return [gain * sample for sample in signal]
