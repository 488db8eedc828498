#pragma once

#include <QIcon>

#include <string_view>

namespace stile {

/// One of resources/icons, sharp at any size. Without a colour it follows the theme's text.
QIcon icon(std::string_view name, const QColor& colour = {});

} // namespace stile
