#include "app/actions/action_table.h"
#include "app/window/level_tab.h"
#include "app/window/main_window.h"
#include "core/edit/commands/layer_edits.h"
#include "core/edit/commands/level_edits.h"
#include "core/edit/commands/object_edits.h"
#include "core/edit/targets.h"
#include "widgets/dialogs/level_dialogs.h"
#include "widgets/inspector/inspector.h"

namespace stile {
namespace {

Action toolAction(const Tool& tool) {
    return {toolActionId(tool),
            tool.label,
            tool.shortcut,
            tool.name,
            [&tool](MainWindow& w) { w.tab()->chooseTool(tool); },
            [&tool](MainWindow& w) { return hasLevel(w) && tool.views.has(w.tab()->likelyView()); },
            [&tool](MainWindow& w) { return &editorOf(w).tool() == &tool; }};
}

Action option(const char* id, std::string_view label, std::string_view keys,
              bool ToolOptions::* flag) {
    return {id,
            label,
            keys,
            id,
            [flag](MainWindow& w) {
                editorOf(w).setOptions(
                    [&](ToolOptions& options) { options.*flag = !(options.*flag); });
            },
            hasLevel,
            [flag](MainWindow& w) { return editorOf(w).options().*flag; }};
}

bool hasFloors(MainWindow& window) {
    return hasLevel(window) && viewOf(editorOf(window).level()) != View::Side;
}

auto changeFloor(bool up) {
    return [up](MainWindow& window) {
        Editor& editor = editorOf(window);
        editor.setFloor(nextFloor(editor.level(), editor.options().floor, up));
    };
}

bool hasLayer(MainWindow& window) {
    return hasLevel(window) && editorOf(window).level().findLayer(editorOf(window).options().layer);
}

/// `change` gets the current layer, and gives the one that is current afterwards.
auto editLayers(const char* label, std::function<LayerId(Level&, LayerId)> change) {
    return [label, change = std::move(change)](MainWindow& window) {
        Editor& editor = editorOf(window);
        LayerId current = editor.options().layer;
        editor.document().edit(label, [&](Level& level, Selection& selection) {
            current = change(level, current);
            deselectMissing(level, selection);
        });
        if (editor.level().findLayer(current))
            editor.setLayer(current);
    };
}

template <class Content>
Action addLayer(const char* id, std::string_view label, std::string_view icon, const char* name) {
    const auto add = editLayers("Add layer", [name](Level& level, LayerId current) {
        return addLayerAbove(level, current, makeLayer(unusedLayerName(level, name), Content{}));
    });
    return {id,
            label,
            "",
            icon,
            [add](MainWindow& window) {
                add(window);
                window.panels().inspector->showSubject(Inspector::Subject::Layer);
            },
            hasLevel,
            {},
            "Add layer"};
}

Action shift(const char* id, std::string_view label, std::string_view keys, bool up) {
    return {id,
            label,
            keys,
            up ? "up" : "down",
            editLayers("Move layer",
                       [up](Level& level, LayerId current) {
                           shiftLayer(level, current, up);
                           return current;
                       }),
            hasLayer};
}

Action stepLayer(const char* id, std::string_view label, std::string_view keys, int step) {
    return {id,
            label,
            keys,
            "",
            [step](MainWindow& window) {
                Editor& editor = editorOf(window);
                std::vector<LayerId> ids;
                forEachLayer(editor.level().layers,
                             [&](const Layer& layer) { ids.push_back(layer.id); });
                const auto index =
                    std::ranges::find(ids, editor.options().layer) - ids.begin() + step;
                editor.setLayer(ids[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(ids) - 1)]);
            },
            hasLayer};
}

void resize(MainWindow& window) {
    Editor& editor = editorOf(window);
    if (const auto wanted = askForSize(&window, editor.level().grid.size)) {
        editor.document().edit("Resize level", [&](Level& level, Selection& selection) {
            resizeLevel(level, wanted->size, wanted->shift);
            if (wanted->removesObjects)
                removeObjectsOutside(level);
            deselectMissing(level, selection);
            selection.cells = {};
        });
    }
}

} // namespace

std::string toolActionId(const Tool& tool) {
    return "tool." + std::string(tool.name);
}

Menu toolsMenu() {
    Menu menu{"&Tools", {}};
    for (const Tool* tool : allTools()) {
        if (tool == &tools::brush)
            menu.actions.emplace_back();
        menu.actions.push_back(toolAction(*tool));
    }
    menu.actions.insert(
        menu.actions.end(),
        {{},
         option("random", "Paint at random from the stamp", "D", &ToolOptions::random),
         option("snap", "Snap to half tiles", "", &ToolOptions::snap)});
    return menu;
}

Menu levelMenu() {
    Menu menu{"&Level",
              {addLayer<TileLayer>("layer.tiles", "Tile layer", "tile-layer", "Tiles"),
               addLayer<ObjectLayer>("layer.objects", "Object layer", "object", "Objects"),
               addLayer<ImageLayer>("layer.image", "Image layer", "image-layer", "Image"),
               {"layer.group", "Put layer in a group", "", "group",
                editLayers("Group layer", groupLayer), hasLayer},
               {"layer.duplicate", "Duplicate layer", "", "duplicate",
                editLayers("Duplicate layer", duplicateLayer), hasLayer},
               shift("layer.up", "Raise layer", "Ctrl+Shift+Up", true),
               shift("layer.down", "Lower layer", "Ctrl+Shift+Down", false),
               {"layer.delete", "Delete layer", "", "delete",
                editLayers("Delete layer",
                           [](Level& level, LayerId current) {
                               removeLayer(level, current);
                               return LayerId::None;
                           }),
                hasLayer},
               stepLayer("layer.next", "Go to the layer above", "Ctrl+PgUp", 1),
               stepLayer("layer.previous", "Go to the layer below", "Ctrl+PgDown", -1),
               {},
               {"floor.up", "Go up a floor", "PgUp", "up", changeFloor(true), hasFloors},
               {"floor.down", "Go down a floor", "PgDown", "down", changeFloor(false), hasFloors},
               {},
               {"resize", "Resize level…", "", "", resize},
               {"settings", "Level settings", "", "",
                [](MainWindow& w) {
                    w.reveal(*w.panels().inspector);
                    w.panels().inspector->showSubject(Inspector::Subject::Level);
                }},
               {}}};
    for (Action& action : buildingActions())
        menu.actions.push_back(std::move(action));
    for (Action& action : tilesetActions())
        menu.actions.push_back(std::move(action));
    return menu;
}

} // namespace stile
