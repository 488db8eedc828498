#pragma once

#include "core/edit/document.h"
#include "core/edit/tilesets/tile_edits.h"
#include "core/edit/tool.h"
#include "core/play/pose.h"

namespace stile {

/// One tile of a document's level, set out on its own to be looked at. Subclasses add handles, each
/// use of which is an undo step of the document. Places are in the pixels of the tile's image.
class Bench {
public:
    explicit Bench(Document& document) : document_(document) {}
    Bench(const Bench&) = delete;
    Bench& operator=(const Bench&) = delete;
    virtual ~Bench() = default;

    /// Shows the first of these tiles. Call it again whenever the document has changed.
    virtual void show(const TileChoice& choice) { choice_ = choice; }
    const TileChoice& choice() const { return choice_; }
    TileRef tile() const { return choice_.firstIn(level()); }
    /// Zero without a tile.
    Vec2 tileSize() const;

    /// A level of the same view that holds the tile alone, with its top left corner at the origin.
    virtual Level picture() const;
    /// What has to be in sight.
    virtual Rect area() const { return {{}, tileSize()}; }
    virtual std::vector<Pose> poses() const { return {}; }
    /// `pixel` is the length of a screen pixel.
    virtual Marks marks(double /*pixel*/) const { return {}; }
    virtual std::vector<Hint> hints() const { return {}; }

    virtual void press(const Pointer& /*pointer*/) {}
    virtual void move(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// Calls a drag off. False if there is none.
    virtual bool cancel() { return false; }
    /// Removes the shape or part that is in hand.
    virtual void erase() {}

protected:
    Document& document() const { return document_; }
    const Level& level() const { return document_.level(); }

private:
    Document& document_;
    TileChoice choice_;
};

} // namespace stile
