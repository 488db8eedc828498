"""Low plants that are walked through. Each fills at most one 16 x 16 cell."""

from common.canvas import Canvas
from common.palette import BLOSSOM, BLUE, GOLD, GRASS, LEAF, PLASTER, RED, WATER, WOOD

_LEGEND = {"l": GRASS[6], "g": GRASS[3], "d": GRASS[2], "k": GRASS[1], "y": GOLD[4], "o": GOLD[3], "O": GOLD[2],
           "r": RED[3], "R": RED[1], "w": PLASTER[5], "s": PLASTER[2], "b": WOOD[2], "B": WOOD[4],
           "e": LEAF[4], "u": WATER[2]}

_FLOWERS = """
    ......p...... .....pyq..... .p....q...... pyq...d...p.. .q..l.d..pyq. .d..gld...q.. .dl.gdd.l.d..
    ..dgddk.gd... ..kddkkgdk..."""
_PICTURES = {
    "tuft": ".....l...... .l...l..l... ..l.lg..g... ..g.gd.lg..l l.gdgd.gd.g. .gdddkgddgd. ..kkkkkkkk..",
    "mushrooms": "..rrrr...... .rwrrrR..... rrrrwrRR.... RRRRRRRR.rr. ...ws...rwrR ...ws....ws. ..kwsk..kwsk",
    "reeds": """
        .....B..... .....b..... .B...b..... .b...d...B. .b.l.d...b. .d.l.d.l.b. .d.g.d.g.d. ..dg.dg..d.
        l.dgddg.d.l .gddkdkdkg. ..kkkkkkk..""",
    "lily-pads": """
        ...eeee....... .eellleep..... eeleeeepyq.... eeee..eeq..... .gee..ug...... ..uu.....eee..
        ........elleee ........gee.eg .........uu.u.""",
    "pumpkin": """
        .....kd..... ...RRdRRR... ..RyoOooOR.. .RyooOooOOR. .RoooOooOOR. eRoooOooOORe gkROOOOOORkg .k.RRRRRR.k.""",
    "cabbage": "...kkkk... ..kllleek. .kellleegk kegleeggek keeggggeek .kgeeeegk. ..kkkkkk..",
}


def _drawn(picture, petals):
    rows = picture.split()
    canvas = Canvas(16, 16)
    canvas.stamp((16 - len(rows[0])) // 2, 14 - len(rows), picture, {**_LEGEND, "p": petals[5], "q": petals[4]})
    return canvas


_SPRIGS = {
    "blades": "..l.. l.g.. g.d.l .gdg. .dkd.",
    "sprout": "l..l g.g. .dd.",
    "tall blades": "...l... .l.g... .g.g..l ..gd.g. l.gd.g. .gddgd. ..kkk..",
    "flower": ".p. pyq .q. .d. gd. .k.",
    "fern": "...l.l... .l.ele.l. l.egege.l .eg.d.ge. ...kkk...",
}


def sprigs():
    """Plants small enough to scatter by the hundred, by name. Each stands on its bottom edge."""
    def drawn(picture, petals=BLOSSOM):
        rows = picture.split()
        canvas = Canvas(len(rows[0]), len(rows))
        canvas.stamp(0, 0, picture, {**_LEGEND, "p": petals[5], "q": petals[4]})
        return canvas

    flowers = {"daisy": PLASTER, "buttercup": GOLD, "poppy": RED}
    return {**{name: drawn(picture) for name, picture in _SPRIGS.items()},
            **{name: drawn(_SPRIGS["flower"], petals) for name, petals in flowers.items()}}


def plants():
    """By name. Each stands two pixels above its bottom edge."""
    flowers = {"daisies": PLASTER, "pinks": BLOSSOM, "bluebells": BLUE}
    return {**{name: _drawn(_FLOWERS, petals) for name, petals in flowers.items()},
            **{name: _drawn(picture, BLOSSOM) for name, picture in _PICTURES.items()}}
