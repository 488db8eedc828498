"""The layout of side.png."""

from common.terrain import CORNER_BLOCK, FULL
from side import earth, fixtures
from tiled.tileset import Sheet

# The surface's depth below the top of the tile, at its left and right edges.
SLOPES = ((16, 0), (0, 16), (16, 8), (8, 0), (0, 8), (8, 16))
TOP = (0, 0, 1, 1)


def _add_earth(sheet):
    corner_set = sheet.add_corner_set("Earth")
    for y, row in enumerate(CORNER_BLOCK):
        for x, corners in enumerate(row):
            corner_set.add(corners, sheet.add_tile(x, y, earth.block(corners), solid=True))
    for variant, probability in enumerate((1, 1, 0.15, 0.02)):
        tile = sheet.add_tile(variant, 3, earth.fill(variant), solid=True)
        tile.probability = probability
        corner_set.add(FULL, tile)
    for corners, part in ((TOP, "top"), (FULL, "fill")):
        for tile in corner_set.tiles[corners]:
            tile.properties["part"] = part
    corner_set.add_colour("Earth", corner_set.tiles[TOP][0])
    sheet.blocks["background"] = [[sheet.add_tile(5 + variant, 3, earth.background(variant))
                                   for variant in range(2)]]


def _add_slopes(sheet):
    for column, (left, right) in enumerate(SLOPES, 5):
        filler = sheet.add_tile(column, 1, earth.surface(left - 16, right - 16), solid=True)
        slope = sheet.add_tile(column, 0, earth.surface(left, right), part="slope", beneath=filler.id)
        slope.shapes = [list(dict.fromkeys([(0, left), (16, right), (16, 16), (0, 16)]))]
        sheet.blocks[left, right] = [[slope], [filler]]


def _add_fixtures(sheet):
    sheet.add_block("stone", 7, 3, fixtures.stonework(), solid=True)
    for tile in sheet.add_block("ledge", 0, 4, fixtures.ledge(), one_way=True)[0]:
        tile.shapes = [(0, 0, 16, 4)]
    for name, column, left in (("ramp right", 3, 16), ("ramp left", 4, 0)):
        ramp = sheet.add_block(name, column, 4, fixtures.ramp(to_right=left > 0))[0][0]
        ramp.properties["one_way"] = True
        ramp.shapes = [[(0, left), (16, 16 - left), (left, 16)]]
    sheet.add_block("post", 0, 5, fixtures.post())
    sheet.add_block("ladder", 5, 4, fixtures.ladder(), ladder=True)
    sheet.add_block("spikes", 6, 4, fixtures.spikes(), hazard=True)
    sheet.add_block("back wall", 8, 4, fixtures.back_wall())
    sheet.add_block("plants", 5, 5, fixtures.plants())


def build():
    sheet = Sheet("side", 11)
    _add_earth(sheet)
    _add_slopes(sheet)
    _add_fixtures(sheet)
    return sheet
