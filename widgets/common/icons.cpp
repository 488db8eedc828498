#include "widgets/common/icons.h"

#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace stile {
namespace {

class TintedSvg : public QIconEngine {
public:
    TintedSvg(QString name, const QColor& colour) : name_(std::move(name)), colour_(colour) {}

    QIconEngine* clone() const override { return new TintedSvg(name_, colour_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const QColor colour = colour_.isValid() ? colour_ : theme().text;
        const bool disabled = mode == QIcon::Disabled;
        const QString key = QString("%1 %2 %3 %4 %5")
                                .arg(name_, colour.name())
                                .arg(size.width())
                                .arg(size.height())
                                .arg(disabled);
        QPixmap result;
        QFile file(":/icons/" + name_ + ".svg");
        if (QPixmapCache::find(key, &result) || size.isEmpty() || !file.open(QIODevice::ReadOnly))
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        {
            QPainter painter(&result);
            painter.setOpacity(disabled ? 0.35 : 1);
            QSvgRenderer svg(file.readAll().replace("currentColor", colour.name().toLatin1()));
            svg.setAspectRatioMode(Qt::KeepAspectRatio);
            svg.render(&painter);
        }
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString name_;
    QColor colour_;
};

} // namespace

QIcon icon(std::string_view name, const QColor& colour) {
    return QIcon(new TintedSvg(toQt(name), colour));
}

} // namespace stile
