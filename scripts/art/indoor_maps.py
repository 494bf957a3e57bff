"""The maps under a roof. Each is left through a gap in the middle of its south wall."""

from atlas import Atlas
from canvas import grain
from layout import Layout, Point, area, grown

PLASTER = ["plaster-wall", "plaster-wall", "beamed-wall"]


def _walled(layout: Layout, floor: set[Point], walls: list[str], top: str = "house-walls") -> None:
    """Raises a wall two tiles high north of the floor, and darkens everything else."""
    feet = {(x, y - 2) for x, y in floor if (x, y - 1) not in floor}
    for x, y in feet:
        layout.lay(walls[x % len(walls)], [(x, y)])
    layout.join(top, grown(layout.cells) - floor - feet - {(x, y + 1) for x, y in feet})


def _room(atlas: Atlas, width: int, height: int, floor: str, walls: list[str]) -> Layout:
    layout = Layout(atlas, width, height, floor)
    _walled(layout, area(1, 3, width - 2, height - 4) | area(width // 2, height - 1, 1, 2), walls)
    layout.put("doormat", (width // 2, height - 2))
    return layout


def inn(atlas: Atlas) -> Layout:
    layout = _room(atlas, 17, 12, "boards", PLASTER)
    layout.paint("rug", area(7, 4, 4, 4), over=True)
    layout.put("bottles", (1, 2), (3, 2))
    layout.put("counter", (1, 5), columns=(0, 1, 1, 2))
    layout.put("hearth", (8, 1))
    layout.put("window", (6, 1), (12, 1), (15, 1))
    layout.put("painting", (13, 1))
    layout.put("laid-table", (12, 5), (12, 8), (3, 8))
    layout.put("stool", (11, 5), (11, 8), (14, 8), (2, 8), (5, 8))
    layout.put("barrel", (1, 10), (15, 3), (5, 3))
    layout.put("plant", (15, 10))
    return layout


def shop(atlas: Atlas) -> Layout:
    layout = _room(atlas, 11, 10, "boards", PLASTER)
    layout.paint("rug", area(4, 6, 3, 2), over=True)
    layout.put("jars", (1, 2), (8, 2))
    layout.put("bottles", (3, 2))
    layout.put("window", (6, 1))
    layout.put("counter", (1, 5), (7, 5))
    layout.put("sack", (1, 8), (2, 8), (1, 7))
    layout.put("crate", (9, 8), (7, 3))
    layout.put("barrel", (9, 7))
    return layout


def smithy(atlas: Atlas) -> Layout:
    layout = _room(atlas, 11, 10, "flagstones", ["stone-wall"])
    layout.put("hearth", (2, 1))
    layout.put("tools", (5, 1), (6, 1))
    layout.put("window", (8, 1))
    layout.put("anvil", (3, 5))
    layout.put("logs", (1, 3), (1, 4))
    layout.put("barrel", (4, 3), (1, 8))
    layout.put("red-bed", (9, 3))
    layout.put("long-table", (8, 7))
    layout.put("crate", (2, 8))
    return layout


def tower(atlas: Atlas) -> Layout:
    layout = _room(atlas, 9, 11, "flagstones", ["stone-wall"])
    layout.paint("rug", area(3, 4, 3, 5), over=True)
    layout.put("stained-glass", (2, 1), (4, 1))
    layout.put("candles", (1, 3), (5, 3))
    layout.put("pew", (1, 6), (1, 8), (6, 6), (6, 8))
    return layout


def cottage(atlas: Atlas) -> Layout:
    layout = _room(atlas, 11, 9, "boards", PLASTER)
    layout.paint("rug", area(4, 4, 3, 3), over=True)
    layout.put("blue-bed", (1, 3))
    layout.put("window", (3, 1))
    layout.put("painting", (7, 1))
    layout.put("hearth", (5, 1))
    layout.put("books", (8, 2))
    layout.put("stool", (9, 6))
    layout.put("plant", (1, 7))
    return layout


def mine(atlas: Atlas) -> Layout:
    layout = Layout(atlas, 27, 22, "cave-floor")
    way_in = area(4, 17, 1, 6) | area(2, 13, 7, 5) | area(3, 18, 4, 1) | area(9, 15, 4, 2)
    gallery = area(13, 12, 11, 7) | area(15, 19, 7, 1)
    groove = area(24, 15, 2, 1)
    vault = area(15, 7, 1, 5) | area(6, 4, 14, 4) | area(8, 3, 8, 1)
    walls = ["pit-prop" if x % 6 == 1 else "rock-wall" if grain(x, 0) < 0.6 else "cracked-wall" for x in range(27)]
    _walled(layout, way_in | gallery | groove | vault, walls, "rock-walls")
    layout.paint("pool", area(15, 17, 5, 3), over=True)
    layout.put("rails", *area(5, 15, 9), *area(7, 5, 7))
    layout.put("crystals", (2, 13), (13, 18), (23, 12), (6, 4), (19, 4), (18, 7), (21, 19), (15, 3))
    layout.put("stalagmite", (8, 17), (18, 12), (23, 18), (6, 7), (22, 14), (23, 14), (22, 16), (23, 16))
    layout.put("crate", (7, 13), (8, 13))
    layout.put("barrel", (2, 17))
    return layout
