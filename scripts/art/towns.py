"""Settlements as the world map shows them."""

from buildings import bell, masonry
from canvas import Canvas

RED, STRAW, BLUE = "pqr", "cde", "lmn"


def small_house(roof: str) -> Canvas:
    dark, body, light = roof
    canvas = Canvas(24, 22).rect(3, 12, 18, 9, "f").rect(3, 13, 18, 2, "e").rect(3, 20, 18, 1, "3")
    canvas.stamp("om..bbb..om ml..cba..ml ....cba ....cba ....cba", 6, 16)
    for y in range(3, 13):
        inset = 3 - (y - 3) // 4
        for x in range(inset, 24 - inset):
            seam = y % 3 == 0 and (x + y) % 4 > 0
            canvas.dot(x, y, light if y == 3 or x == inset else dark if seam or y == 12 else body)
    return canvas.stamp("443 332 332 322", 16, 1).outlined("a")


def small_tower() -> Canvas:
    canvas = Canvas(20, 48).paste(Canvas.painted(14, 31, masonry), 3, 16).shade(14, 16, 3, 31)
    for y in range(3, 17):
        half = 1 + (y - 3) * 4 // 7
        canvas.pillar(10 - half, y, half * 2, 1, "lmn" if y % 3 else "llm")
    canvas.rect(6, 20, 8, 7, "K").rect(7, 19, 6, 1, "K").paste(bell(6), 6, 19).rect(2, 28, 16, 1, "4")
    canvas.ball(10, 33.5, 3, 3, "W").stamp("K. KK", 9, 32).stamp(".aaaa." + " acbcba" * 7, 7, 39)
    return canvas.rect(9, 1, 2, 2, "y").outlined("1")


def small_lighthouse() -> Canvas:
    canvas = Canvas(18, 44).ball(9, 6, 4, 4, RED).pillar(5, 6, 8, 5, "syW").rect(8, 6, 1, 5, "1")
    for y in range(13, 43):
        half = 4 + (y - 13) // 10
        canvas.pillar(9 - half, y, half * 2, 1, RED if (y - 13) // 6 % 2 else "34W")
    return canvas.pillar(3, 11, 12, 2, "123").stamp(".aa." + " acba" * 5, 7, 37).outlined("1")


def settlement(*buildings: tuple[Canvas, int, int]) -> Canvas:
    """Each building with the middle of its foot, measured right and up from the foot of the icon's tile."""
    canvas = Canvas(72, 60)
    for picture, right, up in sorted(buildings, key=lambda building: -building[2]):
        left, foot = 36 + right - picture.width // 2, 58 - up
        canvas.rect(left + 3, foot - 4, picture.width - 3, 6, "i").paste(picture, left, foot - picture.height)
    return canvas


def ollerton() -> Canvas:
    houses = ((RED, -17, 18), (STRAW, 18, 20), (BLUE, -23, 1), (RED, 23, 2))
    return settlement((small_tower(), 0, 9), *((small_house(roof), right, up) for roof, right, up in houses))


def quay() -> Canvas:
    return settlement((small_house(STRAW), -21, 16), (small_house(BLUE), -23, 0), (small_lighthouse(), 22, 0))


def hamlet() -> Canvas:
    return settlement((small_house(STRAW), -3, 15), (small_house(RED), -20, 0))
