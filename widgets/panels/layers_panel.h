#pragma once

#include "widgets/session/panel.h"

class QAction;
class QTreeWidget;
class QTreeWidgetItem;

namespace stile {

/// The level's layers, top first: choose, rename, hide, lock, and drag to reorder or group.
class LayersPanel : public Panel {
public:
    /// The actions are the window's. `adding` go in the menu of the add button.
    LayersPanel(const QList<QAction*>& adding, const QList<QAction*>& others);

    /// The user clicked a layer's name.
    std::function<void()> onLayerChosen;

    QSize sizeHint() const override { return {290, 200}; }

protected:
    void refresh(unsigned aspects) override;
    void forget() override;

private:
    void clicked(QTreeWidgetItem* item, int column);

    QTreeWidget* tree_;
};

} // namespace stile
