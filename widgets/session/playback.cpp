#include "widgets/session/playback.h"

#include "widgets/common/text.h"

namespace stile {
namespace {

constexpr unsigned bitOf(Playback::Key key) {
    return 1U << static_cast<unsigned>(key);
}

QString sentenceFor(Event::Type type) {
    switch (type) {
    case Event::Type::Enter:
        return Ui::tr("%1 enters %2");
    case Event::Type::Exit:
        return Ui::tr("%1 leaves %2");
    case Event::Type::Checkpoint:
        return Ui::tr("%1 will come back to %2");
    case Event::Type::Respawn:
        return Ui::tr("%1 respawns%2");
    case Event::Type::Teleport:
        return Ui::tr("%1 is teleported by %2");
    case Event::Type::Goal:
        return Ui::tr("%1 reaches %2");
    }
    return {};
}

QString nameOf(const Level& level, ObjectId id) {
    const Object* object = level.findObject(id);
    return object ? toQt(describe(level, *object)) : Ui::tr("object %1").arg(toNumber(id));
}

} // namespace

Playback::Playback(Simulation simulation, Level level)
    : simulation_(std::move(simulation)), level_(std::move(level)) {}

void Playback::setKey(Key key, bool down) {
    held_ = down ? held_ | bitOf(key) : held_ & ~bitOf(key);
    tapped_ |= down ? bitOf(key) : 0;
}

void Playback::advance(double seconds) {
    // The margin lets a sum of sixtieths come to whole ticks.
    constexpr double roundingMargin = 1e-9;
    for (intoTick_ += seconds * ticksPerSecond; intoTick_ >= 1 - roundingMargin; intoTick_ -= 1)
        step();
}

void Playback::step() {
    const unsigned keys = held_ | std::exchange(tapped_, 0);
    const auto down = [keys](Key key) { return (keys & bitOf(key)) != 0 ? 1.0 : 0.0; };
    input_ = {{down(Key::Right) - down(Key::Left), down(Key::Down) - down(Key::Up)},
              down(Key::Jump) != 0};
    previous_.assign(simulation_.poses().begin(), simulation_.poses().end());
    simulation_.step(input_);

    constexpr std::size_t logLength = 200;
    for (const Event& event : simulation_.events()) {
        QString who = Ui::tr("Player");
        for (const Pose& pose : simulation_.poses())
            if (event.actor != ActorId::Player && pose.id == event.actor)
                who = nameOf(level_, pose.object);
        const QString what =
            event.type == Event::Type::Respawn ? QString() : nameOf(level_, event.object);
        log_.push_back({simulation_.tick(), sentenceFor(event.type).arg(who, what).toStdString()});
        if (log_.size() > logLength)
            log_.pop_front();
    }
}

Result<void> Playback::setLevel(const Level& level) {
    return simulation_.setLevel(level).map([&] { level_ = level; });
}

void Playback::setStairCorrection(bool on) {
    stairCorrection_ = on;
    simulation_.setStairCorrection(on);
}

std::vector<Pose> Playback::shownPoses() const {
    std::vector<Pose> poses(simulation_.poses().begin(), simulation_.poses().end());
    for (std::size_t i = 0; i < poses.size() && i < previous_.size(); ++i)
        if (previous_[i].id == poses[i].id)
            poses[i] = blend(previous_[i], poses[i], std::max(0.0, intoTick_));
    return poses;
}

} // namespace stile
