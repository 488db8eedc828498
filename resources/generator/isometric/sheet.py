"""The layout of isometric.png."""

from common import terrain
from common.palette import shadow
from common.terrain import FULL, Diamond
from common.terrain_blocks import add_grass, add_terrain, add_water
from common.textures import planks
from tiled.tileset import Sheet

LOWLAND = 4


def _deck(along_x):
    def paint(x, y):
        u, v = (int(t * 16) for t in Diamond.place(x, y))
        return planks(u, v) if along_x else planks(v, u)

    return terrain.clipped(Diamond, paint)


def build():
    sheet = Sheet("isometric", 15, tile_width=32, isometric=True)
    ground = sheet.add_corner_set("Ground")
    add_grass(sheet, ground, 0, 0, Diamond, LOWLAND)
    ground.add_colour("Grass", ground.tiles[FULL][0])
    for name, column, row, draw in (("Dirt", 5, 0, terrain.dirt), ("Cobbles", 10, 0, terrain.cobbles),
                                    ("Long grass", 0, 4, terrain.long_grass)):
        add_terrain(sheet, ground, name, column, row, lambda corners, seed: draw(Diamond, corners, LOWLAND, seed))
    for corners, tile in add_water(sheet, ground, 5, 4, 9, Diamond, LOWLAND):
        if sum(corners) > 1:
            tile.properties["solid"] = True
    sheet.add_block("deck x", 0, 2, _deck(along_x=True))
    sheet.add_block("deck y", 1, 2, _deck(along_x=False))
    sheet.add_block("shadow", 2, 2, terrain.clipped(Diamond, lambda x, y: shadow(76)))
    return sheet
