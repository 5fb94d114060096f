#!/usr/bin/env python3
"""Synthesises every sound of the game as a 16-bit mono WAV."""

import argparse
import importlib
import struct
import wave
from pathlib import Path

import effects
import music
from signals import Signal


def save(path: Path, rate: int, signal: Signal) -> None:
    if any(abs(x) >= 1 for x in signal):
        raise SystemExit(f"{path.name} would clip: lower its level in the score")
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(struct.pack(f"{len(signal)}h", *(round(32767 * x) for x in signal)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path(__file__).parent,
        help="where to write them (default: beside this script)",
    )
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for score in sorted(Path(__file__).parent.glob("*effects.py")):
        for name, signal in importlib.import_module(score.stem).render_all().items():
            save(folder / f"{name}.wav", effects.RATE, signal)
    for name, tune in music.SCORES.items():
        save(folder / f"{name}.wav", music.RATE, music.render(tune))


if __name__ == "__main__":
    main()
