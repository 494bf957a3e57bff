"""The maps under the sky. Their objects are in the worlds' sheets, which name tiles of these."""

import math

from atlas import Atlas
from canvas import swell
from layout import Layout, Point, area, grown

BLOOMS = ["daisies", "daisies", "buttercups", "poppies"]
WOOD = ["tree", "tree", "pine"]
WIDE = (0, 1, 1, 2, 3, 3, 4)


def _blot(cx: float, cy: float, rx: float, ry: float, rough: float = 0.5) -> set[Point]:
    """An ellipse with a wandering edge."""
    return {
        (x, y)
        for x, y in area(int(cx - rx * 1.5), int(cy - ry * 1.5), int(rx * 3) + 1, int(ry * 3) + 1)
        if math.hypot((x - cx) / rx, (y - cy) / ry) < 1 + (swell(x / 5, y / 5, 3) - 0.5) * rough
    }


def _track(*bends: Point, width: int = 2) -> set[Point]:
    """From bend to bend, across and then down."""
    cells: set[Point] = set()
    for (x0, y0), (x1, y1) in zip(bends, bends[1:]):
        cells |= area(min(x0, x1), y0, abs(x1 - x0) + width, width)
        cells |= area(x1, min(y0, y1), width, abs(y1 - y0) + width)
    return cells


def _ring(x: int, y: int, width: int, height: int) -> set[Point]:
    return area(x, y, width, height) - area(x + 1, y + 1, width - 2, height - 2)


def _tree_border(layout: Layout, sides: str = "nesw") -> None:
    right, bottom = layout.width - 2, layout.height - 2
    rows = {"n": area(0, -1, right + 1), "s": area(0, bottom - 1, right + 1)}
    columns = {"w": area(0, -1, 1, bottom + 1), "e": area(right, -1, 1, bottom + 1)}
    line = {cell for side in sides for cell in (rows | columns)[side]}
    layout.scatter(WOOD, line)
    # A ragged second line, so that the wood does not look planted.
    inner = {(x + dx, y + dy) for x, y in line for dx, dy in ((2, 0), (-2, 0), (0, 1), (0, 2), (0, -2))}
    layout.scatter(["pine", "bush", "tree", "bush"], (inner & area(0, 0, right, bottom - 2)) - line, 0.22, 3)


