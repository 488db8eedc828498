#include "widgets/tilesets/tileset_page.h"

#include "core/edit/tilesets/wang_edits.h"
#include "widgets/canvas/paint_marks.h"
#include "widgets/common/controls.h"
#include "widgets/common/convert.h"
#include "widgets/common/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>
#include <QPainter>

namespace stile {
namespace {

class TerrainPage : public TilesetPage {
public:
    TerrainPage(Session& session, const TileChoice& choice) : TilesetPage(session, choice) {
        sets_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        sets_->setPlaceholderText(Ui::tr("No terrain sets"));
        colours_->setObjectName("terrains");
        colours_->setFixedHeight(170);
        colours_->setIconSize({16, 16});
        QBoxLayout* top =
            row({sets_, iconButton("add", Ui::tr("Add a terrain set"), [this] { addSet(); }),
                 removeSet_});
        top->setStretch(0, 1);
        addControls(top);
        addControls(
            row({plainLabel(Ui::tr("Terrains"), "heading"), nullptr, addColour_, removeColour_}));
        addControl(colours_);
        connect(sets_, &QComboBox::activated, this, [this](int index) { take(index, 0); });
        connect(colours_, &QListWidget::currentRowChanged, this,
                [this](int index) { take(set_, index); });
    }

    void refresh() override {
        const std::vector<WangSet>& sets = tileset().wangSets;
        set_ = std::clamp(set_, 0, std::max(0, static_cast<int>(sets.size()) - 1));
        sets_->clear();
        for (const WangSet& each : sets)
            sets_->addItem(toQt(each.name));
        sets_->setCurrentIndex(set_);
        const WangSet* set = setIn(tileset());
        showColours(set ? set->colours : std::vector<WangColour>{});
        const bool hasColour = set && !set->colours.empty();
        removeSet_->setEnabled(set != nullptr);
        addColour_->setEnabled(set && set->colours.size() < mostWangColours);
        removeColour_->setEnabled(hasColour);
        showForm(hasColour ? "colour"
                 : set     ? "set"
                           : "none",
                 [&](Form& form) {
                     if (hasColour)
                         addColourRows(form);
                     if (set)
                         addSetRows(form);
                     form.addNote(
                         hasColour ? Ui::tr("Drag over the tiles to mark where they show this "
                                            "terrain. Right drag erases; Shift takes whole tiles.")
                                   : Ui::tr("A terrain set tells the terrain tool which tiles join "
                                            "grass to sand, say. Add one with the + above."));
                 });
    }

    bool touch(const TileSheet::Touch& touch) override {
        using Phase = TileSheet::Touch::Phase;
        if (touch.phase == Phase::Press) {
            if (listed_.empty())
                return false;
            stroke_.reset();
            stroke_.emplace(document().begin("Mark terrain"));
            erasing_ = touch.right;
        }
        if (stroke_ && touch.tile) {
            Level edited = level();
            editSet(edited, [&](WangSet& set) {
                paintWang(set, *touch.tile,
                          touch.shift
                              ? std::nullopt
                              : std::optional(toPicture(*touch.tile).inverse()(touch.within)),
                          static_cast<std::uint8_t>(erasing_ ? 0 : colour_ + 1));
            });
            stroke_->update(std::move(edited));
        }
        if (stroke_ && touch.phase == Phase::Release) {
            stroke_->commit();
            stroke_.reset();
        }
        return true;
    }

    bool cancel() override {
        const bool painting = stroke_.has_value();
        stroke_.reset();
        return painting;
    }

    void decorate(QPainter& painter, TileId id) override {
        const WangSet* set = setIn(tileset());
        painter.setPen(QPen(QColor(0, 0, 0, 70), 0));
        painter.setBrush(Qt::NoBrush);
        const auto outline = [&](const Polygon& region) {
            return toQt(transformed(region, toPicture(id)));
        };
        painter.drawPolygon(outline(toPolygon({{}, {1, 1}})));
        if (!set || !set->tiles.contains(id))
            return;
        const WangId& marks = set->tiles.at(id);
        for (std::size_t index = 0; index < marks.size(); ++index) {
            if (marks[index] == 0 || marks[index] > set->colours.size())
                continue;

            const Colour colour = set->colours[marks[index] - 1].colour;
            // The dark edge shows a mark on art of its own colour.
            painter.setPen(QPen(toQt(colour).darker(220), 0));
            painter.setBrush(toQt(colour.withAlpha(140)));
            painter.drawPolygon(outline(wangRegion(set->type, index)));
        }
    }

private:
    Affine toPicture(TileId id) const {
        return wangToPicture(level(), {level().tilesets[choice().tileset].firstGid + id});
    }

    template <class AnyTileset>
    auto setIn(AnyTileset& tileset) const -> decltype(tileset.wangSets.data()) {
        return set_ < std::ssize(tileset.wangSets) ? &tileset.wangSets[set_] : nullptr;
    }

