#pragma once

#include "core/render/scene.h"

#include <QWidget>

namespace stile {

/// What a back end shows.
struct ViewState {
    Scene scene;
    Camera camera;
    std::function<void(QPainter&)> overlay;
};

/// Puts a scene's draw lists on the screen, in a widget.
class BackEnd {
public:
    virtual ~BackEnd() = default;

    virtual QWidget& widget() = 0;
    /// Schedules a repaint.
    virtual void redraw(const Damage& damage) = 0;
};

std::unique_ptr<BackEnd> makeCpuBackEnd(ViewState& state, QWidget& parent);

/// Null where OpenGL 3.3 is missing or runs in software, which is slower than the CPU back end.
/// STILE_RENDERER=cpu or opengl overrides the choice. It calls `failed` if it cannot draw.
std::unique_ptr<BackEnd> makeGlBackEnd(ViewState& state, QWidget& parent,
                                       std::function<void()> failed);

} // namespace stile
