#include "core/level/level.h"
#include "tests/support/box_scene.h"
#include "tests/support/folders.h"
#include "tests/support/programs.h"
#include "widgets/files/level_files.h"

#include <QFile>
#include <QImage>
#include <gtest/gtest.h>

namespace stile::test {
namespace {

Outcome run(const std::string& program, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), program);
    return runProgram(arguments);
}

QImage load(const std::string& path) {
    return QImage(QString::fromStdString(path)).convertedTo(QImage::Format_ARGB32_Premultiplied);
}

QImage toQt(const Image& image) {
    return {reinterpret_cast<const uchar*>(image.pixels.data()), image.size.width,
            image.size.height, QImage::Format_ARGB32_Premultiplied};
}

/// The share of the pixels that differ by more than rounding.
double shareApart(const QImage& a, const QImage& b) {
    double apart = 0;
    for (int y = 0; y < a.height(); ++y) {
        const uchar* p = a.constScanLine(y);
        const uchar* q = b.constScanLine(y);
        for (int x = 0; x < a.width(); ++x, p += 4, q += 4)
            apart += std::memcmp(p, q, 4) != 0 &&
                     !std::equal(p, p + 4, q, [](int i, int j) { return std::abs(i - j) <= 3; });
    }
    return apart / a.width() / a.height();
}

/// tmxrasterizer outlines shapes, and reads no templates, so it gets a copy with neither.
void expectAsTiled(const std::string& path, std::vector<std::string> options, double tolerance) {
    SCOPED_TRACE(path);
    const ScratchFolder folder;
    Result<LoadedLevel> loaded = openLevel(path);
    ASSERT_TRUE(loaded);
    forEachLayer(loaded->level.layers, [](Layer& layer) {
        auto* content = layer.as<ObjectLayer>();
        if (!content)
            return;
        for (Object object : std::exchange(content->objects, {})) {
            object.templateLink = nullptr;
            if (object.shape == Shape::Tile || object.shape == Shape::Text)
                content->objects.append(object);
        }
    });
    ASSERT_TRUE(saveLevel(loaded->level, folder.path("plain.tmx")));
    std::vector<std::string> theirs = options;
    theirs.insert(theirs.end(),
                  {"--no-smoothing", folder.path("plain.tmx"), folder.path("tiled.png")});
    ASSERT_EQ(run("tmxrasterizer", theirs).status, 0);
    options.insert(options.begin(), {"render", path, folder.path("stile.png")});
    const Outcome own = run(programPath(), options);
    ASSERT_EQ(own.status, 0);
    EXPECT_EQ(own.errors, "");
    const QImage expected = load(folder.path("tiled.png"));
    const QImage actual = load(folder.path("stile.png"));
    ASSERT_EQ(actual.size(), expected.size());
    EXPECT_LE(shareApart(actual, expected), tolerance);
}

/// Rotated art and fractional sizes have pixel centres that fall on the line between two pixels.
constexpr double ties = 0.001;

TEST(RenderCommand, DrawsRealMapsAsTmxrasterizerDoes) {
    SKIP_WITHOUT_REAL_LEVELS();
    int compared = 0;
    for (const QString& row :
         QString::fromStdString(readFile(realLevelPath("maps.tsv"))).split('\n')) {
        const QStringList columns = row.split('\t');
        // Sub-rectangles of images are newer than this tmxrasterizer.
        if (columns.value(10) != "yes" || columns[8].contains("tile-subrect"))
            continue;
        const bool large = columns[6].toInt() > 10'000;
        expectAsTiled(realLevelPath(columns[0].toStdString()), {"--scale", large ? "0.25" : "1"},
                      ties);
        ++compared;
    }
    EXPECT_EQ(compared, 36);
}

TEST(RenderCommand, ScalesAndHidesAsTmxrasterizerDoes) {
    SKIP_WITHOUT_REAL_LEVELS();
    for (const char* map :
         {"orthogonal-outside.tmx", "hexagonal-mini.tmx", "isometric_grass_and_water.tmx"}) {
        const std::string path = realLevelPath(std::string("tiled/examples/") + map);
        expectAsTiled(path, {"--scale", "0.5", "--hide-layer", "fringe"}, ties);
        expectAsTiled(path, {"--scale", "1.5"}, ties);
        // One whole row and column of an odd size can be such a tie.
        expectAsTiled(path, {"--size", "233"}, 0.015);
    }
    expectAsTiled(
        realLevelPath("pytiled_parser/tests/test_data/layer_tests/all_layer_types/map.json"),
        {"--size", "128"}, ties);
}

TEST(RenderCommand, OrdersBoxesAsTheDepthOracleDoes) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        const ScratchFolder folder;
        const BoxScene boxes(Orientation::Isometric, randomBlocks(seed), folder.path("."));
        for (const auto& image : boxes.images)
            ASSERT_TRUE(toQt(image.second).save(QString::fromStdString(image.first)));
        ASSERT_TRUE(saveLevel(boxes.level, folder.path("boxes.tmx")));
        ASSERT_EQ(
            run(programPath(), {"render", folder.path("boxes.tmx"), folder.path("out.png")}).status,
            0);
        EXPECT_TRUE(load(folder.path("out.png")) == toQt(boxes.truth())) << seed;
    }
}

TEST(RenderCommand, FailsWithOneMessageAndLeavesTheOutputAlone) {
    const ScratchFolder folder;
    const auto mapWith = [&](const std::string& tileset) {
        return folder.write(
            "map.tmx",
            R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">)" +
                tileset +
                R"(<layer width="1" height="1"><data encoding="csv">1</data></layer></map>)");
    };
    const auto sheet = [](const std::string& image) {
        return R"(<tileset firstgid="1" tilewidth="8" tileheight="8"><image source=")" + image +
               R"("/></tileset>)";
    };
    const std::string out = folder.write("out.png", "old");
    const auto expectFailure = [&](std::vector<std::string> arguments, const std::string& cause) {
        arguments.insert(arguments.begin(), "render");
        const Outcome outcome = run(programPath(), arguments);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_NE(outcome.errors.find(cause), std::string::npos) << outcome.errors;
        EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
        EXPECT_EQ(readFile(out), "old");
    };
    const std::string good = sourcePath("resources/art/top-down.png");
    folder.write("cut.png", readFile(good).substr(0, 2000));
    expectFailure({mapWith(sheet("gone.png")), out}, "gone.png");
    expectFailure({mapWith(sheet("cut.png")), out}, "cut.png");
    expectFailure({mapWith(R"(<tileset firstgid="1" source="gone.tsx"/>)"), out}, "gone.tsx");
    expectFailure({mapWith(sheet(good)), out, "--scale", "1e6"}, "limit");
    expectFailure({mapWith(sheet(good)), out, "--scale", "0.01"}, "empty");
    expectFailure({mapWith(sheet(good)), out, "--scale", "big"}, "--scale");
    expectFailure({mapWith(sheet(good)), out, "--size", "-4"}, "--size");
    expectFailure({mapWith(sheet(good)), folder.path("none/out.png")}, "none/out.png");
}

} // namespace
} // namespace stile::test
