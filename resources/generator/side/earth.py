"""Grass-topped earth. One painter draws flats, slopes and the tiles under slopes, so all of them join."""

import math

from common.canvas import Canvas
from common.palette import EARTH, GRASS, PLASTER, STONE, shift
from common.textures import stones

_FRINGE = (5, 6, 7, 6, 5, 4, 5, 6, 6, 5, 4, 5, 7, 6, 5, 4)
_WOBBLE = (0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0)
_BURIED = (
    (3, 4, ".ll. lmmd .dd."),
    (8, 9, "lm. mmd .d."),
    (4, 7, "..lll.. .lsssd. lsssssd ssssttd .ttttd. ..ddd.."),
    (4, 4, ".bbb. b...b b.b.b b..b. .b..."),
)


def _soil(x, y):
    return EARTH[2] if stones(x, y, EARTH, 3, (8, 16 / 3), (2, 3), 6, gap=1) == EARTH[2] and (x + y * 2) % 5 else EARTH[3]


def _turf(x, y, depth):
    """The colour `depth` px under the surface."""
    fringe = _FRINGE[x]
    if depth < 0:
        return None
    if depth < 1:
        return GRASS[1]
    if depth < 2:
        return GRASS[7 if x % 8 < 3 else 6]
    if depth < fringe:
        return GRASS[3 if depth >= fringe - 1 else 5 if depth < 3 + x % 2 else 4]
    if depth < fringe + 1:
        return GRASS[1]
    return EARTH[2] if depth < fringe + 3 else _soil(x, y)


def surface(left, right):
    """Ground whose surface runs between these depths at the tile's two edges."""
    return Canvas(16, 16, lambda x, y: _turf(x, y, y + 0.5 - left - (right - left) * (x + 0.5) / 16))


def fill(variant):
    canvas = Canvas(16, 16, _soil)
    canvas.stamp(*_BURIED[variant], {"l": EARTH[5], "m": EARTH[4], "d": EARTH[1], "s": STONE[3],
                                     "t": STONE[2], "b": PLASTER[2]})
    return canvas


def block(corners):
    """The tile of a mass of earth that has these corners inside it."""
    nw, ne, sw, se = corners

    def paint(x, y):
        top = 99 if nw or ne else y
        bottom = 99 if sw or se else 15 - y - _WOBBLE[x]
        left = 99 if nw or sw else x - _WOBBLE[y] * (top > 8)
        right = 99 if ne or se else 15 - x - _WOBBLE[y] * (top > 8)
        side, end = min(left, right), min(top, bottom)
        depth = min(side, end) if max(side, end) > 3 else 3.4 - math.hypot(3 - side, 3 - end)
        colour = _turf(x, y, top)
        if depth < 0:
            return None
        if depth < 1:
            return GRASS[1] if top <= _FRINGE[x] else EARTH[0]
        if left < 3 and bottom > 2:
            return shift(colour, 1)
        return shift(colour, -1) if min(right, bottom) < 4 else colour

    return Canvas(16, 16, paint)


def background(variant):
    return Canvas(16, 16, lambda x, y: EARTH[0] if stones(x, y, EARTH, 3, (8, 8), (2, 2), 2, gap=1) == EARTH[2]
                  and (x + y + variant) % 4 else EARTH[1])
