#include "widgets/panels/saved_palette.h"

#include "core/edit/commands/fragment.h"
#include "core/edit/commands/object_edits.h"
#include "core/level/placement.h"
#include "widgets/common/controls.h"
#include "widgets/common/convert.h"
#include "widgets/common/text.h"
#include "widgets/files/level_files.h"

#include <QBoxLayout>
#include <QDir>
#include <QInputDialog>
#include <QListWidget>
#include <QPainter>
#include <QUrl>

namespace stile {
namespace {

constexpr int pictureSide = 64;

QPixmap pictureOf(const Level& fragment, TilePictures& pictures) {
    const std::vector<Located> objects = locate(fragment, allObjects(fragment).objects);
    const Rect bounds = objects.empty() ? fragment.grid.pixelBounds(fragment.grid.cells())
                                        : boundsOf(fragment, objects).grown(1);
    QPixmap picture(2 * pictureSide, 2 * pictureSide);
    picture.fill(Qt::transparent);
    const double zoom = picture.width() / std::max(bounds.width(), bounds.height());
    const Affine fit = Affine::translation(Vec2{1, 1} * pictureSide) *
                       Affine::scaling({zoom, zoom}) * Affine::translation(-bounds.centre());
    QPainter painter(&picture);
    const auto draw = [&](Cell cell, const Placement& placement) {
        painter.setTransform(toQt(fit * placement.toMap));
        if (const TileRef tile = fragment.tileOf(cell); tile.exists())
            pictures.paint(painter, *tile.tileset, tile.id, toQt(Rect{{}, placement.imageSize}));
    };
    for (const Layer& layer : fragment.layers)
        if (const auto* tiles = layer.as<TileLayer>())
            tiles->cells.forEach(
                [&](Point at, Cell cell) { draw(cell, placeCell(fragment, at, cell)); });
    for (const Located& part : objects) {
        if (part.object->shape == Shape::Tile) {
            draw(part.object->cell, placeTileObject(fragment, *part.object));
            continue;
        }
        painter.resetTransform();
        painter.setPen(QPen(toQt(colours::selection), 3));
        painter.drawRect(toQt(fit.bounds(boundsOf(outlineOf(fragment, part))).grown(1)));
    }
    return picture;
}

} // namespace

SavedPalette::SavedPalette(QString folder)
    : Panel(SettingsAspect), folder_(std::move(folder)), list_(new QListWidget) {
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize({pictureSide, pictureSide});
    list_->setGridSize({pictureSide + 20, pictureSide + 2 * fontMetrics().height()});
    list_->setFocusPolicy(Qt::NoFocus);
    QLabel* note =
        plainLabel(Ui::tr("+ keeps the selection or the stamp, for any level."), "faint");
    note->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(list_, 1);
    layout->addLayout(row(
        {iconButton("add", Ui::tr("Save the selection or the stamp"), [this] { saveCurrent(); }),
         iconButton("delete", Ui::tr("Delete this piece"), [this] { removeCurrent(); }), note},
        2));
    connect(list_, &QListWidget::itemPressed, this,
            [this](QListWidgetItem* item) { use(item->data(Qt::UserRole).toString()); });
}

void SavedPalette::refresh(unsigned) {
    if (!std::exchange(loaded_, true))
        reload();
}

void SavedPalette::reload() {
    list_->clear();
    for (const QFileInfo& file : QDir(folder_).entryInfoList(
             {"*.stile"}, QDir::Files | QDir::Hidden, QDir::Name | QDir::IgnoreCase)) {
        auto* item =
            new QListWidgetItem(QUrl::fromPercentEncoding(file.completeBaseName().toUtf8()), list_);
        item->setData(Qt::UserRole, file.filePath());
        if (const auto loaded = openLevel(file.filePath().toStdString()))
            item->setIcon(pictureOf(loaded->level, session()->pictures()));
    }
}

void SavedPalette::saveCurrent() {
    const Selection& selection = editor().selection();
    const Level fragment = selection == Selection{}
                               ? stampFragment(level(), *editor().options().stamp)
                               : copyFragment(level(), selection, editor().options());
    if (fragment.layers.empty()) {
        Q_EMIT session()->remarked(Ui::tr("Select objects or tiles first, or pick a stamp."));
        return;
    }
    const QString name =
        QInputDialog::getText(window(), Ui::tr("Save piece"), Ui::tr("Name")).trimmed();
    const QString path = folder_ + "/" + QUrl::toPercentEncoding(name, " ") + ".stile";
    if (name.isEmpty() ||
        (QFile::exists(path) && ask(window(), Ui::tr("Replace the piece “%1”?").arg(name), {},
                                    {Ui::tr("Replace"), Ui::tr("Cancel")}) != 0))
        return;
    QDir().mkpath(folder_);
    if (const auto saved = saveLevel(fragment, path.toStdString()); !saved)
        showError(window(), Ui::tr("The piece was not saved."), saved.error().message);
    reload();
}

void SavedPalette::removeCurrent() {
    const QListWidgetItem* item = list_->currentItem();
    if (item && ask(window(), Ui::tr("Delete the piece “%1”?").arg(item->text()),
                    Ui::tr("Levels that use it keep their copies."),
                    {Ui::tr("Delete"), Ui::tr("Cancel")}) == 0) {
        QFile::remove(item->data(Qt::UserRole).toString());
        reload();
    }
}

void SavedPalette::use(const QString& path) {
    auto loaded = openLevel(path.toStdString());
    if (!loaded) {
        showError(window(), Ui::tr("The piece cannot be read."), loaded.error().message);
    } else if (!hasObjectLayer(loaded->level)) {
        takeStamp(editor(), loaded->level);
    } else {
        editor().setOptions([&](ToolOptions& options) {
            options.prefab = std::make_shared<Level>(std::move(loaded->level));
        });
        editor().setTool(tools::prefab);
    }
}

} // namespace stile
