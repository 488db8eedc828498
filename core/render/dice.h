#pragma once

#include <cstdint>

namespace stile {

/// Numbers that look random, and depend only on the three that it starts from.
class Dice {
public:
    Dice(int a, int b, int c) {
        for (const int seed : {a, b, c})
            state_ = mixed(state_ ^ static_cast<std::uint32_t>(seed));
    }

    /// From 0 up to 1.
    double roll() {
        state_ = mixed(state_);
        return static_cast<double>(state_ >> 11) / static_cast<double>(std::uint64_t{1} << 53);
    }
    /// From 0 up to `count`.
    std::size_t pick(std::size_t count) {
        return static_cast<std::size_t>(roll() * static_cast<double>(count));
    }

private:
    /// A step of SplitMix64.
    static std::uint64_t mixed(std::uint64_t x) {
        x += 0x9e3779b97f4a7c15;
        x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
        x = (x ^ x >> 27) * 0x94d049bb133111eb;
        return x ^ x >> 31;
    }

    std::uint64_t state_ = 0;
};

} // namespace stile
