#pragma once

#include "core/edit/marks.h"
#include "core/edit/object_index.h"
#include "core/edit/stamp.h"
#include "core/level/image.h"
#include "core/level/view.h"

#include <functional>

namespace stile {

struct ObjectKind;

enum class Button { Left, Right };

struct Pointer {
    Vec2 at;          ///< In map pixels.
    double pixel = 1; ///< The length of a screen pixel, in map pixels.
    Button button = Button::Left;
    bool shift = false;
    bool ctrl = false;
    bool alt = false;

    /// Whether the hand has moved on purpose since `start`.
    bool hasLeft(const Pointer& start) const { return distance(at, start.at) > 4 * pixel; }
};

struct TerrainChoice {
    std::size_t tileset = 0;
    std::size_t wangSet = 0;
    std::uint8_t colour = 0; ///< 0 for none.

    bool operator==(const TerrainChoice&) const = default;
};

/// What the designer has picked for the tools to work with.
struct ToolOptions {
    LayerId layer = LayerId::None;
    double floor = 0;             ///< The elevation that new things get.
    Shared<Stamp> stamp{Stamp{}}; ///< Never null. It may be as large as a level.
    bool random = false;          ///< Paint any one of the stamp's tiles in each cell.
    Cell prop;
    TerrainChoice terrain;
    const ObjectKind* kind = nullptr; ///< Null for a plain shape.
    Shape shape = Shape::Rectangle;
    std::shared_ptr<const Level> prefab; ///< A fragment.
    bool snap = true;

    bool operator==(const ToolOptions&) const = default;
};

/// What a tool asks of whoever draws the level.
struct Viewport {
    std::function<ObjectId(Vec2)> pickProp = [](Vec2) { return ObjectId::None; };
    ImageDecoder decodeImage = [](const ImageRef&) { return Result<Image>(failure("no images")); };
    /// The tileset for the trains of a level that has no vehicles of its own.
    std::function<Result<Tileset>(View)> starterVehicles = [](View) {
        return Result<Tileset>(failure("no art"));
    };
    Rect visible{{-1e6, -1e6}, {1e6, 1e6}};
};

/// Everything that a tool may read, as it was at the press. It outlives the drag.
struct Workspace {
    Level level;
    Selection selection;
    ToolOptions options;
    const ObjectIndex& index;
    const Viewport& viewport;
};

/// One entry of the status bar: "Shift" does "straight line". Without `input`, a remark.
struct Hint {
    std::string_view input;
    std::string_view effect;

    bool operator==(const Hint&) const = default;
};

/// What a tool would have be. While it only hovers, `level` is a preview and is not stored.
struct Outcome {
    std::optional<Level> level;
    std::optional<Selection> selection;
    std::optional<ToolOptions> options; ///< Taken up when the drag ends.
    Marks marks;
    std::vector<Hint> hints;
};

/// A gesture in progress. It changes nothing itself, so dropping it cancels it.
struct Drag {
    std::string label; ///< Of its undo step.
    /// The whole outcome if the gesture ended here.
    std::function<Outcome(const Pointer&)> update;
    /// For gestures of several clicks: called on each release, and true while more are wanted.
    std::function<bool(const Pointer&)> wantsMore;
};

struct Tool {
    enum class Palette { None, Tiles, Props, Terrains, Objects, Saved };

    std::string_view name; ///< Of its icon and its action.
    std::string_view label;
    std::string_view shortcut;
    Views views;
    Palette palette;
    std::optional<Drag> (*press)(const Workspace&, const Pointer&);
    Outcome (*hover)(const Workspace&, const Pointer&);
    bool showsCollision = false;
    bool showsHandles = false;
};

/// In tool bar order.
std::span<const Tool* const> allTools();

namespace tools {
extern const Tool select;
extern const Tool stair;
extern const Tool platform;
extern const Tool bridge;
extern const Tool track;
extern const Tool slope;
extern const Tool hill;
extern const Tool prop;
extern const Tool object;
extern const Tool prefab;
extern const Tool brush;
extern const Tool terrain;
extern const Tool line;
extern const Tool rectangle;
extern const Tool ellipse;
extern const Tool fill;
extern const Tool eraser;
extern const Tool marquee;
extern const Tool wand;
} // namespace tools

} // namespace stile
