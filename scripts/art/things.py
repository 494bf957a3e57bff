"""Sprites for things to carry and things to use."""

from buildings import masonry, shingles
from canvas import Canvas, grain, sprite

SMALL = {
    "sword": """..........WW .........W43 ........W43. .......W43.. ......W43... ..y..W43.... ..syW43.....
        ...sy3...... ..cbsy...... .cb..s...... yb.......... ss..........""",
    "key": ".yyy........ yW..y....... y...yyyyyyyy s...ssssssss .sss....s.s. ........s.ss",
    "coin": "..yyys.. .yWWyys. yWyssyys yWysyyys yyysyyys yyyssyss .syyyss. ..ssss..",
    "purse": ".cc.dc.b. ..cdcbb.. ...yys... ..dcccb.. .ddccccb. ddccyccbb dcccsccbb .ccccbbb.",
    "kipper": "...ssss....s .ssyysssr.sr sKsyssrsrrr. ssssrsrrq.rq .ffeeeeq...q",
    "letter": "eWWWWWWWWWe WeWWWWWWWef WWeeWWWeeff WWWWeqeWWff WWWWqqpWfff WWWWWpWWfff fffffffffff",
    "spanner": """.......W4... ......W4.... ......43..4. ......443432 .....W43332. ....W43..... ...W43......
        ..W43....... .443........ 4.32........ .32.........""",
    "rope": "..eeeeed... .eddcdcddc. edcbbbbbddc ed.eeed.cdc dced..dcdc. .dddcddccb. ..ccbccb.dc .........ed",
    "clapper": "..yys.. ..y.s.. ..yss.. ...s... ...s... ...s... ..ysc.. .yWssc. .yyssc. .ssscc. ..ccb.. ...c...",
    "teacup": ".Wbbbb4.. .WWWWW444 .WnnnW4.4 .WWWW444. WWW44443. .44433...",
    "turnip": ".k..j..k .jk.i.j. ..jihi.. ..vvvu.. .vwvvvu. .WWvvuu. .WWWffe. ..Wffe.. ...fe... ...e....",
    "apple": "....bjk. ..rqbq.. .rWrqqq. rrrqqqqp rrqqqqqp qqqqqqpp .qqqqpp. ..pp.p..",
    "book": ".qqqqqqqp pqqqqqqqp pqyyyyqqp pqqqqqqqp pqqyyqqqp pqqqqqqqp pqqqqqqqp pWWWWWff. .pppppppp",
    "potion": "...dc... ...o4... ...o4... ..oWo4.. .oWwwv4. owwvvvu4 ovvvvuu4 .ovuuu4. ..4444..",
    "hat": "...eeeed.... ..efeeeed... ..qqqqqpp... eeeeeeeeeedd .ddeeeeeddd.",
}


def small(name: str) -> Canvas:
    return sprite(SMALL[name])


def lamp(lit: bool) -> Canvas:
    shape = "..333.. .3...2. .3...2. ..ssc.. .yyssc. .sABAc. .sBCBc. .sBCBc. .sABAc. .ssscc. yysssc."
    return sprite(shape).recoloured("ABC", "syW" if lit else "mn1")


def street_lamp() -> Canvas:
    canvas = Canvas(16, 32).pillar(7, 11, 2, 18, "12").pillar(5, 27, 6, 3, "123").rect(4, 14, 8, 1, "2")
    return canvas.stamp("...21... .222211. 22222111 .1yWys1. .1yWys1. .1yyss1. ..1ss1.. ..2211..", 4, 3).outlined()


def chest(is_open: bool = False) -> Canvas:
    canvas = Canvas().block(1, 9, 14, 6, "b")
    if is_open:
        canvas.block(1, 1, 14, 6, "c").rect(3, 3, 10, 3, "p").rect(1, 7, 14, 3, "s").rect(2, 7, 12, 2, "K")
    else:
        canvas.block(1, 4, 14, 6, "c").rect(2, 3, 12, 2, "d").rect(1, 9, 14, 1, "a")
    for x in (3, 11):
        top = 10 if is_open else 3
        canvas.rect(x, top, 2, 15 - top, "s").rect(x, top, 1, 3, "y")
    return canvas.stamp("yy ys sK" if not is_open else ".. .. ys", 7, 8).outlined()


