#pragma once

#include "core/io/level_file.h"
#include "tests/support/folders.h"

#include <gtest/gtest.h>

#include <sstream>

namespace stile::test {

inline std::string fixture(const std::string& name) {
    return sourcePath("tests/fixtures/" + name);
}

/// Throws the message, which fails the test with it.
template <class T>
T valueOf(Result<T> result) {
    if (!result)
        throw std::runtime_error(result.error().message);
    return std::move(*result);
}

/// Loads `text` as though it were the file at `path`.
inline Result<LoadedLevel> loadText(const std::string& text, const std::string& path,
                                    const std::string& levelName = {}) {
    return loadLevel(path, {levelName, {}, [&](const std::string& wanted) {
                                return wanted == path ? text : readWholeFile(wanted);
                            }});
}

inline Level loadFixture(const std::string& name, const std::string& levelName = {}) {
    return valueOf(loadLevel(fixture(name), {levelName})).level;
}

inline std::string textOf(const Level& level, const std::string& path, Notes* notes = nullptr) {
    std::ostringstream out;
    return valueOf(writeLevel(level, path, out, notes).transform([&] { return out.str(); }));
}

/// The level after it is saved at `path` and opened again.
inline Level through(const Level& level, const std::string& path) {
    return valueOf(loadText(textOf(level, path), path)).level;
}

/// `text` with the first `from` replaced.
inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

inline const Layer& layerNamed(const Level& level, std::string_view name) {
    const Layer* found = nullptr;
    forEachLayer(level.layers,
                 [&](const Layer& layer) { found = layer.name == name ? &layer : found; });
    if (!found)
        throw std::runtime_error("no layer is called " + std::string(name));
    return *found;
}

inline std::vector<std::uint32_t> cellsOf(const Level& level, std::string_view layer) {
    std::vector<std::uint32_t> bits;
    const TileGrid& cells = std::get<TileLayer>(layerNamed(level, layer).content).cells;
    level.grid.cells().forEach([&](Point at) { bits.push_back(cells.at(at).bits); });
    return bits;
}

template <class T>
T propertyOf(const Properties& properties, const std::string& name) {
    const PropertyValue* value = findProperty(properties, name);
    if (!value)
        throw std::runtime_error("no property is called " + name);
    return std::get<T>(*value);
}

using Bits = std::vector<std::uint32_t>;

#define EXPECT_CONTAINS(text, part)                                                                \
    EXPECT_PRED2([](const std::string& a, const std::string& b) { return a.find(b) != a.npos; },   \
                 text, part)

} // namespace stile::test
