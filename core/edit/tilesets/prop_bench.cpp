#include "core/edit/tilesets/prop_bench.h"

#include "core/level/drawing_fields.h"

#include <fmt/core.h>

namespace stile {
namespace {

using Kind = PropBench::Part::Kind;

constexpr Colour sliceColour = Colour::rgb(0xff8ad8);

double stepped(double value, double step) {
    return std::round(value / step) * step;
}

Polygon levelOutline(const Grid& grid, const Rect& footprint, double elevation) {
    return transformed(toPolygon(footprint),
                       Affine::translation({0, -elevation}) * grid.tilesToPixels());
}

void markEdges(Marks& marks, const Grid& grid, const Box& box, Colour colour, bool inHand) {
    const Polygon floor = levelOutline(grid, box.footprint, box.bottom);
    const Polygon roof = levelOutline(grid, box.footprint, box.top);
    colour.alpha = inHand ? 255 : 140;
    const double width = inHand ? 1.5 : 1;
    for (std::size_t corner = 0; corner < floor.size(); ++corner)
        marks.lines.push_back({{floor[corner], roof[corner]}, colour, false, 0, 1});
    marks.lines.push_back({roof, colour, true, 0, 1});
    marks.lines.push_back({floor, colour, true, static_cast<std::uint8_t>(inHand ? 50 : 0), width});
}

/// The footprint with one corner moved, its sides a whole number of steps long.
Rect resized(const Rect& footprint, int corner, Vec2 by, double step) {
    const Vec2 fixed = footprint.corners()[(corner + 2) % 4];
    const Affine outward =
        Affine::scaling({corner == 1 || corner == 2 ? 1.0 : -1.0, corner >= 2 ? 1.0 : -1.0});
    const Vec2 wanted = footprint.size() + outward(by);
    const auto side = [&](double length) {
        return std::clamp(stepped(length, step), step, fields::boxX.max);
    };
    return Rect::between(fixed, fixed + outward({side(wanted.x), side(wanted.y)}));
}

} // namespace

PropParts PropBench::partsIn(const Level& level) const {
    return PropParts::read(level.grid, tileSize(), entryOf(choice().firstIn(level)).properties);
}

void PropBench::change(Level& level, const std::function<void(PropParts&)>& how) const {
    PropParts parts = partsIn(level);
    how(parts);
    choice().edit(level, [&](Tile& tile, const Tileset&, TileId) {
        parts.write(level.grid, tileSize(), tile.properties);
    });
}

bool PropBench::hasBoxes() const {
    return tile().exists() && groundViews.has(viewOf(level()));
}

std::vector<PropBench::Part> PropBench::allParts() const {
    std::vector<Part> all;
    const auto list = [&](Kind kind, std::size_t count) {
        for (std::size_t index = 0; index < count; ++index)
            all.push_back({kind, index});
    };
    const PropParts now = parts();
    if (hasBoxes()) {
        list(Kind::Main, 1);
        list(Kind::Box, now.boxes.size());
        list(Kind::Slice, now.slices.size());
    }
    list(Kind::Attachment, now.attachments.size());
    return all;
}

PropBench::Part PropBench::inHand() const {
    const std::vector<Part> all = allParts();
    return std::ranges::contains(all, inHand_) ? inHand_ : Part{};
}

void PropBench::add(std::string label, Part part, const std::function<void(PropParts&)>& how) {
    inHand_ = part;
    document().edit(std::move(label), [&](Level& level) { change(level, how); });
}

void PropBench::addBox() {
    add("Add box", {Kind::Box, parts().boxes.size()}, [](PropParts& parts) {
        // The first stands in for the main box. Later ones start small enough to be told from it.
        Box box = parts.main;
        if (!parts.boxes.empty())
            box = {{box.footprint.centre(), box.footprint.max}, 0, std::round(box.top / 2)};
        parts.boxes.push_back(box);
    });
}

void PropBench::addSlice() {
    add("Add slice", {Kind::Slice, parts().slices.size()}, [&](PropParts& parts) {
        std::vector<double> cuts = parts.slices;
        cuts.insert(cuts.end(), {0, tileSize().x});
        std::ranges::sort(cuts);
        std::size_t widest = 1;
        for (std::size_t i = 2; i < cuts.size(); ++i)
            if (cuts[i] - cuts[i - 1] > cuts[widest] - cuts[widest - 1])
                widest = i;
        parts.slices.push_back(std::round((cuts[widest - 1] + cuts[widest]) / 2));
    });
}

void PropBench::addAttachment(TileId child) {
    add("Attach", {Kind::Attachment, parts().attachments.size()}, [&](PropParts& parts) {
        parts.attachments.push_back({child, rounded((tileSize() - frameOf({child}).size()) / 2)});
    });
}

void PropBench::erase() {
    cancel();
    const Part part = inHand();
    inHand_ = {};
    const auto drop = [&](auto& list) {
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(part.index));
    };
    document().edit("Remove part", [&](Level& level) {
        change(level, [&](PropParts& parts) {
            if (part.kind == Kind::Box)
                drop(parts.boxes);
            else if (part.kind == Kind::Slice)
                drop(parts.slices);
            else if (part.kind == Kind::Attachment)
                drop(parts.attachments);
        });
    });
}

