#include "widgets/session/ghosts.h"

#include "core/edit/gizmos/stair_gizmo.h"

namespace stile {

void Ghosts::setRun(std::optional<Run> run) {
    run_ = std::move(run);
    shown_.trail = oldTrail_ = {};
    simulate(Walks);
}

void Ghosts::setProbesJumps(bool on) {
    probesJumps_ = on;
    update(0);
}

void Ghosts::update(unsigned aspects) {
    const bool edited = (aspects & LevelAspects) != 0;
    if (edited && !midEdit_)
        oldTrail_ = shown_.trail;
    midEdit_ = (midEdit_ || edited) && editor_.document().inGesture();

    const bool probing = probesJumps_ && editor_.pointer() && !editor_.dragging() &&
                         viewOf(editor_.level()) == View::Side;
    const auto probe = probing ? std::optional(editor_.pointer()->at) : std::nullopt;
    // Only the walkers on a stair, which a run replaces, depend on the selection.
    const bool reselected = !run_ && (aspects & SelectionAspect) != 0;
    const bool probeMoved = std::exchange(probe_, probe) != probe;
    simulate((edited || reselected ? Walks : 0U) | (edited || probeMoved ? Jumps : 0U));
}

void Ghosts::simulate(unsigned parts) {
    due_ |= parts;
    if (due_ == 0 || working_.isRunning())
        return;
    parts = std::exchange(due_, 0);
    const bool walks = (parts & Walks) != 0;
    const std::vector<ObjectId>& selected = editor_.selection().objects;
    const Object* object = walks && !run_ && selected.size() == 1
                               ? editor_.level().findObject(selected.front())
                               : nullptr;
    const ObjectId stair =
        object && isStair(editor_.level(), *object) ? object->id : ObjectId::None;
    const bool trail = walks && run_;
    const std::optional<Vec2> probe = (parts & Jumps) != 0 ? probe_ : std::nullopt;
    if (!trail && !probe && stair == ObjectId::None)
        return show(parts, {});
    working_.start(
        [level = editor_.level(), run = trail ? *run_ : Run{}, trail, probe, stair] {
            return Shown{trail ? ghostOf(level, run).value_or(Ghost{}) : Ghost{},
                         ghostsOnStair(level, stair),
                         probe ? jumpsFrom(level, *probe) : std::vector<Ghost>{}};
        },
        [this, parts](Shown fresh) {
            show(parts, std::move(fresh));
            simulate(0);
        });
}

void Ghosts::show(unsigned parts, Shown fresh) {
    if ((parts & Walks) != 0) {
        shown_.trail = std::move(fresh.trail);
        shown_.walkers = std::move(fresh.walkers);
    }
    if ((parts & Jumps) != 0)
        shown_.jumps = std::move(fresh.jumps);
    if (onChanged)
        onChanged();
}

} // namespace stile
