#include "core/edit/variety.h"

namespace stile {
namespace {

/// From 0 up to 1.
double chanceAt(Point cell) {
    std::uint32_t hash = static_cast<std::uint32_t>(cell.x) * 0x9e3779b1U ^
                         static_cast<std::uint32_t>(cell.y) * 0x85ebca77U;
    hash = (hash ^ hash >> 16) * 0x7feb352dU;
    hash = (hash ^ hash >> 15) * 0x846ca68bU;
    return (hash ^ hash >> 16) / 4294967296.0;
}

} // namespace

std::vector<Cell> variantsOf(const Level& level, Cell cell) {
    const TileRef tile = level.tileOf(cell);
    if (!tile.tileset)
        return {cell};
    for (const WangSet& set : tile.tileset->wangSets) {
        const auto own = set.tiles.find(tile.id);
        if (own == set.tiles.end())
            continue;
        std::vector<Cell> variants;
        for (const auto& [id, terrain] : set.tiles)
            if (terrain == own->second)
                variants.push_back({cell.bits - tile.id + id});
        return variants;
    }
    return {cell};
}

TilePicker::TilePicker(const Level& level, std::span<const Cell> choices) : choices_(choices) {
    weightsSoFar_.reserve(choices.size());
    double total = 0;
    for (const Cell choice : choices) {
        const Tile* tile = level.tileOf(choice).tile();
        total += choice.empty() ? 0 : tile ? std::max(0.0, tile->probability) : 1;
        weightsSoFar_.push_back(total);
    }
}

Cell TilePicker::at(Point cell) const {
    if (choices_.empty())
        return {};
    const auto found = std::upper_bound(weightsSoFar_.begin(), weightsSoFar_.end(),
                                        chanceAt(cell) * weightsSoFar_.back());
    return found == weightsSoFar_.end() ? choices_.front()
                                        : choices_[found - weightsSoFar_.begin()];
}

} // namespace stile
