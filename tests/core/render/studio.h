#pragma once

#include "core/level/drawing_fields.h"
#include "core/render/scene.h"

#include <gtest/gtest.h>

namespace stile::test {

inline constexpr std::uint32_t red = 0xffff0000;
inline constexpr std::uint32_t green = 0xff00ff00;
inline constexpr std::uint32_t blue = 0xff0000ff;
inline constexpr std::uint32_t grey = 0xff808080;
/// Every actor is a solid rectangle of this colour.
inline constexpr std::uint32_t actorColour = 0xffffff00;

/// The picture that a view would show.
Image viewed(Scene& scene, const Camera& camera);
/// The picture that an export would hold.
Image exported(Scene& scene, const Camera& camera);

int countDifferences(const Image& a, const Image& b);
int count(const Image& image, std::uint32_t colour);

/// Builds small levels out of plain rectangles. Tiles are 16 pixels high.
class Studio {
public:
    explicit Studio(Orientation orientation = Orientation::Orthogonal);

    Cell tile(Size size, std::uint32_t colour, Properties properties = {});
    LayerId tileLayer(const std::string& name, Properties properties = {});
    LayerId objectLayer(const std::string& name, Properties properties = {});
    void fill(LayerId layer, const IntRect& cells, Cell cell);
    /// `foot` is the middle of its bottom edge, in map pixels.
    ObjectId prop(LayerId layer, Cell cell, Vec2 foot, Properties properties = {});
    /// `points` are in map pixels.
    ObjectId shape(LayerId layer, std::string_view className, Shape shape, Polygon points,
                   Properties properties = {});

    /// The whole map, through the same Scene every time.
    Image draw(const Frame& frame = {}, double scale = 1);
    /// The same through a new Scene.
    Image drawAfresh(const Frame& frame = {}, double scale = 1);
    Camera wholeMap(double scale = 1) const;

    Level level;
    std::map<std::string, Image> images;
    Scene scene;

private:
    ArtSources sources();
};

/// A player who is drawn 24 pixels wide and 32 high.
Frame playerAt(Vec2 feet, double elevation = 0, ObjectId stair = ObjectId::None);

inline const Properties sortedLayer{{"sorted", true}};

} // namespace stile::test
