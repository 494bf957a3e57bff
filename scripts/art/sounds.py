"""Sound effects and the tune, made from sine waves and noise."""

import math
import random
import struct
import subprocess
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 22050
Sound = list[float]
Partials = tuple[tuple[float, float], ...]  # Each is a multiple of the pitch, and its strength.

PLUCK: Partials = ((1, 1), (2, 0.4), (3, 0.2), (4, 0.08))
FLUTE: Partials = ((1, 1), (2, 0.12), (3, 0.16))
BRONZE: Partials = ((0.5, 0.6), (1, 0.8), (1.19, 0.6), (1.5, 0.3), (2, 1), (2.52, 0.25), (3.01, 0.3), (4.1, 0.15))

# A waltz, a bar to each word, in quavers. A dash holds the note before it.
MELODY = """
    G4,-,B4,C5,D5,- E5,-,D5,-,B4,- C5,-,E5,D5,C5,- B4,-,-,-,G4,- A4,-,B4,C5,E5,- D5,-,B4,-,G4,- A4,B4,A4,-,E4,- F#4,-,A4,-,-,-
    G4,-,B4,C5,D5,- G5,-,F#5,-,E5,- E5,-,G5,E5,C5,- D5,-,-,-,B4,- C5,-,E5,C5,A4,- B4,-,D5,B4,G4,- A4,-,C5,-,F#4,- G4,-,-,-,-,-
    B4,-,E5,-,F#5,- G5,-,F#5,E5,B4,- C5,-,E5,-,G5,- F#5,-,-,E5,D5,- B4,-,D5,-,G5,- E5,-,D5,C5,G4,- A4,B4,C5,-,E5,- D5,-,-,C5,A4,-
    G4,-,B4,C5,D5,- E5,-,D5,-,B4,- C5,-,E5,G5,E5,- D5,-,-,-,B4,- C5,-,B4,A4,E5,- D5,-,B4,-,G4,- A4,-,B4,A4,F#4,- G4,-,-,-,-,-
"""
HARMONY = "G Em C G Am G Am D G Em C G Am G D G Em Em C D G C Am D G Em C G Am G D G"
CHORDS = {"G": "G2 B3 D4", "Em": "E2 G3 B3", "C": "C3 G3 E4", "Am": "A2 A3 C4", "D": "D3 A3 F#3"}
QUAVER = 0.26


def pitch(name: str) -> float:
    semitone = "C D EF G A B".index(name[0]) + ("#" in name) + 12 * int(name[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def _sampled(seconds: float, level_at: Callable[[float], float]) -> Sound:
    """Fades at both ends, so that it does not click."""
    times = (index / RATE for index in range(int(seconds * RATE)))
    return [level_at(time) * min(1, time / 0.006, (seconds - time) / 0.04) for time in times]


def note(name: str, seconds: float, partials: Partials = PLUCK, decay: float = 5) -> Sound:
    turn = 2 * math.pi * pitch(name)
    return _sampled(
        seconds,
        lambda time: sum(
            strength * math.sin(turn * multiple * time) * math.exp(-decay * time * multiple**0.6)
            for multiple, strength in partials
        ),
    )


def mixed(parts: list[tuple[float, float, Sound]]) -> Sound:
    """Each part is its start in seconds, its loudness and its sound."""
    total = [0.0] * max(int(start * RATE) + len(sound) for start, _, sound in parts)
    for start, loudness, sound in parts:
        for index, level in enumerate(sound, int(start * RATE)):
            total[index] += level * loudness
    return total


def _run(names: str, gap: float, decay: float) -> Sound:
    return mixed([(index * gap, 1, note(name, 0.5, decay=decay)) for index, name in enumerate(names.split())])


def swish() -> Sound:
    noise = random.Random(1)
    hiss = _sampled(0.3, lambda time: noise.uniform(-1, 1) * math.sin(time / 0.3 * math.pi) ** 4)
    return [sum(hiss[index : index + 4]) for index in range(len(hiss))]


def creak() -> Sound:
    return _sampled(0.5, lambda time: math.exp(-(time * (38 + 50 * time) % 1) * 7) * math.sin(time * 3600))


def tune() -> Sound:
    parts = []
    for bar, (notes, chord) in enumerate(zip(MELODY.split(), HARMONY.split(), strict=True)):
        start, quavers = bar * 6 * QUAVER, notes.split(",")
        onsets = [index for index, name in enumerate(quavers) if name != "-"]
        for onset, end in zip(onsets, onsets[1:] + [6]):
            parts.append((start + onset * QUAVER, 0.8, note(quavers[onset], (end - onset) * QUAVER, FLUTE, 1.3)))
        bass, *upper = CHORDS[chord].split()
        parts.append((start, 0.7, note(bass, 5 * QUAVER, decay=2)))
        parts += [(start + beat * QUAVER, 0.22, note(name, 2 * QUAVER)) for beat in (2, 4) for name in upper]
    return mixed(parts)


def _save(sound: Sound, path: Path, peak: float) -> None:
    scale = peak * 32767 / max(map(abs, sound))
    samples = struct.pack(f"<{len(sound)}h", *(round(level * scale) for level in sound))
    if path.suffix == ".ogg":
        raw = ["--raw", "--raw-chan=1", f"--raw-rate={RATE}"]
        subprocess.run(["oggenc", "--quiet", *raw, "--serial=1", "-o", str(path), "-"], input=samples, check=True)
        return
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples)


def save_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    effects = {
        "coins.wav": _run("B5 E6", 0.07, 9),
        "found.wav": _run("G4 B4 D5 G5", 0.09, 6),
        "swish.wav": swish(),
        "creak.wav": creak(),
        "bell.ogg": mixed([(stroke * 1.4, 1, note("G3", 4, BRONZE, 0.9)) for stroke in range(3)]),
    }
    for name, sound in effects.items():
        _save(sound, folder / name, 0.5)
    _save(tune(), folder / "tuesday.ogg", 0.35)
