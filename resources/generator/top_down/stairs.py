"""Stone stairs in the three-quarter view."""

import math

from common.canvas import Canvas
from common.noise import chance
from common.palette import STONE
from common.textures import masonry

RISE = 32
STEP = 4
CURVE_RADIUS = 48
CURVE_WIDTH = 32


def _worn(x, y, tone):
    return STONE[tone - (chance(x % 16 // 2, y % 16, 6) > 0.94)]


def _with_kerbs(canvas):
    for left in (0, canvas.width - 5):
        for top in range(0, canvas.height, 8):
            canvas.panel(left, top, 5, 8, STONE[5])
        canvas.panel(left, canvas.height - 5, 5, 5, STONE[3])
    canvas.tint(5, 0, 2, canvas.height, -1)
    for x, tone in ((0, 1), (4, 2), (canvas.width - 5, 2), (canvas.width - 1, 0)):
        canvas.rect(x, 0, 1, canvas.height, STONE[tone])
    return canvas


def upward():
    """Climbs up the screen, so both treads and risers show."""
    def paint(x, y):
        joint = (x + y // 8 % 2 * 8) % 16 == 3
        return _worn(x, y, (4, 5, 5, 5, 6, 3, 3, 2)[y % 8] - joint)

    return _with_kerbs(Canvas(48, 64, paint))


def downward():
    """Climbs down the screen: the risers face away, and the far treads lie in shade."""
    return _with_kerbs(Canvas(48, 32, lambda x, y: _worn(x, y, (6, 5, 5, 3)[y % 4] - (y < 16) - (y < 4))))


def _extrude(width, depth, height_at, open_head=False):
    """Draws a height field back to front. Its ground plan starts `RISE` px down the canvas."""
    canvas = Canvas(width, depth + RISE)
    for y in range(depth):
        for x in range(width):
            z = height_at(x, y)
            if z is None:
                continue
            west, east, south = height_at(x - 1, y), height_at(x + 1, y), height_at(x, y + 1)
            if height_at(x, y - 1) is None and not (open_head and y == 0):
                tone = 1
            elif any(other is not None and other > z for other in (west, east)):
                tone = 2 if (west or 0) > z else 3
            elif any((other or 0) < z for other in (west, east, south)):
                tone = 6
            else:
                tone = 4 if (height_at(x - 3, y) or 0) > z else 5
            top = y + RISE - z
            canvas.put(x, top, _worn(x, top, tone))
            canvas.rect(x, top + 1, 1, z, STONE[3] if south else lambda u, v: masonry(u, v, level=2))
            if south is None:
                canvas.put(x, y + RISE, STONE[1])
    return canvas.outline()


def sideways(run, to_right):
    """A whole flight, two tiles wide, that climbs `RISE` over `run` px."""
    def height_at(x, y):
        if not 0 <= y < 32:
            return None
        along = x if to_right else run - 1 - x
        return min(RISE, (along * RISE // run // STEP + 1) * STEP)

    return _extrude(run, 32, height_at)


def curved():
    """A quarter turn, entered heading right and left heading up the screen."""
    def height_at(x, y):
        if min(x, y) < 0 or abs(math.hypot(x + 0.5, y + 0.5) - CURVE_RADIUS) > CURVE_WIDTH / 2:
            return None
        turned = math.atan2(x + 0.5, y + 0.5) / (math.pi / 2)
        return (int(turned * RISE / STEP) + 1) * STEP

    size = CURVE_RADIUS + CURVE_WIDTH // 2
    return _extrude(size, size, height_at, open_head=True)


def curved_line(segments=8):
    """Where feet are drawn along the middle of `curved`, from foot to head."""
    turns = [index / segments for index in range(segments + 1)]
    return [(CURVE_RADIUS * math.sin(turn * math.pi / 2),
             CURVE_RADIUS * math.cos(turn * math.pi / 2) + RISE * (1 - turn)) for turn in turns]
