#include "app/window/status_line.h"

#include "app/window/level_tab.h"
#include "app/window/main_window.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/panels/hint_bar.h"

namespace stile {
namespace {

std::vector<Hint> playHints(View view) {
    if (view == View::Side)
        return {{"← →", "run"},        {"Space", "jump"},
                {"↓", "drop through"}, {"Esc", "stop"},
                {"F3", "show motion"}, {"F8", "switch controller (rigid pushes crates)"}};
    return {{"Arrows or WASD", "walk"},
            {"Esc", "stop"},
            {"F3", "show motion"},
            {"F7", "stair correction"}};
}

/// A fixed width keeps a changing text from laying the whole window out again.
QLabel* reading(const QString& widest) {
    QLabel* label = plainLabel({}, "faint");
    label->setFixedSize(label->fontMetrics().size(Qt::TextSingleLine, widest));
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return label;
}

} // namespace

StatusLine::StatusLine(MainWindow& window)
    : hints_(new HintBar), place_(reading("8888, 8888   88888, 88888 px")),
      zoom_(reading(" 8888% ")) {
    setSizeGripEnabled(false);
    hints_->setObjectName("hints");
    addPermanentWidget(hints_, 1);
    addPermanentWidget(place_);
    addPermanentWidget(zoom_);
    window.setStatusBar(this);
}

void StatusLine::show(LevelTab& tab) {
    const Editor& editor = tab.session().editor();
    std::vector<Hint> hints = editor.hints();
    if (!tab.session().prompt().empty())
        hints = tab.session().prompt();
    else if (tab.session().playback() && !editor.dragging())
        hints = playHints(viewOf(editor.level()));
    else if (!editor.dragging())
        hints.insert(hints.end(), {{"Space drag", "pan"}, {"Wheel", "zoom"}});
    hints_->setHints(std::move(hints));

    QString place;
    if (const auto& pointer = editor.pointer()) {
        const Point cell = editor.level().grid.cellAt(pointer->at);
        const Point pixel = floorToPoint(pointer->at);
        place = Ui::tr("%1, %2   %3, %4 px").arg(cell.x).arg(cell.y).arg(pixel.x).arg(pixel.y);
    }
    place_->setText(place);
    const double percent = 100 * tab.canvas().navigator().zoom;
    zoom_->setText(QString("%1% ").arg(percent, 0, 'f', percent < 10 ? 1 : 0));
}

void StatusLine::remark(const QString& text) {
    hints_->remark(text);
}

} // namespace stile
