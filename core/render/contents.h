#pragma once

#include "core/geometry/spatial_index.h"
#include "core/level/changes.h"
#include "core/render/layer_stack.h"
#include "core/render/lighting.h"
#include "core/render/looks.h"
#include "core/render/trains.h"

#include <set>

namespace stile {

/// Where the art comes from.
struct ArtSources {
    ImageDecoder decode;
    TextPainter paintText;   ///< Without it, text objects are not drawn.
    double textScale = 1;    ///< The zoom at which text is sharp.
    std::string actorFolder; ///< Holds character.png and the like; see docs/drawing.md.
};

/// The parts of the map that must be drawn again.
struct Damage {
    bool everything = false;
    std::vector<Rect> areas; ///< In map pixels, before parallax.

    bool empty() const { return !everything && areas.empty(); }
};

/// A level and a frame, with what makes it quick to find the art in any part of them.
class Contents {
public:
    explicit Contents(ArtSources sources);

    /// Each costs what changed, and tells which still things did.
    Damage setLevel(const Level& level);
    Damage setFrame(Frame frame);
    Damage reloadImage(const std::string& path);

    const Level& level() const { return level_; }
    const Frame& frame() const { return frame_; }
    const LayerStack& stack() const { return stack_; }
    const ArtSources& sources() const { return sources_; }
    Images& images() const { return images_; }
    Looks& looks() const { return *looks_; }
    Rails& rails() const { return *rails_; }
    const Trains& trains() const { return *trains_; }
    const Daylight& daylight() const { return daylight_; }

    /// Includes every painted cell.
    const IntRect& cellBounds() const { return cellBounds_; }
    /// Around a cell's bottom left corner, all that a tile in it may cover.
    const Rect& cellReach() const { return cellReach_; }
    /// Includes the painted cells whose tiles may show in `area`, before their layer's offset.
    IntRect cellsShowingIn(const Rect& area) const;
    /// How far a scattered plant may be drawn from its foot; 0 without a decoration layer.
    double plantReach() const { return plantReach_; }
    std::size_t objectCount() const;

    /// The slots of the objects that may show in `area`, which is before the layer's offset.
    std::vector<ObjectList::Slot> objectsIn(const Layer& layer, const Rect& area) const;
    /// The same for `light` objects, rising.
    std::vector<ObjectList::Slot> lightsIn(LayerId layer, const Rect& area) const;

private:
    struct ObjectIndex {
        SpatialIndex<ObjectList::Slot> places;
        std::size_t count = 0; ///< Of `places`.
        SpatialIndex<ObjectList::Slot> lights;
        std::set<ObjectList::Slot> railway; ///< Tracks and trains.
    };

    void rebuild();
    void restack();
    /// Nothing for an object that is never drawn.
    std::optional<Rect> reachOf(const Object& object) const;
    /// Puts an object in the index or takes it out, and tells where that shows.
    Damage file(ObjectIndex& index, ObjectList::Slot slot, const Object& object, bool add) const;
    void layTracks();
    void refile(const Changes& changes, const Level& before, Damage& damage);

    ArtSources sources_;
    mutable Images images_;
    Level level_;
    Frame frame_;
    std::unique_ptr<Looks> looks_;
    std::unique_ptr<Rails> rails_;
    std::optional<Trains> trains_;
    Daylight daylight_;
    LayerStack stack_;
    double plantReach_ = 0;
    IntRect cellBounds_;
    Rect cellReach_;
    std::map<LayerId, ObjectIndex> objects_;
    std::vector<ObjectId> moving_; ///< Sorted: the objects that poses stand in for.
};

} // namespace stile
