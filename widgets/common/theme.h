#pragma once

#include <QColor>

namespace stile {

struct Theme {
    QColor window;
    QColor field; ///< Behind lists and inputs.
    QColor raised;
    QColor line;
    QColor text;
    QColor faintText;
    QColor accent;
    QColor play;
    QColor warning;
    QColor outsideMap;
    QColor insideMap;
};

enum class ThemeName { Dark, Light };

/// Restyles the whole application.
void applyTheme(ThemeName name);
ThemeName themeName();
const Theme& theme();

} // namespace stile
