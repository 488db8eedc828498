// The main window's panels, and where they start.
#include "app/window/main_window.h"

#include "app/actions/action_set.h"
#include "app/files/preferences.h"
#include "app/files/starter_art.h"
#include "app/window/level_tab.h"
#include "core/edit/commands/fragment.h"
#include "widgets/checking/checker.h"
#include "widgets/checking/problems_panel.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/inspector/inspector.h"
#include "widgets/panels/choice_palettes.h"
#include "widgets/panels/layers_panel.h"
#include "widgets/panels/minimap.h"
#include "widgets/panels/outline_panel.h"
#include "widgets/panels/saved_palette.h"
#include "widgets/panels/tile_palette.h"

#include <QDockWidget>
#include <QLayout>
#include <QMenu>
#include <QPushButton>
#include <QStyle>
#include <QTabBar>
#include <QTabWidget>

namespace stile {
namespace {

void takePiece(Editor& editor, Level piece) {
    piece = withStarterArtOf(editor.level(), std::move(piece));
    if (!hasObjectLayer(piece)) {
        takeStamp(editor, piece);
        return;
    }
    editor.setOptions(
        [&](ToolOptions& options) { options.prefab = std::make_shared<Level>(std::move(piece)); });
    editor.setTool(tools::prefab);
}

/// The lists share a place with the map, which needs far less height. So while one of them is in
/// front, the palettes above it make do with a third of the window's.
void makeRoomForLists(QMainWindow& window, QDockWidget* palettes, QDockWidget* map,
                      const QList<QDockWidget*>& lists) {
    const auto usualHeight = std::make_shared<std::optional<int>>();
    for (QDockWidget* dock : lists + QList{map}) {
        const auto follow = [=, &window](bool inFront) {
            if (!inFront || !dock->isVisible() || !palettes->isVisible() ||
                window.dockWidgetArea(dock) != window.dockWidgetArea(palettes))
                return;
            const auto share = [&](int height) {
                const int rest = window.centralWidget()->height() - height -
                                 window.style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent,
                                                             nullptr, &window);
                window.resizeDocks({palettes, dock}, {height, rest}, Qt::Vertical);
            };
            const int least = window.centralWidget()->height() * 9 / 20;
            if (dock == map) {
                if (const auto height = std::exchange(*usualHeight, std::nullopt))
                    share(*height);
            } else if (window.tabifiedDockWidgets(map).contains(dock) &&
                       palettes->height() > least) {
                *usualHeight = usualHeight->value_or(palettes->height());
                share(least);
            }
        };
        // Queued, since the signal comes while the docks are being laid out.
        QObject::connect(dock, &QDockWidget::visibilityChanged, &window, follow,
                         Qt::QueuedConnection);
    }
}

} // namespace

