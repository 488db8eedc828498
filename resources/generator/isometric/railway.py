"""A viaduct and what stands beside the line. Each returns (box, solids), laid along x."""

import math

from common.palette import BLUE, EARTH, PINE, PLASTER, RED, STONE, WATER, WOOD, shift
from common.textures import gravel, masonry
from isometric import materials
from isometric.raycast import Solid, cone
from isometric.works import DECK, LEVEL, log

BREADTH = 1.5
ACROSS = (0, 24)
TOP = 2 * LEVEL
GIRDER = 12

# The deck and the girder on each side of it, so that a train runs between the two.
SPAN_BOXES = [(0, 0, 0, 3, BREADTH, DECK)] + [(0, y, DECK, 3, 0.125, GIRDER) for y in (0, BREADTH - 0.125)]


def _trackbed(height):
    """Ballast between copings, on sandstone. `height` gives the top above a place along the line."""
    def material(hit):
        if hit.on_top:
            if abs(hit.y - 12) > 9:
                return STONE[4 if hit.x % 8 < 1 else 6]
            return gravel(math.floor(hit.x - hit.y), math.floor((hit.x + hit.y) / 2 - hit.z))
        if height(hit.x) - hit.z < 3:
            return STONE[5]
        along, up = hit.wall
        return masonry(along, -up - 1, EARTH, 5)

    return material


def incline(uphill, base=0):
    """Climbs one level from `base` in two tiles, towards +x if `uphill` is 1 and towards -x if it is -1."""
    foot, gradient = (0 if uphill > 0 else 32), uphill * LEVEL / 32
    return (2, BREADTH, base + LEVEL), [
        Solid((0, 32), ACROSS, (0, base + LEVEL), _trackbed(lambda x: base + (x - foot) * gradient),
              [((-gradient, 0, 1), (foot, 0, base))])]


def arch():
    radius, spring, stones = 10, 13, 7
    wall = _trackbed(lambda x: TOP)

    def material(hit):
        if hit.normal[1] and hit.z > spring - 2 and math.hypot(hit.x - 16, hit.z - spring) < radius + 3:
            return STONE[4 if math.atan2(hit.z - spring, hit.x - 16) / math.pi * stones % 1 < 0.2 else 6]
        within = not (hit.normal[1] or hit.on_top) and 1 < hit.x < 31
        return shift(wall(hit), -2 * within)

    curve = [(16 - radius * math.cos(math.pi * i / stones), spring + radius * math.sin(math.pi * i / stones))
             for i in range(stones + 1)]
    solids = [Solid(xs, ACROSS, (0, TOP), material) for xs in ((0, 16 - radius), (16 + radius, 32))]
    return (2, BREADTH, TOP), solids + [
        Solid((x0, x1), ACROSS, (spring, TOP), material, [((z1 - z0, 0, x0 - x1), (x0, 0, z0))])
        for (x0, z0), (x1, z1) in zip(curve, curve[1:])]


def span():
    """Its deck is level with the arches when it stands as high as a bridge pier."""
    iron, top = materials.plain(BLUE, 4), DECK + GIRDER

    def brace(ys, foot, head):
        lean = (head - foot) / GIRDER
        return Solid((0, 48), ys, (DECK, top - 1), iron,
                     [((side, 0, -side * lean), (foot + side * 1.2, 0, DECK)) for side in (-1, 1)])

    def deck(hit):
        if hit.on_top:
            return materials.boards(hit) if abs(hit.y - 12) < 10 else BLUE[4]
        return BLUE[5 if hit.wall[0] % 4 == 1 and hit.wall[1] == 2 else 3]

    solids = [Solid((0, 48), ACROSS, (0, DECK), deck)]
    for ys in ((0, 2), (22, 24)):
        solids.append(Solid((7, 41), ys, (top - 2, top), iron))
        solids += [brace(ys, head + side * 7.5, head) for head in (8, 24, 40) for side in (-1, 1)]
    return (3, BREADTH, top), solids


def buffer_stop():
    def beam(hit):
        return PLASTER[5] if 5 < hit.y < 11 else RED[3]

    posts = [Solid((0, 8), (y, y + 2), (0, 11), materials.plain(WOOD, 2), [((0.6, 0, 1), (3, 0, 11))])
             for y in (3, 11)]
    return (0.5, 1, 12), posts + [Solid((0, 3), (0, 16), (7, 12), beam)]


def water_tower():
    def staves(hit):
        if int(hit.z) in (29, 30, 41, 42):
            return STONE[3]
        return WOOD[3 + (math.floor(hit.x - hit.y) % 4 > 0)]

    timber = materials.plain(WOOD, 2)
    legs = [Solid((x, x + 3), (y, y + 3), (0, 24), timber) for x in (3, 18) for y in (3, 18)]
    ties = [Solid(side, (4, 20), (9, 11), timber) for side in ((4, 6), (19, 21))]
    ties += [tie.transposed() for tie in ties]
    return (1.5, 1.5, 58), legs + ties + [
        Solid((1, 23), (1, 23), (23, 26), materials.boards),
        cone(12, 12, (26, 47), (10, 10), staves),
        cone(12, 12, (47, 60), (12, 0), materials.roof(RED)),
    ]


def signal():
    def arm(hit):
        return PLASTER[5] if 11 < hit.y < 13 else RED[3]

    return (0.25, 1, 40), [
        Solid((0, 4), (1, 6), (0, 4), materials.plain(STONE, 3)),
        Solid((1, 3), (2, 5), (4, 39), lambda hit: STONE[2] if hit.z < 12 else PLASTER[5]),
        Solid((2, 4), (0, 16), (32, 37), arm),
        Solid((1, 4), (1, 6), (23, 29), lambda hit: WATER[5] if 24 < hit.z < 28 and 2 < hit.y < 5 else PINE[2]),
    ]


def log_pile():
    return (2, 1, 15), [log(2.7 + 5.3 * (place + row / 2), 2.7 + 4.6 * row, (1 + (place + row) % 3, 31 - place % 2 * 2))
                        for row in range(3) for place in range(3 - row)]
