#include "core/render/reductions.h"

#include "core/base/parallel.h"

namespace stile {
namespace {

constexpr int pictureSide = 256;

IntRect pixelsOf(Point square) {
    return IntRect::at({square.x * pictureSide, square.y * pictureSide},
                       {pictureSide, pictureSide});
}

} // namespace

double Reductions::sideAt(double scale) {
    return pictureSide / std::exp2(std::round(std::log2(scale)));
}

void Reductions::invalidate(const Damage& damage) {
    if (damage.everything)
        pictures_.clear();
    for (auto& [place, picture] : pictures_) {
        const double scale = pictureSide / place.first;
        for (const Rect& area : damage.areas)
            picture.stale =
                picture.stale.united(IntRect::covering({area.min * scale, area.max * scale})
                                         .intersected(pixelsOf(place.second)));
    }
}

std::vector<Page> Reductions::pages(double side, const IntRect& squares, const Painter& paint) {
    constexpr std::size_t mostPictures = 768;
    if (pictures_.size() > mostPictures)
        std::erase_if(pictures_, [&](const auto& each) { return each.second.lastUse < uses_; });
    ++uses_;

    std::vector<Page> pages;
    std::vector<Picture*> stale;
    squares.forEach([&](Point square) {
        Picture& picture = pictures_[{side, square}];
        if (picture.lastUse == 0) {
            picture.art = Art(pixelsOf(square));
            picture.stale = pixelsOf(square);
        }
        picture.lastUse = uses_;
        if (!picture.stale.empty())
            stale.push_back(&picture);
        const Rect rect{toVec(square) * side, toVec(square + Point{1, 1}) * side};
        const Placed placed{&picture.art, Affine::scaling(Vec2{side, side} / pictureSide)};
        pages.push_back(
            {rect, std::make_shared<const std::vector<Sprite>>(1, Sprite::of(placed, rect))});
    });
    inParallel(stale.size(), [&](std::size_t i) {
        Art& art = stale[i]->art;
        paint(pictureSide / side, Surface{art.pixels.data(), pictureSide, art.area()}.part(
                                      std::exchange(stale[i]->stale, {})));
        art.seal();
    });
    return pages;
}

} // namespace stile
