#pragma once

#include "widgets/session/session.h"

#include <QFrame>

class QLabel;
class QSlider;
class QToolButton;

namespace stile {

/// Pauses, steps, slows and scrubs play mode. It shows only while playing.
class Timeline : public QFrame {
public:
    Timeline(Session& session, QWidget* parent);

private:
    void refresh();

    Session& session_;
    QToolButton* pause_;
    QToolButton* pace_;
    QSlider* slider_;
    QLabel* time_;
    std::optional<bool> shownPaused_;
};

} // namespace stile
