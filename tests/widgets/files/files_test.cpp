#include "tests/core/io/files.h"
#include "tests/support/large_level.h"
#include "tests/support/programs.h"
#include "widgets/files/conversion.h"
#include "widgets/files/image_files.h"
#include "widgets/files/level_files.h"

#include <QDir>

#include <random>

namespace stile::test {
namespace {

Outcome convert(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {programPath(), "convert"});
    return runProgram(arguments);
}

QStringList filesIn(const std::string& folder) {
    return QDir(QString::fromStdString(folder)).entryList(QDir::Files | QDir::Hidden);
}

TEST(Images, AreDecodedWithTheirColourKey) {
    ImageRef image{fixture("sheet.png")};
    EXPECT_EQ(valueOf(measureImage(image)), (Size{64, 32}));
    EXPECT_EQ(valueOf(decodeImage(image)).at({0, 0}), 0xffff00ffU);
    image.colourKey = Colour::rgb(0xff00ff);
    const Image keyed = valueOf(decodeImage(image));
    EXPECT_EQ(keyed.at({0, 0}), 0U);
    EXPECT_EQ(keyed.at({16, 16}), 0xff50c83cU);
}

TEST(Images, MayBeEmbeddedOrAseprite) {
    const ImageRef embedded{{}, {}, {}, Shared(readFile(fixture("sheet.png"))), "png"};
    EXPECT_EQ(valueOf(decodeImage(embedded)).at({16, 16}), 0xff50c83cU);
    EXPECT_EQ(valueOf(measureImage({fixture("layers.aseprite")})), (Size{2, 2}));
    EXPECT_EQ(valueOf(decodeImage({fixture("layers.aseprite")})).at({1, 1}), 0x80000080U);
    EXPECT_CONTAINS(decodeImage({fixture("old.tmx")}).error().message, "old.tmx: cannot be read");
}

TEST(Images, EveryKindOfPngIsDecodedAsQtDoes) {
    const ScratchFolder folder;
    QImage source(256, 256, QImage::Format_ARGB32);
    IntRect::at({}, {256, 256}).forEach([&](Point p) {
        source.setPixel(p.x, p.y, qRgba(p.x, 255 - p.x, p.x / 2, p.y));
    });
    for (const auto& [name, format] : {std::pair{"alpha.png", QImage::Format_ARGB32},
                                       {"plain.png", QImage::Format_RGB32},
                                       {"grey.png", QImage::Format_Grayscale8},
                                       {"indexed.png", QImage::Format_Indexed8},
                                       {"bits.png", QImage::Format_Mono},
                                       {"deep.png", QImage::Format_RGBA64},
                                       {"other.bmp", QImage::Format_RGB32}}) {
        const std::string path = folder.path(name);
        ASSERT_TRUE(source.convertToFormat(format).save(path.c_str()));
        const QImage expected =
            QImage(path.c_str()).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        const Image image = valueOf(decodeImage({path}));
        ASSERT_EQ(image.size, valueOf(measureImage({path})));
        int worst = 0;
        IntRect::at({}, {256, 256}).forEach([&](Point p) {
            const QRgb theirs = reinterpret_cast<const QRgb*>(expected.constScanLine(p.y))[p.x];
            for (int shift = 0; shift < 32; shift += 8)
                worst = std::max(worst, std::abs(static_cast<int>(theirs >> shift & 255) -
                                                 static_cast<int>(image.at(p) >> shift & 255)));
        });
        EXPECT_LE(worst, 1) << name;
    }
}

TEST(Convert, ADamagedImageGetsOneLine) {
    const ScratchFolder folder;
    const std::string map =
        folder.write("map.tmx", R"(<map orientation="orthogonal" width="1" height="1"
        tilewidth="8" tileheight="8"><imagelayer><image source="a.png"/></imagelayer></map>)");
    const std::string whole = readFile(fixture("sheet.png"));
    for (const std::string& damaged : {whole.substr(0, 20), replaced(whole, "IHDR", "IHDX")}) {
        folder.write("a.png", damaged);
        const Outcome outcome = convert({map, folder.path("a.tmj")});
        EXPECT_CONTAINS(outcome.errors, "a.png: cannot be read: the PNG is ");
        EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1);
    }
}

TEST(Saving, ARefusedLevelLeavesTheOldFile) {
    const ScratchFolder folder;
    const std::string path = folder.write("a.tmx", "old");
    Level level = loadFixture("everything.tmx");
    level.layers.back().name = "\x01";
    EXPECT_FALSE(saveLevel(level, path));
    EXPECT_EQ(readFile(path), "old");
    EXPECT_EQ(filesIn(folder.path()), QStringList{"a.tmx"});
    EXPECT_CONTAINS(saveLevel(level, folder.path("absent/a.stile")).error().message,
                    "absent/a.stile: cannot be written");
}

TEST(Saving, ATilesetGoesToItsOwnFile) {
    const ScratchFolder folder;
    for (const auto& [from, to] : {std::pair{"sheet.tsx", "a.TSX"}, {"signs.tsj", "a.tsj"}}) {
        Tileset tileset = valueOf(openTileset(fixture(from)));
        tileset.source = folder.path(to);
        ASSERT_TRUE(saveTileset(tileset, tileset.source));
        EXPECT_EQ(valueOf(openTileset(tileset.source)), tileset);
    }
    EXPECT_FALSE(saveTileset({}, folder.path("a.tmx")));
}

