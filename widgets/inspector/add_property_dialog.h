#pragma once

#include "core/level/property_rules.h"

class QWidget;

namespace stile {

struct NewProperty {
    std::string name;
    PropertyValue value;
    PropertyRule rule;
};

/// Asks for a property's name, its type, and its choices or range. Nothing if cancelled.
std::optional<NewProperty> askForProperty(QWidget* parent, const Level& level);

} // namespace stile
