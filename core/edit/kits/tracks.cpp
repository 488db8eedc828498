#include "core/edit/kits/tracks.h"

#include "core/base/text.h"
#include "core/level/drawing_fields.h"
#include "core/level/drawing_lists.h"

namespace stile {

void keepElevationsInStep(const Object& was, Object& track) {
    const std::string_view text = fields::elevations.get(was.properties);
    std::vector<double> heights = numbersIn(text);
    if (heights.empty() || was.points.empty() || was.points.size() == track.points.size() ||
        fields::elevations.get(track.properties) != text)
        return;
    heights.resize(was.points.size(), double{heights.back()});
    const auto first = std::mismatch(was.points.begin(), was.points.end(), track.points.begin(),
                                     track.points.end())
                           .first -
                       was.points.begin();
    const auto added = std::ssize(track.points) - std::ssize(was.points);
    if (added < 0) {
        heights.erase(heights.begin() + first, heights.begin() + first - added);
    } else {
        const bool loops = track.shape == Shape::Polygon;
        const double earlier = first > 0 ? heights[first - 1]
                               : loops   ? heights.back()
                                         : heights.front();
        const double later = first < std::ssize(heights) ? heights[first]
                             : loops                     ? heights.front()
                                                         : earlier;
        heights.insert(heights.begin() + first, added, (earlier + later) / 2);
    }
    fields::elevations.set(track.properties, toText(heights));
}

std::vector<std::string_view> vehiclesOf(const Level& level) {
    std::vector<std::string_view> names;
    for (const TilesetRef& ref : level.tilesets) {
        for (const auto& entry : ref.tileset->tiles) {
            const std::string_view name = trimmed(fields::vehicle.get(entry.second.properties));
            if (!name.empty() && !std::ranges::contains(names, name))
                names.insert(containsIgnoringCase(name, "locomotive") ? names.begin() : names.end(),
                             name);
        }
    }
    return names;
}

} // namespace stile
