#include "widgets/view/qt_drawing.h"

#include "widgets/files/data_folder.h"
#include "widgets/files/image_files.h"

#include <QGuiApplication>
#include <QPainter>

namespace stile {
namespace {

QFont fontOf(const Text& text) {
    QFont font(QString::fromStdString(text.fontFamily));
    font.setPixelSize(std::max(1, text.pixelSize));
    font.setBold(text.bold);
    font.setItalic(text.italic);
    font.setUnderline(text.underline);
    font.setStrikeOut(text.strikeOut);
    font.setKerning(text.kerning);
    return font;
}

void paintText(const Text& text, Vec2 size, const Affine& toImage, Image& image) {
    QImage target(reinterpret_cast<uchar*>(image.pixels.data()), image.size.width,
                  image.size.height, QImage::Format_ARGB32_Premultiplied);
    constexpr std::array across{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight, Qt::AlignJustify};
    constexpr std::array down{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};
    QTextOption option(across[static_cast<int>(text.horizontal)] |
                       down[static_cast<int>(text.vertical)]);
    option.setWrapMode(text.wrap ? QTextOption::WrapAtWordBoundaryOrAnywhere
                                 : QTextOption::ManualWrap);
    QPainter painter(&target);
    painter.setTransform({toImage.xAxis.x, toImage.xAxis.y, toImage.yAxis.x, toImage.yAxis.y,
                          toImage.origin.x, toImage.origin.y});
    painter.setFont(fontOf(text));
    painter.setPen(QColor(text.colour.red, text.colour.green, text.colour.blue, text.colour.alpha));
    painter.drawText(QRectF(0, 0, size.x, size.y), QString::fromStdString(text.text), option);
}

} // namespace

ArtSources qtArtSources(double textScale) {
    const bool haveFonts = qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr;
    return {decodeImage, haveFonts ? TextPainter(paintText) : nullptr, textScale, dataPath("art")};
}

Surface surfaceOf(QImage& image) {
    return {reinterpret_cast<std::uint32_t*>(image.bits()), image.bytesPerLine() / 4,
            IntRect::at({}, {image.width(), image.height()})};
}

} // namespace stile
