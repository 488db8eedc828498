"""The sheets of trains: a column for each pose, and a row for each vehicle and each child sprite."""

from functools import cache

from common.canvas import Canvas
from common.joinery import lit_panes
from isometric import vehicles
from isometric.raycast import Isometric, TopDown, trace
from tiled.tileset import Sheet

# A frame's width and height, and how far below its centre the rails are.
FRAMES = {Isometric: (56, 64, 12), TopDown: (40, 80, 13)}

# Heading and pitch. Long ramps gain 8 px in a tile, and a vehicle half way onto one gains 4.
POSES = [(turn * 22.5, 0) for turn in range(16)]
POSES += [(heading, pitch) for pitch in (4, 8, -4, -8) for heading in (0.0, 90.0, 180.0, 270.0)]

# Body, wheels and cargo.
VEHICLES = {
    "locomotive": (vehicles.locomotive, vehicles.driving_wheels, None),
    "coach": (vehicles.coach, vehicles.wheels, None),
    "logs": (vehicles.flat_wagon, vehicles.wheels, vehicles.logs),
    "coal": (vehicles.open_wagon, vehicles.wheels, vehicles.coal),
    "tank": (vehicles.tank_wagon, vehicles.wheels, None),
}


@cache
def _draw(view, model, pose, within=None):
    """With `within`, only what that other model leaves in sight."""
    own, others = ([solid.posed(*pose) for solid in part()] if part else [] for part in (model, within))
    width, height, drop = FRAMES[view]
    canvas = Canvas(width, height)
    for x, y, colour, solid in trace(own + others, width // 2, height // 2 + drop, view=view):
        if solid in own:
            canvas.put(x, y, colour)
    return canvas


def _add_pose(sheet, view, column, pose):
    children = {}

    def attach(key, canvas, option=""):
        if key not in children:
            children[key] = sheet.add_tile(column, len(VEHICLES) + len(children), canvas)
        return f"{children[key].id} 0 0 {option}".strip()

    for row, (name, (body, wheels, cargo)) in enumerate(VEHICLES.items()):
        canvas = _draw(view, body, pose)
        attachments = [attach(wheels, _draw(view, wheels, pose), "under")]
        if cargo:
            attachments.append(attach(cargo, _draw(view, cargo, pose, body)))
        lights = lit_panes(canvas)
        if lights.pixels:
            attachments.append(attach(body, lights, "glow"))
        sheet.add_tile(column, row, canvas, vehicle=name, heading=pose[0], **({"pitch": pose[1]} if pose[1] else {}),
                       **dict(zip(("box_x", "box_y", "box_z"), vehicles.BOX)), box_offset_y=FRAMES[view][2],
                       attachments="; ".join(attachments))


def build(name="trains", view=Isometric):
    sheet = Sheet(name, len(POSES), *FRAMES[view][:2])
    for column, pose in enumerate(POSES):
        _add_pose(sheet, view, column, pose)
    return sheet
