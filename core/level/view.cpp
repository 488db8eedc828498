#include "core/level/view.h"

#include "core/level/fields.h"
#include "core/level/level.h"

namespace stile {

View viewOf(const Level& level) {
    if (const auto chosen = fields::view.find(level.properties))
        return static_cast<View>(*chosen);
    return level.grid.orientation == Orientation::Isometric ? View::Isometric : View::TopDown;
}

} // namespace stile
