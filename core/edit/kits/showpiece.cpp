#include "core/edit/kits/showpiece.h"

#include "core/edit/commands/layer_edits.h"
#include "core/edit/editor.h"
#include "core/edit/kits/site.h"
#include "core/level/fields.h"

namespace stile {
namespace {

/// Each drag is a path in tiles, as drawn.
struct Recipe {
    const Tool* tool;
    std::vector<Polygon> drags;
};

Recipe recipeFor(Structure structure, bool isometric) {
    switch (structure) {
    case Structure::Stair:
        if (isometric)
            return {&tools::stair, {{{7, 15}, {5, 15}}, {{11, 13}, {11, 11}}, {{12, 7}, {16, 7}}}};
        return {&tools::stair, {{{3, 9}, {5, 7}}, {{8.5, 10}, {8.5, 6}}, {{16, 9}, {12, 7}}}};
    case Structure::Platform:
        return {&tools::platform,
                {{{4.5, 6.5}, {12.5, 8.5}}, {{7.5, 8.5}, {10.5, isometric ? 12.5 : 9.5}}}};
    case Structure::Bridge:
        return {&tools::bridge, {{{3.5, 10}, {18.5, 10}}}};
    case Structure::Hill:
        break;
    }
    return {&tools::hill, {{{2, 14}, {4, 14}, {8, 12}, {11, 12}, {13, 14}, {15, 14}}}};
}

} // namespace

Level showpieceOf(const Level& level, Structure structure) {
    Level empty;
    empty.grid = level.grid;
    empty.grid.size = {22, structure == Structure::Hill ? 16 : 22};
    empty.tilesets = level.tilesets;
    fields::view.set(empty.properties, viewOf(level));
    empty.addLayer(makeLayer("Ground", TileLayer{}));
    const Affine toPixels = empty.grid.tilesToPixels();
    const Recipe recipe = recipeFor(structure, isIsometric(level.grid));
    Editor editor(std::move(empty));
    editor.setTool(*recipe.tool);
    for (const Polygon& drag : recipe.drags) {
        editor.document().select({});
        editor.press({toPixels(drag.front()), 0.01});
        for (const Vec2 point : drag)
            editor.move({toPixels(point), 0.01});
        editor.finish();
    }
    return editor.level();
}

} // namespace stile
