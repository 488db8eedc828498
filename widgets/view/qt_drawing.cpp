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

Camera cameraToFit(const Rect& area, Size most) {
    if (most.empty() || !(area.width() > 0 && area.height() > 0))
        return {};
    const double scale = std::min(most.width / area.width(), most.height / area.height());
    return {area.min,
            scale,
            {std::max(1, pixelAfter(area.width() * scale)),
             std::max(1, pixelAfter(area.height() * scale))}};
}

QImage pictureOf(Scene& scene, const Camera& camera) {
    QImage image(camera.size.width, camera.size.height, QImage::Format_ARGB32_Premultiplied);
    if (!image.isNull())
        scene.paint(camera, surfaceOf(image));
    return image;
}

std::vector<IntRect> damagedPixels(const Damage& damage, const Camera& camera) {
    // The camera is rounded, and a pixel of a reduction may cover two of the screen.
    const int margin = camera.scale < 1 ? 3 : 1;
    std::vector<IntRect> parts;
    for (const Rect& area : damage.areas) {
        IntRect pixels = IntRect::covering({camera.toDevice(area.min), camera.toDevice(area.max)})
                             .grown(margin)
                             .intersected(IntRect::at({}, camera.size));
        if (pixels.empty())
            continue;
        std::erase_if(parts, [&](const IntRect& other) {
            const bool joins = !other.intersected(pixels).empty();
            if (joins)
                pixels = pixels.united(other);
            return joins;
        });
        parts.push_back(pixels);
    }
    return parts;
}

} // namespace stile
