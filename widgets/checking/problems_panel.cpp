#include "widgets/checking/problems_panel.h"

#include "widgets/checking/checker.h"
#include "widgets/common/controls.h"
#include "widgets/common/convert.h"
#include "widgets/common/icons.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QScrollBar>

namespace stile {
namespace {

enum ItemRole { IndexRole = Qt::UserRole, IsFixRole };

QIcon iconOf(Severity severity) {
    if (severity == Severity::Error)
        return icon("error", QColor(0xff, 0x5c, 0x5c));
    return icon("warning", severity == Severity::Warning ? theme().warning : theme().faintText);
}

} // namespace

// The checker's signal, and not an edit, is what makes the list stale.
ProblemsPanel::ProblemsPanel(Checker& checker, const QList<QAction*>& actions)
    : Panel(TilesetsAspect), checker_(checker), summary_(plainLabel({}, "faint")),
      list_(new QListWidget) {
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    list_->setObjectName("problem-list");
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setResizeMode(QListView::Adjust);
    list_->installEventFilter(this);
    QBoxLayout* top = row({summary_}, 4);
    for (QAction* action : actions)
        top->addWidget(actionButton(action));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(list_);
    connect(&checker, &Checker::changed, this, [this] { invalidate(TilesetsAspect); });
    connect(list_, &QListWidget::itemClicked, this, &ProblemsPanel::choose);
}

bool ProblemsPanel::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    choose(list_->currentItem());
    return true;
}

void ProblemsPanel::forget() {
    list_->clear();
    problems_.clear();
}

QString ProblemsPanel::summary() const {
    const Report& report = checker_.report();
    if (!checker_.isCurrent())
        return Ui::tr("Checking…");
    if (checker_.showsReach() && report.reach && !report.reach->doubt.empty())
        return Ui::tr("The tint may be incomplete");
    if (!report.reach || report.reach->goals.empty())
        return report.problems.empty() ? Ui::tr("No problems, and no goal") : QString();
    const auto& goals = report.reach->goals;
    const auto reached = std::ranges::count_if(
        goals, [](const Reach::Goal& goal) { return goal.verdict == Verdict::Reachable; });
    return Ui::tr("Goals reached: %1 of %2").arg(reached).arg(goals.size());
}

void ProblemsPanel::refresh(unsigned) {
    summary_->setText(summary());
    const auto alike = [](const Problem& a, const Problem& b) {
        return a.message == b.message && (a.fix ? b.fix && a.fix->label == b.fix->label : !b.fix);
    };
    const std::vector<Problem>& fresh = checker_.report().problems;
    const bool same =
        std::equal(fresh.begin(), fresh.end(), problems_.begin(), problems_.end(), alike);
    problems_ = fresh;
    if (!same)
        list();
}

void ProblemsPanel::list() {
    const int scrolled = list_->verticalScrollBar()->value();
    list_->clear();
    for (int index = 0; index < std::ssize(problems_); ++index) {
        const Problem& problem = problems_[index];
        const QString message = toQt(problem.message);
        auto* item = new QListWidgetItem(iconOf(problem.severity),
                                         message.left(1).toUpper() + message.mid(1), list_);
        item->setData(IndexRole, index);
        if (!problem.fix)
            continue;
        item = new QListWidgetItem(icon("wand", theme().accent),
                                   Ui::tr("Fix: %1").arg(toQt(problem.fix->label)), list_);
        item->setForeground(theme().accent);
        item->setData(IndexRole, index);
        item->setData(IsFixRole, true);
    }
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scrolled);
}

void ProblemsPanel::choose(const QListWidgetItem* item) {
    if (!item || !session())
        return;
    const Problem problem = problems_[item->data(IndexRole).toInt()];
    if (item->data(IsFixRole).toBool())
        editor().document().edit(problem.fix->label, problem.fix->apply);
    if (level().findObject(problem.object))
        editor().document().select(Selection::of({problem.object}));
    checker_.mark(problem.place);
    if (problem.place)
        Q_EMIT session()->revealRequested(toQt(*problem.place));
}

} // namespace stile
