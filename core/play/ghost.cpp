#include "core/play/ghost.h"

#include "core/level/movement_fields.h"
#include "core/motion/stair.h"

namespace stile {
namespace {

/// No probe takes longer.
constexpr std::size_t probeTicks = 10 * std::size_t{ticksPerSecond};

Run holding(const PlayOptions& options, const Input& input) {
    return {options, std::vector<Input>(probeTicks, input)};
}

} // namespace

Result<Ghost> ghostOf(const Level& level, const Run& run,
                      const std::function<bool(const Pose&)>& until) {
    auto simulation = Simulation::start(level, run.options);
    if (!simulation)
        return std::unexpected(simulation.error());
    Ghost ghost{{simulation->poses().front()}};
    for (const Input& input : run.inputs) {
        simulation->step(input);
        ghost.poses.push_back(simulation->poses().front());
        for (const Event& event : simulation->events())
            if (event.type == Event::Type::Goal)
                ghost.goal = event.object;
        if (until && until(ghost.poses.back()))
            break;
    }
    return ghost;
}

std::vector<Ghost> ghostsOnStair(const Level& level, ObjectId stair) {
    const Layer* layer = level.layerOf(stair);
    if (!layer)
        return {};
    const double approach = level.grid.tileSize.height;
    std::vector<Ghost> ghosts;
    for (const Polygon& path :
         stairPaths(level, *flatLayer(level, layer->id), *level.findObject(stair), 3)) {
        if (path.size() < 2)
            continue;
        const Vec2 uphill = normalised(path.back() - path.front());
        const Vec2 key = isVertical(uphill) ? Vec2{0, std::copysign(1, uphill.y)}
                                            : Vec2{std::copysign(1, uphill.x), 0};
        std::optional<Vec2> lastOnStair;
        const auto ghost =
            ghostOf(level, holding({path.front() - key * approach}, {key}), [&](const Pose& pose) {
                if (pose.stair == stair)
                    lastOnStair = pose.feet;
                return pose.velocity == Vec2{} ||
                       distance(pose.feet, lastOnStair.value_or(path.front())) > 1.5 * approach;
            });
        if (ghost && lastOnStair)
            ghosts.push_back(*ghost);
    }
    return ghosts;
}

std::vector<Ghost> jumpsFrom(const Level& level, Vec2 place) {
    const auto fall = ghostOf(level, holding({place}, {}),
                              [](const Pose& pose) { return pose.grounded || pose.warped; });
    if (!fall || fall->poses.back().warped || !fall->poses.back().grounded)
        return {};
    std::vector<Ghost> ghosts;
    for (const double speed : {0.0, fields::speed.get(level.properties, level)}) {
        for (const double way : {-1.0, 1.0}) {
            auto jump =
                ghostOf(level, holding({fall->poses.back().feet, way * speed}, {{way, 0}, true}),
                        [](const Pose& pose) { return pose.grounded || pose.warped; });
            if (!jump)
                continue;
            if (jump->poses.back().warped)
                jump->poses.pop_back();
            ghosts.push_back(std::move(*jump));
        }
    }
    return ghosts;
}

} // namespace stile
