#include "core/io/ldtk/project.h"

namespace stile::io {

bool isLdtkProject(const Node& root) {
    const auto has = [&](std::string_view name) {
        return std::any_of(root.children().begin(), root.children().end(),
                           [&](const Node& child) { return child.name() == name; });
    };
    return root.kind() == Node::Kind::Object && has("jsonVersion") && has("defs");
}

std::vector<std::string> ldtkLevelNames(const Node& root) {
    root.refuse("LDtk projects cannot be read yet");
}

Level readLdtkLevel(Loader&, const std::string&, const Node& root, const std::string&) {
    root.refuse("LDtk projects cannot be read yet");
}

} // namespace stile::io
