"""The title screen, and the pictures of the rooms that have no tiles."""

import math

import buildings
import nature
import props
import things
import towns
from buildings import masonry
from canvas import Canvas, dither, grain, swell
from palette import CLEAR

WIDTH, HEIGHT = 192, 96


def _sky(width: int, height: int, ramp: str, horizon: int) -> Canvas:
    return Canvas.painted(width, height, lambda x, y: dither(ramp, y / horizon, x, y))


def _ridge(canvas: Canvas, level: int, rise: int, span: int, colours: str) -> None:
    """A line of hills: its crest's colour, then its body's."""
    for x in range(canvas.width):
        top = level - int(swell(x / span, 0, level) * rise + swell(x / span * 4, 1, level) * rise / 5)
        canvas.rect(x, top, 1, canvas.height, colours[1]).dot(x, top, colours[0])


def _cloud(canvas: Canvas, x: int, y: int, width: int, ramp: str) -> None:
    puffs = Canvas(width + 16, 16)
    for along in range(8, width + 8, 6):
        radius = 3 + math.sin((along - 6) / (width + 2) * math.pi) * (2 + 4 * grain(along, y))
        puffs.ball(along, 12, radius + 3, radius, ramp[1])
    canvas.paste(puffs.rect(0, 12, width + 16, 1, CLEAR).crop(0, 0, width + 16, 12), x, y)
    canvas.rect(x + 1, y + 12, width + 10, 1, ramp[0]).rect(x + 8, y + 13, width - 6, 1, ramp[0])


def _birds(canvas: Canvas, colour: str, *spots: tuple[int, int]) -> None:
    for x, y in spots:
        canvas.stamp("BB...BB ..B.B.. ...B...".replace("B", colour), x, y)


def title() -> Canvas:
    """Ollerton at the sunset that never quite counts. The middle is left quiet for the menu."""
    canvas = _sky(320, 180, "luuvwsy", 128)
    for star in range(26):
        canvas.dot(int(grain(star, 0) * 320), int(grain(star, 1) ** 2 * 50), "W" if star % 3 else "w")
    canvas.ball(196, 112, 19, 19, "y").ball(196, 112, 16, 16, "f")
    for x, y, width in ((-6, 48, 50), (226, 40, 64), (108, 80, 40), (262, 76, 36)):
        _cloud(canvas, x, y, width, "sw" if y < 60 else "yf")
    _birds(canvas, "1", (86, 52), (97, 46), (104, 56))
    _ridge(canvas, 126, 26, 46, "wv")
    _ridge(canvas, 138, 18, 60, "vu")
    _ridge(canvas, 148, 10, 70, "ih")
    for x, y in ((-10, 104), (10, 108), (74, 106), (214, 108), (298, 100), (196, 114)):
        canvas.paste(nature.pine().recoloured("ijh", "hhg"), x, y)
    _ridge(canvas, 158, 5, 50, "ji")
    for y in range(152, 180):
        middle, half = 160 + int(math.sin((y - 152) / 7) * 12), 3 + (y - 152)
        canvas.rect(middle - half, y, half * 2, 1, "d").dot(middle - half, y, "c").dot(middle + half, y, "c")
    lit = {"m": "y", "l": "s", "o": "W", "n": "y"}
    canvas.paste(buildings.bell_tower(), 32, 66)
    canvas.paste(buildings.tiled_house().shade(0, 0, 80, 80, lit), 228, 86)
    canvas.paste(nature.tree(nature.BLOSSOM, 8), 82, 120).paste(nature.oak(), -14, 128)
    canvas.paste(things.street_lamp(), 196, 140).paste(props.signpost(), 116, 160)
    for x in range(224, 320, 16):
        canvas.paste(props.fence(10), x, 164)
    for tuft in range(60):
        x, y = int(grain(tuft, 2) * 320), 160 + int(grain(tuft, 3) * 18)
        if canvas.at(x, y) == canvas.at(x + 2, y + 1) == "i":
            canvas.stamp(("h.h .h.", "j.j .j.", "W h", "y h")[tuft % 4], x, y)
    return canvas


