"""Materials for the ray-caster: functions from a hit to its colour in full light."""

import math

from common.noise import chance
from common.palette import EARTH, GRASS, STONE, WOOD
from common.textures import masonry, planks, shingles, stones


def plain(ramp, level):
    return lambda hit: ramp[level + hit.on_top]


def paving(hit):
    x, y = math.floor(hit.x), math.floor(hit.y)
    return STONE[4 if x % 8 == 0 or y % 8 == 0 else 5]


def stone(hit):
    along, up = hit.wall
    return paving(hit) if hit.on_top else masonry(along, -up - 1, level=4)


def boards(hit):
    """Laid across the x axis."""
    if hit.on_top:
        return planks(math.floor(hit.x), math.floor(hit.y))
    return WOOD[3]


def turf(top):
    """Grass on earth. `top` gives the height of the grass above a point of the ground."""
    def material(hit):
        if hit.on_top:
            speck = chance(math.floor(hit.x - hit.y) // 2, math.floor((hit.x + hit.y) / 2 - hit.z), 2)
            return GRASS[5 + (speck > 0.95) - (speck < 0.05)]
        along, up = hit.wall
        under = top(hit.x, hit.y) - hit.z - (2, 3, 4, 3, 2, 2, 3, 2)[along % 8]
        if under < 1:
            return GRASS[4 if under < 0 else 2]
        return stones(along, -up, EARTH, 4, (8, 8), (2, 2), 4, gap=1)

    return material


def roof(ramp):
    """Courses keep four rows of pixels each, whatever the pitch."""
    def material(hit):
        if not hit.on_top:
            return ramp[2]
        nx, ny, nz = hit.normal
        along = hit.wall[0]
        if max(nx, ny) <= 0:
            return ramp[4]
        rows_per_unit = 1 + nz / max(nx, ny)
        return shingles(along, math.floor(-hit.z * rows_per_unit), ramp)

    return material
