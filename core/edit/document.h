#pragma once

#include "core/edit/selection.h"
#include "core/level/changes.h"

#include <functional>

namespace stile {

class StairArtIndex;
class Transaction;

/// A level being edited, with its selection and history. It is the level's only writer.
class Document {
public:
    explicit Document(Level level);
    ~Document();
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    const Level& level() const { return level_; }
    const Selection& selection() const { return selection_; }
    void select(Selection selection);

    /// Starts a gesture, and cancels one that is still open.
    [[nodiscard]] Transaction begin(std::string label);
    /// A whole gesture in one call. `change` may also set the selection.
    void edit(std::string label, const std::function<void(Level&, Selection&)>& change);
    void edit(std::string label, const std::function<void(Level&)>& change);
    bool inGesture() const { return open_ != 0; }

    /// The label of the step that would be undone or redone; empty if there is none.
    std::string_view undoLabel() const;
    std::string_view redoLabel() const;
    void undo();
    void redo();

    /// Names the state that the last finished step left. Undoing back to a state restores its name.
    using Revision = std::uint64_t;
    Revision revision() const { return done_ == 0 ? 0 : steps_[done_ - 1].revision; }
    /// Nothing says that no state of this level is on disk.
    void markSaved(std::optional<Revision> revision);
    bool modified() const { return saved_ != revision(); }

    std::function<void(const Level& before, const Changes&)> onLevelChanged;
    std::function<void()> onSelectionChanged;
    std::function<void()> onHistoryChanged;

private:
    friend Transaction;

    struct State {
        Level level;
        Selection selection;
    };
    struct Step {
        std::string label;
        State other;         ///< Before it while it is done, after it while it is undone.
        Selection selection; ///< The one that goes with the side that is not in `other`.
        Revision revision;
    };

    void replaceLevel(Level level);
    void swapWith(Step& step);
    void cancelGesture();
    void commitGesture(std::string label);

    Level level_;
    Selection selection_;
    std::vector<Step> steps_;
    std::size_t done_ = 0;
    std::optional<Revision> saved_ = 0;
    Revision lastRevision_ = 0;
    Revision open_ = 0; ///< The revision that the open gesture would make.
    State start_;
    std::unique_ptr<StairArtIndex> stairArt_;
};

/// One gesture, which becomes at most one undo step. Views see each update at once. Unless it is
/// committed it leaves no trace. After its document has moved on, it does nothing.
class Transaction {
public:
    Transaction(Transaction&& other) noexcept;
    Transaction& operator=(Transaction&&) = delete;
    ~Transaction();

    bool isOpen() const { return document_ && document_->open_ == revision_; }
    /// `level` is the whole of the gesture so far, done to the level that it began with. What
    /// follows from it is added; see core/edit/kits/upkeep.h.
    void update(Level level);
    void commit();

private:
    friend Document;
    Transaction(Document& document, std::string label);

    Document* document_;
    std::string label_;
    Document::Revision revision_;
};

} // namespace stile
