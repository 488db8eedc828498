#pragma once

#include "core/geometry/convex.h"
#include "core/motion/barrier.h"
#include "core/motion/patches.h"
#include "core/motion/scenery.h"

namespace stile {

/// A convex part of a blocker.
struct SolidPiece {
    Rect bounds;
    Blocker shape;
    bool plateau = false; ///< The mass under a filled floor.

    /// Where, relative to how it is drawn, it stands in the way of a walker at `elevation`.
    /// Nothing if the walker is over or under it by more than `slack`.
    std::optional<Vec2> offsetFor(double elevation, double slack) const;
};

/// Everything in a level that stands still, ready for moving through. It is worked out patch by
/// patch as actors come near, so even reading it belongs to one thread.
class Terrain {
public:
    /// `classed` is as for Scenery.
    Terrain(Level level, std::vector<LayerObject>& classed);

    const Level& level() const { return scenery_.level(); }
    std::span<const FlatLayer> layers() const { return scenery_.layers(); }
    const Tuning& tuning() const { return tuning_; }

    /// Takes in an edit to cells, objects and settings other than the view. Returns the patches
    /// whose links it dropped.
    std::vector<Point> update(const Level& level, const Changes& changes);

    /// The map in pixels. Nothing for an infinite level.
    const std::optional<Rect>& bounds() const { return bounds_; }

    /// Calls `visit(SolidPiece)`, perhaps more than once for each, for the obstacles that block
    /// and touch `area`.
    template <class Visit>
    void forEachSolid(const Rect& area, Visit&& visit) {
        forEachIn(&Patch::solids, area, visit);
        for (const SolidPiece& edge : edges_)
            if (edge.bounds.touches(area))
                visit(edge);
    }
    /// The same for ladders and hazards.
    template <class Visit>
    void forEachMarked(const Rect& area, Visit&& visit) {
        forEachIn(&Patch::marked, area, visit);
    }

    // The side view.

    /// Adds the barriers that feet within `area` could meet.
    void addBarriersNear(const Rect& area, std::vector<Barrier>& out);
    IntRect patchesTouching(const Rect& area) const { return patches_.touching(area); }
    std::span<const Link> linksOf(Point patch) { return get(patch).links; }

    // The top-down and isometric views. Points are in map pixels as drawn.

    /// The elevation of the floor drawn at `point` that is nearest to `elevation`, if any is within
    /// `tolerance`. The ground is a floor everywhere.
    std::optional<double> floorNear(Vec2 point, double elevation, double tolerance) const;
    /// The highest floor drawn at `point`.
    double topFloor(Vec2 point, bool filledOnly) const;
    /// The floor that something would land on if it fell from `elevation`.
    double floorBeneath(Vec2 point, double elevation) const;
    /// Where `path` next crosses from one cell to another, of a floor at `elevation`.
    std::optional<Impact> nextCellBorder(const Segment& path, double elevation) const;

private:
    struct Patch {
        std::vector<SolidPiece> solids;
        std::vector<SolidPiece> marked;
        std::vector<Link> links;
        std::vector<Barrier> barriers;
    };
    struct Floor {
        const FlatLayer* layer;
        double elevation;
        Affine toTiles;
        bool filled;

        bool covers(Vec2 point) const;
    };

    template <class Visit>
    void forEachIn(std::vector<SolidPiece> Patch::* list, const Rect& area, Visit& visit) {
        patches_.touching(area).forEach([&](Point patch) {
            for (const SolidPiece& obstacle : get(patch).*list)
                if (obstacle.bounds.touches(area))
                    visit(obstacle);
        });
    }

    const Patch& get(Point patch) {
        return patches_.get(patch, [&](const Rect& area) { return makePatch(area); });
    }
    Patch makePatch(const Rect& area) const;
    double margin() const { return 2 + tuning_.build.stepHeight; }
    void findFloors();

    Scenery scenery_;
    Tuning tuning_;
    std::optional<Rect> bounds_;
    std::vector<SolidPiece> edges_; ///< Walls round the map.
    std::vector<Floor> floors_;
    Patches<Patch> patches_;
};

} // namespace stile
