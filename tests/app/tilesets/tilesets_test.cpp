#include "tests/app/driver/user.h"

#include "app/actions/action_set.h"
#include "app/files/starter_art.h"
#include "core/edit/commands/level_edits.h"
#include "core/edit/commands/tileset_edits.h"
#include "core/edit/tilesets/tile_collision.h"
#include "core/level/drawing_fields.h"
#include "core/level/placement.h"
#include "widgets/files/data_folder.h"
#include "widgets/files/image_files.h"
#include "widgets/files/level_files.h"
#include "widgets/panels/tile_sheet.h"
#include "widgets/tilesets/bench_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QFile>
#include <QMimeData>
#include <QTabBar>
#include <QtTest/qtestmouse.h>
#include <gtest/gtest.h>

namespace stile::test {
namespace {

class Tilesets : public testing::Test {
protected:
    void open(Level level) {
        user.window().addTab({std::move(level)}, {.name = "Test"});
        user.settle();
    }
    void openEmpty(View view, Size cell = {16, 16}) { open(makeLevel(view, {30, 16}, cell, {})); }
    void openStarter(View view) { open(createLevel(NewLevel::usual(view)).value()); }

    const Tileset& tileset(std::size_t index = 0) {
        return *user.level().tilesets.at(index).tileset;
    }
    std::string art(const std::string& name) const { return dataPath("art/" + name); }

    void run(const char* action) {
        user.window().actionSet()[action]->trigger();
        user.settle();
    }

