#pragma once

#include "core/level/view.h"

#include <QScrollArea>

#include <future>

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
    };

    explicit WelcomePage(Commands commands);
    ~WelcomePage() override;

    void setRecent(const QStringList& paths);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void drawSamples();

    Commands commands_;
    std::vector<QToolButton*> samples_;
    QBoxLayout* recent_;
    std::future<void> drawing_;
};

} // namespace stile
