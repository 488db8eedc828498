#include "widgets/panels/notice_bar.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace stile {

NoticeBar::NoticeBar(Tone tone) : text_(plainLabel({})) {
    setProperty("role", tone == Tone::Offer ? "notice" : "warning");
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    text_->setWordWrap(true);
    text_->setMinimumWidth(60);
    text_->setMaximumHeight(3 * fontMetrics().height());
    row_ = row({text_, iconButton("close", Ui::tr("Dismiss"), [this] { hide(); })}, 6);
    row_->setStretchFactor(text_, 1);
    row_->setSpacing(6);
    setLayout(row_);
}

void NoticeBar::setText(const QString& text) {
    text_->setText(text);
    text_->setToolTip(plainTip(text));
}

void NoticeBar::addControl(QWidget* control) {
    row_->insertWidget(row_->indexOf(text_), control);
}

QPushButton* NoticeBar::addButton(const QString& label, std::function<void()> clicked,
                                  bool primary) {
    QPushButton* button = textButton(label, {}, std::move(clicked));
    button->setProperty("primary", primary);
    button->setFocusPolicy(Qt::TabFocus);
    row_->insertWidget(row_->count() - 1, button);
    return button;
}

} // namespace stile
