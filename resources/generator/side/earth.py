"""Grass-topped earth. One painter draws flats, slopes and the tiles under slopes, so all of them join."""

import math

from common.canvas import Canvas
from common.palette import EARTH, GRASS, PLASTER, STONE, shift

_FRINGE = (5, 6, 7, 6, 5, 4, 5, 6, 6, 5, 4, 5, 7, 6, 5, 4)
_WOBBLE = (0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0)
_BURIED = (
    (3, 7, ".ll. llld .dd."),
    (2, 11, "dd.... ..ddd."),
    (4, 7, "..hhh.. .hsssd. hsssssd ssssttd .ttttd. ..ddd.."),
    (4, 4, ".bbb. b...b b.b.b b..b. .b..."),
)
_CLODS = """
    ................ ................ ...ll........... ..d...d......... ...ddd.......... ................
    ............d... ................ ................ ................ ..........ll.... .........d..d...
    ...d......dd.... ................ ................ ................""".split()


def _soil(x, y, level=3):
    return EARTH[level + {".": 0, "l": 1, "d": -1}[_CLODS[y][x]]]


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
    """Clods lie elsewhere in each variant, so that a wide bank shows no grid."""
    canvas = Canvas(16, 16, lambda x, y: _soil(15 - x if variant % 2 else x, (y + 8 * (variant < 2)) % 16))
    canvas.stamp(*_BURIED[variant], {"l": EARTH[4], "d": EARTH[2], "s": STONE[3],
                                     "t": STONE[2], "h": STONE[4], "b": PLASTER[2]})
    return canvas


def block(corners):
    """The tile of a mass of earth that has these corners inside it."""
    nw, ne, sw, se = corners

    def paint(x, y):
        top = 99 if nw or ne else y
        bottom = 99 if sw or se else 15 - y - _WOBBLE[x]
        left = 99 if nw or sw else x - _WOBBLE[y] * (top > 16)
        right = 99 if ne or se else 15 - x - _WOBBLE[y] * (top > 16)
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
    return Canvas(16, 16, lambda x, y: _soil(15 - x if variant else x, y, 1))
