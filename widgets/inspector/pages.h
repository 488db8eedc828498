#pragma once

#include "widgets/inspector/form.h"
#include "widgets/session/session.h"

namespace stile {

/// What the inspector shows of one subject.
struct InspectorPage {
    /// Changes whenever `build` would give other rows. The values in them do not count.
    std::string key;
    std::function<void(Form&)> build;
};

InspectorPage selectionPage(Session& session);
InspectorPage layerPage(Session& session);
InspectorPage levelPage(Session& session);

} // namespace stile
