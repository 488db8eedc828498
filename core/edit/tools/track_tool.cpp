#include "core/edit/commands/tileset_edits.h"
#include "core/edit/gizmos/handles.h"
#include "core/edit/hints.h"
#include "core/edit/kits/tracks.h"
#include "core/edit/targets.h"
#include "core/edit/tools/picking.h"
#include "core/edit/tools/shape_drawing.h"
#include "core/level/box.h"
#include "core/level/drawing_fields.h"
#include "core/level/drawing_lists.h"
#include "core/level/vocabulary.h"

namespace stile {
namespace {

struct Stop {
    Vec2 ground; ///< In tiles.
    double elevation = 0;
};

/// A track being laid. The current floor may change between its clicks.
class Laying {
public:
    Laying(const Workspace& workspace, const Pointer& start)
        : workspace_(workspace), grid_(workspace.level.grid), lastClick_(start) {
        stops_.push_back(stopAt(start));
    }

    Outcome shownAt(const Pointer& pointer) const {
        Outcome outcome{.selection = Selection{},
                        .hints = {{"Click", "add a point"},
                                  {"PgUp PgDown", "ramp to another floor"},
                                  {"Double click", "finish"},
                                  {"Ctrl", "any direction"},
                                  hints::cancel}};
        std::vector<Stop> stops = stops_;
        const bool loops = closes(pointer);
        if (!loops && !repeats(pointer))
            stops.push_back(stopAt(pointer));
        for (const Stop& stop : stops) {
            outcome.marks.handles.push_back({Handle::Role::NewVertex, drawn(stop)});
            if (stop.elevation != 0)
                outcome.marks.lines.push_back(
                    {{drawn(stop), drawn({stop.ground})}, colours::cursor, false, 0, 1, true});
        }
        if (stops.size() > 1) {
            outcome.level = workspace_.level;
            outcome.selection =
                Selection::of({addOnFloor(*outcome.level, groundFloor(), trackOf(stops, loops))});
        }
        return outcome;
    }

    /// False when the click ends the track.
    bool click(const Pointer& pointer) {
        if (closes(pointer) || repeats(pointer))
            return stops_.size() == 1;
        stops_.push_back(stopAt(pointer));
        lastClick_ = pointer;
        return true;
    }

private:
    Vec2 drawn(const Stop& stop) const { return project(grid_, stop.ground, stop.elevation); }

    ToolOptions groundFloor() const {
        ToolOptions options = workspace_.options;
        options.floor = 0;
        return options;
    }

    /// On the current floor, along an axis or a diagonal from the last one.
    Stop stopAt(const Pointer& pointer) const {
        const double floor = workspace_.options.floor;
        const Vec2 ground =
            unproject(grid_, snapped(workspace_, pointer, pointer.at, floor), floor);
        if (stops_.empty() || pointer.ctrl)
            return {ground, floor};
        const Vec2 away = ground - stops_.back().ground;
        const Vec2 way = rounded(direction({std::round(headingOf(away).value / 45) * 45}));
        return {stops_.back().ground + way * (std::round(2 * dot(away, way) / dot(way, way)) / 2),
                floor};
    }

    bool isAt(const Pointer& pointer, const Stop& stop) const {
        return distance(drawn(stop), pointer.at) < 6 * pointer.pixel ||
               distance(stopAt(pointer).ground, stop.ground) < 0.01;
    }
    /// The last point may lie well away from the click that made it.
    bool repeats(const Pointer& pointer) const {
        return !pointer.hasLeft(lastClick_) || isAt(pointer, stops_.back());
    }
    bool closes(const Pointer& pointer) const {
        return stops_.size() > 2 && stops_.front().elevation == workspace_.options.floor &&
               isAt(pointer, stops_.front());
    }

    Object trackOf(const std::vector<Stop>& stops, bool loops) const {
        const Affine toObjects = grid_.objectsToPixels().inverse();
        Object track{.shape = loops ? Shape::Polygon : Shape::Polyline,
                     .className = std::string(classes::track),
                     .position = toObjects(drawn(stops.front()))};
        std::vector<double> elevations;
        for (const Stop& stop : stops) {
            track.points.push_back(toObjects(drawn(stop)) - track.position);
            elevations.push_back(stop.elevation);
        }
        fields::elevations.set(track.properties, toText(elevations));
        return track;
    }

