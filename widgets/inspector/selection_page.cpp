#include "widgets/inspector/pages.h"

#include "core/level/building_fields.h"
#include "core/level/vocabulary.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/inspector/fit_to_art.h"
#include "widgets/inspector/property_rows.h"

#include <unordered_map>

namespace stile {
namespace {

std::vector<const Object*> distinctAmong(const std::vector<Located>& all) {
    const auto shown = [](const Object& object) {
        return std::tie(object.shape, object.visible, object.name, object.className, object.size,
                        object.rotation, object.properties, object.text);
    };
    std::vector<const Object*> distinct;
    std::unordered_map<std::uint32_t, const Object*> lastOfTile;
    for (const Located& located : all) {
        const Object* last = std::exchange(lastOfTile[located.object->cell.gid()], located.object);
        if (!last || shown(*last) != shown(*located.object))
            distinct.push_back(located.object);
    }
    return distinct;
}

/// The rows follow the document's selection, so they outlast a change to another of the same sort.
class Selected {
public:
    explicit Selected(const Document& document) : document_(&document) {}

    /// The selected objects, less most of those that differ from another only in id and place.
    /// They last until the next call.
    const std::vector<const Object*>& distinct(const Level& level) const {
        const std::vector<ObjectId>& ids = document_->selection().objects;
        if (known_->ids != ids || !(known_->level == level)) {
            *known_ = {level, ids, {}};
            known_->objects = distinctAmong(locate(known_->level, ids));
        }
        return known_->objects;
    }

    template <class Change>
    void edit(Level& level, Change&& change) const {
        const Level before = level;
        for (const Located& located : locate(before, document_->selection().objects))
            change(located.editIn(level));
    }

    template <class T, class Get, class Set>
    Binding<T> bind(Get get, Set set) const {
        return {[self = *this, get](const Level& level) {
                    Agreement<T> agreement;
                    for (const Object* object : self.distinct(level))
                        agreement.add(get(*object));
                    return agreement.value();
                },
                [self = *this, set](Level& level, const T& value) {
                    self.edit(level, [&](Object& object) { set(object, value); });
                }};
    }

    template <class T>
    Binding<T> bind(T Object::* member) const {
        return bind<T>([member](const Object& object) { return object.*member; },
                       [member](Object& object, const T& value) { object.*member = value; });
    }

    template <class T>
    Binding<T> bind(T Text::* member) const {
        return bind<T>(
            [member](const Object& object) { return object.text ? (*object.text).*member : T{}; },
            [member](Object& object, const T& value) {
                if (object.text)
                    object.text.edit().*member = value;
            });
    }

    PropertyOwner owner() const {
        return {[self = *this](const Level& level, const PropertyOwner::Reader& read) {
                    for (const Object* object : self.distinct(level))
                        read(object->properties, propertiesOf(level, *object));
                },
                [self = *this](Level& level, const std::function<void(Properties&)>& change) {
                    self.edit(level, [&](Object& object) { change(object.properties); });
                }};
    }

private:
    /// Every row asks, so the answer is kept.
    struct Known {
        Level level;
        std::vector<ObjectId> ids;
        std::vector<const Object*> objects;
    };

