#pragma once

#include "core/level/object.h"

#include <cstddef>
#include <iterator>

namespace stile {

/// The objects of a layer, in file order. Copies share blocks of objects, as TileGrid's do chunks.
///
/// Each object sits in a numbered slot. Slots rise in file order and an object keeps its slot
/// through other objects' edits, so a view may use it as a sort key and for quick access.
class ObjectList {
public:
    using Slot = std::uint32_t;

    /// One slot's difference between two lists, which own the objects. Null stands for none.
    struct Change {
        Slot slot;
        const Object* before;
        const Object* after;
    };

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Object;
        using difference_type = std::ptrdiff_t;
        using pointer = const Object*;
        using reference = const Object&;

        Iterator() = default;
        Iterator(const ObjectList* list, Slot slot) : list_(list), slot_(slot) { skipGaps(); }

        Slot slot() const { return slot_; }
        const Object& operator*() const { return *list_->at(slot_); }
        const Object* operator->() const { return list_->at(slot_); }
        Iterator& operator++() { return *this = {list_, slot_ + 1}; }
        Iterator operator++(int) { return std::exchange(*this, {list_, slot_ + 1}); }
        bool operator==(const Iterator&) const = default;

    private:
        void skipGaps() {
            while (slot_ < list_->slotCount_ && !list_->at(slot_))
                ++slot_;
        }

        const ObjectList* list_ = nullptr;
        Slot slot_ = 0;
    };

    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, slotCount_}; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    /// Null for a slot that is unused or whose object was erased.
    const Object* at(Slot slot) const {
        if (slot >= slotCount_)
            return nullptr;
        const Object& object = (*(*blocks_)[slot / blockSize].objects)[slot % blockSize];
        return object.id == ObjectId::None ? nullptr : &object;
    }
    std::optional<Slot> slotOf(ObjectId id) const;
    const Object* find(ObjectId id) const;

    /// `object` must have an id.
    void append(Object object);
    /// Null if absent. The id must not be changed, and the pointer lasts until the list is copied.
    Object* edit(ObjectId id);
    Object& editAt(Slot slot);
    void erase(ObjectId id);
    void eraseAt(Slot slot);

    /// What changed since `before`, at a cost set by the blocks that are not shared with it.
    std::vector<Change> changesSince(const ObjectList& before) const;

    bool operator==(const ObjectList& other) const;

private:
    static constexpr Slot blockSize = 128;
    struct Block {
        Shared<std::vector<Object>> objects;
        ObjectId lowest;
        ObjectId highest;
    };

    Shared<std::vector<Block>> blocks_;
    Slot slotCount_ = 0;
    std::size_t size_ = 0;
};

} // namespace stile
