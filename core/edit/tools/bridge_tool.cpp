#include "core/edit/hints.h"
#include "core/edit/kits/bridge.h"
#include "core/edit/kits/site.h"
#include "core/edit/targets.h"

namespace stile {
namespace {

bool hasDeck(const Kit& kit) {
    return kit.has(KitPart::DeckX) || kit.has(KitPart::DeckY);
}

Outcome dragged(const Workspace& workspace, const Kit& kit, Vec2 from, Vec2 to) {
    const Level& level = workspace.level;
    const double height =
        workspace.options.floor > 0 ? workspace.options.floor : storeyHeight(level, kit);
    Outcome outcome;
    outcome.marks.lines.push_back({{from, to}, colours::cursor, false, 0, 1.5, true});
    const auto plan = planBridge(level, kit, from, to, height);
    if (!plan)
        outcome.hints = {{"", "A bridge needs a gap to cross"}};
    else if (!kit.has(plan->alongX ? KitPart::DeckX : KitPart::DeckY))
        outcome.hints = {{"", "No tile plays a deck that runs this way"}};
    else if (!buildBridge(outcome.level.emplace(level), kit, workspace.options, *plan))
        outcome.hints = {{"", "The deck would lie outside the level"}};
    else
        outcome.hints = {{"Release", "build it"}, {"PgUp", "a higher deck"}};
    outcome.hints.push_back(hints::cancel);
    return outcome;
}

std::optional<Drag> press(const Workspace& workspace, const Pointer& start) {
    const Kit kit(workspace.level);
    if (start.button == Button::Right) {
        Outcome outcome{.level = workspace.level, .selection = Selection{}};
        if (!removeBridge(*outcome.level, kit, workspace.index, start.at))
            return std::nullopt;
        return Drag{"Remove bridge", [outcome](const Pointer&) { return outcome; }};
    }
    if (!hasDeck(kit))
        return std::nullopt;
    return Drag{"Add bridge", [&workspace, kit, start](const Pointer& pointer) {
                    if (!pointer.hasLeft(start))
                        return Outcome{.hints = {{"Drag", "to the other end"}, hints::cancel}};
                    return dragged(workspace, kit, start.at, pointer.at);
                }};
}

Outcome hover(const Workspace& workspace, const Pointer& pointer) {
    if (!hasDeck(Kit(workspace.level)))
        return {.hints = {{"", "No tile plays a bridge's deck yet"}, hints::assignParts}};
    Outcome outcome{
        .hints = {{"Drag", "draw a bridge from end to end"}, {"Right click", "remove one"}}};
    const Grid& grid = workspace.level.grid;
    outcome.marks.area(grid.cellOutline(grid.cellAt(pointer.at)), colours::cursor, 20);
    return outcome;
}

} // namespace

const Tool tools::bridge{"bridge", "Bridge", "J", groundViews, Tool::Palette::None, press, hover};

} // namespace stile
