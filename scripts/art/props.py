"""Made things that stand out of doors."""

from canvas import Canvas, sprite


def fence(mask: int) -> Canvas:
    canvas = Canvas(48, 48)
    for present, x in ((mask & 8, 0), (mask & 2, 24)):
        for y in (21, 25) if present else ():
            canvas.rect(x, y, 24, 1, "d").rect(x, y + 1, 24, 1, "c")
    for present, y in ((mask & 1, 0), (mask & 4, 24)):
        if present:
            canvas.pillar(23, y, 2, 24, "bcd")
    canvas.pillar(22, 19, 4, 11, "bcd").rect(22, 19, 4, 2, "e")
    shadow = Canvas().rect(0 if mask & 8 else 6, 13, 6 + 6 * bool(mask & 8) + 4 * bool(mask & 2), 2, "i")
    return shadow.paste(canvas.outlined("a").crop(16, 16))


def barrel() -> Canvas:
    canvas = Canvas().pillar(3, 4, 10, 11, "bcd").pillar(2, 6, 12, 7, "bcd")
    canvas.pillar(2, 7, 12, 1, "123").pillar(2, 12, 12, 1, "123").ball(8, 3.5, 5, 2.6, "d")
    return canvas.ball(8, 3.5, 4, 1.6, "b").rect(6, 8, 1, 4, "c").rect(10, 8, 1, 4, "b").outlined("a")


def crate() -> Canvas:
    canvas = Canvas().block(2, 2, 12, 5, "d").block(2, 6, 12, 9, "c").rect(4, 8, 8, 5, "b")
    return canvas.line(4, 12, 11, 8, "d").line(5, 12, 11, 9, "c").rect(3, 4, 10, 1, "c").outlined("a")


def sack() -> Canvas:
    canvas = Canvas().ball(8, 10.5, 5.5, 4.5, "cdeef").stamp("e.ee.d .eedd. ..bb..", 5, 3)
    return canvas.outlined("a")


def hay() -> Canvas:
    canvas = Canvas().block(1, 4, 14, 5, "y").block(1, 8, 14, 7, "s").rect(4, 4, 1, 11, "b").rect(11, 4, 1, 11, "b")
    for x, y in ((6, 6), (7, 10), (5, 12), (12, 11), (1, 11)):
        canvas.rect(x, y, 2, 1, "d")
    return canvas.outlined("b")


def logs() -> Canvas:
    canvas = Canvas()
    for x, y in ((1, 9), (6, 9), (10, 9), (3, 5), (8, 5)):
        canvas.stamp(".bbb. beedb becdb bdddb .bbb.", x, y)
    return canvas.outlined("a")


def grave(cross: bool = False) -> Canvas:
    slab = "..4443.. .4W44432 44444432 44222332 44444432 44223332 44444432 i4444332 hi333ih2"
    rood = "...43... ...43... .4W44432 .3343322 ...43... ...43... ...43... ..4443.. .i33322h"
    return sprite(rood if cross else slab, "1").shadowed(9, 14, 7, 2)


def signpost() -> Canvas:
    board = "....cb...... eeeeeeeeed.. dbbdbdbbddd. ddddddddddcc dbdbbdbdddc. cccccccccc.."
    return sprite(board + " ....ba......" + " ....cb......" * 4, "a")


def planter() -> Canvas:
    canvas = Canvas().block(1, 9, 14, 6, "c").rect(2, 12, 12, 1, "b").ball(5, 7, 4, 3.5, "hij").ball(11, 7, 4, 3.5, "hij")
    for x, y, bloom in ((2, 5, "w"), (6, 3, "y"), (7, 7, "q"), (11, 4, "w")):
        canvas.stamp(f"W{bloom} {bloom}{bloom}", x, y)
    return canvas.outlined("a")


