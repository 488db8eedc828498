#include "tests/core/io/random_level.h"

#include <random>

namespace stile::test {
namespace {

class Maker {
public:
    Maker(unsigned seed, FileFormat format)
        : random_(seed), format_(format), native_(format == FileFormat::Stile) {}

    Level make() {
        level_.grid = {any(Orientation::Oblique),
                       {1 + below(40), 1 + below(40)},
                       {1 + below(64), 1 + below(64)},
                       below(3),
                       any(StaggerAxis::Y),
                       any(StaggerIndex::Even),
                       {below(3), -below(3)}};
        level_.infinite = flag();
        level_.renderOrder = any(RenderOrder::LeftUp);
        level_.className = text();
        level_.background = maybeColour();
        level_.parallaxOrigin = vector();
        level_.properties = properties();
        for (int left = 1 + below(3); left > 0; --left)
            level_.addTileset(tileset());
        level_.layers = layers(0);
        level_.nextLayerId += below(2) * 5;
        level_.nextObjectId += below(2) * 7;
        return std::move(level_);
    }

private:
    int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
    bool flag() { return below(2) == 0; }
    std::uint8_t byte() { return static_cast<std::uint8_t>(below(256)); }
    template <class Enum>
    Enum any(Enum last) {
        return static_cast<Enum>(below(static_cast<int>(last) + 1));
    }
    double number() {
        constexpr double divisors[] = {1, 3, 1e9, 0.001};
        return (below(2001) - 1000) / divisors[below(4)];
    }
    Vec2 vector() { return flag() ? Vec2{number(), number()} : Vec2{}; }
    double fraction() { return flag() ? 1 : below(8) / 7.0; }
    Colour colour() { return {byte(), byte(), byte(), flag() ? byte() : std::uint8_t{255}}; }
    std::optional<Colour> maybeColour() { return flag() ? std::optional(colour()) : std::nullopt; }
    std::string path() {
        return flag() ? "/game/art/ä b.png" : "/other/" + std::to_string(below(9));
    }
    Cell cell() {
        return {(1U + below(flag() ? 9 : 20'000'000)) | below(flag() ? 1 : 16) * 0x10000000U};
    }

    std::string text() {
        const std::string pieces[] = {"a",
                                      " ",
                                      "\n",
                                      "\r",
                                      "\t",
                                      "\"",
                                      "'",
                                      "\\",
                                      "<b>",
                                      "&amp;",
                                      "]]>",
                                      "é",
                                      "\xF0\x9F\x8C\xB3",
                                      "{}",
                                      std::string("\0\x1f", 2)};
        std::string all;
        for (int left = below(5); left > 0; --left)
            all += pieces[below(format_ == FileFormat::Tmx ? 14 : 15)];
        return all;
    }

    /// Tiled's JSON has no types for the members of a class, so `bare` ones are of guessable types.
    Property property(int depth, bool bare) {
        Property made{{}, {}, bare ? "" : text()};
        switch (below(bare ? 4 : depth < 3 ? 9 : 7)) {
        case 0:
            made.value = text();
            break;
        case 1:
            made.value = flag() ? std::int64_t{below(9)} : std::numeric_limits<std::int64_t>::min();
            break;
        case 2:
            made.value = flag() ? number() : number() * 1e20;
            break;
        case 3:
            made.value = flag();
            break;
        case 4:
            made.value = maybeColour();
            break;
        case 5:
            made.value = FilePath{flag() ? path() : ""};
            break;
        case 6:
            made.value = static_cast<ObjectId>(below(9));
            break;
        case 7:
            made.value = ClassValue{properties(depth + 1, format_ == FileFormat::Tmj)};
            break;
        default:
            ListValue list;
            for (int left = below(3); left > 0; --left)
                list.items.push_back(property(depth + 1, false));
            made.value = std::move(list);
        }
        return made;
    }

    Properties properties(int depth = 0, bool bare = false) {
        Properties all;
        for (int left = below(4); left > 0; --left) {
            all.push_back(property(depth, bare));
            all.back().name = text() + std::to_string(left);
        }
        return all;
    }

    Foreign foreign() {
        if (!native_ || flag())
            return {};
        return {{any(ForeignItem::Syntax::JsonMember), text(), text(), text()}};
    }

    ImageRef image() {
        ImageRef made{path(), {64 + below(99), 64 + below(99)}, maybeColour()};
        if (flag())
            made = {{}, made.size, {}, Shared(text() + "\xff"), "png"};
        return made;
    }