    const Workspace& workspace_;
    const Grid& grid_;
    Pointer lastClick_;
    std::vector<Stop> stops_;
};

std::optional<Located> trackAt(const Workspace& workspace, const Pointer& pointer) {
    // Rails are wider than the line between them.
    const double reach = std::max(6 * pointer.pixel, workspace.level.grid.tileSize.height / 4.0);
    for (const Located& found : workspace.index.touching(workspace.level, ObjectIndex::Sort::Shapes,
                                                         Rect{pointer.at, pointer.at}.grown(reach)))
        if (!pointer.alt && !found.layer.locked &&
            hasClass(workspace.level, *found.object, classes::track) &&
            distanceToOutline(outlineOf(workspace.level, found), isClosed(found.object->shape),
                              pointer.at) <= reach)
            return found;
    return std::nullopt;
}

Drag addTrain(const Workspace& workspace, ObjectId track) {
    Level stocked = workspace.level;
    if (vehiclesOf(stocked).empty())
        if (const auto tileset = workspace.viewport.starterVehicles(viewOf(stocked)))
            ensureTileset(stocked, *tileset);
    constexpr std::size_t mostWagons = 4;
    const std::vector<std::string_view> vehicles = vehiclesOf(stocked);
    std::string wagons;
    for (std::size_t i = 0; i < std::min(mostWagons, vehicles.size()); ++i)
        wagons.append(i > 0 ? " " : "").append(vehicles[i]);
    return {"Add train", [&workspace, stocked, wagons, track](const Pointer& pointer) {
                Object train{.shape = Shape::Point,
                             .className = std::string(classes::train),
                             .position = stocked.grid.objectsToPixels().inverse()(
                                 toVec(floorToPoint(pointer.at)))};
                fields::trainTrack.set(train.properties, track);
                fields::wagons.set(train.properties, wagons);
                Outcome outcome{.level = stocked,
                                .hints = {{"Release", "put the train here"}, hints::cancel}};
                outcome.selection = Selection::of(
                    {addOnFloor(*outcome.level, workspace.options, std::move(train))});
                return outcome;
            }};
}

std::optional<Drag> press(const Workspace& workspace, const Pointer& start) {
    const auto track = trackAt(workspace, start);
    if (track && start.shift && start.button == Button::Left)
        return addTrain(workspace, track->object->id);
    if (const auto handle = start.alt ? std::nullopt : handleAt(workspace, start))
        return dragHandle(workspace, *handle, start);
    if (start.button != Button::Left)
        return std::nullopt;
    if (track)
        return dragObjects(workspace, *track, start);
    const auto laying = std::make_shared<Laying>(workspace, start);
    return Drag{"Add track", [laying](const Pointer& pointer) { return laying->shownAt(pointer); },
                [laying](const Pointer& pointer) { return laying->click(pointer); }};
}

Outcome hover(const Workspace& workspace, const Pointer& pointer) {
    constexpr Hint trainHint{"Shift click", "put a train on a track"};
    if (const auto handle =
            pointer.shift || pointer.alt ? std::nullopt : handleAt(workspace, pointer))
        return hoverHandle(*handle);
    if (const auto track = trackAt(workspace, pointer)) {
        Outcome outcome = hoverObject(workspace, *track);
        outcome.hints = {
            {"Click", "edit its points"}, trainHint, {"Alt click", "start another here"}};
        return outcome;
    }
    Outcome outcome{
        .hints = {{"Click", "start a track"}, {"PgUp PgDown", "choose its floor"}, trainHint}};
    markStart(outcome.marks, workspace, pointer);
    return outcome;
}

} // namespace

const Tool tools::track{"track", "Track", "K",   groundViews, Tool::Palette::None,
                        press,   hover,   false, true};

} // namespace stile
