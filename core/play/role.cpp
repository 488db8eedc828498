#include "core/play/role.h"

#include "core/base/text.h"
#include "core/level/placement.h"
#include "core/level/vocabulary.h"

#include <fmt/core.h>

namespace stile {
namespace {

Result<void> checkFields(Fields list, PropertyView properties, View view) {
    for (const Field field : list)
        if (infoOf(field).views.has(view))
            if (auto checked = checkField(field, properties); !checked)
                return checked;
    return {};
}

Result<void> checkArea(const Polygon& outline) {
    if (crossesItself(outline))
        return failure("its outline crosses itself");
    if (std::abs(signedArea(outline)) < 1e-9)
        return failure("it has no area");
    return {};
}

/// Other games use some of Stile's class names for their own ends. An object whose class is spelled
/// their way, and that Stile cannot use, is passed over rather than refused.
bool isMeantForStile(std::string_view written, const ObjectKind& kind) {
    return written == kind.className || kind.className == classes::stair ||
           kind.className == classes::goal;
}

class Reader {
public:
    Reader(const Level& level, const FlatLayer& layer, const Object& object)
        : level_(level), layer_(layer), object_(object), properties_(propertiesOf(level, object)),
          outline_(drawnOutline(level, layer, object)) {}

    Result<Role> read(const ObjectKind& kind) const {
        if (outline_.empty())
            return failure("it has no points");
        if (!std::ranges::all_of(outline_, isInRange))
            return failure(fmt::format("its points must be numbers within {} px of the origin",
                                       farthestPoint));
        if (auto checked = checkFields(kind.fields, properties_, viewOf(level_)); !checked)
            return std::unexpected(checked.error());
        const std::string_view name = kind.className;
        if (name == classes::spawn)
            return Spawn{place(), outline_.size() == 1};
        if (name == classes::npc)
            return npc();
        if (name == classes::path)
            return Route(outline_, isClosed(object_.shape));
        if (name == classes::stair)
            return stair();
        const bool point = object_.shape == Shape::Point;
        if (name == classes::wall || name == classes::ladder)
            return checkShape(!point).transform([] { return Role(); });
        if (name == classes::platform || name == classes::crate || name == classes::ball)
            return point ? Result<Role>() : checkShape(true).transform([&] { return thing(name); });
        if (name == classes::ledge)
            return checkArea(outline_).transform(
                [&] { return Role(Ledge{outline_, place().elevation}); });
        return checkShape(!point).transform([&] { return trigger(name); });
    }

private:
    Spot place() const { return spotOf(level_, layer_, object_); }

    Result<void> checkShape(bool needsSize) const {
        if (object_.shape != Shape::Polyline)
            return needsSize ? checkArea(outline_) : Result<void>();
        return segmentPieces(outline_).empty() ? failure("it has no length") : Result<void>();
    }

    Result<Role> stair() const {
        return checkShape(true).transform([&] { return Role(Stair(level_, layer_, object_)); });
    }

    Role npc() const {
        const auto behaviour = fields::behaviour.get<Behaviour>(properties_);
        const double usual = behaviour == Behaviour::Follow
                                 ? fields::speed.get(level_.properties, level_)
                                 : fields::routeSpeed.defaultIn(level_);
        return Npc{place(), behaviour, fields::route.get(properties_),
                   fields::routeSpeed.find(properties_).value_or(usual)};
    }

    Role trigger(std::string_view name) const {
        using Effect = Trigger::Effect;
        const Effect effect = name == classes::checkpoint ? Effect::Checkpoint
                              : name == classes::hazard   ? Effect::Hazard
                              : name == classes::teleport ? Effect::Teleport
                              : name == classes::goal     ? Effect::Goal
                                                          : Effect::None;
        std::vector<Polygon> pieces;
        if (object_.shape == Shape::Point)
            pieces = {toPolygon(boundsOf(outline_).grown(level_.grid.tileSize.height / 4.0))};
        else
            pieces = isClosed(object_.shape) ? convexPieces(outline_) : segmentPieces(outline_);
        return Trigger{effect, std::move(pieces), place(), fields::teleportTarget.get(properties_)};
    }

    Role thing(std::string_view name) const {
        const Rect bounds = boundsOf(outline_);
        Thing thing{.centre = bounds.centre(), .size = bounds.size()};
        if (name == classes::platform) {
            thing.outline = transformed(outline_, Affine::translation(-thing.centre));
            thing.closed = isClosed(object_.shape);
            thing.oneWay = fields::oneWay.get(properties_);
            thing.route = fields::route.get(properties_);
            thing.speed = fields::routeSpeed.get(properties_, level_);
            return thing;
        }
        thing.rotation = object_.rotation;
        thing.size =
            boundsOf(transformed(outline_, Affine::rotation({-thing.rotation.value}))).size();
        if (name == classes::crate) {
            thing.kind = Thing::Kind::Crate;
            thing.outline = toPolygon({-thing.size / 2, thing.size / 2});
            return thing;
        }
        constexpr int sides = 16;
        const double radius = std::min(thing.size.x, thing.size.y) / 2;
        thing.kind = Thing::Kind::Ball;
        thing.size = Vec2{2, 2} * radius;
        for (int i = 0; i < sides; ++i)
            thing.outline.push_back(direction({360.0 * i / sides}) * radius);
        return thing;
    }

    const Level& level_;
    const FlatLayer& layer_;
    const Object& object_;
    PropertyView properties_;
    Polygon outline_;
};

} // namespace

Result<Role> readRole(const Level& level, const FlatLayer& layer, const Object& object) {
    const std::string_view written = trimmed(classOf(level, object));
    if (written.empty())
        return {};
    for (const ObjectKind& kind : movementVocabulary().kinds) {
        if (!equalsIgnoringCase(written, kind.className) || !kind.views.has(viewOf(level)))
            continue;
        Result<Role> role = Reader(level, layer, object).read(kind);
        if (!role && isMeantForStile(written, kind))
            return failure(fmt::format("{} cannot be played: {}", describe(level, object),
                                       role.error().message));
        return role ? role : Result<Role>();
    }
    return {};
}

Result<void> checkSettings(const Level& level) {
    if (level.grid.orientation != Orientation::Orthogonal &&
        level.grid.orientation != Orientation::Isometric)
        return failure("staggered, hexagonal and oblique grids can only be edited, not played");
    if (level.grid.tileSize.empty())
        return failure("a level whose tiles have no size cannot be played");
    if (auto checked = checkField(&fields::view, level.properties); !checked)
        return failure("the level's " + checked.error().message);
    const View view = viewOf(level);
    if (view == View::Side && level.grid.orientation == Orientation::Isometric)
        return failure("the side view needs an orthogonal grid, but this level's is isometric");
    for (const FieldGroup& group : movementVocabulary().level)
        if (auto checked = checkFields(group.fields, level.properties, view); !checked)
            return failure("the level's " + checked.error().message);
    for (const FlatLayer& flat : flatLayers(level))
        if (auto checked = checkFields(movementVocabulary().layer, flat.layer->properties, view);
            !checked)
            return failure(fmt::format("layer \"{}\" cannot be played: {}", flat.layer->name,
                                       checked.error().message));
    return {};
}

Spot spotOf(const Level& level, const FlatLayer& layer, const Object& object) {
    const Rect bounds = boundsOf(drawnOutline(level, layer, object));
    if (viewOf(level) == View::Side)
        return {bounds.bottomCentre()};
    return {object.shape == Shape::Tile ? bounds.bottomCentre() : bounds.centre(),
            statedElevation(level, layer, object)};
}

} // namespace stile
