#include "core/render/movers.h"

namespace stile {

void Movers::clear() {
    movers_.clear();
    parts_.clear();
    outlines_.clear();
}

void Movers::add(std::size_t stage, std::span<const Placed> parts, const Volume& volume) {
    if (parts.empty())
        return;
    Rect bounds = parts.front().bounds();
    for (const Placed& part : parts.subspan(1))
        bounds = bounds.united(part.bounds());
    if (!isFinite(bounds.size()))
        return;
    movers_.push_back({bounds, volume, stage, static_cast<std::uint32_t>(parts_.size()),
                       static_cast<std::uint32_t>(parts.size())});
    parts_.insert(parts_.end(), parts.begin(), parts.end());
}

void Movers::addStanding(const Contents& contents, std::span<const Placed> parts,
                         const Volume& volume) {
    const LayerStack& stack = contents.stack();
    add(stack.worldAt(volume.box.bottom), parts, volume);
    const auto shadows =
        contents.daylight().shadows > 0 ? stack.find(Stage::Kind::Shadows) : std::nullopt;
    if (!shadows)
        return;
    shadow_.clear();
    castShadow(contents.level().grid, contents.daylight().sun, parts, volume.box, shadow_);
    add(*shadows, shadow_);
}

Batch Movers::layInto(Page& page, const Depth& depth,
                      std::span<const std::uint32_t> indices) const {
    Batch batch{page.rect, page.sprites};
    if (indices.empty())
        return batch;
    std::vector<Sprite> thing;
    std::vector<DepthKey> keys;
    for (Page::Section& section : page.sections) {
        Ordering ordering(depth, page.rect.size());
        ordering.reserve(indices.size());
        for (const std::uint32_t index : indices) {
            const Mover& mover = movers_[index];
            if (mover.stage != section.stage)
                continue;
            thing.clear();
            for (const Placed& part : std::span(parts_).subspan(mover.firstPart, mover.partCount))
                if (const Sprite sprite = Sprite::of(part, page.rect); !sprite.area.empty())
                    thing.push_back(sprite);
            ordering.add(thing, mover.volume);
        }
        if (section.ordering)
            ordering.resolve(&*section.ordering);
        else
            ordering.resolveRoughly();
        keys.clear();
        ordering.emit(batch.moving, keys);
        batch.places.reserve(batch.moving.size());
        const auto first = static_cast<std::uint32_t>(section.end - section.keys.size());
        std::uint32_t passed = 0;
        for (const DepthKey key : keys) {
            while (passed < section.keys.size() && section.keys[passed] <= key)
                ++passed;
            batch.places.push_back(first + passed);
        }
    }
    return batch;
}

} // namespace stile
