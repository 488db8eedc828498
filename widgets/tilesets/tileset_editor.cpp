#include "widgets/tilesets/tileset_editor.h"

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/tilesets/tileset_page.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace stile {
namespace {

struct PageRow {
    std::string_view title;
    TilesetPage* (*make)(Session&, const TileChoice&);
};

/// In the order of TilesetEditor::Tab.
constexpr PageRow pageRows[] = {{"Tile", makeTilePage},           {"Collision", makeCollisionPage},
                                {"Prop", makePropPage},           {"Terrain", makeTerrainPage},
                                {"Animation", makeAnimationPage}, {"Tileset", makeSettingsPage}};

} // namespace

TilesetEditor::TilesetEditor(Session& session, QWidget& owner, Commands commands)
    : Panel(TilesetsAspect | SettingsAspect), commands_(std::move(commands)),
      tilesets_(new QComboBox), stored_(plainLabel({}, "faint")), tabs_(new QTabBar),
      body_(new QSplitter), sheet_(new TileSheet(TileSheet::Layout::Sheet)),
      pages_(new QStackedWidget), nothing_(plainLabel({}, "faint")) {
    setParent(&owner, Qt::Dialog);
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("tileset-editor");
    setWindowTitle(Ui::tr("Tilesets"));
    setFocusPolicy(Qt::ClickFocus);
    resize(1180, 620);
    owner.installEventFilter(this);
    addActions(commands_.history);

    tabs_->setExpanding(false);
    for (const PageRow& each : pageRows) {
        TilesetPage* added = each.make(session, choice_);
        added->onStale = [this] { invalidate(TilesetsAspect); };
        tabs_->addTab(translated(each.title));
        pages_->addWidget(added);
    }
    connect(tabs_, &QTabBar::currentChanged, this, &TilesetEditor::showTab);
    connectSheet();
    body_->setChildrenCollapsible(false);
    body_->addWidget(sheet_);
    body_->addWidget(pages_);
    nothing_->setAlignment(Qt::AlignCenter);
    nothing_->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addLayout(makeHeader());
    layout->addWidget(tabs_);
    layout->addWidget(body_, 1);
    layout->addWidget(nothing_, 1);
    setSession(&session);
}

QLayout* TilesetEditor::makeHeader() {
    tilesets_->setObjectName("tilesets");
    tilesets_->setFixedWidth(240);
    tilesets_->setMaxVisibleItems(24);
    connect(tilesets_, &QComboBox::activated, this,
            [this](int index) { choose({static_cast<std::size_t>(index), {}}); });
    stored_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    stored_->setIndent(8);
    const auto run = [this](std::function<void(std::size_t)> Commands::* command) {
        return [this, command] { (commands_.*command)(choice_.tileset); };
    };
    remove_ = iconButton("delete", Ui::tr("Remove this tileset"), run(&Commands::remove));
    saveBack_ = textButton({}, {}, run(&Commands::saveBack));
    saveAs_ = textButton(Ui::tr("Save as tileset file…"),
                         Ui::tr("Other levels can then add it, and follow its changes."),
                         run(&Commands::saveAs));
    QBoxLayout* header =
        row({tilesets_, actionButton(commands_.add), remove_, stored_, saveBack_, saveAs_});
    header->setStretchFactor(stored_, 1);
    for (QAction* action : commands_.history)
        header->addWidget(actionButton(action));
    return header;
}

void TilesetEditor::connectSheet() {
    // Taking the focus stores a value that is being typed, before the tiles it is for change.
    sheet_->setFocusPolicy(Qt::ClickFocus);
    sheet_->setObjectName("sheet");
    sheet_->setMinimumWidth(200);
    sheet_->onSelected = [this](const std::vector<TileId>& tiles) {
        choice_.tiles = tiles;
        invalidate(TilesetsAspect);
    };
    sheet_->onTouched = [this](const TileSheet::Touch& touch) { return page().touch(touch); };
    sheet_->decorate = [this](QPainter& painter, TileId id) {
        if (const TileRef tile{choice_.tilesetIn(level()), id}; tile.exists()) {
            painter.scale(tile.tileset->rectOf(id).width(), tile.tileset->rectOf(id).height());
            page().decorate(painter, id);
        }
    };
}

TilesetPage& TilesetEditor::page() const {
    return *static_cast<TilesetPage*>(pages_->currentWidget());
}

void TilesetEditor::choose(const TileChoice& choice, std::optional<Tab> tab) {
    page().cancel();
    choice_ = choice;
    if (tab)
        tabs_->setCurrentIndex(static_cast<int>(*tab));
    show();
    showTab();
    if (!choice_.tiles.empty())
        sheet_->reveal(choice_.tiles.front());
    // The list of tilesets would take the keys.
    sheet_->setFocus();
    raise();
    activateWindow();
}

void TilesetEditor::showTab() {
    page().cancel();
    // Pages that are not in front would hold the splitter to their own widths.
    for (int index = 0; index < pages_->count(); ++index)
        pages_->widget(index)->setSizePolicy(index == tabs_->currentIndex() ? QSizePolicy::Preferred
                                                                            : QSizePolicy::Ignored,
                                             QSizePolicy::Preferred);
    pages_->setCurrentIndex(tabs_->currentIndex());
    pages_->updateGeometry();
    refresh(AllAspects);
    const int wanted = page().isWide() ? width() * 62 / 100 : 340;
    body_->setSizes({body_->width() - wanted, wanted});
}

void TilesetEditor::showHeader(const Tileset* tileset) {
    tilesets_->clear();
    tilesets_->addItems(tilesetNames(level()));
    tilesets_->setCurrentIndex(static_cast<int>(choice_.tileset));
    remove_->setEnabled(tileset != nullptr);
    saveAs_->setEnabled(tileset && !tileset->missing);
    const QString own = tileset ? commands_.ownFile(*tileset) : QString();
    const QString ownName = QFileInfo(own).fileName();
    saveBack_->setVisible(!own.isEmpty());
    saveBack_->setText(Ui::tr("Save to %1").arg(withoutMnemonic(ownName)));
    saveBack_->setToolTip(plainTip(Ui::tr("Replaces %1, for every level that uses it.").arg(own)));
    const QString source = tileset ? toQt(tileset->source) : QString();
    stored_->setText(
        !tileset ? QString()
        : !source.isEmpty()
            ? Ui::tr("From %1. Edits stay in this level until you save them to a file.")
                  .arg(QFileInfo(source).fileName())
        : own.isEmpty() ? Ui::tr("Stored in this level.")
                        : Ui::tr("Edited in this level only."));
    stored_->setToolTip(plainTip(source));
}

void TilesetEditor::refresh(unsigned) {
    const std::vector<TilesetRef>& all = level().tilesets;
    // One that has just been added comes to the front.
    const auto shown = static_cast<std::size_t>(tilesets_->count());
    if (!all.empty() && (choice_.tileset >= all.size() || (shown > 0 && all.size() > shown)))
        choice_ = {all.size() - 1, {}};
    const Tileset* tileset = choice_.tilesetIn(level());
    showHeader(tileset);
    const bool usable = tileset && !tileset->missing;
    tabs_->setVisible(usable);
    body_->setVisible(usable);
    nothing_->setVisible(!usable);
    nothing_->setText(tileset ? Ui::tr("%1 could not be read.").arg(toQt(tileset->source))
                              : Ui::tr("The level has no tilesets. Add one with the + above."));
    if (!usable)
        return;
    std::erase_if(choice_.tiles, [&](TileId id) { return !tileset->has(id); });
    const TilesetRef& ref = all[choice_.tileset];
    std::vector<Cell> cells;
    for (const TileId id : choice_.tiles)
        cells.push_back({ref.firstGid + id});
    sheet_->setTileset(ref, &session()->pictures());
    sheet_->setChosen(cells);
    sheet_->setShowsCollision(tabs_->currentIndex() == static_cast<int>(Tab::Collision));
    page().refresh();
}

void TilesetEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !page().cancel()) {
        close();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // Out of the text box, whose own undo would take Ctrl+Z.
        setFocus();
    } else if (event->matches(QKeySequence::SelectAll)) {
        choice_ = allTilesOf(level(), choice_.tileset);
        invalidate(TilesetsAspect);
    }
}

void TilesetEditor::closeEvent(QCloseEvent*) {
    setFocus();
    page().cancel();
}

bool TilesetEditor::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Hide && !event->spontaneous())
        close();
    return false;
}

} // namespace stile
