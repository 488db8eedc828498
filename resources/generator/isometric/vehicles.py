"""Rolling stock, as solids that head along x with the origin on the rails under their middle."""

import math

from common.noise import chance
from common.palette import BLUE, GOLD, PINE, PLASTER, RED, STONE, WATER, WOOD
from isometric.materials import plain
from isometric.raycast import Solid, cone, drum
from isometric.works import log

BOX = (2.0, 0.75, 26)
SIDES = (-5.5, 5.5)


def _axle(x, radius, ramp, level):
    def material(hit):
        reach = math.hypot(hit.x - x, hit.z - radius)
        if not hit.normal[1] or reach > radius - 0.9:
            return STONE[2]
        return STONE[6] if reach < 1 else ramp[level]

    return [drum(1, (x, radius), ys, radius, material) for ys in ((-5, -3), (3, 5))]


def _frame():
    return [Solid((-14, 14), (-3, 3), (4, 7), plain(STONE, 1)), Solid((-17, 17), (-1, 1), (5, 7), plain(STONE, 1))]


def wheels():
    return _frame() + _axle(-9, 3.6, STONE, 4) + _axle(9, 3.6, STONE, 4)


def driving_wheels():
    return _frame() + _axle(-10, 4.5, RED, 4) + _axle(-0.5, 4.5, RED, 4) + _axle(9, 3.4, RED, 4)


def _roof(xs, ramp, level):
    def material(hit):
        return ramp[level - 1 + hit.on_top + (hit.on_top and not hit.normal[1])]

    cuts = [((0, side * 0.55, 1), (0, side * 2, 26)) for side in (-1, 1)]
    return Solid(xs, (-6, 6), (22.5, 26), material, cuts)


def _glass(hit):
    return WATER[2 if hit.z > 19.5 else 4]


def _barrel(ramp, level, hoops, hoop_ramp):
    """Lighter towards the top."""
    def material(hit):
        tone = level + (hit.normal[2] > 0.8) - (hit.normal[2] < -0.1)
        return hoop_ramp[tone + 1] if any(abs(hit.x - x) < 0.6 for x in hoops) else ramp[tone]

    return material


def locomotive():
    def cab(hit):
        across = abs(hit.x + 9.5) if hit.normal[1] else abs(abs(hit.y) - 2.8) * 1.6
        if 16.5 < hit.z < 21 and across < 2.8:
            return _glass(hit)
        return GOLD[4] if 14 < hit.z < 15 else PINE[4]

    def chimney(hit):
        if hit.on_top and math.hypot(hit.x - 11, hit.y) < 1.7:
            return STONE[0]
        return GOLD[4] if hit.z > 24.5 else STONE[2]

    return [
        Solid((-15.5, 15), SIDES, (8, 10), lambda hit: STONE[2] if hit.on_top else RED[3]),
        Solid((13, 17), SIDES, (2, 8), lambda hit: RED[3 - (hit.y % 3 < 1)],
              [((1, side * 0.3, 0.35), (17, 0, 2)) for side in (-1, 1)]),
        drum(0, (0, 14), (-5, 9), 4.5, _barrel(PINE, 3, (-1, 6), GOLD)),
        drum(0, (0, 14), (9, 14), 4.7, _barrel(STONE, 2, (), STONE)),
        drum(0, (0, 14.5), (14, 15.5), 2.3, lambda hit: WATER[6] if hit.normal[0] > 0 else GOLD[4]),
        cone(11, 0, (18, 26), (1.5, 2.8), chimney, sides=8),
        cone(2.5, 0, (18, 22), (2.6, 1.6), plain(GOLD, 4), sides=8),
        Solid((-14.5, -4.5), SIDES, (10, 23), cab),
        _roof((-15.5, -3.5), RED, 2),
    ]


def coach():
    def material(hit):
        if hit.z < 14:
            return GOLD[4] if 12 < hit.z < 13 else RED[3 if hit.z > 8 else 2]
        across = abs(hit.x % 7 - 3.5) if hit.normal[1] else abs(hit.y)
        return _glass(hit) if 15.5 < hit.z < 21 and across < 2.2 else PLASTER[4]

    vents = [Solid((x - 1, x + 1), (-1, 1), (25, 27), plain(STONE, 2)) for x in (-9, 0, 9)]
    return [Solid((-15, 15), SIDES, (7, 23), material), _roof((-15.5, 15.5), STONE, 4)] + vents


def _bed(ramp):
    return Solid((-15, 15), SIDES, (7, 9.5), lambda hit: WOOD[4 - (hit.x % 4 < 1)] if hit.on_top else ramp[3])


def flat_wagon():
    return [_bed(RED)] + [Solid((x - 0.8, x + 0.8), ys, (8, 18), plain(STONE, 3))
                          for x in (-9, 9) for ys in ((-6, -4.8), (4.8, 6))]


def logs():
    return [log(-2.5, 12, (-14, 14.5)), log(2.5, 12, (-14.5, 14)), log(-2.3, 16.8, (-13, 13)),
            log(2.3, 16.8, (-12, 14)), log(0, 20.6, (-13.5, 12))]


def open_wagon():
    def material(hit):
        if hit.on_top:
            return BLUE[5]
        return BLUE[2] if hit.normal[1] and abs(hit.x % 9 - 4.5) < 0.6 else BLUE[3 if hit.z % 4 < 1 else 4]

    return ([_bed(STONE)] + [Solid((-15, 15), ys, (9, 17), material) for ys in ((-5.5, -4.3), (4.3, 5.5))]
            + [Solid(xs, SIDES, (9, 17), material) for xs in ((-15, -13.8), (13.8, 15))])


def coal():
    def material(hit):
        lump = chance(int(hit.x // 1.7), int(hit.y // 1.7), 8)
        return STONE[1 + (lump > 0.55) + (lump > 0.88)]

    def heap(x, top):
        return Solid((-13.8, 13.8), (-4.3, 4.3), (10, top), material,
                     [((0.55 * dx, 0.8 * dy, 1), (x, 0, top + 1)) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))])

    return [heap(-6, 22), heap(6, 21)]


def tank_wagon():
    return [_bed(STONE), drum(0, (0, 14.8), (-14, 14), 5.4, _barrel(GOLD, 3, (-8, 8), WOOD)),
            cone(0, 0, (19, 23), (2.6, 2.6), plain(STONE, 4), sides=8)]
