#pragma once

#include <QKeySequence>
#include <QList>

class QAction;
class QWidget;

namespace stile {

/// An action as the lists of commands show it.
struct Command {
    QAction* action;
    QString title; ///< With its menu: "File: Save".
    QList<QKeySequence> usualKeys;
};

/// Lets the user type part of a command's name, and runs the one chosen.
void showCommandPalette(QWidget* parent, const QList<Command>& commands);

/// Changes the actions' shortcuts. A key that is given to one is taken from any other.
void editShortcuts(QWidget* parent, const QList<Command>& commands);

} // namespace stile
