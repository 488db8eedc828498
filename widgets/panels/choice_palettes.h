#pragma once

#include "widgets/session/panel.h"

class QButtonGroup;
class QLabel;
class QListWidget;

namespace stile {

/// The terrains of the level's tilesets, for the terrain tool.
class TerrainPalette : public Panel {
public:
    TerrainPalette();

protected:
    void refresh(unsigned aspects) override;

private:
    QListWidget* list_;
    QLabel* empty_;
    std::vector<TerrainChoice> choices_;
};

/// The kinds of object and the shapes to draw them in, for the object tool.
class ObjectPalette : public Panel {
public:
    ObjectPalette();

protected:
    void refresh(unsigned aspects) override;

private:
    QListWidget* list_;
    QButtonGroup* shapes_;
    QLabel* help_;
    std::vector<const ObjectKind*> kinds_;
};

} // namespace stile