void PropBench::show(const TileChoice& choice) {
    if (choice.onlyFirst() == this->choice())
        return;
    cancel();
    Bench::show(choice.onlyFirst());
    inHand_ = {};
    hot_.reset();
    figure_ = rounded(tileSize() + Vec2{figureSize().x, 0});
}

Level PropBench::picture() const {
    Level alone = Bench::picture();
    // What glows shows only in the dark.
    if (const Part part = inHand();
        part.kind == Kind::Attachment && parts().attachments[part.index].glows)
        fields::timeOfDay.set(alone.properties, 22);
    return alone;
}

Vec2 PropBench::figureSize() const {
    return {fields::actorWidth.get(level().properties, level()),
            fields::actorHeight.get(level().properties, level())};
}

Rect PropBench::area() const {
    const Vec2 room{2 * figureSize().x, 0};
    const Vec2 size = tileSize();
    return Rect{-room, size + room}.united({size - figureSize(), size});
}

std::vector<Pose> PropBench::poses() const {
    if (!tile().exists())
        return {};
    return {{.feet = figure_ - Vec2{0, figureElevation_},
             .size = figureSize(),
             .elevation = figureElevation_}};
}

Rect PropBench::frameOf(const Attachment& attachment) const {
    const TileRef child{tile().tileset, attachment.tile};
    const Size size = child.exists() ? child.tileset->rectOf(child.id).size() : Size{};
    return {attachment.offset, attachment.offset + toVec(size)};
}

std::vector<PropBench::Grip> PropBench::grips() const {
    using Job = Grip::Job;
    using Role = Handle::Role;
    const PropParts now = parts();
    const Part held = inHand();
    std::vector<Grip> all;
    for (const Part part : allParts()) {
        if (part.kind == Kind::Slice)
            all.push_back({part, Job::Move, {Role::Vertex, {now.slices[part.index], 0}}});
        if (part != held || part.kind == Kind::Slice)
            continue;
        if (part.kind == Kind::Attachment) {
            all.push_back(
                {part, Job::Move, {Role::Rotate, frameOf(now.attachments[part.index]).centre()}});
            continue;
        }
        const Box& box = part.kind == Kind::Main ? now.main : now.boxes[part.index];
        const auto above = [&](Vec2 ground, double up) {
            return project(level().grid, ground, up);
        };
        const Rect& ground = box.footprint;
        all.push_back({part, Job::Move, {Role::Rotate, above(ground.centre(), box.bottom)}});
        for (int corner = 0; corner < 4; ++corner)
            all.push_back({part,
                           Job::Corner,
                           {Role::Corner, above(ground.corners()[corner], box.bottom), corner}});
        // At the back, so that a flat box's two round handles do not cover one another.
        const Vec2 back{ground.centre().x, ground.min.y};
        all.push_back({part, Job::Height, {Role::StairAngle, above(back, box.top)}});
        if (part.kind == Kind::Box)
            all.push_back(
                {part, Job::Lift, {Role::NewVertex, above(ground.bottomCentre(), box.bottom)}});
    }
    return all;
}

std::optional<PropBench::Grip> PropBench::gripAt(const Pointer& pointer) const {
    std::optional<Grip> nearest;
    double reach = 9 * pointer.pixel;
    for (const Grip& grip : grips()) {
        if (const double away = distance(grip.handle.at, pointer.at); away <= reach) {
            reach = away;
            nearest = grip;
        }
    }
    return nearest;
}

