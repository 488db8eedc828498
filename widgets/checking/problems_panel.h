#pragma once

#include "core/check/problems.h"
#include "widgets/session/panel.h"

class QLabel;
class QListWidget;
class QListWidgetItem;

namespace stile {

class Checker;

/// What the checker has found. A click on a problem goes to it, and one on its fix applies that.
class ProblemsPanel : public Panel {
public:
    /// `actions` become buttons.
    ProblemsPanel(Checker& checker, const QList<QAction*>& actions);

protected:
    void refresh(unsigned aspects) override;
    void forget() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString summary() const;
    void list();
    void choose(const QListWidgetItem* item);

    Checker& checker_;
    QLabel* summary_;
    QListWidget* list_;
    std::vector<Problem> problems_; ///< As listed.
};

} // namespace stile
