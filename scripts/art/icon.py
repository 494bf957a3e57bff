"""The programs' icon: a sheet of paper with a world on it."""

from pathlib import Path

from PIL import Image

from canvas import Canvas
from palette import CLEAR

HOUSE = """...rrrr... ..rqqqqp.. .rqqqqqqp. rqqqqqqqqp pppppppppp .eeeeeeee. .fmffbbfe. .ffffbafe. .ffffbafe."""


def _icon() -> Canvas:
    page = Canvas(32, 32).rect(3, 1, 26, 30, "W").rect(28, 1, 1, 30, "f").rect(3, 30, 26, 1, "f")
    for step in range(7):
        page.rect(22 + step, 1, 1, step + 1, CLEAR).rect(22 + step, step + 1, 1, 7 - step, "e")
    page.rect(6, 4, 4, 2, "q").rect(11, 4, 8, 2, "2").rect(6, 8, 3, 2, "q").rect(10, 8, 6, 2, "2")
    scene = Canvas(22, 17, "o").ball(11, 19, 17, 9, "j").ball(2, 19, 8, 4.5, "n")
    scene.rect(4, 8, 2, 5, "b").ball(5, 6, 3.6, 4, "ghi")
    scene.stamp(".yy. yyyy yyyy .yy.", 17, 1).stamp(".dd.. .ddd. ..ddd ..ddd", 13, 13).stamp(HOUSE, 10, 4)
    return page.paste(scene, 5, 12).outlined()


def save_icon(path: Path) -> None:
    _icon().save(path)
    Image.open(path).convert("RGBA").resize((256, 256), Image.NEAREST).save(path, optimize=True)
