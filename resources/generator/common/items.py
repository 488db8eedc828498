"""Small upright things that read the same in every view."""

import math

from common.canvas import Canvas
from common.noise import cell
from common.palette import BLUE, GOLD, GRASS, PLASTER, RED, STONE, WOOD


def roundness(x, left, width):
    """Tones to add across an upright cylinder."""
    across = (x - left + 0.5) / width
    return 0 if across < 0.12 else 1 if across < 0.4 else 0 if across < 0.72 else -1


def crate():
    canvas = Canvas(16, 16)
    canvas.panel(1, 1, 14, 14, WOOD[4])
    canvas.rect(3, 3, 10, 10, lambda x, y: WOOD[1 if 3 in (x, y) else 2 if x % 3 == 0 else 3])
    canvas.line((4, 12), (12, 4), WOOD[1], 1)
    canvas.line((3, 11), (11, 3), WOOD[4], 2)
    canvas.line((3, 11), (11, 3), WOOD[5])
    for x in (1, 13):
        for y in (1, 13):
            canvas.stamp(x, y, "ls sd", {"l": STONE[5], "s": STONE[3], "d": STONE[2]})
    return canvas.outline()


def ball():
    def paint(x, y):
        distance = math.hypot(x - 5.5, y - 5)
        tone = 4 if distance < 3.5 else 3 if distance < 7.5 else 2
        return PLASTER[tone + 1] if abs(x - y + 0.06 * (x + y - 15) ** 2 / 4 - 1) < 2.4 else RED[tone]

    canvas = Canvas(16, 16)
    canvas.ellipse(8, 8, 7, 7, paint)
    canvas.stamp(3, 5, ".l l. l.", {"l": RED[5]})
    return canvas.outline()


def platform():
    canvas = Canvas(48, 8)
    for left in range(1, 47, 8):
        canvas.panel(left, 1, min(8, 47 - left), 4, WOOD[4])
    canvas.rect(2, 5, 44, 2, lambda x, y: WOOD[7 - y])
    for left in (1, 21, 41):
        canvas.panel(left, 1, 6, 6, BLUE[3])
        canvas.stamp(left + 2, 3, "lg gd", {"l": GOLD[5], "g": GOLD[4], "d": GOLD[2]})
    return canvas.outline()


def barrel():
    canvas = Canvas(16, 22)
    for y in range(5, 19):
        half = 7 if 7 < y < 15 else 6 if y < 18 else 4
        for x in range(8 - half, 8 + half):
            hoop = y - (abs(x - 7.5) < 4) in (8, 14)
            tone = 3 + roundness(x, 8 - half, half * 2)
            canvas.put(x, y, STONE[tone] if hoop else WOOD[tone - (x % 3 == 0)])
    canvas.ellipse(8, 4.5, 6, 3.4, WOOD[5])
    canvas.ellipse(8, 4.5, 4.6, 2.2, lambda x, y: WOOD[2 if y < 4 else 3 if x % 3 == 0 else 4])
    return canvas.outline()


def sign():
    canvas = Canvas(18, 22)
    canvas.rect(8, 1, 2, 18, lambda x, y: WOOD[11 - x - (y == 12)])
    canvas.panel(1, 3, 16, 9, WOOD[4])
    canvas.stamp(4, 5, "......d... .......d.. ddddddddd. .......d.. ......d...", {"d": WOOD[1]})
    return canvas.outline()


def lamp():
    canvas = Canvas(14, 40)
    legend = {"l": BLUE[3], "m": BLUE[2], "d": BLUE[1], "w": GOLD[5], "y": GOLD[4], "o": GOLD[3]}
    canvas.stamp(3, 1, "...lm... ..llmd.. .llmmdd. llmmmddd .ywwwyo. .ywwwyo. .ywwyyo. .oyyyoo."
                       " ..lmdd.. ...md...", legend)
    canvas.rect(6, 11, 2, 22, lambda x, y: BLUE[3 if x == 6 else 1])
    canvas.stamp(5, 14, "lmmd", legend)
    canvas.stamp(4, 31, ".llmd. .lmmd. .lmmd. .lmmd. llmmdd lmmddd", legend)
    return canvas.outline()


def flag(ramp, chequered=False):
    """The pole is in the middle, so that a box centred on the image stands under it."""
    canvas = Canvas(32, 40)
    canvas.rect(15, 3, 2, 31, lambda x, y: PLASTER[4 if x == 15 else 2])
    canvas.ellipse(16, 3, 2, 2, lambda x, y: GOLD[5 if x + y < 18 else 3])
    canvas.panel(13, 33, 6, 4, STONE[4])
    for x in range(14):
        wave, taper = round(1.3 * math.sin(x * 0.55)), 0 if chequered else x // 3
        for y in range(taper, 9 - taper):
            light = math.cos(x * 0.55) > -0.2
            white = chequered and (x // 3 + y // 3) % 2
            canvas.put(17 + x, 6 + y + wave, PLASTER[4 + light] if white else ramp[2 + light + (y == taper)])
    return canvas.outline()


def rock(width, height, seed):
    """Flat facets, each lit by where its middle lies on the boulder."""
    canvas = Canvas(width, height + 3)
    canvas.ellipse(width / 2, height * 0.62, width / 2 - 1, height * 0.62 - 1,
                   lambda x, y: y < height - abs(x + 0.5 - width / 2) ** 2 / (width * 1.4) and STONE[3])
    facets = {}
    for x, y in canvas.pixels:
        facets.setdefault(cell(x, y, (width / 2.6, height / 2.2), (8, 8), seed), []).append((x, y))
    for facet in facets.values():
        light = sum(0.5 - x / width + 1.3 * (0.55 - y / height) for x, y in facet) / len(facet)
        for x, y in facet:
            canvas.put(x, y, STONE[max(2, min(5, 3.4 + 2.8 * light)) + ((x, y - 1) not in facet)])
    canvas.stamp(2, height - 4, ".l... .g.l. ggggd", {"l": GRASS[6], "g": GRASS[4], "d": GRASS[3]})
    return canvas.outline()
