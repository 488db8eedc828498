#include "widgets/panels/hint_bar.h"

#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace stile {

HintBar::HintBar() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    remarkTimer_.setSingleShot(true);
    connect(&remarkTimer_, &QTimer::timeout, this, [this] { remark({}); });
}

void HintBar::setHints(std::vector<Hint> hints) {
    if (hints != hints_) {
        hints_ = std::move(hints);
        update();
    }
}

void HintBar::remark(const QString& text) {
    remark_ = text.simplified();
    if (!text.isEmpty())
        remarkTimer_.start(2000 + 40 * static_cast<int>(text.size()));
    update();
}

QString HintBar::text() const {
    QStringList parts{remark_};
    for (const Hint& hint : hints_)
        parts << translated(hint.input) << translated(hint.effect);
    return parts.join(' ').simplified();
}

void HintBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF rest = rect().adjusted(6, 2, 0, -2);
    const auto write = [&](const QString& text, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(
            rest, Qt::AlignVCenter | Qt::TextSingleLine,
            fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(rest.width())));
        rest.setLeft(rest.left() + fontMetrics().horizontalAdvance(text) + 14);
    };
    if (!remark_.isEmpty())
        write(remark_, theme().accent);
    for (const Hint& hint : hints_) {
        const QString input = translated(hint.input);
        const QRectF cap(rest.topLeft(),
                         QSizeF(fontMetrics().horizontalAdvance(input) + 10, rest.height()));
        if (cap.width() + 40 > rest.width())
            break;
        if (!input.isEmpty()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme().line);
            painter.drawRoundedRect(cap, 4, 4);
            painter.setPen(theme().text);
            painter.drawText(cap, Qt::AlignCenter, input);
            rest.setLeft(cap.right() + 5);
        }
        write(translated(hint.effect), input.isEmpty() ? theme().warning : theme().faintText);
    }
}

} // namespace stile
