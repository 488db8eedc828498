#pragma once

#include "core/edit/tool.h"

#include <QTimer>
#include <QWidget>

namespace stile {

/// Says what the mouse and the keys will do, or for a while a remark.
class HintBar : public QWidget {
public:
    HintBar();

    void setHints(std::vector<Hint> hints);
    void remark(const QString& text);
    /// All that it shows, in one line.
    QString text() const;

    QSize sizeHint() const override { return {200, fontMetrics().height() + 8}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Hint> hints_;
    QString remark_;
    QTimer remarkTimer_;
};

} // namespace stile