    const Document* document_;
    std::shared_ptr<Known> known_ = std::make_shared<Known>();
};

void addTextRows(Form& form, const Selected& selected) {
    form.addLongText({Ui::tr("Text")}, selected.bind(&Text::text));
    form.addNumber(
        {Ui::tr("Text size")}, {1, 1000, "px", 0},
        selected.bind<double>(
            [](const Object& object) { return object.text ? object.text->pixelSize : 0; },
            [](Object& object, double size) {
                object.text.edit().pixelSize = static_cast<int>(size);
            }));
    form.addColour({Ui::tr("Colour")}, selected.bind(&Text::colour));
    form.addFlag({Ui::tr("Bold")}, selected.bind(&Text::bold));
}

void addGeometryRows(Form& form, const Selected& selected, bool single,
                     std::optional<Shape> shape) {
    constexpr double far = fields::farthest;
    if (single)
        form.addPair({Ui::tr("Position")}, {-far, far}, selected.bind(&Object::position));
    if (shape && shape != Shape::Point && shape != Shape::Polygon && shape != Shape::Polyline)
        form.addPair({Ui::tr("Size")}, {0, far}, selected.bind(&Object::size));
    if (shape != Shape::Point)
        form.addNumber({Ui::tr("Rotation")}, {-360, 360, "°"},
                       selected.bind<double>(
                           [](const Object& object) { return object.rotation.value; },
                           [](Object& object, double degrees) { object.rotation = {degrees}; }));
    form.addFlag({Ui::tr("Visible")}, selected.bind(&Object::visible));
}

QWidget* fitButton(Session& session) {
    QToolButton* button = iconButton("wand", Ui::tr("Find the angle from the steps drawn under it"),
                                     [&session] { fitStairsToArt(session); });
    button->setText(Ui::tr("Fit to art"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

InspectorPage selectionPage(Session& session) {
    const Level& level = session.level();
    const Selected selected(session.document());
    const std::vector<const Object*>& objects = selected.distinct(level);
    if (objects.empty())
        return {"none", [](Form& form) {
                    form.addNote(
                        Ui::tr("Nothing is selected. Click an object with the Select tool."));
                }};

    Agreement<const ObjectKind*> kinds;
    Agreement<Shape> shapes;
    for (const Object* object : objects) {
        kinds.add(findKind(classOf(level, *object)));
        shapes.add(object->shape);
    }
    const ObjectKind* kind = kinds.value().value_or(nullptr);
    const std::optional<Shape> shape = shapes.value();
    std::vector<Field> own;
    if (kind)
        own.assign(kind->fields.begin(), kind->fields.end());
    else
        own.emplace_back(&fields::elevation);
    const bool stair = kind && kind->className == classes::stair;
    if (stair && shape == Shape::Polyline) {
        std::erase(own, Field(&fields::stairAngle));
        std::erase(own, Field(&fields::stairArt));
    } else {
        std::erase(own, Field(&fields::stairWidth));
    }
    std::vector<Field> ofTile;
    if (shape == Shape::Tile)
        std::copy_if(vocabulary().tile.begin(), vocabulary().tile.end(), std::back_inserter(ofTile),
                     [&](Field field) {
                         return field != Field(&fields::part) && field != Field(&fields::beneath) &&
                                !std::ranges::contains(own, field);
                     });
    std::vector<Field> shown = own;
    shown.insert(shown.end(), ofTile.begin(), ofTile.end());

    const std::size_t count = session.editor().selection().objects.size();
    const QString what = kind                   ? translated(kind->label)
                         : shape == Shape::Tile ? Ui::tr("Prop")
                                                : Ui::tr("Object");
    const QString title = count == 1 ? QString("%1 %2").arg(what).arg(toNumber(objects[0]->id))
                                     : Ui::tr("%1 objects").arg(count);
    const std::string key = title.toStdString() + what.toStdString() +
                            std::to_string(shape ? static_cast<int>(*shape) : -1) +
                            customRowsKey(level, selected.owner(), shown);
    return {key, [=, &session](Form& form) {
                form.addHeading(title,
                                stair && shape != Shape::Polyline ? fitButton(session) : nullptr);
                addFieldRows(form, selected.owner(), own);
                if (shape == Shape::Text)
                    addTextRows(form, selected);
                form.addText({Ui::tr("Name")}, selected.bind(&Object::name));
                form.addText(
                    {Ui::tr("Class"),
                     Ui::tr("What it is: stair, wall, trigger, or any name that your game knows.")},
                    selected.bind(&Object::className));
                addGeometryRows(form, selected, count == 1, shape);
                if (!ofTile.empty())
                    form.addHeading(Ui::tr("From its tile, unless set here"));
                addFieldRows(form, selected.owner(), ofTile);
                addCustomRows(form, selected.owner(), shown);
            }};
}

} // namespace stile
