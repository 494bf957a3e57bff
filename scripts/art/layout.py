"""Lays a map out from a tileset's terrains and stamps, and saves its layers."""

from collections.abc import Iterable
from pathlib import Path

from atlas import ABOVE, FLAT, Atlas, Piece, blob_mask
from canvas import Canvas, grain, save_indexed

Point = tuple[int, int]
EMPTY = -1
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def area(x: int, y: int, width: int = 1, height: int = 1) -> set[Point]:
    return {(column, row) for column in range(x, x + width) for row in range(y, y + height)}


def grown(cells: set[Point], by: int = 1) -> set[Point]:
    return {point for x, y in cells for point in area(x - by, y - by, 2 * by + 1, 2 * by + 1)}


class Layout:
    """Three layers: the ground, things that stand on it, and tops that hide the characters."""

    def __init__(self, atlas: Atlas, width: int, height: int, ground: str) -> None:
        self.atlas, self.width, self.height = atlas, width, height
        self.cells = area(0, 0, width, height)
        self.ground: dict[Point, int] = {}
        self.things: dict[Point, int] = {}
        self.tops: dict[Point, int] = {}
        self.taken: set[Point] = set()  # Where nothing is scattered.
        self.paint(ground, self.cells, keep_clear=False)

    def paint(
        self, terrain: str, cells: set[Point], keep_clear: bool = True, over: bool = False, only: set[Point] | None = None
    ) -> None:
        """A corner has the terrain if the four cells around it do, so a road is two cells wide or more.

        `over` paints among the things, not the ground; `only` paints a part of the shape.
        """

        def has(x: int, y: int) -> bool:
            return (min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1)) in cells

        for x, y in cells & (only or self.cells):
            corners = ((x - 1, y - 1), (x, y - 1), (x, y), (x - 1, y))
            mask = sum(1 << bit for bit, at in enumerate(corners) if all(has(*cell) for cell in area(*at, 2, 2)))
            if mask:
                tiles = self.atlas.terrains[terrain][mask]
                (self.things if over else self.ground)[x, y] = tiles[int(grain(x, y, 77) * len(tiles))]
                if keep_clear or mask != 15:
                    self.taken.add((x, y))

    def join(self, blob: str, cells: set[Point]) -> None:
        for x, y in cells & self.cells:
            mask = sum(1 << bit for bit, (dx, dy) in enumerate(AROUND) if (x + dx, y + dy) in cells)
            self.things[x, y] = self.atlas.blobs[blob][blob_mask(mask)]
        self.taken |= cells

    def _layer_for(self, piece: Piece) -> dict[Point, int]:
        """Flowers with their own grass are ground, so that a pond painted there later covers them."""
        if piece.role == FLAT and self.atlas.tiles[piece.tile].is_opaque():
            return self.ground
        return self.tops if piece.role == ABOVE else self.things

    def put(self, name: str, *spots: Point, columns: Iterable[int] | None = None) -> None:
        """Stamps by the top left corner. `columns` picks and repeats the stamp's columns."""
        pieces = self.atlas.stamps[name]
        order = list(columns or range(max(piece.x for piece in pieces) + 1))
        for left, top in spots:
            for x, column in enumerate(order):
                for piece in (piece for piece in pieces if piece.x == column):
                    at = (left + x, top + piece.y)
                    self._layer_for(piece)[at] = piece.tile
                    if piece.role != ABOVE:
                        self.taken.add(at)

    def lay(self, name: str, cells: Iterable[Point]) -> None:
        """Puts a stamp in place of the ground, as a pier must be, or the water would still block."""
        for left, top in cells:
            for piece in self.atlas.stamps[name]:
                self.ground[left + piece.x, top + piece.y] = piece.tile
                self.taken.add((left + piece.x, top + piece.y))

    def scatter(self, names: list[str], cells: set[Point], share: float = 1, seed: int = 0) -> None:
        """Stamps on about that share of the cells, wherever there is room."""
        for x, y in sorted(cells, key=lambda at: (at[1], at[0])):
            name = names[int(grain(x, y, seed + 1) * len(names))]
            fits = all(
                (x + piece.x, y + piece.y) not in (self.tops if piece.role == ABOVE else self.taken)
                for piece in self.atlas.stamps[name]
            )
            if fits and grain(x, y, seed) < share:
                self.put(name, (x, y))

    def _rows(self, layer: dict[Point, int], empty: int) -> list[list[int]]:
        return [[layer.get((x, y), empty) for x in range(self.width)] for y in range(self.height)]

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name, layer in (("ground", self.ground), ("things", self.things), ("tops", self.tops)):
            if layer:
                rows = self._rows(layer, EMPTY)
                (folder / f"{name}.csv").write_text("".join(",".join(map(str, row)) + "\n" for row in rows))

    def save_pcx(self, under: Path, over: Path) -> None:
        """Each index gets its tile's commonest colour, so that a paint program shows a small plan."""
        palette = b"".join(self.atlas.tiles.get(tile, Canvas()).commonest_rgb() for tile in range(256))
        save_indexed(under, self._rows(self.ground | self.things, 0), palette)
        save_indexed(over, self._rows(self.tops, 0), palette)
