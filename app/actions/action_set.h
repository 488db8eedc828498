#pragma once

#include "app/actions/action_table.h"
#include "widgets/dialogs/command_dialogs.h"

class QMenu;

namespace stile {

/// The table's actions as Qt's, in the window's menus, with the user's own shortcuts.
class ActionSet {
public:
    explicit ActionSet(MainWindow& window);

    /// `id` must exist.
    QAction* operator[](std::string_view id) const;
    QList<QAction*> list(std::initializer_list<std::string_view> ids) const;
    /// The menu that an action is in.
    QMenu* menuOf(std::string_view id) const;
    QList<Command> commands() const;

    /// Brings what is enabled and checked up to date.
    void refresh();
    /// Remembers the shortcuts that differ from the table's.
    void storeShortcuts();

private:
    struct Entry {
        Action row;
        Command command;
        QMenu* menu;
    };

    void add(QMenu& menu, const Action& row);
    const Entry& entry(std::string_view id) const;

    MainWindow& window_;
    std::vector<Entry> entries_;
};

} // namespace stile
