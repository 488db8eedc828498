#include "tests/app/driver/user.h"

#include "tests/support/playground.h"
#include "widgets/checking/checker.h"
#include "widgets/panels/hint_bar.h"
#include "widgets/panels/minimap.h"

#include <QListWidget>
#include <gtest/gtest.h>

namespace stile::test {
namespace {

TEST(Checking, AProblemIsFoundFixedAndTheWayToTheGoalShown) {
    Playground ground(View::TopDown, {12, 10});
    ground.layer({{"elevation", 32}});
    ground.fill({{1, 1}, {5, 4}}, '.');
    ground.level.tilesets.front().tileset.edit().image = {sourcePath("tests/fixtures/sheet.png"),
                                                          {64, 64}};
    const ObjectId stair =
        ground.box("stair", {{64, 128}, {96, 192}}, {{"angle", 90}, {"rise", 48}});
    const ObjectId goal = ground.box("goal", {{112, 48}, {144, 80}}, {{"elevation", 32}});
    ground.spawn({300, 250});
    User user;
    user.window().addTab({ground.level}, {.name = "Terrace"});
    user.session().runsOnClock = false;
    auto* list = user.window().findChild<QListWidget*>("problem-list");
    user.window().reveal(*list);
    const auto clickRow = [&](int row) {
        list->scrollToItem(list->item(row));
        user.click(list->viewport(), list->visualItemRect(list->item(row)).center());
    };

    ASSERT_TRUE(user.waitUntil([&] { return list->count() == 3; }));
    EXPECT_TRUE(list->item(0)->text().contains("cannot be reached"));
    clickRow(0);
    EXPECT_EQ(user.editor().selection(), Selection::of({goal}));
    EXPECT_LT(distance(user.tab().canvas().navigator().centre, {128, 64}), 1);

    clickRow(2);
    EXPECT_EQ(user.editor().selection(), Selection::of({stair}));
    ASSERT_TRUE(user.waitUntil([&] { return list->count() == 0; }));
    user.press("Ctrl+Z");
    EXPECT_FALSE(user.session().document().modified());
    ASSERT_TRUE(user.waitUntil([&] { return list->count() == 3; }));
    user.press("Ctrl+Shift+Z");

    const auto colourAt = [&](Vec2 map) {
        return user.screenshot().pixel(user.tab().canvas().toWidget(map).toPoint());
    };
    const QRgb plain = colourAt({170, 100});
    user.press("Shift+F3");
    ASSERT_TRUE(user.waitUntil([&] { return user.window().checker().isCurrent(); }));
    EXPECT_NE(colourAt({170, 100}), plain);

    user.press("Shift+F6");
    user.press("Esc");
    user.click(Vec2{128, 64});
    EXPECT_FALSE(user.session().playback());
    user.press("Shift+F6");
    user.click(Vec2{128, 64});
    ASSERT_TRUE(user.session().playback());
    user.hold({}, 600);
    EXPECT_LT(distance(user.player().feet, {128, 64}), 24);
    EXPECT_TRUE(user.window().checker().showsReach()) << "the user turned it on";
}

/// A platform without a stair, with walkable ground behind it.
class BehindAPlatform : public testing::Test {
protected:
    BehindAPlatform() {
        Playground ground(View::TopDown, {12, 10});
        ground.layer({{"elevation", 32}});
        ground.fill({{1, 1}, {5, 4}}, '.');
        ground.spawn({300, 250});
        user.window().addTab({ground.level}, {.name = "Terrace"});
        user.settle();
    }

    bool checked() {
        return user.waitUntil([&] { return user.window().checker().isCurrent(); });
    }

    User user;
    const Vec2 onTop{96, 62};
    const Vec2 beside{260, 48};
};

TEST_F(BehindAPlatform, TheTintIsOnlyOnFloorsThatAreSeen) {
    const QImage plain = user.screenshot();
    user.press("Shift+F3");
    ASSERT_TRUE(checked());
    const auto tinted = [&](Vec2 map) {
        const QPoint at = user.tab().canvas().toWidget(map).toPoint();
        return user.screenshot().pixel(at) != plain.pixel(at);
    };
    EXPECT_TRUE(tinted(beside));
    EXPECT_FALSE(tinted(onTop));
}

TEST_F(BehindAPlatform, ShowMeMeansTheFloorThatIsSeenAndTakesItsTintAway) {
    for (const Vec2 target : {onTop, beside}) {
        user.press("Shift+F6");
        user.press("Shift+F6");
        EXPECT_TRUE(user.window().checker().showsReach());
        user.click(target);
        ASSERT_TRUE(checked());
        EXPECT_EQ(user.session().playback() != nullptr, target == beside);
        EXPECT_FALSE(user.window().checker().showsReach());
    }
}

TEST_F(BehindAPlatform, WhileShowMeWaitsTheToolIsSilent) {
    const auto hints = [&] {
        return static_cast<HintBar*>(user.window().findChild<QWidget*>("hints"))->text();
    };
    const QString usual = hints();
    user.hover(beside);
    user.press("Shift+F6");
    user.hover(onTop);
    EXPECT_EQ(hints(), "Click where the player should go Esc cancel");
    EXPECT_FALSE(user.editor().pointer());
    user.press("Esc");
    user.hover(beside);
    EXPECT_EQ(hints(), usual);

    user.press("Shift+F6");
    user.click(beside);
    ASSERT_TRUE(checked());
    EXPECT_TRUE(hints().startsWith("Playing the way"));
    user.press("Esc");
    EXPECT_EQ(hints(), usual);

    user.press("Shift+F6");
    user.press("Ctrl+W");
    EXPECT_FALSE(user.window().tab());
}

TEST_F(BehindAPlatform, TheProblemsPanelTakesRoomAndGivesItBack) {
    Minimap& map = *user.window().panels().minimap;
    const int usual = map.height();
    auto* list = user.window().findChild<QListWidget*>("problem-list");
    user.window().reveal(*list);
    user.settle();
    EXPECT_GT(list->height(), 15 * list->fontMetrics().height());
    user.window().reveal(map);
    user.settle();
    EXPECT_EQ(map.height(), usual);
}

} // namespace
} // namespace stile::test
