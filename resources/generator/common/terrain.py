"""Flat ground and its corner transitions, for square and diamond cells alike."""

import math

from common.canvas import NEIGHBOURS, Canvas
from common.noise import blend, chance, smooth
from common.palette import BLOSSOM, BLUE, EARTH, GOLD, GRASS, PLASTER, STONE, WATER
from common.textures import gravel, setts

WATER_FRAMES = 4
FULL = (1, 1, 1, 1)

# Corners are north-west, north-east, south-west, south-east. Laid out like this, the tiles read as
# a patch, a hole and the two diagonals.
CORNER_BLOCK = [[tuple(map(int, corners)) for corners in row.split()] for row in (
    "0001 0011 0010 1110 1101",
    "0101 1111 1010 1011 0111",
    "0100 1100 1000 1001 0110",
)]


class Square:
    width = height = 16

    @staticmethod
    def place(x, y):
        return (x + 0.5) / 16, (y + 0.5) / 16


class Diamond:
    width, height = 32, 16

    @staticmethod
    def place(x, y):
        across, down = (x - 15.5) / 32, (y + 0.5) / 16
        return down + across, down - across


def clipped(shape, paint):
    def within(x, y):
        return all(0 <= t < 1 for t in shape.place(x, y)) and paint(x, y)

    return Canvas(shape.width, shape.height, within)


def _spots(shape, count, seed):
    """Places for small details, apart from each other and clear of the cell's edges."""
    spots = []
    for attempt in range(60):
        x, y = int(chance(seed, attempt, 1) * shape.width), int(chance(seed, attempt, 2) * 16)
        inside = all(0.14 < t < 0.86 for t in shape.place(x, y))
        if inside and all(abs(x - a) > 4 or abs(y - b) > 3 for a, b in spots):
            spots.append((x, y))
    return spots[:count]


def grass(shape, level, seed, flower=None):
    canvas = Canvas(shape.width, shape.height, GRASS[level])
    legend = {"d": GRASS[level - 1], "l": GRASS[level + 1]}
    tufts = ("l.l d.d .d.", ".l. ld. d.d", "... l.. .l.", "..l l.d d..", "... d.d ...")
    for index, (x, y) in enumerate(_spots(shape, 2 + seed % 4, seed)):
        canvas.stamp(x - 1, y - 1, tufts[(seed + index) % len(tufts)], legend)
    if flower:
        for x, y in _spots(shape, 3, seed + 50):
            canvas.stamp(x - 1, y - 2, ".p. pcp .p. .d.",
                         {"p": flower, "c": GOLD[3], "d": GRASS[level - 2]})
    return canvas


def grass_variants(shape, level):
    """Six plain cells, then four in flower."""
    flowers = [None] * 6 + [PLASTER[5], GOLD[5], BLOSSOM[4], BLUE[5]]
    return [clipped(shape, _reader(grass(shape, level, seed, flower)))
            for seed, flower in enumerate(flowers)]


def _reader(canvas):
    return lambda x, y: canvas.pixels[x, y]


def _inside(shape, corners, roughness):
    def inside(x, y):
        u, v = shape.place(x, y)
        return blend(corners, u, v) + (smooth(u * 4, v * 4, 11, 4) - 0.5) * roughness > 0.5

    return inside


def _inlay(shape, corners, level, seed, surface, rim):
    """A surface sunk a little into the grass, which shades its upper edge."""
    inside = _inside(shape, corners, 0.45)
    lawn = grass(shape, level, seed)

    def paint(x, y):
        if inside(x, y):
            return surface(x, y) if inside(x, y - 1) and inside(x - 1, y) else rim
        if inside(x, y + 1) or inside(x + 1, y):
            return GRASS[level - 1]
        return GRASS[level + 1] if inside(x, y - 1) else lawn.pixels[x, y]

    return clipped(shape, paint)


def dirt(shape, corners, level, seed):
    soil = Canvas(shape.width, shape.height, EARTH[6])
    marks = ("dd", "ll. .dd", "d", "ddd", "l", ".l. lsd .d.")
    for index, (x, y) in enumerate(_spots(shape, 4, seed + 20)):
        soil.stamp(x - 1, y - 1, marks[(seed + index * 2) % len(marks)],
                   {"d": EARTH[5], "l": EARTH[7], "s": EARTH[5]})
    return _inlay(shape, corners, level, seed, _reader(soil), EARTH[5])


def cobbles(shape, corners, level, seed):
    def surface(x, y):
        if chance(x, y, seed) > 0.975:
            return STONE[4]
        if shape is Square:
            return setts(x, y)
        # Seen from a corner, anything finer than four slabs to a cell breaks up.
        u, v = (math.floor(t * 16) for t in shape.place(x, y))
        if u % 8 == 7 or v % 8 == 7:
            return STONE[3] if chance(u // 3, v // 3, seed) > 0.85 else STONE[4]
        return STONE[5 + (u % 8 == 0 and chance(u // 8, v // 8, seed) > 0.4)]

    return _inlay(shape, corners, level, seed, surface, STONE[3])


def ballast(shape, corners, level, seed):
    return _inlay(shape, corners, level, seed, lambda x, y: gravel(x + seed * 6, y + seed), STONE[3])


def long_grass(shape, corners, level, seed):
    inside = _inside(shape, corners, 0.5)
    short, long = grass(shape, level, seed), grass(shape, level - 1, seed * 4 + 3)

    def paint(x, y):
        # Blades of each length cross the border, so that it never reads as a line.
        blade = x, (y + x % 2) // 2
        reach_x, reach_y = (round(chance(*blade, axis) * 6 - 3) for axis in (1, 2))
        return (long if inside(x + reach_x, y + reach_y) else short).pixels[x, y]

    return clipped(shape, paint)


def water(shape, corners, level, seed, frame=0):
    inside = _inside(shape, corners, 0.3)
    lawn = grass(shape, level, seed)
    surface = Canvas(shape.width, shape.height, WATER[3])
    for index, (x, y) in enumerate(_spots(shape, 2, seed + 70)):
        ripple = ("..... ..l..", "..... .lll.", ".lhl. l...l", "..... dd.dd")[(frame + index * 2 + seed) % 4]
        surface.stamp(x - 2, y - 1, ripple, {"l": WATER[4], "h": WATER[5], "d": WATER[2]})

    def open_water(x, y):
        return inside(x, y) and inside(x, y - 3)

    def paint(x, y):
        if not inside(x, y):
            if inside(x, y + 1):
                return GRASS[level - 2]
            if any(inside(x + dx, y + dy) for dx, dy in NEIGHBOURS):
                return GRASS[level - 3]
            return GRASS[level + 1] if inside(x, y - 2) or inside(x - 2, y) else lawn.pixels[x, y]
        if not open_water(x, y):
            return EARTH[2] if not inside(x, y - 1) else EARTH[3 + (x % 4 == 0)]
        if not open_water(x, y - 1) or not open_water(x, y - 2):
            return WATER[2] if open_water(x, y - 1) else WATER[1]
        lap = math.sin(2 * math.pi * (sum(shape.place(x, y)) + frame / WATER_FRAMES))
        for reach, colour in ((1, WATER[6 if lap > -0.3 else 5]), (3 if lap > 0 else 2, WATER[4])):
            if not all(inside(x + dx * reach, y + dy * reach) for dx, dy in NEIGHBOURS):
                return colour
        return surface.pixels[x, y]

    return clipped(shape, paint)
