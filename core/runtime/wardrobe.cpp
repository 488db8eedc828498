#include "core/runtime/wardrobe.h"

#include "core/io/file_limits.h"
#include "core/io/paths.h"

namespace stile::runtime {

std::optional<Costume> Wardrobe::take(const StileCostume& costume) {
    if (!costume.sheet)
        return std::nullopt;
    auto known = sheets_.find(costume.sheet);
    if (known == sheets_.end()) {
        const std::string path = io::resolvePath(folder_, costume.sheet);
        const Result<Size> size = assets_.measure({path});
        if (!size)
            assets_.warn(size.error().message);
        known = sheets_.emplace(costume.sheet, Sheet{path, size.value_or(Size{})}).first;
    }
    const Sheet& sheet = known->second;
    const auto fits = [](int start, int length, int whole, double feet) {
        return start >= 0 && length > 0 && length <= whole - start &&
               std::abs(feet) <= limits::imageSide;
    };
    if (!fits(costume.x, costume.width, sheet.size.width, costume.feet_x) ||
        !fits(costume.y, costume.height, sheet.size.height, costume.feet_y))
        return std::nullopt;
    return Costume{sheet.path,
                   IntRect::at({costume.x, costume.y}, {costume.width, costume.height}),
                   {costume.feet_x, costume.feet_y},
                   costume.mirrored};
}

} // namespace stile::runtime
