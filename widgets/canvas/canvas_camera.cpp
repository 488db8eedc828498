#include "widgets/canvas/canvas_camera.h"

#include "core/level/placement.h"
#include "core/level/vocabulary.h"
#include "widgets/canvas/frame_clock.h"

namespace stile {
namespace {

/// The share of the remaining way that is gone after `seconds`, at any frame rate.
double eased(double seconds, double halfLife) {
    return 1 - std::exp2(-seconds / halfLife);
}

} // namespace

Rect CanvasCamera::levelBounds() const {
    const Level& level = session_.level();
    const IntRect painted = level.cellBounds();
    return level.grid.pixelBounds(painted.empty() ? level.grid.cells() : painted);
}

void CanvasCamera::setScreen(Vec2 size, double deviceRatio) {
    navigator_.deviceRatio = deviceRatio;
    if (std::exchange(navigator_.size, size) != size && !kept_)
        showFirstView();
    onMoved_();
}

void CanvasCamera::showFirstView() {
    // The whole level, unless its tiles would be too small to work on: then the spawn's
    // surroundings.
    constexpr double smallestTilePx = 24;
    const Level& level = session_.level();
    const Rect bounds = levelBounds();
    navigator_.fit(bounds);
    const double workable = smallestTilePx / level.grid.tileSize.height;
    if (navigator_.zoom >= workable) {
        navigator_.zoom = navigator_.notch(navigator_.zoom * 1.01, -1);
        return;
    }
    for (const Located& located :
         session_.editor().index().touching(level, ObjectIndex::Sort::Shapes, bounds)) {
        if (hasClass(level, *located.object, classes::spawn)) {
            navigator_.zoom = navigator_.notch(workable * 0.99, 1);
            navigator_.centre = navigator_.heldInside(anchorOf(level, *located.object), bounds);
            return;
        }
    }
    // Drawing all of a huge level would hold up its first frame.
    constexpr double tiniestTilePx = 4;
    navigator_.zoom = std::max(navigator_.zoom, tiniestTilePx / level.grid.tileSize.height);
}

void CanvasCamera::centreOn(Vec2 map) {
    navigator_.centre = map;
    onMoved_();
}

void CanvasCamera::fitLevel() {
    zooming_.reset();
    navigator_.fit(levelBounds());
    onMoved_();
}

void CanvasCamera::setZoom(Vec2 about, double zoom) {
    zooming_.reset();
    navigator_.zoomAbout(about, zoom);
    onMoved_();
}

void CanvasCamera::zoomSmoothly(Vec2 about, int notches) {
    zooming_ = {about, navigator_.notch(zooming_ ? zooming_->target : navigator_.zoom, notches)};
    clock_.wake();
}

bool CanvasCamera::advance(double seconds) {
    if (!zooming_)
        return false;
    const double ratio = zooming_->target / navigator_.zoom;
    if (std::abs(ratio - 1) < 0.015) {
        setZoom(zooming_->about, zooming_->target);
        return false;
    }
    navigator_.zoomAbout(zooming_->about, navigator_.zoom * std::pow(ratio, eased(seconds, 0.022)));
    onMoved_();
    return true;
}

void CanvasCamera::beginPlay() {
    constexpr double smallestPlayerPx = 44;
    zooming_.reset();
    kept_ = true;
    beforePlay_ = beforePlay_.value_or(navigator_);
    const double closeEnough =
        smallestPlayerPx / std::max<double>(session_.playback()->player().size.y,
                                            session_.level().grid.tileSize.height);
    if (navigator_.zoom < closeEnough)
        navigator_.zoom = navigator_.notch(closeEnough * 0.99, 1);
    followPlayer(std::numeric_limits<double>::infinity());
}

void CanvasCamera::endPlay() {
    zooming_.reset();
    if (const auto before = std::exchange(beforePlay_, std::nullopt)) {
        navigator_.zoom = before->zoom;
        centreOn(before->centre);
    }
}

void CanvasCamera::followPlayer(double seconds) {
    const Pose player = session_.playback()->shownPoses().front();
    Vec2 target = player.feet - Vec2{0, player.size.y / 2};
    if (!session_.level().infinite)
        target = navigator_.heldInside(target, levelBounds());
    centreOn(lerp(navigator_.centre, target, eased(seconds, 0.09)));
}

} // namespace stile
