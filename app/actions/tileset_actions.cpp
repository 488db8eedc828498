#include "app/actions/action_table.h"
#include "app/window/level_tab.h"
#include "app/window/main_window.h"
#include "core/edit/commands/tileset_edits.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/files/level_files.h"

#include <QFileDialog>

namespace stile {

void addTilesets(MainWindow& window, const QStringList& paths) {
    for (const QString& path : paths) {
        if (const auto tileset = openTileset(path.toStdString()))
            editorOf(window).document().edit("Add tileset",
                                             [&](Level& level) { ensureTileset(level, *tileset); });
        else
            showError(&window, Ui::tr("The tileset cannot be read."), tileset.error().message);
    }
}

std::vector<Action> tilesetActions() {
    return {{"tileset.add", "Add tileset…", "", "add", [](MainWindow& window) {
                 addTilesets(window,
                             QFileDialog::getOpenFileNames(&window, Ui::tr("Add tileset"), {},
                                                           Ui::tr("Tilesets") + " (*.tsx *.tsj)"));
             }}};
}

} // namespace stile