Marks PropBench::marks(double pixel) const {
    Marks marks;
    const PropParts now = parts();
    const Part held = inHand();
    for (const Part part : allParts()) {
        const bool own = part == held;
        if (part.kind == Kind::Main) {
            markEdges(marks, level().grid, now.main, colours::selection, own);
        } else if (part.kind == Kind::Box) {
            markEdges(marks, level().grid, now.boxes[part.index], colours::surface, own);
        } else if (part.kind == Kind::Slice) {
            const double x = now.slices[part.index];
            marks.lines.push_back({{{x, 0}, {x, tileSize().y}}, sliceColour, false, 0, 1.5, !own});
        } else if (own) {
            marks.area(toPolygon(frameOf(now.attachments[part.index])), colours::oneWay, 0);
        }
    }
    for (const Grip& grip : grips())
        marks.handles.push_back(grip.handle);
    if (hot_)
        marks.hot = hot_->handle;
    if (pull_ && (held.kind == Kind::Main || held.kind == Kind::Box)) {
        const Box& box = held.kind == Kind::Main ? now.main : now.boxes[held.index];
        marks.labels.push_back({{tileSize().x / 2, tileSize().y + 18 * pixel},
                                fmt::format("{:.4g} × {:.4g} × {:.4g} px", box.footprint.width(),
                                            box.footprint.height(), box.top - box.bottom),
                                colours::cursor});
    }
    return marks;
}

std::vector<Hint> PropBench::hints() const {
    if (!hot_)
        return {{"Drag", "walk the figure around it"}};
    switch (hot_->job) {
    case Grip::Job::Corner:
        return {{"Drag", "resize the footprint"}, {"Ctrl", "finer steps"}};
    case Grip::Job::Height:
        return {{"Drag", "set the height"}};
    case Grip::Job::Lift:
        return {{"Drag", "lift it off the ground"}};
    case Grip::Job::Move:
        break;
    }
    return {{"Drag", "move"}};
}

void PropBench::press(const Pointer& pointer) {
    if (cancel() || pointer.button != Button::Left || !tile().exists())
        return;
    hot_ = gripAt(pointer);
    if (hot_) {
        inHand_ = hot_->part;
        pull_ =
            std::make_unique<Pull>(Pull{*hot_, pointer, level(), document().begin("Edit prop")});
        return;
    }
    const Pose pose = poses().front();
    const Vec2 half{pose.size.x / 2, 0};
    const bool onFigure = Rect{pose.feet - pose.size + half, pose.feet + half}.contains(pointer.at);
    figureHold_ = onFigure ? figure_ - pointer.at : Vec2{0, figureElevation_};
    move(pointer);
}

void PropBench::pullTo(const Pointer& pointer, PropParts& parts) const {
    const Grip& grip = pull_->grip;
    const Vec2 by = pointer.at - pull_->start.at;
    if (grip.part.kind == Kind::Slice) {
        double& x = parts.slices[grip.part.index];
        x = std::clamp(std::round(x + by.x), 0.0, tileSize().x);
        return;
    }
    if (grip.part.kind == Kind::Attachment) {
        parts.attachments[grip.part.index].offset += rounded(by);
        return;
    }
    Box& box = grip.part.kind == Kind::Main ? parts.main : parts.boxes[grip.part.index];
    const Affine toGround = level().grid.tilesToPixels().inverse();
    switch (grip.job) {
    case Grip::Job::Corner:
        box.footprint = resized(box.footprint, grip.handle.index, toGround.linear(by),
                                pointer.ctrl ? 1 / 100.0 : 1 / 8.0);
        break;
    case Grip::Job::Move:
        box.footprint = box.footprint.moved(toGround.linear(rounded(by)));
        break;
    case Grip::Job::Height:
        box.top = std::max(box.bottom, std::round(box.top - by.y));
        break;
    case Grip::Job::Lift: {
        const double up = std::max(-box.bottom, std::round(-by.y));
        box = {box.footprint, box.bottom + up, box.top + up};
    }
    }
}

void PropBench::move(const Pointer& pointer) {
    if (pull_ && !pull_->transaction.isOpen())
        pull_.reset();
    if (figureHold_) {
        figure_ = rounded(pointer.at + *figureHold_);
    } else if (!pull_) {
        hot_ = gripAt(pointer);
    } else if (pull_->moved || pointer.hasLeft(pull_->start)) {
        pull_->moved = true;
        Level edited = pull_->before;
        change(edited, [&](PropParts& parts) { pullTo(pointer, parts); });
        pull_->transaction.update(std::move(edited));
    }
}

void PropBench::release(const Pointer& pointer) {
    move(pointer);
    if (pull_)
        pull_->transaction.commit();
    cancel();
}

bool PropBench::cancel() {
    const bool dragging = pull_ || figureHold_;
    pull_.reset();
    figureHold_.reset();
    return dragging;
}

} // namespace stile