def _lit_wall(ramp: str, cx: int, cy: int, reach: int, bend: float = 0) -> Canvas:
    """Stonework that fades away from a light. With `bend`, its courses curve like a shaft's."""

    def colour_at(x: int, y: int) -> str:
        y_on_wall = y + int(bend * ((x - WIDTH / 2) / WIDTH) ** 2)
        row = y_on_wall // 7
        along = x + row % 2 * 7
        light = 1 - math.hypot(along // 14 * 14 + 7 - row % 2 * 7 - cx, (row * 7 - cy) * 0.8) / reach
        light += grain(along // 14, row) * 0.16 - 0.08 + (y_on_wall % 7 == 0) * 0.12
        return dither(ramp, light - 0.28 * (y_on_wall % 7 == 6 or along % 14 == 13), x, y)

    return Canvas.painted(WIDTH, HEIGHT, colour_at)


def _paper(canvas: Canvas, x: int, y: int) -> None:
    canvas.stamp(".fWW.. fWeWWf WWWefe .feee. .1111.", x, y)


def well_bottom() -> Canvas:
    canvas = _lit_wall("K1234", 96, 10, 105, -60)
    canvas.ball(96, 98, 100, 26, "a").ball(96, 90, 56, 13, "b").ball(96, 88, 34, 8, "c").ball(96, 88, 20, 4, "d")
    canvas.ball(158, 62, 16, 14, "2").rect(142, 62, 32, 17, "2").ball(158, 63, 12, 11, "K").rect(146, 63, 24, 17, "K")
    for y in range(78):
        canvas.stamp("aedb" if y % 3 else "acbb", 92 + round(math.sin(y / 22) * 2), y)
    bucket = Canvas(26, 26).pillar(3, 8, 20, 10, "abcd").pillar(4, 18, 18, 6, "abcd").pillar(3, 14, 20, 2, "123")
    canvas.paste(bucket.ball(13, 8, 10.5, 3.5, "d").ball(13, 8, 8.5, 2.3, "a").outlined(), 54, 64)
    for tuft in range(14):
        canvas.stamp("h.i.h hihih .hhh.", 30 + int(grain(tuft, 5) * 110), int(grain(tuft, 6) * 9) * 7 + 3)
    _paper(canvas, 124, 86)
    _paper(canvas, 146, 82)
    return canvas


def culvert() -> Canvas:
    canvas = _lit_wall("Kapbc", 110, 50, 125)
    for radius, colour in ((44, "a"), (41, "b"), (37, "K"), (30, "g"), (24, "h"), (19, "j"), (14, "k")):
        canvas.ball(110, 50, radius, radius, colour).rect(110 - radius, 50, radius * 2, 26, colour)
    for x in range(92, 130, 6):
        canvas.rect(x, 26, 2, 50, "g")
    canvas.rect(86, 44, 48, 2, "g").rect(86, 62, 48, 2, "g").rect(0, 76, WIDTH, 20, "1")
    for y in range(76, HEIGHT):
        for x in range(92 - (y - 76) * 2, 130 + (y - 76)):
            barred = int((x - 110) / (1 + (y - 76) / 14)) % 6 < 2
            canvas.dot(x, y, "g" if barred else dither("ghi", 1 - (y - 76) / 26, x, y))
    canvas.block(14, 56, 44, 6, "3").rect(16, 62, 42, 3, "K")
    for ball in range(20):
        _paper(canvas, 20 + int(grain(ball, 1) ** 2 * 150), 75 + ball * 3 // 4)
    return canvas


def _view() -> Canvas:
    canvas = _sky(WIDTH, HEIGHT, "nnoof", 62)
    for x, y, width in ((6, 14, 36), (128, 22, 44)):
        _cloud(canvas, x, y, width, "oW")
    return canvas


def belfry() -> Canvas:
    canvas = _view()
    _ridge(canvas, 62, 14, 30, "43")
    _ridge(canvas, 70, 8, 40, "kj")
    for roof, x, y in ((towns.RED, 8, 58), (towns.STRAW, 30, 63), (towns.BLUE, 144, 62), (towns.RED, 164, 57)):
        canvas.paste(towns.small_house(roof), x, y)
    wall = Canvas.painted(WIDTH, HEIGHT, lambda x, y: masonry(x, y, "123"))
    for cx, half in ((30, 20), (96, 34), (162, 20)):
        wall.ball(cx, 34, half + 3, 25, "3").rect(cx - half - 3, 34, half * 2 + 6, 45, "3")
        wall.ball(cx, 34, half, 22, CLEAR).rect(cx - half, 34, half * 2, 42, CLEAR)
    canvas.paste(wall)
    for x in range(0, WIDTH, 16):
        canvas.paste(props.planks().shade(0, 0, 16, 16), x, 84)
    canvas.rect(0, 84, WIDTH, 1, "K").block(-1, 8, WIDTH + 2, 8, "b").block(88, 6, 16, 16, "2")
    canvas.paste(buildings.bell(50), 70, 18)
    pigeon = Canvas.of(".33.... s3K3... .v33333 .343222 ..3332. ...r...").standing(9, 8).outlined("1")
    return canvas.paste(pigeon, 26, 82).paste(pigeon.mirrored(), 140, 85)


def gallery() -> Canvas:
    canvas = _view()
    _ridge(canvas, 50, 6, 24, "43")
    for y in range(50, HEIGHT):
        canvas.rect(0, y, WIDTH, 1, "n" if y < 58 else "m")
        for wave in range(4):
            canvas.rect(int(grain(wave, y) * WIDTH), y, 2 + (y - 50) // 8, 1, "o" if y < 62 else "n")
    canvas.ball(150, 74, 74, 15, "W").ball(150, 73, 72, 14, "e").ball(154, 70, 66, 12, "j")
    canvas.paste(nature.mountain(48, 32, 4, snow=True), 104, 38).paste(nature.mountain(32, 24, 7), 96, 48)
    canvas.paste(towns.ollerton(), 134, 18)
    _birds(canvas, "W", (70, 30), (84, 36))
    canvas.block(-1, 76, WIDTH + 2, 3, "1").block(-1, 91, WIDTH + 2, 6, "2")
    for x in range(4, WIDTH, 12):
        canvas.pillar(x, 79, 2, 12, "K1")
    glass = Canvas(60, 60).line(26, 24, 16, 58, "b").line(27, 24, 17, 58, "c").line(28, 24, 38, 58, "b")
    for along in range(46):
        half = 2 + along // 16
        for across in range(-half, half + 1):
            colour = "b" if along % 16 == 15 else "y" if across < 0 else "s" if across < half else "c"
            glass.dot(6 + along, 30 - along // 3 + across, colour)
    return canvas.paste(glass.outlined("a"), 14, 36)


def badge(emblem: Canvas, ramp: str) -> Canvas:
    """A game's icon."""
    return Canvas(32, 32).ball(16, 16, 16, 16, ramp).paste(emblem, 16 - emblem.width // 2, 15 - emblem.height // 2)


def key_badge() -> Canvas:
    key = things.small("key")
    return badge(Canvas.painted(32, 16, lambda x, y: key.at(x // 2, y // 2 + 7)), "lmm")


def bell_badge() -> Canvas:
    return badge(buildings.bell(20), "luu").ball(16, 26, 2, 2, "s")
