#pragma once

#include "core/play/simulation.h"
#include "tests/support/playground.h"

#include <gtest/gtest.h>

#include <random>

namespace stile {

inline void PrintTo(Vec2 point, std::ostream* out) {
    *out << '(' << point.x << ", " << point.y << ')';
}

} // namespace stile

namespace stile::test {

inline constexpr Input idle;
inline constexpr Input right{{1, 0}};
inline constexpr Input left{{-1, 0}};
inline constexpr Input up{{0, -1}};
inline constexpr Input down{{0, 1}};
inline constexpr Input jump{{}, true};

/// A level being played, with a record of the player's poses and of everyone's events.
class Session {
public:
    explicit Session(const Playground& ground, const PlayOptions& options = {})
        : simulation(started(ground.level, options)), poses{player()} {}

    const Pose& player() const { return simulation.poses().front(); }
    Vec2 feet() const { return player().feet; }

    const Pose& poseOf(ObjectId object) const {
        for (const Pose& pose : simulation.poses())
            if (pose.object == object)
                return pose;
        throw std::runtime_error("no such actor");
    }

    /// Returns the poses of these ticks.
    std::vector<Pose> hold(const Input& input, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            simulation.step(input);
            poses.push_back(player());
            events.insert(events.end(), simulation.events().begin(), simulation.events().end());
        }
        return {poses.end() - ticks, poses.end()};
    }

    /// Fails the test if `done(player)` does not come true within a minute.
    template <class Done>
    std::vector<Pose> holdUntil(const Input& input, Done&& done) {
        int ticks = 0;
        for (; !done(player()) && ticks < 3600; ++ticks)
            hold(input, 1);
        EXPECT_TRUE(done(player())) << "stuck at " << feet().x << ", " << feet().y;
        return {poses.end() - ticks, poses.end()};
    }
    std::vector<Pose> walkToX(double x, double stickY = 0) {
        const double side = x > feet().x ? 1 : -1;
        return holdUntil({{side, stickY}},
                         [&](const Pose& p) { return (p.feet.x - x) * side >= 0; });
    }
    std::vector<Pose> walkToY(double y) {
        const double side = y > feet().y ? 1 : -1;
        return holdUntil({{0, side}}, [&](const Pose& p) { return (p.feet.y - y) * side >= 0; });
    }

    int count(Event::Type type, ObjectId object, ActorId actor = ActorId::Player) const {
        return static_cast<int>(std::ranges::count(events, Event{type, actor, object}));
    }

    void edit(const Playground& ground) {
        const auto result = simulation.setLevel(ground.level);
        EXPECT_TRUE(result) << result.error().message;
    }

    Simulation simulation;
    std::vector<Pose> poses;
    std::vector<Event> events;

private:
    static Simulation started(const Level& level, const PlayOptions& options) {
        auto result = Simulation::start(level, options);
        if (!result)
            throw std::runtime_error(result.error().message);
        return std::move(*result);
    }
};

inline int airborne(const std::vector<Pose>& poses) {
    return static_cast<int>(
        std::ranges::count_if(poses, [](const Pose& pose) { return !pose.grounded; }));
}

/// The least y of the feet.
inline double highest(const std::vector<Pose>& poses) {
    double top = poses.front().feet.y;
    for (const Pose& pose : poses)
        top = std::min(top, pose.feet.y);
    return top;
}

/// The same numbers for the same seed, on every machine.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    int whole(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1U)); }
    double real(double low, double high) {
        return low + (high - low) * whole(0, 1 << 20) / (1 << 20);
    }
    /// From 30 to 2,000 px/s, with both ends and evenly over the orders of magnitude between.
    double speed() { return std::clamp(30 * std::pow(2000.0 / 30, real(-0.1, 1.1)), 30.0, 2000.0); }
    Input input() {
        const auto axis = [&] { return whole(0, 3) == 0 ? real(-1, 1) : whole(-1, 1); };
        return {{axis(), axis()}, whole(0, 2) == 0};
    }

private:
    std::mt19937 engine_;
};

/// A test that runs once for each controller of the side view.
class BothControllers : public testing::TestWithParam<const char*> {
protected:
    bool rigid() const { return GetParam() == std::string_view("rigid"); }

    /// Gravity is 1,800 px/s², and a jump is 80 px high.
    Playground side(Size cells = {40, 20}) const {
        return Playground(View::Side, cells,
                          {{"controller", GetParam()}, {"gravity", 1800}, {"jump_height", 80}});
    }
    /// With a floor at y = 320.
    Playground floored() const {
        Playground ground = side();
        ground.fill({{0, 10}, {40, 12}}, '#');
        return ground;
    }
};

#define FOR_BOTH_CONTROLLERS(Suite)                                                                \
    class Suite : public BothControllers {};                                                       \
    INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values("kinematic", "rigid"),                       \
                             [](const auto& test) { return std::string(test.param); })

} // namespace stile::test
