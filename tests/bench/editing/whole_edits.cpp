#include "tests/bench/editing/stopwatch.h"

#include "core/edit/commands/level_edits.h"

namespace stile::test {
namespace {

void step(Stopwatch& user, const std::string& name, std::string_view action) {
    user.timeChange(name, [&] { user.trigger(action); });
    user.timeUndo(name);
}

void drag(Stopwatch& user, const std::string& name, Vec2 from, Vec2 to) {
    user.hover(lerp(from, to, 0.2));
    user.time(name + ", hover", [&] { user.hover(from); });
    user.time(name + ", press", [&] { user.beginDrag({from}); });
    user.hover(lerp(from, to, 0.9));
    user.time(name + ", drag", [&] { user.hover(to); });
    user.time(name + ", release", [&] { user.endDrag(); });
}

void editAllObjects(Stopwatch& user) {
    user.press("V");
    user.timeChange("All objects, select", [&] { user.press("Ctrl+A"); });
    const Vec2 spawn = user.middle + Vec2{-6, 2} * 16;
    drag(user, "All objects, move", spawn, spawn + Vec2{96, 48});
    user.timeUndo("All objects, move");
    step(user, "All objects, flip", "flip-x");
    step(user, "All objects, align", "align.left");
    step(user, "All objects, duplicate", "duplicate");
    step(user, "All objects, delete", "delete");
    user.time("All objects, copy", [&] { user.press("Ctrl+C"); });
    step(user, "All objects, paste", "paste");
    user.press("Esc");
}

void editAllCells(Stopwatch& user) {
    user.press("M");
    user.timeChange("All cells, select", [&] { user.press("Ctrl+A"); });
    drag(user, "All cells, move", user.middle, user.middle + Vec2{176, 80});
    user.timeUndo("All cells, move");
    user.time("All cells, copy", [&] { user.press("Ctrl+C"); });
    user.timeChange("All cells, delete", [&] { user.press("Del"); });

    user.press("W");
    user.timeChange("All cells, wand", [&] { user.click(user.middle); });
    user.press("Esc");
    user.takeStamp(Stamp::of({1}));
    user.press("F");
    user.timeChange("All cells, fill", [&] { user.click(user.middle); });
    user.timeUndo("All cells, fill");

    user.press("B");
    user.time("All cells, paste", [&] { user.press("Ctrl+V"); });
    drag(user, "All cells, as a stamp", user.middle, user.middle + Vec2{176, 80});
    user.timeUndo("All cells, as a stamp");
    user.takeStamp(Stamp::of({1}));
    user.press("Ctrl+Z");
    user.press("Esc");
}

void editLayers(Stopwatch& user) {
    const LayerId tiles = user.editor().options().layer;
    const auto props = std::ranges::find_if(
        user.level().layers, [](const Layer& layer) { return layer.name == "Props"; });
    for (const LayerId layer : {props->id, tiles}) {
        const std::string name = layer == tiles ? "Tile layer, " : "Object layer, ";
        for (const std::string action : {"duplicate", "delete", "up", "group"}) {
            user.editor().setLayer(layer);
            step(user, name + action, "layer." + action);
        }
    }
    user.editor().setLayer(tiles);
    step(user, "Add a layer", "layer.tiles");
    user.editor().setLayer(tiles);

    const Size size = user.level().grid.size;
    user.timeChange("Resize", [&] {
        user.editor().document().edit("Resize", [&](Level& level) {
            resizeLevel(level, {size.width - 10, size.height + 10}, {-5, 5});
            removeObjectsOutside(level);
        });
        user.settle();
    });
    user.timeUndo("Resize");
}

void dragOverWholeLevel(Stopwatch& user) {
    const Rect map = user.level().grid.pixelBounds(user.level().cellBounds());
    const Rect most = map.grown(map.width() / 200);
    user.tab().canvas().fitLevel();
    for (const Tool* tool : {&tools::select, &tools::marquee, &tools::ellipse}) {
        user.editor().setTool(*tool);
        const std::string name = "Whole level in view, " + std::string(tool->label);
        drag(user, name, most.min, most.max);
        user.time(name + ", hover after", [&] { user.hover(user.middle); });
        if (tool == &tools::ellipse)
            user.timeUndo(name);
        user.editor().document().select({});
    }
    user.tab().canvas().setZoom(2);
    user.settle();
}

} // namespace

void sweepWholeEdits(Stopwatch& user, int rounds) {
    for (int round = 0; round < rounds; ++round) {
        editAllObjects(user);
        editAllCells(user);
        editLayers(user);
        dragOverWholeLevel(user);
    }
}

} // namespace stile::test