    void editSet(Level& level, const std::function<void(WangSet&)>& change) const {
        choice().editSet(level, [&](Tileset& tileset) {
            if (WangSet* set = setIn(tileset))
                change(*set);
        });
    }

    void take(int set, int colour) {
        set_ = set;
        colour_ = std::max(0, colour);
        onStale();
    }

    void showColours(const std::vector<WangColour>& colours) {
        const QSignalBlocker quiet(colours_);
        colour_ = std::clamp(colour_, 0, std::max(0, static_cast<int>(colours.size()) - 1));
        if (std::exchange(listed_, colours) != colours) {
            colours_->clear();
            for (const WangColour& each : colours) {
                QPixmap swatch(32, 32);
                swatch.fill(toQt(each.colour));
                QIcon picture(swatch);
                picture.addPixmap(swatch, QIcon::Selected);
                new QListWidgetItem(picture, toQt(each.name), colours_);
            }
        }
        colours_->setCurrentRow(colour_);
    }

    static void addTerrain(WangSet& set) {
        addWangColour(set, Ui::tr("Terrain %1").arg(set.colours.size() + 1).toStdString());
    }

    void addSet() {
        take(static_cast<int>(tileset().wangSets.size()), 0);
        document().edit("Add terrain set", [&](Level& level) {
            choice().editSet(level, [&](Tileset& tileset) {
                addTerrain(tileset.wangSets.emplace_back(
                    WangSet{.name = Ui::tr("Set %1").arg(set_ + 1).toStdString()}));
            });
        });
    }

    template <class T, class Get, class Set>
    Binding<T> bindSet(Get get, Set set) const {
        return bindTileset<T>(
            [this, get](const Tileset& tileset) {
                return setIn(tileset) ? std::optional<T>(get(*setIn(tileset))) : std::nullopt;
            },
            [this, set](Tileset& tileset, const T& value) {
                if (setIn(tileset))
                    set(*setIn(tileset), value);
            });
    }

    template <class T>
    Binding<T> bindColour(T WangColour::* member) const {
        return bindSet<T>(
            [this, member](const WangSet& set) {
                return colour_ < std::ssize(set.colours) ? set.colours[colour_].*member : T{};
            },
            [this, member](WangSet& set, const T& value) {
                if (colour_ < std::ssize(set.colours))
                    set.colours[colour_].*member = value;
            });
    }

    void addColourRows(Form& form) const {
        form.addText({Ui::tr("Name")}, bindColour(&WangColour::name));
        form.addColour({Ui::tr("Colour"), Ui::tr("Marks the terrain here, and nowhere else.")},
                       bindColour(&WangColour::colour));
        form.addNumber({Ui::tr("Probability")}, {0, 1e6}, bindColour(&WangColour::probability));
    }

    void addSetRows(Form& form) const {
        form.addHeading(Ui::tr("The set"));
        form.addText(
            {Ui::tr("Set name")},
            bindSet<std::string>([](const WangSet& set) { return set.name; },
                                 [](WangSet& set, const std::string& name) { set.name = name; }));
        form.addChoice(
            {Ui::tr("Tiles meet at"),
             Ui::tr("Corners suit areas such as grass, and edges lines such as fences.")},
            {Ui::tr("Corners"), Ui::tr("Edges"), Ui::tr("Corners and edges")},
            bindSet<int>([](const WangSet& set) { return static_cast<int>(set.type); },
                         [](WangSet& set, int type) {
                             setWangType(set, static_cast<WangSet::Type>(type));
                         }));
    }

    QComboBox* sets_ = new QComboBox;
    QListWidget* colours_ = new QListWidget;
    QToolButton* removeSet_ = iconButton("delete", Ui::tr("Remove this terrain set"), [this] {
        document().edit("Remove terrain set", [&](Level& level) {
            choice().editSet(level, [&](Tileset& tileset) {
                if (setIn(tileset))
                    tileset.wangSets.erase(tileset.wangSets.begin() + set_);
            });
        });
    });
    QToolButton* addColour_ = iconButton("add", Ui::tr("Add a terrain"), [this] {
        take(set_, static_cast<int>(listed_.size()));
        document().edit("Add terrain", [&](Level& level) { editSet(level, addTerrain); });
    });
    QToolButton* removeColour_ = iconButton("delete", Ui::tr("Remove this terrain"), [this] {
        document().edit("Remove terrain", [&](Level& level) {
            editSet(level, [&](WangSet& set) {
                removeWangColour(set, static_cast<std::uint8_t>(colour_ + 1));
            });
        });
    });
    std::vector<WangColour> listed_;
    int set_ = 0;
    int colour_ = 0; ///< From 0, unlike the marks.
    std::optional<Transaction> stroke_;
    bool erasing_ = false;
};

} // namespace

TilesetPage* makeTerrainPage(Session& session, const TileChoice& choice) {
    return new TerrainPage(session, choice);
}

} // namespace stile
