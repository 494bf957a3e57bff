"""Ground, and the edges where one ground meets another."""

import math
from collections.abc import Callable

from canvas import TILE, Canvas, grain
from palette import CLEAR

FRAMES = 4
Depth = Callable[[int, int], float]


def depth_of(mask: int, reach: float = 11.5, wobble: float = 0.9) -> Depth:
    """How far inside the terrain a pixel is. It agrees across the edge of any two tiles that fit."""
    nw, ne, se, sw = (bool(mask >> bit & 1) for bit in range(4))

    def depth(x: int, y: int) -> float:
        if mask in (0, 15):
            return 99 if mask else -99
        u, v = (min(max(t + 0.5, 0), TILE) for t in (x, y))
        corners = ((nw, u, v), (ne, TILE - u, v), (se, TILE - u, TILE - v), (sw, u, TILE - v))
        sides = ((nw and ne, v), (ne and se, TILE - u), (se and sw, TILE - v), (sw and nw, u))
        near = [distance for present, distance in sides if present]
        distance = min(near + [math.hypot(dx, dy) for present, dx, dy in corners if present])
        if len(near) == 2 and min(near) > 7:
            distance = TILE - math.hypot(TILE - near[0], TILE - near[1])
        turn = 2 * math.pi / TILE
        return reach - distance + wobble * (math.sin(x * turn + 1) + math.sin(y * turn * 2 + x * turn)) / 1.5

    return depth


def _scattered(base: str, marks: list[str], number: int, seed: int) -> Canvas:
    tile = Canvas(colour=base)
    for index in range(number):
        mark = Canvas.of(marks[(index + seed) % len(marks)])
        x = int(grain(index, 0, seed) * (TILE - mark.width))
        y = int((index + grain(index, 1, seed) * 0.6) / number * (TILE - mark.height))
        tile.paste(mark, x, y)
    return tile


def grass(variation: int = 0) -> Canvas:
    marks = ["i.i .i.", "k k", "i..i .ii.", "k.k .k.", ".k.. ki.k i..i"]
    return _scattered("j", marks if variation else ["i"], (0, 1, 2, 3, 2, 3)[variation], variation)


def flowers(petal: str, seed: int) -> Canvas:
    bloom = f".{petal}. {petal}{'s' if petal == 'y' else 'y'}{petal} .{petal}. .hi"
    return _scattered("j", [bloom, f"{petal} i", bloom], 3, seed)


def stepping_stones() -> Canvas:
    tile = grass()
    for x, y in ((7, 3.5), (9, 11.5)):
        tile.ball(x, y + 1, 5, 3, "i").ball(x, y, 5, 3, "344")
    return tile


def earth(seed: int = 0) -> Canvas:
    return _scattered("d", ["ee", "c", "e", "ee cc", "e"], 3 + seed % 2, seed + 20)


def sand(seed: int = 0) -> Canvas:
    return _scattered("e", ["f", "d", "ff", ".dd. d..d"], 2 + seed, seed + 40)


def cobbles(seed: int = 0) -> Canvas:
    """Rounded setts. Mortar shows only in the corners and shadows, which keeps a wide square quiet."""
    tile = Canvas(colour="4")
    for top, height, joints in ((0, 5, (2, 10)), (5, 6, (6, 14)), (11, 5, (1, 9))):
        for joint in joints:
            foot = top + height - 1
            tile.rect(joint, top + 1, 1, height - 2, "3").dot(joint - 1, foot - 1, "3")
            for along in range(2, 7 if grain(joint, top, seed) < 0.75 else 4):
                tile.dot((joint - along) % TILE, foot, "3")
            if joint < 9 and grain(joint, top, seed + 9) < 0.2 * seed:
                tile.stamp(".fff f", joint + 2, top + 1)
    return tile.stamp(".j ji", 5, 9) if seed == 2 else tile


def ripples(frame: int, seed: int = 0, colours: str = "nom") -> Canvas:
    water, crest, trough = colours
    tile = Canvas(colour=water)
    for index in range((1, 0, 2)[seed]):
        x, y = 1 + int(grain(index, seed, 3) * 7), 2 + index * 7 + int(grain(index, seed, 4) * 4)
        shape = ("..CC..", ".CCCC. C....C", "..CC.. CCTTCC", "...... .C..C.")[(frame + index * 2 + seed) % FRAMES]
        tile.stamp(shape.replace("C", crest).replace("T", trough), x + (frame in (1, 2)), y)
    return tile


