// The canvas's picture and camera. Its input is in canvas_input.cpp.
#include "widgets/canvas/canvas.h"

#include "core/edit/gizmos/level_marks.h"
#include "core/level/marker_layers.h"
#include "core/level/placement.h"
#include "core/level/vocabulary.h"
#include "widgets/canvas/ghost_overlay.h"
#include "widgets/canvas/paint_marks.h"
#include "widgets/canvas/play_overlay.h"
#include "widgets/canvas/timeline.h"
#include "widgets/common/convert.h"
#include "widgets/common/theme.h"
#include "widgets/view/level_view.h"

#include <QPainter>
#include <QScreen>

namespace stile {
namespace {

/// The share of the remaining way that is gone after `seconds`, at any frame rate.
double eased(double seconds, double halfLife) {
    return 1 - std::exp2(-seconds / halfLife);
}

} // namespace

Canvas::Canvas(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), view_(new LevelView(this)),
      timeline_(new Timeline(session, this)) {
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
        startClock();
    });
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, &Canvas::onClock);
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

QPointF Canvas::toWidget(Vec2 map) const {
    return toQt(navigator_.camera().toDevice(map) / navigator_.deviceRatio);
}

Vec2 Canvas::cursorOnMap() const {
    return navigator_.toMap(mouse_.value_or(navigator_.size / 2));
}

Rect Canvas::levelBounds() const {
    const Level& level = session_.level();
    return level.grid.pixelBounds(level.cellBounds().empty() ? level.grid.cells()
                                                             : level.cellBounds());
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
    navigator_.centre = map;
    navigated();
}

void Canvas::fitLevel() {
    zooming_.reset();
    navigator_.fit(levelBounds());
    navigated();
}

void Canvas::setZoom(double zoom) {
    zooming_.reset();
    navigator_.zoomAbout(navigator_.size / 2, zoom);
    navigated();
}

void Canvas::zoomBy(int notches) {
    zoomSmoothly(navigator_.size / 2, notches);
}

void Canvas::zoomSmoothly(Vec2 about, int notches) {
    zooming_ = {about, navigator_.notch(zooming_ ? zooming_->target : navigator_.zoom, notches)};
    startClock();
}

void Canvas::resizeEvent(QResizeEvent*) {
    view_->setGeometry(rect());
    const int barHeight = timeline_->sizeHint().height();
    timeline_->setGeometry(2, height() - barHeight - 2, width() - 4, barHeight);
    navigator_.size = toVec(Size{width(), height()});
    if (!placed_)
        showFirstView();
    navigated();
}

void Canvas::showFirstView() {
    // The whole level, unless its tiles would be too small to work on: then the spawn's
    // surroundings.
    constexpr double smallestTilePx = 24;
    navigator_.deviceRatio = devicePixelRatioF();
    const Level& level = session_.level();
    const Rect bounds = levelBounds();
    navigator_.fit(bounds);
    const double workable = smallestTilePx / level.grid.tileSize.height;
    if (navigator_.zoom >= workable) {
        navigator_.zoom = navigator_.notch(navigator_.zoom * 1.01, -1);
        return;
    }
    for (const Located& located :
         session_.editor().index().touching(level, ObjectIndex::Sort::Shapes, bounds)) {
        if (hasClass(level, *located.object, classes::spawn)) {
            navigator_.zoom = navigator_.notch(workable * 0.99, 1);
            navigator_.centre = navigator_.heldInside(anchorOf(level, *located.object), bounds);
            return;
        }
    }
    // Drawing all of a huge level would hold up its first frame.
    constexpr double tiniestTilePx = 4;
    navigator_.zoom = std::max(navigator_.zoom, tiniestTilePx / level.grid.tileSize.height);
}

void Canvas::navigated() {
    navigator_.deviceRatio = devicePixelRatioF();
    view_->setCamera(navigator_.camera());
    session_.editor().viewport().visible = navigator_.camera().visible();
    // The map has moved under the mouse, which to a tool is the same as the reverse.
    if (mouse_ && !panning_ && (!session_.playback() || session_.editor().dragging()))
        session_.editor().move(pointerAt());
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
        frame.hiddenLayers = markerLayers_;
    } else if (display_.dimOtherFloors) {
        frame.focusedFloor = session_.editor().options().floor;
    }
    view_->setFrame(std::move(frame));
}

