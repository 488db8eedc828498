#include "core/render/images.h"

#include <bit>

namespace stile {

const Image* Images::find(const ImageRef& image) {
    Key key{image.path, image.embedded.get(), std::nullopt};
    if (image.colourKey)
        std::get<2>(key) = std::bit_cast<std::uint32_t>(*image.colourKey);
    std::unique_lock lock(mutex_);
    Entry& entry = entries_[std::move(key)];
    entry.embedded = image.embedded;
    lock.unlock();
    std::call_once(entry.once, [&] { entry.image = decode_(image); });
    return entry.image ? &*entry.image : nullptr;
}

bool Images::forget(const std::string& path) {
    return std::erase_if(entries_,
                         [&](const auto& each) { return std::get<0>(each.first) == path; }) > 0;
}

std::optional<Error> Images::problem() const {
    for (const auto& each : entries_)
        if (!each.second.image)
            return each.second.image.error();
    return std::nullopt;
}

} // namespace stile
