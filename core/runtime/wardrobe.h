#pragma once

#include "core/render/frame.h"
#include "core/runtime/assets.h"

namespace stile::runtime {

/// Checks a game's costumes against their sheets, each of which it measures once.
class Wardrobe {
public:
    /// Relative paths start at `folder`.
    Wardrobe(Assets& assets, std::string folder) : assets_(assets), folder_(std::move(folder)) {}

    /// Nothing unless the frame lies in a sheet that can be read.
    std::optional<Costume> take(const StileCostume& costume);

private:
    struct Sheet {
        std::string path;
        Size size; ///< Empty if it cannot be read.
    };

    Assets& assets_;
    std::string folder_;
    std::map<std::string, Sheet, std::less<>> sheets_; ///< By the game's name for each.
};

} // namespace stile::runtime