def shop_sign(emblem: str) -> Canvas:
    canvas = Canvas().rect(2, 2, 12, 10, "b").rect(3, 3, 10, 8, "f").rect(2, 12, 2, 3, "c").rect(12, 12, 2, 3, "b")
    return canvas.paste(Canvas.of(emblem).standing(lift=6)).outlined("a")


def stall() -> Canvas:
    canvas = Canvas(48, 32).pillar(3, 12, 2, 18, "bc").pillar(43, 12, 2, 18, "bc").rect(5, 14, 38, 6, "a")
    canvas.block(3, 19, 42, 6, "d").block(3, 24, 42, 7, "c").rect(5, 27, 38, 1, "b")
    for x in range(7, 40, 5):
        canvas.stamp(".j.k ..i. .vvu fWvu .fe.", x, 18 + x % 2)
    for stripe in range(7):
        ramp = "pqr" if stripe % 2 == 0 else "efW"
        x = 3 + stripe * 6
        canvas.rect(x, 2, 6, 8, ramp[2]).rect(x, 2, 6, 2, ramp[1]).rect(x, 10, 6, 3, ramp[1])
        canvas.rect(x + 1, 13, 4, 1, ramp[0])
    return canvas.outlined("a")


def washing_line() -> Canvas:
    canvas = Canvas(48, 32).pillar(5, 9, 2, 21, "bc").pillar(41, 9, 2, 21, "bc")
    canvas.stamp("nnn..nnn nonnnnnm nnonnnmm ..nnnm.. ..nnnm.. ..nnmm.. ..mmmm..", 9, 12)
    canvas.block(20, 13, 10, 11, "f").rect(20, 21, 9, 1, "w")
    canvas.stamp("WW.rq qq.rq WW.rq qq.rq WWqqq", 33, 12)
    return canvas.outlined("a").line(7, 10, 20, 12, "a").line(29, 12, 40, 10, "a").shadowed(25, 29, 15, 1.5)


def planks() -> Canvas:
    canvas = Canvas(colour="c")
    for y, joint in ((0, 3), (4, 11), (8, 6), (12, 14)):
        canvas.rect(0, y, 16, 1, "d").rect(0, y + 3, 16, 1, "b").dot(joint, y + 1, "b")
    return canvas


def pier_posts() -> Canvas:
    canvas = Canvas().rect(0, 0, 16, 6, "m").rect(0, 0, 16, 2, "b").rect(0, 2, 16, 1, "a")
    return canvas.pillar(6, 0, 4, 8, "abc").stamp("o....o .oooo.", 5, 7)


def handrail(top: int) -> Canvas:
    canvas = Canvas(48, 16).rect(0, top + 2, 48, 1, "e").rect(0, top + 3, 48, 2, "c").pillar(22, top, 4, 8, "bcd")
    return canvas.outlined("a").crop(16, 0)


def boat() -> Canvas:
    canvas = Canvas(32, 16).ball(16, 9, 14, 5, "lmW").ball(16, 7, 15, 5, "f").ball(16, 7, 13, 3.6, "cba")
    return canvas.block(9, 4, 3, 7, "d").block(20, 4, 3, 7, "d").outlined("a").shadowed(16, 13, 15, 3, "o")


def nets() -> Canvas:
    canvas = Canvas(32, 32).pillar(3, 10, 2, 20, "bc").pillar(27, 10, 2, 20, "bc").rect(2, 11, 28, 2, "c")
    canvas = canvas.outlined("a")
    for x, y in canvas.points():
        if 6 <= x < 26 and 14 <= y < 27 - abs(x - 16) // 3 and ((x + y) % 4 == 0 or (x - y) % 4 == 0):
            canvas.dot(x, y, "b")
    return canvas.stamp("sr rq", 9, 22).stamp("sr rq", 20, 23)


def shells() -> Canvas:
    return Canvas().stamp("..r.. rrsrr .rrr. .r.r.", 2, 3).stamp(".WW. WwWw .dd.", 10, 10)
