#include "core/level/drawing_lists.h"

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/level/fields.h"

#include <fmt/core.h>

namespace stile {
namespace {

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (end > 0)
            parts.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::vector<std::string_view> entriesIn(std::string_view text) {
    return split(text, ";\n");
}

template <class Entry, class Spell>
std::string joined(std::span<const Entry> entries, std::string_view separator, Spell spell) {
    std::string text;
    for (const Entry& entry : entries)
        text.append(text.empty() ? "" : separator).append(spell(entry));
    return text;
}

void readOption(std::string_view word, Attachment& attachment) {
    attachment.under = attachment.under || equalsIgnoringCase(word, "under");
    attachment.glows = attachment.glows || equalsIgnoringCase(word, "glow");
    if (word.size() == 7 && word[0] == '#')
        if (const auto hex = parseNumber<std::uint32_t>(word.substr(1), 16))
            attachment.tint = Colour::rgb(*hex);
}

} // namespace

std::vector<std::string_view> wordsIn(std::string_view text) {
    return split(text, " ,;\t\r\n");
}

std::vector<double> numbersIn(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view word : wordsIn(text))
        if (const auto number = parseTypedNumber(word);
            number && std::abs(*number) <= fields::farthest)
            numbers.push_back(*number);
    return numbers;
}

std::string toText(std::span<const double> numbers) {
    return joined(numbers, " ", [](double number) { return fmt::format("{:g}", number); });
}

std::vector<Box> boxesIn(std::string_view text) {
    std::vector<Box> boxes;
    for (const std::string_view entry : entriesIn(text)) {
        const std::vector<double> n = numbersIn(entry);
        if (n.size() == 6 && std::min({n[3], n[4], n[5]}) >= 0)
            boxes.push_back({{{n[0], n[1]}, {n[0] + n[3], n[1] + n[4]}}, n[2], n[2] + n[5]});
    }
    return boxes;
}

std::string toText(std::span<const Box> boxes) {
    return joined(boxes, "; ", [](const Box& box) {
        const Rect& ground = box.footprint;
        return toText(std::array{ground.min.x, ground.min.y, box.bottom, ground.width(),
                                 ground.height(), box.top - box.bottom});
    });
}

std::vector<Attachment> attachmentsIn(std::string_view text) {
    std::vector<Attachment> attachments;
    for (const std::string_view entry : entriesIn(text)) {
        const std::vector<double> n = numbersIn(entry);
        if ((n.size() != 1 && n.size() != 3) || n[0] < 0)
            continue;
        Attachment attachment{static_cast<TileId>(n[0]), n.size() == 3 ? Vec2{n[1], n[2]} : Vec2{}};
        for (const std::string_view word : wordsIn(entry))
            readOption(word, attachment);
        attachments.push_back(attachment);
    }
    return attachments;
}

std::string toText(std::span<const Attachment> attachments) {
    return joined(attachments, "; ", [](const Attachment& each) {
        const Colour tint = each.tint;
        return fmt::format(
            "{} {:g} {:g}{}{}{}", each.tile, each.offset.x, each.offset.y,
            each.under ? " under" : "", each.glows ? " glow" : "",
            tint == white ? ""
                          : fmt::format(" #{:02x}{:02x}{:02x}", tint.red, tint.green, tint.blue));
    });
}

Box placeBox(const Grid& grid, const Placement& placement, const Box& main, const Box& part) {
    const Vec2 scale{length(placement.toMap.xAxis), length(placement.toMap.yAxis)};
    const bool isometric = grid.orientation == Orientation::Isometric;
    Affine toGround = Affine::scaling({scale.x, isometric ? scale.x : scale.y});
    if (placement.toMap.xAxis.x < 0)
        toGround = (isometric ? Affine{{0, 1}, {1, 0}, {}}
                              : Affine{{-1, 0}, {0, 1}, {main.footprint.width(), 0}}) *
                   toGround;
    return {toGround.bounds(part.footprint).moved(main.footprint.min),
            main.bottom + part.bottom * scale.y, main.bottom + part.top * scale.y};
}

} // namespace stile
