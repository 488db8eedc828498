"""A small town by a river, with a bridge to walk over and under, and a railway that crosses itself.

Places are in tiles on the ground. The meadow below the spawn is kept free to build on.
"""

import math
from graphlib import TopologicalSorter

from common.landscape import area, corners_of, paint, patches, trail
from common.noise import smooth
from common.palette import GOLD
from isometric.works import DECK
from tiled.tilemap import TileMap

WIDTH, HEIGHT = 55, 36
RISE = 32

DECK_CELLS = area(17, 13, 27, 14)

# A figure of eight with equal halves, so that trains half a lap apart meet at the bridge every time.
LOOP = [(33, 18, 0), (51, 18, 0), (51, 3, 0), (42, 3, 0), (42, 8.5, 0), (42, 12.5, RISE), (42, 23.5, RISE),
        (42, 27.5, 0), (42, 33, 0), (33, 33, 0)]
SIDING = [(40.5, 33, 0), (51, 33, 0)]
CORNER_RADIUS = 2.5


def _bend(cx, cy, quarter):
    turns = [(quarter + step / 6) * math.pi / 2 for step in range(7)]
    return [(cx + CORNER_RADIUS * math.cos(turn), cy + CORNER_RADIUS * math.sin(turn)) for turn in turns]


# The track on the ground, from the foot of one incline to the foot of the other.
LOW_LINE = ([(42, 27)] + _bend(39.5, 30.5, 0) + _bend(35.5, 30.5, 1) + _bend(35.5, 20.5, 2)
            + (_bend(44.5, 5.5, 2) + _bend(48.5, 5.5, 3) + _bend(48.5, 15.5, 0))[::-1] + [(42, 9)])

# Grid points.
TERRAINS = {
    "Water": trail([(21, -1), (21, 5), (22, 9), (22, 19), (23.5, 25), (23, 30), (24, 37)], 1.6),
    "Ballast": trail(LOW_LINE, 0.95) | area(40, 33, 51, 33),
    "Cobbles": area(8, 9, 16, 18) | area(16, 17, 19, 19) | area(11, 19, 12, 24) | area(0, 25, 12, 26),
    "Dirt": area(29, 9, 32, 11) | area(30, 13, 32, 15) | trail([(31.5, 15), (31.5, 24)], 0.8)
    | trail([(26.5, 7), (26.5, 18.5), (31, 18.5)], 0.8) | trail([(32, 14.5), (38, 14.5)], 0.8)
    | area(37, 10, 38, 14) | area(45, 28, 51, 31) | area(45, 12, 48, 14),
    "Long grass": patches(WIDTH, HEIGHT, 5),
}

# The corner of each footprint that is furthest up the screen.
PROPS = {
    "inn-x": [(9, 6)], "town-house-x": [(15, 6)], "tower": [(6, 7)], "house-y": [(4.5, 10)],
    "town-house-y": [(4.5, 15)], "cottage-y": [(5, 19.5)], "cottage-x": [(27.5, 5)], "station-y": [(27, 21)],
    "fountain": [(10.5, 13)], "stall-x": [(12.6, 9.8)], "bench-y": [(8.2, 16)], "bench-x": [(8.6, 9.6)],
    "lamp": [(8, 14.2), (15.2, 18.6), (9.4, 21), (30.2, 17)],
    "barrel": [(14.2, 8.4), (15.6, 10.4), (7.2, 18.4)], "crate": [(16.4, 9.6), (27.4, 27.3), (28.4, 27.4)],
    "sign": [(13, 24.2)], "flag": [(31.4, 24.4)],
    "fence-x": [(x, 23.4) for x in range(4, 9)] + [(x, 8.2) for x in range(28, 32)],
    "fence-y": [(4, y + 0.4) for y in range(19, 23)],
    "oak": [(0.4, 9), (9, 0.4), (0.6, 23), (26, 0.5), (34.6, 0.8), (0.6, 33)],
    "maple": [(0.5, 17), (15.6, 0.5), (19, 23.8)],
    "pine": [(3.5, 0.5), (0.6, 4), (6, 0.8), (0.4, 13), (12.6, 0.6), (0.8, 28), (30, 0.6)],
    "young-pine": [(18, 1), (0.8, 20.6), (32.4, 0.4), (0.4, 30.6), (4, 35), (34, 9), (24, 0.8)],
    "cherry-tree": [(14.4, 22.4), (24.6, 6)], "apple-tree": [(31.4, 4.6), (4.6, 27.6)],
    "bush": [(18.2, 8), (18.6, 21), (25.4, 28), (9, 35), (20.4, 35)],
    "rose-bush": [(7.6, 22.2), (29, 7.4), (14, 19.4), (30, 34), (13, 35)],
    "cabbage": [(x + 0.4, 9.3) for x in range(29, 32)], "pumpkin": [(x + 0.4, 10.3) for x in range(29, 32)],
    "reeds": [(19.4, 9), (24.3, 11), (20, 21), (20.6, 23), (25.4, 22), (21, 30), (25.5, 31), (19, 4), (23.4, 3)],
    "lily-pads": [(21.6, 18), (22.4, 19), (23, 26), (21, 7), (23.4, 31)],
    "daisies": [(8.6, 20), (15.6, 22.6), (25.2, 17), (28, 31), (17, 21), (30, 29.5), (6, 30)],
    "pinks": [(8.4, 21.4), (18, 23), (25.2, 8.4), (29, 16.6), (27, 30), (13.4, 4.6)],
    "bluebells": [(3, 23.6), (19.6, 26), (29, 30.4), (18.4, 5), (28.4, 17), (1.4, 15)],
    "mushrooms": [(1.4, 10), (19, 25.6), (27, 1.4)],
    "boulder": [(20, 28), (26.4, 34.8)],
    "bridge-pier-x": [(17, 13), (18.5, 13), (21.75, 13), (24.5, 13), (27.5, 13)],
    # Both climb away from the viewer: a 1:1 ramp that climbs towards the viewer is seen edge-on.
    "upper-ramp-north-west": [(28, 13), (28, 14)], "ramp-north-west": [(29, 13), (29, 14)],
    "upper-stairs-north-east": [(17, 15), (18, 15)], "stairs-north-east": [(17, 16), (18, 16)],
}

