#include "widgets/inspector/pages.h"

#include "core/level/fields.h"
#include "core/level/vocabulary.h"
#include "widgets/common/text.h"
#include "widgets/files/image_files.h"
#include "widgets/inspector/property_rows.h"

namespace stile {
namespace {

/// `part` gives a pointer to the value within a layer, or null if this layer has none.
template <class T, class Part>
Binding<T> bindPart(LayerId id, Part part) {
    return {[id, part](const Level& level) {
                const Layer* layer = level.findLayer(id);
                return layer && part(*layer) ? std::optional<T>(*part(*layer)) : std::nullopt;
            },
            [id, part](Level& level, const T& value) {
                if (Layer* layer = level.findLayer(id); layer && part(*layer))
                    *part(*layer) = value;
            }};
}

template <class T>
Binding<T> bindInfo(LayerId id, T LayerInfo::* member) {
    return bindPart<T>(id, [member](auto& layer) { return &(layer.*member); });
}

template <class T>
Binding<T> bindImage(LayerId id, T ImageLayer::* member) {
    return bindPart<T>(id, [member](auto& layer) {
        auto* content = layer.template as<ImageLayer>();
        return content ? &(content->*member) : nullptr;
    });
}

void addImageRows(Form& form, LayerId id) {
    const Binding<ImageRef> image = bindImage(id, &ImageLayer::image);
    form.addFile({Ui::tr("Image")}, {[image](const Level& level) {
                                         return image.get(level).value_or(ImageRef{}).path;
                                     },
                                     [image](Level& level, const std::string& path) {
                                         ImageRef chosen{path};
                                         chosen.size = measureImage(chosen).value_or(Size{});
                                         image.set(level, chosen);
                                     }});
    form.addFlag({Ui::tr("Repeat across")}, bindImage(id, &ImageLayer::repeatX));
    form.addFlag({Ui::tr("Repeat down")}, bindImage(id, &ImageLayer::repeatY));
}

} // namespace

InspectorPage layerPage(Session& session) {
    const LayerId id = session.editor().options().layer;
    const Layer* layer = session.level().findLayer(id);
    if (!layer)
        return {"none", [](Form& form) { form.addNote(Ui::tr("The level has no layers.")); }};
    const PropertyOwner owner{[id](const Level& level, const PropertyOwner::Reader& read) {
                                  if (const Layer* found = level.findLayer(id))
                                      read(found->properties, found->properties);
                              },
                              [id](Level& level, const std::function<void(Properties&)>& change) {
                                  if (Layer* found = level.findLayer(id))
                                      change(found->properties);
                              }};
    const bool image = layer->as<ImageLayer>() != nullptr;
    std::vector<Field> shown;
    if (!image)
        shown.assign(vocabulary().layer.begin(), vocabulary().layer.end());
    return {
        std::to_string(toNumber(id)) + customRowsKey(session.level(), owner, shown),
        [=](Form& form) {
            form.addText({Ui::tr("Name")}, bindInfo(id, &LayerInfo::name));
            if (image)
                addImageRows(form, id);
            addFieldRows(form, owner, shown);
            form.addHeading(Ui::tr("Look"));
            form.addNumber({Ui::tr("Opacity")}, {0, 1}, bindInfo(id, &LayerInfo::opacity));
            form.addColour({Ui::tr("Tint")}, bindInfo(id, &LayerInfo::tint));
            form.addPair({Ui::tr("Offset")}, {-fields::farthest, fields::farthest, "px"},
                         bindInfo(id, &LayerInfo::offset));
            form.addPair(
                {Ui::tr("Parallax"),
                 Ui::tr("How far it moves when the camera moves by 1. Less looks further away.")},
                {-5, 5}, bindInfo(id, &LayerInfo::parallax));
            addCustomRows(form, owner, shown);
        }};
}

} // namespace stile
