#pragma once

#include <string>
#include <vector>

namespace stile {

/// A piece of a file that Stile does not understand, kept so that it can be written back.
struct ForeignItem {
    enum class Syntax { XmlAttribute, XmlElement, JsonMember };

    Syntax syntax = Syntax::XmlAttribute;
    std::string name;
    std::string text; ///< The attribute's value, the whole element, or the member's JSON.
    std::string part; ///< Where in its owner it was, such as "image"; empty for the owner itself.

    bool operator==(const ForeignItem&) const = default;
};

using Foreign = std::vector<ForeignItem>;

} // namespace stile
