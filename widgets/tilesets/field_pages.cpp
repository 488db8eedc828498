// The two pages that are forms alone: the chosen tiles' fields, and the tileset's.
#include "widgets/tilesets/tileset_page.h"

#include "core/level/vocabulary.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/files/image_files.h"
#include "widgets/tilesets/add_images_dialog.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPushButton>

namespace stile {
namespace {

class TilePage : public TilesetPage {
public:
    using TilesetPage::TilesetPage;

    void refresh() override {
        const std::vector<Field> fields(vocabulary().tile.begin(), vocabulary().tile.end());
        const std::string key =
            choiceTitle().toStdString() + customRowsKey(level(), tileProperties(), fields);
        showForm(key, [&](Form& form) {
            if (choice().tiles.empty()) {
                form.addNote(Ui::tr("Click a tile on the left. Drag, or hold Ctrl, for several."));
                return;
            }
            form.addHeading(choiceTitle());
            form.addText({Ui::tr("Class"), Ui::tr("What props of this tile are, unless they say.")},
                         bind(&Tile::className));
            form.addNumber(
                {Ui::tr("Probability"), Ui::tr("How often the random brush and terrains pick it.")},
                {0, 1e6}, bind(&Tile::probability));
            addFieldRows(form, tileProperties(), fields);
            addCustomRows(form, tileProperties(), fields);
        });
    }

private:
    template <class T>
    Binding<T> bind(T Tile::* member) const {
        return {[this, member](const Level& level) {
                    Agreement<T> agreement;
                    for (const Tile* tile : chosenEntries(level))
                        agreement.add(tile->*member);
                    return agreement.value();
                },
                [this, member](Level& level, const T& value) {
                    choice().edit(
                        level, [&](Tile& tile, const Tileset&, TileId) { tile.*member = value; });
                }};
    }
};

class SettingsPage : public TilesetPage {
public:
    using TilesetPage::TilesetPage;

    void refresh() override {
        const PropertyOwner owner{
            [this](const Level& level, const PropertyOwner::Reader& read) {
                if (const Tileset* set = choice().tilesetIn(level))
                    read(set->properties, set->properties);
            },
            [this](Level& level, const std::function<void(Properties&)>& change) {
                choice().editSet(level, [&](Tileset& set) { change(set.properties); });
            }};
        const bool collection = tileset().isCollection();
        showForm((collection ? "collection" : "sheet") + customRowsKey(level(), owner, {}),
                 [&](Form& form) {
                     form.addText({Ui::tr("Name")}, bindText(&Tileset::name));
                     form.addText({Ui::tr("Class")}, bindText(&Tileset::className));
                     addOffsetRow(form);
                     collection ? addCollectionRows(form) : addSheetRows(form);
                     addCustomRows(form, owner, {});
                 });
    }

private:
    Binding<std::string> bindText(std::string Tileset::* member) const {
        return bindTileset<std::string>(
            [member](const Tileset& set) { return set.*member; },
            [member](Tileset& set, const std::string& text) { set.*member = text; });
    }

    Binding<double> bindPixels(int Tileset::* member) const {
        return bindTileset<double>(
            [member](const Tileset& set) { return set.*member; },
            [member](Tileset& set, double value) { set.*member = static_cast<int>(value); });
    }

    void addOffsetRow(Form& form) const {
        form.addPair({Ui::tr("Draw offset"), Ui::tr("Moves every tile right and down, in px.")},
                     {-4096, 4096, {}, 0},
                     bindTileset<Vec2>(
                         [](const Tileset& set) { return toVec(set.drawOffset); },
                         [](Tileset& set, Vec2 offset) { set.drawOffset = floorToPoint(offset); }));
    }

    void addSheetRows(Form& form) {
        form.addHeading(Ui::tr("Sheet"));
        form.addFile({Ui::tr("Image")}, {[this](const Level&) { return tileset().image.path; },
                                         [this](Level& level, const std::string& path) {
                                             replaceImage(level, path);
                                         }});
        form.addPair({Ui::tr("Tile size"),
                      Ui::tr("Placed tiles keep their numbers, so they may show other pictures.")},
                     {smallestTileSide, 8192, {}, 0},
                     bindTileset<Vec2>([](const Tileset& set) { return toVec(set.tileSize); },
                                       [](Tileset& set, Vec2 size) {
                                           set.tileSize = {floorToInt(size.x), floorToInt(size.y)};
                                       }));
        form.addNumber({Ui::tr("Margin"), Ui::tr("Before the first tile.")}, {0, 1024, "px", 0},
                       bindPixels(&Tileset::margin));
        form.addNumber({Ui::tr("Spacing"), Ui::tr("Between tiles.")}, {0, 1024, "px", 0},
                       bindPixels(&Tileset::spacing));
        form.addColour({Ui::tr("Colour key"), Ui::tr("Pixels of this colour are transparent."),
                        [this](const Level&) { return tileset().image.colourKey.has_value(); },
                        [this](Level& level) {
                            choice().editSet(level,
                                             [](Tileset& set) { set.image.colourKey.reset(); });
                        }},
                       bindTileset<Colour>([](const Tileset& set) { return set.image.colourKey; },
                                           [](Tileset& set, Colour key) {
                                               set.image.colourKey = key.withAlpha(255);
                                           }));
    }

    void replaceImage(Level& level, const std::string& path) {
        const auto size = measureImage({path});
        if (!size) {
            // Once this edit is over.
            QMetaObject::invokeMethod(
                this,
                [this, cause = size.error().message] {
                    showError(this, Ui::tr("The image cannot be read."), cause);
                },
                Qt::QueuedConnection);
            return;
        }
        choice().editSet(level,
                         [&](Tileset& set) { set.image = {path, *size, set.image.colourKey}; });
    }

    void addCollectionRows(Form& form) {
        form.addHeading(Ui::tr("Images"));
        auto* buttons = new QWidget;
        buttons->setLayout(row({textButton(Ui::tr("Add images…"), {}, [this] { askForImages(); }),
                                textButton(Ui::tr("Remove selected"),
                                           Ui::tr("Their props leave the level too."), [this] {
                                               document().edit("Remove images", [&](Level& level) {
                                                   removeImages(level, choice());
                                               });
                                           })}));
        form.addWide(buttons);
    }

    void askForImages() {
        const std::vector<ImageRef> images = measureImages(
            this, QFileDialog::getOpenFileNames(this, Ui::tr("Add images"), {},
                                                Ui::tr("Images") + " (" + imagePatterns() + ")"));
        document().edit("Add images", [&](Level& level) {
            choice().editSet(level, [&](Tileset& set) { addImages(set, images); });
        });
    }
};

} // namespace

TilesetPage* makeTilePage(Session& session, const TileChoice& choice) {
    return new TilePage(session, choice);
}

TilesetPage* makeSettingsPage(Session& session, const TileChoice& choice) {
    return new SettingsPage(session, choice);
}

} // namespace stile
