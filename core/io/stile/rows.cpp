#include "core/io/stile/rows.h"

#include "core/base/parallel.h"
#include "core/io/cell_text.h"

#include <fmt/core.h>

namespace stile::io {
namespace {

constexpr int stripWidth = 16;
constexpr int chunkSide = TileGrid::chunkSide;
static_assert(chunkSide % stripWidth == 0, "a strip's row must lie in one chunk");

/// Reads the text of a "rows" array, such as ["0:5 5 ..12", "1:"].
class StripReader {
public:
    StripReader(Loader& loader, const Node& rows, int x, const IntRect& reach, TileGrid& cells)
        : loader_(loader), rows_(rows), x_(x), reach_(reach), cells_(cells),
          at_(rows.text().data() + 1), end_(rows.text().data() + rows.text().size()) {}

    // The document's padding follows the text, and ends each of these scans.
    void read() {
        do {
            skipBlanks();
            expect('"');
            readRow();
            skipBlanks();
        } while (accept(','));
        expect(']');
    }

private:
    [[noreturn]] void refuse(std::string cause) const {
        throw BadInput{rows_.offset() + static_cast<std::size_t>(at_ - rows_.text().data()),
                       std::move(cause)};
    }
    [[noreturn]] void refuseSpelling() const {
        refuse(fmt::format("a row must be like \"7:12 13 ..14\": its y, then up to {} cells",
                           stripWidth));
    }

    void skipBlanks() {
        while (*at_ == ' ' || *at_ == '\n' || *at_ == '\r' || *at_ == '\t')
            ++at_;
    }
    bool accept(char wanted) {
        const bool found = at_ < end_ && *at_ == wanted;
        at_ += found ? 1 : 0;
        return found;
    }
    void expect(char wanted) {
        if (!accept(wanted))
            refuseSpelling();
    }
    template <class Number>
    Number number() {
        Number value = 0;
        const auto [after, error] = std::from_chars(at_, end_, value);
        if (error != std::errc())
            refuseSpelling();
        at_ = after;
        return value;
    }

    void readRow() {
        const int y = number<int>();
        expect(':');
        if (y <= lastY_)
            refuse(fmt::format("row {} is given twice, or out of order", y));
        lastY_ = y;
        if (accept('"'))
            return;
        Cell* const row = rowAt(y);
        const int first = lastRowWasSolid_ ? readRun(row) : 0;
        lastRowWasSolid_ = readRest(row, first) == stripWidth - first;
        expect('"');
    }

    /// Not looking for dots nearly halves the time that a cell takes. Returns how many it read.
    int readRun(Cell* row) {
        const char* at = at_;
        int count = 0;
        for (; count < stripWidth; ++count) {
            const Digits digits = scanDigits(at);
            if (digits.count == 0 || digits.count == 8 || at[digits.count] != ' ')
                break;
            row[count].bits = digits.value;
            at += digits.count + 1;
        }
        at_ = at;
        return count;
    }

    /// Returns how many numbers it read.
    int readRest(Cell* row, int first) {
        const char* at = at_;
        int numbers = 0;
        for (int i = first; *at != '"'; ++i) {
            ++numbers;
            const int dots = countLeading(at, '.');
            i += dots;
            at += dots;
            const Digits digits = scanDigits(at);
            const char after = at[digits.count];
            if (i < stripWidth && digits.count > 0 && digits.count < 8 &&
                (after == ' ' || after == '"')) {
                row[i].bits = digits.value;
                at += digits.count + 1;
                if (after == ' ')
                    continue;
                --at;
                break;
            }
            at_ = at;
            if (i >= stripWidth)
                refuseSpelling();
            if (!accept('.') && *at_ != '"') {
                row[i].bits = number<std::uint32_t>();
                accept(' ');
            }
            at = at_;
        }
        at_ = at;
        return numbers;
    }

    Cell* rowAt(int y) {
        if (y < reach_.min.y || y >= reach_.max.y)
            refuse(fmt::format("row {} is further from the origin than the limit", y));
        const Point position = TileGrid::chunkOf({x_, y});
        if (!chunk_ || position != chunkPosition_) {
            if (!cells_.chunk(position))
                loader_.reserveCells(std::int64_t{chunkSide} * chunkSide, rows_);
            chunk_ = &cells_.editChunk(position);
            chunkPosition_ = position;
        }
        return chunk_->data() + TileGrid::indexInChunk({x_, y});
    }

