#pragma once

#include "core/render/camera.h"

namespace stile {

/// Where the canvas looks, and the rules for moving it. Screen lengths are in Qt's logical pixels.
struct Navigator {
    Vec2 centre;     ///< In map pixels.
    double zoom = 1; ///< Screen pixels per map pixel.
    Vec2 size;
    double deviceRatio = 1;

    /// On whole device pixels, so that art does not shimmer as it pans.
    Camera camera() const;
    Vec2 toMap(Vec2 screen) const { return camera().toMap(screen * deviceRatio); }

    /// Keeps the map's point under `screen` in place.
    void zoomAbout(Vec2 screen, double newZoom);

    /// The zoom `steps` notches from `from`. From one device pixel per map pixel upward, notches
    /// are whole numbers of device pixels.
    double notch(double from, int steps) const;

    /// Centres on `area`, as large as it fits.
    void fit(const Rect& area);

    /// The nearest centre from which no more is seen beyond `area` than must be.
    Vec2 heldInside(Vec2 wanted, const Rect& area) const;

    bool operator==(const Navigator&) const = default;
};

} // namespace stile
