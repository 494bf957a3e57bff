"""Floors, walls and furniture, for houses and for caves."""

import math

from buildings import masonry, plaster, window
from canvas import TILE, Canvas, grain, sprite, tone
from palette import CLEAR
from terrain import depth_of


def boards(seed: int = 0) -> Canvas:
    canvas = Canvas(colour="c")
    for row in range(4):
        canvas.rect(0, row * 4 + 3, 16, 1, "b")
        if row == seed:
            canvas.rect(int(grain(row, seed, 1) * 9), row * 4, 6, 1, "d")
        if (row + seed) % 2:
            canvas.rect(int(grain(row, seed) * 15), row * 4, 1, 3, "b")
    return canvas


def flagstones(seed: int = 0) -> Canvas:
    canvas = Canvas(colour="3").rect(0, 7, 16, 1, "2").rect(0, 15, 16, 1, "2")
    canvas.rect(3, 0, 1, 7, "2").rect(11, 8, 1, 7, "2").rect(4, 0, 5, 1, "4").rect(12, 8, 4, 1, "4")
    return canvas.stamp(("3", "2.. .22 ..2", "44 .. ..2")[seed], 6, 9 if seed == 1 else 2)


def cave_floor(seed: int = 0) -> Canvas:
    marks = ("2", "33. 111", "1... .11. ...1", "3..... ...... ....31", ".33. 3331 .11.")
    return Canvas(colour="2").stamp(marks[seed], 2 + seed * 2, 12 - seed * 2)


def plaster_wall() -> Canvas:
    canvas = Canvas.painted(16, 32, plaster).rect(0, 0, 16, 3, "b").rect(0, 3, 16, 2, "e").rect(0, 20, 16, 12, "b")
    canvas.block(1, 23, 6, 6, "c").block(9, 23, 6, 6, "c")
    return canvas.rect(0, 20, 16, 1, "d").rect(0, 30, 16, 2, "a")


def beamed_wall() -> Canvas:
    return plaster_wall().pillar(6, 2, 4, 28, "abc").line(5, 6, 2, 3, "b").line(10, 6, 13, 3, "b")


def stone_wall() -> Canvas:
    return Canvas.painted(16, 32, lambda x, y: masonry(x, y, "123")).shade(0, 0, 16, 3).rect(0, 30, 16, 2, "1")


def rock_wall(seed: int = 0) -> Canvas:
    def colour_at(x: int, y: int) -> str:
        # The boulders that cross the tile's sides are the same in every variation.
        middles = [(0, 5), (16, 5), (1, 16), (17, 16), (-1, 26), (15, 26)]
        middles += [(8, 1 + row * 10 + int(grain(row, seed) * 4)) for row in range(4)]
        (near, cx, cy), (next_near, _, _) = sorted((math.hypot(x - cx, y - cy), cx, cy) for cx, cy in middles)[:2]
        if next_near - near < 0.9 or y == 31:
            return "K" if y > 20 else "a"
        return tone("aabbc", 0.66 - ((x - cx) * 0.5 + y - cy) * 0.07 - y / 110)

    return Canvas.painted(16, 32, colour_at)


def pit_prop() -> Canvas:
    return rock_wall().rect(5, 0, 6, 32, "K").pillar(6, 0, 4, 31, "bcd").block(1, 1, 14, 4, "c")


def wall_top(mask: int, rough: bool = False) -> Canvas:
    """The dark outside a room, with a rim on each side or corner that the blob mask leaves open."""

    def colour_at(x: int, y: int) -> str:
        right, bottom = TILE - 1 - x, TILE - 1 - y
        gaps = (y, max(right, y), right, max(right, bottom), bottom, max(x, bottom), x, max(x, y))
        gap = min([gaps[bit] for bit in range(8) if not mask >> bit & 1], default=TILE)
        if rough:
            gap = max(0, gap - round(1.2 + math.sin((x + y) * math.pi / 4) * 0.9 + math.sin((x - y) * math.pi / 8)))
        rim = "bbaaa1" if rough else "Kdcba"
        return rim[gap] if gap < len(rim) else "K"

    return Canvas.painted(TILE, TILE, colour_at)


