#include "core/render/scene.h"

#include "core/base/parallel.h"
#include "core/render/actors.h"
#include "core/render/decorations.h"
#include "core/render/reductions.h"
#include "core/render/traffic.h"

namespace stile {
namespace {

/// Pages are this many map pixels across, or more when zoomed far out.
constexpr double smallestPage = 256;

double pageSideAt(double scale) {
    return smallestPage * std::max(1.0, std::exp2(std::floor(std::log2(0.75 / scale))));
}

IntRect squaresOver(const Rect& area, double side) {
    return IntRect::covering({area.min / side, area.max / side});
}

/// The map pixels that a pass shows in `device`.
Rect areaShown(const IntRect& device, double scale, Vec2 offset) {
    return {(toVec(device.min) + offset) / scale, (toVec(device.max) + offset) / scale};
}

} // namespace

class Scene::Parts {
public:
    explicit Parts(ArtSources sources) : contents(std::move(sources)) {}

    Damage forget(Damage damage);
    void forgetPagesOutside(double seconds, Damage& damage);
    /// Its passes have no batches yet.
    DrawList emptyList(const Camera& camera) const;
    void fillFromPages(DrawList& list, Size size);
    void fillFromReductions(DrawList& list, Size size);
    bool crowded(const Camera& camera) const;
    /// Leaves moving things out if `rough`.
    void paintTile(DrawList list, const Surface& surface, bool rough) const;
    void gatherMovers(const Rect& area);

    Contents contents;
    std::optional<std::pair<Colour, Colour>> backdrop;

private:
    struct Kept {
        Page page;
        std::uint64_t lastUse = 0;
    };

    void forgetPagesUnfitFor(double scale);
    std::vector<std::vector<std::uint32_t>> moversOver(const IntRect& squares, double side,
                                                       std::optional<std::size_t> pass) const;

    // What the kept pages were gathered for.
    double pageSide_ = smallestPage;
    double plantDetail_ = 1;
    Vec2 sun_;

