"""Packs tiles into a tileset's image, and writes the sheet that describes it."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, groupby
from pathlib import Path

from canvas import TILE, Canvas

COLUMNS = 16
FRAME_MILLISECONDS = 260

# The sixteen masks, placed so that neighbours in the image fit each other.
CORNER_BLOCK = (8, 6, 13, 12, 5, 14, 15, 11, 2, 3, 7, 9, 0, 4, 10, 1)
SIDE_BLOCK = (4, 6, 14, 12, 5, 7, 15, 13, 1, 3, 11, 9, 0, 2, 10, 8)

SOLID, ABOVE, FLAT = "#", "^", "_"


def blob_mask(neighbours: int) -> int:
    """In a blob set, a corner counts only with both its sides."""
    lone = [bit for bit in (1, 3, 5, 7) if not neighbours >> bit - 1 & neighbours >> (bit + 1) % 8 & 1]
    return neighbours & ~sum(1 << bit for bit in lone)


BLOB_MASKS = sorted({blob_mask(neighbours) for neighbours in range(256)})


@dataclass(frozen=True)
class Piece:
    """One tile of a stamp."""

    x: int
    y: int
    tile: int
    role: str


class Atlas:
    def __init__(self) -> None:
        self.tiles: dict[int, Canvas] = {}
        self.solid: set[int] = set()
        self.stamps: dict[str, list[Piece]] = {}
        self.terrains: dict[str, dict[int, list[int]]] = {}
        self.blobs: dict[str, dict[int, int]] = {}
        self.animations: dict[int, list[int]] = {}
        self._later_frames: list[tuple[int, Canvas]] = []

    def _room_for(self, width: int, height: int) -> list[int]:
        """The first free block of tiles, row by row."""
        for first in count():
            block = [first + y * COLUMNS + x for y in range(height) for x in range(width)]
            if first % COLUMNS + width <= COLUMNS and not any(tile in self.tiles for tile in block):
                break
        return block

    def _set(self, tile: int, frames: list[Canvas], solid: bool) -> int:
        self.tiles[tile] = frames[0]
        self._later_frames += [(tile, frame) for frame in frames[1:]]
        if solid:
            self.solid.add(tile)
        return tile

    def add(self, name: str, picture: Canvas | list[Canvas], plan: str = SOLID, on: Canvas | None = None) -> None:
        """A stamp, or its frames. The plan has a word per row of tiles, whose last letter repeats.

        With `on`, that ground is drawn behind the tiles that are not above the characters.
        """
        frames = picture if isinstance(picture, list) else [picture]
        width, height = frames[0].width // TILE, frames[0].height // TILE
        rows = plan.split()
        self.stamps[name] = []
        for index, tile in enumerate(self._room_for(width, height)):
            y, x = divmod(index, width)
            row = rows[min(y, len(rows) - 1)]
            role = row[min(x, len(row) - 1)]
            cut = [frame.crop(x * TILE, y * TILE) for frame in frames]
            if all(frame.rows == cut[0].rows for frame in cut):
                cut = cut[:1]
            if not cut[0].is_blank():
                self.stamps[name].append(Piece(x, y, tile, role))
            if on and role != ABOVE:
                cut = [on.copy().paste(frame) for frame in cut]
            self._set(tile, cut, role == SOLID)

    def add_ground(self, name: str, variations: list[Canvas], plain_share: int = 1) -> None:
        """A terrain with no edges. Its first tile is picked `plain_share` times as often as another."""
        tiles = [self._set(self._room_for(1, 1)[0], [picture], False) for picture in variations]
        self.terrains[name] = {15: tiles[:1] * plain_share + tiles[1:]}

    def add_terrain(self, name: str, draw: Callable[[int], list[Canvas]], solid: bool = False) -> None:
        """`draw` gives the frames for a mask of corners: NW 1, NE 2, SE 4, SW 8."""
        self.terrains[name] = {
            mask: [self._set(tile, draw(mask), solid and mask != 0)]
            for mask, tile in zip(CORNER_BLOCK, self._room_for(4, 4))
        }

    def add_variation(self, name: str, frames: list[Canvas]) -> None:
        """Another look for the middle of a terrain."""
        middles = self.terrains[name][15]
        middles.append(self._set(self._room_for(1, 1)[0], frames, middles[0] in self.solid))

    def add_fence(self, name: str, draw: Callable[[int], Canvas]) -> None:
        """`draw` gives the tile for a mask of sides: N 1, E 2, S 4, W 8."""
        tiles = {mask: self._set(tile, [draw(mask)], True) for mask, tile in zip(SIDE_BLOCK, self._room_for(4, 4))}
        self.blobs[name] = {mask: tiles[_sides_of(mask)] for mask in BLOB_MASKS}

    def add_blob(self, name: str, draw: Callable[[int], Canvas]) -> None:
        """`draw` gives the tile for a mask of neighbours: N 1, NE 2, E 4 and so on."""
        self.blobs[name] = {
            mask: self._set(tile, [draw(mask)], True) for mask, tile in zip(BLOB_MASKS, self._room_for(12, 4))
        }

    def finish(self) -> None:
        """Puts the later frames of animations at the bottom, out of a painter's way."""
        first = (max(self.tiles) // COLUMNS + 1) * COLUMNS
        for tile, (animated, frame) in enumerate(self._later_frames, first):
            self._set(tile, [frame], animated in self.solid)
            self.animations.setdefault(animated, [animated]).append(tile)

    def picture(self) -> Canvas:
        canvas = Canvas(COLUMNS * TILE, (max(self.tiles) // COLUMNS + 1) * TILE)
        for tile, picture in self.tiles.items():
            canvas.paste(picture, tile % COLUMNS * TILE, tile // COLUMNS * TILE)
        return canvas

    def save(self, image: Path, sheet_id: str, name: str) -> None:
        self.picture().save(image)
        lines = [f"id: {sheet_id}", "base: tileset", f"name: {name}", f"img: {image.name}"]
        lines += [f"columns: {COLUMNS}", _listed("solid:", _ranges(self.solid))]
        for terrain, masks in self.terrains.items():
            pieces = [f"{mask}={tile}" for mask in sorted(masks) for tile in masks[mask]]
            lines.append(_listed(f"terrain.{terrain}: corner", pieces))
        for blob, tiles in self.blobs.items():
            lines.append(_listed(f"terrain.{blob}: blob", [f"{mask}={tile}" for mask, tile in tiles.items()]))
        for tile, frames in sorted(self.animations.items()):
            lines.append(_listed(f"animate.{tile}:", [f"{frame} {FRAME_MILLISECONDS}" for frame in frames]))
        image.with_suffix(".oi").write_text("\n".join(lines) + "\n")


def _listed(head: str, items: list[str]) -> str:
    return textwrap.fill(f"{head} {', '.join(items)}", 100, subsequent_indent="    ", break_on_hyphens=False)


def _ranges(tiles: set[int]) -> list[str]:
    runs = [[tile for _, tile in run] for _, run in groupby(enumerate(sorted(tiles)), lambda at: at[1] - at[0])]
    return [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]


def _sides_of(blob: int) -> int:
    return sum(1 << side for side in range(4) if blob >> 2 * side & 1)