def well() -> Canvas:
    canvas = Canvas(28, 36).paste(Canvas.painted(20, 10, masonry), 4, 24).shade(20, 24, 4, 10)
    canvas.rect(4, 33, 2, 1, ".").rect(22, 33, 2, 1, ".").ball(14, 23, 10.5, 4.5, "34W").ball(14, 23, 7, 2.7, "K")
    canvas.pillar(4, 10, 2, 14, "bc").pillar(22, 10, 2, 14, "ab").rect(6, 15, 16, 2, "c").rect(6, 17, 16, 1, "a")
    canvas.stamp("33. .3. .33", 24, 15).paste(Canvas.painted(24, 10, shingles("pqr")), 2, 2)
    return canvas.rect(3, 1, 22, 1, "r").outlined("a")


def bench() -> Canvas:
    canvas = Canvas(24, 16).pillar(3, 3, 2, 12, "ab").pillar(19, 3, 2, 12, "ab")
    return canvas.block(1, 2, 22, 4, "c").block(1, 8, 22, 4, "d").outlined("a")


def notice_board() -> Canvas:
    canvas = Canvas(20, 24).pillar(3, 14, 2, 9, "bc").pillar(15, 14, 2, 9, "bc").block(2, 4, 16, 12, "b")
    canvas.stamp("WWqWW W333W WWWWW W33WW WWWWf W3Wff", 4, 7).stamp("fqff f33f ffff f3fe", 11, 8)
    return canvas.block(1, 2, 18, 3, "q").outlined("a")


def bollard() -> Canvas:
    canvas = Canvas().pillar(5, 6, 6, 8, "123").ball(8, 5, 4.5, 2.5, "234")
    return canvas.outlined()


def brambles() -> Canvas:
    canvas = Canvas(24, 22)
    for x, y in ((6, 15), (17, 15), (12, 9), (12, 16)):
        canvas.ball(x, y, 5.5, 5.5, "Kggh")
    for index in range(11):
        x, y = 2 + int(grain(index, 0, 5) * 15), 3 + index * 3 // 2
        canvas.stamp((".vvw v.w. u...", "wvv. .w.v ...u", "qp pK")[index % 3], max(x, 7 - index), y)
    return canvas.outlined()


def mine_mouth() -> Canvas:
    canvas = Canvas(24, 22).rect(5, 5, 14, 17, "K").pillar(2, 5, 3, 16, "bcd").pillar(19, 5, 3, 16, "bcd")
    return canvas.block(1, 1, 22, 5, "c").outlined("a")


def stone_block() -> Canvas:
    canvas = Canvas(16, 20).block(1, 1, 14, 9, "4").block(1, 9, 14, 10, "3")
    return canvas.stamp("2222 2..2 2.22 2...", 6, 12).stamp("3.. .33", 8, 4).outlined()


def plate() -> Canvas:
    return Canvas().rect(1, 2, 14, 13, "K").block(2, 3, 12, 11, "c").ball(8, 8.5, 3, 3, "bsy")


def gate(is_open: bool = False) -> Canvas:
    canvas = Canvas(16, 28)
    for x in (2, 7, 12):
        canvas.pillar(x, 2, 2, 7 if is_open else 25, "234")
    for y in (4,) if is_open else (4, 13, 21):
        canvas.rect(1, y, 14, 1, "4").rect(1, y + 1, 14, 1, "2")
    return canvas.outlined()


def cart() -> Canvas:
    canvas = Canvas(20, 18).block(2, 6, 16, 8, "c").block(1, 2, 18, 5, "3").rect(3, 3, 14, 2, "K")
    return canvas.ball(5.5, 14, 2.6, 2.6, "123").ball(14.5, 14, 2.6, 2.6, "123").outlined()


def ladder() -> Canvas:
    canvas = Canvas(16, 48)
    for y in range(3, 44, 5):
        canvas.rect(3, y, 10, 1, "d").rect(3, y + 1, 10, 1, "b")
    return canvas.pillar(2, 0, 2, 46, "bcd").pillar(12, 0, 2, 46, "bcd").outlined("a")


def mould() -> Canvas:
    return sprite("4444444444 4311331132 3133113312 3133113312 3311331132 2222222222")
