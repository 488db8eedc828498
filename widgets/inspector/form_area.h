#pragma once

#include "core/level/view.h"
#include "widgets/inspector/form.h"

#include <QScrollArea>

namespace stile {

/// A scrolling form that is built anew only when its rows change, so that it keeps the focus.
class FormArea : public QScrollArea {
public:
    FormArea();

    /// `key` must change whenever `build` would give other rows in the same view.
    void showForm(Editor& editor, const std::string& key, const std::function<void(Form&)>& build);
    /// Call it before the editor goes.
    void clear();

private:
    Form* form_ = nullptr;
    std::pair<std::string, View> built_;
};

} // namespace stile
