#include "widgets/panels/layers_panel.h"

#include "core/edit/commands/layer_edits.h"
#include "core/level/fields.h"
#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <QSet>
#include <QTreeWidget>

namespace stile {
namespace {

enum Column { NameColumn, RoleColumn, LockColumn, EyeColumn, ColumnCount };

LayerId idOf(const QTreeWidgetItem* item) {
    return item ? LayerId{item->data(NameColumn, Qt::UserRole).toUInt()} : LayerId::None;
}

/// It reports a drop instead of moving its rows: the level moves them.
class LayerTree : public QTreeWidget {
public:
    std::function<void(LayerId moved, LayerId group, std::size_t below)> onDropped;

    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override {
        return index.column() == NameColumn && QTreeWidget::edit(index, trigger, event);
    }

protected:
    void dropEvent(QDropEvent* event) override {
        QTreeWidgetItem* target = itemAt(event->position().toPoint());
        const DropIndicatorPosition where = dropIndicatorPosition();
        event->setDropAction(Qt::IgnoreAction);
        setState(NoState);
        viewport()->update();
        if (!target || where == OnViewport) {
            onDropped(idOf(currentItem()), LayerId::None, 0);
            return;
        }
        const QTreeWidgetItem* group = where == OnItem ? target : target->parent();
        const QTreeWidgetItem* rows = group ? group : invisibleRootItem();
        const int above =
            where == OnItem ? 0 : rows->indexOfChild(target) + (where == BelowItem ? 1 : 0);
        onDropped(idOf(currentItem()), idOf(group),
                  static_cast<std::size_t>(rows->childCount() - above));
    }

    void resizeEvent(QResizeEvent* event) override {
        QTreeWidget::resizeEvent(event);
        scrollToItem(currentItem());
    }

    // Letters choose tools, also while a layer has the focus.
    void keyboardSearch(const QString&) override {}
};

using FlatLayers = std::map<LayerId, FlatLayer>;

QString rolesOf(const FlatLayers& all, const Layer& layer) {
    const FlatLayer* flat = all.contains(layer.id) ? &all.at(layer.id) : nullptr;
    QStringList roles;
    if (flat && flat->solid == true)
        roles << Ui::tr("solid");
    if (flat && flat->sorted)
        roles << Ui::tr("sorted");
    if (const double elevation = fields::elevation.find(layer.properties).value_or(0);
        elevation != 0)
        roles << QString("↑%1").arg(elevation);
    return roles.join(' ');
}

void addRows(QTreeWidgetItem* parent, const FlatLayers& all, const std::vector<Layer>& layers,
             const QSet<std::uint32_t>& collapsed) {
    constexpr std::array icons{"tile-layer", "object", "image-layer", "group"};
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        auto* item = new QTreeWidgetItem(parent, {toQt(layer->name), rolesOf(all, *layer)});
        const auto* group = layer->as<GroupLayer>();
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable |
                       Qt::ItemIsDragEnabled | (group ? Qt::ItemIsDropEnabled : Qt::NoItemFlags));
        item->setData(NameColumn, Qt::UserRole, toNumber(layer->id));
        item->setIcon(NameColumn, icon(icons[layer->content.index()]));
        item->setToolTip(NameColumn, plainTip(toQt(layer->name)));
        item->setForeground(RoleColumn, theme().faintText);
        item->setTextAlignment(RoleColumn, Qt::AlignRight | Qt::AlignVCenter);
        item->setIcon(LockColumn, icon(layer->locked ? "locked" : "unlocked"));
        item->setToolTip(LockColumn, layer->locked ? Ui::tr("Unlock") : Ui::tr("Lock"));
        item->setIcon(EyeColumn, icon(layer->visible ? "visible" : "hidden"));
        item->setToolTip(EyeColumn, layer->visible ? Ui::tr("Hide") : Ui::tr("Show"));
        if (group) {
            addRows(item, all, group->layers, collapsed);
            item->setExpanded(!collapsed.contains(toNumber(layer->id)));
        }
    }
}

} // namespace

LayersPanel::LayersPanel(const QList<QAction*>& adding, const QList<QAction*>& others)
    : Panel(LayersAspect | OptionsAspect) {
    auto* tree = new LayerTree;
    tree_ = tree;
    tree->setColumnCount(ColumnCount);
    tree->setHeaderHidden(true);
    tree->setIndentation(14);
    tree->setUniformRowHeights(true);
    tree->setDragDropMode(QAbstractItemView::InternalMove);
    tree->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    tree->header()->setStretchLastSection(false);
    tree->header()->setMinimumSectionSize(8);
    tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    tree->addActions(adding + others);
    tree->onDropped = [this](LayerId moved, LayerId group, std::size_t below) {
        editor().document().edit("Move layer",
                                 [&](Level& level) { moveLayer(level, moved, group, below); });
    };
    connect(tree, &QTreeWidget::itemClicked, this, &LayersPanel::clicked);
    connect(tree, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item)
            editor().setLayer(idOf(item));
    });
    connect(tree, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        editor().document().edit("Rename layer", [&](Level& level) {
            if (Layer* layer = level.findLayer(idOf(item)))
                layer->name = item->text(NameColumn).toStdString();
        });
    });

    QToolButton* add = iconButton("add", Ui::tr("Add a layer"), {});
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    add->menu()->addActions(adding);
    QBoxLayout* buttons = row({add}, 2);
    for (QAction* action : others)
        buttons->addWidget(actionButton(action));
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tree);
    layout->addLayout(buttons);
}

void LayersPanel::clicked(QTreeWidgetItem* item, int column) {
    if (column != LockColumn && column != EyeColumn) {
        if (onLayerChosen)
            onLayerChosen();
        return;
    }
    editor().document().edit(
        column == LockColumn ? "Lock or unlock layer" : "Show or hide layer", [&](Level& level) {
            if (Layer* layer = level.findLayer(idOf(item))) {
                bool& flag = column == LockColumn ? layer->locked : layer->visible;
                flag = !flag;
            }
        });
}

void LayersPanel::forget() {
    const QSignalBlocker quiet(tree_);
    tree_->clear();
}

void LayersPanel::refresh(unsigned aspects) {
    const QSignalBlocker quiet(tree_);
    const int scrolled = tree_->verticalScrollBar()->value();
    if (aspects & LayersAspect) {
        QSet<std::uint32_t> collapsed;
        for (QTreeWidgetItemIterator each(tree_); *each; ++each)
            if ((*each)->childCount() > 0 && !(*each)->isExpanded())
                collapsed.insert(toNumber(idOf(*each)));
        tree_->clear();
        FlatLayers all;
        for (const FlatLayer& flat : flatLayers(level()))
            all.emplace(flat.layer->id, flat);
        addRows(tree_->invisibleRootItem(), all, level().layers, collapsed);
        tree_->setRootIsDecorated(std::ranges::any_of(
            level().layers, [](const Layer& layer) { return layer.as<GroupLayer>(); }));
        tree_->doItemsLayout();
        tree_->verticalScrollBar()->setValue(scrolled);
    }
    for (QTreeWidgetItemIterator each(tree_); *each; ++each)
        if (idOf(*each) == editor().options().layer && tree_->currentItem() != *each)
            tree_->setCurrentItem(*each);
}

} // namespace stile
