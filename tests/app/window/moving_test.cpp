// A level made of starter art must not depend on where Stile is installed.
#include "tests/app/driver/user.h"

#include "app/actions/action_set.h"
#include "app/files/file_commands.h"
#include "app/files/starter_art.h"
#include "core/level/tileset_changes.h"
#include "widgets/common/text.h"
#include "widgets/files/data_folder.h"
#include "widgets/files/level_files.h"

#include <QAction>
#include <QDirIterator>
#include <QLabel>
#include <gtest/gtest.h>

namespace stile::test {
namespace {

QStringList filesUnder(const std::string& folder) {
    QStringList found;
    for (QDirIterator files(toQt(folder), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        found << files.next();
    found.sort();
    return found;
}

QStringList stampsOfInstalledFiles() {
    QStringList stamps;
    for (const QString& file : filesUnder(dataPath()))
        stamps << file + " " + diskStamp(file);
    return stamps;
}

class Moving : public testing::Test {
protected:
    void TearDown() override { EXPECT_TRUE(stampsOfInstalledFiles() == installed_); }

    QString fileIn(const std::string& folder, const std::string& name) {
        QDir().mkpath(toQt(user.folder().path(folder)));
        return toQt(user.folder().path(folder + "/" + name));
    }
    void create(View view, bool starterArt = true) {
        NewLevel wanted = NewLevel::usual(view);
        wanted.starterArt = starterArt;
        user.window().addTab({createLevel(wanted).value()}, {.name = "New"});
        user.settle();
    }
    void saveAndReopen(const std::string& folder) {
        const QString path = fileIn(folder, "level.stile");
        ASSERT_TRUE(saveTo(user.tab(), path));
        user.press("Ctrl+W");
        ASSERT_TRUE(openFile(user.window(), path));
        user.settle();
    }
    /// Saves and exports the level in front into `folder`, moves that, and opens all three there.
    void expectToMove(const std::string& folder) {
        const std::size_t tilesets = user.level().tilesets.size();
        ASSERT_GT(tilesets, 0U);
        ASSERT_TRUE(exportTo(user.tab(), fileIn(folder, "level.tmx")));
        ASSERT_TRUE(exportTo(user.tab(), fileIn(folder, "level.tmj")));
        ASSERT_TRUE(saveTo(user.tab(), fileIn(folder, "level.stile")));
        const std::string moved = fileIn("far/away", folder).toStdString();
        ASSERT_TRUE(QDir().rename(toQt(user.folder().path(folder)), toQt(moved)));
        for (const QString& file : filesUnder(moved)) {
            EXPECT_TRUE(QFileInfo(file).isWritable()) << file.toStdString();
            if (file.endsWith(".png"))
                continue;
            const QString text = toQt(readFile(file.toStdString()));
            for (const std::string& outside :
                 {std::string("../"), dataPath(), user.folder().path()})
                EXPECT_FALSE(text.contains(toQt(outside))) << file.toStdString() << ": " << outside;
        }
        for (const char* name : {"/level.stile", "/level.tmx", "/level.tmj"}) {
            const LoadedLevel loaded = openLevel(moved + name).value();
            EXPECT_TRUE(loaded.missing.empty()) << loaded.missing.front().message;
            EXPECT_EQ(loaded.level.tilesets.size(), tilesets);
        }
    }

    User user;

private:
    QStringList installed_ = stampsOfInstalledFiles();
};

class MovingEachView : public Moving, public testing::WithParamInterface<View> {};
INSTANTIATE_TEST_SUITE_P(Views, MovingEachView,
                         testing::Values(View::TopDown, View::Side, View::Isometric));

TEST_P(MovingEachView, NewLevelsSamplesAndTilesetsAddedLater) {
    create(GetParam());
    expectToMove("new");
    openSample(user.window(), GetParam());
    expectToMove("sample");
    create(GetParam(), false);
    saveAndReopen("later");
    user.window().actionSet()["tileset.starter"]->trigger();
    expectToMove("later");
}

TEST_F(Moving, ALevelThatIsSavedAgainElsewhereTakesItsArtAlong) {
    create(View::TopDown);
    saveAndReopen("first");
    expectToMove("second");
    EXPECT_TRUE(openLevel(fileIn("first", "level.stile").toStdString()).value().missing.empty());
}

TEST_F(Moving, RepaintedArtGoesAlongAndIsNeverReplacedByOtherArt) {
    create(View::Side);
    saveAndReopen("plain");
    create(View::Side);
    saveAndReopen("painted");
    const QString sheet = fileIn("painted", "stile-art/side.png");
    const QString plainSheet = fileIn("plain", "stile-art/side.png");
    const QImage plain(plainSheet);
    ASSERT_TRUE(plain.transformed(QTransform::fromScale(1, -1)).save(sheet));

    const QString beside = fileIn("plain", "other.stile");
    ASSERT_TRUE(saveTo(user.tab(), beside));
    EXPECT_EQ(QImage(plainSheet), plain);
    EXPECT_EQ(openLevel(beside.toStdString()).value().level.tilesets.at(0).tileset->image.path,
              sheet.toStdString());
    EXPECT_TRUE(user.tab().findChild<QWidget*>("problem")->findChild<QLabel*>()->text().contains(
        "differs"));

    expectToMove("copy");
    EXPECT_EQ(QImage(fileIn("far/away/copy", "stile-art/side.png")), QImage(sheet));
}

TEST_F(Moving, StarterTilesetsAreNotAddedBesideTheirCopies) {
    create(View::TopDown);
    saveAndReopen("game");
    const std::size_t count = user.level().tilesets.size();
    user.window().actionSet()["tileset.starter"]->trigger();
    EXPECT_EQ(user.level().tilesets.size(), count);

    openSample(user.window(), View::TopDown);
    user.press("V");
    user.press("Ctrl+A");
    user.press("Ctrl+C");
    user.press("Ctrl+W");
    user.press("Ctrl+V");
    EXPECT_GT(user.editor().selection().objects.size(), 10U);
    EXPECT_EQ(user.level().tilesets.size(), count);
    expectToMove("game");
}

TEST_F(Moving, TrainsEditedTilesetsImageLayersAndFileProperties) {
    create(View::TopDown);
    user.press("K");
    user.click({64, 104});
    user.click({320, 104});
    user.press("Return");
    const std::size_t count = user.level().tilesets.size();
    user.drag({{160, 104}}, Qt::ShiftModifier);
    ASSERT_EQ(user.level().tilesets.size(), count + 1) << "the starter vehicles";
    user.session().document().edit("Name art", [](Level& level) {
        editTileset(level, 0, [](Tileset& tileset) { tileset.name = "edited"; });
        level.addObject(level.layers.back().id,
                        {.properties = {{"look", FilePath{dataPath("art/villager.png")}, {}}}});
        level.addLayer({{.name = "Sky"}, ImageLayer{{dataPath("art/ball.png"), {16, 16}}}});
    });
    expectToMove("game");
    EXPECT_TRUE(QFile::exists(fileIn("far/away/game", "stile-art/villager.png")));
}

TEST_F(Moving, RecoveredWork) {
    create(View::Isometric);
    user.session().document().edit("Name", [](Level& level) { level.className = "unsaved"; });
    ASSERT_TRUE(user.tab().recovery().flush());
    user.crash();
    user.answerWith("Recover");
    offerRecovery(user.window());
    ASSERT_EQ(user.level().className, "unsaved");
    expectToMove("game");
}

TEST_F(Moving, AnInstalledSampleThatIsOpenedThroughALink) {
    const QString link = fileIn("links", "stile");
    ASSERT_TRUE(QFile::link(toQt(dataPath()), link));
    ASSERT_TRUE(openFile(user.window(), link + "/samples/side.tmx"));
    expectToMove("game");
}

} // namespace
} // namespace stile::test
