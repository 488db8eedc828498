#include "core/io/images/aseprite.h"

#include "core/geometry/rect.h"
#include "core/io/codecs.h"
#include "core/io/file_limits.h"

#include <fmt/core.h>

#include <cstring>

namespace stile::io {
namespace {

[[noreturn]] void refuseFeature(std::string_view feature) {
    throw Error{fmt::format("it uses {}, which Stile cannot draw; export it from Aseprite as a PNG "
                            "and use that instead",
                            feature)};
}

/// Takes little-endian values from the front of some bytes.
class Cursor {
public:
    explicit Cursor(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t count) {
        if (count > rest_.size())
            throw Error{"the Aseprite file is cut off or damaged"};
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }
    std::uint8_t byte() { return read<std::uint8_t>(); }
    std::uint16_t word() { return read<std::uint16_t>(); }
    std::int16_t signedWord() { return read<std::int16_t>(); }
    std::uint32_t doubleWord() { return read<std::uint32_t>(); }
    std::string_view rest() const { return rest_; }

private:
    template <class T>
    T read() {
        T value;
        std::memcpy(&value, take(sizeof value).data(), sizeof value);
        return value;
    }

    std::string_view rest_;
};

std::uint32_t scaled(std::uint32_t value, std::uint32_t factor) {
    return (value * factor + 127) / 255;
}

void blend(std::uint32_t& under, Colour colour, std::uint32_t opacity) {
    const std::uint32_t alpha = scaled(colour.alpha, opacity);
    const auto channel = [&](std::uint32_t value, int shift) {
        return (scaled(value, alpha) + scaled(under >> shift & 255, 255 - alpha)) << shift;
    };
    under = channel(255, 24) | channel(colour.red, 16) | channel(colour.green, 8) |
            channel(colour.blue, 0);
}

class Decoder {
public:
    Image decode(Cursor file) {
        readHeader(Cursor(file.take(128)));
        file.take(6);
        const std::uint32_t oldCount = file.word();
        file.take(4);
        const std::uint32_t newCount = file.doubleWord();
        for (std::uint32_t i = 0; i < (newCount != 0 ? newCount : oldCount); ++i) {
            const std::size_t size = file.doubleWord();
            const std::uint16_t type = file.word();
            readChunk(type, Cursor(file.take(size - 6)));
        }
        std::ranges::stable_sort(cels_, [](const Cel& a, const Cel& b) {
            return std::pair(a.layer + a.zIndex, a.zIndex) <
                   std::pair(b.layer + b.zIndex, b.zIndex);
        });
        image_.pixels.resize(static_cast<std::size_t>(image_.size.width) * image_.size.height);
        for (const Cel& cel : cels_)
            draw(cel);
        return std::move(image_);
    }

private:
    struct Layer {
        bool visible;
        bool isBackground;
        std::uint16_t blendMode;
        std::uint32_t opacity;
    };
    struct Cel {
        int layer;
        int zIndex;
        IntRect area;
        std::uint32_t opacity;
        bool compressed;
        std::string_view data;
    };

    void reserve(Size size) {
        pixelCount_ += std::int64_t{size.width} * size.height;
        if (pixelCount_ > limits::imagePixels)
            throw Error{
                fmt::format("it has more than the limit of {} pixels", limits::imagePixels)};
    }

    void readHeader(Cursor header) {
        header.take(8);
        image_.size = {header.word(), header.word()};
        pixelBytes_ = header.word() / 8;
        flags_ = header.doubleWord();
        header.take(10);
        transparentIndex_ = header.byte();
        if (image_.size.empty() || (pixelBytes_ != 1 && pixelBytes_ != 2 && pixelBytes_ != 4))
            throw Error{"the Aseprite file's header is damaged"};
        reserve(image_.size);
    }

    void readChunk(std::uint16_t type, Cursor chunk) {
        if (type == 0x2004)
            readLayer(chunk);
        else if (type == 0x2005)
            readCel(chunk);
        else if (type == 0x2019)
            readPalette(chunk);
        else if (type == 0x0004 && !hasPalette_)
            readOldPalette(chunk);
    }

