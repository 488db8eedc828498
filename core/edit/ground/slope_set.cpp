#include "core/edit/ground/slope_set.h"

#include "core/level/movement_fields.h"
#include "core/level/placement.h"

namespace stile {
namespace {

/// How high the shapes stand on the cell's bottom at `x`; nothing if they float there.
std::optional<double> standingHeight(const std::vector<Polygon>& shapes, const Rect& cell, double x,
                                     double slack) {
    std::vector<Segment> spans;
    for (const Polygon& shape : shapes)
        for (const Segment& span : clipLine(shape, {x, cell.max.y}, {0, -1}))
            spans.push_back(span);
    std::ranges::sort(spans,
                      [](const Segment& a, const Segment& b) { return a.from.y > b.from.y; });
    double top = cell.max.y;
    for (const Segment& span : spans) {
        if (span.from.y < top - slack)
            return std::nullopt;
        top = std::min(top, span.to.y);
    }
    return cell.max.y - top;
}

/// Hand-drawn shapes miss by a pixel or two; halves, thirds and quarters are what was meant.
int toSteps(double height, double tileHeight, double slack) {
    const double steps = height / tileHeight * stepsPerTile;
    for (const int unit : {24, 12, 8, 6})
        if (const double whole = std::round(steps / unit) * unit;
            std::abs(whole - steps) * tileHeight <= slack * stepsPerTile)
            return static_cast<int>(whole);
    return static_cast<int>(std::lround(steps));
}

using Tally = std::map<std::uint32_t, int>;

std::vector<Cell> commonest(const Tally& tally) {
    const auto best =
        std::ranges::max_element(tally, [](auto a, auto b) { return a.second < b.second; });
    return best == tally.end() ? std::vector<Cell>{} : std::vector{Cell{best->first}};
}

/// How the ground near one place is built.
struct Habits {
    Tally surfaces;
    Tally buried;
    std::map<std::uint32_t, Tally> beneath;
};

Habits learnHabits(const Level& level, const TileGrid& cells, bool layerIsSolid, Point near) {
    std::map<std::uint32_t, std::optional<Profile>> known;
    const auto profile = [&](Cell cell) {
        auto [entry, isNew] = known.try_emplace(cell.bits);
        if (isNew)
            entry->second = profileOf(level, cell, layerIsSolid);
        return entry->second;
    };
    Habits habits;
    cells.forEachIn(IntRect::at(near, {1, 1}).grown(40), [&](Point at, Cell cell) {
        if (!profile(cell))
            return;
        const Cell above = cells.at({at.x, at.y - 1});
        if (!profile(above))
            ++habits.surfaces[cell.bits];
        else if (profile(above)->isSlope())
            ++habits.beneath[above.bits][cell.bits];
        else if (*profile(cell) == Profile{})
            ++habits.buried[cell.bits];
    });
    return habits;
}

SlopeSet setOf(const Level& level, const TilesetRef& ref, bool layerIsSolid, const Habits& habits,
               Cell preferred) {
    const auto uses = [&](Cell cell) {
        const auto found = habits.surfaces.find(cell.bits);
        return cell == preferred ? 1 << 20 : found == habits.surfaces.end() ? 0 : found->second;
    };
    // A sheet of several grounds has each one's slopes near its flat top.
    const std::vector<Cell> usual = commonest(habits.surfaces);
    const TileRef anchor = level.tileOf(usual.empty() ? preferred : usual.front());
    const auto merit = [&](Cell cell) {
        const Tileset& sheet = *ref.tileset;
        const bool placed = anchor.exists() && anchor.tileset == &sheet;
        const auto corner = [&](TileId id) { return toVec(sheet.rectOf(id).min); };
        return std::pair{uses(cell),
                         placed ? -distance(corner(anchor.id), corner(cell.gid() - ref.firstGid))
                                : 0};
    };
    SlopeSet set;
    std::vector<Cell> tops;
    std::map<Profile, Cell> slopes;
    Cell anyBlock;
    for (const auto& [id, tile] : ref.tileset->tiles) {
        const Cell cell{ref.firstGid + id};
        const auto part = fields::part.get<fields::Part>(tile.properties);
        const auto profile = profileOf(level, cell);
        if (part == fields::Part::Top || part == fields::Part::Fill)
            (part == fields::Part::Top ? tops : set.fill).push_back(cell);
        else if (profile && profile->isSlope() &&
                 (!slopes.contains(*profile) || merit(cell) > merit(slopes[*profile])))
            slopes[*profile] = cell;
        else if (profile == Profile{} && anyBlock.empty())
            anyBlock = cell;
    }
    for (const auto& [profile, cell] : std::map(slopes))
        slopes.try_emplace({profile.right, profile.left}, Cell{cell.bits | Cell::flipX});

    if (tops.empty()) {
        Tally flat = habits.surfaces;
        std::erase_if(flat, [&](const auto& use) {
            return profileOf(level, {use.first}, layerIsSolid) != Profile{};
        });
        tops = flat.empty() && !anyBlock.empty() ? std::vector{anyBlock} : commonest(flat);
    }
    if (set.fill.empty())
        set.fill = habits.buried.empty() ? tops : commonest(habits.buried);
    if (!tops.empty())
        set.pieces.push_back({{}, tops, {}});
    for (const auto& [profile, cell] : slopes) {
        SlopeSet::Piece piece{profile, {cell}, {}};
        if (const auto id = fields::beneath.find(level.tileOf(cell).tile()->properties))
            piece.beneath = {Cell{cell.flags() | (ref.firstGid + static_cast<TileId>(*id))}};
        else if (const auto seen = habits.beneath.find(cell.bits); seen != habits.beneath.end())
            piece.beneath = commonest(seen->second);
        set.pieces.push_back(std::move(piece));
    }
    return set;
}

} // namespace

std::optional<Profile> profileOf(const Level& level, Cell cell, bool layerIsSolid) {
    const TileRef ref = level.tileOf(cell);
    const Tile* tile = ref.tile();
    if (!tile || tile->shapes.empty()) {
        const bool solid =
            tile && (fields::solid.get(tile->properties) || fields::collides.get(tile->properties));
        return solid || (layerIsSolid && ref.tileset) ? std::optional(Profile{}) : std::nullopt;
    }
    if (fields::oneWay.get(tile->properties))
        return std::nullopt;
    const Affine toMap = placeCell(level, {}, cell).toMap;
    std::vector<Polygon> shapes;
    for (const Object& shape : tile->shapes)
        shapes.push_back(transformed(outlineInTile(shape), toMap));
    const Rect bounds = level.grid.pixelBounds(IntRect::at({}, {1, 1}));
    const double slack = bounds.height() / 20;
    constexpr std::array samples{0.1, 0.3, 0.5, 0.7, 0.9};
    std::array<double, samples.size()> heights{};
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const auto height = standingHeight(
            shapes, bounds, std::lerp(bounds.min.x, bounds.max.x, samples[i]), slack);
        if (!height || *height <= 0)
            return std::nullopt;
        heights[i] = *height;
    }
    const auto onLine = [&](double t) {
        return std::lerp(heights.front(), heights.back(),
                         (t - samples.front()) / (samples.back() - samples.front()));
    };
    for (std::size_t i = 0; i < samples.size(); ++i)
        if (std::abs(heights[i] - onLine(samples[i])) > slack)
            return std::nullopt;
    const Profile profile{toSteps(onLine(0), bounds.height(), slack),
                          toSteps(onLine(1), bounds.height(), slack)};
    const auto [low, high] = std::minmax(profile.left, profile.right);
    return low >= 0 && high <= stepsPerTile ? std::optional(profile) : std::nullopt;
}

bool SlopeSet::hasSlopes() const {
    return std::ranges::any_of(pieces, [](const Piece& piece) { return piece.profile.isSlope(); });
}

const SlopeSet::Piece* SlopeSet::pieceFor(Profile profile) const {
    const auto found =
        std::ranges::find_if(pieces, [&](const Piece& piece) { return piece.profile == profile; });
    return found == pieces.end() ? nullptr : &*found;
}

SlopeSet findSlopeSet(const Level& level, const TileGrid& cells, bool layerIsSolid, Point near,
                      Cell preferred) {
    const Habits habits = learnHabits(level, cells, layerIsSolid, near);
    SlopeSet best;
    int bestScore = -1;
    for (const TilesetRef& ref : level.tilesets) {
        SlopeSet set = setOf(level, ref, layerIsSolid, habits, preferred);
        const auto owns = [&](Cell cell) {
            return level.tileOf(cell).tileset == ref.tileset.get();
        };
        int score = owns(preferred) ? 1 << 20 : 0;
        for (const auto& [bits, uses] : habits.surfaces)
            score += owns({bits}) ? uses : 0;
        if (set.hasSlopes() && score > bestScore) {
            bestScore = score;
            best = std::move(set);
        }
    }
    return best;
}

} // namespace stile
