"""A small picture in the palette's colours, and the strokes that draw on it."""

from __future__ import annotations

import math
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image

from palette import CLEAR, COLOURS, DARKER, INDEX, LIGHTER, RGB

TILE = 16
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


def grain(x: int, y: int, seed: int = 0) -> float:
    """A number from 0 to 1 that looks random and is the same on every run."""
    mixed = zlib.crc32(f"{x} {y} {seed}".encode()) * 0x9E3779B1 & 0xFFFFFFFF
    return ((mixed ^ mixed >> 15) * 0x85EBCA6B & 0xFFFFFFFF) / 2**32


def swell(x: float, y: float, seed: int = 0) -> float:
    """Like grain(), but it changes smoothly between whole numbers."""
    left, top = math.floor(x), math.floor(y)
    u, v = ((t * t * (3 - 2 * t)) for t in (x - left, y - top))
    upper = grain(left, top, seed) * (1 - u) + grain(left + 1, top, seed) * u
    lower = grain(left, top + 1, seed) * (1 - u) + grain(left + 1, top + 1, seed) * u
    return upper * (1 - v) + lower * v


def tone(ramp: str, light: float) -> str:
    """The colour of a dark-to-light ramp for a light from 0 to 1."""
    return ramp[max(0, min(len(ramp) - 1, int(light * len(ramp))))]


def dither(ramp: str, light: float, x: int, y: int) -> str:
    """Like tone(), with a chequered seam between the bands."""
    return tone(ramp, light + (0.14 if (x + y) % 2 else -0.14) / len(ramp))


