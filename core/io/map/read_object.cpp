#include "core/base/text.h"
#include "core/io/map/reading.h"

#include <unordered_map>

namespace stile::io {
namespace {

/// "x,y x,y" in XML, and a list of objects in JSON.
Polygon readPoints(const Node& node) {
    Polygon points;
    if (!node.isXml()) {
        for (const Node& point : node.items()) {
            points.push_back({point.required("x").number(ranges::pixels),
                              point.required("y").number(ranges::pixels)});
            point.markRead();
        }
        // Not as a whole, so that whatever else a point has is noted.
        node.markRead();
        return points;
    }
    const auto coordinate = [&](std::string_view text) {
        return Node(Node::Kind::Attribute, "points", node.offset(), text).number(ranges::pixels);
    };
    for (std::string_view rest = trimmed(node.text("points")); !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find(' '));
        const std::size_t comma = pair.find(',');
        if (comma == std::string_view::npos)
            node.refuse("a point must be written as x,y, not " + quote(pair));
        points.push_back({coordinate(pair.substr(0, comma)), coordinate(pair.substr(comma + 1))});
        rest = trimmed(rest.substr(pair.size()));
    }
    return points;
}

Shared<Text> readText(const Source& source, const Node& node, Foreign& foreign) {
    Text text;
    const FieldReader fields(node);
    textFields(fields, text);
    text.text = node.isXml() ? node.content() : std::string(node.text("text"));
    keepForeign(source, node, foreign, "text");
    return Shared<Text>(std::move(text));
}

/// Whether the node states a shape. If so, that replaces the one that `object` has.
bool readShape(const Source& source, const Node& node, Object& object) {
    std::optional<Shape> shape;
    Cell cell;
    Polygon points;
    Shared<Text> text;
    // One pass over the children, where a look-up for each shape would take nine.
    for (const Node& child : node.children()) {
        if (child.wasRead() || child.kind() == Node::Kind::Null)
            continue;
        const std::string_view name = child.name();
        const auto named = static_cast<Shape>(
            std::find(names::shape.begin(), names::shape.end(), name) - names::shape.begin());
        const bool isValue = child.kind() != Node::Kind::Element;
        if (name == "gid" && isValue) {
            cell.bits = static_cast<std::uint32_t>(child.integer(ranges::gid));
            shape = cell.bits != 0 ? Shape::Tile : shape;
        } else if (child.kind() == Node::Kind::Attribute) {
            continue;
        } else if (named == Shape::Ellipse || named == Shape::Capsule || named == Shape::Point) {
            shape = !isValue || child.flag() ? named : shape;
        } else if (named == Shape::Polygon || named == Shape::Polyline) {
            points = readPoints(child);
            shape = named;
        } else if (named == Shape::Text) {
            text = readText(source, child, object.foreign);
            shape = named;
        } else {
            continue;
        }
        if (!child.wasRead())
            child.markRead();
        if (!isValue && named != Shape::Text)
            keepForeign(source, child, object.foreign, "shape");
    }
    if (const Node* stated = source.isStile() ? node.value("shape") : nullptr)
        shape = static_cast<Shape>(stated->choice(names::shape));
    if (!shape)
        return false;
    object.shape = *shape;
    object.cell = cell;
    object.points = std::move(points);
    object.text = std::move(text);
    return true;
}

void overlay(Properties& properties, Properties own) {
    std::unordered_map<std::string, std::size_t> places;
    for (const Property& property : properties)
        places.emplace(property.name, places.size());
    for (Property& property : own) {
        if (const auto place = places.find(property.name); place != places.end())
            properties[place->second] = std::move(property);
        else
            properties.push_back(std::move(property));
    }
}

/// Puts what the node states over what `object` has.
Overrides readOver(const Source& source, const Node& node, Object& object, bool isInstance) {
    const FieldReader fields(node);
    fields.always("id", object.id, ranges::id);
    fields.always("x", object.position.x, ranges::pixels);
    fields.always("y", object.position.y, ranges::pixels);

    // To Tiled, an empty name, class or size is one that is not stated.
    const auto take = [](const Node* value, std::string& text) {
        const bool stated = value && !value->text().empty();
        if (stated)
            text = value->text();
        return stated;
    };
    Overrides stated;
    stated.name = take(node.value("name"), object.name);
    stated.className = take(classValue(node), object.className);
    const Vec2 size{node.number("width", 0, ranges::pixels),
                    node.number("height", 0, ranges::pixels)};
    stated.size = size != Vec2{};
    if (stated.size)
        object.size = size;
    stated.rotation = fields.always("rotation", object.rotation.value, ranges::factor);
    stated.opacity = fields.always("opacity", object.opacity, ranges::fraction);
    stated.visible = fields.always("visible", object.visible);
    stated.shape = readShape(source, node, object);

    Properties own = readProperties(source, node, object.foreign);
    if (isInstance) {
        for (const Property& property : own)
            stated.properties.push_back(property.name);
        overlay(object.properties, std::move(own));
    } else {
        object.properties = std::move(own);
    }
    keepForeign(source, node, object.foreign);
    return stated;
}

} // namespace

