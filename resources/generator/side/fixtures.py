"""Ledges, ladders, spikes, stonework and small plants for the side view."""

from common.canvas import Canvas
from common.palette import BLOSSOM, BLUE, GOLD, GRASS, PLASTER, RED, STONE, WOOD
from common.textures import masonry

PLANK = 5


def _plank(x, depth):
    if not 0 <= depth <= PLANK:
        return None
    if depth in (0, PLANK):
        return WOOD[0]
    if x % 16 == 15:
        return WOOD[1]
    return WOOD[1] if (x % 16, depth) in ((2, 2), (12, 2)) else WOOD[(5, 4, 3, 2)[depth - 1]]


def ledge():
    """3 x 1 tiles: left end, middle, right end."""
    canvas = Canvas(48, 16)
    for left in (3, 36):
        canvas.stamp(left, PLANK + 1, "oddddddo. .ommmdo.. ..omdo... ...oo....",
                     {"o": WOOD[0], "d": WOOD[1], "m": WOOD[3]})
    canvas.rect(0, 0, 48, 16, _plank)
    for x in (0, 47):
        canvas.rect(x, 0, 1, PLANK + 1, WOOD[0])
    return canvas


def ramp(to_right):
    """1 x 2 tiles: the ramp, and the corner of its plank that hangs into the cell below."""
    return Canvas(16, 32, lambda x, y: _plank(x, y - (15 - x if to_right else x)))


def post():
    canvas = Canvas(16, 16)
    canvas.rect(6, 0, 4, 16, lambda x, y: WOOD[3 if x == 6 else 1 if x == 9 or (x, y // 3) == (8, 2) else 2])
    return canvas.outline()


def ladder():
    canvas = Canvas(16, 16)
    for top in (2, 10):
        canvas.rect(4, top, 8, 2, lambda x, y: WOOD[5 if y == top else 3])
    for left in (2, 12):
        canvas.rect(left, 0, 2, 16, lambda x, y: WOOD[4 if x == left else 2])
    return canvas.outline()


def spikes():
    canvas = Canvas(16, 16)
    for left in (1, 6, 11):
        canvas.stamp(left, 6, ".w.. .w.. .ws. .ws. wws. wlsd wlsd llsd",
                     {"w": STONE[6], "l": STONE[5], "s": STONE[3], "d": STONE[2]})
    canvas.rect(0, 14, 16, 2, lambda x, y: STONE[16 - y])
    return canvas.outline()


def stonework():
    """4 x 1 tiles: a block, a cracked block, bricks and mossy bricks."""
    canvas = Canvas(64, 16, masonry)
    for left in (0, 16):
        canvas.rect(left, 0, 16, 16, STONE[0])
        canvas.panel(left + 1, 1, 14, 14, STONE[4])
        canvas.panel(left + 2, 2, 12, 12, STONE[4])
    canvas.stamp(21, 2, "..d... ..d... .dl... .d.... ..dd.. ..l.d. ....dl", {"d": STONE[2], "l": STONE[5]})
    canvas.stamp(50, 3, ".llg....... gggggd..... .gd.d...... .d......... ........lg. ......ggggd .......d.d.",
                 {"l": GRASS[5], "g": GRASS[3], "d": GRASS[2]})
    return canvas


def back_wall():
    """3 x 1 tiles: wall, wall with a window, and battlement."""
    canvas = Canvas(48, 16, lambda x, y: (x < 32 or y > 7 or 3 < x % 16 < 12) and masonry(x, y, PLASTER, 2))
    canvas.stamp(20, 2, "..llll.. .lddddl. ldoooodl ldoyyodl ldoyyodl ldyyyydl ldyyyydl ldyyyydl ldyyyydl"
                        " llllllll .dddddd.", {"l": PLASTER[4], "d": PLASTER[0], "o": GOLD[3], "y": GOLD[4]})
    canvas.rect(36, 0, 8, 1, PLASTER[4])
    return canvas


def plants():
    """6 x 1 tiles that stand on the cell below: two tufts, three flowers and mushrooms."""
    tuft = "....l..... .l..g..l.. .g.lg..g.. ..ggd.gd.l l.gdd.gd.g .gdddgddd."
    sprigs = "..l.......... ..g.......l.. l.g.l...l.g.. .gdg.....gd.g"
    flower = ".p........ pyp....... .p.....p.. .g....pyp. .g.l...p.. lgg..l.g.. .gd...gd.."
    mushrooms = "..rrrr..... .rwrrrk.... rrrrwrkk... kkkkkkkk.rr ...ws...rwk ...ws....s."
    canvas = Canvas(96, 16)
    for index, (picture, petal) in enumerate(((tuft, None), (sprigs, None), (flower, PLASTER[5]),
                                              (flower, BLOSSOM[3]), (flower, BLUE[3]), (mushrooms, None))):
        canvas.stamp(index * 16 + 2, 16 - len(picture.split()), picture, {
            "l": GRASS[5], "g": GRASS[3], "d": GRASS[2], "p": petal, "y": GOLD[4], "r": RED[3], "k": RED[1],
            "w": PLASTER[5], "s": PLASTER[2]})
    return canvas
