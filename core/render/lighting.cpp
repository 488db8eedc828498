#include "core/render/lighting.h"

#include "core/level/drawing_fields.h"

namespace stile {
namespace {

constexpr std::uint32_t black = 0xff000000;

struct Moment {
    double hour;
    double darkness;
    Colour ambient;
};

constexpr Colour night = Colour::rgb(0x4a5890);
constexpr std::array<Moment, 8> day{{{0, 1, night},
                                     {5, 1, night},
                                     {6, 0.45, Colour::rgb(0xc8a0a8)},
                                     {7.5, 0, white},
                                     {17.5, 0, white},
                                     {19, 0.45, Colour::rgb(0xe0a088)},
                                     {20, 1, night},
                                     {24, 1, night}}};

Colour mixed(Colour a, Colour b, double t) {
    const auto channel = [&](double from, double to) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(from, to, t)));
    };
    return {channel(a.red, b.red), channel(a.green, b.green), channel(a.blue, b.blue)};
}

/// White art from -1 to 1 in both directions, whose opacity is `strength(point)`.
template <class Strength>
Art gradient(int radius, Strength strength) {
    return painted({{-radius, -radius}, {radius, radius}}, [&](Point p) {
        return premultiplied(white, strength((toVec(p) + Vec2{0.5, 0.5}) / radius));
    });
}

double smoothly(double t) {
    t = std::clamp(t, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

/// A box's shadow is its footprint, swept along the sun: that of its top and two of its sides.
void castBoxShadow(const Grid& grid, Vec2 sun, const Box& box, std::vector<Placed>& shadow) {
    static const Art solid = painted({{0, 0}, {1, 1}}, [](Point) { return untinted; });
    const Affine tiles = grid.tilesToPixels();
    const Vec2 alongX = tiles.xAxis * box.footprint.width();
    const Vec2 alongY = tiles.yAxis * box.footprint.height();
    const Vec2 corner = tiles(box.footprint.min) + sun * box.bottom;
    const Vec2 sweep = sun * (box.top - box.bottom);
    for (const Affine& face :
         {Affine{alongX, alongY, corner}, Affine{alongX, alongY, corner + sweep},
          Affine{alongX, sweep, corner}, Affine{alongY, sweep, corner},
          Affine{alongX, sweep, corner + alongY}, Affine{alongY, sweep, corner + alongX}})
        if (std::abs(cross(face.xAxis, face.yAxis)) > 1e-3)
            shadow.push_back({&solid, face, black});
}

} // namespace

Daylight daylightAt(const Level& level, double playSeconds) {
    const double dayLength = fields::dayLength.get(level.properties, level);
    const double days = fields::timeOfDay.get(level.properties, level) / 24 +
                        (dayLength > 0 ? playSeconds / dayLength : 0);
    const double hour = 24 * (days - std::floor(days));
    const auto next = std::find_if(day.begin() + 1, day.end() - 1,
                                   [&](const Moment& each) { return each.hour > hour; });
    const Moment& last = next[-1];
    const double t = (hour - last.hour) / (next->hour - last.hour);
    const double darkness = std::lerp(last.darkness, next->darkness, t);

    // Art is shaded from one side, so shadows swing and stretch but always fall to the right.
    constexpr double stepsPerHour = 16;
    const double fromNoon =
        std::clamp(std::round((hour - 12.5) * stepsPerHour) / stepsPerHour / 7.5, -1.0, 1.0);
    return {darkness, premultiplied(mixed(last.ambient, next->ambient, t)),
            fields::shadows.get(level.properties, level) * (1 - darkness),
            Vec2{0.6, -0.3 + 0.15 * fromNoon} * (1 + fromNoon * fromNoon)};
}

bool hasNight(const Level& level) {
    return fields::dayLength.get(level.properties, level) > 0 || daylightAt(level, 0).darkness > 0;
}

void castShadow(const Grid& grid, Vec2 sun, std::span<const Placed> parts, const Box& box,
                std::vector<Placed>& shadow) {
    // The outline of a tree or a figure makes a better shadow than its box does.
    constexpr double widestSilhouette = 1.01;
    if (std::max(box.footprint.width(), box.footprint.height()) > widestSilhouette)
        return castBoxShadow(grid, sun, box, shadow);
    const double groundY = project(grid, box.footprint.centre(), 0).y;
    const Affine laidDown{{1, 0}, -sun, {sun.x * groundY, (1 + sun.y) * groundY}};
    for (const Placed& part : parts)
        if (!part.glows)
            shadow.push_back({part.art, laidDown * part.transform, black});
}

Placed lightOf(const Level& level, const Object& light) {
    constexpr int artRadius = 96;
    static const Art pool = gradient(artRadius, [](Vec2 p) { return smoothly(1 - length(p)); });
    const PropertyView properties = propertiesOf(level, light);
    const double scale = fields::lightRadius.get(properties, level) / artRadius;
    const double flattening = viewOf(level) == View::Isometric ? 0.65 : 1;
    Affine toMap = Affine::scaling({scale, scale * flattening});
    const Rect bounds = boundsOf(outlineOf(level, light));
    toMap.origin = light.shape == Shape::Tile ? bounds.bottomCentre() : bounds.centre();
    return {&pool, toMap, premultiplied(fields::lightColour.get(properties)), true};
}

Placed beamOf(const Affine& toMap) {
    constexpr int artRadius = 64;
    static const Art beam = gradient(artRadius, [](Vec2 p) {
        const double halfWidth = 0.2 + 0.8 * p.x;
        return p.x < 0 ? 0
                       : smoothly(1.2 * (1 - p.x)) * smoothly(2 - 2 * std::abs(p.y) / halfWidth);
    });
    return {&beam, toMap * Affine::scaling(Vec2{1, 1} / artRadius),
            premultiplied(Colour::rgb(0xfff0b8), 0.65), true};
}

} // namespace stile