    void drop(const std::vector<std::string>& paths) {
        QMimeData data;
        QList<QUrl> urls;
        for (const std::string& path : paths)
            urls << QUrl::fromLocalFile(QString::fromStdString(path));
        data.setUrls(urls);
        // Qt 6.4 has no other constructor, and Qt 6.12 deprecates this one.
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QDragEnterEvent enter(QPoint(600, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
        QT_WARNING_POP
        QDropEvent release({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window(), &enter);
        QApplication::sendEvent(&user.window(), &release);
        user.settle();
        user.settle();
    }

    template <class Widget>
    Widget& visible(const QString& name) {
        for (QWidget* widget : user.frontWidget().findChildren<QWidget*>(name))
            if (widget->isVisible())
                return *static_cast<Widget*>(widget);
        throw std::runtime_error("nothing visible is called " + name.toStdString());
    }

    void showTab(const QString& title) {
        auto* tabs = user.frontWidget().findChild<QTabBar*>();
        for (int index = 0; index < tabs->count(); ++index)
            if (tabs->tabText(index) == title)
                user.click(tabs, tabs->tabRect(index).center());
    }

    void dragIn(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers keys = {},
                Qt::MouseButton button = Qt::LeftButton) {
        QWindow* window = widget.window()->windowHandle();
        const auto place = [&](QPoint at) { return widget.mapTo(widget.window(), at); };
        QTest::mousePress(window, button, keys, place(from));
        QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, keys, place(to));
        QTest::mouseRelease(window, button, keys, place(to));
        user.settle();
    }

    void dragOnSheet(TileId from, TileId to, Qt::KeyboardModifiers keys = {}, QPoint off = {},
                     Qt::MouseButton button = Qt::LeftButton) {
        auto& sheet = visible<TileSheet>("sheet");
        dragIn(*sheet.viewport(), sheet.reveal(from) + off, sheet.reveal(to) + off, keys, button);
    }

    void dragOnView(Vec2 from, Vec2 to) {
        auto& view = visible<BenchView>("view");
        dragIn(view, view.toWidget(from).toPoint(), view.toWidget(to).toPoint());
    }

    User user;
};

TEST_F(Tilesets, ADroppedSheetGetsItsGridAndCollisionAndThenMakesAHill) {
    openEmpty(View::Side, {32, 32});
    user.answerNext([&](QDialog&) {
        user.click(&visible<QWidget>("collision"), QPoint(8, 8));
        user.clickButton("Add");
    });
    drop({art("side.png")});
    EXPECT_EQ(tileset().name, "side");
    EXPECT_EQ(tileset().tileSize, (Size{16, 16}));
    EXPECT_EQ(user.level().grid.tileSize, (Size{16, 16}));

    user.pickTile({2});
    user.press("R");
    user.drag({{8, 200}, {472, 248}});
    user.editor().setTool(tools::hill);
    user.drag({{96, 192}, {160, 160}, {224, 160}, {256, 192}});
    user.press("F5");
    user.hold({}, 20);
    double highest = 192;
    const std::vector<Pose> walk = user.hold({Qt::Key_Right}, 240);
    for (const Pose& pose : walk)
        highest = std::min(highest, pose.feet.y);
    EXPECT_NEAR(highest, 160, 1);
    EXPECT_GT(walk.back().feet.x, 270);
    EXPECT_NEAR(walk.back().feet.y, 192, 1);
}

TEST_F(Tilesets, AllTilesCanBeSelectedAsSoonAsTheEditorOpens) {
    openStarter(View::TopDown);
    run("tileset.edit");
    user.press("Ctrl+A");
    user.fillIn("Probability", "7");
    EXPECT_EQ(entryOf({&tileset(), tileset().idLimit() - 1}).probability, 7);
}

TEST_F(Tilesets, TheGridCanBeTypedAndCancellingAddsNothing) {
    openEmpty(View::TopDown);
    user.answerWith("Cancel");
    drop({art("top-down.png")});
    EXPECT_FALSE(user.session().document().modified());
    user.answerWithFile(art("top-down.png"));
    user.answerNext([&](QDialog&) { user.fillIn("Tile width", "8"); });
    run("tileset.add");
    EXPECT_EQ(tileset().tileSize, (Size{8, 8}));
    user.press("Ctrl+Z");
    EXPECT_TRUE(user.level().tilesets.empty());
    EXPECT_EQ(user.level().grid.tileSize, (Size{16, 16}));
}

TEST_F(Tilesets, LooseImagesMakeACollectionOrJoinOne) {
    openEmpty(View::TopDown);
    user.answerWith("Add");
    drop({art("crate.png"), art("ball.png")});
    EXPECT_EQ(tileset().tiles.size(), 2U);
    user.answerNext([&](QDialog&) {
        user.press("Down");
        user.clickButton("Add");
    });
    drop({art("ball.png"), art("platform.png")});
    EXPECT_EQ(user.level().tilesets.size(), 1U);
    EXPECT_EQ(tileset().tiles.size(), 3U);
}

TEST_F(Tilesets, FilesThatCannotBeReadAreNamed) {
    openEmpty(View::TopDown);
    for (const char* name : {"broken.png", "broken.tsx"}) {
        user.answerWith("OK");
        drop({user.folder().write(name, "nonsense")});
        EXPECT_TRUE(user.lastMessage.contains(name)) << user.lastMessage.toStdString();
    }
    EXPECT_FALSE(user.session().document().modified());
}

TEST_F(Tilesets, FieldsGoToAllSelectedTilesAndUndoWorksInside) {
    openStarter(View::Side);
    const Level before = user.level();
    run("tileset.edit");
    showTab("Tile");
    dragOnSheet(0, 12);
    dragOnSheet(1, 1, Qt::ControlModifier);
    dragOnSheet(30, 30, Qt::ControlModifier);
    user.fillIn("Class", "ice");
    std::vector<TileId> icy;
    for (const auto& [id, tile] : tileset().tiles)
        if (tile.className == "ice")
            icy.push_back(id);
    EXPECT_EQ(icy, (std::vector<TileId>{0, 11, 12, 30}));
    user.press("Ctrl+Z");
    EXPECT_TRUE(user.level() == before);
    user.press("Esc");
    EXPECT_EQ(&user.frontWidget(), &user.window());
}

TEST_F(Tilesets, EveryPageFitsASmallScreen) {
    openStarter(View::Isometric);
    run("tileset.edit");
    dragOnSheet(0, 0);
    for (const char* title : {"Tile", "Collision", "Prop", "Terrain", "Animation", "Tileset"}) {
        showTab(title);
        EXPECT_LE(user.frontWidget().width(), 1300) << title;
        EXPECT_LE(user.frontWidget().height(), 680) << title;
    }
}

TEST_F(Tilesets, ShapesComeFromPresetsAndHandles) {
    openStarter(View::Side);
    run("tileset.edit");
    dragOnSheet(27, 27);
    user.clickButton("Slope 1:2, lower");
    EXPECT_EQ(profileOf(user.level(), {28}), (Profile{0, 12}));
    dragOnView({16, 8}, {16, 4});
    EXPECT_EQ(profileOf(user.level(), {28}), (Profile{0, 18}));
    user.clickButton("Mirror left to right");
    EXPECT_EQ(profileOf(user.level(), {28}), (Profile{18, 0}));
    user.clickButton("Remove all collision");
    EXPECT_EQ(tileset().find(27), nullptr);
}

TEST_F(Tilesets, TerrainIsPaintedOnCornersInOneStepADrag) {
    openStarter(View::Side);
    const std::size_t added = tileset().wangSets.size();
    run("tileset.edit");
    showTab("Terrain");
    user.clickButton("Add a terrain set");
    user.clickButton("Add a terrain");
    const auto marks = [&] { return tileset().wangSets.at(added).tiles; };
    dragOnSheet(0, 1, {}, {8, -8});
    EXPECT_EQ(marks(), (std::map<TileId, WangId>{{0, {0, 2}}, {1, {0, 2}}}));
    dragOnSheet(0, 0, {}, {8, -8}, Qt::RightButton);
    EXPECT_EQ(marks().size(), 1U);
    user.press("Ctrl+Z");
    user.press("Ctrl+Z");
    EXPECT_TRUE(marks().empty());
}

TEST_F(Tilesets, AnAnimationRunsOnTheCanvasUntilItIsSwitchedOff) {
    openStarter(View::Side);
    run("tileset.edit");
    showTab("Animation");
    dragOnSheet(1, 2);
    user.clickButton("Animate with the selected tiles");
    user.clickButton("Pick frames");
    dragOnSheet(40, 40);
    user.press("Esc");
    user.fillIn("Every frame", "40");
    EXPECT_EQ(tileset().tiles.at(1).animation,
              (std::vector<AnimationFrame>{{1, 40}, {2, 40}, {40, 40}}));
    user.press("Esc");
    const QImage still = user.screenshot();
    user.session().runsOnClock = true;
    EXPECT_TRUE(user.waitUntil([&] { return user.screenshot() != still; }));
    run("show-animations");
    EXPECT_EQ(user.screenshot(), still);
}

TEST_F(Tilesets, APropIsReachedFromTheCanvasAndOrdersWithTheFigure) {
    openStarter(View::TopDown);
    user.pickProp({user.level().tilesets[1].firstGid});
    user.click(Vec2{200, 200});
    user.press("V");
    user.click(Vec2{200, 170});
    user.clickButton("Edit prop…");
    const auto said = [&] { return tileset(1).tiles.at(0).properties; };
    const Vec2 size = toVec(tileset(1).rectOf(0).size());
    auto& view = visible<BenchView>("view");
    const auto crown = [&] {
        const Vec2 middle{size.x / 2, size.y - 32};
        return view
            .grab(QRect(view.toWidget(middle + Vec2{-2, 0}).toPoint(),
                        view.toWidget(middle + Vec2{2, 3}).toPoint()))
            .toImage();
    };
    const QImage alone = crown();
    dragOnView({-4, 10}, {size.x / 2, size.y - 20});
    EXPECT_EQ(crown(), alone) << "the figure is behind the tree";
    user.fillIn("Box offset y", "-30");
    EXPECT_NE(crown(), alone) << "the tree now stands behind the figure";

    user.clickButton("Guess from outline");
    EXPECT_GT(fields::boxOffsetY.find(said()).value_or(0), -8);
    user.clickButton("+ Slice");
    dragOnView({size.x / 2, 0}, {10, 0});
    EXPECT_EQ(fields::slices.get(said()), "10");
    user.clickButton("+ Attach");
    dragOnSheet(3, 3);
    EXPECT_TRUE(fields::attachments.get(said()).starts_with("3 "));
}

TEST_F(Tilesets, AFileIsSharedOnlyWhenSavedAndNeverIntoTheStarterArt) {
    openStarter(View::Side);
    const std::string installed = readFile(art("side.tsx"));
    const std::string path = user.folder().path("shared.tsx");
    run("tileset.edit");
    dragOnSheet(27, 27);
    user.clickButton("Block");
    EXPECT_THROW(user.clickButton("Save to side.tsx"), std::runtime_error);
    user.answerWithFile(art("mine.tsx"));
    user.answerWith("OK");
    user.clickButton("Save as tileset file…");
    EXPECT_FALSE(QFile::exists(QString::fromStdString(art("mine.tsx"))));
    user.answerWithFile(path);
    user.clickButton("Save as tileset file…");
    EXPECT_EQ(tileset().source, path);
    EXPECT_EQ(tileset().image.path, user.folder().path("stile-art/side.png"));
    EXPECT_EQ(readFile(art("side.tsx")), installed);

    Session& first = user.session();
    open(makeLevel(View::Side, {9, 9}, {16, 16}, {openTileset(path).value()}));
    EXPECT_EQ(&user.frontWidget(), &user.window()) << "the editor goes with its level";
    const std::string saved = readFile(path);
    run("tileset.edit");
    dragOnSheet(28, 28);
    user.clickButton("Half block");
    EXPECT_EQ(readFile(path), saved);
    user.clickButton("Save to shared.tsx");
    EXPECT_EQ(tileset().source, path);
    EXPECT_EQ(findProperty(tileset().properties, originProperty), nullptr);
    EXPECT_TRUE(user.waitUntil([&] { return profileOf(first.level(), {29}) == Profile{12, 12}; }));

    user.clickButton("Block");
    user.folder().write("shared.tsx", saved + "\n");
    user.answerWith("Cancel");
    user.clickButton("Save to shared.tsx");
    EXPECT_EQ(readFile(path), saved + "\n") << "someone else's change";
    user.press("Esc");
    user.answerWith("Go back to the file");
    drop({path});
    EXPECT_TRUE(tileset() == openTileset(path).value());
}

TEST_F(Tilesets, RemovingOneThatIsUsedAsksFirst) {
    openStarter(View::Side);
    const Level before = user.level();
    run("tileset.edit");
    user.answerWith("Cancel");
    user.clickButton("Remove this tileset");
    EXPECT_TRUE(user.level() == before);
    user.answerWith("Remove");
    user.clickButton("Remove this tileset");
    while (!user.level().tilesets.empty())
        user.clickButton("Remove this tileset");
    EXPECT_TRUE(isUnpainted(user.level()));
    run("tileset.starter");
    EXPECT_EQ(tileset().name, "side");
}

/// The ground profiles that the art alone gives, by tile id.
std::map<TileId, std::optional<Profile>> profilesFromArt(Tileset sheet) {
    sheet.tiles.clear();
    Level level = makeLevel(View::Side, {1, 1}, sheet.tileSize, {sheet});
    const TileChoice all = allTilesOf(level, 0);
    EXPECT_TRUE(collisionFromArt(level, all, Existing::Keep, decodeImage));
    std::map<TileId, std::optional<Profile>> profiles;
    for (const TileId id : all.tiles)
        profiles[id] = profileOf(level, {id + 1});
    return profiles;
}

TEST_F(Tilesets, CollisionFromArtAgreesWithTheStarterTileset) {
    const Level level = createLevel(NewLevel::usual(View::Side)).value();
    const auto found = profilesFromArt(*level.tilesets[0].tileset);
    int ground = 0;
    for (const auto& [id, profile] : found) {
        if (const auto authored = profileOf(level, {id + 1})) {
            EXPECT_EQ(profile, authored) << "tile " << id;
            ++ground;
        }
    }
    EXPECT_GT(ground, 30);
    for (const TileId ladderSpikesOrPlant : {49, 50, 55, 60, 61, 62, 63, 64, 65})
        EXPECT_FALSE(found.at(ladderSpikesOrPlant)) << "tile " << ladderSpikesOrPlant;
}

TEST_F(Tilesets, ARealSheetGetsItsGuttersAndSlopes) {
    SKIP_WITHOUT_REAL_LEVELS();
    openEmpty(View::Side);
    user.answerWith("Add");
    drop({realLevelPath(
        "phaser-tilemap-posts/examples/post-4/assets/tilesets/kenney-tileset-64px-extruded.png")});
    EXPECT_EQ(tileset().tileSize, (Size{64, 64}));
    EXPECT_EQ(tileset().margin, 1);
    EXPECT_EQ(tileset().spacing, 2);
    run("tileset.edit");
    user.clickButton("Collision from art");
    for (const std::uint32_t row : {1, 4, 7, 10}) {
        const auto profile = [&](std::uint32_t column) {
            return profileOf(user.level(), {1 + row * 22 + column});
        };
        EXPECT_EQ(profile(0), Profile{});
        EXPECT_EQ(profile(1), (Profile{0, 24}));
        EXPECT_EQ(profile(4), (Profile{24, 0}));
        EXPECT_EQ(profile(10), std::nullopt);

        // The sheet has four grounds. A hill is built of the one that is there already.
        const Cell top{1 + (row - 1) * 22 + 2};
        TileGrid ground;
        ground.set({}, top);
        const SlopeSet set = findSlopeSet(user.level(), ground, false, {}, {});
        const SlopeSet::Piece* up = set.pieceFor({0, 24});
        ASSERT_NE(up, nullptr);
        EXPECT_EQ((up->tiles.at(0).gid() - 1) / 22, row);
        EXPECT_EQ(up->beneath, std::vector{Cell{up->tiles[0].gid() + 22}});
    }
}

} // namespace
} // namespace stile::test
