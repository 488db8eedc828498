"""The side-view props. Each rests on its image's bottom edge."""

from common import foliage, items, joinery
from common.palette import BLUE, RED
from side import backdrop
from tiled.tileset import Collection


def _grounded(canvas, sunk):
    return canvas.crop(0, 0, canvas.width, canvas.height - sunk)


def build():
    props = Collection("side-props")
    for name, canvas, _ in foliage.plants():
        props.add(name, _grounded(canvas, foliage.FOOT - 1 + 2 * ("bush" in name)))
    props.add("boulder", _grounded(items.rock(28, 20, 3), 6))
    props.add("sign", _grounded(items.sign(), 3))
    props.add("lamp", _grounded(items.lamp(), 3))
    props.add("crate", items.crate()).kind = "crate"
    props.add("ball", items.ball()).kind = "ball"
    props.add("platform", items.platform()).kind = "platform"
    props.add("checkpoint-flag", _grounded(items.flag(BLUE), 3))
    props.add("goal-flag", _grounded(items.flag(RED, chequered=True), 3))
    props.add("door", joinery.door(22, 32))
    props.add("cloud", backdrop.cloud(80, 1))
    props.add("small-cloud", backdrop.cloud(48, 2))
    props.add("mountains", backdrop.mountains())
    props.add("hills", backdrop.hills())
    return props
