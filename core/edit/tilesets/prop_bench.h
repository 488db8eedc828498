#pragma once

#include "core/edit/tilesets/bench.h"
#include "core/edit/tilesets/prop_parts.h"

namespace stile {

/// Handles for a prop's boxes, slices and attachments, and a figure to try them with.
class PropBench : public Bench {
public:
    struct Part {
        enum class Kind { Main, Box, Slice, Attachment };

        Kind kind = Kind::Main;
        std::size_t index = 0;

        bool operator==(const Part&) const = default;
    };

    using Bench::Bench;

    PropParts parts() const { return partsIn(level()); }
    PropParts partsIn(const Level& level) const;
    /// Changes the shown tile of `level`, a state of the document's.
    void change(Level& level, const std::function<void(PropParts&)>& how) const;

    /// Those that the level's view gives a meaning.
    std::vector<Part> allParts() const;
    /// The one that has the handles; the main box once that one is gone.
    Part inHand() const;
    void take(Part part) { inHand_ = part; }

    /// Each takes the new part in hand.
    void addBox();
    void addSlice();
    void addAttachment(TileId child);

    void setFigureElevation(double pixels) { figureElevation_ = pixels; }

    void show(const TileChoice& choice) override;
    Level picture() const override;
    Rect area() const override;
    std::vector<Pose> poses() const override;
    Marks marks(double pixel) const override;
    std::vector<Hint> hints() const override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override;
    void erase() override;

private:
    struct Grip {
        enum class Job { Corner, Move, Height, Lift };

        Part part;
        Job job;
        Handle handle;
    };
    struct Pull {
        Grip grip;
        Pointer start;
        Level before;
        Transaction transaction;
        bool moved = false;
    };

    bool hasBoxes() const;
    Vec2 figureSize() const;
    Rect frameOf(const Attachment& attachment) const;
    std::vector<Grip> grips() const;
    std::optional<Grip> gripAt(const Pointer& pointer) const;
    void add(std::string label, Part part, const std::function<void(PropParts&)>& how);
    void pullTo(const Pointer& pointer, PropParts& parts) const;

    Part inHand_;
    std::optional<Grip> hot_;
    std::unique_ptr<Pull> pull_;
    Vec2 figure_; ///< The ground under its feet.
    double figureElevation_ = 0;
    std::optional<Vec2> figureHold_; ///< From the pointer to `figure_`, while it is dragged.
};

} // namespace stile
