"""Rewrites the starter art in resources/art and the sample levels in resources/samples."""

from importlib import import_module
from pathlib import Path

import parts
from common import character, items

RESOURCES = Path(__file__).resolve().parent.parent
VIEWS = ("top_down", "side", "isometric")


def main():
    art, samples = RESOURCES / "art", RESOURCES / "samples"
    art.mkdir(exist_ok=True)
    samples.mkdir(exist_ok=True)

    character.sheet(character.HERO).save(art / "character.png")
    character.sheet(character.VILLAGER).save(art / "villager.png")
    items.crate().save(art / "crate.png")
    items.ball().save(art / "ball.png")
    items.platform().save(art / "platform.png")

    for view in VIEWS:
        sheet = import_module(f"{view}.sheet").build()
        props = import_module(f"{view}.props").build()
        parts.assign(view, sheet, props)
        sheet.save(art)
        props.save(art)
        import_module(f"{view}.sample").build(sheet, props).save(samples / f"{sheet.name}.tmx")


main()
