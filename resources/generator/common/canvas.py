"""A small sparse image with the drawing operations that pixel art needs."""

import math

from PIL import Image

from common.palette import darkest, shadow, shift

NEIGHBOURS = ((0, 1), (1, 0), (-1, 0), (0, -1))


class Canvas:
    """Wherever a `paint` is taken, it is a colour or a function of (x, y); None draws nothing."""

    def __init__(self, width, height, paint=None):
        self.width, self.height = width, height
        self.pixels = {}
        if paint:
            self.rect(0, 0, width, height, paint)

    def put(self, x, y, paint):
        if 0 <= x < self.width and 0 <= y < self.height:
            colour = paint(x, y) if callable(paint) else paint
            if colour:
                self.pixels[x, y] = colour

    def rect(self, left, top, width, height, paint):
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.put(x, y, paint)

    def panel(self, left, top, width, height, paint):
        """A rectangle that stands proud: lit on its top and left, shaded on the other sides."""
        self.rect(left, top, width, height, paint)
        self.tint(left, top, width, 1, 1)
        self.tint(left, top + 1, 1, height - 1, 1)
        self.tint(left + width - 1, top + 1, 1, height - 2, -1)
        self.tint(left, top + height - 1, width, 1, -1)

    def ellipse(self, cx, cy, rx, ry, paint):
        for y in range(math.floor(cy - ry), math.ceil(cy + ry)):
            for x in range(math.floor(cx - rx), math.ceil(cx + rx)):
                if math.hypot((x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry) <= 1:
                    self.put(x, y, paint)

    def line(self, start, end, paint, thickness=1):
        steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)
        for step in range(steps + 1):
            x, y = (math.floor(a + (b - a) * step / steps + 0.5) for a, b in zip(start, end))
            self.rect(x, y, thickness, thickness, paint)

    def stamp(self, left, top, picture, legend):
        """Draws whitespace-separated rows of characters; those not in the legend are clear."""
        for y, row in enumerate(picture.split()):
            for x, symbol in enumerate(row):
                self.put(left + x, top + y, legend.get(symbol))

    def paste(self, other, left, top):
        for (x, y), colour in other.pixels.items():
            self.put(left + x, top + y, colour)

    def tint(self, left, top, width, height, steps):
        """Moves what is already drawn in a rectangle along its ramps."""
        self.rect(left, top, width, height,
                  lambda x, y: (x, y) in self.pixels and shift(self.pixels[x, y], steps))

    def outline(self):
        """Surrounds the drawing with the darkest tone of whatever each pixel touches."""
        drawn = dict(self.pixels)
        for dx, dy in NEIGHBOURS:
            for (x, y), colour in drawn.items():
                if (x + dx, y + dy) not in self.pixels:
                    self.put(x + dx, y + dy, darkest(colour))
        return self

    def contact_shadow(self, cx, cy, rx, ry):
        """A two-step shadow behind what is drawn."""
        drawn, self.pixels = self.pixels, {}
        self.ellipse(cx, cy, rx, ry, shadow(40))
        self.ellipse(cx, cy, rx - 1.5, ry - 1, shadow(76))
        self.pixels.update(drawn)
        return self

    def crop(self, left, top, width, height):
        return Canvas(width, height, lambda x, y: self.pixels.get((left + x, top + y)))

    def save(self, path):
        image = Image.new("RGBA", (self.width, self.height))
        for place, colour in self.pixels.items():
            image.putpixel(place, colour)
        image.save(path, optimize=True)
