"""Draws convex solids exactly, one ray per pixel.

A tile is 16 units along x and y, and a unit of z is a pixel.
"""

import itertools
import math
from dataclasses import dataclass

from common.canvas import NEIGHBOURS, Canvas
from common.palette import PLASTER, darkest, shadow, shift

SUN = (-0.42, 0.55, 0.72)


class Isometric:
    towards_viewer = (1, 1, 1)

    @staticmethod
    def drawn(x, y, z):
        return x - y, (x + y) / 2 - z

    @staticmethod
    def ground(across, down):
        return down + across / 2, down - across / 2, 0


class TopDown:
    towards_viewer = (0, 1, 1)

    @staticmethod
    def drawn(x, y, z):
        return x, y - z

    @staticmethod
    def ground(across, down):
        # Off the pixel's centre, so that no ray runs exactly along a face.
        return across + 0.01, down + 0.02, 0


def _dot(a, b):
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@dataclass
class Hit:
    """What a material is asked to colour."""
    x: float
    y: float
    z: float
    normal: tuple

    @property
    def on_top(self):
        return self.normal[2] > 0.01

    @property
    def wall(self):
        """Whole coordinates on an upright face: rightwards on screen, and up."""
        along = self.x if abs(self.normal[1]) >= abs(self.normal[0]) else -self.y
        return math.floor(along), math.floor(self.z)

    def transposed(self):
        return Hit(self.y, self.x, self.z, (self.normal[1], self.normal[0], self.normal[2]))


class Solid:
    """A box, less what `cuts` remove. A cut is (outward normal, a point on its plane)."""

    def __init__(self, xs, ys, zs, material, cuts=()):
        self.ranges, self.material, self.cuts = (xs, ys, zs), material, cuts
        self.planes = [(normal, _dot(normal, point)) for normal, point in cuts]
        for axis, (low, high) in enumerate(self.ranges):
            for sign, bound in ((-1, low), (1, high)):
                self.planes.append((tuple(sign * (axis == other) for other in range(3)), sign * bound))

    def transposed(self):
        """The same solid along the other map axis."""
        xs, ys, zs = self.ranges
        cuts = [((n[1], n[0], n[2]), (p[1], p[0], p[2])) for n, p in self.cuts]
        return Solid(ys, xs, zs, lambda hit: self.material(hit.transposed()), cuts)

    def posed(self, heading, pitch):
        """Sheared to gain `pitch` px in a tile along x, so that uprights stay upright, then turned about z."""
        cos, sin, slope = math.cos(math.radians(heading)), math.sin(math.radians(heading)), pitch / 16

        def turn(x, y, z):
            return x * cos - y * sin, x * sin + y * cos, z

        def material(hit):
            x = hit.x * cos + hit.y * sin
            return self.material(Hit(x, hit.y * cos - hit.x * sin, hit.z - slope * x, normals[hit.normal]))

        corners = [turn(x, y, z + slope * x) for x, y, z in itertools.product(*self.ranges)]
        solid = Solid(*((min(values), max(values)) for values in zip(*corners)), material)
        solid.planes = [(turn(nx - slope * nz, ny, nz), offset) for (nx, ny, nz), offset in self.planes]
        normals = {posed: own for (posed, _), (own, _) in zip(solid.planes, self.planes)}
        return solid

    def leave(self, origin, direction):
        """Where a line last leaves the solid, as (distance, normal), or None if it misses."""
        enter, leave, face = -math.inf, math.inf, None
        for normal, offset in self.planes:
            gap, rate = offset - _dot(normal, origin), _dot(normal, direction)
            if abs(rate) < 1e-9:
                if gap < 0:
                    return None
            elif rate < 0:
                enter = max(enter, gap / rate)
            elif gap / rate < leave:
                leave, face = gap / rate, normal
            if enter >= leave:
                return None
        return leave, face


