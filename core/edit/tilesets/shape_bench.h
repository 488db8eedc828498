#pragma once

#include "core/edit/editor.h"
#include "core/edit/tilesets/bench.h"

namespace stile {

/// A tile's collision shapes, worked on with the level's own select and object tools. Points snap
/// to eighths of the tile. Each finished edit goes to all the chosen tiles.
class ShapeBench : public Bench {
public:
    explicit ShapeBench(Document& document);

    /// The shape that a drag draws, or nothing to select and move.
    void setDrawing(std::optional<Shape> shape);

    void show(const TileChoice& choice) override;
    Marks marks(double pixel) const override;
    std::vector<Hint> hints() const override { return editor_->hints(); }
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override { editor_->move(pointer); }
    void release(const Pointer& pointer) override;
    bool cancel() override;
    void erase() override;

private:
    void load();
    void store();
    const ObjectList& objects() const;

    /// Of a level whose objects are the shapes.
    std::unique_ptr<Editor> editor_;
    std::optional<Shape> drawing_;
    /// The tile, when the editor last agreed with it.
    std::vector<Object> shapes_;
    Vec2 size_;
    Document::Revision stored_ = 0;
};

} // namespace stile