TEST(Saving, RunningOutOfRoomIsReportedAndLeavesTheOldFile) {
    const ScratchFolder folder;
    const std::string path = folder.write("a.stile", "old");
    const Outcome outcome = runProgram({"sh", "-c", "trap '' XFSZ; ulimit -f 2; exec \"$@\"", "sh",
                                        programPath(), "convert", fixture("everything.tmx"), path});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_CONTAINS(outcome.errors, "a.stile: cannot be written: ");
    EXPECT_EQ(readFile(path), "old");
}

TEST(Saving, BeingKilledAtAnyMomentLeavesTheOldFileOrTheNew) {
    const ScratchFolder folder;
    const std::string input = folder.path("in.stile");
    const std::string output = folder.path("out/a.tmx");
    folder.write("out/a.tmx", "");
    const Level level = makeLevel({.size = {256, 256}, .objects = 5000});
    ASSERT_TRUE(saveLevel(level, input));
    const std::string whole = textOf(level, output);

    // Up to twice as long as a whole run takes, so that the moments fall on both sides of the end.
    const auto span = static_cast<unsigned>(convert({input, output}).seconds * 2e6);
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        folder.write("out/a.tmx", "old");
        runProgram({programPath(), "convert", input, output},
                   std::chrono::microseconds(random() % span));
        const std::string found = readFile(output);
        ASSERT_TRUE(found == "old" || found == whole) << "round " << round;
    }
}

TEST(Convert, KeepsEachLayersEncodingThroughStile) {
    const ScratchFolder folder;
    const Outcome first = convert({fixture("everything.tmx"), folder.path("Größe.STILE")});
    EXPECT_EQ(first.status, 0);
    EXPECT_EQ(first.errors, "");
    EXPECT_EQ(convert({folder.path("Größe.STILE"), folder.path("a.tmx")}).status, 0);
    EXPECT_EQ(valueOf(loadLevel(folder.path("a.tmx"))).level, loadFixture("everything.tmx"));
}

TEST(Convert, PicksAnLdtkLevel) {
    const ScratchFolder folder;
    EXPECT_EQ(convert({fixture("project.ldtk"), folder.path("a.tmx"), "--level", "Cellar"}).status,
              0);
    EXPECT_EQ(valueOf(openLevel(folder.path("a.tmx"))).level.grid.size, (Size{4, 2}));
}

TEST(Convert, WarnsOfMissingFilesAndFailsOnBrokenOnes) {
    const ScratchFolder folder;
    const std::string map = folder.write("map.tmx", readFile(fixture("everything.tmx")));
    const Outcome missing = convert({map, folder.path("a.tmj")});
    EXPECT_EQ(missing.status, 0);
    EXPECT_CONTAINS(missing.errors, "warning: " + folder.path("sheet.tsx"));
    const std::string converted = readFile(folder.path("a.tmj"));
    EXPECT_CONTAINS(converted, R"("source":"sheet.tsx")");

    folder.write("sheet.tsx", "<tileset name=");
    const Outcome broken = convert({map, folder.path("a.tmj")});
    EXPECT_EQ(broken.status, 2);
    EXPECT_CONTAINS(broken.errors, "sheet.tsx: line 1");
    EXPECT_EQ(std::ranges::count(broken.errors, '\n'), 1);
    EXPECT_EQ(readFile(folder.path("a.tmj")), converted);
}

TEST(Convert, AFolderKeepsItsShapeAndGoesOnPastAFailure) {
    const ScratchFolder folder;
    folder.write("in/bad.tmx", "<map");
    folder.write("in/caves/one.tmx", readFile(fixture("old.tmx")));
    folder.write("in/caves/two.json", readFile(fixture("old.json")));
    folder.write("in/caves/two.tmx", readFile(fixture("old.tmx")));
    folder.write("in/caves/signs.json", readFile(fixture("signs.tsj")));
    const Outcome outcome = convert({folder.path("in"), folder.path("in/out"), "--to", "stile"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_CONTAINS(outcome.errors, "bad.tmx: line 1");
    EXPECT_CONTAINS(outcome.errors, "two.tmx: not converted");
    EXPECT_EQ(filesIn(folder.path("in/out/caves")), (QStringList{"one.stile", "two.stile"}));
}

TEST(Convert, AFolderReportsProgressAndCanBeCancelled) {
    const ScratchFolder folder;
    std::vector<int> steps;
    const ConversionWatcher watcher{
        [&](int done, int, const std::string&) { steps.push_back(done); },
        [&] { return steps.size() == 2; }};
    EXPECT_EQ(valueOf(convertFolder(fixture(""), folder.path(), "tmx", watcher)).size(), 2U);
    EXPECT_EQ(steps, (std::vector{0, 1}));
    EXPECT_EQ(filesIn(folder.path()), (QStringList{"everything.tmx", "infinite.tmx"}));

    valueOf(convertFolder(fixture(""), folder.path(), "tmx"));
    EXPECT_EQ(filesIn(folder.path("project")),
              (QStringList{"Day_Cellar.tmx", "Day_Start.tmx", "Night_Start.tmx"}));
}

} // namespace
} // namespace stile::test
