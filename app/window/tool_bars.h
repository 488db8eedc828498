#pragma once

#include <QObject>

class QAction;
class QLabel;
class QSlider;
class QToolButton;

namespace stile {

class LevelTab;
class MainWindow;

/// The tools down the window's side, and the commands along its top.
class ToolBars : public QObject {
public:
    explicit ToolBars(MainWindow& window);

    void show(LevelTab& tab);

private:
    void addTools();
    void addCommands();
    QWidget* makeClock();

    MainWindow& window_;
    QToolButton* play_ = nullptr;
    QLabel* floor_ = nullptr;
    QSlider* clock_ = nullptr;
    QList<QAction*> floorControls_;
};

} // namespace stile
