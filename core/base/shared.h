#pragma once

#include <memory>
#include <utility>

namespace stile {

/// A value, or nothing, whose copies share storage until one of them is edited.
/// Different copies may be used on different threads.
template <class T>
class Shared {
public:
    Shared() = default;
    explicit Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

    explicit operator bool() const { return value_ != nullptr; }
    const T* get() const { return value_.get(); }
    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }

    /// The value for writing: created if absent, copied first if anything else shares it.
    T& edit() {
        if (!value_)
            value_ = std::make_shared<T>();
        // Counting through a copy orders our writes after the last reads of other threads.
        else if (std::shared_ptr<T>(value_).use_count() > 2)
            value_ = std::make_shared<T>(*value_);
        return *value_;
    }

    bool sharesWith(const Shared& other) const { return value_ == other.value_; }

    bool operator==(const Shared& other) const {
        return sharesWith(other) || (value_ && other.value_ && *value_ == *other.value_);
    }

private:
    std::shared_ptr<T> value_;
};

} // namespace stile
