#include "core/render/layer_stack.h"

#include "core/base/text.h"
#include "core/level/drawing_fields.h"
#include "core/render/lighting.h"

namespace stile {
namespace {

Blend blendNamed(std::string_view name) {
    constexpr std::array<std::string_view, 13> names{
        "normal",     "add",        "multiply",    "screen",     "overlay",
        "darken",     "lighten",    "color-dodge", "color-burn", "hard-light",
        "soft-light", "difference", "exclusion"};
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? Blend::Normal : static_cast<Blend>(found - names.begin());
}

/// Whether one of the words of `name` starts with `start`.
bool hasWord(std::string_view name, std::string_view start) {
    const auto isLetter = [](char c) { return asciiLower(c) >= 'a' && asciiLower(c) <= 'z'; };
    for (std::size_t i = 0; i < name.size(); ++i) {
        const bool begins =
            i == 0 || !isLetter(name[i - 1]) ||
            (asciiLower(name[i]) != name[i] && asciiLower(name[i - 1]) == name[i - 1]);
        if (begins && equalsIgnoringCase(name.substr(i, start.size()), start))
            return true;
    }
    return false;
}

bool coversActors(const FlatLayer& layer) {
    constexpr std::array words{"over", "above",  "foreground", "front",    "fg",
                               "roof", "canopy", "ceiling",    "collision"};
    return layer.elevation.value_or(0) > 0 || std::ranges::any_of(words, [&](const char* word) {
               return hasWord(layer.layer->name, word);
           });
}

/// The index of the layer before which actors on the ground are drawn, unless it is sorted itself.
std::size_t placeOfActors(const std::vector<FlatLayer>& layers) {
    const auto lastWhere = [&](auto test) {
        return static_cast<std::size_t>(layers.rend() -
                                        std::find_if(layers.rbegin(), layers.rend(), test));
    };
    const std::size_t sorted = lastWhere(
        [](const FlatLayer& each) { return each.sorted && each.elevation.value_or(0) <= 0; });
    return sorted > 0 ? sorted
                      : lastWhere([](const FlatLayer& each) { return !coversActors(each); });
}

void append(LayerStack& stack, Stage::Kind kind, const PassPlan& plan, const FlatLayer* layer) {
    if (stack.passes.back() != plan || plan.blend != Blend::Normal)
        stack.passes.push_back(plan);
    const std::size_t pass = stack.passes.size() - 1;
    const double elevation = layer ? layer->elevation.value_or(0) : 0;
    if (stack.stages.empty() || stack.stages.back().kind != kind ||
        stack.stages.back().pass != pass)
        stack.stages.push_back({kind, {}, pass, elevation});
    Stage& stage = stack.stages.back();
    stage.lowest = std::min(stage.lowest, elevation);
    if (layer)
        stage.layers.push_back(*layer);
}

} // namespace

std::size_t LayerStack::worldAt(double elevation) const {
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < stages.size(); ++i)
        if (stages[i].kind == Stage::Kind::World && passes[stages[i].pass] == PassPlan{} &&
            (!found || stages[i].lowest <= elevation + 1))
            found = i;
    return *found;
}

std::size_t LayerStack::railsAt(double elevation) const {
    return elevation > 0 ? worldAt(elevation) : *find(Stage::Kind::Rails);
}

std::optional<std::size_t> LayerStack::find(Stage::Kind kind) const {
    for (std::size_t i = 0; i < stages.size(); ++i)
        if (stages[i].kind == kind)
            return i;
    return std::nullopt;
}

std::vector<FlatLayer> shownLayers(const Level& level, const Frame& frame) {
    std::vector<FlatLayer> layers = flatLayers(level);
    std::erase_if(layers, [&](const FlatLayer& each) {
        const auto& hidden = frame.hiddenLayers;
        return !each.visible || std::ranges::contains(hidden, each.layer->id);
    });
    return layers;
}

LayerStack stackLayers(const Level& level, const Frame& frame, bool hasTracks,
                       const std::function<bool(const Layer&)>& hasArt) {
    const std::vector<FlatLayer> shown = shownLayers(level, frame);
    std::vector<FlatLayer> layers = shown;
    std::erase_if(layers,
                  [&](const FlatLayer& each) { return !each.sorted && !hasArt(*each.layer); });
    const bool hasDepth = viewOf(level) != View::Side;
    const auto byDepth = [&](const FlatLayer& layer) {
        return hasDepth && !layer.layer->as<ImageLayer>() &&
               (layer.sorted || layer.elevation.value_or(0) > 0);
    };
    const std::size_t actors = placeOfActors(layers);
    // Tracks and shadows lie on what is under the run of layers that the actors are in.
    std::size_t ground = actors;
    while (ground > 0 && byDepth(layers[ground - 1]))
        --ground;

    LayerStack stack{{PassPlan{}}, {}};
    for (std::size_t i = 0; i <= layers.size(); ++i) {
        if (i == ground && hasTracks)
            append(stack, Stage::Kind::Rails, {}, nullptr);
        if (i == ground && hasDepth && fields::shadows.get(level.properties, level) > 0) {
            append(stack, Stage::Kind::Shadows, {.blend = Blend::Shade}, nullptr);
            std::copy_if(layers.begin(), layers.end(),
                         std::back_inserter(stack.stages.back().layers), byDepth);
        }
        if (i == actors)
            append(stack, Stage::Kind::World, {}, nullptr);
        if (i == layers.size())
            break;
        const FlatLayer& layer = layers[i];
        append(stack, byDepth(layer) ? Stage::Kind::World : Stage::Kind::Flat,
               {frame.parallax ? layer.parallax : Vec2{1, 1}, blendNamed(layer.layer->blendMode)},
               &layer);
    }
    append(stack, Stage::Kind::Silhouettes, {}, nullptr);
    if (hasNight(level)) {
        append(stack, Stage::Kind::Lights, {.blend = Blend::Illuminate}, nullptr);
        stack.stages.back().layers = shown;
    }
    return stack;
}

} // namespace stile
