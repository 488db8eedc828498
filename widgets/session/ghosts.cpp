#include "widgets/session/ghosts.h"

#include "core/edit/gizmos/stair_gizmo.h"

namespace stile {

Ghosts::~Ghosts() {
    if (working_.valid())
        working_.wait();
}

void Ghosts::setRun(std::optional<Run> run) {
    run_ = std::move(run);
    shown_.trail = oldTrail_ = {};
    simulate();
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
    if (std::exchange(probe_, probe) != probe || edited || reselected)
        simulate();
}

void Ghosts::simulate() {
    due_ = working_.valid();
    if (due_)
        return;
    const std::vector<ObjectId>& selected = editor_.selection().objects;
    const Object* object =
        !run_ && selected.size() == 1 ? editor_.level().findObject(selected.front()) : nullptr;
    const ObjectId stair =
        object && isStair(editor_.level(), *object) ? object->id : ObjectId::None;
    if (!run_ && !probe_ && stair == ObjectId::None) {
        shown_ = {};
        if (onChanged)
            onChanged();
        return;
    }
    working_ = std::async(std::launch::async,
                          [this, level = editor_.level(), run = run_, probe = probe_, stair] {
                              Shown fresh{run ? ghostOf(level, *run).value_or(Ghost{}) : Ghost{},
                                          ghostsOnStair(level, stair),
                                          probe ? jumpsFrom(level, *probe) : std::vector<Ghost>{}};
                              QMetaObject::invokeMethod(
                                  this,
                                  [this, fresh = std::move(fresh)] {
                                      working_.get();
                                      shown_ = fresh;
                                      if (onChanged)
                                          onChanged();
                                      if (due_)
                                          simulate();
                                  },
                                  Qt::QueuedConnection);
                          });
}

} // namespace stile
