"""Maps, with their tile and object layers."""

from dataclasses import dataclass

from tiled.markup import FORMAT, add_properties, element, points, write


class TileLayer:
    def __init__(self, name, properties):
        self.name, self.properties, self.cells = name, properties, {}

    def stamp(self, block, left, top):
        for y, row in enumerate(block):
            for x, tile in enumerate(row):
                if tile:
                    self.cells[left + x, top + y] = tile

    def add_to(self, root, number, level):
        node = element(root, "layer", id=number, name=self.name, width=level.width, height=level.height)
        add_properties(node, self.properties)
        rows = (",".join(str(level.gid(self.cells.get((x, y)))) for x in range(level.width))
                for y in range(level.height))
        element(node, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


@dataclass
class MapObject:
    id: int
    attributes: dict
    properties: dict
    shape: str = None
    corners: list = None


class ObjectLayer:
    """Drawn in the order of its objects. Every adder takes custom properties as keywords."""

    def __init__(self, level, name, attributes, properties):
        self.level, self.name, self.attributes, self.properties = level, name, attributes, properties
        self.objects = []

    def _add(self, attributes, properties, shape=None, corners=None):
        self.level.object_count += 1
        self.objects.append(MapObject(self.level.object_count, attributes, properties, shape, corners))
        return self.objects[-1]

    def point(self, kind, name, x, y, **properties):
        return self._add(dict(name=name, type=kind, x=x, y=y), properties, "point")

    def rectangle(self, kind, name, x, y, width, height, **properties):
        return self._add(dict(name=name, type=kind, x=x, y=y, width=width, height=height), properties)

    def polygon(self, kind, name, corners, **properties):
        return self._outline("polygon", kind, name, corners, properties)

    def polyline(self, kind, name, corners, **properties):
        return self._outline("polyline", kind, name, corners, properties)

    def _outline(self, shape, kind, name, corners, properties):
        x, y = corners[0]
        return self._add(dict(name=name, type=kind, x=x, y=y), properties, shape,
                         [(a - x, b - y) for a, b in corners])

    def tile(self, tile, x, y, kind=None, name=None, **properties):
        """(x, y) is the image's bottom left, or its bottom middle on an isometric map."""
        return self._add(dict(name=name, type=kind, gid=self.level.gid(tile), x=x, y=y,
                              width=tile.image.width, height=tile.image.height), properties)

    def add_to(self, root, number, _level):
        group = element(root, "objectgroup", draworder="index", id=number, name=self.name, **self.attributes)
        add_properties(group, self.properties)
        for item in self.objects:
            node = element(group, "object", id=item.id, **item.attributes)
            add_properties(node, item.properties)
            if item.shape:
                element(node, item.shape, points=item.corners and points(item.corners))


class TileMap:
    """Its grid is that of the first tileset."""

    def __init__(self, width, height, tilesets, background=None, **properties):
        self.width, self.height, self.tilesets = width, height, tilesets
        self.background, self.properties = background, properties
        self.layers, self.object_count = [], 0

    def first_gid(self, tileset):
        return 1 + sum(earlier.count for earlier in self.tilesets[:self.tilesets.index(tileset)])

    def gid(self, tile):
        return self.first_gid(tile.tileset) + tile.id if tile else 0

    def tile_layer(self, name, **properties):
        self.layers.append(TileLayer(name, properties))
        return self.layers[-1]

    def object_layer(self, name, parallax=None, **properties):
        self.layers.append(ObjectLayer(self, name, {"parallaxx": parallax}, properties))
        return self.layers[-1]

    def save(self, path):
        sheet = self.tilesets[0]
        root = element(None, "map", **FORMAT, orientation="isometric" if sheet.isometric else "orthogonal",
                       renderorder="right-down", width=self.width, height=self.height,
                       tilewidth=sheet.tile_width, tileheight=sheet.tile_height, infinite=0,
                       backgroundcolor=self.background and "#" + bytes(self.background[:3]).hex(),
                       nextlayerid=len(self.layers) + 1, nextobjectid=self.object_count + 1)
        add_properties(root, self.properties)
        for tileset in self.tilesets:
            element(root, "tileset", firstgid=self.first_gid(tileset), source=f"../art/{tileset.name}.tsx")
        for number, layer in enumerate(self.layers, 1):
            layer.add_to(root, number, self)
        write(root, path)