    void readLayer(Cursor chunk) {
        const std::uint16_t flags = chunk.word();
        const bool isGroup = chunk.word() == 1;
        const std::size_t depth = chunk.word();
        chunk.take(4);
        constexpr int visible = 1, background = 8, reference = 64;
        Layer layer{(flags & (visible | reference)) == visible, (flags & background) != 0,
                    chunk.word(), chunk.byte()};
        // The header says whether layers, and whether groups, have an opacity.
        if ((flags_ & (isGroup ? 2 : 1)) == 0)
            layer.opacity = 255;
        parents_.resize(std::min(depth, parents_.size()));
        if (!parents_.empty()) {
            layer.visible = layer.visible && parents_.back().visible;
            layer.opacity = scaled(layer.opacity, parents_.back().opacity);
        }
        parents_.push_back(layer);
        layers_.push_back(layer);
    }

    void readCel(Cursor chunk) {
        const std::uint16_t index = chunk.word();
        const Point corner{chunk.signedWord(), chunk.signedWord()};
        const std::uint32_t opacity = chunk.byte();
        const std::uint16_t type = chunk.word();
        const int zIndex = chunk.signedWord();
        chunk.take(5);
        constexpr int linked = 1, compressed = 2;
        if (index >= layers_.size() || !layers_[index].visible || type == linked)
            return;
        if (type > compressed)
            refuseFeature("a tilemap layer");
        if (layers_[index].blendMode != 0)
            refuseFeature("a blend mode other than Normal");
        const Size size{chunk.word(), chunk.word()};
        reserve(size);
        cels_.push_back({index, zIndex, IntRect::at(corner, size),
                         scaled(opacity, layers_[index].opacity), type == compressed,
                         chunk.rest()});
    }

    void readPalette(Cursor chunk) {
        hasPalette_ = true;
        chunk.take(4);
        const std::uint32_t first = chunk.doubleWord();
        const std::uint32_t last = chunk.doubleWord();
        chunk.take(8);
        for (std::uint32_t i = first; i <= last && i < palette_.size(); ++i) {
            const bool named = (chunk.word() & 1) != 0;
            palette_[i] = {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
            if (named)
                chunk.take(chunk.word());
        }
    }

    void readOldPalette(Cursor chunk) {
        std::size_t index = 0;
        for (int packets = chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            const int stated = chunk.byte();
            for (int left = stated == 0 ? 256 : stated; left > 0 && index < palette_.size(); --left)
                palette_[index++] = {chunk.byte(), chunk.byte(), chunk.byte()};
        }
    }

    Colour colourAt(const std::uint8_t* pixel, const Layer& layer) const {
        if (pixelBytes_ == 4)
            return {pixel[0], pixel[1], pixel[2], pixel[3]};
        if (pixelBytes_ == 2)
            return {pixel[0], pixel[0], pixel[0], pixel[1]};
        const bool clear = *pixel == transparentIndex_ && !layer.isBackground;
        return clear ? Colour{0, 0, 0, 0} : palette_[*pixel];
    }

    void draw(const Cel& cel) {
        const std::size_t size = pixelBytes_ * cel.area.width() * cel.area.height();
        const auto pixels = std::make_unique_for_overwrite<std::uint8_t[]>(size);
        if (!cel.compressed)
            std::memcpy(pixels.get(), Cursor(cel.data).take(size).data(), size);
        else if (!decompress(Compression::Zlib, cel.data,
                             std::as_writable_bytes(std::span(pixels.get(), size))))
            throw Error{"the Aseprite file's pixels are damaged"};
        cel.area.intersected(IntRect::at({}, image_.size)).forEach([&](Point at) {
            const Point inCel = at - cel.area.min;
            const std::size_t index =
                static_cast<std::size_t>(inCel.y) * cel.area.width() + inCel.x;
            blend(image_.pixels[static_cast<std::size_t>(at.y) * image_.size.width + at.x],
                  colourAt(&pixels[index * pixelBytes_], layers_[cel.layer]), cel.opacity);
        });
    }

    Image image_;
    std::size_t pixelBytes_ = 0;
    std::uint32_t flags_ = 0;
    std::uint8_t transparentIndex_ = 0;
    std::array<Colour, 256> palette_;
    bool hasPalette_ = false;
    std::vector<Layer> layers_;
    std::vector<Layer> parents_; ///< The last layer read at each depth.
    std::vector<Cel> cels_;
    std::int64_t pixelCount_ = 0;
};

} // namespace

bool isAseprite(std::string_view bytes) {
    return bytes.size() >= 6 && bytes.substr(4, 2) == "\xE0\xA5";
}

Result<Image> decodeAseprite(std::string_view bytes) {
    if (!isAseprite(bytes))
        return failure("it is not an Aseprite file");
    try {
        return Decoder().decode(Cursor(bytes));
    } catch (const Error& error) {
        return std::unexpected(error);
    }
}

} // namespace stile::io
