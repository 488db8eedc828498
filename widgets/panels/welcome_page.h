#pragma once

#include "core/level/view.h"
#include "widgets/common/errand.h"

#include <QScrollArea>

class QBoxLayout;
class QToolButton;

namespace stile {

/// What the window shows while no level is open.
class WelcomePage : public QScrollArea {
public:
    struct Commands {
        std::function<void(View)> create;
        std::function<void(View)> openSample;
        std::function<void()> browse;
        std::function<void(const QString&)> open;
        std::function<std::string(View)> samplePath;
        std::function<void(View)> openTutorial;
    };

    explicit WelcomePage(Commands commands);

    void setRecent(const QStringList& paths);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void drawNextSample();

    Commands commands_;
    std::vector<QToolButton*> samples_;
    QBoxLayout* recent_;
    std::size_t samplesDrawn_ = 0;
    Errand drawing_;
};

} // namespace stile
