// Each feature is timed from the command to the painted window, at two sizes.
#include "tests/bench/window/parts.h"

#include "app/actions/action_set.h"
#include "app/files/file_commands.h"
#include "core/level/fields.h"
#include "core/level/vocabulary.h"
#include "tests/app/driver/user.h"
#include "tests/support/figures.h"
#include "tests/support/large_level.h"
#include "widgets/checking/checker.h"
#include "widgets/common/text.h"
#include "widgets/files/data_folder.h"
#include "widgets/files/image_files.h"
#include "widgets/inspector/inspector.h"
#include "widgets/panels/minimap.h"
#include "widgets/panels/outline_panel.h"
#include "widgets/panels/tile_palette.h"

#include <QAction>
#include <QDeadlineTimer>
#include <QDir>
#include <QLineEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QThread>
#include <fmt/core.h>

#include <malloc.h>

namespace stile::test {
namespace {

double megabytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

using Figures = std::vector<std::pair<std::string, double>>;

/// A window, and the figures taken in it.
class Trial {
public:
    User user;
    Figures figures;

    void trigger(std::string_view action) { user.window().actionSet()[action]->trigger(); }

    /// The median of `rounds`. `between` runs after each, off the clock.
    void time(const std::string& name, int rounds, const std::function<void(int)>& work,
              const std::function<void()>& between = {}) {
        std::vector<double> times;
        for (int round = 0; round < rounds; ++round) {
            times.push_back(millisecondsOf([&] {
                work(round);
                user.settle();
            }));
            if (between)
                between();
        }
        figures.emplace_back(name + ", ms", medianOf(times));
    }

    /// Leaves the level open, with the work that follows an open done.
    void timeOpening(const Level& level) {
        const QString path = toQt(user.folder().path("level.stile"));
        saveOrThrow(level, path.toStdString());
        const double before = megabytesInUse();
        time("open", 3, [&](int) { openFile(user.window(), path); }, [&] { trigger("close"); });
        openFile(user.window(), path);
        rest();
        figures.emplace_back("memory, MB", megabytesInUse() - before);
    }

    bool isAtRest() {
        return user.window().checker().isCurrent() &&
               !user.window().panels().minimap->picture().isNull();
    }
    void rest() {
        user.waitUntil([&] { return isAtRest(); });
    }

    /// The longest that the window takes to come round to its events, until `done`.
    void timeStalls(const std::string& name, const std::function<bool()>& done) {
        double longest = 0;
        while (!done()) {
            longest = std::max(longest, millisecondsOf([] { QCoreApplication::processEvents(); }));
            QThread::msleep(1);
        }
        figures.emplace_back(name + ": longest stall, ms", longest);
    }

