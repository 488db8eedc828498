#pragma once

#include "widgets/common/errand.h"
#include "widgets/session/panel.h"

class QListWidget;

namespace stile {

/// Stamps and prefabs that the user has saved, for use in any level. Each is a small .stile file
/// in one folder.
class SavedPalette : public Panel {
public:
    explicit SavedPalette(QString folder);

    /// Asks for a name, and saves the selection or, if there is none, the stamp.
    void saveCurrent();

    /// The user clicked a piece, which is a fragment; see core/edit/commands/fragment.h.
    std::function<void(Level piece)> onChosen;

protected:
    void refresh(unsigned aspects) override;

private:
    void reload();
    void drawNextThumbnail();
    void use(const QString& path);
    void removeCurrent();

    QString folder_;
    QListWidget* list_;
    bool loaded_ = false;
    Errand drawing_;
};

} // namespace stile
