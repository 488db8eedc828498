#include "core/io/map/reading.h"
#include "core/io/map/writing.h"

#include <fmt/core.h>

/// What Stile does not understand goes back to its own syntax as it came. For the other syntax it
/// is translated the way Tiled pairs the two: attributes with plain members, elements with objects.
namespace stile::io {
namespace {

using Syntax = ForeignItem::Syntax;

std::string spell(const Node& node) {
    Writer writer(node.isXml() ? Writer::Syntax::Xml : Writer::Syntax::Json);
    writer.copy(node);
    return writer.take();
}

/// Calls `use(Node)` with the item parsed. Returns false if it is not well formed.
template <class Use>
bool withNode(const ForeignItem& item, Use&& use) {
    try {
        if (item.syntax == Syntax::XmlAttribute)
            return use(Node(Node::Kind::Attribute, item.name, 0, item.text));
        if (item.syntax == Syntax::XmlElement) {
            const Document element(item.text);
            return element.root().isXml() && use(element.root());
        }
        const Document array("[" + item.text + "]", Document::Cells::Parsed);
        if (array.root().children().size() != 1)
            return false;
        const Node& value = array.root().children().front();
        return use(value.hasChildren() ? Node(value.kind(), item.name, 0, value.children())
                                       : Node(value.kind(), item.name, 0, value.text()));
    } catch (const BadInput&) {
        return false;
    }
}

bool isXmlName(std::string_view name) {
    constexpr std::string_view letters =
        "0123456789-.abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";
    return !name.empty() && letters.find(name.front()) >= letters.find('a') &&
           name.find_first_not_of(letters) == std::string_view::npos;
}

bool isAmong(std::string_view name, std::string_view words) {
    return words.contains(fmt::format(" {} ", name));
}

/// Whether the other syntax has a use for the name that this one leaves free.
bool isReserved(const Node& node) {
    constexpr std::string_view parts =
        " animation capsule chunk chunks colors compression cornercolors data defs edgecolors"
        " ellipse encoding format group image imageheight imagelayer imagewidth item layer"
        " layerInstances layers object objectgroup objects point polygon polyline properties"
        " propertytypes terrains terraintypes text tile tileoffset tileproperties tiles tileset"
        " tilesets transparentcolor wangcolor wangcornercolor wangedgecolor wangsets wangtile"
        " wangtiles ";
    // XML tells an element from an attribute of the same name, and JSON cannot.
    constexpr std::string_view attributes =
        " backgroundcolor bold class color columns draworder duration fillmode firstgid fontfamily"
        " gid halign height hexsidelength id infinite italic kerning locked margin mode name"
        " nextlayerid nextobjectid objectalignment offsetx offsety opacity orientation"
        " parallaxoriginx parallaxoriginy parallaxx parallaxy pixelsize probability propertytype"
        " renderorder repeatx repeaty rotation skewx skewy source spacing staggeraxis staggerindex"
        " strikeout template terrain tilecount tileheight tileid tilerendersize tilewidth tintcolor"
        " type underline valign value visible wangid width wrap x y ";
    return isAmong(node.name(), parts) ||
           (node.kind() == Node::Kind::Element && isAmong(node.name(), attributes));
}

/// Whether it is a plain value, or holds nothing but those and its like, each under its own name.
bool isTranslatable(const Node& node) {
    std::set<std::string_view> seen;
    for (const Node& child : node.children())
        if (!isXmlName(child.name()) || !seen.insert(child.name()).second || !isTranslatable(child))
            return false;
    return node.kind() != Node::Kind::Array && node.kind() != Node::Kind::Text;
}

bool isPlainInteger(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    return !digits.empty() && digits.size() < 16 && (digits.front() != '0' || text == "0") &&
           digits.find_first_not_of("0123456789") == std::string_view::npos;
}

/// `flags` is set inside the one element of Tiled's whose values are booleans.
void translate(Target& out, const Node& node, std::string_view name, bool flags = false) {
    if (!isTranslatable(node)) {
        out.text(name, spell(node));
    } else if (node.hasChildren()) {
        out.begin(name, Writer::Layout::Inline);
        for (const bool parts : {false, true})
            for (const Node& child : node.children())
                if (child.hasChildren() == parts)
                    translate(out, child, child.name(), name == "transformations");
        out.end();
    } else if (flags) {
        out.flag(name, node.text() == "1" || node.text() == "true");
    } else if (isPlainInteger(node.text())) {
        out.literal(name, node.text());
    } else {
        out.text(name, node.text());
    }
}

void noteLoss(Target& out, const ForeignItem& item) {
    out.note(fmt::format("{}, which Stile does not understand, has no place in this format and is "
                         "left out",
                         quote(item.name.empty() ? item.text : item.name)));
}

} // namespace

ForeignItem toForeign(const Node& node, std::string_view part) {
    node.skip();
    ForeignItem item{Syntax::XmlAttribute, std::string(node.name()), {}, std::string(part)};
    if (node.kind() == Node::Kind::Attribute) {
        item.text = node.text();
        return item;
    }
    try {
        item.syntax = node.isXml() ? Syntax::XmlElement : Syntax::JsonMember;
        item.text = spell(node);
        // An array that was taken for cells has not been parsed yet.
        const auto respell = [&](const Node& parsed) {
            item.text = spell(parsed);
            return true;
        };
        if (!node.isXml() && !withNode(item, respell))
            node.refuse(fmt::format("the JSON of {} is not well formed", quote(node.name())));
        return item;
    } catch (const Unwritable& unwritable) {
        node.refuse(unwritable.cause);
    }
}

void keepForeign(const Source& source, const Node& node, Foreign& foreign, std::string_view part) {
    if (source.isStile() && part.empty()) {
        for (const Node* item : node.list(lists::foreign)) {
            const FieldReader fields(*item);
            foreignFields(fields, foreign.emplace_back());
        }
    }
    const auto children = node.children();
    for (const Node& child : children) {
        if (child.wasRead() || child.kind() == Node::Kind::Text)
            continue;
        // A second "width" is a slip, and writing it back would make the file ill formed.
        const auto isSame = [&](const Node& other) {
            return other.name() == child.name() && (!child.isXml() || other.kind() == child.kind());
        };
        const Node* near = &child - std::min<std::ptrdiff_t>(&child - children.data(), 64);
        if (child.kind() != Node::Kind::Element && std::any_of(near, &child, isSame))
            child.refuse(fmt::format("{} is given twice", quote(child.name())));
        foreign.push_back(toForeign(child, part));
    }
}

void writeForeign(Target& out, const Foreign& foreign, std::string_view part) {
    if (foreign.empty())
        return;
    if (out.isStile()) {
        if (part.empty())
            out.list(lists::foreign, foreign, Writer::Layout::Inline,
                     [&](const ForeignItem& item) { foreignFields(out, item); });
        return;
    }
    // JSON has no object for these parts.
    const bool hasPlace = out.isXml() || (part != "image" && part != "data" && part != "shape");
    std::set<std::string> written;
    for (const bool elements : {false, true}) {
        const auto write = [&](const Node& node) {
            const bool native = node.isXml() == out.isXml();
            const bool isElement =
                out.isXml() && node.hasChildren() && (native || isTranslatable(node));
            if (isElement != elements || (!native && node.kind() == Node::Kind::Null))
                return true;
            if (!hasPlace || (!native && (isReserved(node) || !isXmlName(node.name()))) ||
                (!isElement && !written.emplace(node.name()).second))
                return false;
            if (native)
                out.copy(node);
            else
                translate(out, node, node.name());
            return true;
        };
        for (const ForeignItem& item : foreign)
            if (item.part == part && !withNode(item, write))
                noteLoss(out, item);
    }
}

ForeignOfItems::ForeignOfItems(const Foreign& foreign) {
    for (const ForeignItem& item : foreign)
        if (!item.part.empty())
            byPart_[item.part].push_back(item);
}

void writeForeignItem(Target& out, const ForeignItem& item, std::string_view name) {
    const auto write = [&](const Node& node) {
        const bool native = node.isXml() == out.isXml();
        if (!node.hasChildren() || !(native || isTranslatable(node)))
            return false;
        if (native)
            out.copy(node);
        else
            translate(out, node, name);
        return true;
    };
    if (!withNode(item, write))
        noteLoss(out, item);
}

Size chunkSizeIn(const Foreign& foreign) {
    Size size{16, 16};
    const auto read = [&](const Node& settings) {
        constexpr Range sensible{4, 1024};
        if (const Node* chunk = settings.part("chunksize"))
            size = {chunk->integer("width", 16, sensible), chunk->integer("height", 16, sensible)};
        return true;
    };
    for (const ForeignItem& item : foreign)
        if (item.name == "editorsettings")
            withNode(item, read);
    return size;
}

} // namespace stile::io
