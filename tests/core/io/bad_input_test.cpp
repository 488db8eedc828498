#include "tests/core/io/files.h"

#include <filesystem>

namespace stile::test {
namespace {

std::string messageFor(const std::string& text, const std::string& name) {
    const Result<LoadedLevel> loaded = loadText(text, fixture(name));
    return loaded ? "it loaded" : loaded.error().message;
}

std::string repeated(const std::string& text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i)
        all += text;
    return all;
}

TEST(BadInput, ASlipGetsOneMessageWithFilePlaceAndCause) {
    struct Slip {
        std::string file, from, to, cause;
    };
    const Slip slips[] = {
        {"everything.tmx", R"(width="3")", R"(width="wide")", R"("width" must be a whole number)"},
        {"everything.tmx", R"( tilewidth="16")", "", R"(<map> has no "tilewidth")"},
        {"everything.tmx", R"(tilewidth="16")", R"(tilewidth="0")", "from 1 to 16384"},
        {"everything.tmx", R"(width="3" height="2")", R"(width="99999" height="99999")",
         "past the limit"},
        {"everything.tmx", "orthogonal", "round", "one of orthogonal, isometric"},
        {"everything.tmx", R"( x="1.5")", R"( x="nan")", R"("x" must be a number)"},
        {"everything.tmx", R"( x="1.5")", R"( x="1e30")", R"("x" must be a number from)"},
        {"everything.tmx", R"( x="1.5")", R"( x="1,5")", R"(not "1,5")"},
        {"everything.tmx", R"( x="1.5")", R"( x="1" x="2")", "given twice"},
        {"everything.tmx", R"(value="1.25")", R"(value="inf")", "must be a number"},
        {"everything.tmx", "#80102030", "#12345", "must be a colour"},
        {"everything.tmx", "4.5,-1", "4.5;-1", "x,y"},
        {"everything.tmx", "\"csv\">\n1,0,", "\"csv\">\n1,x,", "cell 1,0 of the layer \"csv\""},
        {"everything.tmx", "\"csv\">\n1,0,", "\"csv\">\n1,4294967296,", "cell 1,0"},
        {"everything.tmx", "\"csv\">\n1,0,", "\"csv\">\n1,", "needs 3 x 2 cells here, but has 5"},
        {"everything.tmx", "\"csv\">\n1,0,", "\"csv\">\n1,0,0,", "has more"},
        {"everything.tmx", "\"zlib\">\n    eJ", "\"zlib\">\n    eK", "damaged"},
        {"everything.tmx", "\"zlib\">\n    eJ", "\"zlib\">\n    e!", "not base64"},
        {"everything.tmx", R"(compression="zstd")", R"(compression="lzma")",
         "one of gzip, zlib, zstd"},
        {"everything.tmx", "</objectgroup>", "</objects>", "not well formed"},
        {"everything.tmx", "Größe", "Gr\xF6\xDF", "not UTF-8"},
        {"old.tmx", R"(gid="2" x)", R"(gid="-2" x)", R"("gid" must be)"},
        {"old.tmx", "0x10000011", "0x10000015", "has no terrain 5"},
        {"infinite.tmj", R"("skewx": 4,)", R"("skewx": 4)", "not well formed"},
        {"infinite.tmj", R"("skewx": 4,)", R"("skewx": four,)", "not "},
        {"infinite.tmj", R"("name": "far",)", R"("name": "far,)", "closing quote"},
        {"infinite.tmj", R"("name": "far",)", R"("name": ["far"],)", "not a list"},
        {"infinite.tmj", R"("x": 100,)", R"("x": 2000000000,)", R"("x" must be)"},
        {"infinite.tmj", "BQAAAA==", "BQAA", "has 3 bytes"},
        {"infinite.tmj", R"("type": "objectgroup")", R"("type": "sound")", "one of tilelayer"},
        {"version-1.stile", R"("version":1)", R"("version":2)", "version 2 of the .stile format"},
        {"version-1.stile", R"("0:1 .)", R"("0:1 ?)", "a row must be like"},
        {"version-1.stile", R"("1:16)", R"("0:16)", "row 0 is given twice"},
        {"version-1.stile", R"( "layers")", "<<<<<<< ours\n \"layers\"", "merge conflict"},
        {"project.ldtk", R"("layerDefUid": 12)", R"("layerDefUid": 99)",
         "one of the project's definitions"},
        {"project.ldtk", "[0, 7, 0,", "[0, 8, 0,", "is 8, which is not among its values"},
        {"project.ldtk", R"("1.5.3")", R"("2.0.0")", R"(LDtk "2.0.0")"}};
    for (const Slip& slip : slips) {
        const std::string good = readFile(fixture(slip.file));
        const auto start = static_cast<std::ptrdiff_t>(good.find(slip.from));
        ASSERT_GE(start, 0) << slip.from;
        const std::string message = messageFor(replaced(good, slip.from, slip.to), slip.file);
        const std::string place = fixture(slip.file) + ": line ";
        ASSERT_TRUE(message.starts_with(place)) << slip.to << ": " << message;
        const auto line =
            static_cast<double>(std::count(good.begin(), good.begin() + start, '\n') + 1);
        EXPECT_NEAR(std::stoi(message.substr(place.size())), line, 1) << message;
        EXPECT_CONTAINS(message, slip.cause);
        EXPECT_EQ(message.find('\n'), std::string::npos);
    }
}

TEST(BadInput, AFileThatIsCutOffAnywhereIsRefused) {
    for (const std::string name : {"old.tmx", "infinite.tmj", "version-1.stile", "project.ldtk"}) {
        const std::string text = readFile(fixture(name));
        for (std::size_t size = 0; size + 1 < text.size(); ++size)
            ASSERT_TRUE(
                messageFor(text.substr(0, size), name).starts_with(fixture(name) + ": line "))
                << name << " at " << size;
        EXPECT_CONTAINS(messageFor(text.substr(0, text.size() / 2), name), "cut off");
    }
}

TEST(BadInput, OtherFilesAreNamedForWhatTheyAre) {
    EXPECT_CONTAINS(messageFor(readFile(fixture("sheet.tsx")), "a.tmx"), "this is a tileset");
    EXPECT_CONTAINS(messageFor(readFile(fixture("cellar.ldtkl")), "a.ldtk"), "open the project's");
    EXPECT_CONTAINS(messageFor("{\"scores\": []}", "a.json"), "not a Stile level");
    EXPECT_CONTAINS(messageFor("hello <b>", "a.tmx"), "not XML");
    EXPECT_CONTAINS(messageFor(" \n", "a.tmx"), "empty");
    EXPECT_CONTAINS(loadLevel(fixture("absent.tmx")).error().message, "absent.tmx: cannot be read");
    EXPECT_CONTAINS(loadLevel("").error().message, "name is empty");
    const std::string map = replaced(readFile(fixture("infinite.tmj")), "sheet.tsx", "old.tmx");
    EXPECT_CONTAINS(messageFor(map, "a.tmj"),
                    "old.tmx: line 3, column 2: this is not a Tiled tileset");
}

TEST(BadInput, TheLimitsHold) {
    const std::string map =
        R"(<map orientation="orthogonal" width="16384" height="16384" tilewidth="1" tileheight="1">)";
    const std::string layer = R"(<layer><data encoding="csv">0</data></layer>)";
    EXPECT_CONTAINS(messageFor(map + layer + layer + "</map>", "a.tmx"),
                    "limit of 268435456 cells");
    EXPECT_CONTAINS(
        messageFor(map + repeated("<group>", 65) + repeated("</group>", 65) + "</map>", "a.tmx"),
        "limit of 64 levels");
    EXPECT_EQ(
        messageFor(map + repeated("<group>", 64) + repeated("</group>", 64) + "</map>", "a.tmx"),
        "it loaded");
    EXPECT_CONTAINS(messageFor(repeated("<a>", 100'000) + repeated("</a>", 100'000), "a.tmx"),
                    "limit of 512 levels");
    EXPECT_CONTAINS(messageFor(repeated("[", 100'000) + repeated("]", 100'000), "a.tmj"),
                    "limit of 512 levels");
    EXPECT_CONTAINS(
        messageFor(map + R"(<objectgroup><object gid="4"/></objectgroup></map>)", "a.tmx"),
        "tile 4 is in none of the map's tilesets");

    const ScratchFolder folder;
    std::filesystem::resize_file(folder.write("huge.tmx", ""), (1 << 30) + 1);
    EXPECT_CONTAINS(loadLevel(folder.path("huge.tmx")).error().message, "limit of 1024 MiB");
}

TEST(BadInput, TheWaysThatPeopleSaveFilesChangeNothing) {
    for (const std::string name :
         {"everything.tmx", "infinite.tmj", "version-1.stile", "project.ldtk"}) {
        std::string windows = "\xEF\xBB\xBF";
        for (const char c : readFile(fixture(name)))
            windows += c == '\n' ? "\r\n" : std::string(1, c);
        windows = replaced(windows, "\"sheet.",
                           name.ends_with("tmx") ? "\"x\\..\\sheet." : R"("x\\..\\sheet.)");
        EXPECT_EQ(valueOf(loadText(windows, fixture("Größe.TXT"))).level, loadFixture(name))
            << name;
    }
    EXPECT_EQ(formatOf("a/B.TMX"), FileFormat::Tmx);
    const std::string points = replaced(readFile(fixture("old.json")), "[6,", "[6.0,");
    EXPECT_EQ(valueOf(loadText(points, fixture("a.json"))).level, loadFixture("old.json"));
    std::string wide = "\xFF\xFE";
    for (const char c : readFile(fixture("old.tmx")))
        wide += {c, '\0'};
    EXPECT_EQ(valueOf(loadText(wide, fixture("a.tmx"))).level, loadFixture("old.tmx"));

    const std::string latin = replaced(
        replaced(readFile(fixture("everything.tmx")), "UTF-8", "ISO-8859-1"), "öß", "\xF6\xDF");
    EXPECT_EQ(valueOf(loadText(latin, fixture("a.tmx"))).level, loadFixture("everything.tmx"));
}

TEST(BadInput, ALocaleWithDecimalCommasChangesNothing) {
    struct Commas : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };
    const std::string plain = textOf(loadFixture("everything.tmx"), "/a.tmx");
    const std::locale before = std::locale::global(std::locale(std::locale(), new Commas));
    EXPECT_EQ(textOf(loadFixture("everything.tmx"), "/a.tmx"), plain);
    std::locale::global(before);
}

TEST(BadInput, WhatCouldNotBeReadBackIsNotWritten) {
    const auto refusal = [](const Level& level, const std::string& path) {
        std::ostringstream out;
        const Result<void> written = writeLevel(level, path, out);
        return written ? "it was written" : written.error().message;
    };
    Level level = loadFixture("old.tmx");
    EXPECT_CONTAINS(refusal(level, "/a.ldtk"), "must end in .stile");
    level.layers[0].name = "bell\a";
    EXPECT_CONTAINS(refusal(level, "/a.tmx"), "U+0007");
    EXPECT_EQ(through(level, "/a.tmj").layers[0].name, "bell\a");
    level.editObject(ObjectId{1})->position.x = std::nan("");
    EXPECT_CONTAINS(refusal(level, "/a.stile"), "not a finite number");
}

} // namespace
} // namespace stile::test