def world(atlas: Atlas) -> Layout:
    layout = Layout(atlas, 100, 68, "grass")
    land = _blot(54, 32, 37, 23, 0.3) | _blot(73, 43, 16, 12, 0.3) | _blot(26, 40, 13, 11) | _blot(14, 13, 5, 3)
    land -= _blot(42, 57, 7, 7)
    layout.paint("meadow", {at for at in land if swell(at[0] / 6, at[1] / 5, 8) > 0.62}
                 - grown(layout.cells - land, 2) - area(44, 12, 40, 42), keep_clear=False)  # fmt: skip
    for patch in ((79, 35, 4, 3), (63, 45, 3, 2), (60, 33, 4, 2), (77, 48, 3, 2)):
        layout.paint("meadow", _blot(*patch), keep_clear=False)
    shore = layout.cells - land
    layout.paint("sand", grown(shore))
    layout.paint("sea", layout.cells - grown(land))
    layout.paint("deep-sea", layout.cells - grown(land, 4))

    roads = _track((69, 40), (69, 43), width=3) | _track((80, 44), (58, 44), (58, 42), (46, 42))
    roads |= _track((80, 44), (80, 40)) | _track((69, 44), (69, 51), width=3) | _track((58, 42), (58, 36), (57, 30))
    layout.paint("road", roads | area(57, 25, 3, 7))
    layout.paint("water", _track((48, 20), (49, 27), (51, 33), (51, 47), width=3) | _blot(51, 48, 4.5, 2.6, 0.2)
                 | _blot(48, 21, 4, 2.6, 0.2))  # fmt: skip
    layout.lay("bridge", area(51, 42, 3, 2))
    layout.put("far-rail", *area(51, 41, 3))
    layout.put("near-rail", *area(51, 44, 3))
    layout.put("lilies", (49, 48), (53, 48))
    layout.join("fence", _ring(73, 37, 6, 6))
    layout.put("turnips", *area(74, 38, 4, 4))
    layout.put("wheat", *area(62, 39, 4, 3))
    layout.put("hay", (66, 41))

    # The mine's icon stands at 58 24, and can be reached only from the tile south of it.
    layout.put("fell", (56, 21))
    layout.put("rock", (57, 25), (59, 25))
    layout.taken |= area(68, 38, 5, 4) | area(68, 50, 5, 4) | area(43, 39, 5, 7) | area(79, 37, 5, 6)
    layout.put("oak", (65, 46), (74, 46))
    layout.put("cherry-tree", (66, 36))
    layout.scatter(WOOD, area(68, 33, 6, 2))
    layout.scatter(["mountain", "mountain", "crag", "hill"], _blot(61, 18, 14, 4.5) | _blot(34, 22, 8, 4), 0.6)
    for wood in ((78, 28, 8, 6), (36, 34, 9, 6), (64, 30, 4, 4), (22, 40, 6, 6), (82, 46, 3, 3), (60, 48, 4, 2)):
        layout.scatter(["pine"] if wood[0] in (64, 22) else WOOD, _blot(*wood), 0.75)
    layout.scatter(["autumn-tree", "autumn-oak", "tree"], _blot(43, 28, 4, 4), 0.6)
    layout.scatter(["tree", "tree", "oak", "apple-tree", "pine"], land, 0.04, 4)
    plain = {at for at in land if layout.ground[at] in atlas.terrains["grass"][15]}
    layout.scatter(BLOOMS * 2 + ["bush", "rock", "mushrooms"], plain, 0.14, 6)
    return layout


def ollerton(atlas: Atlas) -> Layout:
    layout = Layout(atlas, 38, 27, "grass")
    layout.paint("meadow", area(31, 13, 5, 3) | area(33, 12, 3, 4) | area(3, 22, 6, 2))
    # Both terrains follow one outline, so that their edges meet where the paving gives way to earth.
    streets = area(13, 7, 13, 9) | area(6, 11, 26, 2) | area(18, 15, 3, 12)
    layout.paint("road", streets)
    layout.paint("paving", streets, only=area(11, 7, 17, 11))
    layout.paint("water", area(3, 16, 6, 4) | area(4, 15, 4, 7) | area(6, 18, 4, 4))
    layout.put("lilies", (5, 17), (7, 19))
    layout.put("reeds", (3, 15), (9, 17), (3, 20), (10, 21))

    layout.put("bell-tower", (6, 1))
    layout.put("tiled-house", (13, 3), columns=WIDE)
    layout.put("thatched-house", (21, 3))
    layout.put("slate-house", (28, 4))
    layout.put("slate-house", (12, 16))
    layout.put("tiled-house", (22, 17))
    layout.put("stones", *area(7, 7, 1, 4), *area(30, 9, 1, 2), (14, 21), (24, 22))
    layout.join("fence", (area(2, 9, 10) | area(11, 2, 1, 8)) - {(7, 9)})
    layout.put("grave", (2, 3), (2, 7), (9, 7), (10, 4))
    layout.put("cross", (9, 2), (4, 7))
    layout.put("inn-sign", (12, 8))
    layout.put("shop-sign", (26, 8))
    layout.put("smith-sign", (31, 9))
    layout.put("barrel", (12, 7), (12, 6))
    layout.put("roses", (20, 7))
    layout.put("crate", (26, 7), (33, 8))
    layout.put("logs", (27, 8), (33, 7))
    layout.put("stall", (22, 12))
    layout.put("washing", (27, 13))
    layout.join("fence", _ring(28, 17, 7, 6) - {(30, 17)})
    layout.put("turnips", *area(29, 19, 5, 3))
    layout.put("hay", (33, 18))
    layout.put("roses", (17, 19), (17, 20), (21, 20), (21, 21), (5, 6))
    layout.put("cherry-tree", (10, 13), (26, 1))
    layout.put("apple-tree", (34, 3), (34, 8))
    layout.put("oak", (2, 11))
    layout.put("bush", (21, 25), (21, 26), (20, 3), (12, 3), (11, 19))
    layout.put("planter", (15, 8), (17, 8), (22, 8), (24, 8), (17, 14))
    layout.taken |= area(2, 3, 9, 6) | area(12, 21, 16, 3) | area(26, 10, 8, 7) | area(12, 2, 15, 1)
    _tree_border(layout)
    layout.scatter(BLOOMS * 3 + ["mushrooms"], layout.cells, 0.16)
    return layout


