#include "core/edit/document.h"

#include "core/edit/kits/stair_art_index.h"
#include "core/edit/kits/upkeep.h"

namespace stile {

Document::Document(Level level)
    : level_(std::move(level)), stairArt_(std::make_unique<StairArtIndex>()) {}

Document::~Document() = default;

void Document::select(Selection selection) {
    if (selection == selection_)
        return;
    selection_ = std::move(selection);
    if (onSelectionChanged)
        onSelectionChanged();
}

Transaction Document::begin(std::string label) {
    cancelGesture();
    start_ = {level_, selection_};
    open_ = ++lastRevision_;
    return {*this, std::move(label)};
}

void Document::edit(std::string label, const std::function<void(Level&, Selection&)>& change) {
    Transaction transaction = begin(std::move(label));
    State next = start_;
    change(next.level, next.selection);
    transaction.update(std::move(next.level));
    select(std::move(next.selection));
    transaction.commit();
}

void Document::edit(std::string label, const std::function<void(Level&)>& change) {
    edit(std::move(label), [&](Level& level, Selection&) { change(level); });
}

std::string_view Document::undoLabel() const {
    return done_ > 0 ? steps_[done_ - 1].label : std::string_view();
}

std::string_view Document::redoLabel() const {
    return done_ < steps_.size() ? steps_[done_].label : std::string_view();
}

void Document::markSaved(std::optional<Revision> revision) {
    saved_ = revision;
    if (onHistoryChanged)
        onHistoryChanged();
}

void Document::undo() {
    if (inGesture())
        cancelGesture();
    else if (done_ > 0)
        swapWith(steps_[--done_]);
}

void Document::redo() {
    cancelGesture();
    if (done_ < steps_.size())
        swapWith(steps_[done_++]);
}

void Document::swapWith(Step& step) {
    std::swap(step.selection, step.other.selection);
    replaceLevel(std::exchange(step.other.level, level_));
    select(step.selection);
    if (onHistoryChanged)
        onHistoryChanged();
}

void Document::replaceLevel(Level level) {
    const Level before = std::exchange(level_, std::move(level));
    const Changes changes = changesBetween(before, level_);
    if (onLevelChanged && !changes.empty())
        onLevelChanged(before, changes);
}

void Document::cancelGesture() {
    if (!std::exchange(open_, 0))
        return;
    replaceLevel(std::move(start_.level));
    select(std::move(start_.selection));
}

void Document::commitGesture(std::string label) {
    const Revision revision = std::exchange(open_, 0);
    if (level_ == start_.level)
        return;
    steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(done_), steps_.end());
    steps_.push_back({std::move(label), std::move(start_), selection_, revision});
    ++done_;
    if (onHistoryChanged)
        onHistoryChanged();
}

Transaction::Transaction(Document& document, std::string label)
    : document_(&document), label_(std::move(label)), revision_(document.open_) {}

Transaction::Transaction(Transaction&& other) noexcept
    : document_(std::exchange(other.document_, nullptr)), label_(std::move(other.label_)),
      revision_(other.revision_) {}

Transaction::~Transaction() {
    if (isOpen())
        document_->cancelGesture();
}

void Transaction::update(Level level) {
    if (!isOpen())
        return;
    completeEdit(document_->start_.level, level, *document_->stairArt_);
    document_->replaceLevel(std::move(level));
}

void Transaction::commit() {
    if (isOpen())
        document_->commitGesture(std::move(label_));
}

} // namespace stile
