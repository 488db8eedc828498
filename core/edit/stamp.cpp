#include "core/edit/stamp.h"

namespace stile {

Stamp Stamp::from(const TileGrid& grid, const IntRect& area) {
    Stamp stamp{area.size(), {}};
    if (area.empty())
        return stamp;
    const auto width = static_cast<std::size_t>(area.width());
    stamp.cells.resize(width * area.height());
    for (int y = 0; y < area.height(); ++y)
        grid.readRow({area.min.x, area.min.y + y},
                     std::span(stamp.cells).subspan(width * y, width));
    return stamp;
}

bool Stamp::empty() const {
    return std::ranges::all_of(cells, [](Cell cell) { return cell.empty(); });
}

Cell Stamp::at(Point position) const {
    if (cells.size() <= 1)
        return cells.empty() ? Cell{} : cells.front();
    const auto wrap = [](int value, int period) {
        return value >= 0 && value < period ? value : (value % period + period) % period;
    };
    return cells[wrap(position.y, size.height) * size.width + wrap(position.x, size.width)];
}

Cell turned(Cell cell, Turn turn) {
    if (cell.empty())
        return cell;
    if (turn == Turn::FlipX || turn == Turn::FlipY)
        return {cell.bits ^ (turn == Turn::FlipX ? Cell::flipX : Cell::flipY)};
    // A quarter turn is a swap of the axes, which swaps the flips too, and then one flip.
    std::uint32_t bits = (cell.bits & ~(Cell::flipX | Cell::flipY)) ^ Cell::flipDiagonal;
    bits |= (cell.has(Cell::flipY) ? Cell::flipX : 0) | (cell.has(Cell::flipX) ? Cell::flipY : 0);
    return turned(Cell{bits}, turn == Turn::Clockwise ? Turn::FlipX : Turn::FlipY);
}

Stamp turned(const Stamp& stamp, Turn turn) {
    const bool quarter = turn == Turn::Clockwise || turn == Turn::CounterClockwise;
    Stamp result{quarter ? Size{stamp.size.height, stamp.size.width} : stamp.size, {}};
    IntRect::at({}, result.size).forEach([&](Point to) {
        Point from = quarter ? Point{to.y, to.x} : to;
        if (turn == Turn::FlipX || turn == Turn::CounterClockwise)
            from.x = stamp.size.width - 1 - from.x;
        else
            from.y = stamp.size.height - 1 - from.y;
        result.cells.push_back(turned(stamp.at(from), turn));
    });
    return result;
}

} // namespace stile
