#include "app/actions/action_set.h"

#include "app/window/level_tab.h"
#include "app/window/main_window.h"
#include "widgets/common/icons.h"
#include "widgets/common/text.h"

#include <QMenuBar>
#include <QSettings>

namespace stile {
namespace {

QString settingOf(const Action& row) {
    return "shortcuts/" + toQt(row.id);
}

void showShortcutInTip(QAction& action, const Action& row) {
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    action.setToolTip(translated(row.label).remove("…") +
                      (keys.isEmpty() ? "" : "  (" + keys + ")"));
}

} // namespace

bool hasLevel(MainWindow& window) {
    return window.tab() != nullptr;
}

bool always(MainWindow&) {
    return true;
}

Editor& editorOf(MainWindow& window) {
    return window.tab()->session().editor();
}

std::vector<Menu> allMenus() {
    return {fileMenu(), editMenu(), toolsMenu(), levelMenu(), viewMenu(), playMenu(), helpMenu()};
}

ActionSet::ActionSet(MainWindow& window) : window_(window) {
    for (const Menu& menu : allMenus()) {
        QMenu* top = window.menuBar()->addMenu(translated(menu.title));
        QMenu* current = top;
        for (const Action& row : menu.actions) {
            if (row.submenu.empty())
                current = top;
            else if (current->title() != translated(row.submenu))
                current = top->addMenu(translated(row.submenu));
            row.id.empty() ? void(current->addSeparator()) : add(*current, row);
        }
    }
}

void ActionSet::add(QMenu& menu, const Action& row) {
    auto* action = new QAction(translated(row.label), &window_);
    action->setObjectName(toQt(row.id));
    if (!row.icon.empty())
        action->setIcon(icon(row.icon));
    action->setCheckable(row.checked != nullptr);
    action->setIconVisibleInMenu(!row.checked || row.id.starts_with("tool."));
    action->setShortcuts(
        QKeySequence::listFromString(QSettings().value(settingOf(row), toQt(row.keys)).toString()));
    showShortcutInTip(*action, row);
    QObject::connect(action, &QAction::triggered, &window_, [this, row] {
        // A value that is still being typed belongs to the level before the action sees it.
        if (LevelTab* tab = window_.tab())
            tab->setFocus();
        if (row.enabled(window_))
            row.run(window_);
        refresh();
    });
    menu.addAction(action);
    const QString title = menu.title().remove('&') + ": " + translated(row.label);
    entries_.push_back({row, {action, title, QKeySequence::listFromString(toQt(row.keys))}, &menu});
}

const ActionSet::Entry& ActionSet::entry(std::string_view id) const {
    const auto found =
        std::ranges::find_if(entries_, [&](const Entry& each) { return each.row.id == id; });
    return entries_.at(static_cast<std::size_t>(found - entries_.begin()));
}

QAction* ActionSet::operator[](std::string_view id) const {
    return entry(id).command.action;
}

QMenu* ActionSet::menuOf(std::string_view id) const {
    return entry(id).menu;
}

QList<QAction*> ActionSet::list(std::initializer_list<std::string_view> ids) const {
    QList<QAction*> actions;
    for (const std::string_view id : ids)
        actions << (*this)[id];
    return actions;
}

QList<Command> ActionSet::commands() const {
    QList<Command> all;
    for (const Entry& each : entries_)
        all << each.command;
    return all;
}

void ActionSet::refresh() {
    for (const Entry& each : entries_) {
        const bool enabled = each.row.enabled(window_);
        each.command.action->setEnabled(enabled);
        if (each.row.checked)
            each.command.action->setChecked(enabled && each.row.checked(window_));
    }
}

void ActionSet::storeShortcuts() {
    QSettings settings;
    for (const Entry& each : entries_) {
        const QList<QKeySequence> keys = each.command.action->shortcuts();
        keys == each.command.usualKeys
            ? settings.remove(settingOf(each.row))
            : settings.setValue(settingOf(each.row), QKeySequence::listToString(keys));
        showShortcutInTip(*each.command.action, each.row);
    }
}

} // namespace stile
