#include "core/io/ldtk/project.h"

#include "core/io/ldtk/ldtk_level.h"
#include "core/io/ldtk/tilesets.h"

#include <fmt/core.h>

namespace stile::io {
namespace {

struct Listed {
    std::string name;
    const Node* node;
};

std::vector<Listed> levelsOf(const Node& root) {
    std::vector<Listed> all;
    const auto add = [&](const Node& world, const std::string& prefix) {
        for (const Node* level : arrayIn(world, "levels"))
            all.push_back({prefix + std::string(level->required("identifier").text()), level});
    };
    add(root, "");
    const std::vector<const Node*> worlds = arrayIn(root, "worlds");
    for (const Node* world : worlds)
        add(*world, worlds.size() > 1 ? std::string(world->text("identifier")) + "/" : "");
    if (all.empty())
        root.refuse("the project has no levels");
    return all;
}

/// A level's own name will do where only one world has it.
const Node& choose(const std::vector<Listed>& all, const std::string& name,
                   const std::string& path) {
    std::vector<const Listed*> found;
    for (const Listed& each : all) {
        if (name.empty() || each.name == name)
            return *each.node;
        if (each.node->text("identifier") == name)
            found.push_back(&each);
    }
    if (found.size() == 1)
        return *found.front()->node;
    std::string names;
    for (const Listed& each : all)
        if (found.empty() || each.node->text("identifier") == name)
            names += (names.empty() ? "" : ", ") + each.name;
    throw Error{fmt::format("{}: {} level is called {}; choose from {}", path,
                            found.empty() ? "no" : "more than one", quote(name), names)};
}

} // namespace

bool isLdtkProject(const Node& root) {
    const auto has = [&](std::string_view name) {
        return std::ranges::any_of(root.children(),
                                   [&](const Node& child) { return child.name() == name; });
    };
    return root.kind() == Node::Kind::Object && has("jsonVersion") && has("defs");
}

std::vector<std::string> ldtkLevelNames(const Node& root) {
    std::vector<std::string> names;
    for (Listed& listed : levelsOf(root))
        names.push_back(std::move(listed.name));
    return names;
}

Level readLdtkLevel(Loader& loader, const std::string& path, const Node& root,
                    const std::string& name) {
    const Node& version = root.required("jsonVersion");
    if (!version.text().starts_with("0.") && !version.text().starts_with("1."))
        version.refuse(fmt::format("this project is from LDtk {}, and Stile reads those up to 1.x",
                                   quote(version.text())));
    const Source source(loader, path, root);
    const std::vector<Listed> levels = levelsOf(root);
    const Node& listed = choose(levels, name, path);
    if (listed.value("layerInstances"))
        return importLdtkLevel(source, root, listed);
    Level level;
    loader.open(source.resolve(listed.required("externalRelPath").text()), [&](const Node& own) {
        own.required("layerInstances");
        level = importLdtkLevel(source, root, own);
    });
    return level;
}

} // namespace stile::io
