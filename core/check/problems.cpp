#include "core/check/inspections.h"

#include "core/level/vocabulary.h"
#include "core/play/saved_runs.h"
#include "core/play/spawn.h"

#include <fmt/core.h>

namespace stile {
namespace {

constexpr std::string_view unplayable = "unplayable";
constexpr std::string_view undecided = "undecided";
constexpr std::string_view brokenRun = "broken-run";

bool hasObjectOf(const Level& level, std::string_view className) {
    bool found = false;
    forEachObject(level, [&](const FlatLayer&, const Object& object) {
        found = found || hasClass(level, object, className);
    });
    return found;
}

void explainUnplayable(const Level& level, Problems& out) {
    if (const Result<void> settings = checkSettings(level); !settings) {
        // A hexagonal map, say, is a fine map to anyone who does not mean to play it here.
        const Orientation grid = level.grid.orientation;
        if (grid == Orientation::Orthogonal || grid == Orientation::Isometric ||
            hasObjectOf(level, classes::goal))
            out.push_back({Severity::Error, unplayable, settings.error().message});
        return;
    }
    forEachObject(level, [&](const FlatLayer& layer, const Object& object) {
        if (const Result<Role> role = readRole(level, layer, object); !role) {
            out.push_back(problemWith(level, object.id, Severity::Error, unplayable, {}));
            out.back().message = role.error().message;
        }
    });
}

/// Returns whether the player can start.
bool checkSpawn(Playfield& field, Problems& out) {
    const Result<Motion> player = spawnPlayer(field, {});
    if (player)
        return true;
    Problem& problem =
        out.emplace_back(Problem{Severity::Error, unplayable, player.error().message});
    const std::vector<ObjectId> ids = field.everything().roles;
    const auto point = std::find_if(ids.begin(), ids.end(), [&](ObjectId id) {
        return field.find<Spawn>(id) && field.find<Spawn>(id)->isPoint;
    });
    if (point == ids.end())
        return false;
    const Spot place = field.find<Spawn>(*point)->place;
    problem.code = "spawn-in-wall";
    problem.object = *point;
    problem.place = place.feet;
    if (const auto free = field.put(field.onGroundUnlessStated(place))) {
        const Vec2 shift =
            field.level().grid.objectsToPixels().inverse().linear(feetOf(*free) - place.feet);
        const Vec2 position = field.level().findObject(*point)->position + shift;
        problem.fix = objectFix("Move it to the nearest free spot", *point,
                                [position](Object& object) { object.position = position; });
    }
    return false;
}

void reportReach(const Level& level, const Reach& reach, Problems& out) {
    bool allDecided = true;
    for (const Reach::Goal& goal : reach.goals) {
        allDecided = allDecided && goal.verdict != Verdict::Undecided;
        if (goal.verdict == Verdict::Unreachable)
            out.push_back(problemWith(level, goal.object, Severity::Error, "unreachable",
                                      "cannot be reached from the spawn"));
        else if (goal.verdict == Verdict::Undecided)
            out.push_back(problemWith(
                level, goal.object, Severity::Note, undecided,
                fmt::format("is not decided: {}", reach.doubt.empty()
                                                      ? "the route that was found does not replay"
                                                      : reach.doubt)));
    }
    if (reach.ranOut && allDecided && !reach.goals.empty())
        out.push_back({Severity::Note, undecided, "traps are not decided: " + reach.doubt});
    for (const std::size_t trap : reach.traps)
        out.push_back({Severity::Warning, "trap", "the player can get here, but not on to any goal",
                       reach.places[trap].feet});
}

void replaySavedRuns(const Level& level, const SearchOptions& options, Problems& out) {
    const auto runs = savedRuns(level);
    if (!runs) {
        out.push_back({Severity::Error, brokenRun, runs.error().message});
        return;
    }
    for (const SavedRun& run : *runs) {
        if (run.goal == ObjectId::None || options.isCancelled())
            continue;
        const Result<Replayed> replayed = replayTowards(level, run.inputs, run.goal, run.startAt);
        if (!replayed || replayed->metGoal)
            continue;
        const Object* goal = level.findObject(run.goal);
        out.push_back({Severity::Error, brokenRun,
                       fmt::format("saved run \"{}\" no longer reaches {}", run.name,
                                   goal ? describe(level, *goal) : "its goal, which is gone"),
                       replayed->feet, goal ? run.goal : ObjectId::None});
    }
}

Problems ordered(Problems all) {
    constexpr int mostOfOneCode = 100;
    std::stable_sort(all.begin(), all.end(), [](const Problem& a, const Problem& b) {
        return std::tie(a.severity, a.code) < std::tie(b.severity, b.code);
    });
    Problems kept;
    for (auto first = all.begin(); first != all.end();) {
        const auto end = std::find_if(first, all.end(), [&](const Problem& problem) {
            return problem.code != first->code || problem.severity != first->severity;
        });
        const auto shown = std::min<std::ptrdiff_t>(end - first, mostOfOneCode);
        kept.insert(kept.end(), first, first + shown);
        if (first + shown != end)
            kept.push_back({first->severity, first->code,
                            fmt::format("{} more of the same kind", end - first - shown)});
        first = end;
    }
    return kept;
}

} // namespace

Problem problemWith(const Level& level, ObjectId id, Severity severity, std::string_view code,
                    std::string_view predicate) {
    const Object& object = *level.findObject(id);
    const Vec2 middle =
        boundsOf(drawnOutline(level, *flatLayer(level, level.layerOf(id)->id), object)).centre();
    return {severity, code, fmt::format("{} {}", describe(level, object), predicate),
            isFinite(middle) ? std::optional(middle) : std::nullopt, id};
}

Problem::Fix objectFix(std::string label, ObjectId id, std::function<void(Object&)> change) {
    return {std::move(label), [id, change = std::move(change)](Level& level) {
                if (Object* object = level.editObject(id))
                    change(*object);
            }};
}

Report checkLevel(const Level& level, const CheckOptions& options) {
    Report report;
    Problems found;
    findMissingFiles(level, options, found);
    findDanglingReferences(level, found);
    findIntersectingProps(level, found);
    Result<Playfield> field = Playfield::build(level);
    if (field) {
        findStairsToNowhere(*field, found);
        findSlopeFaults(field->terrain(), options.search, found);
    } else {
        explainUnplayable(level, found);
    }
    if (field && checkSpawn(*field, found)) {
        replaySavedRuns(level, options.search, found);
        if (options.search.everywhere || hasObjectOf(level, classes::goal)) {
            if (Result<Reach> reach = findReach(level, options.search)) {
                reportReach(level, *reach, found);
                report.reach = std::move(*reach);
            }
        }
    }
    report.problems = ordered(std::move(found));
    return report;
}

} // namespace stile
