#pragma once

#include "core/check/reach.h"

#include <QImage>

namespace stile {

/// Where the player can stand, in violet, and where it is trapped, in red. May be made on any
/// thread.
class ReachTint {
public:
    ReachTint() = default;
    explicit ReachTint(const Reach& reach);

    void paint(QPainter& painter, const Affine& toScreen) const;

private:
    QImage cells_; ///< A pixel for each.
    Affine toMap_;
    std::vector<Vec2> traps_;
};

} // namespace stile
