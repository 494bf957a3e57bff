"""Trees, bushes, rocks and mountains."""

import math

from canvas import Canvas, grain, sprite, swell, tone
from palette import CLEAR

GREEN, AUTUMN, BLOSSOM = "ghijk", "pqrsy", "uvwwf"


def foliage(canvas: Canvas, cx: float, cy: float, rx: float, ry: float, ramp: str, seed: int) -> Canvas:
    """A crown of overlapping clumps, each lit by its own shape and by its place in the crown."""
    clumps = []
    for row in range(-4, 5):
        for column in range(-4, 5):
            x = (column + row % 2 / 2) * 6.5 + grain(column, row, seed) * 2 - 1
            y = row * 4.6 + grain(column, row, seed + 1) * 2 - 1
            out = math.hypot(x / (rx - 4), y / (ry - 4))
            if out < 1.25:
                clumps.append((x / max(out, 1), y / max(out, 1)))
    for x, y in sorted(clumps, key=lambda clump: clump[1]):
        light = 0.47 - 0.15 * x / rx - 0.33 * y / ry
        for py in range(int(cy + y) - 5, int(cy + y) + 7):
            for px in range(int(cx + x) - 6, int(cx + x) + 7):
                u, v = px + 0.5 - cx - x, py + 0.5 - cy - y
                leafy = ((px + py // 2) % 3 == 0) * 0.9
                if math.hypot(u, v * 1.08) < 4.3 + leafy:
                    canvas.dot(px, py, tone(ramp, light - (u * 0.45 + v - leafy) * 0.058 - 0.04))
    return canvas


def _trunk(canvas: Canvas, cx: int, top: int, foot: int, width: int) -> Canvas:
    canvas.pillar(cx - width // 2 - 2, foot - 2, width + 4, 2, "abc")
    canvas.pillar(cx - width // 2 - 1, foot - 4, width + 2, 3, "abc")
    canvas.pillar(cx - width // 2, top, width, foot - top + 1, "abc")
    return canvas.line(cx, foot - 5, cx, foot - 2, "a").shade(cx - width, top, width * 2, foot - top - 6)


def tree(ramp: str = GREEN, seed: int = 0, fruit: str = "") -> Canvas:
    canvas = foliage(_trunk(Canvas(32, 48), 16, 28, 43, 6), 16, 20, 14.5, 15, ramp, seed)
    for x, y in ((9, 15), (19, 11), (22, 21), (13, 24), (6, 23)) if fruit else ():
        canvas.stamp(fruit, x, y)
    return canvas.outlined("g" if ramp == GREEN else "a").shadowed(17, 42.5, 13, 4.5)


def oak(ramp: str = GREEN) -> Canvas:
    canvas = foliage(_trunk(Canvas(48, 48), 24, 28, 44, 8), 24, 19, 22.5, 17, ramp, 5)
    return canvas.outlined("g" if ramp == GREEN else "a").shadowed(25, 42.5, 19, 5)


def pine() -> Canvas:
    canvas = _trunk(Canvas(32, 48), 16, 34, 43, 4)
    for top, height, spread in ((22, 15, 14.5), (15, 14, 12), (9, 12, 9), (3, 11, 6)):
        for x, y in canvas.points():
            across, down = (x + 0.5 - 16) / spread, (y - top) / height
            hem = 1 - across * across * 0.2 + (x % 4 in (1, 2)) * 0.1
            if abs(across) < down + 0.08 and down < hem and abs(across) < 1:
                light = 0.2 + down * 0.36 - across * 0.36 + (x % 4 == 1) * 0.1
                canvas.dot(x, y, tone("ghhij", light))
                canvas.dot(x, y + 1, "g")
    return canvas.outlined("g").shadowed(17, 42.5, 12, 4.5)


def bush(berry: str = "") -> Canvas:
    canvas = Canvas()
    for x, y in ((5, 10), (11, 10), (8, 6.5)):
        canvas.ball(x, y, 4.3, 4.2, "hhijk" if y < 8 else "ghij")
    for x, y in ((4, 8), (9, 5), (10, 10)) if berry else ():
        canvas.stamp(berry, x, y)
    return canvas.outlined("g").shadowed(8.5, 13.5, 7.5, 2.5)


def rock() -> Canvas:
    shape = "...4444.... ..4WW4433.. .44W444332. .4444433322 44443333222 33433332222 23333222221 .222222111."
    return sprite(shape, "1", lift=3).shadowed(9, 13, 7, 2.5)


def stump() -> Canvas:
    shape = "..dddddd.. .deeccedd. .dddeeddc. .bccccbba. .bcbccbba. bccbcbbbaa bb.bbba.aa"
    return sprite(shape, "a", lift=3).shadowed(9, 13, 7, 2.5)


def mushrooms() -> Canvas:
    return sprite(".rrq..... rWrqq.... qqqWp.rq. .fe..rWqp .fe...fe.", "a", lift=4)


def reeds() -> Canvas:
    shape = "..b....... ..b...b... ..a...b..k k.h...a.k. .kh.k.h.i. .ih.i.hi.. ..hii.hi.. ..hih.hh.."
    return Canvas.of(shape).standing(lift=3)


def lily_pads() -> Canvas:
    return Canvas().stamp(".jjj. jkjji jj.ii .m.m.", 2, 3).stamp("..wW.. .jwwj. jkjjji .iiii. ..mm..", 8, 8)


def mountain(width: int, height: int, seed: int, snow: bool = False) -> Canvas:
    def colour_at(x: int, y: int) -> str:
        down = (y - 1) / (height - 4)
        across = x + 0.5 - width / 2
        spread = (width / 2 - 2) * min(down * 1.05 + 0.04, 1) + (swell(y / 4, across > 0, seed) - 0.6) * 3
        if down < 0 or abs(across) > spread or down > 1.02 - (across / width) ** 2 * 0.6:
            return CLEAR
        ridge = (swell(y / 5, 0, seed + 1) - 0.4) * 14 * down
        gully = swell(across / (down + 0.25) / 4.5, y / 11, seed + 2)
        lit, edge = across < ridge, swell(x / 2.5, 0, seed + 3) * 0.16
        if snow and down < 0.24 + edge:
            return "W" if lit else "4"
        if down > 0.76 + edge - (across / width) ** 2 * 0.6:
            return "i" if lit else "h"
        return tone("2334" if lit else "1223", gully + (0.2 if lit else -0.08))

    return Canvas.painted(width, height, colour_at).outlined("1").shade(0, height - 9, width, 9, {"1": "h"})


def crop_row(plant: str) -> Canvas:
    canvas = Canvas(colour="b")
    for y in (0, 8):
        canvas.rect(0, y + 1, 16, 3, "c").rect(0, y + 7, 16, 1, "a").dot(5 + y, y + 5, "c")
    for x, y in ((1, 0), (9, 0), (1, 8), (9, 8)):
        canvas.stamp(plant, x, y)
    return canvas


def turnips() -> Canvas:
    return crop_row("k.j.k. .jij.. ..h... .vvu.. fWvvu. .fee..")


def wheat() -> Canvas:
    canvas = Canvas(colour="c")
    for x, y in ((x, y) for y in (-8, 0, 8) for x in range(0, 16, 4)):
        canvas.stamp(".y.. yfs. syd. ysd. .s.d .d.d .d.b .d..", x, y + (0, 2, 1, 3)[x // 4])
    return canvas