# The same for the railway and the land round it.
LINESIDE = {
    "incline-south-west": [(41.25, 8.5)], "upper-incline-south-west": [(41.25, 10.5)],
    "viaduct-y": [(41.25, y) for y in (12.5, 14.5, 19.5, 21.5)],
    "upper-incline-north-east": [(41.25, 23.5)], "incline-north-east": [(41.25, 25.5)],
    "buffer-stop-x": [(51, 32.5)], "signal-y": [(34, 22)], "signal-x": [(36.6, 16)], "water-tower": [(36, 30)],
    "house-x": [(35.5, 6.5), (46, 24.5)], "cottage-x": [(45.5, 7)],
    "log-pile-x": [(45.5, 30), (48, 30.25)], "crate": [(50.5, 28.2), (50.6, 29.2)],
    "barrel": [(45.2, 27.9), (37.8, 31.2)],
    "lamp": [(34, 25), (31, 28.6), (36, 13), (44.4, 28.8), (45, 10)],
    "fence-x": [(x, 14.9) for x in range(45, 49)],
    "cabbage": [(x + 0.4, 12.3) for x in range(45, 48)], "pumpkin": [(x + 0.4, 13.3) for x in range(45, 48)],
    "oak": [(44, 0.4), (53.4, 22)], "maple": [(53.4, 1), (39.4, 3.6)],
    "pine": [(38, 0.6), (48, 0.5), (53.6, 6), (53.8, 12), (53.6, 28)],
    "young-pine": [(41, 0.8), (50.6, 0.6), (53.8, 25.4), (54, 33.6)],
    "apple-tree": [(49, 6.6)], "cherry-tree": [(37.4, 24)],
    "bush": [(53.4, 17), (44, 35)], "rose-bush": [(35.4, 10), (50.6, 26.4)],
    "boulder": [(51, 24)],
}


def _drawn(x, y, z=0):
    """Map pixels of a point that is `z` px above the ground."""
    return round(x * 16 - z, 3), round(y * 16 - z, 3)


def _back_to_front(placed):
    """Tiled draws objects in file order, so that order should be right too."""
    def bounds(item):
        tile, x, y, z = item
        return (x, y, z), tuple(low + tile.properties[f"box_{axis}"] for low, axis in zip((x, y, z), "xyz"))

    def behind(a, b):
        (a_low, a_high), (b_low, b_high) = bounds(a), bounds(b)
        return (any(high <= low for high, low in zip(a_high, b_low))
                and not any(high <= low for high, low in zip(b_high, a_low))
                and a_low[0] - a_high[1] < b_high[0] - b_low[1] + 2
                and b_low[0] - b_high[1] < a_high[0] - a_low[1] + 2)

    return TopologicalSorter({b: [a for a in placed if behind(a, b)] for b in placed}).static_order()


def _place(layer, placed):
    for tile, x, y, z in _back_to_front(placed):
        box = tile.properties
        # The image's bottom middle is level with the footprint's near corner, under its middle.
        reach = (box["box_x"] + box["box_y"]) / 4
        anchor = _drawn(x + box["box_x"] / 2 + reach, y + box["box_y"] / 2 + reach, z + box.get("box_offset_y", 0))
        layer.tile(tile, *(2 * round(value / 2) if "box_offset_y" in box else round(value) for value in anchor),
                   **({"elevation": z} if z else {}))


