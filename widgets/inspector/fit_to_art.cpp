#include "widgets/inspector/fit_to_art.h"

#include "core/base/text.h"
#include "core/edit/gizmos/stair_gizmo.h"
#include "core/edit/kits/site.h"
#include "core/edit/kits/stair_fit.h"
#include "core/level/building_fields.h"
#include "widgets/common/text.h"
#include "widgets/session/session.h"
#include "widgets/view/pictures.h"

namespace stile {
namespace {

std::optional<Degrees> angleUnder(const Level& level, const Located& stair) {
    Frame frame;
    for (const FlatLayer& flat : flatLayers(level))
        if (holdsStairArt(*flat.layer) || containsIgnoringCase(flat.layer->name, "collision"))
            frame.hiddenLayers.push_back(flat.layer->id);
    const Polygon outline = outlineOf(level, stair);
    const IntRect area = IntRect::covering(boundsOf(outline));
    if (area.empty())
        return std::nullopt;
    constexpr int most = 256;
    const QImage picture =
        pictureOf(level, toRect(area),
                  {std::min(most, area.width()), std::min(most, area.height())}, frame)
            .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    Image pixels{{picture.width(), picture.height()}, {}};
    IntRect::at({}, pixels.size).forEach([&](Point p) {
        pixels.pixels.push_back(picture.pixel(p.x, p.y));
    });
    const double scale = 1.0 * picture.width() / area.width();
    return angleOfSteps(level.grid, pixels,
                        transformed(outline, Affine::scaling({scale, scale}) *
                                                 Affine::translation(-toVec(area.min))));
}

} // namespace

void fitStairsToArt(Session& session) {
    const Level before = session.level();
    std::optional<Degrees> last;
    session.document().edit("Fit to art", [&](Level& level, Selection& selection) {
        for (const Located& stair : locate(before, selection.objects)) {
            const bool straight =
                isStair(before, *stair.object) && stair.object->shape != Shape::Polyline;
            const auto angle = straight ? angleUnder(before, stair) : std::nullopt;
            if (!angle)
                continue;
            Object& fitted = stair.editIn(level);
            removeProperty(fitted.properties, fields::stairArt.info.name);
            // Steps that are seen from the front may climb either way, so that choice stays.
            if (angle->value != 90 ||
                wrapped({fields::stairAngle.get(fitted.properties, level)}).value != 270)
                fields::stairAngle.set(fitted.properties, angle->value);
            last = angle;
        }
    });
    Q_EMIT session.remarked(
        last
            ? Ui::tr("The steps climb at %1").arg(toQt(stairAngleText(session.level().grid, *last)))
            : Ui::tr("No steps were found in the level's art under the stair"));
}

} // namespace stile
