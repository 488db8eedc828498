#pragma once

#include "core/level/field.h"
#include "core/level/object.h"

namespace stile {

/// An object class that Stile gives a meaning. The editor offers each one for placing.
struct ObjectKind {
    std::string_view className;
    std::string_view label;
    std::string_view help;
    Shape shape; ///< What the editor draws for a new one.
    Colour colour;
    Views views;
    Fields fields;
};

/// Fields under one heading of the inspector.
struct FieldGroup {
    std::string_view title;
    Fields fields;
};

/// The names that one part of Stile adds to levels.
struct Vocabulary {
    std::span<const FieldGroup> level;
    Fields layer;
    Fields tile; ///< Tile objects may override these.
    std::span<const ObjectKind> kinds;
};

const Vocabulary& movementVocabulary();
const Vocabulary& drawingVocabulary();

/// All the vocabularies as one.
const Vocabulary& vocabulary();

/// Ignores letter case. Null for a class that means nothing to Stile.
const ObjectKind* findKind(std::string_view className);

bool hasClass(const Level& level, const Object& object, std::string_view className);

namespace classes {
inline constexpr std::string_view spawn = "spawn";
inline constexpr std::string_view stair = "stair";
inline constexpr std::string_view wall = "wall";
inline constexpr std::string_view trigger = "trigger";
inline constexpr std::string_view goal = "goal";
inline constexpr std::string_view path = "path";
} // namespace classes

} // namespace stile
