#include "core/edit/tilesets/prop_parts.h"

#include "core/level/drawing_fields.h"

namespace stile {
namespace {

/// Keeps the noise of projecting back and forth out of files.
double tidy(double value) {
    return std::round(value * 10000) / 10000 + 0.0;
}

Vec2 tidy(Vec2 point) {
    return {tidy(point.x), tidy(point.y)};
}

void setList(const TextField& field, Properties& properties, std::string text) {
    if (text.empty())
        removeProperty(properties, field.info.name);
    else
        field.set(properties, std::move(text));
}

void setMainBox(const Grid& grid, Vec2 imageSize, const Box& box, Properties& properties) {
    fields::boxX.set(properties, tidy(box.footprint.width()));
    fields::boxY.set(properties, tidy(box.footprint.height()));
    fields::boxZ.set(properties, tidy(box.top));
    const Vec2 offset = tidy(grid.tilesToPixels().bounds(box.footprint).bottomCentre() -
                             Rect{{}, imageSize}.bottomCentre());
    for (const auto& [field, value] :
         {std::pair{&fields::boxOffsetX, offset.x}, std::pair{&fields::boxOffsetY, offset.y}})
        value == 0 ? removeProperty(properties, field->info.name) : field->set(properties, value);
}

} // namespace

PropParts PropParts::read(const Grid& grid, Vec2 imageSize, const Properties& properties) {
    const Placement unmoved{imageSize, {}};
    PropParts parts{boxOf(grid, unmoved, properties, 0), boxesIn(fields::boxes.get(properties)),
                    numbersIn(fields::slices.get(properties)),
                    attachmentsIn(fields::attachments.get(properties))};
    for (Box& box : parts.boxes)
        box = placeBox(grid, unmoved, parts.main, box);
    return parts;
}

void PropParts::write(const Grid& grid, Vec2 imageSize, Properties& properties) const {
    const PropParts was = read(grid, imageSize, properties);
    if (main != was.main)
        setMainBox(grid, imageSize, main, properties);
    if (main != was.main || boxes != was.boxes) {
        std::vector<Box> measured = boxes;
        for (Box& box : measured)
            box.footprint = {tidy(box.footprint.min - main.footprint.min),
                             tidy(box.footprint.max - main.footprint.min)};
        setList(fields::boxes, properties, toText(measured));
    }
    if (slices != was.slices)
        setList(fields::slices, properties, toText(slices));
    if (attachments != was.attachments)
        setList(fields::attachments, properties, toText(attachments));
}

} // namespace stile
