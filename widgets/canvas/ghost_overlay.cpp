#include "widgets/canvas/ghost_overlay.h"

#include "core/level/movement_fields.h"
#include "core/render/figure.h"
#include "widgets/canvas/paint_marks.h"
#include "widgets/common/convert.h"
#include "widgets/common/text.h"
#include "widgets/files/data_folder.h"

#include <QPainter>

namespace stile {
namespace {

constexpr Colour oldColour{170, 175, 186, 200};
constexpr Colour standingColour = Colour::rgb(0x5cc8ff);
constexpr Colour runningColour = Colour::rgb(0xffb14b);

/// From at rest, through the level's top speed, to well above it.
Colour colourOfSpeed(double share) {
    constexpr std::array<std::uint32_t, 6> ramp{0x6c7bff, 0x49b8ff, 0x4fe3c1,
                                                0xa8f05a, 0xffe14b, 0xff7a45};
    return Colour::rgb(ramp[std::clamp(floorToInt(share * 4 + 0.5), 0, 5)]);
}

class GhostPainter {
public:
    GhostPainter(QPainter& painter, Session& session, const Affine& toScreen)
        : painter_(painter), level_(session.level()),
          sheet_(session.pictures().image({dataPath("art/character.png")})), toScreen_(toScreen),
          pixel_(1 / toScreen.xAxis.x),
          visible_(session.editor().viewport().visible.grown(64 * pixel_)) {}

    /// The line of the feet, broken at warps and left out where it is off screen.
    void addPath(const Ghost& ghost, double width,
                 const std::function<Colour(const Pose&)>& colourOf, bool dashed = false) {
        bool open = false;
        for (std::size_t i = 1; i < ghost.poses.size(); ++i) {
            const Pose& pose = ghost.poses[i];
            const Vec2 from = ghost.poses[i - 1].feet;
            if (pose.warped || !visible_.touches(Rect::between(from, pose.feet))) {
                open = false;
            } else if (from != pose.feet) {
                if (!std::exchange(open, true) || marks_.lines.back().colour != colourOf(pose))
                    marks_.lines.push_back({{from}, colourOf(pose), false, 0, width, dashed});
                marks_.lines.back().points.push_back(pose.feet);
            }
        }
    }

    void addTrail(const Ghost& trail) {
        const double top = std::max(1.0, fields::speed.get(level_.properties, level_));
        addPath(trail, 2.5,
                [top](const Pose& pose) { return colourOfSpeed(length(pose.velocity) / top); });
        std::optional<Vec2> lastFigure;
        for (std::size_t i = 1; i < trail.poses.size(); ++i) {
            const Pose& was = trail.poses[i - 1];
            const Pose& pose = trail.poses[i];
            if (!visible_.contains(pose.feet))
                continue;
            if (was.grounded != pose.grounded && !pose.warped &&
                (pose.grounded || pose.velocity.y < 0))
                addTriangle(pose.grounded ? pose.feet : was.feet, !pose.grounded, colours::cursor);
            if (was.stair != pose.stair)
                marks_.area(toPolygon(Rect{pose.feet, pose.feet}.grown(3 * pixel_)), colours::stair,
                            255);
            // Figures stand at even times, so they crowd where the player is slow.
            const bool last = i + 1 == trail.poses.size();
            if (last ||
                (i % 20 == 0 && (!lastFigure || distance(*lastFigure, pose.feet) > pose.size.x))) {
                paintFigure(pose, last ? 0.75 : 0.35);
                lastFigure = pose.feet;
            }
        }
    }

    void addJump(const Ghost& jump, bool running) {
        const Colour colour = running ? runningColour : standingColour;
        addPath(jump, 1.5, [colour](const Pose&) { return colour; }, !running);
        const Pose& end = jump.poses.back();
        if (!end.grounded)
            return;
        addTriangle(end.feet, false, colour);
        const double tiles =
            std::abs(end.feet.x - jump.poses.front().feet.x) / level_.grid.tileSize.width;
        const QString text =
            (running ? Ui::tr("running %1") : Ui::tr("standing %1")).arg(tiles, 0, 'f', 1);
        // Over the arc, so as not to hide the ledge that is being measured.
        double top = end.feet.y;
        for (const Pose& pose : jump.poses)
            top = std::min(top, pose.feet.y);
        marks_.labels.push_back(
            {{end.feet.x, top - (running ? 38 : 16) * pixel_}, text.toStdString(), colour});
    }

    void paintFigure(const Pose& pose, double opacity) {
        const Figure figure = figureOf(pose, viewOf(level_) == View::Side, 0);
        painter_.save();
        painter_.setOpacity(opacity);
        painter_.setTransform(toQt(toScreen_ * figure.toMap), true);
        painter_.drawImage(QPoint(), sheet_, toQt(figure.frame));
        painter_.restore();
    }

    void finish() { paintMarks(painter_, marks_, toScreen_); }

private:
    void addTriangle(Vec2 base, bool up, Colour colour) {
        const double side = 4.5 * pixel_;
        const double flat = up ? 0 : -2 * side;
        marks_.area(
            {base + Vec2{-side, flat}, base + Vec2{side, flat}, base + Vec2{0, up ? -2 * side : 0}},
            colour, 255);
    }

    QPainter& painter_;
    const Level& level_;
    const QImage& sheet_;
    Affine toScreen_;
    double pixel_;
    Rect visible_;
    Marks marks_;
};

} // namespace

void paintGhosts(QPainter& painter, Session& session, const Affine& toScreen, double seconds) {
    const Ghosts& ghosts = session.ghosts();
    const Ghosts::Shown& shown = ghosts.shown();
    GhostPainter out(painter, session, toScreen);
    if (ghosts.oldTrail() != shown.trail)
        out.addPath(ghosts.oldTrail(), 2, [](const Pose&) { return oldColour; });
    out.addTrail(shown.trail);
    for (std::size_t i = 0; i < shown.walkers.size(); ++i) {
        const std::vector<Pose>& poses = shown.walkers[i].poses;
        out.paintFigure(poses[(static_cast<std::size_t>(seconds * ticksPerSecond) +
                               i * poses.size() / shown.walkers.size()) %
                              poses.size()],
                        0.6);
    }
    for (std::size_t i = 0; i < shown.jumps.size(); ++i)
        out.addJump(shown.jumps[i], i >= 2);
    if (!shown.jumps.empty())
        out.paintFigure(shown.jumps.back().poses.front(), 0.6);
    out.finish();
}

} // namespace stile