class Canvas:
    """Strokes outside the picture are ignored. Light falls from the top left."""

    def __init__(self, width: int = TILE, height: int = TILE, colour: str = CLEAR) -> None:
        self.width, self.height = width, height
        self.rows = [[colour] * width for _ in range(height)]

    @staticmethod
    def of(text: str) -> Canvas:
        """From rows of colours, separated by white space."""
        rows = text.split()
        return Canvas.painted(
            max(map(len, rows)), len(rows), lambda x, y: rows[y][x] if x < len(rows[y]) else CLEAR
        )

    @staticmethod
    def painted(width: int, height: int, colour_at: Callable[[int, int], str]) -> Canvas:
        canvas = Canvas(width, height)
        canvas.rows = [[colour_at(x, y) for x in range(width)] for y in range(height)]
        return canvas

    @staticmethod
    def sheet(rows: list[list[Canvas]]) -> Canvas:
        """Pictures of one size, side by side."""
        width, height = rows[0][0].width, rows[0][0].height
        canvas = Canvas(width * len(rows[0]), height * len(rows))
        for y, row in enumerate(rows):
            for x, picture in enumerate(row):
                canvas.paste(picture, x * width, y * height)
        return canvas

    def at(self, x: int, y: int) -> str:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def points(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def is_blank(self) -> bool:
        return all(colour == CLEAR for row in self.rows for colour in row)

    def is_opaque(self) -> bool:
        return all(self.at(x, y) != CLEAR for x, y in self.points())

    def commonest_rgb(self) -> bytes:
        counts = Counter(colour for row in self.rows for colour in row if colour != CLEAR)
        return bytes.fromhex(COLOURS[counts.most_common(1)[0][0] if counts else CLEAR])

    def dot(self, x: int, y: int, colour: str) -> Canvas:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = colour
        return self

    def rect(self, x: int, y: int, width: int, height: int, colour: str) -> Canvas:
        for row in range(y, y + height):
            for column in range(x, x + width):
                self.dot(column, row, colour)
        return self

    def block(self, x: int, y: int, width: int, height: int, colour: str) -> Canvas:
        """A rectangle with a lit top and left, and a shaded bottom and right."""
        self.rect(x, y, width, height, DARKER[colour])
        self.rect(x, y, width - 1, height - 1, LIGHTER[colour])
        return self.rect(x + 1, y + 1, width - 2, height - 2, colour)

    def line(self, x0: int, y0: int, x1: int, y1: int, colour: str) -> Canvas:
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for step in range(steps + 1):
            self.dot(round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps), colour)
        return self

    def ball(self, cx: float, cy: float, rx: float, ry: float, ramp: str) -> Canvas:
        """An ellipse, shaded through a ramp; flat if the ramp is one colour."""
        for y in range(int(cy - ry) - 1, int(cy + ry) + 1):
            for x in range(int(cx - rx) - 1, int(cx + rx) + 1):
                u, v = (x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry
                if u * u + v * v <= 1:
                    self.dot(x, y, tone(ramp, 1 - math.hypot(u + 0.35, v + 0.45) / 1.55))
        return self

    def pillar(self, x: int, y: int, width: int, height: int, ramp: str) -> Canvas:
        """An upright cylinder."""
        for column in range(width):
            self.rect(x + column, y, 1, height, tone(ramp, 1 - abs((column + 0.5) / width - 0.3) / 0.72))
        return self

    def shade(self, x: int, y: int, width: int, height: int, table: dict[str, str] = DARKER) -> Canvas:
        for row in range(y, y + height):
            for column in range(x, x + width):
                self.dot(column, row, table.get(self.at(column, row), self.at(column, row)))
        return self

    def paste(self, other: Canvas, x: int = 0, y: int = 0) -> Canvas:
        for column, row in other.points():
            if other.rows[row][column] != CLEAR:
                self.dot(x + column, y + row, other.rows[row][column])
        return self

    def stamp(self, text: str, x: int, y: int) -> Canvas:
        return self.paste(Canvas.of(text), x, y)

    def crop(self, x: int, y: int, width: int = TILE, height: int = TILE) -> Canvas:
        return Canvas.painted(width, height, lambda u, v: self.at(x + u, y + v))

    def copy(self) -> Canvas:
        return self.crop(0, 0, self.width, self.height)

    def mirrored(self) -> Canvas:
        return Canvas.painted(self.width, self.height, lambda x, y: self.at(self.width - 1 - x, y))

    def transposed(self) -> Canvas:
        return Canvas.painted(self.height, self.width, lambda x, y: self.at(y, x))

    def recoloured(self, old: str, new: str) -> Canvas:
        return self.copy().shade(0, 0, self.width, self.height, dict(zip(old, new)))

    def outlined(self, colour: str = "K") -> Canvas:
        def colour_at(x: int, y: int) -> str:
            touches = any(self.at(x + dx, y + dy) != CLEAR for dx, dy in SIDES)
            return colour if touches and self.at(x, y) == CLEAR else self.at(x, y)

        return Canvas.painted(self.width, self.height, colour_at)

    def standing(self, width: int = TILE, height: int = TILE, lift: int = 1) -> Canvas:
        """Centred on the floor of a larger picture."""
        return Canvas(width, height).paste(self, (width - self.width) // 2, height - self.height - lift)

    def shadowed(self, cx: float, cy: float, rx: float, ry: float, colour: str = "i") -> Canvas:
        return Canvas(self.width, self.height).ball(cx, cy, rx, ry, colour).paste(self)

    def save(self, path: Path) -> None:
        save_indexed(path, [[INDEX[colour] for colour in row] for row in self.rows], RGB)


def sprite(text: str, outline: str = "K", width: int = TILE, height: int = TILE, lift: int = 2) -> Canvas:
    """Rows of colours, stood in a tile and outlined."""
    return Canvas.of(text).standing(width, height, lift).outlined(outline)


def save_indexed(path: Path, rows: list[list[int]], palette: bytes) -> None:
    image = Image.frombytes("P", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".pcx":
        image.putpalette(palette.ljust(768, b"\0"))
        image.save(path)
    else:
        image.putpalette(palette)
        image.save(path, transparency=0, optimize=True)
