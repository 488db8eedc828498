#pragma once

#include "core/render/bodies.h"
#include "core/render/images.h"

#include <atomic>
#include <limits>

namespace stile {

/// Lays `text` out in a rectangle of `size`, and draws that on a clear image through `toImage`.
using TextPainter =
    std::function<void(const Text& text, Vec2 size, const Affine& toImage, Image& image)>;

/// The seconds for which something that was drawn stays as it is.
struct Period {
    double from = -std::numeric_limits<double>::infinity();
    double until = std::numeric_limits<double>::infinity();

    bool contains(double seconds) const { return from <= seconds && seconds < until; }
};

/// All that drawing needs of a tile, worked out once.
struct Look {
    Cell cell;
    const Properties* properties = nullptr; ///< The tile's; never null.
    Placement inCell;                       ///< From the bottom left corner of its cell.
    /// The tile and its attachments, back to front, in the pixels of the tile's image.
    std::vector<Placed> parts;
    std::vector<Body> bodies; ///< Takes the place of `parts` when sorting, unless empty.
    Rect bounds;              ///< Of the parts.
    bool hasBox = false;
    bool resizes = false; ///< It is a nine-slice, so each size of object has a look of its own.
    std::uint32_t flags = 0;
    std::uint32_t drawsAbove = 0;

    struct Step {
        const Look* look;
        std::int64_t endMs;
    };
    std::vector<Step> animation;

    /// The look to draw at `seconds`. Narrows `period` to the time for which that holds.
    const Look& at(double seconds, Period& period) const;
};

/// The art of one set of tilesets on one grid. It may be read from several threads, and what it
/// gives lasts as long as it does.
class Looks {
public:
    Looks(const Level& level, Images& images);

    const Look& of(Cell cell) {
        std::atomic<const Look*>& recent = recent_[(cell.bits ^ cell.bits >> 19) % recent_.size()];
        const Look* look = recent.load(std::memory_order_acquire);
        if (!look || look->cell != cell) {
            look = &find(cell, {});
            recent.store(look, std::memory_order_release);
        }
        return *look;
    }
    /// A tile object may override its tile's fields.
    const Look& of(const Object& object) {
        const Look& plain = of(object.cell);
        return object.properties.empty() && !plain.resizes ? plain : ofOwn(object, plain);
    }

    /// A placeholder if the image cannot be read.
    const Art& of(const ImageRef& image, const IntRect& rect);
    /// `art` turned over about the left edge of its picture, which is quicker to draw than to
    /// mirror.
    const Art& mirrored(const Art& art);
    /// `toArt` leads from the text object's own space. Its origin lies in the first pixel.
    const Art& of(const Object& text, const TextPainter& paint, const Affine& toArt);

private:
    const Look& ofOwn(const Object& object, const Look& plain);
    /// `size` is a nine-slice's, and `variant` tells this look from the cell's others.
    const Look& find(Cell cell, const Properties& own, Size size = {}, std::string variant = {});
    Look make(Cell cell, PropertyView properties, TileId shown, Size size);
    Placed pictureOf(TileRef tile, Vec2 imageSize, PropertyView properties, Size size);
    const Art& artOf(const Tileset* tileset, TileId id);
    std::uint32_t bitsOf(std::string_view flagNames);

    Level level_; ///< Only its grid and tilesets.
    Images& images_;
    std::vector<std::atomic<const Look*>> recent_;
    std::recursive_mutex mutex_;
    std::map<std::pair<std::uint32_t, std::string>, const Look*> byCell_;
    std::map<std::tuple<const Image*, Point, Point>, const Art*> byImage_;
    std::map<std::pair<const Text*, std::array<double, 6>>, std::pair<Shared<Text>, const Art*>>
        byText_;
    std::map<const Art*, Art> mirrored_;
    std::deque<Look> looks_;
    std::deque<Art> arts_;
    std::vector<std::string> flagNames_;
};

} // namespace stile
