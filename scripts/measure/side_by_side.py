"""side_by_side.py BIN WORLDS: runs Worldsheet and its yardsticks in turn, and prints medians and ratios."""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from launching import Launch, Row, Screen, launch, shows_a_picture, shows_big_world, shows_big_world_in_tiled

RUNS = 5
Command = list[str | Path]


def big_world(programs: Path, worlds: Path, side: int, objects: int) -> Path:
    folder = worlds / f"{side}-{objects}"
    if not folder.exists():
        subprocess.run([programs / "worldsheet-bench", "--write-world", folder, str(side), str(objects)],
                       check=True)
    return folder


def for_tiled(programs: Path, world: Path) -> Path:
    tmx = world.with_name(world.name + "-tiled") / "land.tmx"
    if not tmx.exists():
        subprocess.run([programs / "worldsheet", "export", world, "--to", "tmx", "--place", "land", "-o", tmx],
                       check=True, stdout=subprocess.DEVNULL)
    return tmx


def report(work: str, ours: float, theirs: float, unit: str, target: float) -> None:
    verdict = "met" if ours <= target * theirs else "MISSED"
    print(f"{work:<58}{ours:8.2f}{theirs:8.2f} {unit:<4}{ours / theirs:6.2f}{target:7.1f}  {verdict}", flush=True)


def seconds_of(command: Command) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def compare_checks(programs: Path, small: Path, large: Path) -> None:
    commands: list[Command] = [
        [programs / "worldsheet", "check", large],
        ["sh", "-c", 'find "$1" -name "*.oi" -print0 | xargs -0 cat', "sh", large],
        [programs / "worldsheet", "check", small],
    ]
    rounds = [[seconds_of(command) for command in commands] for _ in range(RUNS + 1)][1:]
    check, cat, check_small = (median(times) for times in zip(*rounds))
    report("check on 100,000 sheets / cat", check, cat, "s", 1)
    report("check on 100,000 sheets / on 10,000", check, check_small, "s", 12)


def launches(screen: Screen, *programs: tuple[Command, Callable[[Row], bool]], rests: bool = True) -> list[Launch]:
    """Each program's medians. They take turns, each time with new settings, after one round to warm up."""
    def once(command: Command, is_drawn: Callable[[Row], bool]) -> Launch:
        with tempfile.TemporaryDirectory() as home:
            tiled_settings = Path(home, "mapeditor.org", "tiled.conf")
            tiled_settings.parent.mkdir()
            tiled_settings.write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
            return launch(screen, Path(home), command, is_drawn, rests)

    rounds = [[once(*program) for program in programs] for _ in range(RUNS + 1)][1:]
    return [Launch(median(run.drawn for run in runs), median(run.quiet for run in runs),
                   median(run.mebibytes for run in runs)) for runs in zip(*rounds)]


def compare_editors(screen: Screen, programs: Path, world: Path, title: str) -> None:
    ours, tiled = launches(screen, ([programs / "worldsheet-editor", world], shows_big_world),
                           (["tiled", "--new-instance", for_tiled(programs, world)], shows_big_world_in_tiled))
    report(f"Editor / Tiled, {title}: drawn", ours.drawn, tiled.drawn, "s", 0.5)
    report(f"Editor / Tiled, {title}: drawn and quiet", ours.quiet, tiled.quiet, "s", 0.5)
    report(f"Editor / Tiled, {title}: peak memory", ours.mebibytes, tiled.mebibytes, "MiB", 1)


def compare_player(screen: Screen, programs: Path, scratch: Path) -> None:
    sample = shutil.copytree(Path(__file__).parents[2] / "sample-world", scratch / "sample")
    player, empty = launches(screen, ([programs / "worldsheet-player", sample], shows_a_picture),
                             ([programs / "empty-window"], shows_big_world), rests=False)
    report("Player's first frame / an empty Qt window", player.drawn * 1000, empty.drawn * 1000, "ms", 3)


def main(programs: Path, worlds: Path) -> None:
    bare, small, large = (big_world(programs, worlds, 1024, objects) for objects in (0, 10_000, 100_000))
    print(f"{'Work / yardstick':<58}{'ours':>8}{'theirs':>8}{'ratio':>11}{'target':>7}")
    compare_checks(programs, small, large)
    with tempfile.TemporaryDirectory() as scratch:
        screen = Screen(Path(scratch))
        try:
            compare_player(screen, programs, Path(scratch))
            compare_editors(screen, programs, bare, "1024², two layers")
            compare_editors(screen, programs, large, "100,000 objects")
        finally:
            screen.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
