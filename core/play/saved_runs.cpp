#include "core/play/saved_runs.h"

#include "core/play/inputs_file.h"

#include <fmt/core.h>

#include <sstream>

namespace stile {
namespace {

constexpr std::string_view prefix = "run:";

void readComments(const std::string& text, SavedRun& run) {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        words.imbue(std::locale::classic());
        std::string hash;
        std::string key;
        Vec2 start;
        std::uint32_t goal = 0;
        if (!(words >> hash >> key) || hash != "#")
            continue;
        if (key == "start" && words >> start.x >> start.y)
            run.startAt = start;
        else if (key == "goal" && words >> goal)
            run.goal = ObjectId{goal};
    }
}

} // namespace

Result<std::vector<SavedRun>> savedRuns(const Level& level) {
    std::vector<SavedRun> runs;
    for (const Property& property : level.properties) {
        const auto* text = std::get_if<std::string>(&property.value);
        if (!text || !property.name.starts_with(prefix))
            continue;
        SavedRun& run = runs.emplace_back(SavedRun{property.name.substr(prefix.size())});
        const auto stretches = parseInputs(*text);
        if (!stretches)
            return failure(
                fmt::format("the saved run \"{}\", {}", run.name, stretches.error().message));
        for (const Stretch& stretch : *stretches)
            run.inputs.insert(run.inputs.end(), static_cast<std::size_t>(stretch.ticks),
                              stretch.input);
        readComments(*text, run);
    }
    return runs;
}

void storeRun(Level& level, const SavedRun& run) {
    std::string text;
    if (run.startAt)
        text += fmt::format("# start {} {}\n", run.startAt->x, run.startAt->y);
    if (run.goal != ObjectId::None)
        text += fmt::format("# goal {}\n", toNumber(run.goal));
    setProperty(level.properties, std::string(prefix) + run.name, text + inputsText(run.inputs));
}

std::string inputsText(std::span<const Input> inputs) {
    std::string text;
    for (auto first = inputs.begin(); first != inputs.end();) {
        const auto last =
            std::find_if(first, inputs.end(), [&](const Input& input) { return input != *first; });
        text += fmt::format("{} {} {}{}\n", last - first, first->stick.x, first->stick.y,
                            first->jump ? " jump" : "");
        first = last;
    }
    return text;
}

} // namespace stile
