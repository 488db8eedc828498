#pragma once

#include <QStringList>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace stile {

class Editor;
class MainWindow;
struct Tool;

bool hasLevel(MainWindow& window);
bool always(MainWindow& window);

/// One row feeds the menu, the shortcut, the command palette and the manual's table.
/// A row without an id is a separator.
struct Action {
    std::string id;
    std::string_view label;
    std::string_view keys; ///< Alternatives are parted by "; ".
    std::string_view icon;
    std::function<void(MainWindow&)> run;
    std::function<bool(MainWindow&)> enabled = hasLevel;
    std::function<bool(MainWindow&)> checked; ///< Makes it a switch.
    std::string_view submenu;
};

struct Menu {
    std::string_view title;
    std::vector<Action> actions;
};

Menu fileMenu();
Menu editMenu();
Menu toolsMenu();
Menu levelMenu();
Menu viewMenu();
Menu playMenu();
Menu helpMenu();

std::vector<Action> buildingActions();
/// The end of the level menu.
std::vector<Action> tilesetActions();
/// Adds tilesets of these files, which were chosen or dropped, to the level in front.
void addTilesets(MainWindow& window, const QStringList& paths);

std::string toolActionId(const Tool& tool);

/// In the menu bar's order.
std::vector<Menu> allMenus();

/// The editor of the level in front, of which there must be one.
Editor& editorOf(MainWindow& window);

} // namespace stile
