#pragma once

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace stile {

/// A line across the top of a page that offers something without getting in the way.
class NoticeBar : public QFrame {
public:
    enum class Tone { Offer, Warning };

    explicit NoticeBar(Tone tone);

    void setText(const QString& text);
    /// Controls go before the text, buttons after it.
    void addControl(QWidget* control);
    QPushButton* addButton(const QString& label, std::function<void()> clicked,
                           bool primary = false);

private:
    QBoxLayout* row_;
    QLabel* text_;
};

} // namespace stile
