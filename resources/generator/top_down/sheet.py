"""The layout of top-down.png."""

from functools import partial

from common import terrain, undergrowth
from common.palette import RED, WOOD
from common.terrain import CORNER_BLOCK, FULL, Square
from common.terrain_blocks import add_grass, add_terrain, add_water
from tiled.tileset import Sheet
from top_down import cliffs, stairs, structures

LOWLAND = 4


def _add_ground(sheet, name, row, level, terrains):
    corner_set = sheet.add_corner_set(name)
    add_grass(sheet, corner_set, 0, row, Square, level)
    corner_set.add_colour("Grass", corner_set.tiles[FULL][0])
    for (label, draw), (x, y) in zip(terrains.items(), ((5, 0), (10, 0), (10, 4))):
        add_terrain(sheet, corner_set, label, x, row + y,
                    lambda corners, seed: draw(Square, corners, level, seed))
    return corner_set


def _add_terrains(sheet):
    paths = {"Dirt": terrain.dirt, "Cobbles": terrain.cobbles}
    lowland = _add_ground(sheet, "Ground", 0, LOWLAND, {**paths, "Long grass": terrain.long_grass})
    for corners, tile in add_water(sheet, lowland, 5, 4, 25, Square, LOWLAND):
        tile.properties["solid"] = True
        if corners != FULL:
            # Only the wet quarters block, so that one can walk up to the bank.
            tile.shapes = [(index % 2 * 8, index // 2 * 8, 8, 8) for index in range(4) if corners[index]]

    highland = _add_ground(sheet, "Plateau", 8, cliffs.HIGHLAND, paths)
    for y, row in enumerate(CORNER_BLOCK):
        for x, corners in enumerate(row):
            highland.add(corners, sheet.add_tile(x, 10 + y, cliffs.plateau(corners, x + y * 5)))


def _add_structures(sheet):
    solid = partial(sheet.add_block, solid=True)
    sheet.add_block("stone floor", 0, 2, structures.stone_floor())
    sheet.add_block("rune stone", 3, 2, structures.rune_stone())
    sheet.add_block("shadows", 0, 7, structures.shadows())
    solid("wall", 0, 4, structures.wall())
    solid("wall run", 3, 4, structures.wall_run())
    solid("cliff", 0, 13, cliffs.face())
    sheet.add_block("deck across", 5, 13, structures.deck_across())
    sheet.add_block("deck along", 6, 13, structures.deck_along())
    for name, column, row, foot, ramp in (("fence", 10, 13, 13, WOOD), ("far rail", 6, 14, 15, RED),
                                          ("near rail", 6, 15, 11, RED)):
        for tile in solid(name, column, row, structures.railing(foot, ramp))[0]:
            tile.shapes = [(0, 10, 16, 6)]
    solid("fence run", 13, 13, structures.railing_run())[0][0].shapes = [(5, 0, 6, 16)]
    sheet.add_block("rail run", 9, 14, structures.railing_run(RED))


def _add_stairs(sheet):
    sheet.add_block("stair right 1:1", 0, 17, stairs.sideways(32, to_right=True))
    sheet.add_block("stair left 1:1", 2, 17, stairs.sideways(32, to_right=False))
    sheet.add_block("stair right 1:2", 0, 21, stairs.sideways(64, to_right=True))
    sheet.add_block("stair left 1:2", 4, 21, stairs.sideways(64, to_right=False))
    sheet.add_block("stair up", 5, 17, stairs.upward())
    sheet.add_block("stair down", 8, 17, stairs.downward())
    sheet.add_block("stair curved", 11, 17, stairs.curved())


def _add_undergrowth(sheet):
    for index, (name, canvas) in enumerate(undergrowth.plants().items()):
        sheet.add_block(name, 10 + index % 5, 14 + index // 5, canvas)


def build():
    sheet = Sheet("top-down", 15)
    _add_terrains(sheet)
    _add_structures(sheet)
    _add_stairs(sheet)
    _add_undergrowth(sheet)
    return sheet
