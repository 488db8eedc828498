"""The top-down props."""

from common import foliage, items, joinery
from common.canvas import Canvas
from common.items import roundness
from common.noise import chance
from common.palette import BLUE, GOLD, PINE, PLASTER, RED, STONE, WATER, WOOD, shadow, shift
from common.textures import masonry, planks, shingles
from tiled.tileset import Collection


def _front_wall(canvas, left, top, width, shutters):
    canvas.rect(left, top, width, 32, lambda x, y: PLASTER[4 - (chance(x // 3, y // 2, 4) > 0.93)])
    canvas.rect(left, top + 24, width, 8, lambda x, y: masonry(x, y - top))
    canvas.rect(left, top + 23, width, 1, WOOD[2])
    middle = left + width // 2
    for x in (left, middle - 12, middle + 10, left + width - 2):
        canvas.rect(x, top, 2, 24, lambda u, _: WOOD[3 - (u - x)])
    canvas.paste(joinery.door(16, 25), middle - 8, top + 7)
    bay = width // 2 - 14
    count = bay // 16
    for start in (left + 2, middle + 12):
        for index in range(count):
            x = start + bay * (2 * index + 1) // (2 * count) - 6
            canvas.paste(joinery.window(shutters), x, top + 9)
    canvas.tint(left, top, width, 5, -1)
    canvas.tint(left, top, width, 3, -1)


def _roof(canvas, width, top, height, ramp):
    """A hipped roof: the left hip catches the light and the right one is in shade."""
    for y in range(top, top + height):
        down = (y - top) / height
        hip, cut = round(14 * (1 - down)), max(0, round(14 - down * 60))
        for x in range(1 + cut, width - 1 - cut):
            if x - 1 < hip or width - 2 - x < hip:
                colour = shingles(y, x if x > width / 2 else -x, ramp, 2 if x > width / 2 else 4)
            elif hip in (x - 1, width - 2 - x):
                colour = ramp[5 if x < width / 2 else 1]
            else:
                colour = shingles(x, y - top, ramp)
            canvas.put(x, y, colour)
    canvas.panel(14, top - 1, width - 28, 3, ramp[4])
    canvas.rect(1, top + height, width - 2, 2, lambda x, y: ramp[1] if y > top + height else ramp[4])


def _dormer(canvas, middle, top, ramp):
    canvas.tint(middle + 6, top + 7, 5, 11, -1)
    canvas.rect(middle - 7, top, 14, 17,
                lambda x, y: y - top > abs(x + 0.5 - middle) and PLASTER[3 + (y > top + 8)])
    canvas.ellipse(middle, top + 11, 4, 4, WOOD[1])
    canvas.ellipse(middle, top + 11, 3, 3, lambda x, y: WATER[5 if x + y < middle + top + 9 else 2])
    for side, tone in ((-1, 5), (1, 2)):
        canvas.line((middle - 1, top + 1), (middle - 1 + side * 8, top + 9), ramp[1], 2)
        canvas.line((middle - 1, top - 1), (middle - 1 + side * 8, top + 7), ramp[tone], 2)
    canvas.rect(middle - 7, top + 17, 14, 1, ramp[1])


def house(tiles, roof, shutters):
    width = tiles * 16 + 10
    canvas = Canvas(width, 82)
    _front_wall(canvas, 5, 46, tiles * 16, shutters)
    _roof(canvas, width, 7, 39, roof)
    _dormer(canvas, width // 2, 22, roof)
    canvas.tint(width - 19, 9, 3, 9, -1)
    canvas.panel(width - 28, 4, 9, 13, masonry)
    canvas.panel(width - 29, 1, 11, 5, STONE[5])
    canvas.rect(width - 27, 2, 7, 2, STONE[0])
    canvas.outline()
    canvas.rect(6, 48, width - 6, 34, lambda x, y: (x, y) not in canvas.pixels and
                shadow(76 if x < width - 2 and y < 81 else 40))
    return canvas


def well():
    canvas = Canvas(32, 42)
    for y in range(32, 25, -1):
        canvas.ellipse(16, y, 12, 6.5, lambda u, v: shift(masonry(u, y), roundness(u, 4, 24)))
    canvas.ellipse(16, 25, 12, 6.5, lambda x, y: STONE[4 if (x + y // 3) % 6 == 0 else 5 + (x < 14)])
    canvas.ellipse(16, 25, 8.5, 4, STONE[1])
    canvas.ellipse(16, 27, 6.5, 2, lambda x, y: WATER[4 if x in (13, 14) else 2])
    for left in (4, 25):
        canvas.panel(left, 11, 3, 16, WOOD[3])
    canvas.rect(7, 15, 18, 2, lambda x, y: PLASTER[2 + x % 2] if 13 < x < 19 else WOOD[18 - y])
    canvas.stamp(14, 17, "..r.. ..r.. .r.r. lmmmd lwwwd .wwd.",
                 {"r": PLASTER[3], "l": WOOD[5], "m": STONE[4], "w": WOOD[4], "d": WOOD[2]})
    canvas.rect(1, 1, 30, 12, lambda x, y: min(x, 31 - x) > (12 - y) // 3 and shingles(x, y - 1, RED))
    canvas.tint(1, 1, 30, 1, 1)
    return canvas.outline()


def chest():
    canvas = Canvas(20, 19)
    canvas.panel(2, 8, 16, 8, lambda x, y: RED[2])
    canvas.rect(2, 2, 16, 7, lambda x, y: RED[(3, 4, 4, 3, 3, 2, 0)[y - 2]])
    for left in (2, 15):
        canvas.rect(left, 2, 3, 14, lambda x, y: GOLD[1 if y == 8 else 4 + (y in (3, 4)) - (x == left + 2) - (y > 8)])
    canvas.stamp(8, 6, "llly lddy ldyy yyyy", {"l": GOLD[5], "y": GOLD[3], "d": GOLD[0]})
    return canvas.outline()


def crate():
    canvas = Canvas(16, 25)
    canvas.panel(1, 1, 14, 8, lambda x, y: planks(y - 1, x))
    canvas.outline().paste(items.crate(), 0, 7)
    canvas.rect(1, 7, 14, 1, WOOD[3])
    return canvas


def bridge_post():
    canvas = Canvas(16, 32)
    canvas.line((1, 0), (6, 7), WOOD[2], 2)
    canvas.line((13, 0), (8, 7), WOOD[1], 2)
    canvas.rect(6, 0, 4, 24, lambda x, y: WOOD[3 + roundness(x, 6, 4) - (y < 6)])
    canvas.panel(4, 23, 8, 6, STONE[4])
    return canvas.outline()


def build():
    props = Collection("top-down-props")

    def stand(name, canvas, width, depth, spread, solid=True):
        """`width` and `depth` are the footprint, and `spread` the shadow's width, in px."""
        radius = max(2.5, min(5, spread / 4))
        canvas.contact_shadow(canvas.width / 2, canvas.height - radius, spread / 2, radius)
        box = (width / 16, depth / 16, canvas.height - 2 - depth)
        props.add_boxed(name, canvas, box, solid, lift=2)

    for name, canvas, width in foliage.plants():
        stand(name, canvas, width, 8, canvas.width * (1 if "bush" in name else 0.8))
    stand("boulder", items.rock(28, 20, 3), 24, 12, 28)
    stand("rock", items.rock(16, 11, 5), 12, 8, 16)
    props.add_boxed("cottage", house(4, RED, PINE), (4, 2.5, 39), lift=3)
    props.add_boxed("farmhouse", house(4, GOLD, BLUE), (4, 2.5, 39), lift=3)
    props.add_boxed("inn", house(6, BLUE, RED), (6, 2.5, 39), lift=3)
    stand("well", well(), 24, 14, 32)
    stand("barrel", items.barrel(), 12, 8, 16)
    stand("crate", crate(), 16, 8, 16)
    stand("chest", chest(), 16, 8, 20)
    stand("sign", items.sign(), 8, 4, 12)
    stand("lamp", items.lamp(), 6, 4, 14)
    stand("flag", items.flag(RED, chequered=True), 6, 4, 14, solid=False)
    stand("checkpoint-flag", items.flag(BLUE), 6, 4, 14, solid=False)
    stand("bridge-post", bridge_post(), 8, 4, 14)
    for name, glass in (("cottage", WATER), ("farmhouse", WATER), ("inn", WATER), ("lamp", GOLD)):
        props.add_lights(name, joinery.lit_panes(props[name].image, glass))
    return props
