#include "core/level/object_list.h"

#include <cassert>

namespace stile {

std::optional<ObjectList::Slot> ObjectList::slotOf(ObjectId id) const {
    if (id == ObjectId::None)
        return std::nullopt;
    for (Slot first = 0; first < slotCount_; first += blockSize) {
        const Block& block = (*blocks_)[first / blockSize];
        if (id < block.lowest || id > block.highest)
            continue;
        for (Slot i = 0; i < block.objects->size(); ++i)
            if ((*block.objects)[i].id == id)
                return first + i;
    }
    return std::nullopt;
}

const Object* ObjectList::find(ObjectId id) const {
    const auto slot = slotOf(id);
    return slot ? at(*slot) : nullptr;
}

void ObjectList::append(Object object) {
    assert(object.id != ObjectId::None);
    std::vector<Block>& blocks = blocks_.edit();
    if (slotCount_ % blockSize == 0) {
        blocks.push_back({{}, object.id, object.id});
        if (slotCount_ > 0)
            blocks.back().objects.edit().reserve(blockSize);
    }
    Block& block = blocks.back();
    block.lowest = std::min(block.lowest, object.id);
    block.highest = std::max(block.highest, object.id);
    block.objects.edit().push_back(std::move(object));
    ++slotCount_;
    ++size_;
}

Object& ObjectList::editAt(Slot slot) {
    assert(at(slot));
    return blocks_.edit()[slot / blockSize].objects.edit()[slot % blockSize];
}

Object* ObjectList::edit(ObjectId id) {
    const auto slot = slotOf(id);
    return slot ? &editAt(*slot) : nullptr;
}

void ObjectList::erase(ObjectId id) {
    if (const auto slot = slotOf(id))
        eraseAt(*slot);
}

void ObjectList::eraseAt(Slot slot) {
    editAt(slot) = {};
    --size_;
}

std::vector<ObjectList::Change> ObjectList::changesSince(const ObjectList& before) const {
    std::vector<Change> changes;
    if (blocks_.sharesWith(before.blocks_))
        return changes;
    const Slot common = std::min(slotCount_, before.slotCount_);
    for (Slot first = 0; first < std::max(slotCount_, before.slotCount_); first += blockSize) {
        const Slot index = first / blockSize;
        if (first < common &&
            (*blocks_)[index].objects.sharesWith((*before.blocks_)[index].objects))
            continue;
        for (Slot slot = first; slot < first + blockSize; ++slot) {
            const Object* was = before.at(slot);
            const Object* is = at(slot);
            if (was != is && !(was && is && *was == *is))
                changes.push_back({slot, was, is});
        }
    }
    return changes;
}

bool ObjectList::operator==(const ObjectList& other) const {
    if (size_ != other.size_)
        return false;
    if (blocks_.sharesWith(other.blocks_))
        return true;
    // While the lists are in step, a shared block need not be read. Gaps left by erasing may put
    // equal objects in different slots.
    for (Iterator mine = begin(), theirs = other.begin(); mine != end();) {
        const Slot index = mine.slot() / blockSize;
        if (mine.slot() == theirs.slot() &&
            (*blocks_)[index].objects.sharesWith((*other.blocks_)[index].objects)) {
            const Slot next = (index + 1) * blockSize;
            mine = {this, std::min(next, slotCount_)};
            theirs = {&other, std::min(next, other.slotCount_)};
        } else if (*mine++ != *theirs++) {
            return false;
        }
    }
    return true;
}

} // namespace stile
