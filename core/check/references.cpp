// Files, tiles and objects that a level refers to, and that are not there.
#include "core/check/inspections.h"

#include "core/level/object_template.h"
#include "core/level/vocabulary.h"

#include <fmt/core.h>

#include <set>

namespace stile {
namespace {

constexpr std::string_view dangling = "dangling-reference";

/// The first object that `value` points at, at any depth, and that does not exist.
std::optional<ObjectId> lostObjectIn(Findings& findings, const PropertyValue& value) {
    if (const auto* id = std::get_if<ObjectId>(&value))
        return *id == ObjectId::None || findings.findObject(*id) ? std::nullopt
                                                                 : std::optional(*id);
    const auto* group = std::get_if<ClassValue>(&value);
    const auto* list = std::get_if<ListValue>(&value);
    if (group || list)
        for (const Property& member : group ? group->members : list->items)
            if (const auto lost = lostObjectIn(findings, member.value))
                return lost;
    return std::nullopt;
}

std::string pointsAtNothing(std::string_view name, ObjectId target) {
    return fmt::format("has \"{}\" set to object {}, which does not exist", name, toNumber(target));
}

Problem::Fix clearing(ObjectId id, std::string_view name) {
    return objectFix("Clear the reference", id, [name = std::string(name)](Object& object) {
        setProperty(object.properties, name, ObjectId::None);
    });
}

/// Returns the names of the fields that it has dealt with.
std::vector<std::string_view> checkReferenceFields(const Level& level, const Object& object,
                                                   Findings& out) {
    std::vector<std::string_view> names;
    const ObjectKind* kind = findKind(classOf(level, object));
    if (!kind || !kind->views.has(viewOf(level)))
        return names;
    for (const Field field : kind->fields) {
        const auto* reference = std::get_if<const ReferenceField*>(&field);
        if (!reference)
            continue;
        const std::string_view name = names.emplace_back((*reference)->info.name);
        const std::string_view wanted = (*reference)->targetClass;
        const ObjectId id = (*reference)->get(propertiesOf(level, object));
        const Object* target = out.findObject(id);
        if (id == ObjectId::None ||
            (target && (wanted.empty() || hasClass(level, *target, wanted))))
            continue;
        out.add(object.id, Severity::Error, dangling,
                target ? fmt::format("has \"{}\" set to {}, which is not a {}", name,
                                     describe(level, *target), wanted)
                       : pointsAtNothing(name, id))
            .fix = clearing(object.id, name);
    }
    return names;
}

bool isUnknown(const Level& level, Cell cell) {
    const TileRef tile = level.tileOf(cell);
    if (!tile.tileset)
        return true;
    // Of a tileset that could not be read, nothing is known.
    const Tileset& tileset = *tile.tileset;
    return !tile.exists() && !tileset.missing &&
           (tileset.isCollection() || !tileset.image.size.empty());
}

void checkObject(const Level& level, const Object& object, Findings& out) {
    if (object.shape == Shape::Tile && isUnknown(level, object.cell))
        out.add(object.id, Severity::Warning, dangling,
                fmt::format("shows tile {}, which no tileset has", object.cell.gid()));
    const auto known = checkReferenceFields(level, object, out);
    for (const Property& property : object.properties) {
        const auto lost = lostObjectIn(out, property.value);
        if (!lost || std::ranges::contains(known, property.name))
            continue;
        Problem& problem =
            out.add(object.id, Severity::Warning, dangling, pointsAtNothing(property.name, *lost));
        if (std::holds_alternative<ObjectId>(property.value))
            problem.fix = clearing(object.id, property.name);
    }
}

void checkCells(const Level& level, const FlatLayer& layer, Findings& out) {
    constexpr std::uint32_t mostRemembered = 1 << 16;
    std::vector<bool> fine(mostRemembered);
    std::size_t count = 0;
    Point first;
    layer.layer->as<TileLayer>()->cells.forEach([&](Point position, Cell cell) {
        const bool remembered = cell.gid() < mostRemembered;
        if (remembered && fine[cell.gid()])
            return;
        if (isUnknown(level, cell))
            first = count++ == 0 ? position : first;
        else if (remembered)
            fine[cell.gid()] = true;
    });
    if (count > 0)
        out.add({Severity::Warning, dangling,
                 fmt::format("layer \"{}\" has tiles that no tileset has, in {} of its cells",
                             layer.layer->name, count),
                 boundsOf(level.grid.cellOutline(first)).centre() + layer.offset});
}

} // namespace

void findMissingFiles(const CheckOptions& options, Findings& out) {
    const Level& level = out.level();
    std::set<std::string_view> seen;
    const auto check = [&](std::string_view what, const std::string& path, bool missing = false) {
        if (!path.empty() && seen.insert(path).second &&
            (missing || (options.canRead && !options.canRead(path))))
            out.add({Severity::Error, "missing-file",
                     fmt::format("the {} {} cannot be read", what, path)});
    };
    const auto checkImage = [&](const ImageRef& image) {
        if (!image.embedded)
            check("image", image.path);
    };
    for (const TilesetRef& ref : level.tilesets) {
        if (ref.tileset->missing)
            check("tileset", ref.tileset->source, true);
        checkImage(ref.tileset->image);
        for (const auto& entry : ref.tileset->tiles)
            checkImage(entry.second.image);
    }
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* content = layer.as<ImageLayer>())
            checkImage(content->image);
    });
    out.forEachObject([&](const FlatLayer&, const Object& object) {
        if (object.templateLink)
            check("template", object.templateLink->path);
    });
}

void findDanglingReferences(Findings& out) {
    const Level& level = out.level();
    const auto checkProperties = [&](const std::string& owner, const Properties& properties) {
        for (const Property& property : properties)
            if (const auto lost = lostObjectIn(out, property.value))
                out.add({Severity::Warning, dangling,
                         owner + " " + pointsAtNothing(property.name, *lost)});
    };
    checkProperties("the level", level.properties);
    forEachLayer(level.layers, [&](const Layer& layer) {
        checkProperties(fmt::format("layer \"{}\"", layer.name), layer.properties);
    });
    for (const FlatLayer& layer : out.layers())
        if (layer.layer->as<TileLayer>())
            checkCells(level, layer, out);
    out.forEachObject(
        [&](const FlatLayer&, const Object& object) { checkObject(level, object, out); });
}

} // namespace stile
