#include "tests/app/driver/user.h"

#include "app/files/file_commands.h"
#include "widgets/common/long_work.h"
#include "widgets/files/level_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileOpenEvent>
#include <QImage>
#include <QLabel>
#include <QSemaphore>
#include <QThread>
#include <gtest/gtest.h>

namespace stile::test {
namespace {

QString qt(const std::string& text) {
    return QString::fromStdString(text);
}

class Files : public testing::Test {
protected:
    Files() {
        user.answerWith("Create");
        user.press("Ctrl+N");
    }

    void edit(double x = 40) {
        user.press("S");
        user.drag({{x, 100}, {x + 32, 40}});
    }
    void saveAs(const std::string& path) {
        user.answerWithFile(path);
        user.press("Ctrl+Shift+S");
    }
    bool modified() { return user.session().document().modified(); }

    User user;
    const std::string path = user.folder().path("level.stile");
};

TEST_F(Files, ClosingAsksAndCancelKeepsTheWork) {
    edit();
    user.answerWith("Cancel");
    user.press("Ctrl+Q");
    ASSERT_TRUE(user.window().isVisible());
    const std::vector<Layer> work = user.level().layers;
    user.answerWith("Save");
    user.answerWithFile(user.folder().path("level"));
    user.press("Ctrl+W");
    EXPECT_EQ(user.window().tab(), nullptr);
    EXPECT_TRUE(openLevel(path).value().level.layers == work);
    EXPECT_EQ(recentFiles(), QStringList{qt(path)});
}

TEST_F(Files, AFailedSaveSaysSoAndLeavesTheLevelUnsaved) {
    user.folder().write("gone/keep", "");
    saveAs(user.folder().path("gone/level.stile"));
    QDir(qt(user.folder().path("gone"))).removeRecursively();
    user.folder().write("gone", "now a file");
    edit();
    user.answerWith("OK");
    user.press("Ctrl+S");
    EXPECT_TRUE(user.lastMessage.startsWith("level.stile was not written."));
    EXPECT_TRUE(modified());
}

TEST_F(Files, AFileChangedOnDiskIsNoticedBeforeItIsOverwritten) {
    saveAs(path);
    user.folder().write("level.stile", "a colleague's work");
    edit();
    user.answerWith("Cancel");
    user.press("Ctrl+S");
    EXPECT_EQ(readFile(path), "a colleague's work");
    EXPECT_TRUE(modified());
    user.answerWith("Replace");
    user.press("Ctrl+S");
    EXPECT_TRUE(openLevel(path));
}

TEST_F(Files, ACancelledSaveLeavesTheFileAsItWas) {
    for (const char* name : {"kept.stile", "kept.tmx", "kept.tmj"}) {
        const std::string kept = user.folder().write(name, "earlier");
        Result<void> saved;
        user.cancelLongWork();
        EXPECT_FALSE(
            runLongWork(&user.window(), "Writing", [&, level = user.level()](WorkStatus& status) {
                while (!status.cancelled)
                    QThread::msleep(5);
                saved = saveLevel(level, kept, nullptr, &status.cancelled);
            }));
        EXPECT_FALSE(saved);
        EXPECT_EQ(readFile(kept), "earlier");
    }
}

TEST_F(Files, CancellingAReadDoesNotWaitForIt) {
    const auto release = std::make_shared<QSemaphore>();
    user.cancelLongWork();
    EXPECT_FALSE(
        AbandonableWork([release] { release->acquire(); }).await(&user.window(), "Opening"));
    EXPECT_GT(release.use_count(), 1) << "the work is still going on";
    release->release();
    EXPECT_TRUE(user.waitUntil([&] { return release.use_count() == 1; }));
}

TEST_F(Files, TheDesktopCanHandOverALevel) {
    saveAs(path);
    user.press("Ctrl+W");
    QFileOpenEvent opened(qt(path));
    QCoreApplication::sendEvent(qApp, &opened);
    ASSERT_TRUE(user.waitUntil([&] { return user.window().tab() != nullptr; }));
    EXPECT_EQ(user.tab().file.path, qt(path));
}

TEST_F(Files, ExportTargetsAreRememberedAndFollowSaves) {
    saveAs(path);
    user.answerWithFile(user.folder().path("out.tmj"));
    user.press("Ctrl+Shift+E");
    user.answerWithFile(user.folder().path("out.png"));
    user.press("Ctrl+Shift+E");
    user.answerNext([&](QDialog&) {
        user.type("export on every");
        user.press("Return");
    });
    user.press("Ctrl+K");
    user.restart();
    openFile(user.window(), qt(path));
    user.settle();
    edit();
    user.press("Ctrl+S");
    EXPECT_EQ(openLevel(user.folder().path("out.tmj")).value().level.nextObjectId,
              user.level().nextObjectId);
    EXPECT_EQ(QImage(qt(user.folder().path("out.png"))).size(), QSize(512, 384));
}

TEST_F(Files, AFolderExports) {
    user.folder().write("in/keep", "");
    user.folder().write("out/keep", "");
    saveAs(user.folder().path("in/a.stile"));
    user.folder().write("in/broken.stile", "{");
    user.answerWithFile(user.folder().path("in"));
    user.answerWithFile(user.folder().path("out"));
    user.answerWith("TMX");
    user.answerWith("OK");
    exportFolder(user.window());
    EXPECT_TRUE(user.lastMessage.startsWith("Levels exported: 1 of 2."))
        << user.lastMessage.toStdString();
    EXPECT_TRUE(user.lastMessage.contains("broken.stile"));
    EXPECT_TRUE(openLevel(user.folder().path("out/a.tmx")));
}

TEST_F(Files, UnsavedWorkIsOfferedAfterACrash) {
    edit();
    const Level work = user.level();
    const QString folder = userFolder("recovery");
    ASSERT_TRUE(user.waitUntil([&] { return !QDir(folder).entryList({"*.stile"}).isEmpty(); }));
    EXPECT_TRUE(findAbandonedWork().empty()) << "its window is still open";
    user.crash();
    user.answerWith("Recover");
    offerRecovery(user.window());
    user.settle();
    EXPECT_TRUE(user.level() == work);
    EXPECT_TRUE(modified());
    saveAs(path);
    EXPECT_EQ(QDir(folder).entryList({"*.stile"}), QStringList{});
}

TEST_F(Files, AProperCloseLeavesNothingToRecover) {
    edit();
    ASSERT_TRUE(user.tab().recovery().flush());
    user.restart();
    EXPECT_TRUE(QDir(userFolder("recovery")).isEmpty());
}

TEST_F(Files, ABrokenFileIsNamedWithItsCause) {
    user.answerWithFile(
        user.folder().write("<b>cut.tmx", "<map orientation=\"orthogonal\" width="));
    user.answerWith("OK");
    user.press("Ctrl+O");
    EXPECT_TRUE(user.lastMessage.startsWith("<b>cut.tmx cannot be opened."));
    EXPECT_EQ(user.window().tabs().size(), 1U);
}

TEST_F(Files, AMissingTilesetIsKeptAndCanBeLocated) {
    saveAs(path);
    const Level whole = openLevel(path).value().level;
    user.press("Ctrl+W");
    QDir().rename(qt(user.folder().path("stile-art")), qt(user.folder().path("moved")));
    openFile(user.window(), qt(path));
    user.settle();
    const auto* bar = user.tab().findChild<QWidget*>("missing");
    EXPECT_TRUE(bar->isVisible());
    EXPECT_TRUE(bar->findChild<QLabel*>()->text().contains("top-down.tsx"));
    user.press("Ctrl+S");
    user.answerWithFile(user.folder().path("moved/top-down.tsx"));
    user.clickButton("Locate…");
    EXPECT_FALSE(bar->isVisible());
    EXPECT_TRUE(user.level().layers == whole.layers);
    EXPECT_EQ(user.level().tilesets.at(1).tileset->source,
              user.folder().path("moved/top-down-props.tsx"));
    EXPECT_EQ(user.level().tilesets.at(0).tileset->idLimit(),
              whole.tilesets.at(0).tileset->idLimit());
}

TEST_F(Files, ArtReloadsWhenItChangesOnDisk) {
    saveAs(path);
    user.press("Ctrl+W");
    openFile(user.window(), qt(path));
    user.settle();
    const QString sheet = qt(user.folder().path("stile-art/top-down.png"));
    QImage repainted(QImage(sheet).size() + QSize(32, 0), QImage::Format_RGB32);
    repainted.fill(Qt::magenta);
    repainted.save(sheet);
    EXPECT_TRUE(user.waitUntil([&] {
        return user.screenshot().pixelColor(user.tab().canvas().toWidget({100, 100}).toPoint()) ==
               Qt::magenta;
    }));
    EXPECT_EQ(user.level().tilesets.at(0).tileset->image.size.width, repainted.width());
}

TEST_F(Files, TilesKeepTheirPicturesWhenTheSheetGrowsWhileTheLevelIsClosed) {
    const TileId described = user.level().tilesets[0].tileset->tiles.rbegin()->first;
    user.pickTile({described + 1});
    user.click({40, 40});
    saveAs(path);
    user.press("Ctrl+W");
    const auto describePainted = [&] {
        const Level level = openLevel(path).value().level;
        const TileRef tile = level.tileOf(level.layers[0].as<TileLayer>()->cells.at({2, 2}));
        return std::pair{tile.tileset->rectOf(tile.id), *tile.tile()};
    };
    const auto before = describePainted();
    const QString sheet = qt(user.folder().path("stile-art/top-down.png"));
    const QImage old(sheet);
    old.copy(0, 0, old.width() + 48, old.height()).save(sheet);
    EXPECT_TRUE(describePainted() == before);
    ASSERT_TRUE(saveLevel(openLevel(path).value().level, path));
    EXPECT_TRUE(describePainted() == before);
}

TEST(OtherPeoplesMaps, ArePlayedWithOneClickAndNeverSavedOver) {
    SKIP_WITHOUT_REAL_LEVELS();
    User user;
    const std::string map =
        realLevelPath("phaser-tilemap-posts/examples/post-5/assets/tilemaps/level.tmx");
    user.answerWithFile(map);
    user.clickButton("Open a level…");
    user.clickButton("Apply and play");
    EXPECT_EQ(viewOf(user.level()), View::Side);
    EXPECT_NEAR(user.hold({}, 60).back().feet.y, 384, 1e-6);
    user.answerWithFile(user.folder().path("mine.stile"));
    user.press("Ctrl+S");
    EXPECT_TRUE(openLevel(user.folder().path("mine.stile")).value().level == user.level());
}

} // namespace
} // namespace stile::test
