"""Built things on the top-down sheet: floors, walls, bridges and fences."""

import math

from common.canvas import Canvas
from common.palette import GRASS, STONE, WATER, WOOD, shadow
from common.textures import masonry, planks


def stone_floor():
    canvas = Canvas(48, 16, STONE[3])
    for left in range(0, 32, 8):
        for top in (0, 8):
            canvas.panel(left, top, 8, 8, STONE[4 + ((left + top * 3) % 40 == 8)])
    canvas.panel(32, 0, 16, 16, STONE[4])
    canvas.stamp(36, 4, "d.... .d... .dd.. ...d. ...dd", {"d": STONE[3]})
    canvas.stamp(21, 6, ".g.. gggg ..g.", {"g": GRASS[3]})
    return canvas


def rune_stone():
    def paint(x, y):
        radius = math.hypot(x - 15.5, (y - 15) * 1.2)
        if radius > 14.5:
            return STONE[1] if math.hypot(x - 15.5, (y - 17) * 1.2) < 15.4 else None
        if radius > 11:
            return STONE[3 if abs(abs(x - 15.5) - abs(y - 15)) < 1 else 5 + (x + y < 22)]
        diamond = abs(x - 15.5) + abs(y - 15) * 1.2
        if 8.6 < radius < 10 or 4.5 < diamond < 6.2 or diamond < 2:
            return WATER[6 if (x + y) % 5 == 0 else 5]
        return WATER[1 if radius > 7 else 2]

    return Canvas(32, 32, paint)


def wall():
    """3 x 2 tiles: coping over a face, with an end on each side."""
    canvas = Canvas(48, 32)
    canvas.rect(1, 9, 46, 22, masonry)
    for left in range(0, 48, 8):
        canvas.panel(max(1, left), 1, 7 if left in (0, 40) else 8, 8, STONE[5])
    canvas.tint(1, 9, 46, 2, -1)
    canvas.tint(1, 28, 46, 3, -1)
    canvas.stamp(19, 27, "..g...... .gg..g... gggg.gg.g ggggggggg", {"g": GRASS[2]})
    return canvas.outline()


def wall_run():
    """1 x 2 tiles: coping that runs up the screen, and its near end."""
    canvas = Canvas(16, 32)
    for top in (0, 8):
        canvas.panel(3, top, 10, 8, STONE[5])
    canvas.rect(3, 16, 10, 15, masonry)
    canvas.tint(3, 16, 10, 2, -1)
    return canvas.outline()


def deck_across():
    """1 x 3 tiles, crossed from left to right. The near edge shows its beam."""
    canvas = Canvas(16, 48, planks)
    canvas.rect(0, 0, 16, 1, WOOD[1])
    canvas.rect(0, 43, 16, 5, lambda x, y: WOOD[(1, 3, 2, 2, 0)[y - 43]])
    for x in range(1, 16, 4):
        canvas.put(x, 4, WOOD[2])
    canvas.put(7, 45, STONE[4])
    return canvas


def deck_along():
    """3 x 1 tiles, crossed up the screen."""
    canvas = Canvas(48, 16, lambda x, y: planks(y, x))
    for left in (0, 44):
        canvas.rect(left, 0, 4, 16, lambda x, y: WOOD[(0, 4, 2, 0)[x % 4]])
    return canvas


def railing(foot, ramp):
    """3 x 1 tiles: left end, middle, right end. Posts stand on row `foot`."""
    canvas = Canvas(48, 16)
    for top in (foot - 8, foot - 4):
        canvas.rect(8, top, 32, 2, lambda x, y: ramp[4 if y == top else 2])
    for left in (6, 22, 38):
        canvas.panel(left, foot - 10, 4, 11, ramp[3])
        canvas.rect(left, foot - 10, 4, 2, ramp[5])
    return canvas.outline()


def railing_run(ramp=WOOD):
    """One tile that runs up the screen."""
    canvas = Canvas(16, 16)
    canvas.rect(7, 0, 2, 16, lambda x, y: ramp[4 if x == 7 else 2])
    canvas.panel(6, 4, 4, 9, ramp[3])
    canvas.rect(6, 4, 4, 2, ramp[5])
    return canvas.outline()


def shadows():
    """4 x 1 tiles: whole, along the left, along the top, and their corner."""
    def paint(x, y):
        reach = (16, 7 - x % 16, 5 - y, min(7 - x % 16, 5 - y))[x // 16]
        return reach > 0 and shadow(76 if reach > 2 else 40)

    return Canvas(64, 16, paint)
