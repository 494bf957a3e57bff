"""A face for the dialogue box, from the same look and letters as the walking figure."""

from canvas import Canvas
from people import Look

SIZE = 40
HAIR = "GGHHHL"


def _hair(canvas: Canvas, look: Look) -> None:
    if look.style == "bald":
        canvas.ball(9.5, 16, 2.5, 4, "GH").ball(30.5, 16, 2.5, 4, "GH").rect(15, 9, 4, 1, "f").dot(14, 10, "f")
        return
    crown = Canvas(SIZE, SIZE).ball(20, 15, 13, 11, HAIR)
    fringe = (2, 2, 1, 0, -1, 2, 1, 1, 0, -1, -2)
    for x, y in crown.points():
        from_middle = abs(x - 19.5)
        parted = look.style != "short"
        edge = 11 + from_middle**1.6 / 7 if parted else 13 + fringe[x % 11]
        if crown.at(x, y) != "." and (y < edge or (from_middle > 9.5 and y < 20)):
            strand = (x * 2 + (y if x < 20 else -y)) // 2 % 5 == 0 and y > 8
            canvas.dot(x, y, "G" if strand else crown.at(x, y))
            if canvas.at(x, y + 1) == "S":
                canvas.dot(x, y + 1, "T")


def _hat(canvas: Canvas, look: Look) -> None:
    hat = Canvas(SIZE, SIZE)
    if look.hat == "straw":
        hat.ball(20, 11, 18, 4, "ABB").ball(20, 7, 10, 6, "ABB").rect(11, 9, 18, 2, "q").rect(12, 11, 16, 2, "B")
    elif look.hat == "tall":
        hat.ball(20, 11.5, 16, 3, "ABB").pillar(10, 1, 20, 10, "ABB").pillar(10, 8, 20, 3, "pq")
    elif look.hat == "cap":
        hat.ball(20, 7, 15, 5, "ABB").rect(8, 10, 24, 2, "A").ball(20, 13, 12, 2, "K").stamp(".yy. yssy .yy.", 18, 6)
    elif look.hat == "scarf":
        hat.ball(20, 12, 13, 9, "ABB").rect(0, 12, SIZE, 12, ".").ball(33, 14, 3, 4, "AB")
        for x, y in ((13, 8), (18, 5), (22, 9), (27, 7)):
            hat.rect(x, y, 2, 1, "W")
    canvas.paste(hat)


def _features(canvas: Canvas, look: Look) -> None:
    lashes = look.style in ("long", "bun")
    for x in (13, 23):
        canvas.stamp("KKKK WWKW WKKW .KK." if lashes or look.child else ".KK. WWKW WKKW", x, 19)
        canvas.stamp(".GGG" if x < 20 else "GGG.", x, 17 - look.child)
        canvas.rect(x - 1 if x < 20 else x + 2, 24, 3, 1, "w" if look.skin == "x" else "r")
    canvas.stamp(".T TT", 19, 23)
    if look.beard:
        beard = Canvas(SIZE, SIZE).ball(20, 26, 11, 10, HAIR).rect(0, 0, SIZE, 25, ".")
        canvas.paste(beard).stamp("..LLLHHH.. LHHGGGGHHG HG.paap.GG", 15, 25)
    else:
        canvas.stamp("p....p .pWWp. ..pp.." if look.child else "p....p .pppp.", 17, 26)
    if look.glasses:
        for x in (11, 21):
            canvas.stamp(".222222. 2......2 2......2 2......2 2......2 .222222.", x, 18)
        canvas.rect(19, 20, 2, 1, "2")


def portrait(look: Look) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    if look.style == "long":
        canvas.ball(20, 24, 14.5, 15, "GGH")
    if look.style == "bun":
        canvas.ball(20, 5, 6, 4, HAIR)
    canvas.ball(20, 42, 13 if look.child else 17, 10, "DCCE")
    if look.apron:
        canvas.rect(12, 33, 2, 7, "f").rect(26, 33, 2, 7, "e").rect(12, 38, 16, 2, "f")
    canvas.stamp("fTTTTTTf WfTTTTff WWfSSfff .WWSSff. ..W..f..", 16, 31)
    canvas.ball(9, 22, 2, 2.5, "S").ball(31, 22, 2, 2.5, "T")
    canvas.ball(20, 19.5, 11, 12.5, "T").ball(19.3, 19, 10.3, 12, "S")
    _features(canvas, look)
    _hair(canvas, look)
    _hat(canvas, look)
    return look.dress(canvas).outlined()
