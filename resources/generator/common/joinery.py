"""Doors and windows, drawn flat. Isometric walls wrap the same drawings."""

from common.canvas import Canvas
from common.palette import BLOSSOM, GOLD, LEAF, PLASTER, STONE, WATER, WOOD


def door(width, height):
    canvas = Canvas(width, height)
    radius = width / 2

    def arch(inset, paint):
        canvas.ellipse(radius, radius, radius - inset, radius - inset, paint)
        canvas.rect(inset, int(radius), width - 2 * inset, height, paint)

    arch(0, lambda x, y: STONE[3 if y % 4 == 3 else 5])
    arch(1 + (width > 14), WOOD[0])
    arch(2 + (width > 14), lambda x, y: WOOD[1 if y in (height // 3, height - 4) else 2 + (x % 3 > 0)])
    canvas.rect(width - 5, height * 3 // 5, 1, 2, GOLD[5])
    return canvas


def window(shutters):
    canvas = Canvas(13, 12)
    canvas.stamp(0, 0, """
        ..fffffffff..
        ssfdddwdddfss
        tsfdglwdglfst
        ssfglgwglgfss
        tsfwwwwwwwfst
        ssfdggwdggfss
        tsfgggwgggfst
        ssfgggwgggfss
        ..epekpekpe..
        ..kekeekeek..
        ..bbbbbbbbb..
        ...fffffff...""", {
        "f": WOOD[1], "w": PLASTER[4], "d": WATER[1], "g": WATER[2], "l": WATER[5], "s": shutters[3],
        "t": shutters[2], "e": LEAF[4], "k": LEAF[2], "p": BLOSSOM[3], "b": WOOD[3]})
    return canvas


def lit_panes(canvas, glass=WATER):
    """Only the glass of a drawing, as it looks with a light behind it."""
    lit = {colour: GOLD[4 + (level > 1)] for level, colour in enumerate(glass.tones) if level}
    return Canvas(canvas.width, canvas.height, lambda x, y: lit.get(canvas.pixels.get((x, y))))
