#include "core/check/reach.h"

#include "core/check/search/explorer.h"
#include "core/play/simulation.h"
#include "core/play/spawn.h"

namespace stile {
namespace {

/// Takes the routes that `found` has for goals that `reach` has none for, if they replay. Returns
/// whether all of them did.
bool adoptRoutes(const Level& level, std::vector<Reach::Goal> found, Reach& reach,
                 const SearchOptions& options) {
    bool all = true;
    for (std::size_t i = 0; i < found.size() && !options.isCancelled(); ++i) {
        if (found[i].verdict != Verdict::Reachable || reach.goals[i].verdict == Verdict::Reachable)
            continue;
        const Result<Replayed> replayed = replayTowards(level, found[i].route, found[i].object);
        const bool good = replayed && replayed->metGoal;
        reach.goals[i] = good ? std::move(found[i]) : Reach::Goal{found[i].object};
        all = all && good;
    }
    return all;
}

/// What the search cannot know about the level.
std::string_view blindSpotOf(const Level& level, const search::Course& course) {
    if (std::ranges::any_of(level.tilesets,
                            [](const TilesetRef& ref) { return ref.tileset->missing; }))
        return "a tileset is missing";
    if (!course.timetable().settledAt())
        return "crates or balls never come to rest";
    if (course.touchedLoose && course.tuning().controller == Controller::Rigid)
        return "crates or balls could be pushed";
    return {};
}

Reach searchCourse(const Level& level, search::Course& course, const SearchOptions& options) {
    Reach reach = search::explore(course, 0, options);
    std::vector<Reach::Goal> found = reach.goals;
    for (Reach::Goal& goal : reach.goals)
        goal = {goal.object, Verdict::Unreachable};
    bool replays = adoptRoutes(level, std::move(found), reach, options);
    // A route that met a crate on the move is looked for again, once all lies still.
    SearchOptions again = options;
    again.everywhere = false;
    for (const bool shun : {true, false}) {
        if (replays || !course.touchedLoose)
            break;
        course.shunsLoose = shun;
        adoptRoutes(
            level, search::explore(course, course.timetable().settledAt().value_or(0), again).goals,
            reach, options);
        replays = std::ranges::none_of(reach.goals, [](const Reach::Goal& goal) {
            return goal.verdict == Verdict::Undecided;
        });
    }
    if (reach.doubt.empty())
        reach.doubt = blindSpotOf(level, course);
    if (!reach.doubt.empty()) {
        reach.traps.clear();
        for (Reach::Place& place : reach.places)
            place.trapped = false;
        for (Reach::Goal& goal : reach.goals)
            if (goal.verdict == Verdict::Unreachable)
                goal.verdict = Verdict::Undecided;
    }
    return reach;
}

} // namespace

std::vector<Input> Reach::inputsTo(std::size_t place) const {
    std::vector<Input> inputs;
    for (; place > 0; place = places[place].parent)
        for (std::size_t i = places[place].inputsEnd; i-- > places[place - 1].inputsEnd;)
            inputs.insert(inputs.end(), stretches[i].ticks, stretches[i].input);
    std::ranges::reverse(inputs);
    return inputs;
}

Result<Reach> findReach(const Level& level, const SearchOptions& options) {
    Result<Playfield> field = Playfield::build(level);
    if (!field)
        return std::unexpected(field.error());
    Things things;
    things.revise(*field, field->everything());
    const Result<Motion> player = spawnPlayer(*field, things.movers());
    if (!player)
        return std::unexpected(player.error());
    search::Course course(*field, std::move(things), *player);
    return searchCourse(level, course, options);
}

std::optional<std::vector<Input>> routeTo(const Level& level, const Reach& reach, Vec2 point) {
    // One points at the player's body rather than at its feet.
    const Tuning tuning(level);
    const double farthest =
        tuning.view == View::Side ? tuning.build.size.y + reach.spacing : 1.5 * reach.spacing;
    std::vector<std::pair<double, std::size_t>> near;
    for (std::size_t i = 0; i < reach.places.size(); ++i) {
        const double away = distance(reach.places[i].feet, point);
        // Among places that are about as near, the first found has the shortest route.
        if (reach.places[i].standing && away <= farthest)
            near.emplace_back(std::floor(away / reach.spacing), i);
    }
    std::ranges::sort(near);
    constexpr std::size_t mostTries = 8;
    near.resize(std::min(near.size(), mostTries));
    for (const auto& candidate : near) {
        std::vector<Input> inputs = reach.inputsTo(candidate.second);
        const Result<Replayed> replayed = replayTowards(level, inputs, ObjectId::None);
        if (replayed && distance(replayed->feet, point) <= farthest)
            return inputs;
    }
    return std::nullopt;
}

Result<Replayed> replayTowards(const Level& level, std::span<const Input> inputs, ObjectId goal,
                               std::optional<Vec2> startAt) {
    Result<Simulation> simulation = Simulation::start(level, {startAt});
    if (!simulation)
        return std::unexpected(simulation.error());
    Replayed replayed;
    for (const Input& input : inputs) {
        simulation->step(input);
        for (const Event& event : simulation->events())
            replayed.metGoal |= event == Event{Event::Type::Goal, ActorId::Player, goal};
    }
    replayed.feet = simulation->poses().front().feet;
    return replayed;
}

} // namespace stile
