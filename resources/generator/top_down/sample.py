"""A hill village: two plateaus, joined by a bridge over a lane and a stream."""

import math

from common.landscape import area, corners_of, paint, patches, trail
from tiled.tilemap import TileMap
from top_down import stairs
from top_down.stairs import RISE

WIDTH, HEIGHT = 48, 32

# Cells, as drawn.
PLATEAU = area(0, 0, 18, 9) | area(5, 10, 14, 13) | area(28, 0, 47, 11) | area(41, 12, 47, 13)
BRIDGE = area(19, 5, 27, 7)
FOOTBRIDGE = area(23, 18, 27, 20)
# Each flight's block and its top left cell.
FLIGHTS = {"stair up": (8, 14), "stair right 1:1": (3, 10), "stair left 1:2": (15, 10), "stair curved": (31, 12)}
# Where a flight or the bridge meets a plateau, which has no rim there.
LANDINGS = area(8, 14, 10, 14) | area(4, 10, 4, 11) | area(15, 10, 15, 11) | area(33, 12, 34, 12) | BRIDGE

# Grid points.
LOWLAND = {
    "Water": trail([(25, -1), (25, 4), (24.5, 9), (25.5, 14), (25.5, 22), (27, 25)], 1.2)
    | trail([(28, 26.5), (33, 27)], 3.1) | trail([(31, 29), (30, 33)], 1.3),
    "Dirt": trail([(-1, 21.5), (3, 21.5), (6, 19.5), (12, 19.5), (15, 20.5), (18, 20.5), (20, 19.5), (23, 19.5)], 0.8)
    | area(9, 18, 10, 19) | trail([(21.5, 3), (21.5, 9), (20.5, 13), (20.5, 19)], 0.8) | area(19, 12, 20, 13)
    | trail([(1.5, 21), (1.5, 14), (3, 13)], 0.8) | trail([(29.5, 19), (29.5, 17.5), (31, 17)], 0.8)
    | trail([(28, 19.5), (36, 19.5), (39, 22.5), (43, 22.5)], 0.8) | area(39, 26, 45, 29),
    "Long grass": patches(WIDTH, HEIGHT, 3),
}
HIGHLAND = {
    "Cobbles": area(7, 7, 12, 11) | area(4, 6, 19, 7) | area(9, 12, 10, 14),
    "Dirt": trail([(28, 6.5), (41, 6.5), (44.5, 10)], 0.8) | trail([(35.5, 7), (34, 10)], 0.8) | area(34, 10, 34, 12),
}

# Each prop's foot, in tiles as drawn.
PROPS = {
    "cottage": [(4.5, 5.6), (43, 21.6)],
    "farmhouse": [(13.5, 5.6)],
    "inn": [(37, 5.6)],
    "well": [(9.5, 9.4)],
    "oak": [(9, 3.8), (31, 3.9), (45.5, 3.6), (1.4, 25), (2.4, 31.4), (21.5, 30.6), (47, 26.6), (37.6, 32.2),
            (13, 33.4), (27.4, 33.6)],
    "maple": [(42.6, 4.2), (22.6, 25.6), (7, 32.6)],
    "cherry-tree": [(13.2, 12.6), (37, 25.4), (30, 10.6)],
    "apple-tree": [(46.6, 19.4), (38.4, 18.2)],
    "pine": [(0.9, 4), (17.4, 3.4), (19.9, 2.2), (22.6, 1.4), (27.2, 2.2), (46.9, 7.6), (0.6, 29), (15, 33),
             (24.4, 32), (44.6, 33.4), (47.2, 31.8), (4.6, 33.2), (19.6, 33.6), (41.6, 33.8)],
    "young-pine": [(1.2, 8.4), (28.9, 2.6), (46.4, 12.4), (11.6, 32.4), (18.4, 32), (35.6, 32.2)],
    "bush": [(6.6, 16.9), (13, 16.9), (14.4, 17.2), (22.8, 16.4), (36.2, 14.9), (41, 16.9), (26, 30.6),
             (3.6, 17.4), (33.2, 2.2)],
    "rose-bush": [(6.2, 12.9), (7.4, 5.4), (40.2, 21.2), (41, 9.9), (32.6, 22.4)],
    "boulder": [(17, 16.6), (35.8, 29.8), (27.9, 14.9)],
    "rock": [(18.4, 17.1), (28.6, 22.6), (4.4, 29.6), (23, 11.6), (39.6, 15.2)],
    "barrel": [(16.2, 5.3), (40.7, 5.6), (41.5, 5.9), (45.7, 21.7)],
    "crate": [(33.2, 5.5), (1.9, 5.7)],
    "chest": [(43, 12.6)],
    "sign": [(12, 18.4), (36.6, 11.2)],
    "lamp": [(7.4, 18.3), (17.9, 8.7), (29, 4.9), (22, 22), (6.3, 8.9)],
    "checkpoint-flag": [(31.5, 5.7)],
    "flag": [(44.5, 10.4)],
    "bridge-post": [(19.5, 10), (23, 10), (27.3, 10)],
}

