#include "widgets/tilesets/add_images_dialog.h"

#include "core/edit/tilesets/sheet_guess.h"
#include "core/edit/tilesets/tile_edits.h"
#include "core/level/view.h"
#include "widgets/common/controls.h"
#include "widgets/common/convert.h"
#include "widgets/common/text.h"
#include "widgets/files/image_files.h"
#include "widgets/panels/tile_sheet.h"
#include "widgets/tilesets/sheet_preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QImageReader>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace stile {
namespace {

using Kind = ImageUse::Kind;

class AddImagesDialog : public QDialog {
public:
    /// `first` is the first image's pixels, without a colour key.
    AddImagesDialog(QWidget* parent, const Level& level, std::vector<ImageRef> images, Image first)
        : QDialog(parent), level_(level), images_(std::move(images)), first_(std::move(first)) {
        setWindowTitle(Ui::tr("Add tileset"));
        resize(980, 600);
        listUses();
        guess();
        QDialogButtonBox* buttons = dialogButtons(*this, Ui::tr("Add"));
        add_ = buttons->button(QDialogButtonBox::Ok);
        auto* column = new QWidget;
        column->setFixedWidth(310);
        auto* stack = new QVBoxLayout(column);
        stack->setContentsMargins(6, 0, 0, 0);
        stack->addLayout(makeForm());
        stack->addStretch();
        stack->addWidget(buttons);
        auto* layout = new QHBoxLayout(this);
        layout->addWidget(preview_, 1);
        layout->addWidget(thumbnails_, 1);
        layout->addWidget(column);

        // Square tiles stay square until the height is given.
        connect(width_, &QSpinBox::valueChanged, this, [this](int width) {
            if (square_)
                height_->setValue(width);
        });
        connect(height_, &QSpinBox::valueChanged, this,
                [this] { square_ = square_ && !height_->hasFocus(); });
        for (QSpinBox* box : {width_, height_, margin_, spacing_})
            connect(box, &QSpinBox::valueChanged, this, &AddImagesDialog::refresh);
        connect(use_, &QComboBox::currentIndexChanged, this, &AddImagesDialog::refresh);
        connect(keyed_, &QCheckBox::toggled, this, &AddImagesDialog::refresh);
        preview_->onClicked = [this](Point pixel) {
            if (keyed_->isChecked())
                key_ = Colour::rgb(first_.at(pixel));
            refresh();
        };
        refresh();
    }

    ImageUse answer() const {
        const Kind kind = static_cast<Kind>(use_->currentData().toPoint().x());
        ImageUse use{kind,
                     {.name = name_->text().trimmed().toStdString()},
                     static_cast<std::size_t>(use_->currentData().toPoint().y())};
        if (kind != Kind::Sheet) {
            addImages(use.tileset, images_);
            return use;
        }
        use.tileset.image = images_.front();
        if (keyed_->isChecked())
            use.tileset.image.colourKey = key_;
        use.tileset.tileSize = {width_->value(), height_->value()};
        use.tileset.margin = margin_->value();
        use.tileset.spacing = spacing_->value();
        use.takesCellSize = unpainted_ && cellSize_->isChecked();
        use.collisionFromArt = collision_->isChecked();
        return use;
    }

private:
    void listUses() {
        const auto offer = [&](const QString& text, Kind kind, int collection = 0) {
            use_->addItem(text, QPoint(static_cast<int>(kind), collection));
        };
        const bool single = images_.size() == 1;
        if (single)
            offer(Ui::tr("A sheet of tiles"), Kind::Sheet);
        offer(single ? Ui::tr("One prop, in a new collection")
                     : Ui::tr("Props, in a new collection"),
              Kind::NewCollection);
        for (int index = 0; index < std::ssize(level_.tilesets); ++index)
            if (const Tileset& set = *level_.tilesets[index].tileset;
                set.isCollection() && !set.missing)
                offer((single ? Ui::tr("One prop, added to %1") : Ui::tr("Props, added to %1"))
                          .arg(toQt(set.name)),
                      Kind::IntoCollection, index);
        if (!single)
            offer(Ui::tr("Sheets of tiles, one by one"), Kind::SheetEach);
        use_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        const QFileInfo file(toQt(images_.front().path));
        name_->setText(single ? file.completeBaseName() : file.dir().dirName());
    }

    void guess() {
        const auto key = guessColourKey(first_);
        keyed_->setChecked(key.has_value());
        key_ = key.value_or(Colour::rgb(first_.at({})));
        const SheetGrid grid = guessGrid(first_, level_.grid.tileSize);
        const auto set = [](QSpinBox* box, int least, int most, int value) {
            box->setRange(std::min(least, most), most);
            box->setValue(value);
            box->setSuffix(" " + Ui::tr("px"));
        };
        set(width_, smallestTileSide, first_.size.width, grid.tileSize.width);
        set(height_, smallestTileSide, first_.size.height, grid.tileSize.height);
        set(margin_, 0, 1024, grid.margin);
        set(spacing_, 0, 1024, grid.spacing);
        square_ = grid.tileSize.width == grid.tileSize.height;
        cellSize_->setChecked(level_.tilesets.empty());
    }