def quay(atlas: Atlas) -> Layout:
    layout = Layout(atlas, 30, 22, "grass")
    layout.paint("road", area(13, 0, 3, 10) | area(5, 8, 18, 2))
    layout.paint("sand", area(0, 11, 30, 11) | area(6, 10, 16, 2))
    sea = area(0, 15, 30, 7) | area(0, 13, 5, 2) | area(9, 14, 12, 2)
    layout.paint("sea", sea - area(23, 15, 5, 1))
    layout.paint("deep-sea", area(0, 19, 30, 3) | area(6, 18, 14, 2))
    layout.lay("pier", area(13, 12, 3, 7) | area(16, 17, 3, 2))
    layout.put("pier-posts", *area(13, 19, 6))
    layout.put("boat", (10, 16), (19, 18))
    layout.put("slate-house", (4, 3))
    layout.put("thatched-house", (18, 3))
    layout.put("lighthouse", (24, 8))
    layout.put("nets", (7, 11), (19, 10))
    layout.put("cargo", (9, 7), (16, 12), (17, 12))
    layout.put("cask", (10, 7), (12, 12))
    layout.put("washing", (10, 3))
    layout.put("rock", (0, 12), (1, 12), (28, 13), (29, 14), (22, 14))
    layout.put("shells", (5, 12), (10, 12), (21, 13), (27, 14), (2, 11))
    layout.put("bush", (12, 0), (12, 1), (3, 7), (23, 7))
    layout.put("pine", (0, 8), (28, 8))
    layout.taken |= area(3, 8, 24, 3) | area(2, 2, 22, 1)
    _tree_border(layout, "new")
    layout.scatter(BLOOMS, layout.cells, 0.12)
    return layout


def hamlet(atlas: Atlas) -> Layout:
    layout = Layout(atlas, 22, 16, "grass")
    layout.paint("road", area(10, 8, 3, 8) | area(5, 8, 12, 2))
    layout.paint("water", area(15, 11, 4, 3))
    layout.put("thatched-house", (4, 3))
    layout.put("tiled-house", (13, 3))
    layout.put("autumn-oak", (9, 4))
    layout.put("wheat", *area(3, 11, 5, 2))
    layout.put("hay", (8, 11))
    layout.put("bush", (13, 14), (13, 15))
    layout.taken |= area(3, 2, 16, 9)
    _tree_border(layout)
    layout.scatter(BLOOMS, layout.cells, 0.14)
    return layout


def village_green(atlas: Atlas) -> Layout:
    """The tiles template's first map, with room left to build on."""
    layout = Layout(atlas, 32, 22, "grass")
    layout.paint("meadow", _blot(25, 16, 3.5, 2.4, 0.2))
    layout.paint("road", area(7, 8, 3, 4) | area(7, 10, 17, 2) | area(14, 10, 3, 8))
    layout.paint("water", area(3, 14, 6, 4) | area(5, 15, 6, 4))
    layout.put("lilies", (6, 16))
    layout.put("tiled-house", (6, 3))
    layout.put("roses", (5, 7), (11, 7))
    layout.put("oak", (12, 4))
    layout.put("apple-tree", (27, 12))
    layout.taken |= area(17, 2, 13, 13) | area(5, 2, 8, 8)
    _tree_border(layout)
    layout.scatter(BLOOMS, layout.cells, 0.1)
    return layout
