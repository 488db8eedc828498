"""Rewrites the starter art in resources/art and the sample levels in resources/samples."""

from importlib import import_module
from pathlib import Path

import parts
from common import character, items
from isometric import raycast, trains

RESOURCES = Path(__file__).resolve().parent.parent
# The modules that make each view's tilesets.
VIEWS = {"top_down": ("sheet", "props"), "side": ("sheet", "props"), "isometric": ("sheet", "props", "trains")}


def main():
    art, samples = RESOURCES / "art", RESOURCES / "samples"
    art.mkdir(exist_ok=True)
    samples.mkdir(exist_ok=True)

    character.sheet(character.HERO).save(art / "character.png")
    character.sheet(character.VILLAGER).save(art / "villager.png")
    items.crate().save(art / "crate.png")
    items.ball().save(art / "ball.png")
    items.platform().save(art / "platform.png")
    trains.build("top-down-trains", raycast.TopDown).save(art)

    for view, modules in VIEWS.items():
        tilesets = [import_module(f"{view}.{module}").build() for module in modules]
        parts.assign(view, *tilesets[:2])
        for tileset in tilesets:
            tileset.save(art)
        import_module(f"{view}.sample").build(*tilesets).save(samples / f"{tilesets[0].name}.tmx")


main()
