#include "core/render/looks.h"

#include "core/base/text.h"
#include "core/level/drawing_fields.h"
#include "core/level/drawing_lists.h"
#include "core/level/nine_slice.h"

#include <fmt/core.h>

namespace stile {
namespace {

const Properties noProperties;

/// Empty unless `own` overrides something that a Look is made from.
std::string overridesIn(const Properties& own) {
    std::string key;
    for (const TextField* field : {&fields::boxes, &fields::slices, &fields::attachments,
                                   &fields::flags, &fields::drawsAbove, &fields::nineSlice})
        if (findProperty(own, field->info.name))
            key += fmt::format("{}={}\n", field->info.name, field->get(own));
    for (const NumberField* field :
         {&fields::boxX, &fields::boxY, &fields::boxZ, &fields::boxOffsetX, &fields::boxOffsetY})
        if (const auto value = field->find(own))
            key += fmt::format("{}={}\n", field->info.name, *value);
    return key;
}

} // namespace

const Look& Look::at(double seconds, Period& period) const {
    if (animation.empty())
        return *this;
    const auto cycleMs = static_cast<double>(animation.back().endMs);
    const double startMs = std::floor(seconds * 1000 / cycleMs) * cycleMs;
    const auto endOf = [&](const Step& step) {
        return (startMs + static_cast<double>(step.endMs)) / 1000;
    };
    const auto step =
        std::partition_point(animation.begin(), animation.end() - 1,
                             [&](const Step& each) { return endOf(each) <= seconds; });
    period.from =
        std::max(period.from, step == animation.begin() ? startMs / 1000 : endOf(step[-1]));
    period.until = std::min(period.until, endOf(*step));
    return *step->look;
}

Looks::Looks(const Level& level, Images& images) : images_(images), recent_(1 << 14) {
    level_.grid = level.grid;
    level_.tilesets = level.tilesets;
}

const Art& Looks::of(const ImageRef& image, const IntRect& rect) {
    const Image* pixels = image.empty() ? nullptr : images_.find(image);
    const std::scoped_lock lock(mutex_);
    const Art*& art = byImage_[{pixels, rect.min, rect.max}];
    constexpr int largestPlaceholder = 2048;
    if (!art)
        art = &arts_.emplace_back(pixels
                                      ? cutOut(*pixels, rect)
                                      : placeholder({std::min(rect.width(), largestPlaceholder),
                                                     std::min(rect.height(), largestPlaceholder)}));
    return *art;
}

const Art& Looks::of(const Object& text, const TextPainter& paint, const Affine& toArt) {
    const std::scoped_lock lock(mutex_);
    auto& entry = byText_[{
        text.text.get(),
        {text.size.x, text.size.y, toArt.xAxis.x, toArt.xAxis.y, toArt.origin.x, toArt.origin.y}}];
    if (!entry.second) {
        const IntRect area = IntRect::covering(toArt.bounds({{}, text.size}));
        Image image{area.size(), std::vector<std::uint32_t>(static_cast<std::size_t>(area.width()) *
                                                            area.height())};
        paint(*text.text, text.size, Affine::translation(-toVec(area.min)) * toArt, image);
        Art& art = arts_.emplace_back(cutOut(image, IntRect::at({}, image.size)));
        art.corner = art.corner + area.min;
        entry = {text.text, &art};
    }
    return *entry.second;
}

const Art& Looks::mirrored(const Art& art) {
    const std::scoped_lock lock(mutex_);
    const auto [entry, isNew] = mirrored_.try_emplace(&art);
    const IntRect area = art.area();
    if (isNew)
        entry->second = painted({{-area.max.x, area.min.y}, {-area.min.x, area.max.y}},
                                [&](Point p) { return art.at(Point{-1 - p.x, p.y} - area.min); });
    return entry->second;
}

const Look& Looks::ofOwn(const Object& object, const Look& plain) {
    std::string variant = overridesIn(object.properties);
    // Larger ones are stretched after all, so that they cannot take all memory.
    constexpr double longestSide = 4096;
    Size size;
    if (!fields::nineSlice.get({object.properties, plain.properties}).empty()) {
        size = {ceilToInt(std::min(object.size.x, longestSide)),
                ceilToInt(std::min(object.size.y, longestSide))};
        variant += fmt::format("{}x{}", size.width, size.height);
    }
    return variant.empty() ? plain : find(object.cell, object.properties, size, std::move(variant));
}

const Look& Looks::find(Cell cell, const Properties& own, Size size, std::string variant) {
    const TileRef tile = level_.tileOf(cell);
    // Decoding is slow, so it comes before the lock.
    if (tile.exists() && !tile.tileset->imageOf(tile.id).empty())
        images_.find(tile.tileset->imageOf(tile.id));

    const std::scoped_lock lock(mutex_);
    const Look*& found = byCell_[{cell.bits, std::move(variant)}];
    if (found)
        return *found;
    const Tile* described = tile.tile();
    const PropertyView properties(own, described ? &described->properties : nullptr);
    Look look = make(cell, properties, tile.id, size);
    std::int64_t endMs = 0;
    for (const AnimationFrame& frame :
         described ? std::span(described->animation) : std::span<const AnimationFrame>()) {
        // As in Tiled, a frame without a duration is where the animation stops.
        constexpr std::int64_t forever = std::int64_t{1} << 40;
        endMs += frame.durationMs > 0 ? frame.durationMs : forever;
        look.animation.push_back(
            {&looks_.emplace_back(make(cell, properties, frame.tile, size)), endMs});
    }
    found = &looks_.emplace_back(std::move(look));
    return *found;
}

Look Looks::make(Cell cell, PropertyView properties, TileId shown, Size size) {
    const TileRef tile = level_.tileOf(cell);
    Look look{cell, tile.tile() ? &tile.tile()->properties : &noProperties,
              placeCell(level_, {}, cell)};
    look.inCell.toMap.origin -= level_.grid.tileOrigin({});
    const Vec2 imageSize = look.inCell.imageSize;

    const auto add = [&](const Placed& part) {
        if (part.art->size.empty())
            return;
        look.bounds = look.parts.empty() ? part.bounds() : look.bounds.united(part.bounds());
        look.parts.push_back(part);
    };
    const auto attach = [&](bool under) {
        for (const Attachment& child : attachmentsIn(fields::attachments.get(properties)))
            if (child.under == under)
                add({&artOf(tile.tileset, child.tile), Affine::translation(child.offset),
                     premultiplied(child.tint), child.glows});
    };
    attach(true);
    add(pictureOf({tile.tileset, shown}, imageSize, properties, size));
    attach(false);

    look.bodies = cutIntoBodies(level_.grid, imageSize, properties, look.parts, arts_);
    look.hasBox = declaresBox(properties) || !look.bodies.empty();
    look.resizes = !fields::nineSlice.get(properties).empty();
    look.flags = bitsOf(fields::flags.get(properties));
    look.drawsAbove = bitsOf(fields::drawsAbove.get(properties));
    return look;
}

Placed Looks::pictureOf(TileRef tile, Vec2 imageSize, PropertyView properties, Size size) {
    const Art* art = &artOf(tile.tileset, tile.id);
    const Size own = tile.exists() ? tile.tileset->rectOf(tile.id).size() : Size{};
    if (own.empty())
        return {art};
    if (size.empty()) {
        size = own;
    } else {
        const std::vector<double> stated = numbersIn(fields::nineSlice.get(properties));
        std::array<int, 4> borders{};
        for (std::size_t i = 0; i < borders.size() && !stated.empty(); ++i)
            borders[i] = floorToInt(std::clamp(stated[i % stated.size()], 0.0, 1e6));
        art = &arts_.emplace_back(nineSliced(*art, own, size, borders));
    }
    // Like a frame of another size, it is stretched over the tile.
    return {art, Affine::scaling({imageSize.x / size.width, imageSize.y / size.height})};
}

const Art& Looks::artOf(const Tileset* tileset, TileId id) {
    const IntRect rect = TileRef{tileset, id}.exists() ? tileset->rectOf(id) : IntRect{};
    return rect.empty() ? of({}, IntRect::at({}, level_.grid.tileSize))
                        : of(tileset->imageOf(id), rect);
}

std::uint32_t Looks::bitsOf(std::string_view flagNames) {
    std::uint32_t bits = 0;
    for (const std::string_view name : wordsIn(flagNames)) {
        const auto index =
            std::ranges::find_if(flagNames_,
                                 [&](auto& each) { return equalsIgnoringCase(each, name); }) -
            flagNames_.begin();
        if (index == std::ssize(flagNames_))
            flagNames_.emplace_back(name);
        bits |= index < 32 ? 1U << index : 0;
    }
    return bits;
}

} // namespace stile
