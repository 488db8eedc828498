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

bool hasGoal(const Findings& findings) {
    bool found = false;
    findings.forEachObject([&](const FlatLayer&, const Object& object) {
        found = found || hasClass(findings.level(), object, classes::goal);
    });
    return found;
}

void explainUnplayable(const Level& level, Findings& out) {
    if (const Result<void> settings = checkSettings(level); !settings) {
        // A hexagonal map, say, is a fine map to anyone who does not mean to play it here.
        const Orientation grid = level.grid.orientation;
        if (grid == Orientation::Orthogonal || grid == Orientation::Isometric || hasGoal(out))
            out.add({Severity::Error, unplayable, settings.error().message});
        return;
    }
    out.forEachObject([&](const FlatLayer& layer, const Object& object) {
        if (const Result<Role> role = readRole(level, layer, object); !role)
            out.add(object.id, Severity::Error, unplayable, {}).message = role.error().message;
    });
}

/// Returns whether the player can start.
bool checkSpawn(Playfield& field, Findings& out) {
    const Result<Motion> player = spawnPlayer(field, {});
    if (player)
        return true;
    Problem& problem = out.add({Severity::Error, unplayable, player.error().message});
    const std::vector<ObjectId> ids = field.everything().roles;
    const auto point = std::ranges::find_if(
        ids, [&](ObjectId id) { return field.find<Spawn>(id) && field.find<Spawn>(id)->isPoint; });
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

void reportReach(const Reach& reach, Findings& out) {
    bool allDecided = true;
    for (const Reach::Goal& goal : reach.goals) {
        allDecided = allDecided && goal.verdict != Verdict::Undecided;
        if (goal.verdict == Verdict::Unreachable)
            out.add(goal.object, Severity::Error, "unreachable",
                    "cannot be reached from the spawn");
        else if (goal.verdict == Verdict::Undecided)
            out.add(goal.object, Severity::Note, undecided,
                    fmt::format("is not decided: {}",
                                reach.doubt.empty() ? "the route that was found does not replay"
                                                    : reach.doubt));
    }
    if (reach.ranOut && allDecided && !reach.goals.empty())
        out.add({Severity::Note, undecided, "traps are not decided: " + reach.doubt});
    for (const std::size_t trap : reach.traps)
        out.add({Severity::Warning, "trap", "the player can get here, but not on to any goal",
                 reach.places[trap].feet});
}

void replaySavedRuns(const Level& level, const SearchOptions& options, Findings& out) {
    const auto runs = savedRuns(level);
    if (!runs) {
        out.add({Severity::Error, brokenRun, runs.error().message});
        return;
    }
    for (const SavedRun& run : *runs) {
        if (run.goal == ObjectId::None || options.isCancelled())
            continue;
        const Result<Replayed> replayed = replayTowards(level, run.inputs, run.goal, run.startAt);
        if (!replayed || replayed->metGoal)
            continue;
        const Object* goal = level.findObject(run.goal);
        out.add({Severity::Error, brokenRun,
                 fmt::format("saved run \"{}\" no longer reaches {}", run.name,
                             goal ? describe(level, *goal) : "its goal, which is gone"),
                 replayed->feet, goal ? run.goal : ObjectId::None});
    }
}

void reportSharedIds(const CheckOptions& options, Findings& out) {
    for (const auto& [given, stated] : options.renumbered)
        if (out.findObject(given))
            out.add(
                given, Severity::Warning, "duplicate-id",
                fmt::format("has the id {} in the file, as another object does", toNumber(stated)));
}

} // namespace

Report checkLevel(const Level& level, const CheckOptions& options) {
    Report report;
    Findings found(level);
    findMissingFiles(options, found);
    reportSharedIds(options, found);
    findDanglingReferences(found);
    findIntersectingProps(found);
    Result<Playfield> field = Playfield::build(level);
    if (field) {
        findStairsToNowhere(*field, found);
        findSlopeFaults(field->terrain(), options.search, found);
    } else {
        explainUnplayable(level, found);
    }
    if (field && checkSpawn(*field, found)) {
        replaySavedRuns(level, options.search, found);
        if (options.search.everywhere || hasGoal(found)) {
            if (Result<Reach> reach = findReach(level, options.search)) {
                reportReach(*reach, found);
                report.reach = std::move(*reach);
            }
        }
    }
    report.problems = found.take();
    return report;
}

} // namespace stile
