#pragma once

#include "core/render/occlusion.h"
#include "core/render/slicing.h"

namespace stile {

/// Puts the things of one page in an order that is right at every pixel.
///
/// Things are taken by their own keys. Each keeps its key if the neighbours that it overlaps allow,
/// takes another between theirs if not, and is sliced if there is none. Nothing placed is ever
/// moved, so one Ordering of moving things can be laid into another of still ones, frame by frame.
/// In a crowd, what is wholly hidden is left out before it is compared with anything.
class Ordering {
public:
    /// `size` is that of the page.
    Ordering(const Depth& depth, Vec2 size);

    void reserve(std::size_t things);

    /// Adds a thing made of `sprites`, which stay together and in their order.
    void add(std::span<const Sprite> sprites, const Volume& volume);

    /// Call it once, after the last `add`. `still` must have been resolved, and keeps its order.
    void resolve(Ordering* still = nullptr);
    /// In its place, for a picture too small to show a fault: every thing keeps its own key.
    void resolveRoughly();

    /// Appends the result, back to front, with the key of each sprite.
    void emit(std::vector<Sprite>& sprites, std::vector<DepthKey>& keys) const;

private:
    struct Thing {
        Volume volume;
        Area area;
        std::uint32_t firstSprite;
        std::uint32_t spriteCount;
    };
    struct Piece {
        Area area;
        DepthKey key;
        /// A plain thing whose key is outside this is on the side of the piece that its key says.
        KeyRange doubt;
        std::uint32_t thing;
        std::array<std::uint8_t, 2> firstBucket{};
    };

    /// Pieces by where they are. They are filed only when there are many, and somebody asks.
    class Buckets {
    public:
        explicit Buckets(Vec2 size);
        void add(const Piece& piece) { pieces_.push_back(piece); }
        void reserve(std::size_t count) { pieces_.reserve(count); }
        const std::vector<Piece>& pieces() const { return pieces_; }
        /// Given a plain thing's key, it leaves out the pieces that are not in doubt.
        template <class Visit>
        void forEachOverlapping(const Area& area, std::optional<DepthKey> plain, Visit&& visit);

    private:
        IntRect bucketsOf(const Area& area) const;

        float perPixel_;
        std::vector<Piece> pieces_;
        std::size_t filed_ = 0;
        int asked_ = 0;
        std::vector<std::vector<Piece>> buckets_;
    };

    std::span<const Sprite> spritesOf(const Thing& thing) const;
    bool isCrowded() const;
    bool hides(const Thing& thing) const;
    void place(std::uint32_t index, Ordering* still);
    void findObstacles(const Thing& thing, bool onlyInDoubt, Ordering* still);
    KeyRange rangeLeft() const;
    void keep(std::uint32_t index, const Area& area, DepthKey key);

    Depth depth_;
    Vec2 size_;
    std::optional<Occlusion> occlusion_; ///< By the plain things, if they are a crowd.
    std::vector<Sprite> sprites_;
    std::vector<Thing> things_;
    Buckets all_;
    /// The pieces that are not plain things at their own key: all that a plain thing must look at.
    Buckets unusual_;
    std::vector<Obstacle> obstacles_;
};

} // namespace stile