def cone(cx, cy, zs, radii, material, sides=16):
    """Upright, from the first radius at the bottom to the second at the top."""
    lean = (radii[0] - radii[1]) / (zs[1] - zs[0])
    turns = [2 * math.pi * side / sides for side in range(sides)]
    cuts = [((math.cos(turn), math.sin(turn), lean),
             (cx + radii[0] * math.cos(turn), cy + radii[0] * math.sin(turn), zs[0])) for turn in turns]
    reach = max(radii)
    return Solid((cx - reach, cx + reach), (cy - reach, cy + reach), zs, material, cuts)


def drum(axis, centre, ends, radius, material, sides=12):
    """Lies along x or y, which is `axis` 0 or 1. `centre` is its place on the other, and its height."""
    across, up = centre
    turns = [2 * math.pi * side / sides for side in range(sides)]
    cuts = [((0, math.cos(turn), math.sin(turn)), (0, across + radius * math.cos(turn), up + radius * math.sin(turn)))
            for turn in turns]
    solid = Solid(ends, (across - radius, across + radius), (up - radius, up + radius), None, cuts)
    solid = solid.transposed() if axis else solid
    solid.material = material
    return solid


def _nearest_hits(solids, left, top, view=Isometric):
    hits = {}
    for solid in solids:
        corners = [view.drawn(*corner) for corner in itertools.product(*solid.ranges)]
        columns, rows = (range(math.floor(min(values)), math.ceil(max(values))) for values in zip(*corners))
        for down in rows:
            for across in columns:
                origin = view.ground(across + 0.5, down + 0.5)
                found = solid.leave(origin, view.towards_viewer)
                pixel = (across + left, down + top)
                if found and (pixel not in hits or found[0] >= hits[pixel][0].z):
                    z, normal = found
                    hits[pixel] = (Hit(*(a + z * b for a, b in zip(origin, view.towards_viewer)), normal), solid)
    return hits


def _shade(hit, colour, owner, solids):
    """Tones to add for the way a surface faces and for what stands between it and the sun."""
    facing = _dot(hit.normal, SUN) / math.sqrt(_dot(hit.normal, hit.normal))
    if facing < 0.2:
        # Plaster's light tones lie close together, and a house needs its two walls told apart.
        return -2 if colour == PLASTER[4] else -1
    point = tuple(value + 0.05 * n for value, n in zip((hit.x, hit.y, hit.z), hit.normal))
    for solid in solids:
        found = solid is not owner and solid.leave(point, SUN)
        if found and found[0] > 0:
            return -1
    return 0


def trace(solids, left, top, outlined=True, view=Isometric):
    """Yields (x, y, colour, solid) for each pixel, with the origin drawn at (`left`, `top`)."""
    hits = _nearest_hits(solids, left, top, view)
    for (x, y), (hit, solid) in hits.items():
        colour = solid.material(hit)
        colour = shift(colour, _shade(hit, colour, solid, solids))
        around = [hits.get((x + dx, y + dy)) for dx, dy in NEIGHBOURS]
        if outlined and None in around:
            colour = darkest(colour)
        elif any(other and other[1] is not solid and other[0].z > hit.z + 3 for other in around):
            colour = shift(colour, -1)
        elif around[0] and around[0][1] is solid and hit.on_top and not around[0][0].on_top:
            colour = shift(colour, 1)
        yield x, y, colour, solid


def render(box, solids, outlined=True, footing=False):
    """An image that is exactly the outline of `box`: tiles along x and y, and px of height.

    Pieces that join their neighbours are not `outlined`. `footing` shades the ground inside the box.
    """
    size_x, size_y, size_z = round(box[0] * 16), round(box[1] * 16), box[2]
    canvas = Canvas(size_x + size_y, (size_x + size_y) // 2 + size_z)
    if footing:
        for inset, alpha in ((0, 40), (1, 76)):
            ground = Solid((2 * inset, size_x - inset), (inset, size_y - 2 * inset), (-0.01, 0), None)
            for x, y in _nearest_hits([ground], size_y, size_z):
                canvas.put(x, y, shadow(alpha))
    for x, y, colour, _ in trace(solids, size_y, size_z, outlined):
        canvas.put(x, y, colour)
    return canvas