    std::map<std::pair<std::size_t, Point>, Kept> pages_; ///< By pass and square.
    std::uint64_t uses_ = 0;
    Reductions reductions_;
    Movers movers_;
};

Damage Scene::Parts::forget(Damage damage) {
    reductions_.invalidate(damage);
    if (damage.everything)
        pages_.clear();
    std::erase_if(pages_, [&](const auto& each) {
        return std::ranges::any_of(
            damage.areas, [&](const Rect& area) { return area.touches(each.second.page.rect); });
    });
    const std::vector<PassPlan>& passes = contents.stack().passes;
    if (!damage.empty() && std::ranges::any_of(passes, [](const PassPlan& pass) {
            return pass.parallax != Vec2{1, 1};
        }))
        damage.everything = true;
    return damage;
}

void Scene::Parts::forgetPagesOutside(double seconds, Damage& damage) {
    std::erase_if(pages_, [&](const auto& each) {
        const Page& page = each.second.page;
        if (page.period.contains(seconds))
            return false;
        damage.everything =
            damage.everything || contents.stack().passes[each.first.first].parallax != Vec2{1, 1};
        damage.areas.push_back(page.rect);
        return true;
    });
}

DrawList Scene::Parts::emptyList(const Camera& camera) const {
    const Level& level = contents.level();
    const Daylight& daylight = contents.daylight();
    DrawList list{camera.scale};
    const Vec2 looking = camera.visible().centre() - level.parallaxOrigin;
    for (const PassPlan& plan : contents.stack().passes) {
        const Vec2 shift = Affine::scaling(Vec2{1, 1} - plan.parallax)(looking);
        Pass pass{(camera.topLeft - shift) * camera.scale, plan.blend};
        pass.glow = premultiplied(white, daylight.darkness);
        if (plan.blend == Blend::Shade)
            pass.opacity = daylight.shadows;
        else if (plan.blend == Blend::Illuminate)
            pass.opacity = daylight.darkness;
        else if (plan.blend == Blend::Normal)
            pass.ambient = daylight.ambient;
        list.passes.push_back(std::move(pass));
    }
    if (!backdrop)
        return list;
    const Grid& grid = level.grid;
    const Rect bounds =
        level.infinite ? camera.visible().grown(1 / camera.scale) : grid.pixelBounds(grid.cells());
    const Affine toMap = level.infinite || grid.isStaggered()
                             ? Affine::translation(bounds.min) * Affine::scaling(bounds.size())
                             : grid.tilesToPixels() * Affine::scaling(toVec(grid.size));
    list.backdrop = {
        premultiplied(backdrop->first),
        multiplied(premultiplied(level.background.value_or(backdrop->second).withAlpha(255)),
                   daylight.ambient),
        Affine::scaling({camera.scale, camera.scale}) * Affine::translation(-camera.topLeft) *
            toMap};
    return list;
}

void Scene::Parts::gatherMovers(const Rect& area) {
    movers_.clear();
    addTraffic(contents, area, movers_);
    addActors(contents, movers_);
}

std::vector<std::vector<std::uint32_t>>
Scene::Parts::moversOver(const IntRect& squares, double side,
                         std::optional<std::size_t> pass) const {
    std::vector<std::vector<std::uint32_t>> lists(static_cast<std::size_t>(squares.width()) *
                                                  squares.height());
    for (std::uint32_t i = 0; i < movers_.all().size(); ++i) {
        const Movers::Mover& mover = movers_.all()[i];
        if (!pass || contents.stack().stages[mover.stage].pass == *pass)
            squaresOver(mover.bounds, side).intersected(squares).forEach([&](Point square) {
                const Point at = square - squares.min;
                lists[at.y * squares.width() + at.x].push_back(i);
            });
    }
    return lists;
}

void Scene::Parts::forgetPagesUnfitFor(double scale) {
    const double detail = contents.plantReach() > 0 ? plantDetailAt(scale) : 1;
    if (pageSide_ != pageSideAt(scale) || plantDetail_ != detail)
        pages_.clear();
    if (sun_ != contents.daylight().sun)
        std::erase_if(pages_, [&](const auto& each) {
            return contents.stack().passes[each.first.first].blend == Blend::Shade;
        });
    pageSide_ = pageSideAt(scale);
    plantDetail_ = detail;
    sun_ = contents.daylight().sun;
}

void Scene::Parts::fillFromPages(DrawList& list, Size size) {
    forgetPagesUnfitFor(list.scale);
    ++uses_;
    const Depth depth(contents.level().grid);
    std::size_t used = 0;
    for (std::size_t index = 0; index < list.passes.size(); ++index) {
        Pass& pass = list.passes[index];
        if (pass.opacity == 0)
            continue;
        const IntRect squares =
            squaresOver(areaShown(IntRect::at({}, size), list.scale, pass.offset), pageSide_);
        std::vector<Page*> pages;
        squares.forEach([&](Point square) {
            Kept& kept = pages_[{index, square}];
            kept.lastUse = uses_;
            kept.page.rect = {toVec(square) * pageSide_, toVec(square + Point{1, 1}) * pageSide_};
            pages.push_back(&kept.page);
        });
        const auto movers = moversOver(squares, pageSide_, index);
        pass.batches.resize(pages.size());
        inParallel(pages.size(), [&](std::size_t i) {
            Page& page = *pages[i];
            if (!page.sprites)
                page = gatherPage(contents, {index, page.rect, std::nullopt, plantDetail_});
            pass.batches[i] = movers_.layInto(page, depth, movers[i]);
        });
        used += pages.size();
    }
    if (pages_.size() > 4 * used + 64)
        std::erase_if(pages_, [&](const auto& each) { return each.second.lastUse < uses_; });
}

bool Scene::Parts::crowded(const Camera& camera) const {
    if (camera.scale >= 0.5)
        return false;
    const Grid& grid = contents.level().grid;
    const auto count = [](const IntRect& cells) {
        return cells.empty() ? 0.0 : static_cast<double>(cells.width()) * cells.height();
    };
    const double cells =
        count(grid.cellsTouching(camera.visible()).intersected(contents.cellBounds()));
    double sprites = static_cast<double>(contents.objectCount()) * cells /
                     std::max(1.0, count(contents.cellBounds()));
    for (const Stage& stage : contents.stack().stages)
        for (const FlatLayer& layer : stage.layers)
            sprites += layer.layer->as<TileLayer>() ? cells : 0;
    constexpr double mostSprites = 150'000;
    return sprites > mostSprites;
}

void Scene::Parts::fillFromReductions(DrawList& list, Size size) {
    list.passes.resize(1);
    Pass& pass = list.passes.front();
    const double side = Reductions::sideAt(list.scale);
    const IntRect squares =
        squaresOver(areaShown(IntRect::at({}, size), list.scale, pass.offset), side);
    std::vector<Page> pages =
        reductions_.pages(side, squares, [&](double scale, const Surface& surface) {
            DrawList plain = emptyList({{}, scale, {}});
            plain.backdrop = {};
            // The dark is added when they are drawn, so that they serve at any hour.
            for (Pass& each : plain.passes) {
                each.ambient = untinted;
                each.glow = 0;
            }
            paintTile(std::move(plain), surface, true);
        });
    const auto movers = moversOver(squares, side, std::nullopt);
    const Depth depth(contents.level().grid);
    const std::vector<Stage>& stages = contents.stack().stages;
    for (std::size_t i = 0; i < pages.size(); ++i) {
        // At this size, what moves may as well be drawn over all that is still.
        for (std::size_t stage = 0; stage < stages.size(); ++stage)
            if (stages[stage].kind == Stage::Kind::World)
                pages[i].sections.push_back({stage, 1});
        pass.batches.push_back(movers_.layInto(pages[i], depth, movers[i]));
    }
}

void Scene::Parts::paintTile(DrawList list, const Surface& surface, bool rough) const {
    const Depth depth(contents.level().grid);
    for (std::size_t index = 0; index < list.passes.size(); ++index) {
        Pass& pass = list.passes[index];
        if (pass.opacity == 0)
            continue;
        const Rect area = areaShown(surface.rect, list.scale, pass.offset);
        const Rect rect{{std::floor(area.min.x), std::floor(area.min.y)},
                        {std::ceil(area.max.x), std::ceil(area.max.y)}};
        Page page = gatherPage(
            contents, {index, rect, {{list.scale, pass.offset}}, plantDetailAt(list.scale), rough});
        std::vector<std::uint32_t> movers;
        for (std::uint32_t i = 0; !rough && i < movers_.all().size(); ++i)
            if (movers_.all()[i].bounds.touches(rect))
                movers.push_back(i);
        pass.batches.push_back(movers_.layInto(page, depth, movers));
    }
    rasterise(list, surface);
}

Scene::Scene(ArtSources sources) : parts_(std::make_unique<Parts>(std::move(sources))) {}
Scene::~Scene() = default;

Damage Scene::setLevel(const Level& level) {
    return parts_->forget(parts_->contents.setLevel(level));
}

Damage Scene::setFrame(Frame frame) {
    const Frame& last = parts_->contents.frame();
    const bool moved = frame.playSeconds != last.playSeconds || frame.poses != last.poses ||
                       frame.costumes != last.costumes || frame.silhouette != last.silhouette ||
                       (!frame.poses.empty() && frame.seconds != last.seconds);
    Damage damage = parts_->forget(parts_->contents.setFrame(std::move(frame)));
    parts_->forgetPagesOutside(parts_->contents.frame().seconds, damage);
    damage.everything = damage.everything || moved;
    return damage;
}

Damage Scene::reloadImage(const std::string& path) {
    return parts_->forget(parts_->contents.reloadImage(path));
}

void Scene::setBackdrop(Colour outside, Colour inside) {
    parts_->backdrop = {outside, inside};
}

DrawList Scene::drawList(const Camera& camera) {
    const auto whole = [](Vec2 v) { return Vec2{std::round(v.x), std::round(v.y)}; };
    DrawList list = parts_->emptyList(
        {whole(camera.topLeft * camera.scale) / camera.scale, camera.scale, camera.size});
    for (Pass& pass : list.passes)
        pass.offset = whole(pass.offset);
    parts_->gatherMovers(camera.visible());
    if (parts_->crowded(camera))
        parts_->fillFromReductions(list, camera.size);
    else
        parts_->fillFromPages(list, camera.size);
    return list;
}

void Scene::paint(const Camera& camera, const Surface& surface) {
    parts_->gatherMovers(
        {camera.toMap(toVec(surface.rect.min)), camera.toMap(toVec(surface.rect.max))});
    const DrawList list = parts_->emptyList(camera);
    const std::vector<IntRect> tiles = tilesOf(surface.rect, {256, 256});
    inParallel(tiles.size(),
               [&](std::size_t i) { parts_->paintTile(list, surface.part(tiles[i]), false); });
}

ObjectId Scene::pick(const Camera& camera, Vec2 mapPixel) const {
    const DrawList list = parts_->emptyList(camera);
    for (std::size_t index = list.passes.size(); index-- > 0;) {
        const PassPlan& plan = parts_->contents.stack().passes[index];
        if (plan.blend == Blend::Shade || plan.blend == Blend::Illuminate)
            continue;
        const Vec2 point = mapPixel + list.passes[index].offset / camera.scale - camera.topLeft;
        const Rect rect = toRect(IntRect::at(floorToPoint(point), {1, 1}).grown(1));
        const Page page =
            gatherPage(parts_->contents, {.pass = index, .rect = rect, .unlockedOnly = true});
        for (auto sprite = page.sprites->rbegin(); sprite != page.sprites->rend(); ++sprite) {
            const std::uint32_t alpha =
                Sampler(*sprite).alphaAt(point - rect.min + Vec2{1, 1} / 1024);
            const bool hides = alpha == 255 && sprite->tint >> 24 == 255;
            if (hides || (alpha > 0 && sprite->object != ObjectId::None))
                return sprite->object;
        }
    }
    return ObjectId::None;
}

std::optional<Error> Scene::problem() const {
    return parts_->contents.images().problem();
}

} // namespace stile
