#pragma once

#include "core/play/playfield.h"

/// NPCs choose an input each tick, and then move exactly as the player does.
namespace stile {

/// Where the player has lately been. Followers retrace it, which takes them over the same stairs.
class Trail {
public:
    struct Mark {
        Vec2 feet;
        double elevation = 0;
        bool jumping = false;
        bool climbing = false;
    };

    /// Leaves a mark if the player has gone `spacing` pixels from the last one.
    void extend(const Motion& player, double spacing);
    void restart(const Motion& player);

    /// Marks are numbered from the start of play, and only the latest are kept.
    std::size_t oldest() const { return std::max(first_, count_ - std::min(count_, capacity)); }
    std::size_t newest() const { return count_ - 1; }
    const Mark& at(std::size_t number) const { return marks_[number % capacity]; }

private:
    static constexpr std::size_t capacity = 512;
    void add(const Motion& player);

    std::array<Mark, capacity> marks_;
    std::size_t first_ = 0;
    std::size_t count_ = 0;
};

/// What an NPC has in mind.
struct Pilot {
    std::size_t next = 0; ///< The corner of its route, or the mark of the trail, that it heads for.
    int stuckTicks = 0;
    Vec2 lastFeet;
};

Input patrol(Pilot& pilot, const Motion& npc, const Route& route, double speed,
             const Playfield& field);
Input follow(Pilot& pilot, const Motion& npc, const Trail& trail, double speed,
             const Playfield& field);

} // namespace stile
