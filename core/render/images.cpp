#include "core/render/images.h"

#include <algorithm>

namespace stile {

const Image* Images::find(const ImageRef& image) {
    std::unique_lock lock(mutex_);
    std::list<Entry>& alike = entries_[image.path];
    const auto found = std::find_if(alike.begin(), alike.end(), [&](const Entry& each) {
        return each.name.colourKey == image.colourKey && each.name.embedded == image.embedded;
    });
    Entry& entry = found != alike.end() ? *found : alike.emplace_back();
    if (entry.name.empty())
        entry.name = image;
    lock.unlock();
    std::call_once(entry.once, [&] { entry.image = decode_(image); });
    return entry.image ? &*entry.image : nullptr;
}

bool Images::forget(const std::string& path) {
    return entries_.erase(path) > 0;
}

std::optional<Error> Images::problem() const {
    for (const auto& alike : entries_)
        for (const Entry& entry : alike.second)
            if (!entry.image)
                return entry.image.error();
    return std::nullopt;
}

} // namespace stile
