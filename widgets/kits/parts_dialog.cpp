#include "widgets/kits/parts_dialog.h"

#include "core/edit/kits/showpiece.h"
#include "core/edit/kits/site.h"
#include "core/edit/kits/stair_upkeep.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/panels/tile_sheet.h"
#include "widgets/session/session.h"
#include "widgets/view/pictures.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>
#include <QTabBar>

namespace stile {
namespace {

constexpr QSize slotSize{80, 64};
constexpr QSize previewSize{520, 210};
constexpr int slotsAcross = 5;
constexpr int cardGap = 4;
constexpr double exampleOpacity = 0.35;

/// `picture` in the middle of `frame`, magnified by a whole number if it is small.
QPixmap framed(const QImage& picture, QSize frame, double opacity, double pixelRatio) {
    QPixmap pixmap(frame * pixelRatio);
    // Shadows and outlines show on this, whatever the theme.
    pixmap.fill(QColor(0x4f7a6a));
    if (!picture.isNull()) {
        const double fit = std::min(1.0 * pixmap.width() / picture.width(),
                                    1.0 * pixmap.height() / picture.height());
        QRectF target({}, QSizeF(picture.size()) * (fit < 1 ? fit : std::floor(fit)));
        target.moveCenter(QRectF(pixmap.rect()).center());
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, fit < 1);
        painter.setOpacity(opacity);
        painter.drawImage(target.toRect(), picture);
    }
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

QImage pictureOfBlock(TilePictures& pictures, const Level& level, const Stamp& block) {
    Vec2 pitch{1, 1};
    for (const Cell cell : block.cells)
        if (const Vec2 size = imageSizeOf(level, cell); !cell.empty())
            pitch = {std::max(pitch.x, size.x), std::max(pitch.y, size.y)};
    const QSize step(floorToInt(pitch.x), floorToInt(pitch.y));
    QImage picture(step.width() * block.size.width, step.height() * block.size.height,
                   QImage::Format_ARGB32_Premultiplied);
    if (picture.isNull())
        return picture;
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    IntRect::at({}, block.size).forEach([&](Point at) {
        if (const TileRef tile = level.tileOf(block.at(at)); tile.exists())
            painter.drawImage(at.x * step.width(), at.y * step.height(),
                              pictures.tile(*tile.tileset, tile.id));
    });
    return picture;
}

/// Null if nothing of it can be built.
QImage pictureOfStructure(const Level& level, Structure structure) {
    const Level built = showpieceOf(level, structure);
    const Rect map = built.grid.pixelBounds(built.grid.cells());
    constexpr int most = 2048;
    const QImage whole = pictureOf(
        built, map,
        {std::min(most, ceilToInt(map.width())), std::min(most, ceilToInt(map.height()))});
    IntRect drawn;
    IntRect::at({}, {whole.width(), whole.height()}).forEach([&](Point p) {
        if (qAlpha(whole.pixel(p.x, p.y)) > 0)
            drawn = drawn.united(IntRect::at(p, {1, 1}));
    });
    return drawn.empty() ? QImage()
                         : whole.copy(drawn.min.x, drawn.min.y, drawn.width(), drawn.height());
}

class PartsDialog : public QDialog {
public:
    PartsDialog(QWidget* parent, Session& session, Structure first, const Level& example)
        : QDialog(parent), pictures_(session.pictures()), level_(session.level()),
          example_(example) {
        setWindowTitle(Ui::tr("Assign parts"));
        auto* grid = new QGridLayout(this);
        grid->addLayout(makeStructureSide(), 0, 0);
        grid->addLayout(makeTileSide(), 0, 1);
        grid->addWidget(dialogButtons(*this), 1, 0, 1, 2);
        grid->setColumnStretch(1, 1);
        grid->setHorizontalSpacing(14);
        resize(980, 600);
        for (int tab = 0; tab < tabs_->count(); ++tab)
            if (structureAt(tab) == first)
                tabs_->setCurrentIndex(tab);
        connect(tabs_, &QTabBar::currentChanged, this, [this] { showStructure(); });
        showStructure();
    }

    const Level& level() const { return level_; }

private:
    QLayout* makeStructureSide() {
        const QString titles[] = {Ui::tr("Stair"), Ui::tr("Platform"), Ui::tr("Bridge"),
                                  Ui::tr("Hill")};
        for (int index = 0; index < std::ssize(titles); ++index)
            if (!partsOf(static_cast<Structure>(index), viewOf(level_)).empty())
                tabs_->setTabData(tabs_->addTab(titles[index]), index);
        tabs_->setExpanding(false);
        preview_->setAlignment(Qt::AlignCenter);
        caption_->setAlignment(Qt::AlignCenter);
        cards_->setAlignment(Qt::AlignLeft);
        cards_->setSpacing(cardGap);
        help_->setWordWrap(true);
        help_->setAlignment(Qt::AlignTop);
        clear_->setAutoDefault(false);
        connect(clear_, &QPushButton::clicked, this, [this] { assign({}); });
        connect(slots_, &QButtonGroup::idClicked, this, [this] { showSlot(); });
        auto* column = new QVBoxLayout;
        column->setSpacing(8);
        column->addWidget(tabs_);
        column->addWidget(preview_);
        column->addWidget(caption_);
        column->addLayout(cards_);
        column->addWidget(help_, 1);
        column->addLayout(row({clear_, nullptr}));
        return column;
    }

