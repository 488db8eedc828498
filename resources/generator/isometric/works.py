"""Ramps, stairs, bridge parts and street furniture. Each returns (box, solids), laid along x."""

import math

from common.noise import chance
from common.palette import EARTH, PLASTER, RED, STONE, WATER, WOOD
from isometric import materials
from isometric.raycast import Solid, cone, drum

LEVEL = 16
DECK = 4
TILE = (0, 16)


def block(material):
    return (1, 1, LEVEL), [Solid(TILE, TILE, (0, LEVEL), material)]


def grass_block():
    return block(materials.turf(lambda x, y: LEVEL))


def cliff():
    return (1, 1, 2 * LEVEL), [Solid(TILE, TILE, (0, 2 * LEVEL), materials.turf(lambda x, y: 2 * LEVEL))]


def ramp(uphill, tiles=1, base=0, grassy=False):
    """Climbs one level from `base`, towards +x if `uphill` is 1 and towards -x if it is -1."""
    run = tiles * 16
    foot, gradient = (0 if uphill > 0 else run), uphill * LEVEL / run

    def height(x, _y):
        return base + (x - foot) * gradient

    def planked(hit):
        return materials.boards(hit) if height(hit.x, hit.y) - hit.z < DECK else materials.stone(hit)

    return (tiles, 1, base + LEVEL), [Solid((0, run), TILE, (0, base + LEVEL),
                                            materials.turf(height) if grassy else planked,
                                            [((-gradient, 0, 1), (foot, 0, base))])]


def stairs(uphill, base=0):
    def material(hit):
        return STONE[5] if hit.on_top else STONE[3] if hit.normal[0] * uphill < 0 else materials.stone(hit)

    lefts = range(0, 16, 4)[::uphill]
    return (1, 1, base + LEVEL), [Solid((left, left + 4), TILE, (0, base + 4 * step), material)
                                  for step, left in enumerate(lefts, 1)]


def deck():
    return (1, 1, DECK), [Solid(TILE, TILE, (0, DECK), materials.boards)]


def pier():
    """With a deck on top it is two levels high."""
    height = 2 * LEVEL - DECK
    return (0.5, 2, height), [
        Solid((1, 7), (1, 31), (0, height), materials.stone),
        Solid((0, 8), (0, 32), (0, 4), materials.plain(STONE, 3)),
        Solid((0, 8), (0, 32), (height - 3, height), materials.plain(STONE, 5)),
    ]


def rail():
    solids = [Solid(TILE, (0.5, 1.5), (z, z + 2), materials.plain(RED, 3)) for z in (3, 8)]
    return (1, 0.125, 12), solids + [Solid((7, 9), (0, 2), (0, 12), materials.plain(RED, 3))]


def fence():
    solids = [Solid(TILE, (0, 1), (z, z + 2), materials.plain(PLASTER, 2)) for z in (2, 7)]
    return (1, 0.125, 12), solids + [Solid((x, x + 2), (1, 2), (0, 12), materials.plain(PLASTER, 4))
                                     for x in range(1, 16, 4)]


def log(y, z, xs):
    """One solid, and not a whole prop."""
    def material(hit):
        if hit.normal[0]:
            return EARTH[7 if math.hypot(hit.y - y, hit.z - z) < 1.9 else 4]
        return WOOD[2 + (hit.normal[2] > 0.3) + (chance(int(hit.x // 4), int(hit.y), int(z)) > 0.6)]

    return drum(0, (y, z), xs, 2.6, material, sides=8)


def crate():
    def material(hit):
        u, v = (hit.x, hit.y) if hit.on_top else (hit.x if hit.normal[1] else hit.y, hit.z)
        if min(u, v, 12 - u, 12 - v) < 2 or (abs(u - v) < 1.2 and not hit.on_top):
            return WOOD[4 + hit.on_top]
        return WOOD[2 + hit.on_top + (math.floor(u) % 3 > 0) * hit.on_top]

    return (0.75, 0.75, 12), [Solid((0, 12), (0, 12), (0, 12), material)]


def bench():
    wood, iron = materials.plain(WOOD, 4), materials.plain(STONE, 2)
    solids = [Solid((x, x + 3), ys, (0, top), iron) for x in (2, 19) for ys, top in (((0, 2), 12), ((2, 7), 4))]
    return (1.5, 0.5, 14), solids + [Solid((0, 24), (2, 8), (4, 6), wood), Solid((0, 24), (1, 3), (9, 14), wood)]


def fountain():
    def basin(radius):
        def material(hit):
            reach = math.hypot(hit.x - 16, hit.y - 16)
            if hit.on_top and reach < radius:
                return WATER[5 if reach % 4 < 1 else 4 if reach < radius - 1.5 else 2]
            return STONE[5] if hit.on_top else materials.stone(hit)

        return material

    return (2, 2, 26), [
        cone(16, 16, (0, 6), (15, 15), basin(12)),
        cone(16, 16, (6, 15), (3, 2), materials.plain(STONE, 5)),
        cone(16, 16, (14, 18), (4, 7), basin(5)),
        cone(16, 16, (18, 26), (2, 1.5), materials.plain(WATER, 5)),
    ]


def stall():
    def awning(hit):
        return PLASTER[5] if hit.x // 4 % 2 else RED[3]

    def counter(hit):
        if not hit.on_top:
            return WOOD[3 if hit.wall[0] % 4 else 2]
        produce = (RED, EARTH, WOOD)[int(hit.x // 11)]
        return produce[3 + (hit.x % 3 < 1.5) + (hit.y % 3 < 1.5)]

    solids = [Solid((x, x + 2), (y, y + 2), (0, 27), materials.plain(WOOD, 3)) for x in (1, 29) for y in (1, 13)]
    return (2, 1, 34), solids + [
        Solid((2, 30), (4, 15), (0, 9), counter),
        Solid((0, 32), TILE, (0, 34), awning, [((0, 0.3, 1), (0, 0, 34)), ((0, -0.3, -1), (0, 0, 30))]),
    ]
