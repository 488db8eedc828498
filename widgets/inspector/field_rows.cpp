#include "widgets/inspector/property_rows.h"

#include "core/base/overloaded.h"
#include "widgets/common/text.h"

namespace stile {
namespace {

template <class T, class Get, class Set>
Binding<T> bind(const PropertyOwner& owner, Get get, Set set) {
    return {[read = owner.read, get](const Level& level) {
                Agreement<T> agreement;
                read(level,
                     [&](const Properties&, PropertyView all) { agreement.add(get(all, level)); });
                return agreement.value();
            },
            [write = owner.write, set](Level& level, const T& value) {
                write(level, [&](Properties& properties) { set(properties, value); });
            }};
}

/// For the fields whose `get` and `set` take just what a control has.
template <class T, class AnyField>
Binding<T> bindPlainly(const PropertyOwner& owner, const AnyField* field) {
    return bind<T>(
        owner, [field](PropertyView all, const Level&) { return T(field->get(all)); },
        [field](Properties& properties, const T& value) { field->set(properties, value); });
}

Form::Row rowFor(const PropertyOwner& owner, const FieldInfo& info) {
    return {translated(info.label),
            translated(info.help) + "\n" + Ui::tr("In files: %1").arg(toQt(info.name)),
            [read = owner.read, name = info.name](const Level& level) {
                bool set = false;
                read(level, [&](const Properties& own, PropertyView) {
                    set = set || findProperty(own, name);
                });
                return set;
            },
            [write = owner.write, name = info.name](Level& level) {
                write(level, [&](Properties& properties) { removeProperty(properties, name); });
            }};
}

void addFlag(Form& form, const PropertyOwner& owner, const Form::Row& row, const FlagField* field) {
    if (field->unsetLabel.empty()) {
        form.addFlag(row, bindPlainly<bool>(owner, field));
        return;
    }
    form.addChoice({row.label, row.help},
                   {translated(field->unsetLabel), Ui::tr("Yes"), Ui::tr("No")},
                   bind<int>(
                       owner,
                       [field](PropertyView all, const Level&) {
                           return !field->find(all) ? 0 : field->get(all) ? 1 : 2;
                       },
                       [field](Properties& properties, int index) {
                           index == 0 ? removeProperty(properties, field->info.name)
                                      : field->set(properties, index == 1);
                       }));
}

} // namespace

void addFieldRows(Form& form, const PropertyOwner& owner, Fields fields) {
    for (const Field& field : fields) {
        if (!infoOf(field).views.has(viewOf(form.document().level())))
            continue;
        Form::Row row = rowFor(owner, infoOf(field));
        std::visit(
            Overloaded{
                [&](const NumberField* f) {
                    row.help += "\n" + Ui::tr("From %1 to %2 %3")
                                           .arg(f->min, 0, 'g', 10)
                                           .arg(f->max, 0, 'g', 10)
                                           .arg(translated(f->unit));
                    form.addNumber(row, {f->min, f->max, translated(f->unit)},
                                   bind<double>(
                                       owner,
                                       [f](PropertyView all, const Level& level) {
                                           return f->get(all, level);
                                       },
                                       [f](Properties& properties, double value) {
                                           f->set(properties, value);
                                       }));
                },
                [&](const ChoiceField* f) {
                    QStringList choices;
                    for (const std::string_view choice : f->choices)
                        choices << translated(choice);
                    form.addChoice(
                        row, choices,
                        bind<int>(
                            owner, [f](PropertyView all, const Level&) { return f->get<int>(all); },
                            [f](Properties& properties, int index) { f->set(properties, index); }));
                },
                [&](const FlagField* f) { addFlag(form, owner, row, f); },
                [&](const ReferenceField* f) {
                    form.addReference(row, f->targetClass, bindPlainly<ObjectId>(owner, f));
                },
                [&](const TextField* f) { form.addText(row, bindPlainly<std::string>(owner, f)); },
                [&](const ColourField* f) { form.addColour(row, bindPlainly<Colour>(owner, f)); }},
            field);
    }
}

} // namespace stile
