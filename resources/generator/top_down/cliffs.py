"""Plateau tops and the rock faces under them."""

import math

from common import terrain
from common.canvas import Canvas
from common.palette import EARTH, GRASS, shift
from common.textures import stones

HIGHLAND = 5
_WOBBLE = (0, 0, 1, 1, 1, 0, 0, 0, 1, 1, 0, 0, 1, 1, 1, 0)
_FRINGE = (2, 3, 4, 3, 2, 2, 3, 5, 4, 2, 1, 2, 4, 3, 2, 1)


def plateau(corners, seed):
    """The rim keeps to the cell's border, because the whole cell is walkable."""
    nw, ne, sw, se = corners
    lawn = terrain.grass(terrain.Square, HIGHLAND, seed)

    def paint(x, y):
        north = 16 if nw or ne else y + 1 - _WOBBLE[x] * 0.9
        west = 16 if nw or sw else x - _WOBBLE[y] * 0.9
        east = 16 if ne or se else 15 - x - _WOBBLE[y] * 0.9
        side = min(west, east)
        depth = min(north, side) if max(north, side) > 6 else 6 - math.hypot(6 - north, 6 - side)
        for corner, dx in ((nw, x), (ne, 15 - x)):
            if not corner and (nw or ne):
                depth = min(depth, math.hypot(dx, y))
        if depth < -1:
            return None
        if depth < 1:
            return EARTH[1]
        if depth < 3:
            return EARTH[(4 if west < east or north < side else 3) - (y % 5 == 0 or depth >= 2)]
        if depth < 4:
            return GRASS[3]
        if depth < 5 or (not (sw or se) and y >= 15 - _WOBBLE[x]):
            return GRASS[HIGHLAND + 1]
        return lawn.pixels[x, y]

    return Canvas(16, 16, paint)


def face():
    """4 x 4 tiles. The rock repeats every two, so the top row also fits straight on the bottom one."""
    def paint(x, y):
        edge = min(x, 63 - x) - _WOBBLE[y % 16] - max(0, y - 60)
        if edge < -1:
            return None
        if edge < 1:
            return EARTH[1]
        fringe = _FRINGE[x % 16]
        if y <= fringe and edge > 2:
            return GRASS[1 if y == fringe else 3 if y > fringe - 3 else 4]
        blade = 63 - _FRINGE[(x + 5) % 16] + 1
        if y >= blade:
            return GRASS[2 if y == blade else 3]
        colour = stones(x, y, EARTH, 4, (32 / 3, 8), (3, 4), 4)
        return shift(colour, -(y <= fringe + 3 or y > 55 + _WOBBLE[x % 16] * 2 or x > 58))

    return Canvas(64, 64, paint)
