#include "core/edit/editor.h"

#include "core/edit/targets.h"
#include "core/edit/tools/picking.h"

namespace stile {

std::span<const Tool* const> allTools() {
    using namespace tools;
    static constexpr const Tool* all[] = {&tools::select, &stair,   &platform, &bridge,    &track,
                                          &slope,         &hill,    &prop,     &object,    &prefab,
                                          &brush,         &terrain, &line,     &rectangle, &ellipse,
                                          &fill,          &eraser,  &marquee,  &wand};
    return all;
}

Editor::Editor(Level level) : document_(std::move(level)), index_(document_.level()) {
    options_.layer = firstLayerToEdit(document_.level());
    document_.onLevelChanged = [this](const Level& before, const Changes& changes) {
        levelChanged(before, changes);
    };
    document_.onSelectionChanged = [this] {
        request_.reset();
        notify(SelectionAspect);
    };
    document_.onHistoryChanged = [this] { notify(HistoryAspect); };
    updateHover();
}

Editor::~Editor() {
    // An open gesture rolls back as it goes, and nobody is left to tell.
    document_.onLevelChanged = nullptr;
    document_.onSelectionChanged = nullptr;
}

Workspace Editor::workspace() const {
    return {level(), selection(), options_, index_, viewport_};
}

void Editor::levelChanged(const Level& before, const Changes& changes) {
    index_.update(before, level(), changes);
    unsigned aspects = 0;
    const auto add = [&](bool changed, unsigned aspect) { aspects |= changed ? aspect : 0; };
    add(!changes.cells.empty(), CellsAspect);
    add(!changes.objects.empty(), ObjectsAspect);
    add(changes.layers, LayersAspect);
    add(changes.tilesets, TilesetsAspect);
    add(changes.settings || changes.grid, SettingsAspect);

    const ToolOptions options = options_;
    if (changes.layers && !level().findLayer(options_.layer))
        options_.layer = firstLayerToEdit(level());
    if (changes.tilesets) {
        // A tile in hand must not outlive its tileset, or come to mean another's.
        const auto forget = [&](Cell& cell) {
            const TileRef was = before.tileOf(cell);
            const TileRef is = level().tileOf(cell);
            if (!is.exists() || !was.tileset || was.id != is.id)
                cell = {};
        };
        for (Cell& cell : options_.stamp.edit().cells)
            forget(cell);
        forget(options_.prop);
    }
    if (changes.settings && !tool_->views.has(viewOf(level()))) {
        tool_ = &tools::select;
        aspects |= OptionsAspect;
    }
    add(options != options_, OptionsAspect);
    notify(aspects);
}

void Editor::setTool(const Tool& tool) {
    batch([&] {
        cancel();
        tool_ = &tool;
        notify(OptionsAspect);
    });
}

void Editor::setOptions(const std::function<void(ToolOptions&)>& change) {
    ToolOptions options = options_;
    change(options);
    if (options != options_) {
        options_ = std::move(options);
        notify(OptionsAspect);
    }
}

void Editor::setLayer(LayerId id) {
    setOptions([&](ToolOptions& options) {
        options.layer = id;
        if (const auto flat = flatLayer(level(), id);
            flat && (flat->elevation || flat->layer->as<TileLayer>()))
            options.floor = flat->elevation.value_or(0);
    });
}

void Editor::setFloor(double elevation) {
    setOptions([&](ToolOptions& options) {
        options.floor = elevation;
        if (const auto layer = tileLayerFor(level(), options))
            options.layer = layer->layer->id;
    });
    // A gesture keeps the options that it began with, apart from the floor: a track climbs by it.
    if (dragging()) {
        gesture_->workspace->options.floor = elevation;
        batch([&] { updateDrag(); });
    }
}

void Editor::press(const Pointer& pointer) {
    batch([&] {
        pointer_ = pointer;
        if (request_)
            return answerRequest(pointer);
        if (dragging()) {
            // The other button ends a gesture of several clicks, and calls any other off.
            if (pointer.button != gesture_->button)
                gesture_->drag.wantsMore ? finish() : cancel();
            return;
        }
        auto start = std::make_unique<Workspace>(workspace());
        if (auto drag = tool_->press(*start, pointer)) {
            Transaction transaction = document_.begin(drag->label);
            gesture_ = std::make_unique<Gesture>(Gesture{std::move(start), std::move(*drag),
                                                         std::move(transaction), pointer.button});
            updateDrag();
        }
    });
}

void Editor::move(const Pointer& pointer) {
    batch([&] {
        pointer_ = pointer;
        if (dragging())
            updateDrag();
        notify(FeedbackAspect);
    });
}

void Editor::release(const Pointer& pointer) {
    if (!dragging() || pointer.button != gesture_->button)
        return;
    batch([&] {
        move(pointer);
        if (!gesture_->drag.wantsMore || !gesture_->drag.wantsMore(pointer))
            finish();
    });
}

void Editor::leave() {
    if (!dragging()) {
        pointer_.reset();
        notify(FeedbackAspect);
    }
}

void Editor::finish() {
    if (!dragging())
        return;
    batch([&] {
        gesture_->transaction.commit();
        if (feedback_.options)
            setOptions([&](ToolOptions& options) { options = *feedback_.options; });
        cancel();
    });
}

void Editor::cancel() {
    batch([&] {
        gesture_.reset();
        request_.reset();
        notify(FeedbackAspect);
    });
}

void Editor::askForObject(ObjectRequest request) {
    batch([&] {
        cancel();
        request_ = std::move(request);
    });
}

void Editor::answerRequest(const Pointer& pointer) {
    if (pointer.button != Button::Left)
        return cancel();
    const Workspace now = workspace();
    if (const auto found = objectAt(now, pointer, request_->targetClass)) {
        const ObjectRequest request = std::move(*request_);
        cancel();
        request.answer(found->object->id);
    }
}

void Editor::updateDrag() {
    feedback_ = gesture_->drag.update(*pointer_);
    const Workspace& start = *gesture_->workspace;
    gesture_->transaction.update(
        std::exchange(feedback_.level, std::nullopt).value_or(start.level));
    document_.select(feedback_.selection.value_or(start.selection));
    notify(FeedbackAspect);
}

void Editor::updateHover() {
    // Far outside any level a tool has nothing to preview, and still says what it would do.
    const Pointer pointer = pointer_.value_or(Pointer{{-1e8, -1e8}});
    feedback_ = request_ ? hoverChoice(workspace(), pointer, request_->targetClass)
                         : tool_->hover(workspace(), pointer);
    if (!pointer_)
        feedback_ = {.hints = std::move(feedback_.hints)};
}

void Editor::batch(const std::function<void()>& work) {
    const bool outermost = !std::exchange(batching_, true);
    work();
    if (outermost) {
        batching_ = false;
        notify(0);
    }
}

void Editor::notify(unsigned aspects) {
    pending_ |= aspects;
    if (batching_ || pending_ == 0)
        return;
    if (!dragging())
        updateHover();
    const unsigned changed = std::exchange(pending_, 0) | FeedbackAspect;
    if (onChanged)
        onChanged(changed);
}

} // namespace stile
