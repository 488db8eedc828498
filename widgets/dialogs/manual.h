#pragma once

#include "core/level/view.h"

#include <QString>

class QWidget;

namespace stile {

/// Shows a page of the docs, such as "editor.md", in the one manual that `window` has. Without a
/// page it shows the contents.
void showManual(QWidget& window, const QString& page = {});
void showTutorial(QWidget& window, View view);

} // namespace stile
