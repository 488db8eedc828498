#include "core/render/traffic.h"

#include "core/level/fields.h"

namespace stile {
namespace {

void addWeeds(const Contents& contents, const Depth& depth, const Rect& area, Movers& movers) {
    Rails& rails = contents.rails();
    if (std::ranges::none_of(rails.lines(), [](const Rails::Line& line) {
            return line.growth > 0 || line.overgrowSeconds > 0;
        }))
        return;
    std::vector<Placed> weeds;
    for (const std::uint32_t piece : rails.piecesIn(area)) {
        weeds.clear();
        rails.addWeeds(piece, contents.frame().playSeconds, weeds);
        Volume volume{.box = rails.boxOf(piece), .layer = Volume::railLayer + 1};
        depth.rank(volume, piece);
        movers.add(contents.stack().railsAt(volume.box.bottom), weeds, volume);
    }
}

} // namespace

void addTraffic(const Contents& contents, const Rect& area, Movers& movers) {
    const Depth depth(contents.level().grid);
    addWeeds(contents, depth, area, movers);

    std::uint32_t number = 1 << 19; // Apart from those of actors.
    std::vector<Placed> parts;
    for (const Wagon& wagon :
         contents.trains().wagonsAt(contents.rails(), contents.frame().playSeconds)) {
        Period period;
        const Look& look = contents.looks().of(wagon.cell).at(contents.frame().seconds, period);
        const Vec2 anchor =
            look.inCell.imageSize / 2 + Vec2{fields::boxOffsetX.find(*look.properties).value_or(0),
                                             fields::boxOffsetY.find(*look.properties).value_or(0)};
        parts.clear();
        for (const Placed& part : look.parts)
            parts.push_back(part.then(Affine::translation(wagon.anchor - anchor)));
        Volume volume{.box = wagon.box,
                      .layer = Volume::moverLayer,
                      .flags = look.flags,
                      .drawsAbove = look.drawsAbove};
        depth.rank(volume, number++);
        movers.addStanding(contents, parts, volume);

        if (wagon.beam && contents.daylight().darkness > 0) {
            Volume lit{.box = wagon.beamBox, .layer = Volume::moverLayer};
            depth.rank(lit, number++);
            movers.add(contents.stack().worldAt(lit.box.bottom), std::array{beamOf(*wagon.beam)},
                       lit);
        }
    }
}

} // namespace stile
