#pragma once

#include "core/level/level.h"

#include <QStringList>

class QWidget;

namespace stile {

inline constexpr int smallestTileSide = 4;

/// For file dialogs: "*.png *.gif ...".
QString imagePatterns();

/// Those of the files that are images. Tells the user of each that is not.
std::vector<ImageRef> measureImages(QWidget* parent, const QStringList& paths);

/// What the user wants made of some images.
struct ImageUse {
    enum class Kind { Sheet, SheetEach, NewCollection, IntoCollection };

    Kind kind = Kind::Sheet;
    Tileset tileset;            ///< The sheet or the new collection.
    std::size_t collection = 0; ///< Among the level's tilesets, for IntoCollection.
    bool takesCellSize = false;
    bool collisionFromArt = false;
};

/// Shows one image under a grid to adjust, or several side by side.
std::optional<ImageUse> askAboutImages(QWidget* parent, const Level& level,
                                       const std::vector<ImageRef>& images);

} // namespace stile
