// Three levels built from nothing in few steps and played through, and the building tools' dialogs.
#include "tests/app/driver/user.h"

#include "core/check/problems.h"
#include "core/edit/commands/object_edits.h"
#include "core/edit/kits/kit.h"
#include "core/level/box.h"
#include "core/level/building_fields.h"
#include "core/level/drawing_fields.h"
#include "widgets/files/level_files.h"
#include "widgets/panels/hint_bar.h"
#include "widgets/panels/tile_sheet.h"
#include "widgets/view/pictures.h"

#include <QListWidget>
#include <QWindow>
#include <QtTest/qtestmouse.h>
#include <gtest/gtest.h>

namespace stile::test {
namespace {

class Building : public testing::Test {
protected:
    void TearDown() override {
        for (LevelTab* tab : user.window().tabs())
            for (const Problem& problem : checkLevel(tab->session().level()).problems)
                EXPECT_NE(problem.code, "props-intersect") << problem.message;
    }

    void startLevel(const QString& view) {
        user.answerWith("Create");
        user.clickButton(view);
    }
    Vec2 drawn(Vec2 ground, double elevation = 0) {
        return project(user.level().grid, ground, elevation);
    }
    Vec2 groundOf(const Pose& pose) {
        return unproject(user.level().grid, pose.feet, pose.elevation);
    }
    const Object& selected() {
        return *user.level().findObject(user.editor().selection().objects.at(0));
    }
    QString hints() {
        return static_cast<HintBar*>(user.window().findChild<QWidget*>("hints"))->text();
    }

    /// Steers with the arrow keys to a point of the ground. Gives the highest elevation on the way.
    double walkTo(Vec2 ground) {
        double highest = 0;
        for (int tick = 0; tick < 900; ++tick) {
            highest = std::max(highest, user.player().elevation);
            const Vec2 away = drawn(ground) - drawn(groundOf(user.player()));
            if (length(away) < 4)
                return highest;
            const Qt::Key sideways = away.x > 0 ? Qt::Key_Right : Qt::Key_Left;
            const Qt::Key upright = away.y > 0 ? Qt::Key_Down : Qt::Key_Up;
            if (std::abs(away.y) < 0.45 * std::abs(away.x))
                user.hold({sideways}, 2);
            else if (std::abs(away.x) < 0.45 * std::abs(away.y))
                user.hold({upright}, 2);
            else
                user.hold({sideways, upright}, 2);
        }
        ADD_FAILURE() << "stuck at " << groundOf(user.player()).x << ", "
                      << groundOf(user.player()).y;
        return highest;
    }

    /// Draws a bare volume round some art and fits it.
    double fittedAngle(const Rect& art) {
        user.press("S");
        user.tab().canvas().centreOn(art.centre());
        user.drag({art.corners()[3], art.corners()[1]});
        user.clickButton("Fit to art");
        return fields::stairAngle.get(selected().properties, user.level());
    }