void Canvas::playingChanged() {
    zooming_.reset();
    spaceHeld_ = false;
    placed_ = true;
    if (const Playback* playback = session_.playback()) {
        constexpr double smallestPlayerPx = 44;
        beforePlay_ = beforePlay_.value_or(navigator_);
        markerLayers_ = markerLayers(session_.level());
        const double closeEnough =
            smallestPlayerPx /
            std::max<double>(playback->player().size.y, session_.level().grid.tileSize.height);
        if (navigator_.zoom < closeEnough)
            navigator_.zoom = navigator_.notch(closeEnough * 0.99, 1);
        session_.editor().leave();
        setFocus();
        followPlayer(1000);
        startClock();
    } else if (const auto before = std::exchange(beforePlay_, std::nullopt)) {
        navigator_.centre = before->centre;
        navigator_.zoom = before->zoom;
        navigated();
    }
    showLevel();
}

void Canvas::followPlayer(double seconds) {
    const Pose player = session_.playback()->shownPoses().front();
    Vec2 target = player.feet - Vec2{0, player.size.y / 2};
    if (!session_.level().infinite)
        target = navigator_.heldInside(target, levelBounds());
    // Following would pull the level from under a drag.
    if (!session_.editor().dragging() && !panning_)
        navigator_.centre = lerp(navigator_.centre, target, eased(seconds, 0.09));
    showFrame();
    navigated();
    view_->updateOverlay();
}

void Canvas::startClock() {
    if (clock_.isActive())
        return;
    sinceLastFrame_.start();
    clock_.start(std::max(4, static_cast<int>(1000 / std::max(30.0, screen()->refreshRate()))));
}

void Canvas::onClock() {
    // After a stall, such as a dialog, play goes on from where it was instead of rushing.
    constexpr double longestFrame = 0.25;
    const double seconds =
        std::min(longestFrame, static_cast<double>(sinceLastFrame_.nsecsElapsed()) / 1e9);
    sinceLastFrame_.start();
    const bool scrolling = scrollAtEdge(seconds);
    if (zooming_) {
        const double ratio = zooming_->target / navigator_.zoom;
        const bool arrived = std::abs(ratio - 1) < 0.015;
        navigator_.zoomAbout(zooming_->about,
                             arrived ? zooming_->target
                                     : navigator_.zoom * std::pow(ratio, eased(seconds, 0.022)));
        if (arrived)
            zooming_.reset();
        navigated();
    }
    const bool playing = session_.playback() && session_.runsOnClock;
    if (playing && isVisible())
        session_.advance(seconds);
    const bool haunted = showsGhosts() && isVisible() && !session_.ghosts().shown().walkers.empty();
    if (haunted && session_.runsOnClock) {
        ghostSeconds_ += seconds;
        updateOverlay();
    }
    if (!playing && !zooming_ && !scrolling && !haunted)
        clock_.stop();
}

void Canvas::paintOverlay(QPainter& painter) {
    const Camera camera = navigator_.camera();
    const double pixel = 1 / navigator_.zoom;
    const Affine toScreen =
        Affine::scaling({navigator_.zoom, navigator_.zoom}) * Affine::translation(-camera.topLeft);
    const Playback* playback = session_.playback();
    // While playing, the editor's marks come back only under a hand that is working.
    const bool editing = !playback || session_.editor().pointer();
    MarkOptions options{camera.visible(), pixel, playback ? display_.collision : display_.shapes,
                        display_.collision, display_.grid && !playback};
    options.selection = editing;
    for (const Overlay& paint : overlays_)
        paint(painter, toScreen);
    if (showsGhosts())
        paintGhosts(painter, session_, toScreen, ghostSeconds_);
    paintMarks(painter, marksOf(session_.editor(), options), toScreen);
    if (!playback)
        return;
    if (display_.collision)
        paintMarks(painter, motionMarks(session_.level(), *playback, pixel), toScreen);
    paintPlayHud(painter, rect(), session_.level(), *playback, display_.collision);
    painter.setPen(QPen(theme().play, 4));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect());
}

} // namespace stile
