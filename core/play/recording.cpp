#include "core/play/recording.h"

namespace stile {

Result<Recording> Recording::start(Level level, Run run) {
    auto simulation = Simulation::start(level, run.options);
    if (!simulation)
        return std::unexpected(simulation.error());
    return Recording(std::move(*simulation), std::move(level), std::move(run));
}

Recording::Recording(Simulation simulation, Level level, Run run)
    : simulation_(std::move(simulation)), run_(std::move(run)), firstLevel_(level),
      latest_{0, std::move(level)} {}

void Recording::step(const Input& input) {
    // The latest conditions were played before, so they cannot fail now.
    if (applied_ < amendments_.size())
        static_cast<void>(amend(latest_));
    run_.inputs.resize(static_cast<std::size_t>(tick()));
    run_.inputs.push_back(input);
    replayStep();
}

void Recording::replayStep() {
    simulation_.step(run_.inputs.at(static_cast<std::size_t>(tick())));
    for (const Event& event : simulation_.events())
        log_.push_back({tick(), event});
    applyDue();
}

void Recording::applyDue() {
    for (; applied_ < amendments_.size() && amendments_[applied_].tick == tick(); ++applied_) {
        static_cast<void>(simulation_.setLevel(amendments_[applied_].level));
        simulation_.setStairCorrection(amendments_[applied_].stairCorrection);
    }
}

void Recording::seek(int wanted) {
    wanted = std::clamp(wanted, 0, length());
    if (wanted < tick()) {
        simulation_ = Simulation::start(firstLevel_, run_.options).value();
        applied_ = 0;
        log_.clear();
        applyDue();
    }
    while (tick() < wanted)
        replayStep();
}

Result<void> Recording::setLevel(Level level) {
    return amend({0, std::move(level), latest_.stairCorrection});
}

void Recording::setStairCorrection(bool on) {
    static_cast<void>(amend({0, latest_.level, on}));
}

Result<void> Recording::amend(Conditions conditions) {
    if (auto taken = simulation_.setLevel(conditions.level); !taken)
        return taken;
    simulation_.setStairCorrection(conditions.stairCorrection);
    conditions.tick = tick();
    latest_ = conditions;
    amendments_.resize(applied_++);
    amendments_.push_back(std::move(conditions));
    return {};
}

} // namespace stile
