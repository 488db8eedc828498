#pragma once

#include "core/render/scene.h"

#include <QImage>

#include <random>

namespace stile::bench {

struct Recipe {
    const char* name;
    bool soft = false;
    double zoom = 1;
    int sprites = 60'000; ///< On the screen. One in twelve walks.
    Size screen{1920, 1080};
    int frames = 64;
};

/// Blocks of three by three lots between streets, on which people walk. Sprites are 16 to 32 pixels
/// a side. One block in eight has a building three lots long.
class Town {
public:
    explicit Town(const Recipe& recipe);

    std::unique_ptr<Scene> newScene() const;
    Camera cameraAt(int frame) const;
    std::vector<Pose> posesAt(int frame) const;
    /// Returns the number of sprites drawn.
    std::size_t drawWithQt(int frame, QImage& target) const;

private:
    static constexpr std::uint32_t kinds = 64;
    static constexpr std::uint32_t longKinds = 8;
    struct Plain {
        double depth;
        Vec2 corner;
        const QImage* image;
    };

    void makeArt();
    void addBlock(Vec2 corner);
    void addProp(std::uint32_t kind, const Rect& footprint);

    Recipe recipe_;
    Level level_;
    std::map<std::string, Image> images_;
    std::mt19937 random_{1};
    double lot_ = 0; ///< In tiles.
    Object prop_{.shape = Shape::Tile};
    LayerId layer_;
    std::vector<QImage> qtImages_;
    std::vector<Plain> still_;
    std::vector<Segment> walks_; ///< Start, and step for each frame.
};

} // namespace stile::bench
