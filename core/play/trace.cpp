#include "core/play/trace.h"

#include <fmt/core.h>

#include <charconv>
#include <ostream>

namespace stile {
namespace {

void addNumber(std::string& text, double value) {
    // Six decimals, and no minus sign on what rounds to zero.
    const long long millionths = std::llround(value * 1e6);
    const long long size = std::abs(millionths);
    char digits[32] = {',', '-'};
    char* end = std::to_chars(digits + 1 + (millionths < 0), digits + 24, size / 1000000).ptr;
    std::to_chars(end, end + 7, size % 1000000 + 1000000);
    *end = '.';
    text.append(digits, end + 7);
}

} // namespace

std::string_view nameOf(Event::Type type) {
    constexpr std::string_view names[] = {"enter",   "exit",     "checkpoint",
                                          "respawn", "teleport", "goal"};
    return names[static_cast<int>(type)];
}

void addTraceRow(std::string& text, const Simulation& simulation) {
    const Pose& player = simulation.poses().front();
    text += std::to_string(simulation.tick());
    for (const double value : {player.feet.x, player.feet.y, player.elevation})
        addNumber(text, value);
    text += player.grounded ? ",1," : ",0,";
    if (player.stair != ObjectId::None)
        text += std::to_string(toNumber(player.stair));
    addNumber(text, player.velocity.x);
    addNumber(text, player.velocity.y);
    text += ',';
    const char* separator = "";
    for (const Event& event : simulation.events()) {
        if (event.actor != ActorId::Player)
            continue;
        text.append(std::exchange(separator, " ")).append(nameOf(event.type));
        if (event.object != ObjectId::None)
            text += fmt::format(":{}", toNumber(event.object));
    }
    text += '\n';
}

void writeTrace(Simulation& simulation, std::span<const Stretch> inputs, std::ostream& out) {
    constexpr std::size_t batch = 1 << 16;
    std::string text = traceHeader;
    addTraceRow(text, simulation);
    for (const Stretch& stretch : inputs) {
        for (int tick = 0; tick < stretch.ticks && out; ++tick) {
            simulation.step(stretch.input);
            addTraceRow(text, simulation);
            if (text.size() >= batch) {
                out << text;
                text.clear();
            }
        }
    }
    out << text;
}

} // namespace stile
