#include "widgets/session/playback.h"

namespace stile {
namespace {

constexpr unsigned bitOf(Playback::Key key) {
    return 1U << static_cast<unsigned>(key);
}

} // namespace

void Playback::setKey(Key key, bool down) {
    held_ = down ? held_ | bitOf(key) : held_ & ~bitOf(key);
    tapped_ |= down ? bitOf(key) : 0;
    paused = paused && !down;
}

void Playback::setGamepad(const Input& input) {
    if (std::exchange(gamepad_, input) == Input{} && input != Input{})
        paused = false;
}

void Playback::advance(double seconds) {
    if (paused)
        return;
    // The margin lets a sum of sixtieths come to whole ticks.
    constexpr double roundingMargin = 1e-9;
    for (intoTick_ += seconds * pace * ticksPerSecond; intoTick_ >= 1 - roundingMargin;
         intoTick_ -= 1)
        step();
}

void Playback::seek(int tick) {
    paused = true;
    intoTick_ = 0;
    recording_.seek(tick);
    previous_.clear();
}

void Playback::stepOnce() {
    step();
    seek(recording_.tick());
}

void Playback::step() {
    const unsigned keys = held_ | std::exchange(tapped_, 0);
    const auto down = [keys](Key key) { return (keys & bitOf(key)) != 0 ? 1.0 : 0.0; };
    Vec2 stick{down(Key::Right) - down(Key::Left), down(Key::Down) - down(Key::Up)};
    if (stick.x != 0 && stick.y != 0)
        stick = Affine::scaling(diagonal)(stick);
    const Input input{stick == Vec2{} ? gamepad_.stick : stick,
                      down(Key::Jump) != 0 || gamepad_.jump};
    const auto poses = recording_.simulation().poses();
    previous_.assign(poses.begin(), poses.end());
    if (input == Input{} && recording_.tick() < recording_.length())
        recording_.replayStep();
    else
        recording_.step(input);
}

Input Playback::lastInput() const {
    return recording_.tick() == 0
               ? Input{}
               : recording_.run().inputs[static_cast<std::size_t>(recording_.tick() - 1)];
}

std::vector<Pose> Playback::shownPoses() const {
    return blend(previous_, recording_.simulation().poses(), paused ? 1 : std::max(0.0, intoTick_));
}

} // namespace stile
