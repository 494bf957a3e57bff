"""Times a program from outside: until it has drawn on a virtual screen, and until it rests."""

import mmap
import os
import struct
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

WIDTH, HEIGHT = 1440, 900
WATCHED_ROW = 300
QUIET_SECONDS = 1.0
SLICE_SECONDS = 0.05
PATIENCE_SECONDS = 120

Row = bytes  # Blue, green, red and a spare byte for each pixel.


@dataclass
class Launch:
    drawn: float
    quiet: float
    mebibytes: float


class Screen:
    """An Xvfb whose pixels are read straight from its frame buffer, which costs the programs nothing."""

    def __init__(self, folder: Path) -> None:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-noreset", "-fbdir"]
        self.server = subprocess.Popen([*command, folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert self.server.stdout
        self.display = ":" + self.server.stdout.readline().decode().strip()
        with open(folder / "Xvfb_screen0", "rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack(">20I", self.pixels[:80])
        self.row_start = header[0] + 12 * header[19] + WATCHED_ROW * WIDTH * 4

    def row(self) -> Row:
        return self.pixels[self.row_start : self.row_start + WIDTH * 4]

    def close(self) -> None:
        self.server.terminate()
        self.server.wait()


def shows_big_world(row: Row) -> bool:
    """Every tile of the benchmarks' world has red 37 and blue 91."""
    return sum(abs(blue - 91) < 3 and abs(red - 37) < 3 for blue, red in zip(row[0::4], row[2::4])) > 100


def shows_big_world_in_tiled(row: Row) -> bool:
    """Tiled opens zoomed out, where the grey outlines of 100,000 objects cover the tiles."""
    return shows_big_world(row) or row.count(bytes((164, 160, 160))) > 100


def shows_a_picture(row: Row) -> bool:
    return len(set(row[1::4])) > 6


def busy_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_mebibytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


def wait_until_quiet(pid: int) -> float:
    """The end of the last slice that used over a quarter of a core, once a second has passed without one."""
    last_busy, used = time.perf_counter(), busy_seconds(pid)
    deadline = last_busy + PATIENCE_SECONDS
    while time.perf_counter() < min(last_busy + QUIET_SECONDS, deadline):
        time.sleep(SLICE_SECONDS)
        before, used = used, busy_seconds(pid)
        if used - before > SLICE_SECONDS / 4:
            last_busy = time.perf_counter()
    return last_busy


def launch(screen: Screen, home: Path, command: list[str | Path], is_drawn: Callable[[Row], bool],
           rests: bool = True) -> Launch:
    while any(screen.row()[1::4]):
        time.sleep(0.01)
    folders = {f"XDG_{name}": str(home) for name in ("CONFIG_HOME", "DATA_HOME", "STATE_HOME", "RUNTIME_DIR")}
    environment = os.environ | folders | {"DISPLAY": screen.display, "QT_QPA_PLATFORM": "xcb"}
    start = time.perf_counter()
    program = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        while not is_drawn(screen.row()):
            if program.poll() is not None or time.perf_counter() > start + PATIENCE_SECONDS:
                raise SystemExit(f"{command[0]} never drew what was expected.")
            time.sleep(0.003)
        drawn = time.perf_counter()
        quiet = wait_until_quiet(program.pid) if rests else drawn
        return Launch(drawn - start, quiet - start, peak_mebibytes(program.pid))
    finally:
        program.kill()
        program.wait()
