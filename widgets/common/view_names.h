#pragma once

#include "core/level/view.h"
#include "widgets/common/text.h"

#include <QStringList>

namespace stile {

struct ViewName {
    std::string_view label; ///< Not yet translated.
    const char* icon;
};

/// In the order of View.
inline constexpr ViewName viewNames[] = {
    {"¾ top-down", "view-top-down"}, {"Side", "view-side"}, {"Isometric", "view-isometric"}};

constexpr const ViewName& nameOf(View view) {
    return viewNames[static_cast<int>(view)];
}

inline QStringList viewLabels() {
    QStringList labels;
    for (const ViewName& name : viewNames)
        labels << translated(name.label);
    return labels;
}

} // namespace stile
