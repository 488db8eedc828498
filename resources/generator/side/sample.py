"""A run over rolling hills, past spikes and up to a keep."""

from common.landscape import area, corners_of
from common.noise import chance, pick
from common.palette import SKY
from side.backdrop import STRIP
from tiled.tilemap import TileMap

WIDTH, HEIGHT = 100, 26

# Stretches of ground from left to right: (columns, row of the surface at its start, px climbed per column).
PROFILE = (
    (22, 19, 0), (4, 19, 8), (2, 17, 0), (2, 17, 16), (4, 15, 0), (2, 15, -16), (4, 17, -8), (9, 19, 0),
    (2, 21, 0), (4, 19, 0), (8, 22, 0), (8, 19, 0), (6, 12, 0), (2, 12, -16), (4, 14, -8), (6, 16, 0),
    (11, 9, 0),
)
CAVE = area(71, 16, 76, 18)
PITS = area(49, 19, 50, 20) | area(55, 19, 62, 21)
LEDGES = ((45, 48, 16), (51, 53, 15), (56, 58, 14), (61, 63, 15), (83, 85, 13), (83, 85, 10))

# Each prop's column; it stands on the ground there.
SCENERY = {
    "oak": (1.6, 31.4), "maple": (65.4,), "cherry-tree": (27, 73.4), "pine": (75.6, 99.2),
    "young-pine": (40.8,), "bush": (30.6, 64.2, 84.2), "rose-bush": (0.6, 94.2),
    "boulder": (33,), "sign": (2.9,), "lamp": (89.6,), "checkpoint-flag": (53,), "goal-flag": (91.5,),
}


def _surface():
    """For each column, the surface's y in px at its left and right edges."""
    return [(row * 16 - climb * step, row * 16 - climb * (step + 1))
            for columns, row, climb in PROFILE for step in range(columns)]


def _paint_ground(layer, sheet, surface):
    earth = {(x, y) for x, edges in enumerate(surface) for y in range(min(edges) // 16, HEIGHT)} - CAVE

    def inside(px, py):
        return all((max(0, min(WIDTH - 1, x)), min(HEIGHT - 1, y)) in earth
                   for x, y in area(px - 1, py - 1, px, py))

    for x, y in earth:
        corners = tuple(int(inside(*point)) for point in corners_of(x, y))
        if any(corners):
            layer.cells[x, y] = sheet.corner_sets["Earth"].choose(corners, x, y)
    for x, (left, right) in enumerate(surface):
        if left != right:
            row = min(left, right) // 16
            layer.stamp(sheet[left - row * 16, right - row * 16], x, row)


def _add_backdrop(level, props):
    # Strips start left of the map, because parallax moves them to the right.
    for name, parallax, bottom in (("mountains", 0.4, 304), ("hills", 0.7, 320)):
        layer = level.object_layer(name.capitalize(), parallax=parallax)
        for x in range(-STRIP, WIDTH * 16, STRIP):
            layer.tile(props[name], x, bottom)
    clouds = level.object_layer("Clouds", parallax=0.5)
    for index in range(13):
        clouds.tile(props["small-cloud" if index % 2 else "cloud"],
                    index * 120 + int(chance(index, 1) * 50), 50 + int(chance(index, 2) * 110))


def _paint_background(layer, sheet):
    for x, y in CAVE | PITS | area(48, 20, 51, 21) | area(54, 20, 63, 22) | area(71, 15, 77, 19):
        layer.cells[x, y] = pick(sheet["background"][0], x, y)
    wall, window, battlement = sheet["back wall"][0]
    for x, y in area(94, 2, 98, 8):
        layer.cells[x, y] = battlement if y == 2 else window if (x, y) in ((95, 4), (97, 4)) else wall


def _paint_posts(layer, sheet):
    for x, top, bottom in ((45, 16, 18), (48, 16, 18), (52, 15, 18), (57, 14, 21), (62, 15, 21), (84, 10, 15)):
        for y in range(top, bottom + 1):
            layer.stamp(sheet["post"], x, y)


def _paint_fixtures(level, sheet):
    ledges = level.tile_layer("Ledges")
    for left, right, y in LEDGES:
        for x in range(left, right + 1):
            ledges.cells[x, y] = sheet["ledge"][0][(x > left) + (x == right)]
    for step in range(3):
        ledges.stamp(sheet["ramp right"] if step else sheet["ramp right"][:1], 42 + step, 18 - step)
    ladder = level.tile_layer("Ladder")
    for y in range(12, 19):
        ladder.stamp(sheet["ladder"], 70, y)
    spikes = level.tile_layer("Spikes")
    for x, y in PITS:
        if (x, y + 1) not in PITS:
            spikes.stamp(sheet["spikes"], x, y)


def _add_scenery(level, sheet, props, surface):
    layer = level.object_layer("Scenery")
    for name, columns in SCENERY.items():
        for column in columns:
            layer.tile(props[name], round(column * 16) - props[name].image.width // 2, surface[int(column)][0])
    layer.tile(props["door"], 96 * 16 - 3, 9 * 16)
    plants = level.tile_layer("Plants")
    for x, (left, right) in enumerate(surface):
        cell = (x, left // 16 - 1)
        if left == right and x < 89 and cell not in PITS and chance(x, 5) > 0.4:
            plants.cells[cell] = pick(sheet["plants"][0][:2] * 2 + sheet["plants"][0], x, 6)


def _add_movers(layer, paths, props):
    for name, start, end, speed in (("Ferry", (55 * 16 + 24, 304), (63 * 16 - 24, 304), 40.0),
                                    ("Lift", (87 * 16 + 8, 240), (87 * 16 + 8, 144), 36.0)):
        path = paths.polyline("path", f"{name} route", [start, end])
        layer.tile(props["platform"], start[0] - 24, start[1] + 8, "platform", name,
                   path=path, speed=speed, one_way=True)
    for x, y in ((67 * 16 + 8, 304), (74 * 16, 304), (74 * 16, 288)):
        layer.tile(props["crate"], x, y, "crate", "Crate")
    layer.tile(props["ball"], 46 * 16 + 8, 304, "ball", "Ball")


def build(sheet, props):
    level = TileMap(WIDTH, HEIGHT, [sheet, props], background=SKY[0], view="side", speed=120.0,
                    gravity=900.0, jump_height=56.0, actor_width=10, actor_height=24)
    surface = _surface()
    _add_backdrop(level, props)
    _paint_background(level.tile_layer("Background"), sheet)
    _paint_posts(level.tile_layer("Posts"), sheet)
    _add_scenery(level, sheet, props, surface)
    ground = level.tile_layer("Ground")
    _paint_ground(ground, sheet, surface)
    stone = sheet["stone"][0]
    for x, y in area(89, 9, 99, 15):
        ground.cells[x, y] = stone[(y > 9 and x > 89) * 2 + (chance(x, y, 8) > 0.8)]
    _paint_fixtures(level, sheet)

    movers, gameplay = level.object_layer("Movers"), level.object_layer("Gameplay")
    gameplay.point("spawn", "Spawn", 72, 304)
    gameplay.rectangle("checkpoint", "Halfway", 52 * 16, 208, 32, 96)
    gameplay.rectangle("ladder", "Cliff ladder", 70 * 16, 192, 16, 112)
    gameplay.rectangle("goal", "Keep", 91 * 16, 96, 32, 48)
    _add_movers(movers, gameplay, props)
    return level
