#pragma once

#include "core/edit/document.h"
#include "core/edit/tool.h"

namespace stile {

/// What changed in an Editor, as bits.
enum Aspect : unsigned {
    CellsAspect = 1,
    ObjectsAspect = 2,
    LayersAspect = 4,
    TilesetsAspect = 8,
    SettingsAspect = 16,
    SelectionAspect = 32,
    HistoryAspect = 64,
    OptionsAspect = 128, ///< The tool or its options.
    FeedbackAspect = 256,
    LevelAspects = 31,
    AllAspects = 511,
};

/// Asks the designer to click an object.
struct ObjectRequest {
    std::string_view targetClass; ///< Empty for any.
    std::function<void(ObjectId)> answer;
};

/// A document, and the hand at work on it: turns pointer events into tools' drags, and drags into
/// transactions.
class Editor {
public:
    explicit Editor(Level level);
    ~Editor();

    Document& document() { return document_; }
    const Document& document() const { return document_; }
    const Level& level() const { return document_.level(); }
    const Selection& selection() const { return document_.selection(); }
    const ObjectIndex& index() const { return index_; }
    Viewport& viewport() { return viewport_; }

    const Tool& tool() const { return *tool_; }
    void setTool(const Tool& tool);
    const ToolOptions& options() const { return options_; }
    void setOptions(const std::function<void(ToolOptions&)>& change);
    /// Also goes to the layer's floor.
    void setLayer(LayerId id);
    /// Also goes to a tile layer on that floor, if there is one.
    void setFloor(double elevation);

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    void leave();
    bool dragging() const { return gesture_ && gesture_->transaction.isOpen(); }
    /// Ends a gesture of several clicks.
    void finish();
    /// Calls off a gesture or a request.
    void cancel();

    /// The next click answers it instead of going to the tool. Another selection calls it off.
    void askForObject(ObjectRequest request);
    bool asking() const { return request_.has_value(); }

    /// The level with the tool's preview in it.
    const Level& shownLevel() const { return feedback_.level ? *feedback_.level : level(); }
    const Marks& toolMarks() const { return feedback_.marks; }
    const std::vector<Hint>& hints() const { return feedback_.hints; }
    const std::optional<Pointer>& pointer() const { return pointer_; }

    std::function<void(unsigned aspects)> onChanged;

private:
    struct Gesture {
        std::unique_ptr<Workspace> workspace;
        Drag drag;
        Transaction transaction;
        Button button;
    };

    Workspace workspace() const;
    void levelChanged(const Level& before, const Changes& changes);
    void answerRequest(const Pointer& pointer);
    void updateDrag();
    void updateHover();
    void notify(unsigned aspects);
    /// Runs `work`, and tells of all that it changed at once.
    void batch(const std::function<void()>& work);

    Document document_;
    ObjectIndex index_;
    Viewport viewport_;
    const Tool* tool_ = &tools::select;
    ToolOptions options_;
    std::optional<Pointer> pointer_;
    std::optional<ObjectRequest> request_;
    Outcome feedback_;
    unsigned pending_ = 0;
    bool batching_ = false;
    std::unique_ptr<Gesture> gesture_;
};

} // namespace stile