# Cells, as drawn.
UNDERGROWTH = {
    "daisies": [(2, 7), (16, 8), (38, 8), (11, 22), (3, 23), (19, 27), (33, 17), (29, 21)],
    "pinks": [(10, 4), (5, 8), (39, 9), (41, 10), (4, 18), (18, 23), (44, 23), (35, 17)],
    "bluebells": [(14, 8), (31, 8), (22, 14), (27, 12), (2, 27), (20, 28), (36, 27), (8, 29)],
    "tuft": [(1, 6), (15, 1), (7, 1), (32, 9), (46, 9), (19, 16), (5, 27), (17, 29), (21, 23), (10, 28), (27, 16),
             (36, 16), (44, 16), (25, 28), (34, 31)],
    "mushrooms": [(3, 25), (20, 30), (30, 4), (46, 29)],
    "reeds": [(23, 13), (23, 22), (27, 22), (24, 27), (33, 23), (36, 28), (27, 29), (26, 3)],
    "lily-pads": [(28, 25), (33, 26), (31, 28), (34, 27), (25, 15)],
    "pumpkin": [(39, 28), (41, 28), (42, 28), (44, 28)],
    "cabbage": [(x, y) for x in range(39, 45) for y in (26, 27)],
}


def _paint_ground(level, sheet):
    ground = level.tile_layer("Ground")
    water = level.tile_layer("Water", elevation=0)
    lowland = sheet.corner_sets["Ground"]
    for cell, tile in paint(lowland, LOWLAND, area(0, 0, WIDTH - 1, HEIGHT - 1)).items():
        ground.cells[cell] = lowland.colours["Grass"] if tile.frames else tile
        if tile.frames and cell not in FOOTBRIDGE:
            water.cells[cell] = tile
    details = level.tile_layer("Ground details")
    for x in range(23, 28):
        details.stamp(sheet["deck across"], x, 18)
    details.stamp(sheet["rune stone"], 20, 2)
    details.stamp(sheet["rune stone"], 34, 21)
    _plant(details, sheet, raised=False)


def _plant(layer, sheet, raised):
    for name, cells in UNDERGROWTH.items():
        for cell in cells:
            if (cell in PLATEAU) == raised:
                layer.stamp(sheet[name], *cell)


def _cliffs(sheet):
    faces = {(x, y + drop): drop for x, y in PLATEAU for drop in (2, 1)
             if (x, y + 1) not in PLATEAU}
    rock = faces.keys() | PLATEAU
    cells = {}
    for (x, y), drop in faces.items():
        column = 1 + x % 2
        if x > 0 and (x - 1, y) not in rock:
            column = 0
        elif x < WIDTH - 1 and (x + 1, y) not in rock:
            column = 3
        cells[x, y] = sheet["cliff"][0 if drop == 1 else 3][column]
    return cells


def _paint_shadows(layer, sheet, rock):
    whole, left, top, corner = sheet["shadows"][0]
    for x, y in area(0, 0, WIDTH - 1, HEIGHT - 1) - rock:
        if (x, y - 2) in BRIDGE:
            layer.cells[x, y] = whole
        elif (x, y - 1) in rock:
            layer.cells[x, y] = top
        elif (x - 1, y) in rock:
            layer.cells[x, y] = left
        elif (x - 1, y - 1) in rock:
            layer.cells[x, y] = corner


def _paint_plateau(layer, sheet):
    highland = sheet.corner_sets["Plateau"]
    layer.cells = paint(highland, HIGHLAND, PLATEAU)
    floor = PLATEAU | LANDINGS

    def inland(px, py):
        return all((x, y) in floor or not (0 <= x < WIDTH and y >= 0) for x, y in area(px - 1, py - 1, px, py))

    for x, y in PLATEAU:
        corners = tuple(int(inland(*point)) for point in corners_of(x, y))
        path_leads_off = sum(corners) == 3 and any(set(corners_of(x, y)) & path for path in HIGHLAND.values())
        if not all(corners) and not path_leads_off:
            layer.cells[x, y] = highland.choose(corners, x, y)


