"""Clouds, and strips of distant land that repeat sideways."""

import math

from common.canvas import Canvas
from common.noise import chance, smooth
from common.palette import HAZE

STRIP = 320


def _offset(x, origin):
    """Signed distance to the nearest repeat of `origin`."""
    return (x - origin + STRIP / 2) % STRIP - STRIP / 2


def cloud(width, seed):
    height = width // 3 + 2
    canvas = Canvas(width, height)
    count = width // 12
    for index in sorted(range(count), key=lambda i: abs(i - count / 2 + 0.7)):
        along = (index + 0.5) / count
        radius = height * (0.2 + 0.28 * math.sin(along * math.pi) * (0.7 + 0.3 * chance(index, seed)))
        x, y = 4 + along * (width - 8), height - radius * (0.5 + 0.55 * math.sin(along * math.pi))
        canvas.ellipse(x, y, radius * 1.2, radius, HAZE[6])
        canvas.ellipse(x - 1, y - 1, radius * 1.2 - 1, radius - 1, lambda u, v: v < height - 3 and HAZE[7])
    return canvas


def mountains():
    canvas = Canvas(STRIP, 176)
    for number, (peak, top) in enumerate(((120, 28), (262, 20), (52, 2), (190, 44))):
        def paint(x, y):
            across, down = _offset(x, peak), y - top
            crags = (smooth(y / 7, across > 0, number) - 0.5) * min(7, down / 2)
            if abs(across) > down * 1.15 + crags:
                return None
            lit = across < (smooth(y / 6, 3, number) - 0.5) * min(14, down) + down * 0.15
            if y < 34 + top / 3 + abs(across % 12 - 6) * 1.3:
                return HAZE[7 if lit else 5]
            return HAZE[4 if lit else 3]

        canvas.rect(0, top, STRIP, canvas.height - top, paint)
    return canvas


def hills():
    canvas = Canvas(STRIP, 112)
    for tone, base, phase in ((2, 28, 0.6), (1, 52, 2.9)):
        def crest(x):
            turn = 2 * math.pi * x / STRIP
            return round(base + 10 * math.sin(turn * 2 + phase) + 5 * math.sin(turn * 3 + phase * 2))

        for foot in range(0, STRIP, 5):
            if smooth(foot / 32, 0, tone, STRIP // 32) > 0.5:
                top = crest(foot) - 6 - int(chance(foot, tone) * 7)
                canvas.rect(0, top, STRIP, 18, lambda x, y: abs(_offset(x, foot)) <= (y - top) / 3 - (y - top) % 3 / 4
                            and HAZE[tone - 1])
        canvas.rect(0, 0, STRIP, canvas.height, lambda x, y: y >= crest(x) and HAZE[tone])
    return canvas
