#include "widgets/tilesets/tileset_page.h"

#include "widgets/common/text.h"
#include "widgets/inspector/form_area.h"
#include "widgets/tilesets/bench_view.h"

#include <QBoxLayout>
#include <QPainter>

namespace stile {

TilesetPage::TilesetPage(Session& session, const TileChoice& choice)
    : session_(session), choice_(choice), columns_(new QHBoxLayout(this)),
      controls_(new QVBoxLayout), form_(new FormArea) {
    constexpr int columnWidth = 290;
    controls_->setContentsMargins(8, 0, 4, 0);
    controls_->setSpacing(6);
    auto* column = new QWidget;
    column->setMinimumWidth(columnWidth);
    auto* stack = new QVBoxLayout(column);
    stack->setContentsMargins({});
    stack->addLayout(controls_);
    stack->addWidget(form_, 1);
    columns_->setContentsMargins({});
    columns_->setSpacing(0);
    columns_->addWidget(column);
}

BenchView* TilesetPage::addView(Bench& bench, QBoxLayout* tools) {
    wide_ = true;
    QWidget* column = columns_->itemAt(0)->widget();
    column->setFixedWidth(column->minimumWidth());
    auto* view = new BenchView(bench);
    connect(&session_, &Session::imageChanged, view, &BenchView::reloadImage);
    auto* stack = new QVBoxLayout;
    stack->setContentsMargins(4, 0, 0, 0);
    stack->setSpacing(4);
    if (tools)
        stack->addLayout(tools);
    stack->addWidget(view, 1);
    columns_->insertLayout(0, stack, 1);
    return view;
}

void TilesetPage::addControl(QWidget* widget) {
    controls_->addWidget(widget);
}

void TilesetPage::addControls(QBoxLayout* widgets) {
    controls_->addLayout(widgets);
}

void TilesetPage::showForm(const std::string& key, const std::function<void(Form&)>& build) {
    form_->showForm(session_.editor(), key, build);
}

QString TilesetPage::choiceTitle() const {
    return choice_.tiles.size() == 1 ? Ui::tr("Tile %1").arg(choice_.tiles.front())
                                     : Ui::tr("%1 tiles").arg(choice_.tiles.size());
}

const std::vector<const Tile*>& TilesetPage::chosenEntries(const Level& level) const {
    const Shared<Tileset> set =
        choice_.tilesetIn(level) ? level.tilesets[choice_.tileset].tileset : Shared<Tileset>();
    if (!known_.tileset.sharesWith(set) || known_.ids != choice_.tiles) {
        known_ = {set, choice_.tiles, {}};
        choice_.read(level, [&](const Tile& tile) { known_.entries.push_back(&tile); });
        // Tiles of which the tileset says nothing share one entry.
        known_.entries.erase(std::unique(known_.entries.begin(), known_.entries.end()),
                             known_.entries.end());
    }
    return known_.entries;
}

PropertyOwner TilesetPage::tileProperties() const {
    return {[this](const Level& level, const PropertyOwner::Reader& read) {
                for (const Tile* tile : chosenEntries(level))
                    read(tile->properties, tile->properties);
            },
            [this](Level& level, const std::function<void(Properties&)>& change) {
                choice_.edit(level,
                             [&](Tile& tile, const Tileset&, TileId) { change(tile.properties); });
            }};
}

QIcon TilesetPage::pictureOf(TileId id) const {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    session_.pictures().paint(painter, tileset(), id, picture.rect());
    painter.end();
    return picture;
}

} // namespace stile
