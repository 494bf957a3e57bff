"""Houses and towers. A house widens by repeating its second and fourth columns."""

from collections.abc import Callable

from canvas import Canvas, grain
from palette import DARKER, LIGHTER

Pattern = Callable[[int, int], str]


def masonry(x: int, y: int, colours: str = "234") -> str:
    mortar, stone, pale = colours
    row, along = y // 4, (x + y // 4 % 2 * 4) % 16
    if y % 4 == 3 or along % 8 == 7:
        return mortar if grain(x % 16, y % 16, 2) < 0.8 else stone
    chance = grain(along // 8, row % 4, 7)
    return pale if chance < 0.25 or (y % 4 == 0 and along % 8 < 5) else stone


def plaster(x: int, y: int) -> str:
    return "e" if grain(x % 16 // 2, y, 3) < 0.07 else "f"


def shingles(ramp: str) -> Pattern:
    dark, body, light = ramp

    def pattern(x: int, y: int) -> str:
        along = (x + y // 5 % 2 * 4) % 16
        colour = (".LLLBBB.", "DLBBBBBB", "DBBBBBBB", "DBBBBBBB", "DDBBBBBD")[y % 5][along % 8]
        if colour == "B" and y % 5 < 3 and grain(along // 8, y // 5, 4) < 0.25:
            return light
        return {"L": light, "B": body, "D": dark, ".": dark}[colour]

    return pattern


def thatch(x: int, y: int) -> str:
    down = (y + int(grain(x % 16, y // 10, 5) * 2.5)) % 10
    streak = grain(x % 16, y // 5, 6)
    return "c" if down == 0 or (down < 3 and streak < 0.5) else "e" if down > 4 and streak > 0.5 else "d"


def door(is_open: bool = False) -> Canvas:
    canvas = Canvas(16, 24).rect(1, 2, 14, 19, "a").rect(3, 0, 10, 2, "a").rect(2, 1, 12, 1, "a")
    if is_open:
        canvas.rect(3, 3, 10, 18, "K").rect(4, 2, 8, 1, "K").rect(3, 3, 2, 18, "c").rect(5, 18, 8, 3, "1")
    else:
        canvas.rect(3, 3, 10, 18, "c").rect(4, 2, 8, 2, "b")
        for x in (5, 8, 11):
            canvas.rect(x, 3, 1, 18, "b")
        canvas.rect(3, 6, 7, 1, "1").rect(3, 16, 7, 1, "1").stamp("y s", 11, 11)
    return canvas.rect(1, 21, 14, 2, "4").rect(1, 23, 14, 1, "2")


def window(shutter: str = "", bloom: str = "") -> Canvas:
    canvas = Canvas(16, 16).rect(3, 0, 10, 11, "a").rect(4, 1, 8, 9, "m").rect(4, 1, 8, 2, "l")
    canvas.stamp("..o .on on.", 4, 2).stamp(".n n.", 9, 7).rect(8, 1, 1, 9, "d").rect(4, 5, 8, 1, "d")
    for x in (0, 13) if shutter else ():
        canvas.block(x, 0, 3, 11, shutter)
    canvas.rect(2, 11, 12, 1, "c")
    if bloom:
        canvas.stamp(".B.iB.i.Bi.. ihiBhihBihBi cccccccccccb bbbbbbbbbbba".replace("B", bloom), 2, 9)
    return canvas


def _roof(pattern: Pattern, ridge: str) -> Canvas:
    canvas = Canvas(80, 56)
    for y in range(9, 50):
        inset = max(1, 7 - (y - 9) // 5)
        for x in range(inset, 80 - inset):
            canvas.dot(x, y, pattern(x, y - 9))
        canvas.shade(inset, y, 2, 1, LIGHTER).shade(77 - inset, y, 3, 1)
    canvas.rect(7, 6, 66, 4, ridge).rect(7, 6, 66, 1, LIGHTER[ridge]).shade(0, 10, 80, 1)
    for x in range(11, 72, 8):
        canvas.rect(x, 7, 1, 3, DARKER[ridge])
    return canvas.shade(0, 48, 80, 2).outlined("a")


def _chimney() -> Canvas:
    stack = Canvas(12, 19).paste(Canvas.painted(8, 13, masonry), 2, 5).shade(8, 5, 2, 13).shade(2, 5, 8, 1)
    return stack.block(1, 1, 10, 4, "4").rect(3, 2, 6, 1, "K").outlined("1")


def _house(roof: Canvas, wall: Pattern, pane: Canvas, timbered: bool) -> Canvas:
    canvas = Canvas(80, 80).rect(4, 60, 76, 20, "i").rect(3, 48, 74, 30, "a")
    canvas.paste(Canvas.painted(72, 29, lambda x, y: wall(x + 4, y)), 4, 48)
    if timbered:
        for x in (4, 14, 64, 74):
            canvas.rect(x, 48, 2, 25, "b")
        canvas.rect(4, 53, 72, 1, "b").rect(4, 71, 72, 2, "b")
        for offset in (0, 1):
            canvas.line(6, 69 + offset, 13, 55 + offset, "b").line(73, 69 + offset, 66, 55 + offset, "b")
    canvas.paste(Canvas.painted(72, 4, lambda x, y: masonry(x + 4, y)), 4, 73)
    canvas.shade(4, 50, 72, 4).shade(4, 50, 72, 2).shade(73, 54, 3, 23)
    canvas.paste(pane, 16, 57).paste(pane, 48, 57).paste(door(), 32, 56).paste(roof)
    dormer = Canvas(16, 18).rect(2, 7, 12, 9, "f").stamp("aaaaaa aomama amlala aaaaaa amlala aaaaaa", 5, 9)
    for step in range(7):
        dormer.rect(7 - step, 1 + step, 2 + step * 2, 1, "f").rect(7 - step, 1 + step, 1, 2, "c")
        dormer.rect(8 + step, 1 + step, 1, 2, "b")
    canvas.shade(35, 30, 13, 11).paste(dormer.outlined("a"), 32, 22)
    return canvas.shade(66, 16, 10, 6).paste(_chimney(), 64, 1)


def tiled_house() -> Canvas:
    return _house(_roof(shingles("pqr"), "r"), plaster, window(bloom="w"), True)


def thatched_house() -> Canvas:
    return _house(_roof(thatch, "d"), plaster, window("i", "q"), False)


def slate_house() -> Canvas:
    return _house(_roof(shingles("lmn"), "m"), masonry, window("c"), False)


def bell(size: int) -> Canvas:
    """About `size` pixels wide and high."""
    canvas = Canvas(size + 2, size + 2)
    for y in range(size):
        down = (y + 0.5) / size
        half = round(size / 2 * (0.6 * min(1, down * 5) ** 0.5 + 0.4 * down**4))
        canvas.pillar(size // 2 + 1 - half, y + 1, half * 2, 1, "bcssy")
    for down in (0.28, 0.8) if size > 14 else ():
        canvas.shade(0, int(size * down), size + 2, 1, {"y": "s", "s": "c", "c": "b", "b": "a"})
    return canvas.outlined("a")


def bell_tower() -> Canvas:
    canvas = Canvas(48, 96).paste(Canvas.painted(38, 64, masonry), 5, 29).shade(37, 29, 6, 64)
    canvas.ball(24, 41, 8, 7, "4").rect(16, 41, 16, 10, "4").ball(24, 41, 6, 5.5, "K").rect(18, 41, 12, 10, "K")
    canvas.paste(bell(10), 18, 38).block(3, 51, 42, 3, "4").shade(5, 54, 38, 2).shade(5, 31, 38, 3)
    canvas.ball(24, 63, 6.5, 6.5, "a").ball(24, 63, 5.5, 5.5, "efW").stamp("K.. K.. K.. KKK", 23, 60)
    for x in (3, 39):
        canvas.block(x, 74, 6, 19, "3").rect(x, 80, 5, 1, "2").rect(x, 86, 5, 1, "2")
    slates = shingles("lmn")
    for y in range(6, 31):
        half = round(1 + (y - 6) ** 1.35 / 3.65)
        for x in range(24 - half, 24 + half):
            canvas.dot(x, y, slates(x, y - 1))
        canvas.shade(24 + half // 2, y, half, 1)
    canvas.stamp(".y.. yyys .s.. .s.. .s..", 22, 1)
    return Canvas(48, 96).rect(4, 84, 44, 12, "i").paste(canvas.outlined("1")).paste(door(True), 16, 72)


def lighthouse() -> Canvas:
    canvas = Canvas(48, 96)
    for y in range(29, 93):
        half = 10 + (y - 29) // 10
        canvas.pillar(24 - half, y, half * 2, 1, "pqqr" if (y - 29) // 13 % 2 else "34WW")
    canvas.ball(24, 11, 9, 7, "pqr").pillar(16, 11, 16, 14, "syyW").rect(23, 2, 2, 3, "1")
    for x in (16, 21, 26, 31):
        canvas.rect(x, 11, 1, 14, "1")
    canvas.rect(14, 11, 20, 1, "p").pillar(10, 25, 28, 4, "123").shade(10, 29, 28, 2).rect(10, 20, 28, 1, "2")
    for x in range(10, 38, 3):
        canvas.rect(x, 20, 1, 5, "2")
    for y in (34, 58):
        canvas.stamp(".11. 1ol1 1ml1 1ll1 1111", 22, y)
    return canvas.outlined("1").shadowed(26, 91, 21, 5, "d").paste(door(), 16, 72)