    QLayout* makeTileSide() {
        for (const TilesetRef& ref : level_.tilesets)
            tilesets_->addItem(toQt(ref.tileset->name));
        tilesets_->setPlaceholderText(Ui::tr("The level has no tileset yet"));
        connect(tilesets_, &QComboBox::currentIndexChanged, this, [this] { showTileset(); });
        sheet_->setObjectName("parts-sheet");
        sheet_->onPicked = [this](const Stamp& block) { picked_ = block; };
        // A drag picks again with each move, so the part is given when it ends.
        sheet_->viewport()->installEventFilter(this);
        auto* column = new QVBoxLayout;
        column->addWidget(tilesets_);
        column->addWidget(sheet_, 1);
        showTileset();
        return column;
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonRelease)
            QMetaObject::invokeMethod(this, [this] { takePick(); }, Qt::QueuedConnection);
        return QDialog::eventFilter(watched, event);
    }

    Structure structureAt(int tab) const {
        return static_cast<Structure>(tabs_->tabData(tab).toInt());
    }
    const PartInfo& chosen() const { return parts_[slots_->checkedId()]; }

    void showTileset() {
        if (tilesets_->currentIndex() >= 0)
            sheet_->setTileset(level_.tilesets[tilesets_->currentIndex()], &pictures_);
        if (slots_->checkedButton())
            sheet_->setChosen(Kit(level_).assigned(chosen().part).cells);
    }

    void showStructure() {
        qDeleteAll(slots_->buttons());
        parts_ = partsOf(structureAt(tabs_->currentIndex()), viewOf(level_));
        for (int index = 0; index < std::ssize(parts_); ++index) {
            QToolButton* slot = card({}, slotSize, translated(parts_[index].label));
            slot->setCheckable(true);
            slot->setToolTip(plainTip(translated(parts_[index].help)));
            slot->setFixedWidth((previewSize.width() + cardGap) / slotsAcross - cardGap);
            slots_->addButton(slot, index);
            cards_->addWidget(slot, index / slotsAcross, index % slotsAcross);
        }
        slots_->button(0)->setChecked(true);
        showParts();
        showSlot();
    }

    /// What is not assigned yet shows the example's, faintly.
    void showParts() {
        const Kit own(level_);
        const Kit sample(example_);
        for (int index = 0; index < std::ssize(parts_); ++index) {
            const KitPart part = parts_[index].part;
            const bool assigned = !own.assigned(part).empty();
            const QImage picture = own.has(part)
                                       ? pictureOfBlock(pictures_, level_, own[part])
                                       : pictureOfBlock(pictures_, example_, sample[part]);
            slots_->button(index)->setIcon(
                framed(picture, slotSize, assigned ? 1 : exampleOpacity, devicePixelRatioF()));
        }
        const Structure structure = structureAt(tabs_->currentIndex());
        const QImage built = pictureOfStructure(level_, structure);
        preview_->setPixmap(built.isNull()
                                ? framed(pictureOfStructure(example_, structure), previewSize,
                                         2 * exampleOpacity, devicePixelRatioF())
                                : framed(built, previewSize, 1, devicePixelRatioF()));
        caption_->setText(
            built.isNull()
                ? Ui::tr("An example. Choose a slot, then pick its tiles on the right.")
                : Ui::tr("Built from your parts. A faint slot has no tiles of its own."));
    }

    void showSlot() {
        const Stamp block = Kit(level_).assigned(chosen().part);
        help_->setText(translated(chosen().help));
        clear_->setEnabled(!block.empty());
        sheet_->setChosen(block.cells);
    }

    void assign(const Stamp& block) {
        assignPart(level_, chosen().part, block);
        showParts();
        showSlot();
    }

    /// Goes on to the next slot that still wants tiles.
    void takePick() {
        const Stamp block = std::exchange(picked_, {});
        if (block.empty())
            return;
        assign(block);
        const Kit kit(level_);
        for (int index = slots_->checkedId() + 1; index < std::ssize(parts_); ++index)
            if (!kit.has(parts_[index].part))
                return slots_->button(index)->click();
    }

    TilePictures& pictures_;
    Level level_;
    const Level& example_;
    std::vector<PartInfo> parts_;
    Stamp picked_;
    QTabBar* tabs_ = new QTabBar;
    QLabel* preview_ = new QLabel;
    QLabel* caption_ = plainLabel({}, "faint");
    QGridLayout* cards_ = new QGridLayout;
    QButtonGroup* slots_ = new QButtonGroup(this);
    QLabel* help_ = plainLabel({});
    QPushButton* clear_ = new QPushButton(Ui::tr("Empty this slot"));
    QComboBox* tilesets_ = new QComboBox;
    TileSheet* sheet_ = new TileSheet(TileSheet::Layout::Sheet);
};

} // namespace

void assignParts(QWidget* parent, Session& session, Structure structure, const Level& example) {
    PartsDialog dialog(parent, session, structure, example);
    if (dialog.exec() != QDialog::Accepted)
        return;
    session.document().edit("Assign parts", [&](Level& level) {
        level.tilesets = dialog.level().tilesets;
        redressStairs(level);
    });
}

} // namespace stile
