#include "core/motion/outline.h"

#include "core/geometry/convex.h"

namespace stile {
namespace {

/// Points closer than this, in pixels, are one point.
constexpr double weld = 1e-3;

struct Piece {
    Link link;
    bool inside;
};

bool same(Vec2 a, Vec2 b) {
    return std::abs(a.x - b.x) < weld && std::abs(a.y - b.y) < weld;
}

/// Each edge with the open side on its left, as seen on screen.
std::vector<Segment> edgesOf(const Blocker& blocker) {
    std::vector<Segment> edges;
    const Polygon& points = blocker.outline;
    const bool clockwise = signedArea(points) > 0;
    for (std::size_t i = blocker.closed ? 0 : 1; i < points.size(); ++i) {
        const Vec2 a = points[i > 0 ? i - 1 : points.size() - 1];
        if (!blocker.closed || clockwise)
            edges.push_back({a, points[i]});
        if (!blocker.closed || !clockwise)
            edges.push_back({points[i], a});
    }
    if (blocker.oneWay || blocker.ladder)
        std::erase_if(edges, [](const Segment& edge) { return edge.to.x - edge.from.x < weld; });
    return edges;
}

/// Adds where `edge` meets the outline of `polygon`, as shares of its length.
void addCuts(const Segment& edge, std::span<const Vec2> polygon, std::vector<double>& cuts) {
    for (std::size_t i = 0; i < polygon.size(); ++i)
        if (const auto cut = crossing(edge, {polygon[i], polygon[(i + 1) % polygon.size()]}))
            cuts.push_back(*cut);
}

class Cutter {
public:
    Cutter(std::span<const Blocker> blockers, const Rect& area, double margin)
        : blockers_(blockers), area_(area), reach_(area.grown(margin)) {
        for (const Blocker& blocker : blockers)
            bounds_.push_back(boundsOf(blocker.outline).grown(weld));
    }

    /// Adds the parts of an edge of blocker `owner` that nothing covers.
    void addExposed(std::size_t owner, const Segment& edge, std::vector<Piece>& out) {
        const Rect bounds = Rect::between(edge.from, edge.to);
        if (!bounds.touches(reach_))
            return;
        cuts_ = {0, 1};
        covers_.clear();
        addCuts(edge, area_.corners(), cuts_);
        addCuts(edge, reach_.corners(), cuts_);
        const Blocker& own = blockers_[owner];
        for (std::size_t i = 0; i < blockers_.size(); ++i) {
            const Blocker& other = blockers_[i];
            if (i != owner && other.closed && bounds_[i].touches(bounds) &&
                ((other.blocks && !other.oneWay) || (other.ladder && own.ladder))) {
                covers_.push_back(i);
                addCuts(edge, other.outline, cuts_);
            }
        }
        std::ranges::sort(cuts_);
        const Vec2 aside = Link{edge.from, edge.to}.normal() * (weld / 4);
        for (std::size_t i = 1; i < cuts_.size(); ++i) {
            const Vec2 from = lerp(edge.from, edge.to, cuts_[i - 1]);
            const Vec2 to = lerp(edge.from, edge.to, cuts_[i]);
            const Vec2 middle = (from + to) / 2;
            const auto hides = [&](std::size_t other) {
                // Of two edges that coincide, the earlier is kept.
                return contains(blockers_[other].outline, middle + aside) ||
                       (other < owner && own.closed && !own.oneWay &&
                        contains(blockers_[other].outline, middle - aside));
            };
            if (!same(from, to) && reach_.contains(middle) && std::ranges::none_of(covers_, hides))
                out.push_back(
                    {{from, to, from, to, own.oneWay || own.ladder}, area_.contains(middle)});
        }
    }

private:
    std::span<const Blocker> blockers_;
    Rect area_;
    Rect reach_;
    std::vector<Rect> bounds_;
    std::vector<double> cuts_;
    std::vector<std::size_t> covers_;
};

/// The piece that follows `piece`. Where solids touch at a corner, it is the one that hugs the open
/// side, so that the chain runs across the corner.
Piece* successorOf(const Piece& piece, std::vector<Piece>& byStart) {
    const Link& link = piece.link;
    Piece* best = nullptr;
    double leastTurn = 0;
    auto other = std::lower_bound(byStart.begin(), byStart.end(), link.to.x - weld,
                                  [](const Piece& p, double x) { return p.link.from.x < x; });
    for (; other != byStart.end() && other->link.from.x < link.to.x + weld; ++other) {
        if (other->link.oneWay != link.oneWay || !same(other->link.from, link.to))
            continue;
        const Vec2 a = normalised(link.to - link.from);
        const Vec2 b = normalised(other->link.to - other->link.from);
        const double turn = (1 - dot(a, b)) * (cross(a, b) > -1e-9 ? 1 : -1);
        if (!best || turn < leastTurn) {
            best = &*other;
            leastTurn = turn;
        }
    }
    return best;
}

Outline chained(std::vector<Piece> pieces) {
    std::ranges::stable_sort(
        pieces, [](const Piece& a, const Piece& b) { return a.link.from.x < b.link.from.x; });
    std::vector<const Piece*> inLine(pieces.size());
    std::vector<bool> continues(pieces.size());
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        Link& link = pieces[i].link;
        Piece* next = successorOf(pieces[i], pieces);
        if (!next)
            continue;
        link.after = next->link.to;
        next->link.before = link.from;
        if (next->inside == pieces[i].inside &&
            distance(link.normal(), next->link.normal()) < 1e-9) {
            inLine[i] = next;
            continues[next - pieces.data()] = true;
        }
    }
    Outline outline;
    for (const bool inside : {true, false}) {
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            if (continues[i] || pieces[i].inside != inside)
                continue;
            Link& link = outline.links.emplace_back(pieces[i].link);
            for (const Piece* next = inLine[i]; next; next = inLine[next - pieces.data()]) {
                link.to = next->link.to;
                link.after = next->link.after;
            }
        }
        if (inside)
            outline.inside = outline.links.size();
    }
    return outline;
}

} // namespace

Outline mergedOutline(std::span<const Blocker> blockers, const Rect& area, double margin) {
    Cutter cutter(blockers, area, margin);
    std::vector<Piece> pieces;
    for (std::size_t i = 0; i < blockers.size(); ++i)
        if (blockers[i].blocks || blockers[i].ladder)
            for (const Segment& edge : edgesOf(blockers[i]))
                cutter.addExposed(i, edge, pieces);
    return chained(std::move(pieces));
}

Outline outlineOf(const Blocker& blocker) {
    return mergedOutline({&blocker, 1}, boundsOf(blocker.outline).grown(1), 1);
}

} // namespace stile
