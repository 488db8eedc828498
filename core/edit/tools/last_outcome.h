#pragma once

#include "core/edit/tool.h"

namespace stile {

/// For a drag whose outcome may be large, and depends only on a `Key` that most moves of the
/// pointer leave the same. The same outcome again shares everything, so showing it costs nothing.
template <class Key>
class LastOutcome {
public:
    Outcome of(const Key& key, const auto& make) {
        if (std::exchange(key_, key) != key)
            outcome_ = make();
        return outcome_;
    }

private:
    std::optional<Key> key_;
    Outcome outcome_;
};

} // namespace stile
