#include "widgets/canvas/timeline.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/common/text.h"

#include <QBoxLayout>
#include <QSlider>

namespace stile {

Timeline::Timeline(Session& session, QWidget* parent)
    : QFrame(parent), session_(session),
      pause_(iconButton("pause", Ui::tr("Pause or go on"), [this] { session_.togglePause(); })),
      pace_(iconButton("", Ui::tr("Slow motion"), [this] { session_.cyclePace(); })),
      slider_(new QSlider(Qt::Horizontal)), time_(plainLabel({}, "faint")) {
    setAutoFillBackground(true);
    // A click beside a control must not reach the tool underneath.
    setAttribute(Qt::WA_NoMousePropagation);
    slider_->setObjectName("timeline");
    slider_->setFocusPolicy(Qt::NoFocus);
    slider_->setPageStep(ticksPerSecond);
    pace_->setToolButtonStyle(Qt::ToolButtonTextOnly);
    pace_->setFixedWidth(fontMetrics().horizontalAdvance("8.88×") + 16);
    time_->setFixedSize(fontMetrics().size(Qt::TextSingleLine, "888.88 s"));
    time_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setLayout(
        row({iconButton("step-back", Ui::tr("One tick back"), [this] { session_.step(false); }),
             pause_, iconButton("step-on", Ui::tr("One tick on"), [this] { session_.step(true); }),
             slider_, time_, pace_},
            3));
    connect(slider_, &QSlider::valueChanged, this, [this](int tick) { session_.seek(tick); });
    connect(slider_, &QSlider::sliderPressed, this, [this] { session_.seek(slider_->value()); });
    connect(&session, &Session::playingChanged, this, &Timeline::refresh);
    connect(&session, &Session::advanced, this, &Timeline::refresh);
    hide();
}

void Timeline::refresh() {
    const Playback* playback = session_.playback();
    setVisible(playback != nullptr);
    if (!playback)
        return;
    const Recording& recording = playback->recording();
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(recording.length());
    slider_->setValue(recording.tick());
    time_->setText(
        Ui::tr("%1 s").arg(static_cast<double>(recording.tick()) / ticksPerSecond, 0, 'f', 2));
    pace_->setText(QString("%1×").arg(playback->pace));
    if (std::exchange(shownPaused_, playback->paused) != playback->paused)
        pause_->setIcon(icon(playback->paused ? "play" : "pause"));
}

} // namespace stile