void MainWindow::addPanels() {
    const ActionSet& actions = *actions_;
    Panels& p = panels_;
    p.tiles = new TilePalette(
        TilePalette::Use::Tiles,
        actions.list({"tileset.add", "flip-x", "flip-y", "turn-right", "random", "tileset.edit"}));
    p.props = new TilePalette(TilePalette::Use::Props,
                              actions.list({"tileset.add", "flip-x", "tileset.edit"}));
    for (TilePalette* palette : {p.tiles, p.props})
        palette->onEditTile = [edit = actions["tileset.edit"]] { edit->trigger(); };
    auto* terrains = new TerrainPalette;
    auto* objects = new ObjectPalette;
    p.saved = new SavedPalette(userFolder("pieces"));
    p.saved->onChosen = [this](Level piece) { takePiece(editorOf(*this), std::move(piece)); };
    p.layers = new LayersPanel(
        actions.list({"layer.tiles", "layer.objects", "layer.image"}),
        actions.list({"layer.group", "layer.duplicate", "layer.up", "layer.down", "layer.delete"}));
    p.outline = new OutlinePanel;
    auto* problems = new ProblemsPanel(*checker_, actions.list({"show-reach", "show-me"}));
    p.inspector = new Inspector;
    QPushButton* editProp = textButton(actions["prop.edit"]->text(), {},
                                       [edit = actions["prop.edit"]] { edit->trigger(); });
    editProp->setFocusPolicy(Qt::NoFocus);
    editProp->hide();
    connect(actions["prop.edit"], &QAction::enabledChanged, editProp, &QWidget::setVisible);
    p.inspector->layout()->addWidget(editProp);
    p.minimap = new Minimap;
    p.all = {p.tiles,  p.props,   terrains,    objects,   p.saved,
             p.layers, p.outline, p.inspector, p.minimap, problems};
    p.inspector->onEntered = [this] { tab()->setFocus(); };
    p.layers->onLayerChosen = [this] { panels_.inspector->showSubject(Inspector::Subject::Layer); };

    // In the order of Tool::Palette.
    p.palettes = new QTabWidget;
    p.palettes->setDocumentMode(true);
    p.palettes->tabBar()->setFocusPolicy(Qt::NoFocus);
    p.palettes->setUsesScrollButtons(false);
    p.palettes->addTab(p.tiles, Ui::tr("Tiles"));
    p.palettes->addTab(p.props, Ui::tr("Props"));
    p.palettes->addTab(terrains, Ui::tr("Terrain"));
    p.palettes->addTab(objects, Ui::tr("Objects"));
    p.palettes->addTab(p.saved, Ui::tr("Saved"));

    QMenu* toggles = actions.menuOf("reset-layout")->addMenu(Ui::tr("Panels"));
    const auto dock = [&](const char* name, const QString& title, QWidget* content,
                          Qt::DockWidgetArea area) {
        auto* added = new QDockWidget(title, this);
        added->setObjectName(name);
        added->setWidget(content);
        addDockWidget(area, added);
        toggles->addAction(added->toggleViewAction());
        if (auto* panel = dynamic_cast<Panel*>(content))
            connect(added, &QDockWidget::visibilityChanged, panel,
                    [panel](bool visible) { panel->setCovered(!visible); });
        return added;
    };
    QDockWidget* palettes = dock("palettes", Ui::tr("Palette"), p.palettes, Qt::LeftDockWidgetArea);
    QDockWidget* minimap = dock("minimap", Ui::tr("Map"), p.minimap, Qt::LeftDockWidgetArea);
    QDockWidget* layers = dock("layers", Ui::tr("Layers"), p.layers, Qt::RightDockWidgetArea);
    QDockWidget* inspector =
        dock("inspector", Ui::tr("Inspector"), p.inspector, Qt::RightDockWidgetArea);
    QDockWidget* outline = dock("outline", Ui::tr("Outline"), p.outline, Qt::LeftDockWidgetArea);
    tabifyDockWidget(minimap, outline);
    QDockWidget* found = dock("problems", Ui::tr("Problems"), problems, Qt::LeftDockWidgetArea);
    tabifyDockWidget(outline, found);
    connect(checker_, &Checker::changed, found, [this, found] {
        const std::size_t count = checker_->report().problems.size();
        found->setWindowTitle(count > 0 ? Ui::tr("Problems (%1)").arg(count) : Ui::tr("Problems"));
    });
    problems->setCovered(true);
    minimap->raise();
    p.outline->setCovered(true);
    resizeDocks({palettes, layers}, {270, 280}, Qt::Horizontal);
    resizeDocks({palettes, minimap, layers, inspector}, {480, 190, 250, 420}, Qt::Vertical);
    makeRoomForLists(*this, palettes, minimap, {outline, found});
}

void MainWindow::reveal(QWidget& panel) {
    for (QWidget* ancestor = &panel; ancestor; ancestor = ancestor->parentWidget()) {
        if (auto* dock = qobject_cast<QDockWidget*>(ancestor)) {
            dock->show();
            dock->raise();
        }
    }
}

} // namespace stile
