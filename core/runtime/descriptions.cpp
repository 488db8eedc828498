#include "core/runtime/descriptions.h"

#include "core/base/numbers.h"
#include "core/base/overloaded.h"
#include "core/motion/blockers.h"
#include "core/play/role.h"
#include "core/render/extent.h"
#include "core/runtime/colours.h"

namespace stile::runtime {
namespace {

static_assert(static_cast<int>(View::Side) == STILE_SIDE &&
              static_cast<int>(View::Isometric) == STILE_ISOMETRIC);
static_assert(static_cast<int>(ActorKind::Npc) == STILE_KIND_NPC &&
              static_cast<int>(ActorKind::Ball) == STILE_KIND_BALL);
static_assert(static_cast<int>(Event::Type::Exit) == STILE_EXIT &&
              static_cast<int>(Event::Type::Goal) == STILE_GOAL);
static_assert(ticksPerSecond == STILE_TICKS_PER_SECOND);

StileRect describeRect(const Rect& rect) {
    return {rect.min.x, rect.min.y, rect.width(), rect.height()};
}

const PropertyValue* memberOf(const PropertyValue& group, std::string_view name) {
    if (const auto* value = std::get_if<ClassValue>(&group))
        return findProperty(value->members, name);
    const auto* list = std::get_if<ListValue>(&group);
    const auto index = parseNumber<std::size_t>(name);
    return list && index && *index < list->items.size() ? &list->items[*index].value : nullptr;
}

/// Null if absent. A name with a dot in it is tried as it stands before it is taken apart.
const PropertyValue* lookUp(PropertyView properties, std::string_view name) {
    if (const PropertyValue* value = properties.find(name))
        return value;
    const std::size_t dot = name.rfind('.');
    const PropertyValue* group =
        dot == std::string_view::npos ? nullptr : lookUp(properties, name.substr(0, dot));
    return group ? memberOf(*group, name.substr(dot + 1)) : nullptr;
}

StileValue numeric(StileValueType type, auto number) {
    return {type, static_cast<double>(number), ""};
}

} // namespace

StileLevel describeLevel(const Level& level) {
    return {static_cast<StileView>(viewOf(level)), describeRect(mapBounds(level)),
            level.grid.tileSize.width, level.grid.tileSize.height};
}

StileObject describeObject(const Level& level, const FlatLayer& layer, const Object& object) {
    // The class is the whole of one of the level's strings, so it ends in a null.
    const std::string_view className = classOf(level, object);
    const Spot place = spotOf(level, layer, object);
    return {toNumber(object.id),
            object.name.c_str(),
            className.empty() ? "" : className.data(),
            layer.layer->name.c_str(),
            describeRect(boundsOf(drawnOutline(level, layer, object))),
            {place.feet.x, place.feet.y, place.elevation.value_or(0)}};
}

StileValue describeProperty(PropertyView properties, std::string_view name) {
    const PropertyValue* value = lookUp(properties, name);
    if (!value)
        return numeric(STILE_ABSENT, 0);
    return std::visit(
        Overloaded{
            [](const std::string& text) { return StileValue{STILE_TEXT, 0, text.c_str()}; },
            [](std::int64_t number) { return numeric(STILE_NUMBER, number); },
            [](double number) { return numeric(STILE_NUMBER, number); },
            [](bool flag) { return numeric(STILE_FLAG, flag); },
            [](std::optional<Colour> colour) {
                return numeric(STILE_COLOUR, colour ? packed(*colour) : 0);
            },
            [](const FilePath& file) { return StileValue{STILE_FILE, 0, file.path.c_str()}; },
            [](ObjectId id) { return numeric(STILE_OBJECT, toNumber(id)); },
            [](const ClassValue& group) { return numeric(STILE_GROUP, group.members.size()); },
            [](const ListValue& group) { return numeric(STILE_GROUP, group.items.size()); }},
        *value);
}

StilePose describePose(const Pose& pose) {
    return {.actor = toNumber(pose.id),
            .kind = static_cast<StileActorKind>(pose.kind),
            .x = pose.feet.x,
            .y = pose.feet.y,
            .elevation = pose.elevation,
            .width = pose.size.x,
            .height = pose.size.y,
            .rotation = pose.rotation.value,
            .velocity_x = pose.velocity.x,
            .velocity_y = pose.velocity.y,
            .facing_x = pose.facing.x,
            .facing_y = pose.facing.y,
            .walked = pose.walked,
            .stair = toNumber(pose.stair),
            .grounded = pose.grounded,
            .climbing = pose.climbing,
            .warped = pose.warped};
}

StileEvent describeEvent(const Event& event) {
    return {static_cast<StileEventType>(event.type), toNumber(event.actor), toNumber(event.object)};
}

} // namespace stile::runtime
