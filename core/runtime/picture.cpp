#include "core/runtime/picture.h"

#include "core/io/file_limits.h"
#include "core/level/marker_layers.h"

namespace stile::runtime {

bool isUsable(const StileCamera& camera) {
    constexpr double mostZoom = 1024;
    const auto isSide = [](int pixels) { return pixels > 0 && pixels <= limits::imageSide; };
    return std::abs(camera.x) <= limits::pixelReach && std::abs(camera.y) <= limits::pixelReach &&
           camera.zoom >= 1 / mostZoom && camera.zoom <= mostZoom && isSide(camera.width) &&
           isSide(camera.height);
}

Picture::Picture(Assets& assets)
    : scene_({.decode = [&assets](const ImageRef& image) { return assets.decode(image); },
              .actorFolder = std::string(builtInFolder)}) {
    scene_.setBackdrop({}, {});
}

DrawList Picture::listOf(const Level& level, Frame frame, const StileCamera& camera) {
    flat_.clear();
    if (!markerLayers_)
        markerLayers_ = markerLayers(level);
    frame.hiddenLayers = *markerLayers_;
    frame.parallax = true;
    frame.silhouette = camera.silhouettes;
    scene_.setLevel(level);
    scene_.setFrame(std::move(frame));
    const Size size{camera.width, camera.height};
    DrawList list = scene_.drawList(
        {Vec2{camera.x, camera.y} - toVec(size) / (2 * camera.zoom), camera.zoom, size});
    // A game has no use for the map's outline.
    list.backdrop.outside = list.backdrop.inside;
    return list;
}

StileDrawList Picture::drawList(const Level& level, Frame frame, const StileCamera& camera) {
    return flat_.assign(listOf(level, std::move(frame), camera), {camera.width, camera.height});
}

void Picture::paint(const Level& level, Frame frame, const StileCamera& camera,
                    const Surface& surface) {
    rasterise(listOf(level, std::move(frame), camera), surface);
}

} // namespace stile::runtime
