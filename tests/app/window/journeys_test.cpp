// Place a stair, paint a hill, place props; play each, save, reopen and export.
#include "tests/app/driver/user.h"

#include "app/files/starter_art.h"
#include "core/edit/gizmos/handles.h"
#include "core/level/box.h"
#include "core/level/movement_fields.h"
#include "tests/support/programs.h"
#include "widgets/canvas/play_overlay.h"
#include "widgets/files/level_files.h"
#include "widgets/view/pictures.h"

#include <gtest/gtest.h>

namespace stile::test {
namespace {

Vec2 spawnOf(User& user) {
    user.press("F5");
    const Vec2 feet = user.hold({}, 30).back().feet;
    user.press("Esc");
    return feet;
}

Vec2 angleHandle(User& user) {
    return handlesOf(user.level(), user.editor().selection(),
                     1 / user.tab().canvas().navigator().zoom)
        .back()
        .at;
}

IntRect boundsWhere(const QImage& image, const std::function<bool(Point)>& test) {
    IntRect bounds;
    IntRect::at({}, {image.width(), image.height()}).forEach([&](Point p) {
        if (test(p))
            bounds = bounds.united(IntRect::at(p, {1, 1}));
    });
    return bounds;
}

/// Tiled's picture of a map's art, without the layers that only hold shapes.
QImage drawnByTiled(const Level& level, const std::string& map, const std::string& png) {
    std::vector<std::string> command{"tmxrasterizer", "--no-smoothing", map, png};
    for (const FlatLayer& flat : flatLayers(level))
        if (const auto* content = flat.layer->as<ObjectLayer>();
            content && !content->objects.empty() && content->objects.begin()->shape != Shape::Tile)
            command.insert(command.end(), {"--hide-layer", flat.layer->name});
    EXPECT_EQ(runProgram(command).status, 0);
    return QImage(QString::fromStdString(png));
}

/// Saves, reopens and exports. Returns the rectangle in which Tiled draws the export differently
/// from the sample.
IntRect saveReopenAndExport(User& user, View view) {
    const std::string path = user.folder().path("game/level.stile");
    user.folder().write("game/readme.txt", "");
    user.answerWithFile(path);
    user.press("Ctrl+S");
    EXPECT_FALSE(user.session().document().modified());
    const Level saved = withOwnArt(user.level(), path).value();
    user.press("Ctrl+W");
    user.answerWithFile(path);
    user.press("Ctrl+O");
    EXPECT_TRUE(user.level() == saved);

    const std::string exported = user.folder().path("game/level.tmx");
    user.answerWithFile(exported);
    user.press("Ctrl+E");
    EXPECT_TRUE(openLevel(exported).value().level == saved);
    const QImage before = drawnByTiled(saved, samplePath(view), user.folder().path("before.png"));
    const QImage after = drawnByTiled(saved, exported, user.folder().path("after.png"));
    EXPECT_FALSE(before.isNull());
    EXPECT_EQ(before.size(), after.size());
    return boundsWhere(before,
                       [&](Point p) { return before.pixel(p.x, p.y) != after.pixel(p.x, p.y); });
}

TEST(Journey, PlaceAStairAndWalkUpIt) {
    User user;
    user.clickButton("sample-view-top-down");
    const Vec2 foot{64, 448};
    user.press("S");
    user.drag({foot + Vec2{0, 8}, foot + Vec2{64, -56}});
    const ObjectId stair = user.editor().selection().objects.at(0);
    const Vec2 middle = boundsOf(outlineOf(user.level(), *user.level().findObject(stair))).centre();
    user.drag({angleHandle(user), middle + direction({25}) * 30});
    EXPECT_NEAR(fields::stairAngle.find(user.level().findObject(stair)->properties).value(), 26.565,
                1e-3);

    const Level edited = user.level();
    const Navigator view = user.tab().canvas().navigator();
    user.hover(foot - Vec2{16, 0});
    user.press("F6");
    const std::vector<Pose> walk = user.hold({Qt::Key_D}, 150);
    EXPECT_TRUE(std::ranges::any_of(walk, [&](const Pose& pose) { return pose.stair == stair; }));
    EXPECT_GT(walk.back().feet.x, foot.x + 64);
    EXPECT_NEAR(walk.back().feet.y, walk.front().feet.y - 32, 0.05);
    EXPECT_TRUE(logLine(user.level(), user.session().playback()->recording().log().at(0))
                    .contains("Player enters stair"));
    user.press("Esc");
    EXPECT_TRUE(user.level() == edited);
    EXPECT_TRUE(user.tab().canvas().navigator() == view);

    // The cliff north of the spawn blocks.
    user.press("F5");
    const std::vector<Pose> north = user.hold({Qt::Key_Left}, 25);
    const std::vector<Pose> blocked = user.hold({Qt::Key_Up}, 120);
    EXPECT_LT(blocked.back().feet.y, north.back().feet.y);
    EXPECT_EQ(blocked.back().feet, blocked[90].feet);
    EXPECT_GT(blocked.back().feet.y, 200);
    user.press("Esc");
    EXPECT_FALSE(user.session().playback());

    const IntRect changed = saveReopenAndExport(user, View::TopDown);
    ASSERT_FALSE(changed.empty()) << "the stair's art is exported";
    EXPECT_TRUE(toRect(changed).grown(-1).touches({foot - Vec2{0, 56}, foot + Vec2{64, 8}}));
}

TEST(Journey, PaintAHillAndRunOverIt) {
    User user;
    user.clickButton("sample-view-side");
    const double ground = spawnOf(user).y;
    user.press("H");
    user.drag({{128, ground}, {192, ground - 32}, {224, ground - 32}, {256, ground}});

    user.press("F5");
    user.hold({}, 30);
    double highest = ground;
    double x = user.player().feet.x;
    // Over the new hill and then the sample's own.
    while (x < 620) {
        const Pose pose = user.hold({Qt::Key_Right}, 1).back();
        ASSERT_TRUE(pose.grounded) << "at x = " << pose.feet.x;
        ASSERT_GT(pose.feet.x, std::exchange(x, pose.feet.x));
        highest = x < 280 ? std::min(highest, pose.feet.y) : highest;
    }
    EXPECT_NEAR(highest, ground - 32, 1e-6);
    EXPECT_FALSE(user.hold({Qt::Key_Space}, 10).back().grounded);
    user.press("Esc");

    const IntRect changed = saveReopenAndExport(user, View::Side);
    EXPECT_NEAR(changed.min.x, 128, 4);
    EXPECT_NEAR(changed.max.x, 256, 4);
    EXPECT_NEAR(changed.min.y, ground - 32, 4);
}

Cell propNamed(const Level& level, std::string_view file) {
    for (const TilesetRef& ref : level.tilesets)
        for (const auto& [id, tile] : ref.tileset->tiles)
            if (tile.image.path.ends_with(file))
                return {ref.firstGid + id};
    return {};
}

/// How many pixels of the picture the player changes.
int visiblePixelsOfPlayer(User& user) {
    const Pose player = user.player();
    const Rect area{player.feet - Vec2{8, 22}, player.feet + Vec2{8, -2}};
    const QImage with = pictureOf(user.level(), area, {16, 20}, {{player}});
    const QImage without = pictureOf(user.level(), area, {16, 20});
    int count = 0;
    IntRect::at({}, {16, 20}).forEach([&](Point p) {
        count += with.pixel(p.x, p.y) != without.pixel(p.x, p.y);
    });
    return count;
}

TEST(Journey, PlaceAPropAndWalkBehindAndBeforeIt) {
    User user;
    user.clickButton("sample-view-isometric");
    const Vec2 place = spawnOf(user) + Vec2{-24, 56};
    user.pickProp(propNamed(user.level(), "/tower.png"));
    const QImage bare = user.screenshot();
    const std::size_t firstId = user.level().nextObjectId;
    user.hover(place);
    EXPECT_NE(user.screenshot(), bare);
    EXPECT_EQ(user.level().nextObjectId, firstId);
    user.click(place);
    const Object tower = *user.level().findObject(user.editor().selection().objects.at(0));
    const Rect drawn = placeTileObject(user.level(), tower).bounds();

    const auto walkPast = [&](double y) {
        user.hover({drawn.min.x - 16, y});
        user.press("F6");
        const int clear = visiblePixelsOfPlayer(user);
        for (int tick = 0; tick < 200 && user.player().feet.x < drawn.centre().x; ++tick)
            user.hold({Qt::Key_Right}, 1);
        EXPECT_GE(user.player().feet.x, drawn.centre().x);
        const double share = static_cast<double>(visiblePixelsOfPlayer(user)) / clear;
        user.press("Esc");
        return share;
    };
    EXPECT_EQ(walkPast(drawn.max.y - 48), 0);
    EXPECT_GT(walkPast(drawn.max.y + 8), 0.7);

    const TileRef tile = user.level().tileOf(tower.cell);
    const QImage art = user.session().pictures().tile(*tile.tileset, tile.id);
    const IntRect painted =
        boundsWhere(art, [&](Point p) { return qAlpha(art.pixel(p.x, p.y)) != 0; });
    EXPECT_EQ(saveReopenAndExport(user, View::Isometric).size(), painted.size());
}

} // namespace
} // namespace stile::test
