"""Trees and bushes. Each stands on the middle of its canvas, `FOOT` px above the bottom edge."""

import math

from common.canvas import Canvas
from common.noise import chance
from common.palette import BLOSSOM, GOLD, LEAF, PINE, PLASTER, RED, WOOD

FOOT = 5


def _leaf_clump(canvas, cx, cy, radius, ramp, tone):
    canvas.ellipse(cx + 0.6, cy + 1.2, radius, radius * 0.85, ramp[max(1, tone - 1)])
    canvas.ellipse(cx, cy, radius, radius * 0.8, ramp[tone])
    canvas.stamp(round(cx) - 2, round(cy + radius * 0.8) - 1, "l.l.l l...l", {"l": ramp[tone]})
    if tone >= 2:
        canvas.stamp(round(cx) - 2, round(cy) - 2, ".ll l..", {"l": ramp[tone + 1]})


def _crown(canvas, lobes, ramp, seed):
    """Lobes (x, y, radius), back to front, each a ball of small clumps lit from the upper left."""
    for number, (cx, cy, radius) in enumerate(lobes):
        canvas.ellipse(cx + 0.5, cy + 1.5, radius, radius * 0.9, ramp[1])
        clumps = []
        count = int(radius * radius / 3.6)
        for index in range(count):
            # A sunflower spiral covers the disc evenly without looking like a grid.
            reach = math.sqrt((index + 0.5) / count)
            turn = index * 2.39996 + chance(seed, number) * 6
            dx, dy = reach * math.cos(turn), reach * math.sin(turn)
            light = -0.5 * dx - 0.8 * dy + 0.45 * math.sqrt(1 - reach * reach)
            light += 0.55 * (0.4 - cy / canvas.height) + 0.5 * (0.5 - cx / canvas.width)
            clumps.append((light, cx + dx * (radius - 2), cy + dy * (radius - 2) * 0.9))
        for light, x, y in sorted(clumps):
            _leaf_clump(canvas, x, y, 2.9, ramp, max(1, min(4, round(2.5 + light * 1.6))))


def _trunk(canvas, top, half):
    middle, base = canvas.width // 2, canvas.height - FOOT + 1
    for y in range(top, base + 1):
        flare = half + max(0, y - base + 3) - (y == base) * 2
        for x in range(middle - flare, middle + flare):
            across = (x - middle + flare + 0.5) / (2 * flare)
            tone = 3 if across < 0.4 else 2 if across < 0.8 else 1
            bark = chance(x, (y + x * 2) // 4, 9) > 0.75
            canvas.put(x, y, WOOD[max(1, tone - bark - (y < base - 8))])


def _fruit(canvas, places, colour):
    for x, y in places:
        canvas.stamp(x, y, "hf ff", {"f": colour, "h": PLASTER[4]})


def broadleaf(ramp, seed):
    canvas = Canvas(48, 60)
    _trunk(canvas, 30, 3)
    _crown(canvas, [(24, 13, 11), (13, 21, 10), (35, 21, 10), (12, 32, 9), (36, 32, 9), (24, 28, 13)],
           ramp, seed)
    return canvas.outline()


def fruit_tree(ramp, seed, fruit=None):
    canvas = Canvas(36, 46)
    _trunk(canvas, 22, 2)
    _crown(canvas, [(18, 11, 9), (10, 20, 8), (26, 20, 8), (18, 22, 9)], ramp, seed)
    if fruit:
        _fruit(canvas, [(12, 9), (22, 12), (7, 20), (16, 21), (27, 21), (21, 26)], fruit)
    return canvas.outline()


def pine(tiers):
    canvas = Canvas(12 + tiers * 6, 22 + tiers * 9)
    _trunk(canvas, canvas.height - 18, 2)
    middle = canvas.width / 2
    for tier in reversed(range(tiers)):
        top, height, half = max(1, tier * 9 - 3), 12 if tier == 0 else 16, 7 + tier * 3

        def needles(x, y):
            across = (x + 0.5 - middle) / half
            hem = top + height - 3 * across * across + (1, 2, 0, -1)[(x + tier) % 4]
            spread = (y - top + 1.5) / (height - 2)
            if abs(across) > min(1, spread) or y > hem + 2:
                return None
            if y > hem:
                return (x, y) in canvas.pixels and PINE[1]
            streak = 0.7 * chance(round(across / spread * 5), y // 3, tier)
            return PINE[max(1, 1.9 - 1.3 * across / spread + 0.9 * spread + streak - (y > hem - 1))]

        canvas.rect(0, top, canvas.width, height + 5, needles)
    return canvas.outline()


def bush(seed, berry=None):
    canvas = Canvas(24, 21)
    _crown(canvas, [(12, 8, 6), (8, 11, 6), (16, 11, 6)], LEAF, seed)
    if berry:
        _fruit(canvas, [(10, 5), (5, 10), (16, 9), (11, 12)], berry)
    return canvas.outline()


def shrub(seed, berry=None):
    """Half a bush. It stands on its bottom edge."""
    canvas = Canvas(18, 13)
    _crown(canvas, [(7, 6, 4.5), (11, 6.5, 4.2)], LEAF, seed)
    if berry:
        _fruit(canvas, [(5, 4), (10, 6)], berry)
    return canvas.outline()


def plants():
    """(name, drawing, width in px of what blocks) for every tree and bush."""
    return [
        ("oak", broadleaf(LEAF, 1), 12),
        ("maple", broadleaf(GOLD, 2), 12),
        ("apple-tree", fruit_tree(LEAF, 3, RED[3]), 8),
        ("cherry-tree", fruit_tree(BLOSSOM, 4), 8),
        ("pine", pine(4), 8),
        ("young-pine", pine(3), 8),
        ("bush", bush(5), 12),
        ("rose-bush", bush(6, BLOSSOM[3]), 12),
    ]
