#pragma once

#include "core/edit/stamp.h"
#include "core/level/level.h"
#include "core/level/view.h"

/// Which tiles the building tools use. A tile says which parts it plays in its properties.
namespace stile {

enum class Structure { Stair, Platform, Bridge, Hill };

/// X and Y are the map's axes; the compass is the screen's.
enum class KitPart {
    StairUp,
    StairDown,
    SteepRight,
    SteepLeft,
    GentleRight,
    GentleLeft,
    SteepNorthWest,
    SteepNorthEast,
    GentleNorthWest,
    GentleNorthEast,
    GentleSouthEast,
    GentleSouthWest,
    StairSupport,
    Top,
    InnerCorners,
    Cliff,
    CliffShadow,
    DeckX,
    DeckY,
    BeamX,
    BeamY,
    RailX,
    RailY,
    NearRail,
    PierX,
    PierY,
    DeckShadow,
    HillTop,
    HillFill,
    HillSlopes,
};

/// A part as one view needs it.
struct PartInfo {
    KitPart part;
    Structure structure;
    View view;
    std::string_view label;
    std::string_view help;
};

/// In the order in which they are asked for.
std::vector<PartInfo> partsOf(Structure structure, View view);

/// The block of tiles that plays each part in a level. Where several tilesets have a part, the last
/// one's counts.
class Kit {
public:
    explicit Kit(const Level& level);

    /// Empty if no tile plays it.
    const Stamp& assigned(KitPart part) const { return assigned_[static_cast<std::size_t>(part)]; }
    /// The same or, failing that, the mirror image of its counterpart.
    const Stamp& operator[](KitPart part) const { return usable_[static_cast<std::size_t>(part)]; }
    bool has(KitPart part) const { return !(*this)[part].empty(); }

    bool plays(Cell cell, KitPart part) const;
    /// The structure that a tile is a part of.
    std::optional<Structure> structureOf(Cell cell) const;

private:
    static constexpr std::size_t count = static_cast<std::size_t>(KitPart::HillSlopes) + 1;
    std::array<Stamp, count> assigned_;
    std::array<Stamp, count> usable_;
    View view_;
};

/// Gives a part to `block`, whose tiles are of one tileset; an empty block takes it from every
/// tile. Slopes are added to those that there are, each with the tile below it as its `beneath`.
void assignPart(Level& level, KitPart part, const Stamp& block);

/// Which of a block's `size` rows or columns goes at `index` of `count`: its ends stay at the ends,
/// and its middle repeats.
int sliceFor(int index, int count, int size);

} // namespace stile
