"""Paints a sample's ground from regions, which are sets of grid points or cells."""

import math

from common.noise import smooth


def area(left, top, right, bottom):
    """Both ends are included."""
    return {(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)}


def trail(stops, radius):
    """The grid points within `radius` of a polyline."""
    region = set()
    for (x0, y0), (x1, y1) in zip(stops, stops[1:]):
        steps = math.ceil(math.hypot(x1 - x0, y1 - y0) * 4)
        for step in range(steps + 1):
            cx, cy = x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps
            near = area(int(cx - radius), int(cy - radius), int(cx + radius) + 1, int(cy + radius) + 1)
            region |= {(x, y) for x, y in near if math.hypot(x - cx, y - cy) <= radius}
    return region


def patches(width, height, seed):
    return {(x, y) for x, y in area(0, 0, width, height)
            if smooth((x + y) / 5, (x - y) / 5, seed) + 0.3 * smooth(x / 1.5, y / 1.5, seed) > 0.8}


def corners_of(x, y):
    return (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)


def paint(corner_set, regions, cells):
    """The tile for each cell, given the grid points of each named terrain.

    Terrains meet only through grass, so a later one gives way wherever it would touch an earlier one.
    """
    colours = {}
    for name, region in regions.items():
        free = [(x, y) for x, y in region if not area(x - 1, y - 1, x + 1, y + 1) & colours.keys()]
        colours.update(dict.fromkeys(free, corner_set.colour(name)))
    return {(x, y): corner_set.choose(tuple(colours.get(point, 1) for point in corners_of(x, y)), x, y)
            for x, y in cells}