    void edit(const std::function<void(Level&)>& change) {
        user.session().document().edit("Edit", change);
    }
};

LargeLevel recipeOf(int side, int objects) {
    LargeLevel recipe{.size = {side, side}, .objects = objects};
    recipe.sheet = {dataPath("art/top-down.png")};
    recipe.sheet.size = measureImage(recipe.sheet).value();
    return recipe;
}

Level playable(const LargeLevel& recipe) {
    Level level = makeLevel(recipe);
    fields::view.set(level.properties, View::TopDown);
    fields::sorted.set(level.layers.back().properties, true);
    const Vec2 middle = level.grid.pixelBounds(level.grid.cells()).centre();
    level.addObject(
        level.layers.back().id,
        {.shape = Shape::Point, .className = std::string(classes::spawn), .position = middle});
    return level;
}

int sideAt(int times) {
    return static_cast<int>(std::lround(2048 * std::sqrt(times / 10.0)));
}

void tryFiles(Trial& trial, int times) {
    User& user = trial.user;
    trial.timeOpening(playable(recipeOf(sideAt(times), 6000 * times)));
    trial.time("save", 3, [&](int) { trial.trigger("save"); });
    for (const std::string format : {"tmx", "tmj"})
        trial.time("export " + format, 3,
                   [&](int) { exportTo(user.tab(), toQt(user.folder().path("level." + format))); });
    // A picture of the whole of such a map would have a thousand million pixels.
    user.window().addTab({playable(recipeOf(sideAt(times) / 8, 100 * times))}, {.name = "small"});
    trial.time("export PNG, of an eighth the width", 1,
               [&](int) { exportTo(user.tab(), toQt(user.folder().path("level.png"))); });
}

void tryView(Trial& trial, int times) {
    User& user = trial.user;
    user.window().addTab({playable(recipeOf(sideAt(times), 6000 * times))}, {.name = "level"});
    Canvas& canvas = user.tab().canvas();
    trial.timeStalls("first check and minimap", [&] { return trial.isAtRest(); });
    const Vec2 middle = canvas.navigator().centre;
    for (const double zoom : {4.0, 1.0, 0.37, 0.1, 0.03}) {
        canvas.centreOn(middle);
        trial.time(fmt::format("zoom to {}", zoom), 1, [&](int) { canvas.setZoom(zoom); });
        trial.time(fmt::format("pan at {}", zoom), 15,
                   [&](int round) { canvas.centreOn(middle + Vec2{12, 5} * (round + 1) / zoom); });
    }
    trial.time("fit the level", 1, [&](int) { canvas.fitLevel(); });
    canvas.setZoom(1);
    // A goal sets the checker searching for many seconds.
    trial.edit([&](Level& level) {
        level.addObject(level.layers.back().id, {.className = std::string(classes::goal),
                                                 .position = middle + Vec2{64, 0},
                                                 .size = {16, 16}});
    });
    trial.timeStalls("autosave beside a search", [&] {
        return !QDir(userFolder("recovery")).entryList({"*.stile"}).isEmpty();
    });
    trial.time("pan at 1 beside a search", 15,
               [&](int round) { canvas.centreOn(middle + Vec2{12, 5} * round); });
    LevelTab& large = user.tab();
    openSample(user.window(), View::Side);
    trial.time(
        "switch to its tab", 5, [&](int) { user.window().showTab(large); },
        [&] {
            trial.trigger("next-tab");
            user.settle();
        });
    user.window().showTab(large);
    trial.trigger("show-reach");
    const QDeadlineTimer searched(500);
    trial.timeStalls("searching for the reach tint", [&] { return searched.hasExpired(); });
    trial.time("turn the tint off and close", 1, [&](int) {
        trial.trigger("show-reach");
        user.session().document().markSaved(user.session().document().revision());
        trial.trigger("close");
    });
}

void tryPanels(Trial& trial, int times) {
    User& user = trial.user;
    Level crowded = playable(recipeOf(sideAt(times), 6000 * times));
    // No two are alike, and many have a problem.
    ObjectList& objects = crowded.layers.back().as<ObjectLayer>()->objects;
    for (ObjectList::Slot slot = 0; slot < objects.size() - 1; ++slot) {
        objects.editAt(slot).name = fmt::format("prop {}", slot);
        objects.editAt(slot).properties = {{"loot", std::int64_t{slot}, {}},
                                           {"opens", ObjectId{slot % 50 == 0 ? 1U << 30 : 0}, {}}};
    }
    user.window().addTab({std::move(crowded)}, {.name = "level"});
    trial.rest();
    const Panels& panels = user.window().panels();
    Document& document = user.session().document();
    trial.time("show the problems", 1, [&](int) {
        user.window().reveal(*user.window().findChild<QWidget*>("problem-list"));
    });
    trial.time("show the outline", 1, [&](int) { user.window().reveal(*panels.outline); });
    auto* search = panels.outline->findChild<QLineEdit*>();
    trial.time("search the outline", 7,
               [&](int round) { search->setText(QString("prop 1%1").arg(round)); });
    search->clear();
    trial.time("select one object", 7,
               [&](int round) { document.select(Selection::of({ObjectId{100U + 500 * round}})); });
    trial.time("rename it", 7, [&](int round) {
        trial.edit(
            [&](Level& level) { level.editObject(ObjectId{3100})->name = std::to_string(round); });
    });
    trial.time(
        "inspect all objects", 3, [&](int) { trial.trigger("select-all"); },
        [&] {
            document.select({});
            user.settle();
        });
    trial.trigger("select-all");
    user.settle();
    trial.time("set a field of all", 3,
               [&](int round) { user.fillIn("Elevation", QString::number(round + 1)); });
    trial.time("undo that", 3, [&](int) { trial.trigger("undo"); });
}

void tryLayers(Trial& trial, int times) {
    User& user = trial.user;
    LargeLevel recipe = recipeOf(64, 60);
    recipe.fills.assign(100 * static_cast<std::size_t>(times), 0.01);
    trial.timeOpening(playable(recipe));
    trial.time("hide a layer", 7, [&](int round) {
        trial.edit([&](Level& level) { level.layers[round].visible = false; });
    });
    user.window().panels().inspector->showSubject(Inspector::Subject::Layer);
    trial.time("choose a layer", 7,
               [&](int round) { user.editor().setLayer(user.level().layers[round].id); });
    trial.time("add a layer", 7, [&](int) { trial.trigger("layer.tiles"); });
    trial.time("propose a set-up", 3,
               [&](int) { user.window().addTab({makeLevel(recipe)}, {.name = "foreign"}); });
}

/// A sheet of 2,000 described tiles and a collection of 200 images, or ten times as many.
Level withLargeTilesets(const ScratchFolder& folder, int times) {
    LargeLevel recipe{.size = {64, 64}, .objects = 60};
    recipe.sheet = {folder.path("sheet.png"), {1600, 320 * times}};
    QImage image(recipe.sheet.size.width, recipe.sheet.size.height, QImage::Format_ARGB32);
    image.fill(Qt::darkGreen);
    image.save(toQt(recipe.sheet.path));
    Level level = playable(recipe);
    Tileset& sheet = level.tilesets[0].tileset.edit();
    for (TileId id = 0; id < sheet.idLimit(); ++id)
        sheet.tiles[id].properties = {{"name", fmt::format("tile {}", id), {}}};
    Tileset collection{.name = "props", .tileSize = {32, 32}};
    for (TileId id = 0; id < 200U * times; ++id) {
        collection.tiles[id].image = {folder.path(fmt::format("prop-{}.png", id)), {32, 32}};
        image.copy(0, 0, 32, 32).save(toQt(collection.tiles[id].image.path));
    }
    level.addTileset(std::move(collection));
    return level;
}

void tryTilesets(Trial& trial, int times) {
    User& user = trial.user;
    trial.timeOpening(withLargeTilesets(user.folder(), times));
    const Panels& panels = user.window().panels();
    trial.time("pick a tile", 7, [&](int round) { user.pickTile({1U + 280 * round * times}); });
    trial.time("show the props", 1, [&](int) { panels.palettes->setCurrentWidget(panels.props); });
    const std::uint32_t firstProp = user.level().tilesets[1].firstGid;
    trial.time("pick a prop", 7,
               [&](int round) { user.pickProp({firstProp + 28 * round * times}); });
    panels.palettes->setCurrentWidget(panels.tiles);
    trial.time("open the tileset editor", 1, [&](int) { trial.trigger("tileset.edit"); });
    trial.time("select all tiles", 1, [&](int) { user.press("Ctrl+A"); });
    trial.time("set a field of all tiles", 3,
               [&](int round) { user.fillIn("Probability", QString::number(round + 2)); });
    auto* tabs = user.frontWidget().findChild<QTabBar*>();
    trial.time("go through its tabs", 3, [&](int) {
        for (int index = tabs->count(); index-- > 0; user.settle())
            tabs->setCurrentIndex(index);
    });
}

void compareSizes(const char* group, const char* sizes, void (*run)(Trial&, int times)) {
    const auto figuresAt = [run](int times) {
        std::array<Figures, 3> runs;
        for (Figures& figures : runs) {
            Trial trial;
            run(trial, times);
            figures = trial.figures;
        }
        Figures medians = runs.front();
        for (std::size_t i = 0; i < medians.size(); ++i)
            medians[i].second = medianOf({runs[0][i].second, runs[1][i].second, runs[2][i].second});
        return medians;
    };
    const Figures usual = figuresAt(1);
    const Figures large = figuresAt(10);
    fmt::print("{}: {}\n", group, sizes);
    std::pair<double, std::string> worst;
    for (std::size_t i = 0; i < usual.size(); ++i) {
        // Under a millisecond, a ratio says more about the clock than about the work.
        const double ratio = large[i].second / std::max(1.0, usual[i].second);
        fmt::print("  {:<54}{:>9.1f}{:>9.1f}{:>7.1f} times\n", usual[i].first, usual[i].second,
                   large[i].second, ratio);
        worst =
            std::max(worst, {ratio, usual[i].first.substr(0, usual[i].first.find_first_of(":,"))});
    }
    printRatio(fmt::format("{}, ten times the size; worst: {}", group, worst.second), worst.first,
               atMost(12));
}

} // namespace

void benchGrowth() {
    const char* const maps = "648² with 6,000 props, and 2048² with 60,000";
    compareSizes("Window, files", maps, tryFiles);
    compareSizes("Window, view", maps, tryView);
    compareSizes("Window, panels", maps, tryPanels);
    compareSizes("Window, layers", "100 and 1,000", tryLayers);
    compareSizes("Window, tilesets", "2,000 tiles and 200 images, and ten times as many",
                 tryTilesets);
}

} // namespace stile::test
