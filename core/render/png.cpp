#include "core/render/png.h"

#include "core/base/parallel.h"

#define ZLIB_CONST
#include <zlib.h>

#include <cstring>

namespace stile {
namespace {

using Bytes = std::vector<std::uint8_t>;

/// How a row is stored: as it is, or as its difference from a guess. The numbers are PNG's.
enum class Filter : std::uint8_t { None = 0, Up = 2, Paeth = 4 };

std::string bigEndian(std::uint64_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16),
            static_cast<char>(value >> 8), static_cast<char>(value)};
}

std::string chunk(std::string_view type, std::string_view data) {
    std::string bytes = bigEndian(data.size()).append(type).append(data);
    return bytes.append(
        bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()) + 4, bytes.size() - 4)));
}

/// To the bytes red, green, blue and alpha, with the alpha no longer multiplied in.
void straighten(const std::uint32_t* pixels, int count, std::uint8_t* bytes) {
    std::uint32_t translucent = 0;
    for (std::ptrdiff_t x = 0; x < count; ++x) {
        const std::uint32_t pixel = pixels[x];
        bytes[4 * x] = pixel >> 16;
        bytes[4 * x + 1] = pixel >> 8;
        bytes[4 * x + 2] = pixel;
        bytes[4 * x + 3] = pixel >> 24;
        translucent |= ((pixel >> 24) + 1) & 0xfe;
    }
    for (std::ptrdiff_t x = 0; translucent != 0 && x < count; ++x) {
        const unsigned alpha = bytes[4 * x + 3];
        for (int channel = 0; alpha != 0 && alpha != 255 && channel < 3; ++channel)
            bytes[4 * x + channel] =
                std::min(255U, (bytes[4 * x + channel] * 255 + alpha / 2) / alpha);
    }
}

std::uint8_t paethGuess(std::int16_t left, std::int16_t up, std::int16_t corner) {
    const auto away = [](int difference) {
        return static_cast<std::int16_t>(std::abs(difference));
    };
    const std::int16_t fromLeft = away(up - corner);
    const std::int16_t fromUp = away(left - corner);
    const std::int16_t fromCorner = away(left + up - 2 * corner);
    const std::int16_t other = fromUp <= fromCorner ? up : corner;
    return fromLeft <= std::min(fromUp, fromCorner) ? left : other;
}

/// The rows of `band` as PNG stores them. The first row has none above it, so it is left plain.
Bytes filtered(const Surface& band, Filter filter) {
    const std::size_t rowSize = static_cast<std::size_t>(band.rect.width()) * 4;
    Bytes rows((rowSize + 1) * band.rect.height());
    // Each starts with the clear pixel that PNG supposes left of a row.
    Bytes row(rowSize + 4);
    Bytes above(rowSize + 4);
    std::uint8_t* out = rows.data();
    for (int y = band.rect.min.y; y < band.rect.max.y; ++y, out += rowSize) {
        const Filter used = y == band.rect.min.y ? Filter::None : filter;
        *out++ = static_cast<std::uint8_t>(used);
        const std::uint8_t* own = row.data();
        const std::uint8_t* up = above.data();
        straighten(band.at({band.rect.min.x, y}), band.rect.width(), row.data() + 4);
        if (used == Filter::None)
            std::memcpy(out, own + 4, rowSize);
        else if (used == Filter::Up)
            for (std::size_t i = 0; i < rowSize; ++i)
                out[i] = own[i + 4] - up[i + 4];
        else
            for (std::size_t i = 0; i < rowSize; ++i)
                out[i] = own[i + 4] - paethGuess(own[i], up[i + 4], up[i]);
        row.swap(above);
    }
    return rows;
}

/// Blocks that end on a byte and refer to nothing before them, so they can be joined to others.
std::string deflated(const Bytes& bytes, int level) {
    z_stream stream{};
    // The search for matches takes several times as long to get through nothing at all.
    const bool blank = std::ranges::all_of(bytes, [](auto byte) { return byte == 0; });
    deflateInit2(&stream, level, Z_DEFLATED, -MAX_WBITS, 8, blank ? Z_RLE : Z_DEFAULT_STRATEGY);
    std::string blocks(deflateBound(&stream, bytes.size()) + 16, '\0');
    stream.next_in = bytes.data();
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(blocks.data());
    stream.avail_out = static_cast<uInt>(blocks.size());
    deflate(&stream, Z_SYNC_FLUSH);
    blocks.resize(stream.total_out);
    deflateEnd(&stream);
    return blocks;
}

struct Packing {
    Filter filter;
    int level;
};

/// Pixel art packs best as it is, and painted art as differences. A sample tells which this is.
Packing bestPacking(const Surface& surface) {
    const IntRect& all = surface.rect;
    const Point middle{(all.min.x + all.max.x) / 2, (all.min.y + all.max.y) / 2};
    const Surface sample =
        surface.part(IntRect{middle - Point{2048, 4}, middle + Point{2048, 4}}.intersected(all));
    constexpr int quick = 3;
    constexpr std::array filters{Filter::None, Filter::Up, Filter::Paeth};
    std::array<std::size_t, filters.size()> sizes{};
    inParallel(filters.size(), [&](std::size_t i) {
        sizes[i] = deflated(filtered(sample, filters[i]), quick).size();
    });
    const auto* smallest = &*std::ranges::min_element(sizes);
    // zlib's quick levels lose track in long runs, which its thorough ones get through fast.
    const bool plain =
        *smallest * 4 < static_cast<std::size_t>(sample.rect.width()) * sample.rect.height();
    return {filters[smallest - sizes.data()], plain ? 5 : quick};
}

struct Band {
    std::string chunk;
    uLong checksum = 0;
    std::size_t size = 0;
};

} // namespace

bool writePng(Size size, const std::function<void(const Surface&)>& paint,
              const std::function<bool(std::string_view, double)>& write) {
    using namespace std::string_literals;
    const std::string eightBitRgba = "\x08\x06\0\0\0"s;
    const std::string zlibHeader = "\x78\x5e";
    if (!write("\x89PNG\r\n\x1a\n" +
                   chunk("IHDR", bigEndian(size.width) + bigEndian(size.height) + eightBitRgba) +
                   chunk("IDAT", zlibHeader),
               0))
        return false;

    const int stripHeight =
        std::min(size.height, std::max(256, (1 << 21) / size.width / 256 * 256));
    const int bandHeight = std::max(16, (1 << 17) / size.width);
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(size.width) * stripHeight);
    uLong checksum = adler32_z(0, nullptr, 0);
    for (const IntRect& strip : tilesOf(IntRect::at({}, size), {size.width, stripHeight})) {
        const Surface surface{pixels.data(), size.width, strip};
        paint(surface);
        const Packing packing = bestPacking(surface);
        const std::vector<IntRect> parts = tilesOf(strip, {size.width, bandHeight});
        std::vector<Band> bands(parts.size());
        inParallel(parts.size(), [&](std::size_t i) {
            const Bytes rows = filtered(surface.part(parts[i]), packing.filter);
            bands[i] = {chunk("IDAT", deflated(rows, packing.level)),
                        adler32_z(1, rows.data(), rows.size()), rows.size()};
        });
        for (const Band& band : bands) {
            checksum = adler32_combine(checksum, band.checksum, static_cast<z_off_t>(band.size));
            if (!write(band.chunk, static_cast<double>(strip.max.y) / size.height))
                return false;
        }
    }
    const std::string emptyLastBlock = "\x03\0"s;
    return write(chunk("IDAT", emptyLastBlock + bigEndian(checksum)) + chunk("IEND", {}), 1);
}

} // namespace stile
