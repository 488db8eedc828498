#pragma once

#include "core/level/level.h"
#include "core/render/camera.h"
#include "core/render/frame.h"

#include <QWidget>

#include <functional>

namespace stile {

/// Draws a level's art, and lets its owner paint over it. It takes no input.
class LevelView : public QWidget {
public:
    explicit LevelView(QWidget* parent = nullptr);
    ~LevelView() override;

    /// Each of these schedules a repaint if anything changed. An edit costs what it touches.
    void setLevel(const Level& level);
    /// `camera.size` is the widget's size in device pixels.
    void setCamera(const Camera& camera);
    void setFrame(Frame frame);

    /// What shows where nothing is drawn: beyond the map, and in it if the level has no background.
    void setBackdrop(Colour outside, Colour inside);

    /// Called after the art on every repaint, with a painter in the widget's own coordinates.
    void setOverlay(std::function<void(QPainter&)> paint);
    /// Repaints the overlay without drawing the art again.
    void updateOverlay();

    /// The tile object whose pixel is seen at `mapPixel`. Locked layers count as absent.
    ObjectId pickObject(Vec2 mapPixel);

    /// Decodes again an image that changed on disk.
    void reloadImage(const std::string& path);

private:
    void drawOnCpu();
    void resizeEvent(QResizeEvent* event) override;

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// For a window that gets its first view after it is shown. Qt would close it and open it again
/// then, to give it a surface for OpenGL.
void prepareForViews(QWidget& window);

} // namespace stile
