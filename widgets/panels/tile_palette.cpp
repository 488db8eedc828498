#include "widgets/panels/tile_palette.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/panels/tile_sheet.h"

#include <QBoxLayout>
#include <QComboBox>

namespace stile {

TilePalette::TilePalette(Use use, const QList<QAction*>& actions)
    : Panel(TilesetsAspect | OptionsAspect), use_(use), tilesets_(new QComboBox),
      sheet_(new TileSheet(use == Use::Tiles ? TileSheet::Layout::Sheet : TileSheet::Layout::Flow)),
      empty_(plainLabel(
          Ui::tr(
              "The level has no tilesets. Add one with the + above, or drop images on the window."),
          "faint")) {
    setObjectName(use == Use::Tiles ? "tiles" : "props");
    tilesets_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    tilesets_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    tilesets_->setFocusPolicy(Qt::NoFocus);
    tilesets_->setMaxVisibleItems(24);
    empty_->setWordWrap(true);
    empty_->setMargin(10);
    QBoxLayout* top = row({tilesets_}, 4);
    QBoxLayout* bottom = row({}, 2);
    for (QAction* action : actions)
        (action == actions.front() ? top : bottom)->addWidget(actionButton(action));
    bottom->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(empty_);
    layout->addWidget(sheet_, 1);
    layout->addLayout(bottom);

    connect(tilesets_, &QComboBox::activated, this, &TilePalette::showSheet);
    sheet_->onPicked = [this](const Stamp& stamp) { pick(stamp); };
    sheet_->onDoubleClicked = [this](TileId) {
        if (onEditTile)
            onEditTile();
    };
}

int TilePalette::currentTileset() const {
    return tilesets_->currentIndex();
}

std::vector<Cell> TilePalette::chosen() const {
    return use_ == Use::Tiles ? editor().options().stamp->cells
                              : std::vector{editor().options().prop};
}

void TilePalette::pick(Stamp stamp) {
    // Painting a sheet's gaps would only punch holes in the level.
    for (Cell& cell : stamp.cells)
        if (const TileRef tile = level().tileOf(cell);
            tile.exists() && !tile.tile() && session()->pictures().isBlank(*tile.tileset, tile.id))
            cell = {};
    if (stamp.empty())
        return;
    editor().setOptions([&](ToolOptions& options) {
        if (use_ == Use::Tiles)
            options.stamp = Shared(stamp);
        else
            options.prop = stamp.cells.front();
    });
    if (use_ == Use::Props)
        editor().setTool(tools::prop);
    else if (editor().tool().palette != Tool::Palette::Tiles)
        editor().setTool(tools::brush);
}

/// Props come from collections or from tiles taller than a cell; tiles from whichever the current
/// layer uses most.
int TilePalette::likeliestTileset() const {
    std::map<const Tileset*, int> uses;
    const Layer* layer = level().findLayer(editor().options().layer);
    if (const auto* tiles = layer ? layer->as<TileLayer>() : nullptr)
        tiles->cells.forEachIn(IntRect{}.grown(128),
                               [&](Point, Cell cell) { ++uses[level().tileOf(cell).tileset]; });
    const auto score = [&](const TilesetRef& ref) {
        const Tileset& set = *ref.tileset;
        if (use_ == Use::Props)
            return set.isCollection() && !set.missing ? 1 << 20
                                                      : set.tileSize.width * set.tileSize.height;
        return uses[&set] + (set.isCollection() ? 0 : 1);
    };
    const auto& all = level().tilesets;
    return static_cast<int>(
        std::ranges::max_element(all, [&](auto& a, auto& b) { return score(a) < score(b); }) -
        all.begin());
}

void TilePalette::showSheet() {
    const int index = currentTileset();
    sheet_->setTileset(index >= 0 ? level().tilesets[index] : TilesetRef{}, &session()->pictures());
    sheet_->setChosen(chosen());
}

void TilePalette::showTileset(std::size_t index) {
    refresh(TilesetsAspect);
    tilesets_->setCurrentIndex(static_cast<int>(index));
    showSheet();
}

void TilePalette::forget() {
    tilesets_->clear();
    sheet_->setTileset({}, nullptr);
    shownChoice_.clear();
}

void TilePalette::refresh(unsigned aspects) {
    const auto& all = level().tilesets;
    if (aspects & TilesetsAspect) {
        const int current = currentTileset();
        tilesets_->clear();
        tilesets_->addItems(tilesetNames(level()));
        tilesets_->setCurrentIndex(current < 0 ? likeliestTileset()
                                               : std::min(current, tilesets_->count() - 1));
        empty_->setVisible(all.empty());
    }
    // A tile picked from the level brings its tileset to the front.
    std::vector<Cell> choice = chosen();
    std::erase_if(choice, [&](Cell cell) { return !level().tileOf(cell).exists(); });
    const bool changed = !choice.empty() && choice != std::exchange(shownChoice_, choice);
    for (std::size_t i = 0; changed && i < all.size(); ++i)
        if (all[i].tileset.get() == level().tileOf(choice.front()).tileset)
            tilesets_->setCurrentIndex(static_cast<int>(i));
    showSheet();
    if (changed && !sheet_->underMouse())
        sheet_->reveal(level().tileOf(choice.front()).id);
    sheet_->setShowsCollision(editor().tool().showsCollision);
}

} // namespace stile
