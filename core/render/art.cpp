#include "core/render/art.h"

#include <atomic>

namespace stile {

Art::Art(const IntRect& area)
    : corner(area.min), size(area.size()),
      pixels(static_cast<std::size_t>(size.width) * size.height + padding) {}

void Art::seal() {
    static std::atomic<std::uint64_t> lastId;
    id = ++lastId;
    const std::size_t columns = (size.width + maskBits - 1) / maskBits;
    visible.resize(columns * size.height + padding);
    opaque.resize(visible.size());
    for (int y = 0; y < size.height; ++y) {
        for (int left = 0; left < size.width; left += maskBits) {
            const std::uint32_t* run = &at({left, y});
            std::uint32_t some = 0;
            std::uint32_t whole = 0;
            for (int x = std::min(maskBits, size.width - left); x-- > 0;) {
                some = some << 1 | (run[x] != 0);
                whole = whole << 1 | (run[x] >= 0xff000000);
            }
            const std::size_t word = static_cast<std::size_t>(left / maskBits) * size.height + y;
            visible[word] = some;
            opaque[word] = whole;
        }
    }
    hard = visible == opaque;
}

Art cutOut(const Image& image, const IntRect& rect) {
    const IntRect within = rect.intersected(IntRect::at({}, image.size));
    const auto row = [&](int y) {
        return image.pixels.data() + static_cast<std::size_t>(y) * image.size.width;
    };
    IntRect used;
    for (int y = within.min.y; y < within.max.y; ++y) {
        int left = within.min.x;
        int right = within.max.x;
        while (left < right && row(y)[left] == 0)
            ++left;
        while (left < right && row(y)[right - 1] == 0)
            --right;
        used = used.united({{left, y}, {right, y + 1}});
    }
    if (used.empty())
        return {};
    Art art(used.moved(Point{} - rect.min));
    for (int y = 0; y < used.height(); ++y)
        std::copy_n(row(used.min.y + y) + used.min.x, used.width(), &art.at({0, y}));
    art.seal();
    return art;
}

Art painted(const IntRect& area, const std::function<std::uint32_t(Point)>& paint) {
    Image image{area.size(), {}};
    area.forEach([&](Point p) { image.pixels.push_back(paint(p)); });
    Art art = cutOut(image, IntRect::at({}, image.size));
    art.corner = art.corner + area.min;
    return art;
}

Art nineSliced(const Art& art, Size from, Size to, const std::array<int, 4>& borders) {
    const auto source = [](int at, int was, int is, int before, int after) {
        const int middle = was - before - after;
        if (at < before)
            return at;
        if (at >= is - after)
            return at + was - is;
        return middle > 0 ? before + (at - before) % middle : before;
    };
    return painted(IntRect::at({}, to), [&](Point p) {
        const Point pixel{source(p.x, from.width, to.width, borders[3], borders[1]),
                          source(p.y, from.height, to.height, borders[0], borders[2])};
        return art.area().contains(pixel) ? art.at(pixel - art.corner) : 0;
    });
}

Art placeholder(Size size) {
    const std::uint32_t line = premultiplied(Colour::rgb(0xe0409a));
    const std::uint32_t fill = premultiplied(Colour::rgb(0x50203c), 0.6);
    return painted(IntRect::at({}, size), [&](Point p) {
        const bool edge = p.x == 0 || p.y == 0 || p.x == size.width - 1 || p.y == size.height - 1;
        return edge || (p.x + p.y) % 8 == 0 ? line : fill;
    });
}

std::uint32_t premultiplied(Colour colour, double opacity) {
    const double alpha = colour.alpha / 255.0 * std::clamp(opacity, 0.0, 1.0);
    const auto channel = [&](int value) {
        return static_cast<std::uint32_t>(floorToInt(value * alpha + 0.5));
    };
    return channel(255) << 24 | channel(colour.red) << 16 | channel(colour.green) << 8 |
           channel(colour.blue);
}

std::uint32_t multiplied(std::uint32_t a, std::uint32_t b) {
    std::uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return product;
}

} // namespace stile
