#pragma once

#include "widgets/session/panel.h"

class QTabBar;

namespace stile {

class FormArea;

/// The fields of the selection, the current layer or the level.
class Inspector : public Panel {
public:
    enum class Subject { Selection, Layer, Level };

    Inspector();
    void showSubject(Subject subject);

    /// The user finished a value with Enter, and the keys should go back to the canvas.
    std::function<void()> onEntered;

    QSize sizeHint() const override { return {290, 420}; }

protected:
    void refresh(unsigned aspects) override;
    void forget() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTabBar* tabs_;
    FormArea* form_;
    Subject withoutSelection_ = Subject::Level;
};

} // namespace stile
