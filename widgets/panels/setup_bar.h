#pragma once

#include "core/edit/commands/setup_proposal.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/session/session.h"

namespace stile {

/// Proposes how to play a map from another editor: its view, and its solid and sorted layers.
class SetupBar : public NoticeBar {
public:
    /// `play` starts play mode.
    SetupBar(Session& session, const std::function<void()>& play);

    /// Applies the proposal as one undo step, if the bar is still showing.
    void accept();
    View view() const { return setup_.view; }

private:
    void describe();
    void chooseLayers();

    Session& session_;
    Setup setup_;
};

} // namespace stile
