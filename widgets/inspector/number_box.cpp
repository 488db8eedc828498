#include "widgets/inspector/number_box.h"

#include <QLineEdit>
#include <QTimer>
#include <QWheelEvent>

namespace stile {

NumberBox::NumberBox(double min, double max, const QString& unit, int decimals) {
    setDecimals(decimals);
    setRange(min, max);
    setSingleStep(decimals > 0 && max - min <= 10 ? 0.05 : 1);
    setSuffix(unit.isEmpty() || unit == "°" ? unit : " " + unit);
    setKeyboardTracking(false);
    setButtonSymbols(NoButtons);
    setFocusPolicy(Qt::StrongFocus);
    const auto report = [this] {
        typed_ = mixed_ = false;
        if (onEdited)
            onEdited(value());
    };
    connect(this, &QDoubleSpinBox::valueChanged, this, report);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] { typed_ = true; });
    // Typing the value that a mixed box happens to hold changes nothing in the box, but much else.
    connect(this, &QDoubleSpinBox::editingFinished, this, [this, report] {
        if (std::exchange(typed_, false) && mixed_)
            report();
    });
}

void NumberBox::show(std::optional<double> value) {
    if (typed_ && hasFocus())
        return;
    const QSignalBlocker quiet(this);
    mixed_ = !value;
    setValue(value.value_or(0));
}

QString NumberBox::textFromValue(double value) const {
    if (mixed_)
        return "–";
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    return plain.toString(value + 0.0, 'f', QLocale::FloatingPointShortest);
}

std::optional<double> NumberBox::parse(QString text) const {
    bool valid = false;
    const double number = text.remove(suffix().trimmed())
                              .replace(',', '.')
                              .replace(QChar(0x2212), '-')
                              .trimmed()
                              .toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

double NumberBox::valueFromText(const QString& text) const {
    return std::clamp(parse(text).value_or(value()), minimum(), maximum());
}

QValidator::State NumberBox::validate(QString& text, int&) const {
    return parse(text) ? QValidator::Acceptable : QValidator::Intermediate;
}

void NumberBox::wheelEvent(QWheelEvent* event) {
    hasFocus() ? QDoubleSpinBox::wheelEvent(event) : event->ignore();
}

void NumberBox::focusInEvent(QFocusEvent* event) {
    QDoubleSpinBox::focusInEvent(event);
    // After the click that gave the focus has placed the caret.
    QTimer::singleShot(0, this, &QDoubleSpinBox::selectAll);
}

} // namespace stile
