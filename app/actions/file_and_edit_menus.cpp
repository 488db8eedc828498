#include "app/actions/action_set.h"
#include "app/files/file_commands.h"
#include "app/files/starter_art.h"
#include "app/window/level_tab.h"
#include "app/window/main_window.h"
#include "core/edit/commands/fragment.h"
#include "core/edit/commands/object_edits.h"
#include "core/edit/targets.h"
#include "widgets/common/view_names.h"
#include "widgets/panels/outline_panel.h"
#include "widgets/panels/saved_palette.h"

namespace stile {
namespace {

bool hasTargets(MainWindow& window) {
    return hasLevel(window) && !window.tab()->file.exports.targets.isEmpty();
}
bool hasObjects(MainWindow& window) {
    return hasLevel(window) && !editorOf(window).selection().objects.empty();
}
bool hasSeveral(MainWindow& window) {
    return hasLevel(window) && editorOf(window).selection().objects.size() > 1;
}
bool hasSelection(MainWindow& window) {
    return hasObjects(window) || (hasLevel(window) && editorOf(window).selection().hasCells());
}

auto onTab(bool (*command)(LevelTab&)) {
    return [command](MainWindow& window) { command(*window.tab()); };
}

auto changeExports(std::function<void(ExportTargets&)> change) {
    return [change = std::move(change)](MainWindow& window) {
        LevelFile& file = window.tab()->file;
        change(file.exports);
        file.exports.store(file.path);
    };
}

auto editSelection(const char* label, std::function<void(Level&, Selection&)> change) {
    return [label, change = std::move(change)](MainWindow& window) {
        editorOf(window).document().edit(label, change);
    };
}

void copy(MainWindow& window) {
    const Editor& editor = editorOf(window);
    window.clipboard =
        std::make_shared<Level>(copyFragment(editor.level(), editor.selection(), editor.options()));
}

void erase(MainWindow& window) {
    Editor& editor = editorOf(window);
    editor.document().edit("Delete", [&](Level& level, Selection& selection) {
        const auto tiles = tileLayerFor(level, editor.options());
        eraseSelection(level, selection, tiles ? tiles->layer->id : LayerId::None);
        selection = {};
    });
}

void paste(MainWindow& window) {
    Editor& editor = editorOf(window);
    const Level fragment = withStarterArtOf(editor.level(), *window.clipboard);
    if (!hasObjectLayer(fragment)) {
        takeStamp(editor, fragment);
        return;
    }
    editor.document().edit("Paste", [&](Level& level, Selection& selection) {
        selection =
            pasteObjects(level, fragment, editor.options(), window.tab()->canvas().cursorOnMap());
    });
    editor.setTool(tools::select);
}

void duplicate(Level& level, Selection& selection) {
    selection = duplicateObjects(level, selection);
    moveObjects(level, selection, level.grid.tilesToPixels().linear({1, 0}));
}

/// With a tile tool in hand, all is the cells; with any other, the objects.
void selectAll(MainWindow& window) {
    Editor& editor = editorOf(window);
    const Tool& tool = editor.tool();
    const bool cells = tool.palette == Tool::Palette::Tiles || &tool == &tools::marquee ||
                       &tool == &tools::wand || &tool == &tools::eraser;
    editor.document().select(cells ? Selection{{}, maskOf(editor.level().cellBounds())}
                                   : allObjects(editor.level()));
}

/// Turns what is in hand: the stamp, the prop, or else the selection.
auto turn(Turn how) {
    return [how](MainWindow& window) {
        Editor& editor = editorOf(window);
        if (editor.tool().palette == Tool::Palette::Tiles)
            editor.setOptions(
                [&](ToolOptions& options) { options.stamp = Shared(turned(*options.stamp, how)); });
        else if (editor.tool().palette != Tool::Palette::Props)
            editor.document().edit("Flip or turn", [&](Level& level, Selection& selection) {
                turnObjects(level, selection, how);
            });
        else if (how == Turn::FlipX || how == Turn::FlipY)
            editor.setOptions(
                [&](ToolOptions& options) { options.prop = turned(options.prop, how); });
    };
}

Action align(const char* id, std::string_view label, Edge edge) {
    return {id,
            label,
            "",
            "",
            editSelection("Align",
                          [edge](Level& level, Selection& selection) {
                              alignObjects(level, selection, edge);
                          }),
            hasSeveral,
            {},
            "Align"};
}

Action restack(const char* id, std::string_view label, std::string_view keys, bool toFront) {
    return {id,
            label,
            keys,
            "",
            editSelection("Reorder",
                          [toFront](Level& level, Selection& selection) {
                              restackObjects(level, selection, toFront);
                          }),
            hasObjects,
            {},
            "Arrange"};
}

void moveToCurrentLayer(MainWindow& window) {
    Editor& editor = editorOf(window);
    editor.document().edit("Move to layer", [&](Level& level, Selection& selection) {
        moveObjectsToLayer(level, selection, editor.options().layer);
    });
}

/// One step back from whatever is going on.
void escape(MainWindow& window) {
    Session& session = window.tab()->session();
    Editor& editor = session.editor();
    if (editor.dragging() || editor.asking())
        editor.cancel();
    else if (session.playback())
        session.stop();
    else if (hasSelection(window))
        editor.document().select({});
    else
        editor.setTool(tools::select);
}

Action sample(const char* id, View view) {
    return {id,
            nameOf(view).label,
            "",
            "",
            [view](MainWindow& window) { openSample(window, view); },
            always,
            {},
            "Open sample"};
}

} // namespace

Menu fileMenu() {
    return {"&File",
            {{"new", "New level…", "Ctrl+N", "new",
              [](MainWindow& w) { newLevel(w, View::TopDown); }, always},
             {"open", "Open…", "Ctrl+O", "open", browseForLevels, always},
             sample("sample.top-down", View::TopDown),
             sample("sample.side", View::Side),
             sample("sample.isometric", View::Isometric),
             {},
             {"save", "Save", "Ctrl+S", "save", onTab(save)},
             {"save-as", "Save as…", "Ctrl+Shift+S", "", onTab(saveAs)},
             {},
             {"export", "Export", "Ctrl+E", "export", onTab(exportAgain)},
             {"export-as", "Export as…", "Ctrl+Shift+E", "", onTab(exportAs)},
             {"export-on-save", "Export on every save", "", "",
              changeExports([](ExportTargets& e) { e.onSave = !e.onSave; }), hasTargets,
              [](MainWindow& w) { return w.tab()->file.exports.onSave; }},
             {"forget-exports", "Forget export targets", "", "",
              changeExports([](ExportTargets& e) { e = {}; }), hasTargets},
             {"export-folder", "Export a folder…", "", "", exportFolder, always},
             {},
             {"close", "Close", "Ctrl+W", "", [](MainWindow& w) { w.closeTab(*w.tab()); }},
             {"quit", "Quit", "Ctrl+Q", "", [](MainWindow& w) { w.close(); }, always}}};
}

Menu editMenu() {
    return {
        "&Edit",
        {{"undo", "Undo", "Ctrl+Z", "undo", [](MainWindow& w) { editorOf(w).document().undo(); },
          [](MainWindow& w) { return hasLevel(w) && !editorOf(w).document().undoLabel().empty(); }},
         {"redo", "Redo", "Ctrl+Shift+Z; Ctrl+Y", "redo",
          [](MainWindow& w) { editorOf(w).document().redo(); },
          [](MainWindow& w) { return hasLevel(w) && !editorOf(w).document().redoLabel().empty(); }},
         {},
         {"cut", "Cut", "Ctrl+X", "",
          [](MainWindow& w) {
              copy(w);
              erase(w);
          },
          hasSelection},
         {"copy", "Copy", "Ctrl+C", "", copy, hasSelection},
         {"paste", "Paste", "Ctrl+V", "", paste,
          [](MainWindow& w) { return hasLevel(w) && w.clipboard; }},
         {"duplicate", "Duplicate", "Ctrl+D", "duplicate", editSelection("Duplicate", duplicate),
          hasObjects},
         {"delete", "Delete", "Del; Backspace", "delete", erase, hasSelection},
         {"save-piece", "Save as stamp or prefab…", "", "prefab",
          [](MainWindow& w) { w.panels().saved->saveCurrent(); }},
         {},
         {"select-all", "Select all", "Ctrl+A", "", selectAll},
         {"escape", "Cancel, stop or deselect", "Esc", "", escape},
         {"find", "Find object…", "Ctrl+F", "",
          [](MainWindow& w) {
              w.reveal(*w.panels().outline);
              w.panels().outline->focusSearch();
          }},
         {},
         {"flip-x", "Flip left to right", "X", "flip-x", turn(Turn::FlipX)},
         {"flip-y", "Flip top to bottom", "Y", "flip-y", turn(Turn::FlipY)},
         {"turn-right", "Turn clockwise", "Z", "rotate", turn(Turn::Clockwise)},
         {"turn-left", "Turn counter-clockwise", "Shift+Z", "", turn(Turn::CounterClockwise)},
         align("align.left", "Left edges", Edge::Left),
         align("align.middle", "Middles, side to side", Edge::Middle),
         align("align.right", "Right edges", Edge::Right),
         align("align.top", "Top edges", Edge::Top),
         align("align.centre", "Middles, top to bottom", Edge::Centre),
         align("align.bottom", "Bottom edges", Edge::Bottom),
         restack("to-front", "Bring to front", "Home", true),
         restack("to-back", "Send to back", "End", false),
         {"to-layer",
          "Move to the current layer",
          "",
          "",
          moveToCurrentLayer,
          hasObjects,
          {},
          "Arrange"},
         {},
         {"commands", "Commands…", "Ctrl+Shift+P; Ctrl+K", "",
          [](MainWindow& w) { showCommandPalette(&w, w.actionSet().commands()); }, always},
         {"shortcuts", "Shortcuts…", "", "",
          [](MainWindow& w) {
              editShortcuts(&w, w.actionSet().commands());
              w.actionSet().storeShortcuts();
          },
          always}}};
}

} // namespace stile
