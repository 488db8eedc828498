#include "widgets/canvas/canvas.h"

#include "core/edit/gizmos/level_marks.h"
#include "core/level/marker_layers.h"
#include "widgets/canvas/canvas_camera.h"
#include "widgets/canvas/canvas_input.h"
#include "widgets/canvas/ghost_overlay.h"
#include "widgets/canvas/paint_marks.h"
#include "widgets/canvas/play_overlay.h"
#include "widgets/canvas/timeline.h"
#include "widgets/common/convert.h"
#include "widgets/common/theme.h"
#include "widgets/view/level_view.h"

#include <QPainter>

namespace stile {

Canvas::Canvas(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), view_(new LevelView(this)),
      timeline_(new Timeline(session, this)),
      clock_(*this, [this](double seconds) { return advance(seconds); }),
      camera_(std::make_unique<CanvasCamera>(session, clock_, [this] { cameraMoved(); })),
      input_(std::make_unique<CanvasInput>(*this, session, *camera_, clock_)) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 160);
    view_->setAttribute(Qt::WA_TransparentForMouseEvents);
    view_->setOverlay([this](QPainter& painter) { paintOverlay(painter); });
    session.editor().viewport().pickProp = [this](Vec2 at) { return view_->pickObject(at); };

    connect(&session, &Session::changed, this, &Canvas::showLevel);
    connect(&session, &Session::imageChanged, this,
            [this](const std::string& path) { view_->reloadImage(path); });
    connect(&session, &Session::playingChanged, this, &Canvas::playingChanged);
    connect(&session, &Session::advanced, this, &Canvas::followPlayer);
    connect(&session, &Session::revealRequested, this,
            [this](QPointF at) { centreOn(fromQt(at)); });
    connect(&session, &Session::ghostsChanged, this, [this] {
        updateOverlay();
        clock_.wake();
    });
    constexpr int animationStepMs = 33;
    animationClock_.setInterval(animationStepMs);
    connect(&animationClock_, &QTimer::timeout, this, [this] {
        if (session_.runsOnClock && !session_.playback() && isVisible()) {
            animationSeconds_ += animationStepMs / 1000.0;
            showFrame();
        }
    });
    connect(&session, &Session::changed, this, [this](unsigned aspects) {
        if (aspects & TilesetsAspect)
            watchAnimations();
    });
    setDisplay({});
}

Canvas::~Canvas() {
    session_.editor().viewport().pickProp = Viewport{}.pickProp;
}

const Navigator& Canvas::navigator() const {
    return camera_->navigator();
}

QPointF Canvas::toWidget(Vec2 map) const {
    return toQt(navigator().camera().toDevice(map) / navigator().deviceRatio);
}

Vec2 Canvas::cursorOnMap() const {
    return input_->cursorOnMap();
}

void Canvas::setDisplay(const Display& display) {
    display_ = display;
    session_.ghosts().setProbesJumps(display.jumpProbe);
    view_->setBackdrop(fromQt(theme().outsideMap), fromQt(theme().insideMap));
    watchAnimations();
    showLevel();
}

void Canvas::watchAnimations() {
    bool any = false;
    for (const TilesetRef& ref : session_.level().tilesets)
        for (const auto& entry : ref.tileset->tiles)
            any = any || !entry.second.animation.empty();
    if (any && display_.animations) {
        animationClock_.start();
    } else {
        animationClock_.stop();
        animationSeconds_ = 0;
    }
}

void Canvas::updateOverlay() {
    view_->updateOverlay();
}

void Canvas::centreOn(Vec2 map) {
    camera_->centreOn(map);
}

void Canvas::fitLevel() {
    camera_->fitLevel();
}

void Canvas::setZoom(double zoom) {
    camera_->setZoom(navigator().size / 2, zoom);
}

void Canvas::zoomBy(int notches) {
    camera_->zoomSmoothly(navigator().size / 2, notches);
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ScreenChangeInternal)
        camera_->setScreen(navigator().size, devicePixelRatioF());
    return QWidget::event(event);
}

void Canvas::resizeEvent(QResizeEvent*) {
    view_->setGeometry(rect());
    const int barHeight = timeline_->sizeHint().height();
    timeline_->setGeometry(2, height() - barHeight - 2, width() - 4, barHeight);
    camera_->setScreen(toVec(Size{width(), height()}), devicePixelRatioF());
}

void Canvas::cameraMoved() {
    const Camera camera = navigator().camera();
    view_->setCamera(camera);
    session_.editor().viewport().visible = camera.visible();
    input_->mapMoved();
    if (onViewChanged)
        onViewChanged();
}

void Canvas::showLevel() {
    view_->setLevel(session_.editor().shownLevel());
    showFrame();
    view_->updateOverlay();
}

void Canvas::showFrame() {
    Frame frame;
    frame.parallax = display_.parallax;
    frame.seconds = animationSeconds_;
    if (const Playback* playback = session_.playback()) {
        frame.poses = playback->shownPoses();
        frame.seconds = playback->seconds();
        frame.playSeconds = playback->seconds();
        frame.parallax = true;
        frame.silhouette = true;
        frame.hiddenLayers = markerLayers_;
    } else if (display_.dimOtherFloors) {
        frame.focusedFloor = session_.editor().options().floor;
    }
    view_->setFrame(std::move(frame));
}

void Canvas::playingChanged() {
    input_->releaseSpace();
    if (session_.playback()) {
        markerLayers_ = markerLayers(session_.level());
        session_.editor().leave();
        activateWindow(); // A floating panel may have had the keys.
        setFocus();
        camera_->beginPlay();
        clock_.wake();
    } else {
        camera_->endPlay();
    }
    showLevel();
}

void Canvas::followPlayer(double seconds) {
    showFrame();
    // Following would pull the level from under a drag.
    if (!session_.editor().dragging() && !input_->panning())
        camera_->followPlayer(seconds);
    updateOverlay();
}

bool Canvas::advance(double seconds) {
    const bool scrolling = input_->scrollAtEdge(seconds);
    const bool zooming = camera_->advance(seconds);
    const bool playing = session_.playback() && session_.runsOnClock;
    if (playing && isVisible())
        session_.advance(seconds);
    const bool haunted = showsGhosts() && isVisible() && !session_.ghosts().shown().walkers.empty();
    if (haunted && session_.runsOnClock) {
        ghostSeconds_ += seconds;
        updateOverlay();
    }
    return playing || zooming || scrolling || haunted;
}

void Canvas::paintOverlay(QPainter& painter) {
    const Camera camera = navigator().camera();
    const double zoom = navigator().zoom;
    const Affine toScreen = Affine::scaling({zoom, zoom}) * Affine::translation(-camera.topLeft);
    const Playback* playback = session_.playback();
    for (const Overlay& paint : overlays_)
        paint(painter, toScreen);

    // While playing, the editor's marks come back only under a hand that is working.
    const MarkOptions options{.visible = camera.visible(),
                              .pixel = 1 / zoom,
                              .shapes = playback ? display_.collision : display_.shapes,
                              .collision = display_.collision,
                              .grid = display_.grid && !playback,
                              .selection = !playback || session_.editor().pointer()};
    // Ghosts walk on the outlines, and under the handles and labels.
    Marks marks = marksOf(session_.editor(), options);
    paintMarks(painter, {.lines = std::exchange(marks.lines, {})}, toScreen);
    if (showsGhosts())
        paintGhosts(painter, session_, toScreen, ghostSeconds_);
    paintMarks(painter, marks, toScreen);
    if (playback)
        paintPlay(painter, rect(), session_.level(), *playback, toScreen, display_.collision);
}

} // namespace stile
