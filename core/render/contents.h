#pragma once

#include "core/geometry/spatial_index.h"
#include "core/level/changes.h"
#include "core/render/layer_stack.h"
#include "core/render/looks.h"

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

    /// Includes every painted cell.
    const IntRect& cellBounds() const { return cellBounds_; }
    /// Around a cell's bottom left corner, all that a tile in it may cover.
    const Rect& cellReach() const { return cellReach_; }
    std::size_t objectCount() const;

    /// The slots of the objects that may show in `area`, which is before the layer's offset.
    std::vector<ObjectList::Slot> objectsIn(LayerId layer, const Rect& area) const;

private:
    struct ObjectIndex {
        SpatialIndex<ObjectList::Slot> places;
        std::size_t count = 0;
    };

    void rebuild();
    void restack();
    /// Nothing for an object that is never drawn.
    std::optional<Rect> reachOf(const Object& object) const;
    void file(LayerId layer, ObjectList::Slot slot, const Object& object);
    void refile(const Changes& changes, const Level& before, Damage& damage);

    ArtSources sources_;
    mutable Images images_;
    Level level_;
    Frame frame_;
    std::unique_ptr<Looks> looks_;
    LayerStack stack_;
    IntRect cellBounds_;
    Rect cellReach_;
    std::map<LayerId, ObjectIndex> objects_;
    std::vector<ObjectId> moving_; ///< Sorted: the objects that poses stand in for.
};

} // namespace stile
