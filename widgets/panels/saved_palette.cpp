#include "widgets/panels/saved_palette.h"

#include "core/edit/commands/fragment.h"
#include "core/edit/commands/object_edits.h"
#include "widgets/common/controls.h"
#include "widgets/common/convert.h"
#include "widgets/common/icons.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/files/level_files.h"
#include "widgets/view/pictures.h"

#include <QBoxLayout>
#include <QDir>
#include <QInputDialog>
#include <QListWidget>
#include <QPainter>
#include <QUrl>

namespace stile {
namespace {

constexpr int pictureSide = 64;
enum ItemRole { PathRole = Qt::UserRole, PictureBegunRole };

/// Its art, and a frame round each shape.
QImage thumbnailOf(const Level& piece) {
    constexpr int side = 2 * pictureSide;
    const std::vector<Located> objects = locate(piece, allObjects(piece).objects);
    const Rect bounds = objects.empty() ? piece.grid.pixelBounds(piece.grid.cells())
                                        : boundsOf(piece, objects).grown(1);
    const double longer = std::max(bounds.width(), bounds.height());
    const Rect square = Rect{bounds.centre(), bounds.centre()}.grown(longer / 2);
    QImage picture = pictureOf(piece, square, {side, side});
    const Affine fit =
        Affine::scaling(Vec2{side, side} / longer) * Affine::translation(-square.min);
    QPainter painter(&picture);
    painter.setPen(QPen(toQt(colours::selection), 3));
    for (const Located& part : objects)
        if (part.object->shape != Shape::Tile)
            painter.drawRect(toQt(fit.bounds(boundsOf(outlineOf(piece, part))).grown(1)));
    painter.end();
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
            [this](QListWidgetItem* item) { use(item->data(PathRole).toString()); });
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
        item->setData(PathRole, file.filePath());
        item->setData(PictureBegunRole, false);
        item->setIcon(icon("prefab", theme().line));
    }
    drawNextThumbnail();
}

/// In the background, since each piece has tilesets of its own to read.
void SavedPalette::drawNextThumbnail() {
    const QModelIndexList undrawn = list_->model()->match(
        list_->model()->index(0, 0), PictureBegunRole, false, 1, Qt::MatchExactly);
    if (undrawn.isEmpty() || drawing_.isRunning())
        return;
    const QPersistentModelIndex index = undrawn.front();
    list_->model()->setData(index, true, PictureBegunRole);
    drawing_.start(
        [path = index.data(PathRole).toString().toStdString()] {
            const auto loaded = openLevel(path);
            return loaded ? thumbnailOf(loaded->level) : QImage();
        },
        [this, index](const QImage& picture) {
            if (index.isValid() && !picture.isNull())
                list_->item(index.row())->setIcon(QPixmap::fromImage(picture));
            drawNextThumbnail();
        });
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
        (QFile::exists(path) &&
         !confirm(window(), Ui::tr("Replace the piece “%1”?").arg(name), {}, Ui::tr("Replace"))))
        return;
    QDir().mkpath(folder_);
    if (const auto saved = saveLevel(fragment, path.toStdString()); !saved)
        showError(window(), Ui::tr("The piece was not saved."), saved.error().message);
    reload();
}

void SavedPalette::removeCurrent() {
    const QListWidgetItem* item = list_->currentItem();
    if (item && confirm(window(), Ui::tr("Delete the piece “%1”?").arg(item->text()),
                        Ui::tr("Levels that use it keep their copies."), Ui::tr("Delete"))) {
        QFile::remove(item->data(PathRole).toString());
        reload();
    }
}

void SavedPalette::use(const QString& path) {
    if (auto loaded = openLevel(path.toStdString()))
        onChosen(std::move(loaded->level));
    else
        showError(window(), Ui::tr("The piece cannot be read."), loaded.error().message);
}

} // namespace stile
