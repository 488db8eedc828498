#include "tests/app/driver/user.h"

#include "app/actions/action_set.h"
#include "core/level/drawing_fields.h"
#include "core/level/movement_fields.h"
#include "widgets/canvas/navigator.h"
#include "widgets/inspector/inspector.h"
#include "widgets/panels/hint_bar.h"
#include "widgets/panels/layers_panel.h"
#include "widgets/panels/minimap.h"
#include "widgets/panels/tile_palette.h"
#include "widgets/view/pictures.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QTest>
#include <QTreeWidget>
#include <gtest/gtest.h>

#include <set>

namespace stile::test {
namespace {

class Editing : public testing::Test {
protected:
    Editing() {
        user.answerWith("Create");
        user.clickButton("¾ top-down");
    }

    ObjectId addStair(double x) {
        user.press("S");
        user.drag({{x, 128}, {x + 32, 64}});
        return user.editor().selection().objects.at(0);
    }
    const Properties& propertiesOf(ObjectId id) { return user.level().findObject(id)->properties; }
    QString hints() {
        return static_cast<HintBar*>(user.window().findChild<QWidget*>("hints"))->text();
    }

    User user;
};

TEST_F(Editing, TheStatusBarFollowsToolAndGesture) {
    user.press("S");
    EXPECT_TRUE(hints().contains("draw a stair"));
    user.beginDrag({{32, 128}, {64, 64}});
    EXPECT_TRUE(hints().contains("Esc cancel"));
    user.press("Esc");
    user.endDrag();
    EXPECT_FALSE(user.session().document().modified());
    user.press("F5");
    EXPECT_TRUE(hints().contains("walk"));
}

TEST_F(Editing, TheInspectorEditsManyAtOnceAndUndoesInOneStep) {
    const ObjectId first = addStair(32);
    const ObjectId second = addStair(128);
    user.fillIn("Angle", "45");
    user.press("Esc");
    user.press("V");
    user.drag({{8, 40}, {200, 150}});
    user.fillIn("Angle", "0");
    EXPECT_EQ(fields::stairAngle.find(propertiesOf(first)), 0);
    user.fillIn("Side, up", "0,25");
    EXPECT_EQ(fields::sideUp.find(propertiesOf(first)), 0.25);
    EXPECT_EQ(fields::sideUp.find(propertiesOf(second)), 0.25);
    user.hover({8, 8});
    user.clickButton("Undo  (Ctrl+Z)");
    EXPECT_EQ(fields::sideUp.find(propertiesOf(second)), std::nullopt);
}

TEST_F(Editing, TheInspectorSeesTheOneOfThousandsThatDiffers) {
    ObjectId odd = ObjectId::None;
    user.session().document().edit("Add", [&](Level& level, Selection& selection) {
        for (int i = 0; i < 3000; ++i) {
            selection.objects.push_back(
                level.addObject(level.layers.back().id, {.name = i == 1234 ? "odd" : "same"}));
            odd = i == 1234 ? selection.objects.back() : odd;
        }
    });
    const auto shownName = [&] {
        user.settle();
        for (QLineEdit* edit : user.window().panels().inspector->findChildren<QLineEdit*>())
            if (edit->isVisible() && edit->accessibleName() == "Name")
                return edit->text().toStdString();
        return std::string("no such row");
    };
    EXPECT_EQ(shownName(), "");
    user.session().document().edit("Name",
                                   [&](Level& level) { level.editObject(odd)->name = "same"; });
    EXPECT_EQ(shownName(), "same");
}

TEST_F(Editing, TheMinimapFollowsEdits) {
    const Minimap& map = *user.window().panels().minimap;
    const auto showsLevel = [&] {
        return user.waitUntil(
            [&, whole = pictureOf(user.level(), {512, 512})] { return map.picture() == whole; });
    };
    ASSERT_TRUE(showsLevel());
    const QImage bare = map.picture();
    user.pickTile({40});
    user.click({40, 40});
    addStair(200);
    ASSERT_TRUE(showsLevel());
    EXPECT_NE(map.picture(), bare);
}

TEST_F(Editing, ASettingActsAtOnceDuringPlay) {
    user.press("F5");
    user.fillIn("Speed", "30");
    const std::vector<Pose> walk = user.hold({Qt::Key_Left}, 60);
    EXPECT_NEAR(walk[58].feet.x - walk[59].feet.x, 0.5, 1e-3);
    user.press("Esc");
    EXPECT_EQ(fields::speed.find(user.level().properties), 30);
}

TEST_F(Editing, OneKeyTurnsTheStairCorrectionOff) {
    user.press("S");
    user.drag({{64, 160}, {160, 64}});
    for (const bool corrected : {true, false}) {
        user.hover({48, 150});
        user.press("F6");
        if (!corrected)
            user.press("F7");
        const std::vector<Pose> walk = user.hold({Qt::Key_Right}, 60);
        EXPECT_EQ(walk.back().feet.y < walk.front().feet.y - 10, corrected);
        user.press("Esc");
    }
}

TEST_F(Editing, ALevelThatCannotBePlayedNamesTheObject) {
    user.session().document().edit("Break", [&](Level& level) {
        level.addObject(level.layers.back().id,
                        {.className = "stair",
                         .size = {32, 32},
                         .properties = {{"angle", std::string("steep"), {}}}});
    });
    user.press("F5");
    EXPECT_FALSE(user.session().playback());
    EXPECT_TRUE(user.tab().findChild<QWidget*>("problem")->findChild<QLabel*>()->text().contains(
        "stair 2"));
}

TEST_F(Editing, EachTabHasTheToolsOfItsView) {
    user.window().actionSet()["sample.side"]->trigger();
    user.press("L");
    EXPECT_EQ(&user.editor().tool(), &tools::slope);
    user.press("Ctrl+W");
    user.press("S");
    EXPECT_EQ(&user.editor().tool(), &tools::stair);
    EXPECT_FALSE(user.window().actionSet()["tool.slope"]->isVisible());
}

TEST_F(Editing, NewThingsGoOnTheCurrentFloor) {
    const auto elevationOfNew = [&](double x) {
        user.drag({{x, 128}, {x + 32, 64}});
        return fields::elevation.find(propertiesOf(user.editor().selection().objects.at(0)));
    };
    user.press("O");
    user.press("PgUp");
    EXPECT_EQ(elevationOfNew(32), 32);
    user.press("PgDown");
    EXPECT_EQ(elevationOfNew(128), std::nullopt);
}

TEST_F(Editing, AnEnumPropertyOffersItsChoices) {
    const ObjectId stair = addStair(32);
    user.answerNext([&](QDialog& dialog) {
        user.type("sound");
        dialog.findChild<QComboBox*>()->setCurrentIndex(1);
        user.press("Tab");
        user.press("Tab");
        user.type("wood, stone");
        user.press("Return");
    });
    user.clickButton("Add a property");
    for (QComboBox* box : user.window().panels().inspector->findChildren<QComboBox*>())
        if (box->isVisible() && box->accessibleName() == "sound")
            Q_EMIT box->activated(box->findText("stone"));
    EXPECT_TRUE(*findProperty(propertiesOf(stair), "sound") == PropertyValue(std::string("stone")));
}

TEST_F(Editing, AReferenceIsPickedOnTheCanvas) {
    const ObjectId target = addStair(32);
    const ObjectId owner = addStair(128);
    user.session().document().edit("Add", [&](Level& level) {
        setProperty(level.editObject(owner)->properties, "opens", ObjectId::None);
    });
    user.settle();
    user.clickButton("Pick on the canvas");
    user.press("Esc");
    EXPECT_FALSE(user.editor().asking());
    user.clickButton("Pick on the canvas");
    user.click({48, 96});
    EXPECT_TRUE(*findProperty(propertiesOf(owner), "opens") == PropertyValue(target));
}

TEST_F(Editing, ATilesetThatAToolBringsLeavesThePalettesAlone) {
    TilePalette& props = *user.window().panels().props;
    user.press("P");
    const int shown = props.currentTileset();
    user.session().document().edit("Add", [](Level& level) { level.addTileset({.name = "more"}); });
    user.settle();
    EXPECT_EQ(props.currentTileset(), shown);
}

TEST_F(Editing, LayersAreHiddenAndRenamedInTheirPanel) {
    auto* tree = user.window().panels().layers->findChild<QTreeWidget*>();
    const auto cell = [&](int row, int column) {
        return tree->visualRect(tree->model()->index(row, column)).center();
    };
    user.click(tree->viewport(), cell(3, 3));
    EXPECT_FALSE(user.level().layers[0].visible);
    user.click(tree->viewport(), cell(2, 0));
    user.press("F2");
    user.type("Cliffs & <walls>");
    user.press("Return");
    EXPECT_EQ(user.level().layers[1].name, "Cliffs & <walls>");
    EXPECT_EQ(user.editor().options().layer, user.level().layers[1].id);
}

TEST_F(Editing, TilesAndObjectsAreCopiedBetweenLevels) {
    user.pickTile({40});
    user.drag({{40, 40}, {56, 40}});
    user.press("M");
    user.drag({{40, 40}, {56, 44}});
    user.press("Ctrl+C");
    const std::string tileset = user.level().tileOf({40}).tileset->name;
    user.answerNext([&](QDialog&) {
        user.clickButton("Side");
        user.press("Return");
    });
    user.press("Ctrl+N");
    user.press("Ctrl+V");
    user.click({104, 40});
    const TileRef pasted =
        user.level().tileOf(user.level().layers[1].as<TileLayer>()->cells.at({7, 2}));
    EXPECT_EQ(pasted.tileset->name, tileset);
    EXPECT_EQ(pasted.id, 39U);
}

TEST_F(Editing, APrefabIsSavedAndPlacedAgain) {
    addStair(32);
    addStair(96);
    user.press("V");
    user.drag({{8, 40}, {200, 150}});
    user.answerNext([&](QDialog&) {
        user.type("Twin/stairs");
        user.press("Return");
    });
    user.window().actionSet()["save-piece"]->trigger();
    user.window().actionSet()["tool.prefab"]->trigger();
    user.settle();
    auto* list = user.window().panels().palettes->currentWidget()->findChild<QListWidget*>();
    ASSERT_EQ(list->item(0)->text(), "Twin/stairs");
    EXPECT_TRUE(user.waitUntil([&] { return !list->item(0)->icon().availableSizes().isEmpty(); }))
        << "its picture takes the place of the icon";
    user.click(list->viewport(), list->visualItemRect(list->item(0)).center());
    user.click({300, 200});
    const auto placed = locate(user.level(), user.editor().selection().objects);
    ASSERT_EQ(placed.size(), 2U);
    EXPECT_EQ(placed[1].object->position - placed[0].object->position, (Vec2{64, 0}));
    EXPECT_LE(distance(boundsOf(user.level(), placed).centre(), {300, 200}), 12);
}

TEST_F(Editing, TheOutlineFindsAnObjectByName) {
    const ObjectId stair = addStair(32);
    user.fillIn("Name", "Cellar steps");
    addStair(128);
    user.press("Ctrl+F");
    user.type("cellar");
    user.press("Return");
    EXPECT_EQ(user.editor().selection().objects, std::vector{stair});
}

TEST_F(Editing, AReboundShortcutIsRemembered) {
    user.answerNext([&](QDialog& dialog) {
        user.type("tools stair");
        auto* list = dialog.findChild<QTreeWidget*>();
        user.click(list->viewport(), list->visualItemRect(list->currentItem()).center());
        user.press("B");
        user.clickButton("Close");
    });
    user.window().actionSet()["shortcuts"]->trigger();
    user.restart();
    user.clickButton("sample-view-top-down");
    user.press("B");
    EXPECT_EQ(&user.editor().tool(), &tools::stair);
}

TEST(WelcomePage, ShowsPicturesOfTheSamples) {
    User user;
    const auto* last = user.window().findChild<QAbstractButton*>("sample-view-isometric");
    EXPECT_TRUE(user.waitUntil([&] {
        const QImage picture = last->icon().pixmap(last->iconSize()).toImage();
        return qAlpha(picture.pixel(picture.rect().center())) == 255;
    }));
}

TEST(Actions, HaveDistinctKeysAndAreAllInTheManual) {
    const std::string manual = readFile(sourcePath("docs/shortcuts.md"));
    std::set<QString> taken;
    for (const Menu& menu : allMenus()) {
        for (const Action& action : menu.actions) {
            if (action.keys.empty())
                continue;
            std::string row = "| " + std::string(action.label) + " | ";
            for (const QString& key :
                 QString::fromStdString(std::string(action.keys)).split("; ")) {
                EXPECT_TRUE(taken.insert(key).second) << key.toStdString();
                row += (row.ends_with("| ") ? "`" : ", `") + key.toStdString() + "`";
            }
            EXPECT_NE(manual.find(row + " |\n"), std::string::npos)
                << "docs/shortcuts.md lacks the row:\n"
                << row << " |";
        }
    }
}

TEST(Navigator, ZoomsAboutThePointerInWholeDevicePixels) {
    Navigator navigator{{500, 300}, 1, {800, 600}, 1.5};
    const Vec2 under = navigator.toMap({100, 50});
    navigator.zoomAbout({100, 50}, navigator.notch(navigator.zoom, 2));
    EXPECT_DOUBLE_EQ(navigator.camera().scale, 3);
    EXPECT_LT(distance(navigator.toMap({100, 50}), under), 0.5);
}

TEST_F(Editing, ADragOfTheSunIsOneUndoStepWhereverItBegins) {
    auto* slider = user.window().findChild<QSlider*>("time-of-day");
    QWindow* window = user.window().windowHandle();
    const auto at = [&](int x) {
        return slider->mapTo(&user.window(), QPoint(x, slider->height() / 2));
    };
    const Properties before = user.level().properties;
    QTest::mousePress(window, Qt::LeftButton, {}, at(20));
    user.settle();
    QTest::mouseMove(window, at(100));
    QTest::mouseRelease(window, Qt::LeftButton, {}, at(100));
    user.settle();
    EXPECT_GT(fields::timeOfDay.get(user.level().properties, user.level()), 18);
    user.press("Ctrl+Z");
    EXPECT_EQ(user.level().properties, before);
}

TEST_F(Editing, PlayTakesTheKeysFromAFloatingPanel) {
    auto* layers = user.window().findChild<QDockWidget*>("layers");
    layers->setFloating(true);
    layers->activateWindow();
    user.settle();
    ASSERT_EQ(QApplication::activeWindow(), layers);
    QTest::keyClick(layers->windowHandle(), Qt::Key_F5);
    user.settle();
    EXPECT_TRUE(user.session().playback());
    EXPECT_EQ(QApplication::focusWidget(), &user.tab().canvas());
}

} // namespace
} // namespace stile::test
