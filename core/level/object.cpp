#include "core/level/object.h"

#include "core/level/object_template.h"

#include <tuple>

namespace stile {

bool Object::operator==(const Object& other) const {
    const auto values = [](const Object& o) {
        return std::tie(o.id, o.shape, o.visible, o.cell, o.position, o.size, o.rotation, o.opacity,
                        o.name, o.className, o.points, o.properties, o.text, o.foreign);
    };
    const bool sameTemplate =
        templateLink == other.templateLink ||
        (templateLink && other.templateLink && *templateLink == *other.templateLink);
    return values(*this) == values(other) && sameTemplate;
}

} // namespace stile
