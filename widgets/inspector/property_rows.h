#pragma once

#include "core/level/field.h"
#include "widgets/inspector/form.h"

namespace stile {

/// Whatever has the properties that a form shows: a level, a layer, a tile, or several objects.
struct PropertyOwner {
    /// Called with each subject's own properties, and with those that it also inherits.
    using Reader = std::function<void(const Properties& own, PropertyView all)>;

    std::function<void(const Level&, const Reader&)> read;
    std::function<void(Level&, const std::function<void(Properties&)>&)> write;
};

/// A row for each of `fields` that has an effect in the level's view.
void addFieldRows(Form& form, const PropertyOwner& owner, Fields fields);

/// A heading with a button that adds a property, and a row for each property that is not in
/// `shown`.
void addCustomRows(Form& form, const PropertyOwner& owner, const std::vector<Field>& shown);

/// Changes whenever `addCustomRows` would give other rows.
std::string customRowsKey(const Level& level, const PropertyOwner& owner,
                          const std::vector<Field>& shown);

/// Collects the value that all subjects agree on, if they do.
template <class T>
class Agreement {
public:
    void add(const T& value) {
        if (!std::exchange(any_, true))
            first_ = value;
        differ_ = differ_ || first_ != value;
    }
    std::optional<T> value() const {
        return any_ && !differ_ ? std::optional<T>(std::in_place, first_) : std::nullopt;
    }

private:
    bool any_ = false;
    bool differ_ = false;
    T first_{};
};

} // namespace stile
