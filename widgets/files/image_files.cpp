#include "widgets/files/image_files.h"

#include "core/io/aseprite/aseprite.h"
#include "core/io/file_limits.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QLoggingCategory>
#include <fmt/core.h>

#include <mutex>

namespace stile {
namespace {

tl::unexpected<Error> unreadable(const ImageRef& image, const QString& cause) {
    return failure(fmt::format("{}: cannot be read: {}",
                               image.embedded ? "an image stored in the level" : image.path,
                               cause.toStdString()));
}

Result<std::unique_ptr<QIODevice>> openImage(const ImageRef& image) {
    static std::once_flag configured;
    std::call_once(configured, [] {
        QImageReader::setAllocationLimit(limits::imagePixels * sizeof(QRgb) >> 20);
        // libpng remarks on the colour profiles of many sound images. Real faults are returned.
        QLoggingCategory::setFilterRules("qt.gui.imageio*=false");
    });
    std::unique_ptr<QIODevice> device;
    if (image.embedded) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(
            QByteArray::fromRawData(image.embedded->data(), std::ssize(*image.embedded)));
        device = std::move(buffer);
    } else {
        const QFileInfo file(QString::fromStdString(image.path));
        // Opening a pipe would wait for ever.
        if (file.exists() && !file.isFile())
            return unreadable(image, "it is not a file");
        device = std::make_unique<QFile>(file.filePath());
    }
    if (!device->open(QIODevice::ReadOnly))
        return unreadable(image, device->errorString());
    return device;
}

Result<QImage> decode(QIODevice& device) {
    if (!isAseprite(device.peek(6).toStdString())) {
        QImageReader reader(&device);
        if (QImage pixels = reader.read(); !pixels.isNull())
            return pixels;
        return failure(reader.errorString().toStdString());
    }
    const QByteArray bytes = device.read(std::min<qint64>(device.size(), limits::fileBytes));
    return decodeAseprite({bytes.begin(), bytes.end()}).map([](const Image& image) {
        return QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.size.width,
                      image.size.height, QImage::Format_ARGB32_Premultiplied)
            .copy();
    });
}

void applyColourKey(QImage& pixels, Colour key) {
    pixels.convertTo(QImage::Format_ARGB32);
    const QRgb keyed = qRgb(key.red, key.green, key.blue);
    for (int y = 0; y < pixels.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(pixels.scanLine(y));
        std::replace(row, row + pixels.width(), keyed, QRgb{0});
    }
}

} // namespace

Result<QImage> readImage(const ImageRef& image) {
    const auto device = openImage(image);
    if (!device)
        return tl::unexpected(device.error());
    Result<QImage> decoded = decode(**device);
    if (!decoded)
        return unreadable(image, QString::fromStdString(decoded.error().message));
    QImage pixels = std::move(*decoded);
    if (image.colourKey)
        applyColourKey(pixels, *image.colourKey);
    pixels.convertTo(QImage::Format_ARGB32_Premultiplied);
    pixels.setDevicePixelRatio(1);
    return pixels;
}

Result<Image> decodeImage(const ImageRef& image) {
    return readImage(image).map([](const QImage& pixels) {
        const auto* first = reinterpret_cast<const std::uint32_t*>(pixels.constBits());
        return Image{{pixels.width(), pixels.height()},
                     {first, first + pixels.sizeInBytes() / sizeof(QRgb)}};
    });
}

Result<Size> measureImage(const ImageRef& image) {
    const auto device = openImage(image);
    if (!device)
        return tl::unexpected(device.error());
    if (const QSize size = QImageReader(device->get()).size(); size.isValid())
        return Size{size.width(), size.height()};
    return readImage(image).map([](const QImage& pixels) {
        return Size{pixels.width(), pixels.height()};
    });
}

} // namespace stile
