#include "app/actions/action_set.h"
#include "app/files/starter_art.h"
#include "app/window/level_tab.h"
#include "app/window/main_window.h"
#include "core/edit/commands/tileset_edits.h"
#include "core/edit/tilesets/tile_collision.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/files/image_files.h"
#include "widgets/files/level_files.h"
#include "widgets/panels/tile_palette.h"
#include "widgets/tilesets/add_images_dialog.h"
#include "widgets/tilesets/tileset_editor.h"

#include <QApplication>
#include <QFileDialog>
#include <QSettings>
#include <QTabWidget>

namespace stile {
namespace {

using Tab = TilesetEditor::Tab;

/// The tileset editor, if the command came from there.
QWidget* asker(MainWindow& window) {
    QWidget* active = QApplication::activeWindow();
    return active && active->objectName() == "tileset-editor" ? active : &window;
}

bool isTilesetFile(const QString& path) {
    return QStringList{"tsx", "tsj"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

/// If the level has an edited copy of this file, offers to go back to the file.
bool offerToRelink(MainWindow& window, const Tileset& file) {
    const std::vector<TilesetRef> own = editorOf(window).level().tilesets;
    for (std::size_t index = 0; index < own.size(); ++index) {
        if (originOf(*own[index].tileset) != file.source)
            continue;
        if (ask(asker(window), Ui::tr("The level has an edited copy of %1.").arg(toQt(file.source)),
                {}, {Ui::tr("Go back to the file"), Ui::tr("Keep the copy")}) == 0)
            editorOf(window).document().edit(
                "Link tileset", [&](Level& level) { replaceTileset(level, index, file); });
        return true;
    }
    return false;
}

void addReady(MainWindow& window, const Result<std::vector<Tileset>>& tilesets) {
    if (!tilesets) {
        showError(asker(window), Ui::tr("The tileset cannot be read."), tilesets.error().message);
        return;
    }
    if (tilesets->size() == 1 && offerToRelink(window, tilesets->front()))
        return;
    Session& session = window.tab()->session();
    const Level before = session.level();
    session.document().edit("Add tileset", [&](Level& level) {
        for (const Tileset& tileset : *tilesets) {
            if (level.tilesets.empty() && !tileset.isCollection() && isUnpainted(level))
                setCellSize(level, cellSizeFor(level, tileset));
            ensureTileset(level, tileset);
        }
    });
    const std::vector<TilesetRef> all = session.level().tilesets;
    for (std::size_t index = before.tilesets.size(); index < all.size(); ++index) {
        const bool props = all[index].tileset->isCollection();
        if (!props || tilesets->size() == 1)
            window.panels().tiles->showTileset(index);
        if (props || tilesets->size() == 1)
            window.panels().props->showTileset(index);
    }
    const Size cell = session.level().grid.tileSize;
    if (all.size() == before.tilesets.size())
        Q_EMIT session.remarked(Ui::tr("The level has this tileset already."));
    if (cell != before.grid.tileSize) {
        window.tab()->canvas().fitLevel();
        Q_EMIT session.remarked(
            Ui::tr("The level's tiles are now %1 × %2 px.").arg(cell.width).arg(cell.height));
    }
}

void addStarter(MainWindow& window) {
    addReady(window, starterTilesets(window.tab()->likelyView(), editorOf(window).level()));
}

/// Gives the index of the tileset that has the images.
std::size_t carryOut(Level& level, const ImageUse& use, const std::vector<ImageRef>& images) {
    if (use.kind == ImageUse::Kind::IntoCollection) {
        TileChoice{use.collection}.editSet(level, [&](Tileset& set) { addImages(set, images); });
        return use.collection;
    }
    if (use.takesCellSize)
        setCellSize(level, cellSizeFor(level, use.tileset));
    const std::size_t index =
        choiceOf(level, {ensureTileset(level, use.tileset)}).value_or(TileChoice{}).tileset;
    // The dialog has just read the image, and a failure leaves the tiles as they are.
    if (use.collisionFromArt)
        std::ignore =
            collisionFromArt(level, allTilesOf(level, index), Existing::Keep, decodeImage);
    return index;
}

/// False if the user called it off.
bool addFromImages(MainWindow& window, const std::vector<ImageRef>& images) {
    using Kind = ImageUse::Kind;
    const Level before = editorOf(window).level();
    const auto use = askAboutImages(asker(window), before, images);
    if (!use)
        return false;
    if (use->kind == Kind::SheetEach)
        return std::ranges::all_of(
            images, [&](const ImageRef& image) { return addFromImages(window, {image}); });
    std::size_t index = 0;
    editorOf(window).document().edit("Add tileset",
                                     [&](Level& level) { index = carryOut(level, *use, images); });
    if (editorOf(window).level().grid != before.grid)
        window.tab()->canvas().fitLevel();
    const Panels& panels = window.panels();
    TilePalette* palette = use->kind == Kind::Sheet ? panels.tiles : panels.props;
    panels.palettes->setCurrentWidget(palette);
    palette->showTileset(index);
    return true;
}

void browse(MainWindow& window) {
    const QString setting = "folders/art";
    const QStringList paths = QFileDialog::getOpenFileNames(
        asker(window), Ui::tr("Add tileset"), QSettings().value(setting).toString(),
        Ui::tr("Images and tilesets") + " (" + imagePatterns() + " *.tsx *.tsj *.json);;" +
            Ui::tr("All files") + " (*)");
    if (!paths.isEmpty())
        QSettings().setValue(setting, QFileInfo(paths.front()).path());
    addTilesets(window, paths);
}

void remove(MainWindow& window, std::size_t index) {
    const Level level = editorOf(window).level();
    Level without = level;
    removeTileset(without, index);
    if (without.layers != level.layers &&
        !confirm(asker(window),
                 Ui::tr("The level uses %1.").arg(toQt(level.tilesets[index].tileset->name)),
                 Ui::tr("Its tiles and props go with it."), Ui::tr("Remove")))
        return;
    editorOf(window).document().edit("Remove tileset", [&](Level& edited) { edited = without; });
}

QString ownFile(const Tileset& tileset) {
    const QString path = toQt(originOf(tileset));
    return isTilesetFile(path) && !isInstalled(path) ? path : QString();
}

/// Writes the tileset, with copies of any starter art that it shows, and reads it back.
Result<Tileset> writeFile(Tileset tileset, const std::string& path) {
    if (isInstalled(toQt(path)))
        return failure(Ui::tr("%1: this folder is part of Stile. Choose another.")
                           .arg(toQt(path))
                           .toStdString());
    tileset.source.clear();
    removeProperty(tileset.properties, originProperty);
    Level holder;
    holder.addTileset(std::move(tileset));
    return withOwnArt(std::move(holder), path)
        .and_then([&](const Level& own) { return saveTileset(*own.tilesets[0].tileset, path); })
        .and_then([&] { return openTileset(path); });
}

void saveTo(MainWindow& window, std::size_t index, const QString& path) {
    const auto saved =
        writeFile(*editorOf(window).level().tilesets[index].tileset, path.toStdString());
    if (saved)
        editorOf(window).document().edit(
            "Link tileset", [&](Level& level) { replaceTileset(level, index, *saved); });
    else
        showError(asker(window), Ui::tr("The tileset was not saved."), saved.error().message);
}

void saveAs(MainWindow& window, std::size_t index) {
    const Tileset tileset = *editorOf(window).level().tilesets[index].tileset;
    QString beside = toQt(tileset.image.path);
    if (beside.isEmpty() || isInstalled(beside))
        beside = window.tab()->file.path;
    QFileDialog dialog(
        asker(window), Ui::tr("Save as tileset file"),
        QFileInfo(beside).dir().filePath(toQt(tileset.name).replace('/', '-') + ".tsx"),
        Ui::tr("Tiled tileset") + " (*.tsx *.tsj)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("tsx");
    if (dialog.exec() == QDialog::Accepted)
        saveTo(window, index, dialog.selectedFiles().front());
}

void openEditor(MainWindow& window, const TileChoice& choice, std::optional<Tab> tab) {
    LevelTab& owner = *window.tab();
    for (QWidget* open : owner.findChildren<QWidget*>("tileset-editor")) {
        if (open->isVisible()) {
            static_cast<TilesetEditor*>(open)->choose(choice, tab);
            return;
        }
    }
    const auto saveBack = [&window](std::size_t index) {
        const QString path = ownFile(*editorOf(window).level().tilesets[index].tileset);
        if (window.tab()->assets().isUnchanged(path) ||
            confirm(asker(window),
                    Ui::tr("%1 may have changed since this level copied it.")
                        .arg(QFileInfo(path).fileName()),
                    Ui::tr("Replacing it would lose those changes."), Ui::tr("Replace")))
            saveTo(window, index, path);
    };
    (new TilesetEditor(
         owner.session(), owner,
         {window.actionSet()["tileset.add"], window.actionSet().list({"undo", "redo"}),
          [&window](std::size_t index) { remove(window, index); },
          [&window](std::size_t index) { saveAs(window, index); }, saveBack, ownFile}))
        ->choose(choice, tab);
}

/// What the palette in front shows, with the tiles that are in hand.
void editFromPalette(MainWindow& window) {
    const Panels& panels = window.panels();
    const bool props = panels.palettes->currentWidget() == panels.props;
    const Editor& editor = editorOf(window);
    TileChoice choice{static_cast<std::size_t>(
        std::max(0, (props ? panels.props : panels.tiles)->currentTileset()))};
    for (const Cell cell :
         props ? std::vector{editor.options().prop} : editor.options().stamp->cells)
        if (const auto held = choiceOf(editor.level(), cell);
            held && held->tileset == choice.tileset)
            choice.tiles.push_back(held->tiles.front());
    std::ranges::sort(choice.tiles);
    choice.tiles.erase(std::unique(choice.tiles.begin(), choice.tiles.end()), choice.tiles.end());
    const bool terrains =
        panels.palettes->currentIndex() + 1 == static_cast<int>(Tool::Palette::Terrains);
    const bool side = viewOf(editor.level()) == View::Side;
    openEditor(window, choice,
               terrains ? Tab::Terrain
               : side   ? Tab::Collision
               : props  ? Tab::Prop
                        : Tab::Tile);
}

std::optional<TileChoice> selectedProp(MainWindow& window) {
    if (!hasLevel(window) || editorOf(window).selection().objects.size() != 1)
        return std::nullopt;
    const Level& level = editorOf(window).level();
    const Object* object = level.findObject(editorOf(window).selection().objects.front());
    return object ? choiceOf(level, object->cell) : std::nullopt;
}

} // namespace

void addTilesets(MainWindow& window, const QStringList& paths) {
    QStringList pictures;
    for (const QString& path : paths) {
        if (isTilesetFile(path) || path.endsWith(".json", Qt::CaseInsensitive))
            addReady(window, openTileset(path.toStdString()).transform([](Tileset tileset) {
                return std::vector{std::move(tileset)};
            }));
        else
            pictures << path;
    }
    if (const auto images = measureImages(asker(window), pictures); !images.empty())
        addFromImages(window, images);
}

std::vector<Action> tilesetActions() {
    return {{"tileset.add", "Add tileset…", "", "add", browse},
            {"tileset.starter", "Add the starter tilesets", "", "", addStarter},
            {"tileset.edit", "Edit tilesets…", "", "edit", editFromPalette},
            {"prop.edit", "Edit prop…", "", "prop",
             [](MainWindow& w) {
                 if (const auto prop = selectedProp(w))
                     openEditor(w, *prop, Tab::Prop);
             },
             [](MainWindow& w) { return selectedProp(w).has_value(); }}};
}

} // namespace stile
