"""Lays terrains out on a sheet and enters them in a corner set, whose first colour is grass."""

from common import terrain
from common.terrain import CORNER_BLOCK, FULL, WATER_FRAMES

FRAME_MS = 260
SPARE_FILLS = 3


def add_grass(sheet, corner_set, column, row, shape, level):
    """A 5 x 2 block."""
    for index, canvas in enumerate(terrain.grass_variants(shape, level)):
        tile = sheet.add_tile(column + index % 5, row + index // 5, canvas)
        tile.probability = 1 if index < 6 else 0.16
        corner_set.add((1, 1, 1, 1), tile)


def _cells():
    """The corner block, and under it more full cells so that wide areas do not repeat."""
    rows = CORNER_BLOCK + [[FULL] * SPARE_FILLS]
    return [(x, y, corners) for y, row in enumerate(rows) for x, corners in enumerate(row)]


def add_terrain(sheet, corner_set, name, column, row, draw):
    """A 5 x 4 block drawn by `draw(corners, seed)`. Returns (corners, tile) pairs."""
    tiles = [(corners, sheet.add_tile(column + x, row + y, draw(corners, x + y * 5)))
             for x, y, corners in _cells()]
    colour = corner_set.add_colour(name, next(tile for corners, tile in tiles if corners == FULL))
    for corners, tile in tiles:
        corner_set.add(tuple(colour if corner else 1 for corner in corners), tile)
    return tiles


def add_water(sheet, corner_set, column, row, frames_row, shape, level):
    """Like `add_terrain`; the later frames go side by side from `frames_row` down."""
    tiles = add_terrain(sheet, corner_set, "Water", column, row,
                        lambda corners, seed: terrain.water(shape, corners, level, seed))
    for (x, y, corners), (_, tile) in zip(_cells(), tiles):
        later = [sheet.add_tile((frame - 1) * 5 + x, frames_row + y,
                                terrain.water(shape, corners, level, x + y * 5, frame))
                 for frame in range(1, WATER_FRAMES)]
        tile.frames = [(frame, FRAME_MS) for frame in [tile] + later]
    return tiles
