#include "widgets/tilesets/bench_view.h"

#include "widgets/canvas/paint_marks.h"
#include "widgets/common/controls.h"
#include "widgets/common/convert.h"
#include "widgets/common/text.h"
#include "widgets/view/level_view.h"

#include <QMouseEvent>

namespace stile {

BenchView::BenchView(Bench& bench)
    : bench_(bench), view_(new LevelView(this)), hints_(plainLabel({}, "faint")) {
    setObjectName("view");
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    setMinimumSize(240, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    hints_->setParent(this);
    hints_->setWordWrap(true);
    hints_->setAlignment(Qt::AlignTop);
    // Both dark outlines and pale art show on it.
    constexpr Colour backdrop = Colour::rgb(0x4a5162);
    view_->setBackdrop(backdrop, backdrop);
    view_->setOverlay([this](QPainter& painter) {
        const double zoom = navigator_.zoom;
        paintMarks(painter, bench_.marks(1 / zoom),
                   Affine::scaling({zoom, zoom}) *
                       Affine::translation(-navigator_.camera().topLeft));
    });
    constexpr int frameMs = 16;
    clock_.setInterval(frameMs);
    connect(&clock_, &QTimer::timeout, this, [this] { isVisible() ? showFrame() : clock_.stop(); });
    age_.start();
}

void BenchView::refresh() {
    view_->setLevel(bench_.picture());
    if (bench_.area() != fitted_)
        fit();
    entryOf(bench_.tile()).animation.empty() ? clock_.stop() : clock_.start();
    showFrame();
}

void BenchView::reloadImage(const std::string& path) {
    view_->reloadImage(path);
}

QPointF BenchView::toWidget(Vec2 inTile) const {
    return toQt(navigator_.camera().toDevice(inTile) / navigator_.deviceRatio);
}

void BenchView::showFrame() {
    view_->setCamera(navigator_.camera());
    view_->setFrame(
        {.poses = bench_.poses(), .seconds = static_cast<double>(age_.elapsed()) / 1000});
    view_->updateOverlay();
    QStringList hints;
    for (const Hint& hint : bench_.hints())
        hints << Ui::tr("%1: %2").arg(translated(hint.input), translated(hint.effect));
    hints_->setText(bench_.tile().exists() ? hints.join("  ·  ")
                                           : Ui::tr("Click a tile on the left."));
}

void BenchView::fit() {
    // Handles stand a little outside the art.
    constexpr double borderPx = 36;
    fitted_ = bench_.area();
    navigator_.deviceRatio = devicePixelRatioF();
    const double scale =
        navigator_.deviceRatio *
        std::min((navigator_.size.x - 2 * borderPx) / std::max(1.0, fitted_.width()),
                 (navigator_.size.y - 2 * borderPx) / std::max(1.0, fitted_.height()));
    navigator_.zoomAbout(navigator_.size / 2,
                         (scale > 1 ? std::floor(scale) : scale) / navigator_.deviceRatio);
    navigator_.centre = fitted_.centre();
}

void BenchView::resizeEvent(QResizeEvent*) {
    const int hintHeight = 2 * fontMetrics().height() + 4;
    view_->setGeometry(0, 0, width(), height() - hintHeight);
    hints_->setGeometry(0, height() - hintHeight + 4, width(), hintHeight - 4);
    navigator_.size = toVec(Size{view_->width(), view_->height()});
    fit();
    showFrame();
}

Pointer BenchView::pointerOf(const QMouseEvent& event) const {
    const bool right = event.button() == Qt::RightButton;
    return {navigator_.toMap(fromQt(event.position())),
            1 / navigator_.zoom,
            right ? Button::Right : Button::Left,
            event.modifiers().testFlag(Qt::ShiftModifier),
            event.modifiers().testFlag(Qt::ControlModifier),
            event.modifiers().testFlag(Qt::AltModifier)};
}

void BenchView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton) {
        panFrom_ = fromQt(event->position());
        return;
    }
    bench_.press(pointerOf(*event));
    showFrame();
    if (onPressed)
        onPressed();
}

void BenchView::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 at = fromQt(event->position());
    if (panFrom_)
        navigator_.centre -= (at - std::exchange(*panFrom_, at)) / navigator_.zoom;
    else
        bench_.move(pointerOf(*event));
    showFrame();
}

void BenchView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton)
        panFrom_.reset();
    else
        bench_.release(pointerOf(*event));
    showFrame();
}

void BenchView::wheelEvent(QWheelEvent* event) {
    navigator_.zoomAbout(fromQt(event->position()), navigator_.zoom * zoomFactorOf(*event));
    showFrame();
}

void BenchView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        bench_.erase();
    else if (event->key() != Qt::Key_Escape || !bench_.cancel())
        event->ignore();
    showFrame();
}

} // namespace stile
