"""Randomness as a function of place, so that every run draws the same pixels."""

import math


def chance(*keys):
    """A number in [0, 1) that depends only on the integer keys."""
    state = 0x9E3779B9
    for key in keys:
        state = ((state ^ key) * 0x85EBCA6B + 0x27D4EB2F) & 0xFFFFFFFF
        state = ((state ^ state >> 15) * 0xC2B2AE35) & 0xFFFFFFFF
        state ^= state >> 13
    return state / 2**32


def pick(options, *keys):
    return options[int(chance(*keys) * len(options))]


def ease(t):
    t = max(0.0, min(1.0, t))
    return t * t * (3 - 2 * t)


def blend(corners, u, v):
    """Smooth interpolation of four values given as north-west, north-east, south-west, south-east."""
    nw, ne, sw, se = corners
    u, v = ease(u), ease(v)
    return (nw + (ne - nw) * u) * (1 - v) + (sw + (se - sw) * u) * v


def smooth(x, y, seed, period=1024):
    """Value noise in [0, 1) with one bump per unit."""
    i, j = math.floor(x), math.floor(y)
    corners = [chance((i + di) % period, (j + dj) % period, seed) for dj in (0, 1) for di in (0, 1)]
    return blend(corners, x - i, y - j)


def cell(x, y, size, period, seed):
    """Which stone of a repeating, staggered Voronoi pattern covers a point, as a number in [0, 1).

    `size` is a stone's width and height, and `period` the number of stones before a repeat.
    """
    u, v = (x + 0.5) / size[0], (y + 0.5) / size[1]
    nearest = (math.inf, 0)
    for j in range(math.floor(v) - 1, math.floor(v) + 2):
        for i in range(math.floor(u) - 1, math.floor(u) + 2):
            key = (i % period[0], j % period[1], seed)
            du = i + 0.5 * (j % 2) + 0.5 * chance(*key, 1) - u
            dv = j + 0.15 + 0.7 * chance(*key, 2) - v
            nearest = min(nearest, (du * du + dv * dv, chance(*key)))
    return nearest[1]
