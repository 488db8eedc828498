#include "widgets/checking/checker.h"

#include "core/play/playfield.h"
#include "widgets/common/convert.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QFileInfo>
#include <QPainter>

namespace stile {
namespace {

/// A place that a higher floor's picture covers no longer counts as one to stand on, so that the
/// tint and a click both mean the floor that is seen.
void passOverHiddenPlaces(const Level& level, Reach& reach) {
    if (viewOf(level) == View::Side)
        return;
    auto field = Playfield::build(level);
    if (!field)
        return;
    // At the head of a stair, the floor that it leads to is a little higher.
    const double slack = reach.spacing / 2;
    const auto middleOfCell = [&](Vec2 feet) {
        return (toVec(cellOfFeet(feet, reach.spacing)) + Vec2{0.5, 0.5}) * reach.spacing;
    };
    for (Reach::Place& place : reach.places)
        if (field->terrain().topFloor(middleOfCell(place.feet), false) > place.elevation + slack)
            place.standing = false;
}

} // namespace

Checker::Checker(QObject* parent) : QObject(parent) {
    rest_.setSingleShot(true);
    rest_.setInterval(200);
    connect(&rest_, &QTimer::timeout, this, &Checker::start);
    markTimer_.setSingleShot(true);
    markTimer_.setInterval(5000);
    connect(&markTimer_, &QTimer::timeout, this, [this] { mark({}); });
}

Checker::~Checker() {
    cancelled_ = true;
}

void Checker::setSession(Session* session) {
    if (session == session_ && session)
        return;
    if (session_)
        session_->disconnect(this);
    session_ = session;
    marked_.reset();
    findings_ = {};
    if (session)
        connect(session, &Session::changed, this, [this](unsigned aspects) {
            if (aspects & LevelAspects)
                outdate();
        });
    outdate();
    Q_EMIT changed();
}

void Checker::setShowsReach(bool shown) {
    if (std::exchange(showsReach_, shown) == shown)
        return;
    if (shown && !(current_ && findings_.everywhere))
        outdate();
    Q_EMIT changed();
}

void Checker::mark(std::optional<Vec2> place) {
    marked_ = place;
    if (place)
        markTimer_.start();
    Q_EMIT changed();
}

void Checker::paintOverlay(QPainter& painter, const Affine& toScreen) const {
    if (showsReach_)
        findings_.tint.paint(painter, toScreen);
    if (!marked_)
        return;
    constexpr double radius = 22;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::black, 6), QPen(theme().warning, 3)}) {
        painter.setPen(pen);
        painter.drawEllipse(toQt(toScreen(*marked_)), radius, radius);
    }
    painter.restore();
}

void Checker::outdate() {
    cancelled_ = true;
    rest_.start();
    if (std::exchange(current_, false))
        Q_EMIT changed();
}

void Checker::start() {
    if (!session_)
        return;
    if (working_.isRunning() || session_->document().inGesture()) {
        rest_.start();
        return;
    }
    cancelled_ = false;
    const CheckOptions options{
        {.everywhere = showsReach_, .cancelled = &cancelled_},
        [](const std::string& path) { return QFileInfo(toQt(path)).isReadable(); }};
    working_.start(
        [options, level = session_->level()] {
            Findings findings{checkLevel(level, options), options.search.everywhere};
            std::optional<Reach>& reach = findings.report.reach;
            if (!reach || options.search.isCancelled())
                return findings;
            if (findings.everywhere) {
                passOverHiddenPlaces(level, *reach);
                findings.tint = ReachTint(*reach);
            } else {
                // Only the tint and routes need the places, which may take more memory than the
                // level.
                reach = Reach{.goals = std::move(reach->goals), .doubt = std::move(reach->doubt)};
            }
            return findings;
        },
        [this](Findings findings) { finish(std::move(findings)); });
}

void Checker::finish(Findings findings) {
    if (cancelled_)
        return;
    findings_ = std::move(findings);
    current_ = true;
    Q_EMIT changed();
}

} // namespace stile
