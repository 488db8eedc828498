#include "widgets/files/image_files.h"

#include "core/io/file_limits.h"
#include "core/io/image_file.h"

#include <QBuffer>
#include <QImageReader>

#include <mutex>

namespace stile {
namespace {

template <class Read>
auto withReader(std::string_view bytes, Read read) {
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    return read(reader);
}

Result<Image> decodeWithQt(std::string_view bytes) {
    static std::once_flag once;
    std::call_once(once, QImageReader::setAllocationLimit,
                   limits::imagePixels * sizeof(QRgb) >> 20);
    return withReader(bytes, [](QImageReader& reader) -> Result<Image> {
        const QImage image = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
        if (image.isNull())
            return failure(reader.errorString().toStdString());
        const auto* first = reinterpret_cast<const std::uint32_t*>(image.constBits());
        return Image{{image.width(), image.height()},
                     {first, first + image.sizeInBytes() / sizeof(QRgb)}};
    });
}

Result<Size> measureWithQt(std::string_view bytes) {
    const QSize size = withReader(bytes, [](QImageReader& reader) { return reader.size(); });
    if (size.isValid())
        return Size{size.width(), size.height()};
    return decodeWithQt(bytes).transform([](const Image& image) { return image.size; });
}

} // namespace

Result<QImage> readImage(const ImageRef& image) {
    return decodeImage(image).transform([](const Image& decoded) {
        return QImage(reinterpret_cast<const uchar*>(decoded.pixels.data()), decoded.size.width,
                      decoded.size.height, QImage::Format_ARGB32_Premultiplied)
            .copy();
    });
}

Result<Image> decodeImage(const ImageRef& image) {
    return decodeAnyImage(image, decodeWithQt);
}

Result<Size> measureImage(const ImageRef& image) {
    return measureAnyImage(image, measureWithQt);
}

} // namespace stile
