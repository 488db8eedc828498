#include "widgets/inspector/property_rows.h"

#include "core/base/overloaded.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/inspector/add_property_dialog.h"

namespace stile {
namespace {

/// A property's name, and then the places of members within classes and lists.
struct Path {
    std::string name;
    std::vector<std::size_t> members;
};

const Properties* membersOf(const PropertyValue& value) {
    const auto* instance = std::get_if<ClassValue>(&value);
    const auto* list = std::get_if<ListValue>(&value);
    return instance ? &instance->members : list ? &list->items : nullptr;
}

const PropertyValue* follow(const Properties& properties, const Path& path) {
    const PropertyValue* value = findProperty(properties, path.name);
    for (const std::size_t index : path.members) {
        const Properties* members = value ? membersOf(*value) : nullptr;
        value = members && index < members->size() ? &(*members)[index].value : nullptr;
    }
    return value;
}

/// `Shown` is what the control holds for a property that stores a `Stored`.
template <class Stored, class Shown = Stored>
Binding<Shown> bind(
    const PropertyOwner& owner, const Path& path,
    std::function<std::optional<Shown>(const Stored&)> show =
        [](const Stored& value) { return value; },
    std::function<Stored(const Shown&)> store = [](const Shown& value) { return value; }) {
    return {[read = owner.read, path, show](const Level& level) {
                Agreement<std::optional<Shown>> agreement;
                read(level, [&](const Properties& own, PropertyView) {
                    const auto* value = std::get_if<Stored>(follow(own, path));
                    agreement.add(value ? show(*value) : std::nullopt);
                });
                return agreement.value().value_or(std::nullopt);
            },
            [write = owner.write, path, store](Level& level, const Shown& value) {
                write(level, [&](Properties& properties) {
                    if (path.members.empty())
                        setProperty(properties, path.name, store(value));
                    else if (const PropertyValue* member = follow(properties, path))
                        *const_cast<PropertyValue*>(member) = store(value);
                });
            }};
}

void addText(Form& form, const PropertyOwner& owner, const Path& path, const Form::Row& row,
             const std::string& now, std::vector<std::string> choices) {
    if (choices.empty()) {
        !now.contains('\n') ? form.addText(row, bind<std::string>(owner, path))
                            : form.addLongText(row, bind<std::string>(owner, path));
        return;
    }
    if (!std::ranges::contains(choices, now))
        choices.push_back(now);
    QStringList labels;
    for (const std::string& choice : choices)
        labels << toQt(choice);
    form.addChoice(row, labels,
                   bind<std::string, int>(
                       owner, path,
                       [choices](const std::string& text) {
                           return static_cast<int>(std::ranges::find(choices, text) -
                                                   choices.begin());
                       },
                       [choices](int index) { return choices[static_cast<std::size_t>(index)]; }));
}

void addRows(Form& form, const PropertyOwner& owner, const Path& path, const Form::Row& row,
             const PropertyValue& value) {
    const PropertyRule rule =
        path.members.empty() ? ruleFor(form.document().level(), path.name) : PropertyRule{};
    const auto range = rule.range.value_or(std::pair{-1e15, 1e15});
    std::visit(
        Overloaded{
            [&](const std::string& text) { addText(form, owner, path, row, text, rule.choices); },
            [&](std::int64_t) {
                form.addNumber(row, {range.first, range.second, {}, 0},
                               bind<std::int64_t, double>(
                                   owner, path,
                                   [](auto whole) { return static_cast<double>(whole); },
                                   [](double number) { return std::llround(number); }));
            },
            [&](double) {
                form.addNumber(row, {range.first, range.second, {}, 6}, bind<double>(owner, path));
            },
            [&](bool) { form.addFlag(row, bind<bool>(owner, path)); },
            [&](const std::optional<Colour>&) {
                form.addColour(row, bind<std::optional<Colour>, Colour>(owner, path));
            },
            [&](const FilePath&) {
                form.addFile(row, bind<FilePath, std::string>(
                                      owner, path, [](const FilePath& file) { return file.path; },
                                      [](const std::string& text) { return FilePath{text}; }));
            },
            [&](ObjectId) { form.addReference(row, {}, bind<ObjectId>(owner, path)); },
            [&](const auto&) {
                const Properties& members = *membersOf(value);
                for (std::size_t i = 0; i < members.size(); ++i) {
                    Path inner = path;
                    inner.members.push_back(i);
                    Form::Row member = row;
                    member.label += members[i].name.empty() ? QString(" %1").arg(i + 1)
                                                            : "." + toQt(members[i].name);
                    if (i > 0)
                        member.clear = nullptr;
                    addRows(form, owner, inner, member, members[i].value);
                }
            }},
        value);
}

/// Each name once, as the first subject that has it holds it.
Properties customProperties(const Level& level, const PropertyOwner& owner,
                            const std::vector<Field>& shown) {
    constexpr std::size_t mostRows = 200;
    const View view = viewOf(level);
    Properties all;
    owner.read(level, [&](const Properties& own, PropertyView) {
        for (const Property& property : own) {
            const auto covers = [&](Field field) {
                return infoOf(field).name == property.name && infoOf(field).views.has(view);
            };
            if (all.size() < mostRows && !findProperty(all, property.name) &&
                std::ranges::none_of(shown, covers))
                all.push_back(property);
        }
    });
    return all;
}

} // namespace

std::string customRowsKey(const Level& level, const PropertyOwner& owner,
                          const std::vector<Field>& shown) {
    std::string key;
    for (const Property& property : customProperties(level, owner, shown)) {
        const PropertyRule rule = ruleFor(level, property.name);
        key += property.name + '\n' + std::to_string(property.value.index()) +
               (rule.range ? "r" : "") + std::to_string(rule.choices.size());
    }
    return key;
}

void addCustomRows(Form& form, const PropertyOwner& owner, const std::vector<Field>& shown) {
    Document& document = form.document();
    form.addHeading(Ui::tr("Properties"),
                    iconButton("add", Ui::tr("Add a property"), [&document, owner, window = &form] {
                        const auto added = askForProperty(window->window(), document.level());
                        if (!added)
                            return;
                        document.edit("Add property", [&](Level& level) {
                            setRule(level, added->name, added->rule);
                            owner.write(level, [&](Properties& properties) {
                                const PropertyValue* existing =
                                    findProperty(properties, added->name);
                                if (!existing || existing->index() != added->value.index())
                                    setProperty(properties, added->name, added->value);
                            });
                        });
                    }));
    for (const Property& property : customProperties(document.level(), owner, shown)) {
        const auto remove = [write = owner.write, name = property.name](Level& level) {
            write(level, [&](Properties& properties) { removeProperty(properties, name); });
        };
        addRows(form, owner, {property.name, {}},
                {toQt(property.name), toQt(property.customType), {}, remove, true}, property.value);
    }
}

} // namespace stile
