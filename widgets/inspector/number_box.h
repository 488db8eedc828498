#pragma once

#include <QDoubleSpinBox>

namespace stile {

/// A number with its unit. It shows no trailing zeros, takes a decimal point or comma, leaves the
/// wheel to the panel until it has the focus, and reports only what the user changed.
class NumberBox : public QDoubleSpinBox {
public:
    NumberBox(double min, double max, const QString& unit = {}, int decimals = 3);

    /// Nothing stands for several different values.
    void show(std::optional<double> value);

    std::function<void(double)> onEdited;

    QString textFromValue(double value) const override;
    double valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;
    QSize sizeHint() const override { return {70, QDoubleSpinBox::sizeHint().height()}; }
    QSize minimumSizeHint() const override {
        return {44, QDoubleSpinBox::minimumSizeHint().height()};
    }

protected:
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    std::optional<double> parse(QString text) const;

    bool mixed_ = false;
    bool typed_ = false;
};

} // namespace stile
