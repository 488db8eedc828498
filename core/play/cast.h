#pragma once

#include "core/play/pilot.h"
#include "core/play/simulation.h"
#include "core/play/things.h"

namespace stile {

/// A player or an NPC.
struct Actor {
    Motion motion;
    Wake wake;
    Pose pose;
    Spot home; ///< Where it respawns.
    std::vector<ObjectId> inside;
    Npc npc;
    Pilot pilot;
};

/// An actor that a game added, and drives.
struct Guest {
    Actor actor;
    std::optional<double> speed;
    Input input;
};

void showMotion(const Motion& motion, Pose& pose);

/// An actor that has just been put there, which is then its home.
Actor standing(const Motion& motion, Pose pose, View view);

/// Everyone in a simulation, and what the level's rules do to them. Private to this folder.
struct Cast {
    Playfield field;
    Things things;
    Actor player;
    std::vector<Actor> npcs; ///< By rising id.
    std::map<ActorId, Guest> guests;
    std::uint32_t nextGuest = toNumber(ActorId::FirstAdded);
    Trail trail;
    bool homeIsSpawn = true;
    int tick = 0;
    std::vector<Pose> poses; ///< Empty when it has to be listed again.
    std::vector<Event> events;
    std::vector<Event> dueEvents; ///< Caused between two steps, and reported with the next.
    // Kept between ticks for their storage.
    std::vector<Playfield::Visit> visits;
    std::vector<ObjectId> entered;

    void revise(const Revision& revision);
    void reviseNpc(ObjectId id);
    void stepPlayer(const Input& input);
    void stepNpc(Actor& actor);
    void stepGuest(Guest& guest);
    void recordMove(Actor& actor, const Input& input);
    void report(Actor& actor, double startElevation);
    void reportLeaving(const Actor& actor);
    void applyRules(Actor& actor);
    void applyTriggers(Actor& actor);
    bool warp(Actor& actor, const Spot& place);
    void send(Actor& actor, const Spot& place, Event::Type why, ObjectId cause);
    void afterWarp(const Actor& actor);
    Actor* find(ActorId id);
    void listPoses();
};

} // namespace stile
