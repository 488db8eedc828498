#pragma once

#include "core/edit/tilesets/tile_edits.h"
#include "widgets/inspector/property_rows.h"
#include "widgets/panels/tile_sheet.h"
#include "widgets/session/session.h"

class QBoxLayout;

namespace stile {

class Bench;
class BenchView;
class FormArea;

/// One tab of the tileset editor, beside its sheet of tiles.
class TilesetPage : public QWidget {
public:
    /// `choice` is the editor's, and follows the sheet.
    TilesetPage(Session& session, const TileChoice& choice);

    virtual void refresh() = 0;
    /// Whether it shows a bench, and so needs the room.
    bool isWide() const { return wide_; }
    /// A page that takes a press on the sheet gets the rest of that drag, and it selects nothing.
    virtual bool touch(const TileSheet::Touch& /*touch*/) { return false; }
    /// Paints over a tile of the sheet, in a square from 0 to 1.
    virtual void decorate(QPainter& /*painter*/, TileId /*id*/) {}
    /// For Esc. False if nothing is under way.
    virtual bool cancel() { return false; }

    /// Asks the editor to refresh the page and the sheet, once the event in hand is over.
    std::function<void()> onStale;

protected:
    Session& session() const { return session_; }
    Document& document() const { return session_.document(); }
    const Level& level() const { return session_.level(); }
    const TileChoice& choice() const { return choice_; }
    /// Never null in `refresh`, nor while the page takes input.
    const Tileset& tileset() const { return *choice_.tilesetIn(level()); }

    /// Puts a view of the bench to the left of the page's column, under `tools` if there are any.
    BenchView* addView(Bench& bench, QBoxLayout* tools = nullptr);
    /// Controls go above the form, in this order.
    void addControl(QWidget* widget);
    void addControls(QBoxLayout* widgets);
    /// Builds the form anew only if `key` has changed.
    void showForm(const std::string& key, const std::function<void(Form&)>& build);

    /// "Tile 5" or "12 tiles".
    QString choiceTitle() const;
    /// What the tileset says of the chosen tiles. It lasts until the next call.
    const std::vector<const Tile*>& chosenEntries(const Level& level) const;
    PropertyOwner tileProperties() const;
    QIcon pictureOf(TileId id) const;

    /// A row's value, of which `get` and `set` take the tileset.
    template <class T, class Get, class Set>
    Binding<T> bindTileset(Get get, Set set) const {
        return {[this, get](const Level& level) {
                    const Tileset* tileset = choice_.tilesetIn(level);
                    return tileset ? std::optional<T>(get(*tileset)) : std::nullopt;
                },
                [this, set](Level& level, const T& value) {
                    choice_.editSet(level, [&](Tileset& tileset) { set(tileset, value); });
                }};
    }

private:
    /// Every row of a form asks for the chosen entries, so the answer is kept.
    struct Known {
        Shared<Tileset> tileset;
        std::vector<TileId> ids;
        std::vector<const Tile*> entries;
    };

    Session& session_;
    const TileChoice& choice_;
    QBoxLayout* columns_;
    QBoxLayout* controls_;
    FormArea* form_;
    mutable Known known_;
    bool wide_ = false;
};

TilesetPage* makeTilePage(Session& session, const TileChoice& choice);
TilesetPage* makeCollisionPage(Session& session, const TileChoice& choice);
TilesetPage* makePropPage(Session& session, const TileChoice& choice);
TilesetPage* makeTerrainPage(Session& session, const TileChoice& choice);
TilesetPage* makeAnimationPage(Session& session, const TileChoice& choice);
TilesetPage* makeSettingsPage(Session& session, const TileChoice& choice);

} // namespace stile
