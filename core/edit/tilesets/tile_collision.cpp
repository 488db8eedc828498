#include "core/edit/tilesets/tile_collision.h"

#include "core/edit/tilesets/sheet_guess.h"
#include "core/level/movement_fields.h"
#include "core/level/placement.h"

namespace stile {
namespace {

bool saysHowItBehaves(const Tile& tile) {
    const Properties& said = tile.properties;
    return !tile.shapes.empty() || fields::solid.find(said) || fields::collides.find(said) ||
           fields::oneWay.get(said) || fields::ladder.get(said) || fields::hazard.get(said);
}

bool isBlank(const Image& image, const IntRect& rect) {
    bool blank = true;
    rect.intersected(IntRect::at({}, image.size)).forEach([&](Point pixel) {
        blank = blank && image.at(pixel) == 0;
    });
    return blank;
}

/// Artists draw the block that carries a slope right under it, so that the grass runs on.
std::optional<TileId> carrierOf(const Image& sheet, const Tileset& set, TileId slope) {
    const TileId below = slope + static_cast<TileId>(set.sheetSize().width);
    if (set.isCollection() || !set.has(below) || sheet.size != set.image.size ||
        wedgeIn(sheet, set.rectOf(below)) != Wedge{})
        return std::nullopt;
    const IntRect upper = set.rectOf(slope);
    double apart = 0;
    for (int x = upper.min.x; x < upper.max.x; ++x)
        apart +=
            colourDistance(sheet.at({x, upper.max.y - 1}), sheet.at({x, set.rectOf(below).min.y}));
    return apart < 0.4 * upper.width() ? std::optional(below) : std::nullopt;
}

} // namespace

Polygon Wedge::outline(Vec2 tileSize) const {
    const auto place = [&](double along, int steps) {
        const double out = static_cast<double>(steps) / stepsPerTile;
        const double across = base == Base::Bottom || base == Base::Right ? 1 - out : out;
        return Affine::scaling(tileSize)(
            base == Base::Bottom || base == Base::Top ? Vec2{along, across} : Vec2{across, along});
    };
    Polygon points{place(0, 0), place(0, profile.left), place(1, profile.right), place(1, 0)};
    points.resize(points.size() - std::ranges::unique(points).size());
    return points;
}

void setCollision(Tile& tile, Size tileSize, const Wedge& wedge) {
    tile.shapes.clear();
    if (wedge.isBlock()) {
        fields::solid.set(tile.properties, true);
        return;
    }
    if (fields::solid.find(tile.properties) == false)
        removeProperty(tile.properties, fields::solid.info.name);
    const Polygon outline = wedge.outline(toVec(tileSize));
    const Rect bounds = boundsOf(outline);
    tile.shapes.push_back(
        wedge.profile.isSlope()
            ? Object{.id = ObjectId{1}, .shape = Shape::Polygon, .points = outline}
            : Object{.id = ObjectId{1}, .position = bounds.min, .size = bounds.size()});
}

void clearCollision(Tile& tile) {
    tile.shapes.clear();
    for (const FlagField* field : {&fields::solid, &fields::collides, &fields::oneWay})
        removeProperty(tile.properties, field->info.name);
}

void mirrorCollision(Tile& tile, Size tileSize, bool leftToRight) {
    const Vec2 size = toVec(tileSize);
    const Affine mirror =
        leftToRight ? Affine{{-1, 0}, {0, 1}, {size.x, 0}} : Affine{{1, 0}, {0, -1}, {0, size.y}};
    for (Object& shape : tile.shapes) {
        // A frame is held by its top left, which the mirror image of another corner becomes.
        const Vec2 corner = !shape.points.empty() ? Vec2{}
                            : leftToRight         ? Vec2{shape.size.x, 0}
                                                  : Vec2{0, shape.size.y};
        shape.position = mirror(shape.position + Affine::rotation(shape.rotation)(corner));
        shape.rotation.value = 0 - shape.rotation.value;
        for (Vec2& point : shape.points)
            point = mirror.linear(point) + Vec2{};
    }
}

bool isSolidBlock(const Tile& tile) {
    return tile.shapes.empty() &&
           (fields::solid.get(tile.properties) || fields::collides.get(tile.properties));
}

Result<ArtCollision> collisionFromArt(Level& level, const TileChoice& choice, Existing existing,
                                      const ImageDecoder& decode) {
    ArtCollision counts;
    std::optional<ImageRef> decoded;
    Result<Image> image;
    Level edited = level;
    choice.edit(edited, [&](Tile& tile, const Tileset& set, TileId id) {
        if (existing == Existing::Keep && saysHowItBehaves(tile)) {
            ++counts.kept;
            return;
        }
        if (image && decoded != set.imageOf(id))
            image = decode(decoded.emplace(set.imageOf(id)));
        const IntRect rect = set.rectOf(id);
        if (!image || isBlank(*image, rect))
            return;
        const auto wedge = wedgeIn(*image, rect);
        if (wedge)
            setCollision(tile, rect.size(), *wedge);
        if (wedge && wedge->profile.isSlope() && wedge->base == Wedge::Base::Bottom &&
            !fields::beneath.find(tile.properties))
            if (const auto carrier = carrierOf(*image, set, id))
                fields::beneath.set(tile.properties, *carrier);
        ++(!wedge ? counts.decorations : wedge->isBlock() ? counts.blocks : counts.shapes);
    });
    if (!image)
        return std::unexpected(image.error());
    level = std::move(edited);
    return counts;
}

} // namespace stile
