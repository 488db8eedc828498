#include "app/actions/action_table.h"
#include "app/window/main_window.h"
#include "widgets/dialogs/manual.h"

namespace stile {

Menu helpMenu() {
    return {"&Help",
            {{"manual", "Manual", "F1", "", [](MainWindow& w) { showManual(w); }, always},
             {"manual.keys", "Mouse and keys", "", "",
              [](MainWindow& w) { showManual(w, "shortcuts.md"); }, always}}};
}

} // namespace stile
