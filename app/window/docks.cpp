// The main window's panels, and where they start.
#include "app/window/main_window.h"

#include "app/actions/action_set.h"
#include "app/files/preferences.h"
#include "app/window/level_tab.h"
#include "widgets/checking/checker.h"
#include "widgets/checking/problems_panel.h"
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
#include <QTabBar>
#include <QTabWidget>

namespace stile {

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
    p.layers = new LayersPanel(
        actions.list({"layer.tiles", "layer.objects", "layer.image"}),
        actions.list({"layer.group", "layer.duplicate", "layer.up", "layer.down", "layer.delete"}));
    p.outline = new OutlinePanel;
    auto* problems = new ProblemsPanel(*checker_, actions.list({"show-reach", "show-me"}));
    p.inspector = new Inspector;
    auto* editProp = new QPushButton(actions["prop.edit"]->text());
    editProp->setFocusPolicy(Qt::NoFocus);
    editProp->hide();
    connect(editProp, &QPushButton::clicked, actions["prop.edit"], &QAction::trigger);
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
        added->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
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
