"""The isometric props. A name ends in the axis that the prop lies along, or the way that it climbs."""

from functools import partial

from common import foliage, items, undergrowth
from common.joinery import lit_panes
from common.palette import BLUE, GOLD, PINE, RED, WATER
from isometric import buildings, materials, railway, works
from isometric.raycast import render
from tiled.tileset import Collection

# The compass is the screen's: north-west is up and to the left, which is -x on the map.
CLIMBS = ((-1, ("north-west", "north-east")), (1, ("south-east", "south-west")))
LIT = ("cottage", "house", "town-house", "inn", "station", "tower", "lamp", "signal")


def _add(props, name, model, solid=True, **style):
    box, solids = model
    props.add_boxed(name, render(box, solids, **style), box, solid)


def _add_pair(props, name, model, suffixes=("x", "y"), **options):
    (x, y, z), solids = model
    _add(props, f"{name}-{suffixes[0]}", model, **options)
    _add(props, f"{name}-{suffixes[1]}", ((y, x, z), [solid.transposed() for solid in solids]), **options)


def _add_upright(props, name, canvas, side, spread, solid=True):
    """A flat drawing on a square footprint of `side` tiles, whose middle is under the drawing's foot."""
    half_depth = round(side * 8)
    foot = canvas.height - foliage.FOOT
    radius = spread / 4
    canvas = canvas.crop(0, 0, canvas.width, foot + max(half_depth, foliage.FOOT, round(radius)))
    canvas.contact_shadow(canvas.width / 2, foot, spread / 2, radius)
    props.add_boxed(name, canvas, (side, side, foot), solid, lift=canvas.height - foot - half_depth)


def _add_buildings(props):
    for name, model in (("cottage", buildings.house(3, 2, 1, GOLD, BLUE)),
                        ("house", buildings.house(4, 3, 1, RED, PINE)),
                        ("town-house", buildings.house(3, 3, 2, BLUE, RED)),
                        ("inn", buildings.house(5, 3, 2, RED, BLUE)),
                        ("station", buildings.station())):
        _add_pair(props, name, model, footing=True)
    _add(props, "tower", buildings.tower(), footing=True)


def _add_street(props):
    for name, canvas, width in foliage.plants():
        _add_upright(props, name, canvas, width / 16, canvas.width * (1 if "bush" in name else 0.75))
    _add_upright(props, "boulder", items.rock(28, 20, 3), 0.75, 28)
    _add_upright(props, "lamp", items.lamp(), 0.25, 14)
    _add_upright(props, "sign", items.sign(), 0.25, 12)
    _add_upright(props, "barrel", items.barrel(), 0.5, 16)
    _add_upright(props, "flag", items.flag(RED, chequered=True), 0.25, 14, solid=False)
    _add(props, "crate", works.crate())
    _add(props, "fountain", works.fountain())
    _add_pair(props, "stall", works.stall(), footing=True)
    _add_pair(props, "bench", works.bench())
    _add_pair(props, "fence", works.fence(), outlined=False)


def _add_heights(props):
    _add(props, "grass-block", works.grass_block(), outlined=False)
    _add(props, "stone-block", works.block(materials.stone), outlined=False)
    for name, model in (("ramp", works.ramp), ("upper-ramp", partial(works.ramp, base=works.LEVEL)),
                        ("long-ramp", partial(works.ramp, tiles=2)),
                        ("upper-long-ramp", partial(works.ramp, tiles=2, base=works.LEVEL)),
                        ("grass-ramp", partial(works.ramp, grassy=True)),
                        ("stairs", works.stairs), ("upper-stairs", partial(works.stairs, base=works.LEVEL))):
        for uphill, suffixes in CLIMBS:
            _add_pair(props, name, model(uphill), suffixes, solid=False, outlined=False)
    _add_pair(props, "bridge-deck", works.deck(), solid=False, outlined=False)
    _add_pair(props, "bridge-rail", works.rail(), outlined=False)
    _add_pair(props, "bridge-pier", works.pier())


def _add_railway(props):
    for name, base in (("incline", 0), ("upper-incline", works.LEVEL)):
        for uphill, suffixes in CLIMBS:
            _add_pair(props, name, railway.incline(uphill, base), suffixes, outlined=False)
    _add_pair(props, "viaduct", railway.arch(), outlined=False)
    _add_pair(props, "girder-bridge", railway.span(), solid=False, outlined=False)
    for axis, order in (("x", range(6)), ("y", (1, 0, 2, 4, 3, 5))):
        props[f"girder-bridge-{axis}"].properties["boxes"] = "; ".join(
            " ".join(f"{box[index]:g}" for index in order) for box in railway.SPAN_BOXES)
    _add_pair(props, "buffer-stop", railway.buffer_stop())
    _add_pair(props, "signal", railway.signal(), ("y", "x"))
    _add_pair(props, "log-pile", railway.log_pile())
    _add(props, "water-tower", railway.water_tower(), footing=True)


def build():
    props = Collection("isometric-props")
    _add_buildings(props)
    _add_street(props)
    _add_heights(props)
    for name, canvas in undergrowth.plants().items():
        props.add_boxed(name, canvas, (0.25, 0.25, 10), solid=False)
    _add(props, "cliff", works.cliff(), outlined=False)
    _add_railway(props)
    for name in [name for name in props.tiles if name.startswith(LIT)]:
        props.add_lights(name, lit_panes(props[name].image, GOLD if name == "lamp" else WATER))
    return props
