#include "app/actions/action_table.h"
#include "app/files/starter_art.h"
#include "app/window/level_tab.h"
#include "app/window/main_window.h"
#include "core/edit/gizmos/stair_gizmo.h"
#include "widgets/inspector/fit_to_art.h"
#include "widgets/kits/parts_dialog.h"

namespace stile {
namespace {

/// It opens at the structure of the tool in hand.
void openParts(MainWindow& window) {
    const Editor& editor = editorOf(window);
    const Structure structure = &editor.tool() == &tools::platform ? Structure::Platform
                                : &editor.tool() == &tools::bridge ? Structure::Bridge
                                                                   : Structure::Stair;
    const Level example =
        createLevel(NewLevel::usual(viewOf(editor.level()))).value_or(editor.level());
    assignParts(&window, window.tab()->session(), structure, example);
}

bool hasStairSelected(MainWindow& window) {
    if (!hasLevel(window) || editorOf(window).selection().objects.empty())
        return false;
    const Editor& editor = editorOf(window);
    const Object* first = editor.level().findObject(editor.selection().objects.front());
    return first && isStair(editor.level(), *first);
}

} // namespace

std::vector<Action> buildingActions() {
    return {{"parts", "Assign parts…", "Shift+P", "", openParts},
            {"fit-to-art", "Fit stair to art", "Shift+S", "",
             [](MainWindow& window) { fitStairsToArt(window.tab()->session()); }, hasStairSelected},
            {}};
}

} // namespace stile
