#include "core/render/actors.h"

#include "core/level/fields.h"
#include "core/render/figure.h"

namespace stile {
namespace {

class ActorGatherer {
public:
    ActorGatherer(const Contents& contents, Movers& movers)
        : contents_(contents), level_(contents.level()), movers_(movers), depth_(level_.grid),
          toTiles_(level_.grid.tilesToPixels().inverse()), sideView_(viewOf(level_) == View::Side) {
        for (const FlatLayer& layer : flatLayers(level_))
            if (layer.layer->as<TileLayer>() && layer.elevation.value_or(0) > 0)
                floors_.push_back(layer);
    }

    void add(const Pose& pose) {
        parts_.clear();
        box_.reset();
        const auto& costumes = contents_.frame().costumes;
        if (const auto costume = costumes.find(pose.id); costume != costumes.end())
            addCostume(pose, costume->second);
        else if (pose.kind == ActorKind::Player || pose.kind == ActorKind::Npc)
            addFigure(pose);
        else
            addProp(pose);
        movers_.addStanding(contents_, parts_, volumeOf(pose));
        if (pose.kind == ActorKind::Player && contents_.frame().silhouette)
            addSilhouette();
    }

private:
    ImageRef imageNamed(std::string_view name) const {
        return {contents_.sources().actorFolder + "/" + std::string(name)};
    }

    /// A translucent copy changes nothing where the figure itself is seen.
    void addSilhouette() {
        constexpr double opacity = 0.5;
        for (Placed& part : parts_)
            part.tint = premultiplied(white, opacity);
        movers_.add(*contents_.stack().find(Stage::Kind::Silhouettes), parts_);
    }

    void addCostume(const Pose& pose, const Costume& costume) {
        const Art& art = contents_.looks().of({costume.sheet}, costume.frame);
        const Vec2 feet{costume.mirrored ? -costume.feet.x : costume.feet.x, costume.feet.y};
        parts_.push_back({costume.mirrored ? &contents_.looks().mirrored(art) : &art,
                          Affine::translation(pose.feet - feet)});
    }

    void addFigure(const Pose& pose) {
        const Figure figure = figureOf(pose, sideView_, contents_.frame().seconds);
        const bool player = pose.kind == ActorKind::Player;
        const bool left = figure.toMap.xAxis.x < 0;
        const Art*& art = frames_[2 * player + left][figure.frame.min.y << 16 | figure.frame.min.x];
        if (!art) {
            art = &contents_.looks().of(imageNamed(player ? "character.png" : "villager.png"),
                                        figure.frame);
            art = left ? &contents_.looks().mirrored(*art) : art;
        }
        parts_.push_back({art, figure.toMap * Affine::scaling({left ? -1.0 : 1.0, 1})});
    }

    void addProp(const Pose& pose) {
        const Vec2 centre = pose.feet - Vec2{0, pose.size.y / 2};
        Affine turn = Affine::rotation(pose.rotation);
        turn.origin = centre;
        const Object* object = level_.findObject(pose.object);
        if (object && object->shape == Shape::Tile) {
            Period period;
            const Look& look = contents_.looks().of(*object).at(contents_.frame().seconds, period);
            const Placement placement = placeTileObject(level_, *object);
            const Affine toMap = turn * Affine::rotation({-object->rotation.value}) *
                                 Affine::translation(-placement.bounds().centre()) *
                                 placement.toMap;
            for (const Placed& part : look.parts)
                parts_.push_back(part.then(toMap));
            if (look.hasBox)
                box_ = boxOf(level_.grid, {placement.imageSize, toMap},
                             propertiesOf(level_, *object), pose.elevation);
            return;
        }
        const bool platform = pose.kind == ActorKind::Platform;
        constexpr Size largest{4096, 4096};
        const ImageRef image = imageNamed(platform                        ? "platform.png"
                                          : pose.kind == ActorKind::Crate ? "crate.png"
                                                                          : "ball.png");
        const Art& art = contents_.looks().of(
            image,
            IntRect::at({}, contents_.images().find(image) ? largest : level_.grid.tileSize));
        const Vec2 size = toVec(art.size);
        // A platform repeats its art, as near to its proportions as fits.
        const int copies =
            platform ? std::clamp(pixelAfter(pose.size.x / pose.size.y * size.y / size.x), 1, 256)
                     : 1;
        const Affine fit = Affine::scaling({pose.size.x / copies / size.x, pose.size.y / size.y});
        for (int i = 0; i < copies; ++i)
            parts_.push_back(
                {&art, turn * Affine::translation(-pose.size / 2) * fit *
                           Affine::translation(Vec2{i * size.x, 0} - toVec(art.corner))});
    }

    Volume volumeOf(const Pose& pose) {
        const Vec2 ground = toTiles_(pose.feet + Vec2{0, pose.elevation});
        Volume volume{.box = box_.value_or(Box{{ground, ground}, pose.elevation, topOf(pose)}),
                      .layer = Volume::moverLayer};
        if (const Layer* layer =
                pose.stair == ObjectId::None ? nullptr : level_.layerOf(pose.stair)) {
            volume.stair = movers_.keep(
                transformed(outlineOf(level_, *level_.findObject(pose.stair)),
                            Affine::translation(flatLayer(level_, layer->id)->offset)));
            // Reaching into the boxes of a ramp, and higher than they, puts it on top of them.
            volume.box.footprint = volume.box.footprint.grown(
                std::min(0.3, pose.size.x / 2 / level_.grid.tileSize.width));
            volume.box.bottom += 1;
            volume.box.top = std::max(volume.box.top, volume.box.bottom + 1);
        }
        depth_.rank(volume, static_cast<std::uint32_t>(pose.id));
        if (sideView_) {
            // The props first and the player last, wherever they are.
            volume.key = DepthKey{pose.kind == ActorKind::Player ? 3U
                                  : pose.kind == ActorKind::Npc  ? 2U
                                                                 : 1U}
                             << 48 |
                         DepthKey{static_cast<std::uint32_t>(pose.id)} << 11;
            volume.plain = true;
        }
        return volume;
    }

    /// Beneath a floor an actor counts as fitting, however tall it is drawn.
    double topOf(const Pose& pose) const {
        double top = pose.elevation + pose.size.y;
        for (const FlatLayer& floor : floors_) {
            const double above = *floor.elevation - pose.elevation;
            if (above > 1 && *floor.elevation < top && pose.stair == ObjectId::None &&
                !floor.layer->as<TileLayer>()
                     ->cells.at(level_.grid.cellAt(pose.feet - Vec2{0, above} - floor.offset))
                     .empty())
                top = *floor.elevation;
        }
        return top;
    }

    const Contents& contents_;
    const Level& level_;
    Movers& movers_;
    Depth depth_;
    Affine toTiles_;
    bool sideView_;
    std::vector<FlatLayer> floors_;
    /// For each sheet and side, by the corner of the frame. It spares a crowd the lock in Looks.
    std::array<std::unordered_map<int, const Art*>, 4> frames_;
    // Of the pose in hand.
    std::vector<Placed> parts_;
    std::optional<Box> box_; ///< Its tile's, if that has one.
};

} // namespace

void addActors(const Contents& contents, Movers& movers) {
    if (contents.frame().poses.empty())
        return;
    ActorGatherer gatherer(contents, movers);
    for (const Pose& pose : contents.frame().poses)
        if (pose.size.x > 0 && pose.size.y > 0)
            gatherer.add(pose);
}

} // namespace stile