def _paint_ground(level, sheet):
    ground, water = level.tile_layer("Ground"), level.tile_layer("Water", elevation=0)
    corner_set = sheet.corner_sets["Ground"]
    for cell, tile in paint(corner_set, TERRAINS, area(0, 0, WIDTH - 1, HEIGHT - 1)).items():
        (water if tile.frames else ground).cells[cell] = tile
    level.tile_layer("Shadows").cells = dict.fromkeys(DECK_CELLS, sheet["shadow"][0][0])


def _sow(level, sheet):
    bare = set().union(*(region for name, region in TERRAINS.items() if name != "Long grass"))
    cells = level.tile_layer("Plants", sorted=True, decoration=True).cells
    for x, y in area(0, 0, WIDTH - 1, HEIGHT - 1):
        if bare.isdisjoint(corners_of(x, y)):
            wild = min(x, y, WIDTH - 1 - x, HEIGHT - 1 - y) < 2 and smooth(x / 3, y / 3, 2) > 0.5
            marker = ("Bushes" if wild else "Thick grass" if (x, y) in TERRAINS["Long grass"]
                      else "Flowers" if smooth(x / 2.5, y / 2.5, 9) > 0.78 else "Sparse grass")
            cells[x, y] = sheet[marker][0][0]


def _add_town(level, sheet, props):
    placed = [(props[name], x, y, 0) for name, corners in [*PROPS.items(), *LINESIDE.items()] for x, y in corners]
    placed.append((props["girder-bridge-y"], 41.25, 16.5, RISE - DECK))
    placed += [(props["bridge-deck-x"], x, y, RISE - DECK) for x, y in sorted(DECK_CELLS)]
    _place(level.object_layer("Props", sorted=True), placed)
    level.tile_layer("Bridge deck", sorted=True, elevation=RISE).cells = {
        (x - RISE // 16, y - RISE // 16): sheet["deck x"][0][0] for x, y in DECK_CELLS}
    rails = [(props["bridge-rail-x"], x, 13, RISE) for x in range(17, 28)]
    rails += [(props["bridge-rail-x"], x, 14.875, RISE) for x in range(19, 28)]
    rails += [(props["bridge-rail-y"], 16.875, y, RISE) for y in (13, 14)]
    _place(level.object_layer("Bridge rails", sorted=True), rails)


def _add_stair(layer, name, foot, head):
    """`foot` and `head` are edges on the ground, each a pair of points in the same order."""
    corners = [_drawn(*foot[0]), _drawn(*foot[1]), _drawn(*head[1], RISE), _drawn(*head[0], RISE)]
    dx, dy = (b - a for a, b in zip(corners[0], corners[3]))
    layer.polygon("stair", name, corners, angle=math.degrees(math.atan2(-(dx + dy) / 2, dx - dy)),
                  rise=RISE, elevation=0)


def _add_railway(layer):
    loop = layer.polygon("track", "Loop", [_drawn(*point) for point in LOOP], corner_radius=CORNER_RADIUS,
                         elevations=" ".join(str(z) for _, _, z in LOOP))
    layer.polyline("track", "Old siding", [_drawn(*point) for point in SIDING], overgrowth=0.6, overgrow_time=60.0)
    for name, front, wagons in (("Passenger train", (42, 22.5, RISE), "locomotive coach coach coach"),
                                ("Goods train", (48, 18, 0), "locomotive coal logs tank logs coal")):
        layer.point("train", name, *_drawn(*front), track=loop, wagons=wagons, train_speed=3.0)


def _add_lights(layer):
    for x, y in PROPS["lamp"] + LINESIDE["lamp"]:
        layer.point("light", "Lamp", *_drawn(x + 0.125, y + 0.125), radius=80.0, colour=GOLD[4])


def build(sheet, props, trains):
    level = TileMap(WIDTH, HEIGHT, [sheet, props, trains], view="isometric", speed=80.0, actor_width=10,
                    actor_height=24, shadows=0.3, time_of_day=10.0, day_length=120.0)
    _paint_ground(level, sheet)
    _sow(level, sheet)
    _add_town(level, sheet, props)
    _add_railway(level.object_layer("Railway"))
    _add_lights(level.object_layer("Lights"))
    stairs = level.object_layer("Stair volumes")
    _add_stair(stairs, "Town steps", ((17, 17), (19, 17)), ((17, 15), (19, 15)))
    _add_stair(stairs, "Station ramp", ((30, 13), (30, 15)), ((28, 13), (28, 15)))
    gameplay = level.object_layer("Gameplay")
    gameplay.point("spawn", "Spawn", *_drawn(11.5, 23.5))
    gameplay.rectangle("goal", "Station", *_drawn(31, 23.5), 24, 32)
    beat = gameplay.polygon("path", "Round the fountain",
                            [_drawn(*corner) for corner in ((9.5, 12), (13.5, 12), (13.5, 16), (9.5, 16))])
    gameplay.point("npc", "Villager", *_drawn(9.5, 12), behaviour="patrol", path=beat)
    return level