    QFormLayout* makeForm() {
        form_->setVerticalSpacing(8);
        const auto add = [&](const QString& label, QWidget* control) {
            control->setAccessibleName(label);
            form_->addRow(label, control);
        };
        add(Ui::tr("Use as"), use_);
        add(Ui::tr("Name"), name_);
        add(Ui::tr("Tile width"), width_);
        add(Ui::tr("Tile height"), height_);
        add(Ui::tr("Margin"), margin_);
        add(Ui::tr("Spacing"), spacing_);
        add(Ui::tr("Colour key"), keyed_);
        summary_->setWordWrap(true);
        form_->addRow(summary_);
        form_->addRow(cellSize_);
        collision_->setObjectName("collision");
        form_->addRow(collision_);
        return form_;
    }

    void refresh() {
        const ImageUse use = answer();
        const bool sheet = use.kind == Kind::Sheet;
        for (QWidget* control : QWidgetList{width_, height_, margin_, spacing_, keyed_})
            form_->setRowVisible(control, sheet);
        form_->setRowVisible(name_, sheet || use.kind == Kind::NewCollection);
        const Size cell = cellSizeFor(level_, use.tileset);
        form_->setRowVisible(cellSize_, sheet && unpainted_ && cell != level_.grid.tileSize);
        cellSize_->setText(
            Ui::tr("Make the level's tiles %1 × %2").arg(cell.width).arg(cell.height));
        form_->setRowVisible(collision_, sheet && viewOf(level_) == View::Side);
        preview_->setVisible(sheet);
        thumbnails_->setVisible(!sheet);
        add_->setEnabled(use.tileset.idLimit() > 0);
        if (sheet) {
            showSheet(use.tileset);
            return;
        }
        thumbnails_->setTileset({1, Shared<Tileset>(use.tileset)}, &pictures_);
        summary_->setText(Ui::tr("Images: %1.").arg(images_.size()));
    }

    void showSheet(const Tileset& sheet) {
        // Only the image with the present key is kept.
        if (std::exchange(shown_, sheet.image) != sheet.image)
            pictures_.forget(sheet.image.path);
        preview_->show(sheet, pictures_.image(sheet.image));
        QPixmap swatch(16, 16);
        swatch.fill(toQt(key_));
        keyed_->setIcon(keyed_->isChecked() ? swatch : QIcon());
        keyed_->setText(keyed_->isChecked() ? Ui::tr("Click the sheet to pick") : Ui::tr("None"));
        const Size count = sheet.sheetSize();
        QStringList lines{sheet.idLimit() == 0
                              ? Ui::tr("No whole tile fits the image.")
                              : Ui::tr("%1 × %2 tiles.").arg(count.width).arg(count.height)};
        const Size cell = level_.grid.tileSize;
        if (!unpainted_ && cellSizeFor(level_, sheet) != cell)
            lines << Ui::tr("The level's tiles are %1 × %2 px.").arg(cell.width).arg(cell.height);
        summary_->setText(lines.join(' '));
    }

    const Level& level_;
    const bool unpainted_ = isUnpainted(level_);
    std::vector<ImageRef> images_;
    Image first_;
    TilePictures pictures_;
    ImageRef shown_;
    Colour key_;
    bool square_ = true;
    SheetPreview* preview_ = new SheetPreview;
    TileSheet* thumbnails_ = new TileSheet(TileSheet::Layout::Flow);
    QFormLayout* form_ = new QFormLayout;
    QComboBox* use_ = new QComboBox;
    QLineEdit* name_ = new QLineEdit;
    QSpinBox* width_ = new QSpinBox;
    QSpinBox* height_ = new QSpinBox;
    QSpinBox* margin_ = new QSpinBox;
    QSpinBox* spacing_ = new QSpinBox;
    QCheckBox* keyed_ = new QCheckBox;
    QLabel* summary_ = plainLabel({}, "faint");
    QCheckBox* cellSize_ = new QCheckBox;
    QCheckBox* collision_ = new QCheckBox(Ui::tr("Take collision from the art"));
    QPushButton* add_ = nullptr;
};

} // namespace

QString imagePatterns() {
    QStringList patterns{"*.aseprite", "*.ase"};
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + QString::fromLatin1(format);
    return patterns.join(' ');
}

std::vector<ImageRef> measureImages(QWidget* parent, const QStringList& paths) {
    std::vector<ImageRef> images;
    QStringList causes;
    for (const QString& path : paths) {
        const std::string whole = QFileInfo(path).absoluteFilePath().toStdString();
        if (const auto size = measureImage({whole}))
            images.push_back({whole, *size});
        else
            causes << toQt(size.error().message);
    }
    constexpr int mostNamed = 8;
    if (!causes.isEmpty())
        showError(parent,
                  causes.size() == 1 ? Ui::tr("The image cannot be read.")
                                     : Ui::tr("%1 images cannot be read.").arg(causes.size()),
                  causes.mid(0, mostNamed).join('\n').toStdString());
    return images;
}

std::optional<ImageUse> askAboutImages(QWidget* parent, const Level& level,
                                       const std::vector<ImageRef>& images) {
    auto first = decodeImage(images.front());
    if (!first) {
        showError(parent, Ui::tr("The image cannot be read."), first.error().message);
        return std::nullopt;
    }
    AddImagesDialog dialog(parent, level, images, std::move(*first));
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.answer()) : std::nullopt;
}

} // namespace stile
