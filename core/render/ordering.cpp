#include "core/render/ordering.h"

namespace stile {
namespace {

constexpr int bucketsAcross = 8;

/// The indices below `count`, by rising key and then index.
template <class KeyOf>
std::vector<std::pair<DepthKey, std::uint32_t>> byKey(std::size_t count, KeyOf keyOf) {
    std::vector<std::pair<DepthKey, std::uint32_t>> order(count);
    for (std::uint32_t i = 0; i < count; ++i)
        order[i] = {keyOf(i), i};
    if (!std::is_sorted(order.begin(), order.end()))
        std::sort(order.begin(), order.end());
    return order;
}

} // namespace

Ordering::Buckets::Buckets(Vec2 size)
    : perPixel_(static_cast<float>(bucketsAcross / std::max({size.x, size.y, 1.0}))) {}

IntRect Ordering::Buckets::bucketsOf(const Area& area) const {
    const auto bucket = [&](float at) {
        return std::min(static_cast<int>(at * perPixel_), bucketsAcross - 1);
    };
    return {{bucket(area.left), bucket(area.top)},
            {bucket(area.right) + 1, bucket(area.bottom) + 1}};
}

template <class Visit>
void Ordering::Buckets::forEachOverlapping(const Area& area, Visit&& visit) {
    constexpr std::size_t fewEnoughToScan = 24;
    if (pieces_.size() <= fewEnoughToScan) {
        for (const Piece& piece : pieces_)
            if (piece.area.overlaps(area))
                visit(piece);
        return;
    }
    buckets_.resize(std::size_t{bucketsAcross} * bucketsAcross);
    for (; filed_ < pieces_.size(); ++filed_)
        bucketsOf(pieces_[filed_].area).forEach([&](Point bucket) {
            buckets_[bucket.y * bucketsAcross + bucket.x].push_back(pieces_[filed_]);
        });
    bucketsOf(area).forEach([&](Point bucket) {
        for (const Piece& piece : buckets_[bucket.y * bucketsAcross + bucket.x])
            // A pair that shares several buckets counts in the first.
            if (piece.area.overlaps(area) && bucketsOf(piece.area.intersected(area)).min == bucket)
                visit(piece);
    });
}

Ordering::Ordering(const Depth& depth, Vec2 size) : depth_(depth), all_(size), unusual_(size) {}

void Ordering::add(std::span<const Sprite> sprites, const Volume& volume) {
    if (sprites.empty())
        return;
    Area area = sprites.front().area;
    for (const Sprite& sprite : sprites)
        area = area.united(sprite.area);
    things_.push_back({volume, area, static_cast<std::uint32_t>(sprites_.size()),
                       static_cast<std::uint32_t>(sprites.size())});
    sprites_.insert(sprites_.end(), sprites.begin(), sprites.end());
}

void Ordering::resolve(Ordering* still) {
    for (const auto& next : byKey(things_.size(), [&](auto i) { return things_[i].volume.key; }))
        place(next.second, still);
}

void Ordering::resolveRoughly() {
    for (std::uint32_t i = 0; i < things_.size(); ++i)
        all_.add({things_[i].area, things_[i].volume.key, i});
}

void Ordering::emit(std::vector<Sprite>& sprites, std::vector<DepthKey>& keys) const {
    const std::vector<Piece>& pieces = all_.pieces();
    for (const auto& next : byKey(pieces.size(), [&](auto i) { return pieces[i].key; })) {
        const Piece& piece = pieces[next.second];
        for (Sprite sprite : spritesOf(things_[piece.thing])) {
            sprite.area = sprite.area.intersected(piece.area);
            if (sprite.area.empty())
                continue;
            sprites.push_back(sprite);
            keys.push_back(piece.key);
        }
    }
}

std::span<const Sprite> Ordering::spritesOf(const Thing& thing) const {
    return std::span(sprites_).subspan(thing.firstSprite, thing.spriteCount);
}

void Ordering::place(std::uint32_t index, Ordering* still) {
    const Thing& thing = things_[index];
    const DepthKey own = thing.volume.key;
    if (thing.volume.plain) {
        findObstacles(thing, &Ordering::unusual_, still);
        if (rangeLeft().contains(own))
            return keep({thing.area, own, index});
    }
    findObstacles(thing, &Ordering::all_, still);
    if (const KeyRange range = rangeLeft(); range.open())
        return keep({thing.area, range.nearest(own), index});
    for (const Slice& part : slice(spritesOf(thing), thing.area, obstacles_))
        keep({part.area, part.range.nearest(own), index});
}

void Ordering::findObstacles(const Thing& thing, Buckets Ordering::*among, Ordering* still) {
    obstacles_.clear();
    for (Ordering* owner : {still, this}) {
        if (!owner)
            continue;
        (owner->*among).forEachOverlapping(thing.area, [&](const Piece& piece) {
            const Thing& other = owner->things_[piece.thing];
            const Precedence order = depth_.compare(thing.volume, other.volume);
            obstacles_.push_back(
                {owner->spritesOf(other), piece.area,
                 order.firstBehind ? KeyRange{.before = piece.key} : KeyRange{.after = piece.key},
                 order.firm});
        });
    }
}

KeyRange Ordering::rangeLeft() const {
    KeyRange range;
    for (const Obstacle& each : obstacles_)
        range = range.intersected(each.leaves);
    return range;
}

void Ordering::keep(const Piece& piece) {
    all_.add(piece);
    const Volume& volume = things_[piece.thing].volume;
    if (!volume.plain || piece.key != volume.key)
        unusual_.add(piece);
}

} // namespace stile
