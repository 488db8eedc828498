#include "widgets/panels/choice_palettes.h"

#include "core/level/vocabulary.h"
#include "widgets/common/controls.h"
#include "widgets/common/convert.h"
#include "widgets/common/icons.h"
#include "widgets/common/text.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QListWidget>
#include <QPainter>

namespace stile {
namespace {

struct ShapeButton {
    Shape shape;
    std::string_view icon;
    std::string_view label;
};

constexpr ShapeButton shapeButtons[] = {{Shape::Rectangle, "rectangle", "Rectangle"},
                                        {Shape::Ellipse, "ellipse", "Ellipse"},
                                        {Shape::Polygon, "polygon", "Polygon"},
                                        {Shape::Polyline, "polyline", "Polyline"},
                                        {Shape::Point, "point", "Point"},
                                        {Shape::Text, "text", "Text"}};

std::string_view iconOf(Shape shape) {
    for (const ShapeButton& button : shapeButtons)
        if (button.shape == shape)
            return button.icon;
    return "prop";
}

QBoxLayout* columnIn(QWidget* panel, QListWidget* list, QLabel* note) {
    list->setFocusPolicy(Qt::NoFocus);
    note->setWordWrap(true);
    note->setMargin(8);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(list, 1);
    layout->addWidget(note);
    return layout;
}

/// The tile that the tileset names for it, or else the one that has most of it.
QPixmap pictureOf(TilePictures& pictures, const Tileset& tileset, const WangSet& set,
                  std::uint8_t colour) {
    const auto share = [colour](const auto& tile) {
        return std::ranges::count(tile.second, colour);
    };
    const auto fullest =
        std::ranges::max_element(set.tiles, [&](auto& a, auto& b) { return share(a) < share(b); });
    QPixmap picture(64, 64);
    picture.fill(fullest == set.tiles.end() ? toQt(set.colours[colour - 1].colour)
                                            : Qt::transparent);
    QPainter painter(&picture);
    if (fullest != set.tiles.end())
        pictures.paint(painter, tileset, set.colours[colour - 1].icon.value_or(fullest->first),
                       picture.rect());
    return picture;
}

} // namespace

TerrainPalette::TerrainPalette()
    : Panel(TilesetsAspect | OptionsAspect), list_(new QListWidget),
      empty_(plainLabel(
          Ui::tr("No tileset has terrains yet. Mark them under Level, Edit tilesets."), "faint")) {
    list_->setIconSize({32, 32});
    columnIn(this, list_, empty_);
    connect(list_, &QListWidget::itemPressed, this, [this] {
        editor().setOptions(
            [&](ToolOptions& options) { options.terrain = choices_[list_->currentRow()]; });
        editor().setTool(tools::terrain);
    });
}

void TerrainPalette::refresh(unsigned aspects) {
    if (aspects & TilesetsAspect) {
        list_->clear();
        choices_.clear();
        for (std::size_t t = 0; t < level().tilesets.size(); ++t) {
            const Tileset& tileset = *level().tilesets[t].tileset;
            for (std::size_t s = 0; s < tileset.wangSets.size(); ++s) {
                const WangSet& set = tileset.wangSets[s];
                for (std::size_t c = 0; c < set.colours.size() && c < 255; ++c) {
                    choices_.push_back({t, s, static_cast<std::uint8_t>(c + 1)});
                    const QString name = toQt(set.colours[c].name);
                    new QListWidgetItem(
                        pictureOf(session()->pictures(), tileset, set, choices_.back().colour),
                        name == toQt(set.name) ? name
                                               : QString("%1  (%2)").arg(name, toQt(set.name)),
                        list_);
                }
            }
        }
        empty_->setVisible(choices_.empty());
        if (editor().options().terrain.colour == 0 && !choices_.empty())
            editor().setOptions([&](ToolOptions& options) { options.terrain = choices_.front(); });
    }
    list_->setCurrentRow(static_cast<int>(std::ranges::find(choices_, editor().options().terrain) -
                                          choices_.begin()));
}

ObjectPalette::ObjectPalette()
    : Panel(SettingsAspect | OptionsAspect), list_(new QListWidget),
      shapes_(new QButtonGroup(this)), help_(plainLabel({}, "faint")) {
    setObjectName("objects");
    QBoxLayout* buttons = row({}, 4);
    for (const ShapeButton& each : shapeButtons) {
        QToolButton* button = iconButton(each.icon, translated(each.label), [this, &each] {
            editor().setOptions([&](ToolOptions& options) { options.shape = each.shape; });
            editor().setTool(tools::object);
        });
        button->setCheckable(true);
        shapes_->addButton(button, static_cast<int>(each.shape));
        buttons->addWidget(button);
    }
    buttons->addStretch();
    columnIn(this, list_, help_)->insertLayout(0, buttons);
    connect(list_, &QListWidget::itemPressed, this, [this] {
        editor().setOptions([&](ToolOptions& options) {
            options.kind = kinds_[list_->currentRow()];
            if (options.kind)
                options.shape =
                    options.kind->shape == Shape::Tile ? Shape::Rectangle : options.kind->shape;
        });
        editor().setTool(tools::object);
    });
}

void ObjectPalette::refresh(unsigned aspects) {
    if (aspects & SettingsAspect) {
        list_->clear();
        kinds_ = {nullptr};
        new QListWidgetItem(icon("object"), Ui::tr("Plain shape"), list_);
        for (const ObjectKind& kind : vocabulary().kinds) {
            if (kind.views.has(viewOf(level()))) {
                kinds_.push_back(&kind);
                (new QListWidgetItem(icon(iconOf(kind.shape), toQt(kind.colour)),
                                     translated(kind.label), list_))
                    ->setToolTip(plainTip(translated(kind.help)));
            }
        }
    }
    const ToolOptions& options = editor().options();
    list_->setCurrentRow(
        static_cast<int>(std::ranges::find(kinds_, options.kind) - kinds_.begin()));
    help_->setText(
        options.kind ? translated(options.kind->help)
                     : Ui::tr("It means nothing to Stile. Give it a class that your game knows."));
    if (QAbstractButton* button = shapes_->button(static_cast<int>(options.shape)))
        button->setChecked(true);
}

} // namespace stile
