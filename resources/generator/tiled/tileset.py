"""Tilesets: sheets with corner sets, and collections of separate images."""

from collections import Counter
from dataclasses import dataclass, field

from common.canvas import Canvas
from common.noise import chance
from tiled.markup import FORMAT, add_properties, element, points, write


@dataclass(eq=False)
class Tile:
    tileset: object
    id: int
    image: Canvas
    properties: dict
    shapes: list = field(default_factory=list)  # (x, y, width, height) tuples or lists of points
    frames: list = field(default_factory=list)  # (tile, milliseconds)
    probability: float = 1
    kind: str = None  # the class of the objects that show it

    def add_to(self, root, source=None):
        if not (self.properties or self.shapes or self.frames or self.probability != 1):
            return
        node = element(root, "tile", id=self.id, type=self.kind,
                       probability=None if self.probability == 1 else self.probability)
        add_properties(node, self.properties)
        if source:
            element(node, "image", width=self.image.width, height=self.image.height, source=source)
        if self.shapes:
            group = element(node, "objectgroup", draworder="index")
            for number, shape in enumerate(self.shapes, 1):
                if isinstance(shape, tuple):
                    element(group, "object", id=number, **dict(zip(("x", "y", "width", "height"), shape)))
                else:
                    element(element(group, "object", id=number, x=0, y=0), "polygon", points=points(shape))
        if self.frames:
            animation = element(node, "animation")
            for tile, duration in self.frames:
                element(animation, "frame", tileid=tile.id, duration=duration)


class CornerSet:
    """A Tiled corner wang set. Colours count from 1, and 0 is empty."""

    def __init__(self, name):
        self.name, self.colours, self.tiles = name, {}, {}

    def add_colour(self, name, tile):
        self.colours[name] = tile
        return len(self.colours)

    def colour(self, name):
        return list(self.colours).index(name) + 1

    def add(self, corners, tile):
        self.tiles.setdefault(corners, []).append(tile)

    def choose(self, corners, x, y):
        """One of the tiles with these corners, weighted by probability and fixed for the cell."""
        options = self.tiles[corners]
        left = chance(x, y, 17) * sum(tile.probability for tile in options)
        for tile in options[:-1]:
            left -= tile.probability
            if left < 0:
                return tile
        return options[-1]

    def add_to(self, parent):
        node = element(parent, "wangset", name=self.name, type="corner", tile=-1)
        for name, tile in self.colours.items():
            commonest = Counter(tile.image.pixels.values()).most_common(1)[0][0]
            element(node, "wangcolor", name=name, color="#" + bytes(commonest[:3]).hex(),
                    tile=tile.id, probability=1)
        entries = sorted((tile.id, corners) for corners, tiles in self.tiles.items() for tile in tiles)
        for tile_id, (nw, ne, sw, se) in entries:
            element(node, "wangtile", tileid=tile_id, wangid=f"0,{ne},0,{se},0,{sw},0,{nw}")


class Sheet:
    """Tiles on one image. `sheet[name]` is a named block, as rows of tiles."""

    def __init__(self, name, columns, tile_width=16, tile_height=16, isometric=False):
        self.name, self.columns, self.isometric = name, columns, isometric
        self.tile_width, self.tile_height = tile_width, tile_height
        self.tiles, self.blocks, self.corner_sets = {}, {}, {}

    def __getitem__(self, name):
        return self.blocks[name]

    @property
    def count(self):
        return (max(self.tiles) // self.columns + 1) * self.columns

    def add_tile(self, column, row, canvas, **properties):
        tile = Tile(self, row * self.columns + column, canvas, properties)
        assert column < self.columns and tile.id not in self.tiles, f"no room at {column}, {row}"
        self.tiles[tile.id] = tile
        return tile

    def add_block(self, name, column, row, canvas, **properties):
        """Cuts a drawing into tiles. Empty cells become None."""
        def cut(x, y):
            piece = canvas.crop(x * self.tile_width, y * self.tile_height, self.tile_width, self.tile_height)
            return self.add_tile(column + x, row + y, piece, **properties) if piece.pixels else None

        self.blocks[name] = [[cut(x, y) for x in range(canvas.width // self.tile_width)]
                             for y in range(canvas.height // self.tile_height)]
        return self.blocks[name]

    def add_corner_set(self, name):
        self.corner_sets[name] = CornerSet(name)
        return self.corner_sets[name]

    def save(self, folder):
        image = Canvas(self.columns * self.tile_width, self.count // self.columns * self.tile_height)
        root = element(None, "tileset", **FORMAT, name=self.name, tilewidth=self.tile_width,
                       tileheight=self.tile_height, tilecount=self.count, columns=self.columns)
        if self.isometric:
            element(root, "grid", orientation="isometric", width=self.tile_width, height=self.tile_height)
        element(root, "image", source=f"{self.name}.png", width=image.width, height=image.height)
        for tile_id, tile in sorted(self.tiles.items()):
            row, column = divmod(tile_id, self.columns)
            image.paste(tile.image, column * self.tile_width, row * self.tile_height)
            tile.add_to(root)
        if self.corner_sets:
            group = element(root, "wangsets")
            for corner_set in self.corner_sets.values():
                corner_set.add_to(group)
        image.save(folder / f"{self.name}.png")
        write(root, folder / f"{self.name}.tsx")


class Collection:
    """One image per tile, in a folder named after the tileset. `collection[name]` is a tile."""

    def __init__(self, name):
        self.name, self.tiles = name, {}

    def __getitem__(self, name):
        return self.tiles[name]

    @property
    def count(self):
        return len(self.tiles)

    def add(self, name, canvas, **properties):
        label = name.replace("-", " ").capitalize()
        self.tiles[name] = Tile(self, self.count, canvas, {"name": label, **properties})
        return self.tiles[name]

    def add_boxed(self, name, canvas, box, solid=True, lift=0):
        """`lift` is how far above the image's bottom edge the box ends, to leave room for a shadow."""
        properties = {"box_x": float(box[0]), "box_y": float(box[1]), "box_z": box[2]}
        if lift:
            properties["box_offset_y"] = -lift
        if solid:
            properties["solid"] = True
        return self.add(name, canvas, **properties)

    def add_lights(self, name, canvas):
        """Gives a prop a child that shows at night. `canvas` lies over the prop's image."""
        (left, right), (top, bottom) = ((min(values), max(values) + 1) for values in zip(*canvas.pixels))
        child = self.add(f"{name}-lights", canvas.crop(left, top, right - left, bottom - top))
        self[name].properties["attachments"] = f"{child.id} {left} {top} glow"

    def save(self, folder):
        images = folder / self.name
        images.mkdir(exist_ok=True)
        for stale in images.glob("*.png"):
            stale.unlink()
        root = element(None, "tileset", **FORMAT, name=self.name,
                       tilewidth=max(tile.image.width for tile in self.tiles.values()),
                       tileheight=max(tile.image.height for tile in self.tiles.values()),
                       tilecount=self.count, columns=0)
        element(root, "grid", orientation="orthogonal", width=1, height=1)
        for name, tile in self.tiles.items():
            tile.image.save(images / f"{name}.png")
            tile.add_to(root, f"{self.name}/{name}.png")
        write(root, folder / f"{self.name}.tsx")
