"""Synthesise the game's sounds into `resources/sounds/`: `python packaging/sounds.py`."""

import math
import random
import struct
import wave
from itertools import zip_longest
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "sounds"
RATE = 44_100

Samples = list[float]


def note(hertz: float, seconds: float, *, at: float = 0, slide: float = 1, overtone: float = 0.15) -> Samples:
    """Return a struck tone that starts `at` some time, dies away, and slides by a factor as it does."""
    samples, angle, count = [0.0] * round(at * RATE), 0.0, round(seconds * RATE)
    for index in range(count):
        angle += math.tau * hertz * slide ** (index / count) / RATE
        samples.append((math.sin(angle) + overtone * math.sin(2 * angle)) * _envelope(index, count))
    return samples


def rumble(seconds: float) -> Samples:
    """Return noise that grows duller as it dies away."""
    noise, level, count, samples = random.Random(1), 0.0, round(seconds * RATE), []
    for index in range(count):
        level += (noise.random() * 2 - 1 - level) * 0.12 * 0.05 ** (index / count)
        samples.append(5 * level * _envelope(index, count))
    return samples


def _envelope(index: int, count: int) -> float:
    """Rise in two milliseconds and fall to exactly nothing, so that neither end clicks."""
    done = index / count
    return min(index / (0.002 * RATE), 1) * math.exp(-4 * done) * (1 - done)


def mixed(peak: float, *voices: Samples) -> Samples:
    samples = [sum(values) for values in zip_longest(*voices, fillvalue=0.0)]
    gain = peak / max(map(abs, samples))
    return [sample * gain for sample in samples]


def sounds() -> dict[str, Samples]:
    fanfare = enumerate([523.25, 659.26, 783.99, 1046.5])  # a rising C major chord
    return {
        "open": mixed(0.2, note(520, 0.06, slide=1.35)),
        "flag": mixed(0.2, note(330, 0.05, slide=0.8, overtone=0.5), note(880, 0.05, at=0.025)),
        "chord": mixed(0.22, note(520, 0.06, slide=1.2), note(780, 0.08, at=0.03, slide=1.2)),
        "explosion": mixed(0.5, rumble(0.8), note(95, 0.6, slide=0.4)),
        "victory": mixed(0.35, *(note(hertz, 0.5 + 0.15 * step, at=0.09 * step) for step, hertz in fanfare)),
    }


def write(folder: Path) -> None:
    for name, samples in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"={len(samples)}h", *(round(sample * 32767) for sample in samples)))


if __name__ == "__main__":
    write(FOLDER)