def _on_grass(mask: int, inner: Canvas, rim: str) -> list[Canvas]:
    """A worn patch, with the turf standing a little proud of it."""
    depth = depth_of(mask)

    def colour_at(x: int, y: int) -> str:
        inside = depth(x, y) - (grain(x, y, 1) < 0.22)
        if inside < 0:
            return "i" if inside > -1.1 else "j"
        return rim if depth(x, y - 1) < 0 or inside < 0.35 else inner.at(x, y)

    return [Canvas.painted(TILE, TILE, colour_at)]


def road(mask: int) -> list[Canvas]:
    return _on_grass(mask, earth(mask), "c")


def paving(mask: int) -> list[Canvas]:
    return _on_grass(mask, cobbles(), "3")


def beach(mask: int) -> list[Canvas]:
    return _on_grass(mask, sand(), "d")


def long_grass(seed: int = 0) -> Canvas:
    return _scattered("i", ["j.j .j.", "h.h .h.", "j j", ".j.. jh.j h..h"], 3, seed + 60)


def meadow(mask: int) -> list[Canvas]:
    depth, inner = depth_of(mask, 10, 1.2), long_grass(mask % 3)
    blades = (0, 2, 0, -1, 1, -1, 0, 2)
    return [
        Canvas.painted(
            TILE, TILE, lambda x, y: inner.at(x, y) if depth(x, y + blades[x % 8]) + blades[y % 4] / 2 > 0 else "j"
        )
    ]


def pond(mask: int) -> list[Canvas]:
    depth = depth_of(mask, 13, 0.7)

    def draw(frame: int) -> Canvas:
        water, lap = ripples(frame, 0 if mask == 15 else 1), (0.9, 1.4, 2.0, 1.4)[frame]

        def colour_at(x: int, y: int) -> str:
            here = depth(x, y)
            if here < 0:
                return "j" if here < -1.1 else "i" if depth(x, y + 1) > here + 0.3 else "k"
            if depth(x, y - 1) < 0 or here < 0.7:
                return "h"
            if depth(x, y - 4) < 0:
                return "c" if depth(x, y - 3) < 0 and x % 4 else "b"
            if min(here - 0.5, depth(x, y - 4)) < lap:
                return "o"
            return "m" if depth(x, y - 8) < 0 else water.at(x, y)

        return Canvas.painted(TILE, TILE, colour_at)

    return [draw(frame) for frame in range(FRAMES)]


def sea(mask: int) -> list[Canvas]:
    depth, shore = depth_of(mask, 12.5), sand()

    def draw(frame: int) -> Canvas:
        water, tide = ripples(frame, 0 if mask == 15 else 1), (0, 1, 2, 1)[frame]

        def colour_at(x: int, y: int) -> str:
            here = depth(x, y)
            if here < tide:
                return "d" if here > -1.8 else shore.at(x, y)
            if here < tide + 1.5:
                return "W"
            return "o" if here < 5.5 + tide / 2 + (x + y) % 2 * 1.5 else water.at(x, y)

        return Canvas.painted(TILE, TILE, colour_at)

    return [draw(frame) for frame in range(FRAMES)]


def deep_water(frame: int, seed: int) -> Canvas:
    return ripples(frame, seed, "mnl")


def deep(mask: int) -> list[Canvas]:
    depth = depth_of(mask, 9, 1.4)
    if mask == 15:
        return [deep_water(frame, 0) for frame in range(FRAMES)]
    return [Canvas.painted(TILE, TILE, lambda x, y: "m" if depth(x, y) + (x + y) % 2 * 3 > 1.5 else "n")]


def rug(mask: int) -> list[Canvas]:
    """On a clear tile, to lie over any floor."""
    depth = depth_of(mask, 12, 0)

    def colour_at(x: int, y: int) -> str:
        here = depth(x, y)
        if here < 5:
            return CLEAR if here < 0 else "pqsqp"[int(here)]
        return {1: "s", 3: "p"}.get(abs(x % 8 - 4) + abs(y % 8 - 4) + (x // 8 + y // 8) % 2 * 4, "q")

    return [Canvas.painted(TILE, TILE, colour_at)]
