"""Houses, the station and the tower. Each returns (box, solids) with its ridge along x."""

import math

from common import joinery
from common.canvas import Canvas
from common.noise import chance
from common.palette import BLUE, GOLD, PINE, PLASTER, RED, STONE, WOOD
from common.textures import masonry
from isometric import materials
from isometric.raycast import Solid, cone

EAVES = 3
STOREY = 22
GROUND_FLOOR = 28
PITCH = 0.75


def _clock():
    canvas = Canvas(11, 11)
    canvas.ellipse(5.5, 5.5, 5.5, 5.5, GOLD[3])
    canvas.ellipse(5.5, 5.5, 4.3, 4.3, PLASTER[5])
    canvas.stamp(5, 2, "h.. h.. h.. hhh", {"h": STONE[0]})
    return canvas


def _facade(width, storeys, shutters, brick, has_door):
    """A wall drawn flat, with its ground line on the bottom row and room for a gable above."""
    canvas = Canvas(width, 128)
    base = canvas.height
    if brick:
        canvas.rect(0, 0, width, base, lambda x, y: masonry(x, y, RED, 3))
    else:
        canvas.rect(0, 0, width, base, lambda x, y: PLASTER[4 - (chance(x // 3, y // 2, 4) > 0.95)])
    trim = PLASTER[4] if brick else WOOD[2]
    bays = max(1, (width - 4) // 17)
    for storey in range(storeys):
        ceiling = base - GROUND_FLOOR - storey * STOREY
        canvas.rect(0, ceiling, width, 2, trim)
    for x in (0, width - 2):
        canvas.rect(x, ceiling, 2, base, trim)
    canvas.rect(0, base - 6, width, 6, lambda x, y: masonry(x, y, level=4))
    for bay in range(bays):
        middle = 2 + (width - 4) * (2 * bay + 1) // (2 * bays)
        for storey in range(storeys):
            if has_door and storey == 0 and bay == bays // 2:
                canvas.paste(joinery.door(14, 23), middle - 7, base - 23)
            else:
                canvas.paste(joinery.window(shutters), middle - 6, base - 21 - storey * STOREY)
    if not has_door:
        if brick:
            canvas.paste(_clock(), width // 2 - 5, ceiling - 12)
        else:
            canvas.rect(width // 2 - 1, 0, 2, ceiling, trim)
            for side in (-1, 1):
                canvas.line((width // 2 - 1, ceiling - 1), (width // 2 - 1 + side * 12, ceiling - 13), trim, 2)
    return canvas


def _walls(front, gable):
    def material(hit):
        picture, along = (front, hit.x) if hit.normal[1] else (gable, hit.y)
        column = max(0, min(picture.width - 1, math.floor(along - EAVES)))
        return picture.pixels[column, picture.height - 1 - max(0, math.floor(hit.z))]

    return material


def _gabled(size_x, size_y, storeys, roof, shutters, brick=False):
    """Walls, roof and chimney on a footprint given in units. Returns (height, solids)."""
    middle = size_y / 2
    ridge = GROUND_FLOOR + (storeys - 1) * STOREY + (middle - EAVES) * PITCH + 2
    back, front = (0, -PITCH, 1), (0, PITCH, 1)
    walls = _walls(_facade(size_x - 2 * EAVES, storeys, shutters, brick, has_door=True),
                   _facade(size_y - 2 * EAVES, storeys, shutters, brick, has_door=False))
    solids = [Solid((EAVES, size_x - EAVES), (EAVES, size_y - EAVES), (0, ridge), walls,
                    [(normal, (0, middle, ridge)) for normal in (back, front)])]
    for normal, ys in ((back, (0, middle)), (front, (middle, size_y))):
        underside = tuple(-n for n in normal)
        solids.append(Solid((0, size_x), ys, (0, ridge + 3), materials.roof(roof),
                            [(normal, (0, middle, ridge + 3)), (underside, (0, middle, ridge))]))
    top = math.ceil(ridge) + 10
    solids += [
        Solid((0, size_x), (middle - 1, middle + 1), (ridge + 1, ridge + 4), materials.plain(roof, 3)),
        Solid((9, 15), (middle + 2, middle + 8), (ridge - 6, top - 2), materials.stone),
        Solid((8, 16), (middle + 1, middle + 9), (top - 3, top), lambda hit: STONE[
            1 if hit.on_top and max(abs(hit.x - 12), abs(hit.y - middle - 5)) < 2 else 5]),
    ]
    return top, solids


def house(tiles_x, tiles_y, storeys, roof, shutters):
    height, solids = _gabled(tiles_x * 16, tiles_y * 16, storeys, roof, shutters)
    return (tiles_x, tiles_y, height), solids


def station():
    height, solids = _gabled(96, 48, 1, BLUE, PINE, brick=True)

    def awning(hit):
        return PLASTER[5] if hit.x // 6 % 2 else PINE[4]

    solids += [
        Solid((0, 96), (45, 64), (0, 3), materials.stone),
        Solid((6, 90), (45, 55), (0, 31), awning, [((0, 0.25, 1), (0, 45, 31)), ((0, -0.25, -1), (0, 45, 28))]),
    ]
    solids += [Solid((x, x + 2), (52, 54), (3, 27), materials.plain(PINE, 3)) for x in (7, 34, 60, 87)]
    return (6, 4, height), solids


def tower():
    face = Canvas(26, 84, lambda x, y: masonry(x, y, level=4))
    face.paste(joinery.window(RED), 6, 34)
    face.paste(_clock(), 7, 10)
    front = face.crop(0, 0, face.width, face.height)
    front.paste(joinery.door(14, 23), 6, 61)
    trim = materials.plain(STONE, 5)
    return (2, 2, 120), [
        Solid((3, 29), (3, 29), (0, 83), _walls(front, face)),
        Solid((2, 30), (2, 30), (28, 31), trim),
        Solid((2, 30), (2, 30), (56, 59), trim),
        Solid((0, 32), (0, 32), (81, 83), materials.plain(BLUE, 2)),
        cone(16, 16, (83, 116), (16, 0), materials.roof(BLUE), sides=4),
        cone(16, 16, (112, 120), (1.6, 1), materials.plain(GOLD, 4)),
    ]
