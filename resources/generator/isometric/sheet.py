"""The layout of isometric.png."""

from common import foliage, terrain, undergrowth
from common.canvas import Canvas
from common.palette import GOLD, GRASS, shadow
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


def _plateau(column, row):
    """One of a top's 3 x 3 tiles. Its far edges are dark, to part it from the ground behind."""
    lawn = terrain.grass(Diamond, LOWLAND + 1, column + 3 * row)

    def paint(x, y):
        u, v = Diamond.place(x, y)
        far, near = min(u + column, v + row), 3 - max(u + column, v + row)
        return GRASS[1] if far < 0.07 else GRASS[LOWLAND + 2] if min(far - 0.07, near) < 0.07 else lawn.pixels[x, y]

    return terrain.clipped(Diamond, paint)


def _add_decorations(sheet, row):
    """Markers for a decoration layer, each showing a few of its plants, and after them the plants."""
    def cell(*placed):
        canvas = Canvas(Diamond.width, Diamond.height)
        for plant, x, y in placed:
            canvas.paste(plant, x - plant.width // 2, y - plant.height)
        return canvas

    plants = {**undergrowth.sprigs(), "shrub": foliage.shrub(7), "gorse": foliage.shrub(8, GOLD[4])}
    markers = {"Sparse grass": (0.5, ["blades", "sprout", "sprout"]),
               "Thick grass": (3.0, ["tall blades", "blades", "fern", "sprout", "tall blades"]),
               "Flowers": (2.5, ["daisy", "poppy", "buttercup", "flower", "blades", "sprout"]),
               "Bushes": (1.0, ["fern", "shrub", "tall blades", "gorse", "shrub"])}
    ids = {name: sheet.add_tile(column, row, cell((plant, 16, 16))).id
           for column, (name, plant) in enumerate(plants.items(), len(markers))}
    for column, (name, (density, names)) in enumerate(markers.items()):
        shown = [(plants[plant], *spot) for plant, spot in zip(names, ((9, 10), (17, 13), (24, 10)))]
        sheet.blocks[name] = [[sheet.add_tile(column, row, cell(*shown), name=name, density=density,
                                              scatter=" ".join(str(ids[plant]) for plant in names))]]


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
    add_terrain(sheet, ground, "Ballast", 0, 13, lambda corners, seed: terrain.ballast(Diamond, corners, LOWLAND, seed))
    _add_decorations(sheet, 8)
    sheet.add_block("deck x", 0, 2, _deck(along_x=True))
    sheet.add_block("deck y", 1, 2, _deck(along_x=False))
    sheet.add_block("shadow", 2, 2, terrain.clipped(Diamond, lambda x, y: shadow(76)))
    sheet.blocks["plateau"] = [[sheet.add_tile(10 + x, 4 + y, _plateau(x, y)) for x in range(3)] for y in range(3)]
    return sheet
