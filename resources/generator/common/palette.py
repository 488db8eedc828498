"""The one palette. Ramps run dark to light, from violet shade to yellow sun."""

_PLACES = {}


class Ramp:
    """Tones of one material. Indexing clamps, so shading needs no range checks."""

    def __init__(self, tones):
        self.tones = [(*bytes.fromhex(tone), 255) for tone in tones.split()]
        for level, colour in enumerate(self.tones):
            _PLACES[colour] = (self, level)

    def __getitem__(self, level):
        return self.tones[max(0, min(len(self.tones) - 1, round(level)))]


def shift(colour, steps):
    """The colour that many tones lighter on its own ramp."""
    ramp, level = _PLACES[colour]
    return ramp[level + steps]


def darkest(colour):
    return _PLACES[colour][0][0]


def shadow(alpha):
    """Cast shadows are the only translucent colour, so that they suit any ground."""
    return (28, 26, 66, alpha)


GRASS = Ramp("1c3a3e 265440 346f43 478a47 5aa04a 72b450 93c95b c2e07c")
LEAF = Ramp("172b3a 1c4440 25633f 398443 62a845 a3cf58")
PINE = Ramp("142436 183a45 1e5450 2b7258 489460 84bb74")
BLOSSOM = Ramp("4a2548 7d3a63 b5567c df7f98 f4aeb4 ffdcd2")
GOLD = Ramp("4d2733 873c33 c0622f e39335 f5c24f fde98f")
EARTH = Ramp("33222f 4e3239 6b443f 885a45 a5754f c09661 d4b077 e9cf98")
WOOD = Ramp("2f1f2e 502f33 774535 a0633c c58a4c e3b56c")
STONE = Ramp("2a2740 44435e 5f6179 7c8093 9b9fa9 babcbb dddbcd")
WATER = Ramp("1d2f5c 26508c 2f72b2 3a8cc6 54acd8 8ad2e6 dcf6f4")
RED = Ramp("3d1d35 6b2738 9e3639 c9523e e67c50 f6ad72")
BLUE = Ramp("1f2346 2c3869 3b538f 5076b0 73a0cc a8cce2")
PLASTER = Ramp("4a3850 8a6f74 b89c8c dcc4a4 f1e2bf fffaea")
SKIN = Ramp("45243a a85f52 dc9470 f5bf92 ffdfb8")
HAZE = Ramp("5f9a9c 70aaa6 86b9b4 84a9cc 98bddb c3d6ec dcebf5 f7fcfb")
SKY = Ramp("a6d8f0")
