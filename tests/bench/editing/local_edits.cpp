#include "tests/bench/editing/stopwatch.h"

#include "core/edit/commands/fragment.h"
#include "core/level/vocabulary.h"

namespace stile::test {
namespace {

/// Gives every tool something to work with.
void fillHands(Stopwatch& user) {
    const Level level = user.level();
    const std::uint32_t first = level.tilesets.front().firstGid;
    Level group = level;
    Selection parts;
    const LayerId layer = group.addLayer({{}, ObjectLayer{}});
    for (const double x : {0, 16, 32})
        parts.objects.push_back(
            group.addObject(layer, {.shape = Shape::Tile, .cell = {first}, .position = {x, 0}}));
    user.takeStamp({{2, 2}, {{first + 1}, {first + 2}, {first + 3}, {first + 4}}});
    user.editor().setOptions([&](ToolOptions& options) {
        options.prop = {level.tilesets.back().firstGid};
        if (const auto& sets = level.tilesets.front().tileset->wangSets; !sets.empty())
            options.terrain = {
                0, 0, static_cast<std::uint8_t>(std::min<std::size_t>(2, sets[0].colours.size()))};
        options.kind = findKind(classes::trigger);
        options.prefab = std::make_shared<Level>(copyFragment(group, parts, {}));
    });
}

Vec2 fromMiddle(const Stopwatch& user, const Grid& grid, Vec2 tiles) {
    // The same distance on screen whatever the size of the tiles, so that the view need not pan.
    return user.middle + grid.tilesToPixels().linear(tiles) * (16.0 / grid.tileSize.height);
}

} // namespace

void sweepTools(Stopwatch& user, int rounds, bool sureToEdit) {
    fillHands(user);
    const Grid grid = user.level().grid;
    for (const Tool* tool : allTools()) {
        if (!tool->views.has(viewOf(user.level())))
            continue;
        user.trigger("tool." + std::string(tool->name));
        const std::string name(tool->label);
        for (int round = 0; round < rounds; ++round) {
            const Document::Revision before = user.editor().document().revision();
            const auto at = [&](Vec2 tiles) { return fromMiddle(user, grid, tiles); };
            const double aside = round % 3;
            user.editor().document().select({});
            user.hover(at({-3, 1}));
            user.time(name + ", hover", [&] { user.hover(at({-5 + aside, 2.5})); });
            user.time(name + ", press", [&] { user.beginDrag({at({-5 + aside, 2.5})}); });
            user.hover(at({0, 0.5}));
            user.time(name + ", drag", [&] { user.hover(at({3 + aside, -0.5})); });
            user.time(name + ", release", [&] { user.endDrag(); });
            if (user.editor().dragging())
                user.press("Return");
            if (user.editor().document().revision() != before)
                user.timeUndo(name);
            else if (sureToEdit && tool != &tools::select &&
                     user.editor().selection() == Selection{})
                throw std::runtime_error(name + " changed nothing");
        }
    }
    user.editor().document().select({});
}

void sweepLocalEdits(Stopwatch& user, int rounds) {
    fillHands(user);
    const auto step = [&](const std::string& name, const char* keys) {
        user.timeChange(name, [&] { user.press(keys); });
        user.timeUndo(name);
    };
    for (const Tool* tool : {&tools::prop, &tools::stair}) {
        user.editor().setTool(*tool);
        user.drag({user.middle + Vec2{-32, 32}, user.middle + Vec2{32, -32}});
        user.press("V");
        const std::string name = "One " + std::string(tool->name);
        for (int round = 0; round < rounds; ++round) {
            step(name + ", nudge", "Right");
            step(name + ", flip", "X");
            step(name + ", duplicate", "Ctrl+D");
            step(name + ", delete", "Del");
            user.time(name + ", copy", [&] { user.press("Ctrl+C"); });
            step(name + ", paste", "Ctrl+V");
        }
        user.press("Ctrl+Z");
    }

    user.press("B");
    user.press("F5");
    for (int round = 0; round < rounds; ++round) {
        const Vec2 near =
            user.player().feet + Vec2{16.0 * (round % 5), -48.0 - 32 * (round / 5 % 2)};
        user.hover(near);
        user.timeChange("Playing, a dab and a tick", [&] {
            user.click(near);
            user.hold({}, 1);
        });
        user.timeUndo("Playing, a dab");
    }
    user.press("Esc");
}

} // namespace stile::test
