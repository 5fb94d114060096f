"""The score of every effect. Good news rises, and bad news falls."""

import math
from typing import NamedTuple

from instruments import BELL, FELT, GLASS, KALIMBA, MARIMBA, Band, Partials, degree
from signals import Signal, at_loudness, high_pass, mix, reverberate, trim

RATE = 24_000
BAND = Band(RATE)
LINKS = 12

# Levels in dBFS. What a finger does many times a second is quieter than what happens once a round.
FAINT, SOFT, PLAIN, PROUD = -25, -22, -19, -17

Part = tuple[float, float, Signal]


class Effect(NamedTuple):
    seconds: float
    decibels: float
    parts: list[Part]
    room: float = 0.3


def run(
    partials: Partials, steps: list[int], gap: float, ring: float, start: float = 0, gain: float = 1
) -> list[Part]:
    """Steps of the scale, struck one after another."""
    return [
        (start + i * gap, gain, BAND.strike(partials, degree(step), ring))
        for i, step in enumerate(steps)
    ]


def touches() -> dict[str, Effect]:
    # The ear grows keener as the scale climbs, so each link is a little softer than the last.
    links = {
        f"link-{step + 1}": Effect(0.36, PLAIN - step / 4, run(MARIMBA, [step], 0, 0.10))
        for step in range(LINKS)
    }
    return links | {
        "down": Effect(0.14, SOFT, [(0, 1, BAND.bubble(degree(-4), degree(0), 0.032))], 0.1),
        "up": Effect(0.10, FAINT, [(0, 1, BAND.bubble(degree(0), degree(3), 0.020))], 0.1),
        "unlink": Effect(0.16, SOFT, [(0, 1, BAND.bubble(degree(4), degree(-1), 0.036))], 0.1),
        "refused": Effect(0.28, SOFT - 1, run(FELT, [-1, -2], 0.095, 0.038), 0.1),
    }


def clears() -> dict[str, Effect]:
    pop = (0, 0.8, BAND.bubble(degree(0), degree(5), 0.03))
    cascade = run(KALIMBA, [3, 5, 7, 8, 10], 0.05, 0.15) + run(BELL, [12], 0, 0.24, 0.26, 0.45)
    snap = [
        (0, 1.5, BAND.breath(2600, 1500, 0.035, 0.002)),
        (0.022, 0.9, BAND.breath(1700, 800, 0.05, 0.002)),
        (0.004, 0.8, BAND.bubble(degree(6), degree(-3), 0.045)),
    ]
    return {
        "clear": Effect(0.55, PLAIN + 1, [pop, *run(KALIMBA, [5, 7, 8], 0.045, 0.11, 0.01)]),
        "clear-big": Effect(1.0, PROUD, [pop, *run(FELT, [0], 0, 0.22), *cascade], 0.45),
        "clear-other": Effect(0.36, FAINT, run(FELT, [0, 2], 0.055, 0.07)),
        "broken": Effect(0.22, PLAIN - 1, snap, 0.15),
    }


def powers() -> dict[str, Effect]:
    def dizzy(t: float) -> float:
        return 1 + 0.045 * math.sin(math.tau * 7 * t)

    frost = [(0, 0.5, BAND.breath(3400, 2000, 0.5, 0.05))]
    wobble = [
        (0.12 * i, 1.0, BAND.strike(KALIMBA, degree(step), 0.13, 0.015, dizzy))
        for i, step in enumerate([4, 1, 3])
    ]
    dome = [(0.0, 0.6, BAND.strike(BELL, degree(step), 0.22, 0.07)) for step in (0, 3, 5)]
    riffle = run(MARIMBA, [2, 0, 4, 1, 5, 3, 7], 0.045, 0.04)
    return {
        "freeze": Effect(0.8, SOFT + 1, frost + run(GLASS, [13, 12, 10, 9, 7], 0.055, 0.13), 0.5),
        "confuse": Effect(0.7, PLAIN, wobble),
        "shield": Effect(0.7, PLAIN, dome + run(GLASS, [8], 0, 0.16, 0.09, 0.3), 0.45),
        "shuffle": Effect(0.5, PLAIN - 1, [(0, 0.9, BAND.breath(700, 2400, 0.45, 0.12)), *riffle]),
    }


def rounds() -> dict[str, Effect]:
    fanfare = (
        run(MARIMBA, [0, 2, 3, 5], 0.10, 0.13)
        + run(MARIMBA, [3], 0, 0.08, 0.46, 0.8)
        + run(BELL, [5, 7, 8, 10], 0.02, 0.34, 0.58, 0.5)
        + run(FELT, [-5, 0], 0, 0.34, 0.58, 0.5)
    )
    sigh = run(KALIMBA, [4, 3, 2], 0.17, 0.15) + run(FELT, [-1, 2], 0.02, 0.27, 0.53, 0.7)
    # A chord with no third is neither glad nor sad.
    shrug = run(MARIMBA, [3, 3], 0.16, 0.10) + run(KALIMBA, [-2, 1, 3], 0.015, 0.24, 0.34, 0.6)
    return {
        "count": Effect(0.26, PLAIN, run(KALIMBA, [3], 0, 0.075), 0.2),
        "go": Effect(0.7, PROUD, run(BELL, [5, 8, 10], 0.012, 0.19) + run(MARIMBA, [0], 0, 0.15)),
        "win": Effect(1.7, PROUD, fanfare, 0.5),
        "loss": Effect(1.35, PLAIN, sigh, 0.45),
        "draw": Effect(1.1, PLAIN, shrug, 0.45),
        "joined": Effect(0.6, PLAIN - 1, run(BELL, [3, 5], 0.10, 0.13)),
    }


def render(effect: Effect) -> Signal:
    signal = reverberate(RATE, mix(RATE, effect.parts), 0.7, effect.room)
    signal = trim(RATE, high_pass(RATE, signal, 40), effect.seconds)
    return at_loudness(RATE, signal, effect.decibels)


def render_all() -> dict[str, Signal]:
    score = touches() | clears() | powers() | rounds()
    return {name: render(effect) for name, effect in score.items()}
