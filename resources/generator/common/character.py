"""Character sheets: drawn heads and bodies, with limbs posed for each frame."""

from dataclasses import dataclass

from common.canvas import Canvas
from common.palette import BLOSSOM, BLUE, GOLD, PINE, PLASTER, RED, SKIN, STONE, WOOD

FRAME_WIDTH, FRAME_HEIGHT = 24, 32

# One per facing: down, down-right, right, up-right, up. 1 to 3 are hair from dark to light.
HEADS = ("""
    ...233322... ..23333222.. .2333222221. 223222222221 222222s22121 21s2ssss2s11
    21sessssest1 .1sessssest. ..bssssssb.. ...tssstt...""", """
    ...233322... ..23333222.. .2333222222. 223222222221 2222222s2221 22212sssss21
    121ssessses1 .11ssessses. ..1tbssssss. ...ttssstt..""", """
    ...23332.... ..23333222.. .2333222222. 223222222222 222222222s22 2222212ssss.
    1222s1sses.. .121tsssess. ..11tsbsss.. ....ttsst...""", """
    ...233322... ..23333222.. .2333222222. 223322222221 222222222221 222222222121
    12222222s1s. .1222221tss. ..112111ts.. ...11ttt....""", """
    ...233322... ..23333222.. .2333322221. 223322222221 222222222221 222222222211
    s2222222211t .1222222111. ..11211111.. ...1tttt1...""")

# n, m: scarf. l, c, d: coat from light to dark. w, g: belt and buckle. p, q: pack.
BODIES = (
    "nnnnnnmm lmmmnmmd lcccnmcd lccccmcd wwwggwww lcccccdd lccddcdd",
    "nnnnnnnm lmmmmnmd lccccnmd lcccccmd wwwwggww lcccccdd lcccdcdd",
    "mnnnnnm. pqmmmnm. pqlcccd. pqlcccd. qqwwwwg. .llcccd. .lcccdd.",
    "nnnnnmmm pppqmmmd pgpqqccd pppqqccd qqqqqwww lcccccdd lccccddd",
    "nnnnnmmm lppppqqd lppgpqqd lppppqqd wqqqqqqw lcccccdd lccccddd",
)

HAT = "....hhhi...... ...hhhiiij.... ...hhiiiij.... ..rrrrrrrrj... hhhhiiiiiiijjj .jjjjjjjjjjjj."


@dataclass
class Outfit:
    hair: object
    coat: object
    scarf: object
    trousers: object
    hat: bool = False


HERO = Outfit(hair=GOLD, coat=BLUE, scarf=RED, trousers=PLASTER)
VILLAGER = Outfit(hair=WOOD, coat=PINE, scarf=PLASTER, trousers=STONE, hat=True)


@dataclass
class Pose:
    """Feet and hands are (forward, up) in px, the one on the screen's left or nearest first."""
    bob: int
    feet: tuple
    hands: tuple


def _swapped(pose):
    return Pose(pose.bob, pose.feet[::-1], pose.hands[::-1])


_STRIDE = [
    Pose(1, ((4, 0), (-4, 1)), ((-3, 1), (3, 1))),
    Pose(0, ((0, 0), (-2, 2)), ((-1, 0), (1, 0))),
    Pose(-1, ((-2, 0), (2, 2)), ((2, 1), (-2, 1))),
]
_CLIMB = Pose(0, ((1, 0), (2, 3)), ((3, 9), (3, 5)))
POSES = [
    Pose(0, ((0, 0), (0, 0)), ((0, 0), (0, 0))),
    Pose(1, ((0, 0), (0, 0)), ((0, 0), (0, 0))),
    *_STRIDE, *map(_swapped, _STRIDE),
    Pose(-1, ((-3, 1), (3, 3)), ((-3, 2), (4, 7))),
    Pose(-1, ((-2, 2), (2, 0)), ((-5, 7), (5, 7))),
    _CLIMB, _swapped(_CLIMB),
]

# For each facing: the screen direction of "forward", then the x of both hips and both shoulders.
FACINGS = (
    ((0, 0.35), (9, 13), (6, 16)),
    ((0.7, 0.25), (10, 12), (7, 15)),
    ((1, 0), (10, 11), (11, 11)),
    ((0.7, -0.25), (10, 13), (7, 15)),
    ((0, -0.35), (9, 13), (6, 16)),
)


def _leg(canvas, outfit, forward, hip, foot, shade):
    x = hip + round(foot[0] * forward[0])
    y = min(29, 29 - foot[1] + round(foot[0] * forward[1]))
    canvas.line((hip, 24), (x, y - 1), outfit.trousers[2 - shade], 2)
    left = x - (not forward[0] and hip < 12)
    canvas.rect(x, y - 1, 2, 1, WOOD[3 - shade])
    canvas.rect(left, y, 3, 2, lambda _, row: WOOD[3 - shade - (row > y)])


def _arm(canvas, outfit, forward, shoulder, hand, bob, shade):
    spread = (hand[1] > 3 and forward[0] < 1) * (2 if shoulder > 12 else -2)
    x = shoulder + round(hand[0] * forward[0] * (0.6 if forward[0] < 1 else 1)) + spread
    y = 23 + bob - hand[1] + round(hand[0] * forward[1])
    canvas.line((shoulder, 20 + bob), (x, y), outfit.coat[4 - 2 * shade], 2)
    canvas.rect(x, y, 2, 2, SKIN[3 - shade])


def _frame(outfit, facing, pose):
    canvas = Canvas(FRAME_WIDTH, FRAME_HEIGHT)
    forward, hips, shoulders = FACINGS[facing]
    near, far = (1, 0) if facing == 3 else (0, 1)
    legend = {
        "1": outfit.hair[1], "2": outfit.hair[2], "3": outfit.hair[3], "s": SKIN[3], "t": SKIN[2],
        "e": BLUE[0], "b": BLOSSOM[3], "n": outfit.scarf[3], "m": outfit.scarf[2], "l": outfit.coat[4],
        "c": outfit.coat[3], "d": outfit.coat[2], "w": WOOD[1], "g": GOLD[4], "p": WOOD[4], "q": WOOD[2],
        "h": GOLD[5], "i": GOLD[4], "j": GOLD[3], "r": RED[3]}
    _arm(canvas, outfit, forward, shoulders[far], pose.hands[far], pose.bob, shade=1)
    _leg(canvas, outfit, forward, hips[far], pose.feet[far], shade=int(forward[0] > 0))
    _leg(canvas, outfit, forward, hips[near], pose.feet[near], shade=0)
    canvas.stamp(8, 18 + pose.bob, BODIES[facing], legend)
    canvas.stamp(6, 8 + pose.bob, HEADS[facing], legend)
    if outfit.hat:
        canvas.stamp(5, 7 + pose.bob, HAT, legend)
    _arm(canvas, outfit, forward, shoulders[near], pose.hands[near], pose.bob, shade=0)
    return canvas.outline()


def sheet(outfit):
    canvas = Canvas(FRAME_WIDTH * len(POSES), FRAME_HEIGHT * len(FACINGS))
    for row in range(len(FACINGS)):
        for column, pose in enumerate(POSES):
            canvas.paste(_frame(outfit, row, pose), column * FRAME_WIDTH, row * FRAME_HEIGHT)
    return canvas