    Loader& loader_;
    const Node& rows_;
    int x_;
    IntRect reach_;
    TileGrid& cells_;
    const char* at_;
    const char* end_;
    int lastY_ = std::numeric_limits<int>::min();
    bool lastRowWasSolid_ = false;
    TileGrid::Chunk* chunk_ = nullptr;
    Point chunkPosition_;
};

class StripEncoder {
public:
    /// Empty rows within the grid are written too, as lines for git to tell edits apart by: all of
    /// them, or in a large level one in sixteen.
    StripEncoder(int x, const Grid& grid, std::size_t chunks)
        : x_(x), height_(x >= 0 && x < grid.size.width ? grid.size.height : 0),
          step_(cellCount(grid.size) <= 512 * 512 ? 1 : 16),
          text_(std::make_unique_for_overwrite<char[]>(
              chunks * chunkSide * (labelRoom + stripWidth * CellSpeller::room) +
              (height_ / step_ + 1) * labelRoom)),
          end_(text_.get()) {}

    /// From the top down.
    void add(int chunkY, const TileGrid::Chunk& chunk) {
        static const CellSpeller speller(' ', ".");
        for (int y = chunkY * chunkSide; y < (chunkY + 1) * chunkSide; ++y) {
            const std::span<const Cell, stripWidth> row(
                chunk.data() + TileGrid::indexInChunk({x_, y}), stripWidth);
            // Where a row ends is too hard to foresee for a branch.
            int count = 0;
            for (int i = 0; i < stripWidth; ++i)
                count = std::max(count, row[i].bits != 0 ? i + 1 : 0);
            if (count == 0)
                continue;
            addEmptyRowsBefore(y);
            nextEmpty_ += y == nextEmpty_ ? step_ : 0;
            char* out = beginRow(y);
            for (const Cell cell : row)
                out = speller.put(out, cell);
            // Less the dots and the space after the last number.
            endRow(out - (stripWidth - count) - 1);
        }
    }

    std::string finish() {
        addEmptyRowsBefore(height_);
        // Less the comma before the first row.
        return {std::min(text_.get() + 1, end_), end_};
    }

private:
    /// The most bytes of a row without its cells.
    static constexpr std::size_t labelRoom = 16;

    void addEmptyRowsBefore(int y) {
        for (; nextEmpty_ < std::min(y, height_); nextEmpty_ += step_)
            endRow(beginRow(nextEmpty_));
    }
    char* beginRow(int y) const {
        char* out = std::copy_n(",\n\"", 3, end_);
        out = std::to_chars(out, out + 11, y).ptr;
        *out = ':';
        return out + 1;
    }
    void endRow(char* out) {
        *out = '"';
        end_ = out + 1;
    }

    int x_;
    int height_;
    int step_;
    int nextEmpty_ = 0;
    std::unique_ptr<char[]> text_;
    char* end_;
};

} // namespace

TileGrid readRows(Loader& loader, const std::vector<const Node*>& strips, const Grid& grid) {
    const IntRect reach = cellsWithinReach(grid);
    TileGrid cells;
    std::int64_t lastX = std::numeric_limits<int>::min();
    for (const Node* strip : strips) {
        const Node& stated = strip->required("x");
        const std::int64_t x = stated.integer({reach.min.x - stripWidth + 1.0, reach.max.x - 1.0});
        if (x % stripWidth != 0 || x <= lastX)
            stated.mustBe(fmt::format("a multiple of {} beyond the strip before", stripWidth));
        lastX = x;
        const Node& rows = strip->required("rows");
        if (rows.kind() == Node::Kind::Packed)
            StripReader(loader, rows, static_cast<int>(x), reach, cells).read();
        else if (!rows.items().empty())
            rows.items().front().mustBe("a row in quotes");
    }
    return cells;
}

void writeRows(Target& out, const TileGrid& cells, const Grid& grid) {
    std::map<int, std::vector<int>> chunksByColumn;
    for (int x = 0; x < grid.size.width; x += chunkSide)
        chunksByColumn[x / chunkSide];
    for (const Point position : cells.chunkPositions())
        chunksByColumn[position.x].push_back(position.y);
    std::vector<int> strips;
    for (const auto& entry : chunksByColumn)
        for (int x = 0; x < chunkSide; x += stripWidth)
            strips.push_back(entry.first * chunkSide + x);

    const auto spell = [&](std::size_t index) {
        const int column = TileGrid::chunkOf({strips[index], 0}).x;
        const std::vector<int>& rows = chunksByColumn.at(column);
        StripEncoder encoder(strips[index], grid, rows.size());
        for (const int row : rows)
            encoder.add(row, *cells.chunk({column, row}));
        return encoder.finish();
    };
    out.beginList(stripList);
    streamInOrder(strips.size(), spell, [&](std::size_t index, const std::string& rows) {
        if (rows.empty())
            return;
        out.begin(stripList.item);
        out.integer("x", strips[index]);
        out.beginList({"rows", ""});
        out.verbatim(rows);
        out.end();
        out.end();
    });
    out.end();
}

} // namespace stile::io
