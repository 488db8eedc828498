#include "tests/bench/editing/stopwatch.h"

#include "app/actions/action_set.h"
#include "app/files/starter_art.h"
#include "core/edit/kits/stair_upkeep.h"
#include "core/level/building_fields.h"
#include "core/level/vocabulary.h"
#include "tests/support/figures.h"
#include "tests/support/large_level.h"

#include <QAction>

#include <malloc.h>

namespace stile::test {
namespace {

double megabytesInUse() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

/// Gives the level what a new one of `view` has in its middle, and nothing else there.
void addClearing(Level& level, View view) {
    const Level fresh = createLevel({view, {40, 28}, level.grid.tileSize}).value();
    const IntRect area =
        fresh.grid.cells().moved({level.grid.size.width / 2 - 20, level.grid.size.height / 2 - 14});
    level.tilesets = fresh.tilesets;
    for (Layer& layer : level.layers)
        if (auto* tiles = layer.as<TileLayer>())
            tiles->cells.fill(area, {});
    const Point raised{0, view == View::Side ? -8 : 0};
    fresh.findLayer(Editor(fresh).options().layer)
        ->as<TileLayer>()
        ->cells.forEach([&](Point at, Cell cell) {
            level.layers.front().as<TileLayer>()->cells.set(area.min + at + raised, cell);
        });
    const Rect pixels = level.grid.pixelBounds(area);
    ObjectList& props = level.layers.back().as<ObjectLayer>()->objects;
    for (const Object& prop : ObjectList(props))
        if (pixels.contains(level.grid.objectsToPixels()(prop.position)))
            props.erase(prop.id);
}

} // namespace

Level crowdedLevel(View view, int side) {
    const Tileset art = starterTilesets(view).value().front();
    const bool isometric = view == View::Isometric;
    Level level =
        makeLevel({.size = {side, side},
                   .objects = static_cast<int>(60'000LL * side * side / (2048 * 2048)),
                   .orientation = isometric ? Orientation::Isometric : Orientation::Orthogonal,
                   .tileSize = art.tileSize,
                   .sheet = art.image});
    level.grid.tileSize = NewLevel::usual(view).tileSize;
    fields::view.set(level.properties, view);
    fields::sorted.set(level.layers.back().properties, view != View::Side);
    addClearing(level, view);

    const LayerId objects = level.addLayer({{.name = "Objects"}, ObjectLayer{}});
    const Affine toObjects = level.grid.objectsToPixels().inverse() * level.grid.tilesToPixels();
    level.addObject(objects, {.shape = Shape::Point,
                              .className = std::string(classes::spawn),
                              .position = toObjects({side / 2.0 - 6, side / 2.0 + 2})});
    constexpr int stairSpacing = 64;
    for (int y = 2; y < side && view != View::Side; y += stairSpacing) {
        for (int x = 34; x < side; x += stairSpacing) {
            Object stair{.className = std::string(classes::stair),
                         .position = toObjects(toVec(Point{x, y})),
                         .size = toObjects.linear({2, 3})};
            fields::stairArt.set(stair.properties, true);
            level.addObject(objects, std::move(stair));
        }
    }
    redressStairs(level);
    return level;
}

Stopwatch::Stopwatch(const std::function<Level()>& make) : megabytesAtStart_(megabytesInUse()) {
    window().addTab({make(), {}}, {.name = "bench"});
    middle = level().grid.pixelBounds(level().cellBounds()).centre();
    settle();
    tab().canvas().setZoom(2);
    tab().canvas().centreOn(middle);
    settle();
}

void Stopwatch::time(const std::string& name, const std::function<void()>& work) {
    auto cost =
        std::ranges::find_if(costs.times, [&](const Times& each) { return each.name == name; });
    if (cost == costs.times.end())
        cost = costs.times.insert(cost, {name});

    cost->milliseconds.push_back(millisecondsOf(work));
    costs.mostMegabytes = std::max(costs.mostMegabytes, megabytesInUse() - megabytesAtStart_);
}

void Stopwatch::timeChange(const std::string& name, const std::function<void()>& work) {
    const Level levelBefore = level();
    const Selection selectionBefore = editor().selection();
    time(name, work);
    if (level() == levelBefore && editor().selection() == selectionBefore)
        throw std::runtime_error(name + " changed nothing");
}

void Stopwatch::timeUndo(const std::string& name) {
    timeChange(name + ", undo", [&] { press("Ctrl+Z"); });
    timeChange(name + ", redo", [&] { press("Ctrl+Y"); });
    press("Ctrl+Z");
}

void Stopwatch::trigger(std::string_view action) {
    window().actionSet()[action]->trigger();
    settle();
}

void Stopwatch::takeStamp(Stamp stamp) {
    editor().setOptions([&](ToolOptions& options) { options.stamp = Shared(std::move(stamp)); });
}

} // namespace stile::test
