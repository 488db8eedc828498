#include "core/edit/commands/fragment.h"

namespace stile {
namespace {

Outcome placed(const Workspace& workspace, const Pointer& pointer) {
    if (!workspace.options.prefab)
        return {.hints = {{"", "Choose a prefab among the saved pieces"}}};
    Outcome outcome{.level = workspace.level, .hints = {{"Click", "place the prefab"}}};
    outcome.selection =
        pasteObjects(*outcome.level, *workspace.options.prefab, workspace.options, pointer.at);
    return outcome;
}

std::optional<Drag> press(const Workspace& workspace, const Pointer& start) {
    if (start.button != Button::Left)
        return std::nullopt;
    return Drag{"Place prefab",
                [&workspace](const Pointer& pointer) { return placed(workspace, pointer); }};
}

Outcome hover(const Workspace& workspace, const Pointer& pointer) {
    Outcome outcome = placed(workspace, pointer);
    if (outcome.level)
        for (const Located& part : locate(*outcome.level, outcome.selection->objects))
            if (part.object->shape != Shape::Tile)
                outcome.marks.area(outlineOf(*outcome.level, part), colours::cursor);
    return outcome;
}

} // namespace

const Tool tools::prefab{"prefab", "Prefab", "", {}, Tool::Palette::Saved, press, hover};

} // namespace stile