def _run(layer, block, left, right, top):
    """Stretches a block of left end, middle and right end."""
    for x in range(left, right + 1):
        layer.stamp([[row[(x > left) + (x == right)]] for row in block], x, top)


def _paint_heights(level, sheet):
    cliffs = _cliffs(sheet)
    _paint_shadows(level.tile_layer("Shadows"), sheet, PLATEAU | cliffs.keys())
    # Walkers are always in front of a flight and of the rock behind it, so neither is sorted.
    backing = level.tile_layer("Cliffs behind stairs", solid=False)
    flights = level.tile_layer("Stairs")
    for name, (x, y) in FLIGHTS.items():
        flights.stamp(sheet[name], x, y)
    backing.cells = {cell: cliffs.pop(cell) for cell in cliffs.keys() & flights.cells.keys()}

    level.tile_layer("Cliffs", sorted=True, elevation=0).cells = cliffs
    fences = level.tile_layer("Fences", sorted=True, elevation=0)
    _run(fences, sheet["fence"], 38, 45, 24)
    _run(fences, sheet["fence"], 14, 18, 17)
    _run(fences, sheet["far rail"], 23, 27, 17)
    _run(fences, sheet["near rail"], 23, 27, 20)
    _paint_plateau(level.tile_layer("Plateaus", sorted=True, elevation=RISE, filled=True), sheet)
    _plant(level.tile_layer("Plateau flowers", sorted=True, elevation=RISE), sheet, raised=True)
    deck = level.tile_layer("Bridge deck", sorted=True, elevation=RISE)
    for x in range(19, 28):
        deck.stamp(sheet["deck across"], x, 5)
    rails = level.tile_layer("Bridge rails", sorted=True, elevation=RISE)
    _run(rails, sheet["far rail"], 19, 27, 4)
    _run(rails, sheet["near rail"], 19, 27, 7)


def _place_props(layer, props):
    for y, x, name in sorted((y, x, name) for name, feet in PROPS.items() for x, y in feet):
        raised = {"elevation": RISE} if (int(x), int(y)) in PLATEAU else {}
        layer.tile(props[name], round(x * 16) - props[name].image.width // 2, round(y * 16), **raised)


def _add_stair_volumes(layer):
    def origin(name):
        return tuple(16 * cells for cells in FLIGHTS[name])

    climb = {"rise": RISE, "elevation": 0}
    x, y = origin("stair up")
    layer.rectangle("stair", "Village steps", x, y, 48, 64, angle=90.0, **climb)
    x, y = origin("stair right 1:1")
    layer.polygon("stair", "West stair", [(x, y + 32), (x + 32, y), (x + 32, y + 32), (x, y + 64)],
                  angle=45.0, **climb)
    x, y = origin("stair left 1:2")
    layer.polygon("stair", "Lane stair", [(x, y), (x + 64, y + 32), (x + 64, y + 64), (x, y + 32)],
                  angle=math.degrees(math.atan2(1, -2)), **climb)
    x, y = origin("stair curved")
    layer.polyline("stair", "Curved stair", [(x + dx, y + dy) for dx, dy in stairs.curved_line()],
                   width=stairs.CURVE_WIDTH, **climb)
    layer.rectangle("ledge", "Inn ledge", 37 * 16 + 8, 11 * 16, 40, 32, elevation=RISE)


def _add_gameplay(layer):
    layer.point("spawn", "Spawn", 152, 328)
    layer.rectangle("goal", "Lookout", 696, 148, 32, 28, elevation=RISE)
    layer.rectangle("checkpoint", "Bridge end", 488, 80, 32, 48, elevation=RISE)
    layer.rectangle("trigger", "Village sign", 176, 292, 32, 24)
    arrival = layer.point(None, "Pond stone", 560, 352)
    layer.rectangle("teleport", "Gorge stone", 326, 40, 20, 16, target=arrival)
    beat = layer.polygon("path", "Round the well", [(120, 116), (184, 116), (184, 180), (120, 180)],
                         elevation=RISE)
    layer.point("npc", "Villager", 120, 116, behaviour="patrol", path=beat, elevation=RISE)
    layer.point("npc", "Friend", 104, 316, behaviour="follow")


def build(sheet, props):
    level = TileMap(WIDTH, HEIGHT, [sheet, props], view="top-down", speed=80.0, actor_width=10, actor_height=24)
    _paint_ground(level, sheet)
    _paint_heights(level, sheet)
    _place_props(level.object_layer("Props", sorted=True), props)
    _add_stair_volumes(level.object_layer("Stair volumes"))
    _add_gameplay(level.object_layer("Gameplay"))
    return level
