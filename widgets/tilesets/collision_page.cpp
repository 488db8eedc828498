#include "widgets/tilesets/tileset_page.h"

#include "core/edit/tilesets/shape_bench.h"
#include "core/edit/tilesets/tile_collision.h"
#include "core/level/movement_fields.h"
#include "widgets/canvas/paint_marks.h"
#include "widgets/common/controls.h"
#include "widgets/common/convert.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/files/image_files.h"
#include "widgets/tilesets/bench_view.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPainter>
#include <QPushButton>

namespace stile {
namespace {

struct Preset {
    std::string_view label;
    Profile profile;
};

constexpr Preset presets[] = {{"Block", {}},
                              {"Half block", {12, 12}},
                              {"Slope 1:1", {0, 24}},
                              {"Slope 1:2, lower", {0, 12}},
                              {"Slope 1:2, upper", {12, 24}},
                              {"Slope 1:3, lower", {0, 8}},
                              {"Slope 1:3, middle", {8, 16}},
                              {"Slope 1:3, upper", {16, 24}},
                              {"Slope 1:4, first", {0, 6}},
                              {"Slope 1:4, second", {6, 12}},
                              {"Slope 1:4, third", {12, 18}},
                              {"Slope 1:4, fourth", {18, 24}}};

QIcon iconOf(const Wedge& wedge) {
    constexpr int side = 96;
    QPixmap picture(side, side);
    picture.fill(theme().line);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().text);
    painter.drawPolygon(toQt(wedge.outline({side, side})));
    painter.end();
    return picture;
}

class CollisionPage : public TilesetPage {
public:
    CollisionPage(Session& session, const TileChoice& choice)
        : TilesetPage(session, choice), bench_(session.document()),
          benchView_(addView(bench_, toolRow())) {
        wholeSet_->setProperty("primary", true);
        report_->setWordWrap(true);
        addControl(wholeSet_);
        addControl(selected_);
        addControl(report_);
        addControl(plainLabel(Ui::tr("Presets"), "heading"));
        auto* grid = new QGridLayout(presets_);
        grid->setContentsMargins({});
        grid->setSpacing(2);
        for (const Preset& preset : presets) {
            constexpr int columns = 6;
            const Wedge wedge{preset.profile};
            QToolButton* button = iconButton("", translated(preset.label), [this, wedge] {
                change("Set collision",
                       [&](Tile& tile, Size size) { setCollision(tile, size, wedge); });
            });
            button->setIcon(iconOf(wedge));
            button->setIconSize({28, 28});
            grid->addWidget(button, grid->count() / columns, grid->count() % columns);
        }
        addControl(presets_);
    }

    void refresh() override {
        bench_.show(choice());
        benchView_->refresh();
        // Seen from above, a tile that is opaque all over is more often a floor than a wall.
        wholeSet_->setVisible(viewOf(level()) == View::Side);
        selected_->setEnabled(!choice().tiles.empty());
        presets_->setEnabled(!choice().tiles.empty());
        if (document().revision() != reported_)
            report_->hide();
        showForm(choiceTitle().toStdString(), [&](Form& form) {
            if (choice().tiles.empty())
                return;
            form.addHeading(choiceTitle());
            const Field flags[] = {&fields::solid, &fields::oneWay, &fields::ladder,
                                   &fields::hazard};
            addFieldRows(form, tileProperties(), flags);
            form.addNote(Ui::tr("Shapes always block. Without any, Solid blocks the whole tile."));
            if (choice().tiles.size() > 1)
                form.addNote(Ui::tr("The first is shown. An edit gives its shapes to all."));
        });
    }

    void decorate(QPainter& painter, TileId id) override {
        if (!isSolidBlock(entryOf({&tileset(), id})))
            return;
        painter.setPen(QPen(toQt(colours::solid), 0));
        painter.setBrush(toQt(colours::solid.withAlpha(70)));
        painter.drawRect(QRectF(0.04, 0.04, 0.92, 0.92));
    }

private:
    QBoxLayout* toolRow() {
        auto* group = new QButtonGroup(this);
        const auto tool = [&](std::string_view name, const QString& tip,
                              std::optional<Shape> shape) {
            QToolButton* button = iconButton(name, tip, [this, shape] {
                bench_.setDrawing(shape);
                benchView_->refresh();
            });
            button->setCheckable(true);
            button->setChecked(!shape);
            group->addButton(button);
            return button;
        };
        const auto mirror = [this](bool leftToRight) {
            return [this, leftToRight] {
                change("Mirror collision",
                       [&](Tile& tile, Size size) { mirrorCollision(tile, size, leftToRight); });
            };
        };
        return row({tool("select", Ui::tr("Select and move shapes"), std::nullopt),
                    tool("rectangle", Ui::tr("Draw a rectangle"), Shape::Rectangle),
                    tool("polygon", Ui::tr("Draw a polygon"), Shape::Polygon),
                    tool("ellipse", Ui::tr("Draw an ellipse"), Shape::Ellipse), nullptr,
                    iconButton("flip-x", Ui::tr("Mirror left to right"), mirror(true)),
                    iconButton("flip-y", Ui::tr("Mirror top to bottom"), mirror(false)),
                    iconButton("delete", Ui::tr("Remove all collision"), [this] {
                        change("Remove collision", [](Tile& tile, Size) { clearCollision(tile); });
                    })});
    }

    void change(std::string label, const std::function<void(Tile&, Size)>& how) {
        document().edit(std::move(label), [&](Level& level) {
            choice().edit(level, [&](Tile& tile, const Tileset& set, TileId id) {
                how(tile, set.rectOf(id).size());
            });
        });
    }

    void readArt(const TileChoice& tiles, Existing existing) {
        Result<ArtCollision> found;
        document().edit("Collision from art", [&](Level& level) {
            found = collisionFromArt(level, tiles, existing, decodeImage);
        });
        if (!found) {
            showError(this, Ui::tr("The image cannot be read."), found.error().message);
            return;
        }
        QString text = Ui::tr("Blocks: %1. Slopes and slabs: %2.\nLeft as decoration: %3.")
                           .arg(found->blocks)
                           .arg(found->shapes)
                           .arg(found->decorations);
        if (found->kept > 0)
            text += " " + Ui::tr("Already set, and kept: %1.").arg(found->kept);
        report_->setText(text);
        report_->show();
        reported_ = document().revision();
    }

    ShapeBench bench_;
    BenchView* benchView_;
    QPushButton* wholeSet_ =
        textButton(Ui::tr("Collision from art"),
                   Ui::tr("Gives every tile that has no collision yet the block or slope that its "
                          "pixels show."),
                   [this] { readArt(allTilesOf(level(), choice().tileset), Existing::Keep); });
    QPushButton* selected_ = textButton(
        Ui::tr("From art, for the selected tiles"),
        Ui::tr("Replaces their collision with the block or slope that their pixels show."),
        [this] { readArt(choice(), Existing::Replace); });
    QLabel* report_ = plainLabel({}, "faint");
    QWidget* presets_ = new QWidget;
    std::optional<Document::Revision> reported_;
};

} // namespace

TilesetPage* makeCollisionPage(Session& session, const TileChoice& choice) {
    return new CollisionPage(session, choice);
}

} // namespace stile
