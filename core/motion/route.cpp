#include "core/motion/route.h"

#include <limits>

namespace stile {

Route::Route(Polygon points, bool closed) : corners_(std::move(points)), distances_{0} {
    if (!closed)
        for (std::size_t i = corners_.size() - 1; i-- > 1;)
            corners_.push_back(corners_[i]);
    for (std::size_t i = 0; i < corners_.size(); ++i)
        distances_.push_back(distances_.back() + distance(stretch(i).from, stretch(i).to));
}

Segment Route::stretch(std::size_t i) const {
    return {corners_[i], corners_[(i + 1) % corners_.size()]};
}

Vec2 Route::at(double travelled) const {
    if (distances_.back() == 0)
        return corners_.front();
    const double along = std::fmod(travelled, distances_.back());
    const auto end = std::upper_bound(distances_.begin(), distances_.end(), along);
    const Segment part = stretch(end - distances_.begin() - 1);
    return lerp(part.from, part.to, (along - end[-1]) / (end[0] - end[-1]));
}

Route::Nearest Route::nearestTo(Vec2 point) const {
    Nearest nearest;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < corners_.size(); ++i) {
        const Vec2 on = nearestOn(stretch(i), point);
        if (distance(on, point) < least - 1e-6) {
            least = distance(on, point);
            nearest = {distances_[i] + distance(corners_[i], on), (i + 1) % corners_.size()};
        }
    }
    return nearest;
}

} // namespace stile