def cave_pool(mask: int) -> list[Canvas]:
    depth = depth_of(mask)

    def colour_at(x: int, y: int) -> str:
        if depth(x, y) < 0:
            return "3" if depth(x, y) > -1 else CLEAR
        return "1" if depth(x, y - 3) < 0 else "m" if y % 8 == 5 and (x + y) % 16 < 4 else "l"

    return [Canvas.painted(TILE, TILE, colour_at)]


def wall_window() -> Canvas:
    pane = window().recoloured("lmno", "nooW")
    return Canvas(16, 32).paste(pane, 0, 6).stamp("rqqp rqp. rqp. rq.. qp.. y... qp.. qp..", 1, 6).stamp(
        "rqqp .rqp .rqp ..qp ..qp ...y ..qp ..qp", 11, 6
    )


def stained_glass() -> Canvas:
    canvas = Canvas(16, 32).ball(8, 10, 5, 6, "W").rect(3, 10, 10, 14, "W")
    for x, y in canvas.points():
        if canvas.at(x, y) != CLEAR:
            canvas.dot(x, y, "1" if y % 5 == 0 or x == 8 else "ynqjov"[(y // 5 * 2 + x // 8) % 6])
    return canvas.outlined("K").outlined("4")


def painting() -> Canvas:
    canvas = Canvas(16, 32).block(1, 7, 14, 10, "s").rect(3, 9, 10, 6, "o").rect(3, 13, 10, 2, "m")
    return canvas.stamp("..W.. .WWW. aabaa .aaa.", 5, 10)


def tool_rack() -> Canvas:
    canvas = Canvas(16, 32).stamp("443..4.4..4.4 443..4.4..4.4 .c....4...444" + " .c...3.3....." * 5, 1, 11)
    return canvas.block(1, 8, 14, 3, "c").outlined("K")


def _top(width: int, height: int, legs: int) -> Canvas:
    canvas = Canvas(width, height).rect(2, height - legs - 1, width - 4, 2, "a")
    canvas.pillar(2, height - legs - 1, 3, legs, "ab").pillar(width - 5, height - legs - 1, 3, legs, "ab")
    canvas.block(1, 1, width - 2, height - legs - 3, "d").rect(1, height - legs - 2, width - 2, 1, "b")
    return canvas.rect(4, 4, width // 3, 1, "e").outlined("a")


def table(width: int = 16) -> Canvas:
    return _top(width, 16, 4)


def laid_table() -> Canvas:
    canvas = _top(32, 16, 4).stamp(".WWWW. WsvssW .4444.", 4, 4).stamp("WW.. 3322 33.2 3322", 22, 3)
    return canvas.stamp(".y. .s. .W. .W. 222", 14, 2)


def stool() -> Canvas:
    return sprite(".rrrrq. rsrrrqq rrrrqqp .qqqpp. .c.a.b. .c...b.", "a", lift=3)


def counter() -> Canvas:
    canvas = Canvas(48, 16).rect(1, 1, 46, 7, "d").rect(1, 1, 46, 1, "e").rect(1, 7, 46, 8, "b")
    for x in range(2, 46, 8):
        canvas.block(x, 9, 5, 5, "c")
    return canvas.rect(1, 7, 46, 1, "a").outlined("a")


def bed(blanket: str) -> Canvas:
    dark, body, light = blanket
    canvas = Canvas(16, 32).block(1, 1, 14, 7, "c").rect(1, 7, 14, 21, "f").block(3, 7, 10, 5, "W")
    canvas.rect(1, 14, 14, 13, body).rect(1, 13, 14, 2, "W").rect(13, 15, 2, 12, dark)
    for x, y in ((2, 16), (8, 16), (5, 19), (2, 22), (8, 22)):
        canvas.rect(x, y, 3, 3, light)
    return canvas.block(1, 27, 14, 4, "c").outlined("a")


def shelves(goods: str) -> Canvas:
    """`goods` is books, bottles or jars."""
    canvas = Canvas(32, 32).block(1, 2, 30, 29, "c").rect(1, 2, 30, 2, "d")
    for shelf, y in enumerate((6, 14, 22)):
        canvas.rect(3, y, 26, 7, "a").rect(3, y + 7, 26, 1, "d")
        for x in range(4, 27, {"books": 2, "bottles": 4, "jars": 5}[goods]):
            chance = grain(x, shelf, len(goods))
            colour = "qmisvne"[int(chance * 7)]
            if goods == "books":
                canvas.rect(x, y + 1 + int(chance * 20) % 2, 2, 5, colour).rect(x, y + 6, 2, 1, colour)
                canvas.dot(x, y + 4, "y").shade(x + 1, y + 2, 1, 5)
            else:
                shape = ".e. .C. CCC WCC CCC" if goods == "bottles" else ".ee. CCCC WCCC CffC CCCC"
                canvas.stamp(shape.replace("C", colour), x, y + 2)
    return canvas.outlined("a")


def hearth(frame: int) -> Canvas:
    canvas = Canvas(32, 48).paste(Canvas.painted(22, 16, masonry), 5, 0)
    canvas.paste(Canvas.painted(28, 22, masonry), 2, 18).shade(26, 18, 4, 22).block(1, 15, 30, 4, "c")
    canvas.ball(16, 29, 9, 6, "K").rect(7, 29, 18, 11, "K").block(1, 39, 30, 5, "4")
    for x in range(10, 22):
        height = 3 + int(grain(x, frame, 8) * 4) + 5 - abs(x * 2 - 31) // 2
        for rise in range(height):
            canvas.dot(x, 37 - rise, tone("yysrq", rise / height + abs(x - 15.5) / 16))
    return canvas.rect(9, 37, 14, 2, "b").rect(13, 37, 5, 1, "r").outlined("1")


def pot_plant() -> Canvas:
    leaves = "...k..j... .k.jk.ji.. .jkjijik.j ..jihjijji .jiihihih. ...hhhh..."
    return sprite(leaves + " ..rrrrqp.. ...rqqp... ...rqqp... ...qqpp...", "a")


def anvil() -> Canvas:
    top = "4WWW44444433.. .33333333333.. ...22222221... .....2211..... ....222211...."
    return sprite(top + " ...dddddddc... ...cbccbbba... ...cbcbbbba...")


def pew() -> Canvas:
    canvas = Canvas(32, 16).block(2, 3, 28, 4, "d").block(2, 7, 28, 6, "c")
    return canvas.block(1, 2, 3, 13, "b").block(28, 2, 3, 13, "b").outlined("a")


def candlestick() -> Canvas:
    return sprite("...y... y..s..y s..W..s W..W..W W..s..W sssysss ...s... ...s... ...s... ..yss.. .ysssc.", "a")


def doormat() -> Canvas:
    return Canvas().block(1, 4, 14, 10, "d").rect(3, 7, 10, 1, "c").rect(3, 10, 10, 1, "c")


def rails() -> Canvas:
    canvas = Canvas()
    for x in (2, 10):
        canvas.block(x, 2, 4, 13, "b")
    for y in (4, 11):
        canvas.rect(0, y, 16, 1, "4").rect(0, y + 1, 16, 1, "1")
    return canvas


def crystals() -> Canvas:
    shape = "....W..... ...Won.... ...Won..o. o..oon.Won Wn.oonmonm onmoonmonm .nmonmmnm. .1mnmmlm1."
    return sprite(shape, "l")


def stalagmite() -> Canvas:
    shape = "...4...... ...43..... ..443..... ..4332.... ..4332..4. .44332.432 .433322432 4433322322 3333221221"
    return sprite(shape, "1")
