#include "widgets/inspector/pages.h"

#include "core/edit/commands/level_edits.h"
#include "core/level/movement_fields.h"
#include "core/level/vocabulary.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/common/view_names.h"
#include "widgets/inspector/property_rows.h"

#include <QBoxLayout>
#include <QPushButton>

namespace stile {
namespace {

QWidget* presetButtons(Document& document) {
    auto* buttons = new QWidget;
    buttons->setLayout(row({}));
    for (const MovementPreset& preset : movementPresets()) {
        QPushButton* button =
            textButton(translated(preset.name), translated(preset.help), [&document, &preset] {
                document.edit("Apply preset", [&](Level& level) { applyPreset(level, preset); });
            });
        button->setFocusPolicy(Qt::TabFocus);
        buttons->layout()->addWidget(button);
    }
    return buttons;
}

void addMapRows(Form& form) {
    form.addChoice({translated(fields::view.info.label), translated(fields::view.info.help)},
                   viewLabels(),
                   {[](const Level& level) { return static_cast<int>(viewOf(level)); },
                    [](Level& level, int view) { fields::view.set(level.properties, view); }});
    form.addColour({Ui::tr("Background"),
                    {},
                    [](const Level& level) { return level.background.has_value(); },
                    [](Level& level) { level.background.reset(); }},
                   {[](const Level& level) { return level.background; },
                    [](Level& level, Colour colour) { level.background = colour; }});
    form.addFlag({Ui::tr("Infinite"), Ui::tr("The level grows wherever you paint.")},
                 {[](const Level& level) { return level.infinite; }, setInfinite});
}

} // namespace

InspectorPage levelPage(Session& session) {
    const PropertyOwner owner{[](const Level& level, const PropertyOwner::Reader& read) {
                                  read(level.properties, level.properties);
                              },
                              [](Level& level, const std::function<void(Properties&)>& change) {
                                  change(level.properties);
                              }};
    std::vector<Field> shown{&fields::view};
    for (const FieldGroup& group : vocabulary().level)
        shown.insert(shown.end(), group.fields.begin(), group.fields.end());
    return {customRowsKey(session.level(), owner, shown), [=](Form& form) {
                addMapRows(form);
                form.addHeading(Ui::tr("Movement presets"));
                form.addWide(presetButtons(form.document()));
                const View view = viewOf(form.document().level());
                for (const FieldGroup& group : vocabulary().level) {
                    if (std::ranges::any_of(group.fields, [&](Field field) {
                            return infoOf(field).views.has(view);
                        }))
                        form.addHeading(translated(group.title));
                    addFieldRows(form, owner, group.fields);
                }
                addCustomRows(form, owner, shown);
            }};
}

} // namespace stile