const Node* classValue(const Node& node) {
    const Node* type = node.value("type");
    const Node* className = node.value("class");
    return className && !className->text().empty() ? className : type;
}

Object ObjectReader::read(const Node& node) {
    Object object;
    const std::string_view reference = node.text("template");
    if (reference.empty()) {
        readOver(source_, node, object, false);
    } else {
        Link& link = linkTo(reference);
        const Node* complete = source_.isStile() ? node.value("complete") : nullptr;
        const bool inherits = !complete || !complete->flag();
        if (inherits)
            object = link->base;
        Overrides stated = readOver(source_, node, object, inherits);
        if (!inherits)
            stated = {};
        if (stated != link->stated)
            link = std::make_shared<TemplateLink>(
                TemplateLink{link->path, link->base, std::move(stated)});
        object.templateLink = link;
    }
    if (!source_.isStile())
        sizeByTile(object);
    return object;
}

/// Old files give tile objects no size.
void ObjectReader::sizeByTile(Object& object) const {
    if (object.shape != Shape::Tile || !level_ || (object.size.x != 0 && object.size.y != 0))
        return;
    if (const TileRef tile = level_->tileOf(object.cell); tile.exists()) {
        const Vec2 natural = toVec(tile.tileset->rectOf(tile.id).size());
        object.size = {object.size.x != 0 ? object.size.x : natural.x,
                       object.size.y != 0 ? object.size.y : natural.y};
    }
}

ObjectReader::Link& ObjectReader::linkTo(std::string_view reference) {
    if (const auto known = links_.find(reference); known != links_.end())
        return known->second;
    TemplateLink link{source_.resolve(reference), {}, {}};
    source_.loader.openIfPresent(
        link.path, [&](const Node& root) { link.base = readTemplate(link.path, root); });
    return links_[std::string(reference)] = std::make_shared<TemplateLink>(std::move(link));
}

Object ObjectReader::readTemplate(const std::string& path, const Node& root) {
    const Source file(source_.loader, path, root);
    const Node* node = root.part("object");
    if (!node)
        root.refuse("this is not a template: it has no object");
    Object base;
    readOver(file, *node, base, false);
    base.id = ObjectId::None;
    base.position = {};
    base.foreign.clear();
    if (!base.cell.empty() && level_) {
        const Node* tileset = root.part("tileset");
        if (!tileset)
            node->refuse("the template's object is a tile, but the template names no tileset");
        const std::int64_t id =
            std::int64_t{base.cell.gid()} - tileset->required("firstgid").integer(ranges::firstGid);
        const std::int64_t gid = firstGidOf(file, *tileset) + id;
        if (id < 0 || gid > std::int64_t{~Cell::allFlags})
            node->refuse("the template's tile is not in its tileset");
        base.cell.bits = base.cell.flags() | static_cast<std::uint32_t>(gid);
        sizeByTile(base);
    }
    return base;
}

std::uint32_t ObjectReader::firstGidOf(const Source& file, const Node& tileset) {
    const std::string path = file.resolve(tileset.required("source").text());
    std::vector<TilesetRef>& all = level_->tilesets;
    for (const TilesetRef& ref : all)
        if (ref.tileset->source == path)
            return ref.firstGid;
    TilesetRef added = readTilesetRef(file, tileset);
    added.firstGid = 1;
    if (!all.empty()) {
        // The cells that use a tileset of unknown size have not been read yet.
        constexpr TileId generous = 1 << 16;
        const TileId known = all.back().tileset->idLimit();
        added.firstGid = all.back().firstGid + (known > 0 ? known : generous);
    }
    all.push_back(std::move(added));
    return all.back().firstGid;
}

} // namespace stile::io
