#include "widgets/view/level_view.h"

#include "widgets/view/back_end.h"
#include "widgets/view/qt_drawing.h"

namespace stile {

struct LevelView::Parts {
    ViewState state{Scene(qtArtSources(2))};
    /// Destroyed first, since it refers to the state.
    std::unique_ptr<BackEnd> backEnd;
};

LevelView::LevelView(QWidget* parent) : QWidget(parent), parts_(std::make_unique<Parts>()) {
    // A back end fails while it paints, which is no time to destroy it.
    parts_->backEnd = makeGlBackEnd(parts_->state, *this, [this] {
        QMetaObject::invokeMethod(this, [this] { drawOnCpu(); }, Qt::QueuedConnection);
    });
    if (!parts_->backEnd)
        drawOnCpu();
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setBackdrop(Colour::rgb(0x1b1d22), Colour::rgb(0x2a2d35));
}

LevelView::~LevelView() = default;

void LevelView::setLevel(const Level& level) {
    parts_->backEnd->redraw(parts_->state.scene.setLevel(level));
}

void LevelView::setCamera(const Camera& camera) {
    if (std::exchange(parts_->state.camera, camera) != camera)
        parts_->backEnd->redraw({.everything = true});
}

void LevelView::setFrame(Frame frame) {
    parts_->backEnd->redraw(parts_->state.scene.setFrame(std::move(frame)));
}

void LevelView::setBackdrop(Colour outside, Colour inside) {
    parts_->state.scene.setBackdrop(outside.withAlpha(255), inside);
    parts_->backEnd->redraw({.everything = true});
}

void LevelView::setOverlay(std::function<void(QPainter&)> paint) {
    parts_->state.overlay = std::move(paint);
    updateOverlay();
}

void LevelView::updateOverlay() {
    parts_->backEnd->widget().update();
}

ObjectId LevelView::pickObject(Vec2 mapPixel) {
    return parts_->state.scene.pick(parts_->state.camera, mapPixel);
}

void LevelView::reloadImage(const std::string& path) {
    parts_->backEnd->redraw(parts_->state.scene.reloadImage(path));
}

void LevelView::drawOnCpu() {
    parts_->backEnd = makeCpuBackEnd(parts_->state, *this);
    parts_->backEnd->widget().setGeometry(rect());
    parts_->backEnd->widget().show();
}

void LevelView::resizeEvent(QResizeEvent* /*event*/) {
    parts_->backEnd->widget().setGeometry(rect());
}

} // namespace stile
