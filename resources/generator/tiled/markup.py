"""XML details that tilesets and maps share."""

import xml.etree.ElementTree as ET

FORMAT = {"version": "1.8", "tiledversion": "1.8.2"}


def text(value):
    if isinstance(value, bool):
        return str(value).lower()
    return f"{round(value, 3):g}" if isinstance(value, float) else str(value)


def element(parent, tag, **attributes):
    """A new element, without the attributes that are None."""
    attributes = {name: text(value) for name, value in attributes.items() if value is not None}
    return ET.Element(tag, attributes) if parent is None else ET.SubElement(parent, tag, attributes)


def points(corners):
    return " ".join(f"{text(x)},{text(y)}" for x, y in corners)


def add_properties(parent, properties):
    """Typed by their Python values. A tuple is a colour, and anything with an `id` is a reference to an object."""
    if not properties:
        return
    group = element(parent, "properties")
    for name, value in sorted(properties.items()):
        if hasattr(value, "id"):
            element(group, "property", name=name, type="object", value=value.id)
        elif isinstance(value, tuple):
            element(group, "property", name=name, type="color", value="#ff" + bytes(value[:3]).hex())
        else:
            kind = None if isinstance(value, str) else type(value).__name__
            element(group, "property", name=name, type=kind, value=value)


def write(root, path):
    ET.indent(root, " ")
    body = ET.tostring(root, encoding="unicode").replace(" />", "/>")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n', encoding="utf-8")
