#pragma once

#include "core/render/camera.h"
#include "core/render/contents.h"
#include "core/render/rasteriser.h"

namespace stile {

/// Turns a level and a frame into draw lists, for the editor, play mode and export alike. It keeps
/// what it has gathered and ordered, so a frame costs what moved and an edit what it touched.
class Scene {
public:
    explicit Scene(ArtSources sources);
    ~Scene();

    /// Each tells where the picture changed.
    Damage setLevel(const Level& level);
    Damage setFrame(Frame frame);
    Damage reloadImage(const std::string& path);

    /// What shows where nothing is drawn: beyond the map, and in it if the level has no background.
    /// Without this, the picture is transparent there.
    void setBackdrop(Colour outside, Colour inside);

    /// For a view that is drawn again and again. The camera is moved to a whole device pixel.
    DrawList drawList(const Camera& camera);

    /// Draws a part of a picture that is needed once, and keeps nothing for the next call.
    void paint(const Camera& camera, const Surface& surface);

    /// The tile object whose pixel is seen at `mapPixel`. Locked layers count as absent.
    ObjectId pick(const Camera& camera, Vec2 mapPixel) const;

    /// Why one of the images drawn so far could not be read.
    std::optional<Error> problem() const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace stile
