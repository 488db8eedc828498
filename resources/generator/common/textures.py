"""Surface patterns as functions of integer (x, y). All repeat within a whole number of tiles."""

from common.noise import cell, chance, pick
from common.palette import PLASTER, STONE, WOOD


def masonry(x, y, ramp=STONE, level=3, size=(8, 4), seed=0):
    width, height = size
    row = y // height
    x += row % 2 * width // 2
    if y % height == height - 1 or x % width == width - 1:
        return ramp[level - 1]
    tone = level + (chance(x % 16 // width, row % (16 // height), seed) > 0.6)
    return ramp[tone + (y % height == 0 and x % width < width - 3)]


def planks(across, along, level=4):
    board = across // 4 % 4
    if across % 4 == 3:
        return WOOD[level - 2]
    grain = chance(across % 16, (along + board * 5) % 16 // 4, 3) > 0.7 and across % 4 == 2
    if across % 4 == 0 and (along + board * 7) % 16 < 4:
        return WOOD[level + 1]
    return WOOD[level - grain]


def shingles(x, y, ramp, level=3):
    row = y // 4
    x += row % 2 * 3
    if y % 4 == 3 or (y % 4 == 2 and x % 6 == 5):
        return ramp[level - 1]
    tone = level + pick((0, 0, 0, 0, 0, 1), x // 6, row, 5)
    return ramp[tone + (y % 4 == 2 and x % 6 in (1, 2) and tone == level)]


def setts(x, y):
    """Paving stones with clipped corners, in staggered rows."""
    row = y // 4
    x += row % 2 * 4
    u, v = x % 8, y % 4
    if u == 7 or v == 3 or (u, v) in ((0, 2), (6, 0), (6, 2)):
        return STONE[4]
    return STONE[5 + (v == 0 and u < 4 and chance(x // 8 % 2, row % 2, 1) > 0.3)]


def gravel(x, y):
    def chip(row):
        return chance((x + row % 2) % 32 // 2, row % 16, 6)

    return STONE[5] if chip(y) > 0.9 else STONE[3] if chip(y - 1) > 0.9 else PLASTER[2] if chip(y) < 0.3 else STONE[4]


def stones(x, y, ramp, level, size, period, seed, gap=2):
    """Rounded stones, each lit on its upper left, with joints `gap` tones darker."""
    def other(dx, dy):
        return cell(x + dx, y + dy, size, period, seed) != stone

    stone = cell(x, y, size, period, seed)
    tone = level - (stone < 0.3)
    if other(0, 1) or other(1, 0):
        return ramp[level - gap]
    if other(0, -1) or (other(-1, 0) and other(0, -3)):
        return ramp[tone + 1]
    if gap > 1 and (other(2, 1) or other(0, 2)):
        return ramp[level - 1]
    return ramp[tone]
