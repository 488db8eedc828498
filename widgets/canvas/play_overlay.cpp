#include "widgets/canvas/play_overlay.h"

#include "core/edit/gizmos/stair_gizmo.h"
#include "core/level/movement_fields.h"
#include "widgets/canvas/paint_marks.h"
#include "widgets/common/convert.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace stile {
namespace {

constexpr Colour inputColour = Colour::rgb(0xffffff);
constexpr Colour velocityColour = Colour::rgb(0x5cc8ff);

struct Line {
    QString text;
    Colour colour = white;
};

/// A dark box of text, with its top left or top right corner at `corner`.
void paintBox(QPainter& painter, QPointF corner, bool right, const std::vector<Line>& lines) {
    if (lines.empty())
        return;
    const QFontMetrics metrics = painter.fontMetrics();
    int width = 0;
    for (const Line& line : lines)
        width = std::max(width, metrics.horizontalAdvance(line.text));
    QRectF box(corner,
               QSizeF(width + 20, metrics.height() * static_cast<double>(lines.size()) + 12));
    if (right)
        box.moveRight(corner.x());
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(12, 14, 20, 190));
    painter.drawRoundedRect(box, 6, 6);
    QPointF pen = box.topLeft() + QPointF(10, 6 + metrics.ascent());
    for (const Line& line : lines) {
        painter.setPen(toQt(line.colour));
        painter.drawText(pen, line.text);
        pen.ry() += metrics.height();
    }
}

QString pair(Vec2 value, int decimals) {
    return QString("%1, %2").arg(value.x, 0, 'f', decimals).arg(value.y, 0, 'f', decimals);
}

QString sentenceFor(Event::Type type) {
    switch (type) {
    case Event::Type::Enter:
        return Ui::tr("%1 enters %2");
    case Event::Type::Exit:
        return Ui::tr("%1 leaves %2");
    case Event::Type::Checkpoint:
        return Ui::tr("%1 will come back to %2");
    case Event::Type::Respawn:
        return Ui::tr("%1 respawns%2");
    case Event::Type::Teleport:
        return Ui::tr("%1 is teleported by %2");
    case Event::Type::Goal:
        return Ui::tr("%1 reaches %2");
    }
    return {};
}

QString nameOf(const Level& level, ObjectId id) {
    const Object* object = level.findObject(id);
    return object ? toQt(describe(level, *object)).simplified()
                  : Ui::tr("object %1").arg(toNumber(id));
}

} // namespace

QString logLine(const Level& level, const Recording::Logged& entry) {
    const Event& event = entry.event;
    const QString who = event.actor == ActorId::Player
                            ? Ui::tr("Player")
                            : nameOf(level, ObjectId{toNumber(event.actor)});
    const QString what =
        event.type == Event::Type::Respawn ? QString() : nameOf(level, event.object);
    return Ui::tr("%1 s").arg(static_cast<double>(entry.tick) / ticksPerSecond, 0, 'f', 2) + "   " +
           sentenceFor(event.type).arg(who, what);
}

namespace {

/// The player's body, its active stair, the ground's normal, and the input beside the velocity
/// that came of it.
Marks motionMarks(const Level& level, const Playback& playback, double pixel) {
    Marks marks;
    const Pose player = playback.shownPoses().front();
    if (const auto stair = locate(level, player.stair)) {
        markStair(marks, level, *stair, pixel, false);
        marks.lines.front().width = 3;
        marks.lines.front().fill = 80;
    }
    const Vec2 half{player.size.x / 2, 0};
    marks.lines.push_back(
        {toPolygon({player.feet - half - Vec2{0, player.size.y}, player.feet + half}),
         white.withAlpha(130), true, 0, 1});
    const double arm = 56 * pixel;
    if (viewOf(level) == View::Side && player.grounded)
        marks.arrow(player.feet, player.feet + player.groundNormal * arm, colours::surface, pixel,
                    1.5);
    if (const Vec2 stick = playback.lastInput().stick; stick != Vec2{})
        marks.arrow(player.feet, player.feet + normalised(stick) * arm, inputColour, pixel, 1.5);
    if (const double speed = length(player.velocity); speed > 1)
        marks.arrow(player.feet,
                    player.feet +
                        player.velocity *
                            (std::min(2.0, speed / fields::speed.get(level.properties, level)) *
                             arm / speed),
                    velocityColour, pixel, 2.5);
    return marks;
}

void paintBoxes(QPainter& painter, const QRectF& canvas, const Level& level,
                const Playback& playback, bool readings) {
    constexpr int logLines = 7;
    constexpr int logSeconds = 10;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<Line> status;
    const Pose& player = playback.player();
    if (readings) {
        status = {
            {Ui::tr("Input  %1").arg(pair(playback.lastInput().stick, 1)), inputColour},
            {Ui::tr("Velocity  %1 px/s").arg(pair(player.velocity, 0)), velocityColour},
            {player.grounded ? Ui::tr("On the ground") : Ui::tr("In the air"), colours::surface},
            {Ui::tr("Feet  %1").arg(pair(player.feet, 1)), colours::plainObject},
            {Ui::tr("Elevation  %1 px").arg(player.elevation, 0, 'f', 1), colours::plainObject}};
        if (player.stair != ObjectId::None)
            status.push_back({Ui::tr("On stair %1").arg(toNumber(player.stair)), colours::stair});
    }
    if (!playback.recording().stairCorrection())
        status.push_back({Ui::tr("Stair correction is off"), colours::erase});
    paintBox(painter, canvas.topLeft() + QPointF(10, 10), false, status);

    std::vector<Line> log;
    const Recording& recording = playback.recording();
    const auto& entries = recording.log();
    for (auto entry = entries.end() - std::min<std::ptrdiff_t>(logLines, std::ssize(entries));
         entry != entries.end(); ++entry)
        if (readings || recording.tick() - entry->tick < logSeconds * ticksPerSecond)
            log.push_back({logLine(level, *entry)});
    paintBox(painter, canvas.topRight() + QPointF(-10, 10), true, log);
    painter.restore();
}

} // namespace

void paintPlay(QPainter& painter, const QRectF& canvas, const Level& level,
               const Playback& playback, const Affine& toScreen, bool readings) {
    if (readings)
        paintMarks(painter, motionMarks(level, playback, 1 / toScreen.xAxis.x), toScreen);
    paintBoxes(painter, canvas, level, playback, readings);
    painter.setPen(QPen(theme().play, 4));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(canvas);
}

} // namespace stile
