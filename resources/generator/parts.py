"""Which tiles the building tools use for each part of a stair, a platform and a bridge."""


def _top_down(sheet, props):
    def area(left, top, width, height):
        return [[sheet.tiles[(top + y) * sheet.columns + left + x] for x in range(width)] for y in range(height)]

    whole, *edges = sheet["shadows"][0]
    blocks = {
        "stair_up": "stair up", "stair_down": "stair down", "steep_right": "stair right 1:1",
        "steep_left": "stair left 1:1", "gentle_right": "stair right 1:2", "gentle_left": "stair left 1:2",
        "deck_x": "deck across", "deck_y": "deck along", "rail_x": "far rail", "near_rail": "near rail",
        "rail_y": "rail run",
    }
    return {
        **{part: sheet[name] for part, name in blocks.items()},
        "platform_top": area(0, 10, 3, 3), "inner_corner": area(3, 10, 2, 2),
        "cliff": [sheet["cliff"][0], sheet["cliff"][-1]], "cliff_shadow": [edges],
        "pier_x": [[props["bridge-post"]]], "deck_shadow": [[whole]],
    }


def _isometric(sheet, props):
    images = {
        "steep_nw": "stairs-north-west", "steep_ne": "stairs-north-east",
        "gentle_nw": "long-ramp-north-west", "gentle_ne": "long-ramp-north-east",
        "gentle_se": "long-ramp-south-east", "gentle_sw": "long-ramp-south-west",
        "stair_support": "stone-block", "cliff": "cliff",
        "beam_x": "bridge-deck-x", "beam_y": "bridge-deck-y", "rail_x": "bridge-rail-x", "rail_y": "bridge-rail-y",
        "pier_x": "bridge-pier-x", "pier_y": "bridge-pier-y",
    }
    return {
        **{part: [[props[name]]] for part, name in images.items()},
        "platform_top": sheet["plateau"], "deck_x": sheet["deck x"], "deck_y": sheet["deck y"],
        "deck_shadow": sheet["shadow"],
    }


KITS = {"top_down": _top_down, "isometric": _isometric}


def assign(view, sheet, props):
    for part, block in (KITS[view](sheet, props) if view in KITS else {}).items():
        for y, row in enumerate(block):
            for x, tile in enumerate(row):
                if tile:
                    tile.properties["parts"] = f"{part} {x} {y}"