    User user;
};

TEST_F(Building, AnUpperFloorWithTwoStairsTakesAtMostTwelveSteps) {
    startLevel("¾ top-down");
    user.press("U");
    user.drag({drawn({10.5, 6.5}, 32), drawn({21.5, 12.5}, 32)});
    user.press("S");
    user.drag({drawn({16, 15}), drawn({16, 12.5}, 32)});
    user.drag({drawn({26, 10}), drawn({21.5, 10}, 32)});
    EXPECT_LE(user.steps, 12);

    user.press("F5");
    walkTo({16, 10});
    EXPECT_EQ(user.player().elevation, 32);
    // The edge holds, and the second stair leads down.
    EXPECT_NEAR(groundOf(user.hold({Qt::Key_Left}, 120).back()).x, 10, 0.01);
    walkTo({28, 10});
    EXPECT_EQ(user.player().elevation, 0);
    walkTo({28, 16});
    walkTo({20, 16});
    const Pose atCliff = user.hold({Qt::Key_Up}, 90).back();
    EXPECT_EQ(atCliff.elevation, 0);
    EXPECT_GE(groundOf(atCliff).y, 13);
}

TEST_F(Building, AHillTakesAtMostSixSteps) {
    startLevel("Side");
    user.press("H");
    user.drag({{128, 256}, {192, 224}, {224, 192}, {272, 192}, {336, 256}});
    EXPECT_LE(user.steps, 6);

    user.press("F5");
    user.hold({}, 10);
    double top = 256;
    for (const Pose& pose : user.hold({Qt::Key_Right}, 240)) {
        ASSERT_TRUE(pose.grounded) << pose.feet.x;
        top = std::min(top, pose.feet.y);
    }
    EXPECT_NEAR(top, 192, 1e-6);
    EXPECT_GT(user.player().feet.x, 340);
    EXPECT_NEAR(user.player().feet.y, 256, 1e-6);
}

TEST_F(Building, AnIsometricBridgeWithThreeFiguresTakesAtMostTwelveSteps) {
    startLevel("Isometric");
    user.press("J");
    user.drag({drawn({4.5, 12}), drawn({19.5, 12})});
    user.press("O");
    auto* kinds = user.window().findChild<QWidget*>("objects")->findChild<QListWidget*>();
    QListWidgetItem* npc = kinds->findItems("NPC", Qt::MatchExactly).at(0);
    kinds->scrollToItem(npc);
    user.click(kinds->viewport(), kinds->visualItemRect(npc).center());
    user.click(drawn({14, 12.5}));
    user.press("PgUp");
    user.click(drawn({13, 12}, 32));
    EXPECT_LE(user.steps, 12);

    user.press("F5");
    user.hold({}, 1);
    const std::vector<Pose> figures = user.session().playback()->shownPoses();
    ASSERT_EQ(figures.size(), 3U);
    EXPECT_EQ(figures[1].elevation, 0);
    EXPECT_EQ(figures[2].elevation, 32);
    walkTo({10, 15});
    EXPECT_EQ(walkTo({10, 6}), 0);
    walkTo({2, 6});
    walkTo({2, 12});
    walkTo({3.5, 12.5});
    // The far ramp climbs straight across the screen.
    user.hold({Qt::Key_Right}, 70);
    EXPECT_EQ(walkTo({22, 12}), 32);
    EXPECT_EQ(user.player().elevation, 0);
}

TEST_F(Building, ATrackRampsWithPageUpAndCarriesATrain) {
    startLevel("Isometric");
    user.press("K");
    user.click(drawn({3, 10}));
    user.click(drawn({10, 10}));
    user.press("PgUp");
    user.click(drawn({14, 10}, 32));
    user.click(drawn({20, 10}, 32));
    user.click(drawn({20, 10}, 32));
    EXPECT_EQ(fields::elevations.get(selected().properties), "0 0 32 32");
    user.press("PgDown");

    const auto pictureAt = [&](double seconds) {
        return pictureOf(user.level(), user.level().grid.pixelBounds(user.level().grid.cells()),
                         {400, 200}, {.playSeconds = seconds});
    };
    user.drag({drawn({9, 10})}, Qt::ShiftModifier);
    EXPECT_TRUE(user.level().tilesets.back().tileset->source.ends_with("trains.tsx"));
    EXPECT_NE(pictureAt(0), pictureAt(2));
}

TEST_F(Building, PartsAreAssignedByClickingTiles) {
    startLevel("¾ top-down");
    user.session().document().edit("Forget parts", [](Level& level) {
        for (const PartInfo& info : partsOf(Structure::Platform, View::TopDown))
            assignPart(level, info.part, {});
    });
    user.press("U");
    user.hover({100, 100});
    EXPECT_TRUE(hints().contains("Shift+P assign parts"));
    user.answerNext([&](QDialog& dialog) {
        auto* sheet = static_cast<TileSheet*>(dialog.findChild<QWidget*>("parts-sheet"));
        user.click(sheet->viewport(), sheet->reveal(30));
        user.clickButton("Cliff face");
        const auto placeOf = [&](TileId tile) {
            return sheet->viewport()->mapTo(&dialog, sheet->reveal(tile));
        };
        QTest::mousePress(dialog.windowHandle(), Qt::LeftButton, {}, placeOf(60));
        QTest::mouseMove(dialog.windowHandle(), placeOf(76));
        QTest::mouseMove(dialog.windowHandle(), placeOf(77));
        QTest::mouseRelease(dialog.windowHandle(), Qt::LeftButton, {}, placeOf(77));
        user.settle();
        user.clickButton("OK");
    });
    user.press("Shift+P");
    const Kit kit(user.level());
    EXPECT_EQ(kit[KitPart::Top], Stamp::of({31}));
    EXPECT_EQ(kit[KitPart::Cliff], (Stamp{{3, 2}, {{61}, {62}, {63}, {76}, {77}, {78}}}));
    EXPECT_FALSE(kit.has(KitPart::InnerCorners));
    EXPECT_EQ(user.session().document().undoLabel(), "Assign parts");

    user.drag({{100, 100}, {200, 150}});
    EXPECT_EQ(user.session().document().undoLabel(), "Add platform");
    const std::string exported = user.folder().path("level.tmx");
    user.answerWithFile(exported);
    user.press("Ctrl+E");
    EXPECT_EQ(Kit(openLevel(exported).value().level)[KitPart::Cliff], kit[KitPart::Cliff]);
}

TEST_F(Building, FitToArtFindsTheSamplesAngles) {
    for (const char* sample : {"sample-view-top-down", "sample-view-isometric"}) {
        user.clickButton(sample);
        const Level before = user.level();
        int fitted = 0;
        for (const Located& stair : locate(before, allObjects(before).objects)) {
            const auto angle = fields::stairAngle.find(stair.object->properties);
            // The railway's long ramps are plain planks, with no steps to go by.
            if (!angle ||
                (viewOf(before) == View::Isometric && !stair.object->name.ends_with("steps")))
                continue;
            user.session().document().edit("Spoil", [&](Level& level, Selection& selection) {
                fields::stairAngle.set(stair.editIn(level).properties, 10);
                selection = Selection::of({stair.object->id});
            });
            user.settle();
            user.press("Shift+S");
            EXPECT_NEAR(fields::stairAngle.get(selected().properties, before), *angle, 0.01)
                << stair.object->name;
            ++fitted;
        }
        EXPECT_GT(fitted, 0);
        user.restart();
    }
}

TEST_F(Building, FitToArtFindsTheStairsOfSomeoneElsesMap) {
    SKIP_WITHOUT_REAL_LEVELS();
    user.answerWithFile(realLevelPath("sourceoftales/maps/goldenfields/casern_north.tmx"));
    user.press("Ctrl+O");
    EXPECT_NEAR(fittedAngle({{1248, 112}, {1312, 192}}), 153.435, 0.01);
    EXPECT_FALSE(fields::stairArt.get(selected().properties));
    EXPECT_NEAR(fittedAngle({{1600, 112}, {1664, 192}}), 26.565, 0.01);
    EXPECT_NEAR(fittedAngle({{1280, 1888}, {1344, 1984}}), 26.565, 0.01);
    fittedAngle({{1376, 224}, {1472, 272}});
    EXPECT_TRUE(hints().contains("No steps were found"));
}

} // namespace
} // namespace stile::test
