#pragma once

#include <QStatusBar>

class QLabel;

namespace stile {

class HintBar;
class LevelTab;
class MainWindow;

/// What the mouse and keys will do, where the pointer is, and the zoom.
class StatusLine : public QStatusBar {
public:
    explicit StatusLine(MainWindow& window);

    void show(LevelTab& tab);
    void remark(const QString& text);

private:
    HintBar* hints_;
    QLabel* place_;
    QLabel* zoom_;
};

} // namespace stile
