#include "tests/core/edit/hand.h"

#include "core/edit/commands/level_edits.h"
#include "core/io/level_file.h"
#include "core/level/fields.h"
#include "tests/support/folders.h"

#include <stdexcept>

namespace stile::test {

Level starterLevel(View view) {
    const std::string stem =
        sourcePath("resources/art/").append(fields::viewNames[static_cast<int>(view)]);
    return makeLevel(
        view, {40, 20}, {view == View::Isometric ? 32 : 16, 16},
        {loadTileset(stem + ".tsx").value(), loadTileset(stem + "-props.tsx").value()});
}

Pointer Hand::at(Vec2 place) const {
    Pointer pointer = keys;
    pointer.at = place;
    pointer.pixel = 0.5;
    return pointer;
}

void Hand::click(Vec2 place) {
    drag({place});
}

void Hand::drag(const Polygon& path) {
    editor.move(at(path.front()));
    editor.press(at(path.front()));
    for (const Vec2 place : path)
        editor.move(at(place));
    editor.release(at(path.back()));
}

const TileGrid& Hand::cells(std::string_view layerName) const {
    for (const FlatLayer& flat : flatLayers(level()))
        if (flat.layer->name == layerName)
            return std::get<TileLayer>(flat.layer->content).cells;
    throw std::out_of_range("no such layer");
}

const Object& Hand::selected() const {
    return *locate(level(), editor.selection().objects.at(0)).value().object;
}

} // namespace stile::test
