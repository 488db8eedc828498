#include "core/render/ordering.h"

#include <bit>

namespace stile {
namespace {

constexpr int bucketsAcross = 8;

/// The indices below `count`, by rising key and then index.
template <class KeyOf>
std::vector<std::pair<DepthKey, std::uint32_t>> byKey(std::size_t count, KeyOf keyOf) {
    std::vector<std::pair<DepthKey, std::uint32_t>> order(count);
    for (std::uint32_t i = 0; i < count; ++i)
        order[i] = {keyOf(i), i};
    if (!std::ranges::is_sorted(order))
        std::ranges::sort(order);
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
void Ordering::Buckets::forEachOverlapping(const Area& area, std::optional<DepthKey> plain,
                                           Visit&& visit) {
    const DepthKey after = plain.value_or(KeyRange{}.before);
    const DepthKey before = plain.value_or(0);
    // Which pieces match is too hard to foresee for a branch, so they are first noted as bits.
    // A pair that shares several buckets counts in the first: `from` leaves out the others.
    const auto scan = [&](const std::vector<Piece>& pieces, Point from) {
        for (std::size_t first = 0; first < pieces.size(); first += 64) {
            std::uint64_t matches = 0;
            for (std::size_t i = std::min<std::size_t>(64, pieces.size() - first); i-- > 0;) {
                const Piece& piece = pieces[first + i];
                const int overlaps = piece.area.overlaps(area);
                matches =
                    matches << 1 |
                    (overlaps & (piece.doubt.after <= after) & (before <= piece.doubt.before) &
                     (piece.firstBucket[0] >= from.x) & (piece.firstBucket[1] >= from.y));
            }
            for (; matches != 0; matches &= matches - 1)
                visit(pieces[first + std::countr_zero(matches)]);
        }
    };
    constexpr std::size_t fewEnoughToScan = 24;
    // Filing pays only once it is asked for more than a few times.
    if (pieces_.size() <= fewEnoughToScan || (filed_ == 0 && ++asked_ < 24))
        return scan(pieces_, {});
    buckets_.resize(std::size_t{bucketsAcross} * bucketsAcross);
    for (; filed_ < pieces_.size(); ++filed_) {
        Piece piece = pieces_[filed_];
        const IntRect range = bucketsOf(piece.area);
        piece.firstBucket = {static_cast<std::uint8_t>(range.min.x),
                             static_cast<std::uint8_t>(range.min.y)};
        range.forEach(
            [&](Point bucket) { buckets_[bucket.y * bucketsAcross + bucket.x].push_back(piece); });
    }
    const IntRect range = bucketsOf(area);
    range.forEach([&](Point bucket) {
        scan(buckets_[bucket.y * bucketsAcross + bucket.x],
             {bucket.x == range.min.x ? 0 : bucket.x, bucket.y == range.min.y ? 0 : bucket.y});
    });
}

Ordering::Ordering(const Depth& depth, Vec2 size)
    : depth_(depth), size_(size), all_(size), unusual_(size) {}

void Ordering::reserve(std::size_t things) {
    sprites_.reserve(things);
    things_.reserve(things);
}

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

bool Ordering::isCrowded() const {
    // With fewer things over each pixel, too few are hidden to repay looking for them.
    constexpr double leastDepth = 8;
    constexpr double largestPage = 1024;
    double covered = 0;
    for (const Thing& thing : things_)
        covered += thing.area.rect().width() * thing.area.rect().height();
    return covered > leastDepth * size_.x * size_.y && std::max(size_.x, size_.y) <= largestPage;
}

bool Ordering::hides(const Thing& thing) const {
    return occlusion_ && occlusion_->hides(thing.area, depth_.doubtAround(thing.volume).before);
}

void Ordering::resolve(Ordering* still) {
    if (still)
        std::erase_if(things_, [&](const Thing& thing) { return still->hides(thing); });
    const auto order = byKey(things_.size(), [&](auto i) { return things_[i].volume.key; });
    if (!still && isCrowded()) {
        occlusion_.emplace(size_);
        for (auto next = order.rbegin(); next != order.rend(); ++next)
            if (const Thing& thing = things_[next->second]; thing.volume.plain && !hides(thing))
                for (const Sprite& sprite : spritesOf(thing))
                    occlusion_->add(sprite, thing.volume.key);
    }
    all_.reserve(things_.size());
    for (const auto& next : order)
        if (!hides(things_[next.second]))
            place(next.second, still);
}

void Ordering::resolveRoughly() {
    for (std::uint32_t i = 0; i < things_.size(); ++i)
        all_.add({things_[i].area, things_[i].volume.key, {}, i});
}

void Ordering::emit(std::vector<Sprite>& sprites, std::vector<DepthKey>& keys) const {
    const std::vector<Piece>& pieces = all_.pieces();
    sprites.reserve(sprites.size() + pieces.size());
    keys.reserve(keys.size() + pieces.size());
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
        findObstacles(thing, true, still);
        if (rangeLeft().contains(own))
            return keep(index, thing.area, own);
    }
    findObstacles(thing, false, still);
    if (const KeyRange range = rangeLeft(); range.open())
        return keep(index, thing.area, range.nearest(own));
    for (const Slice& part : slice(spritesOf(thing), thing.area, obstacles_))
        keep(index, part.area, part.range.nearest(own));
}

void Ordering::findObstacles(const Thing& thing, bool onlyInDoubt, Ordering* still) {
    obstacles_.clear();
    for (Ordering* owner : {still, this}) {
        if (!owner)
            continue;
        Buckets& among = onlyInDoubt ? owner->unusual_ : owner->all_;
        std::optional<DepthKey> key = thing.volume.key;
        if (!onlyInDoubt)
            key.reset();
        among.forEachOverlapping(thing.area, key, [&](const Piece& piece) {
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

void Ordering::keep(std::uint32_t index, const Area& area, DepthKey key) {
    const Volume& volume = things_[index].volume;
    const KeyRange doubt = depth_.doubtAround(volume);
    const Piece piece{area, key, {std::min(doubt.after, key), std::max(doubt.before, key)}, index};
    all_.add(piece);
    if (!volume.plain || key != volume.key)
        unusual_.add(piece);
}

} // namespace stile