    Object object(std::uint32_t id) {
        Object made{ObjectId{id}, any(Shape::Text), flag(),   {},         text(),
                    text(),       vector(),         vector(), {number()}, fraction()};
        // An editor that changes an object's shape may leave parts of the old one behind.
        const auto has = [&](bool needed) { return needed || (native_ && below(9) == 0); };
        if (has(made.shape == Shape::Tile)) {
            made.cell = cell();
            made.size = {1.5, 2};
        }
        if (has(made.shape == Shape::Polygon || made.shape == Shape::Polyline))
            for (int left = below(4); left > 0; --left)
                made.points.push_back(vector());
        if (has(made.shape == Shape::Text))
            made.text = Shared(Text{text(), text(), below(40), colour(), flag(), flag(), flag(),
                                    flag(), flag(), flag(), any(Text::Horizontal::Justify),
                                    any(Text::Vertical::Bottom)});
        made.properties = properties();
        made.foreign = foreign();
        return made;
    }

    Tileset tileset() {
        Tileset made{text(),   text(),  {}, false, {}, {1 + below(32), 1 + below(32)},
                     below(3), below(3)};
        if (flag())
            made.image = image();
        else
            made.collectionColumns = below(4);
        made.drawOffset = {below(3), -below(3)};
        made.objectAlignment = any(Alignment::BottomRight);
        made.drawAtGridSize = flag();
        made.keepAspect = flag();
        for (int left = below(4); left > 0; --left) {
            Tile& tile = made.tiles[below(30)] = {text(), fraction()};
            if (made.isCollection())
                tile.image = image();
            if (made.isCollection() && flag())
                tile.subRect = IntRect::at({below(9), below(9)}, {1 + below(9), 1 + below(9)});
            if (flag())
                tile.shapes.push_back(object(below(3)));
            if (flag())
                tile.animation.push_back({static_cast<TileId>(below(9)), below(999)});
            tile.shapeProperties = properties();
            tile.properties = properties();
            tile.foreign = foreign();
        }
        if (native_ && flag())
            made.displayOrder = {3, 1, 2};
        if (flag())
            made.wangSets.push_back(
                {text(),
                 text(),
                 any(WangSet::Type::Mixed),
                 below(9),
                 {{text(), text(), colour(), std::nullopt, fraction(), properties()}},
                 {{static_cast<TileId>(below(9)), {0, 1, 0, 1, 1, 0, 0, 1}}},
                 properties()});
        made.properties = properties();
        made.foreign = foreign();
        return made;
    }

    TileLayer tiles() {
        TileLayer made{{}, any(CellEncoding::Zstd)};
        if (format_ == FileFormat::Tmj && made.encoding == CellEncoding::Xml)
            made.encoding = CellEncoding::Csv;
        const IntRect area = level_.grid.cells().grown(native_ || level_.infinite ? 40 : 0);
        for (int runs = below(9); runs > 0; --runs) {
            Point at = area.min + Point{below(area.width()), below(area.height())};
            for (int left = below(40); left > 0 && area.contains(at); --left, ++at.x)
                made.cells.set(at, below(5) == 0 ? Cell{} : cell());
        }
        return made;
    }

    ObjectLayer objects() {
        std::vector<std::uint32_t> ids;
        for (int left = below(9); left > 0; --left)
            ids.insert(flag() ? ids.end() : ids.begin() + below(static_cast<int>(ids.size()) + 1),
                       level_.nextObjectId++);
        ObjectLayer made{{}, any(ObjectLayer::DrawOrder::Index), maybeColour()};
        for (const std::uint32_t id : ids)
            made.objects.append(object(id));
        return made;
    }

    std::vector<Layer> layers(int depth) {
        std::vector<Layer> all(below(5));
        for (Layer& layer : all) {
            layer = {{LayerId{level_.nextLayerId++}, text(), text(), flag(), flag(), fraction(),
                      vector(), vector(), colour(), flag() ? "add" : "", properties(), foreign()}};
            switch (below(depth < 2 ? 4 : 3)) {
            case 0:
                layer.content = tiles();
                break;
            case 1:
                layer.content = objects();
                break;
            case 2:
                layer.content = ImageLayer{flag() ? image() : ImageRef{}, flag(), flag()};
                break;
            default:
                layer.content = GroupLayer{layers(depth + 1)};
            }
        }
        return all;
    }

    std::mt19937 random_;
    FileFormat format_;
    bool native_;
    Level level_;
};

} // namespace

Level randomLevel(unsigned seed, FileFormat format) {
    return Maker(seed, format).make();
}

} // namespace stile::test
