#pragma once

#include "widgets/session/panel.h"

class QLineEdit;
class QTableView;

namespace stile {

/// Every object in a list that can be searched by name, class, id or property.
class OutlinePanel : public Panel {
public:
    OutlinePanel();
    void focusSearch();

protected:
    void refresh(unsigned aspects) override;
    void forget() override;

private:
    class Model;
    void selectRows();

    QLineEdit* search_;
    QTableView* table_;
    Model* model_;
    bool syncing_ = false;
    bool outdated_ = true;
};

} // namespace stile
